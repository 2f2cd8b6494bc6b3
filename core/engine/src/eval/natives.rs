//! The built-in functions. The compiler has checked how many arguments each is given.

use super::{Cause, Machine, Outcome, Shape};
use crate::model::code::{Native, Operator};
use crate::model::names::Section;
use crate::model::tables::{Rounding, Type};
use crate::model::{Tag, Val, own_slot};
use crate::state::Audience;

impl Machine<'_> {
    pub(super) fn native(&mut self, native: Native, args: &[Val]) -> Outcome<Val> {
        let (first, second) = (args[0], args.get(1).copied().unwrap_or(Val::NONE));
        Ok(match native {
            Native::Len => Val::count(self.listed(first)?.index()),
            Native::IsEmpty => Val::flag(self.listed(first)?.index() == 0),
            Native::Contains => Val::flag(self.contains(first, second)?),
            Native::IndexOf => {
                let list = self.listed(first)?;
                self.position(list, second)?.map_or(Val::small(-1), Val::count)
            }
            Native::First => {
                self.listed(first).map(|list| self.cells(list).first().copied())?.unwrap_or(Val::NONE)
            }
            Native::Last => {
                self.listed(first).map(|list| self.cells(list).last().copied())?.unwrap_or(Val::NONE)
            }
            Native::Take => self.split(first, second)?.0,
            Native::Skip => self.split(first, second)?.1,
            Native::Reversed => self.reversed(first)?,
            Native::Unique => self.options_for(Audience(0), first).map(|options| self.list_of(options))?,
            Native::WithCopies => self.with_copies(first)?,
            Native::Join => self.join(first, second)?,
            Native::Counts => self.counts(first, second)?,
            Native::Without => self.without(first, second)?,
            Native::Sum => self.listed(first).and_then(|list| self.sum(list))?,
            Native::Pushed => self.pushed(first, second)?,
            Native::Popped | Native::Cleared => {
                let first = self.open(first);
                self.expect(first.is(Tag::List), Shape::List, first)?;
                first.slice(0, if native == Native::Popped { first.index().saturating_sub(1) } else { 0 })
            }
            Native::Fraction => self.operate(Operator::Fraction, first, second)?,
            Native::Min => self.operate(Operator::Min, first, second)?,
            Native::Max => self.operate(Operator::Max, first, second)?,
            Native::RoundDown => self.rounded(first, Rounding::Down)?,
            Native::RoundUp => self.rounded(first, Rounding::Up)?,
            Native::Negate => self.negated(first)?,
            Native::Abs => {
                self.negated(first).and_then(|negated| self.operate(Operator::Max, first, negated))?
            }
            Native::Positive => self.numeric(first)?,
            Native::IsEven => Val::flag(self.integer(first)? % 2 == 0),
            Native::IsOdd => Val::flag(self.integer(first)? % 2 != 0),
            Native::Range => self.range(args)?,
            Native::ChanceOf => self.chance_of(first, second)?,
            Native::ToString => self.in_writing(first)?,
            Native::TypeOf => self.type_of(first)?,
            Native::Text => self.phrase(args)?,
            Native::Distance => self.distance(first, second)?,
            Native::Routes => self.routes(first, args.get(1).copied())?,
            Native::CostTo => self.cost_to(first, second)?,
            Native::PathTo => self.path_to(first, second)?,
            Native::Every => {
                self.index_in(Section::Kinds, first).map(|kind| self.read(own_slot::EVERY + kind))?
            }
            Native::Create => self.create(args)?,
            Native::Remove => self.remove(first).map(|()| Val::NONE)?,
            Native::MixIn | Native::PutOnTop | Native::PutUnder | Native::Shuffle | Native::TakeOut => {
                self.restack(native, first, second).map(|()| Val::NONE)?
            }
            Native::Reveal if args.len() == 1 => self.reveal(first, Audience::EVERYONE)?,
            Native::Reveal => self.audience(second).and_then(|audience| self.reveal(first, audience))?,
            Native::HasOption => Val::flag(self.with_repeats(first)?.count() > 0),
            Native::Evaluate => self.formula(first.position(), &args[1..])?,
            Native::Named => {
                self.find_thing(first).map_or_else(|| self.fail(Cause::UnknownVariable(first)), Ok)?
            }
            Native::Missing => return self.fail(Cause::UnknownFunction(first)),
            Native::Refuse => return self.fail(Cause::Unwritable(first)),
            Native::Throw => return self.in_writing(first).and_then(|words| self.fail(Cause::Thrown(words))),
        })
    }

    fn negated(&mut self, value: Val) -> Outcome<Val> {
        let value = self.open(value);
        let is_amount = value.is(Tag::By) || value == Val::HIDDEN;
        let amount = if is_amount { value } else { self.numeric(value)? };
        self.operate(Operator::Subtract, Val::ZERO, amount)
    }

    /// A value like that of an `integer by` field.
    fn counts(&mut self, catalogue: Val, count: Val) -> Outcome<Val> {
        let (entries, count) = (self.one_or_more(catalogue), self.open(count));
        let Some(entry) = self.cells(entries).first().copied().filter(|first| first.is(Tag::Entry)) else {
            return self.fail(Cause::Expected(Shape::Catalogue, catalogue));
        };
        match count.is(Tag::Int) {
            true => self.filled(entry.sort(), count),
            false => self.fit(count, &Type::By(Box::new(Type::Integer), entry.sort())),
        }
    }
}
