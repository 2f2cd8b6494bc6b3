//! Calls, and chains such as `a.b[c].d(e)`.

use rhai::{ASTFlags, BinaryExpr, Expr, FnCallExpr, FnPtr, Stmt};
use smallvec::SmallVec;

use super::operators::within_limits;
use super::{Code, Frame, Scope, body_of, constant};
use crate::limits;
use crate::play::access::Property;
use crate::play::machine::{Machine, Outcome};
use crate::script::convert::is_handle;
use crate::script::{api, lint, say};
use crate::value::Value;

type Args = SmallVec<[Value; 4]>;

/// One link of a chain, which takes the value so far.
type Link = Box<dyn Fn(&Machine, &Frame, Value) -> Option<Value>>;

fn arguments(first: Option<Value>, rest: &[Code], machine: &Machine, frame: &Frame) -> Option<Args> {
    let mut args = Args::new();
    args.extend(first);
    for code in rest {
        args.push(code(machine, frame)?);
    }
    Some(args)
}

/// A closure's function, and how many of its parameters are variables from around it.
fn closure_in(expression: &Expr) -> Option<(String, usize)> {
    let curried = |call: &FnCallExpr| Some((closure_in(call.args.first()?)?.0, call.args.len() - 1));
    match expression {
        Expr::DynamicConstant(value, _) => Some((value.read_lock::<FnPtr>()?.fn_name().to_owned(), 0)),
        Expr::FnCall(call, _) if call.name == "curry" => curried(call),
        Expr::Stmt(block) => match block.statements() {
            [Stmt::Share(_), Stmt::Expr(inner)] => closure_in(inner),
            [Stmt::Share(_), Stmt::FnCall(call, _)] => curried(call),
            _ => None,
        },
        _ => None,
    }
}

impl Scope<'_> {
    pub(super) fn call(&mut self, call: &FnCallExpr) -> Option<Code> {
        if !call.name.starts_with(char::is_alphabetic) {
            return self.operator(&call.name, &call.args);
        }
        let Some(function) = self.program.position(&call.name) else {
            let (first, rest) = call.args.split_first()?;
            let (first, method) = (self.expression(first)?, self.method(&call.name, rest)?);
            return Some(Box::new(move |machine, frame| method(machine, frame, first(machine, frame)?)));
        };
        self.is_light = false;
        let (args, name) = (self.all(&call.args)?, call.name.to_string());
        (args.len() == self.program.functions[function].0.params.len()).then_some(())?;
        Some(Box::new(move |machine, frame| {
            let (args, program) = (arguments(None, &args, machine, frame)?, &machine.interpreter.lowering);
            let Some(lowered) = program.get(&machine.rules, function) else {
                return machine.interpreter.call_named(&machine.rules, &name, args.iter()).ok();
            };
            // Well short of Rhai's limit, so that Rhai alone decides what is too deep.
            (program.calls.get() < limits::CALL_DEPTH / 2 && machine.interpreter.spend(1).is_ok())
                .then_some(())?;
            program.calls.update(|calls| calls + 1);
            let value = lowered.run(machine, &args);
            program.calls.update(|calls| calls - 1);
            value
        }))
    }

    /// Rhai nests a chain to the right: `a.b.c` is `a` dot (`b` dot `c`).
    pub(super) fn chain(&mut self, chain: &Expr) -> Option<Code> {
        let (Expr::Dot(pair, ..) | Expr::Index(pair, ..)) = chain else { return None };
        if let Some(value) = self.fixed(chain, pair) {
            return Some(constant(value));
        }
        let (root, rest) = (self.expression(&pair.lhs)?, self.links(chain)?);
        Some(Box::new(move |machine, frame| rest(machine, frame, root(machine, frame)?)))
    }

    fn fixed(&self, chain: &Expr, pair: &BinaryExpr) -> Option<Value> {
        let (Expr::Dot(..), Expr::Variable(root, ..), Expr::Property(name, _)) =
            (chain, &pair.lhs, &pair.rhs)
        else {
            return None;
        };
        self.global(&root.1).filter(|root| *root == Value::Params)?;
        self.rules.params.get(name.2.as_str()).cloned()
    }

    /// All that follows the left side of a dot or an index.
    fn links(&mut self, chain: &Expr) -> Option<Link> {
        let (Expr::Dot(pair, flags, _) | Expr::Index(pair, flags, _)) = chain else { return None };
        let (step, rest) = match &pair.rhs {
            // With this flag, the right side is an index of its own and not more of the chain.
            Expr::Dot(next, ..) | Expr::Index(next, ..) if !flags.contains(ASTFlags::BREAK) => {
                (&next.lhs, Some(self.links(&pair.rhs)?))
            }
            last => (last, None),
        };
        let step = match (chain, step) {
            (Expr::Index(..), index) => self.index(index)?,
            (_, Expr::Property(name, _)) => self.property(&name.2),
            (_, Expr::MethodCall(call, _)) => self.method(&call.name, &call.args)?,
            _ => return None,
        };
        let link: Link = match rest {
            Some(rest) => {
                Box::new(move |machine, frame, value| rest(machine, frame, step(machine, frame, value)?))
            }
            None => step,
        };
        if !flags.contains(ASTFlags::NEGATED) {
            return Some(link);
        }
        Some(Box::new(
            move |machine, frame, value| {
                if matches!(value, Value::None) { Some(value) } else { link(machine, frame, value) }
            },
        ))
    }

    fn property(&self, name: &str) -> Link {
        let property = Property::new(self.rules, name);
        let of_list = api::LIST_PROPERTIES.contains(&name).then(|| api::function(name, 1)).flatten();
        Box::new(move |machine, _, subject| match &subject {
            Value::List(_) => match of_list {
                Some(body) => body(machine, &[subject]).ok(),
                None => api::entry_among(machine, &subject, &property.name).ok(),
            },
            Value::Record(pairs) => {
                pairs.iter().find(|(key, _)| *key == property.name).map(|(_, value)| value.clone())
            }
            _ => machine.read(&subject, &property).ok(),
        })
    }

    fn index(&mut self, index: &Expr) -> Option<Link> {
        let index = self.expression(index)?;
        Some(Box::new(move |machine, frame, subject| match (&subject, index(machine, frame)?) {
            (Value::List(items), Value::Int(position)) => items.get(usize::try_from(position).ok()?).cloned(),
            (_, index) if is_handle(&subject) => machine.item(&subject, &index).ok(),
            _ => None,
        }))
    }

    fn method(&mut self, name: &str, args: &[Expr]) -> Option<Link> {
        if let Some((last, others)) = args.split_last().filter(|_| api::takes_closure(name))
            && let Some(closure) = closure_in(last)
        {
            return self.with_closure(name, others, closure);
        }
        let of_rules =
            lint::methods(self.rules).contains(&(name, args.len())).then(|| Property::new(self.rules, name));
        let (native, args) = (api::function(name, args.len() + 1), self.all(args)?);
        (native.is_some() || of_rules.is_some()).then_some(())?;
        self.is_light &= of_rules.is_some() || ["len", "is_empty", "min", "max"].contains(&name);
        Some(Box::new(move |machine, frame, subject| {
            if let Some(property) = of_rules.as_ref().filter(|_| is_handle(&subject)) {
                return machine.call(&subject, property, &arguments(None, &args, machine, frame)?).ok();
            }
            let args = arguments(Some(subject), &args, machine, frame)?;
            machine.interpreter.spend(args[0].items().len()).ok()?;
            native?(machine, &args).ok()
        }))
    }

    /// The closure's body is lowered in place, so it reads the variables around it where they are.
    fn with_closure(
        &mut self,
        name: &str,
        others: &[Expr],
        (closure, captured): (String, usize),
    ) -> Option<Link> {
        self.is_light = false;
        let definition = &self.program.functions[self.program.position(&closure)?].0;
        let [parameter] = definition.params.get(captured..)? else { return None };
        let body = self.with_local(parameter, |scope| scope.block(&body_of(definition), true))?;
        let (over_list, others) = (api::with_closure(name), self.all(others)?);
        Some(Box::new(move |machine, frame, subject| {
            let apply = |item: &Value| -> Outcome<Value> {
                frame.with(item, &body, machine).ok_or_else(|| say::unusable_value().into())
            };
            let result = match (over_list, &subject, &others[..]) {
                (Some(over_list), _, []) => {
                    let items = api::items(machine, &subject).ok()?;
                    machine.interpreter.spend(items.len()).ok()?;
                    over_list(machine, &items, &apply)
                }
                (None, Value::Thing(thing), [fields]) => match fields(machine, frame)? {
                    Value::Record(fields) => machine.supposing(*thing, &fields, || apply(&subject)),
                    _ => return None,
                },
                _ => return None,
            };
            within_limits(result.ok()?)
        }))
    }
}
