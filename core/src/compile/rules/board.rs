//! The board: a graph of places, one step apart.

use engine::model::board::{Graph, thing_of};

use super::builder::Builder;
use super::kinds::PLACE;
use super::say;
use crate::read::limits;
use crate::read::node::{Node, Span};
use crate::read::reader::section;
use crate::text::Text;
use engine::model::{Map, Name, Value};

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

impl Board {
    pub fn list(&self, with_waypoints: bool) -> Value {
        let places = (0..self.places.len()).filter(|place| with_waypoints || !self.places[*place].waypoint);
        Value::things(places.map(thing_of))
    }

    /// What the engine tells of each place.
    pub fn properties(&self) -> Vec<&'static str> {
        let of_cells = self.grid.iter().flat_map(|_| ["column", "row"]);
        ["neighbours", "waypoint"]
            .into_iter()
            .chain(of_cells)
            .chain(self.directions().map(|(id, _)| id))
            .collect()
    }

    /// Their values, in the same order.
    pub fn properties_of(&self, index: usize) -> Vec<Value> {
        let place = &self.places[index];
        let own =
            [Value::things(place.neighbours.iter().copied().map(thing_of)), Value::Flag(place.waypoint)];
        let mut values: Vec<Value> =
            own.into_iter().chain(self.bearings(index).into_iter().flatten()).collect();
        values.resize(self.properties().len(), Value::None);
        values
    }

    pub fn graph(&self) -> Graph {
        Graph::new(self.places.values().map(|place| &place.neighbours[..]))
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
