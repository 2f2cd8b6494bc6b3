//! Adds rows up, and sees that each is whole, belongs to one run and comes once.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use spacepaper_core::support::io_cause;
use spacepaper_core::{Finding, Location, Text};

use super::cells::{Columns, Gap};
use crate::run::lineup::Lineup;
use crate::run::row::{Id, Row};
use crate::run::tally::Tally;
use crate::say;

const LONGEST_LINE: usize = 16 << 20;
/// A title and notes may stand above the header, within this much of the file.
const PREAMBLE: u64 = 1 << 16;

/// A line, or 0 for the whole file, and what is wrong there.
type Fault = (usize, Text);

/// What some files of rows come to.
#[derive(Default)]
#[non_exhaustive]
pub struct Rows {
    /// Their whole rows, added up.
    pub tally: Tally,
    /// Who played, if the rows say.
    pub lineup: Option<Lineup>,
    /// The files that end in the middle of a row.
    pub cut: Vec<PathBuf>,
    /// What their reader should know, such as where they were cut.
    pub notes: Vec<Text>,
}

/// The tally of the whole rows in these files.
///
/// # Errors
/// If a row cannot be read, belongs to another run, or comes twice.
pub fn read_rows(paths: &[PathBuf]) -> Result<Tally, Finding> {
    Rows::read(paths).map(|rows| rows.tally)
}

impl Rows {
    /// Reads files of either form, whatever their names.
    ///
    /// # Errors
    /// If a row cannot be read, belongs to another run, or comes twice.
    pub fn read(paths: &[PathBuf]) -> Result<Rows, Finding> {
        let mut reading = Reading::default();
        for path in paths {
            reading.path.clone_from(path);
            reading.file().map_err(|(line, message)| {
                let (path, line, message) = reading.blame.take().unwrap_or((path.clone(), line, message));
                Finding::at(Location::whole(&place(&path, line)), message)
            })?;
        }
        reading.run.map(|_| reading.rows).ok_or_else(|| Finding::new(say::no_rows()))
    }
}

fn place(path: &Path, line: usize) -> String {
    if line > 0 { format!("{}:{line}", path.display()) } else { path.display().to_string() }
}

fn unreadable(line: usize, error: &io::Error) -> Fault {
    (line, say::unreadable(io_cause(error)))
}

#[derive(Default)]
struct Reading {
    rows: Rows,
    path: PathBuf,
    run: Option<Id>,
    /// The games seen, as the end of each unbroken stretch by its start.
    seen: BTreeMap<u64, u64>,
    /// The first score that is missing. That is right only if the rules keep none.
    no_score: Option<(PathBuf, usize, Text)>,
    /// An earlier row that a later one has shown to be at fault.
    blame: Option<(PathBuf, usize, Text)>,
}

impl Reading {
    fn file(&mut self) -> Result<(), Fault> {
        let file = File::open(&self.path).map_err(|error| unreadable(0, &error))?;
        let mut text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
        let mut start = Vec::new();
        text.by_ref().take(PREAMBLE).read_to_end(&mut start).map_err(|error| unreadable(0, &error))?;
        if start.contains(&0) {
            return Err((1, say::not_utf8()));
        }
        let whole = BufReader::new(start.chain(text));
        match start.trim_ascii_start().first() {
            None | Some(b'{') => self.lines(whole),
            Some(_) => self.table(whole, &start),
        }
    }

    fn lines(&mut self, mut file: impl BufRead) -> Result<(), Fault> {
        let mut bytes = Vec::new();
        for line in 1.. {
            bytes.clear();
            let length = file.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes);
            match (length.map_err(|error| unreadable(line, &error))?, serde_json::from_slice(&bytes)) {
                (0, _) => break,
                (_, Ok(row)) => self.add(&row, line)?,
                _ if bytes.trim_ascii().is_empty() => {}
                (LONGEST_LINE, _) => return Err((line, say::row_too_long(LONGEST_LINE >> 20))),
                (_, Err(error)) if error.is_eof() && !bytes.ends_with(b"\n") => self.note_cut(line),
                _ if std::str::from_utf8(&bytes).is_err() => return Err((line, say::not_utf8())),
                (_, Err(error)) => {
                    return Err((
                        line,
                        say::not_a_row(error.to_string().split(" at line ").next().unwrap_or_default()),
                    ));
                }
            }
        }
        Ok(())
    }

    fn table(&mut self, file: impl Read, start: &[u8]) -> Result<(), Fault> {
        let separator = separator_in(start).ok_or((0, say::no_header()))?;
        // The last row of all is then this mark, unless the file ends with no line break.
        let marked = file.chain(&b"\0"[..]);
        let mut table = csv::ReaderBuilder::new();
        let table = table.delimiter(separator).has_headers(false).flexible(true).from_reader(marked);
        let (mut columns, mut line) = (None::<Columns>, 0);
        // We write commas and bare line feeds, and some spreadsheets end their last row with nothing.
        let is_resaved = separator != b',' || start.contains(&b'\r');
        for record in table.into_byte_records() {
            let record = record.map_err(|error| (line + 1, say::unreadable(error.to_string())))?;
            line = line_of(&record, line);
            let is_last = record.iter().next_back().is_some_and(|cell| cell.ends_with(b"\0"));
            let cells =
                record.iter().map(|cell| Some(std::str::from_utf8(cell).ok()?.trim_end_matches('\0')));
            let Some(cells) = cells.collect::<Option<Vec<_>>>() else {
                if is_last && !is_resaved {
                    self.note_cut(line);
                    break;
                }
                return Err((line, say::not_utf8()));
            };
            match &columns {
                _ if cells.iter().all(|cell| cell.trim().is_empty()) => {}
                _ if is_header(cells.iter().map(|cell| cell.as_bytes())) => {
                    columns = Some(Columns::new(&cells, separator).map_err(|message| (line, message))?);
                }
                None => {}
                Some(columns) => match columns.row(&cells) {
                    _ if is_last && cells.len() < columns.width() => self.note_cut(line),
                    row if is_last
                        && !is_resaved
                        && !row.as_ref().is_ok_and(|(row, _)| ends_its_run(row)) =>
                    {
                        self.note_cut(line);
                    }
                    row => self.add_from_table(row.map_err(|message| (line, message))?, line)?,
                },
            }
        }
        Ok(())
    }

    fn add_from_table(&mut self, (row, gap): (Row, Option<Gap>), line: usize) -> Result<(), Fault> {
        // A group or a curve may rightly come to nothing, and once is enough to say so.
        if let Some((column, is_curve)) = gap.filter(|_| self.rows.notes.len() == self.rows.cut.len()) {
            let place = place(&self.path, line);
            let note =
                if is_curve { say::empty_curve(place, column) } else { say::empty_group(place, column) };
            self.rows.notes.push(note);
        }
        self.add(&row, line)
    }

    fn note_cut(&mut self, line: usize) {
        self.rows.notes.push(say::file_is_cut(place(&self.path, line)));
        self.rows.cut.push(self.path.clone());
    }

    fn add(&mut self, row: &Row, line: usize) -> Result<(), Fault> {
        if *self.run.get_or_insert_with(|| row.run.clone()) != row.run {
            return Err((line, say::other_run()));
        }
        check(row).map_err(|message| (line, message))?;
        match self.seen.range_mut(..=row.game).next_back() {
            Some((_, end)) if *end > row.game => return Err((line, say::counted_twice(row.game))),
            Some((_, end)) if *end == row.game => *end = end.saturating_add(1),
            _ => drop(self.seen.insert(row.game, row.game.saturating_add(1))),
        }
        self.rows.tally.add(row);
        self.rows.lineup = self.rows.lineup.take().or_else(|| row.lineup.as_deref().cloned());
        if let Some(seat) =
            row.players.iter().position(|player| row.ending.is_some() && player.score.is_none())
        {
            let column = format!("p{}.score", seat + 1);
            self.no_score.get_or_insert_with(|| (self.path.clone(), line, say::empty_cell(column)));
        }
        self.blame = self.no_score.take_if(|_| self.rows.tally.overall.score().is_some());
        self.blame.as_ref().map_or(Ok(()), |(.., message)| Err((line, message.clone())))
    }
}

/// The row's number as a spreadsheet shows it, with any blank lines that came before it.
fn line_of(record: &csv::ByteRecord, previous: usize) -> usize {
    record.position().map_or(0, |start| start.line() as usize).max(previous + 1)
}

fn is_header<'a>(cells: impl Iterator<Item = &'a [u8]>) -> bool {
    let is_ours = |cell: &&[u8]| {
        let title = cell.trim_ascii();
        let title = title.strip_prefix(b"\"").and_then(|it| it.strip_suffix(b"\"")).unwrap_or(title);
        super::GAME_COLUMNS.iter().any(|column| title.eq_ignore_ascii_case(column.as_bytes()))
    };
    2 * cells.filter(is_ours).count() > super::GAME_COLUMNS.len()
}

fn separator_in(start: &[u8]) -> Option<u8> {
    let lines = || start.split(|byte| b"\r\n".contains(byte));
    b",;\t|".iter().copied().find(|mark| lines().any(|line| is_header(line.split(|byte| byte == mark))))
}

/// A last row with no line break has most likely been cut, unless nothing was to follow and its curves are full.
fn ends_its_run(row: &Row) -> bool {
    let is_full = |(_, totals): &(Id, Vec<i64>)| totals.len() as i64 + 1 >= row.rounds;
    row.game + 1 == row.games && row.curves.iter().all(is_full)
}

/// Cells that each read well, but cannot be so together.
fn check(row: &Row) -> Result<(), Text> {
    match &row.ending {
        None if row.error.is_none() => Err(say::empty_cell("ending")),
        Some(_) if row.chosen.is_empty() && !row.unchosen.is_empty() => Err(say::empty_cell("chosen")),
        Some(_) if row.sides == 0 || row.sides > row.players.len() => {
            Err(say::bad_cell("sides", row.sides, say::some_sides(row.players.len())))
        }
        _ if let Some((path, uses)) = row
            .uses
            .iter()
            .find(|(_, it)| it.len() != row.players.len() + 1 || it.iter().any(|it| *it < 0)) =>
        {
            Err(say::bad_cell(
                format!("{}{path}", super::USES),
                Text::join(uses, " "),
                say::counts_for_seats(),
            ))
        }
        _ if row.game >= row.games => Err(say::bad_cell("game", row.game, say::a_game_below(row.games))),
        _ => Ok(()),
    }
}
