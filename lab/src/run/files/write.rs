//! Writes each row whole and at once, so that a run which is killed leaves none half written.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value as Json, json};
use spacepaper_core::Ruleset;

use super::{AS_TEXT, CURVES, GAME_COLUMNS, LINEUP, LIST_COLUMNS, PLAYER_COLUMNS, USES, of_player};
use crate::run::Simulation;
use crate::run::row::Row;

/// A spreadsheet takes a cell that starts with one of these for a formula or an error.
const RISKY: [char; 8] = ['=', '+', '-', '@', '#', '\t', '\r', AS_TEXT];
const MONTHS: &str = "jan feb fev mar apr avr may mai jun juin jul juil aug aou sep sept oct nov dec";

/// Writes a row for each game.
pub struct RowWriter {
    file: File,
    /// Those of a table; JSON Lines have none.
    columns: Option<Vec<String>>,
}

impl RowWriter {
    /// Starts a file for games of `rules`: a table if its name ends in `.csv`. It replaces any that is there.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn create(path: &Path, rules: &Ruleset, players: usize) -> io::Result<Self> {
        RowWriter::into_file(File::create(path)?, path, rules, players)
    }

    /// The same in an empty file that is already open at `path`.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn into_file(file: File, path: &Path, rules: &Ruleset, players: usize) -> io::Result<Self> {
        RowWriter::begin(
            file,
            path,
            rules,
            players,
            &rules.groups().map(String::from).collect::<Vec<_>>(),
            &[],
        )
    }

    /// The same, with columns for a run's picks and for what it watches.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn for_run(file: File, path: &Path, run: &Simulation) -> io::Result<Self> {
        RowWriter::begin(file, path, run.start.rules(), run.seats.len(), &run.groups(), &run.watched)
    }

    fn begin(
        mut file: File,
        path: &Path,
        rules: &Ruleset,
        players: usize,
        groups: &[String],
        watched: &[String],
    ) -> io::Result<Self> {
        if !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv")) {
            return Ok(RowWriter { file, columns: None });
        }
        let seat = |seat| {
            PLAYER_COLUMNS
                .into_iter()
                .chain(groups.iter().map(String::as_str))
                .map(move |column| format!("p{seat}.{column}"))
        };
        let columns: Vec<_> = GAME_COLUMNS
            .map(String::from)
            .into_iter()
            .chain((1..=players).flat_map(seat))
            .chain(LIST_COLUMNS.map(String::from))
            .chain(watched.iter().map(|path| format!("{USES}{path}")))
            .chain(rules.curves().map(|id| format!("{CURVES}{id}")))
            .chain([LINEUP.into()])
            .collect();
        file.write_all(&record(&columns)?)?;
        Ok(RowWriter { file, columns: Some(columns) })
    }

    /// Adds a game.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn write(&mut self, row: &Row) -> io::Result<()> {
        let row = json!(row);
        let line = match &self.columns {
            None => format!("{row}\n").into_bytes(),
            Some(columns) => record(columns.iter().map(|column| cell(row.pointer(&pointer(column)))))?,
        };
        self.file.write_all(&line)
    }

    /// Sees the rows safely onto the disk.
    ///
    /// # Errors
    /// If they cannot be written.
    pub fn finish(self) -> io::Result<()> {
        if self.file.metadata()?.is_file() { self.file.sync_data() } else { Ok(()) }
    }
}

fn record<S: AsRef<[u8]>>(cells: impl IntoIterator<Item = S>) -> io::Result<Vec<u8>> {
    let mut line = csv::Writer::from_writer(Vec::new());
    line.write_record(cells)?;
    line.into_inner().map_err(csv::IntoInnerError::into_error)
}

fn pointer(column: &str) -> String {
    match of_player(column) {
        Some((seat, own)) if PLAYER_COLUMNS.contains(&own) => format!("/players/{seat}/{own}"),
        Some((seat, group)) => format!("/players/{seat}/groups/{group}"),
        None => format!("/{}", column.replacen('.', "/", 1)),
    }
}

fn cell(value: Option<&Json>) -> String {
    let plain = |value: &Json| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let (text, is_word) = match value {
        None | Some(Json::Null) => return String::new(),
        Some(Json::Array(items)) => (items.iter().map(plain).collect::<Vec<_>>().join(" "), false),
        Some(Json::String(text)) => (text.clone(), true),
        Some(number) => return number.to_string(),
    };
    let is_fragile = if is_word { would_change(&text) } else { super::cells::is_one_figure(&text) };
    if text.starts_with(RISKY) || is_fragile { format!("{AS_TEXT}{text}") } else { text }
}

/// Whether a spreadsheet would make a date or a flag of a word, as of `1/2`, or it would pass for a lost cell.
fn would_change(word: &str) -> bool {
    let is_figures = word.chars().all(|c| c.is_ascii_digit() || "/-.,:% ".contains(c))
        || word.starts_with(|c: char| c.is_ascii_digit()) && word.parse::<f64>().is_ok();
    let letters = word.replace(|c: char| c.is_ascii_digit() || " -".contains(c), "").to_lowercase();
    let is_date = word.contains(|c: char| c.is_ascii_digit()) && MONTHS.split(' ').any(|it| it == letters);
    is_figures && word.parse::<u32>().map(|number| number.to_string()).as_deref() != Ok(word)
        || is_date
        || super::cells::flag(word).is_some_and(|_| word.len() > 1)
}
