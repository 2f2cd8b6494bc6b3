//! What Tab offers.

use spacepaper_core::Game;
use spacepaper_core::support::Fit;
use spacepaper_core::support::fold;

use super::Session;
use super::vocabulary::{self, Verb};

impl Session {
    /// The words that start with `typed` and could follow `before`.
    pub fn completions(&self, before: &str, typed: &str) -> Vec<String> {
        let mut words = match before.split_whitespace().next() {
            _ if self.is_passing() => Vec::new(),
            None => self.first_words(),
            Some(first) => self.later_words(first, before, typed),
        };
        words.retain(|word| fold(word).starts_with(&fold(typed)));
        let mut seen = std::collections::HashSet::new();
        words.retain(|word| seen.insert(word.clone()));
        words
    }

    pub(super) fn first_words(&self) -> Vec<String> {
        let on_menu = self.play.menu().into_iter().flat_map(|menu| self.visible_options(&menu));
        let quiet = self.view().quiet_actions().into_iter().map(|action| action.id);
        let verbs = vocabulary::words(self.console.lang).map(|(word, _)| word.to_owned());
        self.visible_options(self.listener()).into_iter().chain(on_menu).chain(quiet).chain(verbs).collect()
    }

    /// Only those that everyone at the screen may see.
    fn visible_options(&self, game: &Game) -> Vec<String> {
        self.view_of(game)
            .prompt()
            .into_iter()
            .flat_map(|prompt| prompt.choices)
            .map(|choice| choice.id)
            .collect()
    }

    fn later_words(&self, first: &str, before: &str, typed: &str) -> Vec<String> {
        let is_answer = !self.is_kept_from_host() && self.listener().fit(before) == Fit::Whole;
        match Verb::named(first, self.console.lang).1.filter(|_| !is_answer) {
            Some(Verb::Show) => self.view().subjects(),
            Some(Verb::Why) if before.split_whitespace().count() == 1 => self.view().stat_ids(),
            Some(Verb::Why) => self.view().subjects(),
            Some(Verb::OnRules("rules")) => self.paths(typed),
            _ if self.is_kept_from_host() => Vec::new(),
            _ => self.parameters(first, before),
        }
    }

    fn paths(&self, typed: &str) -> Vec<String> {
        let parent = typed.rsplit_once('.').map(|(parent, _)| parent);
        let value = self.play.game.rules().value(parent).unwrap_or_default();
        let keys = value.as_object().into_iter().flat_map(|map| map.keys());
        keys.map(|key| {
            spacepaper_core::support::printable(
                &parent.map_or(key.clone(), |parent| format!("{parent}.{key}")),
            )
        })
        .collect()
    }

    /// Every way to go on, forced parameters included, so that Tab can spell a line out in full.
    fn parameters(&self, first: &str, before: &str) -> Vec<String> {
        let ahead = || self.play.rehearsal_of(self.reader, &self.action_named(first).1?);
        let Some(mut fork) =
            (self.listener().fit(before) > Fit::None).then(|| self.listener().clone()).or_else(ahead)
        else {
            return Vec::new();
        };
        if fork.enter(before).is_err() || fork.action_start().is_none() {
            return Vec::new();
        }
        let implied = fork
            .answers()
            .iter()
            .rev()
            .take_while(|answer| answer.is_parameter() && !self.has_secrets())
            .map(|answer| answer.option.to_string());
        let unsaid: Vec<String> = implied
            .filter(|id| !before.split_whitespace().any(|word| fold(id).starts_with(&fold(word))))
            .collect();
        self.visible_options(&fork)
            .into_iter()
            .chain(unsaid)
            .map(|id| spacepaper_core::support::printable(&id))
            .collect()
    }
}
