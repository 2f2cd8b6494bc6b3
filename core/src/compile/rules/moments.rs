//! Named moments, and the reactions to them.

use super::builder::Builder;
use super::formula::{Formula, scope};
use super::wording::Template;
use crate::read::node::{Node, Span};
use crate::read::reader::section;
use engine::model::{EntryId, Name};

pub struct Moment {
    pub args: Vec<Name>,
    /// The argument that reactions may change.
    pub outcome: Option<usize>,
    /// In the order that they happen.
    pub reactions: Vec<Reaction>,
}

/// Its formulas take the moment's arguments, then `holder` and `entry`.
pub struct Reaction {
    /// The entry that must be held; with none, the reaction always applies.
    pub source: Option<EntryId>,
    /// Whether any holder reacts, not just the moment's subject, its owner and the game.
    pub anyone: bool,
    pub when: Option<Formula>,
    pub script: Formula,
    pub id: Name,
    /// It takes the entry.
    pub text: Option<Template>,
    pub at: Span,
    order: i64,
}

impl Builder {
    pub fn moments(&mut self, moments: &Node) {
        for (id, node) in self.read.entries(moments) {
            self.read.keys(node, &["text", "args", "outcome"]);
            self.read.untranslated(true, |read| read.text(section(node, "text")));
            let args = self.read.ids(section(node, "args"));
            let outcome = node.get("outcome").and_then(|arg| self.read.one_of(arg, &args));
            self.rules.moments.insert(id.clone(), Moment { args, outcome, reactions: Vec::new() });
        }
    }

    pub fn reactions(&mut self, reactions: &Node, source: Option<EntryId>) {
        for (id, node) in self.read.entries(reactions) {
            let moment = match node.get("moment") {
                Some(moment) => self.read.one_of(moment, self.rules.moments.keys()),
                None => self.read.position(id, node.key_at, self.rules.moments.keys()),
            };
            if let Some(moment) = moment {
                let reaction = self.reaction(id, node, moment, source);
                let reactions = &mut self.rules.moments[moment].reactions;
                reactions
                    .insert(reactions.partition_point(|earlier| earlier.order <= reaction.order), reaction);
            }
        }
    }

    fn reaction(&mut self, id: &Name, node: &Node, moment: usize, source: Option<EntryId>) -> Reaction {
        let names =
            scope(&[], self.rules.moments[moment].args.iter().map(|arg| &**arg).chain(["holder", "entry"]));
        let entry =
            source.map(|entry| super::id_at(&self.rules.catalogues[entry.catalogue].entries, entry.index));
        self.label = Some(entry.unwrap_or(id).clone());
        let mut script = node;
        if node.as_map().is_some() {
            self.read.keys(node, &["moment", "when", "do", "order", "anyone", "text"]);
            script = self.read.need(node, "do");
        }
        Reaction {
            source,
            id: id.clone(),
            at: node.key_at,
            text: node.get("text").map(|text| self.template(text, &["entry"])),
            anyone: self.read.flag(section(node, "anyone")),
            when: self.optional(node, "when", &names),
            script: self.script(script, &names),
            order: self.read.integer(section(node, "order")),
        }
    }
}
