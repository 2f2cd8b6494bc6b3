//! The XML parts of a workbook.

use std::io::{BufRead, BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::read::spreadsheet::say;
use crate::text::Text;

pub type Zip<'b> = ZipArchive<Cursor<&'b [u8]>>;

/// Every element then has a start and an end.
pub fn reader(part: impl Read) -> Reader<impl BufRead> {
    let mut xml = Reader::from_reader(BufReader::new(part));
    xml.config_mut().expand_empty_elements = true;
    xml
}

pub fn next<'b>(xml: &mut Reader<impl BufRead>, buffer: &'b mut Vec<u8>) -> Result<Event<'b>, Text> {
    buffer.clear();
    xml.read_event_into(buffer).map_err(say::damaged)
}

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}

/// Empty if the event is no text.
pub fn text(event: &Event) -> Result<String, Text> {
    Ok(match event {
        Event::Text(words) => words.xml10_content().into(),
        Event::GeneralRef(name) => {
            unescape(&format!("&{};", name.xml10_content())).map_err(say::damaged)?.into()
        }
        _ => String::new(),
    })
}
