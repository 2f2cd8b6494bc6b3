//! Bots, many games played among them, and what those games say of the rules.

mod compare;
mod exploit;
mod players;
mod report;
mod run;
mod say;
mod statistics;
mod tune;

pub use compare::{Comparison, Gap};
pub use exploit::Exploit;
pub use players::outside::{Outside, split_words};
pub use players::search::Search;
pub use players::styled::{Erratic, RandomBot, Styled};
pub use players::{Seat, autoplay};
pub use report::Report;
pub use run::draft::Draft;
pub use run::files::{RowWriter, Rows, read_rows};
pub use run::profile::Expense;
pub use run::row::{Player, Row};
pub use run::tally::{Tally, Wins};
pub use run::workers::Workers;
pub use run::{Played, Simulation};
pub use statistics::Estimate;
pub use tune::{Dial, Goal, Tuned, Tuning};
