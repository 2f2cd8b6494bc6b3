//! Lays cards out on pages, each deck on its own.

use minijinja::Value;
use serde::Serialize;
use spacepaper_core::{Item, Sheet, Text};

use super::Format;
use super::fit::Fit;
use super::studio::Studio;
use super::type_size::{BOLD, words};
use crate::say;

/// What a printer cannot reach, in millimetres.
const MARGIN: f64 = 6.0;
/// What the frame of a back takes of its width, likewise.
const BACK_FRAME: f64 = 18.0;
/// In points.
const BACK_TYPE: f64 = 20.0;

#[derive(Clone, Serialize)]
pub struct Card {
    html: Value,
    type_size: f64,
}

/// Where the cards of one size go on a page, in millimetres. It is centred, so backs fall behind their fronts.
#[derive(Clone, Serialize)]
pub struct Grid {
    /// Across and down, as are the rest.
    count: [usize; 2],
    /// With the bleed.
    cell: [f64; 2],
    margin: [f64; 2],
    cuts: [Vec<f64>; 2],
}

#[derive(Serialize)]
pub struct Page {
    grid: Grid,
    cards: Vec<Card>,
    /// Its rows then run from the right.
    is_back: bool,
}

impl Grid {
    fn new(size: [f64; 2], Format { paper, bleed, .. }: Format) -> Option<Grid> {
        let (cell, sheet) = (size.map(|side| side + 2.0 * bleed), paper.size());
        let count = [0, 1].map(|way| ((sheet[way] - 2.0 * MARGIN) / cell[way]) as usize);
        let margin = [0, 1].map(|way| (sheet[way] - count[way] as f64 * cell[way]) / 2.0);
        let cuts = [0, 1].map(|way| {
            let starts = (0..count[way]).map(|at| margin[way] + at as f64 * cell[way] + bleed);
            let mut cuts: Vec<f64> = starts.flat_map(|start| [start, start + size[way]]).collect();
            cuts.dedup_by(|a, b| (*a - *b).abs() < 0.01);
            cuts
        });
        (!count.contains(&0)).then_some(Grid { count, cell, margin, cuts })
    }
}

/// Neighbours with one name and size are one deck.
pub fn is_same_deck(one: &Sheet, next: &Sheet) -> bool {
    (&one.title, one.size) == (&next.title, next.size) && !next.new_page
}

/// The pages of one deck, and its items that do not fit on a card.
pub fn deal<'s>(
    deck: &'s [Sheet],
    studio: &Studio,
    format: Format,
) -> Result<(Vec<Page>, Vec<&'s Item>), Text> {
    let (title, Some(size)) = (&deck[0].title, deck[0].size) else { return Ok(Default::default()) };
    let grid = Grid::new(size, format).ok_or_else(|| say::too_large_for_paper(title, format.paper.name()))?;
    let (mut cards, mut crowded) = (Vec::new(), Vec::new());
    for item in deck.iter().flat_map(|sheet| &sheet.items) {
        let Some(Fit { type_size, is_emblem }) = Fit::of(item, size) else {
            crowded.push(item);
            continue;
        };
        let back = format.has_backs.then(|| back(title, item, size[0], studio));
        cards.extend(std::iter::repeat_n(
            [Some(Card { html: studio.face(title, item, is_emblem), type_size }), back],
            item.copies,
        ));
    }
    let sides = |cards: &[[Option<Card>; 2]]| {
        [0, 1].map(|side| Page {
            grid: grid.clone(),
            cards: cards.iter().flat_map(|it| it[side].clone()).collect(),
            is_back: side == 1,
        })
    };
    Ok((
        cards
            .chunks(grid.count[0] * grid.count[1])
            .flat_map(sides)
            .filter(|page| !page.cards.is_empty())
            .collect(),
        crowded,
    ))
}

fn back(deck: &str, item: &Item, across: f64, studio: &Studio) -> Card {
    let longest = words(item.back.as_ref().map_or(deck, |back| &back.title))
        .into_iter()
        .map(|[word, _]| word)
        .fold(1.0, f64::max);
    let fitting = (across - BACK_FRAME) / (longest * BOLD) * 72.0 / 25.4;
    Card { html: studio.back(deck, item), type_size: fitting.clamp(7.0, BACK_TYPE).floor() }
}
