//! A run or a comparison in words and tables, for a terminal or a page.

mod findings;
mod names;
mod opening;
mod page;
mod panel;

use std::collections::BTreeMap;

use spacepaper_core::support::Word;
use spacepaper_core::{Lang, Page, Ruleset, Text};

pub use self::panel::Panel;
use crate::compare::{Comparison, Gap};
use crate::run::lineup::Lineup;
use crate::run::tally::{Tally, Usage, sorted};
use crate::run::wins::Wins;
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
    lineups: &'a [Lineup],
    /// In a comparison among learned players, whether B's play both sides.
    shares_players: Option<bool>,
    panel: Option<&'a Panel>,
    /// If people played: the list of their games, and their notes.
    playtests: &'a [Page],
}

/// A table with a figure to plot on each row.
struct Table {
    page: Page,
    estimates: Vec<Estimate>,
    /// Where a figure would be if there were nothing to see.
    neutral: Option<f64>,
    is_share: bool,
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
            lineups: &[],
            shares_players: None,
            panel: None,
            playtests: &[],
        }
    }

    /// Of two runs on the same seeds.
    pub fn comparing(comparison: &'a Comparison, rules: [&'a Ruleset; 2], lang: Lang) -> Self {
        let tallies = &comparison.tallies;
        Report {
            tallies,
            comparison: Some(comparison),
            rules: rules.into(),
            ..Report::of(&tallies[0], None, lang)
        }
    }

    /// With the players of each run. Two runs among learned players say whether those are the very same.
    #[must_use]
    pub fn with_players(self, lineups: &'a [Lineup], shares_players: Option<bool>) -> Self {
        Report { lineups, shares_players, ..self }
    }

    /// With what other kinds of player found.
    #[must_use]
    pub fn with_panel(self, panel: Option<&'a Panel>) -> Self {
        Report { panel, ..self }
    }

    /// Which findings hold for all the players of its panel, if it has one.
    pub fn panel(&self) -> Option<Page> {
        self.panel.map(|panel| panel.page(self.lang))
    }

    /// With what there is to say of games that people played.
    #[must_use]
    pub fn with_playtests(self, playtests: &'a [Page]) -> Self {
        Report { playtests, ..self }
    }

    /// The pages that follow its findings.
    pub fn appendices(&self) -> Vec<Page> {
        self.panel().into_iter().chain(self.playtests.iter().cloned()).collect()
    }

    /// Adds to a run's document who played, what they cannot tell, and the panel.
    pub fn annotate(&self, document: &mut serde_json::Value) {
        match self.lineups {
            [] => {}
            [lineup] => document["players"] = serde_json::json!(lineup),
            both => ["a", "b"]
                .into_iter()
                .zip(both)
                .for_each(|(side, it)| document[side]["players"] = serde_json::json!(it)),
        }
        document["cannot_tell"] = self.doubts().into();
        self.panel.into_iter().for_each(|panel| document["panel"] = panel.to_json());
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
        let usage = (0..self.tallies.len()).map(|side| self.usage(side));
        Vec::into_iter(tables).chain(usage).filter(|table| !table.page.rows.is_empty()).collect()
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
        Table { page, estimates, neutral, is_share: true }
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
        let telling = tally
            .groups()
            .map(|(_, it)| it)
            .filter(|(group, members)| &**group != "bot" || members.len() > 1);
        telling.map(|(group, members)| self.win_rates_by(group, members, tally)).collect()
    }

    fn win_rates_by(&self, group: &str, members: &BTreeMap<String, Wins>, tally: &Tally) -> Table {
        let rows = sorted(members).into_iter().map(|(id, wins)| {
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

    /// How often each watched rule came up, and how those who used it fared.
    fn usage(&self, side: usize) -> Table {
        let tally = &self.tallies[side];
        let rate =
            |wins: Wins| if wins.games > 0 { Text::percent(wins.rate().value) } else { Text::same("–") };
        let row = |(path, usage): &(std::sync::Arc<str>, Usage)| {
            let Usage { games, times, users, others } = *usage;
            let cells = vec![
                self.names(&[path]),
                Text::percent(games as f64 / tally.finished() as f64),
                Text::figures(format!("{:.1}", times as f64 / tally.finished() as f64)),
                rate(users),
                if users.games > 0 { interval(users.rate(), Text::percent) } else { Text::default() },
                rate(others),
            ];
            (cells, users.rate())
        };
        let header = vec![
            Text::default(),
            say::in_games(),
            say::times_a_game(),
            say::users_won(),
            say::interval(),
            say::others_won(),
        ];
        let title = if self.comparison.is_some() {
            say::on_side(["A", "B"][side], say::in_use())
        } else {
            say::in_use()
        };
        self.table(title, header, tally.usage.iter().map(row).collect(), Some(tally.overall.rate().value))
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
        let table = self.table(
            if shares { say::shares_compared() } else { say::means_compared() },
            header.into(),
            rows.collect(),
            Some(0.0),
        );
        Table { is_share: shares, ..table }
    }
}
