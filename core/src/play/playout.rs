//! Playing among bots as fast as can be: no answers, no log and no checkpoints are kept.

use super::ask::Dialogue;
use super::bot::Autoplay;
use super::census::Census;
use super::game::Game;
use super::machine::{Machine, Outcome};
use super::state::State;
use crate::finding::Finding;
use crate::rules::phases::ROUND;

impl Game {
    /// Plays to the end among bots, and keeps no record of how.
    ///
    /// # Errors
    /// If a rule is at fault, or the game goes on for too long. The game then has its whole record, up
    /// to the step that failed.
    pub fn play_out(&mut self, autoplay: &Autoplay) -> Result<(), Finding> {
        if self.answers.len() > self.settled || self.pause.is_some() {
            self.step(autoplay)?;
        }
        let is_all_bots = self.pause.is_none() && autoplay.planners.iter().all(Option::is_none);
        // With no checkpoint to go back to, a game that stops is played again with care.
        let hurried =
            || self.hurry(&Machine::lease(&self.rules, self.checkpoint.clone(), None), autoplay).ok();
        let Some(end) = is_all_bots.then(hurried).flatten() else {
            return self.run(autoplay);
        };
        (self.checkpoint, self.census) = end;
        Ok(())
    }

    pub(super) fn hurry(&self, machine: &Machine, autoplay: &Autoplay) -> Outcome<(State, Census)> {
        let dialogue = Dialogue {
            autoplay: autoplay.clone(),
            seed: self.seed,
            unrecorded: true,
            census: self.census.clone(),
            ..Dialogue::default()
        };
        machine.dialogue.replace(dialogue);
        let played = machine.play_through(None);
        let census = machine.dialogue.take().census;
        played.map(|()| (machine.state.borrow().clone(), census))
    }
}

impl Machine {
    /// Plays to the end of the game, or of that round.
    pub(super) fn play_through(&self, last_round: Option<i64>) -> Outcome {
        let audit = self.dialogue.borrow().autoplay.audit;
        let is_over = |state: &State| {
            state.ending.is_some()
                || state.ended == Some(ROUND) && last_round.is_some_and(|last| state.world.round() >= last)
        };
        while !is_over(&self.state.borrow()) {
            self.interpreter.renew_budget();
            self.step()?;
            if audit {
                self.audit()?;
            }
        }
        Ok(())
    }
}
