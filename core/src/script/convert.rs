//! Between our values and Rhai's.

use std::ops::{Range, RangeInclusive};

use rhai::{Array, Dynamic, Map};

use super::say;
use crate::limits;
use crate::play::machine::Outcome;
use crate::value::Value;

/// Any value that Rhai has no type of its own for.
pub struct Handle(pub Value);

impl Clone for Handle {
    fn clone(&self) -> Self {
        Handle(self.0.copied())
    }
}

/// Whether [`to_rhai`] wraps this value.
pub fn is_handle(value: &Value) -> bool {
    use Value::{Flag, Int, List, None, Range, Record, Word};
    !matches!(value, None | Flag(_) | Int(_) | Word(_) | Range(..) | List(_) | Record(_))
}

pub fn to_rhai(value: &Value) -> Dynamic {
    match value {
        Value::None => Dynamic::UNIT,
        Value::Flag(flag) => Dynamic::from_bool(*flag),
        Value::Int(number) => Dynamic::from_int(*number),
        Value::Word(word) => (&**word).into(),
        Value::Range(first, last) => Dynamic::from(*first..=*last),
        Value::List(items) => Dynamic::from_array(items.iter().map(to_rhai).collect()),
        Value::Record(pairs) => {
            Dynamic::from_map(pairs.iter().map(|(key, value)| ((&**key).into(), to_rhai(value))).collect())
        }
        other => Dynamic::from(Handle(other.copied())),
    }
}

#[inline]
pub fn from_rhai(value: &Dynamic) -> Outcome<Value> {
    value.as_int().map_or_else(|_| convert(value, 0), |number| Ok(Value::Int(number)))
}

fn convert(value: &Dynamic, depth: usize) -> Outcome<Value> {
    if depth > limits::NESTING {
        return Err(say::too_deep().into());
    }
    Ok(if let Some(handle) = value.read_lock::<Handle>() {
        handle.0.copied()
    } else if let Ok(number) = value.as_int() {
        Value::Int(number)
    } else if let Ok(flag) = value.as_bool() {
        Value::Flag(flag)
    } else if value.is_unit() {
        Value::None
    } else if let Some(items) = value.read_lock::<Array>() {
        Value::List(items.iter().map(|item| convert(item, depth + 1)).collect::<Outcome<Vec<_>>>()?.into())
    } else if let Ok(word) = value.as_immutable_string_ref() {
        Value::Word(word.as_str().into())
    } else if let Ok(letter) = value.as_char() {
        Value::Word(letter.to_string().into())
    } else if let Some(map) = value.read_lock::<Map>() {
        let pairs = map.iter().map(|(key, value)| Ok((key.as_str().into(), convert(value, depth + 1)?)));
        Value::Record(pairs.collect::<Outcome<Vec<_>>>()?.into())
    } else if let Some(range) = value.read_lock::<RangeInclusive<i64>>() {
        Value::Range(*range.start(), *range.end())
    } else if let Some(range) = value.read_lock::<Range<i64>>() {
        range.end.checked_sub(1).map_or(Value::Range(1, 0), |last| Value::Range(range.start, last))
    } else {
        return Err(say::unusable_value().into());
    })
}
