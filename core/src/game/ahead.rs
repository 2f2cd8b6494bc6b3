//! The engine asks for unseen choices one player after another. This lets them all choose at once.

use engine::model::Val;
use engine::play::Privacy;
use engine::state::Audience;

use super::game::Game;

/// How many questions are looked past.
const FARTHEST: usize = 200;

impl Game {
    /// A fork at the next question for `seat`, once it has `given` these answers, if nothing comes before that but
    /// the others' unseen choices. Stand-ins take the place of those, so the fork is only good for its question.
    pub fn ahead_of_others(&self, seat: usize, given: &[String]) -> Option<Game> {
        self.question().filter(|question| question.privacy != Privacy::Open)?;
        let (mut fork, mut given) = (self.clone(), given.iter());
        for _ in 0..FARTHEST {
            let question =
                fork.question().filter(|it| it.privacy != Privacy::Open && fork.settled == self.settled)?;
            // No script runs between the choices of a sealed turn.
            if question.privacy != Privacy::Sealed && fork.tells_more_than(self, Audience::of([seat])) {
                return None;
            }
            let answer = if question.seat? != seat {
                question.option_id(&fork.state, &self.rules.model, 0).to_string()
            } else if let Some(answer) = given.next() {
                answer.clone()
            } else {
                return Some(fork);
            };
            fork.answer(&answer).ok()?;
        }
        None
    }

    /// Whether something has been shown since, or the rules have looked at a stand-in.
    fn tells_more_than(&self, earlier: &Game, player: Audience) -> bool {
        let (now, then) = (&self.state, &earlier.state);
        let tells = |(at, secret): (usize, &Val)| match then.handles().get(at) {
            Some(old) => then.known_to(*old) != now.known_to(*secret),
            None => {
                now.known_to(*secret) != player
                    && (now.last_read(*secret).is_some() || now.known_to(*secret).includes(player))
            }
        };
        self.log.iter().skip(earlier.log.len()).any(|entry| entry.audience.includes(player))
            || now.handles().iter().enumerate().any(tells)
    }
}
