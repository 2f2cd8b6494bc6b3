//! Finds a sheet's header, and the column of each target.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::columns::{COPIES, ID, NAME, SHEET, TEXT, Target, heading};
use super::grid::{Cell, Grid, Row};
use super::table::{OF_SHEET, Table};
use super::{figures, say};
use crate::read::node::Node;
use crate::read::reader::Reader;
use crate::read::sources::File;
use crate::text::finding::{column_letters, column_number};
use crate::text::spelling::{fold, is_slip_for, nearest, suggest};

/// Nothing longer is a heading, so there is no need to fold it.
const LONGEST_HEADING: usize = 200;

/// A heading that means a target.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Match {
    target: usize,
    /// Its place among that target's headings.
    rank: usize,
    column: usize,
}

/// How like a header a row is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Unlike,
    /// It could also be a title.
    Possible,
    /// With the number of its signs.
    Sure(usize),
}

pub struct Search<'a> {
    targets: &'a [Target<'a>],
    /// What `columns` says.
    told: &'a Node,
    /// By heading: a target, and the heading's rank.
    meanings: HashMap<String, (usize, usize)>,
}

impl<'a> Search<'a> {
    pub fn new(targets: &'a [Target], told: &'a Node) -> Self {
        let as_told = |(index, target): (usize, &Target)| {
            Some((heading(told.get(&target.path)?.as_str()?), (index, 0)))
        };
        let mut meanings: HashMap<_, _> = targets.iter().enumerate().filter_map(as_told).collect();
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

    fn matches(&self, row: &Row) -> Vec<Match> {
        let meaning = |(column, text): (usize, &str)| {
            let (target, rank) = *self.meanings.get(&heading(text))?;
            Some(Match { target, rank, column })
        };
        row.headings().filter(|(_, text)| text.len() < LONGEST_HEADING).filter_map(meaning).collect()
    }

    /// The letter that `columns` gives a target, which counts if no heading is spelt so.
    fn letter_of(&self, target: &Target) -> Option<usize> {
        column_number(self.told.get(&target.path)?.as_str()?)
    }

    pub fn likeness(&self, row: &Row) -> Likeness {
        let mut matches = self.matches(row);
        // As in a block of details, where `Name:` is that of the deck.
        matches.retain(|it| row.cells.len() > 2 || !row.cells[&it.column].text().ends_with(':'));
        let names: Vec<&Match> = matches.iter().filter(|it| self.targets[it.target].is_a_name()).collect();
        let is_lettered = self.targets.iter().any(|it| it.is_a_name() && self.letter_of(it).is_some());
        match matches.len() + usize::from(names.iter().any(|it| it.rank < self.targets[it.target].sure)) {
            signs if signs == 0 || names.is_empty() && !is_lettered => Likeness::Unlike,
            1 => Likeness::Possible,
            signs => Likeness::Sure(signs),
        }
    }

    fn header_in(&self, grid: &Grid) -> Option<usize> {
        let likeness: Vec<Likeness> = grid.rows.iter().map(|row| self.likeness(row)).collect();
        let possible = (0..likeness.len()).filter(|at| likeness[*at] == Likeness::Possible);
        let widest = possible.max_by_key(|at| (grid.rows[*at].headings().count(), Reverse(*at)));
        let first = likeness.iter().position(|it| *it > Likeness::Possible).or(widest)?;
        // Of a header on two rows, the lower names the columns.
        let goes_on = |at: usize| {
            likeness.get(at + 1) >= Some(&likeness[at].max(Likeness::Sure(0)))
                && has_no_figure(&grid.rows[at + 1])
        };
        (first..).find(|at| !goes_on(*at))
    }

    pub fn table(&self, file: &'a File, read: &mut Reader) -> Option<Table<'a>> {
        let (grid, errors) = (file.grid.as_ref()?, read.errors());
        let (start, stem) =
            (self.header_in(grid), file.base_name().rsplit_once('.').map_or("", |(stem, _)| stem));
        let mut table = Table {
            file: read.add(file.clone()).file,
            name: Cell::Text(grid.sheet.as_deref().unwrap_or(stem).to_owned()),
            header: start.map(|at| &grid.rows[at]),
            rows: &grid.rows[start.map_or(0, |at| at + 1)..],
            columns: Vec::new(),
        };
        let mut columns = self.by_headings(&table, read);
        self.as_told(&table, &mut columns, read);
        table.columns = columns.into_iter().map(|(target, column)| (&self.targets[target], column)).collect();
        match table.naming_column().map(|names| self.second_header(&table, names)) {
            None => read.error(table.at(grid.fullest_row(), 0), say::no_header()),
            Some(Some(second)) => {
                read.error(table.at(Some(second), 0), say::second_table(table.at(None, 0).line))
            }
            Some(None) => {}
        }
        if let Some((row, names)) = self.sideways_heading(&table) {
            let heading = table.headings().find(|it| it.0 == names).map_or("", |it| it.1);
            read.error(table.at(Some(row), names), say::runs_sideways(heading));
        }
        (read.errors() == errors).then_some(table)
    }

    /// Where a card is a column, `Text` stands among the names, and not in the header.
    fn sideways_heading(&self, table: &Table<'a>) -> Option<(&'a Row, usize)> {
        let texts =
            |row: &Row| self.matches(row).into_iter().filter(|it| self.targets[it.target].path == TEXT);
        let is_doubtful =
            [ID, NAME].iter().all(|it| self.told.get(it).is_none()) && texts(table.header?).next().is_none();
        let names = table.naming_column().filter(|_| is_doubtful)?;
        table.rows.iter().find(|row| texts(row).any(|it| it.column == names)).map(|row| (row, names))
    }

    fn second_header(&self, table: &Table<'a>, names: usize) -> Option<&'a Row> {
        let heading_in = |row: &Row| row.cells.get(&names).map(|cell| heading(cell.text()));
        let own = table.header.and_then(heading_in);
        let is_header = |(row, above): &(&Row, &Row)| match self.likeness(row) {
            _ if own.is_some() && heading_in(row) == own => true,
            Likeness::Unlike => false,
            Likeness::Sure(3..) => true,
            _ => row.row > above.row + 1 && has_no_figure(row),
        };
        table.rows.iter().zip(table.header.into_iter().chain(table.rows)).find(is_header).map(|(row, _)| row)
    }

    /// The column of each target, by the target's place.
    fn by_headings(&self, table: &Table, read: &mut Reader) -> BTreeMap<usize, usize> {
        let mut matches = table.header.map(|header| self.matches(header)).unwrap_or_default();
        let names = matches.iter().find(|it| self.targets[it.target].is_a_name());
        let beside = names.map(|it| table.columns_beside(it.column)).unwrap_or_default();
        let is_beside = |it: &Match| beside.contains(&it.column) && !self.targets[it.target].is_a_name();
        matches.sort_by_key(|it| (it.target, is_beside(it), *it));
        let choose = |rivals: &[Match]| {
            let (best, Target { path, sure, .. }) = (rivals[0], &self.targets[rivals[0].target]);
            if is_beside(&best) && self.told.get(path).is_none() {
                read.error(table.at(None, best.column), say::table_beside(path, column_letters(best.column)));
            }
            if let Some(other) =
                rivals.get(1).filter(|it| !is_beside(it) && (it.rank == best.rank || best.rank >= *sure))
            {
                read.error(table.at(None, other.column), say::two_columns(path, column_letters(best.column)));
            }
            (best.target, best.column)
        };
        matches.chunk_by(|a, b| a.target == b.target).map(choose).collect()
    }

    fn as_told(&self, table: &Table, columns: &mut BTreeMap<usize, usize>, read: &mut Reader) {
        for (path, told) in read.pairs(self.told) {
            let known = self.targets.iter().map(|target| &target.path);
            let Some(index) = read.position(path, told.key_at, known).filter(|_| !told.is_null()) else {
                continue;
            };
            let (word, letter) = (read.word(told), self.letter_of(&self.targets[index]));
            match columns.get(&index).copied().or(letter).or((word == SHEET).then_some(OF_SHEET)) {
                Some(column) => _ = columns.insert(index, column),
                None => {
                    let unknown = say::no_such_column(word, read.locate(table.at(None, 0)));
                    read.error(told.at, suggest(unknown, word, table.headings().map(|(_, heading)| heading)));
                }
            }
        }
        if let Some(index) =
            self.targets.iter().position(|it| it.path == SHEET && self.told.get(SHEET).is_none())
        {
            columns.entry(index).or_insert(OF_SHEET);
        }
    }

    /// Refuses a heading that nearly matches a target with no column, and gives the fields that have neither.
    pub fn absent(&self, table: &Table, read: &mut Reader) -> Vec<&'a Target<'a>> {
        let has_column =
            |target: &Target| table.columns.iter().any(|(own, _)| own.keys().0 == target.keys().0);
        let mut absent = Vec::new();
        for target in self.targets.iter().filter(|it| !has_column(it) && self.told.get(&it.path).is_none()) {
            match table.unread().find(|(_, text)| is_near(text, target)) {
                Some((column, text)) => {
                    read.error(table.at(None, column), say::nearly_matches(text, &target.path))
                }
                None => absent.extend(target.field.map(|_| target)),
            }
        }
        absent
    }
}

fn has_no_figure(row: &Row) -> bool {
    row.headings().all(|(_, text)| figures::number(text).is_err())
}

fn is_near(text: &str, target: &Target) -> bool {
    let has_word =
        |known: &[String]| text.split(|c: char| !c.is_alphanumeric()).any(|word| known.contains(&fold(word)));
    let is_slip = || target.headings.iter().any(|it| is_slip_for(&fold(text), it));
    match &*target.path {
        _ if target.field.is_some() => {
            nearest(text, &target.headings).is_some() || has_word(&target.headings)
        }
        // Words such as `count` are as often in the headings of other figures.
        COPIES => is_slip() || has_word(&target.headings[..=target.sure]),
        TEXT => is_slip(),
        _ => false,
    }
}
