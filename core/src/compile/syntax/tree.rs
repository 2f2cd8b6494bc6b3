//! Code as we check and compile it.

use engine::model::code::Operator;
use engine::model::{FunctionId, Name, Value};

use super::built_ins::{BuiltIn, Does};
use crate::text::Text;

/// In a piece of code. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

pub type Problem = (Position, Text);

/// A formula, a script or a function.
#[derive(Clone, Debug, Default)]
pub struct Body {
    pub parameters: usize,
    /// The name of each variable, parameters first. One that shadows another is another.
    pub locals: Vec<Name>,
    pub root: Expr,
}

/// A function, as a file defines it.
pub struct Definition {
    pub name: Name,
    pub at: Position,
    pub body: Body,
}

#[derive(Clone, Debug, Default)]
pub struct Expr {
    pub form: Form,
    pub parts: Vec<Expr>,
    pub at: Position,
    pub sort: Sort,
}

/// What an expression is, with its parts in brackets.
#[derive(Clone, Debug, Default)]
pub enum Form {
    Constant(Value),
    Local(usize),
    /// A name that is no variable. After linking, it is one that the rules do not know.
    Global(Name),
    Catalogue(usize),
    /// `[parts…]`, in backticks.
    Template,
    List,
    /// `[a value for each key]`
    Map(Vec<Name>),
    /// `[subject]`
    Property(Name),
    /// `[subject, key]`
    Index,
    /// `[arguments…]`, of which the first may stand before a dot.
    Call(Call),
    /// `[body]`, with these variables for its parameters.
    Closure(Vec<usize>),
    /// `[chain]`, which is `()` as soon as a [`Form::Present`] in it is.
    Optional,
    /// `[subject]`, before a `?.` or a `?[`.
    Present,
    Not,
    Negate,
    Positive,
    Binary(Operator),
    Compare(Comparison),
    /// `[item, list]`
    In,
    And,
    Or,
    Coalesce,
    #[default]
    Block,
    /// `[condition, then, otherwise]`
    If,
    /// `[subject, otherwise, guard, arm, guard, arm…]`, with each case and its arm in the order of testing.
    Switch(Vec<(Value, usize)>),
    /// `[condition, body]`
    While {
        is_tested_last: bool,
    },
    /// `[list, body]`, with the variables for the item and its position.
    For(usize, Option<usize>),
    /// `[value]`
    Let(usize),
    /// `[target, value]`
    Assign(Option<Operator>),
    /// `[value]`, as the next two.
    Break,
    Return,
    Throw,
    Continue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub name: Name,
    pub has_dot: bool,
    pub callee: Callee,
}

#[derive(Clone, Copy, Debug)]
pub enum Callee {
    Unknown,
    Function(FunctionId),
    BuiltIn(&'static BuiltIn),
    /// A stat, or an entry's formula or script; failing that, a built-in function of the same name.
    Member(Option<&'static BuiltIn>),
}

/// What is known of the values that an expression gives. Any of them may also be `()` or a secret.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    /// It is not known to give any.
    #[default]
    None,
    Integer,
    Number,
    /// A number that is declared or made as a fraction, though it may be whole.
    Fraction,
    Flag,
    Word,
    Thing(usize),
    Entry(usize),
    List(Box<Sort>),
    By(Box<Sort>, usize),
    Bag(Box<Sort>),
    Table(Box<Sort>),
    Range,
    Map,
    Any,
}

impl Expr {
    pub fn new(form: Form, parts: Vec<Expr>, at: Position) -> Self {
        Expr { form, parts, at, sort: Sort::None }
    }

    pub fn constant(value: Value, at: Position) -> Self {
        Expr::new(Form::Constant(value), Vec::new(), at)
    }

    /// It and all that is within it, outermost first.
    pub fn all(&self) -> impl Iterator<Item = &Expr> {
        let mut pending = vec![self];
        std::iter::from_fn(move || pending.pop().inspect(|next| pending.extend(next.parts.iter().rev())))
    }

    pub fn as_word(&self) -> Option<&Name> {
        if let Form::Constant(Value::Word(word)) = &self.form { Some(word) } else { None }
    }

    pub fn as_local(&self) -> Option<usize> {
        if let Form::Local(local) = self.form { Some(local) } else { None }
    }

    pub fn callee(&self) -> Callee {
        if let Form::Call(call) = &self.form { call.callee } else { Callee::Unknown }
    }

    pub fn built_in(&self) -> Option<&'static BuiltIn> {
        if let Callee::BuiltIn(built_in) = self.callee() { Some(built_in) } else { None }
    }

    /// What it assigns to, or changes in place.
    pub fn target(&self) -> Option<&Expr> {
        let is_in_place = self.built_in().is_some_and(|it| matches!(it.does, Does::Change(_)));
        self.parts.first().filter(|_| is_in_place || matches!(self.form, Form::Assign(_)))
    }

    /// It, then what it is a property or an item of, and so on.
    pub fn path(&self) -> impl Iterator<Item = &Expr> {
        let is_link =
            |form: &Form| matches!(form, Form::Property(_) | Form::Index | Form::Optional | Form::Present);
        std::iter::successors(Some(self), move |link| link.parts.first().filter(|_| is_link(&link.form)))
    }

    /// The variable whose own value it may change.
    pub fn changed_local(&self) -> Option<usize> {
        let root = self.target()?.path().last()?;
        root.as_local()
    }

    /// The expression that gives a block its value.
    pub fn last(&self) -> &Expr {
        self.parts.last().filter(|_| matches!(self.form, Form::Block)).map_or(self, Expr::last)
    }
}

impl Body {
    /// The parameters that it reads, in order.
    pub fn uses(&self) -> Vec<usize> {
        let used = self.root.all().filter_map(Expr::as_local).filter(|local| *local < self.parameters);
        used.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }
}

#[rustfmt::skip]
pub const OPERATORS: [(&str, Operator); 13] = [
    ("+", Operator::Add), ("-", Operator::Subtract), ("*", Operator::Multiply), ("/", Operator::Divide),
    ("%", Operator::Remainder), ("**", Operator::Power), ("&", Operator::And), ("|", Operator::Or),
    ("^", Operator::Xor), ("<<", Operator::ShiftLeft), (">>", Operator::ShiftRight), ("..", Operator::UpTo),
    ("..=", Operator::Through),
];

/// As a designer writes it.
pub fn symbol(operator: Operator) -> &'static str {
    match operator {
        Operator::Extend => "+=",
        Operator::Total => "sum",
        Operator::Fraction => "fraction",
        Operator::Min => "min",
        Operator::Max => "max",
        _ => OPERATORS.into_iter().find(|(_, own)| *own == operator).map_or("", |(symbol, _)| symbol),
    }
}
