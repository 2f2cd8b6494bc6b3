//! Which entries, actions and victories the scenarios bring into play.

use std::collections::BTreeSet;

use super::Trial;
use crate::play::game::Game;
use crate::rules::types::Type;
use crate::rules::{Ruleset, id_at};
use crate::value::{EntryId, Value};

fn path(rules: &Ruleset, entry: EntryId) -> String {
    format!(
        "{}.{}",
        id_at(&rules.catalogues, entry.catalogue),
        id_at(&rules.catalogues[entry.catalogue].entries, entry.index)
    )
}

/// Notes what some thing holds now, and what has been answered or won so far.
pub fn note(game: &Game, exercised: &mut BTreeSet<String>) {
    let (rules, world) = (&*game.rules, &game.now().world);
    let slots =
        world.things.iter().flat_map(|thing| thing.slots.iter().zip(rules.kinds[thing.kind].fields.values()));
    let mut values: Vec<&Value> = game.answers.iter().map(|answer| &answer.value).collect();
    for (value, field) in slots {
        match (value, &field.default) {
            (Value::Keyed(catalogue, counts), Value::Keyed(_, defaults)) => {
                let changed = (0..counts.len()).filter(|index| counts[*index] != defaults[*index]);
                values.extend(counts.iter());
                exercised.extend(changed.map(|index| path(rules, EntryId { catalogue: *catalogue, index })));
            }
            // A card that is still in its bag has not come into play.
            _ if matches!(field.of, Type::Bag(_)) => {}
            _ => values.extend(value.items()),
        }
    }
    exercised.extend(values.into_iter().filter_map(|value| match value {
        Value::Entry(entry) => Some(path(rules, *entry)),
        Value::Action(action) => Some(format!("actions.{}", id_at(&rules.actions, *action))),
        _ => None,
    }));
    exercised.extend(game.ending().map(|ending| format!("victories.{}", ending.victory)));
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
