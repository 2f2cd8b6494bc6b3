//! What a tuning aims at.

use std::str::FromStr;

use spacepaper_core::support::suggest;
use spacepaper_core::{Ruleset, Text};

use crate::compare::Figure;
use crate::run::tally::Tally;
use crate::say;
use crate::statistics::{surprise, threshold};

/// A fair group's rates are within this share of everyone's, unless the goal gives a range.
const LEEWAY: f64 = 0.2;
/// An ending counts towards a spread from this percentage on.
const REACHED: f64 = 5.0;

#[derive(Clone, Debug, PartialEq)]
enum Aim {
    Fair(String),
    Rounds,
    /// One ending, or each.
    Ending(Option<String>),
    Endings,
}

/// `fair:GROUP`, `rounds=25..60`, `ending=..45`, `ending:ID=10..30` or `endings=4`.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    written: String,
    aim: Aim,
    range: Option<(f64, f64)>,
}

fn range(text: &str) -> Option<(f64, f64)> {
    let end =
        |text: &str, open| if text.is_empty() { Some(open) } else { text.trim_end_matches('%').parse().ok() };
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    end(low, 0.0).zip(end(high, f64::INFINITY)).filter(|(low, high)| low <= high && !text.is_empty())
}

impl FromStr for Goal {
    type Err = Text;

    fn from_str(written: &str) -> Result<Self, Self::Err> {
        let (name, bounds) =
            written.split_once('=').map_or((written, None), |(name, bounds)| (name, Some(bounds)));
        let range = bounds.map(|bounds| range(bounds).ok_or_else(say::bad_goal)).transpose()?;
        let aim = match (name.split_once(':').unwrap_or((name, "")), range) {
            (("fair", group), _) if !group.is_empty() => Aim::Fair(group.to_owned()),
            (("rounds", ""), Some(_)) => Aim::Rounds,
            (("ending", id), Some(_)) => Aim::Ending(Some(id.to_owned()).filter(|id| !id.is_empty())),
            (("endings", ""), Some(_)) => Aim::Endings,
            _ => return Err(say::bad_goal()),
        };
        Ok(Goal { written: written.to_owned(), aim, range })
    }
}

/// How a run stands to a goal.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// 0 if it is met, and the larger the further off it is.
    pub miss: f64,
    /// The lowest and the highest of the figures that it bears on.
    pub found: (f64, f64),
    /// Whether it is missed by more than luck allows.
    pub is_clearly_missed: bool,
}

impl Goal {
    /// The goal as it was typed.
    pub fn written(&self) -> &str {
        &self.written
    }

    /// Holds it against the rules, before any game is played.
    ///
    /// # Errors
    /// If it names a group or an ending that the rules lack.
    pub fn check(&self, rules: &Ruleset) -> Result<(), Text> {
        let (id, known): (_, Vec<&str>) = match &self.aim {
            Aim::Fair(group) => (group, ["seat", "bot"].into_iter().chain(rules.groups()).collect()),
            Aim::Ending(Some(ending)) => (ending, rules.victories().collect()),
            _ => return Ok(()),
        };
        if known.contains(&id.as_str()) { Ok(()) } else { Err(suggest(say::no_such_goal(id), id, known)) }
    }

    /// What it is judged by, as a comparison names it.
    pub(super) fn figure(&self) -> Figure {
        let (name, member) = match &self.aim {
            Aim::Fair(group) => (group.as_str(), None),
            Aim::Rounds => ("rounds", None),
            Aim::Ending(id) => ("ending", id.clone()),
            Aim::Endings => ("ending", None),
        };
        Figure { name: name.to_owned(), member }
    }

    /// `goals` is how many are judged together.
    pub(super) fn judge(&self, tally: &Tally, rules: &Ruleset, goals: usize) -> Verdict {
        let (fair, games) = (100.0 * tally.overall.rate().value, tally.finished().max(1) as f64);
        let share = |id: &str| (100.0 * tally.endings.get(id).copied().unwrap_or(0) as f64 / games, games);
        let mut range = self.range.unwrap_or((fair * (1.0 - LEEWAY), fair * (1.0 + LEEWAY)));
        // Each with the trials behind it.
        let mut figures: Vec<(f64, f64)> = match &self.aim {
            Aim::Fair(group) => {
                let members =
                    tally.wins.iter().filter(|(id, _)| **id == **group).flat_map(|(_, it)| it.values());
                members.map(|wins| (100.0 * wins.rate().value, wins.trials())).collect()
            }
            Aim::Rounds => tally.rounds_at(0.5).map(|median| (median as f64, games)).into_iter().collect(),
            Aim::Ending(Some(id)) => vec![share(id)],
            Aim::Ending(None) | Aim::Endings => rules.victories().map(share).collect(),
        };
        if self.aim == Aim::Endings {
            figures.sort_by(|a, b| b.0.total_cmp(&a.0));
            figures.resize((range.0 as usize).min(figures.len() + 1), (0.0, games));
            range = (REACHED, f64::INFINITY);
        }
        // Relative to the bound, so that rounds and percentages weigh alike.
        let miss = |(figure, _): &(f64, f64)| {
            ((range.0 - figure) / range.0.max(1.0)).max((figure - range.1).max(0.0) / range.1.max(1.0))
        };
        let is_far = |(figure, trials): &(f64, f64)| {
            let bound = figure.clamp(range.0, range.1);
            let (rate, usual) = if self.aim == Aim::Rounds {
                (beyond(tally, *figure, bound), 0.5)
            } else {
                (figure / 100.0, bound / 100.0)
            };
            *figure != bound
                && surprise(rate, usual.clamp(1e-9, 1.0 - 1e-9), *trials) > threshold(goals * figures.len())
        };
        let found =
            figures.iter().fold((f64::MAX, 0.0_f64), |(low, high), it| (low.min(it.0), high.max(it.0)));
        let miss = if figures.is_empty() { f64::INFINITY } else { figures.iter().map(miss).sum() };
        Verdict {
            miss,
            found: (found.0.min(found.1), found.1),
            is_clearly_missed: figures.is_empty() || figures.iter().any(is_far),
        }
    }
}

/// The share of the games whose length is past a bound, on the median's side of it.
fn beyond(tally: &Tally, median: f64, bound: f64) -> f64 {
    let past = tally.lengths.iter().filter(|(rounds, _)| (**rounds as f64 - bound) * (median - bound) > 0.0);
    past.map(|(_, games)| *games as f64).sum::<f64>() / tally.finished().max(1) as f64
}
