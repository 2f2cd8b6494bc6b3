//! Dice, such as `2d6+1`, `4d6kh3` or `3attack`.

mod notation;
mod odds;

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use num_bigint::BigUint;
use num_rational::Rational64;
use smallvec::SmallVec;

pub use self::notation::Flaw;
use super::{Name, limits, stream_of};

/// Groups of like dice, and a bonus.
#[derive(Clone, Debug)]
pub struct Dice {
    groups: Vec<Group>,
    bonus: i64,
    /// That of its first die, so that one die more or another bonus leaves the rolls as they were.
    pub stream: u64,
    /// The totals that can come up, in rising runs that do not touch.
    runs: Vec<RangeInclusive<i64>>,
    ways: OnceLock<Vec<BigUint>>,
    chances: OnceLock<Vec<Rational64>>,
}

#[derive(Clone, Debug)]
struct Group {
    /// 1, or -1 if it is taken away.
    sign: i64,
    count: usize,
    die: Die,
    explodes: bool,
    tally: Tally,
}

#[derive(Clone, Debug)]
pub enum Die {
    /// With so many sides.
    Plain(usize),
    /// A table's id, and its outcome for each side.
    Custom(Name, Arc<[i64]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tally {
    Sum,
    Highest(usize),
    Lowest(usize),
    AtLeast(i64),
    AtMost(i64),
}

impl Die {
    fn stream(&self) -> u64 {
        match self {
            Die::Plain(sides) => stream_of([(*sides as u32).to_le_bytes()]),
            Die::Custom(id, _) => stream_of([id.as_bytes()]),
        }
    }

    #[inline]
    pub fn sides(&self) -> usize {
        match self {
            Die::Plain(sides) => *sides,
            Die::Custom(_, faces) => faces.len(),
        }
    }

    #[inline]
    pub fn face(&self, side: usize) -> i64 {
        match self {
            Die::Plain(_) => side as i64 + 1,
            Die::Custom(_, faces) => faces[side],
        }
    }

    pub fn faces(&self) -> impl Iterator<Item = i64> {
        (0..self.sides()).map(|side| self.face(side))
    }
}

impl Group {
    /// The face on which a die is rolled again.
    #[inline]
    fn fuse(&self) -> Option<i64> {
        self.explodes.then(|| self.die.faces().max()).flatten()
    }

    #[inline]
    fn score(&self, face: i64) -> i64 {
        match self.tally {
            Tally::AtLeast(least) => (face >= least).into(),
            Tally::AtMost(most) => (face <= most).into(),
            _ => face,
        }
    }

    fn kept(&self) -> usize {
        if let Tally::Highest(kept) | Tally::Lowest(kept) = self.tally { kept } else { self.count }
    }

    #[inline]
    fn roll_one(&self, roll: &mut impl FnMut(&Die) -> Option<i64>) -> Option<i64> {
        let (mut score, fuse) = (0, self.fuse());
        for _ in 0..=limits::EXPLOSIONS {
            let face = roll(&self.die)?;
            score += self.score(face);
            if Some(face) != fuse {
                break;
            }
        }
        Some(score)
    }

    #[inline]
    fn total(&self, roll: &mut impl FnMut(&Die) -> Option<i64>) -> Option<i64> {
        let scores = (0..self.count).map(|_| self.roll_one(roll));
        if self.kept() == self.count {
            return scores.sum();
        }
        let mut scores: SmallVec<[i64; 16]> = scores.collect::<Option<_>>()?;
        scores.sort_unstable();
        let dropped = if matches!(self.tally, Tally::Highest(_)) { self.count - self.kept() } else { 0 };
        Some(scores[dropped..][..self.kept()].iter().sum())
    }
}

impl Dice {
    /// The total when `roll` gives the face of each die in turn. One that explodes is rolled again at once.
    #[inline]
    pub fn total(&self, mut roll: impl FnMut(&Die) -> Option<i64>) -> Option<i64> {
        self.groups
            .iter()
            .try_fold(self.bonus, |total, group| Some(total + group.sign * group.total(&mut roll)?))
    }

    /// The lowest total and the highest. Some between them may be impossible.
    #[inline]
    pub fn span(&self) -> RangeInclusive<i64> {
        *self.runs[0].start()..=*self.runs[self.runs.len() - 1].end()
    }

    #[inline]
    pub fn has_gaps(&self) -> bool {
        self.runs.len() > 1
    }

    /// Those that can come up, lowest first.
    pub fn totals(&self) -> impl Iterator<Item = i64> {
        self.runs.iter().cloned().flatten()
    }

    /// How many of the totals are lower than this one.
    #[inline]
    pub fn position(&self, total: i64) -> usize {
        self.runs.iter().map(|run| (total.min(run.end() + 1) - run.start()).max(0) as usize).sum()
    }

    /// Whether it counts hits that no die can make. That is likely meant of their total.
    pub fn cannot_hit(&self) -> bool {
        let counts_hits = |group: &&Group| matches!(group.tally, Tally::AtLeast(_) | Tally::AtMost(_));
        self.groups
            .iter()
            .filter(counts_hits)
            .any(|group| group.die.faces().all(|face| group.score(face) == 0))
    }

    /// Whether its n-th total comes up for the n-th side of a die.
    #[inline]
    pub fn counts_up(&self) -> bool {
        self.is_one_die() && self.groups[0].sign > 0
    }

    /// Whether it is one die whose totals are all as likely, so that a table on it can stand for a custom die.
    #[inline]
    pub fn is_one_die(&self) -> bool {
        matches!(
            self.groups[..],
            [Group { count: 1, die: Die::Plain(_), explodes: false, tally: Tally::Sum, .. }]
        )
    }
}
