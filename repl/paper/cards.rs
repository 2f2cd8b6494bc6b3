//! Picks the largest type in which a card's text fits. The figures match the style of `sheets.html`.

use serde::Serialize;
use spacepaper_core::{Fact, Item, Page};

use super::type_size::{BOLD, width};
use crate::console::unbreakable;

/// The room under the name of a card's deck, in millimetres.
const WIDTH: f64 = 55.0;
const HEIGHT: f64 = 75.5;
const POINT: f64 = 25.4 / 72.0;
/// In points. Anything smaller is hard to read at the table.
const SIZES: [f64; 7] = [11.0, 10.0, 9.0, 8.0, 7.5, 7.0, 6.5];
/// The rest are in ems.
const LINE: f64 = 1.25;
const TITLE: f64 = 1.3;
const HEADER: f64 = 0.85;
/// Around each paragraph and row.
const GAP: f64 = 0.42;
/// Beside each cell, and between a name and its value.
const PADDING: f64 = 0.7;

#[derive(Clone, Serialize)]
pub struct Card<'a> {
    deck: &'a str,
    pub item: &'a Item,
    size: f64,
}

impl<'a> Card<'a> {
    pub fn fit(deck: &'a str, item: &'a Item) -> Option<Self> {
        let fits = |size: &f64| height(item, WIDTH / (size * POINT)) * size * POINT <= HEIGHT;
        Some(Card { deck, item, size: SIZES.into_iter().find(fits)? })
    }
}

/// How many lines a text takes in that room: endlessly many if a word would have to be broken.
fn lines(text: &str, room: f64) -> f64 {
    let (mut lines, mut left) = (1.0, room);
    for word in unbreakable(text).split(' ').map(width) {
        if word > room {
            return f64::INFINITY;
        }
        if word > left {
            (lines, left) = (lines + 1.0, room);
        }
        left -= word + width(" ");
    }
    lines
}

fn height(item: &Item, room: f64) -> f64 {
    let beside_title = width(&item.corner) + if item.corner.is_empty() { 0.0 } else { PADDING };
    let title = format!("{}{}", item.title, if item.reconstructed { "\u{a0}†" } else { "" });
    let title = lines(&title, room / TITLE / BOLD - beside_title) * TITLE * LINE + 2.0 * GAP;
    // A value is bold, and goes under its name unless both fit on one line.
    let fact = |fact: &Fact| match width(&fact.name) + PADDING + width(&fact.value) * BOLD <= room {
        true => 1.0,
        false => lines(&fact.name, room) + lines(&fact.value, room / BOLD),
    };
    let paragraphs = item.lines.iter().map(|text| lines(text, room)).chain(item.facts.iter().map(fact));
    let tables = item.tables.iter().map(|table| table_height(table, room) + GAP);
    title + paragraphs.map(|lines| lines * LINE + GAP).chain(tables).sum::<f64>()
}

/// Each column gets room for its longest word, and the rest is shared out by what they lack, as in a browser.
fn table_height(table: &Page, room: f64) -> f64 {
    let rows = || [(&table.header, HEADER)].into_iter().chain(table.rows.iter().map(|row| (row, 1.0)));
    let widths = |measure: fn(&str) -> f64| -> Vec<f64> {
        let column =
            |column: usize| rows().map(|(row, scale)| measure(&row[column]) * scale).fold(0.0, f64::max);
        (0..table.header.len()).map(column).collect()
    };
    let (least, most) = (widths(|cell| cell.split(' ').map(width).fold(0.0, f64::max)), widths(width));
    let [needed, wanted] = [&least, &most].map(|widths| widths.iter().map(|it| it + PADDING).sum::<f64>());
    let share = if wanted <= room { 1.0 } else { (room - needed) / (wanted - needed) };
    let height = |(row, scale): (&Vec<String>, f64)| {
        let own = |column: usize| (least[column] + share * (most[column] - least[column])) / scale + 1e-6;
        row.iter().enumerate().map(|(column, cell)| lines(cell, own(column))).fold(1.0, f64::max)
            * LINE
            * scale
            + GAP
    };
    if needed > room { f64::INFINITY } else { rows().map(height).sum() }
}
