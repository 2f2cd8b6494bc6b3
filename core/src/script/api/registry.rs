//! Hands the functions, operators and properties to Rhai's engine.

use std::any::TypeId;
use std::rc::{Rc, Weak};

use rhai::packages::{ArithmeticPackage, BasicIteratorPackage, BasicStringPackage, Package};
use rhai::{
    Array, Dynamic, Engine, FnPtr, FuncRegistration, Module, NativeCallContext, RhaiFunc, ScriptFuncDef,
    Shared,
};

use super::{LIST_PROPERTIES, SUPPOSING, lists, natives, numbers};
use crate::play::access::Property;
use crate::play::machine::{Machine, Outcome};
use crate::rules::Ruleset;
use crate::script::convert::{Handle, from_rhai};
use crate::script::{lint, say};
use crate::value::{Args, Value};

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
