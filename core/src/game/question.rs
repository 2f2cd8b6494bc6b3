//! A question, as it stands when a game waits for its answer.

use std::sync::Arc;

use engine::eval::{self, Machine, Outcome};
use engine::model::tables::Topic;
use engine::model::{Dice, Name, Tag, Val, Value};
use engine::play::{Ask, Random};

use super::record::{Answer, Manner, Source};
use crate::compile::rules::actions::MENU;
use crate::compile::rules::{Ruleset, id_at};

/// The id of a uniform pick by chance.
const PICK: &str = "pick";

/// Something that the game is waiting to be told.
#[derive(Clone, Debug)]
pub struct Question {
    pub(crate) id: Name,
    pub(crate) seat: Option<usize>,
    pub(crate) topic: Topic,
    /// The actions of a menu that are a reason to prompt a person.
    pub(crate) loud: Vec<usize>,
    pub(crate) options: Options,
    /// The player, then the earlier parameters or the question's arguments.
    pub(crate) scope: Vec<Value>,
    pub(crate) secret: bool,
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
    pub fn of(machine: &mut Machine, options: eval::Options) -> Outcome<Self> {
        Ok(match options {
            eval::Options::List(list) => Options::List(machine.export(list)?.items().into()),
            eval::Options::Range { first, count } => Options::Range { first, count },
            eval::Options::Dice(dice) => Options::Dice(dice),
        })
    }

    pub fn imported(&self, machine: &mut Machine) -> eval::Options {
        match *self {
            Options::List(ref values) => eval::Options::List(machine.import(&Value::List(values.clone()))),
            Options::Range { first, count } => eval::Options::Range { first, count },
            Options::Dice(dice) => eval::Options::Dice(dice),
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Options::List(values) => values.len(),
            Options::Range { count, .. } => *count,
            Options::Dice(dice) => dice.totals().count(),
        }
    }

    pub fn get(&self, index: usize) -> Value {
        match self {
            Options::List(values) => values[index].clone(),
            Options::Range { first, .. } => Value::Int(first + index as i64),
            Options::Dice(dice) => Value::Int(dice.totals().start() + index as i64),
        }
    }

    pub fn values(&self) -> impl Iterator<Item = Value> {
        (0..self.count()).map(|index| self.get(index))
    }

    pub fn sample(&self, random: &mut Random) -> usize {
        sample(if let Options::Dice(dice) = self { Some(*dice) } else { None }, self.count(), random)
    }
}

/// The position of the total that dice give, or else of any of `count` options.
#[inline]
pub fn sample(dice: Option<Dice>, count: usize, random: &mut Random) -> usize {
    match dice {
        Some(dice) => (0..dice.count).map(|_| random.below(dice.sides as usize)).sum(),
        None => random.below(count),
    }
}

/// The id of a question. That of a plain roll is its dice, which the topic does not tell.
pub fn id_of_topic(rules: &Ruleset, topic: Topic) -> &str {
    match topic {
        Topic::Menu { .. } => MENU,
        Topic::Parameter { action, index } => &rules.actions[action].parameters[index].question,
        Topic::Declared(index) => id_at(&rules.questions, index),
        Topic::Roll { table } => table.map_or("", |table| id_at(&rules.tables, table)),
        Topic::Draw { kind, slot } => id_at(&rules.kinds[kind].fields, slot),
        Topic::Pick => PICK,
    }
}

impl Question {
    pub(super) fn of(rules: &Ruleset, machine: &mut Machine, ask: &Ask) -> Outcome<Self> {
        let id = match (ask.topic, ask.options) {
            (Topic::Roll { table: None }, eval::Options::Dice(dice)) => dice.to_string().into(),
            (topic, _) => id_of_topic(rules, topic).into(),
        };
        let mut loud = Vec::new();
        if let (Topic::Menu { is_window }, eval::Options::List(menu)) = (ask.topic, ask.options) {
            let actions: Vec<Val> =
                machine.state.heap.cells(menu).iter().copied().filter(|it| it.is(Tag::Action)).collect();
            for action in actions.into_iter().map(Val::offset) {
                loud.extend((is_window || machine.is_loud(action, ask.scope[0])?).then_some(action));
            }
        }
        let scope = ask.scope.iter().map(|value| machine.export(*value)).collect::<Outcome<_>>()?;
        let options = Options::of(machine, ask.options)?;
        Ok(Question { id, seat: ask.seat, topic: ask.topic, loud, options, scope, secret: ask.is_secret })
    }

    /// A player's question with no more than its number of options, for when the rest is at fault.
    pub(super) fn outline(rules: &Ruleset, ask: &Ask) -> Self {
        let (id, options) =
            (id_of_topic(rules, ask.topic).into(), Options::Range { first: 0, count: ask.options.count() });
        Question {
            id,
            seat: ask.seat,
            topic: ask.topic,
            loud: Vec::new(),
            options,
            scope: Vec::new(),
            secret: ask.is_secret,
        }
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
        self.is_menu() && self.loud.is_empty()
    }

    /// Whether `pass` is an answer.
    pub fn may_pass(&self) -> bool {
        self.is_menu() && matches!(self.options.values().last(), Some(Value::Word(_)))
    }

    pub(crate) fn is_forced(&self) -> bool {
        self.options.count() == 1 && !self.secret
    }

    pub(super) fn source(&self) -> Source {
        self.seat.map_or(Source::Chance, Source::Seat)
    }

    pub(super) fn answer(&self, option: Name, value: Value) -> Answer {
        let manner = match value {
            _ if self.secret => Manner::Secret,
            _ if self.is_forced() => Manner::Forced,
            Value::Word(_) if self.is_quiet() => Manner::Quiet,
            _ => Manner::Chosen,
        };
        Answer { source: self.source(), question: self.id.clone(), option, manner, value }
    }
}
