//! ODS. `calamine` spells out every sheet's blanks, so one cell far from the rest would take gigabytes, and it
//! tells neither how a number shows nor which cells are merged.

use std::io::{BufRead, BufReader, Cursor};

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::Book;
use crate::read::spreadsheet::grid::Cell;
use crate::read::spreadsheet::say;
use crate::text::Text;

/// Past the end of any sheet.
const MOST_REPEATS: usize = 1 << 21;
const MOST_SPACES: usize = 100;

/// A run of like cells in a row.
struct Run {
    column: usize,
    repeats: usize,
    /// How many rows it is merged over.
    height: usize,
    cell: Cell,
}

pub fn read(
    mut zip: ZipArchive<Cursor<&[u8]>>,
    is_wanted: impl Fn(&str, bool) -> bool,
    book: &mut Book,
) -> Result<(), Text> {
    let mut xml = Reader::from_reader(BufReader::new(zip.by_name("content.xml").map_err(say::damaged)?));
    xml.config_mut().expand_empty_elements = true;
    let (mut buffer, mut row, mut is_read) = (Vec::new(), 1, false);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(say::damaged)? {
            Event::Start(tag) if tag.name().as_ref() == "table:table" => {
                let name = attribute(&tag, "table:name").unwrap_or_default();
                (row, is_read) = (1, is_wanted(&name, false));
                book.open_sheet(Some(&name));
            }
            Event::Start(tag) if is_read && tag.name().as_ref() == "table:table-row" => {
                let rows = row..row + count(&tag, "table:number-rows-repeated");
                for Run { column, repeats, height, cell } in runs(&mut xml)? {
                    for (row, column) in
                        rows.clone().flat_map(|row| (column..column + repeats).map(move |it| (row, it)))
                    {
                        book.put(row, column, cell.clone())?;
                        book.merge_down(row, column, row + height - 1)?;
                    }
                }
                row = rows.end;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}

fn count(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1).clamp(1, MOST_REPEATS)
}

/// Those of the row that has just opened.
fn runs(xml: &mut Reader<impl BufRead>) -> Result<Vec<Run>, Text> {
    let (mut buffer, mut runs, mut column) = (Vec::new(), Vec::new(), 1);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(say::damaged)? {
            Event::Start(tag) => {
                let [repeats, height] =
                    ["table:number-columns-repeated", "table:number-rows-spanned"].map(|it| count(&tag, it));
                let cell = value(&tag, &shown(xml)?).filter(|_| tag.name().as_ref() == "table:table-cell");
                runs.extend(cell.map(|cell| Run { column, repeats, height, cell }));
                column += repeats;
            }
            Event::End(_) | Event::Eof => return Ok(runs),
            _ => {}
        }
    }
}

/// The paragraphs of the cell that has just opened, without its comments and drawings.
fn shown(xml: &mut Reader<impl BufRead>) -> Result<String, Text> {
    let (mut buffer, mut text, mut depth) = (Vec::new(), String::new(), 0);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(say::damaged)? {
            Event::Start(tag) if !tag.name().as_ref().starts_with("text:") => {
                xml.read_to_end_into(tag.name(), &mut Vec::new()).map_err(say::damaged)?;
            }
            Event::Start(tag) => {
                depth += 1;
                match tag.local_name().as_ref() {
                    "p" | "line-break" => text.push('\n'),
                    "s" | "tab" => text += &" ".repeat(count(&tag, "text:c").min(MOST_SPACES)),
                    _ => {}
                }
            }
            Event::Text(words) if depth > 0 => text += &words.xml10_content(),
            Event::GeneralRef(name) => {
                text += &unescape(&format!("&{};", name.xml10_content())).map_err(say::damaged)?
            }
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) | Event::Eof => return Ok(text),
            _ => {}
        }
    }
}

fn value(tag: &BytesStart, shown: &str) -> Option<Cell> {
    let (own, shown) = (|name| attribute(tag, name), Cell::of_text(shown));
    let words = || shown.as_ref().map(|cell| cell.text().to_owned());
    match own("office:value-type").as_deref() {
        _ if own("calcext:value-type").is_some_and(|sort| sort == "error") => words().map(Cell::Error),
        Some("float" | "percentage" | "currency") if !matches!(shown, Some(Cell::Error(_))) => {
            let number =
                own("office:value")?.parse::<f64>().map_or_else(|_| words(), |it| Some(it.to_string()))?;
            let shown = words().filter(|shown| *shown != number);
            Some(if shown.is_some() { Cell::Styled(number, shown) } else { Cell::Number(number) })
        }
        Some("date" | "time") => words().or_else(|| own("office:date-value")).map(Cell::Date),
        Some("boolean") => own("office:boolean-value").map(|flag| Cell::Text(flag.to_uppercase())),
        None if shown.is_none() && own("table:formula").is_some_and(|it| !it.contains("\"\"")) => {
            Some(Cell::Formula("=…".into()))
        }
        _ => shown.or_else(|| Cell::of_text(&own("office:string-value")?)),
    }
}
