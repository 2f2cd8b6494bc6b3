//! How what is known of values combines.

use engine::model::code::Operator;
use engine::model::tables::Type;
use engine::model::{THE_GAME, Value};

use crate::compile::rules::kinds::{GAME, PLACE};
use crate::compile::syntax::tree::Sort;

/// Deeper lists are not told apart, so that working sorts out comes to an end.
const DEEPEST: usize = 4;

impl Sort {
    pub fn of_type(of: &Type) -> Sort {
        let inner = |item: &Type| Box::new(Sort::of_type(item));
        match of {
            Type::Integer => Sort::Integer,
            Type::Fraction => Sort::Fraction,
            Type::Flag => Sort::Flag,
            Type::Word => Sort::Word,
            Type::Thing(kind) => Sort::Thing(*kind),
            Type::Entry(catalogue) => Sort::Entry(*catalogue),
            Type::List(item) => Sort::List(inner(item)),
            Type::By(item, by) => Sort::By(inner(item), *by),
            Type::Bag(item) => Sort::Bag(inner(item)),
            Type::Table(item) => Sort::Table(inner(item)),
            Type::Unknown => Sort::Any,
        }
    }

    /// Of a value that the rules contain.
    pub fn of_value(value: &Value) -> Sort {
        match value {
            Value::None => Sort::None,
            Value::Flag(_) => Sort::Flag,
            Value::Int(_) => Sort::Integer,
            Value::Fraction(_) => Sort::Fraction,
            Value::Word(_) => Sort::Word,
            Value::Thing(thing) => Sort::Thing(if *thing == THE_GAME { GAME } else { PLACE }),
            Value::Entry(entry) => Sort::Entry(entry.catalogue),
            Value::List(items) => Sort::any_of(items.iter().map(Sort::of_value)).listed(),
            _ => Sort::Any,
        }
    }

    pub fn any_of(sorts: impl IntoIterator<Item = Sort>) -> Sort {
        sorts.into_iter().fold(Sort::None, |all, sort| all.or(&sort))
    }

    pub fn or(&self, other: &Sort) -> Sort {
        match (self, other) {
            (Sort::None, sort) | (sort, Sort::None) => sort.clone(),
            _ if self == other => self.clone(),
            (Sort::Fraction, number) | (number, Sort::Fraction) if number.is_number() => Sort::Fraction,
            _ if self.is_number() && other.is_number() => Sort::Number,
            (Sort::List(a), Sort::List(b)) => Sort::List(a.or(b).into()),
            (Sort::By(a, by), Sort::By(b, other)) if by == other => Sort::By(a.or(b).into(), *by),
            _ => Sort::Any,
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Sort::Integer | Sort::Number | Sort::Fraction)
    }

    fn depth(&self) -> usize {
        if let Sort::List(item) | Sort::By(item, _) = self { 1 + item.depth() } else { 0 }
    }

    pub fn listed(self) -> Sort {
        Sort::List(Box::new(if self.depth() < DEEPEST { self } else { Sort::Any }))
    }

    /// Of what a loop goes through.
    pub fn item(&self) -> Sort {
        match self {
            Sort::List(item) => (**item).clone(),
            Sort::Range => Sort::Integer,
            Sort::Map | Sort::Word => Sort::Word,
            Sort::None | Sort::Thing(_) | Sort::Entry(_) => self.clone(),
            _ => Sort::Any,
        }
    }

    pub fn operated(&self, operator: Operator, other: &Sort) -> Sort {
        let exact = if operator == Operator::Divide { Operator::Fraction } else { operator };
        match (self, other) {
            _ if matches!(operator, Operator::UpTo | Operator::Through) => Sort::Range,
            (Sort::List(_), Sort::List(_)) => self.or(other),
            (Sort::List(_), _) if operator == Operator::Extend => self.or(&other.clone().listed()),
            (Sort::None, _) | (_, Sort::None) => Sort::None,
            (Sort::By(a, by), Sort::By(b, _)) => Sort::By(a.operated(exact, b).into(), *by),
            (Sort::By(item, by), number) | (number, Sort::By(item, by)) if number.is_number() => {
                Sort::By(item.operated(exact, number).into(), *by)
            }
            _ if operator == Operator::Fraction && self.is_number() && other.is_number() => Sort::Fraction,
            _ if self.is_number() && other.is_number() || self == other => self.or(other),
            _ => Sort::Any,
        }
    }

    pub fn rounded(&self) -> Sort {
        match self {
            Sort::Number | Sort::Fraction => Sort::Integer,
            Sort::By(item, by) => Sort::By(item.rounded().into(), *by),
            other => other.clone(),
        }
    }
}
