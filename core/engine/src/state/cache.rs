//! Results that are kept, and who read what. A change empties exactly the results that read it.
//!
//! A node is a slot, or a memo: a result kept by its source and arguments. Everything here lies in flat
//! vectors, so that a fork copies it at once.

use std::mem::{replace, take};

use hashbrown::HashTable;

use crate::model::{Heap, Val};

pub type Node = u32;

/// Set in a node that is a memo.
const MEMO: Node = 1 << 31;
/// Set in place of the first link of a node that has a supposed value, or read one. The other bits then tell
/// where on the shelf the node that it read is.
const SUPPOSED: u32 = 1 << 31;
/// Lists up to this length are told apart by their items, and longer ones by where they lie.
const SHORT: usize = 12;

/// The arguments of a memo. Past the last place, it holds a list of all the rest.
pub type Key = [Val; 4];

#[derive(Clone, Copy)]
struct Link {
    reader: Node,
    next: u32,
}

#[derive(Clone, Copy)]
struct Memo {
    value: Val,
    readers: u32,
    source: u32,
    key: Key,
    hash: u32,
    /// The operations that it took to work out.
    effort: i32,
}

/// What a node was before a supposition.
#[derive(Clone, Copy)]
pub struct Shelved(Node, Val, u32);

#[derive(Clone, Default)]
pub struct Cache {
    /// For each slot, its first link, counted from 1.
    readers: Vec<u32>,
    links: Vec<Link>,
    free: u32,
    memos: Vec<Memo>,

    index: HashTable<u32>,
    pending: Vec<u32>,
    /// Changes whenever everything is forgotten, so that work under way is not kept.
    pub epoch: u32,
}

impl Cache {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.links[..]) + size_of_val(&self.memos[..])
    }

    pub(super) fn resize(&mut self, slots: usize) {
        self.readers.resize(slots, 0);
    }

    /// The caller must empty the slots that are kept.
    pub(super) fn clear(&mut self) {
        self.readers.fill(0);
        self.links.clear();
        self.memos.clear();

        self.index.clear();
        (self.free, self.epoch) = (0, self.epoch.wrapping_add(1));
    }

    #[inline(always)]
    fn readers(&mut self, node: Node) -> &mut u32 {
        match node & MEMO {
            0 => &mut self.readers[node as usize],
            _ => &mut self.memos[(node ^ MEMO) as usize].readers,
        }
    }

    #[inline(always)]
    pub fn value<'a>(&'a mut self, slots: &'a mut [Val], node: Node) -> &'a mut Val {
        match node & MEMO {
            0 => &mut slots[node as usize],
            _ => &mut self.memos[(node ^ MEMO) as usize].value,
        }
    }

    #[inline]
    pub fn link(&mut self, reader: Node, reads: &[Node]) {
        for read in reads {
            let next = *self.readers(*read);
            if next != 0 && self.links[next as usize - 1].reader == reader {
                continue;
            }
            let mut link = self.free;
            if link == 0 {
                self.links.push(Link { reader, next });
                link = self.links.len() as u32;
            } else {
                self.free = replace(&mut self.links[link as usize - 1], Link { reader, next }).next;
            }
            *self.readers(*read) = link;
        }
    }

    /// Empties all that read a slot, directly or not.
    #[inline(always)]
    pub(super) fn touch(&mut self, slots: &mut [Val], slot: usize) {
        let first = take(&mut self.readers[slot]);
        if first != 0 {
            self.empty_readers(slots, first);
        }
    }

    fn empty_readers(&mut self, slots: &mut [Val], first: u32) {
        let mut link = first;
        while link != 0 {
            let Link { reader, next } = self.links[link as usize - 1];
            self.links[link as usize - 1].next = replace(&mut self.free, link);
            *self.value(slots, reader) = Val::VACANT;
            let theirs = take(self.readers(reader));
            if theirs != 0 {
                self.pending.push(theirs);
            }
            link = if next != 0 { next } else { self.pending.pop().unwrap_or(0) };
        }
    }

    /// Gives a slot another value for a while, and sets aside all that read it.
    pub fn suppose(&mut self, slots: &mut [Val], slot: usize, value: Val, shelf: &mut Vec<Shelved>) {
        let mut next = shelf.len();
        self.shelve(slots, slot as Node, value, SUPPOSED, shelf);
        while next < shelf.len() {
            self.shelve_readers(slots, next, shelf);
            next += 1;
        }
    }

    /// Links that are of no more use are dropped on the way, since the same slot may be supposed very often.
    fn shelve_readers(&mut self, slots: &mut [Val], of: usize, shelf: &mut Vec<Shelved>) {
        let (mark, mut previous) = (SUPPOSED | (of as u32 + 1), 0);
        let mut link = if shelf[of].2 & SUPPOSED == 0 { shelf[of].2 } else { 0 };
        while link != 0 {
            let Link { reader, next } = self.links[link as usize - 1];
            let theirs = *self.readers(reader);
            if *self.value(slots, reader) != Val::VACANT {
                self.shelve(slots, reader, Val::VACANT, mark, shelf);
            } else if theirs & SUPPOSED == 0 || theirs == mark {
                *(if previous == 0 {
                    &mut shelf[of].2
                } else {
                    &mut self.links[previous as usize - 1].next
                }) = next;
                self.links[link as usize - 1].next = replace(&mut self.free, link);
                link = previous;
            }
            (previous, link) = (link, next);
        }
    }

    #[inline]
    fn shelve(&mut self, slots: &mut [Val], node: Node, value: Val, mark: u32, shelf: &mut Vec<Shelved>) {
        let readers = replace(self.readers(node), mark);
        shelf.push(Shelved(node, replace(self.value(slots, node), value), readers));
    }

    pub fn restore(&mut self, slots: &mut [Val], shelved: impl DoubleEndedIterator<Item = Shelved>) {
        for Shelved(node, value, readers) in shelved.rev() {
            *self.value(slots, node) = value;
            *self.readers(node) = readers;
        }
    }

    #[inline]
    pub fn is_supposed(&mut self, node: Node) -> bool {
        *self.readers(node) & SUPPOSED != 0
    }

    /// The memo for a source and its arguments, which is empty if it is new.
    #[inline]
    pub fn memo(&mut self, heap: &mut Heap, source: usize, args: &[Val]) -> Node {
        let at = |at: usize| args.get(at).copied().unwrap_or(Val::NONE);
        let key = [at(0), at(1), at(2), if args.len() > 4 { heap.list(&args[3..]) } else { at(3) }];
        let (source, is_plain) = (source as u32, !key.iter().fold(false, |any, arg| any | arg.is_in_heap()));
        let hash = if is_plain { hash(source, &key) } else { deep_hash(heap, source, &key) };
        let is_it = |memo: &u32| {
            let memo = &self.memos[*memo as usize];
            memo.source == source && (memo.key == key || !is_plain && are_twins(heap, &memo.key, &key))
        };
        if let Some(memo) = self.index.find(widened(hash), is_it) {
            return memo | MEMO;
        } else if !is_plain {
            heap.pin();
        }
        let number = self.memos.len() as u32;
        self.memos.push(Memo { value: Val::VACANT, readers: 0, source, key, hash, effort: 0 });
        self.index.insert_unique(widened(hash), number, |memo| widened(self.memos[*memo as usize].hash));
        number | MEMO
    }

    #[inline]
    pub fn effort(&self, memo: Node) -> i32 {
        self.memos[(memo ^ MEMO) as usize].effort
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
fn hash(seed: u32, values: &[Val]) -> u32 {
    let mix = |hash: u64, value: &Val| {
        (hash.rotate_left(26) ^ value.bits() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    (values.iter().fold(seed.into(), mix) >> 32) as u32
}

fn deep_hash(heap: &Heap, seed: u32, key: &Key) -> u32 {
    key.iter().fold(seed, |seed, arg| {
        hash(seed, if is_short(*arg) { heap.cells(*arg) } else { std::slice::from_ref(arg) })
    })
}

/// The table takes its place from the low bits, and a check from the high ones.
#[inline(always)]
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash.rotate_right(8))
}

fn is_short(value: Val) -> bool {
    value.is_in_heap() && value.index() <= SHORT
}

#[inline(never)]
fn are_twins(heap: &Heap, a: &Key, b: &Key) -> bool {
    a.iter()
        .zip(b)
        .all(|(a, b)| a == b || is_short(*a) && a.head() == b.head() && heap.cells(*a) == heap.cells(*b))
}
