//! Dice tables and values by key, spread over cells.

use super::{Fact, say};
use crate::compile::rules::dice::Odds;
use crate::compile::rules::id_at;
use crate::text::{Text, Word};
use crate::view::View;
use crate::view::effects::NOTHING;
use crate::view::pages::Page;
use engine::model::Value;

fn chance(odds: &Odds) -> Text {
    Text::percent(odds.share())
}

impl View<'_> {
    pub(super) fn dice_page(&self, table: usize, outcome: String) -> Page {
        let table = &self.rules().tables[table];
        let mut odds = table.odds(self.rules());
        odds.sort_by_key(|odds| odds.totals.first().copied());
        let row = |odds: &Odds| vec![odds.rolls(), odds.name.word(self.lang), chance(odds).word(self.lang)];
        let header = vec![table.dice.to_string(), outcome, say::odds().word(self.lang)];
        Page { header, rows: odds.iter().map(row).collect(), ..Page::default() }
    }

    fn key_name(&self, catalogue: usize, index: usize) -> String {
        self.rules().catalogues[catalogue].entries[index].name.word(self.lang)
    }

    /// A field as cells of one row.
    pub(super) fn spread(&self, name: &str, value: &Value) -> Vec<Fact> {
        let fact = |key, value| Fact { name: name.to_owned(), key, value };
        match value {
            Value::Keyed(by, values) => values
                .iter()
                .enumerate()
                .map(|(key, value)| fact(self.key_name(*by, key), self.word(value)))
                .collect(),
            Value::Table(table) => {
                let table = &self.rules().tables[*table];
                let cell = |odds: &Odds| Fact {
                    name: format!("{name} ({})", table.dice),
                    ..fact(
                        odds.name.word(self.lang),
                        format!("{}\n{}", odds.rolls(), chance(odds).get(self.lang)),
                    )
                };
                table.odds(self.rules()).iter().map(cell).collect()
            }
            Value::None => Vec::new(),
            other => vec![fact(String::new(), self.word(other))],
        }
    }

    /// Fields by one catalogue share a table, with a row for each key; so does a dice table of those keys.
    pub(super) fn grids(&self, fields: &[(String, Value)]) -> Vec<Page> {
        let columns: Vec<_> =
            fields.iter().flat_map(|(name, value)| self.keyed_columns(name, value)).collect();
        let mut catalogues: Vec<usize> = columns.iter().map(|(_, by, _)| *by).collect();
        catalogues.sort_unstable();
        catalogues.dedup();
        let mut pages: Vec<Page> = catalogues.iter().map(|by| self.keyed_page(*by, &columns)).collect();
        for (name, value) in fields {
            let Value::Table(table) = *value else { continue };
            let odds = self.rules().tables[table].odds(self.rules());
            let has_outcomes = |by: &usize| {
                odds.iter().all(|it| self.rules().catalogues[*by].entries.contains_key(it.outcome.as_str()))
            };
            match catalogues.iter().position(has_outcomes) {
                Some(page) => self.add_rolls(&mut pages[page], catalogues[page], table, name),
                None => pages.push(self.dice_page(table, name.clone())),
            }
        }
        pages
    }

    /// Each column's name, its catalogue and its values. A field by two catalogues has one for each outer key.
    fn keyed_columns(&self, name: &str, value: &Value) -> Vec<(String, usize, Vec<Value>)> {
        match value {
            Value::Keyed(by, values) if matches!(values.first(), Some(Value::Keyed(..))) => {
                let used = values
                    .iter()
                    .enumerate()
                    .filter(|(_, inner)| crate::view::pages::is_worth_showing(inner));
                used.flat_map(|(key, inner)| {
                    self.keyed_columns(&format!("{name} ({})", self.key_name(*by, key)), inner)
                })
                .collect()
            }
            Value::Keyed(by, values) => vec![(name.to_owned(), *by, values.to_vec())],
            _ => Vec::new(),
        }
    }

    fn keyed_page(&self, catalogue: usize, columns: &[(String, usize, Vec<Value>)]) -> Page {
        let own = || columns.iter().filter(|(_, by, _)| *by == catalogue);
        let row = |key| {
            [self.key_name(catalogue, key)]
                .into_iter()
                .chain(own().map(|(.., values)| self.word(&values[key])))
                .collect()
        };
        Page {
            header: [String::new()].into_iter().chain(own().map(|(name, ..)| name.clone())).collect(),
            rows: (0..self.rules().catalogues[catalogue].entries.len()).map(row).collect(),
            ..Page::default()
        }
    }

    fn add_rolls(&self, page: &mut Page, catalogue: usize, table: usize, name: &str) {
        let (entries, table) = (&self.rules().catalogues[catalogue].entries, &self.rules().tables[table]);
        let odds = table.odds(self.rules());
        page.header.splice(..1, [name.to_owned(), table.dice.to_string(), say::odds().word(self.lang)]);
        for (key, row) in page.rows.iter_mut().enumerate() {
            let own = odds.iter().find(|odds| odds.outcome == **id_at(entries, key));
            row.splice(
                1..1,
                own.map_or([NOTHING.into(), NOTHING.into()], |it| [it.rolls(), chance(it).word(self.lang)]),
            );
        }
    }
}
