//! What a report calls the ids of a run: the rules' own names, where it has the rules.

use spacepaper_core::{Ruleset, Text};

use super::Report;
use crate::compare::Gap;
use crate::run::PICKED;
use crate::run::tally::Tally;
use crate::say;

impl Report<'_> {
    /// In a comparison, B has what A has and more.
    fn namer(&self) -> Option<&Ruleset> {
        self.rules.last().copied()
    }

    pub(super) fn title(&self, side: usize) -> Text {
        let Some(rules) = self.rules.get(side) else { return Text::same(&*self.tallies[side].rules) };
        let settings = rules.sources().settings().iter().map(Text::same);
        Text::join([rules.title().clone()].into_iter().chain(settings), ", ")
    }

    pub(super) fn name(&self, section: &str, id: &str) -> Text {
        self.namer().map_or_else(|| Text::same(id), |rules| rules.name(&format!("{section}.{id}")))
    }

    pub(super) fn group_name(&self, group: &str) -> Text {
        match group {
            "seat" => say::seat(),
            "bot" if self.playtests.is_empty() => say::bot(),
            "bot" => say::player(),
            own if let Some(name) = own.strip_suffix(PICKED) => say::as_picked(self.name("groups", name)),
            own if self
                .tallies
                .iter()
                .flat_map(Tally::groups)
                .any(|(_, (id, _))| id.strip_suffix(PICKED) == Some(own)) =>
            {
                say::at_the_end(self.name("groups", own))
            }
            own => self.name("groups", own),
        }
    }

    pub(super) fn member_name(&self, group: &str, member: &str) -> Text {
        let groups = self.tallies.iter().flat_map(|tally| &tally.wins).filter(|(id, _)| **id == *group);
        // The others tell which catalogue it is from.
        let mut ids: Vec<&str> = groups.flat_map(|(_, members)| members.keys()).map(String::as_str).collect();
        ids.push(member);
        match (group, self.namer()) {
            ("bot", Some(rules)) if rules.bots().any(|id| id == member) => self.name("bots", member),
            ("bot", _) if member == "random" => say::random(),
            _ if member.is_empty() => say::none(),
            ("bot" | "seat", _) | (_, None) => Text::same(member),
            (_, Some(rules)) => rules.entry_names(&ids).pop().unwrap_or_default(),
        }
    }

    pub(super) fn member_of(&self, group: &str, member: &str) -> Text {
        say::member_of(self.group_name(group), self.member_name(group, member))
    }

    pub(super) fn gap_name(&self, gap: &Gap) -> Text {
        match gap.figure.as_str() {
            "rounds" if !gap.is_share() => say::mean_rounds(),
            "score" if !gap.is_share() => say::mean_score(),
            "ending" => self.name("victories", &gap.member),
            group => self.member_of(group, &gap.member),
        }
    }

    pub(super) fn names(&self, paths: &[&str]) -> Text {
        let name = |path: &&str| path.rsplit_once('.').map(|(section, id)| self.name(section, id));
        Text::join(paths.iter().filter_map(name), ", ")
    }
}
