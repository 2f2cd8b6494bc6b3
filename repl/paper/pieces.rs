//! The tokens that show what each player has at a place. A token bears its seat's number, so needs no colour.

use std::f64::consts::TAU;
use std::fmt;

use spacepaper_core::{Chart, Spot};

use super::svg::{Outline, Point, Shape, Words};

/// With the hues of the terminal's seats.
const SEATS: [&str; 6] = ["#0b7285", "#c92a2a", "#2b7a3b", "#862e9c", "#8a6100", "#364fc7"];
/// A sign, its corners, how far it is turned, and how large it is drawn.
type Form = (char, u32, f64, f64);
/// For each kind of piece in turn.
const SHAPES: [Form; 4] = [('■', 4, 0.5, 1.15), ('▲', 3, 0.0, 1.4), ('◆', 4, 0.0, 1.2), ('⬟', 5, 0.0, 1.1)];
/// For a place that is a player's, and has no piece of theirs.
const DISC: Form = ('●', 16, 0.0, 0.9);

pub struct Token {
    pub at: Point,
    pub size: f64,
    corners: Vec<Point>,
    seat: usize,
    count: usize,
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Token { at, size, seat, count, .. } = *self;
        let shape =
            Shape { outline: Outline::Polygon(self.corners.clone()), fill: SEATS[seat % SEATS.len()] };
        write!(
            f,
            r#"<g class="token">{shape}{}"#,
            Words { at, size, text: (seat + 1).to_string(), class: "" }
        )?;
        if count > 1 {
            let at = [at[0] + 1.2 * size, at[1] + 0.6 * size];
            Words { at, size: 0.85 * size, text: format!("×{count}"), class: "label" }.fmt(f)?;
        }
        f.write_str("</g>")
    }
}

pub fn polygon([x, y]: Point, radius: f64, corners: u32, turn: f64) -> Vec<Point> {
    let corner = |corner| (TAU * (f64::from(corner) + turn) / f64::from(corners)).sin_cos();
    (0..corners).map(corner).map(|(dx, dy)| [x + dx * radius, y - dy * radius]).collect()
}

/// One for each player and kind, at that distance around the place.
pub fn tokens(spot: &Spot, [x, y]: Point, distance: f64, size: f64) -> Vec<Token> {
    let stacks = spot.pieces.chunk_by(|a, b| (a.seat, a.kind) == (b.seat, b.kind));
    let stacks = stacks.map(|stack| (stack[0].seat, SHAPES[stack[0].kind % SHAPES.len()], stack.len()));
    let owner = spot.owner.filter(|owner| spot.pieces.iter().all(|piece| piece.seat != *owner));
    let token = |(index, (seat, (_, corners, turn, scale), count)): (usize, (usize, Form, usize))| {
        // They alternate between right and left, and work their way down.
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let (dx, dy) = (TAU / 6.0 + (index / 2) as f64 * 2.0 * size / distance).sin_cos();
        let at = [x + side * dx * distance, y - dy * distance];
        let corners = polygon(at, size * 0.8 * scale, corners, turn);
        Token { at, size, corners, seat, count }
    };
    stacks.chain(owner.map(|seat| (seat, DISC, 1))).enumerate().map(token).collect()
}

/// The board's own legend, then the sign of each kind of piece.
pub fn legend(chart: &Chart) -> String {
    let signs =
        chart.kinds.iter().zip(SHAPES.iter().cycle()).map(|(kind, (sign, ..))| format!("{sign}\u{a0}{kind}"));
    format!("{}\n{}", chart.legend, signs.collect::<Vec<_>>().join("  ")).trim().to_owned()
}
