//! What a run of games adds up to. Only integers are summed, so the order of games cannot matter.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};
use spacepaper_core::{Finding, Game, Lang};

/// One win, in units that any number of sides up to 32 can share exactly: their least common multiple.
const WHOLE_WIN: u128 = 144_403_552_893_600;
const MISHAPS_KEPT: usize = 5;

/// The results of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games played.
    pub games: u64,
    /// Games stopped by a faulty rule.
    pub errors: u64,
    /// Games stopped because they would not end.
    pub unfinished: u64,
    /// Players' questions with two or more options.
    pub decisions: u64,
    /// Finished games, by victory.
    pub endings: BTreeMap<String, u64>,
    /// Finished games by group (`seat`, then the ruleset's own), and by member of it.
    pub wins: BTreeMap<String, BTreeMap<String, Wins>>,
    /// The first few games that failed or did not end.
    pub mishaps: Vec<Mishap>,
    rounds: i128,
}

/// How one seat, or one member of a group, fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    /// How many times it played.
    pub games: u64,
    shares: u128,
}

/// A game that failed or did not end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mishap {
    /// Its place in the run, from 0.
    pub index: u64,
    /// The seed that plays it again.
    pub seed: u64,
    /// What stopped it.
    pub fault: Finding,
}

impl Wins {
    /// Its wins. A tie shared by k counts 1/k, a team's win in full, a draw for nobody.
    pub fn won(self) -> f64 {
        self.shares as f64 / WHOLE_WIN as f64
    }

    fn add(&mut self, other: Wins) {
        self.games += other.games;
        self.shares += other.shares;
    }

    fn to_json(self) -> Json {
        let is_whole = self.shares.is_multiple_of(WHOLE_WIN);
        json!({"games": self.games, "wins": if is_whole { json!((self.shares / WHOLE_WIN) as u64) } else { json!(self.won()) }})
    }
}

impl Tally {
    pub(crate) fn add(&mut self, index: u64, game: &Game, fault: Option<Finding>) {
        self.games += 1;
        self.decisions += game.decisions();
        let groups: Result<Vec<_>, _> =
            (0..game.players()).map(|seat| game.view(Some(seat), Lang::En).groups()).collect();
        match (fault.map_or(groups, Err), game.ending()) {
            (Ok(groups), Some(ending)) => {
                self.rounds += i128::from(game.round());
                *self.endings.entry(ending.victory.to_string()).or_default() += 1;
                for (seat, groups) in groups.into_iter().enumerate() {
                    let shares =
                        if ending.winners.contains(&seat) { WHOLE_WIN / ending.sides as u128 } else { 0 };
                    for (group, member) in
                        [("seat".to_owned(), (seat + 1).to_string())].into_iter().chain(groups)
                    {
                        self.wins
                            .entry(group)
                            .or_default()
                            .entry(member)
                            .or_default()
                            .add(Wins { games: 1, shares });
                    }
                }
            }
            (Ok(_), None) => self.unfinished += 1,
            (Err(fault), _) => {
                *if game.is_endless() { &mut self.unfinished } else { &mut self.errors } += 1;
                self.keep([Mishap { index, seed: game.seed(), fault }]);
            }
        }
    }

    fn keep(&mut self, mishaps: impl IntoIterator<Item = Mishap>) {
        self.mishaps.extend(mishaps);
        self.mishaps.sort_by_key(|mishap| mishap.index);
        self.mishaps.truncate(MISHAPS_KEPT);
    }

    pub(crate) fn merged(mut self, other: Tally) -> Tally {
        self.games += other.games;
        self.errors += other.errors;
        self.unfinished += other.unfinished;
        self.decisions += other.decisions;
        self.rounds += other.rounds;
        for (ending, count) in other.endings {
            *self.endings.entry(ending).or_default() += count;
        }
        for (group, members) in other.wins {
            let own = self.wins.entry(group).or_default();
            members.into_iter().for_each(|(member, wins)| own.entry(member).or_default().add(wins));
        }
        self.keep(other.mishaps);
        self
    }

    /// The mean length of the finished games, if any finished.
    pub fn mean_rounds(&self) -> Option<f64> {
        let finished: u64 = self.endings.values().sum();
        (finished > 0).then(|| self.rounds as f64 / finished as f64)
    }

    /// The document that `simulate --json` prints.
    pub fn to_json(&self) -> Json {
        let members = |members: &BTreeMap<String, Wins>| {
            members.iter().map(|(id, wins)| (id, wins.to_json())).collect::<Json>()
        };
        let mishap = |mishap: &Mishap| json!({"seed": mishap.seed, "message": mishap.fault.to_string()});
        json!({
            "games": self.games,
            "errors": self.errors,
            "unfinished": self.unfinished,
            "decisions": self.decisions,
            "rounds": {"mean": self.mean_rounds()},
            "endings": self.endings,
            "wins": self.wins.iter().map(|(group, wins)| (group, members(wins))).collect::<Json>(),
            "failures": self.mishaps.iter().map(mishap).collect::<Vec<_>>(),
        })
    }
}
