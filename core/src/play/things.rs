//! Creating, changing and removing things.

use std::sync::Arc;

use smallvec::SmallVec;

use super::machine::{Machine, Outcome};
use super::memo::Reads;
use super::say;
use super::state::{THE_GAME, Thing, World};
use crate::limits;
use crate::rules::grid::letters;
use crate::rules::id_at;
use crate::rules::kinds::{FIRST_PLAYER, GAME, OUT, PLACE, PLAYER};
use crate::text::spelling::suggest;
use crate::value::{EntryId, Name, ThingId, Value};

/// Owners are followed this far, in case they form a loop.
const OWNERS: usize = 4;

pub type Players = SmallVec<[ThingId; 6]>;

impl Machine {
    #[inline]
    pub fn slot(&self, id: ThingId, slot: usize) -> Value {
        self.peek(&self.world(), id, slot).copied()
    }

    /// Reads a slot in place.
    #[inline]
    fn peek<'w>(&self, world: &'w World, id: ThingId, slot: usize) -> &'w Value {
        let thing = &world.things[id];
        self.memo.read(self.rules.kinds[thing.kind].fields[slot].bit, id);
        &thing.slots[slot]
    }

    pub fn write(&self, thing: ThingId, slot: usize, value: Value) -> Outcome {
        let (kind, exists) = {
            let thing = &self.world().things[thing];
            (thing.kind, thing.exists)
        };
        if !exists {
            return Err(say::removed(self.describe(&Value::Thing(thing))).into());
        }
        self.change(self.rules.kinds[kind].fields[slot].bit, thing, |world| {
            *world.slot_mut(thing, slot) = value
        })?;
        let bears_on_order = [(GAME, FIRST_PLAYER), (PLAYER, OUT)].contains(&(kind, slot));
        let successor = bears_on_order.then(|| self.world().new_first_player()).flatten();
        successor.map_or(Ok(()), |player| self.write(THE_GAME, FIRST_PLAYER, Value::Thing(player)))
    }

    pub fn existing(&self, kind: usize) -> Arc<Vec<ThingId>> {
        self.memo.read_everywhere(self.rules.kinds[kind].bit);
        self.world().existing[kind].clone()
    }

    /// The players still in the game, starting with the first player.
    pub fn turn_order(&self) -> Players {
        let world = self.world();
        let (seats, first) = (world.seats(), self.peek(&world, THE_GAME, FIRST_PLAYER));
        let start = seats.iter().position(|player| matches!(first, Value::Thing(first) if first == player));
        let (later, sooner) = seats.split_at(start.unwrap_or(0));
        let is_in = |player: &ThingId| matches!(self.peek(&world, *player, OUT), Value::Flag(false));
        sooner.iter().chain(later).copied().filter(is_in).collect()
    }

    /// With a `name`, an entry, the thing takes that entry's id and name as they are.
    pub fn create(&self, kind: usize, fields: &[(Name, Value)], name: Option<&Value>) -> Outcome<Value> {
        let (definition, kind_id) = (&self.rules.kinds[kind], id_at(&self.rules.kinds, kind));
        if kind <= PLACE {
            return Err(say::fixed_kind(kind_id).into());
        }
        if self.world().things.len() >= limits::THINGS {
            return Err(say::too_many_things(limits::THINGS).into());
        }
        let mut thing = Thing::new(&self.rules, kind, kind_id.clone());
        for (slot, value) in self.fitted(kind, fields)? {
            thing.slots[slot] = value;
        }
        match name {
            None => self.christen(&mut thing),
            Some(name @ Value::Entry(_)) => {
                (thing.id, thing.named_after) = (self.world().id_of(&self.rules, name), name.clone())
            }
            Some(other) => return Err(self.mismatch(say::an_entry(), other)),
        }
        if name.is_some() && self.world().find(&thing.id).is_some() {
            return Err(say::id_taken(thing.id).into());
        }
        self.change(definition.bit, THE_GAME, |world| Value::Thing(world.add(thing)))
    }

    /// The slot of each named field, with its value checked.
    fn fitted(&self, kind: usize, values: &[(Name, Value)]) -> Outcome<SmallVec<[(usize, Value); 2]>> {
        let (fields, kind) = (&self.rules.kinds[kind].fields, id_at(&self.rules.kinds, kind));
        let fit = |(name, value): &(Name, Value)| {
            let unknown = || suggest(say::no_such_member(format!("`{kind}`"), name), name, fields.keys());
            let (slot, _, field) = fields.get_full(name).ok_or_else(unknown)?;
            Ok((slot, self.fit(value.copied(), &field.of)?))
        };
        values.iter().map(fit).collect()
    }

    /// Works something out as if `thing` had other values in some fields.
    pub fn supposing(
        &self,
        thing: ThingId,
        fields: &[(Name, Value)],
        work: impl FnOnce() -> Outcome<Value>,
    ) -> Outcome<Value> {
        let kind = self.world().things[thing].kind;
        let mut changes = self.fitted(kind, fields)?;
        let (fields, outer) = (&self.rules.kinds[kind].fields, self.memo.supposed.get());
        self.memo
            .supposed
            .set(changes.iter().fold(outer, |all, (slot, _)| all.and(Reads::of(fields[*slot].bit, thing))));
        let mut swap = || {
            let mut state = self.state.borrow_mut();
            changes
                .iter_mut()
                .for_each(|(slot, value)| std::mem::swap(state.world_mut().slot_mut(thing, *slot), value));
        };
        swap();
        let result = self.reading(work);
        swap();
        self.memo.supposed.set(outer);
        result
    }

    /// Numbers a new thing after the last one with the same name.
    fn christen(&self, thing: &mut Thing) {
        let (kind, world) = (&self.rules.kinds[thing.kind], self.world());
        if let Some(name @ (Value::Thing(_) | Value::Entry(_))) =
            kind.named_after.map(|slot| &thing.slots[slot])
        {
            (thing.id, thing.named_after) = (world.id_of(&self.rules, name), name.clone());
        }
        let stem = format!("{}_", thing.id);
        let last = world.things.iter().rfind(|other| {
            other.kind == thing.kind && other.named_after == thing.named_after && other.id.starts_with(&stem)
        });
        thing.number = last.map_or(0, |last| last.number);
        loop {
            thing.number += 1;
            let suffix = if kind.lettered { letters(thing.number) } else { thing.number.to_string() };
            thing.id = format!("{stem}{suffix}").into();
            if world.find(&thing.id).is_none() {
                return;
            }
        }
    }

    /// A removed thing can still be read, so that the log can name it.
    pub fn remove(&self, value: &Value) -> Outcome {
        let Value::Thing(thing) = *value else { return Err(self.mismatch(say::a_thing(), value)) };
        let kind = self.world().things[thing].kind;
        if kind <= PLACE {
            return Err(say::fixed_kind(id_at(&self.rules.kinds, kind)).into());
        }
        let position =
            self.existing(kind).binary_search(&thing).map_err(|_| say::removed(self.describe(value)))?;
        self.change(self.rules.kinds[kind].bit, THE_GAME, |world| {
            Arc::make_mut(&mut world.things[thing]).exists = false;
            Arc::make_mut(&mut world.existing[kind]).remove(position);
        })
    }

    /// The thing, its owners and the game: whoever's entries bear on it.
    pub fn holders(&self, thing: ThingId) -> SmallVec<[ThingId; 4]> {
        let owner = |thing: &ThingId| {
            let slot = self.rules.kinds[self.world().things[*thing].kind].owner?;
            if let Value::Thing(owner) = self.slot(*thing, slot) { Some(owner) } else { None }
        };
        let (mut holders, mut next) = (SmallVec::new(), Some(thing));
        while let Some(holder) = next.filter(|holder| *holder != THE_GAME && holders.len() < OWNERS) {
            holders.push(holder);
            next = owner(&holder);
        }
        holders.push(THE_GAME);
        holders
    }

    /// The player among `holders`, if there is one.
    pub fn player_among(&self, holders: &[ThingId]) -> Value {
        let player = holders.iter().find(|holder| self.world().things[**holder].kind == PLAYER);
        player.map_or(Value::None, |player| Value::Thing(*player))
    }

    /// How many of `entry` these things hold between them, itself or through other entries.
    pub fn level(&self, holders: &[ThingId], entry: EntryId) -> i64 {
        let (world, bearers, mut level) = (self.world(), &self.rules.entry(entry).bearers, 0_i64);
        for holder in holders {
            level = level.saturating_add(self.copies(&world, *holder, entry));
            for bearer in bearers {
                level = level.saturating_add(self.copies(&world, *holder, *bearer));
            }
        }
        level
    }

    #[inline]
    fn copies(&self, world: &World, holder: ThingId, entry: EntryId) -> i64 {
        let held = self.rules.kinds[world.things[holder].kind].held.iter();
        let is_it = |card: &&Value| match card {
            Value::Entry(card) => *card == entry,
            secret => self.open(secret).as_entry() == Some(entry),
        };
        let count = |(slot, _): &(usize, usize)| match self.peek(world, holder, *slot) {
            Value::Keyed(_, counts) => match counts[entry.index] {
                Value::Int(count) => count.max(0),
                ref flag => i64::from(matches!(flag, Value::Flag(true))),
            },
            cards => cards.items().iter().filter(is_it).count() as i64,
        };
        held.filter(|(_, catalogue)| *catalogue == entry.catalogue).map(count).fold(0, i64::saturating_add)
    }
}
