//! Stats, and the effects that bear on them.

pub use engine::model::tables::{Operation, Rounding};

use super::builder::Builder;
use super::formula::{Formula, scope};
use super::kinds::Member;
use super::types::Type;
use super::wording::Template;
use super::{id_at, say};
use crate::read::node::{Node, Span};
use crate::read::reader::section;
use crate::text::Text;
use engine::model::{EntryId, Map, Name};

/// Its formulas take the thing, its player, the stat's arguments and, in an effect, `entry` and `level`.
pub struct Stat {
    pub name: Text,
    pub of: usize,
    pub args: Map<Type>,
    pub base: Formula,
    /// Whether its base is `true` or `false`, so that it is read as one.
    pub is_flag: bool,
    pub rounding: Option<Rounding>,
    pub min: Option<Formula>,
    pub max: Option<Formula>,
    /// In the order that they apply.
    pub effects: Vec<Effect>,
}

pub fn sign(operation: Operation) -> &'static str {
    match operation {
        Operation::Set => "=",
        Operation::Add => "+",
        Operation::Multiply => "×",
        Operation::Min => "≥",
        Operation::Max => "≤",
    }
}

pub const OPERATIONS: [(&str, Operation); 5] = [
    ("set", Operation::Set),
    ("add", Operation::Add),
    ("multiply", Operation::Multiply),
    ("min", Operation::Min),
    ("max", Operation::Max),
];

pub struct Effect {
    pub id: Name,
    /// The entry that must be held; with none, the effect always applies.
    pub source: Option<EntryId>,
    pub operation: Operation,
    /// A list gives the amount at each level.
    pub amount: Formula,
    pub when: Option<Formula>,
    /// Of a group's effects with one operation, only the largest counts.
    pub group: Option<Name>,
    /// Stands for its condition, and for an amount that is no plain figure. It takes the entry.
    pub text: Option<Template>,
    pub at: Span,
}

impl Builder {
    pub fn stats(&mut self, stats: &Node) {
        for (id, node) in self.read.entries(stats) {
            self.label = Some(id.clone());
            self.read.keys(node, &["name", "of", "args", "base", "round", "min", "max"]);
            let of = self.read.need(node, "of");
            let of = self.read.one_of(of, self.rules.kinds.keys()).unwrap_or_default();
            let args = self.read.entries(section(node, "args"));
            let subject = id_at(&self.rules.kinds, of).clone();
            args.iter().for_each(|(arg, of)| self.check_own_name(arg, of.key_at, &[&subject, "player"]));
            let args: Map<Type> = args.into_iter().map(|(arg, of)| (arg.clone(), self.type_of(of))).collect();
            let names = scope(&[id_at(&self.rules.kinds, of), "player"], args.keys());
            let rounding = node.get("round").and_then(|way| self.read.one_of(way, ["down", "up"]));
            let stat = Stat {
                name: self.read.name(node, id),
                base: self
                    .optional(node, "base", &names)
                    .unwrap_or_else(|| self.code("0", node.key_at, &names)),
                is_flag: matches!(section(node, "base").as_str(), Some("true" | "false")),
                rounding: rounding.map(|way| [Rounding::Down, Rounding::Up][way]),
                min: self.optional(node, "min", &names),
                max: self.optional(node, "max", &names),
                effects: Vec::new(),
                of,
                args,
            };
            let (index, _) = self.rules.stats.insert_full(id.clone(), stat);
            self.add_member(of, id.clone(), Member::Stat(index), node.key_at);
        }
    }

    pub fn effects(&mut self, effects: &Node, source: Option<EntryId>) {
        for (id, node) in self.read.entries(effects) {
            if node.as_map().is_none() && !node.is_null() {
                self.read.refuse(node, say::expected_effect());
                continue;
            }
            self.read.keys(node, &["stat", "set", "add", "multiply", "min", "max", "when", "group", "text"]);
            let stat = match node.get("stat") {
                Some(stat) => self.read.one_of(stat, self.rules.stats.keys()),
                None => self.rules.stats.get_index_of(id).or_else(|| {
                    self.read.error(
                        node.key_at,
                        self.rules.suggest(say::not_a_stat(id), id, self.rules.stats.keys()),
                    );
                    None
                }),
            };
            if let Some(stat) = stat {
                self.effect(id, node, stat, source);
            }
        }
    }

    fn effect(&mut self, id: &Name, node: &Node, stat: usize, source: Option<EntryId>) {
        self.label = Some(id_at(&self.rules.stats, stat).clone());
        let Stat { of, args, .. } = &self.rules.stats[stat];
        let names = scope(
            &[id_at(&self.rules.kinds, *of), "player"],
            args.keys().map(|arg| &**arg).chain(["entry", "level"]),
        );
        let when = self.optional(node, "when", &names);
        let text = node.get("text").map(|text| self.template(text, &["entry"]));
        let group = node.get("group").map(|group| Name::from(self.read.word(group)));
        if node.as_map().is_some() && !OPERATIONS.iter().any(|(key, _)| node.get(key).is_some()) {
            self.read.error(node.key_at, say::effect_does_nothing());
        }
        for (key, operation) in OPERATIONS {
            if let Some(amount) = self.optional(node, key, &names) {
                let (id, when, group, at) = (id.clone(), when.clone(), group.clone(), amount.at);
                let effects = &mut self.rules.stats[stat].effects;
                let place = effects.partition_point(|earlier| earlier.operation <= operation);
                effects.insert(
                    place,
                    Effect { id, source, operation, amount, when, group, text: text.clone(), at },
                );
            }
        }
    }
}
