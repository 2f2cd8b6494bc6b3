//! Writing, taking writes back, and freeing what nothing holds any longer.

use std::sync::atomic::Ordering::Relaxed;

use super::{Progress, State};
use crate::model::{Heap, Model, Val, limits};

/// Tidying empties the cache, so it waits until there is this much to gain.
const SLACK_CELLS: usize = 1 << 18;
const SLACK_CACHE_BYTES: usize = 4 << 20;

/// A point that a state can go back to, until it is next tidied or its journal is dropped.
#[derive(Clone, Debug, Default)]
pub struct Checkpoint {
    pub progress: Progress,
    writes: usize,
    slots: usize,
    things: usize,
    pub secrets: usize,
}

impl State {
    #[inline(always)]
    pub(crate) fn write(&mut self, slot: usize, value: Val) {
        self.journal.push((slot as u32, std::mem::replace(&mut self.slots[slot], value)));
        if value.is_in_heap() {
            self.heap.pin();
        }
        self.touch(slot);
    }

    #[inline]
    pub(crate) fn touch(&mut self, slot: usize) {
        self.cache.touch(&mut self.slots, slot);
    }

    /// Grows with every change that scripts could see.
    #[inline]
    pub(crate) fn changes(&self) -> usize {
        self.journal.len() + self.slots.len()
    }

    /// The cells in use, whether or not anything holds them.
    #[inline]
    pub fn size(&self) -> usize {
        self.heap.top() + self.slots.len() + 2 * self.journal.len()
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            progress: self.progress.clone(),
            writes: self.journal.len(),
            slots: self.slots.len(),
            things: self.things.len(),
            secrets: self.secrets.len(),
        }
    }

    /// Takes back all that has happened since, and keeps the results that did not depend on it.
    pub fn roll_back(&mut self, model: &Model, to: &Checkpoint) {
        self.progress.clone_from(&to.progress);
        let mut is_all_stale = self.things.len() > to.things;
        for (slot, value) in self.journal.split_off(to.writes).into_iter().rev() {
            is_all_stale |= slot == Self::EVERYTHING;
            self.slots[slot as usize] = value;
            self.touch(slot as usize);
        }
        (to.slots..self.slots.len()).for_each(|slot| self.touch(slot));
        self.slots.truncate(to.slots);
        self.cache.resize(to.slots);
        self.secrets.truncate(to.secrets);
        self.unmake_things(to.things);
        if is_all_stale {
            self.forget(model);
        }
    }

    /// In the journal, it stands for a change that the cache could not follow.
    const EVERYTHING: u32 = crate::model::own_slot::VIEWER as u32;

    /// Notes a change to what results do not say that they read.
    pub(crate) fn upset(&mut self, model: &Model) {
        self.write(Self::EVERYTHING as usize, Val::NONE);
        self.forget(model);
    }

    /// Makes room for as much as any game has taken, so that nothing moves while this one is played.
    pub fn reserve(&mut self, model: &Model) {
        let [cells, links, memos] = model.most_room.each_ref().map(|most| most.load(Relaxed));
        self.heap.cells.reserve_exact(cells.saturating_sub(self.heap.top()));
        self.cache.reserve(links, memos);
    }

    /// Tells later games how much that is.
    pub fn note_room(&self, model: &Model) {
        let [links, memos] = self.cache.room();
        for (most, own) in model.most_room.iter().zip([self.heap.cells.capacity(), links, memos]) {
            let own = own.min(2 * SLACK_CELLS);
            (own > most.load(Relaxed)).then(|| most.store(own, Relaxed));
        }
    }

    /// No checkpoint so far can be gone back to.
    #[inline]
    pub fn drop_journal(&mut self) {
        self.journal.clear();
    }

    /// Empties the cache.
    pub(crate) fn forget(&mut self, model: &Model) {
        for thing in &self.things {
            let kind = &model.kinds[thing.sort()];
            self.slots[thing.offset()..][kind.first_kept..kind.blank.len()].fill(Val::VACANT);
        }
        self.cache.clear();
    }

    #[inline]
    pub fn is_untidy(&self) -> bool {
        self.heap.top() + self.stored + self.journal.len() > self.live + self.live / 2 + SLACK_CELLS
            || self.cache.bytes() > SLACK_CACHE_BYTES + 8 * self.live
    }

    /// The same position in as little memory as can be, to be put aside.
    pub fn compacted(mut self, model: &Model) -> State {
        _ = self.tidy(model);
        self.heap.cells.shrink_to_fit();
        self.cache = super::cache::Cache::default();
        self.cache.resize(self.slots.len());
        self
    }

    /// Frees all that the slots do not hold, the cache and the journal too. No other value may be in hand.
    /// Fails, and keeps all that matters, if the game has outgrown its limit.
    #[must_use]
    pub fn tidy(&mut self, model: &Model) -> bool {
        self.forget(model);
        let room =
            (limits::GAME_BYTES / size_of::<Val>() + model.heap.top()).saturating_sub(self.slots.len());
        let mut mover = Mover { old: &self.heap, new: model.heap.clone(), constants: model.heap.top(), room };
        let moved = self.slots.iter().map(|value| mover.carry(*value)).collect::<Option<Vec<_>>>();
        let Some(slots) = moved.filter(|_| mover.new.top() <= room) else { return false };
        let cells = mover.new.cells;
        // The same memory is used again, since it is warm, unless a step has left it huge.
        self.heap.cells.clone_from(&cells);
        self.heap.cells.shrink_to(2 * (cells.len() + SLACK_CELLS));
        self.heap.pin();
        (self.live, self.stored, self.slots) = (cells.len() + slots.len(), 0, slots);
        self.journal = Vec::new();
        true
    }
}

/// Copies each value whole, shared or not, so that the limit bounds a save too.
struct Mover<'a> {
    old: &'a Heap,
    new: Heap,
    constants: usize,
    room: usize,
}

impl Mover<'_> {
    fn carry(&mut self, value: Val) -> Option<Val> {
        if !value.is_in_heap() || value.offset() + value.index() <= self.constants {
            return Some(value);
        }
        let copy =
            (self.new.top() <= self.room).then(|| self.new.run(value.head(), self.old.cells(value)))?;
        for (index, cell) in self.old.cells(value).iter().enumerate().filter(|(_, cell)| cell.is_in_heap()) {
            let cell = self.carry(*cell)?;
            self.new.fill(copy, index, cell);
        }
        Some(copy)
    }
}
