//! The parts of the rules, as plain tables. An `id` is a word.

use super::code::FunctionId;
use super::dice::Dice;
use super::val::{Tag, Val, head};

pub const GAME: usize = 0;
pub const PLAYER: usize = 1;
pub const PLACE: usize = 2;

/// Slots of the fields that the engine itself reads.
pub mod slot {
    pub const ROUND: usize = 0;
    pub const FIRST_PLAYER: usize = 1;
    pub const SEAT: usize = 0;
    pub const OUT: usize = 1;
}

/// Whether a field, by its kind and slot, bears on whose turn it is.
pub fn sets_turns(kind: usize, slot: usize) -> bool {
    [(GAME, slot::FIRST_PLAYER), (PLAYER, slot::OUT)].contains(&(kind, slot))
}

/// The two roots of the phases: `setup` runs once, `round` until the game ends.
pub const SETUP: usize = 0;
pub const ROUND: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Integer,
    Fraction,
    Flag,
    Word,
    Thing(usize),
    Entry(usize),
    List(Box<Type>),
    /// One value for each entry of a catalogue.
    By(Box<Type>, usize),
    /// Kept as a list of layers, the top one last.
    Bag(Box<Type>),
    Table(Box<Type>),
    /// Stands in for a type that could not be read, and takes any value without a further finding.
    Unknown,
}

impl Type {
    /// Whether a value is of this type as it stands, with nothing in it to look at.
    #[inline(always)]
    pub fn plainly_holds(&self, value: Val) -> bool {
        match self {
            Type::Integer => value.is(Tag::Int),
            Type::Fraction => value.is(Tag::Int) || value.is(Tag::Fraction),
            Type::Flag => value.is(Tag::Flag),
            Type::Word => value.is(Tag::Word),
            Type::Thing(kind) => value.is_thing_of(*kind) || value == Val::NONE,
            Type::Entry(catalogue) => value.head() == head(Tag::Entry, *catalogue) || value == Val::NONE,
            _ => false,
        }
    }
}

/// A thing's slots are its fields, whether it exists, what the engine tracks for it, and then its cache.
pub struct Kind {
    pub id: Val,
    pub fields: Vec<Field>,
    /// The slots of a new thing.
    pub blank: Vec<Val>,
    /// The slots that list the things which refer to it. The game's next slot lists the seats.
    pub referrers: std::ops::Range<usize>,
    pub first_kept: usize,
    /// How to fill the slots from there on, as far as they have names.
    pub kept: Vec<super::names::Kept>,
    /// The slot of `owner`, through which effects reach the thing.
    pub owner: Option<usize>,
    /// The slots whose entries give effects and reactions, each with its catalogue.
    pub held: Vec<(usize, usize)>,
    pub named_after: Option<usize>,
    pub lettered: bool,
}

impl Kind {
    /// The slot that says whether the thing has not been removed.
    #[inline]
    pub fn exists(&self) -> usize {
        self.fields.len()
    }
}

pub struct Field {
    pub id: Val,
    pub of: Type,
    pub is_writable: bool,
    /// Whether no rule changes it once its thing is made, so that results need not note that they read it.
    pub is_fixed: bool,
    /// The slot, on the thing that this field holds, that lists all those whose field holds it.
    pub referrers: Option<usize>,
    /// Whether nothing else follows from a change to it.
    pub is_inert: bool,
}

impl Field {
    /// The slot of the list that a thing is in while this field of it holds `value`.
    #[inline]
    pub fn list_on(&self, value: Val) -> Option<usize> {
        if value.is(Tag::Secret) {
            return self.referrers.map(|_| super::own_slot::ADRIFT);
        }
        let is_referred = matches!(self.of, Type::Thing(kind) if value.is_thing_of(kind));
        self.referrers.filter(|_| is_referred).map(|slot| value.offset() + slot)
    }
}

pub struct Catalogue {
    pub id: Val,
    /// The list of its entries.
    pub entries: Val,
    pub ids: Vec<Val>,
    pub copies: Vec<usize>,
}

pub struct Table {
    pub dice: Dice,
    pub stream: u64,
    /// The outcome of each total in the span of the dice.
    pub results: Vec<Val>,
    /// Its outcomes, if it can stand for a custom die.
    pub faces: Option<std::sync::Arc<[i64]>>,
}

/// Its formulas take the thing, its player, the stat's arguments and, in an effect, the entry and its level.
pub struct Stat {
    pub id: Val,
    pub args: Vec<Type>,
    pub base: FunctionId,
    pub is_flag: bool,
    pub rounding: Option<Rounding>,
    pub min: Option<FunctionId>,
    pub max: Option<FunctionId>,
    /// In the order that they apply.
    pub effects: Vec<Effect>,
    /// The effects that apply without being held.
    pub standing: Vec<usize>,
    pub sources: Vec<Source>,
}

/// A field that can hold entries which bear on a stat.
pub struct Source {
    pub kind: usize,
    pub slot: usize,
    /// An entry, and an effect that each copy of it gives a level of.
    pub effects: Vec<(Val, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rounding {
    Down,
    Up,
}

/// What an effect does to a stat. They apply in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operation {
    /// Replaces the base.
    Set,
    Add,
    Multiply,
    /// Raises the result to a floor.
    Min,
    /// Lowers the result to a ceiling.
    Max,
}

pub struct Effect {
    /// The entry that must be held; with `()`, the effect always applies.
    pub entry: Val,
    pub operation: Operation,
    /// At each level; the last stands for all higher ones.
    pub amounts: Vec<FunctionId>,
    pub when: Option<FunctionId>,
    /// Of a group's effects with one operation, only the largest counts.
    pub group: Option<Val>,
}

pub struct Moment {
    pub args: usize,
    /// The argument that reactions may change.
    pub outcome: Option<usize>,
    /// In the order that they happen.
    pub reactions: Vec<Reaction>,
}

/// Its formulas take the moment's arguments, then the holder and the entry.
pub struct Reaction {
    /// The entry that must be held, then those that bring it. With none, the reaction always applies.
    pub entries: Vec<Val>,
    /// Whether any holder reacts, not just the moment's subject, its owners and the game.
    pub anyone: bool,
    pub when: Option<FunctionId>,
    pub script: FunctionId,
}

/// Its formulas take the player whose turn it is.
pub struct Phase {
    pub parent: Option<usize>,
    pub when: Option<FunctionId>,
    pub repeat_while: Option<FunctionId>,
    pub each_player: bool,
    pub order: Option<FunctionId>,
    pub turn: Turn,
    /// Whether victories wait for its end.
    pub simultaneous: bool,
    /// Whether a victory is tested at its end.
    pub is_checked: bool,
    /// The fields, by kind and slot, that go back to their defaults as it begins, and as each turn in it does.
    pub resets: Vec<(usize, usize)>,
    pub turn_resets: Vec<(usize, usize)>,
    pub first: Option<FunctionId>,
    pub actions: Vec<usize>,
    pub children: Vec<usize>,
    pub then: Option<FunctionId>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Turn {
    #[default]
    UntilPass,
    OneAction,
    /// One action each, round the table, until all have passed.
    Alternate,
    /// One action each, all chosen unseen before any is carried out.
    Sealed,
}

/// Its formulas take the player, then the parameters chosen so far.
pub struct Action {
    pub id: Val,
    /// What gives the options of each parameter.
    pub parameters: Vec<FunctionId>,
    /// For each number of parameters chosen, the conditions that the last of them settles.
    pub requires: Vec<Vec<FunctionId>>,
    pub limit: Option<FunctionId>,
    pub is_limit_per_round: bool,
    pub compulsory: Option<FunctionId>,
    pub quiet: Option<FunctionId>,
    pub free: bool,
    pub payment: Option<FunctionId>,
    pub script: FunctionId,
    pub test: Test,
    /// The first of its sources of memos: for each parameter, one for its options and one for a bot's best.
    pub source: usize,
    /// The first of the functions that are its [`Action::searches`].
    pub first_search: FunctionId,
}

/// What is asked of an action's parameters. An option is allowed if it can lead to a whole action.
#[derive(Clone, Copy)]
pub enum Search {
    /// Whether a player could complete the action.
    Whole,
    /// Whether this parameter has an allowed option, given those before it.
    Any(usize),
    /// Which of its options, the last argument, are allowed.
    All(usize),
}

impl Action {
    /// In the order of their functions. Each comes twice, the second time for an observer.
    pub fn searches(&self) -> impl Iterator<Item = (Search, bool)> + use<> {
        let by_parameter = (0..self.parameters.len()).flat_map(|at| [Search::Any(at), Search::All(at)]);
        [Search::Whole].into_iter().chain(by_parameter).flat_map(|search| [(search, false), (search, true)])
    }

    #[inline(always)]
    pub fn search(&self, search: Search, is_observed: bool) -> FunctionId {
        let position = match search {
            Search::Whole => 0,
            Search::Any(parameter) => 2 * parameter + 1,
            Search::All(parameter) => 2 * parameter + 2,
        };
        self.first_search + 2 * position + usize::from(is_observed)
    }
}

/// The quickest way to tell whether a player could complete an action.
#[derive(Clone, Copy)]
pub enum Test {
    Always,
    /// Whether its one parameter has an option, once the first conditions hold.
    HasOption(FunctionId),
    /// A search through its parameters, which this slot of the player's keeps.
    Kept(usize),
    Search,
}

/// Every formula here takes a player.
#[derive(Default)]
pub struct Endgame {
    pub victories: Vec<Victory>,
    /// What parts players who win at the same moment: the most of the first, then of the next.
    pub ties: Vec<FunctionId>,
    pub score: Vec<FunctionId>,
    pub invariants: Vec<FunctionId>,
}

pub struct Victory {
    /// The phases at whose end it is checked; with none, it is checked after every step.
    pub check: Vec<usize>,
    pub when: FunctionId,
    pub winners: Option<FunctionId>,
}

/// What a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// Which action to take. In a window that a script opens, even a quiet one causes a prompt.
    Menu {
        is_window: bool,
    },
    Parameter {
        action: usize,
        index: usize,
    },
    Declared(usize),
    Roll {
        table: Option<usize>,
    },
    /// From the bag in this field of this kind.
    Draw {
        kind: usize,
        slot: usize,
    },
    Pick,
}
