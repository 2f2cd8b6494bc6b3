//! What a game writes down: its answers, its log and its ending.

use std::fmt;

use engine::model::{Name, Value};
use engine::play::Event;
use engine::state::{Audience, Verdict};

use super::campaign::CARRIED;
use crate::compile::rules::victories::EVERYONE_OUT;
use crate::compile::rules::{Ruleset, id_at};

/// Who gave an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A die or a bag.
    Chance,
    /// The player in this seat, from 0.
    Seat(usize),
    /// A script run on the game from outside; the answer's option is its text.
    Edit,
}

/// How much an answer decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Manner {
    /// One option among several.
    Chosen,
    /// The only option, so nobody was asked.
    Forced,
    /// A pass where only quiet actions were on offer.
    Quiet,
    /// Chosen, and kept from the other players.
    Secret,
}

/// One answer to one question.
#[derive(Clone, Debug)]
pub struct Answer {
    /// Who gave it.
    pub source: Source,
    /// The question's id.
    pub question: Name,
    /// The option's id.
    pub option: Name,
    /// How much it decided.
    pub manner: Manner,
    /// The option itself, if it was given since the game was loaded.
    pub(crate) value: Value,
}

impl Answer {
    /// Whether this completes an action that an earlier answer named.
    pub fn is_parameter(&self) -> bool {
        matches!(self.source, Source::Seat(_)) && self.question.contains('.')
    }

    /// Whether someone changed the game by hand, as against a campaign carrying figures over.
    pub fn is_by_hand(&self) -> bool {
        self.source == Source::Edit && &*self.question != CARRIED
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        (self.source, &self.question, &self.option, self.manner)
            == (other.source, &other.question, &other.option, other.manner)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::Chance => write!(f, "chance"),
            Source::Seat(seat) => write!(f, "p{}", seat + 1),
            Source::Edit => write!(f, "edit"),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.source, self.question, self.option)
    }
}

/// A key and arguments, worded only when shown.
#[derive(Clone, Debug)]
pub struct LogEntry {
    pub round: i64,
    pub event: Event,
    pub args: Vec<Value>,
    pub audience: Audience,
    /// How many values the log has gained up to here, since the game was loaded.
    pub values_so_far: usize,
}

impl PartialEq for LogEntry {
    fn eq(&self, other: &Self) -> bool {
        (self.round, self.event, &self.args, self.audience)
            == (other.round, other.event, &other.args, other.audience)
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The victory's id, or `everyone_out` if nobody is left and no victory is met.
    pub victory: Name,
    /// The seats that won, from 0; none in a draw or a defeat.
    pub winners: Vec<usize>,
    /// How many players or teams share the win.
    pub sides: usize,
}

impl Ending {
    pub(crate) fn of(rules: &Ruleset, verdict: &Verdict) -> Self {
        let victory =
            verdict.victory.map_or(EVERYONE_OUT, |victory| id_at(&rules.endgame.victories, victory));
        Ending { victory: victory.into(), winners: verdict.winners.clone(), sides: verdict.sides }
    }
}
