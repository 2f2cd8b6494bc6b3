//! Bounds on files, records and sheets, beside the engine's own on play. `docs/rules.md` lists them.

pub use engine::model::limits::*;

pub const FILE_BYTES: usize = 4 << 20;
/// Blank rows take room in a spreadsheet's file, and none once it is read.
pub const SPREADSHEET_BYTES: usize = 64 << 20;
pub const UNZIPPED_BYTES: usize = 256 << 20;
/// Filled ones, in the sheets that are read from one file. Their text counts as a file of rules.
pub const CELLS: usize = 200_000;
/// Of one layer.
pub const SHEETS: usize = 64;
pub const PICTURE_BYTES: usize = 16 << 20;
/// Of all the pictures on a ruleset's cards.
pub const GALLERY_BYTES: usize = 256 << 20;
pub const SAVE_BYTES: usize = 64 << 20;
/// A save takes two levels to write some values, and has a few of its own above them.
pub const SAVE_NESTING: usize = 2 * NESTING + 8;
/// Values that aliases may add to one file.
pub const ALIAS_EXPANSION: usize = 100_000;
pub const LAYERS: usize = 32;
pub const ENTRIES: usize = 2_000;
/// Rhai counts lines in 16 bits.
pub const SCRIPT_LINES: usize = 60_000;
/// Expressions and blocks, one within another. Rhai's parser recurses on them.
pub const CODE_NESTING: usize = 96;
pub const ANSWERS: usize = 1_000_000;
pub const LOG_ENTRIES: usize = 200_000;
pub const LOG_VALUES: usize = 2_000_000;
/// Of one printed card.
pub const COPIES: usize = 200;
/// Cards, panels and rows on all sheets, copies included.
pub const PRINTED_ITEMS: usize = 10_000;
