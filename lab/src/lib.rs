//! Bots, and many games played among them.

mod bots;
mod seats;
mod simulate;
mod tally;

pub use bots::{Erratic, RandomBot, Styled};
pub use seats::{Seat, autoplay};
pub use simulate::Simulation;
pub use tally::{Mishap, Tally, Wins};
