//! The faces and backs of cards, for paper and for the table alike, and the style that holds their pictures and colours.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use minijinja::{HtmlEscape, State, Value, context};
use spacepaper_core::support::markup::{Piece, pieces};
use spacepaper_core::support::{Gallery, printable};
use spacepaper_core::{Item, Lang, Look, Ruleset, Sheet};

use super::type_size::glued;
use crate::bundled::bundle;

/// How much of a card's colour is in its frame, so that it stays light in black and white.
const TINT: f64 = 0.22;
/// On a colour that is brighter than this, black reads better than white.
const BRIGHT: f64 = 0.25;

pub struct Studio {
    pub gallery: Gallery,
    /// Each icon's picture and name, as [`marked`] looks them up.
    pub icons: Value,
    colours: BTreeSet<[u8; 3]>,
}

impl Studio {
    pub fn new(rules: &Ruleset, sheets: &[Sheet], lang: Lang) -> Studio {
        let gallery = Gallery::of(rules, sheets, &bundle());
        let icons = gallery
            .icons()
            .map(|(icon, picture)| (icon, context! { picture, name => rules.name(icon).get(lang) }));
        let looks = sheets
            .iter()
            .flat_map(|sheet| &sheet.items)
            .flat_map(|it| it.back.iter().map(|back| &back.look).chain([&it.look]));
        Studio {
            icons: Value::from(icons.collect::<BTreeMap<_, _>>()),
            colours: looks.flat_map(|look| look.colour).collect(),
            gallery,
        }
    }

    /// A picture is only ever a background, in which a drawing runs no script and loads nothing.
    pub fn style(&self, address: impl Fn(usize) -> String) -> String {
        let mut style = include_str!("cards.css").to_owned();
        for colour in &self.colours {
            let tint = colour.map(|part| (255.0 - TINT * f64::from(255 - part)) as u8);
            let ink = if luminance(*colour) > BRIGHT { "#000" } else { "#fff" };
            _ = writeln!(
                style,
                ".c{0} {{ --colour: #{0}; --tint: #{1}; --on-colour: {ink}; }}",
                hex(*colour),
                hex(tint)
            );
        }
        for picture in 0..self.gallery.pictures.len() {
            _ = writeln!(style, ".p{picture} {{ background-image: url(\"{}\"); }}", address(picture));
        }
        style
    }

    pub fn face(&self, deck: &str, item: &Item, is_emblem: bool) -> Value {
        let is_kana = |letter: char| ('\u{3040}'..='\u{30ff}').contains(&letter);
        let is_japanese = item.lines.iter().chain([&item.title]).any(|text| text.contains(is_kana));
        self.draw(&item.look, context! { deck, item, is_emblem, is_japanese })
    }

    /// Without a design of its own, it has the name of the deck, and nothing that could tell the card.
    pub fn back(&self, deck: &str, item: &Item) -> Value {
        let back = item.back.as_ref();
        self.draw(
            back.map_or(&Look::default(), |it| &it.look),
            context! { back => back.map_or(deck, |it| &it.title) },
        )
    }

    fn draw(&self, look: &Look, values: Value) -> Value {
        let picture = look.picture.as_ref().and_then(|path| self.gallery.picture(path));
        let values = context! { icons => self.icons, picture, colour => look.colour.map(hex), ..values };
        Value::from_safe_string(super::render("card.html", values))
    }
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("{red:02x}{green:02x}{blue:02x}")
}

fn luminance(colour: [u8; 3]) -> f64 {
    colour
        .into_iter()
        .zip([0.2126, 0.7152, 0.0722])
        .map(|(part, weight)| weight * (f64::from(part) / 255.0).powf(2.2))
        .sum()
}

/// A text with its bold, italics and icons. All else in it stays text.
pub fn marked(state: &State, text: &str) -> Value {
    let (mut html, icons) = (String::new(), state.lookup("icons").unwrap_or_default());
    for piece in pieces(&printable(text)) {
        _ = match piece {
            Piece::Words(words, style) => {
                let (open, close) = match style {
                    [false, false] => ("", ""),
                    [true, false] => ("<b>", "</b>"),
                    [false, true] => ("<i>", "</i>"),
                    [true, true] => ("<b><i>", "</i></b>"),
                };
                write!(html, "{open}{}{close}", HtmlEscape(&glued(words)))
            }
            Piece::Icon(icon) => {
                let own = |key| icons.get_attr(icon).and_then(|it| it.get_attr(key)).unwrap_or_default();
                let name = own("name").as_str().unwrap_or(icon).to_owned();
                match own("picture").as_usize() {
                    Some(picture) => write!(
                        html,
                        r#"<span class="icon p{picture}" role="img" aria-label="{}"></span>"#,
                        HtmlEscape(&name)
                    ),
                    None => write!(html, r#"<span class="unpictured">{}</span>"#, HtmlEscape(&name)),
                }
            }
        };
    }
    Value::from_safe_string(html)
}
