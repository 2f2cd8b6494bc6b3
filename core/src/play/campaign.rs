//! From one game to the next.

use super::game::Game;
use super::random::Random;
use super::say;
use super::state::{THE_GAME, World};
use crate::finding::Finding;
use crate::rules::Ruleset;
use crate::value::Value;

/// Stands where an edit's question would, for the script that carries values over.
pub const CARRIED: &str = "carried";

/// The stream that the next game's seed comes from; no game uses it for anything else.
const NEXT_SEED: u64 = u64::MAX - 1;

impl Game {
    /// A new game for the same players, which starts with this one's `lasting` fields. They go into its
    /// record, so that it replays on its own.
    ///
    /// # Errors
    /// If this game is not over.
    pub fn again(&self) -> Result<Game, Finding> {
        self.ending().ok_or_else(|| Finding::new(say::not_over()))?;
        let seed = Random::new(self.seed, NEXT_SEED, 0).bits() >> 32;
        let (mut next, script) = (Game::seating(&self.rules, self.players(), seed), self.legacy().join(" "));
        if !script.is_empty() {
            next.edit_as(CARRIED, &script)?;
        }
        Ok(next)
    }

    /// Whether anything would carry over to the next game.
    #[doc(hidden)]
    pub fn has_legacy(&self) -> bool {
        !self.legacy().is_empty()
    }

    /// An assignment for each lasting field that is not at its default.
    fn legacy(&self) -> Vec<String> {
        let (world, mut lines) = (&self.now().world, Vec::new());
        for thing in [THE_GAME].iter().chain(world.seats()).map(|thing| &world.things[*thing]) {
            for ((id, field), value) in self.rules.kinds[thing.kind].fields.iter().zip(&thing.slots) {
                if field.lasting && *value != field.default {
                    assign(&format!("{}.{id}", thing.id), value, &self.rules, world, &mut lines);
                }
            }
        }
        lines
    }
}

fn assign(target: &str, value: &Value, rules: &Ruleset, world: &World, lines: &mut Vec<String>) {
    let Value::Keyed(catalogue, values) = value else {
        return lines.push(format!("{target} = {};", literal(value, rules, world)));
    };
    for (id, value) in rules.catalogues[*catalogue].entries.keys().zip(values.iter()) {
        assign(&format!("{target}[\"{id}\"]"), value, rules, world, lines);
    }
}

fn literal(value: &Value, rules: &Ruleset, world: &World) -> String {
    match value {
        Value::None => "()".into(),
        Value::Flag(flag) => flag.to_string(),
        Value::Int(number) => number.to_string(),
        Value::Fraction(number) => format!("fraction({}, {})", number.numer(), number.denom()),
        Value::List(items) => {
            format!(
                "[{}]",
                items.iter().map(|item| literal(item, rules, world)).collect::<Vec<_>>().join(", ")
            )
        }
        named => serde_json::json!(*world.id_of(rules, named)).to_string(),
    }
}
