//! Generates a board of squares or hexes, named as on a chessboard: `a1` is top left.

use engine::model::board::letters;

use super::board::Place;
use super::builder::Builder;
use crate::read::node::Node;
use crate::text::Text;

const LONGEST_SIDE: usize = 100;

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
