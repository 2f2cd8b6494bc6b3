//! Hints.

use spacepaper_core::{Choice, Finding, Text};
use spacepaper_lab::Seat;

use super::privacy::Wish;
use super::{Session, say};
use crate::console::{Done, PLAIN};

impl Session {
    /// `hint BOT` makes that bot the adviser from now on.
    pub(super) fn hint_from(&mut self, name: &str) -> Done {
        if !name.is_empty() {
            let adviser = Seat::parse(name, self.play.game.rules())?;
            adviser.bot().ok_or_else(|| say::cannot_advise(name))?;
            self.play.consult(adviser);
        }
        self.play.teach(self.console.lang)?;
        self.hint()
    }

    /// The adviser's answer, with all of an action's parameters.
    pub(super) fn advice(&self) -> Result<Vec<Choice>, Finding> {
        if self.play.game.ending().is_some() {
            return Err(Finding::new(say::game_is_over()));
        }
        let mut fork = self.play.menu().unwrap_or_else(|| self.play.game.clone());
        let (start, mut words) = (fork.answers().len(), Vec::new());
        loop {
            let id = fork.consult(&*self.play.adviser())?;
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
        self.check_host_may_see()?;
        if self.has_secrets() && self.play.game.ending().is_none() {
            return self.pass_keyboard(Wish::Hint);
        }
        self.console.line(PLAIN, say::hint(Text::join(self.advice()?.iter().map(|choice| &choice.name), " ")))
    }
}
