//! The functions that scripts can call. None reaches a file, a clock or the network.

use std::ops::RangeInclusive;

use engine::model::code::{Deed, Gathering, Native};
use engine::model::names::Section;

use self::Does::{Act, Change, Loop, Read, Suppose, Write};
use self::Gives::{Any, Drawn, Flag, Integer, Item, Nothing, Number, Same, Special, Word};

/// How many arguments a message, question or moment can take.
const PASSED_ON: usize = 6;

#[derive(Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    pub arity: RangeInclusive<usize>,
    pub does: Does,
    pub gives: Gives,
    /// The argument that is an id, and the section that it comes from.
    pub named: Option<(usize, Section)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Does {
    Read(Native),
    Write(Native),
    Act(Deed),
    /// Changes the list that it is given.
    Change(Native),
    /// Goes through a list with a closure.
    Loop(Pass),
    Suppose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Filter,
    Map,
    FlatMap,
    Count,
    Find,
    Some,
    All,
    Sum,
    Rank(Gathering),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gives {
    Nothing,
    Flag,
    Integer,
    Number,
    Word,
    /// A list like its first argument.
    Same,
    /// An item of that list.
    Item,
    /// What its first argument holds.
    Drawn,
    /// Something that depends on its arguments in a way of its own.
    Special,
    Any,
}

const fn takes(name: &'static str, arity: RangeInclusive<usize>, does: Does, gives: Gives) -> BuiltIn {
    BuiltIn { name, arity, does, gives, named: None }
}

const fn one(name: &'static str, does: Does, gives: Gives) -> BuiltIn {
    takes(name, 1..=1, does, gives)
}

const fn two(name: &'static str, does: Does, gives: Gives) -> BuiltIn {
    takes(name, 2..=2, does, gives)
}

/// It has `own` arguments, and passes the rest on to what its id names.
const fn passing(name: &'static str, own: usize, does: Does, gives: Gives) -> BuiltIn {
    takes(name, own..=own + PASSED_ON, does, gives)
}

impl BuiltIn {
    const fn naming(self, position: usize, section: Section) -> Self {
        BuiltIn { named: Some((position, section)), ..self }
    }

    pub fn acts(&self) -> bool {
        matches!(self.does, Write(_) | Act(_))
    }

    pub fn takes_closure(&self) -> bool {
        matches!(self.does, Loop(_) | Suppose)
    }
}

/// Those that a script's function may not be named after.
static FUNCTIONS: [BuiltIn; 27] = [
    passing("choose", 3, Act(Deed::Choose), Special).naming(1, Section::Questions),
    passing("choose_secretly", 3, Act(Deed::ChooseSecretly), Special).naming(1, Section::Questions),
    passing("confirm", 2, Act(Deed::Confirm), Flag).naming(1, Section::Questions),
    two("offer", Act(Deed::Offer), Flag).naming(1, Section::Actions),
    one("roll", Act(Deed::Roll), Special).naming(0, Section::Tables),
    two("chance_of", Read(Native::ChanceOf), Number),
    one("pick", Act(Deed::Pick), Item),
    one("draw", Act(Deed::Draw), Drawn),
    two("draw_secretly", Act(Deed::DrawSecretly), Drawn),
    takes("reveal", 1..=2, Write(Native::Reveal), Special),
    passing("log", 1, Act(Deed::Log), Nothing).naming(0, Section::Messages),
    passing("log_to", 2, Act(Deed::LogTo), Nothing).naming(1, Section::Messages),
    passing("text", 1, Read(Native::Text), Any).naming(0, Section::Messages),
    passing("announce", 1, Act(Deed::Announce), Any).naming(0, Section::Moments),
    one("change", Act(Deed::Change), Nothing),
    takes("cancel", 0..=0, Act(Deed::Cancel), Nothing),
    takes("create", 1..=3, Write(Native::Create), Special).naming(0, Section::Kinds),
    one("remove", Write(Native::Remove), Nothing),
    one("every", Read(Native::Every), Special).naming(0, Section::Kinds),
    takes("end_turn", 0..=0, Act(Deed::EndTurn), Nothing),
    two("start_at", Act(Deed::StartAt), Nothing).naming(1, Section::Phases),
    two("fraction", Read(Native::Fraction), Special),
    one("round_down", Read(Native::RoundDown), Special),
    one("round_up", Read(Native::RoundUp), Special),
    one("abs", Read(Native::Abs), Special),
    two("min", Read(Native::Min), Special),
    two("max", Read(Native::Max), Special),
];

/// Those that give way to a script's function of the same name.
static METHODS: [BuiltIn; 48] = [
    two("mix_in", Write(Native::MixIn), Nothing),
    two("put_on_top", Write(Native::PutOnTop), Nothing),
    two("put_under", Write(Native::PutUnder), Nothing),
    one("shuffle", Write(Native::Shuffle), Nothing),
    two("take_out", Write(Native::TakeOut), Nothing),
    takes("turns_left", 0..=0, Act(Deed::TurnsLeft), Special),
    one("reorder", Act(Deed::Reorder), Nothing),
    two("distance", Read(Native::Distance), Integer),
    takes("routes", 1..=2, Read(Native::Routes), Any),
    two("cost_to", Read(Native::CostTo), Integer),
    two("path_to", Read(Native::PathTo), Special),
    one("len", Read(Native::Len), Integer),
    one("is_empty", Read(Native::IsEmpty), Flag),
    two("contains", Read(Native::Contains), Flag),
    two("index_of", Read(Native::IndexOf), Integer),
    one("first", Read(Native::First), Item),
    one("last", Read(Native::Last), Item),
    two("take", Read(Native::Take), Same),
    two("skip", Read(Native::Skip), Same),
    one("reversed", Read(Native::Reversed), Same),
    one("unique", Read(Native::Unique), Same),
    one("with_copies", Read(Native::WithCopies), Same),
    two("join", Read(Native::Join), Any),
    two("counts", Read(Native::Counts), Special),
    two("without", Read(Native::Without), Same),
    one("sum", Read(Native::Sum), Special),
    two("filter", Loop(Pass::Filter), Same),
    two("count", Loop(Pass::Count), Integer),
    two("find", Loop(Pass::Find), Item),
    two("some", Loop(Pass::Some), Flag),
    two("all", Loop(Pass::All), Flag),
    two("map", Loop(Pass::Map), Special),
    two("flat_map", Loop(Pass::FlatMap), Special),
    two("sum", Loop(Pass::Sum), Special),
    two("sorted_by", Loop(Pass::Rank(Gathering::Sorted)), Same),
    two("min_by", Loop(Pass::Rank(Gathering::Lowest)), Item),
    two("max_by", Loop(Pass::Rank(Gathering::Highest)), Item),
    two("all_min_by", Loop(Pass::Rank(Gathering::AllLowest)), Same),
    two("all_max_by", Loop(Pass::Rank(Gathering::AllHighest)), Same),
    two("push", Change(Native::Pushed), Nothing),
    one("pop", Change(Native::Popped), Item),
    one("clear", Change(Native::Cleared), Nothing),
    one("type_of", Read(Native::TypeOf), Word),
    one("to_string", Read(Native::ToString), Word),
    one("is_even", Read(Native::IsEven), Flag),
    one("is_odd", Read(Native::IsOdd), Flag),
    takes("range", 3..=3, Read(Native::Range), Special),
    takes("supposing", 3..=3, Suppose, Special),
];

pub fn all() -> impl Iterator<Item = &'static BuiltIn> {
    FUNCTIONS.iter().chain(&METHODS)
}

pub fn find(name: &str, arity: usize) -> Option<&'static BuiltIn> {
    all().find(|built_in| built_in.name == name && built_in.arity.contains(&arity))
}

/// Whether a script function of this name would hide one that is called without a dot.
pub fn is_function(name: &str) -> bool {
    FUNCTIONS.iter().any(|built_in| built_in.name == name)
}
