//! The shapes of a board, and their SVG. A table draws them after every move, for which a template is too slow.

use std::fmt::{Display, Formatter, Result};

use minijinja::HtmlEscape;
use spacepaper_core::support::printable;

pub type Point = [f64; 2];

pub enum Outline {
    Polygon(Vec<Point>),
    Circle(Point, f64),
}

pub struct Shape {
    pub outline: Outline,
    pub fill: &'static str,
}

pub struct Lane {
    pub ends: [Point; 2],
    pub leaves_the_board: bool,
}

pub struct Words {
    pub at: Point,
    pub size: f64,
    pub text: String,
    pub class: &'static str,
}

/// Where a place can be clicked.
pub struct Target {
    pub outline: Outline,
    pub id: String,
    pub about: String,
}

/// To a tenth, which is all that shows.
pub fn short(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

impl Outline {
    fn tag(&self) -> &'static str {
        if matches!(self, Outline::Circle(..)) { "circle" } else { "polygon" }
    }
}

/// The start of its element.
impl Display for Outline {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Outline::Circle([x, y], radius) => {
                write!(f, r#"<circle cx="{}" cy="{}" r="{}""#, short(*x), short(*y), short(*radius))
            }
            Outline::Polygon(corners) => {
                f.write_str("<polygon points=\"")?;
                corners.iter().try_for_each(|[x, y]| write!(f, "{},{} ", short(*x), short(*y)))?;
                f.write_str("\"")
            }
        }
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut Formatter) -> Result {
        writeln!(f, r#"{} fill="{}"/>"#, self.outline, self.fill)
    }
}

impl Display for Lane {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let [[x1, y1], [x2, y2]] = self.ends.map(|end| end.map(short));
        let dashes = if self.leaves_the_board { r#" stroke-dasharray="6 4""# } else { "" };
        writeln!(f, r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"{dashes}/>"#)
    }
}

impl Display for Words {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let ([x, y], size, text) = (self.at.map(short), short(self.size), printable(&self.text));
        writeln!(
            f,
            r#"<text class="{}" x="{x}" y="{y}" font-size="{size}">{}</text>"#,
            self.class,
            HtmlEscape(&text)
        )
    }
}

impl Display for Target {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let (id, about) = (HtmlEscape(&self.id), HtmlEscape(&self.about));
        writeln!(
            f,
            r#"{} class="target" data-path="{id}"><title>{about}</title></{}>"#,
            self.outline,
            self.outline.tag()
        )
    }
}
