//! XLSX, a cell at a time, since a whole range would take memory for every blank.

use std::collections::HashSet;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use quick_xml::events::Event;

use super::Book;
use super::xml::{self, Zip};
use crate::read::spreadsheet::grid::Cell;
use crate::read::spreadsheet::say;
use crate::text::Text;

type Workbook<'b> = Xlsx<Cursor<&'b [u8]>>;

pub fn read(mut zip: Zip, is_wanted: impl Fn(&str, bool) -> bool, book: &mut Book) -> Result<(), Text> {
    let struck = partly_struck(&mut zip)?;
    let mut workbook = Xlsx::new(zip.into_inner()).map_err(say::damaged)?;
    for sheet in workbook.sheets_metadata().to_vec().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet)
    {
        book.open_sheet(Some(&sheet.name));
        if !is_wanted(&sheet.name, sheet.visible != SheetVisible::Visible) {
            continue;
        }
        if values(&mut workbook, &sheet.name, &struck, book)? {
            formulas_without_results(&mut workbook, &sheet.name, book)?;
        }
        for area in workbook.merge_cells_by_sheet_name(&sheet.name).map_err(say::damaged)? {
            book.merge(from_one(area.start), from_one(area.end))?;
        }
    }
    Ok(())
}

fn from_one((row, column): (u32, u32)) -> [usize; 2] {
    [row as usize + 1, column as usize + 1]
}

/// The texts that have some words struck out, which `calamine` gives with those words still in.
fn partly_struck(zip: &mut Zip) -> Result<HashSet<String>, Text> {
    let Ok(part) = zip.by_name("xl/sharedStrings.xml") else { return Ok(HashSet::new()) };
    let (mut strings, mut buffer) = (xml::reader(part), Vec::new());
    let (mut struck, mut text, mut is_struck) = (HashSet::new(), String::new(), false);
    loop {
        match xml::next(&mut strings, &mut buffer)? {
            Event::Start(tag) if tag.local_name().as_ref() == "si" => {
                (text, is_struck) = (String::new(), false)
            }
            Event::Start(tag) if tag.local_name().as_ref() == "strike" => {
                is_struck |= xml::attribute(&tag, "val").is_none_or(|it| it == "true" || it == "1");
            }
            Event::End(tag) if tag.local_name().as_ref() == "si" && is_struck => {
                struck.extend(Cell::of_text(&text).map(|cell| cell.text().to_owned()));
            }
            Event::Eof => return Ok(struck),
            other => text += &xml::text(&other)?,
        }
    }
}

/// Tells whether any cell is written with no value.
fn values(
    workbook: &mut Workbook,
    sheet: &str,
    struck: &HashSet<String>,
    book: &mut Book,
) -> Result<bool, Text> {
    let (mut cells, mut has_gaps) = (workbook.worksheet_cells_reader(sheet).map_err(say::damaged)?, false);
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(say::damaged)? {
        let [row, column] = from_one(cell.get_position());
        has_gaps |= *cell.get_value() == DataRef::Empty;
        let style = cells.styles().get(style);
        if let Some(cell) = value(cell.get_value(), style) {
            let is_struck = style.and_then(|it| it.font.as_ref()).is_some_and(|it| it.strikethrough)
                || struck.contains(cell.text());
            book.put(row, column, cell.struck_if(is_struck))?;
        }
    }
    Ok(has_gaps)
}

/// A script that writes a workbook does not work its formulas out.
fn formulas_without_results(workbook: &mut Workbook, sheet: &str, book: &mut Book) -> Result<(), Text> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(say::damaged)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(say::damaged)? {
        if cell.value == DataRef::Empty && cell.formula.is_some() {
            let [row, column] = from_one(cell.pos);
            book.put(row, column, Cell::Formula("=…".into()))?;
        }
    }
    Ok(())
}

fn value(data: &DataRef, style: Option<&Style>) -> Option<Cell> {
    // A format such as `0.00` adds nothing to what the figure says, and `+0`, `000` or `0%` does.
    let is_plain = |code: &str| {
        code.eq_ignore_ascii_case("general")
            || !code.starts_with("00") && code.chars().all(|c| "0#.,@".contains(c))
    };
    let is_plain = style
        .and_then(|style| style.number_format.as_ref())
        .is_none_or(|format| is_plain(&format.format_code));
    let number = |number: String| if is_plain { Cell::Number(number) } else { Cell::Styled(number, None) };
    Some(match data {
        DataRef::Empty => return None,
        DataRef::String(text) => Cell::of_text(text)?,
        DataRef::SharedString(text) => Cell::of_text(text)?,
        DataRef::Int(whole) => number(whole.to_string()),
        DataRef::Float(figure) => number(figure.to_string()),
        DataRef::Bool(flag) => Cell::Text(flag.to_string().to_uppercase()),
        DataRef::Error(error) => Cell::Error(error.to_string()),
        DataRef::DateTimeIso(date) | DataRef::DurationIso(date) => Cell::Date(date.clone()),
        DataRef::DateTime(date) if (1.0..3e6).contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            Cell::Date(format!("{year}-{month:02}-{day:02}"))
        }
        DataRef::DateTime(time) => Cell::Date(time.as_f64().to_string()),
    })
}
