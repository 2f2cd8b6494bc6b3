//! What is noticed of an option: what it is, what the player has of it, and what lies around it.

use engine::model::board::thing_of;
use engine::model::tables::{PLACE, PLAYER, Type};
use engine::model::{THE_GAME, Tag, Val};
use engine::play::Ask;

use super::{Looker, Of, aspect, part};
use crate::compile::rules::catalogues::Shape::Data;

const SIDES: usize = 3;

/// The things on the board, each with its place, and its kind and side as one number. They are listed only once
/// an option is somewhere.
#[derive(Default)]
pub struct Surroundings(Option<Vec<(usize, usize)>>);

impl Looker<'_, '_> {
    pub(super) fn option(&mut self, question: u64, ask: &Ask, index: usize, surroundings: &mut Surroundings) {
        let (key, option) =
            (aspect(question, Of::Option), ask.options.get(&mut self.machine.state.heap, index));
        let option = self.known(option);
        self.closely(key, option);
        match option.tag() {
            Tag::Entry => [self.me, self.machine.state.thing(THE_GAME)]
                .iter()
                .chain(&ask.scope[1..])
                .enumerate()
                .for_each(|(at, holder)| {
                    self.holdings(part(aspect(key, Of::Owned), at), self.known(*holder), option);
                }),
            Tag::Thing => self.whereabouts(key, ask, option, surroundings),
            Tag::Int => {
                let ends = [(Of::First, 0), (Of::Last, ask.options.count() - 1)];
                ends.into_iter()
                    .filter(|(_, at)| *at == index)
                    .for_each(|(end, _)| self.fact(aspect(key, end)));
                // In eighths of the range, since a bid means more beside what could have been bid.
                self.fact(part(aspect(key, Of::Within), 8 * index / ask.options.count()));
            }
            _ => {}
        }
    }

    /// What a thing's fields and stats say of an entry.
    fn holdings(&mut self, key: u64, holder: Val, entry: Val) {
        if !holder.is(Tag::Thing) {
            return;
        }
        let is_it = |of: &Type| *of == Type::Entry(entry.sort());
        for (slot, field) in self.rules.model.kinds[holder.sort()].fields.iter().enumerate() {
            let (key, value) =
                (self.within(key, field.id), self.known(self.machine.state.field(holder, slot)));
            let heap = &self.machine.state.heap;
            match &field.of {
                Type::By(_, by) if *by == entry.sort() && value.is(Tag::By) => {
                    let own = heap.cell(value, entry.index());
                    self.value(key, own);
                    // A second copy of one card may be worth more, and of another less.
                    self.value(self.within(key, entry), own);
                }
                Type::List(item) if is_it(item) && value.is(Tag::List) => {
                    self.amount(
                        key,
                        heap.cells(value).iter().filter(|item| self.known(**item) == entry).count() as f32,
                    );
                    self.likeness(key, value, entry);
                }
                of if is_it(of) && value == entry => self.fact(key),
                _ => {}
            }
        }
        for (index, stat) in self.rules.stats.values().enumerate() {
            if stat.of == holder.sort() && stat.args.len() == 1 && is_it(&stat.args[0]) {
                let value = self.quietly(|machine| machine.stat(index, &[holder, entry]));
                self.value(self.within(key, self.rules.model.stats[index].id), value.unwrap_or(Val::NONE));
            }
        }
    }

    /// How many of a list are of an entry's sort, and how many of those are above it in each figure, as in a trick.
    fn likeness(&mut self, key: u64, list: Val, entry: Val) {
        let (fields, heap) = (&self.rules.catalogues[entry.sort()].fields, &self.machine.state.heap);
        let Some(sort) = fields.values().position(|field| matches!(field.shape, Data(Type::Entry(_)))) else {
            return;
        };
        let items = heap.cells(list).iter().map(|item| self.known(*item));
        let peers: Vec<Val> =
            items.filter(|it| it.is(Tag::Entry) && heap.cell(*it, sort) == heap.cell(entry, sort)).collect();
        self.amount(aspect(key, Of::Count), peers.len() as f32);
        for (figure, _) in fields
            .values()
            .enumerate()
            .filter(|(_, it)| matches!(it.shape, Data(Type::Integer)) && !peers.is_empty())
        {
            let of = |entry: &Val| self.machine.state.heap.cell(*entry, figure).as_int();
            let above = peers.iter().filter(|peer| of(peer) > of(&entry)).count();
            self.fact(part(
                part(aspect(key, Of::Count), self.ids.figures[entry.sort()][figure]),
                above.min(2),
            ));
        }
    }

    /// The place that a thing is, or is at, perhaps by way of another thing.
    fn place_of(&self, thing: Val, depth: usize) -> Option<usize> {
        if !thing.is(Tag::Thing) || thing.sort() == PLACE {
            return thing.is(Tag::Thing).then(|| thing.index() - thing_of(0));
        }
        let fields = self.rules.model.kinds[thing.sort()].fields.iter().enumerate();
        let mut links =
            fields.filter(|(_, field)| depth > 0 && matches!(field.of, Type::Thing(kind) if kind > PLAYER));
        links
            .find_map(|(slot, _)| self.place_of(self.known(self.machine.state.field(thing, slot)), depth - 1))
    }

    fn whereabouts(&mut self, key: u64, ask: &Ask, thing: Val, surroundings: &mut Surroundings) {
        let (Some(place), board) = (self.place_of(thing, 2), &self.rules.model.board) else { return };
        let key = aspect(key, Of::Distance);
        self.fact(part(aspect(key, Of::Place), self.ids.places[place]));
        for (at, earlier) in ask.scope.iter().enumerate() {
            let steps = self.place_of(self.known(*earlier), 2).and_then(|from| board.distance(from, place));
            self.amount(part(aspect(key, Of::Earlier), at), steps.unwrap_or(0).into());
        }
        let located = surroundings.0.get_or_insert_with(|| {
            let things = (PLACE + 1..self.rules.kinds.len()).flat_map(|kind| self.machine.state.every(kind));
            things
                .filter_map(|it| Some((self.place_of(*it, 2)?, SIDES * it.sort() + self.side(*it))))
                .collect()
        });
        let mut nearest = vec![u16::MAX; SIDES * self.rules.kinds.len()];
        for (other, sort) in located.iter().filter(|_| board.is_tabulated()) {
            nearest[*sort] = nearest[*sort].min(board.distance(place, *other).unwrap_or(u16::MAX));
        }
        for (sort, steps) in nearest.into_iter().enumerate().filter(|(_, steps)| *steps < u16::MAX) {
            let key = part(part(key, self.ids.kinds[sort / SIDES]), sort % SIDES);
            if steps == 0 { self.fact(key) } else { self.amount(key, steps.into()) }
        }
    }
}
