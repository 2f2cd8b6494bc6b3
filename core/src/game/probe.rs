//! Works formulas out on a copy of a game's state, for whoever only looks at the game.

use std::cell::{Cell, RefCell};

use engine::eval::{Applied, Machine, Observer, Outcome, player_among};
use engine::model::limits::OPERATIONS;
use engine::model::{ThingId, Val, Value};
use engine::play::Scope;
use engine::state::{Audience, State};
use num_rational::Rational64;

use super::faults::{self, Candour};
use super::game::Game;
use super::question::Options;
use super::say;
use crate::compile::rules::Ruleset;
use crate::compile::rules::formula::Formula;
use crate::compile::syntax::tree::Body;
use crate::compile::typed;
use crate::read::node::Span;
use crate::text::finding::Finding;

pub type Probed<T = ()> = Result<T, Finding>;

pub struct Probe<'a> {
    pub rules: &'a Ruleset,
    state: RefCell<State>,
    observer: Option<&'a dyn Observer>,
    /// The operations since the budget was renewed.
    spent: Cell<u64>,
}

/// How a stat comes to its value.
pub struct Breakdown {
    /// The stats that its base read, each with the thing and the arguments, and its value.
    pub readings: Vec<(usize, Vec<Value>, Value)>,
    pub base: Rational64,
    /// The position of each effect that applies, with its level and its amount.
    pub effects: Vec<(usize, i64, Rational64)>,
    pub value: Value,
}

/// Stands for a result that depends on a secret which the viewer lacks.
pub fn veiled() -> Finding {
    Finding::new(say::rests_on_a_secret())
}

pub fn is_veiled(fault: &Finding) -> bool {
    fault.message == say::rests_on_a_secret()
}

fn or_hidden(result: Probed<Value>) -> Probed<Value> {
    result.or_else(|fault| if is_veiled(&fault) { Ok(Value::Hidden) } else { Err(fault) })
}

impl Game {
    /// With no viewer, it sees through every secret.
    pub(crate) fn probe(&self, viewer: Option<Audience>) -> Probe<'_> {
        let probe = Probe {
            rules: &self.rules,
            state: self.state.clone().into(),
            observer: self.observer(),
            spent: Cell::new(0),
        };
        probe.look_as(viewer);
        probe
    }
}

impl Probe<'_> {
    pub fn look_as(&self, viewer: Option<Audience>) {
        self.state.borrow_mut().look_as(viewer);
    }

    pub fn renew_budget(&self) {
        self.spent.set(0);
    }

    /// How much of the budget is gone, where 1 is all.
    pub fn share_spent(&self) -> f64 {
        self.spent.get() as f64 / OPERATIONS as f64
    }

    pub fn spend(&self, operations: usize) -> Probed {
        self.spent.update(|spent| spent + operations as u64);
        if self.spent.get() > OPERATIONS { Err(Finding::new(say::too_long(OPERATIONS))) } else { Ok(()) }
    }

    /// Gives `work` the values as the engine holds them. It may only read, and fails with [`veiled`] if it
    /// comes upon a secret that the viewer lacks.
    pub fn with<T>(
        &self,
        values: &[Value],
        work: impl FnOnce(&mut Machine, &[Val]) -> Outcome<T>,
    ) -> Probed<T> {
        if values.contains(&Value::Hidden) {
            return Err(veiled());
        }
        let (state, model) = (&mut *self.state.borrow_mut(), &self.rules.model);
        if state.is_untidy() {
            _ = state.tidy(model);
        }
        let mut machine = Machine::new(model, state);
        machine.observer = self.observer;
        let values: Scope = values.iter().map(|value| machine.import(value)).collect();
        let result = faults::attempt(self.rules, &mut machine, Candour::Full, |machine| {
            machine.spend(self.spent.get() as usize)?;
            machine.reading(|machine| machine.if_known(|machine| work(machine, &values)))
        });
        self.spent.set(machine.spent());
        result?.ok_or_else(veiled)
    }

    fn value(
        &self,
        values: &[Value],
        work: impl FnOnce(&mut Machine, &[Val]) -> Outcome<Val>,
    ) -> Probed<Value> {
        or_hidden(self.with(values, |it, values| work(it, values).and_then(|result| it.export(result))))
    }

    fn on<T>(&self, value: &Value, work: impl FnOnce(&mut Machine, Val) -> Outcome<T>) -> Probed<T> {
        self.with(std::slice::from_ref(value), |machine, values| work(machine, values[0]))
    }

    /// Gives a fault a place, unless it has a closer one.
    pub fn blame(&self, fault: Finding, at: Span) -> Finding {
        Finding { at: fault.at.or_else(|| Some(self.rules.locate(at))), ..fault }
    }

    pub fn evaluate(&self, formula: &Formula, args: &[Value]) -> Probed<Value> {
        self.value(args, |machine, args| machine.formula(formula.id, args))
            .map_err(|fault| self.blame(fault, formula.at))
    }

    /// Works out a formula whose result must be of one shape.
    pub fn expecting<T>(
        &self,
        formula: &Formula,
        args: &[Value],
        shape: impl FnOnce(&Self, &Value) -> Probed<T>,
    ) -> Probed<T> {
        shape(self, &self.evaluate(formula, args)?).map_err(|fault| self.blame(fault, formula.at))
    }

    pub fn holds(&self, condition: &Formula, args: &[Value]) -> Probed<bool> {
        self.with(args, |machine, args| machine.shaped(condition.id, args, Machine::flag))
    }

    pub fn amount(&self, formula: &Formula, args: &[Value]) -> Probed<Rational64> {
        self.with(args, |machine, args| machine.shaped(formula.id, args, Machine::number))
    }

    /// Works out code that is not part of the rules.
    pub fn eval(&self, code: &str, variables: &[(&str, Value)]) -> Probed<Value> {
        let (names, values): (Vec<&str>, Vec<Value>) = variables.iter().cloned().unzip();
        self.run(&typed::read(self.rules, code, &names)?, &values)
    }

    pub fn run(&self, body: &Body, args: &[Value]) -> Probed<Value> {
        let result = self.with(args, |machine, args| {
            match typed::compile(self.rules, body, &mut machine.state.heap) {
                Ok(function) => {
                    machine.run_typed(&function, args).and_then(|result| machine.export(result)).map(Ok)
                }
                Err(refusal) => Ok(Err(refusal)),
            }
        });
        or_hidden(result.flatten())
    }

    pub fn get(&self, subject: &Value, name: &str) -> Probed<Value> {
        self.value(&[subject.clone(), Value::Word(name.into())], |machine, values| {
            machine.member(values[0], values[1])
        })
    }

    /// What a secret holds, if the viewer knows it; any other value as it is.
    pub fn open(&self, value: &Value) -> Value {
        let Value::Secret(secret) = value else { return value.clone() };
        self.state.borrow().as_seen(&self.rules.model, *secret)
    }

    pub fn integer(&self, value: &Value) -> Probed<i64> {
        self.on(value, |machine, value| machine.integer(value))
    }

    /// `true` is 1 and `false` 0.
    pub fn flag_or_number(&self, value: &Value) -> Probed<Rational64> {
        self.on(value, |machine, value| {
            machine.flag_or_number(value).and_then(|number| machine.number(number))
        })
    }

    /// One player, a list of them, or none.
    pub fn players(&self, value: &Value) -> Probed<Vec<ThingId>> {
        self.on(value, |machine, value| machine.players(value).map(|players| players.to_vec()))
    }

    /// A list with each option once, or a range of integers.
    pub fn options(&self, value: &Value) -> Probed<Options> {
        self.on(value, |machine, value| {
            machine.options_for(Audience(0), value).and_then(|options| Options::of(machine, options))
        })
    }

    /// A list's items, or a range's numbers.
    pub fn rows(&self, value: &Value) -> Probed<Vec<Value>> {
        match self.open(value) {
            Value::Range(..) => Ok(self.options(value)?.values().collect()),
            other => Ok(other.items().to_vec()),
        }
    }

    /// The player that a thing is or belongs to, or `()`.
    pub fn player_of(&self, thing: ThingId) -> Value {
        self.value(&[Value::Thing(thing)], |machine, thing| Ok(player_among(&machine.holders(thing[0]))))
            .unwrap_or_default()
    }

    pub fn is_available(&self, action: usize, player: &Value) -> Probed<bool> {
        self.on(player, |machine, player| machine.is_available(action, player))
    }

    /// The options for the parameter that follows the player and the parameters in `scope`.
    pub fn parameter_options(&self, action: usize, scope: &[Value]) -> Probed<Options> {
        self.with(scope, |machine, scope| {
            machine.parameter_options(action, scope).and_then(|it| Options::of(machine, it))
        })
    }

    /// A player's points on each line of the score sheet, then the total of those that the viewer knows.
    pub fn score(&self, player: ThingId) -> Probed<(Vec<Value>, Value)> {
        let player = [Value::Thing(player)];
        let lines = (0..self.rules.endgame.score.len())
            .map(|line| self.value(&player, |it, player| it.points(line, player[0])));
        Ok((lines.collect::<Probed<_>>()?, self.value(&player, |machine, player| machine.score(player[0]))?))
    }

    /// `args` are the thing, then the stat's own.
    pub fn breakdown(&self, stat: usize, args: &[Value]) -> Probed<Breakdown> {
        self.with(args, |machine, args| {
            let thing = machine.thing(args[0], self.rules.stats[stat].of)?;
            let own = machine.breakdown(stat, &[&[thing], &args[1..]].concat())?;
            let (state, model) = (&machine.state, machine.model);
            let (value, number) =
                (|value| state.unpack(model, value), |value| state.heap.number(value).unwrap_or_default());
            let readings = own
                .readings
                .into_iter()
                .map(|it| (it.stat, it.args.into_iter().map(value).collect(), value(it.value)));
            Ok(Breakdown {
                readings: readings.collect(),
                base: number(own.base),
                effects: own
                    .effects
                    .iter()
                    .map(|Applied { effect, level, amount }| (*effect, *level, number(*amount)))
                    .collect(),
                value: value(own.value),
            })
        })
    }
}
