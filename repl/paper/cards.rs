//! Picks the largest type in which a card's text fits. The figures match the style of `sheets.html`.

use serde::Serialize;
use spacepaper_core::{Fact, Item};

use crate::console::unbreakable;

/// The room under a card's heading, in millimetres.
const WIDTH: f64 = 55.0;
const HEIGHT: f64 = 75.0;
const POINT: f64 = 25.4 / 72.0;
/// In points. Anything smaller is hard to read at the table.
const SIZES: [f64; 7] = [11.0, 10.0, 9.0, 8.0, 7.5, 7.0, 6.5];
/// In ems. It is that of DejaVu Sans, which is wider than any other font that a browser would take.
const LETTER: f64 = 0.6;
const BOLD: f64 = 1.15;
const LINE: f64 = 1.25;
const TITLE: f64 = 1.3;
/// Around each paragraph and row.
const GAP: f64 = 0.4;

#[derive(Clone, Serialize)]
pub struct Card<'a> {
    deck: &'a str,
    pub item: &'a Item,
    size: f64,
}

impl<'a> Card<'a> {
    pub fn fit(deck: &'a str, item: &'a Item) -> Option<Self> {
        let size = SIZES
            .into_iter()
            .filter(|size| has_room_for_each_word(item, *size))
            .find(|size| height(item, WIDTH / (size * POINT * LETTER)) * size * POINT <= HEIGHT)?;
        Some(Card { deck, item, size })
    }
}

fn has_room_for_each_word(item: &Item, size: f64) -> bool {
    let longest = item.title.split([' ', '-']).map(|word| word.chars().count()).max().unwrap_or(0);
    (longest + usize::from(item.reconstructed) * 2 + item.corner.chars().count() * 3 / 2) as f64
        * size
        * POINT
        * LETTER
        * TITLE
        * BOLD
        <= WIDTH
}

/// In ems, where so many letters fit on a line.
fn height(item: &Item, letters: f64) -> f64 {
    let lines =
        |text: &str, letters: f64| textwrap::wrap(&unbreakable(text), (letters as usize).max(1)).len() as f64;
    let title =
        lines(&format!("{}  {}", item.title, item.corner), letters / TITLE / BOLD) * TITLE * LINE + 3.0 * GAP;
    // A value is bold, and goes under its name unless both fit on one line.
    let fact = |fact: &Fact| match lines(&format!("{} {}", fact.name, fact.value), letters / BOLD) {
        1.0 => 1.0,
        _ => lines(&fact.name, letters) + lines(&fact.value, letters / BOLD),
    };
    let paragraphs = item.lines.iter().map(|text| lines(text, letters)).chain(item.facts.iter().map(fact));
    let paragraphs = paragraphs.map(|lines| lines * LINE + GAP);
    let rows = item.tables.iter().flat_map(|table| {
        let rows = move || std::iter::once(&table.header).chain(&table.rows);
        let widest =
            move |column: usize| rows().map(|row| row[column].chars().count() + 1).max().unwrap_or(0) as f64;
        let share = (letters / (0..table.header.len()).map(widest).sum::<f64>()).min(1.0);
        let cell = move |(column, cell): (usize, &String)| lines(cell, widest(column) * share - 1.0);
        rows().map(move |row| row.iter().enumerate().map(cell).fold(1.0, f64::max) * LINE + GAP).chain([GAP])
    });
    title + paragraphs.chain(rows).sum::<f64>()
}
