//! Shows a board: in characters, as JSON or in a file.

use std::path::Path;

use anstyle::Style;
use serde_json::json;
use spacepaper_core::{Chart, Ruleset, Spot, Text, View};
use textwrap::core::display_width;

use crate::console::{Console, Done, FAINT, PLAIN, seat_style};
use crate::{paper, say, store};

const TALLEST: f64 = 34.0;
/// The closest two places need no more room than this, so a small board is drawn small.
const CELL: (f64, f64) = (6.0, 2.0);
/// The longest side of a grid that has room for labels.
const ROOMY_GRID: usize = 9;
/// Columns kept for the numbers of a grid's rows.
const AXIS: usize = 3;
const LANE: char = '·';

type Cell = (i32, i32);

struct Canvas {
    rows: Vec<Vec<(char, Style)>>,
    width: i32,
}

impl Canvas {
    fn at(&self, (x, y): Cell) -> Option<char> {
        Some(self.rows.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?.0)
    }

    fn write(&mut self, (x, y): Cell, text: &str, style: Style) {
        // A wide character would shift the rest of its row.
        let narrow = text
            .chars()
            .map(|c| if display_width(c.encode_utf8(&mut [0; 4])) == 1 && c != '\n' { c } else { '?' });
        for (x, c) in (x..).zip(narrow) {
            if self.at((x, y)).is_some() {
                self.rows[y as usize][x as usize] = (c, style);
            }
        }
    }

    fn lane(&mut self, from: Cell, to: Cell) {
        let steps = ((to.0 - from.0).abs() / 2).max((to.1 - from.1).abs());
        for step in 1..steps {
            let along =
                |from: i32, to: i32| from + (f64::from((to - from) * step) / f64::from(steps)).round() as i32;
            self.write((along(from.0, to.0), along(from.1, to.1)), &LANE.to_string(), FAINT);
        }
    }

    /// Writes a label on whichever side of its mark hides least.
    fn label(&mut self, (x, y): Cell, mark: i32, text: &str, style: Style) {
        let length = text.chars().count() as i32;
        let centred = (x - length / 2).clamp(0, (self.width - length).max(0));
        let sides = [(x + mark + 1, y), (x - length - 1, y), (centred, y - 1), (centred, y + 1)];
        let corners = [(x + 1, y - 1), (x + 1, y + 1), (x - length, y - 1), (x - length, y + 1)];
        let hidden = |&(x, y): &Cell| -> u32 {
            let cost = |column: i32| match (self.at((column, y)), (x..x + length).contains(&column)) {
                (Some(' '), _) | (None | Some(LANE), false) => 0,
                (Some(LANE), true) | (_, false) => 1,
                _ => 20,
            };
            (x - 1..=x + length).map(cost).sum()
        };
        let best = sides.into_iter().chain(corners).min_by_key(hidden).unwrap_or((x, y));
        self.write(best, text, style);
    }

    fn lines(&self) -> Vec<String> {
        let used = |row: &&Vec<(char, Style)>| row.iter().any(|(c, _)| *c != ' ');
        let (first, last) =
            (self.rows.iter().position(|row| used(&row)), self.rows.iter().rposition(|row| used(&row)));
        let line = |row: &Vec<(char, Style)>| {
            let length = row.iter().rposition(|(c, _)| *c != ' ').map_or(0, |last| last + 1);
            let runs = row[..length].chunk_by(|a, b| a.1 == b.1);
            runs.map(|run| format!("{0}{1}{0:#}", run[0].1, run.iter().map(|(c, _)| c).collect::<String>()))
                .collect()
        };
        self.rows[first.unwrap_or(0)..=last.unwrap_or(0)].iter().map(line).collect()
    }
}

/// Where each spot goes on a canvas of `width` columns.
fn layout(spots: &[Spot], width: usize) -> Vec<Cell> {
    let finite = |value: f64| if value.is_finite() { value } else { 0.0 };
    let (xs, ys): (Vec<f64>, Vec<f64>) =
        spots.iter().map(|spot| (finite(spot.position.0), finite(spot.position.1))).unzip();
    let gap = |index: usize| (xs[index] - xs[index - 1]).hypot(ys[index] - ys[index - 1]);
    let closest = (1..spots.len()).map(gap).filter(|gap| *gap > 0.0).fold(f64::INFINITY, f64::min);
    let margin =
        spots.iter().map(|spot| spot.label.chars().count()).max().unwrap_or(0).clamp(2, width / 10) as f64;
    let scaled = |values: &[f64], room: f64, cell: f64, start: f64| -> Vec<i32> {
        let (low, high) = values
            .iter()
            .fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(*value), high.max(*value)));
        let scale = (room / (high - low)).min(cell / closest);
        values.iter().map(|value| (start + (value - low) * scale).round() as i32).collect()
    };
    let columns = scaled(&xs, width as f64 - 2.0 * margin, CELL.0, margin);
    columns.into_iter().zip(scaled(&ys, TALLEST, CELL.1, 1.0)).collect()
}

fn style(spot: &Spot) -> Style {
    spot.owner.map_or(PLAIN, seat_style)
}

/// A grid too large for labels has a line for each row, between axes. Labels are listed below it.
fn draw_grid(cells: &[Spot], columns: usize, width: usize) -> Vec<String> {
    let step = if width > AXIS + columns * 4 { 4.0 } else { 2.0 };
    let at = |spot: &Spot| ((AXIS as f64 + spot.position.0 * step) as i32, spot.position.1 as i32 + 1);
    let mut canvas =
        Canvas { rows: vec![vec![(' ', PLAIN); width]; cells.len() / columns + 1], width: width as i32 };
    for (index, spot) in cells.iter().enumerate() {
        let (column, row) = spot.id.split_at(spot.id.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
        if index < columns {
            canvas.write((at(spot).0, 0), column, FAINT);
        }
        canvas.write((0, at(spot).1), row, FAINT);
        canvas.write(at(spot), &spot.mark, style(spot));
    }
    let labelled = cells.iter().filter(|spot| !["", &spot.id].contains(&spot.label.trim()));
    let labels: Vec<String> =
        labelled.map(|spot| format!("{}\u{a0}{}", spot.id, spot.label.trim())).collect();
    let labels = labels.join(" · ");
    let wrapped = textwrap::wrap(&labels, width).into_iter().filter(|line| !line.is_empty());
    canvas.lines().into_iter().chain(wrapped.map(|line| line.replace('\u{a0}', " "))).collect()
}

pub fn draw(chart: &Chart, width: usize) -> Vec<String> {
    if let Some([columns, rows]) = chart.grid.filter(|[columns, rows]| columns.max(rows) > &ROOMY_GRID)
        && columns * rows == chart.spots.len()
    {
        return draw_grid(&chart.spots, columns, width);
    }
    let cells = layout(&chart.spots, width - 1);
    let mut canvas =
        Canvas { rows: vec![vec![(' ', PLAIN); width - 1]; TALLEST as usize + 3], width: width as i32 - 1 };
    for [from, to] in &chart.lanes {
        canvas.lane(cells[*from], cells[*to]);
    }
    // What has an owner is drawn last, so that nothing covers it.
    let mut spots: Vec<(&Spot, Cell)> = chart.spots.iter().zip(cells).collect();
    spots.sort_by_key(|(spot, _)| (spot.owner.is_some(), !spot.waypoint));
    for (spot, cell) in &spots {
        canvas.write(*cell, &spot.mark, style(spot));
    }
    for (spot, cell) in spots.iter().rev().filter(|(spot, _)| !spot.label.trim().is_empty()) {
        canvas.label(*cell, spot.mark.chars().count() as i32, spot.label.trim(), style(spot));
    }
    canvas.lines()
}

/// Draws the board in the terminal, or in a file.
pub fn show(console: Console, rules: &Ruleset, view: &View, svg: Option<&Path>) -> Done {
    let chart = view.chart().ok_or_else(|| say::no_board(rules.title()))?;
    if let Some(path) = svg {
        // In a picture, the words of a fault would be too small to notice.
        view.faults().into_iter().next().map_or(Ok(()), Err)?;
        store::write_page(path, &paper::picture(&chart, &view.moment()))?;
        return if console.json {
            console.document(&json!({"file": path.display().to_string()}))
        } else {
            console.line(PLAIN, say::accepted(path.display()))
        };
    }
    if console.json {
        let spot = |it: &Spot| json!({"id": it.id, "mark": it.mark, "label": it.label, "owner": it.owner.map(|seat| seat + 1)});
        return console.document(&json!({"places": chart.spots.iter().map(spot).collect::<Vec<_>>()}));
    }
    draw(&chart, console.width()).iter().try_for_each(|line| console.raw(line))?;
    if !chart.wrapping.is_empty() {
        let lanes =
            chart.wrapping.iter().map(|ends| ends.map(|end| chart.spots[end].name.as_str()).join(" ↔ "));
        console.line(FAINT, say::wrapping(Text::join(lanes, ", ")))?;
    }
    if chart.legend.is_empty() { Ok(()) } else { console.line(FAINT, &chart.legend) }
}

/// A bar for a share of the longest, in eighths of a character. It is never empty.
pub fn bar(share: f64) -> String {
    const LONGEST: f64 = 24.0;
    let eighths = ((share * LONGEST * 8.0).round() as usize).max(1);
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
