//! The language of formulas and scripts: our tree of it, its built-in functions, and the parser.

pub mod built_ins;
mod dialect;
mod rhai_tree;
pub mod say;
pub mod tree;

pub use self::dialect::{Parser, is_reserved};

/// The names that every script sees, beside the catalogues.
pub const GLOBALS: [&str; 3] = ["game", "params", "board"];
/// Calls the function that the one it is in has replaced.
pub const PREVIOUS: &str = "previous";
