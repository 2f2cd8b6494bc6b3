//! Reads the sheets that a layer's `!from` asks for.

mod delimited;
mod ods;
mod xlsx;
mod xml;

use std::io::{self, Cursor, Read};
use std::sync::Arc;

use zip::ZipArchive;

use super::columns::heads_names;
use super::grid::{Cell, Grid, Row};
use super::order::Order;
use super::say;
use crate::read::folder::Folder;
use crate::read::limits;
use crate::read::node::{FROM, Node};
use crate::read::reader::Reader;
use crate::read::sources::File;
use crate::text::Text;
use crate::text::finding::{Finding, Location};
use crate::text::spelling::{fold, suggest};

const READ: [&str; 5] = ["csv", "tsv", "xlsx", "xlsm", "ods"];
/// Excel's name for a file with tabs, but also any note's.
const TEXT: &str = "txt";
const UNREAD: [&str; 4] = ["xls", "xlsb", "numbers", "fods"];

fn ending(name: &str) -> String {
    name.rsplit_once('.').map_or("", |(_, ending)| ending).to_lowercase()
}

/// By its name, and whether or not its format is one that is read.
pub fn is_spreadsheet(name: &str) -> bool {
    READ.iter().chain(&UNREAD).any(|known| *known == ending(name))
}

/// The sheets of a file, as they are being filled.
#[derive(Default)]
struct Book {
    sheets: Vec<Grid>,
    cells: usize,
    bytes: usize,
}

impl Book {
    fn open_sheet(&mut self, name: Option<&str>) {
        let sheet = name.map(|name| Cell::of_text(name).map_or(String::new(), |name| name.text().to_owned()));
        self.sheets.push(Grid { sheet, ..Grid::default() });
    }

    fn put(&mut self, row: usize, column: usize, cell: Cell) -> Result<(), Text> {
        (self.cells, self.bytes) = (self.cells + 1, self.bytes + cell.text().len());
        if self.cells > limits::CELLS || self.bytes > limits::FILE_BYTES {
            return Err(say::too_full(limits::CELLS, limits::FILE_BYTES >> 20));
        }
        let Some(Grid { rows, .. }) = self.sheets.last_mut() else { return Ok(()) };
        let at = rows.binary_search_by_key(&row, |it| it.row).unwrap_or_else(|at| {
            rows.insert(at, Row { row, cells: Default::default() });
            at
        });
        rows[at].cells.insert(column, cell);
        Ok(())
    }

    /// Gives what the first cell of an area holds to the others. Each corner is a row and a column.
    fn merge(&mut self, [top, left]: [usize; 2], [bottom, right]: [usize; 2]) -> Result<(), Text> {
        let Some(first) = self.sheets.last().and_then(|grid| grid.cell(top, left)).cloned() else {
            return Ok(());
        };
        let mut covered =
            (top..=bottom).flat_map(|row| (left..=right.max(left)).map(move |column| (row, column))).skip(1);
        covered.try_for_each(|(row, column)| self.put(row, column, Cell::Merged(first.clone().into())))
    }
}

/// Each sheet of a file. One that is hidden comes out empty unless it is `named`, as do the others if any is.
pub fn sheets_in(name: &str, bytes: &[u8], named: &[&str]) -> Result<Vec<Grid>, Finding> {
    let refuse = |message| Finding::at(Location::whole(name), message);
    let is_wanted = |sheet: &str, is_hidden: bool| {
        named.iter().any(|it| fold(it) == fold(sheet)) || named.is_empty() && !is_hidden
    };
    let mut book = Book::default();
    match &*ending(name) {
        "csv" | "tsv" | TEXT => delimited::read(name, bytes, &mut book)?,
        "xlsx" | "xlsm" => {
            unzipped(bytes).and_then(|zip| xlsx::read(zip, is_wanted, &mut book)).map_err(refuse)?
        }
        "ods" => unzipped(bytes).and_then(|zip| ods::read(zip, is_wanted, &mut book)).map_err(refuse)?,
        _ => return Err(refuse(say::other_format())),
    }
    Ok(book.sheets)
}

/// Opens a workbook, once it is known not to swell past the limit. The sizes that it claims could be false.
fn unzipped(bytes: &[u8]) -> Result<xml::Zip<'_>, Text> {
    let (mut zip, mut room) =
        (ZipArchive::new(Cursor::new(bytes)).map_err(say::damaged)?, limits::UNZIPPED_BYTES as u64);
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(say::damaged)?;
        let size = if part.size() > room {
            part.size()
        } else {
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(say::damaged)?
        };
        room = room.checked_sub(size).ok_or_else(|| say::too_large_unzipped(limits::UNZIPPED_BYTES >> 20))?;
    }
    Ok(zip)
}

/// All the sheets that these files of rules ask for.
pub fn gather(files: &[File], folder: &Folder) -> Result<Vec<File>, Finding> {
    let mut found = Vec::new();
    for file in
        files.iter().filter(|file| file.text.contains(FROM) && !file.is_script() && !file.is_markdown())
    {
        // What is wrong with the YAML is told later, with all else.
        let mut read = Reader::default();
        let Some(tree) = read.parse(file.clone()).filter(|_| !read.failed()) else { continue };
        for (catalogue, order) in
            tree.as_map().into_iter().flatten().filter_map(|(id, it)| Some((id, it.get(FROM)?)))
        {
            let order = Order::read(order, &mut read);
            for node in order.files {
                let sheets = ordered(node, order.sheets, catalogue, folder, &mut read)?;
                found.extend(sheets);
                if found.len() > limits::SHEETS {
                    return Err(Finding::at(read.locate(node.at), say::too_many_sheets(limits::SHEETS)));
                }
            }
        }
    }
    Ok(found)
}

fn ordered(
    file: &Node,
    sheets: &[Node],
    catalogue: &str,
    folder: &Folder,
    read: &mut Reader,
) -> Result<Vec<File>, Finding> {
    let (path, named): (_, Vec<&str>) =
        (read.word(file), sheets.iter().map(|sheet| read.word(sheet)).collect());
    if read.failed() {
        return Err(read.finish().remove(0));
    }
    let refuse = |node: &Node, message| Finding::at(read.locate(node.at), message);
    let bytes = folder.read(path, limits::SPREADSHEET_BYTES).map_err(|cause| refuse(file, cause))?;
    let name = folder.name_of(path);
    let all = sheets_in(&name, &bytes.ok_or_else(|| refuse(file, say::no_such_file(&name)))?, &named)?;
    let mut chosen: Vec<&Grid> = Vec::new();
    for (node, sheet) in sheets.iter().zip(named) {
        let own =
            |test: &dyn Fn(&str) -> bool| all.iter().find(|grid| grid.sheet.as_deref().is_some_and(test));
        let grid = own(&|it| it == sheet).or_else(|| own(&|it| fold(it) == fold(sheet)));
        let unknown =
            || suggest(say::no_such_sheet(&name, sheet), sheet, all.iter().flat_map(|grid| &grid.sheet));
        chosen.push(grid.ok_or_else(|| refuse(node, unknown()))?);
    }
    if chosen.is_empty() {
        chosen.push(sole_sheet(&all, catalogue).map_err(|cause| refuse(file, cause))?);
    }
    let file = |grid: &Grid| {
        let grid = Grid { catalogue: catalogue.to_owned(), ..grid.clone() };
        File { name: name.clone(), text: String::new(), grid: Some(Arc::new(grid)) }
    };
    Ok(chosen.into_iter().map(file).collect())
}

/// The only one that holds a deck, or else the one that has the catalogue's name.
fn sole_sheet<'g>(all: &'g [Grid], catalogue: &str) -> Result<&'g Grid, Text> {
    let has_names = |grid: &Grid| {
        grid.rows.iter().flat_map(|row| row.cells.values()).any(|cell| heads_names(cell.text()))
    };
    let is_any_named = all.iter().any(has_names);
    let filled: Vec<&Grid> =
        all.iter().filter(|grid| !grid.rows.is_empty() && has_names(grid) == is_any_named).collect();
    let namesake =
        filled.iter().find(|grid| grid.sheet.as_deref().is_some_and(|it| fold(it) == fold(catalogue)));
    match (&filled[..], namesake) {
        ([], _) => Err(say::nothing_in_it()),
        ([only], _) | (_, Some(only)) => Ok(only),
        _ => Err(say::which_sheet(Text::join(filled.iter().flat_map(|grid| &grid.sheet), ", "))),
    }
}
