//! Finds a sheet's one table, and the column of each target.

use std::collections::{BTreeMap, HashMap};

use super::columns::{COPIES, SHEET, TEXT, Target, heading};
use super::grid::{Grid, Row};
use super::say;
use crate::read::node::{Node, Span};
use crate::read::reader::Reader;
use crate::text::finding::{column_letters, column_number};
use crate::text::spelling::{fold, is_slip_for, nearest, suggest};

/// Nothing longer is a heading, so there is no need to fold it.
const LONGEST_HEADING: usize = 200;
/// Stands where a column's number would, for the sheet's name.
pub const OF_SHEET: usize = 0;

pub struct Table<'g> {
    /// Its place among the reader's files.
    pub file: usize,
    pub header: Option<&'g Row>,
    /// Those below the header.
    pub rows: &'g [Row],
    /// The column of each target that has one, by the target's place.
    pub columns: BTreeMap<usize, usize>,
}

/// Each heading of a row that means a target: its column, that target, and how good a heading it is.
type Matches = Vec<(usize, usize, usize)>;

pub struct Search<'a> {
    targets: &'a [Target<'a>],
    /// What `columns` says.
    told: &'a Node,
    meanings: HashMap<String, (usize, usize)>,
}

impl<'g> Table<'g> {
    pub fn at(&self, row: Option<&Row>, column: usize) -> Span {
        Span { file: self.file, line: row.or(self.header).map_or(1, |it| it.row), column }
    }

    /// The headings that no target reads.
    pub fn unread(&self) -> impl Iterator<Item = (usize, &'g str)> {
        let cells = self.header.into_iter().flat_map(|header| &header.cells);
        cells
            .filter(|(column, _)| self.columns.values().all(|read| read != *column))
            .map(|(column, cell)| (*column, cell.text()))
    }
}

impl<'a> Search<'a> {
    pub fn new(targets: &'a [Target], told: &'a Node) -> Self {
        let mut meanings = HashMap::new();
        let own = |(index, target): (usize, &Target)| {
            Some((heading(told.get(&target.path)?.as_str()?), (index, 0)))
        };
        meanings.extend(targets.iter().enumerate().filter_map(own));
        // A field's id beats another's name, and either beats what is built in.
        for ranks in [0..1, 1..usize::MAX] {
            for (index, target) in targets.iter().enumerate().filter(|(_, it)| told.get(&it.path).is_none()) {
                for (rank, word) in
                    target.headings.iter().enumerate().filter(|(rank, _)| ranks.contains(rank))
                {
                    meanings.entry(word.clone()).or_insert((index, rank));
                }
            }
        }
        Search { targets, told, meanings }
    }

    fn matches(&self, row: &Row) -> Matches {
        let cells = row.cells.iter().filter(|(_, cell)| cell.text().len() < LONGEST_HEADING);
        cells
            .filter_map(|(column, cell)| {
                self.meanings.get(&heading(cell.text())).map(|(target, rank)| (*column, *target, *rank))
            })
            .collect()
    }

    /// The letter that `columns` gives a target, which counts if no heading is spelt so.
    fn letter_of(&self, target: &Target) -> Option<usize> {
        column_number(self.told.get(&target.path)?.as_str()?)
    }

    /// How like a header a row is: 0 for not at all, and 1 for what could also be a title.
    fn likeness(&self, row: &Row) -> usize {
        let matches = self.matches(row);
        let names = || matches.iter().filter(|(_, target, _)| self.targets[*target].is_a_name());
        let is_lettered = || self.targets.iter().any(|it| it.is_a_name() && self.letter_of(it).is_some());
        let is_sure = |(column, target, rank): &&(usize, usize, usize)| {
            *rank < self.targets[*target].sure && !row.cells[column].text().ends_with(':')
        };
        match names().next() {
            Some(_) => matches.len() + usize::from(names().any(|it| is_sure(&it))),
            None if is_lettered() => matches.len(),
            None => 0,
        }
    }

    pub fn has_header(&self, grid: &Grid) -> bool {
        grid.rows.iter().any(|row| self.likeness(row) > usize::from(row.cells.len() == 1))
    }

    pub fn table<'g>(&self, grid: &'g Grid, file: usize, read: &mut Reader) -> Option<Table<'g>> {
        let likeness: Vec<usize> = grid.rows.iter().map(|row| self.likeness(row)).collect();
        let mut start =
            likeness.iter().position(|it| *it > 1).or_else(|| likeness.iter().position(|it| *it > 0));
        // Of a header on two rows, the lower names the columns.
        while let Some(at) = start.filter(|at| likeness.get(at + 1) >= Some(&likeness[*at].max(2))) {
            start = Some(at + 1);
        }
        let (header, rows) = (start.map(|at| &grid.rows[at]), &grid.rows[start.map_or(0, |at| at + 1)..]);
        let mut table = Table { file, header, rows, columns: BTreeMap::new() };
        let errors = read.errors();
        self.assign(&mut table, read);
        if !table.columns.keys().any(|target| self.targets[*target].is_a_name()) {
            let first = grid.rows.iter().max_by_key(|row| (row.cells.len(), std::cmp::Reverse(row.row)));
            read.error(table.at(first, 0), say::no_header());
        } else if let Some(second) = self.second_header(&table) {
            read.error(table.at(Some(second), 0), say::second_table(table.at(None, 0).line));
        }
        (read.errors() == errors).then_some(table)
    }

    fn second_header<'g>(&self, table: &Table<'g>) -> Option<&'g Row> {
        let names: Vec<usize> =
            table.columns.iter().filter(|it| self.targets[*it.0].is_a_name()).map(|it| *it.1).collect();
        let heading_in = |row: &Row, column: &usize| row.cells.get(column).map(|cell| heading(cell.text()));
        let repeats = |row: &Row| {
            names.iter().any(|it| {
                table
                    .header
                    .and_then(|header| heading_in(header, it))
                    .is_some_and(|own| Some(own) == heading_in(row, it))
            })
        };
        let above = table.header.into_iter().chain(table.rows);
        let is_header = |(row, above): &(&Row, &Row)| {
            repeats(row) || self.likeness(row) + usize::from(row.row > above.row + 1) > 2
        };
        table.rows.iter().zip(above).find(is_header).map(|(row, _)| row)
    }

    fn assign(&self, table: &mut Table, read: &mut Reader) {
        let mut matches = table.header.map(|header| self.matches(header)).unwrap_or_default();
        matches.sort_by_key(|(column, target, rank)| (*target, *rank, *column));
        for rivals in matches.chunk_by(|a, b| a.1 == b.1) {
            let (column, index, rank) = rivals[0];
            if let Some((other, ..)) =
                rivals.get(1).filter(|other| other.2 == rank || rank >= self.targets[index].sure)
            {
                read.error(
                    table.at(None, *other),
                    say::two_columns(&self.targets[index].path, column_letters(column)),
                );
            }
            table.columns.insert(index, column);
        }
        for (path, told) in read.pairs(self.told) {
            let known = self.targets.iter().map(|target| &target.path);
            let Some(index) = read.position(path, told.key_at, known).filter(|_| !told.is_null()) else {
                continue;
            };
            let (word, letter) = (read.word(told), self.letter_of(&self.targets[index]));
            // A letter also chooses between two columns with one heading.
            match table.columns.get(&index).copied().or(letter).or((word == SHEET).then_some(OF_SHEET)) {
                Some(column) => _ = table.columns.insert(index, column),
                None => {
                    let headings: Vec<&str> = table.unread().map(|(_, heading)| heading).collect();
                    read.error(
                        told.at,
                        suggest(say::no_such_column(word, read.locate(table.at(None, 0))), word, headings),
                    );
                }
            }
        }
        if let Some(index) =
            self.targets.iter().position(|it| it.path == SHEET && self.told.get(SHEET).is_none())
        {
            table.columns.entry(index).or_insert(OF_SHEET);
        }
    }

    /// Refuses a heading that nearly matches a target with no column, and gives those targets that have neither.
    pub fn absent(&self, table: &Table, read: &mut Reader) -> Vec<&'a Target<'a>> {
        let has_column = |key: &str| table.columns.keys().any(|it| self.targets[*it].keys().0 == key);
        let mut absent = Vec::new();
        for target in
            self.targets.iter().filter(|it| !has_column(it.keys().0) && self.told.get(&it.path).is_none())
        {
            let is_near = |text: &str| match target.field {
                Some(_) => {
                    nearest(text, &target.headings).is_some()
                        || text
                            .split(|c: char| !c.is_alphanumeric())
                            .any(|word| target.headings.contains(&fold(word)))
                }
                None => {
                    [TEXT, COPIES].contains(&&*target.path)
                        && target.headings.iter().any(|it| is_slip_for(&fold(text), it))
                }
            };
            match table.unread().find(|(_, text)| is_near(text)) {
                Some((column, text)) => {
                    read.error(table.at(None, column), say::nearly_matches(text, &target.path))
                }
                None => absent.extend(target.field.map(|_| target)),
            }
        }
        absent
    }
}
