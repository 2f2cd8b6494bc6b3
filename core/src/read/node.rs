//! A YAML tree that remembers positions.

use num_rational::Rational64;
use serde_json::Value as Json;

use engine::model::Map;

/// JSON has no tags, so a map with one of these as its only key stands for a tagged value.
pub const REMOVE: &str = "!remove";
pub const REPLACE: &str = "!replace";
/// What follows this tag is kept under it as a key, so that a catalogue can have entries beside it.
pub const FROM: &str = "!from";

/// A position in one of the files of a [`super::reader::Reader`]. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub file: usize,
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Patch {
    #[default]
    Merge,
    Replace,
    Remove,
}

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub data: Data,
    pub at: Span,
    /// Where its key is, in a map; otherwise the same as `at`.
    pub key_at: Span,
    pub patch: Patch,
}

#[derive(Clone, Debug, Default)]
pub enum Data {
    #[default]
    Null,
    Scalar {
        text: String,
        quoted: bool,
    },
    List(Vec<Node>),
    Map(Map<Node>),
}

impl Node {
    pub fn new(data: Data, at: Span) -> Self {
        Node { data, at, key_at: at, patch: Patch::Merge }
    }

    pub fn empty_map() -> Self {
        Node::new(Data::Map(Map::default()), Span::default())
    }

    pub fn as_map(&self) -> Option<&Map<Node>> {
        if let Data::Map(map) = &self.data { Some(map) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Node]> {
        if let Data::List(items) = &self.data { Some(items) } else { None }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Data::Scalar { text, .. } = &self.data { Some(text) } else { None }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.data, Data::Null)
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.as_map()?.get(key)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Node> {
        if let Data::Map(map) = &mut self.data { map.get_mut(key) } else { None }
    }

    /// The dotted path of the value at a position.
    pub fn path_to(&self, at: Span) -> Option<String> {
        let within = |key: &str, node: &Node| {
            Some(format!("{key}.{}", node.path_to(at)?).trim_end_matches('.').to_owned())
        };
        match &self.data {
            Data::List(items) => {
                items.iter().zip(1..).find_map(|(item, number)| within(&format!("{number}"), item))
            }
            Data::Map(map) => map.iter().find_map(|(key, value)| within(key, value)),
            _ => (self.at == at).then(String::new),
        }
    }

    pub fn take(&mut self, key: &str) -> Option<Node> {
        if let Data::Map(map) = &mut self.data { map.shift_remove(key) } else { None }
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.as_map().into_iter().flat_map(|map| map.keys().map(|key| &**key))
    }

    /// How much memory a copy takes, counted in values; a long text counts as several.
    pub fn size(&self) -> usize {
        1 + match &self.data {
            Data::Null => 0,
            Data::Scalar { text, .. } => text.len() / 100,
            Data::List(items) => items.iter().map(Node::size).sum(),
            Data::Map(map) => map.values().map(Node::size).sum(),
        }
    }

    pub fn scalar_at(&self, at: Span) -> Option<&str> {
        match &self.data {
            Data::List(items) => items.iter().find_map(|item| item.scalar_at(at)),
            Data::Map(map) => map.values().find_map(|value| value.scalar_at(at)),
            _ => self.as_str().filter(|_| self.at == at),
        }
    }

    /// Whether some key or value within it is at a position.
    pub fn has_at(&self, at: Span) -> bool {
        let mut inner = self
            .as_list()
            .into_iter()
            .flatten()
            .chain(self.as_map().into_iter().flat_map(|map| map.values()));
        self.at == at || self.key_at == at || inner.any(|node| node.has_at(at))
    }

    /// Whether some key or text within it contains `part`.
    pub fn mentions(&self, part: &str) -> bool {
        match &self.data {
            Data::List(items) => items.iter().any(|item| item.mentions(part)),
            Data::Map(map) => map.iter().any(|(key, value)| key.contains(part) || value.mentions(part)),
            _ => self.as_str().is_some_and(|text| text.contains(part)),
        }
    }

    pub fn depth(&self) -> usize {
        match &self.data {
            Data::List(items) => 1 + items.iter().map(Node::depth).max().unwrap_or(0),
            Data::Map(map) => 1 + map.values().map(Node::depth).max().unwrap_or(0),
            _ => 0,
        }
    }

    pub fn to_json(&self) -> Json {
        self.json_with(Node::to_json)
    }

    /// The same with its tags, in the form that the YAML writer takes.
    pub fn to_patch(&self) -> Json {
        match self.patch {
            Patch::Merge => self.json_with(Node::to_patch),
            Patch::Replace => serde_json::json!({REPLACE: self.json_with(Node::to_patch)}),
            Patch::Remove => serde_json::json!({REMOVE: null}),
        }
    }

    fn json_with(&self, inner: fn(&Node) -> Json) -> Json {
        match &self.data {
            Data::Null => Json::Null,
            Data::Scalar { text, quoted: true } => text.as_str().into(),
            Data::Scalar { text, .. } => match serde_json::from_str(text) {
                Ok(value @ (Json::Bool(_) | Json::Number(_))) => value,
                _ => text.as_str().into(),
            },
            Data::List(items) => items.iter().map(inner).collect(),
            Data::Map(map) => map.iter().map(|(key, node)| (&**key, inner(node))).collect(),
        }
    }
}

/// Reads `3`, `1/2` or `1 / 2`.
pub fn parse_number(text: &str) -> Option<Rational64> {
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    let (numerator, denominator): (i64, i64) =
        (numerator.trim_end().parse().ok()?, denominator.trim_start().parse().ok()?);
    (denominator > 0 && numerator > i64::MIN).then(|| Rational64::new(numerator, denominator))
}
