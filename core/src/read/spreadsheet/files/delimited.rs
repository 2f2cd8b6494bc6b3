//! CSV and TSV.

use std::collections::BTreeMap;

use csv::{ReaderBuilder, StringRecord};

use super::Book;
use crate::read::decode::decode;
use crate::read::spreadsheet::grid::Cell;
use crate::read::spreadsheet::{columns, figures, say};
use crate::text::Text;
use crate::text::finding::{Finding, Location};

/// Where they fit alike, the last is taken: names have commas more often than tabs.
const SEPARATORS: [u8; 4] = [b',', b'|', b';', b'\t'];
/// The rows by which the separator is told.
const SAMPLE: usize = 200;

/// A row that holds something.
struct Line<'t> {
    row: usize,
    written: &'t str,
    cells: StringRecord,
}

#[derive(Clone, Copy)]
struct Dialect {
    separator: u8,
    has_quoting: bool,
}

impl Dialect {
    fn lines(self, text: &str) -> impl Iterator<Item = Line<'_>> {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(self.separator).quoting(self.has_quoting).has_headers(false).flexible(true);
        let (mut reader, mut cells, mut row) = (reader.from_reader(text.as_bytes()), StringRecord::new(), 0);
        std::iter::from_fn(move || {
            loop {
                let start = reader.position().byte() as usize;
                reader.read_record(&mut cells).ok().filter(|has_more| *has_more)?;
                // The reader passes over empty lines, which are rows all the same.
                let passed = text.get(start..reader.position().byte() as usize)?;
                let written = passed.trim_start_matches('\n');
                row += 1 + passed.len() - written.len();
                if !cells.as_slice().trim().is_empty() {
                    return Some(Line { row, written, cells: cells.clone() });
                }
            }
        })
    }
}

impl Line<'_> {
    /// Whether each cell was in quotes, or `None` if one's quotes do not end with it.
    fn quotes(&self) -> Option<Vec<bool>> {
        let mut rest = self.written;
        let is_quoted = |cell: &str| {
            let is_quoted = rest.starts_with('"');
            let written =
                if is_quoted { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.to_owned() };
            rest = rest.strip_prefix(&written)?.get(1..).unwrap_or_default();
            Some(is_quoted)
        };
        self.cells.iter().map(is_quoted).collect()
    }

    /// Whether it has quotes that no writer who quotes only where needed would have put there.
    fn has_own_quotes(&self) -> bool {
        let is_plain = |cell: &str| {
            !cell.is_empty() && cell == cell.trim() && !cell.contains([',', ';', '\t', '\n', '"'])
        };
        self.quotes().is_none_or(|quotes| {
            quotes.into_iter().zip(&self.cells).any(|(is_quoted, cell)| is_quoted && is_plain(cell))
        })
    }
}

/// How wide the header is, if one shows, and the commonest row.
fn widths(lines: &[Line]) -> (Option<usize>, usize) {
    let headers = lines.iter().filter(|line| line.cells.iter().any(columns::heads_names));
    let mut counts = BTreeMap::<usize, usize>::new();
    lines.iter().for_each(|line| *counts.entry(line.cells.len()).or_default() += 1);
    (
        headers.map(|line| line.cells.len()).max(),
        counts.into_iter().max_by_key(|it| it.1).map_or(0, |it| it.0),
    )
}

/// The one that parts the header into columns, and the most rows into as many.
fn separator(text: &str) -> u8 {
    let fit = |separator: &u8| {
        let lines: Vec<Line> =
            Dialect { separator: *separator, has_quoting: true }.lines(text).take(SAMPLE).collect();
        let (header, usual) = widths(&lines);
        let width = header.unwrap_or(usual);
        (header.is_some(), width > 1, lines.iter().filter(|line| line.cells.len() == width).count(), width)
    };
    SEPARATORS.into_iter().max_by_key(fit).unwrap_or(b',')
}

/// Google Sheets writes tabs with no quoting, so that a quip's quotes are its own.
fn has_quoting(text: &str, separator: u8) -> bool {
    let [quoted, bare] = [true, false].map(|has_quoting| Dialect { separator, has_quoting });
    let is_bare = || {
        let Some(first) = bare.lines(text).next().filter(|first| !first.written.contains('"')) else {
            return false;
        };
        quoted.lines(text).any(|line| line.has_own_quotes())
            && bare.lines(text).all(|it| it.cells.len() == first.cells.len())
    };
    separator != b'\t' || !text.contains('"') || !is_bare()
}

pub fn read(name: &str, bytes: &[u8], book: &mut Book) -> Result<(), Finding> {
    let text = &decode(name, bytes)?;
    let separator = separator(text);
    let dialect = Dialect { separator, has_quoting: has_quoting(text, separator) };
    let (header, usual) = widths(&dialect.lines(text).take(SAMPLE).collect::<Vec<_>>());
    book.open_sheet(None);
    for line in dialect.lines(text) {
        let refuse = |column, message: Text| {
            Finding::at(Location::of_cell(name, None, line.row, column, line.written), message)
        };
        let (width, filled) =
            (line.cells.len(), line.cells.iter().enumerate().filter(|(_, cell)| !cell.trim().is_empty()));
        if dialect.has_quoting && line.written.contains('"') && line.quotes().is_none() {
            return Err(refuse(0, say::stray_quote()));
        }
        // A sentence above the header may have as many commas as it likes.
        let is_below_header = header.is_none()
            || book.sheets[0]
                .rows
                .iter()
                .take(SAMPLE)
                .any(|it| it.cells.values().any(|it| columns::heads_names(it.text())));
        let last = filled.clone().last().map_or(0, |(index, _)| index + 1);
        if is_below_header && header.is_some_and(|header| last > header || width > header.max(usual)) {
            return Err(refuse(last, say::too_many_cells(char::from(separator))));
        }
        if header.is_some_and(|header| width < header.min(usual)) && !line.written.ends_with('\n') {
            return Err(refuse(width, say::cut_short()));
        }
        for (index, cell) in filled.filter_map(|(index, text)| Some((index, Cell::of_text(text)?))) {
            let cell = if figures::is_date(cell.text()) { Cell::Date(cell.text().to_owned()) } else { cell };
            book.put(line.row, index + 1, cell).map_err(|cause| refuse(index + 1, cause))?;
        }
    }
    Ok(())
}
