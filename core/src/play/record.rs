//! What a game writes down: its answers and its log.

use std::fmt;

use super::state::Audience;
use crate::value::{Name, Value};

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
#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry {
    pub round: i64,
    pub event: Event,
    pub args: Vec<Value>,
    pub audience: Audience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Message(usize),
    /// An action whose script logged nothing. Its arguments are the player and the parameters.
    Action(usize),
}
