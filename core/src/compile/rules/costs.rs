//! What an action costs. Its condition and its payment are written out from that.

use super::builder::Builder;
use super::formula::{Formula, Written};
use super::program::Role;
use super::say;
use crate::read::node::Node;
use crate::read::reader::is_id;

/// Its formulas take the player and the parameters.
pub struct Cost {
    /// The field that pays.
    pub purse: Formula,
    pub amount: Formula,
    pub is_met: Formula,
}

impl Builder {
    /// The costs, and the script that pays them all.
    pub fn costs(&mut self, costs: &Node, script: &Node, names: &[String]) -> (Vec<Cost>, Option<Formula>) {
        let (mut all, mut dues, mut payments) = (Vec::new(), String::new(), String::new());
        for (index, (key, node)) in self.read.pairs(costs).into_iter().enumerate() {
            let mut path = key.split(['.', '[', ']']).filter(|part| !part.is_empty()).peekable();
            let has_holder = path.peek().is_some_and(|first| {
                **first != **key && (*first == "game" || names.iter().any(|it| it == first))
            });
            if !path.all(is_id) || node.as_str().is_none() {
                self.read.error(node.key_at, say::expected_cost());
                continue;
            }
            let (purse, amount) =
                (if has_holder { key.to_string() } else { format!("player.{key}") }, self.read.code(node));
            if self.read.is_later(script.at, node.at) && script.mentions(&format!("{purse} -=")) {
                self.read.warn(script.at, say::paid_twice(&purse, self.read.locate(node.at)));
            }
            let due = format!(
                "{{ {} }}",
                amount
                    .trim()
                    .lines()
                    .map(|line| line.split("//").next().unwrap_or_default())
                    .collect::<Vec<_>>()
                    .join(" ")
            );
            dues += &format!("let due_{index} = {due}; ");
            payments += &format!("{purse} -= due_{index}; ");
            all.push(Cost {
                amount: self.formula(node, names),
                is_met: self.code(&format!("{purse} >= ({due})"), node.at, names),
                purse: self.code(&purse, node.key_at, names),
            });
        }
        let payment = all.first().map(|first| {
            let script =
                self.snippet(Written::Code((dues + payments.as_str()).into()), first.amount.at, names);
            self.snippets[script.id].role = Role::Script;
            script
        });
        (all, payment)
    }
}
