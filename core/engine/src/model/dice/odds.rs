//! Counts exactly in how many ways each total comes up.

use num_bigint::BigUint;
use num_rational::{Ratio, Rational64};

use super::{Dice, Group, Tally};
use crate::model::limits;

/// The ways of each total, from the lowest up.
type Ways = Vec<BigUint>;

impl Dice {
    /// For each total of the span.
    pub fn ways(&self) -> &[BigUint] {
        let with_group = |ways: Ways, group: &Group| combined(&ways, &group.ways());
        self.ways.get_or_init(|| self.groups.iter().fold(vec![1_u8.into()], with_group))
    }

    /// The chance of a total or more. Where that is too fine for a fraction, it is the nearest number of billionths.
    pub fn chance_of(&self, least: i64) -> Rational64 {
        let chances = self.chances.get_or_init(|| {
            let all: BigUint = self.ways().iter().sum();
            let tails = self
                .ways()
                .iter()
                .scan(all.clone(), |left, ways| Some(std::mem::replace(left, &*left - ways)));
            tails.map(|enough| fraction(enough, &all)).collect()
        });
        chances.get(least.saturating_sub(*self.span().start()).max(0) as usize).copied().unwrap_or_default()
    }

    /// About how many operations it takes to find which totals can come up, or else their odds.
    pub fn cost(&self, with_odds: bool) -> usize {
        let width = (self.span().end() - self.span().start() + 1) as usize;
        let of_group = |group: &Group| {
            let scores = group.die.sides() * if group.explodes { limits::EXPLOSIONS + 1 } else { 1 };
            let passes = if with_odds && group.kept() < group.count {
                group.kept() * group.kept()
            } else {
                group.count
            };
            passes * scores * if with_odds || group.explodes || self.has_gaps() { width } else { 1 }
        };
        self.groups.iter().map(of_group).sum::<usize>() + if with_odds { 100 * width } else { 0 }
    }
}

fn fraction(part: BigUint, all: &BigUint) -> Rational64 {
    const BILLION: u32 = 1_000_000_000;
    let (part, all) = Ratio::new(part, all.clone()).into_raw();
    let small = |number: &BigUint| i64::try_from(number).ok();
    match small(&part).zip(small(&all)) {
        Some((part, all)) => Rational64::new_raw(part, all),
        None => Rational64::new(small(&((part * BILLION + &all / 2_u8) / all)).unwrap_or(0), BILLION.into()),
    }
}

/// The ways of a sum.
fn combined(first: &[BigUint], second: &[BigUint]) -> Ways {
    let mut sums = vec![BigUint::ZERO; first.len() + second.len() - 1];
    for (shift, times) in second.iter().enumerate() {
        add_to(&mut sums[shift..], first, times);
    }
    sums
}

fn add_to(sums: &mut [BigUint], ways: &[BigUint], times: &BigUint) {
    let possible = sums.iter_mut().zip(ways).filter(|(_, ways)| ways.bits() > 0 && times.bits() > 0);
    possible.for_each(|(sum, ways)| *sum += ways * times);
}

impl Group {
    /// What one die can score, explosions included, with the ways of each. A score may be there twice.
    pub(super) fn scores(&self) -> Vec<(i64, u128)> {
        let (fuse, sides) = (self.fuse(), self.die.sides() as u128);
        let (fuses, last) =
            (self.die.faces().filter(|face| Some(*face) == fuse).count() as u128, self.last_roll());
        let after = |blasts: u32| {
            let ways = fuses.pow(blasts) * sides.pow(last - blasts);
            let faces = self.die.faces().filter(move |face| blasts == last || Some(*face) != fuse);
            faces
                .map(move |face| (i64::from(blasts) * self.score(fuse.unwrap_or(0)) + self.score(face), ways))
        };
        (0..=last).flat_map(after).collect()
    }

    fn last_roll(&self) -> u32 {
        if self.explodes { limits::EXPLOSIONS as u32 } else { 0 }
    }

    fn ways(&self) -> Ways {
        let scores = self.scores();
        let (lowest, mut die) = (scores.iter().map(|(score, _)| *score).min().unwrap_or(0), Ways::new());
        for (score, ways) in scores {
            die.resize(die.len().max((score - lowest + 1) as usize), BigUint::ZERO);
            die[(score - lowest) as usize] += ways;
        }
        let mirrored = |ways: Ways| ways.into_iter().rev().collect::<Ways>();
        let ways = match self.tally {
            Tally::Lowest(kept) => lowest_of(&die, self.count, kept),
            Tally::Highest(kept) => mirrored(lowest_of(&mirrored(die), self.count, kept)),
            _ => (1..self.count).fold(die.clone(), |ways, _| combined(&ways, &die)),
        };
        if self.sign < 0 { mirrored(ways) } else { ways }
    }
}

/// The ways of the sum of the lowest few of `count` dice. It goes up through the scores, and decides how many
/// dice show each. Once enough are kept, the others need only be no lower.
fn lowest_of(die: &[BigUint], count: usize, kept: usize) -> Ways {
    // By how many dice are lower than this score, then by their sum.
    let mut so_far = vec![vec![BigUint::ZERO; kept * (die.len() - 1) + 1]; kept + 1];
    so_far[0][0] = 1_u8.into();
    let mut higher: BigUint = die.iter().sum();
    for (score, ways) in die.iter().enumerate().filter(|(_, ways)| ways.bits() > 0) {
        higher -= ways;
        for lower in (0..kept).rev() {
            let (left, (done, ahead)) = (count - lower, so_far.split_at_mut(lower + 1));
            let (sums, mut enough) = (&done[lower][..=lower * score], (&higher + ways).pow(left as u32));
            let mut picks = BigUint::from(1_u8);
            for showing in 0..kept - lower {
                enough -= &picks * higher.pow((left - showing) as u32);
                if showing > 0 {
                    add_to(&mut ahead[showing - 1][showing * score..], sums, &picks);
                }
                picks = picks * ways * (left - showing) / (showing + 1);
            }
            add_to(&mut ahead[kept - lower - 1][(kept - lower) * score..], sums, &enough);
        }
    }
    so_far.swap_remove(kept)
}
