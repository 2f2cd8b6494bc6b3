//! The sections, as the engine's plain tables.

use std::collections::BTreeMap;

use engine::model::tables::{self, PLAYER, Test};
use engine::model::{EntryId, FunctionId, Heap, Model, Val, Value};

use super::layout::{is_kept, pack};
use super::plans::Plan;
use crate::compile::rules::formula::{Body, Formula};
use crate::compile::rules::{Ruleset, moments, phases, stats};

pub fn fill(rules: &Ruleset, plans: &[Plan], model: &mut Model, heap: &mut Heap) {
    let mut filler = Filler { rules, model, heap };
    let params = rules.params.values().map(|value| filler.pack(value)).collect();
    let tables = rules.tables.iter().map(|(id, table)| {
        let results = table.dice.span().map(|total| filler.pack(table.result(total))).collect();
        tables::Table {
            dice: table.dice.clone(),
            stream: engine::model::stream_of([id.as_bytes()]),
            results,
            faces: table.faces(),
        }
    });
    let tables = tables.collect();
    let stats = rules.stats.iter().map(|(id, stat)| filler.stat(id, stat)).collect();
    let moments = rules.moments.values().map(|moment| filler.moment(moment)).collect();
    (model.params, model.tables, model.stats, model.moments) = (params, tables, stats, moments);
    model.phases = rules.phases.values().map(phase).collect();
    actions(rules, plans, model);
    number_sources(rules, model);
    model.endgame = endgame(rules);
    for phase in model.endgame.victories.iter().flat_map(|victory| &victory.check) {
        model.phases[*phase].is_checked = true;
    }
    model.messages = rules.messages.values().map(|message| message.args.len()).collect();
    model.questions = rules.questions.values().map(|question| question.args.len()).collect();
    model.board = rules.board.graph();
}

fn id(formula: Option<&Formula>) -> Option<FunctionId> {
    formula.map(|formula| formula.id)
}

struct Filler<'a> {
    rules: &'a Ruleset,
    model: &'a Model,
    heap: &'a mut Heap,
}

impl Filler<'_> {
    fn pack(&mut self, value: &Value) -> Val {
        pack(self.model, self.heap, value)
    }

    /// An entry, then those whose holders hold it too.
    fn with_bearers(&mut self, entry: Option<EntryId>) -> Vec<Val> {
        let all = entry
            .into_iter()
            .flat_map(|entry| [entry].into_iter().chain(self.rules.entry(entry).bearers.clone()));
        all.map(|entry| pack(self.model, self.heap, &Value::Entry(entry))).collect()
    }

    fn stat(&mut self, name: &str, stat: &stats::Stat) -> tables::Stat {
        let (mut sources, mut effects) = (BTreeMap::<usize, Vec<_>>::new(), Vec::new());
        for (index, effect) in stat.effects.iter().enumerate() {
            let entries = self.with_bearers(effect.source);
            entries.iter().for_each(|entry| sources.entry(entry.sort()).or_default().push((*entry, index)));
            let amounts = match &effect.amount.body {
                Body::List(levels) if !levels.is_empty() => levels.iter().map(|level| level.id).collect(),
                _ => vec![effect.amount.id],
            };
            effects.push(tables::Effect {
                entry: entries.first().copied().unwrap_or(Val::NONE),
                operation: effect.operation,
                when: id(effect.when.as_ref()),
                group: effect.group.as_ref().and_then(|group| self.model.names.known(group)),
                amounts,
            });
        }
        tables::Stat {
            id: self.pack(&Value::Word(name.into())),
            args: stat.args.values().cloned().collect(),
            base: stat.base.id,
            is_flag: stat.is_flag,
            rounding: stat.rounding,
            min: id(stat.min.as_ref()),
            max: id(stat.max.as_ref()),
            standing: (0..effects.len()).filter(|at| effects[*at].entry == Val::NONE).collect(),
            sources: self.sources(&sources),
            effects,
        }
    }

    /// `effects` has those of each catalogue's entries.
    fn sources(&self, effects: &BTreeMap<usize, Vec<(Val, usize)>>) -> Vec<tables::Source> {
        let held = self
            .model
            .kinds
            .iter()
            .enumerate()
            .flat_map(|(kind, it)| it.held.iter().map(move |held| (kind, *held)));
        held.filter_map(|(kind, (slot, catalogue))| {
            Some(tables::Source { kind, slot, effects: effects.get(&catalogue)?.clone() })
        })
        .collect()
    }

    fn moment(&mut self, moment: &moments::Moment) -> tables::Moment {
        let reaction = |it: &moments::Reaction| tables::Reaction {
            entries: self.with_bearers(it.source),
            anyone: it.anyone,
            when: id(it.when.as_ref()),
            script: it.script.id,
        };
        tables::Moment {
            args: moment.args.len(),
            outcome: moment.outcome,
            reactions: moment.reactions.iter().map(reaction).collect(),
        }
    }
}

fn phase(phase: &phases::Phase) -> tables::Phase {
    tables::Phase {
        parent: phase.parent,
        when: id(phase.when.as_ref()),
        repeat_while: id(phase.repeat_while.as_ref()),
        each_player: phase.each_player,
        order: id(phase.order.as_ref()),
        turn: phase.turn,
        simultaneous: phase.simultaneous,
        is_checked: false,
        resets: phase.resets.clone(),
        turn_resets: phase.turn_resets.clone(),
        first: id(phase.first.as_ref()),
        actions: phase.actions.clone(),
        children: phase.children.clone(),
        then: id(phase.then.as_ref()),
    }
}

/// Their slots are the last of a player's.
fn actions(rules: &Ruleset, plans: &[Plan], model: &mut Model) {
    let mut slots = (0..model.kinds[PLAYER].blank.len()).rev();
    for (name, action) in &rules.actions {
        let mut requires = vec![Vec::new(); action.parameters.len() + 1];
        for condition in action.requires.iter().map(|it| &it.test) {
            let last = rules.program.routines[condition.id].body.uses().last().copied();
            requires[last.unwrap_or(0)].push(condition.id);
        }
        model.actions.push(tables::Action {
            id: model.names.add(name).0,
            parameters: action.parameters.values().map(|parameter| parameter.from.id).collect(),
            limit: action.limit.as_ref().map(|limit| limit.times.id),
            is_limit_per_round: action.limit.as_ref().is_some_and(|limit| limit.per_round),
            compulsory: id(action.compulsory.as_ref()),
            quiet: id(action.quiet.as_ref()),
            free: action.free,
            payment: id(action.payment.as_ref()),
            script: action.script.id,
            test: is_kept(action, plans).then(|| slots.next()).flatten().map_or(Test::Search, Test::Kept),
            source: 0,
            first_search: 0,
            requires,
        });
    }
}

/// The actions' searches follow the rules' own functions. All of those are sources of memos, and so are the stats,
/// the actions, routes and suppositions.
fn number_sources(rules: &Ruleset, model: &mut Model) {
    let mut next = rules.program.routines.len();
    for action in &mut model.actions {
        (action.first_search, next) = (next, next + action.searches().count());
    }
    next += rules.stats.len();
    for action in &mut model.actions {
        (action.source, next) = (next, next + 2 * action.parameters.len());
    }
    model.sources = next + 2;
}

fn endgame(rules: &Ruleset) -> tables::Endgame {
    let endgame = &rules.endgame;
    let victories = endgame.victories.values().map(|victory| tables::Victory {
        check: victory.check.clone(),
        when: victory.when.id,
        winners: id(victory.winners.as_ref().or(endgame.winners.as_ref())),
    });
    tables::Endgame {
        victories: victories.collect(),
        ties: endgame.ties.values().map(|formula| formula.id).collect(),
        score: endgame.score.iter().map(|line| line.points.id).collect(),
        invariants: rules.invariants.values().map(|formula| formula.id).collect(),
    }
}
