//! Games that a player can imagine. Each is a past that the rules allow and that looks to them just as the real
//! one did, played on from there.

mod dealer;
mod lookout;
mod past;
mod replay;

use std::rc::Rc;

use engine::eval::{Machine, Outcome};
use engine::play::Random;
use rustc_hash::FxHashMap;

use self::past::{Past, World};
use super::bot::Autoplay;
use super::dialogue::Dialogue;
use super::game::Game;
use super::question::Question;
use super::record::Ending;
use crate::text::finding::Finding;

/// The stream that deals secrets again; no game uses it for anything else.
const DEALER: u64 = u64::MAX - 2;
const FEWEST_WORLDS: usize = 4;
/// Bots may never end a game.
const FURTHEST_ROUNDS: i64 = 200;
const MOST_WORLDS: u64 = 256;
/// How many answers the dealer may replay for each game that is imagined, so that it takes a fair share of the time.
const CREDIT_PER_GAME: i64 = 200;

/// How an imagined game stands when the ruleset's `search.rounds` are up, or it ends.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// How it ended, if it did.
    pub ending: Option<Ending>,
    /// Each seat's `search.worth`, or else score, in units of `search.clear_lead`.
    pub worths: Vec<f64>,
}

/// What one player can imagine of a game as it stands. It keeps the deals that it has found, since a deal that
/// agrees with a long game can be slow to find.
pub struct Imagination<'a> {
    game: &'a Game,
    past: Past<'a>,
    found: Vec<Rc<World>>,
    by_seed: FxHashMap<u64, Rc<World>>,
    credit: i64,
    has_given_up: bool,
}

impl Game {
    /// What `seat` can imagine of this game.
    pub fn imagination(&self, seat: usize) -> Imagination<'_> {
        let (past, by_seed) = (Past::of(self, seat), FxHashMap::default());
        Imagination { game: self, past, found: Vec::new(), by_seed, credit: 0, has_given_up: false }
    }

    /// One game of [`Game::imagination`].
    ///
    /// # Errors
    /// If a rule is at fault, or a seat has no bot.
    pub fn imagine(&self, seat: usize, seed: u64, autoplay: &Autoplay) -> Result<Outlook, Finding> {
        self.imagination(seat).play(seed, autoplay)
    }

    /// The random numbers of the player who is being asked, which tell nothing of the dice to come.
    pub fn planners_random(&self) -> Random {
        let stream = self.question().and_then(Question::seat).map_or(1, |seat| seat + 1);
        Random::new(self.seed, stream as u64, self.state.progress.answered[stream])
    }
}

impl Imagination<'_> {
    /// Plays one future among bots, from the start of the current step. It depends on nothing that the player
    /// does not know: unseen cards are dealt again in keeping with all that they have seen, rivals' pending
    /// secret questions are asked again, and the dice follow `seed`.
    ///
    /// # Errors
    /// If a rule is at fault, or a seat has no bot.
    pub fn play(&mut self, seed: u64, autoplay: &Autoplay) -> Result<Outlook, Finding> {
        self.play_for(self.game.rules.search.rounds, seed, autoplay)
    }

    /// The same to the end of the game, if the ruleset's `search` stops short of it.
    #[doc(hidden)]
    pub fn play_further(&mut self, seed: u64, autoplay: &Autoplay) -> Option<Result<Outlook, Finding>> {
        self.game.rules.search.rounds.map(|_| self.play_for(Some(FURTHEST_ROUNDS), seed, autoplay))
    }

    fn play_for(&mut self, rounds: Option<i64>, seed: u64, autoplay: &Autoplay) -> Result<Outlook, Finding> {
        let (world, rules) = (self.world(seed), &*self.game.rules);
        let mut state = world.state.clone();
        state.progress.answered.fill(0);
        state.progress.chances.clear();
        state.deal_again(&rules.model, &world.loose, &mut Random::new(seed, DEALER, 0));
        let dialogue = Dialogue::new(rules, autoplay, seed);
        dialogue.recalled.replace(world.recalled.clone());
        dialogue.trail.set(Some(0));
        let last_round = rounds.map(|rounds| self.game.round().max(1).saturating_add(rounds - 1));
        dialogue.play_through(&mut state, last_round, None)?;
        Ok(dialogue.attempt(&mut Machine::new(&rules.model, &mut state), |machine| self.outlook(machine))?)
    }

    /// A seed always meets the same deal, so that two options can be tried on equal terms.
    fn world(&mut self, seed: u64) -> Rc<World> {
        let key = if self.past.has_gaps() { seed % MOST_WORLDS } else { 0 };
        self.credit += CREDIT_PER_GAME;
        if let Some(world) = self.by_seed.get(&key) {
            return world.clone();
        }
        let world =
            self.another_world(seed).unwrap_or_else(|| self.found[key as usize % self.found.len()].clone());
        self.by_seed.entry(key).or_insert(world).clone()
    }

    /// Nothing, only if some world has been found before.
    fn another_world(&mut self, seed: u64) -> Option<Rc<World>> {
        if self.has_given_up || self.credit < 0 && self.found.len() >= FEWEST_WORLDS {
            return None;
        }
        let (world, effort) = dealer::deal(&self.past, Random::new(seed, DEALER, 1));
        self.credit -= effort as i64;
        self.has_given_up = world.is_none();
        let world =
            Rc::new(world.or_else(|| self.found.is_empty().then(|| self.past.rough_world(self.game)))?);
        self.found.push(world.clone());
        Some(world)
    }

    fn outlook(&self, machine: &mut Machine) -> Outcome<Outlook> {
        let (rules, players) = (&self.game.rules, machine.state.seats());
        let worth = |player| {
            let player = machine.state.thing(player);
            let worth = match &rules.search.worth {
                Some(worth) => machine.shaped(worth.id, &[player], Machine::numeric)?,
                None => machine.score(player)?,
            };
            Ok(machine.export(worth)?.as_float().unwrap_or_default() / rules.search.clear_lead as f64)
        };
        let worths = players.map(worth).collect::<Outcome<_>>()?;
        Ok(Outlook { ending: machine.state.progress.result.as_ref().map(|it| Ending::of(rules, it)), worths })
    }
}
