//! Checks that a value has the expected shape, and says so if it has not.

use num_rational::Rational64;

use super::machine::{Machine, Outcome, Stop};
use super::say;
use super::things::Players;
use crate::rules::id_at;
use crate::rules::kinds::PLAYER;
use crate::rules::types::Type;
use crate::text::Text;
use crate::text::spelling::suggest;
use crate::value::{EntryId, ThingId, Value};

impl Machine {
    /// Checks that `value` can be kept as `of`, and turns an id into what it names.
    pub fn fit(&self, value: Value, of: &Type) -> Outcome<Value> {
        let each = |items: &[Value], of| {
            items.iter().map(|item| self.fit(item.clone(), of)).collect::<Outcome<Vec<_>>>()
        };
        match (&value, of) {
            (Value::Int(_), Type::Integer | Type::Fraction)
            | (Value::Fraction(_), Type::Fraction)
            | (Value::Flag(_), Type::Flag)
            | (Value::Word(_), Type::Word)
            | (Value::None, Type::Thing(_) | Type::Entry(_)) => Ok(value),
            (Value::Thing(thing), Type::Thing(kind)) if self.world().things[*thing].kind == *kind => {
                Ok(value)
            }
            (Value::Entry(entry), Type::Entry(catalogue)) if entry.catalogue == *catalogue => Ok(value),
            (Value::Word(id), Type::Entry(catalogue)) => self.entry_named(*catalogue, id).map(Value::Entry),
            (Value::Word(id), Type::Thing(_)) => self.fit(Value::Thing(self.thing_named(id)?), of),
            (Value::Secret(_), Type::Thing(_) | Type::Entry(_)) => {
                self.fit(self.open(&value), of).map(|_| value)
            }
            (Value::Secret(_), _) => self.fit(self.open(&value), of),
            (Value::List(items), Type::List(item)) => each(items, item).map(Value::list),
            (Value::List(items), Type::Bag(item)) => {
                Ok(Value::list((!items.is_empty()).then_some(Value::list(each(items, item)?))))
            }
            (Value::Keyed(by, items), Type::By(item, catalogue)) if by == catalogue => {
                Ok(Value::Keyed(*by, each(items, item)?.into()))
            }
            (Value::Int(_) | Value::Flag(_) | Value::None, Type::By(item, catalogue)) => {
                let count = self.rules.catalogues[*catalogue].entries.len();
                Ok(Value::Keyed(*catalogue, vec![self.fit(value, item)?; count].into()))
            }
            _ => Err(self.mismatch(format!("`{}`", of.spelling(&self.rules)), &value)),
        }
    }

    pub fn entry_named(&self, catalogue: usize, id: &str) -> Outcome<EntryId> {
        let entries = &self.rules.catalogues[catalogue].entries;
        let unknown =
            || suggest(say::no_such_entry(id, id_at(&self.rules.catalogues, catalogue)), id, entries.keys());
        Ok(EntryId { catalogue, index: entries.get_index_of(id).ok_or_else(unknown)? })
    }

    fn thing_named(&self, id: &str) -> Outcome<ThingId> {
        let world = self.world();
        let unknown = || suggest(say::no_such_thing(id), id, world.things.iter().map(|thing| &thing.id));
        Ok(world.find(id).ok_or_else(unknown)?)
    }

    /// `==`, where an id stands for its entry or thing, and a misspelt one is an error.
    pub fn same(&self, a: &Value, b: &Value) -> Outcome<bool> {
        match (a, b) {
            (Value::None, _) | (_, Value::None) => Ok(a == b),
            (Value::Secret(_), Value::Secret(_)) if a == b => Ok(true),
            (Value::Secret(_), other) => self.same(&self.open(a), other),
            (_, Value::Secret(_))
            | (Value::Word(_), Value::Entry(_) | Value::Thing(_) | Value::Action(_)) => self.same(b, a),
            (Value::Hidden, _) | (_, Value::Hidden) => Ok(false),
            (Value::Entry(entry), Value::Word(id)) => Ok(self.entry_named(entry.catalogue, id)? == *entry),
            (Value::Thing(thing), Value::Word(id)) => Ok(self.thing_named(id)? == *thing),
            (Value::Action(action), Value::Word(id)) => Ok(id_at(&self.rules.actions, *action) == id),
            (Value::Thing(_) | Value::Entry(_), Value::Int(_) | Value::Flag(_) | Value::List(_))
            | (Value::Int(_) | Value::Flag(_) | Value::List(_), Value::Thing(_) | Value::Entry(_)) => {
                Err(say::incomparable(self.describe(a), self.describe(b)).into())
            }
            _ => Ok(a == b),
        }
    }

    #[inline]
    pub fn flag(&self, value: &Value) -> Outcome<bool> {
        if let Value::Flag(flag) = value { Ok(*flag) } else { Err(self.mismatch(say::a_flag(), value)) }
    }

    pub fn number(&self, value: &Value) -> Outcome<Rational64> {
        value.as_number().ok_or_else(|| self.mismatch(say::a_number(), value))
    }

    /// `true` is 1 and `false` 0.
    pub fn flag_or_number(&self, value: &Value) -> Outcome<Rational64> {
        if let Value::Flag(flag) = value { Ok(i64::from(*flag).into()) } else { self.number(value) }
    }

    pub fn integer(&self, value: &Value) -> Outcome<i64> {
        if let Value::Int(number) = value {
            Ok(*number)
        } else {
            Err(self.mismatch(say::an_integer(), value))
        }
    }

    pub fn word<'v>(&self, value: &'v Value) -> Outcome<&'v str> {
        if let Value::Word(word) = value { Ok(word) } else { Err(self.mismatch(say::an_id(), value)) }
    }

    /// The thing that `value` stands for, which must be of `kind`.
    pub fn thing(&self, value: &Value, kind: usize) -> Outcome<ThingId> {
        if let Value::Thing(thing) = value
            && self.world().things[*thing].kind == kind
        {
            return Ok(*thing);
        }
        match self.fit(self.open(value), &Type::Thing(kind))? {
            Value::Thing(thing) => Ok(thing),
            other => Err(self.mismatch(format!("`{}`", id_at(&self.rules.kinds, kind)), &other)),
        }
    }

    /// One player, a list of them, or none.
    pub fn players(&self, value: &Value) -> Outcome<Players> {
        value.items().iter().map(|player| self.thing(player, PLAYER)).collect()
    }

    #[cold]
    pub fn mismatch(&self, expected: impl crate::text::Word, found: &Value) -> Stop {
        say::mismatch(expected, self.describe(found)).into()
    }

    /// A value, as an error message shows it.
    pub fn describe(&self, value: &Value) -> Text {
        match value {
            Value::None => say::nothing(),
            Value::Word(word) => Text::same(format!("\"{word}\"")),
            Value::Flag(flag) => Text::same(format!("`{flag}`")),
            Value::Thing(_) | Value::Entry(_) | Value::Int(_) | Value::Fraction(_) => {
                Text::same(format!("`{}`", self.world().id_of(&self.rules, value)))
            }
            Value::List(_) => say::a_list(),
            Value::Params => Text::same("`params`"),
            Value::Secret(_) | Value::Hidden => say::a_secret(),
            _ => say::this_value(),
        }
    }
}
