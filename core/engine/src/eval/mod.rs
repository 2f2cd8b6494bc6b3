//! Runs compiled code on a state.

mod access;
mod assign;
mod bags;
mod calls;
mod compare;
mod fault;
mod frame;
mod keep;
mod lists;
mod natives;
mod numbers;
mod options;
mod routes;
mod run;
mod secrets;
mod shapes;
mod stats;
mod timeless;
mod unusual;
mod words;

pub use self::fault::{Cause, Fault, Outcome, Shape, Stop};
pub use self::options::Options;
pub use self::stats::{Applied, Breakdown, Reading, player_among};
use crate::model::code::{Deed, FRAME_SIZES, Site};
use crate::model::limits::{self, Limit};
use crate::model::{FunctionId, Model, Val};
use crate::state::State;
use crate::state::cache::{Marks, Node};

/// Memory is looked at after this many operations.
const SLICE: i64 = 1 << 16;
/// Within a step, the cache starts afresh at this size.
const MOST_CACHE_BYTES: usize = 64 << 20;

/// Does what a script cannot do with the state alone: ask, offer, log and announce.
pub trait Host {
    fn perform(&self, machine: &mut Machine, deed: Deed, args: &[Val]) -> Outcome<Val>;
}

/// Watches code run, and changes nothing.
pub trait Observer {
    /// A formula or a script begins.
    fn enter(&self) {}
    /// The one that began last is over.
    fn leave(&self, _function: FunctionId) {}
    /// An entry's effect applied or its script ran, or else a formula of it was only worked out.
    fn witness(&self, _entry: Val, _has_acted: bool) {}
    /// The rules made use of a secret, or revealed it.
    fn glimpse(&self, _secret: Val) {}
}

pub struct Machine<'a> {
    pub model: &'a Model,
    pub state: &'a mut State,
    pub host: Option<&'a dyn Host>,
    pub observer: Option<&'a dyn Observer>,
    /// Whether anyone is to read the log.
    pub is_heard: bool,
    /// The operations that are left until the next review, and those granted up to then.
    fuel: i64,
    granted: u64,
    /// The state's size when the budget was renewed.
    base_size: usize,
    depth: usize,
    /// Whether writing, rolling and asking are forbidden.
    is_reading: bool,
    /// Whether a result is being worked out to be kept, so that what it reads is noted.
    is_keeping: bool,
    reads: Vec<Node>,
    /// The items of the lists that are being made.
    pub(crate) gathered: Vec<Val>,
    /// The secrets that the rules have looked at, or that a viewer has failed to.
    glimpsed: Vec<Val>,
    /// Whether what is being worked out is no part of the game.
    is_aside: bool,
    suppositions: Vec<keep::Supposition>,
    /// The slots that have a supposed value, each with its true one, and their marks.
    truths: Vec<(usize, Val)>,
    supposed: Marks,
    fault: Option<Box<Fault>>,
}

/// What a fault leaves half done.
#[derive(Clone, Copy)]
struct Bookmark {
    depth: usize,
    is_reading: bool,
    is_keeping: bool,
    supposed: usize,
    gathered: usize,
}

impl<'a> Machine<'a> {
    pub fn new(model: &'a Model, state: &'a mut State) -> Self {
        Machine {
            model,
            host: None,
            observer: None,
            is_heard: true,
            fuel: SLICE,
            granted: SLICE as u64,
            base_size: state.size(),
            depth: 0,
            is_reading: false,
            is_keeping: false,
            reads: Vec::with_capacity(64),
            gathered: Vec::with_capacity(32),
            glimpsed: Vec::new(),
            is_aside: false,
            suppositions: Vec::new(),
            truths: Vec::new(),
            supposed: 0,
            fault: None,
            state,
        }
    }

    /// Starts the budget of a step.
    #[inline]
    pub fn renew(&mut self) {
        (self.fuel, self.granted, self.base_size) = (SLICE, SLICE as u64, self.state.size());
        self.glimpsed.clear();
    }

    /// Whether enough has been done under this budget to matter to the next step.
    #[inline(always)]
    pub(crate) fn has_worked(&self) -> bool {
        self.granted != SLICE as u64 || self.glimpses() > 0
    }

    #[inline]
    pub fn spent(&self) -> u64 {
        self.granted.wrapping_sub(self.fuel as u64)
    }

    #[inline(always)]
    pub fn spend(&mut self, operations: usize) -> Outcome {
        self.fuel -= operations as i64;
        if self.fuel < 0 { self.review() } else { Ok(()) }
    }

    #[cold]
    fn review(&mut self) -> Outcome {
        (self.granted, self.fuel) = (self.spent() + SLICE as u64, SLICE);
        if self.spent() > limits::OPERATIONS {
            return self.exceed(Limit::Operations);
        }
        let cells = self.state.size().saturating_sub(self.base_size) + self.gathered.len() + self.glimpses();
        if cells * size_of::<Val>() > limits::STEP_BYTES {
            return self.exceed(Limit::StepMemory);
        }
        if self.state.cache.bytes() + size_of_val(&self.reads[..]) > MOST_CACHE_BYTES {
            self.state.forget(self.model);
            self.reads.clear();
        }
        Ok(())
    }

    #[cold]
    pub fn fail<T>(&mut self, cause: Cause) -> Outcome<T> {
        let rests_on_secret = self.glimpsed.iter().any(|secret| !self.state.is_public(*secret));
        self.fault = Some(Box::new(Fault { cause, at: None, trail: Vec::new(), rests_on_secret }));
        Err(Stop(()))
    }

    #[cold]
    pub fn exceed<T>(&mut self, limit: Limit) -> Outcome<T> {
        self.fail(Cause::Limit(limit))
    }

    /// Gives a fault a place, unless it has a closer one.
    #[cold]
    fn locate(&mut self, at: Site) -> Stop {
        if let Some(fault) = &mut self.fault {
            fault.at.get_or_insert(at);
        }
        Stop(())
    }

    #[inline(always)]
    pub fn blaming<T>(&mut self, function: FunctionId, outcome: Outcome<T>) -> Outcome<T> {
        outcome.map_err(|_| self.locate(self.model.functions[function].at))
    }

    /// Does `work`, and leaves the machine fit for more even if that fails.
    #[inline]
    pub fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Result<T, Box<Fault>> {
        let (bookmark, glimpses) = (self.bookmark(), self.glimpses());
        let result = work(self).map_err(|_| {
            self.recover(bookmark);
            self.is_keeping = false;
            self.reads.clear();
            self.fault.take().expect("a stop comes with its fault")
        });
        self.glimpsed.truncate(glimpses);
        result
    }

    #[inline(always)]
    fn bookmark(&self) -> Bookmark {
        let Machine { depth, is_reading, is_keeping, .. } = *self;
        Bookmark {
            depth,
            is_reading,
            is_keeping,
            supposed: self.suppositions.len(),
            gathered: self.gathered.len(),
        }
    }

    #[cold]
    fn recover(&mut self, to: Bookmark) {
        while self.suppositions.len() > to.supposed {
            self.end_supposition();
        }
        (self.depth, self.is_reading, self.is_keeping) = (to.depth, to.is_reading, to.is_keeping);
        self.gathered.truncate(to.gathered);
    }

    #[inline]
    pub fn may_act(&mut self) -> Outcome {
        if self.is_reading { self.fail(Cause::ReadOnly) } else { Ok(()) }
    }

    /// Does `work` with writing, rolling and asking forbidden.
    #[inline(always)]
    pub fn reading<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        let was_reading = std::mem::replace(&mut self.is_reading, true);
        let result = work(self);
        self.is_reading = was_reading;
        result
    }

    /// Works out a formula, which may only read. Nothing that other crates compile leads further in than this, so
    /// that the engine's own calls are direct.
    #[inline(never)]
    pub fn formula(&mut self, formula: FunctionId, args: &[Val]) -> Outcome<Val> {
        self.evaluate(formula, args)
    }

    #[inline(always)]
    pub(crate) fn evaluate(&mut self, formula: FunctionId, args: &[Val]) -> Outcome<Val> {
        let was_reading = std::mem::replace(&mut self.is_reading, true);
        let result = self.execute(formula, args);
        self.is_reading = was_reading;
        result
    }

    /// Runs a script, which may write, roll and ask.
    #[inline(always)]
    pub(crate) fn execute(&mut self, script: FunctionId, args: &[Val]) -> Outcome<Val> {
        let function = &self.model.functions[script];
        if function.is_plain && self.observer.is_none() {
            return self.follow::<[Val; FRAME_SIZES[0]]>(function, args);
        }
        function.constant.map_or_else(|| self.execute_any(script, args), Ok)
    }

    #[inline(never)]
    fn execute_any(&mut self, function: FunctionId, args: &[Val]) -> Outcome<Val> {
        match self.observer {
            None => self.call(function, args),
            Some(observer) => self.observed(observer, function, args),
        }
    }

    #[cold]
    fn observed(&mut self, observer: &dyn Observer, function: FunctionId, args: &[Val]) -> Outcome<Val> {
        observer.enter();
        let result = self.call(function, args);
        observer.leave(function);
        result
    }

    /// What is only supposed takes no effect.
    #[inline]
    pub(crate) fn witness(&self, entry: Val, has_acted: bool) {
        if let Some(observer) = self.observer.filter(|_| entry != Val::NONE) {
            observer.witness(entry, has_acted && self.suppositions.is_empty());
        }
    }

    #[inline(always)]
    fn cells(&self, run: Val) -> &[Val] {
        self.state.heap.cells(run)
    }

    #[inline(always)]
    fn cell(&self, run: Val, index: usize) -> Val {
        self.state.heap.cell(run, index)
    }
}
