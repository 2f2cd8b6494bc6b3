//! What one game tells of its rules: what was chosen, and how the players grew.

use engine::eval::{Machine, Outcome};
use engine::model::tables::Rounding;
use engine::model::{Tag, ThingId, Val};
use engine::state::State;

use super::faults::{self, Candour};
use super::game::Game;
use crate::compile::rules::Ruleset;
use crate::text::finding::Finding;

/// How much a game notes as it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Survey {
    /// Nothing.
    #[default]
    Nothing,
    /// What players were offered, and what they chose.
    Choices,
    /// That, and the ruleset's `curves` after each round.
    Curves,
}

/// What a game has noted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// For each of [`Ruleset::options`] that a player was offered, whether one ever chose it.
    pub chosen: Vec<Option<bool>>,
    /// For each round, each of the ruleset's `curves`, added up over the players and rounded down.
    pub curves: Vec<Vec<i64>>,
}

impl Ruleset {
    /// The path of each action, then of each entry.
    #[doc(hidden)]
    pub fn options(&self) -> Vec<String> {
        let entries = self
            .catalogues
            .iter()
            .flat_map(|(id, it)| it.entries.keys().map(move |entry| format!("{id}.{entry}")));
        self.actions.keys().map(|id| format!("actions.{id}")).chain(entries).collect()
    }
}

impl Census {
    /// Notes that a player chose the option at `index`.
    #[inline]
    pub(super) fn note(&mut self, rules: &Ruleset, state: &State, options: Val, index: usize) {
        for (at, option) in state.heap.cells(options).iter().map(|it| state.truth(*it)).enumerate() {
            let own = match option.tag() {
                Tag::Action => option.offset(),
                Tag::Entry => {
                    rules.actions.len() + rules.catalogues[option.sort()].entries_before + option.index()
                }
                _ => continue,
            };
            if self.chosen.len() <= own {
                self.chosen.resize(own + 1, None);
            }
            self.chosen[own] = Some(at == index || self.chosen[own] == Some(true));
        }
    }
}

/// Each of the ruleset's `curves`, added up over the players and rounded down.
pub(super) fn curves(rules: &Ruleset, machine: &mut Machine) -> Outcome<Vec<i64>> {
    let total = |machine: &mut Machine, curve| {
        let total = machine.state.seats().try_fold(Val::ZERO, |total, player| {
            machine.expecting(curve, &[machine.state.thing(player)], |it, value| {
                it.numeric(value).and_then(|value| it.add(total, value))
            })
        })?;
        machine.rounded(total, Rounding::Down).and_then(|total| machine.integer(total))
    };
    rules.endgame.curves.values().map(|curve| total(machine, curve.id)).collect()
}

/// Where a player stands, with nothing hidden.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Their score, if the ruleset keeps one.
    pub score: Option<f64>,
    /// The id of what each of the ruleset's `groups` comes to.
    pub groups: Vec<String>,
}

impl Game {
    /// What has been noted, as far as [`super::bot::Autoplay::survey`] asked.
    #[doc(hidden)]
    pub fn census(&self) -> &Census {
        &self.census
    }

    /// Where each player stands. This is for those who measure a game, and not for its players.
    ///
    /// # Errors
    /// If the formula of a group or a line of the score is at fault.
    #[doc(hidden)]
    pub fn standings(&mut self) -> Result<Vec<Standing>, Finding> {
        let (rules, seats) = (&*self.rules, self.state.seats());
        let mut machine = Machine::new(&rules.model, &mut self.state);
        seats
            .map(|player| {
                faults::attempt(rules, &mut machine, Candour::Full, |machine| {
                    standing(rules, machine, player)
                })
            })
            .collect()
    }
}

fn standing(rules: &Ruleset, machine: &mut Machine, player: ThingId) -> Outcome<Standing> {
    let (player, mut standing) = (machine.state.thing(player), Standing { score: None, groups: Vec::new() });
    if !rules.endgame.score.is_empty() {
        standing.score = machine.score(player).and_then(|score| machine.export(score))?.as_float();
    }
    for group in rules.endgame.groups.values() {
        let member = machine.expecting(group.id, &[player], Machine::export)?;
        standing.groups.push(machine.state.id_of(machine.model, &member).to_string());
    }
    Ok(standing)
}
