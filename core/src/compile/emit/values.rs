//! Expressions that give a value: constants, properties, operators and comparisons.

use engine::model::code::{Access, Gathering, Native, Op, Operator, Reg};
use engine::model::names::{Member, Section};
use engine::model::val::{Atom, Head, head};
use engine::model::{EntryId, Name, Tag, Val, Value};

use super::emitter::{Dest, Emitter, Label, NOTHING, Operand};
use crate::compile::syntax::tree::{Comparison, Expr, Form, Sort};

impl<'a> Emitter<'a> {
    pub fn emit(&mut self, expr: &'a Expr, dest: Dest) {
        self.scoped(|it| {
            it.at = expr.at;
            match it.ready(expr) {
                Some(operand) => it.deliver(operand, dest),
                None => it.work(expr, dest),
            }
        });
    }

    fn work(&mut self, expr: &'a Expr, dest: Dest) {
        let parts = &expr.parts[..];
        match &expr.form {
            Form::Global(name) => self.by_name(Native::Named, name, dest),
            Form::Template => self.gather(Gathering::Text, parts, dest),
            Form::List => self.gather(Gathering::List, parts, dest),
            Form::Map(keys) => self.map(keys, parts, dest),
            Form::Property(name) => {
                let subject = self.borrowed(&parts[0]);
                self.property(&parts[0], subject, name, dest);
            }
            Form::Index => {
                let is_plain = parts[1].all().all(|part| part.target().is_none());
                let subject = if is_plain { self.borrowed(&parts[0]) } else { self.stable(&parts[0]) };
                let key = self.value(&parts[1]);
                self.index(subject, key, dest);
            }
            Form::Call(call) => self.call(expr, call, dest),
            Form::Negate | Form::Positive => {
                let operand = self.value(&parts[0]);
                self.native(
                    if matches!(expr.form, Form::Negate) { Native::Negate } else { Native::Positive },
                    &[operand],
                    dest,
                );
            }
            Form::Binary(operator) => {
                let operands = self.values(parts);
                self.operate(*operator, operands[0], operands[1], dest);
            }
            Form::Compare(how) => {
                self.decide(dest, |it, wanted, target| it.compare(*how, parts, wanted, target))
            }
            Form::In => self.decide(dest, |it, wanted, target| {
                let operands = it.values(parts);
                it.test(Op::IfIn, [operands[0], operands[1]], wanted, target);
            }),
            Form::Not => {
                self.decide(dest, |it, wanted, target| it.emit(&parts[0], Dest::Branch(!wanted, target)))
            }
            Form::Assign(operator) => self.assign(*operator, &parts[0], &parts[1], dest),
            Form::Constant(_) | Form::Local(_) | Form::Catalogue(_) | Form::Closure(_) => {
                self.deliver(NOTHING, dest)
            }
            _ => self.flow(expr, dest),
        }
    }

    /// The operand for an expression that takes no work.
    fn ready(&mut self, expr: &'a Expr) -> Option<Operand> {
        let Some(local) = expr.as_local() else { return self.constant(expr).map(Operand::Constant) };
        if let Some(owner) = self.scope.owners.get(&local) {
            self.deliver(NOTHING, Dest::Into(*owner));
        }
        Some(self.scope.locals[local])
    }

    pub fn value(&mut self, expr: &'a Expr) -> Operand {
        self.ready(expr).unwrap_or_else(|| {
            let to = self.temporary();
            self.scoped(|it| {
                it.at = expr.at;
                it.work(expr, Dest::Into(to));
            });
            Operand::Reg(to)
        })
    }

    /// The same where the value is only looked into, and goes nowhere itself.
    pub fn borrowed(&mut self, expr: &'a Expr) -> Operand {
        expr.as_local().map(|local| self.scope.locals[local]).unwrap_or_else(|| self.value(expr))
    }

    /// The same where it must outlast changes to variables.
    pub fn stable(&mut self, expr: &'a Expr) -> Operand {
        let value = self.value(expr);
        if expr.as_local().is_some_and(|local| self.scope.is_changed[local]) {
            Operand::Reg(self.copy(value))
        } else {
            value
        }
    }

    /// From left to right.
    pub fn values(&mut self, exprs: &'a [Expr]) -> Vec<Operand> {
        let changes = |expr: &Expr| expr.all().any(|part| part.target().is_some());
        let last_change = exprs.iter().rposition(changes).unwrap_or(0);
        exprs
            .iter()
            .enumerate()
            .map(|(at, expr)| if at < last_change { self.stable(expr) } else { self.value(expr) })
            .collect()
    }

    /// Its value, if no game can change that.
    pub fn constant(&mut self, expr: &'a Expr) -> Option<Val> {
        let model = self.setting.model;
        match (&expr.form, &expr.parts[..]) {
            (Form::Constant(value), _) => Some(self.pack(value)),
            (Form::Block, []) => Some(Val::NONE),
            (Form::Catalogue(catalogue), _) => Some(model.catalogues[*catalogue].entries),
            (Form::Local(local), _) if let Operand::Constant(value) = self.scope.locals[*local] => {
                Some(value)
            }
            (Form::List, items) => {
                let items = items.iter().map(|item| self.constant(item)).collect::<Option<Vec<_>>>()?;
                Some(self.heap.list(&items))
            }
            (Form::Property(name), [subject]) => {
                self.constant(subject).and_then(|subject| self.fixed(subject, name))
            }
            (Form::Negate, [number]) => Val::int(-self.constant(number)?.as_int()?),
            _ => None,
        }
    }

    fn fixed(&mut self, subject: Val, name: &str) -> Option<Val> {
        let (model, word) = (self.setting.model, self.setting.model.names.known(name)?);
        match (subject.tag(), model.names.member(subject.head(), word)) {
            (_, Some(Member::Figure(at) | Member::Key(at))) => Some(self.heap.cell(subject, *at)),
            (Tag::List, _) if !["len", "is_empty"].contains(&name) => {
                let catalogue = self.heap.cells(subject).first().filter(|first| first.is(Tag::Entry))?.sort();
                Some(self.pack(&Value::Entry(EntryId {
                    catalogue,
                    index: model.names.find(Section::Catalogue(catalogue), word)?,
                })))
            }
            _ if subject == Val::atom(Atom::Params) => {
                model.names.find(Section::Params, word).map(|at| model.params[at])
            }
            _ if subject == Val::atom(Atom::Board) => ["places", "points", "directions"]
                .iter()
                .position(|it| *it == name)
                .map(|at| model.board_lists[at]),
            _ => None,
        }
    }

    /// What `word` most likely is to a subject: by its type, or else by its name, or else the first that fits.
    pub fn guess(&self, subject: &Expr, word: Val) -> Option<(Head, Member)> {
        let rules = self.setting.rules;
        let name = match &subject.form {
            Form::Local(local) => &self.scope.body.locals[*local],
            Form::Property(name) => name,
            _ => "",
        };
        let known = match subject.sort {
            Sort::Thing(kind) => Some(head(Tag::Thing, kind)),
            Sort::Entry(catalogue) => Some(head(Tag::Entry, catalogue)),
            Sort::By(_, catalogue) => Some(head(Tag::By, catalogue)),
            _ => None,
        };
        let members = &self.setting.model.names.meaning(word)?.members;
        let of = |head: Head| members.iter().find(|member| member.0 == head).copied();
        let named = || rules.kinds.get_index_of(name).and_then(|kind| of(head(Tag::Thing, kind)));
        known.map_or_else(|| named().or(members.first().copied()), of)
    }

    /// Where a field lies, if its thing is always the same.
    fn slot_of(&self, subject: Operand, name: &str) -> Option<u32> {
        let (Operand::Constant(thing), names) = (subject, &self.setting.model.names) else { return None };
        let Member::Field(slot) = names.member(thing.head(), names.known(name)?)? else { return None };
        thing.is(Tag::Thing).then_some((thing.offset() + slot) as u32)
    }

    /// Tests such a field against what takes no work, and tells whether these are such.
    fn slot_equal(&mut self, parts: &'a [Expr], wanted: bool, target: Label) -> Option<()> {
        let Form::Property(name) = &parts[0].form else { return None };
        let subject = self.constant(&parts[0].parts[0])?;
        let slot = self.slot_of(Operand::Constant(subject), name)?;
        let other =
            self.ready(&parts[1]).filter(|it| !matches!(it, Operand::Constant(id) if id.is_word()))?;
        let b = self.reg(other);
        self.op(Op::IfSlotIs { slot, b, wanted, target });
        Some(())
    }

    pub fn property(&mut self, subject: &Expr, operand: Operand, name: &str, dest: Dest) {
        if let Some(slot) = self.slot_of(operand, name) {
            return self.produce(dest, |to| Op::Slot { to, slot });
        }
        let (name, of) = (self.word(name), self.reg(operand));
        if !name.is(Tag::Word) {
            return self.index(operand, Operand::Constant(name), dest);
        }
        let word = name.offset() as u32;
        let quick = self.guess(subject, name).and_then(|(head, member)| {
            let (op, slot): (fn(Access) -> Op, _) = match member {
                Member::Field(slot) | Member::Tracked(slot) => (Op::Field, slot),
                Member::Referrers { slot, .. } => (Op::Referrers, slot),
                Member::Fixed(slot) => (Op::Fixed, slot),
                Member::Kept(slot) => (Op::Kept, slot),
                Member::Figure(slot) | Member::Key(slot) => (Op::Figure, slot),
                Member::Code { figure, args: 0, writes: false } => (Op::Formula, figure),
                _ => return None,
            };
            Some((op, head, u16::try_from(slot).ok()?))
        });
        self.produce(dest, |to| {
            quick.map_or(Op::Get { to, of, word }, |(op, head, slot)| op(Access { to, of, head, slot, word }))
        });
    }

    pub fn index(&mut self, subject: Operand, key: Operand, dest: Dest) {
        let (of, key) = (self.reg(subject), self.reg(key));
        self.produce(dest, |to| Op::Index { to, of, key });
    }

    pub fn operate(&mut self, operator: Operator, a: Operand, b: Operand, dest: Dest) {
        let (a, b) = (self.reg(a), self.reg(b));
        self.produce(dest, |to: Reg| match operator {
            Operator::Add | Operator::Extend | Operator::Total => Op::Add { operator, to, a, b },
            Operator::Subtract => Op::Subtract { to, a, b },
            Operator::Multiply => Op::Multiply { to, a, b },
            Operator::Min => Op::Min { to, a, b },
            Operator::Max => Op::Max { to, a, b },
            _ => Op::Operate { operator, to, a, b },
        });
    }

    fn compare(&mut self, how: Comparison, parts: &'a [Expr], wanted: bool, target: Label) {
        let is_equality = matches!(how, Comparison::Equal | Comparison::Unequal);
        if is_equality && self.slot_equal(parts, wanted == matches!(how, Comparison::Equal), target).is_some()
        {
            return;
        }
        let operands = self.values(parts);
        let (a, b) = (operands[0], operands[1]);
        match how {
            Comparison::Equal => self.equal(&parts[0], [a, b], wanted, target),
            Comparison::Unequal => self.equal(&parts[0], [a, b], !wanted, target),
            Comparison::Less => self.test(Op::IfLess, [a, b], wanted, target),
            Comparison::AtMost => self.test(Op::IfAtMost, [a, b], wanted, target),
            Comparison::More => self.test(Op::IfMore, [a, b], wanted, target),
            Comparison::AtLeast => self.test(Op::IfAtLeast, [a, b], wanted, target),
        }
    }

    fn equal(&mut self, left: &Expr, operands: [Operand; 2], wanted: bool, target: Label) {
        match operands {
            [Operand::Constant(a), Operand::Constant(b)] if a.is_plainly_like(b) => {
                self.deliver(Operand::Constant(Val::flag(a == b)), Dest::Branch(wanted, target))
            }
            [NOTHING, other] | [other, NOTHING] => self.test(Op::IfNone, [other; 2], wanted, target),
            [a, Operand::Constant(id)] if let Some(entry) = self.entry_meant(&left.sort, id) => {
                let (a, b) = (self.reg(a), self.reg(Operand::Constant(entry)));
                self.op(Op::IfNamed { a, b, wanted, word: id.offset() as u32, target });
            }
            _ => self.test(Op::IfEqual, operands, wanted, target),
        }
    }

    /// The entry that an id in quotes most likely stands for, beside a value of this sort.
    fn entry_meant(&mut self, sort: &Sort, id: Val) -> Option<Val> {
        let entry =
            self.setting.model.names.meaning(id)?.items.iter().find_map(|(section, index)| {
                match (section, sort) {
                    (Section::Catalogue(catalogue), Sort::Entry(known)) if catalogue != known => None,
                    (Section::Catalogue(catalogue), Sort::Entry(_) | Sort::Any | Sort::None) => {
                        Some(EntryId { catalogue: *catalogue, index: *index })
                    }
                    _ => None,
                }
            })?;
        Some(self.pack(&Value::Entry(entry)))
    }

    fn gather(&mut self, how: Gathering, parts: &'a [Expr], dest: Dest) {
        let operands = self.values(parts);
        self.gathered(how, &operands, dest);
    }

    /// The operands come first, since one of them may leave by `break` or `return`.
    fn gathered(&mut self, how: Gathering, operands: &[Operand], dest: Dest) {
        let start = self.temporary();
        self.op(Op::Begin { start });
        operands.iter().for_each(|operand| self.gather_one(*operand));
        self.produce(dest, |to| Op::End { how, to, start });
    }

    pub fn gather_one(&mut self, operand: Operand) {
        self.scoped(|it| {
            let from = it.reg(operand);
            it.op(Op::Gather { from });
        });
    }

    fn map(&mut self, keys: &[Name], parts: &'a [Expr], dest: Dest) {
        let mut pairs: Vec<_> = keys.iter().zip(self.values(parts)).collect();
        pairs.sort_by_key(|(key, _)| *key);
        let operands: Vec<_> =
            pairs.into_iter().flat_map(|(key, value)| [Operand::Constant(self.word(key)), value]).collect();
        self.gathered(Gathering::Record, &operands, dest);
    }
}
