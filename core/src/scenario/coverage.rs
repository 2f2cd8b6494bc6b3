//! Which entries, actions and victories take effect in the scenarios.

use std::collections::{BTreeSet, HashSet};

use super::Trial;
use crate::compile::rules::types::Type;
use crate::compile::rules::{Ruleset, id_at};
use crate::game::game::Game;
use crate::game::record::Source;
use crate::game::witness::Witness;
use engine::model::{EntryId, Value};

/// What one scenario has brought into play so far.
#[derive(Default)]
pub struct Coverage {
    pub witness: std::sync::Arc<Witness>,
    /// Chosen by a player, or had by a thing as its own.
    taken: HashSet<EntryId>,
    /// Drawn, or lying in a list, which may be a pile of discards.
    seen: HashSet<EntryId>,
    offered: HashSet<EntryId>,
    /// Actions and victories.
    paths: BTreeSet<String>,
}

impl Coverage {
    /// Notes the options of a player's question.
    pub fn note_offer(&mut self, game: &Game) {
        let options =
            game.question().filter(|it| it.seat.is_some()).into_iter().flat_map(|it| it.options.values());
        self.offered.extend(options.filter_map(|option| entry_in(&option, game)));
    }

    /// Notes what things hold now, and what has been answered or won.
    pub fn note(&mut self, game: &Game) {
        let (rules, world) = (&*game.rules, &game.inventory());
        for answer in &game.answers[..game.action_start().unwrap_or(game.answers.len())] {
            let entries = if answer.source == Source::Chance { &mut self.seen } else { &mut self.taken };
            entries.extend(entry_in(&answer.value, game));
            if let Value::Action(action) = answer.value {
                self.paths.insert(format!("actions.{}", id_at(&rules.actions, action)));
            }
        }
        for thing in &world.things {
            let kind = &rules.kinds[thing.kind];
            for (slot, (value, field)) in thing.slots.iter().zip(kind.fields.values()).enumerate() {
                let is_pile =
                    matches!(field.of, Type::List(_)) && !kind.held.iter().any(|held| held.0 == slot);
                let entries = if is_pile { &mut self.seen } else { &mut self.taken };
                match (value, &field.default) {
                    (Value::Keyed(catalogue, counts), Value::Keyed(_, defaults)) => {
                        let changed = (0..counts.len()).filter(|index| counts[*index] != defaults[*index]);
                        entries.extend(changed.map(|index| EntryId { catalogue: *catalogue, index }));
                        entries.extend(counts.iter().filter_map(|value| entry_in(value, game)));
                    }
                    // A card that is still in its bag has not come into play.
                    _ if matches!(field.of, Type::Bag(_)) => {}
                    _ => entries.extend(value.items().iter().filter_map(|value| entry_in(value, game))),
                }
            }
        }
        self.paths.extend(game.ending().map(|ending| format!("victories.{}", ending.victory)));
    }

    /// An entry that does something counts once it has done it; any other, unless it was only passed over.
    pub fn paths(self, rules: &Ruleset) -> BTreeSet<String> {
        let testimony = self.witness.testimony();
        let acted = testimony.iter().filter(|(_, has_acted)| *has_acted).map(|(entry, _)| entry);
        let in_play = self.taken.iter().chain(self.seen.iter().filter(|entry| !self.offered.contains(entry)));
        let took_effect = in_play.filter(|id| match rules.entry(**id) {
            entry if entry.has_effects || entry.has_code => testimony.contains(&(**id, false)),
            _ => true,
        });
        let path = |entry: &EntryId| {
            let (id, catalogue) = rules.catalogues.get_index(entry.catalogue)?;
            Some(format!("{id}.{}", id_at(&catalogue.entries, entry.index)))
        };
        took_effect.chain(acted).filter_map(path).chain(self.paths).collect()
    }
}

fn entry_in(value: &Value, game: &Game) -> Option<EntryId> {
    if let Value::Secret(secret) = value {
        game.state.secret(&game.rules.model, *secret).as_entry()
    } else {
        value.as_entry()
    }
}

fn can_hold(of: &Type, catalogue: usize) -> bool {
    match of {
        Type::Entry(held) | Type::By(_, held) => *held == catalogue,
        Type::List(item) | Type::Bag(item) => can_hold(item, catalogue),
        _ => false,
    }
}

impl Ruleset {
    /// The paths of the entries, actions and victories that no passing trial exercised. For a house rule,
    /// only those that it adds count. A catalogue that no field can hold is plain data, and is left out.
    pub fn uncovered(&self, trials: &[Trial]) -> Vec<String> {
        let is_held = |catalogue| {
            self.kinds
                .values()
                .flat_map(|kind| kind.fields.values())
                .any(|field| can_hold(&field.of, catalogue))
        };
        let catalogues =
            self.catalogues.keys().enumerate().filter(|(index, _)| is_held(*index)).map(|(_, id)| &**id);
        let own_files: Vec<_> =
            self.sources.tops().flat_map(|layer| &self.sources.layers[layer].files).collect();
        let paths = catalogues.chain(["actions", "victories"]).flat_map(|section| {
            let entries = self.tree.get(section).and_then(|section| section.as_map()).into_iter().flatten();
            let own = entries.filter(|(_, node)| {
                !self.is_house_rule()
                    || own_files.iter().any(|file| file.name == self.files[node.key_at.file].name)
            });
            own.map(move |(id, _)| format!("{section}.{id}")).collect::<Vec<_>>()
        });
        paths
            .filter(|path| {
                !trials.iter().any(|trial| trial.failure.is_none() && trial.exercised.contains(path))
            })
            .collect()
    }
}
