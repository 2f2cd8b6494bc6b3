//! Assignments, and changes to a list. In `a.b[c] = x`, the changed copy of each holder goes back into the one
//! around it, up to the nearest thing or else the variable.

use engine::model::Tag;
use engine::model::code::{Native, Op, Operator, Reg};
use engine::model::names::Member;

use super::emitter::{Dest, Emitter, Label, NOTHING, Operand};
use crate::compile::syntax::tree::{Expr, Form};

/// What an assignment goes to, with all that leads there worked out.
enum Place<'a> {
    Variable(usize),
    /// A value that nothing holds, or that cannot be changed.
    Loose(&'a Expr, Operand),
    Within {
        link: &'a Expr,
        holder: Operand,
        key: Operand,
        outer: Box<Place<'a>>,
    },
}

impl<'a> Emitter<'a> {
    /// The right side is worked out first.
    pub fn assign(&mut self, operator: Option<Operator>, target: &'a Expr, value: &'a Expr, dest: Dest) {
        if let (None, Some(Operand::Reg(to))) =
            (operator, target.as_local().map(|local| self.scope.locals[local]))
        {
            self.veiled_into(value, to);
            return self.deliver(NOTHING, dest);
        }
        let value = self.before(target, value);
        let mut value = self.unshroud(target, value);
        self.change(target, dest, |it, place| {
            if let Some(operator) = operator {
                let (old, to) = (it.current(place), it.register_for(place));
                let start = it.watch();
                it.operate(operator, old, value, Dest::Into(to));
                it.veil(to, start);
                it.unwatch(start);
                value = Operand::Reg(to);
            }
            (value, NOTHING)
        });
    }

    pub fn change_list(&mut self, native: Native, list: &'a Expr, item: &'a [Expr], dest: Dest) {
        let item = item.first().map(|item| self.before(list, item));
        self.change(list, dest, |it, place| {
            let (old, to) = (it.current(place), it.register_for(place));
            let (taken, start) = ((native == Native::Popped).then(|| it.temporary()), it.watch());
            taken.inspect(|taken| it.native(Native::Last, &[old], Dest::Into(*taken)));
            it.native(native, &[old].into_iter().chain(item).collect::<Vec<_>>(), Dest::Into(to));
            taken.into_iter().chain([to]).for_each(|value| it.veil(value, start));
            it.unwatch(start);
            (Operand::Reg(to), taken.map_or(NOTHING, Operand::Reg))
        });
    }

    /// A value that is worked out before `target` is.
    fn before(&mut self, target: &'a Expr, value: &'a Expr) -> Operand {
        let is_plain = !self.veils && target.all().all(|part| part.target().is_none());
        if is_plain { self.value(value) } else { self.veiled(value) }
    }

    /// `work` gives the target's new value, and the result of the whole.
    fn change(
        &mut self,
        target: &'a Expr,
        dest: Dest,
        work: impl FnOnce(&mut Self, &Place<'a>) -> (Operand, Operand),
    ) {
        if matches!(target.form, Form::Optional) {
            return self.optional(dest, |it| it.change_plainly(&target.parts[0], dest, work));
        }
        self.change_plainly(target, dest, work);
    }

    fn change_plainly(
        &mut self,
        target: &'a Expr,
        dest: Dest,
        work: impl FnOnce(&mut Self, &Place<'a>) -> (Operand, Operand),
    ) {
        let (start, place, done) = (self.watch(), self.place_of(target), self.label());
        let (value, result) = work(self, &place);
        self.store(&place, value, done, start);
        self.place(done);
        self.deliver(result, dest);
    }

    fn place_of(&mut self, target: &'a Expr) -> Place<'a> {
        match (&target.form, &target.parts[..]) {
            (Form::Local(local), _) => Place::Variable(*local),
            (Form::Present, [subject]) => {
                let place = self.place_of(subject);
                let subject = self.current(&place);
                self.require(subject);
                place
            }
            (Form::Property(_) | Form::Index, [holder, key @ ..]) => {
                let outer = self.place_of(holder);
                let holder = self.current(&outer);
                let key = match &target.form {
                    Form::Property(name) => Operand::Constant(self.word(name)),
                    _ => self.stable(&key[0]),
                };
                Place::Within { link: target, holder, key, outer: outer.into() }
            }
            _ => Place::Loose(target, self.value(target)),
        }
    }

    fn current(&mut self, place: &Place<'a>) -> Operand {
        match place {
            Place::Variable(local) => self.scope.locals[*local],
            Place::Loose(_, value) => *value,
            Place::Within { link, holder, key, .. } => {
                let to = self.temporary();
                match &link.form {
                    Form::Property(name) => self.property(&link.parts[0], *holder, name, Dest::Into(to)),
                    _ => self.index(*holder, *key, Dest::Into(to)),
                }
                Operand::Reg(to)
            }
        }
    }

    fn register_for(&mut self, place: &Place) -> Reg {
        match place {
            Place::Variable(local) if let Operand::Reg(register) = self.scope.locals[*local] => register,
            _ => self.temporary(),
        }
    }

    /// A holder that is changed at a secret key becomes a secret, by the looks taken since `start`.
    fn store(&mut self, place: &Place<'a>, value: Operand, done: Label, start: Option<Reg>) {
        match place {
            Place::Variable(_) => {
                let to = self.register_for(place);
                self.deliver(value, Dest::Into(to));
            }
            Place::Loose(Expr { form: Form::Catalogue(index), .. }, _) => {
                let id = Operand::Constant(self.setting.model.catalogues[*index].id);
                self.native(Native::Refuse, &[id], Dest::Nowhere);
            }
            Place::Loose(Expr { form: Form::Global(name), .. }, _) => {
                self.by_name(Native::Refuse, name, Dest::Nowhere)
            }
            Place::Loose(..) => {}
            Place::Within { link, holder, key, outer } => {
                let (of, from) = (self.reg(*holder), self.reg(value));
                self.store_field(link, *key, of, from, done);
                let (into, key) = (self.register_for(outer), self.reg(*key));
                let own = if let Place::Variable(local) = **outer {
                    self.scope.owners.get(&local).copied()
                } else {
                    None
                };
                self.deliver(*holder, Dest::Into(into));
                self.op(Op::Put { into, key, from, own: own.unwrap_or(into), done });
                self.veil(into, start);
                self.store(outer, Operand::Reg(into), done, start);
            }
        }
    }

    /// The quick way, for when the holder is a thing of the kind that it seems to be.
    fn store_field(&mut self, link: &Expr, key: Operand, of: Reg, from: Reg, done: Label) {
        if let Operand::Constant(word) = key
            && word.is(Tag::Word)
            && let Some((head, Member::Field(slot))) = self.guess(&link.parts[0], word)
            && self.setting.model.kinds[usize::from(head >> 4)].fields[slot].is_writable
            && let Ok(slot) = u16::try_from(slot)
        {
            self.op(Op::Store { of, head, slot, from, done });
        }
    }
}
