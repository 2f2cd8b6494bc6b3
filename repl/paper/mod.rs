//! Lays sheets out as a page to print, in black and white. It loads nothing and runs no script.

mod board;
mod cards;
mod labels;
mod pieces;
mod svg;
mod type_size;

use std::sync::LazyLock;

use minijinja::{AutoEscape, Environment, Value, context, escape_formatter};
use serde::Serialize;
use spacepaper_core::support::Word;
use spacepaper_core::support::printable;
use spacepaper_core::{Chart, Item, Lang, Layout, Ruleset, Sheet};

use self::board::Use;
use self::cards::Card;
pub use self::pieces::legend;
use crate::cli::Paper;
use crate::console::unbreakable;
use crate::say;

/// A table with more columns than this is set in smaller type.
const NARROW_TABLE: usize = 7;

impl Paper {
    pub fn name(self) -> &'static str {
        if self == Paper::A4 { "A4" } else { "Letter" }
    }

    /// In millimetres.
    fn size(self) -> [f64; 2] {
        if self == Paper::A4 { [210.0, 297.0] } else { [215.9, 279.4] }
    }
}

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
    cards: Vec<Card<'a>>,
    crowded: Vec<&'a Item>,
    paper: Paper,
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
    /// The cards of all sheets share the last pages, to save paper.
    pub fn new(rules: &'a Ruleset, sheets: &'a [Sheet], paper: Paper, lang: Lang) -> Self {
        let mut booklet =
            Booklet { rules, parts: Vec::new(), cards: Vec::new(), crowded: Vec::new(), paper, lang };
        for sheet in sheets {
            let items = if sheet.layout == Layout::Cards {
                booklet.deal(sheet)
            } else {
                sheet.items.iter().collect()
            };
            if sheet.layout != Layout::Cards || !items.is_empty() || !sheet.notes.is_empty() {
                booklet.parts.push(Part::new(sheet, items));
            }
        }
        booklet
    }

    /// Makes cards of a sheet's items, and gives back those that do not fit on one.
    fn deal(&mut self, sheet: &'a Sheet) -> Vec<&'a Item> {
        let mut crowded = Vec::new();
        for item in &sheet.items {
            match Card::fit(&sheet.title, item) {
                Some(card) => self.cards.extend(std::iter::repeat_n(card, item.copies)),
                None => crowded.push(item),
            }
        }
        self.crowded.extend(&crowded);
        crowded
    }

    /// The titles of the cards that became panels.
    pub fn crowded(&self) -> impl Iterator<Item = &str> {
        self.crowded.iter().map(|item| item.title.as_str())
    }

    pub fn html(&self) -> String {
        let (rules, lang) = (self.rules, self.lang);
        let mut items = self
            .parts
            .iter()
            .flat_map(|part| part.items.iter().copied())
            .chain(self.cards.iter().map(|card| card.item));
        let mark = items.any(|item| item.reconstructed).then(say::reconstructed_mark);
        let small_print =
            [Some(rules.credits().clone()), Some(rules.licence().clone()), rules.caveat(), mark]
                .into_iter()
                .flatten();
        let page = context! {
            lang => lang.to_string(),
            paper => self.paper.size(),
            title => rules.full_title().get(lang),
            about => rules.about().get(lang),
            players => say::for_players(rules.player_counts()).word(lang),
            credits => rules.credits().get(lang),
            small_print => small_print.map(|text| text.word(lang)).collect::<Vec<_>>().join(" "),
            words => context! { before => say::before().word(lang), now => say::now().word(lang), effect => say::effect().word(lang) },
            parts => self.parts,
            cards => self.cards,
        };
        render("sheets.html", page)
    }
}

/// The board as an SVG file, with a caption and the legend.
pub fn picture(chart: &Chart, caption: &str) -> String {
    format!("<!-- spacepaper -->\n{}\n", board::svg(chart, Use::File(caption)))
}

/// The board for a page that has [`STYLE`], with a target on each place.
pub fn live_board(chart: &Chart) -> String {
    board::svg(chart, Use::Table)
}

/// What is on the face of a card.
pub fn card(deck: &str, item: &Item) -> String {
    render("card.html", context! { deck, item })
}

pub const STYLE: &str = include_str!("board.css");

/// The templates of cards, and these others. Every value is escaped.
pub fn templates(others: &[(&'static str, &'static str)]) -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.set_formatter(|out, state, value| match value.as_str().filter(|_| !value.is_safe()) {
        Some(text) => escape_formatter(out, state, &unbreakable(&printable(text)).into()),
        None => escape_formatter(out, state, value),
    });
    environment.add_filter("markdown", |text: &str| Value::from_safe_string(crate::markdown::to_html(text)));
    let own = [("face.html", include_str!("face.html")), ("card.html", include_str!("card.html"))];
    for (name, source) in own.iter().chain(others) {
        environment.add_template(name, source).expect(TESTED);
    }
    environment
}

pub const TESTED: &str = "the templates are part of the program, and tested";

fn render(template: &str, values: Value) -> String {
    static TEMPLATES: LazyLock<Environment> =
        LazyLock::new(|| templates(&[("sheets.html", include_str!("sheets.html"))]));
    TEMPLATES.get_template(template).and_then(|template| template.render(values)).expect(TESTED)
}
