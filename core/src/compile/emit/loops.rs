//! List functions that take a closure. Each becomes a loop with the closure as its body, and so does a
//! `filter` or a `map` before it, with no list in between.

use engine::model::code::{Gathering, Op, Operator};
use engine::model::{Tag, Val};

use super::emitter::{Dest, Emitter, Label, NOTHING, Operand};
use crate::compile::syntax::built_ins::{Does, Pass};
use crate::compile::syntax::tree::{Callee, Expr, Form};

/// A list, and the `filter`s and `map`s that its items go through, in order.
pub struct Stream<'a> {
    list: Operand,
    stages: Vec<(Pass, &'a Expr)>,
    counts: bool,
    /// Of its closures, in expressions.
    size: usize,
}

const LARGEST_UNROLLED: usize = 160;

/// An item, and its position if the last closure takes that.
type Item = [Option<Operand>; 2];

impl<'a> Emitter<'a> {
    /// Whether a closure can run in turn with another, and nobody tell.
    fn can_merge(&self, closure: &Expr) -> bool {
        matches!(&closure.form, Form::Closure(parameters) if parameters.len() < 2)
            && self.setting.whole.is_some_and(|(facts, _)| facts.is_pure(closure))
    }

    fn stage_of(&self, list: &'a Expr) -> Option<(Pass, &'a Expr)> {
        let Does::Loop(pass @ (Pass::Filter | Pass::Map)) = list.built_in()?.does else { return None };
        self.can_merge(&list.parts[1]).then_some((pass, &list.parts[1]))
    }

    pub fn is_streamed(&self, list: &'a Expr) -> bool {
        self.stage_of(list).is_some()
    }

    fn stream(&mut self, mut list: &'a Expr, last: Option<&'a Expr>) -> Stream<'a> {
        let mut stages = Vec::new();
        while let Some(stage) = self.stage_of(list).filter(|_| last.is_none_or(|last| self.can_merge(last))) {
            stages.insert(0, stage);
            list = &list.parts[0];
        }
        let counts =
            last.is_some_and(|last| matches!(&last.form, Form::Closure(parameters) if parameters.len() > 1));
        let closures = stages.iter().map(|stage| stage.1).chain(last).flat_map(Expr::all);
        let size = closures
            .map(|expr| if matches!(expr.callee(), Callee::Function(_)) { LARGEST_UNROLLED / 4 } else { 1 })
            .sum();
        Stream { list: self.items(list), stages, counts, size }
    }

    fn drain(&mut self, stream: Stream<'a>, take: impl Fn(&mut Self, Item, Label)) {
        let pass = |it: &mut Self, mut item, position, next| {
            for (pass, closure) in &stream.stages {
                match pass {
                    Pass::Filter => it.apply(closure, [Some(item), None], Dest::Branch(false, next)),
                    _ => item = it.applied(closure, [Some(item), None]),
                }
            }
            take(it, [Some(item), position], next);
        };
        let Some(items) = self.few_constants(&stream) else {
            return self.walk(stream.list, stream.counts, |it, item, position, next| {
                pass(it, Operand::Reg(item), position, next)
            });
        };
        let copies = self.copies;
        self.copies *= items.len();
        for (position, item) in items.into_iter().enumerate() {
            let next = self.label();
            self.scoped(|it| {
                pass(it, Operand::Constant(item), Some(Operand::Constant(Val::count(position))), next)
            });
            self.place(next);
        }
        self.copies = copies;
    }

    /// A short loop over constants is written out, so that what it reads of them is constant too.
    fn few_constants(&self, stream: &Stream) -> Option<Vec<Val>> {
        let Operand::Constant(list) = stream.list else { return None };
        let is_short = list.is(Tag::List) && self.copies * list.index() * stream.size <= LARGEST_UNROLLED;
        is_short.then(|| self.heap.cells(list).to_vec())
    }

    pub fn apply(&mut self, closure: &'a Expr, item: Item, dest: Dest) {
        let Form::Closure(parameters) = &closure.form else { return self.deliver(NOTHING, dest) };
        self.scoped(|it| {
            for (at, local) in parameters.iter().enumerate() {
                it.bind(*local, item.get(at).copied().flatten().unwrap_or(NOTHING));
            }
            it.returning(&closure.parts[0], dest);
        });
    }

    fn applied(&mut self, closure: &'a Expr, item: Item) -> Operand {
        let to = self.temporary();
        self.apply(closure, item, Dest::Into(to));
        Operand::Reg(to)
    }

    /// With no closure, every item counts as it is.
    pub fn pass(&mut self, pass: Pass, list: &'a Expr, closure: Option<&'a Expr>, dest: Dest) {
        let stream = self.stream(list, closure);
        let own = |item: Item| item[0].unwrap_or(NOTHING);
        let select = |it: &mut Self, item, next| {
            closure.into_iter().for_each(|test| it.apply(test, item, Dest::Branch(false, next)))
        };
        let result = |it: &mut Self, item| closure.map_or(own(item), |closure| it.applied(closure, item));
        match pass {
            Pass::Filter => self.collect(Gathering::List, stream, dest, |it, item, next| {
                select(it, item, next);
                it.gather_one(own(item));
            }),
            Pass::Map | Pass::FlatMap | Pass::Rank(_) => {
                let how = if let Pass::Rank(how) = pass {
                    how
                } else if pass == Pass::Map {
                    Gathering::List
                } else {
                    Gathering::Flat
                };
                self.collect(how, stream, dest, |it, item, _| {
                    let value = result(it, item);
                    it.gather_one(value);
                    matches!(pass, Pass::Rank(_)).then(|| it.gather_one(own(item)));
                });
            }
            Pass::Count => self.total(stream, dest, |it, item, next| {
                select(it, item, next);
                Operand::Constant(Val::ONE)
            }),
            Pass::Sum => self.total(stream, dest, |it, item, _| result(it, item)),
            Pass::Find => {
                let end = self.label();
                self.drain(stream, |it, item, next| {
                    select(it, item, next);
                    it.deliver(own(item), dest);
                    it.leave(dest, end);
                });
                self.deliver(NOTHING, dest);
                self.place(end);
            }
            Pass::Some | Pass::All => self.decide(dest, |it, wanted, target| {
                it.search(stream, closure, pass == Pass::Some, wanted, target)
            }),
        }
    }

    fn collect(
        &mut self,
        how: Gathering,
        stream: Stream<'a>,
        dest: Dest,
        take: impl Fn(&mut Self, Item, Label),
    ) {
        let start = self.temporary();
        self.op(Op::Begin { start });
        self.drain(stream, take);
        self.produce(dest, |to| Op::End { how, to, start });
    }

    fn total(&mut self, stream: Stream<'a>, dest: Dest, amount: impl Fn(&mut Self, Item, Label) -> Operand) {
        let total = self.copy(Operand::Constant(Val::ZERO));
        self.drain(stream, |it, item, next| {
            let amount = amount(it, item, next);
            it.operate(Operator::Total, Operand::Reg(total), amount, Dest::Into(total));
        });
        self.deliver(Operand::Reg(total), dest);
    }

    /// `some` stops at the first item that passes the test, and `all` at the first that fails it.
    fn search(
        &mut self,
        stream: Stream<'a>,
        test: Option<&'a Expr>,
        stop: bool,
        wanted: bool,
        target: Label,
    ) {
        let end = self.label();
        let found = if wanted == stop { target } else { end };
        self.drain(stream, |it, item, _| match test {
            Some(test) => it.apply(test, item, Dest::Branch(stop, found)),
            None => it.jump(found),
        });
        if wanted != stop {
            self.jump(target);
        }
        self.place(end);
    }
}
