//! Cards, boards and sheets as HTML and SVG, for print and for the table alike.

mod board;
mod booklet;
mod decks;
mod fit;
mod labels;
mod pieces;
mod studio;
mod svg;
mod type_size;

use std::sync::LazyLock;

use minijinja::{AutoEscape, Environment, Value, escape_formatter};
use spacepaper_core::Chart;
use spacepaper_core::support::printable;

use self::board::Use;
pub use self::booklet::Booklet;
pub use self::pieces::legend;
pub use self::studio::Studio;
use crate::cli::Paper;
use crate::console::unbreakable;

/// How the pages will be printed.
#[derive(Clone, Copy)]
pub struct Format {
    pub paper: Paper,
    /// How far a card's colour runs past the cut, in millimetres.
    pub bleed: f64,
    pub has_backs: bool,
}

impl Paper {
    pub fn name(self) -> &'static str {
        if self == Paper::A4 { "A4" } else { "Letter" }
    }

    /// In millimetres.
    fn size(self) -> [f64; 2] {
        if self == Paper::A4 { [210.0, 297.0] } else { [215.9, 279.4] }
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
    environment.add_filter("marked", studio::marked);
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
