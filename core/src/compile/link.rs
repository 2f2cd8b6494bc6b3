//! Parses every Rhai file and formula, and gives each name its meaning. A function replaces its namesake
//! from an earlier layer for every caller, and can call that one as `previous`.

use std::collections::HashSet;
use std::sync::Arc;

use engine::model::{FunctionId, THE_GAME, Value};

use super::rules::Ruleset;
use super::rules::catalogues::Shape;
use super::rules::formula::{Snippet, Written};
use super::rules::program::{Function, Program, Role, Routine, locate};
use super::syntax::tree::{Body, Call, Callee, Definition, Expr, Form, Position};
use super::syntax::{GLOBALS, PREVIOUS, Parser, built_ins, say};
use crate::read::limits;
use crate::read::overlay::Script;
use crate::read::reader::Reader;
use crate::read::renames::Rename;
use crate::read::sources::Sources;

/// Sets the rules' program, and tells whether all of it parsed, so that a missing name is truly missing.
pub fn link(
    scripts: &[Script],
    snippets: Vec<Snippet>,
    sources: &Sources,
    rules: &mut Ruleset,
    read: &mut Reader,
) -> bool {
    let mut linker = Linker {
        parser: Parser::default(),
        program: Program::default(),
        previous: Vec::new(),
        lines: 0,
        is_complete: true,
        sources,
        read,
    };
    snippets.into_iter().for_each(|snippet| linker.snippet(snippet));
    scripts.iter().for_each(|script| linker.file(script));
    let Linker { mut program, previous, is_complete, .. } = linker;
    super::phrases::declare(&mut program.routines, rules, read);
    let namespace = Namespace::new(rules, &program.functions);
    for (routine, previous) in program.routines.iter_mut().zip(previous) {
        namespace.resolve(&mut routine.body.root, previous);
    }
    rules.program = program;
    is_complete
}

struct Linker<'a> {
    parser: Parser,
    program: Program,
    /// What `previous` calls in each routine.
    previous: Vec<Option<FunctionId>>,
    lines: usize,
    is_complete: bool,
    sources: &'a Sources,
    read: &'a mut Reader,
}

impl Linker<'_> {
    /// `None` if the code does not parse, or comes after too many lines.
    fn parse<T>(
        &mut self,
        code: &str,
        at: crate::read::node::Span,
        parse: impl FnOnce(&Parser) -> Result<T, super::syntax::tree::Problem>,
    ) -> Option<T> {
        let was_within = self.lines <= limits::SCRIPT_LINES;
        self.lines += code.lines().count();
        let parsed = match self.lines <= limits::SCRIPT_LINES {
            true => parse(&self.parser).map_err(|(position, message)| {
                self.read.error(locate(code, at, position, &self.read.files), message);
            }),
            false if was_within => {
                self.read.error(at, say::too_many_lines(limits::SCRIPT_LINES));
                Err(())
            }
            false => Err(()),
        };
        self.is_complete &= parsed.is_ok();
        parsed.ok()
    }

    fn snippet(&mut self, Snippet { written, at, offered, role, label }: Snippet) {
        let plain = |root| Body { parameters: offered.len(), locals: offered.clone(), root };
        let (body, text) = match written {
            Written::Constant(value) => (plain(Expr::constant(value, Position::default())), "".into()),
            Written::List(items) => (plain(self.list(&items)), "".into()),
            Written::Code(text) => {
                let body = self.parse(&text, at, |parser| parser.body(&text, &offered));
                (body.unwrap_or_else(|| plain(Expr::default())), text)
            }
        };
        self.program.routines.push(Routine { body, text, at, role, label });
        self.previous.push(None);
    }

    /// A list in the YAML calls each of its items, so that a fault in one is at its own line.
    fn list(&self, items: &[FunctionId]) -> Expr {
        let call = |item: &FunctionId| {
            let (body, at) = (&self.program.routines[*item].body, Position::default());
            let uses = body.uses();
            let arg = |local| {
                Expr::new(
                    if uses.contains(&local) { Form::Local(local) } else { Form::Block },
                    Vec::new(),
                    at,
                )
            };
            let call = Call { name: "".into(), has_dot: false, callee: Callee::Function(*item) };
            Expr::new(Form::Call(call), (0..body.parameters).map(arg).collect(), at)
        };
        Expr::new(Form::List, items.iter().map(call).collect(), Position::default())
    }

    fn file(&mut self, script: &Script) {
        let definitions = self
            .parse(&script.text, script.at, |parser| parser.definitions(&script.text))
            .unwrap_or_default();
        let (text, texts) =
            (Arc::<str>::from(script.text.as_str()), definition_texts(&script.text, &definitions));
        for (Definition { name, at, body }, written) in definitions.into_iter().zip(texts) {
            let id = self.program.routines.len();
            let routine = Routine {
                body,
                text: text.clone(),
                at: script.at,
                role: Role::Function,
                label: Some(name.clone()),
            };
            self.program.routines.push(routine);
            let replaces = self.program.functions.get(&name).map(|earlier| earlier.id);
            let function = Function { id, position: at, layer: script.layer, text: written };
            self.check_definition(&name, &function);
            self.program.functions.insert(name, function);
            self.previous.push(replaces);
        }
    }

    fn check_definition(&mut self, name: &str, new: &Function) {
        let routines = &self.program.routines;
        let place = |it: &Function, read: &Reader| routines[it.id].locate(it.position, &read.files);
        let Some(earlier) = self.program.functions.get(name) else {
            if built_ins::is_function(name) {
                self.read.warn(place(new, self.read), say::hides_built_in(name));
            }
            return;
        };
        let (first, arity) =
            (|read: &Reader| read.locate(place(earlier, read)), routines[earlier.id].body.parameters);
        let builds_on_it = routines[new.id]
            .body
            .root
            .all()
            .any(|it| matches!(&it.form, Form::Call(call) if &*call.name == PREVIOUS));
        if earlier.layer == new.layer {
            self.read.error(place(new, self.read), say::defined_twice(name, first(self.read)));
        } else if arity != routines[new.id].body.parameters {
            self.read.error(place(new, self.read), say::arity_changed(name, arity, first(self.read)));
        } else if self.sources.are_rivals(earlier.layer, new.layer)
            && earlier.text != new.text
            && !builds_on_it
        {
            self.read.warn(place(new, self.read), say::rival_function(name, first(self.read)));
        }
    }
}

/// The code of each definition in turn, with comments and layout left out, as `diff` shows it.
fn definition_texts(code: &str, definitions: &[Definition]) -> Vec<String> {
    let lines: Vec<_> = code.lines().map(|line| line.split("//").next().unwrap_or_default()).collect();
    let starts: Vec<_> = definitions.iter().map(|definition| definition.at.line - 1).collect();
    let text = |first: &usize| {
        let end = starts.get(starts.partition_point(|start| start <= first)).copied().unwrap_or(lines.len());
        let own = lines.get(*first..end).unwrap_or_default();
        own.iter().flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ")
    };
    starts.iter().map(text).collect()
}

/// Has code that uses an old id use the new one.
fn follow(rename: &Rename, expr: &mut Expr) {
    let is_of_params = matches!(expr.parts.first(), Some(Expr { form: Form::Constant(Value::Params), .. }));
    let applies = if is_of_params { rename.is_of_param() } else { rename.is_sole && !rename.is_of_param() };
    let names = match &mut expr.form {
        Form::Property(name) | Form::Constant(Value::Word(name)) => std::slice::from_mut(name),
        Form::Call(call) if call.has_dot && rename.is_of_field() => std::slice::from_mut(&mut call.name),
        Form::Map(keys) => keys,
        _ => return,
    };
    names
        .iter_mut()
        .filter(|name| applies && **name == rename.old)
        .for_each(|name| name.clone_from(&rename.new));
}

/// What the names in code can stand for.
pub struct Namespace<'a> {
    rules: &'a Ruleset,
    functions: &'a engine::model::Map<Function>,
    /// Every stat, formula and script that is called, and how many arguments it takes with its subject.
    members: HashSet<(&'a str, usize)>,
}

impl<'a> Namespace<'a> {
    pub fn new(rules: &'a Ruleset, functions: &'a engine::model::Map<Function>) -> Self {
        let fields = rules.catalogues.values().flat_map(|catalogue| &catalogue.fields);
        let formulas = fields.filter_map(|(id, field)| match &field.shape {
            Shape::Code { args, .. } => Some((&**id, args.len() + 1)),
            Shape::Data(_) => None,
        });
        let stats = rules.stats.iter().map(|(id, stat)| (&**id, stat.args.len() + 1));
        Namespace { rules, functions, members: stats.chain(formulas).collect() }
    }

    pub fn resolve(&self, expr: &mut Expr, previous: Option<FunctionId>) {
        expr.parts.iter_mut().for_each(|part| self.resolve(part, previous));
        self.rules.renames.iter().for_each(|rename| follow(rename, expr));
        match &mut expr.form {
            Form::Global(name) if let Some(global) = self.global(name) => expr.form = global,
            Form::Call(call) if matches!(call.callee, Callee::Unknown) => {
                call.callee = self.callee(call, &expr.parts, previous)
            }
            _ => {}
        }
    }

    fn global(&self, name: &str) -> Option<Form> {
        let mut fixed = GLOBALS.into_iter().zip([Value::Thing(THE_GAME), Value::Params, Value::Board]);
        let fixed = fixed.find(|(own, _)| *own == name).map(|(_, value)| Form::Constant(value));
        fixed.or_else(|| self.rules.catalogues.get_index_of(name).map(Form::Catalogue))
    }

    fn callee(&self, call: &Call, args: &[Expr], previous: Option<FunctionId>) -> Callee {
        let own = self.functions.get(&call.name).map(|function| function.id);
        let has_closure = args.last().is_some_and(|last| matches!(last.form, Form::Closure(_)));
        let built_in = built_ins::find(&call.name, args.len());
        match previous.filter(|_| &*call.name == PREVIOUS).or(own) {
            Some(function) if !call.has_dot => Callee::Function(function),
            _ if !has_closure && self.members.contains(&(&*call.name, args.len())) => {
                Callee::Member(built_in)
            }
            _ => built_in.map_or(Callee::Unknown, Callee::BuiltIn),
        }
    }
}
