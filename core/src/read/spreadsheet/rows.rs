//! Tells a table's cards from its other rows.

use engine::model::Name;
use num_rational::Rational64;

use super::choices::Choices;
use super::columns::{ID, NAME};
use super::grid::{Cell, Row};
use super::naming::id_for;
use super::table::Table;
use super::{figures, say, values};
use crate::read::node::Span;
use crate::read::reader::{Reader, is_id};
use crate::text::spelling::{fold, on_one_line};

/// What surely heads a row that sums up the others, and words that may be in such a heading.
const SUMS: &str = "total totals totaux grandtotal totalgeneral subtotal soustotal sum somme average moyenne";
const OF_SUMS: &str = "total totals totaux subtotal sum somme deck cards cartes";
/// With fewer figures above it, the last row may well be their sum by chance.
const TELLING_TERMS: usize = 4;

pub struct Card<'a> {
    pub id: Name,
    pub name: String,
    pub row: &'a Row,
    /// The cell that names it.
    pub at: Span,
}

/// `below` are the entries of the rules below, which keep their ids.
pub fn cards<'a>(table: &Table<'a>, below: &Choices, read: &mut Reader) -> Vec<Card<'a>> {
    let (mut cards, mut nameless, mut section) = (Vec::<Card>::new(), Vec::new(), 0);
    let last = table
        .rows
        .iter()
        .rfind(|row| table.naming_column().and_then(|it| row.get(it)).is_some())
        .map(|it| it.row);
    for row in table.rows {
        let errors = read.errors();
        let Some(card) = card(table, row, below, read) else {
            let is_begun =
                |cell: &Cell| figures::flag(cell.text()) != Some(false) && !matches!(cell, Cell::Error(_));
            nameless.extend(
                table
                    .columns
                    .iter()
                    .filter_map(|(_, it)| row.get(*it))
                    .any(is_begun)
                    .then_some(row)
                    .filter(|_| read.errors() == errors),
            );
            continue;
        };
        let terms = || terms_of(row, &cards[section..]).max(terms_of(row, &cards));
        let is_apart = || cards.last().is_some_and(|above| row.row > above.row.row + 1);
        if own_cell(table, row, ID).is_none() && is_among(&card.name, SUMS) {
            if terms() == 0 {
                read.warn(card.at, say::is_a_sum(&card.name));
            }
            section = cards.len();
        } else if card.name.split(|c: char| !c.is_alphabetic()).any(|word| is_among(word, OF_SUMS))
            && terms() > 0
            || Some(row.row) == last && (terms() >= TELLING_TERMS || terms() > 0 && is_apart())
        {
            read.error(card.at, say::may_be_a_sum(&card.name));
        } else {
            cards.push(card);
        }
    }
    match nameless.first() {
        Some(first) => read.warn(table.at(Some(first), 0), say::nameless(nameless.len())),
        None if cards.is_empty() => read.warn(table.at(None, 0), say::no_cards()),
        None => {}
    }
    refuse_lone_names(table, &cards, read);
    cards
}

pub fn is_among(text: &str, words: &str) -> bool {
    let folded = fold(text);
    words.split(' ').any(|word| word == folded)
}

/// How many figures above add up to those of this row, if each of its figures is such a sum.
fn terms_of(row: &Row, above: &[Card]) -> usize {
    let figure = |row: &Row, column: usize| row.get(column).and_then(|cell| values::number(cell).ok());
    let roughly = |figure: Rational64| *figure.numer() as f64 / *figure.denom() as f64;
    let terms = |column: &usize| {
        let (own, terms) = (
            roughly(figure(row, *column)?),
            above.iter().filter_map(|it| figure(it.row, *column)).map(roughly),
        );
        let (count, sum) =
            terms.filter(|it| *it != 0.0).fold((0, 0.0), |(count, sum), term| (count + 1, sum + term));
        Some(if count > 1 && (sum - own).abs() < 1e-6 { count } else { 0 })
    };
    row.cells.keys().filter_map(terms).min().unwrap_or(0)
}

/// Among cards with figures, a lone name is as likely to head a section or to be a note.
fn refuse_lone_names(table: &Table, cards: &[Card], read: &mut Reader) {
    let lone: Vec<&Card> = cards.iter().filter(|card| card.row.headings().count() == 1).collect();
    if table.headings().count() > 1 && 2 * lone.len() <= cards.len() {
        lone.into_iter().for_each(|card| read.error(card.at, say::only_a_name()));
    }
}

/// A name that is merged over several rows is one card.
fn own_cell<'r>(table: &Table, row: &'r Row, path: &str) -> Option<(&'r Cell, usize)> {
    let column = table.column(path)?;
    Some((row.get(column).filter(|cell| !matches!(cell, Cell::Merged(_)))?, column))
}

fn card<'a>(table: &Table, row: &'a Row, below: &Choices, read: &mut Reader) -> Option<Card<'a>> {
    let [id, name] = [ID, NAME].map(|path| {
        let (cell, column) = own_cell(table, row, path)?;
        let at = table.at(Some(row), column);
        let words = if path == ID && matches!(cell, Cell::Styled(..)) {
            Ok(cell.text())
        } else {
            values::words(cell)
        };
        words.map_err(|cause| read.error(at, cause)).ok().map(|words| (on_one_line(words), at))
    });
    // Rows that are numbered ahead of their names are no cards yet.
    let id = id.filter(|(id, _)| name.is_some() || table.column(NAME).is_none() || is_id(id));
    let (written, at) = id.clone().or(name.clone())?;
    let id = match below.named(&written).filter(|_| id.is_none()) {
        Some(known) => known.clone(),
        None if is_id(&written) => written.as_str().into(),
        None => id_for(&written).into(),
    };
    Some(Card { id, name: name.map_or(written, |(name, _)| name), row, at })
}
