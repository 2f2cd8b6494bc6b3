//! Plays many games at once.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;
use spacepaper_core::{Autoplay, Finding, Game, Random, Text};

use crate::tally::Tally;

/// The stream that games' seeds come from; no game uses it for anything else.
const SEEDS: u64 = u64::MAX;

/// A run of games among bots.
pub struct Simulation {
    /// The position that every game starts from; usually a new game.
    pub start: Game,
    /// A bot for every seat.
    pub autoplay: Autoplay,
    /// How many games to play.
    pub games: u64,
    /// What each game's seed is derived from.
    pub seed: u64,
    /// How many threads to use; 0 for one a core.
    pub jobs: usize,
}

impl Simulation {
    /// Plays the games, or as many as it can before `stop` is set. The tally of a full run does not
    /// depend on the number of threads.
    ///
    /// # Errors
    /// If threads cannot be started.
    pub fn run(&self, stop: &AtomicBool) -> Result<Tally, Finding> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs).build();
        let pool = pool.map_err(|error| Finding::new(Text::same(error.to_string())))?;
        let games = (0..self.games).into_par_iter().take_any_while(|_| !stop.load(Ordering::Relaxed));
        Ok(pool.install(|| {
            games
                .fold(Tally::default, |tally, index| self.play(index, tally))
                .reduce(Tally::default, Tally::merged)
        }))
    }

    fn play(&self, index: u64, mut tally: Tally) -> Tally {
        let seed = Random::new(self.seed, SEEDS, index).bits();
        let mut game = self.start.reseeded(seed);
        let fault = game.play_out(&self.autoplay).err();
        tally.add(index, &game, fault);
        tally
    }
}
