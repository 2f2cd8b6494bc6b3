//! Finds room for each label of a board, clear of the lanes, the places and the other labels.

use std::f64::consts::TAU;

use super::svg::Point;
use super::type_size::width;

const SIDES: usize = 16;

/// What has been drawn, as points with the cost of hiding each.
#[derive(Default)]
pub struct Crowd(Vec<(Point, f64)>);

impl Crowd {
    pub fn add_line(&mut self, from: Point, to: Point, spacing: f64, cost: f64) {
        let steps = ((to[0] - from[0]).hypot(to[1] - from[1]) / spacing).ceil().clamp(1.0, 200.0);
        let along =
            |step: usize| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * step as f64 / steps);
        self.0.extend((0..=steps as usize).map(|step| (along(step), cost)));
    }

    pub fn add_disc(&mut self, centre: Point, radius: f64, cost: f64) {
        self.0.extend(directions().map(|[x, y]| ([centre[0] + x * radius, centre[1] + y * radius], cost)));
    }

    /// The middle of the best spot for `text`, at that distance from a point.
    pub fn place(&mut self, text: &str, size: f64, around: Point, distance: f64) -> Point {
        let half = half_extent(text, size);
        let beside = |way: Point| {
            let corner = way[0].abs().max(way[1].abs());
            [0, 1].map(|axis| around[axis] + way[axis] * distance + way[axis] / corner * half[axis])
        };
        let is_near = |point: &Point| {
            (0..2).all(|axis| (point[axis] - around[axis]).abs() < distance + 2.0 * half[axis] + size)
        };
        let near: Vec<_> = self.0.iter().filter(|(point, _)| is_near(point)).collect();
        let hidden = |middle: &Point| -> f64 {
            let is_under = |point: &Point| {
                (0..2).all(|axis| (point[axis] - middle[axis]).abs() < half[axis] + size / 6.0)
            };
            let cost: f64 = near.iter().filter(|(point, _)| is_under(point)).map(|(_, cost)| cost).sum();
            cost + (middle[0] - around[0]).hypot(middle[1] - around[1]) / size / 10.0
        };
        let spots = directions().map(beside).map(|spot| (hidden(&spot), spot));
        let best = spots.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(around, |(_, spot)| spot);
        for y in [best[1] - half[1] / 2.0, best[1] + half[1] / 2.0] {
            self.add_line([best[0] - half[0], y], [best[0] + half[0], y], size / 2.0, 5.0);
        }
        best
    }
}

pub fn half_extent(text: &str, size: f64) -> Point {
    [width(text) * size / 2.0, size / 2.0]
}

fn directions() -> impl Iterator<Item = Point> {
    (0..SIDES).map(|side| TAU * side as f64 / SIDES as f64).map(|angle| [angle.sin(), -angle.cos()])
}
