//! Gives every word its number, every field its slot and every entry its place in the heap.

use std::collections::{BTreeSet, HashSet};

use engine::model::names::{Kept, Member as Access, Section};
use engine::model::packing::Referents;
use engine::model::tables::{self, Type};
use engine::model::val::head;
use engine::model::{Heap, Model, Name, Tag, Val, Value, limits, own_slot};

use super::plans::Plan;
use crate::compile::rules::Ruleset;
use crate::compile::rules::actions::Action;
use crate::compile::rules::catalogues::{Cell, Shape};
use crate::compile::rules::kinds::{GAME, Kind, Member, PLACE, PLAYER};
use crate::compile::syntax::built_ins::Does;
use crate::compile::syntax::tree::{Form, Sort};

pub fn lay_out(rules: &Ruleset, plans: &[Plan]) -> (Model, Heap) {
    let mut layout =
        Layout { rules, model: Model::default(), heap: Heap::default(), changed: changed_fields(rules) };
    layout.words();
    layout.catalogues();
    (0..rules.kinds.len()).for_each(|kind| layout.kind(kind, plans));
    layout.things();
    layout.figures();
    (layout.model, layout.heap)
}

pub fn pack(model: &Model, heap: &mut Heap, value: &Value) -> Val {
    Referents { model, things: &model.things, secrets: &[] }.pack(heap, value)
}

/// Whether each player has a slot that keeps whether the action can be completed.
pub fn is_kept(action: &Action, plans: &[Plan]) -> bool {
    !action.parameters.is_empty() || action.requires.iter().any(|condition| plans[condition.test.id].is_heavy)
}

/// The names of the fields that code changes or supposes; `None` if that could be any.
fn changed_fields(rules: &Ruleset) -> Option<HashSet<Name>> {
    let mut names: HashSet<Name> = ["round", "first_player", "out"].map(Name::from).into();
    let reset = rules.phases.values().flat_map(|phase| phase.resets.iter().chain(&phase.turn_resets));
    names.extend(
        reset.map(|(kind, slot)| crate::compile::rules::id_at(&rules.kinds[*kind].fields, *slot).clone()),
    );
    for expr in rules.code() {
        for link in expr.target().into_iter().flat_map(|target| target.path()) {
            match (&link.form, &link.parts[..]) {
                (Form::Property(name), _) => _ = names.insert(name.clone()),
                (Form::Index, [holder, key])
                    if !key.sort.is_number() && !matches!(holder.sort, Sort::By(..) | Sort::Map) =>
                {
                    names.insert(key.as_word()?.clone());
                }
                _ => {}
            }
        }
        if expr.built_in().is_some_and(|built_in| built_in.does == Does::Suppose) {
            let Form::Map(keys) = &expr.parts[1].form else { return None };
            names.extend(keys.iter().cloned());
        }
    }
    Some(names)
}

struct Layout<'a> {
    rules: &'a Ruleset,
    model: Model,
    heap: Heap,
    changed: Option<HashSet<Name>>,
}

impl Layout<'_> {
    fn word(&mut self, text: &str) -> Val {
        self.model.names.add(text).0
    }

    fn section<'i>(&mut self, section: Section, ids: impl IntoIterator<Item = &'i Name>) -> Vec<Val> {
        let add = |(index, id): (usize, &Name)| {
            let (word, meaning) = self.model.names.add(id);
            meaning.items.push((section, index));
            word
        };
        ids.into_iter().enumerate().map(add).collect()
    }

    /// The ruleset's own members come first, and so hide the engine's.
    fn member(&mut self, tag: Tag, sort: usize, name: &str, access: Access) {
        self.model.names.add(name).1.members.push((head(tag, sort), access));
    }

    fn words(&mut self) {
        let rules = self.rules;
        self.section(Section::Actions, rules.actions.keys());
        self.section(Section::Kinds, rules.kinds.keys());
        self.section(Section::Messages, rules.messages.keys());
        self.section(Section::Moments, rules.moments.keys());
        self.section(Section::Params, rules.params.keys());
        self.section(Section::Phases, rules.phases.keys());
        self.section(Section::Questions, rules.questions.keys());
        self.section(Section::Tables, rules.tables.keys());
        let players: Vec<Name> = (1..=limits::PLAYERS).map(|seat| format!("p{seat}").into()).collect();
        self.model.ids = self.section(
            Section::Things,
            [&"game".into()].into_iter().chain(rules.board.places.keys()).chain(&players),
        );
        for expr in rules.code() {
            match &expr.form {
                Form::Constant(value) => self.words_in(value),
                Form::Property(name) | Form::Global(name) => _ = self.word(name),
                Form::Call(call) => _ = self.word(&call.name),
                Form::Map(keys) => keys.iter().for_each(|key| _ = self.word(key)),
                Form::Switch(cases) => cases.iter().for_each(|(case, _)| self.words_in(case)),
                _ => {}
            }
        }
        let outcomes = rules.tables.values().flat_map(|table| &table.outcomes);
        rules.params.values().chain(outcomes).for_each(|value| self.words_in(value));
        let groups =
            rules.stats.values().flat_map(|stat| &stat.effects).filter_map(|effect| effect.group.as_ref());
        groups.for_each(|group| _ = self.word(group));
    }

    fn words_in(&mut self, value: &Value) {
        match value {
            Value::Word(word) => _ = self.word(word),
            Value::List(items) => items.iter().for_each(|item| self.words_in(item)),
            _ => {}
        }
    }

    fn catalogues(&mut self) {
        for (index, (id, catalogue)) in self.rules.catalogues.iter().enumerate() {
            let blank = vec![Val::NONE; catalogue.fields.len()];
            let entry = |at| Val::new(head(Tag::Entry, index), at, self.heap.run(0, &blank).offset());
            let entries: Vec<Val> = (0..catalogue.entries.len()).map(entry).collect();
            let (id, ids) =
                (self.word(id), self.section(Section::Catalogue(index), catalogue.entries.keys()));
            let copies = catalogue.entries.values().map(|entry| entry.copies).collect();
            self.model.catalogues.push(tables::Catalogue {
                id,
                entries: self.heap.list(&entries),
                ids,
                copies,
            });
            catalogue
                .entries
                .keys()
                .enumerate()
                .for_each(|(at, id)| self.member(Tag::By, index, id, Access::Key(at)));
            for (figure, (id, field)) in catalogue.fields.iter().enumerate() {
                let access = match &field.shape {
                    Shape::Data(_) => Access::Figure(figure),
                    Shape::Code { args, writes } => {
                        Access::Code { figure, args: args.len(), writes: *writes }
                    }
                };
                self.member(Tag::Entry, index, id, access);
            }
        }
    }

    /// The fields of any kind by which a kind lists the things that refer to it.
    fn referring(&self, kind: &Kind) -> Vec<(usize, usize)> {
        let fields = kind.members.values().filter_map(|it| {
            if let Member::Referrers { kind, slot } = it { Some((*kind, *slot)) } else { None }
        });
        fields.collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn field(&mut self, index: usize, slot: usize) -> tables::Field {
        let (id, field) = self.rules.kinds[index].fields.get_index(slot).expect("the slot is the kind's");
        let referred =
            if let Type::Thing(referred) = field.of { Some(&self.rules.kinds[referred]) } else { None };
        let list = |it: &Kind| {
            Some(it.fields.len() + 1 + self.referring(it).iter().position(|it| *it == (index, slot))?)
        };
        let is_bag = matches!(field.of, Type::Bag(_));
        let is_fixed = !is_bag && self.changed.as_ref().is_some_and(|changed| !changed.contains(id));
        let referrers = referred.and_then(list);
        let access = if is_bag {
            Access::Bag
        } else if is_fixed {
            Access::Fixed
        } else {
            Access::Field
        };
        self.member(Tag::Thing, index, id, access(slot));
        tables::Field {
            id: self.word(id),
            of: field.of.clone(),
            is_writable: field.writable,
            is_fixed,
            is_inert: !is_fixed && referrers.is_none() && !tables::sets_turns(index, slot),
            referrers,
        }
    }

    fn kind(&mut self, index: usize, plans: &[Plan]) {
        let (rules, kind) = (self.rules, &self.rules.kinds[index]);
        let fields: Vec<_> = (0..kind.fields.len()).map(|slot| self.field(index, slot)).collect();
        let (referring, exists) = (self.referring(kind), fields.len());
        let referrers = exists + 1..exists + 1 + referring.len();
        let bearings = rules.board.properties();
        let first_kept =
            referrers.end + if index == PLACE { bearings.len() } else { usize::from(index == GAME) };
        let mut ways = Vec::new();
        let mut kept = |how| {
            ways.push(how);
            Access::Kept(first_kept + ways.len() - 1)
        };
        for (id, member) in &kind.members {
            let access = match member {
                Member::Field(_) => continue,
                Member::Derived(formula) => kept(Kept::Derived(formula.id)),
                Member::Stat(stat) if rules.stats[*stat].args.is_empty() => kept(Kept::Stat(*stat)),
                Member::Stat(stat) => Access::Stat(*stat),
                Member::Referrers { kind, slot } => {
                    let list = referrers.start + referring.partition_point(|it| *it < (*kind, *slot));
                    Access::Referrers { slot: list, kind: *kind, field: *slot }
                }
            };
            self.member(Tag::Thing, index, id, access);
        }
        let own = match index {
            GAME => vec![("seats", Access::Fixed(referrers.end)), ("players", kept(Kept::TurnOrder))],
            PLAYER => vec![("score", kept(Kept::Score))],
            PLACE => bearings.into_iter().zip((referrers.end..).map(Access::Fixed)).collect(),
            _ => Vec::new(),
        };
        own.into_iter()
            .chain([("exists", Access::Tracked(exists))])
            .for_each(|(id, it)| self.member(Tag::Thing, index, id, it));
        let unnamed = match index {
            GAME => 1,
            PLAYER => rules.actions.values().filter(|action| is_kept(action, plans)).count(),
            _ => 0,
        };
        let named = first_kept + ways.len();
        let mut blank = vec![Val::VACANT; named + unnamed];
        blank[exists] = Val::TRUE;
        blank[exists + 1..first_kept].fill(Val::EMPTY);
        if index == GAME {
            (self.model.turn_order_slot, self.model.victory_slot) = (named - 1, named);
        }
        let (id, held) = (self.word(crate::compile::rules::id_at(&rules.kinds, index)), kind.held.clone());
        let Kind { owner, named_after, lettered, .. } = *kind;
        self.model.kinds.push(tables::Kind {
            id,
            fields,
            blank,
            referrers,
            first_kept,
            kept: ways,
            owner,
            held,
            named_after,
            lettered,
        });
    }

    /// The game and the places, with the slots that they start with.
    fn things(&mut self) {
        let (rules, mut offset) = (self.rules, own_slot::EVERY + self.rules.kinds.len());
        for (index, kind) in [GAME].into_iter().chain(rules.board.places.iter().map(|_| PLACE)).enumerate() {
            self.model.things.push(Val::new(head(Tag::Thing, kind), index, offset));
            offset += self.model.kinds[kind].blank.len();
        }
        for (index, kind) in rules.kinds.values().enumerate() {
            for (slot, field) in kind.fields.values().enumerate() {
                self.model.kinds[index].blank[slot] = pack(&self.model, &mut self.heap, &field.default);
            }
        }
        let (model, heap) = (&self.model, &mut self.heap);
        let mut slots =
            [&vec![Val::NONE; own_slot::EVERY + rules.kinds.len()][..], &model.kinds[GAME].blank].concat();
        for (index, place) in rules.board.places.values().enumerate() {
            let (start, own) = (slots.len(), model.kinds[PLACE].referrers.end);
            slots.extend(&model.kinds[PLACE].blank);
            place.fields.iter().for_each(|(slot, value)| slots[start + slot] = pack(model, heap, value));
            for (at, value) in rules.board.properties_of(index).iter().enumerate() {
                slots[start + own + at] = pack(model, heap, value);
            }
        }
        let directions = Value::list(rules.board.directions().map(|(id, _)| Value::Word(id.into())));
        self.model.board_lists = [rules.board.list(false), rules.board.list(true), directions]
            .map(|it| pack(model, heap, &it))
            .into();
        self.model.slots = slots;
    }

    fn figures(&mut self) {
        for (catalogue, own) in self.rules.catalogues.values().zip(&self.model.catalogues) {
            for (index, entry) in catalogue.entries.values().enumerate() {
                for (figure, cell) in entry.cells.iter().enumerate() {
                    let value = match cell {
                        Cell::Data(value) => pack(&self.model, &mut self.heap, value),
                        Cell::Code(formula) => Val::count(formula.id),
                    };
                    self.heap.fill(self.heap.cell(own.entries, index), figure, value);
                }
            }
        }
    }
}
