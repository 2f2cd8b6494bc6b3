//! Playing among bots as fast as can be: no answers, no log and no checkpoints are kept.

use super::ask::Dialogue;
use super::bot::Autoplay;
use super::game::Game;
use super::machine::{Machine, Outcome};
use super::state::State;
use crate::finding::Finding;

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
        let hurried = self.pause.is_none().then(|| self.hurry(autoplay).ok()).flatten();
        // With no checkpoint to go back to, a game that stops is played again with care.
        let Some(end) = hurried else { return self.run(autoplay) };
        self.checkpoint = end;
        Ok(())
    }

    fn hurry(&self, autoplay: &Autoplay) -> Outcome<State> {
        let machine = Machine::lease(&self.rules, self.checkpoint.clone(), None);
        let dialogue =
            Dialogue { autoplay: autoplay.clone(), seed: self.seed, unrecorded: true, ..Dialogue::default() };
        machine.dialogue.replace(dialogue);
        let played = machine.play_to_the_end(autoplay.audit);
        machine.dialogue.take();
        played.map(|()| machine.state.borrow().clone())
    }
}

impl Machine {
    fn play_to_the_end(&self, audit: bool) -> Outcome {
        while self.state.borrow().ending.is_none() {
            self.interpreter.renew_budget();
            self.step()?;
            if audit {
                self.audit()?;
            }
        }
        Ok(())
    }
}
