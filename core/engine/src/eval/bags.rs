//! Bags of cards, and secrets. A deck is a stack of bags, drawn from at the moment of revealing, so it has
//! no hidden order.

use super::{Cause, Machine, Outcome, Shape};
use crate::model::code::Native;
use crate::model::limits::{self, Limit};
use crate::model::tables::Type;
use crate::model::{Tag, Val, own_slot};
use crate::state::{Audience, secret_slot};

impl Machine<'_> {
    /// The thing that has a bag, and the bag's slot in it.
    pub(crate) fn bag(&mut self, bag: Val) -> Outcome<(Val, usize)> {
        self.expect(bag.is(Tag::Bag), Shape::Bag, bag)?;
        let thing = self.state.thing(bag.index());
        Ok((thing, bag.offset() - thing.offset()))
    }

    pub fn bag_size(&mut self, bag: Val) -> usize {
        let layers = self.read(bag.offset());
        self.cells(layers).iter().map(|layer| layer.index()).sum()
    }

    /// The cards in a bag, as far as the viewer knows, in an order that tells nothing.
    pub fn cards_in(&mut self, bag: Val) -> Outcome<Val> {
        let (layers, _) = (self.read(bag.offset()), self.read(own_slot::VIEWER));
        let mut cards: Vec<Val> =
            self.cells(layers).iter().flat_map(|layer| self.cells(*layer)).copied().collect();
        for secret in 0..self.state.viewer.map_or(0, |_| self.state.secrets.len()) {
            let secret = self.state.secrets[secret];
            if self.state.field(secret, secret_slot::BAG) == bag && self.open(secret) == Val::HIDDEN {
                self.read(secret.offset() + secret_slot::BAG);
                cards.push(self.state.field(secret, secret_slot::VALUE));
            }
        }
        cards.sort_by_key(|card| match card.tag() {
            Tag::Entry | Tag::Thing => card.index() as i64,
            _ => self.state.heap.number(*card).map_or(0, |number| number.to_integer()),
        });
        self.spend(4 * cards.len() + self.state.secrets.len() / 4).map(|()| self.state.heap.list(&cards))
    }

    /// Puts cards into a bag or takes them out, or merges its layers.
    pub(crate) fn restack(&mut self, how: Native, bag: Val, given: Val) -> Outcome {
        self.may_act()?;
        let ((thing, slot), given) = (self.bag(bag)?, self.one_or_more(given));
        let kind = &self.model.kinds[thing.sort()];
        let Type::Bag(of) = &kind.fields[slot].of else { return self.expect(false, Shape::Bag, bag) };
        let cards = self.state.heap.copy(given);
        for at in 0..given.index() {
            let (card, opened) = (self.cell(given, at), self.open(self.cell(given, at)));
            let fitted = self.fit(opened, of)?;
            self.state.heap.fill(cards, at, fitted);
            // A secret card that goes into a bag is counted there, and no longer where it came from.
            if card.is(Tag::Secret) && how != Native::TakeOut {
                self.state.write(card.offset() + secret_slot::BAG, Val::NONE);
            }
        }
        if how != Native::TakeOut && self.bag_size(bag) + cards.index() > limits::ITEMS {
            return self.exceed(Limit::Items);
        }
        let mut layers = self.cells(self.state.field(thing, slot)).to_vec();
        let top = self.state.heap.top();
        self.rearrange(how, &mut layers, cards)?;
        layers.retain(|layer| layer.index() > 0);
        let layers = self.state.heap.list(&layers);
        self.spend(self.state.heap.top() - top + cards.index())?;
        self.change(kind, thing, slot, layers)
    }

    fn rearrange(&mut self, how: Native, layers: &mut Vec<Val>, cards: Val) -> Outcome {
        let heap = &mut self.state.heap;
        match (how, layers.last_mut()) {
            (Native::MixIn, Some(top)) => *top = heap.joined(*top, cards),
            (Native::PutUnder, _) => layers.insert(0, cards),
            (Native::Shuffle, _) => {
                let top = heap.top();
                layers.drain(..).for_each(|layer| heap.append(layer));
                layers.push(heap.close(Tag::List as u16, top));
            }
            (Native::TakeOut, _) => {
                return (0..cards.index()).try_for_each(|at| self.take(layers, self.cell(cards, at)));
            }
            _ => layers.push(cards),
        }
        Ok(())
    }

    /// Takes a known card out of the highest layer that has it.
    fn take(&mut self, layers: &mut [Val], card: Val) -> Outcome {
        for layer in layers.iter_mut().rev() {
            self.spend(layer.index())?;
            let heap = &mut self.state.heap;
            if let Some(at) = heap.cells(*layer).iter().position(|other| heap.are_identical(*other, card)) {
                *layer = heap.less(*layer, at);
                return Ok(());
            }
        }
        self.fail(Cause::NotInBag(card))
    }

    /// Widens a secret's audience, and gives its value.
    pub(super) fn reveal(&mut self, value: Val, to: Audience) -> Outcome<Val> {
        if value.is(Tag::Secret) {
            self.may_act()?;
            let audience = self.state.audience_of(value).0 | to.0;
            self.state.write(value.offset() + secret_slot::AUDIENCE, Val::small(audience.into()));
        }
        Ok(self.open(value))
    }

    /// What a secret holds, if the viewer knows it; any other value as it is.
    #[inline(always)]
    pub fn open(&mut self, value: Val) -> Val {
        if value.is(Tag::Secret) { self.unseal(value) } else { value }
    }

    fn unseal(&mut self, secret: Val) -> Val {
        let audience = self.state.audience_of(secret);
        self.read(secret.offset() + secret_slot::AUDIENCE);
        if self.is_keeping && audience != Audience::EVERYONE {
            let strangers =
                (0..self.state.seats().len()).filter(|seat| !audience.includes(Audience::of([*seat])));
            self.reads.extend(
                strangers.map(|seat| own_slot::SEATS + seat).chain([own_slot::CROWD]).map(|it| it as u32),
            );
        }
        match self.state.viewer.is_none_or(|viewer| audience.includes(viewer)) {
            true => self.read(secret.offset() + secret_slot::VALUE),
            false => Val::HIDDEN,
        }
    }

    pub(crate) fn audience(&mut self, players: Val) -> Outcome<Audience> {
        Ok(Audience::of(self.players(players)?.into_iter().filter_map(|player| self.state.seat_of(player))))
    }
}
