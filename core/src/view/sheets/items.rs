//! Cards, panels and rows.

use super::{Fact, Item, say};
use crate::compile::rules::catalogues::Cell;
use crate::compile::rules::formula::Formula;
use crate::compile::rules::sheets::{Layout, Plan};
use crate::compile::rules::wording::Template;
use crate::game::probe::{Probe, Probed};
use crate::read::limits;
use crate::read::overlay::find;
use crate::read::reader::section;
use crate::text::Word;
use crate::text::finding::Finding;
use crate::view::View;
use crate::view::effects::{Clause, NOTHING};
use crate::view::pages::{Page, is_worth_showing};
use crate::view::say::detail;
use engine::model::{EntryId, Name, Value};

/// How the id of a row that is a place starts.
pub const PLACES: &str = "board.places.";

impl View<'_> {
    pub(super) fn items(
        &self,
        id: &str,
        plan: &Plan,
        is_wanted: &dyn Fn(EntryId) -> bool,
        warnings: &mut Vec<Finding>,
    ) -> Vec<Item> {
        let mut values =
            self.noting(|probe| probe.expecting(&plan.items, &[], Probe::rows)).unwrap_or_default();
        values.retain(|value| value.as_entry().is_none_or(is_wanted));
        let unlimited =
            plan.unlimited.as_ref().and_then(|figure| self.noting(|probe| probe.amount(figure, &[])));
        let mut items: Vec<Item> = values.iter().map(|value| self.item(plan, value, warnings)).collect();
        if let Some(figure) = unlimited {
            items.iter_mut().for_each(|item| item.show_as_endless(&figure.to_string()));
        }
        // What is no entry has only its place to be known by.
        for (index, item) in items.iter_mut().enumerate().filter(|(_, item)| item.id.is_empty()) {
            item.id = format!("sheets.{id}.{}", index + 1);
        }
        if plan.layout == Layout::Table {
            align(&mut items);
        }
        items
    }

    fn item(&self, plan: &Plan, value: &Value, warnings: &mut Vec<Finding>) -> Item {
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
            look: self.look(&plan.design.front, value),
            back: self.back(&plan.design.back, value, plan.name.word(self.lang)),
            ..Item::default()
        };
        match *value {
            Value::Entry(entry) => {
                let fields = &self.rules().catalogues[entry.catalogue].fields;
                item.id = self.rules().path_of(entry);
                item.reconstructed = self.rules().entry(entry).reconstructed;
                item.corner_name = plan
                    .corner_field
                    .as_ref()
                    .and_then(|id| fields.get(id))
                    .map(|it| it.name.word(self.lang))
                    .unwrap_or_default();
                self.add_rules(&mut item, plan, entry, warnings);
                self.add_fields(&mut item, plan, entry);
            }
            Value::Thing(_) if self.rules().board.places.contains_key(&*self.id_of(value)) => {
                item.id = format!("{PLACES}{}", self.id_of(value))
            }
            _ => {}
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

    fn add_rules(&self, item: &mut Item, plan: &Plan, id: EntryId, warnings: &mut Vec<Finding>) {
        let (rules, entry) = (self.rules(), self.rules().entry(id));
        if plan.text.is_none() && (plan.has_effects || plan.layout == Layout::Cards) {
            item.lines.extend(entry.text.iter().map(|text| self.fill(text, &[Value::Entry(id)])));
        }
        if !plan.has_effects {
            return;
        }
        let clauses = entry
            .has_effects
            .then(|| self.noting(|_| self.clauses(self.lang, Some(id), 0)))
            .flatten()
            .unwrap_or_default();
        // A plain table of the rules is a reference, where Rhai does no harm.
        let is_for_players = plan.at.is_some() || plan.layout == Layout::Cards;
        let mut warn = |at, message| {
            warnings.extend(is_for_players.then(|| Finding::warning(rules.locate(at), message)))
        };
        clauses
            .iter()
            .flat_map(|clause| clause.unworded)
            .for_each(|at| warn(at, say::unworded_effect(&entry.name)));
        // A row or a panel is read beside the rules, and a card on its own.
        let on_card = || clauses.iter().filter(|_| plan.layout == Layout::Cards);
        on_card()
            .flat_map(|clause| clause.left_to_text)
            .for_each(|at| warn(at, say::left_to_text(&entry.name)));
        for (field, code) in self.unworded_code(plan, id) {
            warn(code.at, say::unworded_code(&entry.name, field));
            item.lines.push(
                detail(&rules.catalogues[id.catalogue].fields[field].name, self.as_written(code))
                    .word(self.lang),
            );
        }
        let (by_level, plain): (Vec<_>, Vec<_>) =
            clauses.iter().partition(|clause| clause.amounts.len() > 1 && plan.layout != Layout::Table);
        item.lines.extend(plain.into_iter().map(Clause::line));
        item.lines
            .extend(on_card().any(|clause| clause.is_grouped).then(|| say::does_not_stack().word(self.lang)));
        item.tables.extend(self.levels(&by_level));
    }

    /// An entry's own scripts and formulas, if neither it nor its card has any words that could be theirs.
    fn unworded_code<'r>(&'r self, plan: &Plan, id: EntryId) -> Vec<(&'r Name, &'r Formula)> {
        let (rules, entry) = (self.rules(), self.rules().entry(id));
        if plan.layout != Layout::Cards || !entry.has_code || entry.text.is_some() || plan.text.is_some() {
            return Vec::new();
        }
        let (written, sheet) = (
            find(&rules.tree, &rules.path_of(id)).ok(),
            plan.at
                .and_then(|at| section(&rules.tree, "sheets").as_map()?.values().find(|it| it.key_at == at)),
        );
        let cells = rules.catalogues[id.catalogue].fields.iter().zip(&entry.cells);
        let own = cells.filter(|((id, field), _)| {
            written.is_some_and(|it| it.get(id).is_some())
                && !field.name.is_empty()
                && !sheet.is_some_and(|it| it.mentions(id))
        });
        own.filter_map(
            |((field, _), cell)| if let Cell::Code(code) = cell { Some((field, code)) } else { None },
        )
        .collect()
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
    fn cells(&self, entry: EntryId, ids: &[Name]) -> Vec<(String, Value)> {
        let fields = &self.rules().catalogues[entry.catalogue].fields;
        let cell = |id: &Name| {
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
    allowed.ok_or_else(|| Finding::new(say::bad_copies(copies, limits::COPIES)))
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
