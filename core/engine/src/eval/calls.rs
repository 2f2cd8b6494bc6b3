//! Entering a function, and leaving it with a fault.

use std::hint::select_unpredictable;

use super::{Cause, Machine, Outcome, Stop};
use crate::model::code::{FEW, FRAME_SIZES};
use crate::model::limits::{self, Limit};
use crate::model::tables::{Action, Search};
use crate::model::{Function, FunctionId, Val};
use crate::state::cache::Key;

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn call(&mut self, id: FunctionId, args: &[Val]) -> Outcome<Val> {
        let function = &self.model.functions[id];
        if function.is_costly && self.is_worth_keeping(id) {
            self.recall(id, function, args)
        } else {
            self.run(function, args)
        }
    }

    #[inline(never)]
    fn recall(&mut self, id: FunctionId, function: &Function, args: &[Val]) -> Outcome<Val> {
        let read = |at: usize| {
            select_unpredictable(function.is_read[at], *args.get(at).unwrap_or(&Val::ZERO), Val::ZERO)
        };
        let mut key: Key = std::array::from_fn(read);
        if function.needs > FEW {
            let rest = function.uses.iter().filter(|used| **used >= FEW - 1).map(|used| args[*used]);
            key[FEW - 1] = self.state.heap.list(&Vec::from_iter(rest));
        }
        self.memoised(id, &key, self.supposed, move |machine| match function.is_timeless {
            true => machine.run_timeless(function, args),
            false => machine.run(function, args),
        })
    }

    /// Runs one of an action's searches, which only read.
    #[inline(always)]
    pub(crate) fn search(&mut self, action: &Action, search: Search, args: &[Val]) -> Outcome<Val> {
        let function = &self.model.functions[action.search(search, self.observer.is_some())];
        self.reading(|it| it.run(function, args))
    }

    /// Runs code that is no part of the model.
    #[inline(never)]
    pub fn run_typed(&mut self, function: &Function, args: &[Val]) -> Outcome<Val> {
        self.run(function, args)
    }

    #[inline(always)]
    pub(super) fn run(&mut self, function: &Function, args: &[Val]) -> Outcome<Val> {
        const SMALL: usize = FRAME_SIZES[0];
        const LARGE: usize = FRAME_SIZES[1];
        match function.frame.len() {
            SMALL => self.follow::<[Val; SMALL]>(function, args),
            LARGE => self.follow::<[Val; LARGE]>(function, args),
            _ => self.follow::<Vec<Val>>(function, args),
        }
    }

    #[cold]
    pub(super) fn check_entry(&mut self, function: &Function) -> Outcome {
        let checked = if self.depth > limits::DEPTH { self.exceed(Limit::Depth) } else { self.review() };
        checked.map_err(|_| self.locate(function.at))
    }

    #[cold]
    pub(super) fn unwind(&mut self, function: &Function, op: usize, frame: &[Val]) -> Stop {
        if let Some(fault) = self.fault.as_mut().filter(|it| matches!(it.cause, Cause::Limit(Limit::Depth))) {
            fault.trail.push((function.at.function, function.uses.iter().map(|used| frame[*used]).collect()));
        }
        self.locate(function.sites[op])
    }
}
