//! The machine runs one step, or answers one view, on a state that is lent to it.
//!
//! Rhai's engine cannot cross threads and takes milliseconds to build, so each thread keeps a few
//! machines, and a [`super::game::Game`] stays plain data.

use std::cell::{Cell, Ref, RefCell};
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;

use num_rational::Rational64;
use rustc_hash::FxHashMap;

use super::ask::Dialogue;
use super::memo::{Key, Memo, Source};
use super::profile::Stopwatch;
use super::question::{MENU, Question};
use super::say;
use super::state::{Audience, State, World};
use super::stats::Reading;
use crate::finding::Finding;
use crate::limits;
use crate::read::node::Span;
use crate::rules::Ruleset;
use crate::rules::actions::PASS;
use crate::rules::board::{Routes, Terrain};
use crate::rules::formula::{Body, Formula};
use crate::rules::kinds::SECRETS_BIT;
use crate::script::interpreter::Interpreter;
use crate::text::Text;
use crate::value::{Name, ThingId, Value};

const POOL_SIZE: usize = 4;
/// In pairs of places.
const ROUTES_KEPT: usize = 1 << 20;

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
    pub(super) memo: Memo,
    routes: RefCell<FxHashMap<usize, Arc<Routes>>>,
    /// Ids that every menu needs. Each machine has its own, so that threads share no count.
    pub(super) menu: Name,
    pub(super) pass: Name,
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
                memo: Memo::default(),
                routes: RefCell::default(),
                menu: MENU.into(),
                pass: PASS.into(),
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
            self.memo.touch_all();
        }
        *self.state.borrow_mut() = state;
    }

    pub fn world(&self) -> Ref<'_, World> {
        Ref::map(self.state.borrow(), |state| &*state.world)
    }

    /// Lets a script change the part of `thing` that the memo knows as `bit`.
    pub fn change<T>(&self, bit: u32, thing: ThingId, change: impl FnOnce(&mut World) -> T) -> Outcome<T> {
        self.may_act()?;
        self.memo.touch(bit, thing);
        Ok(change(self.state.borrow_mut().world_mut()))
    }

    pub fn may_act(&self) -> Outcome {
        if self.depth.get() == 0 { Ok(()) } else { Err(say::read_only().into()) }
    }

    pub fn look_as(&self, viewer: Option<Audience>) {
        self.memo.viewer.set(viewer);
    }

    pub fn sees(&self, audience: Audience) -> bool {
        // What everyone has seen stays seen, and is the same for every viewer.
        audience == Audience::EVERYONE || {
            self.memo.read_everywhere(SECRETS_BIT);
            self.memo.viewer.get().is_none_or(|viewer| audience.includes(viewer))
        }
    }

    /// Works out a formula that may only read.
    #[inline]
    pub fn evaluate(&self, formula: &Formula, args: &[Value]) -> Outcome<Value> {
        match &formula.body {
            Body::Constant(value) => Ok(value.copied()),
            Body::Argument(index) => Ok(args[*index].copied()),
            Body::Code { snippet, uses, .. } => self
                .stopwatch
                .time(*snippet, formula.at, || self.evaluate_code(*snippet, uses, args))
                .map_err(|stop| self.blame(stop, formula.at)),
            Body::List(items) => self.evaluate_all(items, args),
        }
    }

    fn evaluate_all(&self, items: &[Formula], args: &[Value]) -> Outcome<Value> {
        items.iter().map(|item| self.evaluate(item, args)).collect::<Outcome<_>>().map(Value::List)
    }

    fn evaluate_code(&self, snippet: usize, uses: &[usize], args: &[Value]) -> Outcome<Value> {
        self.interpreter.spend(1)?;
        let used = || uses.iter().map(|index| &args[*index]);
        let in_rhai = || self.interpreter.call(&self.rules, snippet, used());
        let lowered = self.interpreter.lowered(&self.rules, snippet, uses);
        let work = || match lowered {
            Some(lowered) => {
                lowered.run(self, args).map_or_else(|| self.interpreter.in_rhai_only(in_rhai), Ok)
            }
            None => in_rhai(),
        };
        if lowered.is_some_and(|lowered| lowered.is_light) {
            self.reading(work)
        } else {
            self.memoised(Key::new(Source::Snippet(snippet), used()), work)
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
            Body::Code { snippet, uses, .. } => {
                let used = uses.iter().map(|index| &args[*index]);
                let result = self
                    .stopwatch
                    .time(*snippet, formula.at, || self.interpreter.call(&self.rules, *snippet, used));
                result.map_err(|stop| self.blame(stop, formula.at))
            }
        }
    }

    #[inline]
    pub fn memoised(&self, key: Option<Key>, work: impl FnOnce() -> Outcome<Value>) -> Outcome<Value> {
        if let Some(value) = key.and_then(|key| self.memo.recall(key)) {
            return Ok(value);
        }
        let outer = self.memo.take_reads();
        let result = self.reading(work);
        let reads = self.memo.take_reads();
        if let (Some(key), Ok(value)) = (key, &result) {
            self.memo.remember(key, value, reads);
        }
        self.memo.read_all(reads.and(outer));
        result
    }

    /// The shortest routes from a place over the bare board.
    pub fn routes_from(&self, place: usize) -> Arc<Routes> {
        let (board, mut known) = (&self.rules.board, self.routes.borrow_mut());
        if known.len() * board.places.len() > ROUTES_KEPT {
            known.clear();
        }
        known.entry(place).or_insert_with(|| board.routes(&[place], &Terrain::default()).into()).clone()
    }

    /// Does `work` with writing, rolling and asking forbidden.
    #[inline]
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
    #[inline]
    pub fn expecting<T>(
        &self,
        formula: &Formula,
        args: &[Value],
        shape: impl FnOnce(&Self, &Value) -> Outcome<T>,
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
