//! Rhai compiles unknown names without a word, so this walks every script for them before any game.

use std::collections::BTreeSet;

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, Stmt};

use super::api::{self, Names};
use super::link::{Linked, PREVIOUS, Unit};
use super::program::Program;
use super::{GLOBALS, say};
use crate::play::access::BUILT_IN;
use crate::play::say::argument_count;
use crate::read::reader::{Reader, section};
use crate::rules::Ruleset;
use crate::rules::catalogues::Shape;
use crate::rules::dice::Dice;
use crate::text::Text;
use crate::text::spelling::suggest;

pub type Problems = Vec<(Position, Text)>;

pub fn check(linked: &Linked, rules: &Ruleset, read: &mut Reader) {
    let mut lint = Lint::new(linked, rules);
    let entry_fields = super::ids::EntryFields::of(rules);
    for unit in &linked.units {
        lint.unit(unit);
        let is_effect = unit.offered.last().is_some_and(|name| name == "level");
        lint.problems.extend(entry_fields.problems(
            &unit.parsed.ast,
            if is_effect { &unit.offered } else { &[] },
            rules,
        ));
        for (position, message) in std::mem::take(&mut lint.problems)
            .into_iter()
            .chain(super::closures::problems(&unit.parsed.ast, rules))
        {
            read.error(unit.locate(position, read), message);
        }
        for (position, message) in std::mem::take(&mut lint.doubts) {
            read.warn(unit.locate(position, read), message);
        }
    }
    super::namesakes::check(linked, &entry_fields, rules, read);
    if linked.complete {
        // A rule that was refused may be the one that reads a param.
        let is_sound = !read.failed();
        for (index, (id, node)) in section(&rules.tree, "actions").as_map().into_iter().flatten().enumerate()
        {
            let has_phase = rules.phases.values().any(|phase| phase.actions.contains(&index));
            if is_sound && !has_phase && !linked.program.text.contains(&format!("\"{id}\"")) {
                read.warn(node.key_at, say::never_offered(id));
            }
        }
        for (id, node) in section(&rules.tree, "params").as_map().into_iter().flatten() {
            let is_mentioned = || read.files.iter().any(|file| file.text.contains(&format!("params.{id}")));
            if !lint.params_read.contains(&**id) && (is_sound || !is_mentioned()) {
                read.error(node.key_at, suggest_read(id, &lint.params_read));
            }
        }
    }
}

fn suggest_read(id: &str, read: &BTreeSet<String>) -> Text {
    match crate::text::spelling::nearest(id, read) {
        Some(near) => suggest(say::unread_param(id), id, [near]),
        None => say::unread_param(id),
    }
}

/// Every name that can follow a dot in these rules.
pub fn properties(rules: &Ruleset) -> BTreeSet<String> {
    let members = rules.kinds.values().flat_map(|kind| kind.members.keys());
    let entries = rules
        .catalogues
        .values()
        .flat_map(|catalogue| catalogue.fields.keys().chain(catalogue.entries.keys()));
    let names = members.chain(entries).chain(rules.params.keys()).map(|name| &**name);
    names.chain(BUILT_IN.iter().copied()).map(str::to_owned).collect()
}

/// Every stat, formula and script that is called with a dot, and how many arguments it takes.
pub fn methods(rules: &Ruleset) -> BTreeSet<(&str, usize)> {
    let fields = rules.catalogues.values().flat_map(|catalogue| &catalogue.fields);
    let formulas = fields.filter_map(|(id, field)| match &field.shape {
        Shape::Code { args, .. } => Some((&**id, args.len())),
        Shape::Data(_) => None,
    });
    rules.stats.iter().map(|(id, stat)| (&**id, stat.args.len())).chain(formulas).collect()
}

/// One function as a tree of its own, so that a walk can tell whose code it is in.
pub fn alone(function: &rhai::Shared<rhai::ScriptFuncDef>) -> AST {
    let mut module = rhai::Module::new();
    module.set_script_fn(function.clone());
    AST::new_from_module(module)
}

/// Rhai gives a function's statements out only to a walk.
pub fn body_of(function: &rhai::Shared<rhai::ScriptFuncDef>) -> Vec<Stmt> {
    let mut body = Vec::new();
    alone(function).walk(&mut |path| {
        if let [ASTNode::Stmt(statement)] = path {
            body.push((*statement).clone());
        }
        true
    });
    body
}

struct Lint<'a> {
    rules: &'a Ruleset,
    program: &'a Program,
    complete: bool,
    properties: BTreeSet<String>,
    methods: BTreeSet<(&'a str, usize)>,
    params_read: BTreeSet<String>,
    problems: Problems,
    doubts: Problems,
}

impl<'a> Lint<'a> {
    fn new(linked: &'a Linked, rules: &'a Ruleset) -> Self {
        let mut properties = properties(rules);
        properties.extend(api::LIST_PROPERTIES.map(str::to_owned));
        for unit in &linked.units {
            unit.parsed.ast.walk(&mut |path| {
                if let Some(ASTNode::Expr(Expr::Map(map, _))) = path.last() {
                    properties.extend(map.0.iter().map(|(key, _)| key.name.to_string()));
                }
                true
            });
        }
        let (program, complete, methods) = (&linked.program, linked.complete, methods(rules));
        Lint {
            rules,
            program,
            complete,
            properties,
            methods,
            params_read: BTreeSet::new(),
            problems: Vec::new(),
            doubts: Vec::new(),
        }
    }

    fn unit(&mut self, unit: &Unit) {
        for function in unit.parsed.ast.iter_fn_def() {
            let mut locals: Vec<String> = function.params.iter().map(ToString::to_string).collect();
            let is_closure = function.name.contains('$');
            if unit.is_formula
                && let Some(last @ Stmt::Assignment(_)) = body_of(function).last()
            {
                self.problems.push((last.position(), say::formula_assigns()));
            }
            alone(function).walk(&mut |path| {
                if let Some(node) = path.last() {
                    self.node(node, unit, &mut locals, is_closure);
                }
                true
            });
        }
    }

    fn node(&mut self, node: &ASTNode, unit: &Unit, locals: &mut Vec<String>, in_closure: bool) {
        match node {
            ASTNode::Stmt(Stmt::Var(variable, ..)) => locals.push(variable.0.name.to_string()),
            ASTNode::Stmt(Stmt::For(each, _)) => locals.push(each.0.name.to_string()),
            ASTNode::Stmt(Stmt::Assignment(assignment)) => {
                if let Expr::Variable(variable, None, at) = &assignment.1.lhs
                    && in_closure
                {
                    self.problems.push((*at, say::closure_assigns(&variable.1)));
                }
            }
            ASTNode::Stmt(Stmt::Switch(switch, at)) if !ends_with_word(&switch.0) => {
                self.problems.push((*at, say::switch_on_entry()));
            }
            ASTNode::Stmt(Stmt::FnCall(call, at)) | ASTNode::Expr(Expr::FnCall(call, at)) => {
                self.call(call, *at, unit)
            }
            ASTNode::Expr(Expr::MethodCall(call, at)) => self.method(call, *at),
            ASTNode::Expr(Expr::Variable(variable, None, at)) if variable.0.is_none() => {
                self.variable(&variable.1, *at, locals.iter().chain(&unit.offered));
            }
            ASTNode::Expr(Expr::Dot(dot, ..)) => self.global_member(&dot.lhs, &dot.rhs),
            ASTNode::Expr(Expr::Property(property, at)) => {
                let is_reported = self.problems.iter().any(|(position, _)| position == at);
                if !self.properties.contains(property.2.as_str()) && !is_reported {
                    self.problems.push((
                        *at,
                        self.rules.suggest(say::unknown_property(&property.2), &property.2, &self.properties),
                    ));
                }
            }
            _ => {}
        }
    }

    fn variable<'n>(&mut self, name: &str, at: Position, locals: impl Iterator<Item = &'n String>) {
        let mut locals: Vec<&str> = locals.map(String::as_str).collect();
        if locals.contains(&name) || GLOBALS.contains(&name) || self.rules.catalogues.contains_key(name) {
            return;
        }
        let globals = GLOBALS.iter().copied().chain(self.rules.catalogues.keys().map(|id| &**id));
        locals.extend(crate::text::spelling::nearest(name, globals));
        self.problems.push((
            at,
            suggest(say::unknown_variable(name), name, locals.into_iter().collect::<BTreeSet<_>>()),
        ));
    }

    /// After `params.` or a catalogue's name, the exact names are known.
    fn global_member(&mut self, root: &Expr, mut chain: &Expr) {
        while let Expr::Dot(link, ..) | Expr::Index(link, ..) = chain {
            chain = &link.lhs;
        }
        let (Expr::Variable(root, None, _), Expr::Property(property, at)) = (root, chain) else { return };
        let name = property.2.as_str();
        let known: Vec<&str> = match (root.1.as_str(), self.rules.catalogues.get(root.1.as_str())) {
            ("params", _) => {
                self.params_read.insert(name.to_owned());
                self.rules.params.keys().map(|id| &**id).collect()
            }
            (_, Some(catalogue)) if !api::LIST_PROPERTIES.contains(&name) => {
                catalogue.entries.keys().map(|id| &**id).collect()
            }
            _ => return,
        };
        if !known.contains(&name) {
            self.problems
                .push((*at, self.rules.suggest(crate::play::say::no_such_entry(name, &root.1), name, known)));
        }
    }

    fn call(&mut self, call: &FnCallExpr, at: Position, unit: &Unit) {
        let (name, given) = (call.name.as_str(), call.args.len());
        if let ("/", [Expr::IntegerConstant(a, _), Expr::IntegerConstant(b, _)]) = (name, &call.args[..])
            && a.checked_rem(*b).is_some_and(|rest| rest != 0)
        {
            self.doubts.push((at, say::whole_quotient(a, b, a / b)));
        }
        if call.op_token.is_some() || !name.starts_with(char::is_alphabetic) || name == "curry" {
            return;
        }
        match self.program.functions.get(name) {
            Some(function) if function.arity != given => {
                self.problems.push((at, argument_count(name, function.arity, given)))
            }
            Some(_) => {}
            None if name == PREVIOUS && !unit.is_bound(at) => {
                self.problems.push((at, say::nothing_replaced()))
            }
            None if name == PREVIOUS => {}
            None if unit.is_formula && api::acts(name) => {
                self.problems.push((at, crate::play::say::read_only()))
            }
            None => self.built_in(name, &call.args.iter().map(Some).collect::<Vec<_>>(), at),
        }
    }

    fn method(&mut self, call: &FnCallExpr, at: Position) {
        let name = call.name.as_str();
        if self.program.functions.contains_key(name)
            && !api::is_function(name)
            && !self.methods.iter().any(|(id, _)| *id == name)
        {
            return self.problems.push((at, say::function_as_method(name)));
        }
        self.built_in(name, &[None].into_iter().chain(call.args.iter().map(Some)).collect::<Vec<_>>(), at);
    }

    fn built_in(&mut self, name: &str, args: &[Option<&Expr>], at: Position) {
        let own = self.methods.iter().filter(|(id, _)| *id == name).map(|(_, count)| count + 1);
        let arities: Vec<usize> = own.chain(api::arities(name)).collect();
        match arities.first() {
            None if self.complete => {
                let methods = self.methods.iter().map(|(id, _)| *id);
                let known = self.program.functions.keys().map(|id| &**id).chain(methods).chain(api::names());
                self.problems.push((at, suggest(say::unknown_function(name), name, known)));
            }
            Some(expected) if !arities.contains(&args.len()) => {
                let receiver = usize::from(args.first().is_some_and(Option::is_none));
                self.problems.push((
                    at,
                    argument_count(name, expected.saturating_sub(receiver), args.len() - receiver),
                ));
            }
            _ => {
                let Some((position, names, fixed)) = api::named_argument(name) else { return };
                let written = match args.get(position) {
                    Some(Some(Expr::Array(items, _))) => &items[..],
                    single => single.copied().flatten().map(std::slice::from_ref).unwrap_or_default(),
                };
                for literal in written {
                    if let Expr::StringConstant(id, at) = literal {
                        self.problems.extend(
                            self.literal(names, id, args.len() - fixed).map(|message| (*at, message)),
                        );
                    }
                }
            }
        }
    }

    /// Checks an id in quotes, and the number of arguments that are passed on to it.
    fn literal(&self, names: Names, id: &str, given: usize) -> Option<Text> {
        if names == Names::Tables && Dice::parse(id).is_some() {
            return None;
        }
        match names.find(self.rules, id) {
            Err(message) => Some(message),
            Ok((_, arity)) => {
                arity.filter(|arity| *arity != given).map(|arity| argument_count(id, arity, given))
            }
        }
    }
}

/// `switch` never matches an entry against its id, so its subject must be seen to be a word or number.
fn ends_with_word(subject: &Expr) -> bool {
    match subject {
        Expr::Dot(link, ..) => ends_with_word(&link.rhs),
        Expr::Property(property, _) => {
            ["id", "kind", "catalogue", "round", "seat"].contains(&property.2.as_str())
        }
        _ => false,
    }
}
