//! From Rhai's tree to ours. No other module knows Rhai's, whose shape changes between minor versions.

use std::collections::HashMap;

use engine::model::code::Operator;
use engine::model::{Name, Value};
use rhai::{
    AST, ASTFlags, ASTNode, Expr as Rhai, FlowControl, FnCallExpr, FnPtr, RangeCase, ScriptFuncDef, Shared,
    Stmt, SwitchCasesCollection,
};

use super::say;
use super::tree::{Body, Call, Callee, Comparison, Expr, Form, Position, Problem};
use crate::read::limits;

type Converted<T = Expr> = Result<T, Problem>;

pub fn position(at: rhai::Position) -> Position {
    Position { line: at.line().unwrap_or(1), column: at.position().unwrap_or(1) }
}

/// The literal that each hash of a `switch` case stands for.
#[derive(Default)]
pub struct Cases(HashMap<u64, Value>);

impl Cases {
    /// From a `switch` in which each arm gives its own case.
    pub fn of(probe: &AST) -> Self {
        let [Stmt::Switch(switch, _)] = probe.statements() else { return Cases::default() };
        let literal = |arm: usize| match &switch.1.expressions[arm].rhs {
            Rhai::Stmt(block) if let [Stmt::Expr(value)] = block.statements() => literal(value),
            _ => None,
        };
        Cases(
            switch
                .1
                .cases
                .iter()
                .filter_map(|(hash, case)| Some((*hash, literal(case.blocks[0])?)))
                .collect(),
        )
    }
}

fn literal(expr: &Rhai) -> Option<Value> {
    Some(match expr {
        Rhai::BoolConstant(flag, _) => Value::Flag(*flag),
        Rhai::IntegerConstant(number, _) => Value::Int(*number),
        Rhai::CharConstant(letter, _) => Value::Word(letter.to_string().into()),
        Rhai::StringConstant(text, _) => Value::Word(text.as_str().into()),
        Rhai::Unit(_) => Value::None,
        _ => return None,
    })
}

/// One text that Rhai has parsed.
pub struct Source<'a> {
    /// Closures too, by name and number of parameters.
    functions: HashMap<(&'a str, usize), &'a Shared<ScriptFuncDef>>,
    closures: HashMap<&'a str, &'a Shared<ScriptFuncDef>>,
    cases: Cases,
    /// The lines that come before the designer's.
    header: usize,
}

impl<'a> Source<'a> {
    pub fn new(ast: &'a AST, cases: Cases, header: usize) -> Self {
        let functions = ast.iter_fn_def().map(|it| ((it.name.as_str(), it.params.len()), it)).collect();
        Source {
            functions,
            closures: ast.iter_fn_def().map(|it| (it.name.as_str(), it)).collect(),
            cases,
            header,
        }
    }

    pub fn function(&self, name: &str, arity: usize) -> Converted<Body> {
        let unusable = || (Position::default(), say::reserved_word(name));
        let function = self.functions.get(&(name, arity)).ok_or_else(unusable)?;
        self.body(&function.params, &statements_of(function))
    }

    pub fn body<S: AsRef<str>>(&self, parameters: &[S], statements: &[Stmt]) -> Converted<Body> {
        let locals: Vec<Name> = parameters.iter().map(|name| name.as_ref().into()).collect();
        let mut converter =
            Converter { source: self, scope: HashMap::new(), declared: Vec::new(), locals, depth: 0 };
        for (local, name) in converter.locals.iter().enumerate().rev() {
            converter.scope.entry(name.clone()).or_default().push(local);
        }
        let root =
            converter.block(statements, statements.first().map_or(rhai::Position::START, Stmt::position))?;
        Ok(Body { parameters: parameters.len(), locals: converter.locals, root })
    }
}

/// Rhai gives a function's statements out only to a walk.
fn statements_of(function: &Shared<ScriptFuncDef>) -> Vec<Stmt> {
    let (mut module, mut statements) = (rhai::Module::new(), Vec::new());
    module.set_script_fn(function.clone());
    AST::new_from_module(module).walk(&mut |path| {
        if let [ASTNode::Stmt(statement)] = path {
            statements.push((*statement).clone());
        }
        true
    });
    statements
}

struct Converter<'a> {
    source: &'a Source<'a>,
    /// The variables of each name that are in sight, the innermost last.
    scope: HashMap<Name, Vec<usize>>,
    declared: Vec<usize>,
    locals: Vec<Name>,
    depth: usize,
}

impl Converter<'_> {
    fn at(&self, at: rhai::Position) -> Position {
        Position { line: position(at).line.saturating_sub(self.source.header).max(1), ..position(at) }
    }

    fn node(&self, form: Form, parts: Vec<Expr>, at: rhai::Position) -> Converted {
        Ok(Expr::new(form, parts, self.at(at)))
    }

    fn declare(&mut self, name: &str) -> usize {
        let local = self.locals.len();
        self.locals.push(name.into());
        self.scope.entry(name.into()).or_default().push(local);
        self.declared.push(local);
        local
    }

    fn scoped<T>(&mut self, convert: impl FnOnce(&mut Self) -> T) -> T {
        let (outer, converted) = (self.declared.len(), convert(self));
        for local in self.declared.drain(outer..) {
            self.scope.get_mut(&self.locals[local]).and_then(Vec::pop);
        }
        converted
    }

    fn block(&mut self, statements: &[Stmt], at: rhai::Position) -> Converted {
        let said = statements.iter().filter(|statement| !matches!(statement, Stmt::Noop(_) | Stmt::Share(_)));
        let mut parts =
            self.scoped(|it| said.map(|statement| it.statement(statement)).collect::<Converted<Vec<_>>>())?;
        let is_lone = matches!(&parts[..], [only] if !matches!(only.form, Form::Let(_)));
        parts.pop_if(|_| is_lone).map_or_else(|| self.node(Form::Block, parts, at), Ok)
    }

    fn statement(&mut self, statement: &Stmt) -> Converted {
        let at = statement.position();
        let body = |it: &mut Self, flow: &FlowControl| it.block(flow.body.statements(), at);
        let (form, parts) = match statement {
            Stmt::Expr(expr) => return self.expr(expr),
            Stmt::FnCall(call, _) => return self.call(call, None, at),
            Stmt::Block(block) => return self.block(block.statements(), at),
            Stmt::Switch(switch, _) => return self.switch(&switch.0, &switch.1, at),
            Stmt::If(flow, _) => (
                Form::If,
                vec![self.expr(&flow.expr)?, body(self, flow)?, self.block(flow.branch.statements(), at)?],
            ),
            Stmt::While(flow, _) => {
                let is_endless = matches!(flow.expr, Rhai::Unit(_));
                let condition = if is_endless {
                    Expr::constant(Value::Flag(true), self.at(at))
                } else {
                    self.expr(&flow.expr)?
                };
                (Form::While { is_tested_last: false }, vec![condition, body(self, flow)?])
            }
            Stmt::Do(flow, flags, _) => {
                let mut condition = self.expr(&flow.expr)?;
                if flags.contains(ASTFlags::NEGATED) {
                    condition = self.node(Form::Not, vec![condition], at)?;
                }
                (Form::While { is_tested_last: true }, vec![condition, body(self, flow)?])
            }
            Stmt::For(each, _) => {
                let list = self.expr(&each.2.expr)?;
                self.scoped(|it| {
                    let form = Form::For(
                        it.declare(&each.0.name),
                        each.1.as_ref().map(|index| it.declare(&index.name)),
                    );
                    body(it, &each.2).map(|body| (form, vec![list, body]))
                })?
            }
            Stmt::Var(variable, ..) => {
                let value = self.expr(&variable.1)?;
                (Form::Let(self.declare(&variable.0.name)), vec![value])
            }
            Stmt::Assignment(assignment) => {
                let symbol = assignment.0.get_op_assignment_info().map(|info| info.5);
                let operator = symbol
                    .and_then(operator)
                    .map(|it| if it == Operator::Add { Operator::Extend } else { it });
                (Form::Assign(operator), self.all([&assignment.1.lhs, &assignment.1.rhs])?)
            }
            Stmt::BreakLoop(_, flags, _) if !flags.contains(ASTFlags::BREAK) => (Form::Continue, Vec::new()),
            Stmt::BreakLoop(value, ..) => (Form::Break, vec![self.or_nothing(value.as_deref(), at)?]),
            Stmt::Return(value, flags, _) => {
                let form = if flags.contains(ASTFlags::BREAK) { Form::Throw } else { Form::Return };
                (form, vec![self.or_nothing(value.as_deref(), at)?])
            }
            _ => return Err((self.at(at), say::not_in_dialect())),
        };
        self.node(form, parts, at)
    }

    fn or_nothing(&mut self, value: Option<&Rhai>, at: rhai::Position) -> Converted {
        self.expr(value.unwrap_or(&Rhai::Unit(at)))
    }

    /// Single values are tried first, then ranges.
    fn switch(&mut self, subject: &Rhai, switch: &SwitchCasesCollection, at: rhai::Position) -> Converted {
        let ranges = switch.ranges.iter().map(|range| match range {
            RangeCase::ExclusiveInt(range, arm) => (Value::Range(range.start, range.end - 1), *arm),
            RangeCase::InclusiveInt(range, arm) => (Value::Range(*range.start(), *range.end()), *arm),
        });
        let (ranges, mut cases): (Vec<_>, _) = (ranges.collect(), Vec::new());
        for (hash, case) in &switch.cases {
            match self.source.cases.0.get(hash) {
                Some(value) => cases.extend(case.blocks.iter().map(|arm| (value.clone(), *arm))),
                // A range has a hash too.
                None if ranges.iter().any(|(_, arm)| case.blocks.contains(arm)) => {}
                None => return Err((self.at(at), say::case_is_no_literal())),
            }
        }
        cases.sort_by_cached_key(|(value, arm)| (*arm, format!("{value:?}")));
        cases.extend(ranges);
        let otherwise = switch.def_case.map(|arm| &switch.expressions[arm].rhs);
        let mut parts = vec![self.expr(subject)?, self.or_nothing(otherwise, at)?];
        let arms = &switch.expressions[..switch.def_case.unwrap_or(switch.expressions.len())];
        parts.extend(self.all(arms.iter().flat_map(|arm| [&arm.lhs, &arm.rhs]))?);
        self.node(Form::Switch(cases), parts, at)
    }

    fn all<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Rhai>) -> Converted<Vec<Expr>> {
        exprs.into_iter().map(|expr| self.expr(expr)).collect()
    }

    /// Rhai's own limit leaves out some ways of nesting, and every pass over our tree recurses.
    fn deeper(&mut self, at: rhai::Position, convert: impl FnOnce(&mut Self) -> Converted) -> Converted {
        if self.depth >= 2 * limits::CODE_NESTING {
            return Err((self.at(at), say::code_too_deep(limits::CODE_NESTING)));
        }
        self.depth += 1;
        let converted = convert(self);
        self.depth -= 1;
        converted
    }

    fn expr(&mut self, expr: &Rhai) -> Converted {
        self.deeper(expr.position(), |converter| converter.plain(expr))
    }

    fn plain(&mut self, expr: &Rhai) -> Converted {
        let at = expr.position();
        let (form, parts) = match expr {
            _ if let Some(value) = literal(expr) => {
                if matches!(&value, Value::Word(word) if word.chars().count() > limits::ITEMS) {
                    return Err((self.at(at), say::literal_too_long(limits::ITEMS)));
                }
                (Form::Constant(value), Vec::new())
            }
            Rhai::DynamicConstant(..) => return self.closure(expr, 0),
            Rhai::Stmt(block) => return self.block(block.statements(), at),
            Rhai::FnCall(call, _) => return self.call(call, None, at),
            Rhai::Dot(..) | Rhai::Index(..) => return self.chain(expr),
            Rhai::Variable(variable, ..) => {
                let local = self.scope.get(variable.1.as_str()).and_then(|locals| locals.last());
                (
                    local.map_or_else(
                        || Form::Global(variable.1.as_str().into()),
                        |local| Form::Local(*local),
                    ),
                    Vec::new(),
                )
            }
            Rhai::InterpolatedString(parts, _) => (Form::Template, self.all(parts)?),
            Rhai::Array(items, _) => (Form::List, self.all(items)?),
            Rhai::Map(map, _) => {
                let keys = map.0.iter().map(|(key, _)| key.name.as_str().into()).collect();
                (Form::Map(keys), self.all(map.0.iter().map(|(_, value)| value))?)
            }
            Rhai::And(operands, _) => (Form::And, self.all(operands.iter())?),
            Rhai::Or(operands, _) => (Form::Or, self.all(operands.iter())?),
            Rhai::Coalesce(operands, _) => (Form::Coalesce, self.all(operands.iter())?),
            _ => return Err((self.at(at), say::not_in_dialect())),
        };
        self.node(form, parts, at)
    }

    /// Rhai makes a function of a closure, whose first parameters are the variables that it captures.
    fn closure(&mut self, pointer: &Rhai, captured: usize) -> Converted {
        let at = pointer.position();
        let name =
            if let Rhai::DynamicConstant(value, _) = pointer { value.read_lock::<FnPtr>() } else { None };
        let function = name.and_then(|name| self.source.closures.get(name.fn_name()).copied());
        let function = function.ok_or_else(|| (self.at(at), say::not_in_dialect()))?;
        self.scoped(|it| {
            let parameters = function.params.iter().skip(captured).map(|name| it.declare(name)).collect();
            let body = it.block(&statements_of(function), at)?;
            it.node(Form::Closure(parameters), vec![body], at)
        })
    }

    fn call(&mut self, call: &FnCallExpr, receiver: Option<Expr>, at: rhai::Position) -> Converted {
        let (name, has_dot) = (call.name.as_str(), receiver.is_some());
        if let ("curry", [pointer, captured @ ..]) = (name, &call.args[..]) {
            return self.closure(pointer, captured.len());
        } else if call.capture_parent_scope {
            return Err((self.at(at), say::not_in_dialect()));
        }
        let mut parts: Vec<Expr> = receiver.into_iter().chain(self.all(&call.args)?).collect();
        let form = match (name, &mut parts[..]) {
            ("!", [_]) => Form::Not,
            ("-", [_]) => Form::Negate,
            ("+", [_]) => Form::Positive,
            // `item in list` is a call with its operands the other way round.
            ("contains", [list, item]) if item.at < list.at && !has_dot => {
                std::mem::swap(list, item);
                Form::In
            }
            (_, [_, _]) if let Some(comparison) = comparison(name) => Form::Compare(comparison),
            (_, [a, b]) if let Some(operator) = operator(name) => {
                for (end, open) in [(a, 0), (b, i64::MAX)].into_iter().filter(|_| name.starts_with("..")) {
                    if matches!(end.form, Form::Constant(Value::None)) {
                        end.form = Form::Constant(Value::Int(open));
                    }
                }
                Form::Binary(operator)
            }
            _ => Form::Call(Call { name: name.into(), has_dot, callee: Callee::Unknown }),
        };
        self.node(form, parts, at)
    }

    /// Rhai nests a chain to the right: `a.b.c` is `a` dot (`b` dot `c`).
    fn chain(&mut self, whole: &Rhai) -> Converted {
        let (mut link, mut subject, mut is_optional, depth) = (Some(whole), None, false, self.depth);
        while let Some(here @ (Rhai::Dot(pair, flags, _) | Rhai::Index(pair, flags, _))) = link {
            let mut before = subject.map_or_else(|| self.expr(&pair.lhs), Ok)?;
            if flags.contains(ASTFlags::NEGATED) {
                (before, is_optional) = (self.node(Form::Present, vec![before], here.position())?, true);
            }
            // With this flag, the right side is an index of its own and not more of the chain.
            let (step, rest) = match &pair.rhs {
                Rhai::Dot(next, ..) | Rhai::Index(next, ..) if !flags.contains(ASTFlags::BREAK) => {
                    (&next.lhs, Some(&pair.rhs))
                }
                last => (last, None),
            };
            (subject, link) = (Some(self.deeper(step.position(), |it| it.link(before, here, step))?), rest);
            self.depth += 1;
        }
        self.depth = depth;
        let chain = subject.unwrap_or_default();
        if is_optional { self.node(Form::Optional, vec![chain], whole.position()) } else { Ok(chain) }
    }

    fn link(&mut self, subject: Expr, chain: &Rhai, step: &Rhai) -> Converted {
        match (chain, step) {
            (Rhai::Index(..), key) => {
                self.expr(key).and_then(|key| self.node(Form::Index, vec![subject, key], step.position()))
            }
            (_, Rhai::Property(name, at)) => {
                self.node(Form::Property(name.2.as_str().into()), vec![subject], *at)
            }
            (_, Rhai::MethodCall(call, at)) => self.call(call, Some(subject), *at),
            _ => Err((self.at(step.position()), say::not_in_dialect())),
        }
    }
}

fn comparison(symbol: &str) -> Option<Comparison> {
    use Comparison::{AtLeast, AtMost, Equal, Less, More, Unequal};
    let all = [("==", Equal), ("!=", Unequal), ("<", Less), ("<=", AtMost), (">", More), (">=", AtLeast)];
    all.into_iter().find(|(own, _)| *own == symbol).map(|(_, comparison)| comparison)
}

fn operator(symbol: &str) -> Option<Operator> {
    super::tree::OPERATORS.into_iter().find(|(own, _)| *own == symbol).map(|(_, operator)| operator)
}
