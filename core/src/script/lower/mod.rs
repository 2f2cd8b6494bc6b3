//! Turns pure expressions into native closures, which run several times faster than Rhai walks them.
//!
//! This is a short cut, not a second interpreter: it knows no assignment, no loop and no error. Code
//! that has the first two is not lowered, and whenever a closure meets anything unusual it gives up, and
//! Rhai works the formula out again. That is safe because closures run only where nothing can be written.

mod calls;
mod code;
mod operators;

use std::cell::{Cell, OnceCell};
use std::collections::BTreeSet;

use rhai::{AST, ASTFlags, Expr, FlowControl, ScriptFuncDef, Shared, Stmt};
use rustc_hash::FxHashMap;

use self::code::{Code, Frame, Plain};
use super::interpreter::globals;
use super::lint::{self, body_of};
use super::say;
use super::syntax::PREFIX;
use crate::play::machine::Machine;
use crate::play::memo::{Key, Source};
use crate::rules::Ruleset;
use crate::value::Value;

/// What looking for a result costs, and the most that may be lost on that, in the budget's operations.
const RECALL_COST: i32 = 3;
const FULL_CREDIT: i32 = 20_000;

pub struct Lowered {
    code: Code,
    function: usize,
    /// What it usually takes to work out, and what recalling it has saved, less the cost of trying.
    effort: Cell<i32>,
    credit: Cell<i32>,
    /// Whether it only reads a few values, so that working it out is faster than recalling it.
    pub is_light: bool,
    /// Whether it has failed a script before, as it will again if it writes, rolls or asks.
    has_given_up: Cell<bool>,
}

impl Lowered {
    #[inline]
    pub fn run(&self, machine: &Machine, args: &[Value]) -> Option<Value> {
        self.code.value(&Frame { machine, args, local: &Value::None, outer: None })
    }

    /// The same for a script function, whose results are kept for as long as that pays.
    #[inline]
    fn call(&self, machine: &Machine, args: &[Value]) -> Option<Value> {
        if self.credit.get() > 0 { self.recall(machine, args) } else { self.run(machine, args) }
    }

    fn recall(&self, machine: &Machine, args: &[Value]) -> Option<Value> {
        let (before, mut gain) = (machine.interpreter.spent(), self.effort.get());
        let value = machine.memoised(Key::new(Source::Function(self.function), args.iter()), || {
            let value = self.run(machine, args).ok_or_else(say::unusable_value)?;
            let effort = machine.interpreter.spent().saturating_sub(before).min(FULL_CREDIT as u64) as i32;
            self.effort.update(|usual| (3 * usual + effort) / 4);
            gain = 0;
            Ok(value)
        });
        self.credit.update(|credit| (credit + gain - RECALL_COST).min(FULL_CREDIT));
        value.ok()
    }

    /// Calls it where writing is allowed, with writing forbidden.
    pub fn run_for_a_script(&self, machine: &Machine, args: &[Value]) -> Option<Value> {
        (!self.has_given_up.get()).then_some(())?;
        let value = machine.reading(|| Ok(self.call(machine, args).ok_or_else(say::unusable_value)?)).ok();
        self.has_given_up.set(value.is_none());
        value
    }
}

/// Every function of a program, each lowered when it is first wanted.
pub struct Lowering {
    functions: Vec<(Shared<ScriptFuncDef>, OnceCell<Option<Lowered>>)>,
    by_name: FxHashMap<String, usize>,
    globals: FxHashMap<String, Value>,
    methods: BTreeSet<(String, usize)>,
    /// How many lowered calls are under way.
    calls: Cell<usize>,
}

impl Lowering {
    pub fn new(program: &AST, rules: &Ruleset) -> Self {
        let functions: Vec<_> =
            program.iter_fn_def().map(|function| (function.clone(), OnceCell::new())).collect();
        let by_name =
            functions.iter().enumerate().map(|(index, (it, _))| (it.name.to_string(), index)).collect();
        let globals = globals(rules).map(|(name, value)| (name.to_owned(), value)).collect();
        let methods =
            lint::methods(rules).into_iter().map(|(name, arity)| (name.to_owned(), arity)).collect();
        Lowering { functions, by_name, globals, methods, calls: Cell::new(0) }
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// The functions that scripts define and that can be lowered, each with its position.
    pub fn of_scripts(&self, rules: &Ruleset) -> Vec<(usize, Shared<ScriptFuncDef>)> {
        let all = self.functions.iter().map(|(definition, _)| definition.clone()).enumerate();
        all.filter(|(at, it)| it.name.starts_with(PREFIX) && self.get(rules, *at, None).is_some()).collect()
    }

    /// `positions` says where each parameter is among the arguments, if they are not in a row.
    #[inline]
    pub fn get(&self, rules: &Ruleset, function: usize, positions: Option<&[usize]>) -> Option<&Lowered> {
        self.functions[function].1.get_or_init(|| self.lower(rules, function, positions)).as_ref()
    }

    fn lower(&self, rules: &Ruleset, function: usize, positions: Option<&[usize]>) -> Option<Lowered> {
        let definition = &self.functions[function].0;
        let position = |index| positions.map_or(index, |positions| positions[index]);
        let args =
            definition.params.iter().enumerate().map(|(index, name)| (name.to_string(), position(index)));
        let mut scope =
            Scope { rules, program: self, args: args.collect(), locals: Vec::new(), is_light: true };
        let code = scope.block(&body_of(definition), true)?;
        Some(Lowered {
            code,
            function,
            effort: Cell::new(0),
            credit: Cell::new(if scope.is_light { 0 } else { FULL_CREDIT / 10 }),
            is_light: scope.is_light,
            has_given_up: Cell::new(false),
        })
    }
}

/// What is known while one function is lowered. Each method gives `None` for code that is left to Rhai.
struct Scope<'a> {
    rules: &'a Ruleset,
    program: &'a Lowering,
    args: Vec<(String, usize)>,
    locals: Vec<String>,
    is_light: bool,
}

impl Scope<'_> {
    /// `is_last` says that the block's value is the function's, so that it may `return`.
    fn block(&mut self, statements: &[Stmt], is_last: bool) -> Option<Code> {
        match statements {
            [] => Some(Code::constant(Value::None)),
            [Stmt::Noop(_), rest @ ..] => self.block(rest, is_last),
            [Stmt::Var(declaration, ..), rest @ ..] => {
                let value = self.expression(&declaration.1)?;
                let rest = self.with_local(&declaration.0.name, |scope| scope.block(rest, is_last))?;
                Some(Code::work(move |frame| value.lend(frame, |value| rest.value(&frame.with(value)))))
            }
            [Stmt::If(branches, _)] => self.choice(branches, branches.branch.statements(), is_last),
            // A guard: `if … { return …; }`.
            [Stmt::If(guard, _), rest @ ..]
                if guard.branch.is_empty() && matches!(guard.body.statements(), [.., Stmt::Return(..)]) =>
            {
                self.choice(guard, rest, is_last)
            }
            [Stmt::Return(value, flags, _)] if is_last && !flags.contains(ASTFlags::BREAK) => {
                value.as_ref().map_or(Some(Code::constant(Value::None)), |value| self.expression(value))
            }
            [Stmt::Block(inner)] => self.block(inner.statements(), is_last),
            [Stmt::Expr(expression)] => self.expression(expression),
            [Stmt::FnCall(call, _)] => self.call(call),
            _ => None,
        }
    }

    fn choice(&mut self, test: &FlowControl, otherwise: &[Stmt], is_last: bool) -> Option<Code> {
        let condition = self.expression(&test.expr)?;
        let (then, otherwise) =
            (self.block(test.body.statements(), is_last)?, self.block(otherwise, is_last)?);
        Some(Code::work(move |frame| if condition.holds(frame)? { &then } else { &otherwise }.value(frame)))
    }

    fn with_local(&mut self, name: &str, lower: impl FnOnce(&mut Self) -> Option<Code>) -> Option<Code> {
        self.locals.push(name.to_owned());
        let code = lower(self);
        self.locals.pop();
        code
    }

    fn expression(&mut self, expression: &Expr) -> Option<Code> {
        match expression {
            Expr::BoolConstant(flag, _) => Some(Code::constant(Value::Flag(*flag))),
            Expr::IntegerConstant(number, _) => Some(Code::constant(Value::Int(*number))),
            Expr::StringConstant(word, _) => Some(Code::constant(Value::Word(word.as_str().into()))),
            Expr::Unit(_) => Some(Code::constant(Value::None)),
            Expr::Variable(variable, ..) => self.variable(&variable.1),
            Expr::Stmt(block) => self.block(block.statements(), false),
            Expr::FnCall(call, _) => self.call(call),
            Expr::Dot(..) | Expr::Index(..) => self.chain(expression),
            Expr::And(operands, _) => self.until(operands, false),
            Expr::Or(operands, _) => self.until(operands, true),
            Expr::Coalesce(operands, _) => self.first_something(operands),
            Expr::Array(items, _) => self.list(items),
            Expr::Map(map, _) => self.record(&map.0),
            _ => None,
        }
    }

    fn all<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expr>) -> Option<Vec<Code>> {
        expressions.into_iter().map(|expression| self.expression(expression)).collect()
    }

    fn variable(&self, name: &str) -> Option<Code> {
        let local = self.locals.iter().rev().position(|local| local == name).map(Plain::Local);
        let argument = || self.args.iter().rfind(|(arg, _)| arg == name).map(|(_, at)| Plain::Argument(*at));
        let global = || self.program.globals.get(name).cloned().map(Plain::Constant);
        local.or_else(argument).or_else(global).map(Code::Plain)
    }
}
