//! Blocks, conditions and loops.

use engine::model::code::{Native, Op, Operator, Reg};
use engine::model::{Val, Value};

use super::emitter::{Dest, Emitter, Label, NOTHING, Operand};
use crate::compile::syntax::tree::{Expr, Form};

impl<'a> Emitter<'a> {
    pub fn flow(&mut self, expr: &'a Expr, dest: Dest) {
        match (&expr.form, &expr.parts[..]) {
            (Form::Block, statements) => self.block(statements, dest),
            (Form::And, operands) => {
                self.decide(dest, |it, wanted, target| it.until(false, operands, wanted, target))
            }
            (Form::Or, operands) => {
                self.decide(dest, |it, wanted, target| it.until(true, operands, wanted, target))
            }
            (Form::Coalesce, operands) => self.first_something(operands, dest),
            (Form::If, [condition, then, otherwise]) => {
                let (no, end) = (self.label(), self.label());
                self.shroud(&expr.parts[1..]);
                self.emit(condition, Dest::Branch(false, no));
                self.emit(then, dest);
                if !matches!((dest, &otherwise.form, &otherwise.parts[..]), (Dest::Nowhere, Form::Block, []))
                {
                    self.leave(dest, end);
                }
                self.place(no);
                self.emit(otherwise, dest);
                self.place(end);
            }
            (Form::Optional, [chain]) => self.optional(dest, |it| it.emit(chain, dest)),
            (Form::Present, [subject]) => {
                let subject = self.value(subject);
                self.require(subject);
                self.deliver(subject, dest);
            }
            (Form::Switch(cases), [subject, otherwise, arms @ ..]) => {
                self.shroud(&expr.parts[1..]);
                self.switch(subject, cases, arms, otherwise, dest)
            }
            (Form::While { is_tested_last }, [condition, body]) => {
                self.repeat(condition, body, *is_tested_last, dest)
            }
            (Form::For(item, index), [list, body]) => self.each(*item, *index, list, body, dest),
            (Form::Break, [value]) if let Some((dest, end, _)) = self.loops.last().copied() => {
                self.exit(value, dest, end)
            }
            (Form::Return, [value]) if let Some((dest, end)) = self.returns.last().copied() => {
                self.exit(value, dest, end)
            }
            (Form::Continue, _) if let Some((.., next)) = self.loops.last().copied() => self.jump(next),
            (Form::Throw, [value]) => {
                let value = self.value(value);
                self.native(Native::Throw, &[value], dest);
            }
            (Form::Let(_), _) => self.block(std::slice::from_ref(expr), dest),
            _ => self.deliver(NOTHING, dest),
        }
    }

    fn block(&mut self, statements: &'a [Expr], dest: Dest) {
        for (at, statement) in statements.iter().enumerate() {
            match statement.form {
                Form::Let(local) if self.scope.is_changed[local] => {
                    let register = self.temporary();
                    self.veiled_into(&statement.parts[0], register);
                    self.adopt(local, register);
                }
                Form::Let(local) => self.scope.locals[local] = self.veiled(&statement.parts[0]),
                _ if at + 1 == statements.len() && !matches!(dest, Dest::Nowhere) => {
                    return self.emit(statement, dest);
                }
                _ => self.statement(statement),
            }
        }
        self.deliver(NOTHING, dest);
    }

    fn exit(&mut self, value: &'a Expr, dest: Dest, end: Label) {
        self.emit(value, dest);
        self.leave(dest, end);
    }

    /// `&&` stops at the first false operand, and `||` at the first true one.
    fn until(&mut self, stop: bool, operands: &'a [Expr], wanted: bool, target: Label) {
        let end = self.label();
        for (at, operand) in operands.iter().enumerate() {
            let is_last = at + 1 == operands.len();
            self.emit(
                operand,
                if is_last || wanted == stop {
                    Dest::Branch(wanted, target)
                } else {
                    Dest::Branch(stop, end)
                },
            );
        }
        self.place(end);
    }

    fn first_something(&mut self, operands: &'a [Expr], dest: Dest) {
        let (result, end) = (self.temporary(), self.label());
        for (at, operand) in operands.iter().enumerate() {
            self.emit(operand, Dest::Into(result));
            if at + 1 < operands.len() {
                self.test(Op::IfNone, [Operand::Reg(result); 2], false, end);
            }
        }
        self.place(end);
        self.deliver(Operand::Reg(result), dest);
    }

    /// Writes a chain that gives `()` as soon as what it [`Emitter::require`]s is `()`.
    pub fn optional(&mut self, dest: Dest, chain: impl FnOnce(&mut Self)) {
        let (absent, end) = (self.label(), self.label());
        self.absences.push(absent);
        chain(self);
        self.absences.pop();
        self.leave(dest, end);
        self.place(absent);
        self.deliver(NOTHING, dest);
        self.place(end);
    }

    pub fn require(&mut self, subject: Operand) {
        if let Some(absent) = self.absences.last() {
            self.test(Op::IfNone, [subject; 2], true, *absent);
        }
    }

    fn switch(
        &mut self,
        subject: &'a Expr,
        cases: &[(Value, usize)],
        arms: &'a [Expr],
        otherwise: &'a Expr,
        dest: Dest,
    ) {
        let (subject, end) = (self.stable(subject), self.label());
        let starts: Vec<Label> = arms.chunks(2).map(|_| self.label()).collect();
        // An arm's cases come together, unless it has both single values and ranges.
        for cases in cases.chunk_by(|a, b| a.1 == b.1) {
            let (arm, guarded, next) = (cases[0].1, self.label(), self.label());
            for (at, (case, _)) in cases.iter().enumerate() {
                let (case, is_last) = (Operand::Constant(self.pack(case)), at + 1 == cases.len());
                self.scoped(|it| {
                    it.test(Op::IfMatches, [subject, case], !is_last, if is_last { next } else { guarded })
                });
            }
            self.place(guarded);
            self.emit(&arms[2 * arm], Dest::Branch(true, starts[arm]));
            self.place(next);
        }
        self.expect_comparable(subject, cases);
        self.emit(otherwise, dest);
        for (arm, start) in arms.chunks(2).zip(starts) {
            self.leave(dest, end);
            self.place(start);
            self.emit(&arm[1], dest);
        }
        self.place(end);
    }

    /// Cases may mix sorts, as a list may. As with `in`, a subject that is like none of them is a fault.
    fn expect_comparable(&mut self, subject: Operand, cases: &[(Value, usize)]) {
        let samples = cases.iter().map(|(case, _)| match case {
            Value::Range(first, _) => Value::Int(*first),
            other => other.clone(),
        });
        let (samples, after) = (Operand::Constant(self.pack(&Value::list(samples))), self.label());
        self.scoped(|it| it.test(Op::IfIn, [subject, samples], true, after));
        self.place(after);
    }

    fn loop_body(&mut self, body: &'a Expr, dest: Dest, end: Label, next: Label) {
        self.loops.push((dest, end, next));
        self.emit(body, Dest::Nowhere);
        self.loops.pop();
    }

    fn repeat(&mut self, condition: &'a Expr, body: &'a Expr, is_tested_last: bool, dest: Dest) {
        let (top, next, over, end) = (self.here(), self.label(), self.label(), self.label());
        if !is_tested_last {
            self.emit(condition, Dest::Branch(false, over));
        }
        self.loop_body(body, dest, end, next);
        self.place(next);
        if is_tested_last {
            self.emit(condition, Dest::Branch(false, over));
        }
        self.op(Op::Repeat { target: top });
        self.place(over);
        self.deliver(NOTHING, dest);
        self.place(end);
    }

    fn each(&mut self, item: usize, index: Option<usize>, list: &'a Expr, body: &'a Expr, dest: Dest) {
        let (list, end) = (self.items(list), self.label());
        self.walk(list, index.is_some(), |it, own, position, next| {
            it.adopt(item, own);
            index.zip(position).inspect(|(index, position)| it.bind(*index, *position));
            it.loop_body(body, dest, end, next);
        });
        self.deliver(NOTHING, dest);
        self.place(end);
    }

    /// Writes a loop over a list. `body` is given the item, its position if that is wanted, and where the next
    /// item is taken.
    pub fn walk(
        &mut self,
        list: Operand,
        counts: bool,
        body: impl FnOnce(&mut Self, Reg, Option<Operand>, Label),
    ) {
        let (of, [cursor, range, item], next) =
            (self.reg(list), [(); 3].map(|()| self.temporary()), self.label());
        let position = counts.then(|| self.copy(Operand::Constant(Val::small(-1))));
        self.op(Op::Walk { are_options: false, cursor, range, of, target: next });
        let top = self.here();
        if let Some(position) = position {
            self.operate(
                Operator::Add,
                Operand::Reg(position),
                Operand::Constant(Val::ONE),
                Dest::Into(position),
            );
        }
        self.scoped(|it| body(it, item, position.map(Operand::Reg), next));
        self.place(next);
        self.op(Op::Next { item, cursor, range, target: top });
    }
}
