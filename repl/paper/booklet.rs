//! All the sheets as one page to print. It loads nothing and runs no script.

use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::{Value, context};
use serde::Serialize;
use spacepaper_core::support::Word;
use spacepaper_core::{Item, Lang, Layout, Ruleset, Sheet, Text};

use super::board::{self, Use};
use super::decks::{self, Page};
use super::{Format, Studio, render};
use crate::say;

/// A table with more columns than this is set in smaller type.
const NARROW_TABLE: usize = 7;

/// A sheet as the template takes it.
#[derive(Serialize)]
struct Part<'a> {
    layout: Layout,
    title: &'a str,
    notes: &'a [String],
    items: Vec<&'a Item>,
    /// The name of each run of a table's columns, and its length.
    spans: Vec<(&'a str, usize)>,
    /// Which part of its field each column is.
    keys: Vec<&'a str>,
    is_wide: bool,
    new_page: bool,
    board: Option<String>,
    legend: &'a str,
}

pub struct Booklet<'a> {
    rules: &'a Ruleset,
    parts: Vec<Part<'a>>,
    pages: Vec<Page>,
    crowded: Vec<&'a Item>,
    has_reconstructions: bool,
    studio: &'a Studio,
    format: Format,
    lang: Lang,
}

impl<'a> Part<'a> {
    fn new(sheet: &'a Sheet, items: Vec<&'a Item>) -> Self {
        let facts = items.first().map(|item| &item.facts);
        let runs =
            facts.into_iter().flat_map(|facts| facts.chunk_by(|a, b| a.name == b.name && !b.key.is_empty()));
        Part {
            layout: if sheet.layout == Layout::Cards { Layout::Panels } else { sheet.layout },
            title: &sheet.title,
            new_page: sheet.new_page,
            notes: &sheet.notes,
            spans: runs.map(|run| (run[0].name.as_str(), run.len())).collect(),
            keys: facts.into_iter().flatten().map(|fact| fact.key.as_str()).collect(),
            is_wide: items
                .iter()
                .flat_map(|item| &item.tables)
                .any(|table| table.header.len() > NARROW_TABLE),
            board: sheet.chart.as_ref().map(|chart| board::svg(chart, Use::Page)),
            legend: sheet.chart.as_ref().map_or("", |chart| &chart.legend),
            items,
        }
    }
}

impl<'a> Booklet<'a> {
    pub fn new(
        rules: &'a Ruleset,
        sheets: &'a [Sheet],
        studio: &'a Studio,
        format: Format,
        lang: Lang,
    ) -> Result<Self, Text> {
        let has_reconstructions = sheets.iter().flat_map(|sheet| &sheet.items).any(|item| item.reconstructed);
        let (mut parts, mut pages, mut crowded) = (Vec::new(), Vec::new(), Vec::new());
        for deck in sheets.chunk_by(decks::is_same_deck) {
            let (own, left_over) = decks::deal(deck, studio, format)?;
            for sheet in deck {
                let is_panel = |item: &&Item| {
                    sheet.layout != Layout::Cards || left_over.iter().any(|it| std::ptr::eq(*it, *item))
                };
                let items: Vec<&Item> = sheet.items.iter().filter(is_panel).collect();
                if sheet.layout != Layout::Cards || !items.is_empty() || !sheet.notes.is_empty() {
                    parts.push(Part::new(sheet, items));
                }
            }
            pages.extend(own);
            crowded.extend(left_over);
        }
        Ok(Booklet { rules, parts, pages, crowded, has_reconstructions, studio, format, lang })
    }

    /// The titles of the cards that became panels.
    pub fn crowded(&self) -> impl Iterator<Item = &str> {
        self.crowded.iter().map(|item| item.title.as_str())
    }

    pub fn html(&self) -> String {
        let (rules, lang) = (self.rules, self.lang);
        let mark = self.has_reconstructions.then(say::reconstructed_mark);
        let address = |picture: usize| {
            let (sort, bytes) = &self.studio.gallery.pictures[picture];
            format!("data:{sort};base64,{}", BASE64_STANDARD.encode(bytes))
        };
        let small_print =
            [Some(rules.credits().clone()), Some(rules.licence().clone()), rules.caveat(), mark]
                .into_iter()
                .flatten();
        let page = context! {
            lang => lang.to_string(),
            paper => self.format.paper.size(),
            bleed => self.format.bleed,
            has_backs => self.format.has_backs,
            style => Value::from_safe_string(include_str!("sheets.css").to_owned() + &*self.studio.style(address)),
            icons => self.studio.icons,
            title => rules.full_title().get(lang),
            about => rules.about().get(lang),
            players => rules.is_playable().then(|| say::for_players(rules.player_counts()).word(lang)),
            credits => rules.credits().get(lang),
            small_print => small_print.map(|text| text.word(lang)).collect::<Vec<_>>().join(" "),
            words => context! { before => say::before().word(lang), now => say::now().word(lang), effect => say::effect().word(lang) },
            parts => self.parts,
            pages => self.pages,
        };
        render("sheets.html", page)
    }
}
