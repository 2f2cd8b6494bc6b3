//! Games that a player can imagine: what they know stays, and the rest is dealt again.

use std::collections::VecDeque;

use engine::eval::{Machine, Outcome};
use engine::play::Random;
use engine::state::Audience;

use super::bot::Autoplay;
use super::dialogue::Dialogue;
use super::faults;
use super::game::Game;
use super::question::Question;
use super::record::{Answer, Ending, Manner, Source};
use crate::text::finding::Finding;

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
        let (audience, mut state, model) = (Audience::of([seat]), self.settled_state(), &self.rules.model);
        state.progress.answered.fill(0);
        let audiences = self.state.audiences().take(self.checkpoint.secrets).enumerate();
        let unseen: Vec<usize> =
            audiences.filter(|(_, own)| !own.includes(audience)).map(|(secret, _)| secret).collect();
        state.deal_again(model, &unseen, &mut Random::new(seed, DEALER, 0));
        let dialogue = Dialogue::new(&self.rules, autoplay, seed);
        dialogue.record.borrow_mut().script = self.known_answers(audience);
        dialogue.trail.set(Some(0));
        let last_round =
            self.rules.search.rounds.map(|rounds| self.round().max(1).saturating_add(rounds - 1));
        dialogue.play_through(&mut state, last_round, None)?;
        faults::attempt(&self.rules, &mut Machine::new(model, &mut state), |machine| self.outlook(machine))
    }

    /// The random numbers of the player who is being asked, which tell nothing of the dice to come.
    pub fn planners_random(&self) -> Random {
        let stream = self.question().and_then(Question::seat).map_or(1, |seat| seat + 1);
        Random::new(self.seed, stream as u64, self.state.progress.answered[stream])
    }

    /// The answers of the current step, less those that made a secret which the audience has not seen.
    fn known_answers(&self, audience: Audience) -> VecDeque<Answer> {
        let mut secrets = self.state.audiences().skip(self.checkpoint.secrets);
        let is_known = |answer: &&Answer| match answer.manner {
            Manner::Secret => secrets.next().is_some_and(|secret| secret.includes(audience)),
            manner => manner != Manner::Forced && answer.source != Source::Edit,
        };
        self.answers[self.settled..].iter().filter(is_known).cloned().collect()
    }

    fn outlook(&self, machine: &mut Machine) -> Outcome<Outlook> {
        let (search, players) = (&self.rules.search, machine.state.seats());
        let worth = |player| {
            let player = machine.state.thing(player);
            let worth = match &search.worth {
                Some(worth) => machine.expecting(worth.id, &[player], Machine::numeric)?,
                None => machine.score(player)?,
            };
            Ok(machine.export(worth)?.as_float().unwrap_or_default() / search.clear_lead as f64)
        };
        let worths = players.map(worth).collect::<Outcome<_>>()?;
        Ok(Outlook {
            ending: machine.state.progress.result.as_ref().map(|it| Ending::of(&self.rules, it)),
            worths,
        })
    }
}
