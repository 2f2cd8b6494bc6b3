//! Rows in a file: JSON Lines or, if its name ends in `.csv`, a table with a column for each value.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use serde_json::{Map, Value as Json, json};
use spacepaper_core::{Finding, Location, Ruleset, Text};

use super::row::{Id, Row};
use super::tally::Tally;
use crate::say;

const LONGEST_LINE: u64 = 16 << 20;
const GAME_COLUMNS: [&str; 11] = [
    "run",
    "rules",
    "games",
    "game",
    "seed",
    "ending",
    "error",
    "unfinished",
    "rounds",
    "decisions",
    "sides",
];
const PLAYER_COLUMNS: [&str; 3] = ["bot", "won", "score"];
/// These hold text, and the other columns numbers or flags.
const TEXT_COLUMNS: [&str; 5] = ["run", "rules", "ending", "error", "bot"];
/// A spreadsheet takes a cell that starts with one of these for a formula, unless `'` comes first.
const RISKY: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

fn is_csv(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"))
}

/// Writes a row for each game.
pub struct RowWriter(Form);

enum Form {
    Lines(BufWriter<File>),
    Table(Box<csv::Writer<File>>, Vec<String>),
}

impl RowWriter {
    /// Starts a file for games of `rules`.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn create(path: &Path, rules: &Ruleset, players: usize) -> io::Result<Self> {
        let file = File::create(path)?;
        if !is_csv(path) {
            return Ok(RowWriter(Form::Lines(BufWriter::new(file))));
        }
        let seat = |seat| {
            PLAYER_COLUMNS.into_iter().chain(rules.groups()).map(move |column| format!("p{seat}.{column}"))
        };
        let lists = ["chosen", "unchosen"]
            .map(String::from)
            .into_iter()
            .chain(rules.curves().map(|id| format!("curves.{id}")));
        let columns: Vec<_> = GAME_COLUMNS
            .map(String::from)
            .into_iter()
            .chain((1..=players).flat_map(seat))
            .chain(lists)
            .collect();
        let mut table = csv::Writer::from_writer(file);
        table.write_record(&columns)?;
        Ok(RowWriter(Form::Table(Box::new(table), columns)))
    }

    /// Adds a game.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn write(&mut self, row: &Row) -> io::Result<()> {
        let row = json!(row);
        match &mut self.0 {
            Form::Lines(file) => writeln!(file, "{row}"),
            Form::Table(table, columns) => {
                Ok(table.write_record(columns.iter().map(|column| cell(row.pointer(&pointer(column)))))?)
            }
        }
    }

    /// Writes what is still buffered.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn finish(mut self) -> io::Result<()> {
        match &mut self.0 {
            Form::Lines(file) => file.flush(),
            Form::Table(table, _) => table.flush(),
        }
    }
}

/// The seat, from 0, and the rest of a column such as `p2.race`.
fn of_player(column: &str) -> Option<(usize, &str)> {
    let (seat, rest) = column.strip_prefix('p')?.split_once('.')?;
    Some((usize::from(seat.parse::<u8>().ok()?.checked_sub(1)?), rest))
}

fn pointer(column: &str) -> String {
    match of_player(column) {
        Some((seat, own)) if PLAYER_COLUMNS.contains(&own) => format!("/players/{seat}/{own}"),
        Some((seat, group)) => format!("/players/{seat}/groups/{group}"),
        None => format!("/{}", column.replace('.', "/")),
    }
}

fn cell(value: Option<&Json>) -> String {
    let plain = |value: &Json| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let text = match value {
        None | Some(Json::Null) => return String::new(),
        Some(Json::Array(items)) => items.iter().map(plain).collect::<Vec<_>>().join(" "),
        Some(Json::String(text)) => text.clone(),
        Some(number) => return number.to_string(),
    };
    if text.starts_with(RISKY) { format!("'{text}") } else { text }
}

fn row_of(columns: &csv::StringRecord, cells: &csv::StringRecord) -> Json {
    let (mut row, mut players) = (json!({"curves": {}}), Vec::<Json>::new());
    for (column, cell) in columns.iter().zip(cells) {
        let text = cell.strip_prefix('\'').unwrap_or(cell);
        let parsed = |text: &str| serde_json::from_str(&text.to_lowercase()).unwrap_or_else(|_| json!(text));
        let single = |column| match text {
            "" if ["ending", "error", "score"].contains(&column) => Json::Null,
            _ if TEXT_COLUMNS.contains(&column) => json!(text),
            _ => parsed(text),
        };
        if let Some((seat, own)) = of_player(column) {
            players.resize(players.len().max(seat + 1), json!({"groups": Map::new()}));
            match own {
                _ if PLAYER_COLUMNS.contains(&own) => players[seat][own] = single(own),
                group => players[seat]["groups"][group] = json!(text),
            }
        } else if let Some(curve) = column.strip_prefix("curves.") {
            row["curves"][curve] = text.split_whitespace().map(parsed).collect();
        } else if column != "curves" {
            row[column] =
                if column.ends_with("chosen") { text.split_whitespace().collect() } else { single(column) };
        }
    }
    row["players"] = json!(players);
    row
}

/// Adds rows up, and sees that each belongs to one run and comes once.
#[derive(Default)]
struct Reading {
    tally: Tally,
    run: Option<Id>,
    /// The games seen, as the end of each unbroken stretch by its start.
    seen: BTreeMap<u64, u64>,
}

impl Reading {
    fn add(&mut self, row: serde_json::Result<Row>) -> Result<(), Text> {
        let row = row.map_err(|error| {
            say::not_a_row(error.to_string().split(" at line ").next().unwrap_or_default())
        })?;
        if *self.run.get_or_insert_with(|| row.run.clone()) != row.run {
            return Err(say::other_run());
        }
        match self.seen.range_mut(..=row.game).next_back() {
            Some((_, end)) if *end > row.game => return Err(say::counted_twice(row.game)),
            Some((_, end)) if *end == row.game => *end = end.saturating_add(1),
            _ => drop(self.seen.insert(row.game, row.game.saturating_add(1))),
        }
        self.tally.add(&row);
        Ok(())
    }

    fn file(&mut self, path: &Path) -> Result<(), (usize, Text)> {
        let unreadable = |line, error: &dyn std::fmt::Display| (line, say::unreadable(error.to_string()));
        let mut file = BufReader::new(File::open(path).map_err(|error| unreadable(0, &error))?);
        if is_csv(path) {
            // A spreadsheet may have saved it again, with its own separator.
            let start = file.fill_buf().map_err(|error| unreadable(0, &error))?;
            let separator = start.iter().copied().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
            let mut table =
                csv::ReaderBuilder::new().delimiter(separator).trim(csv::Trim::All).from_reader(file);
            let columns = table.headers().map_err(|error| unreadable(1, &error))?.clone();
            return table.records().zip(2..).try_for_each(|(cells, line)| {
                let cells = cells.map_err(|error| unreadable(line, &error))?;
                if cells.iter().all(str::is_empty) {
                    return Ok(());
                }
                self.add(serde_json::from_value(row_of(&columns, &cells))).map_err(|message| (line, message))
            });
        }
        for line in 1.. {
            let mut text = String::new();
            match file
                .by_ref()
                .take(LONGEST_LINE)
                .read_line(&mut text)
                .map_err(|error| unreadable(line, &error))?
            {
                0 => break,
                _ if text.trim().is_empty() => {}
                _ => self
                    .add(serde_json::from_str(text.trim_start_matches('\u{feff}')))
                    .map_err(|message| (line, message))?,
            }
        }
        Ok(())
    }
}

/// The tally of the rows in these files.
///
/// # Errors
/// If a row cannot be read, belongs to another run, or comes twice.
pub fn read_rows(paths: &[PathBuf]) -> Result<Tally, Finding> {
    let mut reading = Reading::default();
    for path in paths {
        reading.file(path).map_err(|(line, message)| {
            let file = path.display();
            Finding::at(
                Location::whole(&if line > 0 { format!("{file}:{line}") } else { file.to_string() }),
                message,
            )
        })?;
    }
    reading.run.map(|_| reading.tally).ok_or_else(|| Finding::new(say::no_rows()))
}
