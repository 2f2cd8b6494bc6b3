//! A quiet action that is typed before its phase is chosen at once, and waits for that phase.

use spacepaper_core::support::{Fit, fold};
use spacepaper_core::{Game, Intent, Source};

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

    pub(super) fn rehearsal_of(&self, action: &str) -> Option<Game> {
        let is_quiet = self.view().actions().iter().any(|known| known.id == action && known.quiet);
        (is_quiet && self.game.round() > 0).then(|| self.game.rehearsal(self.reader, action)).flatten()
    }

    pub(super) fn ask_ahead(&mut self, action: &str, parameters: &str) -> Done {
        let Some(mut rehearsal) = self.rehearsal_of(action) else {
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
        let words = self.words_of(&rehearsal);
        self.rehearsal = rehearsal.action_start().map(|_| rehearsal);
        if self.rehearsal.is_none() && words.first().is_some_and(|action| action != super::pace::PASS) {
            self.console.line(PLAIN, say::will_wait(words.join(" ")))?;
            let intent = self.intent(words.clone(), false);
            let waiting = &mut self.paces[self.reader].waiting;
            waiting.retain(|earlier| {
                earlier.words[0] != words[0] || earlier.words.get(1) != words.get(1) && words.len() > 2
            });
            waiting.push(intent);
        }
        self.autosave();
        self.present()
    }

    /// The action that is being chosen in a rehearsal, and its parameters so far.
    fn words_of(&self, rehearsal: &Game) -> Vec<String> {
        let mut given = rehearsal.answers()[self.game.answers().len()..]
            .iter()
            .skip_while(|answer| answer.source == Source::Edit);
        let action = given.next().into_iter();
        action
            .chain(given.take_while(|answer| answer.is_parameter()))
            .map(|it| it.option.to_string())
            .collect()
    }

    fn intent(&self, words: Vec<String>, is_open: bool) -> Intent {
        let mut intent = Intent::default();
        (intent.seat, intent.round, intent.words, intent.is_open) =
            (self.reader, self.game.round(), words, is_open);
        intent
    }

    /// All that people have chosen ahead, for the save.
    pub(super) fn intents(&self) -> Vec<Intent> {
        let open = self.rehearsal.iter().map(|rehearsal| self.intent(self.words_of(rehearsal), true));
        self.paces.iter().flat_map(|pace| pace.waiting.clone()).chain(open).collect()
    }

    /// Takes those of a save up again.
    #[must_use]
    pub fn with_intents(mut self, intents: Vec<Intent>) -> Self {
        for intent in intents {
            if !intent.is_open {
                self.paces[intent.seat].waiting.push(intent);
                continue;
            }
            self.reader = intent.seat;
            self.rehearsal = self.rehearsal_of(&intent.words[0]).and_then(|mut rehearsal| {
                rehearsal.enter(&intent.words.join(" ")).ok()?;
                rehearsal.action_start().map(|_| rehearsal)
            });
        }
        self
    }

    /// Takes an action that was waiting for the current menu, and drops any whose time has gone by.
    pub(super) fn take_waiting_action(&mut self, seat: usize) -> bool {
        if self.paces[seat].waiting.is_empty() {
            return false;
        }
        let offered = self.menu().map(|menu| menu.options()).unwrap_or_default();
        let (waiting, round) = (&mut self.paces[seat].waiting, self.game.round());
        let Some(index) =
            waiting.iter().position(|order| offered.contains(&order.words[0]) || order.round + 1 < round)
        else {
            return false;
        };
        let line = waiting.remove(index).words.join(" ");
        if let Err(refusal) = self.game.enter(&line) {
            self.console.aside(&say::waited_in_vain(line, refusal.summary()));
        }
        true
    }

    /// The actions that wait for their phase, as they were typed.
    pub(super) fn waiting_lines(&self) -> Vec<String> {
        self.paces[self.reader].waiting.iter().map(|order| order.words.join(" ")).collect()
    }
}
