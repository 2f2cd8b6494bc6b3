//! `!from`: a catalogue whose entries are the rows of a spreadsheet.
//!
//! When the rules are gathered, each sheet becomes a [`Grid`], which a save can hold. When they are merged, its rows
//! become entries as if they had been written in YAML, each value at the position of its cell.

mod choices;
mod columns;
mod entries;
pub mod export;
mod figures;
pub mod files;
pub mod grid;
pub mod guess;
mod header;
mod naming;
mod order;
pub mod say;
mod values;

pub use self::entries::fill;
pub use self::grid::Grid;
pub use self::naming::id_for;
