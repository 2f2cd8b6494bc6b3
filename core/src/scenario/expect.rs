//! Compares a value with what a scenario expects of it.

use crate::game::game::Game;
use crate::game::probe::{Probe, Probed};
use crate::read::node::{Data, Node};
use crate::read::reader::is_id;
use crate::text::finding::Finding;
use engine::model::Value;

/// Works out `expression`, and gives the expected and actual values in one spelling.
pub fn compare(game: &Game, expression: &str, expected: &Node) -> Result<(String, String), Finding> {
    let probe = game.probe(None);
    let word = |id: &str| Value::Word(id.into());
    let winners = game.ending().into_iter().flat_map(|ending| &ending.winners).map(|seat| game.player(*seat));
    let variables = [
        ("ending", game.ending().map_or(Value::None, |ending| word(&ending.victory))),
        ("winners", Value::things(winners)),
        ("question", game.question().map_or(Value::None, |question| word(question.id()))),
        ("asked", game.question().and_then(|question| question.scope.first().cloned()).unwrap_or_default()),
        ("options", Value::list(game.question().into_iter().flat_map(|question| question.options.values()))),
    ];
    let actual = probe.eval(expression, &variables)?;
    let mut expected = expected.clone();
    game.rules.renames.iter().for_each(|rename| rename.follow(&mut expected));
    Ok((spell_node(&expected), spell(game, &probe, &actual, &expected)))
}

fn spell_node(node: &Node) -> String {
    match &node.data {
        Data::Null => "null".into(),
        Data::Scalar { text, .. } => text.clone(),
        Data::List(items) => format!("[{}]", items.iter().map(spell_node).collect::<Vec<_>>().join(", ")),
        Data::Map(map) => braces(map.iter().map(|(key, value)| format!("{key}: {}", spell_node(value)))),
    }
}

/// An expected map names the properties of the value to look at.
fn spell(game: &Game, probe: &Probe, value: &Value, expected: &Node) -> String {
    match (probe.open(value), &expected.data) {
        (value, Data::Map(map)) => {
            braces(map.iter().map(|(key, expected)| match look_up(probe, &value, key) {
                Ok(found) => format!("{key}: {}", spell(game, probe, &found, expected)),
                Err(fault) => format!("{key}: ({})", fault.message.get(crate::text::Lang::En)),
            }))
        }
        (Value::None, _) => "null".into(),
        (Value::Flag(flag), _) => flag.to_string(),
        (Value::List(items), _) => {
            let (wanted, absent) = (expected.as_list().unwrap_or_default(), Node::default());
            let items = items
                .iter()
                .enumerate()
                .map(|(index, item)| spell(game, probe, item, wanted.get(index).unwrap_or(&absent)));
            format!("[{}]", items.collect::<Vec<_>>().join(", "))
        }
        (Value::Keyed(catalogue, values), _) => {
            let pairs = probe.rules.catalogues[catalogue].entries.keys().zip(values.iter());
            braces(pairs.map(|(id, value)| format!("{id}: {}", spell(game, probe, value, expected))))
        }
        (value, _) => game.id_of(&value).to_string(),
    }
}

/// A key is a chain of properties, or else the rest of an expression that starts at the value.
fn look_up(probe: &Probe, value: &Value, key: &str) -> Probed<Value> {
    let get = || key.split('.').try_fold(value.clone(), |value, name| probe.get(&value, name));
    let eval = || probe.eval(&format!("subject.{key}"), &[("subject", value.clone())]);
    match get() {
        Err(unknown) if key.split('.').all(is_id) => eval().map_err(|_| unknown),
        Err(_) => eval(),
        found => found,
    }
}

fn braces(pairs: impl Iterator<Item = String>) -> String {
    format!("{{{}}}", pairs.collect::<Vec<_>>().join(", "))
}
