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
mod filling;
pub mod grid;
pub mod guess;
mod header;
mod joining;
mod naming;
mod order;
mod rows;
pub mod say;
mod table;
mod values;

pub use self::filling::fill;
pub use self::grid::Grid;
pub use self::naming::id_for;
