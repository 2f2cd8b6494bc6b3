//! Names that mean nothing, and calls with the wrong arguments.

use std::collections::BTreeSet;

use engine::model::Value;
use engine::model::names::Section;

use super::Report;
use crate::compile::rules::catalogues::Shape;
use crate::compile::rules::kinds::PLACE;
use crate::compile::rules::program::Role;
use crate::compile::rules::{Ruleset, id_at};
use crate::compile::syntax::built_ins::{self, BuiltIn, Does};
use crate::compile::syntax::tree::{Body, Call, Callee, Expr, Form, Problem, Sort};
use crate::compile::syntax::{GLOBALS, PREVIOUS, say};
use crate::text::Text;
use crate::text::spelling::{nearest, suggest};

/// The properties that the engine gives, unless the ruleset uses the name.
const OF_THINGS: [&str; 8] = ["id", "kind", "exists", "players", "seats", "score", "value", "known"];
const OF_ENTRIES: [&str; 5] = ["id", "catalogue", "text", "value", "known"];
const OF_LISTS: [&str; 2] = ["len", "is_empty"];
const OF_OTHERS: [&str; 7] = ["places", "points", "directions", "cards", "size", "total", "keys"];

pub struct Known<'a> {
    rules: &'a Ruleset,
    /// Every name that can follow a dot.
    properties: BTreeSet<&'a str>,
    is_complete: bool,
}

impl<'a> Known<'a> {
    pub fn of(rules: &'a Ruleset, is_complete: bool) -> Self {
        let members = rules.kinds.values().flat_map(|kind| kind.members.keys());
        let entries = rules.catalogues.values().flat_map(|it| it.fields.keys().chain(it.entries.keys()));
        let keys =
            rules.code().flat_map(|expr| match (&expr.form, expr.target().map(|it| (&it.form, &it.parts))) {
                (Form::Map(keys), _) => &keys[..],
                (_, Some((Form::Property(key), holder))) if holder[0].sort == Sort::Map => {
                    std::slice::from_ref(key)
                }
                (_, Some((Form::Index, link))) if link[0].sort == Sort::Map => {
                    link[1].as_word().map_or(&[][..], std::slice::from_ref)
                }
                _ => &[],
            });
        let own = members.chain(entries).chain(rules.params.keys()).chain(keys).map(|name| &**name);
        let built_in = [&OF_THINGS[..], &OF_ENTRIES, &OF_LISTS, &OF_OTHERS].into_iter().flatten().copied();
        Known {
            rules,
            properties: own.chain(built_in).chain(rules.board.properties()).collect(),
            is_complete,
        }
    }

    pub(super) fn check(&self, report: &mut Report<'a, '_>) {
        let (body, is_formula) = (&report.routine.body, report.routine.role == Role::Formula);
        calls(self.rules, body, self.is_complete)
            .into_iter()
            .for_each(|(at, message)| report.error(at, message));
        if is_formula && matches!(body.root.last().form, Form::Assign(_)) {
            report.error(body.root.last().at, say::formula_assigns());
        }
        for expr in body.root.all() {
            let problem = match (&expr.form, expr.built_in()) {
                _ if report.read.is_full() && report.read.failed() => return,
                (Form::Global(name), _) => Some(self.unknown_variable(name, body)),
                (Form::Property(name), _) => self.property(expr, name, report),
                (_, Some(built_in)) if is_formula && built_in.acts() => Some(say::read_only()),
                (_, Some(built_in)) => {
                    self.ids(built_in, &expr.parts)
                        .into_iter()
                        .for_each(|(at, message)| report.error(at, message));
                    None
                }
                _ => None,
            };
            problem.into_iter().for_each(|message| report.error(expr.at, message));
        }
    }

    fn unknown_variable(&self, name: &str, body: &Body) -> Text {
        let globals = GLOBALS.into_iter().chain(self.rules.catalogues.keys().map(|id| &**id));
        let known = body.locals.iter().map(|local| &**local).filter(|local| *local != name);
        suggest(
            say::unknown_variable(name),
            name,
            known.chain(nearest(name, globals)).collect::<BTreeSet<_>>(),
        )
    }

    /// After `params.` or a catalogue's name, the exact names are known.
    fn property(&self, expr: &Expr, name: &str, report: &mut Report) -> Option<Text> {
        let (rules, subject) = (self.rules, &expr.parts[0]);
        let (section, known): (&str, Vec<_>) = match subject.form {
            Form::Constant(Value::Params) if !rules.params.contains_key(name) => {
                ("params", rules.params.keys().collect())
            }
            Form::Catalogue(of)
                if !rules.catalogues[of].entries.contains_key(name) && !OF_LISTS.contains(&name) =>
            {
                (id_at(&rules.catalogues, of), rules.catalogues[of].entries.keys().collect())
            }
            _ if !self.properties.contains(name) => {
                let of_place = self.lack(&subject.sort, name).filter(|_| subject.sort == Sort::Thing(PLACE));
                return of_place
                    .or_else(|| Some(rules.suggest(say::unknown_property(name), name, &self.properties)));
            }
            _ => {
                self.lack(&subject.sort, name).into_iter().for_each(|message| report.warn(expr.at, message));
                return None;
            }
        };
        Some(rules.suggest(say::no_such_entry(name, section), name, known))
    }

    /// A name that something has, but not this.
    fn lack(&self, subject: &Sort, name: &str) -> Option<Text> {
        let rules = self.rules;
        let (id, known): (_, Vec<_>) = match *subject {
            Sort::Thing(of) if !OF_THINGS.contains(&name) => (id_at(&rules.kinds, of), rules.members_of(of)),
            Sort::Entry(of) if !OF_ENTRIES.contains(&name) => {
                (id_at(&rules.catalogues, of), rules.catalogues[of].fields.keys().cloned().collect())
            }
            _ => return None,
        };
        let is_lacking = known.iter().all(|own| &**own != name);
        is_lacking.then(|| rules.suggest(say::no_such_member(format!("`{id}`"), name), name, known))
    }

    /// Checks the ids in quotes that a function is given, and the number of arguments that it passes on.
    fn ids(&self, built_in: &BuiltIn, args: &[Expr]) -> Vec<Problem> {
        let Some((position, section)) = built_in.named else { return Vec::new() };
        let (written, given) = (&args[position], args.len() - built_in.arity.start());
        let literals =
            if matches!(written.form, Form::List) { &written.parts } else { std::slice::from_ref(written) };
        let problem = |id: &str| match self.rules.arity_of(section, id) {
            Err(_) if section == Section::Tables && self.rules.dice(id).is_ok() => None,
            Err(unknown) => Some(unknown),
            Ok(arity) => {
                arity.filter(|arity| *arity != given).map(|arity| say::argument_count(id, arity, given))
            }
        };
        literals.iter().filter_map(|literal| Some((literal.at, problem(literal.as_word()?)?))).collect()
    }
}

/// Calls of what does not exist or takes other arguments, and closures that go elsewhere than into a list function.
pub fn calls(rules: &Ruleset, body: &Body, is_complete: bool) -> Vec<Problem> {
    let is_closure = |expr: &Expr| matches!(expr.form, Form::Closure(_));
    let mut problems = Vec::from_iter(is_closure(&body.root).then(|| (body.root.at, say::stray_closure())));
    for expr in body.root.all() {
        let takes_closure = expr.built_in().is_some_and(BuiltIn::takes_closure);
        let plain = &expr.parts[..expr.parts.len() - usize::from(takes_closure)];
        let Form::Call(call) = &expr.form else {
            problems.extend(plain.iter().filter(|it| is_closure(it)).map(|it| (it.at, say::stray_closure())));
            continue;
        };
        let problem = match (call.callee, expr.parts.last().map(|last| &last.form)) {
            (Callee::Unknown, _) => unknown_call(rules, call, expr.parts.len()).filter(|_| is_complete),
            _ if plain.iter().any(is_closure) => Some(say::stray_closure()),
            (Callee::Function(id), _) => Some(rules.program.routines[id].body.parameters)
                .filter(|arity| *arity != expr.parts.len())
                .map(|arity| say::argument_count(&call.name, arity, expr.parts.len())),
            (Callee::BuiltIn(built_in), Some(Form::Closure(parameters))) => {
                let most = if built_in.does == Does::Suppose { 1 } else { 2 };
                (parameters.len() > most).then(|| say::closure_parameters(&call.name, most))
            }
            _ => takes_closure.then(|| say::needs_closure(&call.name)),
        };
        problems.extend(problem.map(|message| (expr.at, message)));
    }
    problems
}

fn unknown_call(rules: &Ruleset, call: &Call, given: usize) -> Option<Text> {
    let (name, receiver) = (&*call.name, usize::from(call.has_dot));
    let fields = rules.catalogues.values().flat_map(|catalogue| &catalogue.fields);
    let formulas = fields.filter_map(|(id, it)| {
        if let Shape::Code { args, .. } = &it.shape { Some((id, args.len())) } else { None }
    });
    let members = rules.stats.iter().map(|(id, stat)| (id, stat.args.len())).chain(formulas);
    let built_in = built_ins::all().map(|built_in| (built_in.name, *built_in.arity.start()));
    let known: Vec<(&str, usize)> = members.map(|(id, arity)| (&**id, arity + 1)).chain(built_in).collect();
    Some(match known.iter().find(|(id, _)| *id == name) {
        Some((_, arity)) => say::argument_count(name, arity.saturating_sub(receiver), given - receiver),
        None if rules.program.functions.contains_key(name) => say::function_as_method(name),
        None if name == PREVIOUS => say::nothing_replaced(),
        None => {
            let functions = rules.program.functions.keys().map(|id| &**id);
            suggest(say::unknown_function(name), name, functions.chain(known.iter().map(|(id, _)| *id)))
        }
    })
}
