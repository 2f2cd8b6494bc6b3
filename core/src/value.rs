//! What fields hold and scripts pass around.

use std::sync::Arc;

use num_rational::Rational64;
use num_traits::CheckedAdd;
use smallvec::SmallVec;

use crate::rules::board::Routes;

pub type Name = Arc<str>;
pub type Map<T> = indexmap::IndexMap<Name, T, rustc_hash::FxBuildHasher>;

/// A thing's index in the state. Removed things keep theirs, so none is ever reused.
pub type ThingId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EntryId {
    pub catalogue: usize,
    pub index: usize,
}

/// A tag of a whole word lets the processor copy a value straight after making it, with no stall.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u64)]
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
    Record(Arc<Vec<(Name, Value)>>),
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
    Routes(Arc<Routes>),
    Params,
    Board,
}

impl Value {
    /// The same as `clone`, but with no call for the commonest values.
    #[inline(always)]
    pub fn copied(&self) -> Self {
        match self {
            Value::Int(number) => Value::Int(*number),
            Value::Thing(thing) => Value::Thing(*thing),
            Value::Entry(entry) => Value::Entry(*entry),
            Value::Flag(flag) => Value::Flag(*flag),
            Value::None => Value::None,
            other => other.clone(),
        }
    }

    /// The same as `drop`, likewise.
    #[inline(always)]
    pub fn discard(value: Option<Value>) {
        if let None | Some(Value::Int(_) | Value::Thing(_) | Value::Entry(_) | Value::Flag(_) | Value::None) =
            value
        {
            std::mem::forget(value);
        }
    }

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

    pub fn is_deeper_than(&self, levels: usize) -> bool {
        let inner = match self {
            Value::List(items) => &items[..],
            Value::Phrase(_, items) | Value::Keyed(_, items) => items,
            Value::Words(words) => &words.1,
            _ => return false,
        };
        levels == 0 || inner.iter().any(|item| item.is_deeper_than(levels - 1))
    }

    pub fn list(items: impl IntoIterator<Item = Value>) -> Self {
        Value::List(items.into_iter().collect())
    }

    pub fn things(things: impl IntoIterator<Item = ThingId>) -> Self {
        Value::list(things.into_iter().map(Value::Thing))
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

/// What a formula is called with.
pub type Args = SmallVec<[Value; 6]>;

#[inline]
pub fn joined(first: Value, rest: &[Value]) -> Args {
    let mut args = Args::new();
    args.push(first);
    rest.iter().for_each(|arg| args.push(arg.copied()));
    args
}

/// `None` on overflow. Whole numbers are spared the search for a common divisor.
pub fn plus(a: &Rational64, b: &Rational64) -> Option<Rational64> {
    if a.is_integer() && b.is_integer() {
        a.numer().checked_add(b.numer()).map(Into::into)
    } else {
        a.checked_add(b)
    }
}

/// Reads `3`, `1/2` or `1 / 2`.
pub fn parse_number(text: &str) -> Option<Rational64> {
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    let (numerator, denominator): (i64, i64) =
        (numerator.trim_end().parse().ok()?, denominator.trim_start().parse().ok()?);
    (denominator > 0 && numerator > i64::MIN).then(|| Rational64::new(numerator, denominator))
}
