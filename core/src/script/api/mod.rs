//! The functions that scripts can call. Nothing here reaches a file, a clock or the network.

mod bags;
mod board;
mod game;
mod lists;
mod numbers;

use std::any::TypeId;
use std::ops::RangeInclusive;
use std::rc::{Rc, Weak};

use rhai::packages::{ArithmeticPackage, BasicIteratorPackage, BasicStringPackage, Package};
use rhai::{
    Array, Dynamic, Engine, FnPtr, FuncRegistration, Module, NativeCallContext, RhaiFunc, ScriptFuncDef,
    Shared,
};

pub use self::lists::{entry_among, equal, items};
pub use self::numbers::add;
use super::convert::{Handle, from_rhai};
use super::{lint, say};
use crate::play::access::Property;
use crate::play::machine::{Machine, Outcome};
use crate::rules::Ruleset;
use crate::text::Text;
use crate::text::spelling::suggest;
use crate::value::{Args, Map, Value};

/// How many arguments a message, question or moment can take.
const MOST_ARGUMENTS: usize = 6;
/// What Rhai itself brings, with the number of arguments.
const FROM_RHAI: &[(&str, usize)] =
    &[("type_of", 1), ("to_string", 1), ("is_even", 1), ("is_odd", 1), ("range", 3)];
/// What a list has as a property too, as in standard Rhai.
pub const LIST_PROPERTIES: [&str; 2] = ["len", "is_empty"];

const SUPPOSING: &str = "supposing";

pub type Body = fn(&Machine, &[Value]) -> Outcome<Value>;

pub struct Native {
    name: &'static str,
    arity: RangeInclusive<usize>,
    body: Body,
    /// The argument that is an id, and the section that it comes from.
    named: Option<(usize, Names)>,
}

const fn native(name: &'static str, arity: RangeInclusive<usize>, body: Body) -> Native {
    Native { name, arity, body, named: None }
}

impl Native {
    const fn naming(self, position: usize, names: Names) -> Self {
        Native { named: Some((position, names)), ..self }
    }
}

/// A section whose ids scripts write in quotes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    Actions,
    Kinds,
    Messages,
    Moments,
    Phases,
    Questions,
    Tables,
}

impl Names {
    /// The position of `id`, and how many arguments it takes if it takes any.
    pub fn find(self, rules: &Ruleset, id: &str) -> Result<(usize, Option<usize>), Text> {
        fn among<T>(
            map: &Map<T>,
            section: &str,
            id: &str,
            arity: fn(&T) -> Option<usize>,
        ) -> Result<(usize, Option<usize>), Text> {
            let found = map.get_full(id).map(|(index, _, item)| (index, arity(item)));
            found.ok_or_else(|| suggest(crate::play::say::no_such_entry(id, section), id, map.keys()))
        }
        match self {
            Names::Actions => among(&rules.actions, "actions", id, |_| None),
            Names::Kinds => among(&rules.kinds, "kinds", id, |_| None),
            Names::Messages => among(&rules.messages, "messages", id, |message| Some(message.args.len())),
            Names::Moments => among(&rules.moments, "moments", id, |moment| Some(moment.args.len())),
            Names::Phases => among(&rules.phases, "phases", id, |_| None),
            Names::Questions => {
                among(&rules.questions, "questions", id, |question| Some(question.args.len()))
            }
            Names::Tables => among(&rules.tables, "tables", id, |_| None)
                .map_err(|unknown| crate::rules::dice::Dice::refusal(id).unwrap_or(unknown)),
        }
    }

    fn index(self, machine: &Machine, id: &Value) -> Outcome<usize> {
        Ok(self.find(&machine.rules, machine.word(id)?)?.0)
    }
}

fn natives() -> impl Iterator<Item = &'static Native> {
    [game::FUNCTIONS, bags::FUNCTIONS, board::FUNCTIONS, lists::FUNCTIONS, numbers::FUNCTIONS]
        .into_iter()
        .flatten()
}

fn signatures() -> impl Iterator<Item = (&'static str, RangeInclusive<usize>)> {
    let with_closure = lists::WITH_CLOSURE.iter().map(|(name, _)| (*name, 2));
    let in_place = lists::IN_PLACE.iter().map(|(name, arity, _)| (*name, *arity));
    let fixed = with_closure.chain(in_place).chain(FROM_RHAI.iter().copied()).chain([(SUPPOSING, 3)]);
    natives()
        .map(|native| (native.name, native.arity.clone()))
        .chain(fixed.map(|(name, arity)| (name, arity..=arity)))
}

pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    signatures().map(|(name, _)| name)
}

pub fn arities(name: &str) -> impl Iterator<Item = usize> {
    signatures().filter(move |(known, _)| *known == name).flat_map(|(_, arity)| arity)
}

/// Whether a script function of this name would hide one that is called without a dot.
pub fn is_function(name: &str) -> bool {
    game::FUNCTIONS.iter().chain(numbers::FUNCTIONS).any(|native| native.name == name)
}

pub fn function(name: &str, arity: usize) -> Option<Body> {
    natives().find(|native| native.name == name && native.arity.contains(&arity)).map(|native| native.body)
}

/// Whether a function writes, rolls or asks.
pub fn acts(name: &str) -> bool {
    game::FUNCTIONS.iter().chain(bags::FUNCTIONS).any(|native| native.name == name)
        && !game::READERS.contains(&name)
}

pub fn operator(symbol: &str) -> Option<Body> {
    numbers::OPERATORS.iter().find(|native| native.name == symbol).map(|native| native.body)
}

pub fn with_closure(name: &str) -> Option<lists::WithClosure> {
    lists::WITH_CLOSURE.iter().find(|(known, _)| *known == name).map(|(_, body)| *body)
}

pub fn changes_its_list(name: &str) -> bool {
    lists::IN_PLACE.iter().any(|(known, ..)| *known == name)
}

pub fn takes_closure(name: &str) -> bool {
    name == SUPPOSING || lists::WITH_CLOSURE.iter().any(|(known, _)| *known == name)
}

/// Which argument of a function is an id, of what, and how many arguments are the function's own.
pub fn named_argument(name: &str) -> Option<(usize, Names, usize)> {
    let native = natives().find(|native| native.name == name && native.named.is_some())?;
    native.named.map(|(position, names)| (position, names, *native.arity.start()))
}

struct Registry<'a> {
    module: Module,
    machine: &'a Weak<Machine>,
}

impl Registry<'_> {
    /// `in_place` passes the first argument by reference; Rhai then writes it back to where it came from.
    fn raw(
        &mut self,
        name: &str,
        types: &[TypeId],
        in_place: bool,
        body: impl Fn(&Machine, &NativeCallContext, &mut [&mut Dynamic]) -> Outcome<Value> + 'static,
    ) {
        let machine = self.machine.clone();
        let func = Rc::new(move |context: Option<NativeCallContext>, args: &mut [&mut Dynamic]| {
            let (machine, context) = machine.upgrade().zip(context).expect("only its machine runs an engine");
            machine.interpreter.resume(
                &machine.rules,
                body(&machine, &context, args),
                context.call_position(),
            )
        });
        // Even setters are declared pure, or Rhai would refuse them on `game`, which it sees as a constant.
        let function = if in_place {
            RhaiFunc::Method { func, has_context: true, is_pure: true, is_volatile: true }
        } else {
            RhaiFunc::Pure { func, has_context: true, is_pure: true, is_volatile: true }
        };
        FuncRegistration::new(name).set_into_module_raw(&mut self.module, types, function);
    }

    fn function(
        &mut self,
        name: &str,
        types: &[TypeId],
        body: impl Fn(&Machine, &[Value]) -> Outcome<Value> + 'static,
    ) {
        self.raw(name, types, name.contains('$'), move |machine, _, args| {
            let mut values = Args::new();
            for arg in args {
                values.push(from_rhai(arg)?);
            }
            machine.interpreter.spend(values.iter().map(|arg| arg.items().len()).sum())?;
            body(machine, &values)
        });
    }

    fn setter(
        &mut self,
        name: &str,
        types: &[TypeId],
        set: impl Fn(&Machine, &mut Value, &[&mut Dynamic]) -> Outcome + 'static,
    ) {
        self.raw(name, types, true, move |machine, _, args| {
            let mut subject = from_rhai(args[0])?;
            set(machine, &mut subject, &args[1..])?;
            if let (Value::Keyed(..), Some(mut handle)) = (&subject, args[0].write_lock::<Handle>()) {
                handle.0 = subject;
            }
            Ok(Value::None)
        });
    }
}

pub fn register(engine: &mut Engine, rules: &Ruleset, machine: &Weak<Machine>) {
    engine.register_type_with_name::<Handle>("thing").register_iterator::<Array>();
    ArithmeticPackage::new().register_into_engine(engine);
    BasicIteratorPackage::new().register_into_engine(engine);
    BasicStringPackage::new().register_into_engine(engine);
    engine.register_fn("!", |flag: bool| !flag);

    let mut registry = Registry { module: Module::new(), machine };
    for native in natives() {
        for arity in native.arity.clone() {
            registry.function(native.name, &vec![TypeId::of::<Dynamic>(); arity], native.body);
        }
    }
    registry.lists();
    registry.supposing();
    registry.operators();
    registry.members(rules);
    engine.register_global_module(registry.module.into());
}

/// Registers a stand-in for each of these script functions, which tries its lowered form first.
pub fn register_short_cuts(
    engine: &mut Engine,
    functions: &[(usize, Shared<ScriptFuncDef>)],
    machine: &Weak<Machine>,
) {
    let mut registry = Registry { module: Module::new(), machine };
    for (function, definition) in functions.iter().cloned() {
        let types = vec![TypeId::of::<Dynamic>(); definition.params.len()];
        registry.function(&definition.name.clone(), &types, move |machine, args| {
            let in_rhai = || machine.interpreter.call_as_written(&machine.rules, &definition.name, args);
            machine.interpreter.short_cut(machine, function, args).map_or_else(in_rhai, Ok)
        });
    }
    engine.register_global_module(registry.module.into());
}

impl Registry<'_> {
    fn lists(&mut self) {
        let [any, list, closure] = [TypeId::of::<Dynamic>(), TypeId::of::<Array>(), TypeId::of::<FnPtr>()];
        for (name, body) in lists::WITH_CLOSURE {
            for first in [list, any] {
                self.raw(name, &[first, closure], false, move |machine, context, args| {
                    let apply = closure_in(machine, context, args[1])?;
                    body(machine, &lists::items(machine, &from_rhai(args[0])?)?, &apply)
                });
            }
        }
        for (name, arity, body) in lists::IN_PLACE {
            self.raw(name, &[list, any][..*arity], true, move |_, _, args| {
                let (list, rest) = args.split_first_mut().ok_or_else(say::unusable_value)?;
                let mut list = list.write_lock::<Array>().ok_or_else(say::unusable_value)?;
                from_rhai(&body(&mut list, rest.first_mut().map(|item| item.take()).unwrap_or_default()))
            });
        }
        for native in lists::FUNCTIONS.iter().filter(|native| LIST_PROPERTIES.contains(&native.name)) {
            self.function(&format!("get${}", native.name), &[list], native.body);
        }
        self.function("+", &[list, list], |_, args| {
            Ok(Value::List([args[0].items(), args[1].items()].concat().into()))
        });
    }

    fn supposing(&mut self) {
        let types = [TypeId::of::<Handle>(), TypeId::of::<Dynamic>(), TypeId::of::<FnPtr>()];
        self.raw(SUPPOSING, &types, false, |machine, context, args| {
            let apply = closure_in(machine, context, args[2])?;
            match (from_rhai(args[0])?, from_rhai(args[1])?) {
                (Value::Thing(thing), Value::Record(fields)) => {
                    machine.supposing(thing, &fields, || apply(&Value::Thing(thing)))
                }
                (Value::Thing(_), other) => Err(machine.mismatch(crate::play::say::a_map(), &other)),
                (other, _) => Err(machine.mismatch(crate::play::say::a_thing(), &other)),
            }
        });
    }

    fn operators(&mut self) {
        let [any, handle, list] = [TypeId::of::<Dynamic>(), TypeId::of::<Handle>(), TypeId::of::<Array>()];
        for types in [[handle, handle], [handle, any], [any, handle], [list, list]] {
            self.function("==", &types, |machine, args| {
                lists::equal(machine, &args[0], &args[1]).map(Value::Flag)
            });
            self.function("!=", &types, |machine, args| {
                lists::equal(machine, &args[0], &args[1]).map(|same| Value::Flag(!same))
            });
        }
        for native in numbers::OPERATORS {
            self.function(native.name, &[handle, any], native.body);
            self.function(native.name, &[any, handle], native.body);
        }
        self.function("-", &[handle], |machine, args| Ok(Value::number(-machine.number(&args[0])?)));
        self.function("to_string", &[handle], |machine, args| {
            Ok(Value::Word(machine.world().id_of(&machine.rules, &machine.open(&args[0]))))
        });
    }

    /// A getter for each name is twice as fast as the indexer that Rhai falls back on.
    fn members(&mut self, rules: &Ruleset) {
        let [any, handle, list] = [TypeId::of::<Dynamic>(), TypeId::of::<Handle>(), TypeId::of::<Array>()];
        for name in lint::properties(rules) {
            let property = Rc::new(Property::new(rules, &name));
            let written = property.clone();
            self.raw(&format!("get${name}"), &[handle], true, move |machine, _, args| {
                machine.read(&args[0].read_lock::<Handle>().ok_or_else(say::unusable_value)?.0, &property)
            });
            self.setter(&format!("set${name}"), &[handle, any], move |machine, subject, args| {
                machine.set(subject, &written, from_rhai(args[0])?)
            });
        }
        for id in rules.catalogues.values().flat_map(|catalogue| catalogue.entries.keys()).cloned() {
            if !LIST_PROPERTIES.contains(&&*id) {
                self.function(&format!("get${id}"), &[list], move |machine, args| {
                    lists::entry_among(machine, &args[0], &id)
                });
            }
        }
        for (name, arity) in lint::methods(rules) {
            let (property, types) = (Property::new(rules, name), [vec![handle], vec![any; arity]].concat());
            self.function(name, &types, move |machine, args| machine.call(&args[0], &property, &args[1..]));
        }
        self.function("index$get$", &[handle, any], |machine, args| machine.item(&args[0], &args[1]));
        self.setter("index$set$", &[handle, any, any], |machine, subject, args| {
            machine.set_item(subject, &from_rhai(args[0])?, from_rhai(args[1])?)
        });
    }
}

fn closure_in<'a>(
    machine: &'a Machine,
    context: &'a NativeCallContext<'a>,
    arg: &mut Dynamic,
) -> Outcome<impl Fn(&Value) -> Outcome<Value> + use<'a>> {
    let closure = arg.take().try_cast::<FnPtr>().ok_or_else(say::unusable_value)?;
    let interpreter = &machine.interpreter;
    let captured = closure.curry().iter().map(from_rhai).collect::<Outcome<Args>>().ok();
    let lowered = interpreter.position_of(&closure).zip(captured);
    Ok(move |item: &Value| {
        let quickly = lowered.as_ref().and_then(|(function, captured)| {
            let args: Args = captured.iter().chain([item]).map(Value::copied).collect();
            interpreter.short_cut(machine, *function, &args)
        });
        quickly.map_or_else(|| interpreter.call_closure(&machine.rules, &closure, context, item), Ok)
    })
}
