//! Every word that the rules contain, and what it can stand for.

use std::borrow::Cow;
use std::sync::OnceLock;

use smallvec::SmallVec;

use super::code::FunctionId;
use super::dice::Dice;
use super::heap::Heap;
use super::val::{Head, Tag, Val};
use super::value::Map;

/// Where an id is looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Actions,
    Catalogue(usize),
    Kinds,
    Messages,
    Moments,
    Params,
    Phases,
    Questions,
    Tables,
    /// The game, the places and the players.
    Things,
}

/// What a word means after a dot, for things of one kind or entries of one catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Member {
    Field(usize),
    Bag(usize),
    /// A slot that the engine keeps up to date.
    Tracked(usize),
    /// The slot that lists the things of `kind` whose `field` holds this one.
    Referrers {
        slot: usize,
        kind: usize,
        field: usize,
    },
    /// A slot that never changes.
    Fixed(usize),
    Kept(usize),
    /// One with arguments.
    Stat(usize),
    Figure(usize),
    /// The figure is the number of a function, or a list of its result if that is always the same.
    Code {
        figure: usize,
        args: usize,
        writes: bool,
    },
    /// Of a `by` field.
    Key(usize),
}

/// How to work out the value of a slot that is only a cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    Derived(FunctionId),
    Stat(usize),
    TurnOrder,
    Score,
}

#[derive(Default)]
pub struct Meaning {
    pub members: SmallVec<[(Head, Member); 1]>,
    pub items: SmallVec<[(Section, usize); 1]>,
    /// Read when it is first rolled.
    pub(crate) dice: OnceLock<Option<Box<Dice>>>,
}

/// The words that the engine itself knows. They come first, in this order.
#[rustfmt::skip]
pub const OWN_WORDS: [&str; 21] = [
    "pass", "id", "kind", "catalogue", "text", "value", "known", "cards", "size", "total", "keys", "places",
    "points", "directions", "len", "is_empty", "limit", "avoid", "stop_at", "shortcuts", "",
];

const fn own_word(text: &str) -> Val {
    let mut number = 0;
    while !OWN_WORDS[number].eq_ignore_ascii_case(text) {
        number += 1;
    }
    Val::word(number)
}

pub mod word {
    use super::{Val, own_word};

    pub const PASS: Val = own_word("pass");
    pub const ID: Val = own_word("id");
    pub const KIND: Val = own_word("kind");
    pub const CATALOGUE: Val = own_word("catalogue");
    pub const TEXT: Val = own_word("text");
    pub const VALUE: Val = own_word("value");
    pub const KNOWN: Val = own_word("known");
    pub const CARDS: Val = own_word("cards");
    pub const SIZE: Val = own_word("size");
    pub const TOTAL: Val = own_word("total");
    pub const KEYS: Val = own_word("keys");
    pub const PLACES: Val = own_word("places");
    pub const POINTS: Val = own_word("points");
    pub const DIRECTIONS: Val = own_word("directions");
    pub const LEN: Val = own_word("len");
    pub const IS_EMPTY: Val = own_word("is_empty");
    pub const LIMIT: Val = own_word("limit");
    pub const AVOID: Val = own_word("avoid");
    pub const STOP_AT: Val = own_word("stop_at");
    pub const SHORTCUTS: Val = own_word("shortcuts");
    pub const EMPTY: Val = own_word("");
}

pub struct Names {
    words: Map<Meaning>,
    longest: usize,
}

impl Default for Names {
    fn default() -> Self {
        let mut names = Names { words: Map::default(), longest: 0 };
        OWN_WORDS.iter().for_each(|word| _ = names.add(word));
        names
    }
}

impl Names {
    /// All words must be added before any value is made, so that equal words are equal values.
    pub fn add(&mut self, text: &str) -> (Val, &mut Meaning) {
        self.longest = self.longest.max(text.len());
        let number = self
            .words
            .get_index_of(text)
            .unwrap_or_else(|| self.words.insert_full(text.into(), Meaning::default()).0);
        (Val::word(number), &mut self.words[number])
    }

    /// In the order of their numbers.
    pub fn all(&self) -> impl Iterator<Item = &super::Name> {
        self.words.keys()
    }

    pub fn known(&self, text: &str) -> Option<Val> {
        self.words.get_index_of(text).map(Val::word)
    }

    /// Whether a word of this many characters is surely none of these.
    pub fn is_beyond(&self, length: usize) -> bool {
        length > self.longest
    }

    pub fn word(&self, heap: &mut Heap, text: &str) -> Val {
        self.known(text).unwrap_or_else(|| spell(heap, text))
    }

    /// `word` must be a word.
    pub fn text(&self, heap: &Heap, word: Val) -> Cow<'_, str> {
        let letter = |cell: &Val| char::from_u32(cell.as_int()? as u32);
        match word.is(Tag::Word) {
            true => Cow::Borrowed(self.name(word)),
            false => heap.cells(word).iter().filter_map(letter).collect(),
        }
    }

    /// `word` must be one of these.
    pub fn name(&self, word: Val) -> &super::Name {
        self.words.get_index(word.offset()).expect("a word's number comes from this table").0
    }

    #[inline]
    pub fn meaning(&self, word: Val) -> Option<&Meaning> {
        word.is(Tag::Word).then(|| &self.words[word.offset()])
    }

    #[inline]
    pub fn member(&self, head: Head, word: Val) -> Option<&Member> {
        self.meaning(word)?.members.iter().find(|member| member.0 == head).map(|member| &member.1)
    }

    #[inline]
    pub fn find(&self, section: Section, word: Val) -> Option<usize> {
        self.meaning(word)?.items.iter().find(|item| item.0 == section).map(|item| item.1)
    }
}

/// The characters of `text`, whether or not the rules contain it.
pub fn spell(heap: &mut Heap, text: &str) -> Val {
    let start = heap.top();
    heap.cells.extend(text.chars().map(|letter| Val::count(letter as usize)));
    heap.close(Tag::Text as Head, start)
}
