//! What is wrong, and where.

use std::fmt;

use crate::text::{Lang, Text, printable};

/// How serious a finding is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// The file cannot be used.
    Error,
    /// The file can be used, but may not do what its author meant.
    Warning,
}

/// A place in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Location {
    /// The file's name, starting at its ruleset.
    pub file: String,
    /// The line, from 1; 0 stands for the whole file.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The text of that line, or of that cell.
    pub quote: String,
    /// In a spreadsheet, the name of its sheet, which is empty unless it is a workbook.
    pub(crate) sheet: Option<Box<str>>,
}

impl Location {
    /// A file as a whole.
    pub fn whole(file: &str) -> Self {
        Location { file: printable(file), ..Location::default() }
    }

    pub(crate) fn of_cell(file: &str, sheet: Option<&str>, row: usize, column: usize, quote: &str) -> Self {
        let (sheet, quote) =
            (printable(sheet.unwrap_or_default()), printable(quote.lines().next().unwrap_or_default()));
        Location { line: row, column, quote, sheet: Some(sheet.into()), ..Location::whole(file) }
    }

    /// If so, the line is a row, and the column is one of cells, or 0 for all of them.
    pub fn is_in_spreadsheet(&self) -> bool {
        self.sheet.is_some()
    }

    /// The name of its sheet, in a workbook.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref().filter(|name| !name.is_empty())
    }

    /// Its cell as a spreadsheet names it, such as `C5`.
    pub fn cell(&self) -> Option<String> {
        (self.is_in_spreadsheet() && self.column > 0)
            .then(|| format!("{}{}", column_letters(self.column), self.line))
    }
}

/// 1 is `A`, and 27 `AA`.
pub fn column_letters(column: usize) -> String {
    engine::model::board::letters(column).to_uppercase()
}

pub fn column_number(letters: &str) -> Option<usize> {
    let is_column = (1..=3).contains(&letters.len()) && letters.bytes().all(|byte| byte.is_ascii_uppercase());
    is_column.then(|| letters.bytes().fold(0, |number, letter| 26 * number + usize::from(letter - b'A') + 1))
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sheet = self.sheet().map_or(String::new(), |sheet| format!("{sheet}!"));
        match self.line {
            0 => write!(f, "{}", self.file),
            line => write!(f, "{}:{sheet}{}", self.file, self.cell().unwrap_or_else(|| line.to_string())),
        }
    }
}

/// A fault in rules, a scenario or a save, found on reading it or while playing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// How serious it is.
    pub level: Level,
    /// Where it is, if it has a place.
    pub at: Option<Location>,
    /// Its cause.
    pub message: Text,
}

impl Finding {
    /// An error with no place in a file.
    pub fn new(message: Text) -> Self {
        Finding { level: Level::Error, at: None, message }
    }

    /// An error at a place.
    pub fn at(at: Location, message: Text) -> Self {
        Finding { level: Level::Error, at: Some(at), message }
    }

    pub(crate) fn warning(at: Location, message: Text) -> Self {
        Finding { level: Level::Warning, at: Some(at), message }
    }

    /// The place and the cause on one line.
    pub fn summary(&self) -> Text {
        match &self.at {
            Some(at) => Text::with(|lang| format!("{at}: {}", self.message.get(lang))),
            None => self.message.clone(),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.summary().get(Lang::En))
    }
}

impl std::error::Error for Finding {}

impl From<Text> for Finding {
    fn from(message: Text) -> Self {
        Finding::new(message)
    }
}
