//! What a run of games adds up to. Only integers are summed, so the order of games cannot matter.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::row::{Id, Row};
use crate::statistics::{Estimate, Moments, threshold};

/// One win, in units that any number of sides up to 32 can share exactly: their least common multiple.
const WHOLE_WIN: u128 = 144_403_552_893_600;
/// Scores are added up in thousandths.
const SCORE_UNIT: f64 = 1000.0;
const FAILURES_KEPT: usize = 5;
/// With fewer wins or losses to expect, a rate is not judged.
const FEWEST_EXPECTED: f64 = 5.0;

/// The results of a run. Its size does not depend on the number of games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// The rules, as they were asked for: ids and paths, joined by `+`.
    pub rules: Id,
    /// Games played.
    pub games: u64,
    /// How many games the whole run has.
    pub planned: u64,
    /// Games stopped by a fault.
    pub errors: u64,
    /// Games stopped because they would not end.
    pub unfinished: u64,
    /// Players' questions with two or more options.
    pub decisions: u64,
    /// Finished games, by their number of rounds.
    pub lengths: BTreeMap<i64, u64>,
    /// Finished games, by victory.
    pub endings: BTreeMap<Id, u64>,
    /// Finished games by group (`seat`, `bot`, then the ruleset's own), and by member of it.
    pub wins: Vec<(Id, BTreeMap<String, Wins>)>,
    /// Every player of every finished game.
    pub overall: Wins,
    /// Whether each action, entry and victory that was on offer was ever chosen or reached.
    chosen: BTreeMap<Id, bool>,
    /// For each curve and round, the sum over the players still playing, and how many those are.
    pub(crate) curves: BTreeMap<Id, Vec<(i128, u64)>>,
    /// The seed and the error of the first few games that failed or did not end, by their place.
    pub(crate) failures: BTreeMap<u64, (Option<u64>, String)>,
}

/// How one seat, or one member of a group, fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    /// How many times it played.
    pub games: u64,
    shares: u128,
    scores: Option<(i128, i128)>,
}

impl Wins {
    /// Its wins. A tie shared by k counts 1/k, a team's win in full, a draw for nobody.
    pub fn won(self) -> f64 {
        self.shares as f64 / WHOLE_WIN as f64
    }

    /// Its wins for each game.
    pub fn rate(self) -> Estimate {
        Estimate::share(self.won(), self.games)
    }

    /// Its mean score, if the ruleset keeps one.
    pub fn score(self) -> Option<Estimate> {
        let (sum, squares) = self.scores?;
        Some(
            Moments::of(self.games as f64, sum as f64 / SCORE_UNIT, squares as f64 / SCORE_UNIT.powi(2))
                .estimate(),
        )
    }

    fn add(&mut self, row: &Row, seat: usize) {
        self.games += 1;
        self.shares += if row.players[seat].won { WHOLE_WIN / row.sides.max(1) as u128 } else { 0 };
        if let Some(score) =
            row.players[seat].score.map(|score| i128::from((score * SCORE_UNIT).round() as i64))
        {
            let (sum, squares) = self.scores.unwrap_or_default();
            self.scores = Some((sum + score, squares.saturating_add(score * score)));
        }
    }

    fn to_json(self) -> Json {
        let is_whole = self.shares.is_multiple_of(WHOLE_WIN);
        let wins = if is_whole { json!((self.shares / WHOLE_WIN) as u64) } else { json!(self.won()) };
        json!({"games": self.games, "wins": wins, "rate": self.rate(), "score": self.score()})
    }
}

/// A member of a group whose win rate is too far from everyone's to be luck.
pub(crate) struct Outlier<'a> {
    pub group: &'a str,
    pub member: &'a str,
    pub wins: Wins,
}

impl Row {
    /// Each group that a seat is in, with its member.
    pub(crate) fn memberships(&self, seat: usize) -> impl Iterator<Item = (&str, std::borrow::Cow<'_, str>)> {
        let player = &self.players[seat];
        let own = player.groups.iter().map(|(group, member)| (&**group, member.into()));
        [("seat", (seat + 1).to_string().into()), ("bot", (&*player.bot).into())].into_iter().chain(own)
    }
}

impl Tally {
    /// Counts one game.
    pub fn add(&mut self, row: &Row) {
        if self.games == 0 {
            (self.rules, self.planned) = (row.rules.clone(), row.games);
        }
        self.games += 1;
        self.decisions = self.decisions.saturating_add(row.decisions);
        let Some(ending) = &row.ending else {
            *if row.unfinished { &mut self.unfinished } else { &mut self.errors } += 1;
            self.failures.insert(
                row.game,
                ((!row.has_lost_seed).then_some(row.seed), row.error.clone().unwrap_or_default()),
            );
            return drop((self.failures.len() > FAILURES_KEPT).then(|| self.failures.pop_last()));
        };
        *self.lengths.entry(row.rounds).or_default() += 1;
        *self.endings.entry(ending.clone()).or_default() += 1;
        (0..row.players.len()).for_each(|seat| self.add_player(row, seat));
        for (paths, chosen) in [(&row.chosen, true), (&row.unchosen, false)] {
            paths.iter().for_each(|path| *self.chosen.entry(path.clone()).or_default() |= chosen);
        }
        for (id, totals) in &row.curves {
            let curve = self.curves.entry(id.clone()).or_default();
            curve.resize(curve.len().max(totals.len()), (0, 0));
            for ((sum, players), total) in curve.iter_mut().zip(totals) {
                (*sum, *players) = (*sum + i128::from(*total), *players + row.players.len() as u64);
            }
        }
    }

    fn add_player(&mut self, row: &Row, seat: usize) {
        self.overall.add(row, seat);
        for (group, member) in row.memberships(seat) {
            let known = self.wins.iter().position(|(id, _)| &**id == group).unwrap_or_else(|| {
                self.wins.push((group.into(), BTreeMap::new()));
                self.wins.len() - 1
            });
            match self.wins[known].1.get_mut(&*member) {
                Some(wins) => wins.add(row, seat),
                None => self.wins[known].1.entry(member.into_owned()).or_default().add(row, seat),
            }
        }
    }

    /// How many games came to an end.
    pub fn finished(&self) -> u64 {
        self.games - self.errors - self.unfinished
    }

    /// The mean length of the finished games, if any finished.
    pub fn mean_rounds(&self) -> Option<f64> {
        let total: i128 =
            self.lengths.iter().map(|(rounds, games)| i128::from(*rounds) * i128::from(*games)).sum();
        (self.finished() > 0).then(|| total as f64 / self.finished() as f64)
    }

    /// The length that this share of the finished games do not exceed.
    pub fn rounds_at(&self, share: f64) -> Option<i64> {
        let mut so_far = 0;
        let reaches = |(_, games): &(&i64, &u64)| {
            so_far += **games;
            so_far as f64 >= share * self.finished() as f64
        };
        self.lengths.iter().find(reaches).map(|(rounds, _)| *rounds)
    }

    /// The paths of the actions and entries that were offered but never chosen, and of the victories
    /// that were never reached.
    pub fn never_chosen(&self) -> impl Iterator<Item = &str> {
        self.chosen.iter().filter(|(_, chosen)| !**chosen).map(|(path, _)| &**path)
    }

    /// Whether any of the paths that pass a test was chosen; `None` if none was on offer.
    pub(crate) fn ever_chosen(&self, test: impl Fn(&str) -> bool) -> Option<bool> {
        self.chosen.iter().filter(|(path, _)| test(path)).map(|(_, chosen)| *chosen).max()
    }

    /// How many win rates are compared with everyone's, and those that differ, the clearest first.
    pub(crate) fn outliers(&self) -> (usize, Vec<Outlier<'_>>) {
        let fair = self.overall.rate().value;
        let groups = self.wins.iter().filter(|(_, members)| members.len() > 1);
        let mut judged: Vec<_> = groups
            .flat_map(|(group, members)| {
                members.iter().map(move |(member, wins)| Outlier { group, member, wins: *wins })
            })
            .filter(|it| it.wins.games as f64 * fair.min(1.0 - fair) >= FEWEST_EXPECTED)
            .collect();
        let (compared, least) = (judged.len(), threshold(judged.len()));
        let surprise = |it: &Outlier| {
            let games = it.wins.games as f64;
            (it.wins.won() - games * fair).abs() / (games * fair * (1.0 - fair)).sqrt()
        };
        judged.retain(|it| surprise(it) > least);
        judged.sort_by(|a, b| surprise(b).total_cmp(&surprise(a)));
        (compared, judged)
    }

    /// The document that `simulate --json` prints.
    pub fn to_json(&self) -> Json {
        let members = |members: &BTreeMap<String, Wins>| {
            members.iter().map(|(id, wins)| (id, wins.to_json())).collect::<Json>()
        };
        let outlier = |it: &Outlier| json!({"group": it.group, "member": it.member, "rate": it.wins.rate()});
        let [shortest, median, longest] = [0.0, 0.5, 1.0].map(|share| self.rounds_at(share));
        json!({
            "games": self.games,
            "errors": self.errors,
            "unfinished": self.unfinished,
            "decisions": self.decisions,
            "rounds": {"mean": self.mean_rounds(), "median": median, "min": shortest, "max": longest},
            "endings": self.endings,
            "score": self.overall.score(),
            "wins": self.wins.iter().map(|(group, wins)| (&**group, members(wins))).collect::<Json>(),
            "outliers": self.outliers().1.iter().map(outlier).collect::<Json>(),
            "never_chosen": self.never_chosen().collect::<Json>(),
            "failures": self.failures.values().map(|(seed, message)| json!({"seed": seed, "message": message})).collect::<Json>(),
        })
    }
}
