//! Bots, many games played among them, and what those games say of the rules.

mod compare;
mod exploit;
mod learning;
mod players;
mod report;
mod run;
mod say;
mod statistics;
mod tune;

pub use compare::{Comparison, Figure, Gap};
pub use exploit::Exploit;
pub use learning::School;
pub use players::learned::Learned;
pub use players::outside::{Outside, briefing, split_words};
pub use players::search::Search;
pub use players::styled::{Erratic, RandomBot, Styled};
pub use players::{Seat, autoplay};
pub use report::{Panel, Report};
pub use run::draft::Draft;
pub use run::files::{RowWriter, Rows, read_rows};
pub use run::lineup::{Lineup, Reason};
pub use run::profile::Expense;
pub use run::row::{Player, Row};
pub use run::tally::Tally;
pub use run::wins::Wins;
pub use run::workers::Workers;
pub use run::{Played, Simulation};
pub use statistics::Estimate;
pub use tune::{Dial, Goal, Trial, Tuned, Tuning, Verdict};
