//! What is noticed of a value or a thing.

use engine::eval::{Machine, Outcome};
use engine::model::tables::Type;
use engine::model::{Tag, Val};
use engine::state::Audience;

use super::{Looker, Of, aspect, part};
use crate::compile::rules::catalogues::Shape;

/// Of a longer list, only so many items are looked at.
const MOST_ITEMS: usize = 60;

impl Looker<'_, '_> {
    /// A value, or [`Val::HIDDEN`].
    #[inline]
    pub(super) fn known(&self, value: Val) -> Val {
        let state = &self.machine.state;
        match value.tag() {
            Tag::Secret if state.known_to(value).includes(Audience::of(state.seat_of(self.me.index()))) => {
                state.truth(value)
            }
            Tag::Secret => Val::HIDDEN,
            _ => value,
        }
    }

    #[inline]
    pub(super) fn number(&self, value: Val) -> Option<f32> {
        let exact =
            || self.machine.state.heap.number(value).map(|it| *it.numer() as f32 / *it.denom() as f32);
        value.as_int().map(|whole| whole as f32).or_else(exact)
    }

    /// Nothing, if it fails or rests on a rival's secret. A stat need not apply to every thing at every time.
    pub(super) fn quietly(&mut self, work: impl FnOnce(&mut Machine) -> Outcome<Val>) -> Option<Val> {
        self.machine.attempt(|machine| machine.if_known(work)).ok().flatten()
    }

    /// Its fields and stats.
    pub(super) fn thing(&mut self, key: u64, thing: Val) {
        self.fields(key, thing);
        for (index, stat) in self.rules.model.stats.iter().enumerate() {
            if stat.args.is_empty() && self.rules.stats[index].of == thing.sort() {
                let value = self.quietly(|machine| machine.member(thing, stat.id));
                self.value(self.within(key, stat.id), value.unwrap_or(Val::NONE));
            }
        }
    }

    pub(super) fn fields(&mut self, key: u64, thing: Val) {
        for (slot, field) in self.rules.model.kinds[thing.sort()].fields.iter().enumerate() {
            let (key, value) = (self.within(key, field.id), self.machine.state.field(thing, slot));
            if !matches!(field.of, Type::Bag(_)) {
                self.value(key, value);
            } else if thing == self.me {
                let cards = self.quietly(|it| it.member(thing, field.id).and_then(|bag| it.cards_in(bag)));
                self.items(key, cards.filter(|cards| cards.is(Tag::List)).unwrap_or(Val::EMPTY));
            } else {
                let layers = self.machine.state.heap.cells(value).iter();
                self.amount(key, layers.map(|layer| layer.index() as f32).sum());
            }
        }
    }

    #[inline]
    pub(super) fn value(&mut self, key: u64, value: Val) {
        if value != Val::ZERO && value != Val::NONE && value != Val::FALSE && value != Val::EMPTY {
            self.something(key, self.known(value));
        }
    }

    fn something(&mut self, key: u64, value: Val) {
        match value.tag() {
            Tag::Int | Tag::Fraction | Tag::Big => self.amount(key, self.number(value).unwrap_or(0.0)),
            Tag::Entry => self.entry(key, value),
            Tag::Word | Tag::Flag | Tag::Action => self.fact(self.within(key, value)),
            Tag::Thing => self.fact(part(key, self.side(value))),
            Tag::By => (0..value.index()).for_each(|at| {
                self.value(
                    part(key, self.ids.entries[value.sort()][at]),
                    self.machine.state.heap.cell(value, at),
                )
            }),
            Tag::List if value.index() > 0 => {
                self.items(key, value);
                for (end, at) in [(Of::First, 0), (Of::Last, value.index() - 1)] {
                    let item = self.known(self.machine.state.heap.cell(value, at));
                    item.is(Tag::Entry).then(|| self.sorts(aspect(key, end), item));
                }
            }
            _ => {}
        }
    }

    /// How many there are, and how many of each sort.
    fn items(&mut self, key: u64, list: Val) {
        self.amount(aspect(key, Of::Count), list.index() as f32);
        let start = self.noticed.len();
        for at in 0..list.index().min(MOST_ITEMS) {
            match self.known(self.machine.state.heap.cell(list, at)) {
                item if item.is(Tag::List) => {}
                item if item.as_int().is_some() => self.fact(self.within(key, item)),
                item => self.value(key, item),
            }
        }
        self.count_from(start);
    }

    fn entry(&mut self, key: u64, entry: Val) {
        self.fact(self.within(key, entry));
        self.sorts(key, entry);
    }

    /// The fields by which entries fall into sorts, such as suits. Its numbers go without saying, given its id.
    fn sorts(&mut self, key: u64, entry: Val) {
        for (figure, field) in self.rules.catalogues[entry.sort()].fields.values().enumerate() {
            if matches!(field.shape, Shape::Data(Type::Entry(_))) {
                self.fact(self.within(
                    part(key, self.ids.figures[entry.sort()][figure]),
                    self.machine.state.heap.cell(entry, figure),
                ));
            }
        }
    }

    /// An option or an earlier parameter, in more detail than a field's value.
    pub(super) fn closely(&mut self, key: u64, value: Val) {
        let value = self.known(value);
        match value.tag() {
            Tag::Thing => {
                self.fact(part(part(key, self.ids.kinds[value.sort()]), self.side(value)));
                self.thing(aspect(part(key, self.ids.kinds[value.sort()]), Of::Within), value);
            }
            Tag::Entry => {
                self.entry(key, value);
                for (figure, field) in self.rules.catalogues[value.sort()].fields.values().enumerate() {
                    if matches!(field.shape, Shape::Data(Type::Integer | Type::Fraction | Type::Flag)) {
                        self.value(
                            part(aspect(key, Of::Within), self.ids.figures[value.sort()][figure]),
                            self.machine.state.heap.cell(value, figure),
                        );
                    }
                }
            }
            Tag::Int => {
                self.fact(self.within(key, value));
                self.value(key, value);
            }
            _ => self.something(key, value),
        }
    }
}
