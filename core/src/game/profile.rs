//! Which rules the time goes to.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use engine::eval::Observer;
use engine::model::FunctionId;

use super::bot::Autoplay;
use super::game::Game;
use crate::text::finding::{Finding, Location};

/// What one formula or script cost.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cost {
    /// Where it is written.
    pub at: Location,
    /// How often it was run.
    pub uses: u64,
    /// Its time and that of the functions that it calls, without that of the other formulas that it reads.
    pub time: Duration,
}

struct Stopwatch {
    /// When each formula under way began, and the time of those within it.
    running: RefCell<Vec<(Instant, Duration)>>,
    costs: RefCell<Vec<(u64, Duration)>>,
}

impl Observer for Stopwatch {
    fn enter(&self) {
        self.running.borrow_mut().push((Instant::now(), Duration::ZERO));
    }

    fn leave(&self, function: FunctionId) {
        let mut running = self.running.borrow_mut();
        let Some((start, within)) = running.pop() else { return };
        let (whole, (uses, time)) = (start.elapsed(), &mut self.costs.borrow_mut()[function]);
        (*uses, *time) = (*uses + 1, *time + whole.saturating_sub(within));
        running.last_mut().into_iter().for_each(|(_, within)| *within += whole);
    }
}

impl Game {
    /// Plays a copy to its end among bots, and times each formula and script.
    ///
    /// # Errors
    /// If a rule is at fault, or a seat has no bot that answers at once.
    #[doc(hidden)]
    pub fn profile(&self, autoplay: &Autoplay) -> Result<Vec<Cost>, Finding> {
        let routines = &self.rules.program.routines;
        let stopwatch =
            Stopwatch { running: RefCell::default(), costs: vec![Default::default(); routines.len()].into() };
        let mut game = self.clone();
        game.withdraw_question();
        game.hurry(autoplay, Some(&stopwatch))?;
        let costs = stopwatch.costs.take().into_iter().zip(routines).filter(|((uses, _), _)| *uses > 0);
        Ok(costs
            .map(|((uses, time), routine)| Cost { at: self.rules.locate(routine.at), uses, time })
            .collect())
    }
}
