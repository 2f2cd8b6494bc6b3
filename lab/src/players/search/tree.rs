//! The tree below the real question. It has a node for each run of public answers; beyond it, and as
//! the first guess within it, the ruleset's default bot plays.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use spacepaper_core::{Bot, Finding, Outlook, Turn};

use crate::statistics::Moments;

/// How far a hopeful guess goes, in units of the spread of the rewards seen.
const EXPLORATION: f64 = 1.5;
/// Where a bot gives the first guess, a node tries one more option for about each this many visits, squared.
const WIDENING: f64 = 4.0;

/// How much the lead counts beside a finished game's result, so that it loses by as little as it can.
const PRIDE: f64 = 0.1;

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
pub struct Walk {
    nodes: FxHashMap<(u64, usize), Node>,
    spread: f64,
    /// The option that this iteration tries at the root, until the root comes.
    first: Option<String>,
    /// The node and the arm of each step through the tree.
    path: Vec<((u64, usize), usize)>,
    has_left_the_tree: bool,
}

/// Plays every seat of the imagined games.
pub struct Guide {
    root: (usize, String),
    policy: Arc<dyn Bot>,
    /// Whether the policy knows the game, and is not just random.
    is_informed: bool,
    walk: Mutex<Walk>,
}

impl Guide {
    pub fn new(seat: usize, question: &str, policy: Arc<dyn Bot>, is_informed: bool) -> Self {
        Guide { root: (seat, question.to_owned()), policy, is_informed, walk: Mutex::default() }
    }

    pub fn walk(&self) -> MutexGuard<'_, Walk> {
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
        let (arm, index) = match node.pick(turn, spread, self.is_informed) {
            Some(known) => known,
            None => {
                let index = if node.arms.is_empty() { self.policy.answer(turn)? } else { node.untried(turn) };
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

pub fn hope(rewards: &Moments, visits: f64, spread: f64) -> f64 {
    rewards.mean() + EXPLORATION * spread * (visits.max(1.0).ln() / rewards.count().max(1e-9)).sqrt()
}

impl Node {
    /// The most hopeful arm that is on offer, with its option's position; `None` to try another.
    fn pick(&self, turn: &Turn, spread: f64, is_informed: bool) -> Option<(usize, usize)> {
        let visits = f64::from(self.visits);
        let width = if is_informed { (1.0 + visits.sqrt() / WIDENING) as usize } else { usize::MAX };
        (self.arms.len() >= width.min(turn.options())).then_some(())?;
        let offered =
            self.arms.iter().enumerate().filter_map(|(arm, it)| Some((arm, position(turn, &it.option)?)));
        let hope = |(arm, _): &(usize, usize)| hope(&self.arms[*arm].rewards, visits, spread);
        offered.max_by(|a, b| hope(a).total_cmp(&hope(b)))
    }

    fn untried(&self, turn: &mut Turn) -> usize {
        let (options, is_new) =
            (turn.options(), |option: Arc<str>| self.arms.iter().all(|arm| arm.option != option));
        let start = turn.random.below(options);
        (start..options).chain(0..start).find(|index| is_new(turn.option(*index))).unwrap_or(start)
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

#[derive(Clone, Copy)]
pub enum Aim {
    Win,
    Score,
}

/// A share of the win or, short of the end, a guess at it from the lead. Alone, a player's worth.
pub fn reward(outlook: &Outlook, seat: usize, aim: Aim) -> f64 {
    let rivals = outlook.worths.iter().enumerate().filter(|(other, _)| *other != seat);
    let Some(best) = rivals.map(|(_, worth)| *worth).reduce(f64::max) else { return outlook.worths[seat] };
    let lead = outlook.worths[seat] - best;
    let guess = 1.0 / (1.0 + libm::exp(-2.0 * lead));
    let share = match (aim, &outlook.ending) {
        (Aim::Score, _) => return lead,
        (_, None) => return guess,
        (_, Some(ending)) if ending.winners.is_empty() => 1.0 / outlook.worths.len() as f64,
        (_, Some(ending)) => f64::from(ending.winners.contains(&seat)) / ending.sides as f64,
    };
    share + PRIDE * (guess - share)
}

impl Walk {
    pub fn begin(&mut self, option: &str, spread: f64) {
        (self.first, self.spread, self.has_left_the_tree) = (Some(option.to_owned()), spread, false);
        self.path.clear();
    }

    pub fn learn(&mut self, outlook: &Outlook, aim: Aim) {
        for (key, arm) in self.path.drain(..) {
            let node = self.nodes.entry(key).or_default();
            node.visits += 1;
            node.arms[arm].rewards.add(reward(outlook, key.1, aim));
        }
    }
}
