//! A run or a comparison in words and tables, for a terminal or a page.

mod page;

use spacepaper_core::{Lang, Page, Text, Word};

use crate::compare::{Comparison, Gap};
use crate::run::tally::Tally;
use crate::say;
use crate::statistics::Estimate;

/// An ending is pointed out once it surely ends more than this share of the games.
const DOMINANT: f64 = 0.6;

/// What is said of one run, or of two.
pub struct Report<'a> {
    lang: Lang,
    /// One run, or A and B.
    tallies: &'a [Tally],
    comparison: Option<&'a Comparison>,
}

/// A table with a figure to plot on each row.
struct Table {
    page: Page,
    estimates: Vec<Estimate>,
    /// Where a figure would be if there were nothing to see.
    neutral: Option<f64>,
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn interval(estimate: Estimate, word: impl Fn(f64) -> String) -> Text {
    say::between(word(estimate.low), word(estimate.high))
}

impl Gap {
    fn word(&self, value: f64) -> String {
        if self.is_share() { percent(value) } else { format!("{value:.1}") }
    }

    fn signed(&self, value: f64) -> String {
        format!("{:+.1}", if self.is_share() { 100.0 * value } else { value } + 0.0)
    }

    fn name(&self) -> Text {
        match self.figure.as_str() {
            "rounds" if !self.is_share() => say::mean_rounds(),
            "score" if !self.is_share() => say::mean_score(),
            "ending" => say::member_of(say::ending(), &self.member),
            group => say::member_of(group_name(group), &self.member),
        }
    }
}

fn group_name(group: &str) -> Text {
    match group {
        "seat" => say::seat(),
        "bot" => say::bot(),
        own => Text::same(own),
    }
}

impl<'a> Report<'a> {
    /// Of one run.
    pub fn of(tally: &'a Tally, lang: Lang) -> Self {
        Report { lang, tallies: std::slice::from_ref(tally), comparison: None }
    }

    /// Of two runs on the same seeds.
    pub fn comparing(comparison: &'a Comparison, lang: Lang) -> Self {
        Report { lang, tallies: &comparison.tallies, comparison: Some(comparison) }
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
        let lines = self.tallies.iter().zip(["A", "B"]).flat_map(|(tally, side)| {
            let counts = say::counts(tally.games, tally.errors, tally.unfinished);
            if self.comparison.is_some() {
                return vec![say::side(side, &*tally.rules, counts)];
            }
            let [short, median, long] = [0.1, 0.5, 0.9].map(|share| tally.rounds_at(share).unwrap_or(0));
            let lengths = tally
                .mean_rounds()
                .map(|mean| say::lengths(format!("{mean:.1}"), median, short, long, tally.decisions));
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
        let page = Page { title: title.word(self.lang), header: self.words(header), rows, ..Page::default() };
        Table { page, estimates, neutral }
    }

    fn endings(&self, tally: &Tally) -> Table {
        let rows = tally.endings.iter().map(|(id, games)| {
            let share = Estimate::share(*games as f64, tally.finished());
            let cells = [id.to_string(), games.to_string(), percent(share.value)].map(Text::same);
            (cells.into_iter().chain([interval(share, percent)]).collect(), share)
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
        let table =
            |(group, members): &(std::sync::Arc<str>, std::collections::BTreeMap<String, crate::Wins>)| {
                let rows = members.iter().map(|(id, wins)| {
                    let cells =
                        [id.clone(), wins.games.to_string(), percent(wins.rate().value)].map(Text::same);
                    let score = wins
                        .score()
                        .map(|it| Text::same(format!("{:.1} ± {:.1}", it.value, it.high - it.value)));
                    (
                        cells.into_iter().chain([interval(wins.rate(), percent)]).chain(score).collect(),
                        wins.rate(),
                    )
                });
                let score = tally.overall.score().map(|_| say::mean_score());
                let header =
                    [group_name(group), say::games(), say::won(), say::interval()].into_iter().chain(score);
                self.table(
                    say::wins_by(group_name(group)),
                    header.collect(),
                    rows.collect(),
                    Some(tally.overall.rate().value),
                )
            };
        telling.map(table).collect()
    }

    fn gaps(&self, comparison: &Comparison, shares: bool) -> Table {
        let rows = comparison.gaps.iter().filter(|gap| gap.is_share() == shares).map(|gap| {
            let figures =
                [gap.word(gap.a), gap.word(gap.b), gap.signed(gap.difference.value)].map(Text::same);
            let last = [
                interval(gap.difference, |end| gap.signed(end)),
                if gap.clear { say::clear() } else { Text::default() },
            ];
            ([gap.name()].into_iter().chain(figures).chain(last).collect(), gap.difference)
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

    /// What stands out, in plain words.
    pub fn findings(&self) -> Page {
        let lines = match (self.comparison, self.tallies) {
            (Some(comparison), _) => differences(comparison),
            (None, tallies) => {
                tallies.iter().filter(|tally| tally.finished() > 0).flat_map(standing_out).collect()
            }
        };
        Page { title: say::what_stands_out().word(self.lang), lines: self.words(lines), ..Page::default() }
    }
}

fn differences(comparison: &Comparison) -> Vec<Text> {
    let clear = comparison.gaps.iter().filter(|gap| gap.clear);
    let mut lines: Vec<_> =
        clear.map(|gap| say::goes_from(gap.name(), gap.word(gap.a), gap.word(gap.b))).collect();
    let compared = comparison.gaps.len();
    lines.push(if lines.is_empty() {
        say::no_difference(compared)
    } else {
        say::the_rest_may_be_luck(compared)
    });
    lines
}

fn standing_out(tally: &Tally) -> Vec<Text> {
    let ((compared, outliers), fair) = (tally.outliers(), tally.overall.rate().value);
    let outlier = |it: &crate::run::tally::Outlier| {
        let (name, rate) = (say::member_of(group_name(it.group), it.member), it.wins.rate().value);
        if rate > fair {
            say::wins_more(name, percent(rate), percent(fair))
        } else {
            say::wins_less(name, percent(rate), percent(fair))
        }
    };
    let mut lines: Vec<Text> = outliers.iter().map(outlier).collect();
    lines.extend((compared > 0).then(|| {
        if lines.is_empty() { say::no_outlier(compared) } else { say::the_rest_may_be_luck(compared) }
    }));
    let (victories, options): (Vec<&str>, Vec<&str>) =
        tally.never_chosen().partition(|path| path.starts_with("victories."));
    let has_a_rival = tally.endings.len() + victories.len() > 2;
    for (id, games) in tally.endings.iter().filter(|_| has_a_rival) {
        let share = Estimate::share(*games as f64, tally.finished());
        lines.extend((share.low > DOMINANT).then(|| say::dominant_ending(&**id, percent(share.value))));
    }
    let victories: Vec<&str> = victories.iter().map(|path| path.trim_start_matches("victories.")).collect();
    lines.extend((!victories.is_empty()).then(|| say::never_reached(victories.join(", "))));
    lines.extend((!options.is_empty()).then(|| say::never_chosen(options.join(", "))));
    lines
}
