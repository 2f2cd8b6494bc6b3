//! Adding things, and the ids that they go by.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::State;
use crate::model::board::letters;
use crate::model::names::Section;
use crate::model::val::head;
use crate::model::{Map, Model, Name, Tag, ThingId, Val, Value};

/// The things that play has made. A fork shares it until it makes one.
#[derive(Clone, Default)]
pub(super) struct Register {
    /// By id: the entry or thing whose name it bears, and the number that follows.
    made: Map<(Value, usize)>,
    /// For the stem of an id, with figures or with letters, a number up to which all are taken.
    taken: FxHashMap<(Name, bool), usize>,
}

impl State {
    /// Adds a thing that no list holds yet.
    pub(crate) fn add(&mut self, model: &Model, kind: usize) -> Val {
        let thing = Val::new(head(Tag::Thing, kind), self.things.len(), self.slots.len());
        self.things.push(thing);
        self.grow(&model.kinds[kind].blank);
        thing
    }

    fn register(&mut self) -> &mut Register {
        Arc::make_mut(self.register.get_or_insert_default())
    }

    /// Gives the latest thing its id.
    pub(crate) fn enrol(&mut self, id: Name, named_after: Value, number: usize) {
        self.register().made.insert(id, (named_after, number));
    }

    pub(super) fn unmake_things(&mut self, count: usize) {
        if self.things.len() > count {
            self.things.truncate(count);
            let made = count - self.seats.1;
            self.register().made.truncate(made);
            self.register().taken.clear();
        }
    }

    /// The first id with this stem that is free, and its number.
    pub(crate) fn next_id(&mut self, model: &Model, stem: Name, is_lettered: bool) -> (Name, usize) {
        let key = (stem, is_lettered);
        let mut number = self.register().taken.get(&key).copied().unwrap_or(0);
        loop {
            number += 1;
            let id = format!("{}_{}", key.0, if is_lettered { letters(number) } else { number.to_string() });
            if self.find(model, &id).is_none() {
                self.register().taken.insert(key, number);
                return (id.into(), number);
            }
        }
    }

    pub fn find(&self, model: &Model, id: &str) -> Option<ThingId> {
        let fixed = model.names.known(id).and_then(|word| model.names.find(Section::Things, word));
        let made = || Some(self.seats.1 + self.register.as_ref()?.made.get_index_of(id)?);
        fixed.filter(|thing| *thing < self.seats.1).or_else(made)
    }

    fn made(&self, thing: ThingId) -> Option<(&Name, &(Value, usize))> {
        self.register.as_ref()?.made.get_index(thing.checked_sub(self.seats.1)?)
    }

    pub fn id<'a>(&'a self, model: &'a Model, thing: ThingId) -> &'a Name {
        self.made(thing).map_or_else(|| model.names.name(model.ids[thing]), |(id, _)| id)
    }

    /// The entry or thing whose name a thing bears, and the number that follows.
    pub fn naming(&self, thing: ThingId) -> (Value, usize) {
        let fixed = || (Value::None, self.seat_of(thing).map_or(0, |seat| seat + 1));
        self.made(thing).map_or_else(fixed, |(_, naming)| naming.clone())
    }

    /// The id that names `value` in an answer.
    pub fn id_of(&self, model: &Model, value: &Value) -> Name {
        let joined = |items: &[Value], separator: &str| {
            items.iter().map(|item| self.id_of(model, item)).collect::<Vec<_>>().join(separator).into()
        };
        match value {
            Value::Thing(thing) => self.id(model, *thing).clone(),
            Value::Entry(entry) => {
                model.names.name(model.catalogues[entry.catalogue].ids[entry.index]).clone()
            }
            Value::Action(action) => model.names.name(model.actions[*action].id).clone(),
            Value::Secret(secret) => self.id_of(model, &self.secret(model, *secret)),
            Value::Word(word) => word.clone(),
            Value::Flag(flag) => if *flag { "yes" } else { "no" }.into(),
            Value::Int(number) => number.to_string().into(),
            Value::Fraction(number) => number.to_string().into(),
            Value::List(items) => joined(items, "+"),
            Value::Words(words) => joined(&words.1, &words.0),
            Value::Hidden => "?".into(),
            _ => "none".into(),
        }
    }

    /// The lists that hold a thing as long as it exists: that of its kind, and those of what its fields hold.
    pub(crate) fn lists_of(&self, model: &Model, thing: Val) -> Vec<usize> {
        let fields = model.kinds[thing.sort()].fields.iter().enumerate();
        let referred = fields.filter_map(|(slot, field)| field.list_on(self.field(thing, slot)));
        referred.chain([crate::model::own_slot::EVERY + thing.sort()]).collect()
    }

    /// What the list in a slot becomes when `thing` joins it or leaves it. Oldest things come first.
    pub(crate) fn relisted(&mut self, slot: usize, thing: Val, joins: bool) -> Val {
        let list = self.slots[slot];
        let place = self.heap.cells(list).partition_point(|other| other.index() < thing.index());
        if !joins {
            return self.heap.less(list, place);
        }
        let with_it = self.heap.pushed(list.slice(0, place), thing);
        self.heap.joined(with_it, list.slice(place, list.index() - place))
    }
}
