//! Rules for a spreadsheet that has none: a catalogue for each deck, a type for each column, and cards to print.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value as Json, json};

use super::choices::Choices;
use super::columns::{self, COPIES, ID, NAME, SHEET, TEXT, heading};
use super::export::flow;
use super::grid::{Cell, Grid, Row};
use super::header::{Search, Table};
use super::naming::id_for;
use super::{figures, files, say, values};
use crate::read::decode::read_bytes;
use crate::read::folder::{Folder, picture_type};
use crate::read::limits;
use crate::read::node::Node;
use crate::read::reader::Reader;
use crate::read::sources::{File, Sources};
use crate::text::finding::{Finding, Location, column_letters};
use crate::text::{Lang, Text, Word};

const NOTES: &str = "note notes comment comments commentaire commentaires remarque remarques remarks todo";
/// A column with no more values than this, each of them used several times, is a one-of list.
const FEW_CHOICES: usize = 8;
const USES_OF_A_CHOICE: usize = 3;
/// A longer word is set as a line of the card, and not among its figures.
const LONGEST_FACT: usize = 24;
/// The field that tells the sheets of one deck apart.
const CLASS: &str = "class";

/// First rules for a spreadsheet.
#[derive(Default)]
pub struct Guess {
    /// The text of `game.yaml`.
    pub rules: String,
    /// Each deck's id, and what was made of each of its columns.
    pub decks: Vec<(String, Vec<[Text; 2]>)>,
    /// What was left out.
    pub notes: Vec<Text>,
    /// The pictures that cells name and that lie beside the spreadsheet, by their paths from there.
    pub pictures: BTreeSet<String>,
}

/// Sheets with the same headings.
struct Deck<'g> {
    sheets: Vec<(&'g Grid, Table<'g>)>,
    /// The heading of the names, if it is none that we know.
    names: Option<String>,
}

/// How a deck is declared and printed.
#[derive(Default)]
struct Plan {
    fields: serde_json::Map<String, Json>,
    columns: serde_json::Map<String, Json>,
    sheet: serde_json::Map<String, Json>,
    told: Vec<[Text; 2]>,
}

impl Guess {
    /// `are_taken` tell an id that the engine keeps from a catalogue, and from a field.
    pub(crate) fn of(
        path: &Path,
        title: &str,
        lang: Lang,
        are_taken: [fn(&str) -> bool; 2],
    ) -> Result<(Guess, Sources), Vec<Finding>> {
        let (shown, file) =
            (path.display().to_string(), path.file_name().unwrap_or_default().to_string_lossy());
        let grids = read_bytes(path, limits::SPREADSHEET_BYTES)
            .and_then(|bytes| files::sheets_in(&shown, &bytes, &[]))
            .map_err(|it| vec![it])?;
        let (mut guess, folder) = (Guess::default(), Folder::Disk(path.parent().unwrap_or(path).to_owned()));
        let decks = guess.decks_in(&grids, &shown)?;
        let (mut catalogues, mut orders, mut sheets) = (String::new(), String::new(), String::new());
        for deck in &decks {
            let names: Vec<&str> = deck.sheets.iter().flat_map(|(grid, _)| grid.sheet.as_deref()).collect();
            let name = match names[..] {
                [only] if grids.len() > 1 => only,
                _ => file.rsplit_once('.').map_or(&*file, |(stem, _)| stem),
            };
            let id = free_id(name, "cards", |id| are_taken[0](id) || guess.decks.iter().any(|it| it.0 == id));
            let plan = guess.plan(deck, &id, &folder, are_taken[1]);
            catalogues += &format!("  {id}:\n    fields:{}", block(&plan.fields, 6));
            orders += &format!("{id}: !from{}", order(&file, &names, &plan));
            sheets += &format!(
                "  {id}:\n    layout: cards\n    name: {}\n    of: {id}{}",
                flow(&name.replace('_', " ").into()),
                if plan.sheet.is_empty() { "\n".into() } else { block(&plan.sheet, 4) }
            );
            guess.decks.push((id, plan.told));
        }
        guess.rules = format!(
            "{}\nname: {}\n\ncatalogues:\n{catalogues}\n{orders}\nsheets:\n{sheets}",
            say::first_line().word(lang),
            flow(&title.into())
        );
        let mut sources = Sources::from_yaml("game", &guess.rules);
        sources.layers[0].spreadsheets =
            files::gather(&sources.layers[0].files, &folder).map_err(|it| vec![it])?;
        Ok((guess, sources))
    }

    fn decks_in<'g>(&mut self, grids: &'g [Grid], file: &str) -> Result<Vec<Deck<'g>>, Vec<Finding>> {
        let (mut decks, mut read, none) = (Vec::<Deck>::new(), Reader::default(), Node::default());
        let mut targets = columns::targets("", &none, &none, |_| Vec::new());
        // Any other heading that comes twice is for the plan to settle.
        targets.retain(columns::Target::is_a_name);
        let has_names = |grid: &&Grid| Search::new(&targets, &none).has_header(grid);
        let is_any_named = grids.iter().any(|grid| has_names(&grid));
        for grid in grids.iter().filter(|grid| !grid.rows.is_empty()) {
            let names = (!is_any_named && decks.is_empty()).then(|| likely_names(grid)).flatten();
            if names.is_none() && !has_names(&grid) {
                self.notes.extend(grid.sheet.as_ref().map(say::not_a_deck));
                continue;
            }
            let told = names.as_ref().map_or_else(Node::default, |it| {
                crate::read::overlay::nest(NAME, Node::new(values::scalar(it, true), none.at))
            });
            let at = read.add(File {
                name: file.to_owned(),
                text: String::new(),
                grid: Some(grid.clone().into()),
            });
            let Some(table) = Search::new(&targets, &told).table(grid, at.file, &mut read) else { continue };
            match decks.iter_mut().find(|deck| headings(&deck.sheets[0].1) == headings(&table)) {
                Some(deck) => deck.sheets.push((grid, table)),
                None => decks.push(Deck { sheets: vec![(grid, table)], names }),
            }
        }
        match decks.is_empty() {
            _ if read.failed() => Err(read.finish()),
            true => Err(vec![Finding::at(Location::whole(file), say::no_deck())]),
            false => Ok(decks),
        }
    }

    fn plan(&mut self, deck: &Deck, id: &str, folder: &Folder, is_taken: fn(&str) -> bool) -> Plan {
        let (mut plan, none, first) = (Plan::default(), Node::default(), &deck.sheets[0].1);
        let (built_in, mut names) = (columns::targets(id, &none, &none, |_| Vec::new()), Choices::default());
        let name_column = first.columns.values().last().copied().unwrap_or_default();
        deck.cells(name_column)
            .iter()
            .flat_map(|it| it.1)
            .for_each(|name| names.add(&id_for(name.text()).into(), [name.text()]));
        plan.columns.extend(deck.names.iter().map(|heading| (NAME.to_owned(), json!(heading))));
        let mut seen = BTreeSet::new();
        for column in first
            .header
            .into_iter()
            .chain(first.rows)
            .flat_map(|row| row.cells.keys().copied())
            .collect::<BTreeSet<_>>()
        {
            let title = first.header.and_then(|header| header.cells.get(&column)).map_or("", Cell::text);
            let (cells, key) = (deck.cells(column), heading(title));
            let own =
                built_in.iter().find(|it| it.headings.contains(&key) && !it.is_a_name()).map(|it| &*it.path);
            let verdict = match own {
                _ if column == name_column && key != ID => say::the_name(),
                _ if first.columns.values().any(|it| *it == column) => say::the_id(),
                _ if title.is_empty() && cells.iter().all(|(_, cell)| cell.is_none()) => continue,
                _ if title.is_empty() => say::no_heading(),
                _ if !seen.insert(key.clone()) => say::heading_again(),
                _ if NOTES.split(' ').any(|word| word == key) => say::only_notes(),
                Some(path) if seen.insert(format!(".{path}")) => {
                    plan.name_column(
                        path,
                        title,
                        column,
                        first,
                        [TEXT, COPIES].contains(&path) && key != path,
                    );
                    match path {
                        TEXT => say::the_text(),
                        COPIES => say::the_copies(),
                        _ => Text::same(format!("`{path}`")),
                    }
                }
                _ => {
                    let field =
                        free_id(title, &format!("column_{}", column_letters(column).to_lowercase()), |it| {
                            is_taken(it)
                                || plan.fields.contains_key(it)
                                || built_in.iter().any(|own| own.path == it)
                        });
                    let verdict = self.declare(&mut plan, &field, title, &cells, (id, &names), folder);
                    plan.name_column(&field, title, column, first, false);
                    verdict
                }
            };
            plan.told.push([Text::same(format!("{} {title}", column_letters(column))), verdict]);
        }
        if deck.sheets.len() > 1 {
            let (field, sheets) = (
                free_id(CLASS, CLASS, |it| plan.fields.contains_key(it)),
                deck.sheets.iter().flat_map(|it| &it.0.sheet),
            );
            plan.fields.insert(
                field.clone(),
                json!({"one_of": sheets.map(|name| (id_for(name), name.as_str())).collect::<Json>()}),
            );
            plan.columns.insert(field.clone(), SHEET.into());
            plan.add_to_sheet("fields", &field);
            plan.told.push([Text::default(), say::the_class(field)]);
        }
        plan
    }

    /// Declares a column's field, puts it on the card, and says what it is.
    fn declare(
        &mut self,
        plan: &mut Plan,
        id: &str,
        title: &str,
        cells: &[(String, Option<&Cell>)],
        deck: (&str, &Choices),
        folder: &Folder,
    ) -> Text {
        let filled: Vec<(&str, &Cell)> =
            cells.iter().filter_map(|(at, cell)| Some((&**at, (*cell)?))).collect();
        let all =
            |test: &dyn Fn(&Cell) -> bool| !filled.is_empty() && filled.iter().all(|(_, cell)| test(cell));
        let is_number = |cell: &Cell| {
            values::number(cell).is_ok()
                && !cell
                    .text()
                    .strip_prefix('0')
                    .is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()))
        };
        let (has_blanks, distinct) = (
            filled.len() < cells.len(),
            filled
                .iter()
                .map(|(_, cell)| (id_for(cell.text()), cell.text()))
                .collect::<indexmap::IndexMap<_, _>>(),
        );
        let (blank, mut place) = (format!("{{entry.{id}}}"), "fields");
        let (mut field, sort) = if all(&is_number) {
            let is_whole = all(&|cell| values::number(cell).is_ok_and(|number| number.is_integer()));
            let (of, sort) =
                if is_whole { ("integer", say::whole_numbers()) } else { ("fraction", say::fractions()) };
            (if has_blanks { json!({"type": of, "default": 0}) } else { json!({"type": of}) }, sort)
        } else if let Some((at, cell)) = filled.iter().find(|(_, cell)| values::words(cell).is_err()) {
            return say::unread_for(at, cell.text());
        } else if all(&|cell| figures::flag(cell.text()).is_some() && !cell.text().eq_ignore_ascii_case("o"))
        {
            (json!({"type": "flag"}), say::flags())
        } else if all(&|cell| picture_type(cell.text()).is_some()) && !plan.sheet.contains_key("picture") {
            let found = filled.iter().map(|(_, cell)| cell.text()).filter(|path| folder.has(path));
            let (found, _): (Vec<_>, _) = (found.map(String::from).collect(), place = "picture");
            let sort = if found.is_empty() { say::missing_pictures() } else { say::the_picture() };
            self.pictures.extend(found);
            (json!({"type": "word", "name": ""}), sort)
        } else if all(&|cell| crate::text::colour(cell.text()).is_some())
            && (["colour", "color", "couleur"].contains(&id) || all(&|cell| cell.text().starts_with('#')))
        {
            place = "colour";
            (json!({"type": "word"}), say::the_colour())
        } else if all(&|cell| deck.1.named(cell.text()).is_some()) && filled.len() < cells.len() {
            (json!({"type": deck.0}), say::another_card())
        } else if let Some((at, cell)) = filled
            .iter()
            .find(|(_, cell)| !is_number(cell))
            .filter(|_| 2 * filled.iter().filter(|it| is_number(it.1)).count() >= filled.len())
        {
            (json!({"type": "word"}), say::words_for(at, cell.text()))
        } else if !all(&|cell| cell.text().chars().count() <= LONGEST_FACT && !cell.text().contains('\n')) {
            place = "lines";
            (json!({"type": "word"}), say::words())
        } else if !has_blanks
            && distinct.len() <= FEW_CHOICES.min(cells.len() / USES_OF_A_CHOICE)
            && all(&|cell| cell.text().chars().all(|c| c.is_alphabetic() || c == ' '))
        {
            let sort = say::one_of(Text::join(distinct.keys(), ", "));
            (json!({"one_of": distinct.into_iter().collect::<Json>()}), sort)
        } else {
            (json!({"type": "word"}), say::words())
        };
        if id.replace('_', " ") != title.to_lowercase() && field.get(NAME).is_none() {
            field[NAME] = title.into();
        }
        plan.fields.insert(
            id.into(),
            if field.as_object().is_some_and(|it| it.len() == 1) {
                field.get("type").unwrap_or(&field).clone()
            } else {
                field
            },
        );
        match place {
            "fields" => plan.add_to_sheet(place, id),
            "lines" => plan.sheet.entry(place).or_insert(json!({}))[id] = blank.into(),
            _ => drop(plan.sheet.insert(place.into(), blank.into())),
        }
        say::read_as(id, sort)
    }
}

impl Deck<'_> {
    /// In each row that has a name: where this column's cell is, and what it holds.
    fn cells(&self, column: usize) -> Vec<(String, Option<&Cell>)> {
        let wanted = self.sheets[0]
            .1
            .header
            .and_then(|header| header.cells.get(&column))
            .map(|cell| heading(cell.text()));
        let mut cells = Vec::new();
        for (_, table) in &self.sheets {
            let is_it = |column: &usize| {
                table.header.and_then(|header| header.cells.get(column)).map(|it| heading(it.text()))
                    == wanted
            };
            let own = [column]
                .into_iter()
                .chain(table.header.iter().flat_map(|it| it.cells.keys().copied()))
                .find(is_it)
                .unwrap_or(column);
            let is_card = |row: &&Row| {
                table
                    .columns
                    .values()
                    .last()
                    .and_then(|names| row.get(*names))
                    .is_some_and(|name| !super::entries::is_a_sum(name.text()))
            };
            cells.extend(
                table
                    .rows
                    .iter()
                    .filter(is_card)
                    .map(|row| (format!("{}{}", column_letters(own), row.row), row.get(own))),
            );
        }
        cells
    }
}

impl Plan {
    fn add_to_sheet(&mut self, key: &str, field: &str) {
        if let Json::Array(fields) = self.sheet.entry(key).or_insert(json!([])) {
            fields.push(field.into());
        }
    }

    /// Says where a key's column is, if its heading alone would not tell.
    fn name_column(&mut self, key: &str, title: &str, column: usize, table: &Table, is_an_alias: bool) {
        let twins = table
            .header
            .iter()
            .flat_map(|it| it.cells.values())
            .filter(|cell| heading(cell.text()) == heading(title));
        let is_hidden =
            self.fields.get(key).is_some_and(|field| field[NAME] == "" && heading(key) != heading(title));
        if twins.count() > 1 && (self.fields.contains_key(key) || [TEXT, COPIES].contains(&key)) {
            self.columns.insert(key.into(), column_letters(column).into());
        } else if is_an_alias || is_hidden {
            self.columns.insert(key.into(), title.into());
        }
    }
}

fn headings(table: &Table) -> BTreeSet<String> {
    table.header.iter().flat_map(|header| header.cells.values()).map(|cell| heading(cell.text())).collect()
}

/// In the first row that is as full as any: the heading of the first column whose cells are words, and mostly differ.
fn likely_names(grid: &Grid) -> Option<String> {
    let header = grid.rows.iter().max_by_key(|row| (row.cells.len(), std::cmp::Reverse(row.row)))?;
    let is_words = |cell: &Cell| matches!(cell, Cell::Text(_)) && values::number(cell).is_err();
    let has_names = |(column, _): &(&usize, &Cell)| {
        let cells: Vec<&Cell> =
            grid.rows.iter().filter(|row| row.row > header.row).filter_map(|row| row.get(**column)).collect();
        cells.iter().all(|cell| is_words(cell))
            && 2 * cells.iter().map(|cell| cell.text()).collect::<BTreeSet<_>>().len() > cells.len()
    };
    header
        .cells
        .iter()
        .find(has_names)
        .filter(|_| header.cells.values().all(is_words))
        .map(|(_, cell)| cell.text().to_owned())
}

/// An id for a heading that has Latin letters, with a number after it if it is taken.
fn free_id(name: &str, fallback: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let words = name.trim_start_matches(|c: char| !c.is_alphabetic());
    let id = if words.chars().any(|c| c.is_ascii_alphabetic()) { id_for(words) } else { fallback.into() };
    let numbered = (1..).map(|number| format!("{id}_{number}"));
    [id.clone()].into_iter().chain(numbered).find(|id| !is_taken(id)).unwrap_or_default()
}

/// A key on each line, or `{}`.
fn block(map: &serde_json::Map<String, Json>, indent: usize) -> String {
    let lines: String =
        map.iter().map(|(key, value)| format!("{:indent$}{key}: {}\n", "", flow(value))).collect();
    if lines.is_empty() { " {}\n".into() } else { format!("\n{lines}") }
}

fn order(file: &str, sheets: &[&str], plan: &Plan) -> String {
    let sheet = if let [only] = sheets { json!(only) } else { json!(sheets) };
    let keys = [("file", json!(file)), ("sheet", sheet), ("columns", plan.columns.clone().into())];
    let keys: serde_json::Map<_, _> = keys
        .into_iter()
        .filter(|(_, it)| *it != json!([]) && *it != json!({}))
        .map(|(key, it)| (key.into(), it))
        .collect();
    if keys.len() == 1 { format!(" {}\n", flow(&file.into())) } else { block(&keys, 2) }
}
