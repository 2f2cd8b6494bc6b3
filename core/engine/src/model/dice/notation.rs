//! Reads and writes dice.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use super::{Dice, Die, Group, Tally};
use crate::model::limits;

/// Why a text names no dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Notation,
    PastLimit,
    KeepsTooMany,
    NoSuchDie(String),
}

/// Gives the faces of the custom die with an id.
type Customs<'a> = &'a dyn Fn(&str) -> Option<Arc<[i64]>>;
type Runs = Vec<RangeInclusive<i64>>;

impl Dice {
    pub fn parse(text: &str, customs: Customs) -> Result<Dice, Flaw> {
        let (text, mut groups, mut bonus, mut sign) = (text.to_ascii_lowercase(), Vec::new(), 0, 1);
        for term in text.split_inclusive(['+', '-']) {
            let written = term.trim_end_matches(['+', '-']).trim();
            match written.parse::<i32>() {
                Ok(number) => bonus += sign * i64::from(number),
                Err(_) if groups.len() > limits::DICE => return Err(Flaw::PastLimit),
                Err(_) => groups.push(Group::parse(written, sign, customs)?),
            }
            sign = if term.ends_with('-') { -1 } else { 1 };
        }
        if groups.is_empty() || text.ends_with(['+', '-']) {
            return Err(Flaw::Notation);
        } else if groups.iter().map(|group| group.count).sum::<usize>() > limits::DICE {
            return Err(Flaw::PastLimit);
        }
        let runs = groups.iter().try_fold(vec![bonus..=bonus], |runs, group| group.added_to(runs))?;
        let stream = groups[0].die.stream();
        Ok(Dice { groups, bonus, stream, runs, ways: OnceLock::new(), chances: OnceLock::new() })
    }
}

impl Group {
    fn parse(text: &str, sign: i64, customs: Customs) -> Result<Group, Flaw> {
        let (count, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let (count, rest) = (if count.is_empty() { 1 } else { figure(count, limits::DICE)? }, rest.trim());
        let (die, tally) = if customs(rest).is_some() { (rest, Tally::Sum) } else { Tally::split_off(rest)? };
        let (name, explodes) = die.strip_suffix('!').map_or((die, false), |name| (name, true));
        let is_id = name.starts_with(|c: char| c.is_alphabetic())
            && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let die = match (name.strip_prefix('d'), customs(name)) {
            (Some(sides), _) if sides.chars().all(|c| c.is_ascii_digit()) => {
                Die::Plain(figure(sides, limits::SIDES)?)
            }
            (_, Some(faces)) => Die::Custom(name.into(), faces),
            (Some(sides), _) if sides.starts_with(|c: char| c.is_ascii_digit()) => {
                return Err(Flaw::Notation);
            }
            _ => return Err(if is_id { Flaw::NoSuchDie(name.into()) } else { Flaw::Notation }),
        };
        let group = Group { sign, count, die, explodes, tally };
        if group.die.faces().any(|face| face.unsigned_abs() > i32::MAX as u64) {
            return Err(Flaw::PastLimit);
        }
        if group.kept() > count { Err(Flaw::KeepsTooMany) } else { Ok(group) }
    }

    /// The totals that these runs and this group can make together.
    fn added_to(&self, runs: Runs) -> Result<Runs, Flaw> {
        let scores = self.scores().into_iter().map(|(score, _)| self.sign * score..=self.sign * score);
        let own = merged(scores.collect())?;
        (0..self.kept()).try_fold(runs, |runs, _| {
            let sums =
                runs.iter().flat_map(|a| own.iter().map(|b| a.start() + b.start()..=a.end() + b.end()));
            merged(sums.collect())
        })
    }
}

fn merged(mut runs: Runs) -> Result<Runs, Flaw> {
    runs.sort_by_key(|run| *run.start());
    runs.dedup_by(|later, run| {
        let touches = *later.start() <= run.end() + 1;
        if touches {
            *run = *run.start()..=*run.end().max(later.end());
        }
        touches
    });
    let is_allowed = runs[runs.len() - 1].end() - runs[0].start() < limits::TOTALS as i64;
    if is_allowed { Ok(runs) } else { Err(Flaw::PastLimit) }
}

/// A number from 1 to `most`.
fn figure(text: &str, most: usize) -> Result<usize, Flaw> {
    match text.parse() {
        _ if !text.chars().all(|c| c.is_ascii_digit()) || text.chars().all(|c| c == '0') => {
            Err(Flaw::Notation)
        }
        Ok(number) if number <= most => Ok(number),
        _ => Err(Flaw::PastLimit),
    }
}

impl Tally {
    /// What comes before it, and the tally that a group ends with.
    fn split_off(text: &str) -> Result<(&str, Tally), Flaw> {
        let before_digits = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let (digits, before_digits) = (&text[before_digits.len()..], before_digits.trim_end());
        let kept = || if digits.is_empty() { Ok(1) } else { figure(digits, limits::KEPT_DICE) };
        let target = || digits.parse().map_err(|_| Flaw::Notation);
        Ok(match before_digits.split_at_checked(before_digits.len().saturating_sub(2)) {
            Some((die, "kh")) => (die.trim(), Tally::Highest(kept()?)),
            Some((die, "kl")) => (die.trim(), Tally::Lowest(kept()?)),
            Some((die, ">=")) => (die.trim(), Tally::AtLeast(target()?)),
            Some((die, "<=")) => (die.trim(), Tally::AtMost(target()?)),
            _ => (text, Tally::Sum),
        })
    }
}

/// Records name a roll by this, so it must not change.
impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // It cannot begin with a minus sign.
        let is_bonus_first = self.groups[0].sign < 0;
        is_bonus_first.then(|| write!(f, "{}", self.bonus.max(0))).transpose()?;
        for (at, group) in self.groups.iter().enumerate() {
            write!(f, "{}{group}", if group.sign < 0 { "-" } else { ["+", ""][usize::from(at == 0)] })?;
        }
        if self.bonus < 0 || self.bonus > 0 && !is_bonus_first {
            write!(f, "{:+}", self.bonus)
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.die {
            Die::Plain(sides) => write!(f, "{}d{sides}", self.count)?,
            Die::Custom(name, _) => write!(f, "{}{name}", self.count)?,
        }
        f.write_str(if self.explodes { "!" } else { "" })?;
        match self.tally {
            Tally::Sum => Ok(()),
            Tally::Highest(kept) => write!(f, "kh{kept}"),
            Tally::Lowest(kept) => write!(f, "kl{kept}"),
            Tally::AtLeast(least) => write!(f, ">={least}"),
            Tally::AtMost(most) => write!(f, "<={most}"),
        }
    }
}
