//! How far a game has got. Scripts cannot read any of this.

use smallvec::SmallVec;

use super::Flow;
use crate::model::{ThingId, limits};

pub type Players = SmallVec<[ThingId; 6]>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub flow: Flow,
    /// The phase that the last step ended, if it ended one.
    pub ended: Option<usize>,
    /// Each use of an action that has a limit, with its player.
    pub uses: Vec<(usize, ThingId)>,
    /// How many answers chance, then each seat, has given. For a seat, that is the position in its random stream.
    pub answered: Vec<u64>,
    /// The stream of each die and each deck that has been used, in rising order, with the position in it.
    pub chances: Vec<(u64, u64)>,
    pub decisions: u64,
    /// What that was when this step began.
    pub earlier_decisions: u64,
    /// 0 until the game begins, and then one more than the actions and scripts so far.
    pub steps: u64,
    /// What `steps` was when this round began.
    pub round_began: u64,
    pub result: Option<Verdict>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// None if nobody is left and no victory is met.
    pub victory: Option<usize>,
    pub winners: Vec<usize>,
    /// How many players or teams share the win.
    pub sides: usize,
    /// The last of the `ties` that parted two claims.
    pub tie: Option<usize>,
}

impl Progress {
    /// How many more steps the game may take, unless the round ends.
    #[inline]
    pub fn steps_left(&self) -> i64 {
        let last = (limits::STEPS_PER_GAME + 1).min(self.round_began.max(1) + limits::STEPS_PER_ROUND);
        last as i64 - self.steps as i64
    }

    #[inline(always)]
    pub fn position_in(&self, stream: u64) -> u64 {
        self.chances.binary_search_by_key(&stream, |it| it.0).map_or(0, |at| self.chances[at].1)
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self, stream: u64) {
        match self.chances.binary_search_by_key(&stream, |it| it.0) {
            Ok(at) => self.chances[at].1 += 1,
            Err(at) => self.chances.insert(at, (stream, 1)),
        }
    }

    pub fn times_used(&self, action: usize, player: ThingId) -> usize {
        self.uses.iter().filter(|used| **used == (action, player)).count()
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audience(pub u32);

impl Audience {
    pub const EVERYONE: Audience = Audience(u32::MAX);

    pub fn of(seats: impl IntoIterator<Item = usize>) -> Self {
        Audience(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat))
    }

    pub fn includes(self, other: Audience) -> bool {
        self.0 & other.0 == other.0
    }
}

impl std::ops::BitAnd for Audience {
    type Output = Audience;

    fn bitand(self, other: Audience) -> Audience {
        Audience(self.0 & other.0)
    }
}
