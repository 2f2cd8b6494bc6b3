//! Draws a board as SVG: the cells of a grid, or places joined by lanes.

use std::f64::consts::TAU;
use std::fmt::Display;

use spacepaper_core::{Chart, Spot};

use super::labels::{Crowd, half_extent};
use super::pieces::{Token, legend, polygon, tokens};
use super::svg::{Lane, Outline, Point, Shape, Target, Words, short};

/// The side of a grid's cell, and the longer side of any other board. Both only set the units.
const CELL: f64 = 100.0;
const SPAN: f64 = 1000.0;
const WIDE: f64 = 1.15;
const ROW_OF_HEXES: f64 = 0.866;
/// Past this many places, labels go straight above them, since finding room takes quadratic time.
const MOST_PLACED: usize = 1000;
const SHADES: [&str; 4] = ["#fff", "#ebebeb", "#d2d2d2", "#aaa"];
/// Pale enough to write on, with the hues of the terminal's seats.
const SEATS: [&str; 6] = ["#a8e4ef", "#f5b0a8", "#b4e3a6", "#e5b5ee", "#f6e58d", "#aebff5"];

/// What a drawing is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use<'a> {
    Page,
    /// With a caption.
    File(&'a str),
    /// With a target on each place, and its style left to the page around it.
    Table,
}

#[derive(Default)]
struct Drawing {
    cells: Vec<Shape>,
    lanes: Vec<Lane>,
    discs: Vec<Shape>,
    words: Vec<Words>,
    tokens: Vec<Token>,
    targets: Vec<Target>,
}

fn fill(spot: &Spot) -> &'static str {
    spot.owner.map_or(SHADES[usize::from(spot.shade)], |seat| SEATS[seat % SEATS.len()])
}

/// The engine's own marks only say that there is a place.
fn mark(spot: &Spot) -> &str {
    Some(spot.mark.trim()).filter(|mark| !["○", "•"].contains(mark)).unwrap_or_default()
}

fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn bounds(points: impl Iterator<Item = Point>) -> [Point; 2] {
    points.fold([[f64::MAX; 2], [f64::MIN; 2]], |[low, high], [x, y]| {
        [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
    })
}

fn positions(chart: &Chart) -> Vec<Point> {
    let written =
        chart.spots.iter().map(|spot| [spot.position.0, spot.position.1].map(|it| it.clamp(-1e9, 1e9)));
    if chart.grid.is_some() {
        return written
            .map(|[x, y]| [x * CELL, y * CELL * if chart.has_hexes { ROW_OF_HEXES } else { 1.0 }])
            .collect();
    }
    let [low, high] = bounds(written.clone());
    let span = (high[0] - low[0]).max(high[1] - low[1]);
    if span > 1e-9 {
        written.map(|at| [0, 1].map(|axis| (at[axis] - low[axis]) * SPAN / span)).collect()
    } else {
        ring(chart)
    }
}

/// Places that have no position stand in a circle, and a lane's waypoints between its ends.
fn ring(chart: &Chart) -> Vec<Point> {
    let count = chart.spots.iter().filter(|spot| !spot.waypoint).count();
    let on_ring = |index: usize| {
        <[f64; 2]>::from((TAU * index as f64 / count as f64).sin_cos()).map(|it| it * SPAN / 2.0)
    };
    let mut points: Vec<Point> = (0..chart.spots.len()).map(on_ring).collect();
    for [from, to] in chart.lanes.iter().chain(&chart.wrapping) {
        let prefix = format!("{}_{}_", chart.spots[*from].id, chart.spots[*to].id);
        let steps: Vec<usize> =
            (count..points.len()).filter(|spot| chart.spots[*spot].id.starts_with(&prefix)).collect();
        for (step, spot) in steps.iter().enumerate() {
            let along = (step + 1) as f64 / (steps.len() + 1) as f64;
            points[*spot] =
                [0, 1].map(|axis| points[*from][axis] + (points[*to][axis] - points[*from][axis]) * along);
        }
    }
    points
}

impl Drawing {
    /// Shrinks the text until it is no wider than `room`.
    fn write(&mut self, text: &str, at: Point, size: f64, room: f64, class: &'static str) {
        if !text.is_empty() {
            let size = size.min(size * room / (2.0 * half_extent(text, size)[0]));
            self.words.push(Words { at, size, text: text.replace('\n', " "), class });
        }
    }

    fn target(&mut self, spot: &Spot, outline: Outline) {
        let names = [&spot.name].into_iter().chain(spot.pieces.iter().map(|piece| &piece.name));
        let about = names.map(String::as_str).collect::<Vec<_>>().join(" · ");
        self.targets.push(Target { id: spot.id.clone(), about, outline });
    }

    fn cell(&mut self, spot: &Spot, [x, y]: Point, is_hex: bool) {
        let (corners, radius, turn) =
            if is_hex { (6, CELL / 2.0 / ROW_OF_HEXES, 0.0) } else { (4, CELL / 2.0_f64.sqrt(), 0.5) };
        let corners = polygon([x, y], radius, corners, turn);
        self.cells.push(Shape { outline: Outline::Polygon(corners.clone()), fill: fill(spot) });
        self.tokens.extend(tokens(spot, [x, y], 0.36 * CELL, 0.14 * CELL));
        self.target(spot, Outline::Polygon(corners));
        self.write(&spot.id, [x, y - 0.35 * CELL], 0.17 * CELL, 0.6 * CELL, "faint");
        let [mark, label] =
            [mark(spot), spot.label.trim()].map(|text| if text == spot.id { "" } else { text });
        self.write(
            mark,
            [x, y - if label.is_empty() { 0.0 } else { 0.05 * CELL }],
            0.42 * CELL,
            0.8 * CELL,
            "mark",
        );
        self.write(label, [x, y + 0.25 * CELL], 0.19 * CELL, 0.88 * CELL, "");
    }

    fn graph(&mut self, chart: &Chart, points: &[Point], first: usize) {
        let spots = || chart.spots.iter().zip(points.iter().copied()).skip(first);
        let places: Vec<Point> =
            spots().filter(|(spot, _)| !spot.waypoint).map(|(_, at)| at).take(MOST_PLACED).collect();
        let gaps =
            places.iter().enumerate().flat_map(|(index, a)| places[..index].iter().map(|b| distance(*a, *b)));
        let radius = (gaps.fold(f64::MAX, f64::min) * 0.3).clamp(SPAN / 150.0, SPAN / 18.0);
        let (size, mut crowd) = ((radius * 0.75).clamp(SPAN / 100.0, SPAN / 45.0), Crowd::default());
        self.lanes.extend(
            chart
                .lanes
                .iter()
                .map(|ends| Lane { ends: ends.map(|end| points[end]), leaves_the_board: false }),
        );
        let exits = self.exits(chart, points, radius);
        self.lanes.iter().for_each(|lane| crowd.add_line(lane.ends[0], lane.ends[1], size / 2.0, 1.0));
        let radius_of = |spot: &Spot| {
            if !spot.waypoint {
                radius
            } else if mark(spot).is_empty() {
                radius * 0.28
            } else {
                radius * 0.6
            }
        };
        for (spot, at) in spots() {
            self.discs.push(Shape { outline: Outline::Circle(at, radius_of(spot)), fill: fill(spot) });
            crowd.add_disc(at, radius_of(spot), 2.0);
            self.target(spot, Outline::Circle(at, radius_of(spot) + radius * 0.3));
            for token in tokens(spot, at, radius_of(spot) + size * 0.45, size * 0.85) {
                crowd.add_disc(token.at, token.size * 0.8, 5.0);
                self.tokens.push(token);
            }
            self.write(mark(spot), at, radius_of(spot) * 1.1, radius_of(spot) * 1.7, "mark");
        }
        let labels = spots().map(|(spot, at)| (spot.label.trim().to_owned(), at, radius_of(spot), "label"));
        for (text, at, distance, class) in labels.chain(exits).filter(|(text, ..)| !text.is_empty()) {
            let is_placed = points.len() <= MOST_PLACED;
            let middle = if is_placed {
                crowd.place(&text, size, at, distance + size / 4.0)
            } else {
                [at[0], at[1] - distance - size]
            };
            self.write(&text, middle, size, f64::MAX, class);
        }
    }

    /// A lane that wraps leaves each end away from the other. Gives the label of each such stub.
    fn exits(
        &mut self,
        chart: &Chart,
        points: &[Point],
        radius: f64,
    ) -> Vec<(String, Point, f64, &'static str)> {
        let ends = chart.wrapping.iter().flat_map(|[a, b]| [(*a, *b), (*b, *a)]);
        let stub = |(here, there): (usize, usize)| {
            let (from, other) = (points[here], points[there]);
            let tip = [0, 1].map(|axis| {
                from[axis] + (from[axis] - other[axis]) * 2.6 * radius / distance(from, other).max(1.0)
            });
            self.lanes.push(Lane { ends: [from, tip], leaves_the_board: true });
            (format!("↔ {}", chart.spots[there].name), tip, 0.0, "label exit")
        };
        ends.map(stub).collect()
    }

    fn bounds(&self) -> [Point; 2] {
        let around =
            |at: Point, half: Point| [[at[0] - half[0], at[1] - half[1]], [at[0] + half[0], at[1] + half[1]]];
        let words = self.words.iter().flat_map(|it| around(it.at, half_extent(&it.text, it.size * 1.15)));
        let shapes = self.cells.iter().chain(&self.discs).flat_map(|shape| match &shape.outline {
            Outline::Polygon(corners) => corners.clone(),
            Outline::Circle(at, radius) => around(*at, [*radius; 2]).into(),
        });
        let tokens = self.tokens.iter().flat_map(|token| around(token.at, [token.size; 2]));
        bounds(shapes.chain(words).chain(tokens))
    }

    /// Adds lines of text below the board.
    fn caption(&mut self, texts: [&str; 2]) {
        let [low, high] = self.bounds();
        let size = (high[0] - low[0]).max(SPAN / 2.0) / 50.0;
        let lines =
            texts.into_iter().filter(|text| !text.is_empty()).flat_map(|text| textwrap::wrap(text, 80));
        for (line, text) in lines.enumerate() {
            self.write(
                &text,
                [(low[0] + high[0]) / 2.0, high[1] + size * 1.4 * (line as f64 + 1.5)],
                size,
                f64::MAX,
                "",
            );
        }
    }
}

pub fn svg(chart: &Chart, purpose: Use) -> String {
    let (points, cells) = (positions(chart), chart.grid.map_or(0, |[columns, rows]| columns * rows));
    let mut drawing = Drawing::default();
    chart
        .spots
        .iter()
        .zip(&points)
        .take(cells)
        .for_each(|(spot, at)| drawing.cell(spot, *at, chart.has_hexes));
    drawing.graph(chart, &points, cells);
    if let Use::File(caption) = purpose {
        drawing.caption([caption, &legend(chart)]);
    }
    let ([low, high], margin) = (drawing.bounds(), SPAN / 100.0);
    let frame =
        [low[0] - margin, low[1] - margin, high[0] - low[0] + 2.0 * margin, high[1] - low[1] + 2.0 * margin];
    // On a page, a wide board is larger on its side.
    let is_turned = purpose == Use::Page && frame[2] > WIDE * frame[3];
    let view = if is_turned { [frame[1], -frame[0] - frame[2], frame[3], frame[2]] } else { frame };
    let (style, targets) = match purpose {
        Use::Table => (String::new(), written(&drawing.targets)),
        _ => (format!("<style>{}</style>\n", super::STYLE), String::new()),
    };
    let layers = [
        written(&drawing.cells),
        written(&drawing.lanes),
        written(&drawing.discs),
        written(&drawing.words),
        written(&drawing.tokens),
        targets,
    ]
    .concat();
    let ([x, y, width, height], view) =
        (frame.map(short), view.map(|number| short(number).to_string()).join(" "));
    let turn = if is_turned { r#" transform="rotate(-90)""# } else { "" };
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" class="drawing" viewBox="{view}">
{style}<g{turn}>
<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#fff"/>
{layers}</g>
</svg>"##
    )
}

fn written(layer: &[impl Display]) -> String {
    layer.iter().map(ToString::to_string).collect()
}
