//! Lists: going through them, gathering them, and the functions that need no closure.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::{Machine, Outcome, Shape};
use crate::model::code::Gathering;
use crate::model::limits::{self, Limit};
use crate::model::packing::Span;
use crate::model::val::Parcel;
use crate::model::{Tag, Val};

impl Machine<'_> {
    /// The cursor of a loop: the list that is left, or the next number of a range.
    pub(super) fn start_walk(&mut self, of: Val) -> Outcome<Val> {
        if !of.is_parcel(Parcel::Range) {
            return self.letters_or_items(of);
        }
        let span = Span::of(&self.state.heap, of);
        Ok(if span.reaches(span.start) { self.cell(of, 0) } else { Val::EMPTY })
    }

    pub(super) fn after(&mut self, number: Val, range: Val) -> Val {
        let (heap, end) = (&self.state.heap, self.cell(range, 1));
        if number.are_ints(end)
            && self.cell(range, 2) == Val::ONE
            && number.bits() + Val::ONE.bits() < end.bits()
        {
            return Val::small((number.bits() >> 4) + 1);
        }
        let span = Span::of(heap, range);
        let next = heap.whole(number).and_then(|number| number.checked_add(span.step));
        next.filter(|next| span.reaches(*next)).map_or(Val::EMPTY, |next| self.state.heap.integer(next))
    }

    #[inline(always)]
    pub(crate) fn gathered_list(&mut self, start: usize) -> Val {
        let list = self.state.heap.list(&self.gathered[start..]);
        self.gathered.truncate(start);
        list
    }

    #[inline]
    pub(super) fn end_gathering(&mut self, how: Gathering, start: usize) -> Outcome<Val> {
        if how == Gathering::List && self.gathered.len() - start <= limits::ITEMS {
            return Ok(self.gathered_list(start));
        }
        let result = self.combined(how, start);
        self.gathered.truncate(start);
        result
    }

    #[inline(never)]
    fn combined(&mut self, how: Gathering, start: usize) -> Outcome<Val> {
        match how {
            Gathering::List => self.exceed(Limit::Items),
            Gathering::Record => Ok(self.state.heap.run(Tag::Record as u16, &self.gathered[start..])),
            Gathering::Text => self.interpolated(start),
            Gathering::Flat => self.flattened(start),
            Gathering::Sorted => self.sorted(start),
            Gathering::Lowest | Gathering::AllLowest => {
                self.extremes(start, Ordering::Less, how == Gathering::AllLowest)
            }
            Gathering::Highest | Gathering::AllHighest => {
                self.extremes(start, Ordering::Greater, how == Gathering::AllHighest)
            }
        }
    }

    fn flattened(&mut self, start: usize) -> Outcome<Val> {
        (start..self.gathered.len()).for_each(|at| self.gathered[at] = self.unless_single(self.gathered[at]));
        let length =
            |part: &Val| if part.is(Tag::List) { part.index() } else { usize::from(*part != Val::NONE) };
        self.make_room(self.gathered[start..].iter().map(length).sum())?;
        let (top, heap) = (self.state.heap.top(), &mut self.state.heap);
        for part in self.gathered[start..].iter().filter(|part| **part != Val::NONE) {
            if part.is(Tag::List) { heap.append(*part) } else { heap.cells.push(*part) }
        }
        Ok(heap.close(Tag::List as u16, top))
    }

    /// A rank is a number, or a list of numbers of which the first counts most.
    fn check_ranks(&mut self, start: usize) -> Outcome {
        self.make_room((self.gathered.len() - start) / 2)?;
        for at in (start..self.gathered.len()).step_by(2) {
            let rank = self.open(self.gathered[at]);
            self.gathered[at] = if rank.is(Tag::List) { self.numbers(rank)? } else { self.numeric(rank)? };
        }
        Ok(())
    }

    fn numbers(&mut self, list: Val) -> Outcome<Val> {
        self.spend(4 * list.index())?;
        if self.cells(list).iter().all(|part| part.is_number()) {
            return Ok(list);
        }
        let numbers = (0..list.index()).map(|at| self.numeric(self.cell(list, at)));
        numbers.collect::<Outcome<Vec<_>>>().map(|numbers| self.state.heap.list(&numbers))
    }

    #[inline]
    fn rank_order(&self, a: &Val, b: &Val) -> Ordering {
        if !a.is(Tag::List) && !b.is(Tag::List) {
            return self.order(*a, *b);
        }
        let [a, b] = [a, b]
            .map(|rank| if rank.is(Tag::List) { self.cells(*rank) } else { std::slice::from_ref(rank) });
        let mut orders = a.iter().zip(b).map(|(a, b)| self.order(*a, *b));
        orders.find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
    }

    fn sorted(&mut self, start: usize) -> Outcome<Val> {
        self.check_ranks(start)?;
        self.spend(8 * (self.gathered.len() - start))?;
        let mut gathered = std::mem::take(&mut self.gathered);
        let (pairs, top) = (gathered[start..].as_chunks_mut::<2>().0, self.state.heap.top());
        pairs.sort_by(|a, b| self.rank_order(&a[0], &b[0]));
        self.state.heap.cells.extend(pairs.iter().map(|[_, item]| *item));
        self.gathered = gathered;
        Ok(self.state.heap.close(Tag::List as u16, top))
    }

    fn extremes(&mut self, start: usize, end: Ordering, wants_all: bool) -> Outcome<Val> {
        self.check_ranks(start)?;
        let pairs = self.gathered[start..].as_chunks::<2>().0;
        let better = |best: &[Val; 2], next: &[Val; 2]| self.rank_order(&next[0], &best[0]) == end;
        let best = pairs.iter().reduce(|best, next| if better(best, next) { next } else { best });
        let Some([rank, item]) = best else { return Ok(if wants_all { Val::EMPTY } else { Val::NONE }) };
        if !wants_all {
            return Ok(*item);
        }
        let tied: Vec<Val> =
            pairs.iter().filter(|it| self.rank_order(&it[0], rank).is_eq()).map(|it| it[1]).collect();
        Ok(self.state.heap.list(&tied))
    }

    pub(super) fn concatenated(&mut self, first: Val, second: Val) -> Outcome<Val> {
        if first.index() + second.index() > limits::ITEMS {
            return self.exceed(if first.is(Tag::List) { Limit::Items } else { Limit::Characters });
        }
        let top = self.state.heap.top();
        let joined = self.state.heap.joined(first, second);
        self.spend(self.state.heap.top() - top + second.index()).map(|()| joined)
    }

    pub(super) fn pushed(&mut self, list: Val, item: Val) -> Outcome<Val> {
        let list = self.open(list);
        self.expect(list.is(Tag::List), Shape::List, list)?;
        if list.index() >= limits::ITEMS {
            return self.exceed(Limit::Items);
        }
        let top = self.state.heap.top();
        let longer = self.state.heap.pushed(list, item);
        self.spend(self.state.heap.top() - top).map(|()| longer)
    }

    /// The list before its `count`-th item, and from there on.
    pub(super) fn split(&mut self, list: Val, count: Val) -> Outcome<(Val, Val)> {
        let list = self.listed(list)?;
        let count = usize::try_from(self.integer(count)?).unwrap_or(0).min(list.index());
        Ok((list.slice(0, count), list.slice(count, list.index() - count)))
    }

    pub(super) fn reversed(&mut self, list: Val) -> Outcome<Val> {
        let list = self.listed(list)?;
        let copy = self.state.heap.copy(list);
        self.state.heap.cells[copy.offset()..].reverse();
        self.spend(list.index()).map(|()| copy)
    }

    /// Each entry as many times as a deck has it.
    #[inline(never)]
    pub(super) fn with_copies(&mut self, entries: Val) -> Outcome<Val> {
        let (entries, mut cards) = (self.listed(entries)?, Vec::new());
        for at in 0..entries.index() {
            let entry = self.open(self.cell(entries, at));
            self.expect(entry.is(Tag::Entry), Shape::Entry, entry)?;
            let size = cards.len().saturating_add(self.model.catalogues[entry.sort()].copies[entry.index()]);
            self.make_room(size)?;
            cards.resize(size, entry);
        }
        self.spend(entries.index() + cards.len()).map(|()| self.state.heap.list(&cards))
    }

    /// Of a list or a `by` field's value.
    pub(super) fn sum(&mut self, run: Val) -> Outcome<Val> {
        self.spend(run.index())?;
        let add = |total: Val, cell: &Val| total.with_bits(*cell, i64::checked_add);
        if let Some(total) = self.cells(run).iter().try_fold(Val::ZERO, add) {
            return Ok(total);
        }
        (0..run.index()).try_fold(Val::ZERO, |total, at| self.add(total, self.cell(run, at)))
    }

    /// Leaves out one copy of the item, or of each item in a list.
    #[inline(never)]
    pub(super) fn without(&mut self, list: Val, unwanted: Val) -> Outcome<Val> {
        let (list, unwanted) = (self.listed(list)?, self.one_or_more(unwanted));
        let are_things = |run| self.cells(run).iter().all(|item| item.is(Tag::Thing));
        if unwanted.index() > 2 && are_things(list) && are_things(unwanted) {
            return self.without_things(list, unwanted);
        }
        let mut rest = list;
        for at in 0..unwanted.index() {
            let item = self.cell(unwanted, at);
            let found =
                self.plainly_at(rest, item).map_or_else(|| self.position(rest, item), |at| Ok(Some(at)));
            let Some(found) = found? else { continue };
            self.spend(rest.index() / 4)?;
            rest = if rest == list { self.state.heap.copy(list) } else { rest };
            self.state.heap.cells[rest.offset()..][found..rest.index()].rotate_left(1);
            rest = rest.slice(0, rest.index() - 1);
        }
        Ok(rest)
    }

    /// The same in one pass.
    fn without_things(&mut self, list: Val, unwanted: Val) -> Outcome<Val> {
        let (heap, mut copies) =
            (&mut self.state.heap, SmallVec::<[i16; 256]>::from_elem(0, self.state.things.len()));
        heap.cells(unwanted).iter().for_each(|thing| copies[thing.index()] += 1);
        let top = heap.top();
        for at in 0..list.index() {
            let thing = heap.cell(list, at);
            copies[thing.index()] -= 1;
            if copies[thing.index()] < 0 {
                heap.cells.push(thing);
            }
        }
        let rest = heap.close(Tag::List as u16, top);
        self.spend(list.index() + unwanted.index() + copies.len() / 16).map(|()| rest)
    }
}
