//! What a position holds that other rules have no room for.

use super::say;
use crate::compile::rules::kinds::PLACE;
use crate::compile::rules::{Ruleset, id_at};
use crate::text::Text;
use engine::model::Value;
use engine::state::{State, Thing};

/// The first value that play has changed, and whose field, entry or place the `new` rules lack.
pub fn first_loss(state: &State, old: &Ruleset, new: &Ruleset) -> Option<Text> {
    let start = State::new(&old.model, state.seats().len()).inventory(&old.model);
    let loss = |(index, thing): (usize, &Thing)| {
        let (kind, fields) = (id_at(&old.kinds, thing.kind), &old.kinds[thing.kind].fields);
        let has_place = thing.kind != PLACE || new.board.places.contains_key(&thing.id);
        fields.iter().zip(&thing.slots).enumerate().find_map(|(slot, ((id, field), value))| {
            let initial = start.things.get(index).map_or(&field.default, |first| &first.slots[slot]);
            let has_field = has_place
                && new.kinds.get(kind).is_none_or(|own| {
                    own.fields.contains_key(new.now_called(&["kinds", kind, "fields"], id))
                });
            let within = match value == initial {
                true => None,
                false if has_field => lost_key(value, Some(initial), old, new),
                false => Some(String::new()),
            };
            Some(say::would_be_lost(format!("{}.{id}{}", thing.id, within?)))
        })
    };
    state.inventory(&old.model).things.iter().enumerate().filter(|(_, thing)| thing.exists).find_map(loss)
}

/// The keys that lead to a value which is kept by an entry that is gone.
fn lost_key(value: &Value, initial: Option<&Value>, old: &Ruleset, new: &Ruleset) -> Option<String> {
    let Value::Keyed(catalogue, values) = value else {
        let items = if let Value::List(items) = value { &items[..] } else { &[] };
        return items.iter().find_map(|item| lost_key(item, None, old, new));
    };
    let remaining = &new.catalogues.get(id_at(&old.catalogues, *catalogue))?.entries;
    old.catalogues[*catalogue].entries.keys().zip(values.iter()).enumerate().find_map(
        |(index, (id, value))| {
            let initial =
                if let Some(Value::Keyed(_, initial)) = initial { initial.get(index) } else { None };
            let within =
                match remaining.contains_key(new.now_called(&[id_at(&old.catalogues, *catalogue)], id)) {
                    true => lost_key(value, initial, old, new)?,
                    false => (initial != Some(value) && *value != super::values::blank_like(value))
                        .then(String::new)?,
                };
            Some(format!(".{id}{within}"))
        },
    )
}
