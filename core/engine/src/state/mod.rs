//! Everything that changes during a game, as flat data: a fork is a few copies, and keeps what has been
//! worked out.

pub mod cache;
mod flow;
mod inventory;
mod journal;
mod progress;
mod secrets;
mod things;

use std::sync::Arc;

pub use self::flow::{Flow, Frame, Stage};
pub use self::inventory::{Inventory, Secret, Thing};
pub use self::journal::Checkpoint;
pub use self::progress::{Audience, Players, Progress, Verdict};
pub(crate) use self::secrets::slot as secret_slot;
use crate::model::packing::Referents;
use crate::model::tables::{PLAYER, slot};
use crate::model::{Heap, Model, THE_GAME, ThingId, Val, Value, own_slot};

#[derive(Clone)]
pub struct State {
    pub progress: Progress,
    pub heap: Heap,
    /// The engine's own, then those of each thing and each secret.
    pub(crate) slots: Vec<Val>,
    pub(crate) things: Vec<Val>,
    pub(crate) secrets: Vec<Val>,
    /// The index of the first player, and of the first thing after the last.
    seats: (usize, usize),
    register: Option<Arc<things::Register>>,
    /// Each slot that has been written, with what it held.
    journal: Vec<(u32, Val)>,
    pub(crate) cache: cache::Cache,
    /// For each source of memos, the work that they have saved, less their cost.
    pub(crate) credits: Vec<i32>,
    /// Whose knowledge limits what secrets show; the rules themselves have no limit.
    pub(crate) viewer: Option<Audience>,
    /// The cells that were in use after the last tidying, and those that have been stored since.
    live: usize,
    pub(crate) stored: usize,
}

impl State {
    pub fn new(model: &Model, players: usize) -> Self {
        let mut state = State {
            progress: Progress { answered: vec![0; players + 1], ..Progress::default() },
            heap: model.heap.clone(),
            slots: model.slots.clone(),
            things: model.things.clone(),
            secrets: Vec::new(),
            seats: (model.things.len(), model.things.len() + players),
            register: None,
            journal: Vec::new(),
            cache: cache::Cache::default(),
            credits: vec![0; model.sources],
            viewer: None,
            live: model.heap.top(),
            stored: 0,
        };
        for seat in 1..=players {
            let player = state.add(model, PLAYER);
            state.slots[player.offset() + slot::SEAT] = Val::count(seat);
        }
        state.slots[model.things[THE_GAME].offset() + slot::FIRST_PLAYER] = state.things[state.seats.0];
        state.list_things(model);
        state
    }

    #[inline]
    pub fn thing(&self, id: ThingId) -> Val {
        self.things[id]
    }

    /// Removed ones included.
    pub fn things(&self) -> &[Val] {
        &self.things
    }

    /// Those of a kind that have not been removed.
    pub fn every(&self, kind: usize) -> &[Val] {
        self.heap.cells(self.slots[own_slot::EVERY + kind])
    }

    #[inline]
    pub fn field(&self, thing: Val, slot: usize) -> Val {
        self.slots[thing.offset() + slot]
    }

    /// Every player, by seat.
    #[inline]
    pub fn seats(&self) -> std::ops::Range<ThingId> {
        self.seats.0..self.seats.1
    }

    #[inline]
    pub fn seat_of(&self, thing: ThingId) -> Option<usize> {
        self.seats().contains(&thing).then(|| thing - self.seats.0)
    }

    #[inline(always)]
    pub fn is_out(&self, thing: Val) -> bool {
        thing.is_thing_of(PLAYER) && self.field(thing, slot::OUT) == Val::TRUE
    }

    #[inline]
    pub fn round(&self) -> i64 {
        self.heap.whole(self.field(self.things[THE_GAME], slot::ROUND)).unwrap_or(0)
    }

    /// Who is to be the first player in place of one who is out: the next by seat who is not.
    pub(crate) fn new_first_player(&self) -> Option<Val> {
        let first = self.field(self.things[THE_GAME], slot::FIRST_PLAYER);
        let start = if first.is_thing_of(PLAYER) { first.index() } else { self.seats.0 };
        let mut players = (start..self.seats.1).chain(self.seats()).map(|player| self.things[player]);
        players.find(|player| !self.is_out(*player)).filter(|player| *player != first)
    }

    fn grow(&mut self, slots: &[Val]) {
        self.slots.extend_from_slice(slots);
        self.cache.resize(self.slots.len());
        self.stored += slots.len();
        self.heap.pin();
    }

    pub fn pack(&mut self, model: &Model, value: &Value) -> Val {
        Referents { model, things: &self.things, secrets: &self.secrets }.pack(&mut self.heap, value)
    }

    /// `value` must be of bounded depth and size, as all that a state holds is.
    pub fn unpack(&self, model: &Model, value: Val) -> Value {
        Referents { model, things: &self.things, secrets: &self.secrets }.unpack(&self.heap, value)
    }
}
