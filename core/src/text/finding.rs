//! What is wrong, and where.

use std::fmt;

use crate::text::{Lang, Text};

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
    /// The text of that line.
    pub quote: String,
}

impl Location {
    /// A file as a whole.
    pub fn whole(file: &str) -> Self {
        Location { file: crate::text::printable(file), ..Location::default() }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.line == 0 { write!(f, "{}", self.file) } else { write!(f, "{}:{}", self.file, self.line) }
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
