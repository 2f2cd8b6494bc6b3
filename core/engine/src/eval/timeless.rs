//! Functions that can reach no thing give the same in every game, so all games share their results.
//!
//! Each is worked out in a state of its own, and every game pays what that cost. So how much of its budget a
//! step has left never depends on what other games, or other threads, have done.

use std::sync::PoisonError;

use smallvec::SmallVec;

use super::{Machine, Outcome};
use crate::model::limits::DEPTH;
use crate::model::val::Atom;
use crate::model::{Function, Tag, Val};
use crate::state::State;

const MOST_SHARED: usize = 100_000;

impl Machine<'_> {
    #[inline(never)]
    pub(super) fn run_timeless(&mut self, function: &Function, args: &[Val]) -> Outcome<Val> {
        let key = &function.uses.iter().map(|used| args[*used]).collect::<SmallVec<[Val; 4]>>()[..];
        if self.depth >= DEPTH / 2 || !key.iter().all(|arg| is_timeless(*arg)) {
            return self.run(function, args);
        }
        let results = || function.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let known = results().get(key).copied();
        let outcome = known.unwrap_or_else(|| self.apart(function, args));
        if known.is_none() && results().len() < MOST_SHARED {
            results().insert(key.into(), outcome);
        }
        match outcome {
            Some((value, cost)) => self.spend(cost).map(|()| value),
            None => self.run(function, args),
        }
    }

    /// The result and its cost, unless it is a fault or lies in the heap.
    fn apart(&self, function: &Function, args: &[Val]) -> Option<(Val, usize)> {
        let mut state = State::new(self.model, 1);
        let mut machine =
            Machine { depth: DEPTH / 2, is_reading: true, ..Machine::new(self.model, &mut state) };
        let value = machine.run(function, args).ok().filter(|value| is_timeless(*value))?;
        Some((value, machine.spent() as usize))
    }
}

fn is_timeless(value: Val) -> bool {
    !value.is_in_heap()
        && !matches!(value.tag(), Tag::Thing | Tag::Secret | Tag::Bag)
        && value != Val::atom(Atom::Board)
}
