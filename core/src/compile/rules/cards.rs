//! How a deck looks, and the decks that are printed unasked.

use std::collections::HashMap;

use super::builder::Builder;
use super::kinds::PLAYER;
use super::sheets::{Layout, Plan};
use super::types::Type;
use super::wording::Template;
use super::{id_at, say};
use crate::read::node::{Node, Span};
use crate::read::reader::section;
use engine::model::Name;

pub const KEYS: [&str; 6] = ["corner", "copies", "size", "picture", "colour", "back"];
/// In millimetres. The first is the default.
const SIZES: [(&str, [f64; 2]); 5] = [
    ("poker", [63.0, 88.0]),
    ("bridge", [57.0, 89.0]),
    ("mini", [44.0, 63.0]),
    ("tarot", [70.0, 120.0]),
    ("square", [70.0, 70.0]),
];
pub const USUAL_SIZE: [f64; 2] = SIZES[0].1;
const SIDES: [f64; 2] = [25.0, 260.0];

/// Each template takes the item.
#[derive(Default)]
pub struct Design {
    pub size: Option<[f64; 2]>,
    pub front: Side,
    pub back: Side,
}

#[derive(Default)]
pub struct Side {
    pub title: Option<Template>,
    pub picture: Option<Template>,
    pub colour: Option<Template>,
}

impl Builder {
    pub(super) fn design(&mut self, sheet: &Node, item: &[Name]) -> Design {
        let back = match sheet.get("back") {
            Some(back) if back.keys().any(|key| !["en", "fr"].contains(&key)) => {
                self.read.keys(back, &["title", "picture", "colour"]);
                Side {
                    title: back.get("title").map(|title| self.template(title, item)),
                    ..self.side(back, item)
                }
            }
            back => Side { title: back.map(|title| self.template(title, item)), ..Side::default() },
        };
        Design { size: sheet.get("size").map(|size| self.size(size)), front: self.side(sheet, item), back }
    }

    fn side(&mut self, node: &Node, item: &[Name]) -> Side {
        let (gaps, texts) = (self.read.gaps.len(), self.read.texts.len());
        let [picture, colour] = ["picture", "colour"].map(|key| Some(self.template(node.get(key)?, item)));
        // Neither is for reading, so neither needs a translation.
        _ = (self.read.gaps.truncate(gaps), self.read.texts.truncate(texts));
        Side { title: None, picture, colour }
    }

    fn size(&mut self, node: &Node) -> [f64; 2] {
        let written = node.as_list().map_or_else(|| vec![node], |sides| sides.iter().collect());
        let text = written
            .iter()
            .map(|it| it.as_str().unwrap_or_default())
            .collect::<Vec<_>>()
            .join("x")
            .to_lowercase();
        let side = |side: &str| {
            side.replace("mm", "").trim().parse().ok().filter(|it| (SIDES[0]..=SIDES[1]).contains(it))
        };
        let given =
            text.split_once(['x', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
        given.or(SIZES.iter().find(|(name, _)| *name == text).map(|(_, size)| *size)).unwrap_or_else(|| {
            self.read.refuse(node, say::expected_size(SIZES.map(|it| it.0).join(", "), SIDES[0], SIDES[1]));
            USUAL_SIZE
        })
    }

    /// Whether players have its entries before them, or draw them from a pile.
    pub(super) fn is_held(&self, catalogue: usize) -> bool {
        let is_it = |of: &Type| *of == Type::Entry(catalogue);
        let holds = |(kind, it): (usize, &super::kinds::Kind)| {
            let is_at_hand = |of: &Type| match of {
                Type::Bag(item) => is_it(item),
                Type::List(item) => kind <= PLAYER && is_it(item),
                other => kind == PLAYER && is_it(other),
            };
            it.fields.values().any(|field| is_at_hand(&field.of))
                || kind <= PLAYER && it.held.iter().any(|(_, held)| *held == catalogue)
        };
        let is_own = catalogue > 0 && !id_at(&self.rules.catalogues, catalogue).contains('.');
        is_own && (self.rules.is_only_cards || self.rules.kinds.values().enumerate().any(holds))
    }

    /// A variant that takes sheets out has seen what it leaves unprinted.
    pub fn held_plans(&mut self, tree: &Node, removals: &HashMap<String, Span>) {
        for catalogue in (0..self.rules.catalogues.len()).filter(|it| self.is_held(*it)).collect::<Vec<_>>() {
            let id = id_at(&self.rules.catalogues, catalogue).clone();
            let declared = section(section(tree, "catalogues"), &id).key_at;
            let is_dropped = removals.iter().any(|(path, at)| {
                path.starts_with("sheets.")
                    && path.matches('.').count() == 1
                    && self.read.is_later(*at, declared)
            });
            if is_refused(section(section(tree, "sheets"), &id)) {
                self.rules.sheets.plain.shift_remove(&*format!("{id}.all"));
            } else if !is_dropped {
                let plan = Plan { layout: Layout::Cards, ..self.whole_catalogue(catalogue) };
                self.rules.sheets.held.insert(format!("{id}.all").into(), plan);
            }
        }
    }
}

/// `false` in a sheet's place keeps a catalogue off paper.
pub fn is_refused(sheet: &Node) -> bool {
    sheet.as_str() == Some("false")
}
