//! Keeps what a script works out from a secret as secret as that. What it does in consequence is public, so
//! each statement, and each value that goes somewhere, answers only for its own looks at secrets.

use std::collections::BTreeSet;

use engine::model::code::{Deed, Op, Reg};

use super::emitter::{Dest, Emitter, Operand};
use crate::compile::check::is_within_a_variable;
use crate::compile::rules::Ruleset;
use crate::compile::syntax::built_ins::Does;
use crate::compile::syntax::tree::{Expr, Form};

pub fn makes_secrets(rules: &Ruleset) -> bool {
    let mut built_ins = rules.code().filter_map(Expr::built_in);
    built_ins.any(|it| matches!(it.does, Does::Act(Deed::ChooseSecretly | Deed::DrawSecretly)))
}

impl<'a> Emitter<'a> {
    /// Gives a register that marks the looks so far, if values are veiled here.
    pub fn watch(&mut self) -> Option<Reg> {
        let start = self.veils.then(|| self.temporary())?;
        self.op(Op::Watch { start });
        Some(start)
    }

    pub fn veil(&mut self, value: Reg, start: Option<Reg>) {
        start.into_iter().for_each(|start| self.op(Op::Veil { value, start, by_item: false }));
    }

    pub fn unwatch(&mut self, start: Option<Reg>) {
        start.into_iter().for_each(|start| self.op(Op::Unwatch { start }));
    }

    pub fn statement(&mut self, statement: &'a Expr) {
        self.scoped(|it| {
            let start = it.watch();
            it.emit(statement, Dest::Nowhere);
            it.conclude(statement, start);
        });
    }

    /// Like [`Emitter::stable`], for a value that is kept or handed on.
    pub fn veiled(&mut self, expr: &'a Expr) -> Operand {
        if !self.veils || expr.as_local().is_some() || self.constant(expr).is_some() {
            return self.stable(expr);
        }
        let to = self.temporary();
        self.veiled_into(expr, to);
        Operand::Reg(to)
    }

    pub fn veiled_into(&mut self, expr: &'a Expr, to: Reg) {
        self.scoped(|it| {
            let (start, veils) = (it.watch(), it.veils);
            it.veils = veils && !it.setting.whole.is_some_and(|(facts, _)| facts.is_pure(expr));
            it.emit(expr, Dest::Into(to));
            it.veils = veils;
            it.veil(to, start);
            it.conclude(expr, start);
        });
    }

    /// A field that two branches assign to takes its value from what chose between them.
    pub fn shroud(&mut self, branches: &'a [Expr]) {
        let targets = |(branch, code): (usize, &'a Expr)| {
            let assignments = code.all().filter(|part| matches!(part.form, Form::Assign(_)));
            assignments
                .map(move |it| (branch, &it.parts[0]))
                .filter_map(|(branch, it)| Some((spelling(it)?, branch, it)))
        };
        let mut targets: Vec<_> =
            branches.iter().enumerate().filter(|_| self.veils).flat_map(targets).collect();
        targets.sort_by(|a, b| a.0.cmp(&b.0));
        for same in targets.chunk_by(|a, b| a.0 == b.0).filter(|same| same[0].1 != same[same.len() - 1].1) {
            let start = self.watch();
            for (_, _, target) in same {
                self.shrouded.entry(*target as *const Expr).or_insert(start);
            }
        }
    }

    /// The value of an assignment to such a field.
    pub fn unshroud(&mut self, target: &Expr, value: Operand) -> Operand {
        let Some(start) = self.shrouded.remove(&(target as *const Expr)) else { return value };
        let to = self.temporary();
        self.deliver(value, Dest::Into(to));
        self.veil(to, start);
        Operand::Reg(to)
    }

    /// The arguments of a call, which may act.
    pub fn arguments(&mut self, args: &'a [Expr], acts: bool) -> Vec<Operand> {
        if acts && self.veils { args.iter().map(|arg| self.veiled(arg)).collect() } else { self.values(args) }
    }

    /// A list to go through. If it is a secret, so is each item.
    pub fn items(&mut self, list: &'a Expr) -> Operand {
        if !self.veils || self.constant(list).is_some() {
            return self.value(list);
        }
        let value = self.temporary();
        self.veiled_into(list, value);
        self.watch().into_iter().for_each(|start| self.op(Op::Veil { value, start, by_item: true }));
        Operand::Reg(value)
    }

    /// Whether or not a variable was changed can tell too, and so can whether the code after this runs.
    fn conclude(&mut self, expr: &'a Expr, start: Option<Reg>) {
        if start.is_none() {
            return;
        }
        for local in outer_changes(expr) {
            if let Operand::Reg(variable) = self.scope.locals[local] {
                self.veil(variable, start);
            }
        }
        if !escapes(expr, false) {
            self.unwatch(start);
        }
    }
}

/// The variables that an expression may change and does not declare.
fn outer_changes(expr: &Expr) -> BTreeSet<usize> {
    let changes = expr.all().filter(|part| part.target().is_some_and(is_within_a_variable));
    let mut changed: BTreeSet<usize> = changes.filter_map(Expr::changed_local).collect();
    for part in expr.all() {
        match &part.form {
            Form::Let(local) => _ = changed.remove(local),
            Form::For(item, index) => changed.retain(|local| local != item && Some(*local) != *index),
            Form::Closure(parameters) => changed.retain(|local| !parameters.contains(local)),
            _ => {}
        }
    }
    changed
}

/// A field by the names that lead to it, if only names do.
fn spelling(target: &Expr) -> Option<Vec<String>> {
    let link = |link: &Expr| match &link.form {
        Form::Property(name) => Some(name.to_string()),
        Form::Local(local) => Some(local.to_string()),
        Form::Constant(value) => Some(format!("{value:?}")),
        _ => None,
    };
    target.path().map(link).collect::<Option<Vec<_>>>().filter(|names| names.len() > 1)
}

fn escapes(expr: &Expr, is_in_loop: bool) -> bool {
    let is_loop = matches!(expr.form, Form::While { .. } | Form::For(..));
    match expr.form {
        Form::Return => true,
        Form::Break | Form::Continue if !is_in_loop => true,
        Form::Closure(_) => false,
        _ => expr.parts.iter().any(|part| escapes(part, is_in_loop || is_loop)),
    }
}
