//! Picks the largest type in which a card's text fits. The figures match `cards.css`.

use spacepaper_core::{Fact, Item, Page};

use super::type_size::{BOLD, width, words};

/// What the frame and the name of the deck take of a card's width and height, in millimetres.
const FRAME: [f64; 2] = [8.0, 11.5];
/// The same for a picture that stands beside the title.
const EMBLEM: f64 = 9.0;
const POINT: f64 = 25.4 / 72.0;
/// In points. Anything smaller is hard to read at the table.
const SIZES: [f64; 8] = [12.0, 11.0, 10.0, 9.0, 8.0, 7.5, 7.0, 6.5];
/// In turn: the share of the height that a picture is left, and the largest and smallest type that go with it.
const ILLUSTRATED: [(f64, [f64; 2]); 3] = [(0.4, [12.0, 9.0]), (0.25, [9.0, 7.5]), (0.15, [7.5, 7.0])];
/// The rest are in ems.
const LINE: f64 = 1.25;
const TITLE: f64 = 1.3;
const HEADER: f64 = 0.85;
/// Around each paragraph and row.
const GAP: f64 = 0.42;
/// Beside each cell, and between a name and its value.
const PADDING: f64 = 0.7;

#[derive(Clone, Copy)]
pub struct Fit {
    pub type_size: f64,
    /// Whether the text leaves the picture room only beside the title.
    pub is_emblem: bool,
}

impl Fit {
    pub fn of(item: &Item, [across, down]: [f64; 2]) -> Option<Fit> {
        let largest = |share: f64, [most, least]: [f64; 2], is_emblem: bool| {
            let fits = |size: &f64| {
                let (em, beside) = (size * POINT, if is_emblem { EMBLEM } else { 0.0 });
                (least..=most).contains(size)
                    && height(item, (across - FRAME[0]) / em, beside / em) * em
                        <= (down - FRAME[1]) * (1.0 - share)
            };
            SIZES.into_iter().find(fits).map(|type_size| Fit { type_size, is_emblem })
        };
        let has_picture = item.look.picture.is_some();
        let illustrated = ILLUSTRATED
            .into_iter()
            .filter(|_| has_picture)
            .find_map(|(share, sizes)| largest(share, sizes, false));
        illustrated.or_else(|| largest(0.0, [SIZES[0], 0.0], has_picture))
    }
}

/// How many lines a text takes in that room: endlessly many if a word would have to be broken.
fn lines(text: &str, room: f64) -> f64 {
    let (mut lines, mut left) = (1.0, room);
    for [word, space] in words(text) {
        if word > room {
            return f64::INFINITY;
        }
        if word > left {
            (lines, left) = (lines + 1.0, room);
        }
        left -= word + space;
    }
    lines
}

fn height(item: &Item, room: f64, emblem: f64) -> f64 {
    let beside_title = width(&item.corner) + if item.corner.is_empty() { 0.0 } else { 2.0 * PADDING };
    let title = format!("{}{}", item.title, if item.reconstructed { "\u{a0}†" } else { "" });
    let title = lines(&title, (room - emblem) / TITLE / BOLD - beside_title) * TITLE * LINE + 2.0 * GAP;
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
    let (least, most) =
        (widths(|cell| words(cell).into_iter().map(|[word, _]| word).fold(0.0, f64::max)), widths(width));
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
