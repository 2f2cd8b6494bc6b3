//! A quiet action that is typed before its phase is chosen at once, and waits for that phase.

use spacepaper_core::Game;
use spacepaper_core::support::{Fit, fold};

use super::{Session, say};
use crate::console::{Done, PLAIN};

impl Session {
    /// The action of the ruleset, on offer or not, that `word` names or alone starts.
    pub(super) fn action_named(&self, word: &str) -> (Fit, Option<String>) {
        let (actions, typed) = (self.view().actions(), fold(word));
        let search = |test: fn(&str, &str) -> bool| {
            let mut found = actions
                .iter()
                .filter(|action| [&action.id, &action.name].iter().any(|name| test(&fold(name), &typed)));
            found
                .next()
                .filter(|_| found.next().is_none() && !typed.is_empty())
                .map(|action| action.id.clone())
        };
        match (search(|name, typed| name == typed), search(|name, typed| name.starts_with(typed))) {
            (Some(action), _) => (Fit::Whole, Some(action)),
            (None, Some(action)) => (Fit::Start, Some(action)),
            (None, None) => (Fit::None, None),
        }
    }

    pub(super) fn ask_ahead(&mut self, action: &str, parameters: &str) -> Done {
        let Some(mut rehearsal) = self.play.rehearsal_of(self.reader, action).filter(|_| !self.is_hosting())
        else {
            let words: Vec<&str> = [action].into_iter().chain(parameters.split_whitespace()).collect();
            let reason =
                self.view().why_not(&words)?.rows.into_iter().next().map(|mut row| row.swap_remove(0));
            return Err(reason
                .map_or_else(|| say::not_now(action), |reason| say::because(say::not_now(action), reason))
                .into());
        };
        rehearsal.enter(&format!("{action} {parameters}"))?;
        self.carry_on(rehearsal)
    }

    pub(super) fn rehearse(&mut self, line: &str) -> Done {
        let mut rehearsal = self.listener().clone();
        rehearsal.enter(line)?;
        self.carry_on(rehearsal)
    }

    fn carry_on(&mut self, rehearsal: Game) -> Done {
        if let Some(line) = self.play.carry_on(self.reader, rehearsal) {
            self.console.line(PLAIN, say::will_wait(line))?;
        }
        self.autosave();
        self.present()
    }

    /// The actions that wait for their phase, as they were typed.
    pub(super) fn waiting_lines(&self) -> Vec<String> {
        let waiting = self.play.paces[self.reader].waiting.iter().filter(|_| !self.is_hosting());
        waiting.map(|order| order.words.join(" ")).collect()
    }
}
