//! The functions that scripts can call. Nothing here reaches a file, a clock or the network.

mod bags;
mod board;
mod game;
mod lists;
mod numbers;
mod registry;

use std::ops::RangeInclusive;

pub use self::lists::{entry_among, equal, items};
pub use self::numbers::add;
pub use self::registry::{register, register_short_cuts};
use crate::play::machine::{Machine, Outcome};
use crate::rules::Ruleset;
use crate::text::Text;
use crate::text::spelling::suggest;
use crate::value::{Map, Value};

/// How many arguments a message, question or moment can take.
const MOST_ARGUMENTS: usize = 6;
/// What Rhai itself brings, with the number of arguments.
const FROM_RHAI: &[(&str, usize)] =
    &[("type_of", 1), ("to_string", 1), ("is_even", 1), ("is_odd", 1), ("range", 3)];
/// What a list has as a property too, as in standard Rhai.
pub const LIST_PROPERTIES: [&str; 2] = ["len", "is_empty"];

const SUPPOSING: &str = "supposing";

pub type Body = fn(&Machine, &[Value]) -> Outcome<Value>;

pub struct Native {
    name: &'static str,
    arity: RangeInclusive<usize>,
    body: Body,
    /// The argument that is an id, and the section that it comes from.
    named: Option<(usize, Names)>,
}

const fn native(name: &'static str, arity: RangeInclusive<usize>, body: Body) -> Native {
    Native { name, arity, body, named: None }
}

impl Native {
    const fn naming(self, position: usize, names: Names) -> Self {
        Native { named: Some((position, names)), ..self }
    }
}

/// A section whose ids scripts write in quotes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    Actions,
    Kinds,
    Messages,
    Moments,
    Phases,
    Questions,
    Tables,
}

impl Names {
    /// The position of `id`, and how many arguments it takes if it takes any.
    pub fn find(self, rules: &Ruleset, id: &str) -> Result<(usize, Option<usize>), Text> {
        fn among<T>(
            map: &Map<T>,
            section: &str,
            id: &str,
            arity: fn(&T) -> Option<usize>,
        ) -> Result<(usize, Option<usize>), Text> {
            let found = map.get_full(id).map(|(index, _, item)| (index, arity(item)));
            found.ok_or_else(|| suggest(crate::play::say::no_such_entry(id, section), id, map.keys()))
        }
        match self {
            Names::Actions => among(&rules.actions, "actions", id, |_| None),
            Names::Kinds => among(&rules.kinds, "kinds", id, |_| None),
            Names::Messages => among(&rules.messages, "messages", id, |message| Some(message.args.len())),
            Names::Moments => among(&rules.moments, "moments", id, |moment| Some(moment.args.len())),
            Names::Phases => among(&rules.phases, "phases", id, |_| None),
            Names::Questions => {
                among(&rules.questions, "questions", id, |question| Some(question.args.len()))
            }
            Names::Tables => among(&rules.tables, "tables", id, |_| None)
                .map_err(|unknown| crate::rules::dice::Dice::refusal(id).unwrap_or(unknown)),
        }
    }

    fn index(self, machine: &Machine, id: &Value) -> Outcome<usize> {
        Ok(self.find(&machine.rules, machine.word(id)?)?.0)
    }
}

fn natives() -> impl Iterator<Item = &'static Native> {
    [game::FUNCTIONS, bags::FUNCTIONS, board::FUNCTIONS, lists::FUNCTIONS, numbers::FUNCTIONS]
        .into_iter()
        .flatten()
}

fn signatures() -> impl Iterator<Item = (&'static str, RangeInclusive<usize>)> {
    let with_closure = lists::WITH_CLOSURE.iter().map(|(name, _)| (*name, 2));
    let in_place = lists::IN_PLACE.iter().map(|(name, arity, _)| (*name, *arity));
    let fixed = with_closure.chain(in_place).chain(FROM_RHAI.iter().copied()).chain([(SUPPOSING, 3)]);
    natives()
        .map(|native| (native.name, native.arity.clone()))
        .chain(fixed.map(|(name, arity)| (name, arity..=arity)))
}

pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    signatures().map(|(name, _)| name)
}

pub fn arities(name: &str) -> impl Iterator<Item = usize> {
    signatures().filter(move |(known, _)| *known == name).flat_map(|(_, arity)| arity)
}

/// Whether a script function of this name would hide one that is called without a dot.
pub fn is_function(name: &str) -> bool {
    game::FUNCTIONS.iter().chain(numbers::FUNCTIONS).any(|native| native.name == name)
}

pub fn function(name: &str, arity: usize) -> Option<Body> {
    natives().find(|native| native.name == name && native.arity.contains(&arity)).map(|native| native.body)
}

/// Whether a function writes, rolls or asks.
pub fn acts(name: &str) -> bool {
    game::FUNCTIONS.iter().chain(bags::FUNCTIONS).any(|native| native.name == name)
        && !game::READERS.contains(&name)
}

pub fn operator(symbol: &str) -> Option<Body> {
    numbers::OPERATORS.iter().find(|native| native.name == symbol).map(|native| native.body)
}

pub fn with_closure(name: &str) -> Option<lists::WithClosure> {
    lists::WITH_CLOSURE.iter().find(|(known, _)| *known == name).map(|(_, body)| *body)
}

pub fn changes_its_list(name: &str) -> bool {
    lists::IN_PLACE.iter().any(|(known, ..)| *known == name)
}

pub fn takes_closure(name: &str) -> bool {
    name == SUPPOSING || lists::WITH_CLOSURE.iter().any(|(known, _)| *known == name)
}

/// Which argument of a function is an id, of what, and how many arguments are the function's own.
pub fn named_argument(name: &str) -> Option<(usize, Names, usize)> {
    let native = natives().find(|native| native.name == name && native.named.is_some())?;
    native.named.map(|(position, names)| (position, names, *native.arity.start()))
}
