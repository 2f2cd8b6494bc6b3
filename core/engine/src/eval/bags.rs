//! Bags of cards. A deck is a stack of bags, drawn from at the moment of revealing, so it has no hidden
//! order. A bag holds plain cards, and each secret that came out of it or went into it says so.

use super::{Cause, Machine, Outcome, Shape};
use crate::model::code::Native;
use crate::model::limits::{self, Limit};
use crate::model::tables::Type;
use crate::model::{Tag, Val, own_slot};
use crate::state::{Audience, State, secret_slot as slot};

impl State {
    /// The secrets that came out of a bag or went into it, and that some player does not know.
    pub fn secrets_of(&self, bag: Val) -> impl Iterator<Item = Val> {
        let is_its =
            move |secret: &Val| [slot::BAG, slot::INTO].iter().any(|it| self.field(*secret, *it) == bag);
        self.secrets.iter().copied().filter(is_its).filter(|secret| !self.is_public(*secret))
    }

    /// What someone who lacks these of its secrets counts in a bag: the cards that they have not seen leave.
    /// Nothing, if they have not seen all that went in.
    fn counted_in(&self, bag: Val, unseen: &[Val]) -> Option<Vec<Val>> {
        let layers = self.heap.cells(self.slots[bag.offset()]);
        let mut cards: Vec<Val> = layers.iter().flat_map(|layer| self.heap.cells(*layer)).copied().collect();
        for secret in unseen {
            match [slot::BAG, slot::INTO].map(|slot| self.field(*secret, slot) == bag) {
                [true, true] => {}
                [true, false] => cards.push(self.truth(*secret)),
                _ => return None,
            }
        }
        cards.sort_by_key(|card| match card.tag() {
            Tag::Entry | Tag::Thing => (card.index() as i64, None),
            Tag::Flag => (card.offset() as i64, None),
            _ => (0, self.heap.number(*card)),
        });
        Some(cards)
    }
}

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

    fn secrets_of(&mut self, bag: Val) -> Outcome<Vec<Val>> {
        self.spend(self.state.secrets.len() / 4).map(|()| self.state.secrets_of(bag).collect())
    }

    /// The cards in a bag, as far as the viewer knows, in an order that tells nothing.
    pub fn cards_in(&mut self, bag: Val) -> Outcome<Val> {
        let (mut secrets, _) = (self.secrets_of(bag)?, self.read(bag.offset()));
        let (has_secrets, is_viewed) = (!secrets.is_empty(), self.state.viewer.is_some());
        for secret in &secrets {
            [own_slot::VIEWER, secret.offset() + slot::INTO].into_iter().for_each(|slot| _ = self.read(slot));
            (!is_viewed).then(|| self.glimpse(*secret));
        }
        secrets.retain(|secret| !self.knows(*secret));
        let Some(mut cards) = self.state.counted_in(bag, &secrets) else {
            self.glimpse(secrets[0]);
            return Ok(Val::HIDDEN);
        };
        if has_secrets && cards.iter().any(|card| card.is_word() || card.is(Tag::List)) {
            cards.sort_by_cached_key(|card| {
                self.state.id_of(self.model, &self.state.unpack(self.model, *card))
            });
        }
        self.make_room(cards.len())?;
        self.spend(3 * cards.len()).map(|()| self.state.heap.list(&cards))
    }

    /// Takes a card out of the top layer. With an audience, it is a secret of theirs.
    pub(crate) fn take_drawn(&mut self, bag: Val, card: Val, audience: Option<Audience>) -> Outcome<Val> {
        let (cards, is_layered) = (self.state.heap.list(&[card]), self.state.slots[bag.offset()].index() > 1);
        self.rearrange(Native::TakeOut, bag, cards)?;
        let Some(audience) = audience else { return Ok(card) };
        let secret = self.state.add_secret(card, audience, &[(slot::BAG, bag)]);
        // It could not have been just any card of the bag.
        is_layered.then(|| self.note_use(secret));
        Ok(secret)
    }

    /// Puts cards, or all of another bag, into a bag; takes cards out; or merges its layers.
    #[inline(never)]
    pub(super) fn restack(&mut self, how: Native, bag: Val, given: Val) -> Outcome {
        self.may_act()?;
        let bag = self.open(bag);
        self.bag(bag)?;
        self.secrets_of(bag)?.into_iter().for_each(|secret| self.note_use(secret));
        let cards = match self.state.truth(given).is(Tag::Bag) && how != Native::TakeOut {
            true => self.pour(given, bag)?,
            false => {
                self.plain_cards(bag, given, if how == Native::TakeOut { slot::BAG } else { slot::INTO })?
            }
        };
        self.rearrange(how, bag, cards)
    }

    /// Gives a bag other cards in place of its own.
    pub(super) fn replace_cards(&mut self, bag: Val, given: Val) -> Outcome {
        self.may_act()?;
        let (given, secrets) = (self.spread(given)?, self.secrets_of(bag)?);
        let (thing, slot) = self.bag(bag)?;
        let kind = &self.model.kinds[thing.sort()];
        if !given.is(Tag::List) {
            let given = self.open(given);
            return self.fail(Cause::Misfit(kind.fields[slot].of.clone(), given));
        }
        // Face-down discards that become the deck are still the same cards. Anything else starts afresh.
        let has_secrets = self.cells(given).iter().any(|card| !self.state.is_public(*card));
        if !has_secrets || self.bag_size(bag) > 0 {
            self.detach(bag, &secrets)?;
        }
        self.change(kind, thing, slot, Val::EMPTY)?;
        self.restack(Native::MixIn, bag, given)
    }

    fn detach(&mut self, bag: Val, secrets: &[Val]) -> Outcome {
        if secrets.is_empty() {
            return Ok(());
        }
        let mut cards = self.state.counted_in(bag, secrets).unwrap_or_default();
        cards.dedup();
        self.spend(cards.len() * secrets.len())?;
        let among = self.state.heap.list(&cards);
        for secret in secrets {
            self.note_use(*secret);
            if self.state.field(*secret, slot::BAG) == bag {
                self.state.stored += cards.len();
                self.state.write(secret.offset() + slot::AMONG, among);
            }
            self.relink(*secret, bag, Val::NONE);
        }
        Ok(())
    }

    fn relink(&mut self, secret: Val, old: Val, new: Val) {
        for slot in [slot::BAG, slot::INTO] {
            if self.state.field(secret, slot) == old {
                self.state.write(secret.offset() + slot, new);
            }
        }
    }

    /// Empties a bag and gives its cards. What is not known of it is then not known of the other.
    fn pour(&mut self, from: Val, into: Val) -> Outcome<Val> {
        let from = self.open(from);
        let ((thing, slot), (other, its_slot)) = (self.bag(from)?, self.bag(into)?);
        let (kind, of) =
            (&self.model.kinds[thing.sort()], &self.model.kinds[other.sort()].fields[its_slot].of);
        if kind.fields[slot].of != *of {
            return self.fail(Cause::Misfit(of.clone(), from));
        }
        for secret in self.secrets_of(from)? {
            self.note_use(secret);
            self.relink(secret, from, into);
        }
        let cards = self.state.counted_in(from, &[]).unwrap_or_default();
        self.change(kind, thing, slot, Val::EMPTY).map(|()| self.state.heap.list(&cards))
    }

    /// The cards as a bag holds them. Each secret among them notes the bag in its slot `link`.
    fn plain_cards(&mut self, bag: Val, given: Val, link: usize) -> Outcome<Val> {
        let ((thing, slot), given) = (self.bag(bag)?, self.spread(given)?);
        let Type::Bag(of) = &self.model.kinds[thing.sort()].fields[slot].of else { return Ok(Val::EMPTY) };
        let given = self.one_or_more(given);
        let cards = self.state.heap.copy(given);
        for at in 0..given.index() {
            let (mut card, opened) = (self.cell(given, at), self.open(self.cell(given, at)));
            let fitted = self.fit(opened, of)?;
            self.state.heap.fill(cards, at, fitted);
            if self.state.is_public(card) {
                continue;
            } else if link == slot::BAG || self.state.field(card, link) != Val::NONE {
                card = self.derive_secret(fitted, &[card], false);
            }
            self.state.write(card.offset() + link, bag);
        }
        Ok(cards)
    }

    fn rearrange(&mut self, how: Native, bag: Val, cards: Val) -> Outcome {
        if how != Native::TakeOut && self.bag_size(bag) + cards.index() > limits::ITEMS {
            return self.exceed(Limit::Items);
        }
        let ((thing, slot), top) = (self.bag(bag)?, self.state.heap.top());
        let (mut layers, heap) = (self.cells(self.state.field(thing, slot)).to_vec(), &mut self.state.heap);
        match (how, layers.last_mut()) {
            (Native::MixIn, Some(top)) => *top = heap.joined(*top, cards),
            (Native::PutUnder, _) => layers.insert(0, cards),
            (Native::Shuffle, _) => {
                layers.drain(..).for_each(|layer| heap.append(layer));
                layers.push(heap.close(Tag::List as u16, top));
            }
            (Native::TakeOut, _) => {
                (0..cards.index()).try_for_each(|at| self.take(&mut layers, self.cell(cards, at)))?
            }
            _ => layers.push(cards),
        }
        layers.retain(|layer| layer.index() > 0);
        let layers = self.state.heap.list(&layers);
        self.spend(self.state.heap.top() - top + cards.index())?;
        self.change(&self.model.kinds[thing.sort()], thing, slot, layers)
    }

    /// Takes a card out of the highest layer that has it.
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
}
