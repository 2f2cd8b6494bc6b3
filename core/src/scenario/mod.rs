//! Rule tests written in YAML: arrange a position, fix the dice, play, and expect values or a refusal.

mod coverage;
mod expect;
mod novelty;
mod record;
mod run;
mod say;
mod script;
mod suite;

use std::collections::BTreeSet;

use self::suite::Suite;
use crate::compile::rules::Ruleset;
use crate::game::game::Game;
use crate::text::Lang;
use crate::text::finding::Finding;
use crate::text::spelling::suggest;

/// The result of one scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// The file that it is written in.
    pub file: String,
    /// Its id.
    pub id: String,
    /// What was played and seen, a line at a time.
    pub transcript: String,
    /// Why it did not go as written, if it did not.
    pub failure: Option<Finding>,
    /// Whether it belongs to a ruleset that the tested one extends.
    pub inherited: bool,
    /// Whether a variant lists it under `changes`.
    pub declared: bool,
    /// Whether it was played on the board that it was written for, which a variant has since changed.
    pub kept_its_board: bool,
    /// Whether it was played with the number of players that it was written for, which is too few for a variant.
    pub kept_its_players: bool,
    /// Whether it could not be played with its number of players, as `failure` explains.
    pub left_out: bool,
    /// The paths of the entries, actions and victories that took effect in it.
    pub exercised: BTreeSet<String>,
}

impl Trial {
    /// Whether it went wrong, other than by a change that a variant means to make.
    pub fn has_failed(&self) -> bool {
        self.failure.is_some() && !self.declared && !self.left_out
    }
}

/// Plays the scenarios of `rules` and of all that they extend.
///
/// # Errors
/// Every finding, if a scenario or its helper scripts cannot be read.
pub fn run_scenarios(rules: &Ruleset, lang: Lang) -> Result<Vec<Trial>, Vec<Finding>> {
    let suite = Suite::read(rules)?;
    Ok(suite.scenarios.iter().map(|scenario| suite.play(scenario, lang)).collect())
}

/// The game as a scenario leaves it: the last one with this `id`, or in a `file` of this name. What it
/// expects is not checked, so that the position can be tried under other rules.
///
/// # Errors
/// If there is no such scenario, or one of its steps cannot be played.
pub fn scenario_position(
    rules: &Ruleset,
    id: Option<&str>,
    file: Option<&str>,
) -> Result<Game, Vec<Finding>> {
    let mut suite = Suite::read(rules)?;
    for scenario in &mut suite.scenarios {
        scenario.steps.retain(|(_, step)| !matches!(step, script::Step::Expect(..)));
    }
    let found = suite.scenarios.iter().rfind(|scenario| {
        id.is_none_or(|id| *scenario.id == *id) && file.is_none_or(|file| suite.file_of(scenario) == file)
    });
    let id = id.or(file).unwrap_or_default();
    let unknown = || {
        vec![Finding::new(suggest(
            say::no_such_scenario(id),
            id,
            suite.scenarios.iter().map(|known| &known.id),
        ))]
    };
    let mut game = suite.position(found.ok_or_else(unknown)?).map_err(|failure| vec![failure])?;
    game.mark_here();
    Ok(game)
}
