//! Rows in a file: JSON Lines, or a table with a column for each value.

mod cells;
mod read;
mod write;

pub use self::read::{Rows, read_rows};
pub use self::write::RowWriter;

const GAME_COLUMNS: [&str; 11] = [
    "run",
    "rules",
    "games",
    "game",
    "seed",
    "ending",
    "error",
    "unfinished",
    "rounds",
    "decisions",
    "sides",
];
const PLAYER_COLUMNS: [&str; 3] = ["bot", "won", "score"];
const LIST_COLUMNS: [&str; 2] = ["chosen", "unchosen"];
const LINEUP: &str = "lineup";
const CURVES: &str = "curves.";
const USES: &str = "uses.";
/// A spreadsheet takes a cell that starts with this for text, whatever follows.
const AS_TEXT: char = '\'';

/// The seat, from 0, and the rest of a column such as `p2.race`.
fn of_player(column: &str) -> Option<(usize, &str)> {
    let (seat, rest) = column.strip_prefix('p')?.split_once('.')?;
    Some((usize::from(seat.parse::<u8>().ok()?.checked_sub(1)?), rest))
}
