//! The nested phases of set-up and of a round.

pub use engine::model::tables::{ROUND, SETUP, Turn};

use super::builder::Builder;
use super::formula::Formula;
use super::say;
use super::wording::Template;
use crate::read::node::Node;
use crate::read::reader::section;
use crate::text::Text;
use engine::model::Name;

/// Its formulas take the player whose turn it is.
#[derive(Default)]
pub struct Phase {
    pub name: Text,
    /// What happens in it, for the printed summary.
    pub text: Option<Template>,
    /// Whether players know it by name, and not as a mere part of the phase around it.
    pub is_named: bool,
    pub parent: Option<usize>,
    pub when: Option<Formula>,
    pub repeat_while: Option<Formula>,
    pub each_player: bool,
    pub order: Option<Formula>,
    pub turn: Turn,
    /// Whether victories wait for its end.
    pub simultaneous: bool,
    /// Whether it or a phase around it runs for each player.
    pub has_player: bool,
    /// The fields, by kind and slot, that go back to their defaults as it begins, and as each turn in it does.
    pub resets: Vec<(usize, usize)>,
    pub turn_resets: Vec<(usize, usize)>,
    pub first: Option<Formula>,
    pub actions: Vec<usize>,
    pub children: Vec<usize>,
    pub then: Option<Formula>,
}

impl Builder {
    pub fn phases(&mut self, tree: &Node) {
        for (id, name) in [("setup", say::setup()), ("round", say::round())] {
            let name = self.read.names.get(&format!("the_{id}")[..]).cloned().unwrap_or(name);
            self.rules.phases.insert(id.into(), Phase { name, ..Phase::default() });
        }
        self.children(SETUP, section(tree, "setup"));
        let phases = self.required_section(tree, "phases");
        self.children(ROUND, phases);
        for kind in 0..self.rules.kinds.len() {
            let fields =
                section(section(section(tree, "kinds"), super::id_at(&self.rules.kinds, kind)), "fields");
            for (id, node) in fields.as_map().into_iter().flatten() {
                let slot = self.rules.kinds[kind].fields.get_index_of(id);
                slot.zip(node.get("resets"))
                    .into_iter()
                    .for_each(|(slot, when)| self.resets((kind, slot), when));
            }
        }
    }

    /// `turn` and `phase` have their own meaning, whatever the phases are called.
    fn resets(&mut self, field: (usize, usize), when: &Node) {
        if matches!(self.rules.kinds[field.0].fields[field.1].of, super::types::Type::Bag(_)) {
            return self.read.error(when.at, say::cannot_reset());
        }
        let phases = &mut self.rules.phases;
        let choice =
            self.read.one_of(when, ["turn", "phase"].into_iter().chain(phases.keys().map(|id| &**id)));
        for index in 0..phases.len() {
            let is_turn =
                phases[index].each_player && phases[index].parent.is_some_and(|it| !phases[it].has_player);
            let phase = &mut phases[index];
            match choice {
                Some(0) if is_turn && phase.turn != Turn::Sealed => phase.turn_resets.push(field),
                Some(0) if is_turn => phase.resets.push(field),
                Some(1) if phase.parent == Some(ROUND) => phase.resets.push(field),
                Some(named) if named == index + 2 => phase.resets.push(field),
                _ => {}
            }
        }
    }

    fn children(&mut self, parent: usize, phases: &Node) {
        for (id, node) in self.read.entries(phases) {
            if self.rules.phases.contains_key(id) {
                self.read.error(node.key_at, say::name_taken(id));
                continue;
            }
            let phase = self.phase(id, node, parent);
            let (index, _) = self.rules.phases.insert_full(id.clone(), phase);
            self.rules.phases[parent].children.push(index);
            self.children(index, section(node, "phases"));
        }
    }

    fn phase(&mut self, id: &Name, node: &Node, parent: usize) -> Phase {
        let keys = [
            "name",
            "text",
            "when",
            "while",
            "each",
            "order",
            "turn",
            "simultaneous",
            "first",
            "phases",
            "then",
        ];
        self.read.keys(node, &keys);
        let each_player = node.get("each").inspect(|each| _ = self.read.one_of(each, ["player"])).is_some();
        let turn = node
            .get("turn")
            .and_then(|turn| self.read.one_of(turn, ["until_pass", "one_action", "alternate", "sealed"]));
        let turn = [Turn::UntilPass, Turn::OneAction, Turn::Alternate, Turn::Sealed][turn.unwrap_or(0)];
        if !each_player && (matches!(turn, Turn::Alternate | Turn::Sealed) || node.get("order").is_some()) {
            self.read.error(node.key_at, say::needs_each_player(id));
        }
        let scope = |has_player: bool| if has_player { &["player"][..] } else { &[] };
        let outer = self.rules.phases[parent].has_player;
        let is_named = parent <= ROUND || node.get("name").is_some();
        let has_player = each_player || outer;
        Phase {
            name: self.read.untranslated(!is_named, |read| read.name(node, id)),
            text: node.get("text").map(|text| self.template::<&str>(text, &[])),
            is_named,
            parent: Some(parent),
            when: self.optional(node, "when", scope(has_player)),
            repeat_while: self.optional(node, "while", scope(outer)),
            order: self.optional(node, "order", scope(outer)),
            simultaneous: self.read.flag(section(node, "simultaneous")) || turn == Turn::Sealed,
            first: node.get("first").map(|script| self.script(script, scope(has_player))),
            then: node.get("then").map(|script| self.script(script, scope(has_player))),
            each_player,
            turn,
            has_player,
            ..Phase::default()
        }
    }
}
