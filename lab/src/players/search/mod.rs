//! Information-set Monte Carlo tree search. Each iteration imagines one future that fits what the player knows.

mod tree;

use std::sync::Arc;

use spacepaper_core::{Autoplay, Bot, Finding, Game, Planner, Random};

use self::tree::{Aim, Guide, hope, reward};
use super::styled::default_bot;
use crate::statistics::Moments;

/// A ruleset's bot keeps its answer unless another beats it by this many standard errors.
const DOUBT: f64 = 1.0;
/// It must then do so again in whole games: a pair for every four iterations, or this many.
const FEWEST_CHECKS: usize = 9;
/// After a search so long that luck had little part in it, they need only show that it loses less than this.
const MANY_CHECKS: usize = 100;
const SLACK: f64 = 0.03;
/// A gap of this many standard errors, over at least `FAIR_TRIAL` tries, is not worth more iterations.
const CERTAINTY: f64 = 3.0;
const FAIR_TRIAL: usize = 30;

/// Looks ahead before each answer, seeing only what its player sees.
pub struct Search {
    /// How many games it imagines for each answer, at most.
    pub iterations: usize,
}

/// The same, with another bot than the ruleset's to play its imagined games.
pub(crate) struct Searcher {
    pub iterations: usize,
    pub policy: Option<Arc<dyn Bot>>,
}

/// An option of the real question, with the reward of each try. The n-th try of every option meets the
/// same deal and the same dice, so that luck does not part them.
struct Candidate {
    id: String,
    tries: Vec<f64>,
    rewards: Moments,
}

impl Candidate {
    /// The mean gain over another, less so many standard errors.
    fn gain_over(&self, other: &Candidate, doubt: f64) -> f64 {
        let gains: Moments = self.tries.iter().zip(&other.tries).map(|(own, other)| own - other).collect();
        if gains.count() < 3.0 { 0.0 } else { gains.mean() - doubt * gains.standard_error() }
    }
}

/// The options still in the running.
struct Field {
    /// The first is the default bot's.
    candidates: Vec<Candidate>,
    /// Whether that bot knows the game, so that each other option is measured against its answer.
    has_favourite: bool,
    usual: String,
}

impl Field {
    /// The default bot's answer, then as many others as the budget can tell apart.
    fn new(game: &Game, usual: String, iterations: usize, has_favourite: bool, random: &mut Random) -> Self {
        let mut others: Vec<String> = game.options().into_iter().filter(|option| *option != usual).collect();
        while others.len() > iterations / 4 {
            others.swap_remove(random.below(others.len()));
        }
        let candidate = |id| Candidate { id, tries: Vec::new(), rewards: Moments::default() };
        let candidates = [usual.clone()].into_iter().chain(others).map(candidate).collect();
        Field { candidates, has_favourite, usual }
    }

    fn next(&self, iteration: usize, iterations: usize, spread: f64) -> usize {
        let all = &self.candidates;
        // A quarter of the tries are shared evenly, or a gamble that began badly might never have another.
        let least = if self.has_favourite { 0 } else { iterations / 4 / all.len() };
        if let Some(index) = all.iter().position(|candidate| candidate.tries.len() < least) {
            return index;
        }
        if self.has_favourite && all.iter().any(|other| other.tries.len() > all[0].tries.len()) {
            return 0;
        }
        let hope = |index: &usize| hope(&all[*index].rewards, iteration as f64 + 2.0, spread);
        (usize::from(self.has_favourite)..all.len()).max_by(|a, b| hope(a).total_cmp(&hope(b))).unwrap_or(0)
    }

    /// Drops the options that are clearly no better than the favourite, or the favourite if one last is.
    fn narrow(&mut self) {
        let [favourite, others @ ..] = &self.candidates[..] else { return };
        let is_judged = |other: &Candidate| self.has_favourite && other.tries.len() >= FAIR_TRIAL;
        let beaten =
            others.iter().position(|other| is_judged(other) && other.gain_over(favourite, -CERTAINTY) <= 0.0);
        let is_upset =
            matches!(others, [last] if is_judged(last) && last.gain_over(favourite, CERTAINTY) > 0.0);
        if let Some(index) = beaten.map(|index| index + 1).or(is_upset.then_some(0)) {
            self.candidates.remove(index);
        }
    }

    fn best(&self) -> &str {
        let (first, all) = (&self.candidates[0], self.candidates.iter());
        let gain = |it: &&Candidate| it.gain_over(first, DOUBT);
        let best = if self.has_favourite {
            all.filter(|it| gain(it) > 0.0).max_by(|a, b| gain(a).total_cmp(&gain(b)))
        } else {
            all.max_by_key(|it| it.tries.len())
        };
        &best.unwrap_or(first).id
    }
}

impl Planner for Search {
    fn plan(&self, game: &Game) -> Result<String, Finding> {
        Searcher { iterations: self.iterations, policy: None }.plan(game)
    }
}

impl Planner for Searcher {
    fn plan(&self, game: &Game) -> Result<String, Finding> {
        let (rules, mut random) = (game.rules(), game.planners_random());
        let is_informed = self.policy.is_some() || rules.bots().next().is_some();
        let policy = self.policy.clone().unwrap_or_else(|| default_bot(rules));
        let mut field = Field::new(game, game.consult(&*policy)?, self.iterations, is_informed, &mut random);
        let (seat, question) =
            game.question().map(|it| (it.seat().unwrap_or(0), it.id())).unwrap_or_default();
        let guide = Arc::new(Guide::new(seat, question, policy.clone(), field.has_favourite));
        let table = Autoplay::with(vec![Some(guide.clone() as Arc<dyn Bot>); game.players()]);
        let (seed, mut seen, mut imagination) = (random.bits(), Moments::default(), game.imagination(seat));
        let aim = if rules.is_searched_for_score() { Aim::Score } else { Aim::Win };
        for iteration in 0..self.iterations {
            if field.candidates.len() < 2 {
                break;
            }
            let spread = seen.deviation().max(1e-6);
            let index = field.next(iteration, self.iterations, spread);
            let tried = &mut field.candidates[index];
            guide.walk().begin(&tried.id, spread);
            // A fault that only an imagined game meets is no fault of the real one, and says nothing either way.
            let outlook = imagination.play(seed.wrapping_add(tried.tries.len() as u64), &table).ok();
            outlook.iter().for_each(|outlook| guide.walk().learn(outlook, aim));
            let reward = outlook.map_or(seen.mean(), |outlook| reward(&outlook, seat, aim));
            tried.tries.push(reward);
            tried.rewards.add(reward);
            seen.add(reward);
            if iteration % FAIR_TRIAL == 0 {
                field.narrow();
            }
        }
        let (usual, best) = (&field.usual, field.best());
        if !field.has_favourite || best == usual {
            return Ok(best.to_owned());
        }
        // The best of many tries is flattered by luck, and a short look may miss what an answer costs later.
        let mut result = |option: &str, seed: u64| {
            let guide = Arc::new(Guide::new(seat, question, policy.clone(), true));
            guide.walk().begin(option, 0.0);
            let table = Autoplay::with(vec![Some(guide as Arc<dyn Bot>); game.players()]);
            Some(reward(&imagination.play_further(seed, &table)?.ok()?, seat, aim))
        };
        let gain = |pair: usize| {
            let seed = seed.wrapping_sub(1 + pair as u64);
            Some(result(best, seed)? - result(usual, seed)?)
        };
        Ok(if is_upheld((self.iterations / 4).max(FEWEST_CHECKS), gain) { best } else { usual }.to_owned())
    }
}

/// Whether an answer gains on the usual one in at most so many pairs of games. Where none can be played, it stands.
fn is_upheld(most: usize, mut gain: impl FnMut(usize) -> Option<f64>) -> bool {
    let (mut gains, slack) = (Moments::default(), if most >= MANY_CHECKS { SLACK } else { 0.0 });
    for (from, to) in [(0, most / 3), (most / 3, 2 * most / 3), (2 * most / 3, most)] {
        (from..to).filter_map(&mut gain).for_each(|gain| gains.add(gain + slack));
        if gains.count() == 0.0 || gains.mean() > CERTAINTY * gains.standard_error() {
            return true;
        } else if gains.mean() <= 0.0 {
            return false;
        }
    }
    gains.mean() > DOUBT * gains.standard_error()
}
