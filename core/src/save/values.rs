//! Values by name, so that a save does not depend on the order of anything in the engine.

use serde_json::{Value as Json, json};

use super::say;
use crate::compile::rules::{Ruleset, id_at};
use crate::read::node::{Data, Node, parse_number};
use crate::read::reader::{Reader, section};
use engine::model::{EntryId, Map, Value};
use engine::state::{Audience, State};

pub fn encode(value: &Value, rules: &Ruleset, state: &State) -> Json {
    let all = |values: &[Value]| values.iter().map(|value| encode(value, rules, state)).collect::<Vec<_>>();
    match value {
        Value::Flag(flag) => json!(flag),
        Value::Int(number) => json!(number),
        Value::Fraction(_) | Value::Thing(_) => json!(*state.id_of(&rules.model, value)),
        Value::Entry(entry) => {
            json!(format!(
                "{}.{}",
                id_at(&rules.catalogues, entry.catalogue),
                state.id_of(&rules.model, value)
            ))
        }
        Value::Word(word) => json!({"word": **word}),
        Value::Summary(entry) => json!({"summary": encode(&Value::Entry(*entry), rules, state)}),
        Value::Secret(secret) => json!({"secret": secret}),
        Value::List(items) => json!(all(items)),
        Value::Record(pairs) => json!({"map": all(pairs)}),
        Value::Phrase(message, args) => {
            json!({"text": **id_at(&rules.messages, *message), "args": all(args)})
        }
        Value::Words(words) => json!({"words": all(&words.1), "between": *words.0}),
        Value::Keyed(catalogue, values) => {
            let values: Json =
                rules.catalogues[*catalogue].entries.keys().map(|id| &**id).zip(all(values)).collect();
            json!({"by": **id_at(&rules.catalogues, *catalogue), "values": values})
        }
        // No field holds the rest, and the log shows them as a dash.
        _ => Json::Null,
    }
}

/// What a field that holds such values starts as.
pub fn blank_like(value: &Value) -> Value {
    match value {
        Value::Int(_) | Value::Fraction(_) => Value::Int(0),
        Value::Flag(_) => Value::Flag(false),
        Value::Word(_) => Value::Word("".into()),
        Value::List(_) => Value::list([]),
        Value::Keyed(by, values) => {
            Value::Keyed(*by, values.iter().map(blank_like).collect::<Vec<_>>().into())
        }
        _ => Value::None,
    }
}

pub fn encode_audience(audience: Audience) -> Json {
    let seats = (0..u32::BITS as usize).filter(|seat| audience.includes(Audience::of([*seat])));
    if audience == Audience::EVERYONE { json!("all") } else { seats.map(|seat| seat + 1).collect() }
}

pub struct Decoder<'a> {
    pub read: &'a mut Reader,
    pub rules: &'a Ruleset,
    /// The ids of the things, in order.
    pub things: Map<()>,
    pub secrets: usize,
    pub players: usize,
    /// Whether the rules may have changed, so that fields and entries have come and gone.
    pub lenient: bool,
}

impl Decoder<'_> {
    pub fn value(&mut self, node: &Node) -> Value {
        self.value_or(node, &Value::None)
    }

    /// The same where an entry that a reload adds starts at `default`.
    pub fn value_or(&mut self, node: &Node, default: &Value) -> Value {
        self.try_value(node, default).unwrap_or_default()
    }

    fn try_value(&mut self, node: &Node, default: &Value) -> Option<Value> {
        Some(match &node.data {
            Data::Null => Value::None,
            Data::List(items) if items.len() > crate::read::limits::THINGS => return self.damaged(node),
            Data::List(items) => Value::list(items.iter().map(|item| self.value(item))),
            Data::Scalar { text, .. } if let Ok(number) = text.parse() => Value::Int(number),
            Data::Scalar { text, quoted } => {
                match (parse_number(text), text.parse(), text.rsplit_once('.')) {
                    (Some(number), ..) => Value::number(number),
                    (_, Ok(flag), _) if !quoted => Value::Flag(flag),
                    (.., Some((catalogue, id))) => {
                        let id = self.rules.now_called(&[catalogue], id);
                        let catalogue =
                            self.read.position(catalogue, node.at, self.rules.catalogues.keys())?;
                        let index = self.read.position(
                            id,
                            node.at,
                            self.rules.catalogues[catalogue].entries.keys(),
                        )?;
                        Value::Entry(EntryId { catalogue, index })
                    }
                    _ => Value::Thing(self.thing(node)?),
                }
            }
            Data::Map(_) => return self.tagged(node, default),
        })
    }

    fn tagged(&mut self, node: &Node, default: &Value) -> Option<Value> {
        if let Some(word) = node.get("word") {
            let word = self.read.word(word);
            return if word.chars().count() > crate::read::limits::ITEMS {
                self.damaged(node)
            } else {
                Some(Value::Word(word.into()))
            };
        }
        if let Some(items) = node.get("words") {
            let separator = self.read.need(node, "between");
            return Some(Value::Words(
                (self.read.word(separator).into(), self.value(items).items().to_vec()).into(),
            ));
        }
        if let Some(pairs) = node.get("map") {
            let pairs = self.value(pairs);
            let is_whole = pairs.items().chunks(2).all(|pair| matches!(pair, [Value::Word(_), _]));
            return if is_whole { Some(Value::Record(pairs.items().into())) } else { self.damaged(node) };
        }
        if let Some(entry) = node.get("summary") {
            return if let Value::Entry(entry) = self.value(entry) {
                Some(Value::Summary(entry))
            } else {
                self.damaged(entry)
            };
        }
        if let Some(secret) = node.get("secret") {
            let index =
                secret.as_str().and_then(|index| index.parse().ok()).filter(|index| *index < self.secrets);
            return index.map(Value::Secret).or_else(|| self.damaged(secret));
        }
        if let Some(by) = node.get("by") {
            let catalogue = self.read.one_of(by, self.rules.catalogues.keys())?;
            let values = self.read.need(node, "values");
            return Some(self.keyed(catalogue, values, default));
        }
        let key = self.read.need(node, "text");
        let message = self.read.one_of(key, self.rules.messages.keys())?;
        Some(Value::Phrase(message, self.arguments(node, self.rules.messages[message].args.len())?.into()))
    }

    fn keyed(&mut self, catalogue: usize, written: &Node, default: &Value) -> Value {
        let default = |index| match default {
            Value::Keyed(by, defaults) if *by == catalogue => Some(&defaults[index]),
            _ => None,
        };
        let ids = self.rules.catalogues[catalogue].entries.keys();
        let read = |(index, id): (usize, &engine::model::Name)| {
            let is_it =
                |old: &&str| self.rules.now_called(&[id_at(&self.rules.catalogues, catalogue)], old) == &**id;
            let node = if self.lenient {
                written.get(id).or_else(|| written.get(written.keys().find(is_it)?))?
            } else {
                self.read.need(written, id)
            };
            Some(self.value_or(node, default(index).unwrap_or(&Value::None)))
        };
        let values: Vec<_> = ids.enumerate().map(read).collect();
        let blank = values.iter().flatten().next().map(blank_like).unwrap_or_default();
        let filled = |(index, value): (usize, Option<Value>)| {
            value.unwrap_or_else(|| default(index).unwrap_or(&blank).clone())
        };
        Value::Keyed(catalogue, values.into_iter().enumerate().map(filled).collect::<Vec<_>>().into())
    }

    pub fn arguments(&mut self, node: &Node, count: usize) -> Option<Vec<Value>> {
        let args: Vec<Value> =
            self.read.list(section(node, "args")).iter().map(|arg| self.value(arg)).collect();
        if args.len() == count { Some(args) } else { self.damaged(node) }
    }

    pub fn thing(&mut self, node: &Node) -> Option<usize> {
        let known = node.as_str().and_then(|id| self.things.get_index_of(id));
        known.or_else(|| self.read.one_of(node, self.things.keys()))
    }

    pub fn seats(&mut self, node: &Node) -> Vec<usize> {
        self.read.list(node).iter().map(|seat| self.read.count(seat, 1, self.players) - 1).collect()
    }

    pub fn audience(&mut self, node: Option<&Node>) -> Audience {
        node.filter(|node| node.as_str() != Some("all"))
            .map_or(Audience::EVERYONE, |seats| Audience::of(self.seats(seats)))
    }

    pub fn damaged<T>(&mut self, node: &Node) -> Option<T> {
        self.read.error(node.at, say::damaged());
        None
    }
}
