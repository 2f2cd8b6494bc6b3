//! Generates a board of squares or hexes, named as on a chessboard: `a1` is top left.

use engine::model::Value;
use engine::model::board::{letters, thing_of};

use super::board::{Board, Place};
use super::builder::Builder;
use crate::read::node::Node;
use crate::text::Text;

const LONGEST_SIDE: usize = 100;
/// Clockwise, each with its step to the right and down.
const DIRECTIONS: [(&str, [isize; 2]); 8] = [
    ("north", [0, -1]),
    ("north_east", [1, -1]),
    ("east", [1, 0]),
    ("south_east", [1, 1]),
    ("south", [0, 1]),
    ("south_west", [-1, 1]),
    ("west", [-1, 0]),
    ("north_west", [-1, -1]),
];

impl Board {
    /// Hexes have no north or south.
    pub fn directions(&self) -> impl Iterator<Item = (&'static str, [isize; 2])> {
        DIRECTIONS
            .into_iter()
            .filter(|(_, [right, _])| self.grid.is_some() && (!self.has_hexes || *right != 0))
    }

    /// A cell's column and row, from 1, then the cell in each direction. Nothing for any other place.
    pub(super) fn bearings(&self, place: usize) -> Option<Vec<Value>> {
        let [columns, rows] = self.grid.filter(|[columns, rows]| place < columns * rows)?;
        let (column, row) = (place % columns, place / columns);
        let toward = |[right, down]: [isize; 2]| {
            // The next row of hexes is already half a step to one side.
            let is_halfway = self.has_hexes && down != 0 && (right > 0) == (row % 2 == 0);
            let column =
                column.checked_add_signed(if is_halfway { 0 } else { right }).filter(|it| *it < columns)?;
            let row = row.checked_add_signed(down).filter(|it| *it < rows)?;
            Some(Value::Thing(thing_of(row * columns + column)))
        };
        let around = self.directions().map(|(_, step)| toward(step).unwrap_or_default());
        Some([column, row].map(|it| Value::Int(it as i64 + 1)).into_iter().chain(around).collect())
    }
}

/// The letters of a column, counted from 0. There is no column `p`, since `p1` is a player.
fn column_letters(column: usize) -> String {
    const P: usize = 15;
    letters(column + if column < P { 1 } else { 2 })
}

impl Builder {
    pub fn grid(&mut self, grid: &Node) {
        self.read.keys(grid, &["shape", "columns", "rows"]);
        let [shape, columns, rows] = ["shape", "columns", "rows"].map(|key| self.read.need(grid, key));
        let hexes = self.read.one_of(shape, ["square", "hex"]) == Some(1);
        let [columns, rows] = [columns, rows].map(|count| self.read.count(count, 1, LONGEST_SIDE));
        let board = &mut self.rules.board;
        (board.grid, board.has_hexes) = (Some([columns, rows]), hexes);
        for here in 0..rows * columns {
            let (row, column) = (here / columns, here % columns);
            // Every second row of hexes sits half a hex to the right.
            let shifted = hexes && row % 2 == 1;
            let id = format!("{}{}", column_letters(column), row + 1);
            let position = (column as f64 + if shifted { 0.5 } else { 0.0 }, row as f64);
            board
                .places
                .insert(id.as_str().into(), Place { name: Text::same(&id), position, ..Place::default() });
            if column > 0 {
                board.connect(here - 1, here);
            }
            if row > 0 {
                board.connect(here - columns, here);
                match (hexes, shifted) {
                    (true, true) if column + 1 < columns => board.connect(here - columns + 1, here),
                    (true, false) if column > 0 => board.connect(here - columns - 1, here),
                    _ => {}
                }
            }
        }
    }
}
