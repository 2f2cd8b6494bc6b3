//! How one deck is declared, read and printed.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::decks::Deck;
use super::sorts::{Sort, sort_of};
use super::{Taken, free_id};
use crate::read::node::Node;
use crate::read::spreadsheet::choices::Choices;
use crate::read::spreadsheet::columns::{self, COPIES, ID, NAME, NOTES, SHEET, Shape, TEXT, Target, heading};
use crate::read::spreadsheet::export::flow;
use crate::read::spreadsheet::naming::id_for;
use crate::read::spreadsheet::rows::is_among;
use crate::read::spreadsheet::say;
use crate::text::finding::column_letters;
use crate::text::{Lang, Text, Word};

/// The field that tells the sheets of one deck apart.
const CLASS: &str = "class";

type Keys = serde_json::Map<String, Json>;

#[derive(Default)]
pub struct Plan {
    pub id: String,
    /// Each column, and what was made of it.
    pub told: Vec<[Text; 2]>,
    pub has_copies: bool,
    /// The names of the sheets that it reads.
    sheets: Vec<String>,
    fields: Keys,
    columns: Keys,
    /// The keys of its sheet of cards.
    design: Keys,
    /// The columns that only a faulty cell keeps out.
    spoilt: Vec<Text>,
}

/// A column of a deck's first sheet.
struct Column<'t> {
    number: usize,
    title: &'t str,
    /// What its heading means by itself.
    built_in: Option<&'t Target<'t>>,
}

impl Plan {
    pub fn of(deck: &Deck, id: String, name: &str, told: &Node, is_taken: Taken) -> Plan {
        let (table, none, mut cards) = (&deck.sheets[0].table, Node::default(), Choices::default());
        let (built_in, beside) = (
            columns::targets(&id, &none, &none, |_| Vec::new()),
            table.columns_beside(table.naming_column().unwrap_or_default()),
        );
        deck.cards().for_each(|card| cards.add(&card.id, [&*card.name]));
        let column = |number| {
            let title = table.headings().find(|(own, _)| *own == number).map_or("", |(_, title)| title);
            Column {
                number,
                title,
                built_in: built_in.iter().find(|it| it.headings.contains(&heading(title)) && !it.is_a_name()),
            }
        };
        let all: Vec<Column> = table.used_columns().into_iter().map(column).collect();
        let mut plan = Plan {
            sheets: deck.sheets.iter().flat_map(|sheet| sheet.name).map(String::from).collect(),
            columns: told.to_json().as_object().cloned().unwrap_or_default(),
            design: [("layout", "cards"), (NAME, &*name.replace('_', " ")), ("of", &id)]
                .into_iter()
                .map(|(key, it)| (key.into(), it.into()))
                .collect(),
            id,
            ..Plan::default()
        };
        let mut headings = BTreeSet::new();
        for column in &all {
            let verdict = match column.built_in {
                _ if table.column(NAME) == Some(column.number) => say::the_name(),
                _ if table.column(ID) == Some(column.number) => say::the_id(),
                _ if column.title.is_empty() => say::no_heading(),
                _ if beside.contains(&column.number) => plan.leave(column, say::is_beside()),
                _ if !headings.insert(heading(column.title)) => say::heading_again(),
                _ if is_among(column.title, NOTES) => say::only_notes(),
                Some(target) if [Shape::Yaml, Shape::Template].contains(&target.shape) => {
                    plan.leave(column, say::needs_rules())
                }
                Some(target) if column.is_best_for(target, &all) => plan.take_built_in(target, column, &all),
                _ => {
                    let fallback = format!("column_{}", column_letters(column.number).to_lowercase());
                    let field = free_id(column.title, &fallback, |id| {
                        is_taken(id)
                            || plan.fields.contains_key(id)
                            || built_in.iter().any(|it| it.path == id)
                    });
                    match sort_of(column.title, &deck.cells(column.number, column.title), &cards) {
                        Ok(sort) => plan.declare(&field, sort, column, &all),
                        Err(cause) => plan.spoil(column, cause),
                    }
                }
            };
            plan.told
                .push([Text::same(format!("{} {}", column_letters(column.number), column.title)), verdict]);
        }
        plan.add_class();
        plan
    }

    fn leave(&mut self, column: &Column, why: Text) -> Text {
        column
            .built_in
            .into_iter()
            .for_each(|target| _ = self.columns.entry(&target.path).or_insert(Json::Null));
        why
    }

    fn spoil(&mut self, column: &Column, cause: Text) -> Text {
        self.spoilt.push(Text::join([Text::same(column.title.replace('\n', " ")), cause.clone()], ": "));
        cause
    }

    fn take_built_in(&mut self, target: &Target, column: &Column, all: &[Column]) -> Text {
        if all.iter().filter(|it| it.built_in.is_some_and(|it| it.path == target.path)).count() > 1 {
            self.columns.insert(target.path.clone(), column.told(all));
        }
        self.has_copies |= target.path == COPIES;
        match &*target.path {
            TEXT => say::the_text(),
            COPIES => say::the_copies(),
            path => Text::same(format!("`{path}`")),
        }
    }

    /// Declares a column's field, puts it on the card, and says what it is.
    fn declare(&mut self, id: &str, sort: Sort, column: &Column, all: &[Column]) -> Text {
        let (word, name) = (json!({"type": "word"}), column.name());
        let (mut field, told, place) = match sort {
            Sort::Numbers { are_whole, have_blanks } => {
                let (of, told) = if are_whole {
                    ("integer", say::whole_numbers())
                } else {
                    ("fraction", say::fractions())
                };
                (
                    if have_blanks { json!({"type": of, "default": 0}) } else { json!({"type": of}) },
                    told,
                    "fields",
                )
            }
            Sort::Flags => (json!({"type": "flag"}), say::flags(), "fields"),
            Sort::Pictures if !self.design.contains_key("picture") => {
                (json!({"type": "word", "name": ""}), say::the_picture(), "picture")
            }
            Sort::Colours if !self.design.contains_key("colour") => (word, say::the_colour(), "colour"),
            Sort::Cards => (json!({"type": self.id}), say::another_card(), "fields"),
            Sort::Choices(names) => (
                json!({"one_of": names.iter().map(|(id, name)| (id, *name)).collect::<Json>()}),
                say::one_of(Text::join(names.keys(), ", ")),
                "fields",
            ),
            Sort::Sentences => (word, say::words(), "lines"),
            Sort::Words(Some(why)) => (word, why, "fields"),
            Sort::Words(None) | Sort::Pictures | Sort::Colours => (word, say::words(), "fields"),
        };
        if field.get(NAME).is_none() && id.replace('_', " ") != name {
            field[NAME] = name.into();
        }
        if column.has_twin(all) || field.get(NAME) == Some(&json!("")) && heading(id) != heading(column.title)
        {
            self.columns.insert(id.into(), column.told(all));
        }
        let alone = field.get("type").filter(|_| field.as_object().is_some_and(|it| it.len() == 1)).cloned();
        self.fields.insert(id.into(), alone.unwrap_or(field));
        self.show(id, place);
        say::read_as(id, told)
    }

    fn show(&mut self, field: &str, place: &str) {
        let blank = json!(format!("{{entry.{field}}}"));
        match (place, self.design.entry(place).or_insert(Json::Null)) {
            ("fields", Json::Array(fields)) => fields.push(field.into()),
            ("fields", first) => *first = json!([field]),
            ("lines", lines) => lines[field] = blank,
            (_, only) => *only = blank,
        }
    }

    fn add_class(&mut self) {
        if self.sheets.len() > 1 {
            let field = free_id(CLASS, CLASS, |id| self.fields.contains_key(id));
            self.fields.insert(field.clone(), json!({"one_of": self.sheets.iter().map(|name| (id_for(name), name.as_str())).collect::<Json>()}));
            self.columns.insert(field.clone(), SHEET.into());
            self.show(&field, "fields");
            self.told.push([Text::default(), say::the_class(field)]);
        }
    }

    /// Its part of `catalogues`.
    pub fn declaration(&self, lang: Lang) -> String {
        let spoilt: String =
            self.spoilt.iter().map(|it| format!("    # {}\n", it.word(lang).replace('\n', " "))).collect();
        format!("  {}:\n{spoilt}    fields:{}", self.id, block(&self.fields, 6))
    }

    /// Its own section.
    pub fn order(&self, file: &str) -> String {
        let sheet = if let [only] = &self.sheets[..] { json!(only) } else { json!(self.sheets) };
        let keys = [("file", json!(file)), ("sheet", sheet), ("columns", self.columns.clone().into())];
        let keys: Keys = keys
            .into_iter()
            .filter(|(_, it)| *it != json!([]) && *it != json!({}))
            .map(|(key, it)| (key.into(), it))
            .collect();
        format!(
            "{}: !from{}",
            self.id,
            if keys.len() == 1 { format!(" {}\n", flow(&file.into())) } else { block(&keys, 2) }
        )
    }

    /// Its part of `sheets`.
    pub fn sheet(&self) -> String {
        format!("  {}:{}", self.id, block(&self.design, 4))
    }
}

impl Column<'_> {
    /// `Copies` beats `Count`, which is then a field like any other.
    fn is_best_for(&self, target: &Target, all: &[Column]) -> bool {
        let rank = |it: &Column| target.headings.iter().position(|known| *known == heading(it.title));
        all.iter().filter_map(rank).min() == rank(self)
    }

    fn has_twin(&self, all: &[Column]) -> bool {
        all.iter().filter(|it| heading(it.title) == heading(self.title)).count() > 1
    }

    /// How `columns` names it.
    fn told(&self, all: &[Column]) -> Json {
        if self.has_twin(all) { column_letters(self.number).into() } else { self.title.into() }
    }

    /// Fields are named in lower case, but for such as `VP`.
    fn name(&self) -> String {
        if self.title.chars().skip(1).any(char::is_uppercase) && !self.title.contains(' ') {
            self.title.into()
        } else {
            self.title.to_lowercase()
        }
    }
}

/// A key on each line, or `{}`.
fn block(keys: &Keys, indent: usize) -> String {
    let lines: String =
        keys.iter().map(|(key, value)| format!("{:indent$}{key}: {}\n", "", flow(value))).collect();
    if lines.is_empty() { " {}\n".into() } else { format!("\n{lines}") }
}
