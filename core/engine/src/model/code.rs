//! Compiled code: instructions over a frame of registers.

use std::sync::Mutex;

use rustc_hash::FxHashMap;

use super::val::{Head, Val};

pub type FunctionId = usize;
pub type Reg = u16;
/// For a jump forward, how many instructions it skips. For the jump back of a loop, the position of one.
pub type Target = u32;

/// Where an instruction came from: a function, and a position in the code that it was compiled from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Site {
    pub function: u32,
    /// From 1; 0 stands for the function as a whole.
    pub line: u32,
    pub column: u32,
}

/// A formula, a script or a function of one. What every call reads comes first, in one line of a processor's cache.
#[derive(Debug, Default)]
#[repr(C, align(64))]
pub struct Function {
    pub ops: Vec<Op>,
    /// The registers as a call finds them, constants included, in one of the [`FRAME_SIZES`] if they fit.
    pub frame: Vec<Val>,
    /// How many leading arguments it takes to work this out.
    pub needs: usize,
    /// Which of the first few arguments it reads.
    pub is_read: [bool; FEW],
    /// Whether it only reads, and does enough work that its results may be worth keeping.
    pub is_costly: bool,
    /// Whether it is neither constant nor costly, and has the smallest frame.
    pub is_plain: bool,
    /// Whether it can reach no thing but through its arguments. Games then share its results and their costs.
    pub is_timeless: bool,
    /// Its result, if that is always the same.
    pub constant: Option<Val>,
    /// The arguments that it reads, in order. Each goes into the register of the same number.
    pub uses: Vec<usize>,
    /// The registers of each [`Args::Many`].
    pub operands: Vec<Vec<Reg>>,
    /// One for each instruction.
    pub sites: Vec<Site>,
    pub shared: Mutex<FxHashMap<Vec<Val>, Shared>>,
    pub at: Site,
}

/// A result and its cost, unless it is one that games cannot share.
pub type Shared = Option<(Val, usize)>;

pub const FRAME_SIZES: [usize; 2] = [16, 64];
/// The arguments of nearly every call.
pub const FEW: usize = 4;

/// The registers that a call takes its arguments from.
#[derive(Clone, Copy, Debug)]
pub enum Args {
    /// How many there are, and then those and any others.
    Few(u8, [u8; FEW]),
    /// A position among [`Function::operands`].
    Many(u32),
}

/// `of.word`, with the compiler's guess at what `of` is. A right guess spares looking the word up.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub to: Reg,
    pub of: Reg,
    pub head: Head,
    pub slot: u16,
    pub word: u32,
}

/// Jumps to `target` if a test of `a` and `b` comes out as `wanted`.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub a: Reg,
    pub b: Reg,
    pub wanted: bool,
    pub target: Target,
}

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
#[rustfmt::skip]
pub enum Op {
    Move { to: Reg, from: Reg },
    Load { to: Reg, value: Val },
    /// That, and a jump.
    Leave { to: Reg, target: Target, value: Val },
    Field(Access),
    /// A field, and with it the test that comes next.
    FieldIsNone(Access),
    FieldIsEqual(Access),
    FieldIsTrue(Access),
    /// A field of a thing that is known at load, and that with a test for equality.
    Slot { to: Reg, slot: u32 },
    IfSlotIs { slot: u32, b: Reg, wanted: bool, target: Target },
    /// The things that refer to one.
    Referrers(Access),
    /// A slot that no rule changes.
    Fixed(Access),
    FixedIsTrue(Access),
    /// A derived value or a stat.
    Kept(Access),
    /// An entry's figure, or a `by` field's value for one entry.
    Figure(Access),
    /// An entry's formula that takes no arguments.
    Formula(Access),
    Get { to: Reg, of: Reg, word: u32 },
    Index { to: Reg, of: Reg, key: Reg },
    Length { to: Reg, of: Reg },
    /// Writes a field and jumps, if the guess at what `of` is was right.
    Store { of: Reg, head: Head, slot: u16, from: Reg, done: Target },
    /// Writes a thing's field and jumps, or else leaves a changed copy in `into`. While another register,
    /// `own`, holds the same list, nothing else does, and it needs no copying.
    Put { into: Reg, key: Reg, from: Reg, own: Reg, done: Target },
    /// Any of the operators that are a sum of two integers.
    Add { operator: Operator, to: Reg, a: Reg, b: Reg },
    Subtract { to: Reg, a: Reg, b: Reg },
    Multiply { to: Reg, a: Reg, b: Reg },
    Min { to: Reg, a: Reg, b: Reg },
    Max { to: Reg, a: Reg, b: Reg },
    Operate { operator: Operator, to: Reg, a: Reg, b: Reg },
    Jump { target: Target },
    /// The jump back of a loop, which is paid for.
    Repeat { target: Target },
    IfTrue(Test),
    IfNone(Test),
    IfEqual(Test),
    /// `b` is the entry or thing that an id in quotes most likely stands for.
    IfNamed { a: Reg, b: Reg, wanted: bool, word: u32, target: Target },
    /// Equality for `switch`, where values of different sorts merely differ.
    IfMatches(Test),
    IfLess(Test),
    IfAtMost(Test),
    IfMore(Test),
    IfAtLeast(Test),
    IfIn(Test),
    /// Starts to go through a list, a range or whatever else gives options, and jumps to the [`Op::Next`].
    Walk { are_options: bool, cursor: Reg, range: Reg, of: Reg, target: Target },
    /// Takes the next item and jumps back, if there is one.
    Next { item: Reg, cursor: Reg, range: Reg, target: Target },
    /// Notes the top of the heap, and frees what has been made since.
    Mark { mark: Reg },
    Release { mark: Reg },
    /// Starts to gather values.
    Begin { start: Reg },
    Gather { from: Reg },
    End { how: Gathering, to: Reg, start: Reg },
    Call { to: Reg, function: u32, args: Args },
    /// Calls a stat or an entry's code or, if the first argument has none by that name, a built-in function.
    Method { or: Option<Native>, to: Reg, word: u32, args: Args },
    Native { native: Native, to: Reg, args: Args },
    Deed { deed: Deed, to: Reg, args: Args },
    Suppose { thing: Reg, fields: Reg },
    EndSuppose,
    /// Starts to note which secrets are looked at.
    Watch { start: Reg },
    /// Makes a value as secret as those that have been. To go through a list, it makes each item so.
    Veil { value: Reg, start: Reg, by_item: bool },
    /// Forgets them.
    Unwatch { start: Reg },
    Return { from: Reg },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    /// `+=`, which also puts one item on a list.
    Extend,
    /// The addition of `sum`, for numbers alone.
    Total,
    Subtract,
    Multiply,
    Divide,
    Fraction,
    Remainder,
    Power,
    Min,
    Max,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    UpTo,
    Through,
}

/// What is made of gathered values. The last five take a rank and an item in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gathering {
    List,
    Flat,
    Record,
    Text,
    Sorted,
    Lowest,
    Highest,
    AllLowest,
    AllHighest,
}

/// A built-in function that needs nothing but the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Native {
    Len, IsEmpty, Contains, IndexOf, First, Last, Take, Skip, Reversed, Unique, WithCopies, Join, Counts, Without, Sum,
    Pushed, Popped, Cleared,
    Fraction, Min, Max, RoundDown, RoundUp, Abs, Negate, Positive, IsEven, IsOdd, Range, ChanceOf,
    ToString, TypeOf, Text,
    Distance, Routes, CostTo, PathTo,
    Every, Create, Remove,
    MixIn, PutOnTop, PutUnder, Shuffle, TakeOut, Reveal,
    /// For an action's searches: whether a value gives an option, and a formula by its number.
    HasOption, Evaluate,
    /// The thing with an id, in code that is typed in.
    Named,
    /// Fails, for a change to what cannot be changed.
    Refuse,
    /// Fails, for a call of a function that a save's rules lack.
    Missing,
    Throw,
}

/// A built-in function that needs the game around the script: its players, its dice or its flow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Deed {
    Choose, ChooseSecretly, Confirm, Offer, Roll, Pick, Draw, DrawSecretly, Log, LogTo,
    /// A `log` whose message is known to exist, and to take these arguments.
    SoundLog,
    Announce, Change, Cancel, EndTurn, TurnsLeft, Reorder, StartAt,
}
