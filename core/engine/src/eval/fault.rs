//! Why code stopped. A fault is data, and its values mean something only in the state where it arose.

use crate::model::Val;
use crate::model::code::{Operator, Site};
use crate::model::limits::Limit;
use crate::model::names::Section;
use crate::model::tables::{Topic, Type};

/// Says that the machine holds a [`Fault`]. It is empty, so that results stay in registers.
#[derive(Debug)]
pub struct Stop(pub(super) ());

pub type Outcome<T = ()> = Result<T, Stop>;

#[derive(Debug)]
pub struct Fault {
    pub cause: Cause,
    pub at: Option<Site>,
    /// Where calls went too deep: each function and its arguments, the innermost first.
    pub trail: Vec<(u32, Vec<Val>)>,
    /// Whether its values could give a secret away.
    pub rests_on_secret: bool,
}

#[derive(Debug)]
pub enum Cause {
    /// Whoever answers questions has stopped the step, and knows why.
    Interrupted,
    Thrown(Val),
    Limit(Limit),
    Expected(Shape, Val),
    Misfit(Type, Val),
    /// A value, and a name or an index that it does not have.
    NoMember(Val, Val),
    /// A kind, and a name that is none of its fields.
    NoField(usize, Val),
    Unknown(Section, Val),
    UnknownVariable(Val),
    UnknownFunction(Val),
    UnknownSetting(Val),
    Unwritable(Val),
    Arguments {
        name: Val,
        expected: usize,
        given: usize,
    },
    Incomparable(Val, Val),
    Operands(Operator, Val, Val),
    OtherCatalogue(usize, usize),
    Overflow,
    ReadOnly,
    Removed(Val),
    FixedKind(usize),
    IdTaken(Val),
    EmptyBag(Val),
    NotInBag(Val),
    NoOptions(Topic),
    NoTurn,
    NoOutcome,
    OutsideReaction,
    OnlyInEdits,
    /// An invariant, and the player for whom it does not hold.
    Broken(usize, Val),
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Flag,
    Number,
    Integer,
    Step,
    Word,
    List,
    Map,
    Thing,
    Entry,
    Catalogue,
    Bag,
    Dice,
    Roll,
    Routes,
    Link,
}
