//! Searches values towards goals: one dial at a time, in strides that halve, always on the same seeds.

mod goal;

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::Arc;

use serde_json::Value as Json;
use spacepaper_core::{Finding, Ruleset, Text};

pub use self::goal::Goal;
use crate::run::tally::Tally;
use crate::run::workers::Workers;
use crate::run::{FRESH, Simulation};
use crate::say;

const MOST_VALUES: usize = 10_000;
/// The confirming run is this many times as long as a trial.
const CONFIRMATION: u64 = 2;

/// A value to vary: `PATH=1..9`, `PATH=100..900:50` or `PATH=a,b,c`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dial {
    /// Its dotted path.
    pub path: String,
    /// What it may be, in order.
    pub values: Vec<String>,
}

impl FromStr for Dial {
    type Err = Text;

    fn from_str(written: &str) -> Result<Self, Self::Err> {
        let expected = || say::bad_dial(MOST_VALUES);
        let (path, values) = written.split_once('=').ok_or_else(expected)?;
        let values: Vec<String> = match values.split_once("..") {
            None => values.split(',').map(|value| value.trim().to_owned()).collect(),
            Some((low, rest)) => {
                let (high, step) = rest.split_once(':').unwrap_or((rest, "1"));
                let [low, high, step] =
                    [low, high, step].map(|number| number.trim().parse::<i64>().map_err(|_| expected()));
                let step = usize::try_from(step?).ok().filter(|step| *step > 0).ok_or_else(expected)?;
                (low?..=high?).step_by(step).take(MOST_VALUES + 1).map(|value| value.to_string()).collect()
            }
        };
        (2..=MOST_VALUES)
            .contains(&values.len())
            .then(|| Dial { path: path.trim().to_owned(), values })
            .ok_or_else(expected)
    }
}

impl Dial {
    /// The position of the value nearest to the one that the rules have.
    fn start(&self, rules: &Ruleset) -> usize {
        let Ok(now) = rules.value(Some(&self.path)) else { return 0 };
        let now = if let Json::String(word) = now { word } else { now.to_string() };
        let distance = |value: &String| match (value.parse::<i64>(), now.parse::<i64>()) {
            (Ok(value), Ok(now)) => value.abs_diff(now),
            _ => {
                if *value == now {
                    0
                } else {
                    u64::MAX
                }
            }
        };
        (0..self.values.len()).min_by_key(|index| distance(&self.values[*index])).unwrap_or(0)
    }
}

/// What to vary, and towards what.
#[non_exhaustive]
pub struct Tuning {
    /// The games of each trial.
    pub run: Simulation,
    /// The values to vary.
    pub dials: Vec<Dial>,
    /// What they should bring about.
    pub goals: Vec<Goal>,
    /// How many settings to try at most.
    pub trials: usize,
}

/// The best values found, and how they did on games that the search had not met.
#[non_exhaustive]
pub struct Tuned {
    /// The value of each dial.
    pub values: Vec<String>,
    /// How many settings were tried.
    pub trials: usize,
    /// The confirming run.
    pub tally: Tally,
    /// For each goal, whether that run meets it, and the lowest and highest figure that it bears on.
    pub verdicts: Vec<(bool, (f64, f64))>,
}

impl Tuning {
    /// A search of at most so many `trials`, each of which plays `run`.
    pub fn new(run: Simulation, dials: Vec<Dial>, goals: Vec<Goal>, trials: usize) -> Self {
        Tuning { run, dials, goals, trials }
    }

    fn rules_at(&self, setting: &[usize]) -> Result<Arc<Ruleset>, Finding> {
        let mut sources = self.run.start.rules().sources().clone();
        self.dials
            .iter()
            .zip(setting)
            .for_each(|(dial, at)| sources.set(&format!("{}={}", dial.path, dial.values[*at])));
        Ruleset::load(sources).map_err(|mut findings| findings.remove(0))
    }

    /// How far a setting is from the goals. One under which games fail is as far as can be.
    fn miss(&self, setting: &[usize], workers: &Workers) -> Result<f64, Finding> {
        let rules = self.rules_at(setting)?;
        let tally = self.run.under(&rules)?.tally(workers, 0..self.run.games);
        let misses = self.goals.iter().map(|goal| goal.judge(&tally, &rules).miss);
        Ok(if tally.finished() < self.run.games { f64::INFINITY } else { misses.sum() })
    }

    fn search(&self, workers: &Workers) -> Result<(Vec<usize>, usize), Finding> {
        let mut best: Vec<usize> = self.dials.iter().map(|dial| dial.start(self.run.start.rules())).collect();
        let mut tried = HashMap::from([(best.clone(), self.miss(&best, workers)?)]);
        let mut strides: Vec<usize> = self.dials.iter().map(|dial| (dial.values.len() / 3).max(1)).collect();
        let mut idle_dials = 0;
        for dial in (0..self.dials.len()).cycle() {
            let (from, stride, last) = (best[dial], strides[dial], self.dials[dial].values.len() - 1);
            for position in [(from + stride).min(last), from.saturating_sub(stride)] {
                if tried[&best] == 0.0 || tried.len() >= self.trials || workers.are_stopped() {
                    return Ok((best, tried.len()));
                }
                let mut setting = best.clone();
                setting[dial] = position;
                if best[dial] == from && !tried.contains_key(&setting) {
                    let miss = self.miss(&setting, workers)?;
                    tried.insert(setting.clone(), miss);
                    best = if miss < tried[&best] { setting } else { best };
                }
            }
            let has_moved = best[dial] != from;
            strides[dial] = if has_moved { stride } else { stride.div_ceil(2) };
            idle_dials = if has_moved || stride > 1 { 0 } else { idle_dials + 1 };
            if idle_dials == self.dials.len() {
                break;
            }
        }
        Ok((best, tried.len()))
    }

    /// Searches, then confirms the best setting on fresh seeds.
    ///
    /// # Errors
    /// If the rules do not load with one of the values.
    pub fn run(&self, workers: &Workers) -> Result<Tuned, Finding> {
        let (best, trials) = self.search(workers)?;
        let rules = self.rules_at(&best)?;
        let tally = self
            .run
            .under(&rules)?
            .tally(workers, FRESH..FRESH.saturating_add(CONFIRMATION.saturating_mul(self.run.games)));
        let verdicts =
            self.goals.iter().map(|goal| goal.judge(&tally, &rules)).map(|it| (it.miss == 0.0, it.found));
        let values = self.dials.iter().zip(best).map(|(dial, at)| dial.values[at].clone()).collect();
        Ok(Tuned { values, trials, verdicts: verdicts.collect(), tally })
    }
}
