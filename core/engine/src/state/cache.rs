//! Results that are kept, and who read what. A change empties exactly the results that read it.
//!
//! A node is a slot, or a memo: a result kept by its source and arguments. Everything here lies in flat
//! vectors, so that a fork copies it at once.

use std::mem::{replace, take};

use crate::model::code::FEW;
use crate::model::{Heap, Val};

pub type Node = u32;

/// Set in a node that is a memo.
const MEMO: Node = 1 << 31;
/// Lists up to this length are told apart by their items, and longer ones by where they lie.
const SHORT: usize = 20;

/// The arguments of a memo. Past the last place, it holds a list of all the rest.
pub type Key = [Val; FEW];

#[derive(Clone, Copy)]
struct Link {
    reader: Node,
    next: u32,
}

/// A bit for each slot that has ever been supposed, which slots share once there are many.
pub type Marks = u32;

#[derive(Clone, Copy, Default)]
struct Head {
    /// The node's first link, counted from 1.
    readers: u32,
    /// Its own mark, or those of all that it read.
    marks: Marks,
}

/// It fills one line of a processor's cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Memo {
    value: Val,
    head: Head,
    source: u32,
    key: Key,
    hash: u32,
    /// The next in its bucket, counted from 1.
    next: u32,
    /// The operations that it took to work out.
    effort: i32,
}

/// A memo, and what it holds.
pub struct Found {
    pub node: Node,
    pub value: Val,
    pub marks: Marks,
    pub effort: i32,
}

#[inline(always)]
pub fn key_of(heap: &mut Heap, args: &[Val]) -> Key {
    let mut key = std::array::from_fn(|at| args.get(at).copied().unwrap_or(Val::NONE));
    if args.len() > FEW {
        key[FEW - 1] = heap.list(&args[FEW - 1..]);
    }
    key
}

#[derive(Clone, Default)]
pub struct Cache {
    /// For each slot.
    heads: Vec<Head>,
    /// None is used twice, so those that are made together lie together.
    links: Vec<Link>,
    marked: u32,
    memos: Vec<Memo>,

    /// By hash, the first memo, counted from 1. Their number is a power of two.
    buckets: Vec<u32>,
    pending: Vec<u32>,
    /// Changes whenever results are emptied while others may be reading them, so that those are not kept.
    pub epoch: u32,
}

impl Cache {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.links[..]) + size_of_val(&self.memos[..])
    }

    pub(super) fn reserve(&mut self, links: usize, memos: usize) {
        self.links.reserve_exact(links.saturating_sub(self.links.len()));
        self.memos.reserve_exact(memos.saturating_sub(self.memos.len()));
    }

    pub(super) fn room(&self) -> [usize; 2] {
        [self.links.capacity(), self.memos.capacity().min(1 << 16)]
    }

    pub(super) fn resize(&mut self, slots: usize) {
        self.heads.resize(slots, Head::default());
    }

    /// The caller must empty the slots that are kept.
    pub(super) fn clear(&mut self) {
        self.heads.iter_mut().for_each(|head| head.readers = 0);
        self.links.clear();
        self.memos.clear();

        self.buckets.fill(0);
        self.epoch = self.epoch.wrapping_add(1);
    }

    #[inline(always)]
    fn parts<'a>(&'a mut self, slots: &'a mut [Val], node: Node) -> (&'a mut Val, &'a mut Head) {
        if node & MEMO == 0 {
            return (&mut slots[node as usize], &mut self.heads[node as usize]);
        }
        let memo = &mut self.memos[(node ^ MEMO) as usize];
        (&mut memo.value, &mut memo.head)
    }

    pub fn value(&mut self, slots: &mut [Val], node: Node) -> Val {
        *self.parts(slots, node).0
    }

    #[inline(always)]
    pub fn marks(&self, node: Node) -> Marks {
        self.heads.get(node as usize).unwrap_or_else(|| &self.memos[(node ^ MEMO) as usize].head).marks
    }

    /// A bookmark among the links.
    #[inline(always)]
    pub fn linked(&self) -> u32 {
        self.links.len() as u32
    }

    /// Keeps a value with what it read. What has gained a reader `since` the work began is passed over: that reader is one that this one rests on.
    #[inline]
    pub fn store(&mut self, slots: &mut [Val], reader: Node, value: Val, reads: &[Node], since: u32) {
        self.links.reserve(reads.len());
        let (heads, memos, mut marks) = (&mut self.heads[..], &mut self.memos[..], 0);
        let mut links = take(&mut self.links);
        for read in reads {
            let head =
                heads.get_mut(*read as usize).unwrap_or_else(|| &mut memos[(read ^ MEMO) as usize].head);
            marks |= head.marks;
            // There is room, and saying so keeps a call out of the loop.
            if head.readers <= since && links.len() != links.capacity() {
                links.push(Link { reader, next: replace(&mut head.readers, links.len() as u32 + 1) });
            }
        }
        self.links = links;
        let (own, head) = self.parts(slots, reader);
        (*own, head.marks) = (value, marks);
    }

    /// Empties all that read a slot, directly or not.
    #[inline(always)]
    pub(super) fn touch(&mut self, slots: &mut [Val], slot: usize) {
        let first = take(&mut self.heads[slot].readers);
        if first != 0 {
            self.empty_readers(slots, first);
        }
    }

    fn empty_readers(&mut self, slots: &mut [Val], first: u32) {
        let mut link = first;
        while link != 0 {
            let Link { reader, next } = self.links[link as usize - 1];
            let (value, head) = self.parts(slots, reader);
            let theirs = take(&mut head.readers);
            *value = Val::VACANT;
            if theirs != 0 {
                self.pending.push(theirs);
            }
            link = if next != 0 { next } else { self.pending.pop().unwrap_or(0) };
        }
    }

    /// The mark of a slot that is about to be supposed. Every result that rests on the slot bears it too.
    #[inline]
    pub fn mark(&mut self, slots: &mut [Val], slot: usize) -> Marks {
        if self.heads[slot].marks == 0 {
            (self.heads[slot].marks, self.marked) = (1 << self.marked, (self.marked + 1) % Marks::BITS);
            self.touch(slots, slot);
            self.epoch = self.epoch.wrapping_add(1);
        }
        self.heads[slot].marks
    }

    /// The memo for a source and its arguments, which is empty if it is new.
    #[inline(always)]
    pub fn memo(&mut self, heap: &mut Heap, source: usize, key: &Key) -> Found {
        let (source, is_same) = (source as u32, |own: &Key| (0..FEW).all(|at| own[at] == key[at]));
        let (number, memo) = match self.find(source, hash(source, key), is_same) {
            Some(found) => found,
            None => {
                let number = self.find_or_add(heap, source, key);
                (number, &self.memos[number])
            }
        };
        Found { node: number as Node | MEMO, value: memo.value, marks: memo.head.marks, effort: memo.effort }
    }

    #[inline(always)]
    fn find(&self, source: u32, hash: u32, is_same: impl Fn(&Key) -> bool) -> Option<(usize, &Memo)> {
        let mut number = *self.buckets.get(self.bucket(hash))? as usize;
        loop {
            let memo = self.memos.get(number.wrapping_sub(1))?;
            if memo.source == source && is_same(&memo.key) {
                return Some((number - 1, memo));
            }
            number = memo.next as usize;
        }
    }

    /// No memo has this very key, though one may have lists like its own.
    #[inline(never)]
    fn find_or_add(&mut self, heap: &mut Heap, source: u32, key: &Key) -> usize {
        if !key.iter().any(|arg| arg.is_in_heap()) {
            return self.add(source, key, hash(source, key));
        }
        let hash = deep_hash(heap, source, key);
        self.find(source, hash, |own| are_twins(heap, own, key)).map(|found| found.0).unwrap_or_else(|| {
            heap.pin();
            self.add(source, key, hash)
        })
    }

    #[inline(always)]
    fn bucket(&self, hash: u32) -> usize {
        hash as usize & self.buckets.len().wrapping_sub(1)
    }

    fn add(&mut self, source: u32, key: &Key, hash: u32) -> usize {
        let (value, head) = (Val::VACANT, Head::default());
        self.memos.push(Memo { value, head, source, key: *key, hash, next: 0, effort: 0 });
        let (count, mut first) = (self.memos.len(), self.memos.len() - 1);
        if 2 * count > self.buckets.len() {
            (self.buckets, first) = (vec![0; (8 * count).next_power_of_two().max(64)], 0);
        }
        for number in first..count {
            let bucket = self.bucket(self.memos[number].hash);
            self.memos[number].next = replace(&mut self.buckets[bucket], number as u32 + 1);
        }
        count - 1
    }

    #[inline]
    pub fn set_effort(&mut self, memo: Node, effort: i32) {
        self.memos[(memo ^ MEMO) as usize].effort = effort;
    }

    /// For a memo, its source and its arguments. Nothing at all if it is forgotten.
    pub fn origin(&self, node: Node) -> Option<Option<(usize, Key)>> {
        if node & MEMO == 0 {
            return Some(None);
        }
        self.memos.get((node ^ MEMO) as usize).map(|memo| Some((memo.source as usize, memo.key)))
    }
}

#[inline(always)]
fn hash(seed: u32, key: &Key) -> u32 {
    const FACTORS: [i64; FEW] = [0x2545_f491, 0x4f6c_dd1d, 0x5851_f42d, 0x6c07_8965];
    let weighted = key.iter().zip(FACTORS).map(|(arg, factor)| arg.bits().wrapping_mul(factor));
    scrambled(weighted.fold(seed.into(), i64::wrapping_add))
}

#[inline(always)]
fn scrambled(bits: i64) -> u32 {
    let product = u128::from(bits as u64) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u32 ^ (product >> 32) as u32
}

fn deep_hash(heap: &Heap, seed: u32, key: &Key) -> u32 {
    key.iter().fold(seed, |seed, arg| {
        let cells = if is_short(*arg) { heap.cells(*arg) } else { std::slice::from_ref(arg) };
        cells.iter().fold(seed, |seed, cell| scrambled(cell.bits().wrapping_add(seed.into())))
    })
}

fn is_short(value: Val) -> bool {
    value.is_in_heap() && value.index() <= SHORT
}

fn are_twins(heap: &Heap, a: &Key, b: &Key) -> bool {
    a.iter()
        .zip(b)
        .all(|(a, b)| a == b || is_short(*a) && a.head() == b.head() && heap.cells(*a) == heap.cells(*b))
}
