//! Reading `subject.name` and `subject[key]`, and calling `subject.name(…)`.

use smallvec::SmallVec;

use super::{Cause, Machine, Outcome, Shape};
use crate::model::code::{FEW, Native};
use crate::model::names::{Kept, Member, Section, word};
use crate::model::packing::parcel;
use crate::model::tables::slot;
use crate::model::val::{Atom, Parcel};
use crate::model::{THE_GAME, Tag, Val, own_slot};

impl Machine<'_> {
    /// `name` must be a word.
    pub fn member(&mut self, subject: Val, name: Val) -> Outcome<Val> {
        let model = self.model;
        let Some(member) = model.names.member(subject.head(), name) else {
            return self.built_in(subject, name);
        };
        Ok(match *member {
            Member::Field(slot) | Member::Tracked(slot) => self.read(subject.offset() + slot),
            Member::Referrers { slot, kind, field } => return self.referrers(subject, slot, kind, field),
            Member::Fixed(slot) => self.state.field(subject, slot),
            Member::Bag(slot) => Val::new(Tag::Bag as u16, subject.index(), subject.offset() + slot),
            Member::Figure(index) | Member::Key(index) => self.cell(subject, index),
            Member::Kept(slot) => return self.derived(subject, slot),
            Member::Stat(_) | Member::Code { .. } => return self.method(name, &[subject], None),
        })
    }

    /// With those whose field holds a secret, which no list can tell in advance.
    #[cold]
    fn referrers(&mut self, thing: Val, slot: usize, kind: usize, field: usize) -> Outcome<Val> {
        let (listed, adrift) = (self.read(thing.offset() + slot), self.read(own_slot::ADRIFT));
        let mut all = self.cells(listed).to_vec();
        for at in 0..adrift.index() {
            let other = self.cell(adrift, at);
            let held = if other.is_thing_of(kind) { self.read(other.offset() + field) } else { Val::NONE };
            all.extend((self.open(held) == thing).then_some(other));
        }
        all.sort_by_key(|other| other.index());
        all.dedup();
        self.spend(4 * adrift.index() + all.len()).map(|()| self.state.heap.list(&all))
    }

    #[inline(always)]
    pub(super) fn derived(&mut self, thing: Val, slot: usize) -> Outcome<Val> {
        self.kept(thing.offset() + slot, move |it| it.derive(thing, slot))
    }

    #[inline(always)]
    fn derive(&mut self, thing: Val, slot: usize) -> Outcome<Val> {
        let kind = &self.model.kinds[thing.sort()];
        match kind.kept[slot - kind.first_kept] {
            Kept::Derived(formula) => self.execute(formula, &[thing]),
            Kept::Stat(stat) => self.work_stat_out(stat, &[thing], None),
            Kept::TurnOrder => Ok(self.list_players()),
            Kept::Score => self.score(thing),
        }
    }

    /// The list of the players still in the game, from the first player on.
    #[inline(always)]
    pub(crate) fn turn_order(&mut self) -> Outcome<Val> {
        let slot = self.state.thing(THE_GAME).offset() + self.model.turn_order_slot;
        self.kept(slot, |machine| Ok(machine.list_players()))
    }

    #[inline(never)]
    fn list_players(&mut self) -> Val {
        let (seats, start) = (self.state.seats(), self.state.heap.top());
        let first = self.read(self.state.thing(THE_GAME).offset() + slot::FIRST_PLAYER);
        let first = if first.is(Tag::Thing) { first.index() } else { seats.start };
        for player in (first..seats.end).chain(seats.start..first) {
            let player = self.state.thing(player);
            if self.read(player.offset() + slot::OUT) == Val::FALSE {
                self.state.heap.cells.push(player);
            }
        }
        self.state.heap.close(Tag::List as u16, start)
    }

    /// A line of a player's score sheet, hidden if it depends on a secret that the viewer lacks.
    pub fn points(&mut self, line: usize, player: Val) -> Outcome<Val> {
        let points = self.if_known(|it| it.expecting(it.model.endgame.score[line], &[player], Self::numeric));
        points.map(|points| points.unwrap_or(Val::HIDDEN))
    }

    /// The sum of the lines that the viewer knows.
    pub fn score(&mut self, player: Val) -> Outcome<Val> {
        (0..self.model.endgame.score.len()).try_fold(Val::ZERO, |total, line| {
            match self.points(line, player)? {
                Val::HIDDEN => Ok(total),
                points => self.add(total, points),
            }
        })
    }

    /// The properties that the engine gives, unless the rules use the name.
    fn built_in(&mut self, subject: Val, name: Val) -> Outcome<Val> {
        let model = self.model;
        let found = match (subject.tag(), name) {
            (Tag::Record, _) => {
                self.cells(subject).chunks(2).find(|pair| self.is_key(pair[0], name)).map(|it| it[1])
            }
            (Tag::Thing, word::ID) => Some(self.thing_id(subject)),
            (Tag::Thing, word::KIND) => Some(model.kinds[subject.sort()].id),
            (Tag::Entry, word::ID) => Some(model.catalogues[subject.sort()].ids[subject.index()]),
            (Tag::Entry, word::CATALOGUE) => Some(model.catalogues[subject.sort()].id),
            (Tag::Entry, word::TEXT) => Some(self.state.heap.run(parcel(Parcel::Summary), &[subject])),
            (_, word::KNOWN) if !self.has_own(subject, name) => Some(Val::flag(self.knows(subject))),
            (_, word::VALUE) if !self.has_own(subject, name) => Some(self.open(subject)),
            (Tag::Secret, _) => {
                let opened = self.open(subject);
                return self.member(opened, name);
            }
            (Tag::By, word::TOTAL) => Some(self.sum(subject)?),
            (Tag::By, word::KEYS) => Some(model.catalogues[subject.sort()].entries),
            (Tag::Bag, word::CARDS) => Some(self.cards_in(subject)?),
            (Tag::Bag, word::SIZE) => Some(Val::count(self.bag_size(subject))),
            (Tag::List, word::LEN) => Some(Val::count(subject.index())),
            (Tag::List, word::IS_EMPTY) => Some(Val::flag(subject.index() == 0)),
            // A catalogue is the list of its entries.
            (Tag::List, _) => match self.cells(subject).first() {
                Some(entry) if entry.is(Tag::Entry) => Some(self.entry_named(entry.sort(), name)?),
                _ => None,
            },
            (_, word::PLACES) if subject.is_parcel(Parcel::Routes) => Some(self.places_reached(subject)),
            (_, word::PLACES) if subject == Val::atom(Atom::Board) => Some(model.board_lists[0]),
            (_, word::POINTS) if subject == Val::atom(Atom::Board) => Some(model.board_lists[1]),
            (_, word::DIRECTIONS) if subject == Val::atom(Atom::Board) => Some(model.board_lists[2]),
            _ if subject == Val::atom(Atom::Params) => {
                model.names.find(Section::Params, name).map(|at| model.params[at])
            }
            _ => (subject == Val::HIDDEN).then_some(subject),
        };
        found.map_or_else(|| self.fail(Cause::NoMember(subject, name)), Ok)
    }

    /// Whether a name that the engine gives to secrets is also that of a field, an entry or a key.
    fn has_own(&self, subject: Val, name: Val) -> bool {
        let (subject, names) = (self.state.truth(subject), &self.model.names);
        let is_entry = |first: &Val| {
            first.is(Tag::Entry) && names.find(Section::Catalogue(first.sort()), name).is_some()
        };
        subject == Val::NONE
            || names.member(subject.head(), name).is_some()
            || subject.is(Tag::Record) && self.cells(subject).iter().step_by(2).any(|key| *key == name)
            || subject.is(Tag::List) && self.cells(subject).first().is_some_and(is_entry)
            || subject == Val::atom(Atom::Params)
    }

    #[inline]
    pub(super) fn is_key(&self, key: Val, name: Val) -> bool {
        key == name || key.is(Tag::Text) && self.state.heap.are_identical(key, name)
    }

    pub(super) fn item(&mut self, subject: Val, key: Val) -> Outcome<Val> {
        let (subject, key) = (self.open(subject), self.open(key));
        if key.is_number() && (subject.is(Tag::List) || subject.is_word()) {
            let items = self.letters_or_items(subject)?;
            let at = self.position_in(items, key)?;
            return Ok(self.cell(items, at));
        }
        let name = self.name_in(subject, key)?;
        self.member(subject, name)
    }

    /// A negative index counts from the end.
    pub(super) fn position_in(&mut self, list: Val, index: Val) -> Outcome<usize> {
        let at = self.integer(index)?;
        let at = usize::try_from(if at < 0 { at + list.index() as i64 } else { at }).ok();
        at.filter(|at| *at < list.index()).map_or_else(|| self.fail(Cause::NoMember(list, index)), Ok)
    }

    /// The name that an index stands for.
    pub(super) fn name_in(&mut self, subject: Val, key: Val) -> Outcome<Val> {
        match key.tag() {
            Tag::Word | Tag::Text => Ok(key),
            Tag::Entry => Ok(self.model.catalogues[key.sort()].ids[key.index()]),
            _ => self
                .fail(Cause::Expected(if subject.is(Tag::List) { Shape::Integer } else { Shape::Word }, key)),
        }
    }

    /// The first argument is the entry.
    #[inline(always)]
    pub(super) fn entry_code(&mut self, figure: usize, writes: bool, args: &[Val]) -> Outcome<Val> {
        let code = self.cell(args[0], figure);
        self.witness(args[0], writes);
        match code.as_int() {
            None => Ok(self.cell(code, 0)),
            Some(function) => self.run_code(function as usize, writes, args),
        }
    }

    #[inline(never)]
    fn run_code(&mut self, function: usize, writes: bool, args: &[Val]) -> Outcome<Val> {
        if writes { self.execute(function, args) } else { self.evaluate(function, args) }
    }

    /// Calls a stat, or an entry's formula or script. The first argument has it.
    pub(super) fn method(&mut self, name: Val, args: &[Val], or: Option<Native>) -> Outcome<Val> {
        let (model, subject, given) = (self.model, args[0], args.len() - 1);
        let expected = match (model.names.member(subject.head(), name), or) {
            (Some(&Member::Code { figure, args: count, writes }), _) if count == given => {
                return self.entry_code(figure, writes, args);
            }
            (Some(&Member::Stat(stat)), _) if model.stats[stat].args.len() == given => {
                return self.stat(stat, args);
            }
            (None, _) if subject.is(Tag::Secret) => {
                let mut args = SmallVec::<[Val; FEW]>::from_slice(args);
                args[0] = self.open(subject);
                return self.method(name, &args, or);
            }
            (_, Some(native)) if subject != Val::HIDDEN && given > 0 => return self.native(native, args),
            (None, Some(native)) if subject != Val::HIDDEN => return self.native(native, args),
            (Some(&Member::Code { args: count, .. }), _) => count,
            (Some(&Member::Stat(stat)), _) => model.stats[stat].args.len(),
            (Some(_), _) if given > 0 => 0,
            _ => return self.member(subject, name),
        };
        self.fail(Cause::Arguments { name, expected, given })
    }
}
