//! Sections and Rhai become the engine's model. Each folder uses only those before it: `syntax`, `rules`,
//! `check`, `emit`.

pub mod check;
pub mod emit;
mod link;
mod load;
mod novelty;
mod phrases;
pub mod rules;
pub mod syntax;
pub mod typed;
