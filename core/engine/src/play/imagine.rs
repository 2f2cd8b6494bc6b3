//! Deals secrets again, for a game that a player only imagines.

use std::collections::BTreeMap;

use super::Random;
use crate::model::{Model, Tag, Val};
use crate::state::{State, secret_slot};

impl State {
    /// Gives each of these secrets any value that it could have had.
    pub fn deal_again(&mut self, model: &Model, unseen: &[usize], random: &mut Random) {
        let (secrets, mut drawn): (Vec<Val>, BTreeMap<usize, Vec<Val>>) =
            (unseen.iter().map(|secret| self.secrets[*secret]).collect(), BTreeMap::new());
        for secret in &secrets {
            let bag = self.field(*secret, secret_slot::BAG);
            if bag.is(Tag::Bag) {
                drawn.entry(bag.offset()).or_default().push(*secret);
            }
        }
        drawn.into_iter().for_each(|(bag, secrets)| self.draw_again(model, bag, &secrets, random));
        for secret in secrets {
            let among = self.heap.cells(self.field(secret, secret_slot::AMONG));
            if let Some(choice) = among.get(random.below(among.len().max(1))) {
                self.write(secret.offset() + secret_slot::VALUE, *choice);
            }
        }
    }

    fn draw_again(&mut self, model: &Model, bag: usize, secrets: &[Val], random: &mut Random) {
        let mut layers = self.heap.cells(self.slots[bag]).to_vec();
        let mut pool = self.heap.cells(layers.pop().unwrap_or(Val::EMPTY)).to_vec();
        pool.extend(secrets.iter().map(|secret| self.field(*secret, secret_slot::VALUE)));
        // In an order that does not tell which were drawn.
        pool.sort_by_cached_key(|card| self.id_of(model, &self.unpack(model, *card)));
        for secret in secrets {
            self.write(secret.offset() + secret_slot::VALUE, pool.remove(random.below(pool.len())));
        }
        layers.extend((!pool.is_empty()).then(|| self.heap.list(&pool)));
        let layers = self.heap.list(&layers);
        self.write(bag, layers);
    }
}
