//! Calls, and chains such as `a.b[c].d(e)`.

use rhai::{ASTFlags, Expr, FnCallExpr, FnPtr, Stmt};

use super::code::{Code, Frame, Plain};
use super::operators::{extreme, within_limits};
use super::{Scope, body_of};
use crate::limits;
use crate::play::access::Property;
use crate::play::machine::Outcome;
use crate::script::convert::is_handle;
use crate::script::{api, say};
use crate::value::{Args, EntryId, Value};

/// Hands `take` the values of some expressions. There are seldom more than three, which then cost no list.
#[inline(always)]
fn with_values<T>(codes: &[Code], frame: &Frame, take: impl Fn(&[Value]) -> Option<T>) -> Option<T> {
    #[inline(always)]
    fn few<T, const N: usize>(values: [Value; N], take: impl Fn(&[Value]) -> Option<T>) -> Option<T> {
        let result = take(&values);
        _ = values.map(|value| Value::discard(Some(value)));
        result
    }
    match codes {
        [only] => only.lend(frame, |value| take(std::slice::from_ref(value))),
        [a, b] => few([a.value(frame)?, b.value(frame)?], take),
        [a, b, c] => few([a.value(frame)?, b.value(frame)?, c.value(frame)?], take),
        _ => take(&codes.iter().map(|code| code.value(frame)).collect::<Option<Args>>()?),
    }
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
            let first = self.expression(first)?;
            return self.method(first, &call.name, rest);
        };
        self.is_light = false;
        let (args, name) = (self.all(&call.args)?, call.name.to_string());
        (args.len() == self.program.functions[function].0.params.len()).then_some(())?;
        Some(Code::work(move |frame| {
            let (machine, program) = (frame.machine, &frame.machine.interpreter.lowering);
            with_values(&args, frame, |args| {
                let Some(lowered) = program.get(&machine.rules, function, None) else {
                    return machine.interpreter.call_named(&machine.rules, &name, args.iter()).ok();
                };
                // Well short of Rhai's limit, so that Rhai alone decides what is too deep.
                (program.calls.get() < limits::CALL_DEPTH / 2 && machine.interpreter.spend(1).is_ok())
                    .then_some(())?;
                program.calls.update(|calls| calls + 1);
                let value = lowered.call(machine, args);
                program.calls.update(|calls| calls - 1);
                value
            })
        }))
    }

    /// Rhai nests a chain to the right: `a.b.c` is `a` dot (`b` dot `c`).
    pub(super) fn chain(&mut self, chain: &Expr) -> Option<Code> {
        let (Expr::Dot(pair, flags, _) | Expr::Index(pair, flags, _)) = chain else { return None };
        let root = self.expression(&pair.lhs)?;
        self.follow(root, chain, flags.contains(ASTFlags::NEGATED))
    }

    /// Applies to `subject` all that follows the left side of a dot or an index, or of `?.` if it is optional.
    fn follow(&mut self, subject: Code, chain: &Expr, is_optional: bool) -> Option<Code> {
        if is_optional {
            let rest =
                self.with_local("", |scope| scope.follow(Code::Plain(Plain::Local(0)), chain, false))?;
            return Some(Code::work(move |frame| {
                subject.lend(frame, |it| {
                    if let Value::None = it { Some(Value::None) } else { rest.value(&frame.with(it)) }
                })
            }));
        }
        let (Expr::Dot(pair, flags, _) | Expr::Index(pair, flags, _)) = chain else { return None };
        match &pair.rhs {
            // With this flag, the right side is an index of its own and not more of the chain.
            Expr::Dot(next, rest, _) | Expr::Index(next, rest, _) if !flags.contains(ASTFlags::BREAK) => {
                let subject = self.link(subject, chain, &next.lhs)?;
                self.follow(subject, &pair.rhs, rest.contains(ASTFlags::NEGATED))
            }
            last => self.link(subject, chain, last),
        }
    }

    fn link(&mut self, subject: Code, chain: &Expr, link: &Expr) -> Option<Code> {
        match (chain, link) {
            (Expr::Index(..), index) => self.index(subject, index),
            (_, Expr::Property(name, _)) => {
                let fixed = subject.as_constant().and_then(|subject| self.fixed(subject, &name.2));
                Some(
                    fixed
                        .map_or_else(|| subject.property(Property::new(self.rules, &name.2)), Code::constant),
                )
            }
            (_, Expr::MethodCall(call, _)) => self.method(subject, &call.name, &call.args),
            _ => None,
        }
    }

    /// A property that no game can change.
    fn fixed(&self, subject: &Value, name: &str) -> Option<Value> {
        match (subject, subject.items().first()) {
            (Value::Params, _) => self.rules.params.get(name).cloned(),
            (Value::Board, _) if ["places", "points"].contains(&name) => {
                Some(self.rules.board.list(name == "points"))
            }
            (Value::List(_), Some(&Value::Entry(EntryId { catalogue, .. })))
                if !api::LIST_PROPERTIES.contains(&name) =>
            {
                let index = self.rules.catalogues[catalogue].entries.get_index_of(name)?;
                Some(Value::Entry(EntryId { catalogue, index }))
            }
            _ => None,
        }
    }

    fn index(&mut self, subject: Code, index: &Expr) -> Option<Code> {
        let index = self.expression(index)?;
        Some(Code::work(move |frame| {
            subject.lend(frame, |subject| {
                index.lend(frame, |index| match (subject, index) {
                    (Value::List(items), Value::Int(at)) => {
                        items.get(usize::try_from(*at).ok()?).map(Value::copied)
                    }
                    _ if is_handle(subject) => frame.machine.item(subject, index).ok(),
                    _ => None,
                })
            })
        }))
    }

    fn method(&mut self, subject: Code, name: &str, args: &[Expr]) -> Option<Code> {
        if let Some((last, others)) = args.split_last().filter(|_| api::takes_closure(name))
            && let Some(closure) = closure_in(last)
        {
            return self.with_closure(subject, name, others, closure);
        }
        let is_of_rules = self.program.methods.contains(&(name.to_owned(), args.len()));
        let (of_rules, native) =
            (is_of_rules.then(|| Property::new(self.rules, name)), api::function(name, args.len() + 1));
        (native.is_some() && !api::acts(name) || is_of_rules).then_some(())?;
        self.is_light &= is_of_rules || ["len", "is_empty", "min", "max"].contains(&name);
        let mut args = self.all(args)?;
        if matches!(name, "min" | "max") && !is_of_rules {
            return Some(extreme(name, [subject, args.pop()?], native?));
        }
        args.insert(0, subject);
        Some(Code::work(move |frame| {
            with_values(&args, frame, |args| match &of_rules {
                Some(property) if is_handle(&args[0]) => {
                    frame.machine.call(&args[0], property, &args[1..]).ok()
                }
                _ => {
                    frame.machine.interpreter.spend(args[0].items().len()).ok()?;
                    native?(frame.machine, args).ok()
                }
            })
        }))
    }

    /// The closure's body is lowered in place, so it reads the variables around it where they are.
    fn with_closure(
        &mut self,
        subject: Code,
        name: &str,
        others: &[Expr],
        (closure, captured): (String, usize),
    ) -> Option<Code> {
        self.is_light = false;
        let definition = &self.program.functions[self.program.position(&closure)?].0;
        let [parameter] = definition.params.get(captured..)? else { return None };
        let body = self.with_local(parameter, |scope| scope.block(&body_of(definition), true))?;
        match (name, api::with_closure(name), others) {
            ("some" | "all", _, []) => Some(search(subject, body, name == "some")),
            (_, Some(over_list), []) => Some(Code::work(move |frame| {
                let result = with_items(&subject, frame, |items| {
                    over_list(frame.machine, items, &|item| apply(&body, frame, item)).ok()
                });
                within_limits(result?)
            })),
            (_, None, [fields]) => Some(supposing(subject, self.expression(fields)?, body)),
            _ => None,
        }
    }
}

#[inline(always)]
fn apply(body: &Code, frame: &Frame, item: &Value) -> Outcome<Value> {
    body.value(&frame.with(item)).ok_or_else(|| say::unusable_value().into())
}

#[inline(always)]
fn with_items<T>(list: &Code, frame: &Frame, take: impl FnOnce(&[Value]) -> Option<T>) -> Option<T> {
    list.lend(frame, |list| {
        let items = api::items(frame.machine, list).ok()?;
        frame.machine.interpreter.spend(items.len()).ok()?;
        take(&items)
    })
}

/// `some` stops at the first item that passes the test, and `all` at the first that fails it.
fn search(list: Code, test: Code, stop: bool) -> Code {
    Code::test(move |frame| {
        with_items(&list, frame, |items| {
            for item in items {
                if test.holds(&frame.with(item))? == stop {
                    return Some(stop);
                }
            }
            Some(!stop)
        })
    })
}

fn supposing(subject: Code, fields: Code, body: Code) -> Code {
    Code::work(move |frame| match (subject.value(frame)?, fields.value(frame)?) {
        (Value::Thing(thing), Value::Record(fields)) => within_limits(
            frame.machine.supposing(thing, &fields, || apply(&body, frame, &Value::Thing(thing))).ok()?,
        ),
        _ => None,
    })
}
