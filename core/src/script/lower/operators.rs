//! Operators and literals.

use rhai::{Expr, Ident};
use smallvec::SmallVec;

use super::{Code, Scope, holds};
use crate::limits;
use crate::script::api;
use crate::script::convert::is_handle;
use crate::value::{Name, Value};

/// Gives up on a value that is anywhere near Rhai's limits, which count nested items too.
pub fn within_limits(value: Value) -> Option<Value> {
    fn weigh(value: &Value, depth: usize, weight: &mut usize) -> Option<()> {
        let mut inner = |item: &Value| {
            *weight += 1;
            (*weight < limits::ITEMS / 2 && depth < limits::NESTING / 2)
                .then(|| weigh(item, depth + 1, weight))?
        };
        match value {
            Value::List(items) => items.iter().try_for_each(inner),
            Value::Record(pairs) => pairs.iter().try_for_each(|(_, item)| inner(item)),
            _ => Some(()),
        }
    }
    weigh(&value, 0, &mut 0).map(|()| value)
}

/// Whole numbers take `on_integers`, and what Rhai has no type for takes the engine's own operator.
fn binary(
    symbol: &str,
    left: Code,
    right: Code,
    on_integers: impl Fn(i64, i64) -> Option<Value> + 'static,
) -> Code {
    let (native, joins_lists) = (api::operator(symbol), symbol == "+");
    Box::new(move |machine, frame| match (left(machine, frame)?, right(machine, frame)?) {
        (Value::Int(a), Value::Int(b)) => on_integers(a, b),
        (Value::List(a), Value::List(b)) if joins_lists => {
            within_limits(Value::list(a.iter().chain(b.iter()).cloned()))
        }
        (a, b) if is_handle(&a) || is_handle(&b) => native?(machine, &[a, b]).ok(),
        _ => None,
    })
}

fn equality(left: Code, right: Code, wanted: bool) -> Code {
    Box::new(move |machine, frame| {
        let same = match (&left(machine, frame)?, &right(machine, frame)?) {
            (Value::Thing(a), Value::Thing(b)) => a == b,
            (Value::None, other) | (other, Value::None) => matches!(other, Value::None),
            (Value::Range(..) | Value::Record(_), _) | (_, Value::Range(..) | Value::Record(_)) => {
                return None;
            }
            (a, b) => api::equal(machine, a, b).ok()?,
        };
        Some(Value::Flag(same == wanted))
    })
}

impl Scope<'_> {
    pub(super) fn operator(&mut self, symbol: &str, operands: &[Expr]) -> Option<Code> {
        let mut operands = self.all(operands)?;
        let right = operands.pop()?;
        let Some(left) = operands.pop() else { return unary(symbol, right) };
        Some(match symbol {
            "==" | "!=" => equality(left, right, symbol == "=="),
            "+" => binary(symbol, left, right, |a, b| a.checked_add(b).map(Value::Int)),
            "-" => binary(symbol, left, right, |a, b| a.checked_sub(b).map(Value::Int)),
            "*" => binary(symbol, left, right, |a, b| a.checked_mul(b).map(Value::Int)),
            "/" => binary(symbol, left, right, |a, b| a.checked_div(b).map(Value::Int)),
            "%" => binary(symbol, left, right, |a, b| a.checked_rem(b).map(Value::Int)),
            "<" => binary(symbol, left, right, |a, b| Some(Value::Flag(a < b))),
            "<=" => binary(symbol, left, right, |a, b| Some(Value::Flag(a <= b))),
            ">" => binary(symbol, left, right, |a, b| Some(Value::Flag(a > b))),
            ">=" => binary(symbol, left, right, |a, b| Some(Value::Flag(a >= b))),
            "..=" => binary(symbol, left, right, |a, b| Some(Value::Range(a, b))),
            ".." => binary(symbol, left, right, |a, b| Some(Value::Range(a, b.checked_sub(1)?))),
            _ => return None,
        })
    }

    /// `&&` stops at the first false operand, and `||` at the first true one.
    pub(super) fn until(&mut self, operands: &[Expr], stop: bool) -> Option<Code> {
        let operands = self.all(operands)?;
        Some(Box::new(move |machine, frame| {
            for operand in &operands {
                if holds(operand, machine, frame)? == stop {
                    return Some(Value::Flag(stop));
                }
            }
            Some(Value::Flag(!stop))
        }))
    }

    pub(super) fn first_something(&mut self, operands: &[Expr]) -> Option<Code> {
        let operands = self.all(operands)?;
        Some(Box::new(move |machine, frame| {
            let mut values = operands.iter().map(|operand| operand(machine, frame));
            values.find(|value| !matches!(value, Some(Value::None))).unwrap_or(Some(Value::None))
        }))
    }

    pub(super) fn list(&mut self, items: &[Expr]) -> Option<Code> {
        let items = self.all(items)?;
        Some(Box::new(move |machine, frame| {
            let items =
                items.iter().map(|item| item(machine, frame)).collect::<Option<SmallVec<[Value; 8]>>>()?;
            within_limits(Value::list(items))
        }))
    }

    pub(super) fn record(&mut self, pairs: &[(Ident, Expr)]) -> Option<Code> {
        let values = self.all(pairs.iter().map(|(_, value)| value))?;
        let keys = pairs.iter().map(|(key, _)| Name::from(key.name.as_str()));
        let mut pairs: Vec<(Name, Code)> = keys.zip(values).collect();
        // As Rhai keeps them.
        pairs.sort_by(|a, b| a.0.cmp(&b.0));
        Some(Box::new(move |machine, frame| {
            let pairs = pairs.iter().map(|(key, value)| Some((key.clone(), value(machine, frame)?)));
            within_limits(Value::Record(pairs.collect::<Option<Vec<_>>>()?.into()))
        }))
    }
}

fn unary(symbol: &str, operand: Code) -> Option<Code> {
    match symbol {
        "!" => Some(Box::new(move |machine, frame| Some(Value::Flag(!holds(&operand, machine, frame)?)))),
        "-" => Some(Box::new(move |machine, frame| match operand(machine, frame)? {
            Value::Int(number) => number.checked_neg().map(Value::Int),
            Value::Fraction(number) => Some(Value::Fraction(-number)),
            _ => None,
        })),
        _ => None,
    }
}
