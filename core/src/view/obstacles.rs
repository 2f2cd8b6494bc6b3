//! Why an action cannot be taken.

use engine::model::Value;

use super::explain::named;
use super::pages::Page;
use super::parts::Parts;
use super::reasons::Reason;
use super::{View, say};
use crate::compile::rules::actions::Action;
use crate::compile::rules::id_at;
use crate::compile::rules::wording::Template;
use crate::game::probe::{Probe, Probed, is_veiled};
use crate::read::node::Span;
use crate::text::finding::Finding;
use crate::text::spelling::suggest;
use crate::text::{Text, Word};

/// How many ways to take an action are looked into, and how many of the nearest are ranked, and told.
const MOST_TRIED: usize = 300;
const MOST_RANKED: usize = 12;
const EXAMPLES: usize = 3;

type Obstacles = Vec<(Text, Option<Span>)>;

/// Something in the way, once the player and these parameters are chosen.
#[derive(Clone, PartialEq)]
struct Obstacle(Vec<Value>, Snag);

#[derive(Clone, PartialEq)]
enum Snag {
    Unmet(usize),
    NoOption,
    NotAnOption(String),
}

/// Looks for the ways to take an action that have the least in their way.
struct Search<'a> {
    view: &'a View<'a>,
    action: usize,
    tries: Vec<Vec<Obstacle>>,
}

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
        let unknown = || match words.first() {
            Some(typed) => suggest(say::no_such_action(typed), typed, actions.keys()),
            None => say::which_action_not(Text::join(actions.values().map(|it| &it.name), ", ")),
        };
        let (index, rest) = named(words, &known).ok_or_else(|| Finding::new(unknown()))?;
        let mut obstacles = self.untimely(index);
        let checked = self.work(|probe| {
            obstacles.extend(self.used_up(probe, index)?);
            let nearest = self.nearest_ways(index, rest)?;
            obstacles
                .extend(self.reasons_for(index, &nearest).into_iter().map(|(it, at)| (it.words, Some(at))));
            Ok(())
        });
        match checked {
            Err(fault) if is_veiled(&fault) => obstacles.push((fault.message, None)),
            // A condition may count on what an earlier phase sets up, so out of its time it may fail.
            Err(fault) if self.untimely(index).is_empty() => return Err(fault),
            _ => {}
        }
        let row = |(reason, at): &(Text, Option<Span>)| {
            vec![reason.word(self.lang), at.map(|at| self.rules().locate(at).to_string()).unwrap_or_default()]
        };
        Ok(Page::new(actions[index].name.word(self.lang), Vec::new(), obstacles.iter().map(row).collect()))
    }

    /// The actions of this phase that only one figure keeps off the menu, each with its name and that reason.
    pub fn nearly_possible(&self) -> Vec<String> {
        let near = |(index, action): (usize, &Action)| {
            self.seat.filter(|seat| self.game.is_due(index, *seat) && !action.anytime)?;
            let reason = self.work(|probe| {
                let is_quiet =
                    action.quiet.as_ref().map_or(Ok(false), |it| probe.holds(it, &[self.player()]))?;
                if is_quiet || self.used_up(probe, index)?.is_some() {
                    return Ok(None);
                }
                let ways = self.nearest_ways(index, &[])?;
                let lone: Vec<_> = ways.into_iter().filter(|way| way.len() == 1).collect();
                Ok(self
                    .reasons_for(index, &lone)
                    .into_iter()
                    .map(|it| it.0)
                    .find(|reason| reason.is_shortfall))
            });
            Some(say::detail(&action.name, reason.ok()??.words).word(self.lang))
        };
        self.rules().actions.values().enumerate().filter_map(near).collect()
    }

    /// The names of the phases that an action is for. Players know a nameless one by that around it.
    pub(super) fn phases_of(&self, action: usize) -> Text {
        let phases = &self.rules().phases;
        let own = (0..phases.len()).filter(|phase| phases[*phase].actions.contains(&action));
        let outer = own.filter_map(|phase| {
            std::iter::successors(Some(phase), |at| phases[*at].parent).find(|at| phases[*at].is_named)
        });
        Text::join(
            outer.collect::<std::collections::BTreeSet<_>>().into_iter().map(|it| &phases[it].name),
            ", ",
        )
    }

    fn untimely(&self, index: usize) -> Obstacles {
        let phases = self.phases_of(index);
        let reason = if phases.is_empty() { say::only_when_offered() } else { say::other_phase(phases) };
        Vec::from_iter(
            (!self.seat.is_some_and(|seat| self.game.is_due(index, seat))).then_some((reason, None)),
        )
    }

    fn used_up(&self, probe: &Probe, index: usize) -> Probed<Option<(Text, Option<Span>)>> {
        let (Some(limit), Some(seat)) = (&self.rules().actions[index].limit, self.seat) else {
            return Ok(None);
        };
        let used = self.game.state.progress.times_used(index, self.game.player(seat));
        let is_used_up = probe.amount(&limit.times, &[self.player()])? <= (used as i64).into();
        Ok(is_used_up.then(|| {
            (if used == 0 { say::not_open() } else { say::limit_reached(used) }, Some(limit.times.at))
        }))
    }

    /// None if there is a way with nothing in it.
    fn nearest_ways(&self, action: usize, words: &[&str]) -> Probed<Vec<Vec<Obstacle>>> {
        let mut search = Search { view: self, action, tries: Vec::new() };
        search.go_on(&[self.player()], words, Vec::new())?;
        let fewest = search.tries.iter().map(Vec::len).min();
        search.tries.retain(|way| Some(way.len()) == fewest && !way.is_empty());
        search.tries.truncate(MOST_RANKED);
        search.tries.sort_by_cached_key(|way| self.obstacle(action, &way[0]).0.gap);
        Ok(search.tries)
    }

    /// Each says what was chosen, unless it is the same whatever that is.
    fn reasons_for(&self, action: usize, ways: &[Vec<Obstacle>]) -> Vec<(Reason, Span)> {
        let examples = &ways[..ways.len().min(EXAMPLES)];
        let all: Vec<_> =
            examples.iter().flatten().map(|it| (&it.0[1..], self.obstacle(action, it))).collect();
        let mut told: Vec<(Reason, Span)> = Vec::new();
        for (chosen, (reason, at)) in &all {
            let is_general = examples.len() > 1
                && all.iter().filter(|it| it.1.0.words == reason.words).count() == examples.len();
            let is_unsaid = |name: &Text| !reason.words.get(self.lang).starts_with(name.get(self.lang));
            let chosen = Text::join(chosen.iter().map(|value| self.name_of(value)).filter(is_unsaid), ", ");
            let words = if is_general || chosen.is_empty() {
                reason.words.clone()
            } else {
                say::detail(chosen, &reason.words)
            };
            let words = reason.cause.as_ref().map_or(words.clone(), |cause| say::with_cause(&words, cause));
            told.extend(
                told.iter().all(|it| it.0.words != words).then(|| (Reason { words, ..reason.clone() }, *at)),
            );
        }
        told
    }

    fn obstacle(&self, index: usize, Obstacle(scope, snag): &Obstacle) -> (Reason, Span) {
        let (rules, action) = (self.rules(), &self.rules().actions[index]);
        match snag {
            Snag::Unmet(condition) => {
                let condition = &action.requires[*condition];
                let parts = Parts::of(self, condition.test.id, scope);
                let plain = condition.id.as_ref().map_or_else(say::unmet, |id| say::not_so(rules.name(id)));
                let reason = parts.reason(parts.root(), true, 0).unwrap_or_else(|| plain.into());
                let all: Vec<_> = scope
                    .iter()
                    .cloned()
                    .chain(vec![Value::None; action.parameters.len() + 1 - scope.len()])
                    .collect();
                let written = self.refusal(condition.refusal.as_ref(), &all);
                (
                    written.map_or(reason.clone(), |words| Reason { words, cause: None, ..reason }),
                    condition.test.at,
                )
            }
            other => {
                let (name, next) = (
                    rules.name(id_at(&action.parameters, scope.len() - 1)),
                    &action.parameters[scope.len() - 1],
                );
                let words = match other {
                    Snag::NotAnOption(word) => say::not_among(word, name),
                    _ => self
                        .refusal(next.refusal.as_ref(), scope)
                        .unwrap_or_else(|| say::nothing_to_choose(name)),
                };
                (words.into(), next.from.at)
            }
        }
    }

    fn refusal(&self, template: Option<&Template>, scope: &[Value]) -> Option<Text> {
        self.fill_in(self.lang, template?, scope, 0).ok().map(Text::same)
    }
}

impl Search<'_> {
    fn go_on(&mut self, scope: &[Value], words: &[&str], mut found: Vec<Obstacle>) -> Probed {
        let (view, probe, chosen) = (self.view, &self.view.probe, scope.len() - 1);
        let (action, due) =
            (&view.rules().actions[self.action], &view.rules().model.actions[self.action].requires[chosen]);
        for (index, condition) in
            action.requires.iter().enumerate().filter(|(_, it)| due.contains(&it.test.id))
        {
            match probe.holds(&condition.test, scope) {
                Ok(false) => found.push(Obstacle(scope.to_vec(), Snag::Unmet(index))),
                // What follows a condition may count on it.
                Err(fault) if found.is_empty() => return Err(fault),
                _ => {}
            }
        }
        let is_open = || probe.parameter_options(self.action, scope).map(|options| options.count() > 0);
        let options = match action
            .parameters
            .get_index(chosen)
            .map(|(_, it)| probe.expecting(&it.from, scope, Probe::options))
        {
            Some(Ok(options)) if !found.is_empty() || !words.is_empty() || !is_open()? => options,
            Some(Err(fault)) if found.is_empty() => return Err(fault),
            _ => {
                self.tries.push(found);
                return Ok(());
            }
        };
        let most = if words.is_empty() { MOST_TRIED } else { usize::MAX };
        let options: Vec<_> =
            options.values().take(most).map(|it| (view.id_of(&it), view.name_of(&it), it)).collect();
        let (tried, rest) = match named(words, &options) {
            Some((at, rest)) => (&options[at..=at], rest),
            None => (&options[..if words.is_empty() { options.len() } else { 0 }], words),
        };
        if tried.is_empty() {
            let snag = words
                .first()
                .filter(|_| !options.is_empty())
                .map_or(Snag::NoOption, |it| Snag::NotAnOption((*it).into()));
            self.tries.push([&found[..], &[Obstacle(scope.to_vec(), snag)]].concat());
        }
        for (.., option) in tried {
            if self.tries.len() < MOST_TRIED {
                self.go_on(&[scope, std::slice::from_ref(option)].concat(), rest, found.clone())?;
            }
        }
        Ok(())
    }
}
