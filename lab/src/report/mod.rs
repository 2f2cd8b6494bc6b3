//! A run or a comparison in words and tables, for a terminal or a page.

mod findings;
mod names;
mod page;

use std::collections::BTreeMap;

use spacepaper_core::support::Word;
use spacepaper_core::{Lang, Page, Ruleset, Text};

use crate::compare::{Comparison, Gap};
use crate::run::tally::{Tally, Wins};
use crate::say;
use crate::statistics::Estimate;

/// What is said of one run, or of two.
pub struct Report<'a> {
    lang: Lang,
    /// One run, or A and B.
    tallies: &'a [Tally],
    comparison: Option<&'a Comparison>,
    /// Those of each run, or none.
    rules: Vec<&'a Ruleset>,
}

/// A table with a figure to plot on each row.
struct Table {
    page: Page,
    estimates: Vec<Estimate>,
    /// Where a figure would be if there were nothing to see.
    neutral: Option<f64>,
}

fn interval(estimate: Estimate, word: impl Fn(f64) -> Text) -> Text {
    say::between(word(estimate.low), word(estimate.high))
}

impl Gap {
    fn word(&self, value: f64) -> Text {
        if self.is_share() { Text::percent(value) } else { Text::figures(format!("{value:.1}")) }
    }

    fn signed(&self, value: f64) -> Text {
        Text::figures(format!("{:+.1}", if self.is_share() { 100.0 * value } else { value } + 0.0))
    }
}

impl<'a> Report<'a> {
    /// Of one run. Without its rules, it shows ids in place of names.
    pub fn of(tally: &'a Tally, rules: Option<&'a Ruleset>, lang: Lang) -> Self {
        Report {
            lang,
            tallies: std::slice::from_ref(tally),
            comparison: None,
            rules: rules.into_iter().collect(),
        }
    }

    /// Of two runs on the same seeds.
    pub fn comparing(comparison: &'a Comparison, rules: [&'a Ruleset; 2], lang: Lang) -> Self {
        Report { lang, tallies: &comparison.tallies, comparison: Some(comparison), rules: rules.into() }
    }

    fn words(&self, texts: impl IntoIterator<Item = Text>) -> Vec<String> {
        texts.into_iter().map(|text| text.word(self.lang)).collect()
    }

    /// The changes that never came into play, which a reader should know before anything else.
    pub fn warnings(&self) -> Vec<String> {
        self.words(self.comparison.iter().flat_map(|it| &it.idle_changes).map(say::idle_change))
    }

    /// What was played.
    pub fn summary(&self) -> Vec<String> {
        let lines = self.tallies.iter().enumerate().flat_map(|(side, tally)| {
            let counts = say::counts(tally.games, tally.errors, tally.unfinished);
            if self.comparison.is_some() {
                return vec![say::side(["A", "B"][side], self.title(side), counts)];
            }
            let [short, median, long] = [0.1, 0.5, 0.9].map(|share| tally.rounds_at(share).unwrap_or(0));
            let lengths = tally.mean_rounds().map(|mean| {
                say::lengths(Text::figures(format!("{mean:.1}")), median, short, long, tally.decisions)
            });
            [counts].into_iter().chain(lengths).collect()
        });
        self.words(lines)
    }

    /// The figures.
    pub fn tables(&self) -> Vec<Page> {
        self.plotted().into_iter().map(|table| table.page).collect()
    }

    fn plotted(&self) -> Vec<Table> {
        let tables = match (self.comparison, self.tallies) {
            (Some(comparison), _) => [false, true].map(|shares| self.gaps(comparison, shares)).into(),
            (None, [tally, ..]) => [self.endings(tally)].into_iter().chain(self.win_rates(tally)).collect(),
            (None, []) => Vec::new(),
        };
        tables.into_iter().filter(|table| !table.page.rows.is_empty()).collect()
    }

    fn table(
        &self,
        title: Text,
        header: Vec<Text>,
        rows: Vec<(Vec<Text>, Estimate)>,
        neutral: Option<f64>,
    ) -> Table {
        let (rows, estimates) =
            rows.into_iter().map(|(cells, estimate)| (self.words(cells), estimate)).unzip();
        let page = Page::new(title.word(self.lang), self.words(header), rows);
        Table { page, estimates, neutral }
    }

    fn endings(&self, tally: &Tally) -> Table {
        let rows = tally.endings.iter().map(|(id, games)| {
            let share = Estimate::share(*games as f64, tally.finished());
            let cells =
                [self.name("victories", id), Text::same(games.to_string()), Text::percent(share.value)];
            (cells.into_iter().chain([interval(share, Text::percent)]).collect(), share)
        });
        self.table(
            say::endings(),
            vec![say::ending(), say::games(), say::share(), say::interval()],
            rows.collect(),
            None,
        )
    }

    fn win_rates(&self, tally: &Tally) -> Vec<Table> {
        let telling = tally.wins.iter().filter(|(group, members)| &**group != "bot" || members.len() > 1);
        telling.map(|(group, members)| self.win_rates_by(group, members, tally)).collect()
    }

    fn win_rates_by(&self, group: &str, members: &BTreeMap<String, Wins>, tally: &Tally) -> Table {
        let rows = members.iter().map(|(id, wins)| {
            let (rate, games) = (wins.rate(), Text::same(wins.games.to_string()));
            let cells = [
                self.member_name(group, id),
                games,
                Text::percent(rate.value),
                interval(rate, Text::percent),
            ];
            let score = wins.score().map(|it| {
                let doubt =
                    if wins.games > 1 { format!(" ± {:.1}", it.high - it.value) } else { String::new() };
                Text::figures(format!("{:.1}{doubt}", it.value))
            });
            (cells.into_iter().chain(score).collect(), rate)
        });
        let score = tally.overall.score().map(|_| say::mean_score());
        let header =
            [self.group_name(group), say::games(), say::won(), say::interval()].into_iter().chain(score);
        let fair = tally.overall.rate().value;
        self.table(say::wins_by(self.group_name(group)), header.collect(), rows.collect(), Some(fair))
    }

    fn gaps(&self, comparison: &Comparison, shares: bool) -> Table {
        let rows = comparison.gaps.iter().filter(|gap| gap.is_share() == shares).map(|gap| {
            let figures = [gap.word(gap.a), gap.word(gap.b), gap.signed(gap.difference.value)];
            let last = [
                interval(gap.difference, |end| gap.signed(end)),
                if gap.clear { say::clear() } else { Text::default() },
            ];
            ([self.gap_name(gap)].into_iter().chain(figures).chain(last).collect(), gap.difference)
        });
        let header = [
            Text::default(),
            Text::same("A"),
            Text::same("B"),
            Text::same("B − A"),
            say::interval(),
            Text::default(),
        ];
        self.table(
            if shares { say::shares_compared() } else { say::means_compared() },
            header.into(),
            rows.collect(),
            Some(0.0),
        )
    }
}
