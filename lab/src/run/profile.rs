//! Which rules a run's time goes to.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde::Serialize;
use spacepaper_core::support::Cost;
use spacepaper_core::{Finding, Survey};

use super::Simulation;
use crate::players::Seat;

/// Games are timed until this has passed.
const LONG_ENOUGH: Duration = Duration::from_secs(3);

/// A line of the rules, and what it costs.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Expense {
    /// Its file.
    pub file: String,
    /// Its number.
    pub line: usize,
    /// Its text.
    pub quote: String,
    /// Its share of the time of all formulas and scripts.
    pub share: f64,
    /// How often a game needs it.
    pub uses: f64,
}

impl Simulation {
    /// Plays the first games again on this thread, under a stopwatch, and lists the dearest line first.
    /// The default bot stands in for `search` and for outside bots.
    ///
    /// # Errors
    /// If one of those games fails.
    pub fn profile(&self) -> Result<Vec<Expense>, Finding> {
        let quick =
            |seat: &Seat| seat.bot().map_or_else(|| Seat::default_bot(self.start.rules()), |_| seat.clone());
        let run = Simulation {
            seats: self.seats.iter().map(quick).collect(),
            survey: Survey::Nothing,
            ..self.clone()
        };
        let (start, mut games, mut lines) = (Instant::now(), 0, BTreeMap::<_, Cost>::new());
        while games < run.games && start.elapsed() < LONG_ENOUGH {
            for cost in run.dealt(games, run.undrafted(games), |game, table| game.profile(table))? {
                lines
                    .entry((cost.at.file.clone(), cost.at.line))
                    .and_modify(|line| {
                        (line.uses, line.time) = (line.uses + cost.uses, line.time + cost.time)
                    })
                    .or_insert(cost);
            }
            games += 1;
        }
        let total = lines.values().map(|line| line.time).sum::<Duration>().max(Duration::from_nanos(1));
        let expense = |Cost { at, uses, time, .. }| Expense {
            quote: at.quote.trim().to_owned(),
            file: at.file,
            line: at.line,
            share: time.div_duration_f64(total),
            uses: uses as f64 / games as f64,
        };
        let mut expenses: Vec<_> = lines.into_values().map(expense).collect();
        expenses.sort_by(|a, b| b.share.total_cmp(&a.share));
        Ok(expenses)
    }
}
