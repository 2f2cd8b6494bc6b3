//! Turns cards into entries.

use std::collections::HashMap;

use engine::model::{Map, Name};

use super::choices::Choices;
use super::columns::{COPIES, ID, NAME, NOTES, Target};
use super::grid::Cell;
use super::rows::{Card, is_among};
use super::say;
use super::table::{OF_SHEET, Table};
use super::values::{Reading, scalar};
use crate::read::limits;
use crate::read::node::{Data, Node, Patch};
use crate::read::reader::Reader;

/// Headings over what numbers the rows, and so differs even between copies.
const NUMBERING: &str = "no n num number numero cardno cardnumber index";

pub struct Sheet<'a> {
    pub table: Table<'a>,
    /// The declared fields that have no column.
    pub absent: Vec<&'a Target<'a>>,
    pub cards: Vec<Card<'a>>,
}

pub struct Entry<'a> {
    /// A blank cell is a `!remove` in it, since it must undo what the rules below say.
    pub node: Node,
    pub sheet: &'a Sheet<'a>,
    card: &'a Card<'a>,
}

pub fn entries<'a>(
    catalogue: &str,
    sheets: &'a [Sheet],
    known: &HashMap<Name, Choices>,
    read: &mut Reader,
) -> Map<Entry<'a>> {
    let mut entries = Map::<Entry>::default();
    for (sheet, card) in sheets.iter().flat_map(|sheet| sheet.cards.iter().map(move |card| (sheet, card))) {
        if entries.len() == limits::ENTRIES && !entries.contains_key(&card.id) || read.is_full() {
            read.error(card.at, say::too_many_cards(limits::ENTRIES));
            break;
        }
        let entry = Entry {
            node: node_of(card, &sheet.table, Reading { at: card.at, catalogue, known }, read),
            sheet,
            card,
        };
        match entries.get_mut(&card.id) {
            Some(first) => first.add_copies(entry, read),
            None => drop(entries.insert(card.id.clone(), entry)),
        }
    }
    entries
}

fn node_of(card: &Card, table: &Table, reading: Reading, read: &mut Reader) -> Node {
    let mut entry = Node::new(Data::Map(Map::default()), card.at);
    for (target, column) in table.columns.iter().filter(|(target, _)| target.path != ID) {
        let (at, (key, part)) = (table.at(Some(card.row), *column), target.keys());
        let (value, part) = match if *column == OF_SHEET { Some(&table.name) } else { card.row.get(*column) }
        {
            Some(_) if target.path == NAME => (Ok(Node::new(scalar(&card.name, true), at)), None),
            Some(cell) => (Reading { at, ..reading }.cell(cell, &target.shape), part),
            None if key == NAME || entry.get(key).is_some() => continue,
            None => (Ok(Node { patch: Patch::Remove, ..Node::new(Data::Null, at) }), None),
        };
        match value {
            Ok(value) => put(&mut entry, key, part, Node { key_at: table.at(None, *column), ..value }),
            Err(cause) => read.error(at, cause),
        }
    }
    entry
}

impl Entry<'_> {
    /// Rows that are alike are copies of one card.
    fn add_copies(&mut self, mut other: Entry, read: &mut Reader) {
        let (counts, first, id) =
            ([self.node.take(COPIES), other.node.take(COPIES)], read.locate(self.card.at), &self.card.id);
        let said =
            |it: &Node, key| it.get(key).filter(|value| value.patch != Patch::Remove).map(Node::to_json);
        match self
            .node
            .keys()
            .chain(other.node.keys())
            .find(|key| said(&self.node, key) != said(&other.node, key))
        {
            Some(NAME) => read.error(other.card.at, say::same_id_for_names(id, first)),
            Some(key) => read.error(other.card.at, say::same_id(id, first, key)),
            None => self
                .unread_difference(&other)
                .into_iter()
                .for_each(|it| read.warn(other.card.at, say::copies_differ(&first, it))),
        }
        let copies =
            counts.iter().map(|it| it.as_ref().and_then(|it| it.as_str()?.parse().ok()).unwrap_or(1));
        let at = counts[0].as_ref().map_or(self.card.at, |it| it.at);
        put(&mut self.node, COPIES, None, Node::new(scalar(copies.fold(0, i64::saturating_add), false), at));
    }

    /// The heading of a column that the rules do not read, and that would have told two rows apart.
    fn unread_difference(&self, other: &Entry) -> Option<&str> {
        let differs = |(column, heading): &(usize, &str)| {
            let [own, other] = [self, other].map(|it| it.card.row.get(*column).map(Cell::text));
            own != other
                && !is_among(heading, NOTES)
                && !is_among(&super::columns::heading(heading), NUMBERING)
        };
        let is_one_sheet = self.card.at.file == other.card.at.file;
        self.sheet.table.unread().find(|it| is_one_sheet && differs(it)).map(|(_, heading)| heading)
    }
}

/// Sets a key of an entry, or a part of one. A text that gains a French part becomes the English one.
fn put(entry: &mut Node, key: &str, part: Option<&str>, value: Node) {
    let Data::Map(cells) = &mut entry.data else { return };
    let Some(part) = part else { return drop(cells.insert(key.into(), value)) };
    let whole = cells.entry(key.into()).or_default();
    if whole.as_map().is_none() {
        let english = whole.as_str().filter(|_| part == "fr").map(|_| ("en".into(), whole.clone()));
        *whole = Node { data: Data::Map(english.into_iter().collect()), ..value.clone() };
    }
    put(whole, part, None, value);
}
