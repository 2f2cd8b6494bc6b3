//! The bridge to Rhai: linking and checking scripts, and the functions that they can call.

pub mod api;
mod budget;
mod closures;
mod convert;
mod ids;
pub mod interpreter;
pub mod link;
pub mod lint;
mod lower;
mod namesakes;
pub mod program;
pub mod say;
mod syntax;

/// The names that every script sees, beside the catalogues.
pub const GLOBALS: &[&str] = &["game", "params", "board"];
