//! Bags of cards, and secrets. A deck is a stack of bags, drawn from at the moment of revealing, so
//! it has no hidden order.

use super::machine::{Machine, Outcome};
use super::question::{Options, Question, Topic};
use super::say;
use super::state::{Audience, Secret, THE_GAME};
use crate::limits;
use crate::rules::id_at;
use crate::rules::kinds::SECRETS_BIT;
use crate::rules::types::Type;
use crate::value::{ThingId, Value};

type Bag = (ThingId, usize);
type Layers = Vec<Vec<Value>>;

impl Machine {
    pub fn bag(&self, value: &Value) -> Outcome<Bag> {
        if let Value::Bag(thing, slot) = value {
            Ok((*thing, *slot))
        } else {
            Err(self.mismatch(say::a_bag(), value))
        }
    }

    fn layers(&self, (thing, slot): Bag) -> Layers {
        self.slot(thing, slot).items().iter().map(|layer| layer.items().to_vec()).collect()
    }

    /// Rearranges a bag's layers, given `cards` checked against its type.
    pub fn restack(
        &self,
        bag: Bag,
        cards: &Value,
        arrange: impl FnOnce(&mut Layers, Vec<Value>) -> Outcome,
    ) -> Outcome {
        let Type::Bag(card) = &self.rules.kinds[self.world().things[bag.0].kind].fields[bag.1].of else {
            return Err(self.mismatch(say::a_bag(), &Value::None));
        };
        let fitted =
            cards.items().iter().map(|each| self.fit(self.open(each), card)).collect::<Outcome<_>>()?;
        let mut layers = self.layers(bag);
        arrange(&mut layers, fitted)?;
        if layers.iter().map(Vec::len).sum::<usize>() > limits::ITEMS {
            return Err(say::too_many_items(limits::ITEMS).into());
        }
        // A secret card that goes into a bag is counted there, and no longer where it came from.
        for card in cards.items() {
            if let Value::Secret(secret) = card {
                self.change(SECRETS_BIT, THE_GAME, |world| world.secrets[*secret].bag = None)?;
            }
        }
        self.write(
            bag.0,
            bag.1,
            Value::list(layers.into_iter().filter(|layer| !layer.is_empty()).map(Value::list)),
        )
    }

    pub fn bag_size(&self, bag: Bag) -> usize {
        self.slot(bag.0, bag.1).items().iter().map(|layer| layer.items().len()).sum()
    }

    /// The cards in a bag, as far as the viewer knows, in an order that tells nothing.
    pub fn cards_in(&self, bag: Bag) -> Value {
        let mut cards = self.layers(bag).concat();
        self.memo.read_everywhere(SECRETS_BIT);
        let world = self.world();
        let unseen =
            world.secrets.iter().filter(|secret| secret.bag == Some(bag) && !self.sees(secret.audience));
        cards.extend(unseen.map(|secret| secret.value.clone()));
        cards.sort_by_key(|card| match card {
            Value::Entry(entry) => entry.index as i64,
            Value::Thing(thing) => *thing as i64,
            other => other.as_number().map_or(0, |number| number.to_integer()),
        });
        Value::list(cards)
    }

    /// Draws from the top layer; with an audience, the card is a secret of theirs.
    pub fn draw(&self, bag: Bag, audience: Option<Audience>) -> Outcome<Value> {
        let id = id_at(&self.rules.kinds[self.world().things[bag.0].kind].fields, bag.1).clone();
        let top = self.layers(bag).pop().ok_or_else(|| say::empty_bag(&id))?;
        let question = Question::of_chance(id, Topic::Draw, Options::List(top.into()));
        let card = self.ask(Question { secret: audience.is_some(), ..question })?;
        self.take(bag, &card)?;
        audience.map_or(Ok(card.clone()), |audience| {
            self.conceal(Secret { value: card, audience, bag: Some(bag), among: [].into() })
        })
    }

    /// Takes a known card out of the highest layer that has it.
    pub fn take(&self, bag: Bag, card: &Value) -> Outcome {
        self.restack(bag, &self.open(card), |layers, cards| {
            for card in &cards {
                let found = layers
                    .iter_mut()
                    .rev()
                    .find_map(|layer| Some((layer.iter().position(|c| c == card)?, layer)));
                let (position, layer) = found.ok_or_else(|| say::not_in_bag(self.describe(card)))?;
                layer.remove(position);
            }
            Ok(())
        })
    }

    pub fn conceal(&self, secret: Secret) -> Outcome<Value> {
        let secret = Secret { value: self.open(&secret.value), ..secret };
        self.change(SECRETS_BIT, THE_GAME, |world| {
            world.secrets.push(secret);
            Value::Secret(world.secrets.len() - 1)
        })
    }

    /// Widens a secret's audience, and gives its value.
    pub fn reveal(&self, value: &Value, to: Audience) -> Outcome<Value> {
        if let Value::Secret(secret) = value {
            self.change(SECRETS_BIT, THE_GAME, |world| world.secrets[*secret].audience.0 |= to.0)?;
        }
        Ok(self.open(value))
    }

    /// What a secret holds, if the viewer knows it; any other value as it is.
    pub fn open(&self, value: &Value) -> Value {
        let Value::Secret(secret) = value else { return value.copied() };
        let secret = &self.world().secrets[*secret];
        if self.sees(secret.audience) { secret.value.clone() } else { Value::Hidden }
    }

    pub fn audience(&self, players: &Value) -> Outcome<Audience> {
        Ok(Audience::of(self.players(players)?.into_iter().filter_map(|player| self.world().seat_of(player))))
    }
}
