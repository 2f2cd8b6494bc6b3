//! Runs the linked program, and turns Rhai's errors into findings.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use rhai::{
    AST, Caches, Dynamic, Engine, EvalAltResult, EvalContext, FnPtr, GlobalRuntimeState, Module,
    NativeCallContext, Position, Scope,
};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::budget::Budget;
use super::convert::{from_rhai, to_rhai};
use super::lower::{Lowered, Lowering};
use super::program::snippet_name;
use super::syntax::{PREFIX, Parser, bare_engine, rewrite};
use super::{api, closures, say};
use crate::finding::{Finding, Location};
use crate::play::machine::{Machine, Outcome, Stop};
use crate::play::state::THE_GAME;
use crate::rules::Ruleset;
use crate::text::Text;
use crate::value::{EntryId, Value};

/// Stands for the file of code that is not part of the rules.
pub const TYPED: &str = "<script>";

pub type RhaiResult<T = Dynamic> = Result<T, Box<EvalAltResult>>;

pub struct Interpreter {
    engine: Engine,
    program: AST,
    /// The name of each inline formula's function, and its position among the lowered ones.
    snippets: Vec<(String, Option<usize>)>,
    pub(super) lowering: Lowering,
    /// Whether Rhai is to work everything out, as it is while it looks for an error.
    rhai_only: Cell<bool>,
    as_written: Library,
    /// Without the functions that are lowered, so that Rhai calls their stand-ins.
    with_short_cuts: Library,
    shared: Rc<Shared>,
}

/// Script functions, and what is kept between calls, since Rhai would otherwise look each up afresh.
struct Library {
    functions: rhai::Shared<Module>,
    workbenches: RefCell<Vec<Workbench>>,
}

type Workbench = Box<(GlobalRuntimeState, Caches, Scope<'static>)>;

impl Library {
    fn of(program: &AST, is_wanted: impl Fn(&str) -> bool) -> Self {
        let mut module = Module::new();
        program
            .iter_fn_def()
            .filter(|it| is_wanted(&it.name))
            .for_each(|it| _ = module.set_script_fn(it.clone()));
        Library { functions: module.into(), workbenches: RefCell::default() }
    }

    fn invoke(&self, engine: &Engine, name: &str, args: impl Iterator<Item = Dynamic>) -> RhaiResult {
        let mut workbench = self.workbenches.borrow_mut().pop().unwrap_or_else(|| {
            let mut global = engine.new_global_runtime_state();
            global.lib.push(self.functions.clone());
            Box::new((global, Caches::new(), Scope::new()))
        });
        let (global, caches, scope) = &mut *workbench;
        let mut args: SmallVec<[Dynamic; 4]> = args.collect();
        let mut args: SmallVec<[&mut Dynamic; 4]> = args.iter_mut().collect();
        let result =
            EvalContext::new(engine, global, caches, scope, None).call_fn_raw(name, false, false, &mut args);
        scope.clear();
        self.workbenches.borrow_mut().push(workbench);
        result
    }
}

/// What the engine's callbacks see.
#[derive(Default)]
struct Shared {
    budget: Budget,
    /// Why the script is being unwound. It is kept here because a script must not be able to hide it.
    stop: RefCell<Option<Stop>>,
    /// Whether things go by their ids, as in a typed script.
    things_by_id: Cell<bool>,
}

impl Interpreter {
    pub fn new(rules: &Ruleset, machine: &Weak<Machine>) -> Self {
        let (mut engine, shared) = (bare_engine(), Rc::<Shared>::default());
        api::register(&mut engine, rules, machine);

        let watched = shared.clone();
        engine.on_progress(move |_| {
            let stop = watched.budget.spend(1).err()?;
            watched.stop.borrow_mut().get_or_insert(stop);
            Some(Dynamic::UNIT)
        });
        let globals: FxHashMap<String, Dynamic> =
            globals(rules).map(|(name, value)| (name.to_owned(), to_rhai(&value))).collect();
        let (seen, owner) = (shared.clone(), machine.clone());
        #[allow(deprecated, reason = "Rhai marks this as unstable, not as going away")]
        engine.on_var(move |name, index, mut context| {
            if is_local(name, &mut context) || index > 0 {
                return Ok(None);
            }
            let thing = || owner.upgrade().filter(|_| seen.things_by_id.get())?.world().find(name);
            Ok(globals.get(name).cloned().or_else(|| thing().map(|thing| to_rhai(&Value::Thing(thing)))))
        });
        // Every piece has parsed on its own. Should the whole not, each call reports a missing function.
        let program = engine.compile(&rules.program.text).unwrap_or_default();
        let lowering = Lowering::new(&program, rules);
        let snippets = (0..rules.program.snippets).map(snippet_name).map(|name| {
            let position = lowering.position(&name);
            (name, position)
        });
        let (snippets, rhai_only) = (snippets.collect(), Cell::new(rules.sources.rhai_only));
        let lowered = if rules.sources.rhai_only { Vec::new() } else { lowering.of_scripts(rules) };
        api::register_short_cuts(&mut engine, &lowered, machine);
        let names: FxHashSet<&str> = lowered.iter().map(|(_, it)| it.name.as_str()).collect();
        let (as_written, with_short_cuts) =
            (Library::of(&program, |_| true), Library::of(&program, |name| !names.contains(name)));
        Interpreter { engine, program, snippets, lowering, rhai_only, as_written, with_short_cuts, shared }
    }

    pub fn renew_budget(&self) {
        self.shared.budget.renew();
    }

    pub fn spent(&self) -> u64 {
        self.shared.budget.spent()
    }

    pub fn share_spent(&self) -> f64 {
        self.shared.budget.share_spent()
    }

    #[inline]
    pub fn spend(&self, operations: usize) -> Outcome {
        self.shared.budget.spend(operations as u64)
    }

    pub fn call<'a>(
        &self,
        rules: &Ruleset,
        snippet: usize,
        args: impl Iterator<Item = &'a Value>,
    ) -> Outcome<Value> {
        self.call_named(rules, &self.snippets[snippet].0, args)
    }

    /// The faster form of an inline formula, for when nothing can be written. It takes all the arguments that
    /// the formula is offered, of which it `uses` some.
    #[inline]
    pub fn lowered(&self, rules: &Ruleset, snippet: usize, uses: &[usize]) -> Option<&Lowered> {
        self.lowering.get(rules, self.snippets[snippet].1.filter(|_| !self.rhai_only.get())?, Some(uses))
    }

    /// The position of a closure among the lowered functions.
    pub(super) fn position_of(&self, closure: &FnPtr) -> Option<usize> {
        self.lowering.position(closure.fn_name()).filter(|_| !self.shared.things_by_id.get())
    }

    /// What a function that Rhai is about to call gives, if its lowered form can tell.
    pub(super) fn short_cut(&self, machine: &Machine, function: usize, args: &[Value]) -> Option<Value> {
        let lowered = self.lowering.get(&machine.rules, function, None).filter(|_| !self.rhai_only.get())?;
        lowered.run_for_a_script(machine, args)
    }

    /// Has Rhai do `work` with no short cut, so that the result or the error is its own.
    pub fn in_rhai_only<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = self.rhai_only.replace(true);
        let result = work();
        self.rhai_only.set(before);
        result
    }

    pub(super) fn call_named<'a>(
        &self,
        rules: &Ruleset,
        name: &str,
        args: impl Iterator<Item = &'a Value>,
    ) -> Outcome<Value> {
        self.conclude(rules, self.invoke(name, args.map(to_rhai)))
    }

    pub(super) fn call_as_written(&self, rules: &Ruleset, name: &str, args: &[Value]) -> Outcome<Value> {
        self.conclude(rules, self.as_written.invoke(&self.engine, name, args.iter().map(to_rhai)))
    }

    pub(super) fn call_closure(
        &self,
        rules: &Ruleset,
        closure: &FnPtr,
        context: &NativeCallContext,
        item: &Value,
    ) -> Outcome<Value> {
        // A closure in typed code is not part of the program.
        if self.shared.things_by_id.get() {
            return self.conclude(rules, closure.call_raw(context, None, [to_rhai(item)]));
        }
        let args = closure.curry().iter().cloned().chain([to_rhai(item)]);
        self.conclude(rules, self.invoke(closure.fn_name(), args))
    }

    fn invoke(&self, name: &str, args: impl Iterator<Item = Dynamic>) -> RhaiResult {
        if self.rhai_only.get() { &self.as_written } else { &self.with_short_cuts }.invoke(
            &self.engine,
            name,
            args,
        )
    }

    /// Runs code that is not part of the rules.
    pub fn eval(&self, machine: &Machine, code: &str, variables: &[(&str, Value)]) -> Outcome<Value> {
        let program = &machine.rules.program;
        let parsed = Parser::default()
            .parse(code)
            .map_err(|(at, message)| Finding::at(typed_line(at.line().unwrap_or(1)), message))?;
        if parsed.mentions.iter().any(|mention| mention.defines) {
            return Err(say::function_in_formula().into());
        }
        if let Some((_, message)) = closures::problems(&parsed.ast, &machine.rules).pop() {
            return Err(message.into());
        }
        // Its lines come after the program's, so that an error in it is not traced to a rule.
        let code = [
            "\n".repeat(program.lines),
            rewrite(code, &parsed.mentions, |_, mention| program.current_name(&mention.name)),
        ]
        .concat();
        let ast = self.engine.compile(code).map_err(say::rhai_syntax)?;
        let mut scope: Scope = variables.iter().map(|(name, value)| (*name, to_rhai(value))).collect();
        self.shared.things_by_id.set(true);
        let result = self.engine.eval_ast_with_scope(&mut scope, &self.program.merge(&ast));
        self.shared.things_by_id.set(false);
        self.conclude(&machine.rules, result)
    }

    /// Hands a result to Rhai. A stop is latched, and unwinds the script as an error.
    pub fn resume(&self, rules: &Ruleset, outcome: Outcome<Value>, at: Position) -> RhaiResult {
        let outcome = outcome.and_then(|value| self.spend(value.items().len()).map(|()| value));
        outcome.map(|value| to_rhai(&value)).map_err(|mut stop| {
            if let Stop::Fault(finding) = &mut stop {
                finding.at = finding.at.take().or_else(|| locate(rules, at));
            }
            *self.shared.stop.borrow_mut() = Some(stop);
            EvalAltResult::ErrorRuntime(Dynamic::UNIT, at).into()
        })
    }

    /// Takes a result from Rhai.
    pub fn conclude(&self, rules: &Ruleset, result: RhaiResult) -> Outcome<Value> {
        if let Some(stop) = self.shared.stop.take() {
            return Err(stop);
        }
        from_rhai(&result.map_err(|error| {
            let mut positions = vec![error.position()];
            let mut cause = &*error;
            while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = cause {
                positions.push(inner.position());
                cause = inner;
            }
            Finding {
                at: positions.into_iter().rev().find_map(|at| locate(rules, at)),
                ..Finding::new(explain(cause))
            }
        })?)
    }
}

pub(super) fn globals(rules: &Ruleset) -> impl Iterator<Item = (&str, Value)> {
    let catalogues = rules.catalogues.iter().enumerate().map(|(catalogue, (id, definition))| {
        (
            &**id,
            Value::list(
                (0..definition.entries.len()).map(|index| Value::Entry(EntryId { catalogue, index })),
            ),
        )
    });
    let fixed = super::GLOBALS.iter().copied().zip([Value::Thing(THE_GAME), Value::Params, Value::Board]);
    fixed.chain(catalogues)
}

/// Also undoes Rhai's sharing of a captured variable, so that a closure gets a copy.
/// Left shared, it would make `player.ships.filter(|ship| ship.owner == player)` a data race.
fn is_local(name: &str, context: &mut EvalContext) -> bool {
    let Some(variable) = context.scope_mut().get_mut(name) else { return context.scope().contains(name) };
    if variable.is_shared() {
        *variable = variable.flatten_clone();
    }
    true
}

fn typed_line(line: usize) -> Location {
    Location { line, column: 1, ..Location::whole(TYPED) }
}

/// Linking shifts columns, so this points at the start of the line's code.
fn locate(rules: &Ruleset, at: Position) -> Option<Location> {
    let line = at.line()?;
    if line > rules.program.lines {
        return Some(typed_line(line - rules.program.lines));
    }
    let mut location = rules.locate(rules.program.origin(line)?);
    location.column = location.column.max(location.quote.chars().take_while(|c| *c == ' ').count() + 1);
    Some(location)
}

fn explain(error: &EvalAltResult) -> Text {
    match error {
        EvalAltResult::ErrorRuntime(thrown, _) => Text::same(thrown.to_string()),
        EvalAltResult::ErrorVariableNotFound(name, _) => say::unknown_variable(name),
        EvalAltResult::ErrorPropertyNotFound(name, _) => say::unknown_property(name),
        EvalAltResult::ErrorFunctionNotFound(signature, _) => {
            say::no_such_call(signature.replace(PREFIX, ""))
        }
        EvalAltResult::ErrorDotExpr(cause, _) if cause.contains("'()'") => {
            say::property_of_nothing(cause.split('\'').nth(1).unwrap_or(""))
        }
        EvalAltResult::ErrorArithmetic(..) => crate::play::say::overflow(),
        EvalAltResult::ErrorStackOverflow(_) | EvalAltResult::ErrorTooManyVariables(_) => say::too_deep(),
        EvalAltResult::ErrorDataTooLarge(..) => crate::play::say::too_many_items(crate::limits::ITEMS),
        other => {
            let cause = other.to_string();
            say::script_failed(cause.rsplit_once(" (line ").map_or(&*cause, |(cause, _)| cause))
        }
    }
}
