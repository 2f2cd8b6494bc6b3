//! A game in play: its record, its history, and whoever answers its questions.

mod ahead;
pub mod bot;
pub mod campaign;
pub mod census;
mod dialogue;
mod faults;
#[allow(clippy::module_inception, reason = "the folder is named after its main type")]
pub mod game;
pub mod history;
pub mod imagine;
pub mod margin;
mod playout;
pub mod probe;
pub mod profile;
pub mod question;
pub mod record;
pub mod say;
pub mod senses;
pub mod witness;
