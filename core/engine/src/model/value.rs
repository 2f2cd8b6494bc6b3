//! A value that stands on its own, for whatever is outside the engine: rules as read, views and saves.

use std::sync::Arc;

use num_rational::Rational64;

pub type Name = Arc<str>;
pub type Map<T> = indexmap::IndexMap<Name, T, rustc_hash::FxBuildHasher>;

/// A thing's index in the state. Removed things keep theirs, so none is ever reused.
pub type ThingId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EntryId {
    pub catalogue: usize,
    pub index: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Value {
    #[default]
    None,
    Flag(bool),
    Int(i64),
    /// Never a whole number: see [`Value::number`].
    Fraction(Rational64),
    Word(Name),
    /// Both ends included.
    Range(i64, i64),
    List(Arc<[Value]>),
    /// Keys and values in turn.
    Record(Arc<[Value]>),
    Thing(ThingId),
    Entry(EntryId),
    /// One value for each entry of a catalogue.
    Keyed(usize, Arc<Vec<Value>>),
    /// Where a bag is kept: a thing and one of its slots.
    Bag(ThingId, usize),
    Secret(usize),
    /// What a player reads in place of a secret that is not theirs.
    Hidden,
    Table(usize),
    Action(usize),
    /// A message and its arguments, worded only when shown.
    Phrase(usize, Arc<Vec<Value>>),
    /// Values with a separator between them, worded only when shown.
    Words(Arc<(Name, Vec<Value>)>),
    /// What an entry does, worded only when shown.
    Summary(EntryId),
    Routes(Arc<[Value]>),
    Params,
    Board,
}

impl Value {
    /// Keeps whole fractions as integers, so that equal numbers are equal values.
    pub fn number(number: Rational64) -> Self {
        if number.is_integer() { Value::Int(*number.numer()) } else { Value::Fraction(number) }
    }

    pub fn as_number(&self) -> Option<Rational64> {
        match self {
            Value::Int(number) => Some(Rational64::from_integer(*number)),
            Value::Fraction(number) => Some(*number),
            _ => None,
        }
    }

    /// For measuring only: no rule sees an inexact number.
    pub fn as_float(&self) -> Option<f64> {
        self.as_number().map(|number| *number.numer() as f64 / *number.denom() as f64)
    }

    pub fn as_entry(&self) -> Option<EntryId> {
        if let Value::Entry(entry) = self { Some(*entry) } else { None }
    }

    pub fn list(items: impl IntoIterator<Item = Value>) -> Self {
        Value::List(items.into_iter().collect())
    }

    pub fn things(things: impl IntoIterator<Item = ThingId>) -> Self {
        Value::list(things.into_iter().map(Value::Thing))
    }

    /// Whether it is a secret, or a list, a map or words with one.
    pub fn has_secret(&self) -> bool {
        match self {
            Value::List(items) | Value::Record(items) => items.iter().any(Value::has_secret),
            Value::Keyed(_, items) => items.iter().any(Value::has_secret),
            Value::Words(words) => words.1.iter().any(Value::has_secret),
            other => matches!(other, Value::Secret(_)),
        }
    }

    /// The same value with something else in place of each such secret.
    pub fn with_secrets(&self, open: &mut dyn FnMut(usize) -> Value) -> Value {
        let mut all = |items: &[Value]| items.iter().map(|item| item.with_secrets(open)).collect::<Vec<_>>();
        match self {
            Value::List(items) => Value::List(all(items).into()),
            Value::Record(items) => Value::Record(all(items).into()),
            Value::Keyed(by, items) => Value::Keyed(*by, all(items).into()),
            Value::Words(words) => Value::Words((words.0.clone(), all(&words.1)).into()),
            Value::Secret(secret) => open(*secret).with_secrets(open),
            other => other.clone(),
        }
    }

    /// A list's items; nothing for `()`; any other value on its own.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::List(items) => items,
            Value::None => &[],
            other => std::slice::from_ref(other),
        }
    }
}
