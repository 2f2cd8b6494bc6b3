//! The turn summary: phases with their actions, what always applies, and how the game ends.

use super::{Fact, Item, say};
use crate::compile::rules::actions::Limit;
use crate::compile::rules::id_at;
use crate::compile::rules::phases::{ROUND, SETUP};
use crate::compile::rules::wording::Template;
use crate::text::{Text, Word};
use crate::view::View;
use crate::view::formulas::is_fixed;

impl View<'_> {
    pub(in crate::view) fn turn_summary(&self) -> Vec<Item> {
        let rules = self.rules();
        let anytime = (0..rules.actions.len()).filter(|action| rules.actions[*action].anytime);
        let groups = [
            (rules.phases[SETUP].name.clone(), self.steps(SETUP)),
            (say::each_round(rules.phases[ROUND].name.word(self.lang).to_lowercase()), self.steps(ROUND)),
            (
                say::any_time(),
                anytime.map(|action| self.action_item(action, 1)).chain(self.reactive_actions()).collect(),
            ),
            (say::always(), self.standing_rules()),
            (say::endings(), self.victory_items()),
            (crate::view::say::score(), self.score_items()),
        ];
        let headed = |(heading, items): (Text, Vec<Item>)| {
            items.into_iter().map(move |item| Item { group: heading.word(self.lang), ..item })
        };
        groups.into_iter().flat_map(headed).collect()
    }

    fn step(&self, path: String, text: Option<&Template>, depth: usize) -> Item {
        let lines = text.map(|text| self.fill(text, &[self.player()])).filter(|line| !line.is_empty());
        Item { lines: lines.into_iter().collect(), depth, ..self.item_at(path) }
    }

    pub(in crate::view) fn action_item(&self, action: usize, depth: usize) -> Item {
        let (id, action) = (id_at(&self.rules().actions, action), &self.rules().actions[action]);
        let corner =
            action.limit.as_ref().and_then(|limit| self.limit(limit)).map(|limit| limit.word(self.lang));
        let mut item = self.step(format!("actions.{id}"), action.text.as_ref(), depth);
        item.lines.extend(self.printed_price(action));
        Item { corner: corner.unwrap_or_default(), ..item }
    }

    /// A limit that no game can change. Any other is for the action's `text` to tell.
    fn limit(&self, limit: &Limit) -> Option<Text> {
        let figure = is_fixed(self.rules(), &limit.times).then_some(&limit.times)?;
        let times = self.noting(|probe| probe.amount(figure, &[self.player()]))?;
        let round = self.rules().phases[ROUND].name.word(self.lang).to_lowercase();
        Some(say::times_in(times, if limit.per_round { Text::same(round) } else { say::phase() }))
    }

    /// Actions that only a script offers, if they say when.
    fn reactive_actions(&self) -> impl Iterator<Item = Item> {
        let rules = self.rules();
        let is_offered = |action: &usize| rules.phases.values().any(|phase| phase.actions.contains(action));
        let others =
            (0..rules.actions.len()).filter(move |it| !is_offered(it) && !rules.actions[*it].anytime);
        others.map(|action| self.action_item(action, 1)).filter(|item| !item.lines.is_empty())
    }

    fn steps(&self, root: usize) -> Vec<Item> {
        let steps = self.rules().phases[root].children.iter().flat_map(|phase| {
            let mut items = Vec::new();
            self.add_phase(*phase, 0, &mut items);
            items
        });
        steps.collect()
    }

    fn add_phase(&self, index: usize, depth: usize, items: &mut Vec<Item>) {
        let (rules, phase) = (self.rules(), &self.rules().phases[index]);
        let item = self.step(format!("phases.{}", id_at(&rules.phases, index)), phase.text.as_ref(), depth);
        if phase.is_named {
            items.push(item);
        } else if !item.lines.is_empty() {
            items.push(Item { title: String::new(), ..item });
        }
        let depth = depth + usize::from(phase.is_named);
        for action in phase.actions.iter().filter(|action| !rules.actions[**action].anytime) {
            let within =
                items.first().map(|phase| Fact::new(say::phase().word(self.lang), phase.title.clone()));
            let item = Item { facts: within.into_iter().collect(), ..self.action_item(*action, depth) };
            // An empty text leaves out an action that only spares some typing.
            let is_left_out = rules.actions[*action].text.is_some() && item.lines.is_empty();
            if !is_left_out && items.iter().all(|earlier| earlier.id != item.id) {
                items.push(item);
            }
        }
        phase.children.iter().for_each(|child| self.add_phase(*child, depth, items));
    }

    fn standing_rules(&self) -> Vec<Item> {
        let clauses = self.noting(|_| self.clauses(self.lang, None, 0)).unwrap_or_default();
        let item = |clause: &crate::view::effects::Clause| Item {
            id: format!("effects.{}", clause.id),
            lines: vec![clause.line()],
            depth: 1,
            ..Item::default()
        };
        clauses.iter().map(item).collect()
    }

    fn victory_items(&self) -> Vec<Item> {
        let victories = self.rules().endgame.victories.iter();
        victories
            .map(|(id, victory)| self.step(format!("victories.{id}"), victory.text.as_ref(), 1))
            .collect()
    }

    fn score_items(&self) -> Vec<Item> {
        let lines = self.rules().endgame.score.iter().filter(|line| !line.name.is_empty());
        let item = |line: &crate::compile::rules::victories::ScoreLine| Item {
            title: line.name.word(self.lang),
            ..self.step(format!("score.{}", line.id), line.text.as_ref(), 1)
        };
        lines.map(item).collect()
    }
}
