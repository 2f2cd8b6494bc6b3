//! A value to vary.

use std::str::FromStr;

use serde_json::Value as Json;
use spacepaper_core::{Ruleset, Text};

use crate::say;

const MOST_VALUES: usize = 10_000;

/// A value to vary: `PATH=1..9`, `PATH=100..900:50` or `PATH=a,b,c`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dial {
    /// Its dotted path.
    pub path: String,
    /// What it may be, in order.
    pub values: Vec<String>,
}

impl FromStr for Dial {
    type Err = Text;

    fn from_str(written: &str) -> Result<Self, Self::Err> {
        let expected = || say::bad_dial(MOST_VALUES);
        let (path, values) = written.split_once('=').ok_or_else(expected)?;
        let values: Vec<String> = match values.split_once("..") {
            None => values.split(',').map(|value| value.trim().to_owned()).collect(),
            Some((low, rest)) => {
                let (high, step) = rest.split_once(':').unwrap_or((rest, "1"));
                let [low, high, step] =
                    [low, high, step].map(|number| number.trim().parse::<i64>().map_err(|_| expected()));
                let step = usize::try_from(step?).ok().filter(|step| *step > 0).ok_or_else(expected)?;
                (low?..=high?).step_by(step).take(MOST_VALUES + 1).map(|value| value.to_string()).collect()
            }
        };
        (2..=MOST_VALUES)
            .contains(&values.len())
            .then(|| Dial { path: path.trim().to_owned(), values })
            .ok_or_else(expected)
    }
}

impl Dial {
    /// The position of the value nearest to the one that the rules have.
    pub(super) fn start(&self, rules: &Ruleset) -> usize {
        let Ok(now) = rules.value(Some(&self.path)) else { return 0 };
        let now = if let Json::String(word) = now { word } else { now.to_string() };
        let distance = |value: &String| match (value.parse::<i64>(), now.parse::<i64>()) {
            (Ok(value), Ok(now)) => value.abs_diff(now),
            _ => {
                if *value == now {
                    0
                } else {
                    u64::MAX
                }
            }
        };
        (0..self.values.len()).min_by_key(|index| distance(&self.values[*index])).unwrap_or(0)
    }
}
