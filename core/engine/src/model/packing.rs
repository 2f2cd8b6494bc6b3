//! Between values that stand on their own and those that running code holds.

use super::heap::Heap;
use super::val::{Atom, Head, Parcel, Tag, Val, head};
use super::value::{EntryId, Value};
use super::{Model, limits};

/// A range of integers, with a step that is not 0.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: i64,
    pub end: i64,
    pub step: i64,
    pub has_end: bool,
}

impl Span {
    /// `range` must be a range.
    pub fn of(heap: &Heap, range: Val) -> Span {
        let [start, end, step] = [0, 1, 2].map(|at| heap.whole(heap.cell(range, at)).unwrap_or(1));
        Span { start, end, step, has_end: heap.cell(range, 3) == Val::TRUE }
    }

    pub fn pack(self, heap: &mut Heap) -> Val {
        let [start, end, step] = [self.start, self.end, self.step].map(|number| heap.integer(number));
        heap.run(parcel(Parcel::Range), &[start, end, step, Val::flag(self.has_end)])
    }

    /// Whether a number that is on its way is not yet past the end.
    pub fn reaches(self, number: i64) -> bool {
        if number == self.end { self.has_end } else { (number < self.end) == (self.step > 0) }
    }

    pub fn numbers(self) -> impl Iterator<Item = i64> {
        std::iter::successors(Some(self.start), move |number| number.checked_add(self.step))
            .take_while(move |number| self.reaches(*number))
    }
}

pub const fn parcel(parcel: Parcel) -> Head {
    head(Tag::Parcel, parcel as usize)
}

pub fn entry_id(entry: Val) -> EntryId {
    EntryId { catalogue: entry.sort(), index: entry.index() }
}

/// All that a value can refer to.
#[derive(Clone, Copy)]
pub struct Referents<'a> {
    pub model: &'a Model,
    pub things: &'a [Val],
    pub secrets: &'a [Val],
}

impl Referents<'_> {
    pub fn pack(self, heap: &mut Heap, value: &Value) -> Val {
        let entry = |id: &EntryId| heap.cell(self.model.catalogues[id.catalogue].entries, id.index);
        match value {
            Value::None => Val::NONE,
            Value::Hidden => Val::HIDDEN,
            Value::Params => Val::atom(Atom::Params),
            Value::Board => Val::atom(Atom::Board),
            Value::Flag(flag) => Val::flag(*flag),
            Value::Int(number) => heap.integer(*number),
            Value::Fraction(number) => heap.ratio(*number),
            Value::Word(text) => self.model.names.word(heap, text),
            Value::Range(start, end) => Span { start: *start, end: *end, step: 1, has_end: true }.pack(heap),
            Value::Thing(thing) => self.things[*thing],
            Value::Entry(id) => entry(id),
            Value::Secret(secret) => self.secrets[*secret],
            Value::Table(table) => Val::table(*table),
            Value::Action(action) => Val::action(*action),
            Value::Bag(thing, slot) => {
                Val::new(Tag::Bag as Head, *thing, self.things[*thing].offset() + slot)
            }
            Value::List(items) => self.pack_all(heap, Tag::List as Head, None, items),
            Value::Record(pairs) => self.pack_all(heap, Tag::Record as Head, None, pairs),
            Value::Keyed(by, items) => self.pack_all(heap, head(Tag::By, *by), None, items),
            Value::Routes(cells) => self.pack_all(heap, parcel(Parcel::Routes), None, cells),
            Value::Summary(id) => {
                let entry = entry(id);
                heap.run(parcel(Parcel::Summary), &[entry])
            }
            Value::Phrase(message, args) => {
                self.pack_all(heap, parcel(Parcel::Phrase), Some(Val::count(*message)), args)
            }
            Value::Words(joined) => {
                let separator = self.model.names.word(heap, &joined.0);
                self.pack_all(heap, parcel(Parcel::Joined), Some(separator), &joined.1)
            }
        }
    }

    fn pack_all(self, heap: &mut Heap, head: Head, first: Option<Val>, items: &[Value]) -> Val {
        let cells: Vec<Val> =
            first.into_iter().chain(items.iter().map(|item| self.pack(heap, item))).collect();
        heap.run(head, &cells)
    }

    /// `value` must be of bounded depth and size.
    pub fn unpack(self, heap: &Heap, value: Val) -> Value {
        let from = |first: usize| heap.cells(value)[first..].iter().map(|cell| self.unpack(heap, *cell));
        let text = |word| self.model.names.text(heap, word).into();
        match value.tag() {
            Tag::Int | Tag::Fraction | Tag::Big => Value::number(heap.number(value).unwrap_or_default()),
            Tag::Flag => Value::Flag(value == Val::TRUE),
            Tag::Word | Tag::Text => Value::Word(text(value)),
            Tag::Thing => Value::Thing(value.index()),
            Tag::Entry => Value::Entry(entry_id(value)),
            Tag::Secret => Value::Secret(value.serial()),
            Tag::Action => Value::Action(value.offset()),
            Tag::Bag => Value::Bag(value.index(), value.offset() - self.things[value.index()].offset()),
            Tag::List => Value::List(from(0).collect()),
            Tag::Record => Value::Record(from(0).collect()),
            Tag::By => Value::Keyed(value.sort(), from(0).collect::<Vec<_>>().into()),
            Tag::Atom if value == Val::HIDDEN => Value::Hidden,
            Tag::Atom if value == Val::atom(Atom::Params) => Value::Params,
            Tag::Atom if value == Val::atom(Atom::Board) => Value::Board,
            Tag::Atom if value.head() == Val::table(0).head() => Value::Table(value.offset()),
            Tag::Atom => Value::None,
            _ if value.is_parcel(Parcel::Range) => unpack_range(Span::of(heap, value)),
            _ if value.is_parcel(Parcel::Routes) => Value::Routes(from(0).collect()),
            _ if value.is_parcel(Parcel::Summary) => Value::Summary(entry_id(heap.cell(value, 0))),
            _ if value.is_parcel(Parcel::Joined) => {
                Value::Words((text(heap.cell(value, 0)), from(1).collect()).into())
            }
            _ => {
                let message = heap.cell(value, 0).as_int().unwrap_or_default() as usize;
                Value::Phrase(message, from(1).collect::<Vec<_>>().into())
            }
        }
    }
}

fn unpack_range(span: Span) -> Value {
    match span.end.checked_sub(i64::from(!span.has_end)) {
        Some(last) if span.step == 1 => Value::Range(span.start, last),
        _ => Value::list(span.numbers().take(limits::ITEMS).map(Value::Int)),
    }
}
