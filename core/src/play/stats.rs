//! Works out a stat: base, then set, add, multiply, rounding and bounds.

use num_rational::Rational64;
use num_traits::CheckedMul;
use smallvec::SmallVec;

use super::machine::{Machine, Outcome};
use super::memo::{Key, Source};
use super::say;
use crate::rules::formula::Body;
use crate::rules::id_at;
use crate::rules::stats::{Effect, Operation, Rounding, Stat};
use crate::value::{ThingId, Value, plus};

/// A stat that another one's base read.
pub struct Reading {
    pub stat: usize,
    pub thing: ThingId,
    pub args: Vec<Value>,
    pub value: Value,
}

pub struct Applied<'a> {
    pub effect: &'a Effect,
    pub level: i64,
    pub amount: Rational64,
}

type Effects<'a> = SmallVec<[Applied<'a>; 4]>;

pub struct Breakdown<'a> {
    pub readings: Vec<Reading>,
    pub base: Rational64,
    pub effects: Effects<'a>,
    pub value: Value,
}

impl Stat {
    /// How its base and its effects' amounts are read.
    fn shape(&self) -> fn(&Machine, &Value) -> Outcome<Rational64> {
        if self.is_flag { Machine::flag_or_number } else { Machine::number }
    }
}

impl Machine {
    pub fn stat(&self, index: usize, thing: ThingId, args: &[Value]) -> Outcome<Value> {
        let (stat, alone) = (&self.rules.stats[index], [Value::Thing(thing)]);
        // Most stats take no argument, and then need no list of them.
        let fitted =
            (!args.is_empty() || !stat.args.is_empty()).then(|| self.stat_arguments(index, thing, args));
        let fitted = fitted.transpose()?;
        let key = fitted.as_deref().unwrap_or(&alone);
        let value = self.memoised(Key::new(Source::Stat(index), key.iter()), || {
            self.work_stat_out(stat, thing, &key[1..])
        })?;
        if let Some((depth, readings)) = &mut *self.trace.borrow_mut()
            && *depth == self.depth.get()
        {
            readings.push(Reading { stat: index, thing, args: key[1..].to_vec(), value: value.clone() });
        }
        Ok(value)
    }

    #[inline(never)]
    fn work_stat_out(&self, stat: &Stat, thing: ThingId, args: &[Value]) -> Outcome<Value> {
        let (holders, mut scope) = self.stat_scope(thing, args);
        let base = self.expecting(&stat.base, &scope, stat.shape())?;
        let effects = self.effects_on(stat, &holders, &mut scope)?;
        self.total(stat, base, &effects, &scope)
    }

    /// Works a stat out afresh, keeping each contribution.
    pub fn breakdown(&self, index: usize, thing: ThingId, args: &[Value]) -> Outcome<Breakdown<'_>> {
        let stat = &self.rules.stats[index];
        let (holders, mut scope) = self.stat_scope(thing, &self.stat_arguments(index, thing, args)?[1..]);
        *self.trace.borrow_mut() = Some((self.depth.get() + 1, Vec::new()));
        let base = self
            .reading(|| stat.shape()(self, &self.interpreter.in_rhai_only(|| self.run(&stat.base, &scope))?));
        let readings = self.trace.take().map(|(_, readings)| readings).unwrap_or_default();
        let (base, effects) = (base?, self.effects_on(stat, &holders, &mut scope)?);
        Ok(Breakdown { readings, base, value: self.total(stat, base, &effects, &scope)?, effects })
    }

    /// The thing, then the arguments, checked.
    fn stat_arguments(&self, index: usize, thing: ThingId, args: &[Value]) -> Outcome<SmallVec<[Value; 3]>> {
        let types = &self.rules.stats[index].args;
        if args.len() != types.len() {
            return Err(say::argument_count(id_at(&self.rules.stats, index), types.len(), args.len()).into());
        }
        let mut fitted = SmallVec::new();
        fitted.push(Value::Thing(thing));
        for (arg, of) in args.iter().zip(types.values()) {
            fitted.push(self.fit(arg.copied(), of)?);
        }
        Ok(fitted)
    }

    /// Who may hold an effect on `thing`, and what the stat's formulas are called with.
    fn stat_scope(&self, thing: ThingId, args: &[Value]) -> (SmallVec<[ThingId; 4]>, SmallVec<[Value; 6]>) {
        let holders = self.holders(thing);
        let mut scope = SmallVec::new();
        scope.push(Value::Thing(thing));
        scope.push(self.player_among(&holders));
        args.iter().for_each(|arg| scope.push(arg.copied()));
        scope.push(Value::None);
        scope.push(Value::Int(1));
        (holders, scope)
    }

    fn effects_on<'a>(
        &self,
        stat: &'a Stat,
        holders: &[ThingId],
        scope: &mut [Value],
    ) -> Outcome<Effects<'a>> {
        let mut applied = Effects::new();
        for effect in &stat.effects {
            let level = effect.source.map_or(1, |entry| self.level(holders, entry));
            if level == 0 {
                continue;
            }
            let own = scope.len() - 2;
            (scope[own], scope[own + 1]) =
                (effect.source.map_or(Value::None, Value::Entry), Value::Int(level));
            if !self.holds_or(true, effect.when.as_ref(), scope)? {
                continue;
            }
            self.witness(effect.source, true);
            let amount = match &effect.amount.body {
                Body::List(by_level) => by_level.get(level as usize - 1).or(by_level.last()),
                _ => None,
            };
            let next = Applied {
                effect,
                level,
                amount: self.expecting(amount.unwrap_or(&effect.amount), scope, stat.shape())?,
            };
            let rival = applied.iter_mut().find(|other| {
                effect.group.is_some()
                    && other.effect.group == effect.group
                    && other.effect.operation == effect.operation
            });
            match rival {
                Some(rival) if rival.amount < next.amount => *rival = next,
                Some(_) => {}
                None => applied.push(next),
            }
        }
        Ok(applied)
    }

    fn total(&self, stat: &Stat, base: Rational64, effects: &[Applied], scope: &[Value]) -> Outcome<Value> {
        let total =
            effects.iter().try_fold(base, |total, Applied { effect, amount, .. }| match effect.operation {
                Operation::Set => Some(*amount),
                Operation::Add => plus(&total, amount),
                Operation::Multiply => total.checked_mul(amount),
                Operation::Min => Some(total.max(*amount)),
                Operation::Max => Some(total.min(*amount)),
            });
        let mut total = total.ok_or_else(|| self.blame(say::overflow().into(), stat.base.at))?;
        if let Some(way) = stat.rounding {
            total = round(total, way).into();
        }
        if let Some(min) = &stat.min {
            total = total.max(self.amount(min, scope)?);
        }
        if let Some(max) = &stat.max {
            total = total.min(self.amount(max, scope)?);
        }
        Ok(if stat.is_flag { Value::Flag(total > 0.into()) } else { Value::number(total) })
    }

    pub fn sum(&self, values: &[Value]) -> Outcome<Value> {
        let whole = |total: i64, value: &Value| {
            if let Value::Int(more) = value { total.checked_add(*more) } else { None }
        };
        if let Some(total) = values.iter().try_fold(0, whole) {
            return Ok(Value::Int(total));
        }
        if values.iter().any(|value| matches!(value, Value::Hidden)) {
            return Ok(Value::Hidden);
        }
        if let [first @ Value::Keyed(..), rest @ ..] = values {
            return rest
                .iter()
                .try_fold(first.clone(), |total, next| crate::script::api::add(self, total, next.clone()));
        }
        let add =
            |total: Rational64, value| Ok(plus(&total, &self.number(value)?).ok_or_else(say::overflow)?);
        values.iter().try_fold(0.into(), add).map(Value::number)
    }
}

pub fn round(number: Rational64, way: Rounding) -> i64 {
    let down = number.numer().div_euclid(*number.denom());
    if matches!(way, Rounding::Up) && !number.is_integer() { down + 1 } else { down }
}
