//! The board: a graph of places, one step apart.

use std::collections::VecDeque;

use super::builder::Builder;
use super::kinds::PLACE;
use super::say;
use crate::limits;
use crate::read::node::{Node, Span};
use crate::read::reader::section;
use crate::text::Text;
use crate::value::{Map, Name, ThingId, Value};

/// Places are the things that follow the game itself.
pub fn thing_of(place: usize) -> ThingId {
    place + 1
}

#[derive(Default)]
pub struct Board {
    pub places: Map<Place>,
    pub lanes: Vec<Lane>,
    /// The columns and rows of its grid, whose cells are the first places.
    pub grid: Option<[usize; 2]>,
    pub has_hexes: bool,
}

#[derive(Default)]
pub struct Place {
    pub name: Text,
    /// Where it is drawn. No rule can read this, so decimals are safe.
    pub position: (f64, f64),
    /// Whether a lane generated it.
    pub waypoint: bool,
    pub neighbours: Vec<usize>,
    /// Slots that start with another value than their default.
    pub fields: Vec<(usize, Value)>,
}

pub struct Lane {
    pub ends: [usize; 2],
    /// Whether it leaves one edge of the board to come back by another.
    pub wraps: bool,
}

/// What a search of the board may and may not use.
#[derive(Default)]
pub struct Terrain {
    pub limit: Option<i64>,
    /// Places that are never entered.
    pub avoid: Vec<usize>,
    /// Places that are entered but not left, unless the route starts there.
    pub stop_at: Vec<usize>,
    /// One-way links that cost nothing.
    pub shortcuts: Vec<(usize, usize)>,
}

/// The shortest way to each place that a search reached.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Routes {
    /// Nearest first.
    pub reached: Vec<usize>,
    /// The cost of each place, and the place before it. The limit on places keeps both small.
    steps: Vec<Option<(u16, Option<u16>)>>,
}

impl Routes {
    pub fn cost(&self, place: usize) -> Option<i64> {
        self.steps[place].map(|(cost, _)| cost.into())
    }

    /// The places entered on the way to `place`, that one included.
    pub fn path(&self, place: usize) -> Option<Vec<usize>> {
        self.cost(place)?;
        let mut path: Vec<usize> =
            std::iter::successors(Some(place), |here| self.steps[*here]?.1.map(usize::from)).collect();
        path.pop();
        path.reverse();
        Some(path)
    }
}

impl Board {
    pub fn list(&self, with_waypoints: bool) -> Value {
        let places = (0..self.places.len()).filter(|place| with_waypoints || !self.places[*place].waypoint);
        Value::things(places.map(thing_of))
    }

    pub fn routes(&self, starts: &[usize], terrain: &Terrain) -> Routes {
        let marked = |places: &[usize]| {
            let mut marks = vec![false; self.places.len()];
            places.iter().for_each(|place| marks[*place] = true);
            marks
        };
        let (avoid, stop_at) = (marked(&terrain.avoid), marked(&terrain.stop_at));
        let mut routes = Routes { reached: Vec::with_capacity(32), steps: vec![None; self.places.len()] };
        let mut queue: VecDeque<_> = starts.iter().map(|start| (*start, 0, None)).collect();
        while let Some((here, cost, from)) = queue.pop_front() {
            if routes.steps[here].is_some() || (avoid[here] && from.is_some()) {
                continue;
            }
            routes.steps[here] = Some((cost, from));
            routes.reached.push(here);
            if stop_at[here] && from.is_some() {
                continue;
            }
            for (_, there) in terrain.shortcuts.iter().filter(|(start, _)| *start == here) {
                queue.push_front((*there, cost, Some(here as u16)));
            }
            if terrain.limit.is_none_or(|limit| i64::from(cost) < limit) {
                for there in
                    self.places[here].neighbours.iter().filter(|there| routes.steps[**there].is_none())
                {
                    queue.push_back((*there, cost + 1, Some(here as u16)));
                }
            }
        }
        routes
    }

    pub(super) fn connect(&mut self, a: usize, b: usize) {
        self.places[a].neighbours.push(b);
        self.places[b].neighbours.push(a);
    }
}

impl Builder {
    pub fn board(&mut self, board: &Node) {
        self.read.keys(board, &["grid", "places", "lanes"]);
        if let Some(grid) = board.get("grid") {
            self.grid(grid);
        }
        for (id, node) in self.read.entries(section(board, "places")) {
            if &**id == "game" || id.strip_prefix('p').is_some_and(|seat| seat.parse::<usize>().is_ok()) {
                self.read.error(node.key_at, say::name_taken(id));
            }
            let place = self.rules.board.places.entry(id.clone()).or_default();
            place.name = self.read.untranslated(true, |read| read.name(node, id));
            for (axis, coordinate) in [("x", &mut place.position.0), ("y", &mut place.position.1)] {
                if let Some(written) = node.get(axis) {
                    *coordinate = self.read.parsed(written, say::expected_coordinate);
                    if !coordinate.is_finite() {
                        self.read.refuse(written, say::expected_coordinate());
                    }
                }
            }
        }
        for (id, node) in self.read.pairs(section(board, "lanes")) {
            self.lane(id, node);
        }
        if self.rules.board.places.len() > limits::ITEMS {
            self.read.error(board.key_at, say::too_many(limits::ITEMS));
        }
    }

    fn lane(&mut self, id: &str, node: &Node) -> Option<()> {
        if node.as_map().is_none() && !node.is_null() {
            self.read.refuse(node, say::expected_lane_keys());
        } else {
            self.read.keys(node, &["waypoints", "wraps"]);
        }
        let Some((a, b)) = id.split_once('-').map(|(a, b)| (a.trim(), b.trim())).filter(|(a, b)| a != b)
        else {
            self.read.error(node.key_at, say::expected_lane());
            return None;
        };
        let ends = [self.lane_end(a, node.key_at)?, self.lane_end(b, node.key_at)?];
        let waypoints = node.get("waypoints").map_or(0, |count| self.read.count(count, 0, 100));
        let board = &mut self.rules.board;
        let mut previous = ends[0];
        for step in (1..=waypoints).take(limits::ITEMS.saturating_sub(board.places.len()) + 1) {
            let id = Name::from(format!("{a}_{b}_{step}"));
            let place = waypoint(&board.places[ends[0]], &board.places[ends[1]], step, waypoints);
            let (index, clash) = board.places.insert_full(id.clone(), place);
            if clash.is_some() {
                self.read.error(node.key_at, say::name_taken(id));
            }
            board.connect(previous, index);
            previous = index;
        }
        board.connect(previous, ends[1]);
        board.lanes.push(Lane { ends, wraps: self.read.flag(section(node, "wraps")) });
        Some(())
    }

    fn lane_end(&mut self, id: &str, at: Span) -> Option<usize> {
        let places = &self.rules.board.places;
        places.get_index_of(id).or_else(|| self.read.position(id, at, places.keys()))
    }

    /// Reads the fields written on places, once the kind `place` is known.
    pub fn place_fields(&mut self, board: &Node) {
        let ids: Vec<Name> = self.rules.kinds[PLACE].fields.keys().cloned().collect();
        let allowed: Vec<&str> = ["name", "x", "y"].into_iter().chain(ids.iter().map(|id| &**id)).collect();
        for (place, node) in section(board, "places").as_map().into_iter().flatten() {
            self.read.keys(node, &allowed);
            for (slot, written) in ids.iter().enumerate().filter_map(|(slot, id)| Some((slot, node.get(id)?)))
            {
                let field = &self.rules.kinds[PLACE].fields[slot];
                let value = self.value(written, &field.of.clone(), Some(&field.default.clone()));
                self.rules.board.places[place].fields.push((slot, value));
            }
        }
    }
}

fn waypoint(a: &Place, b: &Place, step: usize, steps: usize) -> Place {
    let along = |from: f64, to: f64| from + (to - from) * step as f64 / (steps + 1) as f64;
    Place {
        name: Text::with(|lang| format!("{}–{} {step}/{steps}", a.name.get(lang), b.name.get(lang))),
        position: (along(a.position.0, b.position.0), along(a.position.1, b.position.1)),
        waypoint: true,
        ..Place::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Five places in a row.
    fn row() -> Board {
        let places = (0..5).map(|index| (format!("p{index}").into(), Place::default())).collect();
        let mut board = Board { places, ..Board::default() };
        (0..4).for_each(|index| board.connect(index, index + 1));
        board
    }

    #[test]
    fn a_route_enters_a_stop_but_goes_no_further() {
        let routes = row().routes(&[0], &Terrain { stop_at: vec![0, 2], ..Terrain::default() });
        assert_eq!((routes.path(2), routes.cost(3)), (Some(vec![1, 2]), None));
    }

    #[test]
    fn a_shortcut_costs_nothing() {
        let routes =
            row().routes(&[0], &Terrain { shortcuts: vec![(1, 4)], limit: Some(1), ..Terrain::default() });
        assert_eq!((routes.cost(4), routes.cost(3)), (Some(1), None));
    }
}
