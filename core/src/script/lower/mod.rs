//! Turns pure expressions into native closures, which run several times faster than Rhai walks them.
//!
//! This is a short cut, not a second interpreter: it knows no assignment, no loop and no error. Code
//! that has the first two is not lowered, and whenever a closure meets anything unusual it gives up, and
//! Rhai works the formula out again. That is safe because closures run only where nothing can be written.

mod calls;
mod operators;

use std::cell::{Cell, OnceCell};

use rhai::{AST, ASTFlags, ASTNode, Expr, FlowControl, ScriptFuncDef, Shared, Stmt};
use rustc_hash::FxHashMap;

use super::interpreter::globals;
use super::lint::alone;
use crate::play::machine::Machine;
use crate::rules::Ruleset;
use crate::value::Value;

/// `None` gives up.
type Code = Box<dyn Fn(&Machine, &Frame) -> Option<Value>>;

/// A function's arguments, and the innermost of its other variables.
#[derive(Clone, Copy)]
struct Frame<'a> {
    args: &'a [Value],
    local: Option<&'a Local<'a>>,
}

struct Local<'a> {
    value: &'a Value,
    outer: Option<&'a Local<'a>>,
}

impl Frame<'_> {
    fn with(&self, value: &Value, code: &Code, machine: &Machine) -> Option<Value> {
        code(machine, &Frame { args: self.args, local: Some(&Local { value, outer: self.local }) })
    }
}

pub struct Lowered {
    code: Code,
    /// Whether it only reads a few values, so that working it out is faster than recalling it.
    pub is_light: bool,
}

impl Lowered {
    pub fn run(&self, machine: &Machine, args: &[Value]) -> Option<Value> {
        (self.code)(machine, &Frame { args, local: None })
    }
}

/// Every function of a program, each lowered when it is first wanted.
pub struct Lowering {
    functions: Vec<(Shared<ScriptFuncDef>, OnceCell<Option<Lowered>>)>,
    by_name: FxHashMap<String, usize>,
    /// How many lowered calls are under way.
    calls: Cell<usize>,
}

impl Lowering {
    pub fn new(program: &AST) -> Self {
        let functions: Vec<_> =
            program.iter_fn_def().map(|function| (function.clone(), OnceCell::new())).collect();
        let by_name =
            functions.iter().enumerate().map(|(index, (it, _))| (it.name.to_string(), index)).collect();
        Lowering { functions, by_name, calls: Cell::new(0) }
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    pub fn get(&self, rules: &Ruleset, function: usize) -> Option<&Lowered> {
        let (definition, lowered) = &self.functions[function];
        let lower = || {
            let args = definition.params.iter().map(ToString::to_string).collect();
            let mut scope = Scope { rules, program: self, args, locals: Vec::new(), is_light: true };
            scope.block(&body_of(definition), true).map(|code| Lowered { code, is_light: scope.is_light })
        };
        lowered.get_or_init(lower).as_ref()
    }
}

/// Rhai gives a function's statements out only to a walk.
fn body_of(function: &Shared<ScriptFuncDef>) -> Vec<Stmt> {
    let mut body = Vec::new();
    alone(function).walk(&mut |path| {
        if let [ASTNode::Stmt(statement)] = path {
            body.push((*statement).clone());
        }
        true
    });
    body
}

fn constant(value: Value) -> Code {
    Box::new(move |_, _| Some(value.clone()))
}

fn holds(condition: &Code, machine: &Machine, frame: &Frame) -> Option<bool> {
    if let Value::Flag(flag) = condition(machine, frame)? { Some(flag) } else { None }
}

/// What is known while one function is lowered. Each method gives `None` for code that is left to Rhai.
struct Scope<'a> {
    rules: &'a Ruleset,
    program: &'a Lowering,
    args: Vec<String>,
    locals: Vec<String>,
    is_light: bool,
}

impl Scope<'_> {
    /// `is_last` says that the block's value is the function's, so that it may `return`.
    fn block(&mut self, statements: &[Stmt], is_last: bool) -> Option<Code> {
        match statements {
            [] => Some(constant(Value::None)),
            [Stmt::Noop(_), rest @ ..] => self.block(rest, is_last),
            [Stmt::Var(declaration, ..), rest @ ..] => {
                let value = self.expression(&declaration.1)?;
                let rest = self.with_local(&declaration.0.name, |scope| scope.block(rest, is_last))?;
                Some(Box::new(move |machine, frame| frame.with(&value(machine, frame)?, &rest, machine)))
            }
            [Stmt::If(branches, _)] => self.choice(branches, branches.branch.statements(), is_last),
            // A guard: `if … { return …; }`.
            [Stmt::If(guard, _), rest @ ..]
                if guard.branch.is_empty() && matches!(guard.body.statements(), [.., Stmt::Return(..)]) =>
            {
                self.choice(guard, rest, is_last)
            }
            [Stmt::Return(value, flags, _)] if is_last && !flags.contains(ASTFlags::BREAK) => {
                value.as_ref().map_or(Some(constant(Value::None)), |value| self.expression(value))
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
        Some(Box::new(move |machine, frame| {
            if holds(&condition, machine, frame)? { then(machine, frame) } else { otherwise(machine, frame) }
        }))
    }

    fn with_local(&mut self, name: &str, lower: impl FnOnce(&mut Self) -> Option<Code>) -> Option<Code> {
        self.locals.push(name.to_owned());
        let code = lower(self);
        self.locals.pop();
        code
    }

    fn expression(&mut self, expression: &Expr) -> Option<Code> {
        match expression {
            Expr::BoolConstant(flag, _) => Some(constant(Value::Flag(*flag))),
            Expr::IntegerConstant(number, _) => Some(constant(Value::Int(*number))),
            Expr::StringConstant(word, _) => Some(constant(Value::Word(word.as_str().into()))),
            Expr::Unit(_) => Some(constant(Value::None)),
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
        if let Some(depth) = self.locals.iter().rev().position(|local| local == name) {
            return Some(Box::new(move |_, frame| {
                Some((0..depth).try_fold(frame.local?, |local, _| local.outer)?.value.clone())
            }));
        }
        match self.args.iter().rposition(|arg| arg == name) {
            Some(index) => Some(Box::new(move |_, frame| frame.args.get(index).cloned())),
            None => self.global(name).map(constant),
        }
    }

    fn global(&self, name: &str) -> Option<Value> {
        let is_hidden = self.locals.iter().chain(&self.args).any(|variable| variable == name);
        globals(self.rules).find(|(id, _)| *id == name && !is_hidden).map(|(_, value)| value)
    }
}
