//! Everything that changes during a game, as flat data: a fork is a few copies, and keeps what has been
//! worked out.

pub mod cache;
mod inventory;
mod journal;
mod progress;
mod things;

use std::sync::Arc;

pub use self::inventory::{Inventory, Secret, Thing};
pub use self::journal::Checkpoint;
pub use self::progress::{Audience, Frame, Players, Progress, Stage, Verdict};
use crate::model::packing::Referents;
use crate::model::tables::{PLAYER, slot};
use crate::model::{Heap, Model, THE_GAME, ThingId, Val, Value, own_slot};

/// The slots of a secret.
pub(crate) mod secret_slot {
    pub const VALUE: usize = 0;
    pub const AUDIENCE: usize = 1;
    /// The bag that it was drawn from, where those who have not seen it still count it.
    pub const BAG: usize = 2;
    /// The options that it was chosen from.
    pub const AMONG: usize = 3;
}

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
            progress: Progress { answered: smallvec::smallvec![0; players + 1], ..Progress::default() },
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

    #[inline]
    pub fn is_out(&self, thing: ThingId) -> bool {
        self.seats().contains(&thing) && self.field(self.things[thing], slot::OUT) == Val::TRUE
    }

    #[inline]
    pub fn round(&self) -> i64 {
        self.heap.whole(self.field(self.things[THE_GAME], slot::ROUND)).unwrap_or(0)
    }

    /// Who is to be the first player in place of one who is out: the next by seat who is not.
    pub(crate) fn new_first_player(&self) -> Option<Val> {
        let first = self.field(self.things[THE_GAME], slot::FIRST_PLAYER);
        let start = if first.is_thing_of(PLAYER) { first.index() } else { self.seats.0 };
        let next = (start..self.seats.1).chain(self.seats()).find(|player| !self.is_out(*player));
        next.map(|player| self.things[player]).filter(|player| *player != first)
    }

    /// Who knows each secret, oldest first.
    pub fn audiences(&self) -> impl ExactSizeIterator<Item = Audience> {
        self.secrets.iter().map(|secret| self.audience_of(*secret))
    }

    pub(crate) fn audience_of(&self, secret: Val) -> Audience {
        Audience(self.field(secret, secret_slot::AUDIENCE).as_int().unwrap_or(0) as u32)
    }

    pub(crate) fn add_secret(&mut self, value: Val, audience: Audience, bag: Val, among: Val) -> Val {
        let secret = Val::secret(self.secrets.len(), self.slots.len());
        self.secrets.push(secret);
        self.grow(&[value, Val::small(audience.0.into()), bag, among]);
        secret
    }

    fn grow(&mut self, slots: &[Val]) {
        self.slots.extend_from_slice(slots);
        self.cache.resize(self.slots.len());
        self.stored += slots.len();
        self.heap.pin();
    }

    /// Limits what secrets show to what `viewer` knows.
    pub fn look_as(&mut self, viewer: Option<Audience>) {
        if self.viewer == viewer {
            return;
        }
        for Audience(seats) in [std::mem::replace(&mut self.viewer, viewer), viewer].into_iter().flatten() {
            let is_alone = seats.count_ones() == 1;
            self.touch(if is_alone {
                own_slot::SEATS + seats.trailing_zeros() as usize
            } else {
                own_slot::CROWD
            });
        }
        self.touch(own_slot::VIEWER);
    }

    pub fn pack(&mut self, model: &Model, value: &Value) -> Val {
        Referents { model, things: &self.things, secrets: &self.secrets }.pack(&mut self.heap, value)
    }

    /// `value` must be of bounded depth and size, as all that a state holds is.
    pub fn unpack(&self, model: &Model, value: Val) -> Value {
        Referents { model, things: &self.things, secrets: &self.secrets }.unpack(&self.heap, value)
    }
}
