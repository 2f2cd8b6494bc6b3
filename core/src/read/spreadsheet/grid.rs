//! One sheet, with only the cells that hold something.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// Rows and columns count from 1, as in the spreadsheet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// The catalogue that it fills.
    pub catalogue: String,
    /// Its name within a workbook.
    pub sheet: Option<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub row: usize,
    pub cells: BTreeMap<usize, Cell>,
}

/// Saves hold these, so their JSON is a released format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cell {
    /// What a workbook stores as a number, in decimals.
    Number(String),
    /// The same with a format of its own, and how it then shows, if the file says.
    Styled(String, Option<String>),
    Date(String),
    /// Such as `#N/A`.
    Error(String),
    /// One whose result was not saved.
    Formula(String),
    /// Wholly or in part.
    Struck(String),
    /// It is merged with a cell above it or before it, which holds this.
    Merged(Box<Cell>),
    #[serde(untagged)]
    Text(String),
}

impl Cell {
    /// `None` if nothing would show. Files differ in their line ends, spaces and accents, and texts do not.
    pub fn of_text(text: &str) -> Option<Cell> {
        let is_invisible = |c: &char| matches!(c, '\u{200b}' | '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{202f}', '\t'], " ");
        let text: String = text.chars().filter(|c| !is_invisible(c)).nfc().collect();
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}'));
        let sort = if super::figures::is_error(text) { Cell::Error } else { Cell::Text };
        (!text.is_empty()).then(|| sort(text.to_owned()))
    }

    pub fn struck_if(self, is_struck: bool) -> Cell {
        if is_struck { Cell::Struck(self.text().to_owned()) } else { self }
    }

    pub fn text(&self) -> &str {
        match self {
            Cell::Merged(above) => above.text(),
            Cell::Styled(number, shown) => shown.as_ref().unwrap_or(number),
            Cell::Number(text)
            | Cell::Date(text)
            | Cell::Error(text)
            | Cell::Formula(text)
            | Cell::Struck(text)
            | Cell::Text(text) => text,
        }
    }

    /// A dash is how people write that nothing is there.
    pub fn is_blank(&self) -> bool {
        matches!(self.text(), "-" | "–" | "—") && !matches!(self, Cell::Styled(..))
    }
}

impl Row {
    /// Its texts by column. One that is merged across counts once.
    pub fn headings(&self) -> impl Iterator<Item = (usize, &str)> {
        let is_own = |(column, cell): &(&usize, &Cell)| {
            !matches!(cell, Cell::Merged(_))
                || self.cells.get(&column.wrapping_sub(1)).is_none_or(|it| it.text() != cell.text())
        };
        self.cells.iter().filter(is_own).map(|(column, cell)| (*column, cell.text()))
    }

    pub fn get(&self, column: usize) -> Option<&Cell> {
        self.cells.get(&column).filter(|cell| !cell.is_blank())
    }
}

impl Grid {
    pub fn cell(&self, row: usize, column: usize) -> Option<&Cell> {
        self.rows[self.rows.binary_search_by_key(&row, |it| it.row).ok()?].cells.get(&column)
    }

    /// The first of those with the most in them.
    pub fn fullest_row(&self) -> Option<&Row> {
        self.rows.iter().rev().max_by_key(|row| row.headings().count())
    }

    /// A line of JSON for each row.
    pub fn stored_rows(&self) -> String {
        self.rows.iter().map(|row| format!("{}\n", serde_json::json!(row))).collect()
    }

    pub fn rows_from(stored: &str) -> Option<Vec<Row>> {
        stored.lines().map(|line| serde_json::from_str(line).ok()).collect()
    }
}
