//! The one table of a sheet.

use std::collections::BTreeSet;

use super::columns::{Target, head_a_tally};
use super::grid::{Cell, Row};
use crate::read::node::Span;

/// Stands where a column's number would, for the sheet's name.
pub const OF_SHEET: usize = 0;

pub struct Table<'a> {
    /// Its place among the reader's files.
    pub file: usize,
    /// That of its sheet, or else of its file.
    pub name: Cell,
    pub header: Option<&'a Row>,
    /// Those below the header.
    pub rows: &'a [Row],
    /// Each target that has a column, in their order.
    pub columns: Vec<(&'a Target<'a>, usize)>,
}

impl<'a> Table<'a> {
    /// With no row, in the header.
    pub fn at(&self, row: Option<&Row>, column: usize) -> Span {
        Span { file: self.file, line: row.or(self.header).map_or(1, |it| it.row), column }
    }

    pub fn column(&self, path: &str) -> Option<usize> {
        self.columns.iter().find(|(target, _)| target.path == path).map(|(_, column)| *column)
    }

    /// That of the names, or else of the ids.
    pub fn naming_column(&self) -> Option<usize> {
        self.columns.iter().rfind(|(target, _)| target.is_a_name()).map(|(_, column)| *column)
    }

    pub fn headings(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        self.header.into_iter().flat_map(Row::headings)
    }

    /// The headings that no target reads.
    pub fn unread(&self) -> impl Iterator<Item = (usize, &'a str)> {
        self.headings().filter(|(column, _)| self.columns.iter().all(|(_, read)| read != column))
    }

    /// Those that hold anything.
    pub fn used_columns(&self) -> BTreeSet<usize> {
        self.header.into_iter().chain(self.rows).flat_map(|row| row.cells.keys().copied()).collect()
    }

    /// The columns of any legend or tally: past an empty column, it fills rows from the top, and not those of the cards,
    /// or it has the headings of a tally.
    pub fn columns_beside(&self, names: usize) -> Vec<usize> {
        let rows_with = |columns: &[usize]| -> Vec<usize> {
            self.rows
                .iter()
                .filter(|row| columns.iter().any(|it| row.cells.contains_key(it)))
                .map(|it| it.row)
                .collect()
        };
        let (used, cards): (Vec<usize>, _) = (self.used_columns().into_iter().collect(), rows_with(&[names]));
        let is_apart = |block: &&[usize]| {
            let own = rows_with(block);
            let is_solid = own.first() == cards.first()
                && own.windows(2).all(|it| it[1] == it[0] + 1)
                && own == rows_with(&block[..1]);
            let is_unlike = own != cards || self.is_a_tally(block);
            block.len() > 1 && own.len() > 1 && !block.contains(&names) && is_solid && is_unlike
        };
        used.chunk_by(|a, b| a + 1 == *b).filter(is_apart).flatten().copied().collect()
    }

    fn is_a_tally(&self, block: &[usize]) -> bool {
        let (&[label, figure], Some(header)) = (block, self.header) else { return false };
        let text = |row: &Row, column| row.cells.get(&column).map_or("", Cell::text).to_owned();
        let labels: BTreeSet<String> = self.rows.iter().map(|row| text(row, label)).collect();
        labels.len() == self.rows.len() && head_a_tally(&text(header, label), &text(header, figure))
    }
}
