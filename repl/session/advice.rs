//! Hints, and the training of those players that need it.

use std::sync::Arc;

use spacepaper_core::{Bot, Choice, Finding, Game, Text};
use spacepaper_lab::{RandomBot, Seat, Simulation, autoplay};

use super::privacy::Wish;
use super::{Session, say};
use crate::console::{Done, PLAIN};
use crate::workers;

impl Session {
    /// Gets the learned players and adviser ready for the rules in play.
    pub(super) fn teach(&mut self) -> Done {
        let (rules, players) = (self.game.rules(), self.seats.len());
        for seat in self.seats.iter_mut().chain([&mut self.adviser]) {
            let (Seat::Learned(player) | Seat::LearnedSearch(_, player)) = seat else { continue };
            let mut run = Simulation::new(
                Game::new(rules, players, 0)?,
                vec![Seat::Learned(player.untrained()); players],
                0,
                0,
            );
            workers::training(0, self.console.lang, |school, workers| school.prepare(&mut run, workers))?;
            run.seats[0].learner().into_iter().for_each(|trained| player.clone_from(trained));
        }
        let table = autoplay(&self.seats);
        for seat in (0..players).filter(|seat| self.seats[*seat].learner().is_some()) {
            (self.bots.bots[seat], self.bots.planners[seat]) =
                (table.bots[seat].clone(), table.planners[seat].clone());
        }
        Ok(())
    }

    /// `hint BOT` makes that bot the adviser from now on.
    pub(super) fn hint_from(&mut self, name: &str) -> Done {
        if !name.is_empty() {
            let adviser = Seat::parse(name, self.game.rules())?;
            adviser.bot().ok_or_else(|| say::cannot_advise(name))?;
            self.adviser = adviser;
            self.teach()?;
        }
        self.hint()
    }

    pub(super) fn adviser(&self) -> Arc<dyn Bot> {
        self.adviser.bot().unwrap_or_else(|| Arc::new(RandomBot))
    }

    /// The adviser's answer, with all of an action's parameters.
    pub(super) fn advice(&self) -> Result<Vec<Choice>, Finding> {
        if self.game.ending().is_some() {
            return Err(Finding::new(say::game_is_over()));
        }
        let mut fork = self.menu().unwrap_or_else(|| self.game.clone());
        let (start, mut words) = (fork.answers().len(), Vec::new());
        loop {
            let id = fork.consult(&*self.adviser())?;
            let prompt = fork.view(Some(self.reader), self.console.lang).prompt();
            words.extend(prompt.into_iter().flat_map(|prompt| prompt.choices).find(|choice| choice.id == id));
            fork.answer(&id)?;
            if fork.action_start().is_none_or(|action| action > start) {
                return Ok(words);
            }
        }
    }

    /// The bot knows the reader's secrets, so its advice could give them away.
    pub(super) fn hint(&mut self) -> Done {
        if self.has_secrets() && self.game.ending().is_none() {
            return self.pass_keyboard(Wish::Hint);
        }
        self.console.line(PLAIN, say::hint(Text::join(self.advice()?.iter().map(|choice| &choice.name), " ")))
    }
}
