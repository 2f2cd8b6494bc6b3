//! Equality and order. A comparison that can mean nothing is a fault, and never merely false.

use std::cmp::Ordering;

use super::{Cause, Machine, Outcome};
use crate::model::limits::{self, Limit};
use crate::model::packing::Span;
use crate::model::val::Parcel;
use crate::model::{Tag, Val};

impl Machine<'_> {
    /// `==`, where an id stands for its entry or thing, and a misspelt one is an error.
    #[inline(always)]
    pub(super) fn equal(&mut self, a: Val, b: Val) -> Outcome<bool> {
        if a.is_plainly_like(b) {
            Ok(a == b)
        } else if a == Val::NONE || b == Val::NONE {
            Ok(self.is_nothing(if a == Val::NONE { b } else { a }))
        } else {
            self.equal_or_fail(a, b)
        }
    }

    #[inline(never)]
    fn equal_or_fail(&mut self, a: Val, b: Val) -> Outcome<bool> {
        self.likeness(a, b, 0)?.map_or_else(|| self.fail(Cause::Incomparable(a, b)), Ok)
    }

    /// Whether a value fits a case of a `switch`.
    #[inline]
    pub(super) fn matches(&mut self, value: Val, case: Val) -> Outcome<bool> {
        if value.is_plainly_like(case) {
            Ok(value == case)
        } else if case.is_parcel(Parcel::Range) {
            let value = self.open(value);
            Ok(value.is_number() && self.contains(case, value)?)
        } else {
            Ok(self.likeness(value, case, 0)? == Some(true))
        }
    }

    /// Whether two values are equal, unless they are of sorts that never could be.
    fn likeness(&mut self, a: Val, b: Val, depth: usize) -> Outcome<Option<bool>> {
        use Tag::{Action, Bag, By, Entry, Flag, List, Record, Secret, Text, Thing, Word};
        if a.is_plainly_like(b) || a == Val::NONE || b == Val::NONE {
            return self.equal(a, b).map(Some);
        } else if depth > limits::NESTING {
            return self.exceed(Limit::Nesting);
        }
        Ok(Some(match (a.tag(), b.tag()) {
            (Secret, Secret) if a == b => true,
            (Secret, _) | (_, Secret) => {
                let (a, b) = (self.open(a), self.open(b));
                return self.likeness(a, b, depth);
            }
            _ if a == Val::HIDDEN || b == Val::HIDDEN => false,
            (Word | Text, Entry | Thing | Action) => return self.likeness(b, a, depth),
            (Entry, Word | Text) => self.entry_named(a.sort(), b)? == a,
            (Thing, Word | Text) => self.thing_named(b)? == a,
            (Action, Word | Text) => self.model.actions[a.offset()].id == b,
            (By, By) if a.sort() != b.sort() => return self.fail(Cause::OtherCatalogue(a.sort(), b.sort())),
            (List, List) | (By, By) | (Record, Record) if a.index() != b.index() => false,
            (List, List) | (By, By) | (Record, Record) => {
                return self.all_alike(a, |it, at| it.cell(b, at), depth);
            }
            (By, _) => return self.all_alike(a, |_, _| b, depth),
            (_, By) => return self.all_alike(b, |_, _| a, depth),
            _ if a.is_number() != b.is_number() => return Ok(None),
            (a, b) if a != b && [a, b].iter().any(|tag| matches!(tag, Flag | List | Bag | Record)) => {
                return Ok(None);
            }
            _ => {
                self.weigh(a)?;
                self.state.heap.are_identical(a, b)
            }
        }))
    }

    fn all_alike(
        &mut self,
        run: Val,
        other: impl Fn(&Self, usize) -> Val,
        depth: usize,
    ) -> Outcome<Option<bool>> {
        self.spend(run.index())?;
        for at in 0..run.index() {
            match self.likeness(self.cell(run, at), other(self, at), depth + 1)? {
                Some(true) => {}
                different => return Ok(different),
            }
        }
        Ok(Some(true))
    }

    /// A list may mix sorts, so only an item that can be compared with none of them is a fault.
    pub(super) fn position(&mut self, list: Val, wanted: Val) -> Outcome<Option<usize>> {
        self.spend(list.index() / 2)?;
        let items = self.cells(list);
        let is_other = |item: &Val| item.head() == wanted.head() && *item != wanted;
        let skipped = if wanted.is_plainly_like(wanted) {
            items.iter().take_while(|item| is_other(item)).count()
        } else {
            0
        };
        let plain = items[skipped..].iter().position(|item| *item == wanted || !item.is_plainly_like(wanted));
        let Some(first) = plain.map(|at| skipped + at) else { return Ok(None) };
        if items[first] == wanted && wanted != Val::HIDDEN {
            return Ok(Some(first));
        }
        let mut is_comparable = first > 0;
        for at in first..list.index() {
            match self.likeness(self.cell(list, at), wanted, 0)? {
                Some(true) => return Ok(Some(at)),
                likeness => is_comparable |= likeness.is_some(),
            }
        }
        if is_comparable { Ok(None) } else { self.fail(Cause::Incomparable(wanted, self.cell(list, 0))) }
    }

    pub(crate) fn contains(&mut self, list: Val, item: Val) -> Outcome<bool> {
        if list.is(Tag::List) && item.is_plainly_like(item) {
            // The first item that is the same, or else is of another sort.
            let found = self.cells(list).iter().find(|own| **own == item || !own.has_tag_of(item)).copied();
            if found.is_none_or(|found| found == item) {
                return self.spend(list.index() / 2).map(|()| found.is_some());
            }
        }
        self.contains_anyhow(list, item)
    }

    #[inline(never)]
    fn contains_anyhow(&mut self, list: Val, item: Val) -> Outcome<bool> {
        let list = self.open(list);
        if list.is_parcel(Parcel::Range) && self.open(item).is_number() {
            let number = self.integer(item)?;
            let span = Span::of(&self.state.heap, list);
            let (distance, step) = (i128::from(number) - i128::from(span.start), i128::from(span.step));
            return Ok(distance % step == 0 && distance / step >= 0 && span.reaches(number));
        }
        let list = self.listed(list)?;
        Ok(self.plainly_at(list, item).is_some() || self.position(list, item)?.is_some())
    }

    /// `<` and its kin. With a `by` field, it must hold for every entry.
    pub(super) fn are_in_order(&mut self, a: Val, b: Val, test: fn(Ordering) -> bool) -> Outcome<bool> {
        let (a, b) = (self.open(a), self.open(b));
        let order = if a.is_number() && b.is_number() {
            self.order(a, b)
        } else if a.is(Tag::By) || b.is(Tag::By) {
            return (0..self.entries_of(a, b)?.index()).try_fold(true, |holds, at| {
                let (a, b) = (self.share(a, at), self.share(b, at));
                match a.are_ints(b) {
                    true => Ok(test(self.order(a, b)) && holds),
                    false => Ok(self.nested(|it| it.are_in_order(a, b, test))? && holds),
                }
            });
        } else if a.is_word() && b.is_word() {
            self.spend(a.index() + b.index())?;
            self.text(a).cmp(&self.text(b))
        } else if a.is(Tag::Flag) && b.is(Tag::Flag) {
            a.offset().cmp(&b.offset())
        } else {
            return self.fail(Cause::Incomparable(a, b));
        };
        Ok(test(order))
    }

    /// Both must be numbers.
    #[inline]
    pub fn order(&self, a: Val, b: Val) -> Ordering {
        if a.are_ints(b) {
            return a.bits().cmp(&b.bits());
        }
        let [(a, over_a), (b, over_b)] =
            [a, b].map(|it| self.state.heap.number(it).unwrap_or_default().into_raw());
        (i128::from(a) * i128::from(over_b)).cmp(&(i128::from(b) * i128::from(over_a)))
    }
}
