//! Turns what a player notices into inputs.

use rustc_hash::FxHashMap;
use spacepaper_core::support::{Sense, Senses};
use spacepaper_core::{Finding, Rating, Turn};

/// Of more options than this, it weighs an even spread.
const MOST_OPTIONS: usize = 48;
/// The most that an option's inputs come to, as the root of the sum of their squares.
const OPTION_STRENGTH: f32 = 2.0;
/// Its leaning to pass or, if it has a mentor, to the mentor's favourite.
const TO_PASS: f32 = 2.0;
const TO_FAVOURITE: f32 = 4.0;

/// One decision, as the learner sees it.
#[derive(Clone, Default)]
pub struct Sight {
    /// Keys and their strengths: of the position, then of each option.
    pub inputs: Vec<(u64, f32)>,
    /// Where each option's begin, then where the last's end.
    pub bounds: Vec<usize>,
    /// The position of each option that is weighed.
    pub options: Vec<usize>,
    /// What each weighs before anything is learnt.
    pub leanings: Vec<f32>,
    /// Whether the last is `pass`.
    pub may_pass: bool,
    pub lead: f32,
    pub steps: u64,
}

impl Sight {
    pub fn position(&self) -> &[(u64, f32)] {
        &self.inputs[..self.bounds[0]]
    }

    pub fn option(&self, at: usize) -> &[(u64, f32)] {
        &self.inputs[self.bounds[at]..self.bounds[at + 1]]
    }

    /// An amount is spread over the two nearest powers of two, beside its logarithm.
    fn add_amount(&mut self, key: u64, amount: f32) {
        let (size, key) = (amount.abs().min(1e9), key.wrapping_add(if amount < 0.0 { 64 } else { 0 }));
        if size <= 1.0 {
            return self.inputs.push((key.wrapping_add(1), size));
        }
        let (power, excess) =
            ((size.to_bits() >> 23) - 127, (size.to_bits() & 0x7f_ffff) as f32 / (1 << 23) as f32);
        let step = key.wrapping_add(1 + u64::from(power));
        self.inputs.extend([(step, 1.0 - excess), (key.wrapping_add(63), (power as f32 + excess) / 4.0)]);
        self.inputs.extend((excess > 0.0).then_some((step.wrapping_add(1), excess)));
    }
}

#[derive(Default)]
pub struct Eyes {
    senses: Senses,
    sight: Sight,
    totals: Vec<(u64, f32)>,
    places: FxHashMap<u64, usize>,
}

impl Eyes {
    pub fn look(&mut self, turn: &Turn, mentor: Option<&str>, patience: u64) -> Result<&mut Sight, Finding> {
        let advice = mentor.map(|style| turn.ratings(style).map(Advice::of)).transpose()?;
        let (count, sight) = (turn.options(), &mut self.sight);
        sight.options.clear();
        sight.options.extend(
            (0..count.min(MOST_OPTIONS)).map(|at| at * (count - 1) / (count.min(MOST_OPTIONS) - 1).max(1)),
        );
        if let Some(favourite) = advice.as_ref().map(|advice| advice.favourite)
            && let Err(place) = sight.options.binary_search(&favourite)
        {
            sight.options.insert(place, favourite);
        }
        turn.sense(&sight.options, &mut self.senses);
        (sight.lead, sight.steps) = (self.senses.lead, self.senses.steps);
        sight.may_pass = turn.pass().is_some();
        sight.inputs.clear();
        sight.bounds.clear();
        sight.leanings.clear();
        self.add_position();
        for at in 0..self.sight.options.len() {
            self.add_option(at, advice.as_ref(), patience);
        }
        self.sight.bounds.push(self.sight.inputs.len());
        Ok(&mut self.sight)
    }

    fn add_position(&mut self) {
        self.places.clear();
        for sense in &self.senses.noticed[..self.senses.starts[0]] {
            match *sense {
                Sense::Fact(key) => self.sight.inputs.push((key, 1.0)),
                Sense::Amount(key, amount) => {
                    let place = *self.places.entry(key).or_insert(self.totals.len());
                    self.totals.extend((place == self.totals.len()).then_some((key, 0.0)));
                    self.totals[place].1 += amount;
                }
            }
        }
        self.totals.drain(..).for_each(|(key, amount)| self.sight.add_amount(key, amount));
    }

    fn add_option(&mut self, at: usize, advice: Option<&Advice>, patience: u64) {
        let (sight, senses, start) = (&mut self.sight, &self.senses, self.senses.starts[at]);
        sight.bounds.push(sight.inputs.len());
        let own = &senses.noticed[start..senses.starts.get(at + 1).copied().unwrap_or(senses.noticed.len())];
        for sense in own {
            match *sense {
                Sense::Fact(key) => sight.inputs.push((key, 1.0)),
                Sense::Amount(key, amount) => sight.add_amount(key, amount),
            }
        }
        // An option with much to it must not outweigh a plain one.
        let inputs = &mut sight.inputs[sight.bounds[at]..];
        let strength = OPTION_STRENGTH.min((inputs.len() as f32).sqrt()) / (inputs.len() as f32).sqrt();
        inputs.iter_mut().for_each(|input| input.1 *= strength);
        let is_pass = sight.may_pass && at + 1 == sight.options.len();
        let mut leaning = if is_pass && advice.is_none() { TO_PASS } else { 0.0 };
        if let Some(advice) = advice {
            // An action is judged on its own, and any other option with the rest of its question.
            let subject = if let [Sense::Fact(action)] = own { *action } else { senses.question };
            leaning += advice.add(sight, subject, sight.options[at]);
        }
        let overrun = if is_pass { sight.steps.saturating_sub(patience) as f32 } else { 0.0 };
        sight.leanings.push(leaning + overrun);
    }
}

/// What the ruleset's bot thinks of each option.
struct Advice {
    worths: Vec<Option<f32>>,
    favourite: usize,
}

impl Advice {
    fn of(ratings: Vec<Rating>) -> Self {
        let worth = |rating| match rating {
            Rating::Worth(worth) => Some(*worth.numer() as f32 / *worth.denom() as f32),
            // It passes unless an action is worth more.
            Rating::Pass => Some(f32::MIN_POSITIVE),
            Rating::Unknown => None,
        };
        let worths: Vec<_> = ratings.into_iter().map(worth).collect();
        let rank = |at: &usize| worths[*at].unwrap_or(f32::MIN);
        Advice {
            favourite: (0..worths.len()).max_by(|a, b| rank(a).total_cmp(&rank(b))).unwrap_or(0),
            worths,
        }
    }

    /// Gives the option's leaning.
    fn add(&self, sight: &mut Sight, subject: u64, option: usize) -> f32 {
        let (Some(worth), Some(best)) = (self.worths[option], self.worths[self.favourite]) else {
            return TO_FAVOURITE - 1.0 + libm::logf(self.worths.len() as f32 - 1.0);
        };
        let key = |about: u64| subject.wrapping_add(about << 8);
        let rank = self.worths.iter().flatten().filter(|other| **other > worth).count().min(3) as u64;
        sight.inputs.extend([(key(1 + rank), 1.0), (rank, 1.0)]);
        if worth > f32::MIN_POSITIVE {
            sight.inputs.extend([(key(5), (worth / best).max(0.0)), (5, 1.0)]);
        }
        if rank == 0 { TO_FAVOURITE + libm::logf(self.worths.len() as f32 - 1.0) } else { 0.0 }
    }
}
