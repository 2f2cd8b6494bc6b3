//! Calls: of scripts' functions, of stats and entries' code, and of built-in functions.

use engine::model::code::{Deed, Native, Op, Operator};
use engine::model::names::Section;
use engine::model::{FunctionId, Tag, Val};

use super::emitter::{Dest, Emitter, Operand, Scope};
use crate::compile::syntax::built_ins::{Does, Pass};
use crate::compile::syntax::tree::{Call, Callee, Expr};

impl<'a> Emitter<'a> {
    pub fn call(&mut self, expr: &'a Expr, call: &Call, dest: Dest) {
        let (args, routines) = (&expr.parts[..], &self.setting.rules.program.routines);
        match call.callee {
            Callee::Function(id) if routines[id].body.parameters == args.len() => {
                let operands = self.arguments(args, self.setting.acts(id));
                self.function(id, &operands, dest)
            }
            Callee::BuiltIn(built_in) => self.built_in(built_in.does, args, dest),
            Callee::Member(or)
                if let word = self.word(&call.name)
                    && word.is(Tag::Word) =>
            {
                let or = or.and_then(|it| {
                    if let Does::Read(native) | Does::Write(native) = it.does { Some(native) } else { None }
                });
                let acts = self.setting.whole.is_none_or(|(facts, _)| facts.may_act(expr));
                let operands = self.arguments(args, acts);
                let args = self.args(&operands);
                self.produce(dest, |to| Op::Method { or, to, word: word.offset() as u32, args });
            }
            _ => self.by_name(Native::Missing, &call.name, dest),
        }
    }

    pub fn by_name(&mut self, native: Native, name: &str, dest: Dest) {
        let name = Operand::Constant(self.word(name));
        self.native(native, &[name], dest);
    }

    pub fn native(&mut self, native: Native, operands: &[Operand], dest: Dest) {
        let args = self.args(operands);
        self.produce(dest, |to| Op::Native { native, to, args });
    }

    pub fn plain_function(&mut self, id: FunctionId, operands: &[Operand], dest: Dest) {
        let args = self.args(operands);
        self.produce(dest, |to| Op::Call { to, function: id as u32, args });
    }

    pub fn function(&mut self, id: FunctionId, operands: &[Operand], dest: Dest) {
        if !self.setting.whole.is_some_and(|(_, plans)| plans[id].is_inlined) {
            return self.plain_function(id, operands, dest);
        }
        let body = &self.setting.rules.program.routines[id].body;
        let outer = std::mem::replace(&mut self.scope, Scope::new(id as u32, body));
        operands.iter().enumerate().for_each(|(local, operand)| self.bind(local, *operand));
        let veils = self.veils;
        self.veils &= self.setting.acts(id);
        self.returning(&body.root, dest);
        (self.scope, self.veils) = (outer, veils);
    }

    fn built_in(&mut self, does: Does, args: &'a [Expr], dest: Dest) {
        match (does, args) {
            (Does::Loop(pass), [list, closure]) => self.pass(pass, list, Some(closure), dest),
            (Does::Read(Native::Len), [list]) if self.is_streamed(list) => {
                self.pass(Pass::Count, list, None, dest)
            }
            (Does::Read(Native::Sum), [list]) if self.is_streamed(list) => {
                self.pass(Pass::Sum, list, None, dest)
            }
            (Does::Read(Native::First), [list]) if self.is_streamed(list) => {
                self.pass(Pass::Find, list, None, dest)
            }
            (Does::Read(Native::IsEmpty), [list]) if self.is_streamed(list) => {
                self.pass(Pass::All, list, None, dest)
            }
            (Does::Read(Native::Len), [list]) => self.length(list, dest),
            (Does::Read(Native::IsEmpty), [list]) => self.decide(dest, |it, wanted, target| {
                let length = it.temporary();
                it.length(list, Dest::Into(length));
                it.test(Op::IfEqual, [Operand::Reg(length), Operand::Constant(Val::ZERO)], wanted, target);
            }),
            (Does::Change(native), [list, item @ ..]) => self.change_list(native, list, item, dest),
            (Does::Suppose, [given @ .., closure]) => self.suppose(given, closure, dest),
            _ => {
                let operands = self.arguments(args, matches!(does, Does::Write(_) | Does::Act(_)));
                self.plain_call(does, &operands, dest);
            }
        }
    }

    fn plain_call(&mut self, does: Does, operands: &[Operand], dest: Dest) {
        match (does, operands) {
            (Does::Read(Native::Min), &[a, b]) => self.operate(Operator::Min, a, b, dest),
            (Does::Read(Native::Max), &[a, b]) => self.operate(Operator::Max, a, b, dest),
            (Does::Read(Native::Fraction), &[a, b]) => self.operate(Operator::Fraction, a, b, dest),
            (Does::Read(native) | Does::Write(native), _) => self.native(native, operands, dest),
            (Does::Act(deed), _) => {
                let deed = if deed == Deed::Log && self.is_message(operands) { Deed::SoundLog } else { deed };
                let args = self.args(operands);
                self.produce(dest, |to| Op::Deed { deed, to, args });
            }
            _ => self.deliver(super::emitter::NOTHING, dest),
        }
    }

    /// Whether these are a message's id and its arguments.
    fn is_message(&self, operands: &[Operand]) -> bool {
        let ([Operand::Constant(id), args @ ..], model) = (operands, self.setting.model) else {
            return false;
        };
        model.names.find(Section::Messages, *id).is_some_and(|message| model.messages[message] == args.len())
    }

    fn length(&mut self, list: &'a Expr, dest: Dest) {
        let list = self.borrowed(list);
        let of = self.reg(list);
        self.produce(dest, |to| Op::Length { to, of });
    }

    fn suppose(&mut self, given: &'a [Expr], closure: &'a Expr, dest: Dest) {
        let given = self.values(given);
        let (thing, fields, result) = (self.copy(given[0]), self.reg(given[1]), self.temporary());
        self.op(Op::Suppose { thing, fields });
        self.apply(closure, [Some(Operand::Reg(thing)), None], Dest::Into(result));
        self.op(Op::EndSuppose);
        self.deliver(Operand::Reg(result), dest);
    }
}
