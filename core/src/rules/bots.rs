//! Bots written in the ruleset, as a rating for each action and question that they know.

use super::builder::Builder;
use super::formula::{Formula, scope};
use crate::read::node::Node;
use crate::read::reader::section;
use crate::value::EntryId;

/// The catalogue `bots` is always the first.
const CATALOGUE: usize = 0;

/// A rating takes the bot's entry and the player, then the action's parameters, or the question's
/// arguments and `option`.
pub struct Style {
    pub entry: EntryId,
    pub actions: Vec<Option<Formula>>,
    pub questions: Vec<Option<Formula>>,
}

impl Builder {
    pub fn bots(&mut self, bots: &Node) {
        for (index, (id, node)) in bots.as_map().into_iter().flatten().enumerate() {
            let style = self.style(EntryId { catalogue: CATALOGUE, index }, section(node, "rates"));
            self.rules.bots.insert(id.clone(), style);
        }
    }

    fn style(&mut self, entry: EntryId, rates: &Node) -> Style {
        let (actions, questions) = (self.rules.actions.len(), self.rules.questions.len());
        let mut style = Style { entry, actions: vec![None; actions], questions: vec![None; questions] };
        for (id, node) in self.read.pairs(rates) {
            let known = self.rules.actions.keys().chain(self.rules.questions.keys());
            match self.read.position(id, node.key_at, known) {
                Some(action) if action < actions => {
                    let names = scope(&["bot", "player"], self.rules.actions[action].parameters.keys());
                    style.actions[action] = Some(self.formula(node, &names));
                }
                Some(position) => {
                    let args = self.rules.questions[position - actions].args.iter().map(|arg| &**arg);
                    let names = scope(&["bot", "player"], args.chain(["option"]));
                    style.questions[position - actions] = Some(self.formula(node, &names));
                }
                None => {}
            }
        }
        style
    }
}
