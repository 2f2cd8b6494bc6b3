//! Keeps what formulas gave until something that they read changes, and supposes other values for a while.

use smallvec::SmallVec;

use super::{Machine, Outcome, Shape};
use crate::model::{Function, FunctionId, Tag, Val};
use crate::state::cache::Node;

/// What looking for a memo and making one cost, in operations.
const LOOKUP_COST: i32 = 12;
const STORING_COST: i32 = 30;
/// Once a source's memos have cost this much more than they have saved, it makes none for a while.
const MOST_LOSS: i32 = 4_000;
const CALLS_WITHOUT: i32 = 2_000;
const MOST_CREDIT: i32 = 20_000;

pub(super) struct Supposition {
    shelved: usize,
    /// Each slot that it changed, with its true value.
    truths: SmallVec<[(usize, Val); 2]>,
    /// The cache's epoch, if what is on the shelf can be put back while it lasts.
    epoch: Option<u32>,
    was_reading: bool,
}

impl Machine<'_> {
    #[inline(always)]
    pub(crate) fn read(&mut self, slot: usize) -> Val {
        self.note(slot as Node);
        self.state.slots[slot]
    }

    #[inline(always)]
    pub(super) fn note(&mut self, node: Node) {
        if self.is_keeping {
            self.reads.push(node);
        }
    }

    /// The result that a slot keeps, if it has one.
    #[inline(always)]
    pub(super) fn peek(&mut self, slot: usize) -> Option<Val> {
        let value = self.state.slots[slot];
        (value != Val::VACANT).then(|| self.note(slot as Node)).map(|()| value)
    }

    /// The result that a slot keeps, from `work` if need be.
    #[inline(always)]
    pub(crate) fn kept(&mut self, slot: usize, work: impl FnOnce(&mut Self) -> Outcome<Val>) -> Outcome<Val> {
        self.peek(slot).map_or_else(|| self.refill(slot, work), Ok)
    }

    #[inline(never)]
    fn refill(&mut self, slot: usize, work: impl FnOnce(&mut Self) -> Outcome<Val>) -> Outcome<Val> {
        self.work_out(slot as Node, work)
    }

    /// The same for a source and its arguments.
    #[inline(always)]
    pub(super) fn memoised(
        &mut self,
        source: usize,
        args: &[Val],
        work: impl FnOnce(&mut Self) -> Outcome<Val>,
    ) -> Outcome<Val> {
        let state = &mut *self.state;
        let node = state.cache.memo(&mut state.heap, source, args);
        let value = *state.cache.value(&mut state.slots, node);
        if value != Val::VACANT {
            state.credits[source] =
                (state.credits[source] + state.cache.effort(node) - LOOKUP_COST).min(MOST_CREDIT);
            self.note(node);
            return self.spend(LOOKUP_COST as usize).map(|()| value);
        }
        let (before, epoch) = (self.spent(), self.state.cache.epoch);
        let value = self.work_out(node, work)?;
        let effort = (self.spent() - before).min(MOST_CREDIT as u64) as i32;
        if epoch == self.state.cache.epoch {
            self.state.cache.set_effort(node, effort);
        }
        self.state.credits[source] =
            match self.state.credits[source] - LOOKUP_COST - STORING_COST - effort.min(400) / 8 {
                credit if credit > -MOST_LOSS => credit,
                _ => -MOST_LOSS - CALLS_WITHOUT,
            };
        self.spend(STORING_COST as usize).map(|()| value)
    }

    #[inline(always)]
    pub(super) fn is_worth_keeping(&mut self, source: usize) -> bool {
        let credit = &mut self.state.credits[source];
        let is_worth = *credit > -MOST_LOSS;
        if !is_worth {
            *credit = if *credit == -MOST_LOSS { -MOST_LOSS / 2 } else { *credit + 1 };
        }
        is_worth
    }

    /// Keeps the results of `work`, which may only read, for as long as that saves more than it costs.
    #[inline]
    pub fn remembered(
        &mut self,
        source: usize,
        args: &[Val],
        work: impl FnOnce(&mut Self) -> Outcome<Val>,
    ) -> Outcome<Val> {
        if self.is_worth_keeping(source) { self.memoised(source, args, work) } else { work(self) }
    }

    #[inline(never)]
    pub(super) fn recall(&mut self, id: FunctionId, function: &Function, args: &[Val]) -> Outcome<Val> {
        let used: SmallVec<[Val; 6]>;
        let key = if function.uses.len() == function.needs {
            &args[..function.needs]
        } else {
            used = function.uses.iter().map(|used| args[*used]).collect();
            &used
        };
        self.memoised(id, key, |machine| {
            if function.is_timeless {
                machine.run_timeless(function, args, key)
            } else {
                machine.run(function, args)
            }
        })
    }

    #[inline(always)]
    fn work_out(&mut self, node: Node, work: impl FnOnce(&mut Self) -> Outcome<Val>) -> Outcome<Val> {
        let (start, epoch, outer) =
            (self.reads.len(), self.state.cache.epoch, (self.is_reading, self.is_keeping));
        (self.is_reading, self.is_keeping) = (true, true);
        let value = work(self)?;
        (self.is_reading, self.is_keeping) = outer;
        if epoch == self.state.cache.epoch {
            self.keep(node, value, start);
        }
        if !self.is_keeping {
            self.reads.truncate(start);
        }
        Ok(value)
    }

    /// A result that rests on a supposed value is not kept, and what it read counts as read by its reader.
    fn keep(&mut self, node: Node, value: Val, start: usize) {
        let (state, reads) = (&mut *self.state, &self.reads[start..]);
        if !self.shelf.is_empty() && reads.iter().chain([&node]).any(|read| state.cache.is_supposed(*read)) {
            return;
        }
        state.cache.link(node, reads);
        *state.cache.value(&mut state.slots, node) = value;
        if value.is_in_heap() {
            state.heap.pin();
        }
        self.reads.truncate(start);
        self.note(node);
    }

    /// Until the supposition ends, code only reads, and sees these values in the thing's fields.
    pub(super) fn suppose(&mut self, thing: Val, fields: Val) -> Outcome {
        let thing = self.open(thing);
        self.expect(thing.is(Tag::Thing), Shape::Thing, thing)?;
        let changes = self.fitted_fields(thing.sort(), fields)?;
        let kind = &self.model.kinds[thing.sort()];
        let is_followed = changes.iter().all(|(slot, _)| !kind.fields[*slot].is_fixed);
        if !is_followed {
            self.state.forget(self.model);
        }
        let mut supposition = Supposition {
            shelved: self.shelf.len(),
            truths: SmallVec::new(),
            epoch: is_followed.then_some(self.state.cache.epoch),
            was_reading: std::mem::replace(&mut self.is_reading, true),
        };
        for (slot, value) in changes {
            let (field, slot) = (&kind.fields[slot], thing.offset() + slot);
            if field.referrers.is_some() && self.read(thing.offset() + kind.exists()) == Val::TRUE {
                for (list, joins) in [(field.list_on(self.read(slot)), false), (field.list_on(value), true)] {
                    let Some(list) = list else { continue };
                    let changed = self.state.relisted(list, thing, joins);
                    self.pretend(list, changed, &mut supposition);
                }
            }
            self.pretend(slot, value, &mut supposition);
        }
        let work = self.shelf.len() - supposition.shelved;
        self.suppositions.push(supposition);
        self.spend(4 * work)
    }

    fn pretend(&mut self, slot: usize, value: Val, supposition: &mut Supposition) {
        supposition.truths.push((slot, self.state.slots[slot]));
        self.state.cache.suppose(&mut self.state.slots, slot, value, &mut self.shelf);
    }

    pub(super) fn end_supposition(&mut self) {
        let Some(supposition) = self.suppositions.pop() else { return };
        self.is_reading = supposition.was_reading;
        if supposition.epoch == Some(self.state.cache.epoch) {
            return self.state.cache.restore(&mut self.state.slots, self.shelf.drain(supposition.shelved..));
        }
        self.shelf.truncate(supposition.shelved);
        supposition.truths.into_iter().rev().for_each(|(slot, truth)| self.state.slots[slot] = truth);
        self.state.forget(self.model);
    }
}
