//! Changing, creating and removing things.

use smallvec::SmallVec;

use super::{Cause, Machine, Outcome, Shape};
use crate::model::limits::{self, Limit};
use crate::model::names::{Member, Section};
use crate::model::packing::entry_id;
use crate::model::tables::{Field, Kind, PLACE, Type, sets_turns, slot};
use crate::model::{Name, THE_GAME, Tag, Val, Value, own_slot};

impl Machine<'_> {
    /// `subject[key] = value`. A thing is changed where it is; of anything else, this gives the changed value,
    /// which is a copy unless nothing else holds it.
    pub(super) fn put(&mut self, subject: Val, key: Val, value: Val, is_own: bool) -> Outcome<Option<Val>> {
        let (subject, key) = (self.open(subject), self.open(key));
        let at = match subject.tag() {
            Tag::List if key.is_number() => self.position_in(subject, key)?,
            Tag::By if key.is(Tag::Entry) && key.sort() == subject.sort() => key.index(),
            _ => {
                let name = self.name_in(subject, key)?;
                match self.model.names.member(subject.head(), name) {
                    _ if subject.is(Tag::Record) => return self.with_key(subject, name, value).map(Some),
                    Some(&Member::Key(index)) => index,
                    Some(&(Member::Field(slot) | Member::Bag(slot) | Member::Fixed(slot)))
                        if self.model.kinds[subject.sort()]
                            .fields
                            .get(slot)
                            .is_some_and(|it| it.is_writable) =>
                    {
                        return self.put_field(subject, slot, value).map(|()| None);
                    }
                    Some(_) => return self.fail(Cause::Unwritable(name)),
                    None => {
                        return self.member(subject, name).and_then(|_| self.fail(Cause::Unwritable(name)));
                    }
                }
            }
        };
        let changed = if is_own { subject } else { self.copied(subject)? };
        self.state.heap.fill(changed, at, value);
        Ok(Some(changed))
    }

    fn copied(&mut self, run: Val) -> Outcome<Val> {
        self.spend(run.index()).map(|()| self.state.heap.copy(run))
    }

    fn with_key(&mut self, record: Val, name: Val, value: Val) -> Outcome<Val> {
        let (names, heap, mut pairs) = (&self.model.names, &self.state.heap, self.cells(record).to_vec());
        let (wanted, keys) = (names.text(heap, name), pairs.as_chunks::<2>().0);
        match keys.binary_search_by(|[key, _]| names.text(heap, *key).cmp(&wanted)) {
            Ok(at) => pairs[2 * at + 1] = value,
            Err(at) => drop(pairs.splice(2 * at..2 * at, [name, value])),
        }
        self.make_room(pairs.len() / 2)?;
        Ok(self.state.heap.run(record.head(), &pairs))
    }

    fn put_field(&mut self, thing: Val, slot: usize, value: Val) -> Outcome {
        match self.model.kinds[thing.sort()].fields[slot].of {
            Type::Bag(_) => {
                self.replace_cards(Val::new(Tag::Bag as u16, thing.index(), thing.offset() + slot), value)
            }
            _ => self.set_field(thing, slot, value),
        }
    }

    #[inline(always)]
    pub(super) fn set_field(&mut self, thing: Val, slot: usize, value: Val) -> Outcome {
        let (kind, old) = (&self.model.kinds[thing.sort()], self.state.field(thing, slot));
        self.may_act()?;
        let value = if value.are_ints(old) { value } else { self.refit(value, old, &kind.fields[slot].of)? };
        if self.state.heap.are_identical(value, old) {
            return Ok(());
        }
        self.change(kind, thing, slot, value)
    }

    /// Writes a value that fits, and keeps up all that follows from it.
    #[inline(always)]
    pub(crate) fn change(&mut self, kind: &Kind, thing: Val, slot: usize, value: Val) -> Outcome {
        if self.state.field(thing, kind.exists()) != Val::TRUE {
            return self.fail(Cause::Removed(thing));
        }
        if !kind.fields[slot].is_inert {
            return self.change_with_consequences(&kind.fields[slot], thing, slot, value);
        }
        self.state.write(thing.offset() + slot, value);
        Ok(())
    }

    #[inline(never)]
    fn change_with_consequences(&mut self, field: &Field, thing: Val, slot: usize, value: Val) -> Outcome {
        // Everyone sees whose turn it is.
        let sets_turns = sets_turns(thing.sort(), slot);
        let value = if sets_turns { self.open(value) } else { value };
        if field.referrers.is_some() {
            field
                .list_on(self.state.field(thing, slot))
                .map_or(Ok(()), |list| self.relist(list, thing, false))?;
            field.list_on(value).map_or(Ok(()), |list| self.relist(list, thing, true))?;
        }
        self.state.write(thing.offset() + slot, value);
        if field.is_fixed {
            self.state.upset(self.model);
        }
        if sets_turns && let Some(successor) = self.state.new_first_player() {
            self.state.write(self.state.thing(THE_GAME).offset() + slot::FIRST_PLAYER, successor);
        }
        Ok(())
    }

    fn relist(&mut self, list: usize, thing: Val, joins: bool) -> Outcome {
        let top = self.state.heap.top();
        let changed = self.state.relisted(list, thing, joins);
        self.state.write(list, changed);
        // While this list is empty, results do not say that they read it.
        if list == own_slot::ADRIFT && changed.index() == usize::from(joins) {
            self.state.upset(self.model);
        }
        self.spend(self.state.heap.top() - top)
    }

    /// The slot of each field that a map names, with its value checked.
    pub(super) fn fitted_fields(&mut self, kind: usize, map: Val) -> Outcome<SmallVec<[(usize, Val); 4]>> {
        let map = self.spread(map)?;
        self.expect(map.is(Tag::Record), Shape::Map, map)?;
        let (fields, mut fitted) = (&self.model.kinds[kind].fields, SmallVec::new());
        for at in (0..map.index()).step_by(2) {
            let (name, value) = (self.cell(map, at), self.cell(map, at + 1));
            let Some(slot) = fields.iter().position(|field| field.id == name) else {
                return self.fail(Cause::NoField(kind, name));
            };
            // A new thing's bags are filled once it exists.
            let waits = !self.is_reading && matches!(fields[slot].of, Type::Bag(_));
            fitted.push((slot, if waits { value } else { self.fit(value, &fields[slot].of)? }));
        }
        Ok(fitted)
    }

    /// `create(kind, fields, entry)`. With an entry, the thing takes that entry's id and name as they are.
    #[inline(never)]
    pub(super) fn create(&mut self, args: &[Val]) -> Outcome<Val> {
        self.may_act()?;
        let (model, index) = (self.model, self.index_in(Section::Kinds, args[0])?);
        if index <= PLACE {
            return self.fail(Cause::FixedKind(index));
        } else if self.state.things.len() >= limits::THINGS {
            return self.exceed(Limit::Things);
        }
        let kind = &model.kinds[index];
        let fields = args.get(1).map(|map| self.fitted_fields(index, *map)).transpose()?.unwrap_or_default();
        let field =
            |slot| fields.iter().find(|field| field.0 == slot).map_or(kind.blank[slot], |field| field.1);
        let (id, named_after, number) = match args.get(2) {
            Some(entry) => self.name_after(*entry)?,
            None => self.christen(kind, kind.named_after.map_or(Val::NONE, field)),
        };
        let thing = self.state.add(model, index);
        self.state.enrol(id, named_after, number);
        for (slot, value) in fields {
            match kind.fields[slot].of {
                Type::Bag(_) => self.put_field(thing, slot, value)?,
                _ => self.state.slots[thing.offset() + slot] = value,
            }
        }
        self.state.lists_of(model, thing).into_iter().try_for_each(|list| self.relist(list, thing, true))?;
        self.spend(kind.blank.len() + CREATION_COST).map(|()| thing)
    }

    fn name_after(&mut self, entry: Val) -> Outcome<(Name, Value, usize)> {
        let entry = self.open(entry);
        self.expect(entry.is(Tag::Entry), Shape::Entry, entry)?;
        let named_after = Value::Entry(entry_id(entry));
        let id = self.state.id_of(self.model, &named_after);
        match self.state.find(self.model, &id) {
            Some(_) => self.fail(Cause::IdTaken(entry)),
            None => Ok((id, named_after, 0)),
        }
    }

    /// Numbers a new thing after the last one with the same name.
    fn christen(&mut self, kind: &Kind, namesake: Val) -> (Name, Value, usize) {
        let is_named = namesake.is(Tag::Thing) || namesake.is(Tag::Entry);
        let name = self.state.unpack(self.model, if is_named { namesake } else { kind.id });
        let (id, number) = self.state.next_id(self.model, self.state.id_of(self.model, &name), kind.lettered);
        (id, if is_named { name } else { Value::None }, number)
    }

    /// A removed thing can still be read, so that the log can name it.
    #[inline(never)]
    pub(super) fn remove(&mut self, thing: Val) -> Outcome {
        self.may_act()?;
        let thing = self.open(thing);
        self.expect(thing.is(Tag::Thing), Shape::Thing, thing)?;
        let exists = self.model.kinds[thing.sort()].exists();
        if thing.sort() <= PLACE {
            return self.fail(Cause::FixedKind(thing.sort()));
        } else if self.state.field(thing, exists) != Val::TRUE {
            return self.fail(Cause::Removed(thing));
        }
        self.state.write(thing.offset() + exists, Val::FALSE);
        self.state
            .lists_of(self.model, thing)
            .into_iter()
            .try_for_each(|list| self.relist(list, thing, false))
    }
}

const CREATION_COST: usize = 200;
