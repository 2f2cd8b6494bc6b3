//! Games that a player can imagine: what they know stays, and the rest is dealt again.

use std::collections::{BTreeSet, VecDeque};
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::ask::Dialogue;
use super::bot::Autoplay;
use super::game::Game;
use super::machine::{Machine, Outcome};
use super::question::Question;
use super::random::Random;
use super::record::{Answer, Manner, Source};
use super::state::{Audience, State, World};
use super::victory::Ending;
use crate::finding::Finding;
use crate::value::Value;

/// The stream that deals secrets again; no game uses it for anything else.
const DEALER: u64 = u64::MAX - 2;

/// How an imagined game stands when the ruleset's `search.rounds` are up, or it ends.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// How it ended, if it did.
    pub ending: Option<Ending>,
    /// Each seat's `search.worth`, or else score, in units of `search.clear_lead`.
    pub worths: Vec<f64>,
}

impl Game {
    /// Plays one future among bots, from the start of the current step. It depends on nothing that
    /// `seat` does not know: unseen cards are dealt again, rivals' pending secret questions are asked
    /// again, and the dice follow `seed`.
    ///
    /// # Errors
    /// If a rule is at fault, or a seat has no bot.
    pub fn imagine(&self, seat: usize, seed: u64, autoplay: &Autoplay) -> Result<Outlook, Finding> {
        let audience = Audience::of([seat]);
        let mut state = State { answered: vec![0; self.players() + 1].into(), ..self.checkpoint.clone() };
        let unseen: Vec<usize> = (0..state.world.secrets.len())
            .filter(|secret| !self.now().world.secrets[*secret].audience.includes(audience))
            .collect();
        if !unseen.is_empty() {
            deal_again(&self.rules, state.world_mut(), &unseen, &mut Random::new(seed, DEALER, 0));
        }
        let machine = Machine::lease(&self.rules, state, None);
        let script = self.known_answers(audience);
        let dialogue = Dialogue {
            autoplay: autoplay.clone(),
            seed,
            script,
            unrecorded: true,
            trail: Some(0),
            ..Dialogue::default()
        };
        machine.dialogue.replace(dialogue);
        let last_round =
            self.rules.search.rounds.map(|rounds| self.round().max(1).saturating_add(rounds - 1));
        let outlook = machine.play_through(last_round).and_then(|()| machine.outlook());
        machine.dialogue.take();
        Ok(outlook?)
    }

    /// The random numbers of the player who is being asked, which tell nothing of the dice to come.
    pub fn planners_random(&self) -> Random {
        let stream = self.question().and_then(Question::seat).map_or(1, |seat| seat + 1);
        Random::new(self.seed, stream as u64, self.now().answered[stream])
    }

    /// The answers of the current step, less those that made a secret which the audience has not seen.
    fn known_answers(&self, audience: Audience) -> VecDeque<Answer> {
        let mut secrets = self.now().world.secrets[self.checkpoint.world.secrets.len()..].iter();
        let is_known = |answer: &&Answer| match answer.manner {
            Manner::Secret => secrets.next().is_some_and(|secret| secret.audience.includes(audience)),
            manner => manner != Manner::Forced && answer.source != Source::Edit,
        };
        self.answers[self.settled..].iter().filter(is_known).cloned().collect()
    }
}

fn deal_again(rules: &crate::Ruleset, world: &mut World, unseen: &[usize], random: &mut Random) {
    let bags: BTreeSet<_> = unseen.iter().filter_map(|secret| world.secrets[*secret].bag).collect();
    for (thing, slot) in bags {
        let mut layers = world.things[thing].slots[slot].items().to_vec();
        let mut pool = layers.pop().unwrap_or_default().items().to_vec();
        let drawn: Vec<_> =
            unseen.iter().filter(|secret| world.secrets[**secret].bag == Some((thing, slot))).collect();
        pool.extend(drawn.iter().map(|secret| world.secrets[**secret].value.clone()));
        // In an order that does not tell which were drawn.
        pool.sort_by_cached_key(|card| world.id_of(rules, card));
        for secret in drawn {
            world.secrets[*secret].value = pool.remove(random.below(pool.len()));
        }
        layers.extend((!pool.is_empty()).then(|| Value::list(pool)));
        *world.slot_mut(thing, slot) = Value::list(layers);
    }
    for secret in unseen {
        let secret = &mut world.secrets[*secret];
        if let Some(choice) = secret.among.get(random.below(secret.among.len().max(1))) {
            secret.value = choice.clone();
        }
    }
}

impl Machine {
    /// In an imagined game, the next known answer if it is to this question.
    pub(super) fn recalled(&self, question: &Question) -> Option<usize> {
        let script = &mut self.dialogue.borrow_mut().script;
        let answer = script.pop_front_if(|answer| {
            (answer.source, &answer.question) == (question.source(), &question.id) && !question.is_forced()
        })?;
        question.options.position(&answer.option, &self.rules, &self.world())
    }

    pub(super) fn extend_trail(&self, question: &Question, answer: &Value) {
        if let Some(trail) = &mut self.dialogue.borrow_mut().trail {
            *trail = FxBuildHasher.hash_one((*trail, question.seat, (!question.secret).then_some(answer), 1));
        }
    }

    fn outlook(&self) -> Outcome<Outlook> {
        let (search, players) = (&self.rules.search, self.world().seats().to_vec());
        let worth = |player| {
            let worth = match &search.worth {
                Some(worth) => Value::number(self.amount(worth, &[Value::Thing(player)])?),
                None => self.score(player)?,
            };
            Ok(worth.as_float().unwrap_or_default() / search.clear_lead as f64)
        };
        let worths = players.into_iter().map(worth).collect::<Outcome<_>>()?;
        Ok(Outlook { ending: self.state.borrow().ending.clone(), worths })
    }
}
