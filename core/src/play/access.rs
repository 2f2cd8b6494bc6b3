//! Reading and writing `subject.name`.

use std::sync::Arc;

use super::machine::{Machine, Outcome, Stop};
use super::memo::{Key, Source};
use super::say;
use crate::rules::board::thing_of;
use crate::rules::catalogues::{Cell, Shape};
use crate::rules::kinds::{GAME, Kind, Member, PLACE, PLAYER};
use crate::rules::types::Type;
use crate::rules::{Ruleset, id_at};
use crate::value::{EntryId, Name, ThingId, Value, joined};

/// The properties that the engine gives, unless the ruleset uses the name.
pub const BUILT_IN: &[&str] = &[
    "id",
    "kind",
    "catalogue",
    "exists",
    "players",
    "seats",
    "neighbours",
    "waypoint",
    "places",
    "points",
    "value",
    "known",
    "cards",
    "size",
    "total",
    "keys",
    "text",
    "score",
];

/// A name that can follow a dot, with what it means for each kind and each catalogue looked up.
pub struct Property {
    pub name: Name,
    /// Its position among each kind's members.
    members: Vec<Option<usize>>,
    /// Its position among each catalogue's fields, and among its entries.
    fields: Vec<Option<usize>>,
    pub entries: Vec<Option<usize>>,
    /// For each kind, its slot and the memo's bit, if it is a field that is read as it is.
    slots: Vec<Option<(usize, u32)>>,
    param: Option<Value>,
}

impl Property {
    pub fn new(rules: &Ruleset, name: &str) -> Self {
        let slot = |kind: &Kind| {
            let (slot, _, field) = kind.fields.get_full(name)?;
            (!matches!(field.of, Type::Bag(_))).then_some((slot, field.bit))
        };
        Property {
            slots: rules.kinds.values().map(slot).collect(),
            param: rules.params.get(name).cloned(),
            name: name.into(),
            members: rules.kinds.values().map(|kind| kind.members.get_index_of(name)).collect(),
            fields: rules.catalogues.values().map(|catalogue| catalogue.fields.get_index_of(name)).collect(),
            entries: rules
                .catalogues
                .values()
                .map(|catalogue| catalogue.entries.get_index_of(name))
                .collect(),
        }
    }
}

impl Machine {
    pub fn get(&self, subject: &Value, name: &str) -> Outcome<Value> {
        self.read(subject, &Property::new(&self.rules, name))
    }

    /// The commonest reads, which cannot fail: a thing's field, and an entry's figure.
    #[inline(always)]
    pub fn glance(&self, subject: &Value, property: &Property) -> Option<Value> {
        match subject {
            Value::Thing(id) => {
                let thing = &self.world().things[*id];
                let (slot, bit) = property.slots[thing.kind]?;
                self.memo.read(bit, *id);
                Some(thing.slots[slot].copied())
            }
            Value::Entry(entry) => match &self.rules.entry(*entry).cells[property.fields[entry.catalogue]?] {
                Cell::Data(value) => Some(value.copied()),
                Cell::Code(_) => None,
            },
            _ => None,
        }
    }

    #[inline]
    pub fn read(&self, subject: &Value, property: &Property) -> Outcome<Value> {
        self.glance(subject, property).map_or_else(|| self.work_out(subject, property), Ok)
    }

    #[inline]
    pub fn work_out(&self, subject: &Value, property: &Property) -> Outcome<Value> {
        match subject {
            Value::Thing(thing) => self.member(*thing, property, &[]),
            Value::Entry(entry) => self.cell(*entry, property, &[]),
            _ => self.read_other(subject, property),
        }
    }

    /// `subject[index]`.
    pub fn item(&self, subject: &Value, index: &Value) -> Outcome<Value> {
        match (subject, index) {
            (Value::Keyed(by, values), Value::Entry(entry)) if entry.catalogue == *by => {
                Ok(values[entry.index].copied())
            }
            (Value::Keyed(by, values), Value::Word(id))
                if let Some(index) = self.rules.catalogues[*by].entries.get_index_of(id) =>
            {
                Ok(values[index].copied())
            }
            _ => self.get(subject, &self.key(index)?),
        }
    }

    pub fn set_item(&self, subject: &mut Value, index: &Value, value: Value) -> Outcome {
        match (&mut *subject, index) {
            (Value::Keyed(by, values), Value::Entry(entry)) if entry.catalogue == *by => {
                Arc::make_mut(values)[entry.index] = value;
                Ok(())
            }
            _ => self.set(subject, &Property::new(&self.rules, &self.key(index)?), value),
        }
    }

    fn key(&self, index: &Value) -> Outcome<Name> {
        match self.open(index) {
            index @ (Value::Entry(_) | Value::Word(_)) => Ok(self.world().id_of(&self.rules, &index)),
            other => Err(self.mismatch(say::an_id(), &other)),
        }
    }

    fn read_other(&self, subject: &Value, property: &Property) -> Outcome<Value> {
        let name = &*property.name;
        match (subject, name) {
            (Value::Params, _) => property.param.clone().ok_or_else(|| self.lacks(subject, name)),
            (Value::Secret(_), "value") => Ok(self.open(subject)),
            (Value::Secret(_), "known") => Ok(Value::Flag(self.open(subject) != Value::Hidden)),
            (Value::Secret(_), _) => self.read(&self.open(subject), property),
            (Value::Hidden, _) => Ok(Value::Hidden),
            (Value::Keyed(catalogue, values), _) => match property.entries[*catalogue] {
                Some(index) => Ok(values[index].clone()),
                None if name == "total" => self.sum(values),
                None if name == "keys" => Ok(Value::list(
                    (0..values.len()).map(|index| Value::Entry(EntryId { catalogue: *catalogue, index })),
                )),
                None => Err(self.lacks(subject, name)),
            },
            (Value::Bag(thing, slot), "cards") => Ok(self.cards_in((*thing, *slot))),
            (Value::Bag(thing, slot), "size") => Ok(Value::Int(self.bag_size((*thing, *slot)) as i64)),
            (Value::Board, "places") => Ok(self.rules.board.list(false)),
            (Value::Board, "points") => Ok(self.rules.board.list(true)),
            (Value::Routes(routes), "places") => {
                Ok(Value::things(routes.reached.iter().copied().map(thing_of)))
            }
            _ => Err(self.lacks(subject, name)),
        }
    }

    /// Calls a stat that takes arguments, or an entry's formula or script.
    pub fn call(&self, subject: &Value, property: &Property, args: &[Value]) -> Outcome<Value> {
        match self.open(subject) {
            Value::Thing(thing) => self.member(thing, property, args),
            Value::Entry(entry) => self.cell(entry, property, args),
            Value::Hidden => Ok(Value::Hidden),
            other => Err(self.lacks(&other, &property.name)),
        }
    }

    fn member(&self, thing: ThingId, property: &Property, args: &[Value]) -> Outcome<Value> {
        let (kind, name) = (self.world().things[thing].kind, &*property.name);
        match property.members[kind].map(|member| &self.rules.kinds[kind].members[member]) {
            Some(Member::Stat(stat)) => self.stat(*stat, thing, args),
            Some(_) if !args.is_empty() => Err(say::argument_count(name, 0, args.len()).into()),
            Some(Member::Field(slot)) => Ok(match self.rules.kinds[kind].fields[*slot].of {
                Type::Bag(_) => Value::Bag(thing, *slot),
                _ => self.slot(thing, *slot),
            }),
            Some(Member::Derived(formula)) => self.evaluate(formula, &[Value::Thing(thing)]),
            Some(&Member::Referrers { kind, slot }) => self.referrers(thing, kind, slot),
            None if (kind, name) == (PLAYER, "score") => self.score(thing),
            None => self.built_in(thing, kind, name).ok_or_else(|| self.lacks(&Value::Thing(thing), name)),
        }
    }

    fn built_in(&self, thing: ThingId, kind: usize, name: &str) -> Option<Value> {
        let place = || &self.rules.board.places[thing - 1];
        Some(match (kind, name) {
            (_, "id") => Value::Word(self.world().things[thing].id.clone()),
            (_, "kind") => Value::Word(id_at(&self.rules.kinds, kind).clone()),
            (_, "exists") => Value::Flag(self.existing(kind).binary_search(&thing).is_ok()),
            (GAME, "players") => Value::things(self.turn_order()),
            (GAME, "seats") => Value::things(self.existing(PLAYER).iter().copied()),
            (PLACE, "neighbours") => Value::things(place().neighbours.iter().copied().map(thing_of)),
            (PLACE, "waypoint") => Value::Flag(place().waypoint),
            _ => return None,
        })
    }

    fn referrers(&self, thing: ThingId, kind: usize, slot: usize) -> Outcome<Value> {
        self.memoised(Key::new(Source::Referrers { kind, slot }, [Value::Thing(thing)].iter()), || {
            self.memo.read_everywhere(self.rules.kinds[kind].fields[slot].bit);
            let (candidates, world) = (self.existing(kind), self.world());
            let refers =
                |other: &ThingId| matches!(world.things[*other].slots[slot], Value::Thing(it) if it == thing);
            Ok(Value::things(candidates.iter().copied().filter(refers)))
        })
    }

    fn cell(&self, entry: EntryId, property: &Property, args: &[Value]) -> Outcome<Value> {
        let (catalogue, name) = (&self.rules.catalogues[entry.catalogue], &*property.name);
        let Some(index) = property.fields[entry.catalogue] else {
            return match name {
                "id" => Ok(Value::Word(id_at(&catalogue.entries, entry.index).clone())),
                "text" => Ok(Value::Summary(entry)),
                "catalogue" => Ok(Value::Word(id_at(&self.rules.catalogues, entry.catalogue).clone())),
                _ => Err(self.lacks(&Value::Entry(entry), name)),
            };
        };
        match (&catalogue.entries[entry.index].cells[index], &catalogue.fields[index].shape) {
            (Cell::Code(formula), Shape::Code { args: names, writes }) if names.len() == args.len() => {
                self.witness(Some(entry), *writes);
                let args = joined(Value::Entry(entry), args);
                if *writes { self.run(formula, &args) } else { self.evaluate(formula, &args) }
            }
            (_, Shape::Code { args: names, .. }) => {
                Err(say::argument_count(name, names.len(), args.len()).into())
            }
            (Cell::Data(value), _) if args.is_empty() => Ok(value.clone()),
            _ => Err(say::argument_count(name, 0, args.len()).into()),
        }
    }

    /// Rhai writes every link of `a.b.c += 1` back, so setting a value to itself is always allowed.
    pub fn set(&self, subject: &mut Value, property: &Property, value: Value) -> Outcome {
        if self.read(subject, property)? == value {
            return Ok(());
        }
        if let Value::Keyed(catalogue, values) = subject
            && let Some(index) = property.entries[*catalogue]
        {
            Arc::make_mut(values)[index] = value;
            return Ok(());
        }
        let Value::Thing(thing) = self.open(subject) else {
            return Err(say::not_a_field(&property.name).into());
        };
        let kind = self.world().things[thing].kind;
        match property.members[kind].map(|member| &self.rules.kinds[kind].members[member]) {
            Some(&Member::Field(slot)) if self.rules.kinds[kind].fields[slot].writable => {
                self.write(thing, slot, self.fit(value, &self.rules.kinds[kind].fields[slot].of)?)
            }
            _ => Err(say::not_a_field(&property.name).into()),
        }
    }

    fn lacks(&self, subject: &Value, name: &str) -> Stop {
        let rules = &self.rules;
        let names: Vec<_> = match subject {
            Value::Thing(thing) => rules.kinds[self.world().things[*thing].kind].members.keys().collect(),
            Value::Entry(entry) => rules.catalogues[entry.catalogue].fields.keys().collect(),
            Value::Keyed(catalogue, _) => rules.catalogues[*catalogue].entries.keys().collect(),
            Value::Params => rules.params.keys().collect(),
            _ => Vec::new(),
        };
        rules.suggest(say::no_such_member(self.describe(subject), name), name, names).into()
    }
}
