//! Information-set Monte Carlo tree search. Each iteration imagines one future that fits what the player knows.

mod tree;

use std::sync::Arc;

use spacepaper_core::{Autoplay, Bot, Finding, Game, Planner, Random};

use self::tree::{Guide, hope, reward};
use super::styled::default_bot;
use crate::statistics::Moments;

/// A ruleset's bot keeps its answer unless another beats it by this many standard errors.
const DOUBT: f64 = 1.0;
/// A gap of this many standard errors, over at least `FAIR_TRIAL` tries, is not worth more iterations.
const CERTAINTY: f64 = 3.0;
const FAIR_TRIAL: usize = 30;

/// Looks ahead before each answer, seeing only what its player sees.
pub struct Search {
    /// How many games it imagines for each answer, at most.
    pub iterations: usize,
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
}

impl Field {
    /// The default bot's answer, then as many others as the budget can tell apart.
    fn new(game: &Game, usual: String, iterations: usize, random: &mut Random) -> Self {
        let mut others: Vec<String> = game.options().into_iter().filter(|option| *option != usual).collect();
        while others.len() > iterations / 4 {
            others.swap_remove(random.below(others.len()));
        }
        let candidate = |id| Candidate { id, tries: Vec::new(), rewards: Moments::default() };
        let candidates = [usual].into_iter().chain(others).map(candidate).collect();
        Field { candidates, has_favourite: game.rules().bots().next().is_some() }
    }

    fn next(&self, iteration: usize, spread: f64) -> usize {
        let all = &self.candidates;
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
        let (policy, mut random) = (default_bot(game.rules()), game.planners_random());
        let mut field = Field::new(game, game.consult(&*policy)?, self.iterations, &mut random);
        let (seat, question) =
            game.question().map(|it| (it.seat().unwrap_or(0), it.id())).unwrap_or_default();
        let guide = Arc::new(Guide::new(seat, question, policy, field.has_favourite));
        let table = Autoplay::with(vec![Some(guide.clone() as Arc<dyn Bot>); game.players()]);
        let (seed, mut seen, mut imagination) = (random.bits(), Moments::default(), game.imagination(seat));
        for iteration in 0..self.iterations {
            if field.candidates.len() < 2 {
                break;
            }
            let spread = seen.deviation().max(1e-6);
            let index = field.next(iteration, spread);
            let tried = &mut field.candidates[index];
            guide.walk().begin(&tried.id, spread);
            // A fault that only an imagined game meets is no fault of the real one, and says nothing either way.
            let outlook = imagination.play(seed.wrapping_add(tried.tries.len() as u64), &table).ok();
            outlook.iter().for_each(|outlook| guide.walk().learn(outlook));
            let reward = outlook.map_or(seen.mean(), |outlook| reward(&outlook, seat));
            tried.tries.push(reward);
            tried.rewards.add(reward);
            seen.add(reward);
            if iteration % FAIR_TRIAL == 0 {
                field.narrow();
            }
        }
        Ok(field.best().to_owned())
    }
}
