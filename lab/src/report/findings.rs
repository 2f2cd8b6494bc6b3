//! What stands out in a run or a comparison, in plain words.

use std::sync::Arc;

use spacepaper_core::support::Word;
use spacepaper_core::{Page, Text};

use super::{Report, interval};
use crate::compare::{Comparison, Gap};
use crate::run::PICKED;
use crate::run::tally::{Outlier, Tally};
use crate::run::wins::Wins;
use crate::say;
use crate::statistics::Estimate;

/// An ending is pointed out once it surely ends more than this share of the games.
const DOMINANT: f64 = 0.6;

impl Report<'_> {
    /// What stands out, in plain words.
    pub fn findings(&self) -> Page {
        let finished = self.tallies.iter().filter(|tally| tally.finished() > 0);
        let lines = match self.comparison {
            Some(comparison) => [self.differences(comparison), self.one_sided(0), self.one_sided(1)].concat(),
            None => finished.flat_map(|tally| [self.outliers(tally), self.unused(tally)].concat()).collect(),
        };
        let mut page = Page::default();
        (page.title, page.lines) =
            (say::what_stands_out().word(self.lang), [self.doubts(), self.words(lines)].concat());
        page
    }

    /// The clear findings without their figures, so that those of several runs can be set side by side.
    pub(super) fn claims(&self) -> Vec<String> {
        if let Some(comparison) = self.comparison {
            let claim = |gap: &Gap| {
                if gap.b > gap.a {
                    say::goes_up(self.gap_name(gap))
                } else {
                    say::goes_down(self.gap_name(gap))
                }
            };
            return self
                .words(comparison.gaps.iter().filter(|gap| gap.clear && gap.figure != "bot").map(claim));
        }
        let claim = |it: &Outlier| {
            // A pick may differ from what is held at the end among some players only.
            let name = say::member_of(
                self.name("groups", it.group.trim_end_matches(PICKED)),
                self.member_name(it.group, it.member),
            );
            let name = if it.group == "seat" { self.member_of(it.group, it.member) } else { name };
            if it.wins.rate().value > it.usual { say::is_strong(name) } else { say::is_weak(name) }
        };
        let (tally, outliers) = (&self.tallies[0], self.tallies[0].outliers().1);
        let ending = dominant(tally).map(|(id, _)| say::is_dominant(self.name("victories", id)));
        self.words(outliers.iter().filter(|it| it.group != "bot").map(claim).chain(ending))
    }

    fn differences(&self, comparison: &Comparison) -> Vec<Text> {
        let clear = comparison.gaps.iter().filter(|gap| gap.clear);
        let mut lines: Vec<_> =
            clear.map(|gap| say::goes_from(self.gap_name(gap), gap.word(gap.a), gap.word(gap.b))).collect();
        let compared = comparison.gaps.len();
        let is_level = lines.is_empty() && comparison.slight.is_empty();
        let caveat =
            if is_level { say::no_difference(compared) } else { say::the_rest_may_be_luck(compared) };
        lines.extend((compared > 0).then_some(caveat));
        lines
    }

    /// A new or removed entry has no difference to show, and is often the very thing being tried.
    fn one_sided(&self, side: usize) -> Vec<Text> {
        let (own, other) = (&self.tallies[side], &self.tallies[1 - side]);
        let is_shared = |group, member| {
            other.wins.iter().any(|(id, members)| id == group && members.contains_key(member))
        };
        let members = own.groups().flat_map(|(_, (group, members))| {
            members.iter().map(move |(member, wins)| (group, member, wins))
        });
        let line = |(group, member, wins): (&Arc<str>, &String, &Wins)| {
            let (name, rate) = (self.member_of(group, member), wins.rate());
            say::only_under(
                ["A", "B"][side],
                name,
                Text::percent(rate.value),
                interval(rate, Text::percent),
                wins.games,
            )
        };
        members.filter(|(group, member, _)| !is_shared(*group, *member)).map(line).collect()
    }

    fn outliers(&self, tally: &Tally) -> Vec<Text> {
        let (([compared, rare], outliers), fair) = (tally.outliers(), tally.overall.rate().value);
        let outlier = |it: &Outlier| {
            let (name, rate) = (self.member_of(it.group, it.member), it.wins.rate().value);
            let [own, usual] = [rate, it.usual].map(Text::percent);
            let usual = if (it.usual - fair).abs() < 1e-9 {
                say::for_all(usual)
            } else {
                say::for_its_players(usual)
            };
            if rate > it.usual { say::wins_more(name, own, usual) } else { say::wins_less(name, own, usual) }
        };
        let caveat =
            if outliers.is_empty() { say::no_outlier(compared) } else { say::the_rest_may_be_luck(compared) };
        let unjudged = (rare > 0).then(|| say::too_few_games(rare));
        outliers.iter().map(outlier).chain((compared > 0).then_some(caveat)).chain(unjudged).collect()
    }

    /// An ending that crowds the others out, and whatever never came up.
    fn unused(&self, tally: &Tally) -> Vec<Text> {
        let (victories, options): (Vec<&str>, Vec<&str>) =
            tally.never_chosen().partition(|path| path.starts_with("victories."));
        let line = |(id, share)| say::dominant_ending(self.name("victories", id), Text::percent(share));
        let mut lines = Vec::from_iter(dominant(tally).map(line));
        lines.extend((!victories.is_empty()).then(|| say::never_reached(self.names(&victories))));
        lines.extend((!options.is_empty()).then(|| say::never_chosen(self.names(&options))));
        lines
    }
}

/// The ending that crowds the others out, with its share, if there are enough others to crowd.
fn dominant(tally: &Tally) -> Option<(&str, f64)> {
    let victories =
        tally.endings.len() + tally.never_chosen().filter(|path| path.starts_with("victories.")).count();
    let mut shares =
        tally.endings.iter().map(|(id, games)| (&**id, Estimate::share(*games as f64, tally.finished())));
    shares.find(|(_, share)| victories > 2 && share.low > DOMINANT).map(|(id, share)| (id, share.value))
}
