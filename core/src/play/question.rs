//! Whatever is undecided is a question, to a player or to chance.

use std::sync::Arc;

use smallvec::SmallVec;

use super::random::Random;
use super::state::World;
use crate::rules::Ruleset;
use crate::rules::dice::Dice;
use crate::value::{Name, Value};

/// The id of the question "which action?".
pub const MENU: &str = "action";

/// The id of a uniform pick by chance.
pub const PICK: &str = "pick";

/// Something that the game is waiting to be told.
#[derive(Clone, Debug)]
pub struct Question {
    pub(crate) id: Name,
    pub(crate) seat: Option<usize>,
    pub(crate) topic: Topic,
    pub(crate) options: Options,
    /// The player, then the earlier parameters or the question's arguments.
    pub(crate) scope: Vec<Value>,
    pub(crate) secret: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// `loud` lists the options that are a reason to prompt a person.
    Menu {
        loud: SmallVec<[usize; 8]>,
    },
    Parameter {
        action: usize,
        index: usize,
    },
    Declared(usize),
    Roll {
        table: Option<usize>,
    },
    Draw,
}

#[derive(Clone, Debug)]
pub enum Options {
    /// For chance, an option listed twice is twice as likely.
    List(Arc<[Value]>),
    Range {
        first: i64,
        count: usize,
    },
    Dice(Dice),
}

impl Options {
    pub fn count(&self) -> usize {
        match self {
            Options::List(values) => values.len(),
            Options::Range { count, .. } => *count,
            Options::Dice(dice) => (dice.count * (dice.sides - 1) + 1) as usize,
        }
    }

    pub fn get(&self, index: usize) -> Value {
        match self {
            Options::List(values) => values[index].copied(),
            Options::Range { first, .. } => Value::Int(first + index as i64),
            Options::Dice(dice) => Value::Int(dice.totals().start() + index as i64),
        }
    }

    pub fn values(&self) -> impl Iterator<Item = Value> {
        (0..self.count()).map(|index| self.get(index))
    }

    pub fn position(&self, id: &str, rules: &Ruleset, world: &World) -> Option<usize> {
        self.values().position(|value| &*world.id_of(rules, &value) == id)
    }

    pub fn sample(&self, random: &mut Random) -> usize {
        match self {
            Options::Dice(dice) => (0..dice.count).map(|_| random.below(dice.sides as usize)).sum(),
            _ => random.below(self.count()),
        }
    }
}

impl Question {
    pub(crate) fn of_chance(id: Name, topic: Topic, options: Options) -> Self {
        Question { id, seat: None, topic, options, scope: Vec::new(), secret: false }
    }

    /// `action`, `ACTION.PARAMETER`, or the id of a question, dice table or bag.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The seat that is asked, from 0; `None` for chance.
    pub fn seat(&self) -> Option<usize> {
        self.seat
    }

    /// Whether the answer will be kept from the other players.
    pub fn is_secret(&self) -> bool {
        self.secret
    }

    /// Whether this asks which action to take.
    pub fn is_menu(&self) -> bool {
        matches!(self.topic, Topic::Menu { .. })
    }

    /// Whether this asks for a parameter of an action, which the player may still back out of.
    pub fn is_parameter(&self) -> bool {
        matches!(self.topic, Topic::Parameter { .. })
    }

    /// Whether this asks for an action, and offers only `pass` and actions that never cause a prompt.
    pub fn is_quiet(&self) -> bool {
        matches!(&self.topic, Topic::Menu { loud } if loud.is_empty())
    }

    /// Whether `pass` is an answer.
    pub fn may_pass(&self) -> bool {
        matches!(self.topic, Topic::Menu { .. })
            && matches!(self.options.values().last(), Some(Value::Word(_)))
    }

    pub(crate) fn is_forced(&self) -> bool {
        self.options.count() == 1 && !self.secret
    }
}
