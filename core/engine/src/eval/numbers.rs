//! Operators, exact fractions and named rounding.

use std::borrow::Cow;

use num_rational::Rational64;

use super::{Cause, Machine, Outcome, Shape};
use crate::model::code::Operator;
use crate::model::names::Section;
use crate::model::packing::Span;
use crate::model::tables::Rounding;
use crate::model::{Dice, Tag, Val};

const FRACTION_COST: usize = 8;

impl Machine<'_> {
    #[inline]
    pub fn add(&mut self, a: Val, b: Val) -> Outcome<Val> {
        a.with_bits(b, i64::checked_add).map_or_else(|| self.operate(Operator::Total, a, b), Ok)
    }

    /// What is worked out from another's secret is as hidden as the secret.
    pub fn operate(&mut self, operator: Operator, a: Val, b: Val) -> Outcome<Val> {
        let heap = &self.state.heap;
        let result = match heap.number(a).zip(heap.number(b)) {
            Some((x, y)) if x.is_integer() && y.is_integer() && operator != Operator::Fraction => {
                self.on_integers(operator, *x.numer(), *y.numer())
            }
            Some((x, y)) if is_exact(operator) => {
                self.fuel -= FRACTION_COST as i64;
                on_fractions(operator, x, y).map(|result| self.state.heap.ratio(result))
            }
            _ => return self.on_others(operator, a, b),
        };
        result.map_or_else(|| self.fail(Cause::Overflow), Ok)
    }

    #[inline]
    fn on_integers(&mut self, operator: Operator, a: i64, b: i64) -> Option<Val> {
        let shifted = |left: bool| match u32::try_from(b.unsigned_abs()).unwrap_or(u32::MAX) {
            bits if left == (b >= 0) => Some(a.checked_shl(bits).unwrap_or(0)),
            bits => Some(a >> bits.min(63)),
        };
        let result = match operator {
            Operator::Add | Operator::Extend | Operator::Total => a.checked_add(b),
            Operator::Subtract => a.checked_sub(b),
            Operator::Multiply => a.checked_mul(b),
            Operator::Divide | Operator::Fraction => a.checked_div(b),
            Operator::Remainder => a.checked_rem(b),
            Operator::Power => a.checked_pow(u32::try_from(b).ok()?),
            Operator::Min => Some(a.min(b)),
            Operator::Max => Some(a.max(b)),
            Operator::And => Some(a & b),
            Operator::Or => Some(a | b),
            Operator::Xor => Some(a ^ b),
            Operator::ShiftLeft => shifted(true),
            Operator::ShiftRight => shifted(false),
            Operator::UpTo | Operator::Through => {
                let span = Span { start: a, end: b, step: 1, has_end: operator == Operator::Through };
                return Some(span.pack(&mut self.state.heap));
            }
        };
        result.map(|number| self.state.heap.integer(number))
    }

    #[inline(never)]
    fn on_others(&mut self, operator: Operator, a: Val, b: Val) -> Outcome<Val> {
        use Operator::{Add, And, Divide, Extend, Fraction, Or, Xor};
        if a.is(Tag::Secret) {
            let a = self.open(a);
            return self.operate(operator, a, b);
        }
        let b = if self.state.truth(b).is(Tag::List) { self.open(b) } else { b };
        match (operator, a.tag(), b.tag()) {
            (Add | Extend, Tag::List, Tag::List) => self.concatenated(a, b),
            (Extend, Tag::List, _) => self.pushed(a, b),
            (Add | Extend, Tag::Word | Tag::Text, Tag::Word | Tag::Text) => self.word_sum(a, b),
            (_, _, Tag::Secret) => {
                let b = self.open(b);
                self.operate(operator, a, b)
            }
            _ if is_exact(operator) && (a == Val::HIDDEN || b == Val::HIDDEN) => Ok(Val::HIDDEN),
            (_, Tag::By, _) | (_, _, Tag::By) if is_exact(operator) => {
                self.entry_by_entry(if operator == Divide { Fraction } else { operator }, a, b)
            }
            (And, Tag::Flag, Tag::Flag) => Ok(Val::flag(a == Val::TRUE && b == Val::TRUE)),
            (Or, Tag::Flag, Tag::Flag) => Ok(Val::flag(a == Val::TRUE || b == Val::TRUE)),
            (Xor, Tag::Flag, Tag::Flag) => Ok(Val::flag(a != b)),
            _ => self.fail(Cause::Operands(operator, a, b)),
        }
    }

    fn entry_by_entry(&mut self, operator: Operator, a: Val, b: Val) -> Outcome<Val> {
        let shape = self.entries_of(a, b)?;
        let result = self.state.heap.copy(shape);
        for at in 0..shape.index() {
            let (x, y) = (self.share(a, at), self.share(b, at));
            let quick = match operator {
                Operator::Add | Operator::Total | Operator::Extend => x.with_bits(y, i64::checked_add),
                Operator::Subtract => x.with_bits(y, i64::checked_sub),
                Operator::Min => x.with_bits(y, |x, y| Some(x.min(y))),
                Operator::Max => x.with_bits(y, |x, y| Some(x.max(y))),
                _ => None,
            };
            let value = quick.map_or_else(|| self.nested(|it| it.operate(operator, x, y)), Ok)?;
            self.state.heap.fill(result, at, value);
        }
        Ok(result)
    }

    /// Goes one level into a value, which a script may have nested without end.
    #[inline(always)]
    pub(crate) fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        use crate::model::limits::{DEPTH, Limit, NESTING};
        self.depth += 1;
        let result = if self.depth > DEPTH + NESTING { self.exceed(Limit::Nesting) } else { work(self) };
        self.depth -= 1;
        result
    }

    /// Whichever of two operands is a `by` field's value. If both are, they must be by one catalogue.
    pub(super) fn entries_of(&mut self, a: Val, b: Val) -> Outcome<Val> {
        if a.is(Tag::By) && b.is(Tag::By) && a.sort() != b.sort() {
            return self.fail(Cause::OtherCatalogue(a.sort(), b.sort()));
        }
        let shape = if a.is(Tag::By) { a } else { b };
        self.spend(2 * shape.index()).map(|()| shape)
    }

    /// An operand's value for one entry. A number stands for every entry.
    #[inline]
    pub(super) fn share(&self, operand: Val, at: usize) -> Val {
        if operand.is(Tag::By) { self.cell(operand, at) } else { operand }
    }

    pub fn rounded(&mut self, value: Val, way: Rounding) -> Outcome<Val> {
        let value = self.open(value);
        if value.is(Tag::Int) || value == Val::HIDDEN {
            return Ok(value);
        } else if value.is(Tag::By) {
            let (shape, result) = (self.entries_of(value, value)?, self.state.heap.copy(value));
            for at in 0..shape.index() {
                let rounded = self.nested(|it| it.rounded(it.cell(shape, at), way))?;
                self.state.heap.fill(result, at, rounded);
            }
            return Ok(result);
        }
        let number = self.number(value)?;
        let down = number.numer().div_euclid(*number.denom());
        Ok(self.state.heap.integer(down + i64::from(way == Rounding::Up && !number.is_integer())))
    }

    pub(super) fn range(&mut self, args: &[Val]) -> Outcome<Val> {
        let (start, end, step) = (self.integer(args[0])?, self.integer(args[1])?, self.integer(args[2])?);
        self.expect(step != 0, Shape::Step, args[2])?;
        Ok(Span { start, end, step, has_end: false }.pack(&mut self.state.heap))
    }

    #[inline(never)]
    pub(super) fn chance_of(&mut self, word: Val, least: Val) -> Outcome<Val> {
        let word = self.open(word);
        let Some(dice) = self.dice(word)? else { return self.fail(Cause::Expected(Shape::Dice, word)) };
        let least = self.integer(least)?;
        self.spend(dice.cost(true))?;
        Ok(self.state.heap.ratio(dice.chance_of(least)))
    }
}

impl<'a> Machine<'a> {
    /// The dice that a word names, if it names any.
    #[inline(always)]
    pub(crate) fn dice(&mut self, word: Val) -> Outcome<Option<Cow<'a, Dice>>> {
        let model = self.model;
        let faces =
            |id: &str| model.tables[model.names.find(Section::Tables, model.names.known(id)?)?].faces.clone();
        if let Some(meaning) = model.names.meaning(word) {
            let read = || Dice::parse(model.names.name(word), &faces).ok().map(Box::new);
            return Ok(meaning.dice.get_or_init(read).as_deref().map(Cow::Borrowed));
        }
        let dice = word.is(Tag::Text).then(|| Dice::parse(&self.text(word), &faces).ok()).flatten();
        self.spend(dice.as_ref().map_or(0, |dice| word.index() + dice.cost(false)))?;
        Ok(dice.map(Cow::Owned))
    }
}

/// Whether it works on fractions, and entry by entry.
fn is_exact(operator: Operator) -> bool {
    use Operator::{Add, Divide, Extend, Fraction, Max, Min, Multiply, Subtract, Total};
    matches!(operator, Add | Extend | Total | Subtract | Multiply | Divide | Fraction | Min | Max)
}

#[inline]
fn on_fractions(operator: Operator, x: Rational64, y: Rational64) -> Option<Rational64> {
    use Operator::{Divide, Fraction, Multiply};
    let [a, over_a, b, over_b] = [*x.numer(), *x.denom(), *y.numer(), *y.denom()].map(i128::from);
    // A whole number more or less leaves a fraction in its lowest terms.
    let is_lowest = over_a.min(over_b) == 1 && !matches!(operator, Multiply | Divide | Fraction);
    let (numerator, denominator) = match operator {
        Operator::Min => return Some(if a * over_b <= b * over_a { x } else { y }),
        Operator::Max => return Some(if a * over_b >= b * over_a { x } else { y }),
        Multiply => (a * b, over_a * over_b),
        Divide | Fraction if b == 0 => return None,
        Divide | Fraction => (a * over_b * b.signum(), over_a * b.abs()),
        Operator::Subtract => (a * over_b - b * over_a, over_a * over_b),
        _ => (a * over_b + b * over_a, over_a * over_b),
    };
    if let (Ok(numerator), Ok(denominator)) = (i64::try_from(numerator), i64::try_from(denominator)) {
        let common =
            if is_lowest { 1 } else { common_divisor(numerator.unsigned_abs(), denominator as u64) as i64 };
        let lowest =
            if common == 1 { (numerator, denominator) } else { (numerator / common, denominator / common) };
        return Some(Rational64::new_raw(lowest.0, lowest.1));
    }
    let (numerator, denominator) = num_rational::Ratio::new(numerator, denominator).into_raw();
    Some(Rational64::new_raw(numerator.try_into().ok()?, denominator.try_into().ok()?))
}

/// Stein's algorithm; `b` is not 0.
#[inline]
fn common_divisor(mut a: u64, mut b: u64) -> u64 {
    if a == 0 {
        return b;
    }
    let twos = (a | b).trailing_zeros();
    (a, b) = (a >> a.trailing_zeros(), b >> b.trailing_zeros());
    while a != b && a.min(b) != 1 {
        let gap = a.abs_diff(b);
        (a, b) = (a.min(b), gap >> gap.trailing_zeros());
    }
    a.min(b) << twos
}
