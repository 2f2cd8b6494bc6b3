//! Searches values towards goals, always on the same seeds: first across each dial's whole range, then around
//! the best setting, in strides that halve.

mod dial;
mod goal;

use std::collections::BTreeMap;
use std::sync::Arc;

use spacepaper_core::{Finding, Ruleset};

pub use self::dial::Dial;
pub use self::goal::{Goal, Verdict};
use crate::compare::differ;
use crate::learning::School;
use crate::run::tally::Tally;
use crate::run::workers::Workers;
use crate::run::{FRESH, Simulation};

/// The confirming run is this many times as long as a trial.
const CONFIRMATION: u64 = 2;
/// The first look at a dial cuts its range into at most so many parts.
const MOST_PARTS: usize = 8;

/// The position of each dial.
type Setting = Vec<usize>;

/// One setting that was tried.
#[non_exhaustive]
pub struct Trial {
    /// The value of each dial.
    pub values: Vec<String>,
    /// How it stands to each goal. None, if games failed under it.
    pub verdicts: Vec<Verdict>,
}

impl Trial {
    /// How far it is from all the goals.
    pub fn miss(&self) -> f64 {
        self.verdicts.iter().map(|verdict| verdict.miss).reduce(|a, b| a + b).unwrap_or(f64::INFINITY)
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
    /// For each goal, whether that run misses it by more than luck allows.
    pub clear_misses: Vec<bool>,
    /// For each dial, whether no value of it could be told from another, so that it was left as it was.
    pub idle_dials: Vec<bool>,
    /// Each setting that was tried, in the order of the dials' values.
    pub tried: Vec<Trial>,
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

    /// The rules as they are, and with each dial in turn at either end: all that its players will have to know.
    ///
    /// # Errors
    /// If the rules do not load with one of those values.
    pub fn extremes(&self) -> Result<Vec<Arc<Ruleset>>, Finding> {
        let ends = (0..self.dials.len()).flat_map(|dial| self.ends(&self.start(), dial));
        ends.map(|setting| self.rules_at(&setting)).chain([Ok(self.run.start.rules().clone())]).collect()
    }

    fn start(&self) -> Setting {
        self.dials.iter().map(|dial| dial.start(self.run.start.rules())).collect()
    }

    fn ends(&self, setting: &[usize], dial: usize) -> [Setting; 2] {
        [0, self.dials[dial].values.len() - 1].map(|position| moved(setting, dial, position))
    }

    fn values(&self, setting: &[usize]) -> Vec<String> {
        self.dials.iter().zip(setting).map(|(dial, at)| dial.values[*at].clone()).collect()
    }

    fn judge(&self, tally: &Tally, rules: &Ruleset) -> Vec<Verdict> {
        self.goals.iter().map(|goal| goal.judge(tally, rules, self.goals.len())).collect()
    }

    /// Searches, then confirms the best setting on fresh seeds.
    ///
    /// # Errors
    /// If the rules do not load with one of the values.
    pub fn run(&self, workers: &Workers) -> Result<Tuned, Finding> {
        let mut search = Search {
            tuning: self,
            workers,
            runs: BTreeMap::new(),
            tried: BTreeMap::new(),
            best: self.start(),
        };
        search.try_out(self.start())?;
        let strides = search.survey()?;
        search.refine(strides)?;
        let idle_dials = search.settle()?;
        let run = search.run_at(&search.best.clone())?;
        let tally = run.tally(workers, 2 * FRESH - self.fresh_games()..2 * FRESH);
        let verdicts = self.judge(&tally, run.start.rules());
        Ok(Tuned {
            values: self.values(&search.best),
            trials: search.tried.len(),
            verdicts: verdicts.iter().map(|it| (it.miss == 0.0, it.found)).collect(),
            clear_misses: verdicts.iter().map(|it| it.is_clearly_missed).collect(),
            tried: search.tried.into_values().collect(),
            idle_dials,
            tally,
        })
    }

    fn fresh_games(&self) -> u64 {
        CONFIRMATION.saturating_mul(self.run.games).min(FRESH / 2)
    }
}

fn moved(setting: &[usize], dial: usize, position: usize) -> Setting {
    [&setting[..dial], &[position], &setting[dial + 1..]].concat()
}

struct Search<'a> {
    tuning: &'a Tuning,
    workers: &'a Workers<'a>,
    /// Each with players who know its rules.
    runs: BTreeMap<Setting, Arc<Simulation>>,
    tried: BTreeMap<Setting, Trial>,
    best: Setting,
}

impl Search<'_> {
    fn run_at(&mut self, setting: &[usize]) -> Result<Arc<Simulation>, Finding> {
        if !self.runs.contains_key(setting) {
            let rules = self.tuning.rules_at(setting)?;
            let mut run = self.tuning.run.under(&rules)?;
            if !self.tuning.run.start.rules().diff(&rules).is_empty() {
                School::default().adjust(&mut run, self.workers);
            }
            self.runs.insert(setting.to_vec(), run.into());
        }
        Ok(self.runs[setting].clone())
    }

    fn is_over(&self) -> bool {
        self.tried.len() >= self.tuning.trials || self.workers.are_stopped()
    }

    fn try_out(&mut self, setting: Setting) -> Result<(), Finding> {
        if self.tried.contains_key(&setting) || self.is_over() && !self.tried.is_empty() {
            return Ok(());
        }
        let run = self.run_at(&setting)?;
        let tally = run.tally(self.workers, 0..run.games);
        let verdicts = if tally.finished() < run.games {
            Vec::new()
        } else {
            self.tuning.judge(&tally, run.start.rules())
        };
        // Of settings that do as well, the one that changes the least is the best.
        let change = |it: &[usize]| {
            it.iter().zip(self.tuning.start()).map(|(own, start)| own.abs_diff(start)).sum::<usize>()
        };
        let trial = Trial { values: self.tuning.values(&setting), verdicts };
        if self
            .tried
            .get(&self.best)
            .is_none_or(|best| (trial.miss(), change(&setting)) < (best.miss(), change(&self.best)))
        {
            self.best.clone_from(&setting);
        }
        self.tried.insert(setting, trial);
        Ok(())
    }

    /// Tries values all along each dial, the ends first, with about half the trials. Gives how far apart they were.
    fn survey(&mut self) -> Result<Vec<usize>, Finding> {
        let dials = &self.tuning.dials;
        let parts = (self.tuning.trials / 2 / dials.len()).clamp(2, MOST_PARTS + 1) - 1;
        for (dial, last) in dials.iter().map(|dial| dial.values.len() - 1).enumerate() {
            let from = self.best.clone();
            [0, parts]
                .into_iter()
                .chain(1..parts)
                .try_for_each(|part| self.try_out(moved(&from, dial, last * part / parts)))?;
        }
        Ok(dials.iter().map(|dial| (dial.values.len() / parts / 2).max(1)).collect())
    }

    fn refine(&mut self, mut strides: Vec<usize>) -> Result<(), Finding> {
        let (dials, mut idle_dials) = (&self.tuning.dials, 0);
        for dial in (0..dials.len()).cycle() {
            if self.is_over() || idle_dials == dials.len() || self.tried[&self.best].miss() == 0.0 {
                break;
            }
            let (from, stride) = (self.best.clone(), strides[dial]);
            for position in
                [(from[dial] + stride).min(dials[dial].values.len() - 1), from[dial].saturating_sub(stride)]
            {
                self.try_out(moved(&from, dial, position))?;
            }
            let has_moved = self.best != from;
            strides[dial] = if has_moved { stride } else { stride.div_ceil(2) };
            idle_dials = if has_moved || stride > 1 { 0 } else { idle_dials + 1 };
        }
        Ok(())
    }

    /// Puts back each dial whose move fresh games cannot tell from luck, and tells which make no difference at all.
    fn settle(&mut self) -> Result<Vec<bool>, Finding> {
        let (tuning, found) = (self.tuning, self.best.clone());
        let mut idle_dials = Vec::new();
        for (dial, start) in tuning.start().into_iter().enumerate() {
            let back = moved(&self.best, dial, start);
            let matters = back != self.best && self.differ([&back, &found])?;
            self.best = if matters { self.best.clone() } else { back };
            let [low, high] = tuning.ends(&self.best, dial);
            idle_dials.push(!matters && !self.differ([&low, &high])?);
        }
        Ok(idle_dials)
    }

    /// A setting under which games fail differs from any other, and so does one that could not be tried.
    fn differ(&mut self, settings: [&Setting; 2]) -> Result<bool, Finding> {
        let tuning = self.tuning;
        if self.workers.are_stopped()
            || settings.iter().any(|it| self.tried.get(*it).is_some_and(|it| it.verdicts.is_empty()))
        {
            return Ok(true);
        }
        let (a, b, figures) =
            (self.run_at(settings[0])?, self.run_at(settings[1])?, tuning.goals.iter().map(Goal::figure));
        let games = FRESH..FRESH + tuning.fresh_games();
        Ok(differ([&a, &b], games, &figures.collect::<Vec<_>>(), 2 * tuning.dials.len(), self.workers)
            || self.workers.are_stopped())
    }
}
