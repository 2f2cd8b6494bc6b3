//! Exact fractions, and named rounding.

use std::cmp::Ordering;

use num_rational::Rational64;
use num_traits::{CheckedDiv, CheckedMul, CheckedSub, Signed};

use super::{Native, native};
use crate::play::machine::{Machine, Outcome};
use crate::play::say;
use crate::play::stats::round;
use crate::rules::id_at;
use crate::rules::stats::Rounding;
use crate::value::{Value, plus};

pub const FUNCTIONS: &[Native] = &[
    native("fraction", 2..=2, |machine, args| arithmetic(machine, args, Rational64::checked_div)),
    native("round_down", 1..=1, |machine, args| rounded(machine, &args[0], Rounding::Down)),
    native("round_up", 1..=1, |machine, args| rounded(machine, &args[0], Rounding::Up)),
    native("abs", 1..=1, |machine, args| Ok(Value::number(safe(machine, &args[0])?.abs()))),
    native("min", 2..=2, |machine, args| arithmetic(machine, args, |a, b| Some(*a.min(b)))),
    native("max", 2..=2, |machine, args| arithmetic(machine, args, |a, b| Some(*a.max(b)))),
];

/// For a fraction on either side. Rhai would otherwise call every such comparison false.
pub const OPERATORS: &[Native] = &[
    native("+", 2..=2, |machine, args| arithmetic(machine, args, plus)),
    native("-", 2..=2, |machine, args| arithmetic(machine, args, Rational64::checked_sub)),
    native("*", 2..=2, |machine, args| arithmetic(machine, args, Rational64::checked_mul)),
    native("/", 2..=2, |machine, args| arithmetic(machine, args, Rational64::checked_div)),
    native("<", 2..=2, |machine, args| compare(machine, args, Ordering::is_lt)),
    native("<=", 2..=2, |machine, args| compare(machine, args, Ordering::is_le)),
    native(">", 2..=2, |machine, args| compare(machine, args, Ordering::is_gt)),
    native(">=", 2..=2, |machine, args| compare(machine, args, Ordering::is_ge)),
];

pub fn add(machine: &Machine, a: Value, b: Value) -> Outcome<Value> {
    arithmetic(machine, &[a, b], plus)
}

/// Refuses the one number that cannot be negated.
fn safe(machine: &Machine, value: &Value) -> Outcome<Rational64> {
    Ok(Some(machine.number(value)?).filter(|number| *number.numer() > i64::MIN).ok_or_else(say::overflow)?)
}

fn rounded(machine: &Machine, number: &Value, way: Rounding) -> Outcome<Value> {
    match machine.open(number) {
        Value::Hidden => Ok(Value::Hidden),
        Value::Keyed(catalogue, values) => {
            let values = values.iter().map(|value| rounded(machine, value, way));
            Ok(Value::Keyed(catalogue, values.collect::<Outcome<Vec<_>>>()?.into()))
        }
        number => Ok(Value::Int(round(machine.number(&number)?, way))),
    }
}

/// What is worked out from another's secret is as hidden as the secret.
fn arithmetic(
    machine: &Machine,
    args: &[Value],
    operate: fn(&Rational64, &Rational64) -> Option<Rational64>,
) -> Outcome<Value> {
    if args.iter().any(|arg| matches!(arg, Value::Hidden)) {
        return Ok(Value::Hidden);
    }
    if let Some((catalogue, pairs)) = entry_by_entry(machine, args)? {
        let results = pairs.iter().map(|pair| arithmetic(machine, pair, operate));
        return Ok(Value::Keyed(catalogue, results.collect::<Outcome<Vec<_>>>()?.into()));
    }
    let result = operate(&safe(machine, &args[0])?, &safe(machine, &args[1])?);
    Ok(Value::number(result.filter(|number| *number.numer() > i64::MIN).ok_or_else(say::overflow)?))
}

fn compare(machine: &Machine, args: &[Value], test: fn(Ordering) -> bool) -> Outcome<Value> {
    if let Some((_, pairs)) = entry_by_entry(machine, args)? {
        let results = pairs.iter().map(|pair| compare(machine, pair, test)).collect::<Outcome<Vec<_>>>()?;
        return Ok(Value::Flag(!results.contains(&Value::Flag(false))));
    }
    Ok(Value::Flag(test(machine.number(&args[0])?.cmp(&machine.number(&args[1])?))))
}

type Pairs = (usize, Vec<[Value; 2]>);

/// The operands for each entry, if either is the value of a `by` field. A number stands for every entry.
fn entry_by_entry(machine: &Machine, args: &[Value]) -> Outcome<Option<Pairs>> {
    Ok(Some(match (&args[0], &args[1]) {
        (Value::Keyed(one, left), Value::Keyed(other, right)) if one == other => {
            (*one, left.iter().zip(right.iter()).map(|(a, b)| [a.clone(), b.clone()]).collect())
        }
        (Value::Keyed(one, _), Value::Keyed(other, _)) => {
            let [one, other] = [one, other].map(|index| id_at(&machine.rules.catalogues, *index));
            return Err(say::other_catalogue(one, other).into());
        }
        (Value::Keyed(by, left), b) => (*by, left.iter().map(|a| [a.clone(), b.clone()]).collect()),
        (a, Value::Keyed(by, right)) => (*by, right.iter().map(|b| [a.clone(), b.clone()]).collect()),
        _ => return Ok(None),
    }))
}
