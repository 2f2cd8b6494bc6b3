//! Remembers what read-only formulas gave, until a field that they read changes.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::value::Value;

/// Past this many results the memo starts afresh, so that memory does not grow with play.
const CAPACITY: usize = 30_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Source {
    Snippet(usize),
    Stat(usize),
    Routes(usize),
    Referrers { kind: usize, slot: usize },
}

pub type Key = (Source, SmallVec<[Value; 3]>);

struct Remembered {
    value: Value,
    reads: u128,
    tick: u64,
}

pub struct Memo {
    results: FxHashMap<Key, Remembered>,
    /// When the field behind each bit last changed.
    changed: [u64; 128],
    pub tick: u64,
    /// The bits read by the formula being worked out.
    pub reads: u128,
    /// The bits of fields that hold supposed values, on which no result may be kept or recalled.
    pub supposed: u128,
}

impl Default for Memo {
    fn default() -> Self {
        Memo { results: FxHashMap::default(), changed: [0; 128], tick: 0, reads: 0, supposed: 0 }
    }
}

impl Memo {
    pub fn read(&mut self, bit: u32) {
        self.reads |= 1 << bit;
    }

    pub fn touch(&mut self, bit: u32) {
        self.tick += 1;
        self.changed[bit as usize] = self.tick;
    }

    pub fn touch_all(&mut self) {
        self.tick += 1;
        self.changed.fill(self.tick);
    }

    pub fn recall(&mut self, key: &Key) -> Option<Value> {
        let result = self.results.get(key).filter(|result| result.reads & self.supposed == 0)?;
        let mut bits = result.reads;
        while bits != 0 {
            if self.changed[bits.trailing_zeros() as usize] > result.tick {
                return None;
            }
            bits &= bits - 1;
        }
        self.reads |= result.reads;
        Some(result.value.clone())
    }

    pub fn remember(&mut self, key: Key, value: Value) {
        if self.reads & self.supposed != 0 {
            return;
        }
        if self.results.len() >= CAPACITY {
            self.results.clear();
        }
        self.results.insert(key, Remembered { value, reads: self.reads, tick: self.tick });
    }
}
