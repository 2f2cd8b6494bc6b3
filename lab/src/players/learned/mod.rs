//! `learned`: a player that has taught itself the rules.

pub(crate) mod brain;
pub(crate) mod net;
pub(crate) mod sight;

use std::fmt;
use std::sync::Arc;

use spacepaper_core::{Bot, Finding, Turn};

use self::brain::Brain;
use crate::say;

const MOST_DECISIONS: u64 = 1_000_000_000;

/// A player that a [`School`](crate::School) trains: `learned`, `learned:DECISIONS`, and either with `@SEED` after it.
#[derive(Clone, Default)]
pub struct Learned {
    pub(crate) decisions: Option<u64>,
    pub(crate) seed: u64,
    pub(crate) brain: Option<Arc<Brain>>,
}

impl Learned {
    /// Reads what follows the word `learned`.
    pub(crate) fn parse(rest: &str) -> Option<Self> {
        let (decisions, seed) = rest.split_once('@').unwrap_or((rest, "0"));
        let count =
            || decisions.strip_prefix(':')?.parse().ok().filter(|count| (1..=MOST_DECISIONS).contains(count));
        let decisions = if decisions.is_empty() { None } else { Some(count()?) };
        Some(Learned { decisions, seed: seed.parse().ok()?, brain: None })
    }

    /// The same player, before any training.
    #[must_use]
    pub fn untrained(&self) -> Self {
        Learned { brain: None, ..*self }
    }

    pub(crate) fn with(&self, brain: Brain) -> Self {
        Learned { brain: Some(brain.into()), ..*self }
    }
}

impl Bot for Learned {
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding> {
        self.brain.as_ref().ok_or_else(|| Finding::new(say::untrained()))?.answer(turn)
    }
}

/// Two are equal if they are to be trained alike.
impl PartialEq for Learned {
    fn eq(&self, other: &Self) -> bool {
        (self.decisions, self.seed) == (other.decisions, other.seed)
    }
}

impl Eq for Learned {}

impl fmt::Display for Learned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("learned")?;
        self.decisions.iter().try_for_each(|decisions| write!(f, ":{decisions}"))?;
        if self.seed == 0 { Ok(()) } else { write!(f, "@{}", self.seed) }
    }
}

impl fmt::Debug for Learned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
