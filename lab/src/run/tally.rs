//! What a run of games adds up to. Only integers are summed, so the order of games cannot matter.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use spacepaper_core::support::parse_number;

use super::PICKED;
use super::row::{Id, Row};
use super::wins::Wins;
use crate::statistics::{surprise, threshold};

/// The place of the group `bot`, after `seat`.
const BOT: usize = 1;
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
    pub(crate) usage: Vec<(Id, Usage)>,
    /// For each of the ruleset's groups and its members, how often each bot was it.
    bots: BTreeMap<(usize, String), BTreeMap<Id, u64>>,
    /// The seed and the error of the first few games that failed or did not end, by their place.
    pub(crate) failures: BTreeMap<u64, (Option<u64>, String)>,
}

/// What came of something that is watched.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Usage {
    /// In how many games it came up, and how often in all.
    pub games: u64,
    pub times: u64,
    /// The players who used it, and those who did not.
    pub users: Wins,
    pub others: Wins,
}

/// A member of a group whose win rate is too far from everyone's to be luck.
pub(crate) struct Outlier<'a> {
    pub group: &'a str,
    pub member: &'a str,
    pub wins: Wins,
    /// What its players would be expected to win.
    pub usual: f64,
}

impl Row {
    /// Each group that a seat is in, with its member. A list makes it a member for each item.
    pub(crate) fn memberships(&self, seat: usize) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let player = &self.players[seat];
        let own = player
            .groups
            .iter()
            .flat_map(|(group, member)| items(member).map(|item| (&**group, item.into())));
        [("seat", (seat + 1).to_string().into()), ("bot", (&*player.bot).into())].into_iter().chain(own)
    }
}

/// Each once. A word that only has a `+` in it, as dice do, is one item.
fn items(member: &str) -> impl Iterator<Item = &str> {
    let is_item = |part: &str| {
        part.starts_with(char::is_alphabetic) && !part.contains(' ') || parse_number(part).is_some()
    };
    let parts = if member.contains('+') && member.split('+').all(is_item) { usize::MAX } else { 1 };
    let all = member.splitn(parts, '+');
    all.clone()
        .enumerate()
        .filter(move |(at, item)| all.clone().take(*at).all(|earlier| earlier != *item))
        .map(|it| it.1)
}

/// Numbers come first, in their own order.
pub(crate) fn in_order(a: &str, b: &str) -> std::cmp::Ordering {
    let key = |member| (parse_number(member).is_none(), parse_number(member), member);
    key(a).cmp(&key(b))
}

pub(crate) fn sorted(members: &BTreeMap<String, Wins>) -> Vec<(&String, &Wins)> {
    let mut members: Vec<_> = members.iter().collect();
    members.sort_by(|a, b| in_order(a.0, b.0));
    members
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
        self.add_players(row);
        self.add_uses(row);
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

    fn add_players(&mut self, row: &Row) {
        let (seats, mut members) = (0..row.players.len(), Vec::with_capacity(8));
        self.overall.add(row, seats.clone());
        for (seat, (group, member)) in seats.flat_map(|seat| row.memberships(seat).map(move |it| (seat, it)))
        {
            let group = self.wins.iter().position(|(id, _)| &**id == group).unwrap_or_else(|| {
                self.wins.push((group.into(), BTreeMap::new()));
                self.wins.len() - 1
            });
            members.push((group, member, seat));
        }
        members.sort_unstable();
        for same in members.chunk_by(|a, b| (a.0, &a.1) == (b.0, &b.1)) {
            let ((group, member, _), seats) = (&same[0], same.iter().map(|(.., seat)| *seat));
            match self.wins[*group].1.get_mut(&**member) {
                Some(wins) => wins.add(row, seats.clone()),
                None => self.wins[*group].1.entry(member.to_string()).or_default().add(row, seats.clone()),
            }
            if *group > BOT {
                let bots = self.bots.entry((*group, member.to_string())).or_default();
                seats.for_each(|seat| *bots.entry(row.players[seat].bot.clone()).or_default() += 1);
            }
        }
    }

    fn add_uses(&mut self, row: &Row) {
        for (at, (path, uses)) in row.uses.iter().enumerate() {
            self.usage.extend((at == self.usage.len()).then(|| (path.clone(), Usage::default())));
            let (usage, times, seats) =
                (&mut self.usage[at].1, uses.iter().sum::<i64>() as u64, 0..row.players.len());
            (usage.games, usage.times) =
                (usage.games + u64::from(times > 0), usage.times.saturating_add(times));
            usage.users.add(row, seats.clone().filter(|seat| uses[*seat] > 0));
            usage.others.add(row, seats.filter(|seat| uses[*seat] == 0));
        }
    }

    /// The groups, less any pick that tells the same as the group of its name.
    pub(crate) fn groups(&self) -> impl Iterator<Item = (usize, &(Id, BTreeMap<String, Wins>))> {
        self.wins.iter().enumerate().filter(|(_, (id, members))| {
            id.strip_suffix(PICKED)
                .is_none_or(|name| !self.wins.iter().any(|other| (&*other.0, &other.1) == (name, members)))
        })
    }

    /// The paths that are watched, and that never came up.
    pub(crate) fn never_used(&self) -> impl Iterator<Item = &str> {
        self.usage.iter().filter(|(_, usage)| usage.times == 0).map(|(path, _)| &**path)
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

    /// What a member would win if only its players mattered, so that it is not blamed for being a weak bot's choice.
    fn usual_rate(&self, group: usize, member: &str, wins: Wins) -> f64 {
        let Some(bots) = self.bots.get(&(group, member.to_owned())) else { return self.overall.rate().value };
        let expected = bots.iter().map(|(bot, games)| *games as f64 * self.wins[BOT].1[&**bot].rate().value);
        expected.sum::<f64>() / wins.games as f64
    }

    /// How many win rates are judged and how many would be with more games, then those that are further from
    /// the usual than luck allows, the clearest first.
    pub(crate) fn outliers(&self) -> ([usize; 2], Vec<Outlier<'_>>) {
        let groups = self.groups().filter(|(_, (_, members))| members.len() > 1);
        let members = groups.flat_map(|(at, (group, members))| {
            let rate = move |(member, wins)| Outlier {
                group,
                member,
                wins,
                usual: self.usual_rate(at, member, wins),
            };
            members.iter().map(|(member, wins)| (member.as_str(), *wins)).map(rate)
        });
        let doubt = |it: &Outlier| it.usual.min(1.0 - it.usual);
        let (mut judged, rare): (Vec<_>, Vec<_>) = members
            .filter(|it| doubt(it) > 1e-9)
            .partition(|it| it.wins.trials() * doubt(it) >= FEWEST_EXPECTED);
        let (compared, least) = (judged.len(), threshold(judged.len()));
        let surprise = |it: &Outlier| surprise(it.wins.rate().value, it.usual, it.wins.trials());
        judged.retain(|it| surprise(it) > least);
        judged.sort_by(|a, b| surprise(b).total_cmp(&surprise(a)));
        ([compared, rare.len()], judged)
    }

    /// The document that `simulate --json` prints.
    pub fn to_json(&self) -> Json {
        let members = |members: &BTreeMap<String, Wins>| {
            sorted(members).into_iter().map(|(id, wins)| (id, wins.to_json())).collect::<Json>()
        };
        let outlier = |it: &Outlier| json!({"group": it.group, "member": it.member, "rate": it.wins.rate()});
        let usage = |(path, it): &(Id, Usage)| {
            (
                path.to_string(),
                json!({"games": it.games, "times": it.times, "users": it.users.to_json(), "others": it.others.to_json()}),
            )
        };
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
            "watched": self.usage.iter().map(usage).collect::<serde_json::Map<_, _>>(),
            "failures": self.failures.values().map(|(seed, message)| json!({"seed": seed, "message": message})).collect::<Json>(),
        })
    }
}
