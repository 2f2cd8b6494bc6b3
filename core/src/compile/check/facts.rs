//! What is known of each routine as a whole: who calls it, and whether it may change the game.

use std::collections::HashSet;

use engine::model::{FunctionId, Name};

use crate::compile::rules::Ruleset;
use crate::compile::rules::catalogues::Shape;
use crate::compile::rules::program::{Role, Routine};
use crate::compile::syntax::tree::{Callee, Expr, Form, Sort};

#[derive(Default)]
pub struct Facts {
    pub callees: Vec<Vec<FunctionId>>,
    /// Whether a formula or a script of the YAML leads to it.
    pub is_reached: Vec<bool>,
    /// Whether anything could: a function that is replaced runs only through `previous`.
    pub is_current: Vec<bool>,
    /// Whether it may write, roll, ask or log.
    pub acts: Vec<bool>,
    /// The fields of entries that are scripts.
    scripts: HashSet<Name>,
}

impl Facts {
    /// Of rules that have been checked.
    pub fn of(rules: &Ruleset) -> Self {
        let mut facts = Facts::gather(&rules.program.routines, rules);
        facts.find_deeds(&rules.program.routines);
        facts
    }

    pub(super) fn gather(routines: &[Routine], rules: &Ruleset) -> Self {
        let called = |expr: &Expr| if let Callee::Function(id) = expr.callee() { Some(id) } else { None };
        let callees: Vec<Vec<_>> =
            routines.iter().map(|it| it.body.root.all().filter_map(called).collect()).collect();
        let inline = || (0..routines.len()).filter(|id| routines[*id].role != Role::Function);
        let fields = rules.catalogues.values().flat_map(|catalogue| &catalogue.fields);
        let scripts = fields.filter(|(_, field)| matches!(field.shape, Shape::Code { writes: true, .. }));
        Facts {
            is_reached: spread(&callees, inline()),
            is_current: spread(&callees, inline().chain(rules.program.functions.values().map(|it| it.id))),
            acts: vec![false; routines.len()],
            scripts: scripts.map(|(id, _)| id.clone()).collect(),
            callees,
        }
    }

    /// Needs the types, to tell a change to a thing from one to a list in a variable.
    pub(super) fn find_deeds(&mut self, routines: &[Routine]) {
        self.acts =
            self.with_callers((0..routines.len()).filter(|id| self.may_act(&routines[*id].body.root)));
    }

    /// Which routines are these, or call them.
    pub fn with_callers(&self, routines: impl Iterator<Item = FunctionId>) -> Vec<bool> {
        let mut callers = vec![Vec::new(); self.callees.len()];
        for (caller, callees) in self.callees.iter().enumerate() {
            callees.iter().for_each(|callee| callers[*callee].push(caller));
        }
        spread(&callers, routines)
    }

    pub fn may_act(&self, expr: &Expr) -> bool {
        expr.all().any(|expr| match (&expr.form, expr.callee()) {
            _ if let Some(target) = expr.target() => !is_within_a_variable(target),
            (_, Callee::Function(id)) => self.acts[id],
            (_, Callee::BuiltIn(built_in)) => built_in.acts(),
            (Form::Call(call), Callee::Member(or)) => {
                self.scripts.contains(&call.name) || or.is_some_and(|it| it.acts())
            }
            (Form::Property(name), _) => self.scripts.contains(name),
            (Form::Index, _) => matches!(expr.parts[0].sort, Sort::Entry(_)) && !self.scripts.is_empty(),
            _ => false,
        })
    }

    /// Whether running it changes nothing, not even a variable.
    pub fn is_pure(&self, expr: &Expr) -> bool {
        !self.may_act(expr) && expr.all().all(|expr| expr.target().is_none())
    }
}

/// Whether a change to `target` surely stays in a variable, and reaches no thing.
pub fn is_within_a_variable(target: &Expr) -> bool {
    target.path().last().is_some_and(|root| root.as_local().is_some())
        && target.path().skip(1).all(|holder| matches!(holder.sort, Sort::List(_) | Sort::By(..) | Sort::Map))
}

/// Which nodes of a graph the starts lead to.
fn spread(next: &[Vec<usize>], starts: impl Iterator<Item = usize>) -> Vec<bool> {
    let (mut is_reached, mut pending) = (vec![false; next.len()], Vec::from_iter(starts));
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut is_reached[node], true) {
            pending.extend(&next[node]);
        }
    }
    is_reached
}
