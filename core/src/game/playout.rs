//! Playing among bots as fast as can be: no answers, no log and no checkpoints are kept.

use engine::eval::{Machine, Observer};
use engine::model::tables::ROUND;
use engine::play::{Referee, Until};
use engine::state::State;

use super::bot::Autoplay;
use super::census::Survey;
use super::dialogue::Dialogue;
use super::game::Game;
use crate::text::finding::Finding;

impl Game {
    /// Plays to the end among bots, and keeps no record of how.
    ///
    /// # Errors
    /// If a rule is at fault, or the game goes on for too long. The game then has its whole record, up
    /// to the step that failed.
    pub fn play_out(&mut self, autoplay: &Autoplay) -> Result<(), Finding> {
        if self.answers.len() > self.settled || self.question.is_some() {
            self.step(autoplay)?;
        }
        let is_all_bots = self.question.is_none() && autoplay.planners.iter().all(Option::is_none);
        if !is_all_bots {
            return self.run(autoplay);
        }
        // With no checkpoint to go back to, a game that stops is played again with care.
        let has_begun = self.state.progress.steps > 0 || !self.answers.is_empty();
        let (start, census) = (has_begun.then(|| self.state.clone()), self.census.clone());
        let hurried = self.hurry(autoplay, None);
        if hurried.is_err() {
            (self.state, self.census) =
                (start.unwrap_or_else(|| State::new(&self.rules.model, self.players())), census);
        }
        self.settle_afresh();
        hurried.or_else(|_| self.run(autoplay))
    }

    /// The same where a game that fails is of no further use, so that no answer is asked for twice.
    #[doc(hidden)]
    pub fn rush(mut self, autoplay: &Autoplay) -> Result<Game, Finding> {
        let is_plain = self.answers.len() == self.settled
            && self.question.is_none()
            && autoplay.planners.iter().all(Option::is_none);
        if !is_plain {
            return self.play_out(autoplay).map(|()| self);
        }
        self.hurry(autoplay, None)?;
        self.settle_afresh();
        Ok(self)
    }

    /// Leaves the state where it stopped, with no checkpoint.
    pub(super) fn hurry(
        &mut self,
        autoplay: &Autoplay,
        observer: Option<&dyn Observer>,
    ) -> Result<(), Finding> {
        let dialogue = Dialogue::new(&self.rules, autoplay, self.seed);
        dialogue.census.replace(std::mem::take(&mut self.census));
        self.state.reserve(&self.rules.model);
        let played = dialogue.play_through(&mut self.state, None, observer);
        self.state.note_room(&self.rules.model);
        self.census = dialogue.census.take();
        played
    }
}

impl Dialogue<'_> {
    /// Plays to the end of the game, or of that round.
    pub(super) fn play_through(
        &self,
        state: &mut State,
        last_round: Option<i64>,
        observer: Option<&dyn Observer>,
    ) -> Result<(), Finding> {
        let (referee, mut machine) = (Referee::new(self), Machine::new(&self.rules.model, state));
        machine.host = Some(&referee);
        machine.is_heard = false;
        machine.observer = observer.map(|observer| observer as _);
        let is_over = |state: &State| {
            state.progress.result.is_some()
                || last_round.is_some_and(|last| state.progress.ended == Some(ROUND) && state.round() >= last)
        };
        let until = match last_round.is_some() || self.autoplay.survey >= Survey::Curves {
            _ if self.autoplay.audit => Until::StepEnd,
            true => Until::RoundEnd,
            false => Until::GameEnd,
        };
        let played = self.attempt(&mut machine, |machine| {
            while !is_over(machine.state) {
                machine.state.drop_journal();
                machine.renew();
                self.play(&referee, machine, until)?;
                self.conclude(machine)?;
            }
            Ok(())
        });
        Ok(played?)
    }
}
