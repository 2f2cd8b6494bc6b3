//! A value as running code holds it: one machine word, copied freely.

use std::fmt;

/// From the lowest bit: a [`Tag`] (4 bits), a sort (12), an index or length (16) and an offset (32). An
/// integer takes all but the tag, which is 0, so that integers add and compare as they are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Val(u64);

/// A tag and a sort: one comparison tells that a value is a thing of some kind, or an entry of some catalogue.
pub type Head = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tag {
    Int,
    /// Its kind, its index, and where its slots start.
    Thing,
    /// Its catalogue, its index, and where its figures start in the heap.
    Entry,
    /// A word that the rules contain, by its number.
    Word,
    Flag,
    /// In lowest terms, and never whole.
    Fraction,
    /// Its number, and where its slots start.
    Secret,
    /// Its thing's index, and its slot.
    Bag,
    Action,
    /// An [`Atom`].
    Atom,
    /// This and those that follow are a run of cells in the heap.
    List,
    /// A value for each entry of a catalogue.
    By,
    /// Keys and values in turn, in the order of the keys.
    Record,
    /// The characters of any other word.
    Text,
    /// A number too large for one word: the halves of its numerator, then of its denominator.
    Big,
    /// A [`Parcel`].
    Parcel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atom {
    None,
    /// What a player reads in place of a secret that is not theirs.
    Hidden,
    Params,
    Board,
    Table,
    /// In a slot whose value must be worked out again, or a cell that a list may grow into.
    Vacant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parcel {
    /// Its start, its end, its step, and whether the end is in it.
    Range,
    /// A step for each place of the board, then the places reached.
    Routes,
    /// A message, then its arguments.
    Phrase,
    /// A separator, then what it comes between.
    Joined,
    /// The entry that is to be put into words.
    Summary,
}

const TAG: u64 = 15;
const TAGS: [Tag; 16] = {
    use Tag::*;
    [Int, Thing, Entry, Word, Flag, Fraction, Secret, Bag, Action, Atom, List, By, Record, Text, Big, Parcel]
};

pub const fn head(tag: Tag, sort: usize) -> Head {
    tag as u16 | (sort as u16) << 4
}

impl Val {
    pub const NONE: Val = Val::atom(Atom::None);
    pub const HIDDEN: Val = Val::atom(Atom::Hidden);
    pub const VACANT: Val = Val::atom(Atom::Vacant);
    pub const FALSE: Val = Val::flag(false);
    pub const TRUE: Val = Val::flag(true);
    pub const ZERO: Val = Val::small(0);
    pub const ONE: Val = Val::small(1);
    pub const EMPTY: Val = Val::new(Tag::List as u16, 0, 0);
    /// The longest run of cells.
    pub const LONGEST: usize = u16::MAX as usize;

    #[inline(always)]
    pub const fn new(head: Head, index: usize, offset: usize) -> Val {
        Val(head as u64 | (index as u64) << 16 | (offset as u64) << 32)
    }

    pub const fn atom(atom: Atom) -> Val {
        Val::new(head(Tag::Atom, atom as usize), 0, 0)
    }

    pub const fn table(index: usize) -> Val {
        Val::new(head(Tag::Atom, Atom::Table as usize), 0, index)
    }

    #[inline(always)]
    pub const fn flag(flag: bool) -> Val {
        Val::new(Tag::Flag as u16, 0, flag as usize)
    }

    #[inline(always)]
    pub const fn word(number: usize) -> Val {
        Val::new(Tag::Word as u16, 0, number)
    }

    #[inline(always)]
    pub const fn action(index: usize) -> Val {
        Val::new(Tag::Action as u16, 0, index)
    }

    pub const fn secret(number: usize, offset: usize) -> Val {
        Val(Tag::Secret as u64 | (number as u64) << 4 | (offset as u64) << 32)
    }

    /// An integer that is known to fit in 60 bits.
    #[inline(always)]
    pub const fn small(number: i64) -> Val {
        Val((number << 4) as u64)
    }

    #[inline(always)]
    pub const fn count(count: usize) -> Val {
        Val::small(count as i64)
    }

    #[inline(always)]
    pub fn int(number: i64) -> Option<Val> {
        (number << 4 >> 4 == number).then_some(Val::small(number))
    }

    #[inline(always)]
    pub fn fraction(numerator: i64, denominator: i64) -> Option<Val> {
        let fits = i32::try_from(numerator).is_ok() && denominator < 1 << 28;
        fits.then_some(Val(Tag::Fraction as u64 | (denominator as u64) << 4 | (numerator as u64) << 32))
    }

    #[inline(always)]
    pub fn tag(self) -> Tag {
        TAGS[(self.0 & TAG) as usize]
    }

    #[inline(always)]
    pub fn is(self, tag: Tag) -> bool {
        self.0 & TAG == tag as u64
    }

    #[inline(always)]
    pub fn is_parcel(self, parcel: Parcel) -> bool {
        self.head() == head(Tag::Parcel, parcel as usize)
    }

    #[inline(always)]
    pub fn is_thing_of(self, kind: usize) -> bool {
        self.head() == head(Tag::Thing, kind)
    }

    #[inline(always)]
    pub fn is_in_heap(self) -> bool {
        self.0 & TAG >= Tag::List as u64
    }

    #[inline(always)]
    pub fn is_word(self) -> bool {
        self.is(Tag::Word) || self.is(Tag::Text)
    }

    #[inline(always)]
    pub fn is_number(self) -> bool {
        self.is(Tag::Int) || self.is(Tag::Fraction) || self.is(Tag::Big)
    }

    /// Whether both have one tag, and it is one whose values are equal only if their bits are.
    #[inline(always)]
    pub fn is_plainly_like(self, other: Val) -> bool {
        self.has_tag_of(other) && self.0 & TAG <= Tag::Fraction as u64
    }

    #[inline(always)]
    pub fn has_tag_of(self, other: Val) -> bool {
        (self.0 ^ other.0) & TAG == 0
    }

    #[inline(always)]
    pub fn head(self) -> Head {
        self.0 as u16
    }

    #[inline(always)]
    pub fn sort(self) -> usize {
        usize::from(self.head() >> 4)
    }

    /// A thing's or an entry's index, or the length of a run of cells.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from((self.0 >> 16) as u16)
    }

    #[inline(always)]
    pub fn offset(self) -> usize {
        (self.0 >> 32) as usize
    }

    /// A secret's number, or a fraction's denominator.
    #[inline(always)]
    pub fn serial(self) -> usize {
        (self.0 as u32 >> 4) as usize
    }

    #[inline(always)]
    pub fn bits(self) -> i64 {
        self.0 as i64
    }

    #[inline(always)]
    pub fn as_int(self) -> Option<i64> {
        self.is(Tag::Int).then_some(self.bits() >> 4)
    }

    /// What [`Val::count`] was given.
    #[inline(always)]
    pub fn position(self) -> usize {
        (self.0 >> 4) as usize
    }

    /// Applies to two integers an operation that is the same on their bits, as a sum is.
    #[inline(always)]
    pub fn with_bits(self, other: Val, operate: impl Fn(i64, i64) -> Option<i64>) -> Option<Val> {
        if self.are_ints(other) {
            operate(self.bits(), other.bits()).map(|bits| Val(bits as u64))
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn are_ints(self, other: Val) -> bool {
        (self.0 | other.0) & TAG == 0
    }

    /// Part of a run of cells, as a list.
    #[inline(always)]
    pub fn slice(self, start: usize, length: usize) -> Val {
        Val::new(Tag::List as u16, length, self.offset() + start)
    }

    /// A list that is not empty, less its first item.
    #[inline(always)]
    pub fn rest(self) -> Val {
        Val(self.0.wrapping_add((1 << 32) - (1 << 16)))
    }
}

impl fmt::Debug for Val {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_int() {
            Some(number) => write!(f, "{number}"),
            None => write!(f, "{:?}({}, {}, {})", self.tag(), self.sort(), self.index(), self.offset()),
        }
    }
}
