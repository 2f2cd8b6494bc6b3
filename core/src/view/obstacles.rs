//! Why an action cannot be taken.

use super::explain::named;
use super::pages::Page;
use super::{View, say};
use crate::compile::rules::id_at;
use crate::game::probe::{Probe, Probed, is_veiled};
use crate::read::node::Span;
use crate::text::Text;
use crate::text::finding::Finding;
use crate::text::spelling::suggest;
use engine::model::Value;

/// How many options of each parameter are looked into, when none is named.
const EXAMPLES: usize = 3;

type Obstacles = Vec<(Text, Option<Span>)>;

impl View<'_> {
    /// What stands in the way of an action, given as its id or name and any of its parameters. Each row
    /// has a reason, and the file and line of its rule. With no rows, nothing does.
    ///
    /// # Errors
    /// If the words name no action, or a rule is at fault.
    pub fn why_not(&self, words: &[&str]) -> Result<Page, Finding> {
        let actions = &self.rules().actions;
        let known: Vec<_> =
            actions.iter().map(|(id, action)| (id.to_string(), action.name.clone(), ())).collect();
        let typed = words.first().copied().unwrap_or_default();
        let unknown = || Finding::new(suggest(say::no_such_action(typed), typed, actions.keys()));
        let (index, rest) = named(words, &known).ok_or_else(unknown)?;
        let mut obstacles = self.untimely(index);
        let checked = self.work(|probe| {
            obstacles.extend(self.used_up(probe, index)?);
            self.unmet(probe, index, &mut vec![self.player()], rest, &mut obstacles)
        });
        match checked {
            Err(fault) if is_veiled(&fault) => obstacles.push((fault.message, None)),
            // A condition may count on what an earlier phase sets up, so out of its time it may fail.
            Err(fault) if self.untimely(index).is_empty() => return Err(fault),
            _ => {}
        }
        obstacles.dedup();
        let row = |(reason, at): &(Text, Option<Span>)| {
            vec![
                reason.get(self.lang).to_owned(),
                at.map(|at| self.rules().locate(at).to_string()).unwrap_or_default(),
            ]
        };
        Ok(Page {
            title: actions[index].name.get(self.lang).into(),
            rows: obstacles.iter().map(row).collect(),
            ..Page::default()
        })
    }

    fn untimely(&self, index: usize) -> Obstacles {
        let (phases, mut obstacles) = (&self.rules().phases, Vec::new());
        if !self.seat.is_some_and(|seat| self.game.is_due(index, seat)) {
            // Players know a phase by the name of the outermost one around it.
            let own = (0..phases.len()).filter(|phase| phases[*phase].actions.contains(&index));
            let outer = own.filter_map(|phase| {
                std::iter::successors(Some(phase), |at| phases[*at].parent)
                    .filter(|at| phases[*at].parent.is_some())
                    .last()
            });
            let names =
                outer.collect::<std::collections::BTreeSet<_>>().into_iter().map(|phase| &phases[phase].name);
            obstacles.push((say::other_phase(Text::join(names, ", ")), None));
        }
        obstacles
    }

    fn used_up(&self, probe: &Probe, index: usize) -> Probed<Option<(Text, Option<Span>)>> {
        let (Some(limit), Some(seat)) = (&self.rules().actions[index].limit, self.seat) else {
            return Ok(None);
        };
        let used = self.game.state.progress.times_used(index, self.game.player(seat));
        let is_used_up = probe.amount(&limit.times, &[self.player()])? <= (used as i64).into();
        Ok(is_used_up.then(|| (say::limit_reached(used), Some(limit.times.at))))
    }

    fn unmet(
        &self,
        probe: &Probe,
        index: usize,
        scope: &mut Vec<Value>,
        words: &[&str],
        found: &mut Obstacles,
    ) -> Probed {
        let action = &self.rules().actions[index];
        let chosen = Text::join(scope[1..].iter().map(|value| self.name_of(value)), ", ");
        let about = |reason: Text| if chosen.is_empty() { reason } else { say::detail(&chosen, reason) };
        let before = found.len();
        for condition in action.requires.iter().filter(|condition| {
            self.rules().model.actions[index].requires[scope.len() - 1].contains(&condition.id)
        }) {
            if !probe.holds(condition, scope)? {
                found.push((about(say::unmet(self.rules().quote(condition.at))), Some(condition.at)));
            }
        }
        let Some(next) = action.parameters.get_index(scope.len() - 1).filter(|_| found.len() == before)
        else {
            return Ok(());
        };
        let (name, from) = (id_at(&action.parameters, scope.len() - 1), &next.1.from);
        let options = probe.expecting(from, scope, Probe::options)?;
        let options: Vec<_> =
            options.values().map(|value| (self.id_of(&value), self.name_of(&value), value)).collect();
        let (tried, rest) = match named(words, &options) {
            Some((found, rest)) => (&options[found..=found], rest),
            None if words.is_empty() && probe.parameter_options(index, scope)?.count() > 0 => {
                return Ok(());
            }
            None if words.is_empty() => (&options[..options.len().min(EXAMPLES)], words),
            None => (&options[..0], words),
        };
        if tried.is_empty() {
            let source = self.rules().quote(from.at);
            found.push((
                about(words.first().map_or_else(
                    || say::nothing_to_choose(self.rules().name(name), &source),
                    |word| say::not_among(word, &source),
                )),
                Some(from.at),
            ));
        }
        for (.., option) in tried {
            scope.push(option.clone());
            self.unmet(probe, index, scope, rest, found)?;
            scope.pop();
        }
        Ok(())
    }
}
