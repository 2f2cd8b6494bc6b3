//! What lies on the table and before each player, with entries drawn as their cards.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

use minijinja::Value;
use serde::Serialize;
use spacepaper_core::{Detail, Held, Item, Lang, Layout, Ruleset, View};

use crate::paper::Studio;
use crate::table::Guest;
use crate::table::scene::Scene;

pub struct Faces {
    /// Each entry that is printed as a card, by its path.
    printed: HashMap<String, Value>,
    pub studio: Studio,
    /// It names pictures by their numbers, from beside itself.
    pub style: String,
}

impl Faces {
    pub fn of(rules: &Arc<Ruleset>, lang: Lang) -> Faces {
        let (mut sheets, mut printed) = (rules.sheets(lang).unwrap_or_default(), HashMap::new());
        sheets.retain(|sheet| sheet.layout == Layout::Cards);
        let studio = Studio::new(rules, &sheets, lang);
        for (sheet, item) in sheets.iter().flat_map(|sheet| sheet.items.iter().map(move |item| (sheet, item)))
        {
            printed.entry(item.id.clone()).or_insert_with(|| studio.face(&sheet.title, item, false));
        }
        let style = studio.style(|picture| {
            format!("picture/{picture}?lang={lang}&v={}", digest(&studio.gallery.pictures[picture]))
        });
        Faces { printed, studio, style }
    }

    /// Tells a page that it needs the style again.
    pub fn version(&self) -> String {
        digest(&self.style)
    }

    pub fn printed(&self, path: &str) -> Option<Value> {
        self.printed.get(path).cloned()
    }

    /// An entry that has no card on paper is given a plain one.
    pub fn card(&self, view: &View, path: &str) -> Option<Value> {
        self.printed(path).or_else(|| {
            let (page, mut item) = (view.entry_page(path)?, Item::default());
            let figures = page.rows.iter().map(|row| row.join("\u{a0}"));
            (item.title, item.lines) =
                (page.title, if page.lines.is_empty() { figures.collect() } else { page.lines });
            Some(self.studio.face("", &item, false))
        })
    }
}

fn digest(value: &impl Hash) -> String {
    format!("{:x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(value))
}

/// A field, as it is drawn.
#[derive(Serialize)]
pub struct Holding {
    id: String,
    name: String,
    value: String,
    is_bag: bool,
    is_stat: bool,
    /// Whether its items are drawn as cards, and not merely named.
    is_cards: bool,
    items: Vec<Thing>,
}

#[derive(Serialize)]
struct Thing {
    path: Option<String>,
    name: String,
    amount: String,
    copies: usize,
    face: Option<Value>,
}

impl Holding {
    pub fn of(detail: Detail, view: &View, faces: &Faces) -> Holding {
        let is_card = |held: &Held| {
            held.path
                .as_ref()
                .is_none_or(|path| faces.printed(path).is_some() || detail.is_list && path.contains('.'))
        };
        let is_cards = !detail.is_stat && !detail.held.is_empty() && detail.held.iter().all(is_card);
        let mut items: Vec<Thing> = Vec::new();
        for Held { path, name, amount, .. } in detail.held {
            // Only neighbours are stacked, since the order of a list may matter.
            match items.last_mut().filter(|last| last.path == path && amount.is_empty()) {
                Some(last) => last.copies += 1,
                None => {
                    let face = path.as_ref().filter(|_| is_cards).and_then(|path| faces.card(view, path));
                    items.push(Thing { path, name, amount, copies: 1, face });
                }
            }
        }
        let Detail { id, name, value, is_bag, is_stat, .. } = detail;
        Holding { id, name, value, is_bag, is_stat, is_cards, items }
    }
}

#[derive(Serialize)]
pub struct Shown {
    /// The game's own fields.
    middle: Vec<Holding>,
    /// Each player's.
    seats: Vec<Vec<Holding>>,
    #[serde(skip)]
    guest: Guest,
}

impl Shown {
    /// A status line is the designer's choice of a player's figures. Without one, all of them are shown.
    pub fn of(scene: &Scene, view: &View, guest: Guest, lang: Lang) -> Shown {
        let holdings = |seat: Option<usize>| {
            let details = view.holdings(seat).into_iter().filter(|it| !it.is_blank || it.is_figure);
            let holdings = details.map(|detail| Holding::of(detail, view, scene.faces(lang)));
            holdings.filter(|it| it.is_cards || it.is_bag || !view.has_status()).collect()
        };
        Shown {
            middle: holdings(None),
            seats: (0..scene.play.seats.len()).map(Some).map(holdings).collect(),
            guest,
        }
    }

    /// The guest's own pile, or else the table's, that has all of these cards face up.
    pub fn pile_with(&self, paths: &[&String]) -> Option<String> {
        let own = self.guest.into_iter().flat_map(|seat| &self.seats[seat]).map(|pile| ("own", pile));
        let mut piles =
            own.chain(self.middle.iter().map(|pile| ("middle", pile))).filter(|(_, pile)| pile.is_cards);
        let has = |pile: &Holding, path: &String| pile.items.iter().any(|it| it.path.as_ref() == Some(path));
        piles
            .find(|(_, pile)| paths.iter().all(|path| has(pile, path)))
            .map(|(area, pile)| format!("{area}-{}", pile.id))
    }
}
