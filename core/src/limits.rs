//! Bounds that keep any ruleset or save, however faulty, from hanging or exhausting the machine.
//! `docs/rules.md` lists them.

pub const FILE_BYTES: usize = 4 << 20;
pub const SAVE_BYTES: usize = 64 << 20;
pub const NESTING: usize = 32;
/// A save takes two levels to write some values, and has a few of its own above them.
pub const SAVE_NESTING: usize = 2 * NESTING + 8;
/// Values that aliases may add to one file.
pub const ALIAS_EXPANSION: usize = 100_000;
pub const LAYERS: usize = 32;
/// A secret's audience is one bit a seat.
pub const PLAYERS: usize = 32;
pub const DICE: i64 = 12;
pub const SIDES: i64 = 100;
pub const ENTRIES: usize = 2_000;
pub const THINGS: usize = 20_000;
/// Items in a list, options of a question, characters in a string.
pub const ITEMS: usize = 10_000;
/// Rhai counts lines in 16 bits, and the linked program must leave room for typed scripts.
pub const SCRIPT_LINES: usize = 60_000;
pub const OPERATIONS_PER_STEP: u64 = 5_000_000;
/// Stands behind the operation count, since one built-in call can do much work.
pub const TIME_PER_STEP: std::time::Duration = std::time::Duration::from_millis(1500);
pub const VARIABLES: usize = 512;
pub const CALL_DEPTH: usize = 48;
/// Half of the 2 MiB that Rust gives a thread.
pub const STACK_BYTES: usize = 1 << 20;
pub const STEPS_PER_GAME: u64 = 250_000;
/// Far lower, so that players who trade in a circle are stopped in good time.
pub const STEPS_PER_ROUND: u64 = 20_000;
pub const LOG_ENTRIES: usize = 200_000;
/// Of one printed card.
pub const COPIES: usize = 200;
/// Cards, panels and rows on all sheets, copies included.
pub const PRINTED_ITEMS: usize = 10_000;
