//! What is kept of one game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::lineup::Lineup;

/// An id, which many rows share.
pub type Id = Arc<str>;

/// One game's results: all that a report needs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// Stands for the rules, the seats and the options, so that rows of different runs are not mixed.
    pub run: Id,
    /// The rules, as they were asked for: ids and paths, joined by `+`.
    pub rules: Id,
    /// How many games the whole run has.
    pub games: u64,
    /// Its place in the run, from 0.
    pub game: u64,
    /// The seed of its dice and bots.
    pub seed: u64,
    /// Whether a spreadsheet has rounded the seed, so that it is no longer known.
    #[serde(skip)]
    pub has_lost_seed: bool,
    /// The victory that ended it, if one did.
    pub ending: Option<Id>,
    /// What stopped it otherwise.
    pub error: Option<String>,
    /// Whether that was the limit on steps, rather than a fault.
    pub unfinished: bool,
    /// Its last round.
    pub rounds: i64,
    /// Players' questions with two or more options.
    pub decisions: u64,
    /// How many players or teams share the win.
    pub sides: usize,
    /// By seat.
    pub players: Vec<Player>,
    /// The paths of the actions and entries that a player chose, and of the victory.
    pub chosen: Vec<Id>,
    /// Those that were on offer in vain, and the other victories.
    pub unchosen: Vec<Id>,
    /// For each path that is watched, how often each seat used it, then how often it came up for nobody.
    #[serde(default, with = "ordered", skip_serializing_if = "Vec::is_empty")]
    pub uses: Vec<(Id, Vec<i64>)>,
    /// Each of the ruleset's `curves` after each round, added up over the players.
    #[serde(with = "ordered")]
    pub curves: Vec<(Id, Vec<i64>)>,
    /// In the first row of a file, who played and how good they are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lineup: Option<Box<Lineup>>,
}

/// How one seat fared.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// Who played.
    pub bot: Id,
    /// Whether it is among the winners.
    pub won: bool,
    /// Its score, if the ruleset keeps one.
    pub score: Option<f64>,
    /// What it came to in each of the ruleset's `groups`, and each pick. The items of a list are joined by `+`.
    #[serde(with = "ordered")]
    pub groups: Vec<(Id, String)>,
}

impl Row {
    /// A seat's share of the win.
    pub fn share(&self, seat: usize) -> f64 {
        f64::from(self.players[seat].won) / self.sides.max(1) as f64
    }

    /// Whether two games went the same way, as far as rows tell.
    pub(crate) fn went_like(&self, other: &Row) -> bool {
        (&self.ending, self.rounds, self.decisions, &self.players, &self.curves)
            == (&other.ending, other.rounds, other.decisions, &other.players, &other.curves)
    }
}

/// Pairs, written as a map.
mod ordered {
    use serde::de::{DeserializeOwned, Error};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Id;

    pub fn serialize<T: Serialize, S: Serializer>(pairs: &[(Id, T)], to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(pairs.iter().map(|(key, value)| (key, value)))
    }

    pub fn deserialize<'a, T: DeserializeOwned, D: Deserializer<'a>>(
        from: D,
    ) -> Result<Vec<(Id, T)>, D::Error> {
        let pair = |(key, value): (String, _)| {
            Ok((key.into(), serde_json::from_value(value).map_err(Error::custom)?))
        };
        serde_json::Map::deserialize(from)?.into_iter().map(pair).collect()
    }
}
