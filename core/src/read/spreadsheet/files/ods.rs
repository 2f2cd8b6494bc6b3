//! ODS. `calamine` spells out every sheet's blanks, so one cell far from the rest would take gigabytes, and it
//! tells neither how a number shows nor which cells are merged.

use std::collections::HashSet;
use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::Book;
use super::xml::{self, Zip, attribute};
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
    /// How many rows and columns each is merged over.
    spans: [usize; 2],
    cell: Cell,
}

struct Content<R> {
    xml: Reader<R>,
    /// The styles that hide a sheet or strike words out.
    cancelling: HashSet<String>,
}

pub fn read(mut zip: Zip, is_wanted: impl Fn(&str, bool) -> bool, book: &mut Book) -> Result<(), Text> {
    let mut content = Content {
        xml: xml::reader(zip.by_name("content.xml").map_err(say::damaged)?),
        cancelling: HashSet::new(),
    };
    let (mut buffer, mut style, mut row, mut is_read) = (Vec::new(), None, 1, false);
    loop {
        let tag = match xml::next(&mut content.xml, &mut buffer)? {
            Event::Start(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        match tag.name().as_ref() {
            "style:style" => style = attribute(&tag, "style:name"),
            "style:table-properties" | "style:text-properties" if cancels(&tag) => {
                content.cancelling.extend(style.take())
            }
            "table:table" => {
                let name = attribute(&tag, "table:name").unwrap_or_default();
                (row, is_read) = (1, is_wanted(&name, content.is_cancelled(&tag)));
                book.open_sheet(Some(&name));
            }
            "table:table-row" if is_read => {
                let rows = row..row + count(&tag, "table:number-rows-repeated");
                for Run { column, repeats, spans, cell } in content.runs()? {
                    for [row, column] in
                        rows.clone().flat_map(|row| (column..column + repeats).map(move |it| [row, it]))
                    {
                        book.put(row, column, cell.clone())?;
                        book.merge([row, column], [row + spans[0] - 1, column + spans[1] - 1])?;
                    }
                }
                row = rows.end;
            }
            _ => {}
        }
    }
}

fn cancels(properties: &BytesStart) -> bool {
    attribute(properties, "table:display").is_some_and(|it| it == "false")
        || ["style", "type"]
            .iter()
            .filter_map(|it| attribute(properties, &format!("style:text-line-through-{it}")))
            .any(|it| it != "none")
}

fn count(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1).clamp(1, MOST_REPEATS)
}

impl<R: BufRead> Content<R> {
    fn is_cancelled(&self, tag: &BytesStart) -> bool {
        ["table:style-name", "text:style-name"]
            .iter()
            .filter_map(|it| attribute(tag, it))
            .any(|it| self.cancelling.contains(&it))
    }

    /// Those of the row that has just opened.
    fn runs(&mut self) -> Result<Vec<Run>, Text> {
        let (mut buffer, mut runs, mut column) = (Vec::new(), Vec::new(), 1);
        loop {
            match xml::next(&mut self.xml, &mut buffer)? {
                Event::Start(tag) => {
                    let (repeats, (text, is_struck)) =
                        (count(&tag, "table:number-columns-repeated"), self.shown()?);
                    let spans = ["table:number-rows-spanned", "table:number-columns-spanned"]
                        .map(|it| count(&tag, it));
                    let cell = value(&tag, &text).filter(|_| tag.name().as_ref() == "table:table-cell");
                    runs.extend(cell.map(|it| Run {
                        column,
                        repeats,
                        spans,
                        cell: it.struck_if(is_struck || self.is_cancelled(&tag)),
                    }));
                    column += repeats;
                }
                Event::End(_) | Event::Eof => return Ok(runs),
                _ => {}
            }
        }
    }

    /// The paragraphs of the cell that has just opened, without its comments and drawings, and whether any are struck out.
    fn shown(&mut self) -> Result<(String, bool), Text> {
        let (mut buffer, mut text, mut is_struck, mut depth) = (Vec::new(), String::new(), false, 0);
        loop {
            match xml::next(&mut self.xml, &mut buffer)? {
                Event::Start(tag) if !tag.name().as_ref().starts_with("text:") => {
                    self.xml.read_to_end_into(tag.name(), &mut Vec::new()).map_err(say::damaged)?;
                }
                Event::Start(tag) => {
                    (depth, is_struck) = (depth + 1, is_struck || self.is_cancelled(&tag));
                    match tag.local_name().as_ref() {
                        "p" | "line-break" => text.push('\n'),
                        "s" | "tab" => text += &" ".repeat(count(&tag, "text:c").min(MOST_SPACES)),
                        _ => {}
                    }
                }
                Event::End(_) if depth > 0 => depth -= 1,
                Event::End(_) | Event::Eof => return Ok((text, is_struck)),
                other if depth > 0 => text += &xml::text(&other)?,
                _ => {}
            }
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
