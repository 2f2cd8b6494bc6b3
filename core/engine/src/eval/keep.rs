//! Keeps what formulas gave until something that they read changes, and supposes other values for a while.

use std::ops::Deref;

use smallvec::SmallVec;

use super::{Machine, Outcome, Shape};
use crate::model::{Tag, Val};
use crate::state::cache::{Found, Key, Marks, Node, key_of};

/// What looking for a memo and making one cost, in operations.
const LOOKUP_COST: i32 = 8;
const STORING_COST: i32 = 40;
/// Once a source's memos have cost this much more than they have saved, it makes none for a while.
const MOST_LOSS: i32 = 4_000;
const CALLS_WITHOUT: i32 = 6_000;
const MOST_CREDIT: i32 = 20_000;
const SUPPOSING_COST: usize = 16;

/// How things were before a supposition.
pub(super) struct Supposition {
    /// How many slots had a supposed value.
    truths: usize,
    supposed: Marks,
    was_reading: bool,
    /// Whether it changes a field that results do not say that they read.
    is_upsetting: bool,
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
        let is_true = self.supposed == 0 || self.state.cache.marks(slot as Node) & self.supposed == 0;
        (value != Val::VACANT && is_true).then(|| self.note(slot as Node)).map(|()| value)
    }

    /// The result that a slot keeps, from `work` if need be.
    #[inline(always)]
    pub(crate) fn kept(&mut self, slot: usize, work: impl FnOnce(&mut Self) -> Outcome<Val>) -> Outcome<Val> {
        self.peek(slot).map_or_else(|| self.refill(slot, work), Ok)
    }

    /// What a slot would hold under a supposition is a memo, by the slot and all that is supposed.
    #[inline(never)]
    pub(super) fn refill(
        &mut self,
        slot: usize,
        work: impl FnOnce(&mut Self) -> Outcome<Val>,
    ) -> Outcome<Val> {
        if self.supposed == 0 {
            return self.work_out(slot as Node, 0, work);
        }
        let key = self.supposed_key(slot);
        self.memoised(self.model.source_of_suppositions(), &key, 0, |it| {
            it.work_out(slot as Node, it.supposed, work)
        })
    }

    #[inline(never)]
    fn supposed_key(&mut self, slot: usize) -> Key {
        let with_value = |slot: usize| [Val::count(slot), self.state.slots[slot]];
        if let [(only, _)] = self.truths[..] {
            let [only, value] = with_value(only);
            return [Val::count(slot), only, value, Val::NONE];
        }
        let supposed = self.truths.iter().flat_map(|(slot, _)| with_value(*slot));
        let args: SmallVec<[Val; 8]> = [Val::count(slot)].into_iter().chain(supposed).collect();
        key_of(&mut self.state.heap, &args)
    }

    /// The same for a source and its arguments. A result that rests on a `barred` slot is of no use.
    #[inline(always)]
    pub(super) fn memoised(
        &mut self,
        source: usize,
        key: &Key,
        barred: Marks,
        work: impl FnOnce(&mut Self) -> Outcome<Val>,
    ) -> Outcome<Val> {
        let state = &mut *self.state;
        let Found { node, value, marks, effort } = state.cache.memo(&mut state.heap, source, key);
        if value == Val::VACANT || marks & barred != 0 {
            return self.fill_memo(source, node, barred, work);
        }
        let credit = &mut state.credits[source];
        *credit = (*credit + effort - LOOKUP_COST).min(MOST_CREDIT);
        self.fuel -= i64::from(LOOKUP_COST);
        self.note(node);
        Ok(value)
    }

    #[inline(never)]
    fn fill_memo(
        &mut self,
        source: usize,
        node: Node,
        barred: Marks,
        work: impl FnOnce(&mut Self) -> Outcome<Val>,
    ) -> Outcome<Val> {
        let (before, epoch) = (self.spent(), self.state.cache.epoch);
        let value = self.work_out(node, barred, work)?;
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
    #[inline(always)]
    pub(crate) fn remembered<A: Deref<Target = [Val]>>(
        &mut self,
        source: usize,
        args: &mut A,
        work: impl FnOnce(&mut Self, &mut A) -> Outcome<Val>,
    ) -> Outcome<Val> {
        if !self.is_worth_keeping(source) {
            return work(self, args);
        }
        let key = key_of(&mut self.state.heap, args);
        self.memoised(source, &key, self.supposed, |it| work(it, args))
    }

    #[inline(always)]
    fn work_out(
        &mut self,
        node: Node,
        barred: Marks,
        work: impl FnOnce(&mut Self) -> Outcome<Val>,
    ) -> Outcome<Val> {
        let (start, epoch, outer) =
            (self.reads.len(), self.state.cache.epoch, (self.is_reading, self.is_keeping));
        (self.is_reading, self.is_keeping) = (true, true);
        let (glimpses, linked) = (self.glimpses(), self.state.cache.linked());
        let value = work(self)?;
        (self.is_reading, self.is_keeping) = outer;
        // Whoever recalled the result would not know that it rests on a secret.
        if epoch == self.state.cache.epoch && glimpses == self.glimpses() {
            self.keep(node, value, start, linked, barred);
        }
        if !self.is_keeping {
            self.reads.truncate(start);
        }
        Ok(value)
    }

    /// A result that rests on a `barred` slot is not kept, and what it read counts as read by its reader.
    fn keep(&mut self, node: Node, value: Val, start: usize, linked: u32, barred: Marks) {
        let (state, reads) = (&mut *self.state, &self.reads[start..]);
        if barred != 0 && reads.iter().any(|read| state.cache.marks(*read) & barred != 0) {
            return;
        }
        state.cache.store(&mut state.slots, node, value, reads, linked);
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
        let changes = self.reading(|machine| machine.fitted_fields(thing.sort(), fields))?;
        let kind = &self.model.kinds[thing.sort()];
        let is_upsetting = changes.iter().any(|(slot, _)| kind.fields[*slot].is_fixed);
        if is_upsetting {
            self.state.forget(self.model);
        }
        let was_reading = std::mem::replace(&mut self.is_reading, true);
        self.suppositions.push(Supposition {
            truths: self.truths.len(),
            supposed: self.supposed,
            was_reading,
            is_upsetting,
        });
        for (slot, value) in &changes {
            let (field, slot) = (&kind.fields[*slot], thing.offset() + slot);
            if field.referrers.is_some() && self.read(thing.offset() + kind.exists()) == Val::TRUE {
                for (list, joins) in [(field.list_on(self.read(slot)), false), (field.list_on(*value), true)]
                {
                    let Some(list) = list else { continue };
                    self.note(list as Node);
                    let changed = self.state.relisted(list, thing, joins);
                    self.spend(changed.index())?;
                    self.pretend(list, changed);
                }
            }
            self.pretend(slot, *value);
        }
        self.spend(SUPPOSING_COST * changes.len())
    }

    fn pretend(&mut self, slot: usize, value: Val) {
        self.supposed |= self.state.cache.mark(&mut self.state.slots, slot);
        self.truths.push((slot, std::mem::replace(&mut self.state.slots[slot], value)));
    }

    pub(super) fn end_supposition(&mut self) {
        let Some(before) = self.suppositions.pop() else { return };
        (self.is_reading, self.supposed) = (before.was_reading, before.supposed);
        self.truths.drain(before.truths..).rev().for_each(|(slot, truth)| self.state.slots[slot] = truth);
        if before.is_upsetting {
            self.state.forget(self.model);
        }
    }
}
