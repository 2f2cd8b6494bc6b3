//! Checks that a value has the expected shape, and says so if it has not.

use num_rational::Rational64;

use super::{Cause, Machine, Outcome, Shape};
use crate::model::limits::{self, Limit};
use crate::model::names::Section;
use crate::model::packing::Span;
use crate::model::tables::{PLAYER, Type};
use crate::model::val::{Parcel, head};
use crate::model::{EntryId, FunctionId, Tag, Val, Value};
use crate::state::{Audience, Players};

impl Machine<'_> {
    #[inline(always)]
    pub(crate) fn expect(&mut self, is_right: bool, shape: Shape, value: Val) -> Outcome {
        if is_right { Ok(()) } else { self.fail(Cause::Expected(shape, value)) }
    }

    #[inline(always)]
    pub fn flag(&mut self, value: Val) -> Outcome<bool> {
        if value.is(Tag::Flag) { Ok(value == Val::TRUE) } else { self.secret_flag(value) }
    }

    #[cold]
    fn secret_flag(&mut self, value: Val) -> Outcome<bool> {
        let opened = self.open(value);
        self.expect(opened.is(Tag::Flag), Shape::Flag, opened).map(|()| opened == Val::TRUE)
    }

    #[inline(always)]
    pub fn numeric(&mut self, value: Val) -> Outcome<Val> {
        if value.is(Tag::Int) { Ok(value) } else { self.other_number(value) }
    }

    #[inline(never)]
    fn other_number(&mut self, value: Val) -> Outcome<Val> {
        let value = self.open(value);
        self.expect(value.is_number(), Shape::Number, value).map(|()| value)
    }

    /// `true` is 1 and `false` 0.
    #[inline(always)]
    pub fn flag_or_number(&mut self, value: Val) -> Outcome<Val> {
        let value = self.open(value);
        if value.is(Tag::Flag) { Ok(Val::count(value.offset())) } else { self.numeric(value) }
    }

    #[inline]
    pub fn number(&mut self, value: Val) -> Outcome<Rational64> {
        self.numeric(value).map(|value| self.state.heap.number(value).unwrap_or_default())
    }

    #[inline]
    pub fn integer(&mut self, value: Val) -> Outcome<i64> {
        let value = self.open(value);
        self.state.heap.whole(value).map_or_else(|| self.fail(Cause::Expected(Shape::Integer, value)), Ok)
    }

    /// Works out a formula whose result must be of one shape.
    pub fn shaped<T>(
        &mut self,
        formula: FunctionId,
        args: &[Val],
        shape: impl FnOnce(&mut Self, Val) -> Outcome<T>,
    ) -> Outcome<T> {
        let shaped = self.formula(formula, args).and_then(|value| shape(self, value));
        self.blaming(formula, shaped)
    }

    /// The same within the engine.
    #[inline(always)]
    pub(crate) fn expecting<T>(
        &mut self,
        formula: FunctionId,
        args: &[Val],
        shape: impl FnOnce(&mut Self, Val) -> Outcome<T>,
    ) -> Outcome<T> {
        let value = self.evaluate(formula, args)?;
        let shaped = shape(self, value);
        self.blaming(formula, shaped)
    }

    #[inline(always)]
    pub(crate) fn holds(&mut self, condition: FunctionId, args: &[Val]) -> Outcome<bool> {
        let value = self.evaluate(condition, args)?;
        let holds = self.flag(value);
        self.blaming(condition, holds)
    }

    #[inline(always)]
    pub(crate) fn holds_or(
        &mut self,
        absent: bool,
        condition: Option<FunctionId>,
        args: &[Val],
    ) -> Outcome<bool> {
        let Some(condition) = condition else { return Ok(absent) };
        self.holds(condition, args)
    }

    /// The position of an id in a section.
    #[inline(always)]
    pub(crate) fn index_in(&mut self, section: Section, id: Val) -> Outcome<usize> {
        self.model.names.find(section, id).map_or_else(|| self.index_of_secret(section, id), Ok)
    }

    #[cold]
    fn index_of_secret(&mut self, section: Section, id: Val) -> Outcome<usize> {
        let id = self.open(id);
        self.expect(id.is_word(), Shape::Word, id)?;
        self.model.names.find(section, id).map_or_else(|| self.fail(Cause::Unknown(section, id)), Ok)
    }

    pub(super) fn entry_named(&mut self, catalogue: usize, id: Val) -> Outcome<Val> {
        self.index_in(Section::Catalogue(catalogue), id)
            .map(|index| self.model.entry(EntryId { catalogue, index }))
    }

    pub(super) fn find_thing(&self, id: Val) -> Option<Val> {
        let found = self.state.find(self.model, &self.model.names.text(&self.state.heap, id));
        found.map(|thing| self.state.thing(thing))
    }

    pub(super) fn thing_named(&mut self, id: Val) -> Outcome<Val> {
        self.find_thing(id).map_or_else(|| self.fail(Cause::Unknown(Section::Things, id)), Ok)
    }

    /// The thing that `value` stands for, which must be of `kind`.
    #[inline(always)]
    pub fn thing(&mut self, value: Val, kind: usize) -> Outcome<Val> {
        if value.is_thing_of(kind) { Ok(value) } else { self.thing_meant(value, kind) }
    }

    #[cold]
    fn thing_meant(&mut self, value: Val, kind: usize) -> Outcome<Val> {
        let opened = self.open(value);
        let thing = if opened.is_word() { self.thing_named(opened)? } else { opened };
        if thing.is_thing_of(kind) { Ok(thing) } else { self.fail(Cause::Misfit(Type::Thing(kind), thing)) }
    }

    /// One player, a list of them, or none.
    pub fn players(&mut self, value: Val) -> Outcome<Players> {
        let list = self.one_or_more(value);
        (0..list.index()).map(|at| self.thing(self.cell(list, at), PLAYER).map(Val::index)).collect()
    }

    pub(crate) fn audience(&mut self, players: Val) -> Outcome<Audience> {
        Ok(Audience::of(self.players(players)?.into_iter().filter_map(|player| self.state.seat_of(player))))
    }

    /// A list as it is; an empty one for `()`; any other value on its own.
    #[inline]
    pub(crate) fn one_or_more(&mut self, value: Val) -> Val {
        match self.unless_single(value) {
            list if list.is(Tag::List) => list,
            Val::NONE => Val::EMPTY,
            one => self.state.heap.list(&[one]),
        }
    }

    /// A list as it is, a range's numbers, or a map's keys.
    #[inline]
    pub fn listed(&mut self, value: Val) -> Outcome<Val> {
        if value.is(Tag::List) { Ok(value) } else { self.spelt_out(value) }
    }

    fn spelt_out(&mut self, value: Val) -> Outcome<Val> {
        let value = self.open(value);
        let items: Vec<Val> = if value.is(Tag::List) {
            return Ok(value);
        } else if value.is_parcel(Parcel::Range) {
            let numbers = Span::of(&self.state.heap, value).numbers().take(limits::ITEMS + 1);
            numbers.map(|number| self.state.heap.integer(number)).collect()
        } else {
            self.expect(value.is(Tag::Record), Shape::List, value)?;
            self.cells(value).iter().step_by(2).copied().collect()
        };
        self.make_room(items.len()).map(|()| self.state.heap.list(&items))
    }

    /// Pays for a list of this length, if one is allowed.
    #[inline]
    pub(super) fn make_room(&mut self, length: usize) -> Outcome {
        if length > limits::ITEMS { self.exceed(Limit::Items) } else { self.spend(length) }
    }

    /// Checks that `value` can be kept as `of`, and turns an id into what it names.
    #[inline]
    pub fn fit(&mut self, value: Val, of: &Type) -> Outcome<Val> {
        self.refit(value, Val::NONE, of)
    }

    /// The same where `old` fits, so that a list which has only grown is not checked all over again.
    #[inline(always)]
    pub(super) fn refit(&mut self, value: Val, old: Val, of: &Type) -> Outcome<Val> {
        if of.plainly_holds(value) { Ok(value) } else { self.convert(value, old, of) }
    }

    fn convert(&mut self, value: Val, old: Val, of: &Type) -> Outcome<Val> {
        match (value.tag(), of) {
            (Tag::Big, Type::Fraction) => Ok(value),
            (Tag::Big, Type::Integer) if self.state.heap.whole(value).is_some() => Ok(value),
            (Tag::Text, Type::Word) => {
                self.state.stored += value.index();
                Ok(value)
            }
            (Tag::Word | Tag::Text, Type::Entry(catalogue)) => self.entry_named(*catalogue, value),
            (Tag::Word | Tag::Text, Type::Thing(kind)) => self.thing(value, *kind),
            (Tag::Secret, _) => self.fit_secret(value, of),
            (Tag::List, Type::List(item)) => {
                let has_grown = old.is(Tag::List) && old.offset() == value.offset();
                self.fit_each(value, if has_grown { old.index() } else { 0 }, item)
            }
            (Tag::List, Type::Bag(_)) if value.index() == 0 => Ok(Val::EMPTY),
            (Tag::List, Type::Bag(item)) => {
                self.fit_each(value, 0, item).map(|top| self.state.heap.list(&[top]))
            }
            (Tag::By, Type::By(item, catalogue)) if value.sort() == *catalogue => {
                self.fit_each(value, 0, item)
            }
            (tag, Type::By(item, catalogue))
                if value.is_number() || tag == Tag::Flag || value == Val::NONE =>
            {
                let each = self.fit(value, item)?;
                self.filled(*catalogue, each)
            }
            _ => self.fail(Cause::Misfit(of.clone(), value)),
        }
    }

    /// A secret stays one. What holds several values holds a secret for each.
    fn fit_secret(&mut self, secret: Val, of: &Type) -> Outcome<Val> {
        let truth = self.state.truth(secret);
        if self.is_reading || self.state.viewer.is_some() || self.state.is_public(secret) {
            let opened = self.open(secret);
            return self.fit(opened, of);
        } else if of.plainly_holds(truth) {
            return Ok(secret);
        }
        let (start, opened) = (self.glimpses(), self.open(secret));
        let fitted = self.fit(opened, of)?;
        self.settle_glimpses(start);
        let fitted = self.derive_secret(fitted, &[secret], self.may_be_nothing(secret));
        let spread = self.spread(fitted)?;
        if spread == fitted { Ok(fitted) } else { self.fit(spread, of) }
    }

    pub(super) fn filled(&mut self, catalogue: usize, value: Val) -> Outcome<Val> {
        let (start, count) = (self.state.heap.top(), self.model.catalogues[catalogue].ids.len());
        self.state.heap.cells.resize(start + count, value);
        let filled = self.state.heap.close(head(Tag::By, catalogue), start);
        self.spend(count).map(|()| filled)
    }

    pub(super) fn fit_each(&mut self, run: Val, first: usize, of: &Type) -> Outcome<Val> {
        let (mut fitted, count) = (run, run.index().saturating_sub(first));
        self.state.stored += count;
        self.spend(count)?;
        for at in first..run.index() {
            let (item, converted) = (self.cell(run, at), self.fit(self.cell(run, at), of)?);
            if converted != item {
                fitted = if fitted == run { self.state.heap.copy(run) } else { fitted };
                self.state.heap.fill(fitted, at, converted);
            }
        }
        Ok(fitted)
    }

    /// How many values there are within one, which must not be too many or too deep to leave the engine.
    pub fn weigh(&mut self, value: Val) -> Outcome<usize> {
        let mut weight = 0;
        self.add_weight(value, 0, &mut weight)?;
        self.spend(weight).map(|()| weight)
    }

    fn add_weight(&mut self, value: Val, depth: usize, weight: &mut usize) -> Outcome {
        *weight += 1;
        let value = self.state.truth(value);
        if *weight > limits::SHOWN_VALUES {
            return self.exceed(Limit::ShownValues);
        } else if !value.is_in_heap() {
            return Ok(());
        } else if depth >= limits::NESTING && !matches!(value.tag(), Tag::Text | Tag::Big) {
            return self.exceed(Limit::Nesting);
        }
        (0..value.index()).try_for_each(|at| self.add_weight(self.cell(value, at), depth + 1, weight))
    }

    #[inline]
    pub fn export(&mut self, value: Val) -> Outcome<Value> {
        if value.is_in_heap() {
            self.weigh(value)?;
        }
        Ok(self.state.unpack(self.model, value))
    }

    #[inline]
    pub fn import(&mut self, value: &Value) -> Val {
        self.state.pack(self.model, value)
    }
}
