//! Dice, such as `2d6+1`.

use std::fmt;
use std::ops::RangeInclusive;

use super::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub count: i64,
    pub sides: i64,
    pub bonus: i64,
}

impl Dice {
    /// Reads `d6`, `2d6` or `2d6+1`.
    pub fn parse(text: &str) -> Option<Dice> {
        let (count, rest) = text.trim().split_once(['d', 'D'])?;
        let (sides, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        let count = if count.is_empty() { 1 } else { count.parse().ok()? };
        let bonus = if bonus.is_empty() { 0 } else { bonus.parse::<i32>().ok()?.into() };
        let sides = sides.parse().ok()?;
        let is_allowed = (1..=limits::DICE).contains(&count) && (1..=limits::SIDES).contains(&sides);
        is_allowed.then_some(Dice { count, sides, bonus })
    }

    #[inline]
    pub fn totals(self) -> RangeInclusive<i64> {
        self.count + self.bonus..=self.count * self.sides + self.bonus
    }

    /// In how many ways each total comes up, lowest first.
    pub fn ways(self) -> Vec<u128> {
        let sides = self.sides as usize;
        (0..self.count).fold(vec![1], |ways, _| {
            let with_one_more =
                |total: usize| ways.iter().take(total + 1).skip((total + 1).saturating_sub(sides)).sum();
            (0..ways.len() + sides - 1).map(with_one_more).collect()
        })
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)?;
        if self.bonus == 0 { Ok(()) } else { write!(f, "{:+}", self.bonus) }
    }
}
