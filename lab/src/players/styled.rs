//! Bots that answer at once.

use std::sync::Arc;

use spacepaper_core::{Bot, Finding, Rating, Ruleset, Turn};

/// A styled bot tries an action that it has no rating for once in this many offers, so that a
/// variant's new action comes into play before anyone teaches it.
const CURIOSITY: usize = 10;

/// Picks any option, each as likely as the next.
pub struct RandomBot;

impl Bot for RandomBot {
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding> {
        let options = turn.options();
        Ok(turn.random.below(options))
    }

    fn draws_lots(&self) -> bool {
        true
    }
}

/// Plays by the ratings of one of the ruleset's `bots`: the best option, or a pass if no action is
/// worth more than 0. Equal options are picked among at random.
pub struct Styled(pub String);

impl Bot for Styled {
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding> {
        let ratings = turn.ratings(&self.0)?;
        let is_curious = turn.random.below(CURIOSITY) == 0;
        // An unknown action is tried only in place of a pass.
        let rank = |rating: &Rating| match rating {
            Rating::Worth(worth) => (worth.into_raw(), 0),
            Rating::Pass => ((0, 1), 1),
            Rating::Unknown => ((0, 1), if is_curious { 2 } else { -1 }),
        };
        let order = |((a, over_a), tie_a): ((i64, i64), i8), ((b, over_b), tie_b): ((i64, i64), i8)| {
            (i128::from(a) * i128::from(over_b), tie_a).cmp(&(i128::from(b) * i128::from(over_a), tie_b))
        };
        // In lowest terms, equal worths are the same.
        let best = ratings.iter().map(rank).max_by(|a, b| order(*a, *b));
        let mut favourites = (0..ratings.len()).filter(|index| Some(rank(&ratings[*index])) == best);
        let lot = turn.random.below(favourites.clone().count());
        Ok(favourites.nth(lot).unwrap_or_default())
    }
}

/// Plays as another bot, but now and then at random. It reaches corners of the rules that neither a
/// sensible nor a purely random player does.
pub struct Erratic<B> {
    /// The bot that it mostly follows.
    pub bot: B,
    /// One answer in this many is random.
    pub one_in: usize,
}

impl<B: Bot> Bot for Erratic<B> {
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding> {
        if turn.random.below(self.one_in) == 0 { RandomBot.answer(turn) } else { self.bot.answer(turn) }
    }
}

/// The ruleset's first bot, or a random one.
pub(crate) fn default_bot(rules: &Ruleset) -> Arc<dyn Bot> {
    match rules.bots().next() {
        Some(style) => Arc::new(Styled(style.to_owned())),
        None => Arc::new(RandomBot),
    }
}
