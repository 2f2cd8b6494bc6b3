//! Remembers what read-only formulas gave, until something that they read changes.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

use super::state::Audience;
use crate::limits;
use crate::rules::kinds::SECRETS_BIT;
use crate::value::{ThingId, Value};

/// Past this many results the memo starts afresh, so that memory does not grow with play.
const CAPACITY: usize = 100_000;
const FIELDS: usize = u128::BITS as usize;
/// Things are told apart by their index modulo this. Two that share a bit only cost time.
const THINGS: usize = u64::BITS as usize;

#[derive(Clone, Copy)]
pub enum Source {
    Snippet(usize),
    Function(usize),
    Stat(usize),
    Referrers {
        kind: usize,
        slot: usize,
    },
    /// Whether anyone meets the victories that are tested after every step.
    Victories,
}

/// A source and its arguments, packed so that they hash and compare at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u64, u64, u64);

impl Key {
    /// `None` if the arguments are too many or too large, which rarely come up twice anyway.
    #[inline]
    pub fn new<'a>(source: Source, mut args: impl Iterator<Item = &'a Value>) -> Option<Key> {
        let source = match source {
            Source::Snippet(index) => tagged(0, index),
            Source::Function(index) => tagged(4, index),
            Source::Stat(index) => tagged(1, index),
            Source::Referrers { kind, slot } => (slot < 1 << 14).then(|| tagged(3, kind << 14 | slot))?,
            Source::Victories => tagged(2, 0),
        }?;
        let mut next = || args.next().map_or(Some(0), packed);
        let key = Key(source | next()? << 32, next()? | next()? << 32, next()? | next()? << 32);
        args.next().is_none().then_some(key)
    }

    /// Whether it has a thing or a secret, which may be another one in another game.
    fn is_of_one_game(self) -> bool {
        let args = [self.0 >> 32, self.1, self.1 >> 32, self.2, self.2 >> 32];
        args.iter().any(|arg| [THING, SECRET].contains(&(arg >> 29 & 7)))
    }
}

const THING: u64 = 3;
const SECRET: u64 = 5;

fn tagged(tag: u64, index: usize) -> Option<u64> {
    (index < 1 << 29).then_some(tag << 29 | index as u64)
}

#[inline]
fn packed(value: &Value) -> Option<u64> {
    match value {
        Value::None => Some(0),
        Value::Flag(flag) => tagged(1, usize::from(*flag)),
        Value::Int(number) => tagged(2, usize::try_from(number.checked_add(1 << 28)?).ok()?),
        Value::Thing(thing) => tagged(THING, *thing),
        Value::Entry(entry) => tagged(4, entry.catalogue * limits::ENTRIES + entry.index),
        Value::Secret(secret) => tagged(SECRET, *secret),
        _ => None,
    }
}

/// What a formula read, or more: any of `fields` of any of `things`, and `everywhere` of every thing.
#[derive(Clone, Copy, Default)]
pub struct Reads {
    fields: u128,
    everywhere: u128,
    things: u64,
}

impl Reads {
    pub fn of(field: u32, thing: ThingId) -> Self {
        Reads { fields: 1 << field, everywhere: 0, things: 1 << (thing % THINGS) }
    }

    pub fn and(self, other: Reads) -> Self {
        Reads {
            fields: self.fields | other.fields,
            everywhere: self.everywhere | other.everywhere,
            things: self.things | other.things,
        }
    }

    fn meet(&self, written: &Reads) -> bool {
        self.everywhere & written.fields != 0
            || self.fields & written.fields != 0 && self.things & written.things != 0
    }
}

fn bits(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

struct Remembered {
    value: Value,
    reads: Reads,
    /// When it was last known to be right.
    tick: u64,
    viewer: Option<Audience>,
}

/// When each field last changed: on any thing, and on each.
struct Changes {
    anywhere: [u64; FIELDS],
    on: Vec<[u64; THINGS]>,
    /// When the whole world was last replaced.
    all: u64,
}

impl Changes {
    fn spare(&self, key: Key, Remembered { reads, tick, .. }: &Remembered) -> bool {
        let on_a_thing = |field: usize| bits(reads.things.into()).any(|thing| self.on[field][thing] > *tick);
        (self.all <= *tick || reads.fields | reads.everywhere == 0 && !key.is_of_one_game())
            && bits(reads.everywhere).all(|field| self.anywhere[field] <= *tick)
            && bits(reads.fields).all(|field| self.anywhere[field] <= *tick || !on_a_thing(field))
    }
}

pub struct Memo {
    results: RefCell<FxHashMap<Key, Remembered>>,
    changes: RefCell<Changes>,
    /// Counts the changes.
    pub tick: Cell<u64>,
    /// The [`Reads`] of the formula being worked out, apart, so that a read touches only two words.
    fields_read: [Cell<u64>; 2],
    read_everywhere: Cell<u128>,
    things_read: Cell<u64>,
    /// The fields that hold supposed values, on which no result may be kept or recalled.
    pub supposed: Cell<Reads>,
    /// Whose knowledge limits what secrets show; the rules themselves have no limit.
    pub viewer: Cell<Option<Audience>>,
}

impl Default for Memo {
    fn default() -> Self {
        Memo {
            results: RefCell::default(),
            changes: RefCell::new(Changes { anywhere: [0; FIELDS], on: vec![[0; THINGS]; FIELDS], all: 0 }),
            tick: Cell::new(0),
            fields_read: Default::default(),
            read_everywhere: Cell::new(0),
            things_read: Cell::new(0),
            supposed: Cell::default(),
            viewer: Cell::new(None),
        }
    }
}

impl Memo {
    #[inline(always)]
    pub fn read(&self, field: u32, thing: ThingId) {
        let half = &self.fields_read[field as usize / 64 % 2];
        half.update(|bits| bits | 1 << (field % 64));
        self.things_read.update(|bits| bits | 1 << (thing % THINGS));
    }

    #[inline(always)]
    pub fn read_all(&self, reads: Reads) {
        self.fields_read[0].update(|bits| bits | reads.fields as u64);
        self.fields_read[1].update(|bits| bits | (reads.fields >> 64) as u64);
        self.read_everywhere.update(|bits| bits | reads.everywhere);
        self.things_read.update(|bits| bits | reads.things);
    }

    /// What has been read since the last call.
    #[inline(always)]
    pub fn take_reads(&self) -> Reads {
        let [low, high] = self.fields_read.each_ref().map(|half| u128::from(half.take()));
        Reads {
            fields: high << 64 | low,
            everywhere: self.read_everywhere.take(),
            things: self.things_read.take(),
        }
    }

    pub fn read_everywhere(&self, field: u32) {
        self.read_everywhere.update(|bits| bits | 1 << field);
    }

    pub fn touch(&self, field: u32, thing: ThingId) {
        self.tick.update(|tick| tick + 1);
        let changes = &mut *self.changes.borrow_mut();
        changes.anywhere[field as usize] = self.tick.get();
        changes.on[field as usize][thing % THINGS] = self.tick.get();
    }

    pub fn touch_all(&self) {
        self.tick.update(|tick| tick + 1);
        self.changes.borrow_mut().all = self.tick.get();
    }

    pub fn is_supposing(&self) -> bool {
        self.supposed.get().things != 0
    }

    #[inline(always)]
    fn is_supposed(&self, reads: &Reads) -> bool {
        self.supposed.get().things != 0 && reads.meet(&self.supposed.get())
    }

    #[inline]
    pub fn recall(&self, key: Key) -> Option<Value> {
        let mut results = self.results.borrow_mut();
        let result = results.get_mut(&key)?;
        let is_anothers = result.reads.everywhere >> SECRETS_BIT != 0 && result.viewer != self.viewer.get();
        if is_anothers || self.is_supposed(&result.reads) {
            return None;
        }
        if result.tick != self.tick.get() {
            self.changes.borrow().spare(key, result).then(|| result.tick = self.tick.get())?;
        }
        self.read_all(result.reads);
        Some(result.value.copied())
    }

    #[inline]
    pub fn remember(&self, key: Key, value: &Value, reads: Reads) {
        let mut results = self.results.borrow_mut();
        if self.is_supposed(&reads) {
            return;
        }
        if results.len() >= CAPACITY {
            results.clear();
        }
        results.insert(
            key,
            Remembered { value: value.copied(), reads, tick: self.tick.get(), viewer: self.viewer.get() },
        );
    }
}
