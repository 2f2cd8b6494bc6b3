//! Dice, and the tables that they are read on.

use std::ops::RangeInclusive;

use num_rational::Ratio;

use super::builder::Builder;
use super::types::Type;
use super::{Ruleset, id_at, say};
use crate::read::limits;
use crate::read::node::Node;
use crate::text::Text;
use engine::model::{Dice, Name, Value};

/// Why a word that is written like dice, as `1000d6` is, names none.
pub fn refusal(word: &str) -> Option<Text> {
    let is_notation = word.starts_with(|c: char| c.is_ascii_digit() || c == 'd')
        && word.contains(|c: char| c.is_ascii_digit())
        && word.chars().all(|c| c.is_ascii_digit() || "dD+-".contains(c));
    is_notation.then(|| say::expected_dice(limits::DICE, limits::SIDES))
}

/// The total of several dice typed one by one, as `3 4` or `3+4`.
pub fn total_of(dice: Dice, words: &[&str]) -> Option<i64> {
    let faces = words.iter().flat_map(|word| word.split('+')).filter(|face| !face.is_empty());
    let faces: Vec<i64> = faces
        .map(|face| face.parse().ok().filter(|face| (1..=dice.sides).contains(face)))
        .collect::<Option<_>>()?;
    (dice.count > 1 && faces.len() as i64 == dice.count).then(|| faces.iter().sum::<i64>() + dice.bonus)
}

pub struct Table {
    pub dice: Dice,
    /// The outcome of each total, lowest first.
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
    /// Its probability in lowest terms: numerator, denominator.
    pub chance: (u128, u128),
}

impl Odds {
    /// The totals in brief: 2, 3, 4 and 9 read `2-4, 9`.
    pub fn rolls(&self) -> String {
        let runs = self.totals.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        runs.collect::<Vec<_>>().join(", ")
    }

    /// The probability, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.chance.0 as f64 / self.chance.1 as f64
    }
}

impl Table {
    pub fn of_totals(dice: Dice) -> Self {
        let results: Vec<Value> = dice.totals().map(Value::Int).collect();
        Table { dice, outcomes: results.clone(), results }
    }

    pub fn result(&self, total: i64) -> &Value {
        &self.results[(total - self.dice.totals().start()) as usize]
    }

    pub fn odds(&self, rules: &Ruleset) -> Vec<Odds> {
        let ways = self.dice.ways();
        let odds_of = |outcome: &Value| {
            let hits = || self.dice.totals().zip(&ways).filter(|(total, _)| self.result(*total) == outcome);
            let chance = Ratio::new(hits().map(|(_, ways)| ways).sum(), ways.iter().sum());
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
                totals: hits().map(|(total, _)| total).collect(),
                chance: chance.into_raw(),
            }
        };
        self.outcomes.iter().map(odds_of).collect()
    }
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

    /// Reads `outcome: totals` pairs. With no type, an outcome is a plain word or number.
    pub fn table(&mut self, id: Name, dice: &Node, rows: &Node, of: &Type) -> Value {
        let Some(dice) = dice.as_str().and_then(Dice::parse) else {
            self.read.refuse(dice, say::expected_dice(limits::DICE, limits::SIDES));
            return Value::None;
        };
        if rows.is_null() {
            self.read.refuse(rows, crate::read::say::expected_map());
            return Value::None;
        }
        let mut results = vec![None; dice.totals().count()];
        let mut outcomes = Vec::new();
        for (key, row) in self.read.pairs(rows) {
            let outcome = self.outcome(key, row, of);
            for totals in self.read.list(row) {
                self.fill(&mut results, dice, totals, &outcome);
            }
            outcomes.push(outcome);
        }
        let gaps: Vec<i64> =
            dice.totals().zip(&results).filter(|(_, got)| got.is_none()).map(|(total, _)| total).collect();
        if !gaps.is_empty() {
            self.read.error(rows.key_at, say::table_gap(Text::join(gaps, ", ")));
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

    fn fill(&mut self, results: &mut [Option<Value>], dice: Dice, node: &Node, outcome: &Value) {
        let (low, high) = dice.totals().into_inner();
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

#[cfg(test)]
mod tests {
    use super::Dice;

    #[test]
    fn two_dice_make_a_triangle() {
        assert_eq!(Dice::parse("2d6").unwrap().ways(), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    }

    #[test]
    fn notation_covers_one_die_and_a_bonus() {
        assert_eq!(Dice::parse("d10").unwrap().totals(), 1..=10);
        assert_eq!(Dice::parse("3D4-2").unwrap().totals(), 1..=10);
        for wrong in ["", "d", "0d6", "2d0", "13d6", "2d101", "2d6+", "2x6"] {
            assert_eq!(Dice::parse(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn the_largest_dice_are_counted_exactly() {
        assert_eq!(Dice::parse("12d100").unwrap().ways().iter().sum::<u128>(), 100u128.pow(12));
    }
}
