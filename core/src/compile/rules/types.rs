//! The types of fields, and values written in YAML.

use std::iter::repeat_n;

pub use engine::model::tables::Type;

use super::builder::Builder;
use super::catalogues::{Catalogue, Entry};
use super::{Ruleset, id_at, say};
use crate::read::lacks::Lack;
use crate::read::limits;
use crate::read::node::{Node, Span, parse_number};
use crate::read::reader::section;
use crate::text::Text;
use crate::text::spelling::suggest;
use engine::model::{EntryId, Value};

const FEWEST_IN_A_TABLE: usize = 3;

impl Ruleset {
    pub(crate) fn zero(&self, of: &Type) -> Value {
        match of {
            Type::Integer | Type::Fraction => Value::Int(0),
            Type::Flag => Value::Flag(false),
            Type::Word => Value::Word("".into()),
            Type::List(_) | Type::Bag(_) => Value::list([]),
            Type::By(item, catalogue) => filled(self, *catalogue, self.zero(item)),
            _ => Value::None,
        }
    }

    /// A type as it is written in the rules.
    pub(crate) fn spelling(&self, of: &Type) -> String {
        match of {
            Type::Integer => "integer".into(),
            Type::Fraction => "fraction".into(),
            Type::Flag => "flag".into(),
            Type::Word => "word".into(),
            Type::Thing(kind) => id_at(&self.kinds, *kind).to_string(),
            Type::Entry(catalogue) => id_at(&self.catalogues, *catalogue).to_string(),
            Type::List(item) => format!("list of {}", self.spelling(item)),
            Type::Bag(item) => format!("bag of {}", self.spelling(item)),
            Type::Table(item) => format!("table of {}", self.spelling(item)),
            Type::By(item, by) => format!("{} by {}", self.spelling(item), id_at(&self.catalogues, *by)),
            Type::Unknown => "?".into(),
        }
    }
}

fn filled(rules: &Ruleset, catalogue: usize, value: Value) -> Value {
    Value::Keyed(catalogue, vec![value; rules.catalogues[catalogue].entries.len()].into())
}

impl Builder {
    /// Reads a type alone, or the `type` or `one_of` of a field. `path` names a one-of list.
    pub fn field_type(&mut self, node: &Node, path: &str) -> Type {
        match (node.get("one_of"), node.as_map()) {
            (Some(choices), _) => {
                node.get("type").inspect(|also| self.read.error(also.key_at, say::type_and_one_of()));
                self.one_of(choices, path)
            }
            (None, None) => self.type_of(node),
            (None, Some(_)) => {
                let written = self.read.need(node, "type");
                self.type_of(written)
            }
        }
    }

    pub fn type_of(&mut self, node: &Node) -> Type {
        let text = self.read.word(node);
        if text.is_empty() {
            return Type::Unknown;
        }
        let written = (text.split(' ').count() <= limits::NESTING).then(|| self.parse_type(text, node.at));
        written.filter(|written| self.cells(written) <= limits::ITEMS).unwrap_or_else(|| {
            self.read.error(node.at, say::too_many(limits::ITEMS));
            Type::Unknown
        })
    }

    fn cells(&self, of: &Type) -> usize {
        match of {
            Type::By(item, by) => self.cells(item).saturating_mul(self.rules.catalogues[*by].entries.len()),
            Type::List(item) | Type::Bag(item) | Type::Table(item) => self.cells(item),
            _ => 1,
        }
    }

    fn parse_type(&mut self, text: &str, at: Span) -> Type {
        if let Some(item) = text.strip_prefix("list of (").and_then(|rest| rest.strip_suffix(')')) {
            return Type::List(Box::new(self.parse_type(item, at)));
        }
        if let Some((item, by)) = text.rsplit_once(" by ") {
            let item = Box::new(self.parse_type(item, at));
            let catalogue = self.read.position(by.trim(), at, self.rules.catalogues.keys());
            return catalogue.map_or(Type::Unknown, |catalogue| Type::By(item, catalogue));
        }
        match text.trim().split_once(" of ") {
            Some(("list", item)) => Type::List(Box::new(self.parse_type(item, at))),
            Some(("bag", item)) => Type::Bag(Box::new(self.parse_type(item, at))),
            Some(("table", item)) => Type::Table(Box::new(self.parse_type(item, at))),
            _ => self.named_type(text.trim(), at),
        }
    }

    fn named_type(&mut self, name: &str, at: Span) -> Type {
        let plain = [
            ("integer", Type::Integer),
            ("fraction", Type::Fraction),
            ("flag", Type::Flag),
            ("word", Type::Word),
        ];
        let things = self.rules.kinds.keys().enumerate().map(|(index, id)| (&**id, Type::Thing(index)));
        let entries = self.rules.catalogues.keys().enumerate().map(|(index, id)| (&**id, Type::Entry(index)));
        let known: Vec<(&str, Type)> = things.chain(entries).chain(plain).collect();
        known.iter().find(|(id, _)| *id == name).map(|(_, found)| found.clone()).unwrap_or_else(|| {
            self.read.error(at, suggest(say::unknown_type(name), name, known.iter().map(|(id, _)| id)));
            Type::Unknown
        })
    }

    /// A one-of list is a catalogue with no fields, so its values behave as entries do.
    fn one_of(&mut self, choices: &Node, path: &str) -> Type {
        let named: Vec<_> = if choices.as_map().is_some() {
            self.read
                .entries(choices)
                .into_iter()
                .map(|(id, name)| (id.clone(), self.read.text(name)))
                .collect()
        } else {
            self.read
                .ids(choices)
                .into_iter()
                .map(|id| (id.clone(), Text::same(id.replace('_', " "))))
                .collect()
        };
        let entries =
            named.into_iter().map(|(id, name)| (id, Entry { name, copies: 1, ..Entry::default() })).collect();
        Type::Entry(
            self.rules.catalogues.insert_full(path.into(), Catalogue { entries, ..Catalogue::default() }).0,
        )
    }

    /// What a field starts with: its `default`, the first of its one-of list, or zero.
    pub fn default_of(&mut self, field: &Node, of: &Type) -> Value {
        match (field.get("default"), of) {
            (Some(default), _) => self.value(default, of, Some(&self.rules.zero(of))),
            (None, Type::Entry(catalogue)) if !section(field, "one_of").is_null() => {
                let first = EntryId { catalogue: *catalogue, index: 0 };
                if self.rules.catalogues[*catalogue].entries.is_empty() {
                    Value::None
                } else {
                    Value::Entry(first)
                }
            }
            _ => self.rules.zero(of),
        }
    }

    /// Reads a value. A `by` map takes the keys that it leaves out from `default`, or must have them all.
    pub fn value(&mut self, node: &Node, of: &Type, default: Option<&Value>) -> Value {
        match of {
            Type::Thing(_) | Type::Entry(_) | Type::Table(_) if node.is_null() => Value::None,
            Type::Integer => Value::Int(self.read.integer(node)),
            Type::Flag => Value::Flag(self.read.flag(node)),
            Type::Word => {
                self.read.check_words(node);
                if node.as_str().is_some_and(|word| word.chars().count() > limits::ITEMS) {
                    self.read.refuse(node, say::too_many(limits::ITEMS));
                }
                Value::Word(self.read.word(node).into())
            }
            Type::Fraction => node.as_str().and_then(parse_number).map(Value::number).unwrap_or_else(|| {
                self.read.refuse(node, say::expected_fraction());
                Value::Int(0)
            }),
            Type::Entry(catalogue) => {
                let index = self.read.one_of(node, self.rules.catalogues[*catalogue].entries.keys());
                index.map_or(Value::None, |index| Value::Entry(EntryId { catalogue: *catalogue, index }))
            }
            Type::Thing(super::kinds::PLACE) => {
                let place = self.read.one_of(node, self.rules.board.places.keys());
                place.map_or(Value::None, |place| Value::Thing(engine::model::board::thing_of(place)))
            }
            Type::List(_) if node.as_list().is_some_and(|items| items.len() > limits::ITEMS) => {
                self.read.refuse(node, say::too_many(limits::ITEMS));
                Value::list([])
            }
            Type::List(item) if let Some(cards) = self.counted_cards(node, item) => {
                let cards =
                    cards.into_iter().flat_map(|(entry, copies)| repeat_n(Value::Entry(entry), copies));
                let cards = Value::list(cards.take(limits::ITEMS + 1));
                if cards.items().len() > limits::ITEMS {
                    self.read.refuse(node, say::too_many(limits::ITEMS));
                }
                cards
            }
            Type::List(item) => {
                let zero = self.rules.zero(item);
                Value::list(self.read.list(node).iter().map(|node| self.value(node, item, Some(&zero))))
            }
            Type::Bag(item) => self.bag(node, item),
            Type::By(item, catalogue) => self.keyed(node, item, *catalogue, default),
            Type::Thing(_) | Type::Table(_) => {
                self.read.refuse(node, say::cannot_be_written(self.rules.spelling(of)));
                Value::None
            }
            Type::Unknown => Value::None,
        }
    }

    /// A list of entries may be written as their catalogue's id, or as a map from each to its number of copies.
    fn counted_cards(&mut self, node: &Node, item: &Type) -> Option<Vec<(EntryId, usize)>> {
        let Type::Entry(catalogue) = *item else { return None };
        let (id, entries) =
            (id_at(&self.rules.catalogues, catalogue), &self.rules.catalogues[catalogue].entries);
        let entry = |index| EntryId { catalogue, index };
        if node.as_str() == Some(id) && !entries.contains_key(id) {
            return Some(
                entries.values().enumerate().map(|(index, own)| (entry(index), own.copies)).collect(),
            );
        }
        let counted = node.as_map()?.iter().filter_map(|(id, copies)| {
            let index = self.read.position(id, copies.key_at, entries.keys())?;
            Some((entry(index), self.read.count(copies, 0, limits::ITEMS)))
        });
        Some(counted.collect())
    }

    fn bag(&mut self, node: &Node, item: &Type) -> Value {
        let cards = self.value(node, &Type::List(Box::new(item.clone())), None);
        Value::list((!cards.items().is_empty()).then_some(cards))
    }

    fn keyed(&mut self, node: &Node, item: &Type, catalogue: usize, default: Option<&Value>) -> Value {
        if node.as_map().is_none() {
            let value = self.value(node, item, None);
            return filled(&self.rules, catalogue, value);
        }
        let ids: Vec<_> = self.rules.catalogues[catalogue].entries.keys().cloned().collect();
        self.read.keys(node, &ids.iter().map(|id| &**id).collect::<Vec<_>>());
        let declared: Vec<Span> =
            self.rules.catalogues[catalogue].entries.values().map(|entry| entry.at).collect();
        let older = declared.iter().filter(|at| !self.read.is_later(**at, node.key_at)).count();
        // Such a map is meant as a table, and its author never saw the entries that a variant adds.
        let is_a_table = node.keys().count() >= FEWEST_IN_A_TABLE.max((3 * older).div_ceil(4));
        let mut values = Vec::new();
        for (index, (id, cause)) in ids.iter().zip(declared).enumerate() {
            let default =
                if let Some(Value::Keyed(_, defaults)) = default { defaults.get(index) } else { None };
            let of = || Some(self.rules.spelling(item));
            values.push(match (node.get(id), default) {
                (Some(written), _) => self.value(written, item, default),
                (None, Some(default)) => {
                    if is_a_table && self.read.is_later(cause, node.key_at) {
                        let (holder, key) = (node.key_at, id.clone());
                        let lack = Lack { holder, key, of: of(), cause: Some(cause), has_default: true };
                        self.read.lacks.get_or_insert_default().push(lack);
                    }
                    default.clone()
                }
                (None, None) => {
                    let absent = self.read.need_for(node, id, of(), Some(cause));
                    self.value(absent, item, None)
                }
            });
        }
        Value::Keyed(catalogue, values.into())
    }
}
