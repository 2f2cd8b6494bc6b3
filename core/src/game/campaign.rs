//! From one game to the next.

use super::game::Game;

use super::say;
use crate::text::finding::Finding;
use engine::model::THE_GAME;
use engine::play::Random;

use engine::model::Value;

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
        next.keep_names_of(self);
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
        let mut lines = Vec::new();
        for thing in [THE_GAME]
            .into_iter()
            .chain(self.state.seats())
            .map(|thing| self.state.particulars(&self.rules.model, thing))
        {
            for ((id, field), value) in self.rules.kinds[thing.kind].fields.iter().zip(&thing.slots) {
                if field.lasting && *value != field.default {
                    let value =
                        value.with_secrets(&mut |secret| self.state.secret(&self.rules.model, secret));
                    assign(&format!("{}.{id}", thing.id), &value, self, &mut lines);
                }
            }
        }
        lines
    }
}

fn assign(target: &str, value: &Value, game: &Game, lines: &mut Vec<String>) {
    let Value::Keyed(catalogue, values) = value else {
        return lines.push(format!("{target} = {};", literal(value, game)));
    };
    for (id, value) in game.rules.catalogues[*catalogue].entries.keys().zip(values.iter()) {
        assign(&format!("{target}[\"{id}\"]"), value, game, lines);
    }
}

fn literal(value: &Value, game: &Game) -> String {
    match value {
        Value::None => "()".into(),
        Value::Flag(flag) => flag.to_string(),
        Value::Int(number) => number.to_string(),
        Value::Fraction(number) => format!("fraction({}, {})", number.numer(), number.denom()),
        Value::List(items) => {
            format!("[{}]", items.iter().map(|item| literal(item, game)).collect::<Vec<_>>().join(", "))
        }
        named => serde_json::json!(*game.id_of(named)).to_string(),
    }
}
