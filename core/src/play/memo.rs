//! Remembers what read-only formulas gave, until a field that they read changes.

use rustc_hash::FxHashMap;

use crate::limits;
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

/// A source and its arguments, packed so that they hash and compare at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key([u32; 6]);

impl Key {
    /// `None` if the arguments are too many or too large, which rarely come up twice anyway.
    pub fn new(source: Source, args: &[Value]) -> Option<Key> {
        let tagged = |tag: u32, index: usize| (index < 1 << 29).then_some(tag << 29 | index as u32);
        let mut words = [0; 6];
        words[0] = match source {
            Source::Snippet(index) => tagged(0, index),
            Source::Stat(index) => tagged(1, index),
            Source::Routes(place) => tagged(2, place),
            Source::Referrers { kind, slot } => (slot < 1 << 14).then(|| tagged(3, kind << 14 | slot))?,
        }?;
        for (word, arg) in words.get_mut(1..=args.len())?.iter_mut().zip(args) {
            *word = match arg {
                Value::None => 0,
                Value::Flag(flag) => tagged(1, usize::from(*flag))?,
                Value::Int(number) => tagged(2, usize::try_from(number.checked_add(1 << 28)?).ok()?)?,
                Value::Thing(thing) => tagged(3, *thing)?,
                Value::Entry(entry) => tagged(4, entry.catalogue * limits::ENTRIES + entry.index)?,
                Value::Secret(secret) => tagged(5, *secret)?,
                _ => return None,
            };
        }
        Some(Key(words))
    }
}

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
