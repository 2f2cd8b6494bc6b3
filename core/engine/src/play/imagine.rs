//! Deals a state's secrets again, with no regard for what the rules have made of them.
//!
//! That is exact for secrets that the rules have not used. For any other it is a last resort, which keeps
//! each card once as far as it can, and never depends on what the secret was.

use std::collections::BTreeMap;

use super::Random;
use crate::model::{Model, Tag, Val, own_slot};
use crate::state::{State, secret_slot as slot};

/// Bags between which unseen cards have moved, by their slots, and the unseen cards that are out of them.
#[derive(Default)]
struct Pack {
    bags: Vec<usize>,
    out: Vec<Val>,
}

impl State {
    /// Gives each of these secrets a value that it could have had.
    pub fn deal_again(&mut self, model: &Model, unseen: &[Val], random: &mut Random) {
        for secret in unseen {
            let (old, into) = (self.truth(*secret), self.field(*secret, slot::INTO));
            if self.field(*secret, slot::BAG) == Val::NONE {
                let new = self.any_value(model, *secret, random);
                self.write(secret.offset() + slot::VALUE, new);
                into.is(Tag::Bag).then(|| self.exchange(into.offset(), old, self.truth(new)));
            }
        }
        self.packs(unseen).into_values().for_each(|pack| self.shuffle(model, &pack, random));
        if self.slots[own_slot::ADRIFT].index() > 0 {
            self.forget(model);
        }
    }

    fn any_value(&mut self, model: &Model, secret: Val, random: &mut Random) -> Val {
        let (among, old) = (self.field(secret, slot::AMONG), self.truth(secret));
        let like = match old.tag() {
            _ if among.is(Tag::List) && among.index() > 0 => among,
            Tag::Entry => model.catalogues[old.sort()].entries,
            Tag::Thing => self.slots[own_slot::EVERY + old.sort()],
            Tag::Flag => return Val::flag(random.below(2) == 0),
            Tag::Word | Tag::Text => return crate::model::names::word::EMPTY,
            Tag::List => return Val::EMPTY,
            _ => return if old.is_number() { Val::ZERO } else { Val::NONE },
        };
        self.heap.cells(like).get(random.below(like.index().max(1))).copied().unwrap_or(Val::NONE)
    }

    fn exchange(&mut self, bag: usize, old: Val, new: Val) {
        let mut cards = self.cards(bag);
        cards.iter_mut().find(|card| **card == old).into_iter().for_each(|card| *card = new);
        self.refill_layers(bag, &mut cards.into_iter());
    }

    fn cards(&self, bag: usize) -> Vec<Val> {
        self.heap.cells(self.slots[bag]).iter().flat_map(|layer| self.heap.cells(*layer)).copied().collect()
    }

    fn refill_layers(&mut self, bag: usize, cards: &mut impl Iterator<Item = Val>) {
        let mut layers = self.heap.cells(self.slots[bag]).to_vec();
        for layer in &mut layers {
            *layer = self.heap.list(&cards.take(layer.index()).collect::<Vec<_>>());
        }
        let layers = self.heap.list(&layers);
        self.write(bag, layers);
    }

    /// By their first bag.
    fn packs(&self, unseen: &[Val]) -> BTreeMap<usize, Pack> {
        let mut packs = BTreeMap::<usize, Pack>::new();
        for secret in unseen.iter().filter(|secret| self.field(**secret, slot::BAG).is(Tag::Bag)) {
            let bags = [slot::BAG, slot::INTO].map(|slot| self.field(*secret, slot));
            let mut pack = Pack::default();
            for bag in bags.iter().filter(|bag| bag.is(Tag::Bag)).map(|bag| bag.offset()) {
                let known = packs.iter().find(|(_, pack)| pack.bags.contains(&bag)).map(|(first, _)| *first);
                let other = known.and_then(|first| packs.remove(&first)).unwrap_or_default();
                pack.bags.extend(other.bags.into_iter().chain([bag]));
                pack.out.extend(other.out);
            }
            pack.out.extend((bags[1] == Val::NONE).then_some(*secret));
            pack.bags.sort_unstable();
            pack.bags.dedup();
            packs.insert(pack.bags[0], pack);
        }
        packs
    }

    fn shuffle(&mut self, model: &Model, pack: &Pack, random: &mut Random) {
        let mut pool: Vec<Val> = pack.bags.iter().flat_map(|bag| self.cards(*bag)).collect();
        pool.extend(pack.out.iter().map(|secret| self.truth(*secret)));
        // In an order that does not tell where any of them was.
        pool.sort_by_cached_key(|card| self.id_of(model, &self.unpack(model, *card)));
        for secret in &pack.out {
            self.write(secret.offset() + slot::VALUE, pool.remove(random.below(pool.len())));
        }
        if pack.bags.len() > 1 || self.slots[pack.bags[0]].index() > 1 {
            (1..pool.len()).rev().for_each(|last| pool.swap(last, random.below(last + 1)));
        }
        let mut rest = pool.into_iter();
        pack.bags.iter().for_each(|bag| self.refill_layers(*bag, &mut rest));
    }
}
