//! What `learned` knows, and how it answers.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use spacepaper_core::{Bot, Finding, Turn};

use super::net::{self, Input, Layer, Units};
use super::sight::{Eyes, Sight};
use crate::players::styled::RandomBot;

/// In earnest play. It practises at 1.
const TEMPERATURE: f32 = 0.25;
const TO_FAD: f32 = 4.0;

thread_local! {
    static EYES: RefCell<Eyes> = RefCell::default();
}

/// The row of each key.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Index(pub FxHashMap<u64, u32>);

impl Index {
    /// Leaves out what it has never met.
    pub fn known(&self, keys: &[(u64, f32)], scale: f32, inputs: &mut Vec<Input>) {
        inputs.clear();
        inputs.extend(keys.iter().filter_map(|(key, strength)| Some((*self.0.get(key)?, strength * scale))));
    }

    pub fn row(&mut self, key: u64) -> u32 {
        let next = self.0.len() as u32;
        *self.0.entry(key).or_insert(next)
    }
}

/// An option's weight is its rows times the units that the position gives.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Brain {
    /// The ruleset's bot whose ratings it starts from.
    pub mentor: Option<String>,
    pub positions: Index,
    pub options: Index,
    /// Makes a position's inputs about as strong in a large game as in a small one.
    pub scale: f32,
    pub layer: Layer,
    pub option_rows: Vec<Units>,
    /// A round with more steps than this has surely gone on too long.
    pub patience: u64,
    /// Whether it has seen two games turn out differently.
    pub has_seen_stakes: bool,
}

/// Turns weights into chances, in place.
pub fn soften(weights: &mut [f32], temperature: f32) {
    let highest = weights.iter().copied().fold(f32::MIN, f32::max);
    weights
        .iter_mut()
        .for_each(|weight| *weight = libm::expf(((*weight - highest) / temperature).max(-30.0)));
    let total: f32 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= total);
}

impl Brain {
    /// Whether each key has a row.
    pub fn is_whole(&self) -> bool {
        let has_rows =
            |index: &Index, rows: &[Units]| index.0.values().all(|row| (*row as usize) < rows.len());
        has_rows(&self.positions, &self.layer.rows) && has_rows(&self.options, &self.option_rows)
    }

    /// Picks an option, and shows `note` what it saw, which of those options it took, and how likely that was.
    /// It leans towards the options whose ids are among its `fads`.
    pub fn choose(
        &self,
        turn: &mut Turn,
        temperature: f32,
        fads: &[String],
        note: impl FnOnce(&Sight, usize, f32),
    ) -> Result<usize, Finding> {
        EYES.with_borrow_mut(|eyes| {
            let sight = eyes.look(turn, self.mentor.as_deref(), self.patience)?;
            for (option, leaning) in
                sight.options.iter().zip(&mut sight.leanings).filter(|_| !fads.is_empty())
            {
                *leaning += if fads.iter().any(|id| **id == *turn.option(*option)) { TO_FAD } else { 0.0 };
            }
            let mut inputs = Vec::with_capacity(sight.position().len());
            self.positions.known(sight.position(), self.scale, &mut inputs);
            let (units, mut chances): (Units, _) = (self.layer.units(&inputs), sight.leanings.clone());
            for (at, weight) in chances.iter_mut().enumerate() {
                self.options.known(sight.option(at), 1.0, &mut inputs);
                *weight += net::dot(&net::sum(&self.option_rows, &inputs), &units);
            }
            // It grows restless, so that not even a circle of compulsory moves holds it.
            let overrun = sight.steps.saturating_sub(self.patience) as f32 / self.patience.max(1) as f32;
            soften(&mut chances, temperature + overrun);
            let mut lot = (turn.random.bits() >> 40) as f32 / (1 << 24) as f32;
            let chosen = chances.iter().position(|chance| {
                lot -= chance;
                lot < 0.0
            });
            let chosen = chosen.unwrap_or(chances.len() - 1);
            note(sight, chosen, chances[chosen]);
            Ok(sight.options[chosen])
        })
    }
}

impl Bot for Brain {
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding> {
        // Where nothing matters it has no cause to prefer anything, even to pass.
        if !self.has_seen_stakes && self.mentor.is_none() {
            return RandomBot.answer(turn);
        }
        self.choose(turn, TEMPERATURE, &[], |_, _, _| {})
    }
}
