//! What stands out in a run or a comparison, in plain words.

use std::sync::Arc;

use spacepaper_core::support::Word;
use spacepaper_core::{Page, Text};

use super::{Report, interval};
use crate::compare::Comparison;
use crate::run::tally::{Outlier, Tally, Wins};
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
        (page.title, page.lines) = (say::what_stands_out().word(self.lang), self.words(lines));
        page
    }

    fn differences(&self, comparison: &Comparison) -> Vec<Text> {
        let clear = comparison.gaps.iter().filter(|gap| gap.clear);
        let mut lines: Vec<_> =
            clear.map(|gap| say::goes_from(self.gap_name(gap), gap.word(gap.a), gap.word(gap.b))).collect();
        let compared = comparison.gaps.len();
        lines.push(if lines.is_empty() {
            say::no_difference(compared)
        } else {
            say::the_rest_may_be_luck(compared)
        });
        lines
    }

    /// A new or removed entry has no difference to show, and is often the very thing being tried.
    fn one_sided(&self, side: usize) -> Vec<Text> {
        let (own, other) = (&self.tallies[side], &self.tallies[1 - side]);
        let is_shared = |group, member| {
            other.wins.iter().any(|(id, members)| id == group && members.contains_key(member))
        };
        let members = own
            .wins
            .iter()
            .flat_map(|(group, members)| members.iter().map(move |(member, wins)| (group, member, wins)));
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
        let ((compared, outliers), fair) = (tally.outliers(), tally.overall.rate().value);
        let outlier = |it: &Outlier| {
            let (name, rate) = (self.member_of(it.group, it.member), it.wins.rate().value);
            let [own, usual] = [rate, fair].map(Text::percent);
            if rate > fair { say::wins_more(name, own, usual) } else { say::wins_less(name, own, usual) }
        };
        let caveat =
            if outliers.is_empty() { say::no_outlier(compared) } else { say::the_rest_may_be_luck(compared) };
        let rates: usize =
            tally.wins.iter().map(|(_, members)| members.len()).filter(|count| *count > 1).sum();
        let unjudged = (rates > compared).then(|| say::too_few_games(rates - compared));
        outliers.iter().map(outlier).chain((compared > 0).then_some(caveat)).chain(unjudged).collect()
    }

    /// An ending that crowds the others out, and whatever never came up.
    fn unused(&self, tally: &Tally) -> Vec<Text> {
        let (victories, options): (Vec<&str>, Vec<&str>) =
            tally.never_chosen().partition(|path| path.starts_with("victories."));
        let (has_a_rival, mut lines) = (tally.endings.len() + victories.len() > 2, Vec::new());
        for (id, games) in tally.endings.iter().filter(|_| has_a_rival) {
            let share = Estimate::share(*games as f64, tally.finished());
            let line = || say::dominant_ending(self.name("victories", id), Text::percent(share.value));
            lines.extend((share.low > DOMINANT).then(line));
        }
        lines.extend((!victories.is_empty()).then(|| say::never_reached(self.names(&victories))));
        lines.extend((!options.is_empty()).then(|| say::never_chosen(self.names(&options))));
        lines
    }
}
