//! Which sheets hold cards, and which of those are one deck.

use std::collections::BTreeSet;

use crate::read::node::Node;
use crate::read::overlay::nest;
use crate::read::reader::Reader;
use crate::read::sources::File;
use crate::read::spreadsheet::choices::Choices;
use crate::read::spreadsheet::columns::{NAME, Target, heading};
use crate::read::spreadsheet::grid::{Cell, Grid};
use crate::read::spreadsheet::header::{Likeness, Search};
use crate::read::spreadsheet::rows::{self, Card};
use crate::read::spreadsheet::table::Table;
use crate::read::spreadsheet::{say, values};
use crate::text::Text;
use crate::text::finding::{Finding, Location, column_letters};

/// Sheets with the same headings, and no card in common.
pub struct Deck<'a> {
    pub sheets: Vec<Sheet<'a>>,
}

pub struct Sheet<'a> {
    /// Its name, in a workbook.
    pub name: Option<&'a str>,
    pub table: Table<'a>,
    pub cards: Vec<Card<'a>>,
}

fn likeness(file: &File, search: &Search) -> Likeness {
    let rows = file.grid.iter().flat_map(|grid| &grid.rows);
    let own = rows
        .map(|row| Some(search.likeness(row)).filter(|it| *it > Likeness::Possible || row.cells.len() > 1));
    own.flatten().max().unwrap_or(Likeness::Unlike).min(Likeness::Sure(0))
}

/// What `columns` must say where no sheet has a heading that we know for names.
pub fn told_names(sheets: &[File], names: &[Target]) -> Node {
    let none = Node::default();
    let is_unknown = sheets.iter().all(|file| likeness(file, &Search::new(names, &none)) == Likeness::Unlike);
    let likely =
        sheets.iter().flat_map(|file| &file.grid).find_map(|grid| likely_names(grid)).filter(|_| is_unknown);
    likely.map_or(none, |heading| nest(NAME, Node::new(values::scalar(heading, true), Default::default())))
}

/// The heading of the first column whose cells are words that all differ.
fn likely_names(grid: &Grid) -> Option<&str> {
    let header = grid.fullest_row()?;
    let is_words = |cell: &Cell| matches!(cell, Cell::Text(_)) && values::number(cell).is_err();
    let has_names = |(column, _): &(usize, &str)| {
        let cells: Vec<&Cell> =
            grid.rows.iter().filter(|row| row.row > header.row).filter_map(|row| row.get(*column)).collect();
        let distinct: BTreeSet<&str> = cells.iter().map(|cell| cell.text()).collect();
        !cells.is_empty() && cells.iter().all(|cell| is_words(cell)) && distinct.len() == cells.len()
    };
    header
        .headings()
        .find(has_names)
        .filter(|_| header.cells.values().all(is_words))
        .map(|(_, heading)| heading)
}

/// Beside sheets that surely have names, one with a heading such as `Card` is more likely a list of changes.
pub fn decks<'a>(
    files: &'a [File],
    names: &'a [Target],
    told: &'a Node,
    notes: &mut Vec<Text>,
) -> Result<Vec<Deck<'a>>, Vec<Finding>> {
    let (search, mut read, mut decks) = (Search::new(names, told), Reader::default(), Vec::<Deck>::new());
    let best = files.iter().map(|file| likeness(file, &search)).max().max(Some(Likeness::Possible));
    for (file, grid) in
        files.iter().filter_map(|file| Some((file, file.grid.as_ref().filter(|it| !it.rows.is_empty())?)))
    {
        if Some(likeness(file, &search)) < best {
            notes.extend(grid.sheet.as_ref().map(say::not_a_deck));
        } else if let Some(table) = search.table(file, &mut read) {
            let sheet = Sheet {
                name: grid.sheet.as_deref(),
                cards: rows::cards(&table, &Choices::default(), &mut read),
                table,
            };
            match decks.iter_mut().find(|deck| deck.takes(&sheet)) {
                Some(deck) => deck.sheets.push(sheet),
                None => decks.push(Deck { sheets: vec![sheet] }),
            }
        }
    }
    match files.first() {
        _ if read.failed() => Err(read.finish()),
        file if decks.is_empty() => {
            Err(vec![Finding::at(Location::whole(file.map_or("", |it| &it.name)), say::no_deck())])
        }
        _ => Ok(decks),
    }
}

impl<'a> Deck<'a> {
    fn takes(&self, sheet: &Sheet) -> bool {
        let headings =
            |sheet: &Sheet| sheet.table.headings().map(|(_, text)| heading(text)).collect::<BTreeSet<_>>();
        let ids: BTreeSet<_> = self.cards().map(|card| &card.id).collect();
        headings(&self.sheets[0]) == headings(sheet) && sheet.cards.iter().all(|card| !ids.contains(&card.id))
    }

    pub fn sole_name(&self) -> Option<&'a str> {
        self.sheets[0].name.filter(|_| self.sheets.len() == 1)
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card<'a>> {
        self.sheets.iter().flat_map(|sheet| &sheet.cards)
    }

    /// For each card, where its cell is under this heading of the first sheet, and what it holds.
    pub fn cells(&self, column: usize, title: &str) -> Vec<(String, Option<&'a Cell>)> {
        let of_sheet = |sheet: &Sheet<'a>| {
            let alike = sheet
                .table
                .headings()
                .filter(|(_, text)| heading(text) == heading(title))
                .map(|(own, _)| own);
            let own = alike.min_by_key(|own| own.abs_diff(column)).unwrap_or(column);
            sheet
                .cards
                .iter()
                .map(|card| (format!("{}{}", column_letters(own), card.row.row), card.row.get(own)))
                .collect::<Vec<_>>()
        };
        self.sheets.iter().flat_map(of_sheet).collect()
    }
}
