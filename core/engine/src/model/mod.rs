//! The rules as plain tables and compiled code. A model never changes, and any number of games share it.

pub mod board;
pub mod code;
pub mod dice;
mod heap;
pub mod limits;
pub mod names;
pub mod packing;
pub mod tables;
pub mod val;
mod value;

pub use self::code::{Function, FunctionId};
pub use self::dice::Dice;
pub use self::heap::Heap;
pub use self::val::{Tag, Val};
pub use self::value::{EntryId, Map, Name, ThingId, Value};

/// The game itself is the first thing; the places follow, then the players.
pub const THE_GAME: ThingId = 0;

/// The random stream that goes with a name, whatever else the rules hold. It is the name's FNV-1a hash, with top
/// bits that no other stream has.
#[inline]
pub fn stream_of<B: AsRef<[u8]>>(name: impl IntoIterator<Item = B>) -> u64 {
    let add = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    let hash =
        name.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, part| part.as_ref().iter().fold(hash, add));
    hash & u64::MAX >> 2 | 1 << 62
}

/// The slots that come before those of things.
pub mod own_slot {
    /// It holds nothing. A result that depends on who is looking reads it.
    pub const VIEWER: usize = 0;
    /// The things that would be listed by what a field of theirs holds, were that not a secret.
    pub const ADRIFT: usize = 1;
    /// For each kind, the list of the things that have not been removed.
    pub const EVERY: usize = 2;
}

#[derive(Default)]
pub struct Model {
    pub names: names::Names,
    /// The constants. Every game's heap starts with them.
    pub heap: Heap,
    pub functions: Vec<Function>,
    pub params: Vec<Val>,
    pub kinds: Vec<tables::Kind>,
    pub catalogues: Vec<tables::Catalogue>,
    pub tables: Vec<tables::Table>,
    pub stats: Vec<tables::Stat>,
    pub moments: Vec<tables::Moment>,
    pub phases: Vec<tables::Phase>,
    pub actions: Vec<tables::Action>,
    pub endgame: tables::Endgame,
    /// How many arguments each message, and each question, takes.
    pub messages: Vec<usize>,
    pub questions: Vec<usize>,
    pub board: board::Graph,
    /// The lists of the places without waypoints, of all places, and of a grid's directions.
    pub board_lists: Vec<Val>,
    /// The game and the places, then the ids of those and of all the players that there could be.
    pub things: Vec<Val>,
    pub ids: Vec<Val>,
    /// The slots as a game starts, up to the last place's.
    pub slots: Vec<Val>,
    /// The game's slots that keep the order of play, and whether anyone meets a victory.
    pub turn_order_slot: usize,
    pub victory_slot: usize,
    /// How many sources of memos there are: the functions, the stats, the actions, routes and suppositions.
    pub sources: usize,
    /// The most cells, links and memos that a game has had room for. It bears on nothing but speed.
    pub most_room: [std::sync::atomic::AtomicUsize; 3],
}

impl Model {
    pub fn source_of_routes(&self) -> usize {
        self.sources - 2
    }

    pub fn source_of_suppositions(&self) -> usize {
        self.sources - 1
    }

    #[inline]
    pub fn entry(&self, id: EntryId) -> Val {
        self.heap.cell(self.catalogues[id.catalogue].entries, id.index)
    }
}
