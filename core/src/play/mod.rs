//! Playing: the state, the step that advances it, and the questions that a step asks.

pub mod access;
mod actions;
pub mod ask;
mod bags;
pub mod bot;
pub mod campaign;
pub mod census;
pub mod flow;
pub mod game;
pub mod history;
pub mod imagine;
pub mod machine;
pub mod memo;
mod moments;
mod playout;
pub mod profile;
pub mod question;
pub mod random;
pub mod record;
pub mod say;
mod shapes;
pub mod state;
pub mod stats;
pub mod things;
pub mod typed;
pub mod victory;
pub mod witness;
