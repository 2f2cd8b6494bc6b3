//! What `show` prints: the ruleset's views, and any one thing, entry or catalogue.

use super::{View, say};
use crate::compile::rules::catalogues::Cell;
use crate::text::finding::Finding;
use crate::text::spelling::{fold, suggest};
use crate::text::{Lang, Text};
use engine::model::{EntryId, ThingId, Value};

/// A title, some lines and a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Page {
    /// What it is about.
    pub title: String,
    /// Text above the table.
    pub lines: Vec<String>,
    /// The titles of the columns, if they have any.
    pub header: Vec<String>,
    /// The table.
    pub rows: Vec<Vec<String>>,
    /// In one of the ruleset's views, the entry or thing that each row is about, as [`Held::path`](crate::Held::path).
    #[serde(skip)]
    pub subjects: Vec<Option<String>>,
}

impl Page {
    /// A page with a table.
    pub fn new(title: String, header: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        Page { title, header, rows, ..Page::default() }
    }
}

#[derive(Clone, Copy)]
enum Subject {
    Declared(usize),
    Victories,
    Score,
    Catalogue(usize),
    Thing(ThingId),
    Entry(EntryId),
    Action(usize),
}

impl View<'_> {
    /// The ids of the ruleset's views, of which the first is the default.
    pub fn page_ids(&self) -> Vec<String> {
        self.rules().views.pages.keys().map(ToString::to_string).collect()
    }

    /// The ids of everything that has a page.
    pub fn subjects(&self) -> Vec<String> {
        self.all_subjects().into_iter().map(|(id, ..)| id).collect()
    }

    fn all_subjects(&self) -> Vec<(String, Text, Subject)> {
        let rules = self.rules();
        let declared = rules.views.pages.iter().enumerate();
        let mut subjects: Vec<_> = declared
            .map(|(index, (id, page))| (id.to_string(), page.name.clone(), Subject::Declared(index)))
            .collect();
        subjects.push(("victories".into(), say::victories(), Subject::Victories));
        subjects.extend(
            (!rules.endgame.score.is_empty()).then(|| ("score".into(), say::score(), Subject::Score)),
        );
        let named = |value: Value, subject| (self.id_of(&value), self.name_of(&value), subject);
        let things =
            (0..rules.kinds.len()).flat_map(|kind| self.game.state.every(kind)).map(|thing| thing.index());
        subjects.extend(things.map(|thing| named(Value::Thing(thing), Subject::Thing(thing))));
        for (catalogue, (id, definition)) in
            rules.catalogues.iter().enumerate().filter(|(_, (id, _))| !id.contains('.'))
        {
            subjects.push((id.to_string(), rules.name(id), Subject::Catalogue(catalogue)));
            let entries = (0..definition.entries.len()).map(|index| EntryId { catalogue, index });
            subjects.extend(entries.map(|entry| named(Value::Entry(entry), Subject::Entry(entry))));
        }
        subjects.extend(
            (0..rules.actions.len()).map(|index| named(Value::Action(index), Subject::Action(index))),
        );
        subjects
    }

    /// The page of whatever `name` names or starts: a view, a thing, a catalogue or an entry.
    ///
    /// # Errors
    /// If it names nothing, or a view's rows cannot be worked out.
    pub fn page(&self, name: &str) -> Result<Page, Finding> {
        let (subjects, typed) = (self.all_subjects(), fold(name));
        let search = |test: fn(&str, &str) -> bool| {
            let matches = |spelling: &&str| test(&fold(spelling), &typed);
            subjects
                .iter()
                .find(|(id, name, _)| [id, name.get(Lang::En), name.get(Lang::Fr)].iter().any(matches))
        };
        let found = search(|spelling, typed| spelling == typed)
            .or_else(|| search(|spelling, typed| spelling.starts_with(typed)));
        let Some((_, title, subject)) = found else {
            let near = crate::text::spelling::nearest(name, subjects.iter().map(|(id, ..)| id.clone()));
            return Err(Finding::new(suggest(
                say::nothing_to_show(name),
                name,
                near.map_or_else(|| self.page_ids(), |near| vec![near]),
            )));
        };
        let page = match *subject {
            Subject::Declared(index) => self.declared(index)?,
            Subject::Victories => self.victories(),
            Subject::Score => self.score_sheet()?,
            Subject::Catalogue(catalogue) => self.catalogue(catalogue),
            Subject::Thing(thing) => self.thing(thing),
            Subject::Entry(entry) => self.entry(entry),
            Subject::Action(index) => self.action_page(index),
        };
        Ok(Page { title: title.get(self.lang).to_owned(), ..page })
    }

    fn declared(&self, index: usize) -> Result<Page, Finding> {
        let (page, reader) = (&self.rules().views.pages[index], [self.player()]);
        let rows = page
            .rows
            .as_ref()
            .map(|rows| self.work(|probe| probe.rows(&probe.evaluate(rows, &reader)?)))
            .transpose()?;
        let row = |row: &Value| {
            page.columns.iter().map(|(_, cell)| self.fill(cell, &[self.player(), row.clone()])).collect()
        };
        Ok(Page {
            lines: page
                .lines
                .iter()
                .map(|line| self.fill(line, &reader))
                .filter(|line| !line.trim().is_empty())
                .collect(),
            header: page.columns.iter().map(|(title, _)| title.get(self.lang).to_owned()).collect(),
            subjects: rows.iter().flatten().map(|row| self.path_of(row)).collect(),
            rows: rows.unwrap_or_default().iter().map(row).collect(),
            ..Page::default()
        })
    }

    fn victories(&self) -> Page {
        let rows = self.rules().endgame.victories.values().map(|victory| {
            let text = victory.text.as_ref().map(|text| self.fill(text, &[self.player()]));
            vec![victory.name.get(self.lang).to_owned(), text.unwrap_or_default()]
        });
        Page { rows: rows.collect(), ..Page::default() }
    }

    pub(super) fn catalogue(&self, catalogue: usize) -> Page {
        let entries =
            (0..self.rules().catalogues[catalogue].entries.len()).map(|index| EntryId { catalogue, index });
        Page {
            rows: entries.map(|entry| vec![self.word(&Value::Entry(entry)), self.summary(entry)]).collect(),
            ..Page::default()
        }
    }

    fn thing(&self, thing: ThingId) -> Page {
        let details = self.details_of(thing, true).into_iter();
        let shown = details.filter(|it| !it.is_blank && (!it.is_stat || it.held.is_empty()));
        Page { rows: shown.map(|it| vec![it.name, it.value]).collect(), ..Page::default() }
    }

    /// The page of the entry at `CATALOGUE.ENTRY`.
    pub fn entry_page(&self, path: &str) -> Option<Page> {
        let (catalogue, id) = path.rsplit_once('.')?;
        let (catalogue, _, entries) = self.rules().catalogues.get_full(catalogue)?;
        let entry = EntryId { catalogue, index: entries.entries.get_index_of(id)? };
        Some(Page { title: self.word(&Value::Entry(entry)), ..self.entry(entry) })
    }

    pub(super) fn entry(&self, entry: EntryId) -> Page {
        let fields =
            self.rules().catalogues[entry.catalogue].fields.values().zip(&self.rules().entry(entry).cells);
        let rows = fields.filter_map(|(field, cell)| match cell {
            Cell::Data(value) if is_worth_showing(value) && !field.name.is_empty() => {
                Some(vec![field.name.get(self.lang).to_owned(), self.word(value)])
            }
            _ => None,
        });
        let lines = Some(self.summary(entry)).filter(|summary| !summary.is_empty());
        let caveat =
            self.rules().entry(entry).reconstructed.then(|| say::reconstructed().get(self.lang).into());
        Page { lines: lines.into_iter().chain(caveat).collect(), rows: rows.collect(), ..Page::default() }
    }
}

pub fn is_worth_showing(value: &Value) -> bool {
    match value {
        Value::None | Value::Flag(false) | Value::Int(0) | Value::Table(_) => false,
        Value::Word(word) => !word.is_empty(),
        Value::List(items) => !items.is_empty(),
        Value::Keyed(_, values) => values.iter().any(is_worth_showing),
        _ => true,
    }
}
