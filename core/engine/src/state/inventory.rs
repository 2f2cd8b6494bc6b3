//! All that scripts can read of a state, in values that stand on their own.

use super::{Audience, State, secret_slot};
use crate::model::tables::{GAME, PLAYER, slot};
use crate::model::{Model, Name, THE_GAME, ThingId, Val, Value};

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
    /// The bag that it was drawn from, where those who have not seen it still count it.
    pub bag: Option<(ThingId, usize)>,
    /// The list of the options that it was chosen from.
    pub among: Value,
}

impl State {
    pub fn inventory(&self, model: &Model) -> Inventory {
        let things = (0..self.things.len()).map(|thing| self.particulars(model, thing)).collect();
        Inventory { things, secrets: self.secrets(model).collect() }
    }

    pub fn secrets(&self, model: &Model) -> impl Iterator<Item = Secret> {
        self.secrets.iter().map(|secret| {
            let slots = [secret_slot::VALUE, secret_slot::BAG, secret_slot::AMONG];
            let [value, bag, among] = slots.map(|slot| self.unpack(model, self.field(*secret, slot)));
            let bag = if let Value::Bag(thing, slot) = bag { Some((thing, slot)) } else { None };
            Secret { value, audience: self.audience_of(*secret), bag, among }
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
            let bag = secret.bag.map_or(Value::None, |(thing, slot)| Value::Bag(thing, slot));
            let [value, bag, among] = [&secret.value, &bag, &secret.among].map(|it| state.pack(model, it));
            state.add_secret(value, secret.audience, bag, among);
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
        self.slots[crate::model::own_slot::EVERY..][..model.kinds.len()].fill(Val::EMPTY);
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
        self.slots[seats] = self.slots[crate::model::own_slot::EVERY + PLAYER];
        self.heap.pin();
    }
}
