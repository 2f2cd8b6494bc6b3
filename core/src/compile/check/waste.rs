//! Results that go nowhere, and changes that are lost.

use std::collections::HashSet;

use engine::model::code::Native;

use super::facts::is_within_a_variable;
use super::{Facts, Report, say};
use crate::compile::rules::program::Role;
use crate::compile::syntax::built_ins::Does;
use crate::compile::syntax::tree::{Callee, Comparison, Expr, Form, Sort};

pub(super) fn check(facts: &Facts, report: &mut Report) {
    discarded(&report.routine.body.root, report.routine.role == Role::Script, facts, report);
    lost_changes(report);
}

/// Warns of each result that is worked out and then goes nowhere.
fn discarded(expr: &Expr, is_unused: bool, facts: &Facts, report: &mut Report) {
    let is_unused_part = |at: usize| match expr.form {
        Form::Block => is_unused || at + 1 < expr.parts.len(),
        Form::If => is_unused && at > 0,
        Form::Switch(_) => is_unused && at % 2 == 1,
        Form::While { .. } | Form::For(..) => at == 1,
        _ => false,
    };
    let has_result = match &expr.form {
        Form::Call(call) if matches!(call.callee, Callee::Unknown) => false,
        Form::Call(_) => expr.sort != Sort::None && expr.all().all(|it| !matches!(it.form, Form::Throw)),
        Form::Property(_) | Form::Index | Form::Optional | Form::Binary(_) | Form::Compare(_) | Form::In => {
            true
        }
        Form::Not | Form::Negate | Form::Positive => true,
        _ => false,
    };
    if is_unused && has_result && facts.is_pure(expr) {
        let is_equality = matches!(expr.form, Form::Compare(Comparison::Equal));
        report.warn(expr.at, if is_equality { say::comparison_discarded() } else { say::result_discarded() });
    }
    expr.parts.iter().enumerate().for_each(|(at, part)| discarded(part, is_unused_part(at), facts, report));
}

/// Warns of each change to a variable that nothing reads afterwards. It was meant for what the variable is a copy of.
fn lost_changes(report: &mut Report) {
    let body = &report.routine.body;
    let mut walk =
        Changes { unread: vec![None; body.locals.len()], parameters: body.parameters, lost: Vec::new() };
    walk.visit(&body.root);
    for change in walk.lost.into_iter().chain(walk.unread.into_iter().flatten()) {
        let message = change
            .changed_local()
            .map_or_else(say::change_is_lost, |it| say::copy_is_changed(&body.locals[it]));
        report.warn(change.at, message);
    }
}

struct Changes<'a> {
    /// For each variable, the last change that has not been read.
    unread: Vec<Option<&'a Expr>>,
    parameters: usize,
    lost: Vec<&'a Expr>,
}

impl<'a> Changes<'a> {
    fn visit(&mut self, expr: &'a Expr) {
        if let Some(target) = expr.target() {
            return self.change(expr, target);
        }
        expr.as_local().inspect(|local| self.unread[*local] = None);
        expr.parts.iter().for_each(|part| self.visit(part));
        // The next time round reads what the last one changed, unless the variable is then a new one.
        if matches!(expr.form, Form::While { .. } | Form::For(..) | Form::Closure(_)) {
            let own: HashSet<usize> = expr.all().flat_map(declared).collect();
            let targets: HashSet<*const Expr> =
                expr.all().filter_map(|it| it.target()?.path().last()).map(|it| it as _).collect();
            let reads = expr.all().filter(|it| !targets.contains(&(*it as _))).filter_map(Expr::as_local);
            reads.filter(|local| !own.contains(local)).for_each(|local| self.unread[local] = None);
        }
    }

    fn change(&mut self, change: &'a Expr, target: &'a Expr) {
        let keys =
            target.path().filter_map(|link| link.parts.get(1).filter(|_| matches!(link.form, Form::Index)));
        keys.chain(&change.parts[1..]).for_each(|part| self.visit(part));
        let is_taken = change.built_in().is_some_and(|it| it.does == Does::Change(Native::Popped));
        match (change.changed_local(), target.path().last()) {
            (Some(local), _) => {
                let is_copy = is_within_a_variable(target) && (!is_taken || local < self.parameters);
                self.unread[local] = is_copy.then_some(change);
            }
            (None, Some(root)) => {
                self.visit(root);
                self.lost.extend((std::ptr::eq(root, target) && !is_taken).then_some(change));
            }
            _ => {}
        }
    }
}

fn declared(expr: &Expr) -> Vec<usize> {
    match &expr.form {
        Form::Let(local) => vec![*local],
        Form::For(item, index) => [*item].into_iter().chain(*index).collect(),
        Form::Closure(parameters) => parameters.clone(),
        _ => Vec::new(),
    }
}
