//! Dice, and the tables that they are read on.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use engine::model::dice::Flaw;
use num_bigint::BigUint;
use num_rational::Ratio;

use super::builder::{Builder, constant};
use super::types::Type;
use super::{Ruleset, id_at, say};
use crate::read::limits;
use crate::read::node::Node;
use crate::read::reader::is_id;
use crate::text::Text;
use crate::text::spelling::suggest;
use engine::model::{Dice, Name, Value};

impl Ruleset {
    pub(crate) fn dice(&self, text: &str) -> Result<Dice, Text> {
        let dice = Dice::parse(text, &|id| self.tables.get(id)?.faces()).map_err(|flaw| match flaw {
            Flaw::Notation => say::expected_dice(),
            Flaw::PastLimit => {
                say::too_many_dice(limits::DICE, limits::SIDES, limits::KEPT_DICE, limits::TOTALS)
            }
            Flaw::KeepsTooMany => say::keeps_too_many(),
            Flaw::NoSuchDie(id) if self.tables.contains_key(&*id) => say::table_is_no_die(id),
            Flaw::NoSuchDie(id) => suggest(say::no_such_die(&id), &id, self.tables.keys()),
        })?;
        if dice.cannot_hit() { Err(say::cannot_hit()) } else { Ok(dice) }
    }

    /// Why a word that is written like dice, as `1000d6` is, names none.
    pub(super) fn dice_refusal(&self, word: &str) -> Option<Text> {
        let has_figure = word.trim_start_matches(['d', 'D']).starts_with(|c: char| c.is_ascii_digit());
        self.dice(word).err().filter(|_| has_figure || word.contains(['+', '!', '=']))
    }
}

/// Whether a word that is no id is meant as dice.
pub fn is_like_dice(word: &str) -> bool {
    let has_figure = word.contains(|c: char| c.is_ascii_digit());
    has_figure && Dice::parse(word, &|_| None).err() != Some(Flaw::Notation)
}

/// The total of several dice typed one by one, as `3 4` or `3+4`.
pub fn total_of(dice: &Dice, words: &[&str]) -> Option<i64> {
    let mut typed = words.iter().flat_map(|word| word.split('+')).filter(|face| !face.is_empty());
    // A number on its own is the total.
    typed.clone().nth(1)?;
    let total =
        dice.total(|die| typed.next()?.parse().ok().filter(|face| die.faces().any(|own| own == *face)));
    total.filter(|_| typed.next().is_none())
}

pub struct Table {
    pub dice: Dice,
    /// The outcome of each total in the span of the dice.
    results: Vec<Value>,
    /// Each outcome once, as written.
    pub outcomes: Vec<Value>,
}

/// How likely one outcome of a dice table is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Odds {
    /// The outcome's id, or its number.
    pub outcome: String,
    /// The outcome's name.
    pub name: Text,
    /// The totals that give it.
    pub totals: Vec<i64>,
    /// Its probability in lowest terms: numerator, denominator. Past 128 bits, it is as near as they allow.
    pub chance: (u128, u128),
    /// The same in writing, as in `5/36`, and always exact.
    pub fraction: String,
}

impl Odds {
    /// The totals in brief: 2, 3, 4 and 9 read `2-4, 9`.
    pub fn rolls(&self) -> String {
        in_runs(&self.totals)
    }

    /// The probability, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.chance.0 as f64 / self.chance.1 as f64
    }
}

impl Table {
    pub fn of_totals(dice: Dice) -> Self {
        Table {
            outcomes: dice.totals().map(Value::Int).collect(),
            results: dice.span().map(Value::Int).collect(),
            dice,
        }
    }

    /// Its outcomes, if it can stand for a custom die.
    pub fn faces(&self) -> Option<Arc<[i64]>> {
        let whole = |result: &Value| if let Value::Int(face) = result { Some(*face) } else { None };
        self.dice.is_one_die().then(|| self.results.iter().map(whole).collect())?
    }

    pub fn result(&self, total: i64) -> &Value {
        &self.results[(total - self.dice.span().start()) as usize]
    }

    pub fn odds(&self, rules: &Ruleset) -> Vec<Odds> {
        let (ways, lowest) = (self.dice.ways(), *self.dice.span().start());
        let (all, mut rolls) = (ways.iter().sum::<BigUint>(), HashMap::<&Value, Vec<i64>>::new());
        self.dice.totals().for_each(|total| rolls.entry(self.result(total)).or_default().push(total));
        let odds_of = |outcome: &Value| {
            let totals = rolls.get(outcome).cloned().unwrap_or_default();
            let own = totals.iter().map(|total| &ways[(total - lowest) as usize]).sum();
            let (own, all) = Ratio::new(own, all.clone()).into_raw();
            let near =
                |ways: &BigUint| (ways >> all.bits().saturating_sub(128)).try_into().unwrap_or_default();
            let (id, name) = match outcome {
                Value::Entry(entry) => {
                    let entries = &rules.catalogues[entry.catalogue].entries;
                    (id_at(entries, entry.index).to_string(), Some(entries[entry.index].name.clone()))
                }
                Value::Word(word) => (word.to_string(), None),
                other => (other.as_number().unwrap_or_default().to_string(), None),
            };
            let name = name.unwrap_or_else(|| Text::same(&id));
            Odds {
                outcome: id,
                name,
                totals,
                chance: (near(&own), near(&all)),
                fraction: format!("{own}/{all}"),
            }
        };
        self.outcomes.iter().map(odds_of).collect()
    }
}

fn in_runs(totals: &[i64]) -> String {
    let runs = totals.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}

/// Reads `7` or `2-4`.
fn parse_totals(text: &str) -> Option<RangeInclusive<i64>> {
    let dash = text.char_indices().skip(1).find(|(_, c)| matches!(c, '-' | '–'));
    let (low, high) = dash.map_or((text, text), |(at, dash)| (&text[..at], &text[at + dash.len_utf8()..]));
    Some(low.trim().parse().ok()?..=high.trim().parse().ok()?)
}

impl Builder {
    pub fn tables(&mut self, tables: &Node) {
        for (id, node) in self.read.entries(tables) {
            self.read.keys(node, &["dice", "of", "results"]);
            let of = node.get("of").map_or(Type::Unknown, |of| self.type_of(of));
            let (dice, results) = (self.read.need(node, "dice"), self.read.need(node, "results"));
            self.table(id.clone(), dice, results, &of);
        }
    }

    /// Params come before the tables that their dice may name.
    pub fn check_dice_in(&mut self, param: &Node) {
        param.as_list().into_iter().flatten().for_each(|item| self.check_dice_in(item));
        let dice = param.as_str().filter(|word| !is_id(word) && constant(word).is_none());
        if let Some(Err(flaw)) = dice.filter(|word| is_like_dice(word)).map(|word| self.rules.dice(word)) {
            self.read.refuse(param, flaw);
        }
    }

    /// Reads `outcome: totals` pairs. With no type, an outcome is a plain word or number.
    pub fn table(&mut self, id: Name, dice: &Node, rows: &Node, of: &Type) -> Value {
        let read = self.rules.dice(dice.as_str().unwrap_or_default());
        let Ok(dice) = read.map_err(|flaw| self.read.refuse(dice, flaw)) else { return Value::None };
        if rows.is_null() {
            self.read.refuse(rows, crate::read::say::expected_map());
            return Value::None;
        }
        let mut results = vec![None; dice.span().count()];
        let mut outcomes = Vec::new();
        for (key, row) in self.read.pairs(rows) {
            let outcome = self.outcome(key, row, of);
            for totals in self.read.list(row) {
                self.fill(&mut results, &dice, totals, &outcome);
            }
            outcomes.push(outcome);
        }
        let is_missing = |total: &i64| results[(total - dice.span().start()) as usize].is_none();
        let gaps: Vec<i64> = dice.totals().filter(is_missing).collect();
        if !gaps.is_empty() {
            self.read.error(rows.key_at, say::table_gap(in_runs(&gaps)));
        }
        let results = results.into_iter().map(Option::unwrap_or_default).collect();
        Value::Table(self.rules.tables.insert_full(id, Table { dice, results, outcomes }).0)
    }

    fn outcome(&mut self, key: &Name, row: &Node, of: &Type) -> Value {
        if *of == Type::Unknown {
            return key.parse().map_or_else(|_| Value::Word(key.clone()), Value::Int);
        }
        let data = crate::read::node::Data::Scalar { text: key.to_string(), quoted: false };
        self.value(&Node::new(data, row.key_at), of, None)
    }

    fn fill(&mut self, results: &mut [Option<Value>], dice: &Dice, node: &Node, outcome: &Value) {
        let (low, high) = dice.span().into_inner();
        let totals = node.as_str().and_then(parse_totals);
        let Some(totals) = totals.filter(|got| !got.is_empty() && low <= *got.start() && *got.end() <= high)
        else {
            return self.read.refuse(node, say::expected_totals(dice, low, high));
        };
        for total in totals {
            if results[(total - low) as usize].replace(outcome.clone()).is_some() {
                self.read.error(node.at, say::table_overlap(total));
            }
        }
    }
}
