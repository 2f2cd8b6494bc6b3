//! The plain figures that a person could base a rule of thumb on.

use engine::eval::Machine;
use engine::model::tables::{GAME, PLAYER, Type};
use engine::model::{Name, THE_GAME};
use engine::play::Ask;

use super::Looker;
use crate::compile::rules::Ruleset;
use crate::game::say;
use crate::text::Text;

impl Ruleset {
    /// The numeric fields and stats of the player, and then of the game.
    fn figures(&self) -> impl Iterator<Item = (usize, &Name)> {
        [PLAYER, GAME].into_iter().flat_map(move |kind| {
            let fields = self.kinds[kind]
                .fields
                .iter()
                .filter(|(_, it)| matches!(it.of, Type::Integer | Type::Fraction));
            let stats =
                self.stats.iter().filter(move |(_, it)| it.of == kind && it.args.is_empty() && !it.is_flag);
            fields.map(|(id, _)| id).chain(stats.map(|(id, _)| id)).map(move |id| (kind, id))
        })
    }

    /// What each of [`crate::Turn::readings`] is called.
    #[doc(hidden)]
    pub fn reading_names(&self) -> Vec<Text> {
        let name = |(kind, id): (usize, &Name)| match (kind, &**id) {
            (GAME, "round") => say::the_round(),
            (PLAYER, "seat") => say::your_seat(),
            (GAME, _) => self.name(id),
            _ => say::yours(self.name(id)),
        };
        self.figures().map(name).chain([say::your_lead()]).collect()
    }
}

/// One that the player does not know is not a number.
pub fn readings(rules: &Ruleset, machine: &mut Machine, ask: &Ask) -> Vec<f32> {
    let noticed = &mut Vec::new();
    let mut looker = Looker::new(rules, machine, ask, noticed);
    let mut read = |(kind, id): (usize, &Name)| {
        let thing = if kind == GAME { looker.machine.state.thing(THE_GAME) } else { looker.me };
        let value =
            rules.model.names.known(id).and_then(|id| looker.quietly(|machine| machine.member(thing, id)));
        value.and_then(|value| looker.number(looker.known(value))).unwrap_or(f32::NAN)
    };
    let figures: Vec<f32> = rules.figures().map(&mut read).collect();
    [figures, vec![looker.position(ask)]].concat()
}
