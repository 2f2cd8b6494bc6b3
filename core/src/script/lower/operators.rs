//! Operators and literals.

use rhai::{Expr, Ident};
use smallvec::SmallVec;

use super::{Code, Frame, Scope};
use crate::limits;
use crate::play::access::Property;
use crate::script::api;
use crate::script::convert::is_handle;
use crate::value::{Name, Value};

/// Gives up on a value that is anywhere near Rhai's limits, which count nested items too.
pub fn within_limits(value: Value) -> Option<Value> {
    fn weigh(value: &Value, depth: usize, weight: &mut usize) -> Option<()> {
        *weight += if let Value::Record(pairs) = value { pairs.len() } else { value.items().len() };
        (*weight < limits::ITEMS / 2 && depth < limits::NESTING / 2).then_some(())?;
        let mut inner = |item: &Value| match item {
            Value::List(_) | Value::Record(_) => weigh(item, depth + 1, weight),
            _ => Some(()),
        };
        match value {
            Value::List(items) => items.iter().try_for_each(inner),
            Value::Record(pairs) => pairs.iter().try_for_each(|(_, item)| inner(item)),
            _ => Some(()),
        }
    }
    weigh(&value, 0, &mut 0).map(|()| value)
}

#[inline(always)]
fn with_both<T>(
    [left, right]: &[Code; 2],
    frame: &Frame,
    take: impl FnOnce(&Value, &Value) -> Option<T>,
) -> Option<T> {
    left.lend(frame, |left| right.lend(frame, |right| take(left, right)))
}

/// What Rhai has no type for takes the engine's own operator.
fn natively(operator: Option<api::Body>, frame: &Frame, a: &Value, b: &Value) -> Option<Value> {
    operator.filter(|_| is_handle(a) || is_handle(b))?(frame.machine, &[a.copied(), b.copied()]).ok()
}

fn arithmetic(
    symbol: &str,
    operands: [Code; 2],
    on_integers: impl Fn(i64, i64) -> Option<Value> + 'static,
) -> Code {
    let (native, joins_lists) = (api::operator(symbol), symbol == "+");
    Code::work(move |frame| {
        with_both(&operands, frame, |a, b| match (a, b) {
            (Value::Int(a), Value::Int(b)) => on_integers(*a, *b),
            (Value::List(a), Value::List(b)) if joins_lists => {
                within_limits(Value::list(a.iter().chain(b.iter()).map(Value::copied)))
            }
            _ => natively(native, frame, a, b),
        })
    })
}

pub fn extreme(name: &str, operands: [Code; 2], native: api::Body) -> Code {
    let is_min = name == "min";
    Code::work(move |frame| {
        with_both(&operands, frame, |a, b| match (a, b) {
            (Value::Int(a), Value::Int(b)) if *a.min(b) > i64::MIN => {
                Some(Value::Int(*if is_min { a.min(b) } else { a.max(b) }))
            }
            _ => native(frame.machine, &[a.copied(), b.copied()]).ok(),
        })
    })
}

fn comparison(symbol: &str, operands: [Code; 2], on_integers: impl Fn(&i64, &i64) -> bool + 'static) -> Code {
    let native = api::operator(symbol);
    Code::test(move |frame| {
        with_both(&operands, frame, |a, b| match (a, b) {
            (Value::Int(a), Value::Int(b)) => Some(on_integers(a, b)),
            _ => frame.machine.flag(&natively(native, frame, a, b)?).ok(),
        })
    })
}

impl Scope<'_> {
    pub(super) fn operator(&mut self, symbol: &str, operands: &[Expr]) -> Option<Code> {
        let operands: [Code; 2] = match self.all(operands)?.try_into() {
            Ok(operands) => operands,
            Err(mut one) => return unary(symbol, one.pop()?),
        };
        Some(match symbol {
            "==" | "!=" => self.equality(operands, symbol == "=="),
            "+" => arithmetic(symbol, operands, |a, b| a.checked_add(b).map(Value::Int)),
            "-" => arithmetic(symbol, operands, |a, b| a.checked_sub(b).map(Value::Int)),
            "*" => arithmetic(symbol, operands, |a, b| a.checked_mul(b).map(Value::Int)),
            "/" => arithmetic(symbol, operands, |a, b| a.checked_div(b).map(Value::Int)),
            "%" => arithmetic(symbol, operands, |a, b| a.checked_rem(b).map(Value::Int)),
            "..=" => arithmetic(symbol, operands, |a, b| Some(Value::Range(a, b))),
            ".." => arithmetic(symbol, operands, |a, b| Some(Value::Range(a, b.checked_sub(1)?))),
            "<" => comparison(symbol, operands, i64::lt),
            "<=" => comparison(symbol, operands, i64::le),
            ">" => comparison(symbol, operands, i64::gt),
            ">=" => comparison(symbol, operands, i64::ge),
            _ => return None,
        })
    }

    fn equality(&self, operands: [Code; 2], wanted: bool) -> Code {
        // An id in quotes is looked up once, in every catalogue.
        let id = match operands[1].as_constant() {
            Some(Value::Word(id)) => Property::new(self.rules, id).entries,
            _ => Vec::new(),
        };
        Code::test(move |frame| {
            let same = with_both(&operands, frame, |a, b| match (a, b) {
                (Value::Thing(a), Value::Thing(b)) => Some(a == b),
                (Value::None, other) | (other, Value::None) => Some(matches!(other, Value::None)),
                (Value::Entry(entry), _) if !id.is_empty() => Some(id[entry.catalogue]? == entry.index),
                (Value::Range(..) | Value::Record(_), _) | (_, Value::Range(..) | Value::Record(_)) => None,
                _ => api::equal(frame.machine, a, b).ok(),
            });
            Some(same? == wanted)
        })
    }

    /// `&&` stops at the first false operand, and `||` at the first true one.
    pub(super) fn until(&mut self, operands: &[Expr], stop: bool) -> Option<Code> {
        let operands = self.all(operands)?;
        Some(Code::test(move |frame| {
            for operand in &operands {
                if operand.holds(frame)? == stop {
                    return Some(stop);
                }
            }
            Some(!stop)
        }))
    }

    pub(super) fn first_something(&mut self, operands: &[Expr]) -> Option<Code> {
        let operands = self.all(operands)?;
        Some(Code::work(move |frame| {
            let mut values = operands.iter().map(|operand| operand.value(frame));
            values.find(|value| !matches!(value, Some(Value::None))).unwrap_or(Some(Value::None))
        }))
    }

    pub(super) fn list(&mut self, items: &[Expr]) -> Option<Code> {
        let items = self.all(items)?;
        Some(Code::work(move |frame| {
            let items =
                items.iter().map(|item| item.value(frame)).collect::<Option<SmallVec<[Value; 8]>>>()?;
            within_limits(Value::list(items))
        }))
    }

    pub(super) fn record(&mut self, pairs: &[(Ident, Expr)]) -> Option<Code> {
        let values = self.all(pairs.iter().map(|(_, value)| value))?;
        let keys = pairs.iter().map(|(key, _)| Name::from(key.name.as_str()));
        let mut pairs: Vec<(Name, Code)> = keys.zip(values).collect();
        // As Rhai keeps them.
        pairs.sort_by(|a, b| a.0.cmp(&b.0));
        Some(Code::work(move |frame| {
            let mut record = Vec::with_capacity(pairs.len());
            for (key, value) in &pairs {
                record.push((key.clone(), value.value(frame)?));
            }
            within_limits(Value::Record(record.into()))
        }))
    }
}

fn unary(symbol: &str, operand: Code) -> Option<Code> {
    match symbol {
        "!" => Some(Code::test(move |frame| Some(!operand.holds(frame)?))),
        "-" => Some(Code::work(move |frame| match operand.value(frame)? {
            Value::Int(number) => number.checked_neg().map(Value::Int),
            Value::Fraction(number) => Some(Value::Fraction(-number)),
            _ => None,
        })),
        _ => None,
    }
}
