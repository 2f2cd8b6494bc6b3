//! The machine runs one step, or answers one view, on a state that is lent to it.
//!
//! Rhai's engine cannot cross threads and takes milliseconds to build, so each thread keeps a few
//! machines, and a [`super::game::Game`] stays plain data.

use std::cell::{Cell, Ref, RefCell};
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;

use num_rational::Rational64;
use smallvec::SmallVec;

use super::ask::Dialogue;
use super::memo::{Key, Memo, Source};
use super::profile::Stopwatch;
use super::question::Question;
use super::say;
use super::state::{Audience, State, World};
use super::stats::Reading;
use crate::finding::Finding;
use crate::limits;
use crate::read::node::Span;
use crate::rules::Ruleset;
use crate::rules::board::{Routes, Terrain};
use crate::rules::formula::{Body, Formula};
use crate::rules::kinds::SECRETS_BIT;
use crate::script::interpreter::Interpreter;
use crate::text::Text;
use crate::value::Value;

const POOL_SIZE: usize = 4;

thread_local! {
    static POOL: RefCell<Vec<Rc<Machine>>> = const { RefCell::new(Vec::new()) };
}

/// Why a step did not run to its end.
pub enum Stop {
    Asked(Box<Question>),
    Fault(Box<Finding>),
}

pub type Outcome<T = ()> = Result<T, Stop>;

impl From<Text> for Stop {
    fn from(message: Text) -> Self {
        Finding::new(message).into()
    }
}

impl From<Finding> for Stop {
    fn from(finding: Finding) -> Self {
        Stop::Fault(Box::new(finding))
    }
}

impl From<Stop> for Finding {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Fault(finding) => *finding,
            Stop::Asked(_) => Finding::new(say::read_only()),
        }
    }
}

pub struct Machine {
    pub rules: Arc<Ruleset>,
    pub interpreter: Interpreter,
    pub state: RefCell<State>,
    pub dialogue: RefCell<Dialogue>,
    pub(super) memo: RefCell<Memo>,
    /// Whose knowledge limits what secrets show; the rules themselves have no limit.
    viewer: Cell<Option<Audience>>,
    /// How many read-only formulas are being worked out, one inside another.
    pub(super) depth: Cell<usize>,
    /// The stats read at a given depth, while one is being explained.
    pub(super) trace: RefCell<Option<(usize, Vec<Reading>)>>,
    pub(super) stopwatch: Stopwatch,
}

pub struct Lease(Rc<Machine>);

impl Deref for Lease {
    type Target = Machine;

    fn deref(&self) -> &Machine {
        &self.0
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        // The pool is gone if the thread is ending.
        _ = POOL.try_with(|pool| {
            let mut pool = pool.borrow_mut();
            pool.truncate(POOL_SIZE - 1);
            pool.insert(0, self.0.clone());
        });
    }
}

impl Machine {
    pub fn lease(rules: &Arc<Ruleset>, state: State, viewer: Option<Audience>) -> Lease {
        let pooled = POOL.with_borrow_mut(|pool| {
            pool.iter().position(|machine| Arc::ptr_eq(&machine.rules, rules)).map(|index| pool.remove(index))
        });
        let machine = pooled.unwrap_or_else(|| {
            Rc::new_cyclic(|machine| Machine {
                rules: rules.clone(),
                interpreter: Interpreter::new(rules, machine),
                state: RefCell::default(),
                dialogue: RefCell::default(),
                memo: RefCell::default(),
                viewer: Cell::new(None),
                depth: Cell::new(0),
                trace: RefCell::new(None),
                stopwatch: Stopwatch::default(),
            })
        });
        machine.load(state);
        machine.look_as(viewer);
        machine.interpreter.renew_budget();
        Lease(machine)
    }

    pub fn load(&self, state: State) {
        if !Arc::ptr_eq(&self.state.borrow().world, &state.world) {
            self.memo.borrow_mut().touch_all();
        }
        *self.state.borrow_mut() = state;
    }

    pub fn world(&self) -> Ref<'_, World> {
        Ref::map(self.state.borrow(), |state| &*state.world)
    }

    /// Lets a script change the part of the world that the memo knows as `bit`.
    pub fn change<T>(&self, bit: u32, change: impl FnOnce(&mut World) -> T) -> Outcome<T> {
        self.may_act()?;
        self.memo.borrow_mut().touch(bit);
        Ok(change(self.state.borrow_mut().world_mut()))
    }

    pub fn may_act(&self) -> Outcome {
        if self.depth.get() == 0 { Ok(()) } else { Err(say::read_only().into()) }
    }

    pub fn look_as(&self, viewer: Option<Audience>) {
        if self.viewer.replace(viewer) != viewer {
            self.memo.borrow_mut().touch(SECRETS_BIT);
        }
    }

    pub fn sees(&self, audience: Audience) -> bool {
        self.memo.borrow_mut().read(SECRETS_BIT);
        self.viewer.get().is_none_or(|viewer| audience.includes(viewer))
    }

    /// Works out a formula that may only read.
    pub fn evaluate(&self, formula: &Formula, args: &[Value]) -> Outcome<Value> {
        match &formula.body {
            Body::Code { snippet, uses } => {
                self.interpreter.spend(1).map_err(|stop| self.blame(stop, formula.at))?;
                let mut used = SmallVec::<[Value; 3]>::new();
                uses.iter().for_each(|index| used.push(args[*index].clone()));
                let in_rhai = || self.interpreter.call(&self.rules, *snippet, used.iter());
                let lowered = self.interpreter.lowered(&self.rules, *snippet);
                let work = || match lowered {
                    Some(lowered) => {
                        lowered.run(self, &used).map_or_else(|| self.interpreter.in_rhai_only(in_rhai), Ok)
                    }
                    None => in_rhai(),
                };
                let is_light = lowered.is_some_and(|lowered| lowered.is_light);
                let result = self.stopwatch.time(*snippet, formula.at, || {
                    if is_light {
                        self.reading(work)
                    } else {
                        self.memoised(Source::Snippet(*snippet), &used, work)
                    }
                });
                result.map_err(|stop| self.blame(stop, formula.at))
            }
            Body::List(items) => {
                items.iter().map(|item| self.evaluate(item, args)).collect::<Outcome<_>>().map(Value::List)
            }
            _ => self.run(formula, args),
        }
    }

    /// Runs a script, which may write, roll and ask.
    pub fn run(&self, formula: &Formula, args: &[Value]) -> Outcome<Value> {
        match &formula.body {
            Body::Constant(value) => Ok(value.clone()),
            Body::Argument(index) => Ok(args[*index].clone()),
            Body::List(items) => {
                items.iter().map(|item| self.run(item, args)).collect::<Outcome<_>>().map(Value::List)
            }
            Body::Code { snippet, uses } => {
                let used = uses.iter().map(|index| &args[*index]);
                let result = self
                    .stopwatch
                    .time(*snippet, formula.at, || self.interpreter.call(&self.rules, *snippet, used));
                result.map_err(|stop| self.blame(stop, formula.at))
            }
        }
    }

    pub(super) fn memoised(
        &self,
        source: Source,
        args: &[Value],
        work: impl FnOnce() -> Outcome<Value>,
    ) -> Outcome<Value> {
        let Some(key) = Key::new(source, args) else { return self.reading(work) };
        if let Some(value) = self.memo.borrow_mut().recall(&key) {
            return Ok(value);
        }
        let outer_reads = std::mem::take(&mut self.memo.borrow_mut().reads);
        let result = self.reading(work);
        let mut memo = self.memo.borrow_mut();
        if let Ok(value) = &result {
            memo.remember(key, value.clone());
        }
        memo.reads |= outer_reads;
        result
    }

    /// The shortest routes from a place over the bare board.
    pub fn routes_from(&self, place: usize) -> Outcome<Arc<Routes>> {
        let search = || Ok(Value::Routes(self.rules.board.routes(&[place], &Terrain::default()).into()));
        match self.memoised(Source::Routes(place), &[], search)? {
            Value::Routes(routes) => Ok(routes),
            other => Err(self.mismatch("`routes(…)`", &other)),
        }
    }

    /// Does `work` with writing, rolling and asking forbidden.
    pub fn reading<T>(&self, work: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
        if self.depth.get() >= limits::CALL_DEPTH {
            return Err(say::circular().into());
        }
        self.depth.update(|depth| depth + 1);
        let result = work();
        self.depth.update(|depth| depth - 1);
        result
    }

    /// Gives a fault a place, unless it has a closer one.
    pub fn blame(&self, mut stop: Stop, at: Span) -> Stop {
        if let Stop::Fault(finding) = &mut stop {
            finding.at.get_or_insert_with(|| self.rules.locate(at));
        }
        stop
    }

    /// Works out a formula whose result must be of one shape.
    pub fn expecting<T>(
        &self,
        formula: &Formula,
        args: &[Value],
        shape: fn(&Self, &Value) -> Outcome<T>,
    ) -> Outcome<T> {
        shape(self, &self.evaluate(formula, args)?).map_err(|stop| self.blame(stop, formula.at))
    }

    pub fn holds(&self, condition: &Formula, args: &[Value]) -> Outcome<bool> {
        self.expecting(condition, args, Self::flag)
    }

    pub fn holds_or(&self, absent: bool, condition: Option<&Formula>, args: &[Value]) -> Outcome<bool> {
        condition.map_or(Ok(absent), |condition| self.holds(condition, args))
    }

    pub fn amount(&self, formula: &Formula, args: &[Value]) -> Outcome<Rational64> {
        self.expecting(formula, args, Self::number)
    }
}
