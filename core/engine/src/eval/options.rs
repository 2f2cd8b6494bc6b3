//! The options of a question.

use rustc_hash::FxHashSet;

use super::{Machine, Outcome, Shape};
use crate::model::limits::{self, Limit};
use crate::model::packing::Span;
use crate::model::val::Parcel;
use crate::model::{Heap, Tag, Val};
use crate::state::Audience;

#[derive(Clone, Copy, Debug)]
pub enum Options {
    /// For chance, an option listed twice is twice as likely.
    List(Val),
    Range {
        first: i64,
        count: usize,
    },
}

impl Options {
    #[inline]
    pub fn count(self) -> usize {
        match self {
            Options::List(list) => list.index(),
            Options::Range { count, .. } => count,
        }
    }

    #[inline]
    pub fn get(self, heap: &mut Heap, index: usize) -> Val {
        match self {
            Options::List(list) => heap.cell(list, index),
            Options::Range { first, .. } => heap.integer(first + index as i64),
        }
    }

    /// As a value that a loop can go through.
    #[inline]
    pub(crate) fn packed(self, heap: &mut Heap) -> Val {
        match self {
            Options::List(list) => list,
            Options::Range { count: 0, .. } => Val::EMPTY,
            Options::Range { first, count } => {
                Span { start: first, end: first + (count as i64 - 1), step: 1, has_end: true }.pack(heap)
            }
        }
    }
}

impl Machine<'_> {
    /// A list with each option once, or a range of integers. `player` chooses among them.
    #[inline]
    pub(crate) fn options(&mut self, player: Val, value: Val) -> Outcome<Options> {
        self.options_for(Audience::of(self.state.seat_of(player.index())), value)
    }

    /// Cards that `chooser` cannot see all count as different, or their number would tell.
    pub fn options_for(&mut self, chooser: Audience, value: Val) -> Outcome<Options> {
        match self.with_repeats(value)? {
            Options::List(list) => self.distinct(chooser, list).map(Options::List),
            range => Ok(range),
        }
    }

    #[inline(always)]
    pub(crate) fn with_repeats(&mut self, given: Val) -> Outcome<Options> {
        if given.is(Tag::List) { Ok(Options::List(given)) } else { self.other_options(given) }
    }

    #[inline(never)]
    fn other_options(&mut self, given: Val) -> Outcome<Options> {
        let value = if self.state.truth(given).is_in_heap() { self.open(given) } else { given };
        if value.is_parcel(Parcel::Range) {
            return self.range_of_options(value);
        }
        let is_list =
            matches!(value.tag(), Tag::List | Tag::Thing | Tag::Entry | Tag::Secret) || value == Val::NONE;
        self.expect(is_list, Shape::List, value).map(|()| Options::List(self.one_or_more(value)))
    }

    fn range_of_options(&mut self, range: Val) -> Outcome<Options> {
        let Span { start, end, step, has_end } = Span::of(&self.state.heap, range);
        match (i128::from(end) - i128::from(start) + i128::from(has_end)).max(0) {
            _ if step != 1 => self.listed(range).map(Options::List),
            count if count > limits::ITEMS as i128 => self.exceed(Limit::Items),
            count => Ok(Options::Range { first: start, count: count as usize }),
        }
    }

    pub(crate) fn list_of(&mut self, options: Options) -> Val {
        if let Options::List(list) = options {
            return list;
        }
        let items: Vec<Val> = (0..options.count()).map(|at| options.get(&mut self.state.heap, at)).collect();
        self.state.heap.list(&items)
    }

    fn distinct(&mut self, chooser: Audience, list: Val) -> Outcome<Val> {
        self.spend(list.index())?;
        let items = self.cells(list);
        let has_secrets =
            !self.state.secrets.is_empty() && items.len() > 1 && items.iter().any(|it| it.is(Tag::Secret));
        let is_rising = || items.is_sorted_by(|a, b| a.bits() < b.bits() && !b.is_in_heap());
        if !has_secrets && (is_rising() || are_surely_distinct(items)) {
            return Ok(list);
        }
        self.spend(8 * list.index())?;
        let (mut plain, mut long, mut kept) = (FxHashSet::default(), FxHashSet::default(), Vec::new());
        for at in 0..list.index() {
            let item = self.cell(list, at);
            let seen = if self.audience_for(item).includes(chooser) { self.open(item) } else { item };
            if if seen.is_in_heap() { long.insert(self.export(seen)?) } else { plain.insert(seen) } {
                kept.push(item);
            }
        }
        Ok(if kept.len() == list.index() { list } else { self.state.heap.list(&kept) })
    }
}

/// Options are mostly things or entries, or else few, and then need no hashing.
#[inline]
fn are_surely_distinct(items: &[Val]) -> bool {
    let mut seen = [0_u64; 16];
    let is_new = |item: &Val| {
        let (word, bit) = (&mut seen[item.index() / 64 % 16], 1 << (item.index() % 64));
        !item.is_in_heap() && std::mem::replace(word, *word | bit) & bit == 0
    };
    let is_first = |(at, item): (usize, &Val)| !item.is_in_heap() && !items[..at].contains(item);
    items.len() < 2 || items.iter().all(is_new) || items.len() <= 16 && items.iter().enumerate().all(is_first)
}
