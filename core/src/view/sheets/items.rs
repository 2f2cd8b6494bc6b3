//! Cards, panels and rows.

use super::{Fact, Item, say};
use crate::compile::rules::id_at;
use crate::compile::rules::sheets::{Layout, Plan};
use crate::compile::rules::wording::Template;
use crate::game::probe::{Probe, Probed};
use crate::read::limits;
use crate::text::Word;
use crate::view::View;
use crate::view::effects::{Clause, NOTHING};
use crate::view::pages::{Page, is_worth_showing};
use engine::model::{EntryId, Value};

impl View<'_> {
    pub(super) fn items(&self, id: &str, plan: &Plan) -> Vec<Item> {
        let values = self.noting(|probe| probe.expecting(&plan.items, &[], Probe::rows)).unwrap_or_default();
        let unlimited =
            plan.unlimited.as_ref().and_then(|figure| self.noting(|probe| probe.amount(figure, &[])));
        let mut items: Vec<Item> = values.iter().map(|value| self.item(plan, value)).collect();
        if let Some(figure) = unlimited {
            items.iter_mut().for_each(|item| item.show_as_endless(&figure.to_string()));
        }
        // What is no entry has only its place to be known by.
        for (index, item) in items.iter_mut().enumerate().filter(|(_, item)| item.id.is_empty()) {
            item.id = format!("sheets.{id}.{}", index + 1);
        }
        items.retain(|item| item.copies > 0);
        if plan.layout == Layout::Table {
            align(&mut items);
        }
        items
    }

    fn item(&self, plan: &Plan, value: &Value) -> Item {
        let scope = std::slice::from_ref(value);
        let fill = |template: &Template| self.fill(template, scope);
        let copies = match (&plan.copies, value) {
            (Some(copies), _) => self.noting(|_| self.metered(copies, scope, copy_count)),
            (None, Value::Entry(entry)) if plan.layout == Layout::Cards => {
                self.noting(|probe| copy_count(probe, &Value::Int(self.rules().entry(*entry).copies as i64)))
            }
            _ => None,
        };
        let mut item = Item {
            title: plan.title.as_ref().map_or_else(|| self.word(value), fill),
            corner: plan.corner.as_ref().map(fill).unwrap_or_default(),
            lines: plan.text.iter().map(fill).collect(),
            copies: copies.unwrap_or(1),
            ..Item::default()
        };
        if let Value::Entry(entry) = *value {
            item.id = format!("{}.{}", id_at(&self.rules().catalogues, entry.catalogue), self.id_of(value));
            item.reconstructed = self.rules().entry(entry).reconstructed;
            if plan.has_effects {
                self.add_rules(&mut item, plan, entry);
            }
            self.add_fields(&mut item, plan, entry);
        }
        item.lines.extend(plan.lines.iter().map(fill));
        item.lines = item
            .lines
            .iter()
            .flat_map(|it| it.lines())
            .filter(|it| !it.trim().is_empty())
            .map(str::to_owned)
            .collect();
        let column = |(name, show): &(crate::text::Text, Template)| {
            let is_for_writing = show.parts(self.lang).is_empty();
            let value = Some(fill(show)).filter(|value| is_for_writing || !value.trim().is_empty());
            Fact::new(name.word(self.lang), value.unwrap_or_else(|| NOTHING.into()))
        };
        item.facts.extend(plan.columns.iter().map(column));
        item
    }

    /// An entry's own text could drift from its effects, so it is printed only if it has more to say.
    fn add_rules(&self, item: &mut Item, plan: &Plan, id: EntryId) {
        let (rules, clauses) =
            (self.rules(), self.noting(|_| self.clauses(self.lang, Some(id), 0)).unwrap_or_default());
        let mut reactions = rules.moments.values().flat_map(|moment| &moment.reactions);
        let entry = rules.entry(id);
        let says_more = clauses.is_empty()
            || clauses.iter().any(|clause| clause.is_code)
            || entry.has_code
            || reactions.any(|it| it.source == Some(id) && it.text.is_none());
        if let Some(text) = entry.text.as_ref().filter(|_| says_more && plan.text.is_none()) {
            item.lines.push(self.fill(text, &[Value::Entry(id)]));
        }
        let (by_level, plain): (Vec<_>, Vec<_>) =
            clauses.iter().partition(|clause| clause.amounts.len() > 1 && plan.layout != Layout::Table);
        item.lines.extend(plain.into_iter().map(Clause::line));
        item.tables.extend(self.levels(&by_level));
    }

    fn levels(&self, clauses: &[&Clause]) -> Option<Page> {
        let levels = clauses.iter().map(|clause| clause.amounts.len()).max()?;
        let row = |clause: &&Clause| {
            let amounts = clause.amounts.iter().chain(clause.amounts.last().into_iter().cycle());
            [clause.label()]
                .into_iter()
                .chain(amounts.take(levels).map(|it| it.trim_start_matches("= ").to_owned()))
                .collect()
        };
        let header =
            [say::level().word(self.lang)].into_iter().chain((1..=levels).map(|level| level.to_string()));
        Some(Page { header: header.collect(), rows: clauses.iter().map(row).collect(), ..Page::default() })
    }

    /// The name and value of each of these fields that the entry has.
    fn cells(&self, entry: EntryId, ids: &[engine::model::Name]) -> Vec<(String, Value)> {
        let fields = &self.rules().catalogues[entry.catalogue].fields;
        let cell = |id: &engine::model::Name| {
            Some((
                fields.get(id)?.name.word(self.lang),
                self.noting(|probe| probe.get(&Value::Entry(entry), id))?,
            ))
        };
        ids.iter().filter_map(cell).collect()
    }

    fn add_fields(&self, item: &mut Item, plan: &Plan, entry: EntryId) {
        let is_row = plan.layout == Layout::Table;
        let cells = self.cells(entry, &plan.fields).into_iter();
        let shown = cells.filter(|(_, value)| is_row || is_worth_showing(value) || *value == Value::Int(0));
        item.facts.extend(shown.map(|(name, value)| Fact::new(name, self.word(&value))));
        let grids = self.cells(entry, &plan.grids);
        if is_row {
            item.facts.extend(grids.iter().flat_map(|(name, value)| self.spread(name, value)));
        } else {
            item.tables.extend(self.grids(&grids));
        }
    }
}

fn copy_count(probe: &Probe, value: &Value) -> Probed<usize> {
    let copies = probe.integer(value)?;
    let allowed = usize::try_from(copies).ok().filter(|copies| *copies <= limits::COPIES);
    allowed.ok_or_else(|| crate::text::finding::Finding::new(say::bad_copies(copies, limits::COPIES)))
}

/// Gives every row the same columns, since entries may differ in their fields, and dice tables in their outcomes.
fn align(rows: &mut [Item]) {
    // Two columns may have one name, or none.
    let labels = |row: &Item| -> Vec<(String, String, usize)> {
        let twins = |at: usize, fact: &Fact| {
            row.facts[..at].iter().filter(|it| (&it.name, &it.key) == (&fact.name, &fact.key)).count()
        };
        row.facts
            .iter()
            .enumerate()
            .map(|(at, fact)| (fact.name.clone(), fact.key.clone(), twins(at, fact)))
            .collect()
    };
    let mut columns = Vec::new();
    for row in rows.iter() {
        let mut next = 0;
        for label in labels(row) {
            next = 1 + columns.iter().position(|known| *known == label).unwrap_or_else(|| {
                columns.insert(next, label);
                next
            });
        }
    }
    for row in rows {
        let own = labels(row);
        let cell = |label: &(String, String, usize)| match own.iter().position(|it| it == label) {
            Some(at) => row.facts[at].clone(),
            None => Fact { name: label.0.clone(), key: label.1.clone(), value: NOTHING.into() },
        };
        row.facts = columns.iter().map(cell).collect();
    }
}

impl Fact {
    pub(super) fn new(name: String, value: String) -> Self {
        Fact { name, key: String::new(), value }
    }
}

impl Item {
    fn show_as_endless(&mut self, figure: &str) {
        let cells = self.tables.iter_mut().flat_map(|table| table.rows.iter_mut().flatten());
        for text in
            self.lines.iter_mut().chain(self.facts.iter_mut().map(|fact| &mut fact.value)).chain(cells)
        {
            let words = text.split_inclusive([' ', '/', ',']).map(|word| {
                let bare = word.trim_end_matches([' ', '/', ',']);
                if bare.trim_start_matches('+') == figure {
                    word.replace(bare, "∞")
                } else {
                    word.to_owned()
                }
            });
            *text = words.collect();
        }
    }
}
