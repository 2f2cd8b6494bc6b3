//! The same question put to several kinds of player.

use serde_json::{Value as Json, json};
use spacepaper_core::support::Word;
use spacepaper_core::{Lang, Page, Ruleset, Text};

use super::Report;
use crate::players::Seat;
use crate::players::learned::Learned;
use crate::run::lineup::Reason;
use crate::say;

/// Which findings hold with which players.
#[derive(Default)]
pub struct Panel {
    kinds: Vec<Kind>,
}

struct Kind {
    name: String,
    findings: Vec<String>,
    doubts: Vec<String>,
    /// Those who cannot judge the rules have no vote.
    is_fit: bool,
}

impl Panel {
    /// The tables of a panel: `learned`, the ruleset's bot, and its other bots together. Where the bot cannot judge
    /// the rules, `learned` is trained a second time.
    pub fn tables(rules: &Ruleset, players: usize) -> Vec<Vec<Seat>> {
        let bots: Vec<Seat> = rules.bots().map(|bot| Seat::Styled(bot.to_owned())).collect();
        let (first, others) = bots.split_at(bots.len().min(1));
        let again = [Seat::Learned(Learned::parse("@1").unwrap_or_default())];
        let is_rated = Reason::of(&[rules]) == Reason::Rated;
        let kinds =
            [&[Seat::Learned(Learned::default())][..], first, others, &again[..usize::from(!is_rated)]];
        let table = |kind: &[Seat]| kind.iter().cycle().take(players).cloned().collect();
        kinds.into_iter().filter(|kind| !kind.is_empty()).map(table).collect()
    }

    /// Adds what one table found.
    pub fn add(&mut self, seats: &[Seat], report: &Report) {
        let mut names: Vec<String> = seats.iter().map(Seat::to_string).collect();
        names.sort();
        names.dedup();
        self.kinds.push(Kind {
            name: names.join("/"),
            findings: report.claims(),
            doubts: report.doubts(),
            is_fit: report.is_fit(),
        });
    }

    /// Each finding once, with whether each kind of player gave it. Those that hold for all come first.
    fn findings(&self) -> Vec<(&str, Vec<bool>)> {
        let mut findings: Vec<(&str, Vec<bool>)> = Vec::new();
        for finding in self.kinds.iter().flat_map(|kind| &kind.findings) {
            let holds = self.kinds.iter().map(|kind| kind.findings.contains(finding)).collect();
            findings.extend(
                findings.iter().all(|(known, _)| known != finding).then_some((finding.as_str(), holds)),
            );
        }
        findings.sort_by_key(|(_, holds)| !self.is_general(holds));
        findings
    }

    /// Whether all who can judge found it, and they are more than one.
    fn is_general(&self, holds: &[bool]) -> bool {
        let votes: Vec<bool> =
            self.kinds.iter().zip(holds).filter(|(kind, _)| kind.is_fit).map(|(_, it)| *it).collect();
        votes.len() > 1 && !votes.contains(&false)
    }

    /// A row for each finding, and a column for each kind of player.
    pub fn page(&self, lang: Lang) -> Page {
        let row = |(finding, holds): (&str, Vec<bool>)| {
            let all = if self.is_general(&holds) { say::holds_for_all() } else { Text::default() };
            let marks = holds.into_iter().map(|holds| if holds { say::yes() } else { Text::same("–") });
            [Text::same(finding)].into_iter().chain(marks).chain([all]).map(|cell| cell.word(lang)).collect()
        };
        let header = (1..=self.kinds.len()).map(|number| number.to_string());
        let header = [String::new()].into_iter().chain(header).chain([String::new()]).collect();
        let mut page =
            Page::new(say::panel().word(lang), header, self.findings().into_iter().map(row).collect());
        let legend = |(kind, number): (&Kind, usize)| {
            [format!("{number}: {}.", kind.name)]
                .into_iter()
                .chain(kind.doubts.clone())
                .collect::<Vec<_>>()
                .join(" ")
        };
        page.lines = self.kinds.iter().zip(1..).map(legend).collect();
        page.lines.extend(
            self.findings()
                .iter()
                .all(|(_, holds)| !self.is_general(holds))
                .then(|| say::nothing_holds_for_all().word(lang)),
        );
        page
    }

    /// What `--json` gives as `panel`.
    pub fn to_json(&self) -> Json {
        let finding = |(finding, holds): (&str, Vec<bool>)| json!({"finding": finding, "for_all": self.is_general(&holds), "holds": holds});
        let kind = |kind: &Kind| json!({"players": kind.name, "cannot_tell": kind.doubts});
        json!({"kinds": self.kinds.iter().map(kind).collect::<Json>(), "findings": self.findings().into_iter().map(finding).collect::<Json>()})
    }
}
