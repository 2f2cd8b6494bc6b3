//! Shares games out over the cores, and takes their results in order.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use spacepaper_core::{Finding, Text};

use super::row::Row;

/// Results are held for one batch only. It grows until it lasts this long, so that cores seldom wait.
const BATCH_TIME: Duration = Duration::from_secs(2);
const LARGEST_BATCH: u64 = 2048;

/// The threads that play, and how they are watched and stopped.
pub struct Workers<'a> {
    pub(crate) pool: rayon::ThreadPool,
    stop: &'a AtomicBool,
    on_game: Box<dyn Fn() + Sync + 'a>,
}

impl<'a> Workers<'a> {
    /// `jobs` threads, or one a core for 0. They stop once `stop` is set, and call `on_game` after each game.
    ///
    /// # Errors
    /// If threads cannot be started.
    pub fn new(jobs: usize, stop: &'a AtomicBool, on_game: impl Fn() + Sync + 'a) -> Result<Self, Finding> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
        let pool = pool.map_err(|error| Finding::new(Text::same(error.to_string())))?;
        Ok(Workers { pool, stop, on_game: Box::new(on_game) })
    }

    /// Whether they have been told to stop.
    pub fn are_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Whether a game that has just ended is to be counted. Whatever stops the run may have killed its bots.
    pub(crate) fn counts(&self, row: &Row) -> bool {
        row.ending.is_some() || !self.are_stopped()
    }

    /// Plays each game, and hands the results to `take` in order.
    ///
    /// # Errors
    /// The first that `take` gives.
    pub fn each<T: Send, E>(
        &self,
        games: Range<u64>,
        play: impl Fn(u64) -> T + Sync,
        mut take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut next, mut size) = (games.start, 8 * self.pool.current_num_threads() as u64);
        while next < games.end && !self.are_stopped() {
            let (count, started) = (size.min(games.end - next) as usize, Instant::now());
            let one = |offset| {
                let result = (!self.are_stopped()).then(|| play(next + offset as u64))?;
                (self.on_game)();
                Some(result)
            };
            let batch = (0..count).into_par_iter().with_max_len(1 + count / 256).filter_map(one);
            self.pool.install(|| batch.collect::<Vec<T>>()).into_iter().try_for_each(&mut take)?;
            next += count as u64;
            if started.elapsed() < BATCH_TIME {
                size = (size * 4).min(LARGEST_BATCH.max(size));
            }
        }
        Ok(())
    }

    pub(crate) fn all<T: Send>(&self, games: Range<u64>, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
        let mut results = Vec::new();
        let Ok(()) = self.each::<_, std::convert::Infallible>(games, play, |result| {
            results.push(result);
            Ok(())
        });
        results
    }
}
