//! Information-set Monte Carlo tree search.
//!
//! Each iteration imagines one future that fits what the player knows. The tree has a node for each run
//! of public answers; below it, and as the first guess within it, the ruleset's default bot plays.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use spacepaper_core::{Autoplay, Bot, Finding, Game, Outlook, Planner, Question, Random, Turn};

use super::default_bot;
use crate::statistics::Moments;

/// How far a hopeful guess goes, in units of the spread of the rewards seen.
const EXPLORATION: f64 = 1.5;
/// A node below the root tries one more option for about each this many visits, squared.
const WIDENING: f64 = 4.0;
/// The default bot's answer stands unless another beats it by this many standard errors.
const DOUBT: f64 = 1.0;

/// Looks ahead before each answer, seeing only what its player sees.
pub struct Search {
    /// How many games it imagines for each answer.
    pub iterations: usize,
}

struct Arm {
    option: Arc<str>,
    rewards: Moments,
}

#[derive(Default)]
struct Node {
    visits: u32,
    /// The options tried so far; the first is the default bot's.
    arms: Vec<Arm>,
}

#[derive(Default)]
struct Walk {
    nodes: FxHashMap<(u64, usize), Node>,
    spread: f64,
    /// The option that this iteration tries at the root, until the root comes.
    first: Option<String>,
    /// The node and the arm of each step through the tree.
    path: Vec<((u64, usize), usize)>,
    has_left_the_tree: bool,
}

/// Plays every seat of the imagined games.
struct Guide {
    root: (usize, String),
    policy: Arc<dyn Bot>,
    walk: Mutex<Walk>,
}

impl Guide {
    fn walk(&self) -> MutexGuard<'_, Walk> {
        self.walk.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Bot for Guide {
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding> {
        let (mut walk, seat) = (self.walk(), turn.question().seat().unwrap_or_default());
        let is_root = (seat, turn.question().id()) == (self.root.0, &self.root.1);
        if let Some(first) = walk.first.take_if(|_| is_root) {
            return position(turn, &first).map_or_else(|| self.policy.answer(turn), Ok);
        }
        if walk.has_left_the_tree || walk.first.is_some() {
            return self.policy.answer(turn);
        }
        let (key, spread) = ((turn.trail(), seat), walk.spread);
        let node = walk.nodes.entry(key).or_default();
        let (arm, index) = match node.pick(turn, spread) {
            Some(known) => known,
            None => {
                let options = turn.options();
                let index =
                    if node.arms.is_empty() { self.policy.answer(turn)? } else { turn.random.below(options) };
                node.add(turn, index)
            }
        };
        walk.has_left_the_tree = node.visits == 0;
        walk.path.push((key, arm));
        Ok(index)
    }
}

fn position(turn: &Turn, option: &str) -> Option<usize> {
    (0..turn.options()).find(|index| &*turn.option(*index) == option)
}

fn hope(rewards: &Moments, visits: f64, spread: f64) -> f64 {
    rewards.mean() + EXPLORATION * spread * (visits.max(1.0).ln() / rewards.count().max(1e-9)).sqrt()
}

impl Node {
    /// The most hopeful arm that is on offer, with its option's position; `None` to try another.
    fn pick(&self, turn: &Turn, spread: f64) -> Option<(usize, usize)> {
        let visits = f64::from(self.visits);
        let width = (1.0 + visits.sqrt() / WIDENING) as usize;
        (self.arms.len() >= width.min(turn.options())).then_some(())?;
        let offered =
            self.arms.iter().enumerate().filter_map(|(arm, it)| Some((arm, position(turn, &it.option)?)));
        let hope = |(arm, _): &(usize, usize)| hope(&self.arms[*arm].rewards, visits, spread);
        offered.max_by(|a, b| hope(a).total_cmp(&hope(b)))
    }

    fn add(&mut self, turn: &Turn, index: usize) -> (usize, usize) {
        let option = turn.option(index);
        let arm = self.arms.iter().position(|arm| arm.option == option).unwrap_or_else(|| {
            self.arms.push(Arm { option, rewards: Moments::default() });
            self.arms.len() - 1
        });
        (arm, index)
    }
}

/// A share of the win or, short of the end, a guess at it from the lead. Alone, a player's worth.
fn reward(outlook: &Outlook, seat: usize) -> f64 {
    let rivals = outlook.worths.iter().enumerate().filter(|(other, _)| *other != seat);
    let Some(best) = rivals.map(|(_, worth)| *worth).reduce(f64::max) else { return outlook.worths[seat] };
    match &outlook.ending {
        Some(ending) if ending.winners.is_empty() => 1.0 / outlook.worths.len() as f64,
        Some(ending) => f64::from(ending.winners.contains(&seat)) / ending.sides as f64,
        None => 1.0 / (1.0 + (2.0 * (best - outlook.worths[seat])).exp()),
    }
}

/// An option of the real question, with the reward of each try. The n-th try of every option meets the
/// same deal and the same dice, so that luck does not part them.
struct Candidate {
    id: String,
    tries: Vec<f64>,
    rewards: Moments,
}

impl Candidate {
    fn gain_over(&self, usual: &Candidate) -> f64 {
        let gains: Moments = self.tries.iter().zip(&usual.tries).map(|(own, other)| own - other).collect();
        if gains.count() < 3.0 { 0.0 } else { gains.mean() - DOUBT * gains.standard_error() }
    }
}

impl Search {
    /// The default bot's answer, then as many others as the budget can tell apart.
    fn candidates(&self, game: &Game, usual: String, random: &mut Random) -> Vec<Candidate> {
        let mut others: Vec<String> = game.options().into_iter().filter(|option| *option != usual).collect();
        while others.len() > self.iterations / 4 {
            others.swap_remove(random.below(others.len()));
        }
        let candidate = |id| Candidate { id, tries: Vec::new(), rewards: Moments::default() };
        [usual].into_iter().chain(others).map(candidate).collect()
    }
}

impl Planner for Search {
    fn plan(&self, game: &Game) -> Result<String, Finding> {
        let policy = default_bot(game.rules());
        let usual = game.consult(&*policy)?;
        let (seat, question) =
            game.question().map(|it: &Question| (it.seat().unwrap_or(0), it.id())).unwrap_or_default();
        let mut random = game.planners_random();
        let (mut candidates, seed) = (self.candidates(game, usual, &mut random), random.bits());
        let guide = Arc::new(Guide { root: (seat, question.to_owned()), policy, walk: Mutex::default() });
        let table = Autoplay::with(vec![Some(guide.clone() as Arc<dyn Bot>); game.players()]);
        let mut seen = Moments::default();
        for iteration in 0..if candidates.len() > 1 { self.iterations } else { 0 } {
            let spread = seen.deviation().max(1e-6);
            let hope = |it: &&mut Candidate| hope(&it.rewards, iteration as f64 + 2.0, spread);
            // The usual answer is tried as often as any, since each other is measured against it.
            let most = candidates.iter().map(|it| it.tries.len()).max().unwrap_or(0);
            let choice =
                if candidates[0].tries.len() < most { &mut candidates[..1] } else { &mut candidates[..] };
            let Some(tried) = choice.iter_mut().max_by(|a, b| hope(a).total_cmp(&hope(b))) else { break };
            guide.walk().begin(&tried.id, spread);
            let outlook = game.imagine(seat, seed.wrapping_add(tried.tries.len() as u64), &table)?;
            guide.walk().learn(&outlook);
            let reward = reward(&outlook, seat);
            tried.tries.push(reward);
            tried.rewards.add(reward);
            seen.add(reward);
        }
        let gain = |it: &&Candidate| it.gain_over(&candidates[0]);
        let better = candidates.iter().filter(|it| gain(it) > 0.0).max_by(|a, b| gain(a).total_cmp(&gain(b)));
        Ok(better.unwrap_or(&candidates[0]).id.clone())
    }
}

impl Walk {
    fn begin(&mut self, option: &str, spread: f64) {
        (self.first, self.spread, self.has_left_the_tree) = (Some(option.to_owned()), spread, false);
    }

    fn learn(&mut self, outlook: &Outlook) {
        for (key, arm) in self.path.drain(..) {
            let node = self.nodes.entry(key).or_default();
            node.visits += 1;
            node.arms[arm].rewards.add(reward(outlook, key.1));
        }
    }
}
