//! What one game tells of its rules: what was chosen, and how the players grew.

use super::game::Game;
use super::machine::{Machine, Outcome};
use super::question::{Options, Question};
use crate::finding::Finding;
use crate::rules::Ruleset;
use crate::value::Value;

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

    fn option_index(&self, value: &Value) -> Option<usize> {
        let entry =
            if let Value::Action(action) = value { return Some(*action) } else { value.as_entry()? };
        let earlier: usize = self.catalogues[..entry.catalogue].values().map(|it| it.entries.len()).sum();
        Some(self.actions.len() + earlier + entry.index)
    }
}

impl Machine {
    pub(super) fn note_choice(&self, question: &Question, answer: &Value) {
        let mut dialogue = self.dialogue.borrow_mut();
        let is_wanted = question.seat.is_some() && dialogue.autoplay.survey >= Survey::Choices;
        let (Options::List(options), true) = (&question.options, is_wanted) else { return };
        for option in options.iter() {
            let Some(index) = self.rules.option_index(option) else { continue };
            let chosen = &mut dialogue.census.chosen;
            chosen.resize(chosen.len().max(index + 1), None);
            chosen[index] = chosen[index].max(Some(option == answer));
        }
    }

    pub(super) fn note_round(&self) -> Outcome {
        if self.dialogue.borrow().autoplay.survey < Survey::Curves {
            return Ok(());
        }
        let players = self.world().seats().to_vec();
        let mut totals = Vec::new();
        for curve in self.rules.endgame.curves.values() {
            let values = players.iter().map(|player| self.evaluate(curve, &[Value::Thing(*player)]));
            let total = self.sum(&values.collect::<Outcome<Vec<_>>>()?).and_then(|total| self.number(&total));
            totals.push(total.map_err(|stop| self.blame(stop, curve.at))?.floor().to_integer());
        }
        self.dialogue.borrow_mut().census.curves.push(totals);
        Ok(())
    }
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
    pub fn standings(&self) -> Result<Vec<Standing>, Finding> {
        let (machine, endgame) = (Machine::lease(&self.rules, self.now().clone(), None), &self.rules.endgame);
        let standing = |player| -> Outcome<Standing> {
            let group = |formula| {
                let value = machine.evaluate(formula, &[Value::Thing(player)])?;
                Ok(machine.world().id_of(&self.rules, &value).to_string())
            };
            let score = (!endgame.score.is_empty()).then(|| machine.score(player)).transpose()?;
            let groups = endgame.groups.values().map(group).collect::<Outcome<_>>()?;
            Ok(Standing { score: score.as_ref().and_then(Value::as_float), groups })
        };
        Ok(self.now().world.seats().iter().copied().map(standing).collect::<Outcome<_>>()?)
    }
}
