//! All that scripts can read of a state, in values that stand on their own.

use super::{Audience, State, secret_slot};
use crate::model::tables::{GAME, PLAYER, slot};
use crate::model::{Model, Name, THE_GAME, ThingId, Val, Value, own_slot};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inventory {
    pub things: Vec<Thing>,
    pub secrets: Vec<Secret>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub kind: usize,
    pub id: Name,
    /// The entry or thing whose name it bears, followed by `number`.
    pub named_after: Value,
    pub number: usize,
    pub exists: bool,
    pub slots: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Secret {
    pub value: Value,
    pub audience: Audience,
    /// The bag that it came from, where those who have not seen it still count it, and the one that it went into.
    pub bag: Value,
    pub into: Value,
    /// The list of what else it could have been.
    pub among: Value,
    /// The list of the secrets that it was worked out from; `()` if it was drawn or chosen.
    pub sources: Value,
    /// How many answers there had been when the rules last made use of it, if they have.
    pub read: Option<u64>,
    pub may_be_nothing: bool,
}

const SECRET_VALUES: [usize; 5] =
    [secret_slot::VALUE, secret_slot::BAG, secret_slot::INTO, secret_slot::AMONG, secret_slot::SOURCES];

impl State {
    pub fn inventory(&self, model: &Model) -> Inventory {
        let things = (0..self.things.len()).map(|thing| self.particulars(model, thing)).collect();
        Inventory { things, secrets: self.secrets(model).collect() }
    }

    pub fn secrets(&self, model: &Model) -> impl Iterator<Item = Secret> {
        self.secrets.iter().map(|secret| {
            let [value, bag, into, among, sources] =
                SECRET_VALUES.map(|slot| self.unpack(model, self.field(*secret, slot)));
            let may_be_nothing = self.field(*secret, secret_slot::MAY_BE_NOTHING) == Val::TRUE;
            let (audience, read) = (self.audience_of(*secret), self.last_read(*secret));
            Secret { value, audience, bag, into, among, sources, read, may_be_nothing }
        })
    }

    pub fn particulars(&self, model: &Model, id: ThingId) -> Thing {
        let (thing, (named_after, number)) = (self.things[id], self.naming(id));
        let kind = &model.kinds[thing.sort()];
        Thing {
            kind: thing.sort(),
            id: self.id(model, id).clone(),
            named_after,
            number,
            exists: self.field(thing, kind.exists()) == Val::TRUE,
            slots: (0..kind.fields.len()).map(|slot| self.unpack(model, self.field(thing, slot))).collect(),
        }
    }

    /// The inventory must begin with the things that a game starts with, and refer to nothing that it lacks.
    pub fn restored(model: &Model, players: usize, inventory: &Inventory) -> State {
        let mut state = State::new(model, players);
        let made = &inventory.things[state.things.len()..];
        for thing in made {
            let added = state.add(model, thing.kind);
            state.enrol(thing.id.clone(), thing.named_after.clone(), thing.number);
            state.slots[added.offset() + thing.slots.len()] = Val::flag(thing.exists);
        }
        for secret in &inventory.secrets {
            let values = [&secret.value, &secret.bag, &secret.into, &secret.among, &secret.sources];
            let mut slots =
                Vec::from_iter(SECRET_VALUES.into_iter().zip(values.map(|it| state.pack(model, it))));
            slots.extend(secret.read.map(|count| (secret_slot::READ, Val::count(count as usize))));
            slots.push((secret_slot::MAY_BE_NOTHING, Val::flag(secret.may_be_nothing)));
            state.add_secret(Val::NONE, secret.audience, &slots);
        }
        for (id, thing) in inventory.things.iter().enumerate() {
            for (slot, value) in thing.slots.iter().enumerate() {
                let slot = state.things[id].offset() + slot;
                state.slots[slot] = state.pack(model, value);
            }
        }
        if let Some(first) = state.new_first_player() {
            state.slots[model.things[THE_GAME].offset() + slot::FIRST_PLAYER] = first;
        }
        state.list_things(model);
        state
    }

    /// Fills the lists of each kind's things, of those that refer to each thing, and of the seats.
    pub(super) fn list_things(&mut self, model: &Model) {
        let existing = |state: &State, thing: Val| state.field(thing, model.kinds[thing.sort()].exists());
        self.slots[own_slot::ADRIFT..own_slot::EVERY + model.kinds.len()].fill(Val::EMPTY);
        for thing in &self.things {
            let referrers = &model.kinds[thing.sort()].referrers;
            self.slots[thing.offset()..][referrers.clone()].fill(Val::EMPTY);
        }
        for id in 0..self.things.len() {
            let thing = self.things[id];
            if existing(self, thing) == Val::TRUE {
                for list in self.lists_of(model, thing) {
                    self.slots[list] = self.heap.pushed(self.slots[list], thing);
                }
            }
        }
        let seats = self.things[THE_GAME].offset() + model.kinds[GAME].referrers.end;
        self.slots[seats] = self.slots[own_slot::EVERY + PLAYER];
        self.heap.pin();
    }
}
