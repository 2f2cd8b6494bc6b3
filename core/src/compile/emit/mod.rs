//! Turns checked rules into the engine's model: tables for the sections, and instructions for the code.

mod calls;
mod changes;
mod emitter;
mod flow;
mod layout;
mod loops;
mod plans;
mod searches;
mod shortcuts;
mod tables;
mod values;
mod veils;

use super::rules::catalogues::Cell;
use engine::eval::Machine;
use engine::model::code::{FRAME_SIZES, Native, Op};
use engine::model::tables::{Action, Test};
use engine::model::{Function, Heap, Model};
use engine::state::State;

use self::emitter::{Emitter, Setting};
use super::check::Facts;
use super::rules::Ruleset;
use super::rules::program::{Role, Routine};
use super::syntax::tree::{Body, Position};
use crate::read::reader::Reader;
use crate::text::Text;

pub fn model(rules: &Ruleset, facts: &Facts, read: &mut Reader) -> Model {
    let plans = plans::plan(rules, facts);
    let (mut model, mut heap) = layout::lay_out(rules, &plans);
    tables::fill(rules, &plans, &mut model, &mut heap);
    let has_secrets = veils::makes_secrets(rules);
    let setting = Setting { rules, model: &model, whole: Some((facts, &plans)), has_secrets };
    let compile = |(id, routine): (usize, &Routine)| {
        let function = Emitter::compile(setting, &mut heap, &routine.body, id as u32);
        let function = function
            .map_err(|message| read.error(routine.locate(routine.body.root.at, &read.files), message));
        let mut function = function.unwrap_or_default();
        // A function shares its text with the others of its file.
        if routine.role == Role::Function {
            let Position { line, column } = routine.body.root.at;
            (function.at.line, function.at.column) = (line as u32, column as u32);
        }
        let is_costly = plans[id].is_kept && !is_brief(&function);
        let is_plain = !is_costly && function.constant.is_none() && function.frame.len() == FRAME_SIZES[0];
        Function { is_costly, is_plain, is_timeless: plans[id].is_timeless, ..function }
    };
    let mut functions: Vec<_> = rules.program.routines.iter().enumerate().map(compile).collect();
    for action in &model.actions {
        for search in action.searches() {
            let script = &rules.program.routines[action.script];
            let function = searches::compile(setting, &mut heap, action, search);
            functions.push(function.map_err(|message| read.error(script.at, message)).unwrap_or_default());
        }
    }
    model.functions = functions;
    for action in &mut model.actions {
        action.test = quickest_test(action, &model.functions);
    }
    model.heap = heap;
    if !read.failed() {
        settle_formulas(rules, &mut model);
    }
    model.heap.pin();
    model
}

/// What is quick to work out is quicker still than keeping it.
fn quickest_test(action: &Action, functions: &[Function]) -> Test {
    let are_quick = |ids: &[usize]| ids.iter().all(|id| is_brief(&functions[*id]));
    match (action.test, &action.parameters[..], &action.requires[0][..]) {
        (_, &[from], first) if action.requires[1].is_empty() && are_quick(&[from]) && are_quick(first) => {
            Test::HasOption(from)
        }
        (Test::Search, [], []) => Test::Always,
        (test, ..) => test,
    }
}

/// Works out, once and for all, the entries' brief formulas that depend on nothing but their entry.
fn settle_formulas(rules: &Ruleset, model: &mut Model) {
    let (mut state, mut results) = (State::new(model, 1), Vec::new());
    let mut machine = Machine::new(model, &mut state);
    for (catalogue, own) in rules.catalogues.values().zip(&model.catalogues) {
        for (entry, subject) in catalogue.entries.values().zip(model.heap.cells(own.entries)) {
            for (figure, cell) in entry.cells.iter().enumerate() {
                let Cell::Code(formula) = cell else { continue };
                let function = &model.functions[formula.id];
                if function.is_timeless && function.needs <= 1 && is_brief(function) {
                    let result = machine.attempt(|machine| machine.formula(formula.id, &[*subject]));
                    results
                        .extend(result.ok().filter(|it| !it.is_in_heap()).map(|it| (*subject, figure, it)));
                }
            }
        }
    }
    for (entry, figure, result) in results {
        let settled = model.heap.list(&[result]);
        model.heap.fill(entry, figure, settled);
    }
}

/// Code that is no part of the model. Its constants go into `heap`.
pub fn typed(rules: &Ruleset, body: &Body, id: u32, heap: &mut Heap) -> Result<Function, Text> {
    Emitter::compile(Setting { rules, model: &rules.model, whole: None, has_secrets: true }, heap, body, id)
}

/// Whether it runs straight through a few instructions.
fn is_brief(function: &Function) -> bool {
    const FEW: usize = 100;
    let is_long = |op: &Op| {
        matches!(op, Op::Next { .. } | Op::Repeat { .. } | Op::Call { .. } | Op::Suppose { .. })
            || matches!(op, Op::Method { .. } | Op::Native { native: Native::Routes | Native::ChanceOf, .. })
    };
    function.ops.len() <= FEW && !function.ops.iter().any(is_long)
}
