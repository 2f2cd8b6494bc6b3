//! Which rules the time goes to.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::bot::Autoplay;
use super::game::Game;
use super::machine::Machine;
use crate::finding::{Finding, Location};
use crate::read::node::Span;

/// What one formula or script cost.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cost {
    /// Where it is written.
    pub at: Location,
    /// How often it was needed, whether or not its result was remembered.
    pub uses: u64,
    /// Its time and that of the functions that it calls, without that of the other formulas that it reads.
    pub time: Duration,
}

#[derive(Default)]
pub(super) struct Stopwatch {
    is_on: Cell<bool>,
    /// The time of the formulas within the one that is running.
    within: Cell<Duration>,
    /// By snippet.
    costs: RefCell<FxHashMap<usize, (Span, u64, Duration)>>,
}

impl Stopwatch {
    #[inline]
    pub fn time<T>(&self, snippet: usize, at: Span, work: impl FnOnce() -> T) -> T {
        let started = self.is_on.get().then(|| (Instant::now(), self.within.take()));
        let result = work();
        if let Some((start, earlier)) = started {
            self.note(snippet, at, start.elapsed(), earlier);
        }
        result
    }

    #[cold]
    fn note(&self, snippet: usize, at: Span, whole: Duration, earlier: Duration) {
        let mut costs = self.costs.borrow_mut();
        let (_, uses, time) = costs.entry(snippet).or_insert((at, 0, Duration::ZERO));
        *uses += 1;
        *time += whole.saturating_sub(self.within.replace(earlier + whole));
    }
}

impl Game {
    /// Plays a copy to its end among bots, and times each formula and script.
    ///
    /// # Errors
    /// If a rule is at fault, or a seat has no bot that answers at once.
    #[doc(hidden)]
    pub fn profile(&self, autoplay: &Autoplay) -> Result<Vec<Cost>, Finding> {
        let machine = Machine::lease(&self.rules, self.checkpoint.clone(), None);
        machine.stopwatch.is_on.set(true);
        let played = self.hurry(&machine, autoplay);
        machine.stopwatch.is_on.set(false);
        let costs = machine.stopwatch.costs.take();
        played?;
        Ok(costs
            .into_values()
            .map(|(at, uses, time)| Cost { at: self.rules.locate(at), uses, time })
            .collect())
    }
}
