//! Loads the rules of a paper game, written in YAML and Rhai, and plays them.
//!
//! ```
//! use spacepaper_core::{Autoplay, Game, Lang, Ruleset, Sources};
//!
//! let rules = Ruleset::load(Sources::from_yaml("race", "
//! players: 2
//! params: {goal: 10}
//! kinds:
//!   player: {fields: {steps: integer}}
//! phases:
//!   turn: {each: player, turn: one_action}
//! actions:
//!   walk: {phase: turn, do: player.steps += 3}
//!   run: {phase: turn, do: player.steps += roll(\"d6\")}
//! victories:
//!   arrival: {when: player.steps >= params.goal}
//! ")).expect("the rules have no errors");
//!
//! let dice = Autoplay::with([]);
//! let mut game = Game::new(&rules, 2, 42)?;
//! game.run(&dice)?;
//! assert_eq!(game.options(), ["walk", "run", "pass"]);
//!
//! while game.ending().is_none() {
//!     game.answer("walk")?;
//!     game.run(&dice)?;
//! }
//! assert_eq!(game.ending().unwrap().winners, [0]);
//! assert_eq!(game.view(Some(0), Lang::En).eval("player.steps")?, "12");
//! # Ok::<(), spacepaper_core::Finding>(())
//! ```
//!
//! [`Sources`] become a checked [`Ruleset`], and a [`Game`] of it stops at each [`Question`] that its
//! [`Autoplay`] does not answer. A [`View`] words the game for one player, a [`Bot`] takes a seat, and a
//! [`Save`] keeps it all as text. Every fault is a [`Finding`].

mod compile;
mod game;
mod read;
mod save;
mod scenario;
mod text;
mod view;

pub use compile::rules::Ruleset;
pub use compile::rules::dice::Odds;
pub use compile::rules::diff::Difference;
pub use compile::rules::sheets::Layout;
#[doc(inline)]
pub use engine::play::{Random, Rating};
pub use game::bot::{Autoplay, Bot, Planner, Turn};
pub use game::census::Survey;
pub use game::game::Game;
pub use game::imagine::{Imagination, Outlook};
pub use game::margin::Note;
pub use game::question::Question;
pub use game::record::{Answer, Ending, Manner, Source};
pub use read::sources::Sources;
pub use read::stack::Bundle;
pub use save::{Intent, Links, Save};
pub use scenario::{Trial, run_scenarios, scenario_position};
pub use text::finding::{Finding, Level, Location};
pub use text::{Lang, Text};
pub use view::View;
pub use view::details::{Detail, Held};
pub use view::help::Chapter;
pub use view::log::LogLine;
pub use view::map::{Chart, Piece, Spot};
pub use view::pages::Page;
pub use view::prompt::{Choice, Prompt};
pub use view::sheets::{Back, Fact, Item, Look, Sheet};

/// What the project's other crates share. Like all that is hidden from the docs, it is no part of the API,
/// and may change in any release.
#[doc(hidden)]
pub mod support {
    pub use crate::compile::rules::victories::EVERYONE_OUT;
    pub use crate::game::census::{Census, Standing};
    pub use crate::game::profile::Cost;
    pub use crate::game::senses::{Sense, Senses};
    pub use crate::read::decode::read_file;
    pub use crate::read::folder::picture_type;
    pub use crate::read::node::parse_number;
    pub use crate::read::settings::as_patch;
    pub use crate::read::spreadsheet::guess::Guess;
    pub use crate::read::yaml::write::to_yaml;
    pub use crate::text::finding::column_letters;
    pub use crate::text::markup;
    pub use crate::text::spelling::{fold, nearest, suggest};
    pub use crate::text::{Word, io_cause, printable};
    pub use crate::view::sheets::pictures::Gallery;
    pub use crate::view::typed::Fit;
}
