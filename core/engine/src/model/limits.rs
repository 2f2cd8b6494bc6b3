//! Bounds that keep any rules from hanging or exhausting the machine. They count work and memory, never
//! time, so that one seed gives one result under any load. `docs/rules.md` lists them.

/// A secret's audience is one bit a seat.
pub const PLAYERS: usize = 32;
/// Those on a roll keep its exact odds quick to work out.
pub const DICE: usize = 40;
pub const SIDES: usize = 100;
pub const KEPT_DICE: usize = 10;
/// From the lowest total of a roll to the highest.
pub const TOTALS: usize = 2_000;
/// How many times one die is rolled again.
pub const EXPLOSIONS: usize = 9;
/// Kinds, and catalogues with one-of lists. A value has 12 bits for either.
pub const SORTS: usize = 4_000;
pub const THINGS: usize = 20_000;
/// Items in a list, options of a question, characters in a word.
pub const ITEMS: usize = 10_000;
pub const NESTING: usize = 32;
/// Calls, derived values, stats and reactions, one within another. So many fit in a stack of 1 MiB.
pub const DEPTH: usize = 200;
pub const OPERATIONS: u64 = 100_000_000;
pub const STEP_BYTES: usize = 128 << 20;
pub const GAME_BYTES: usize = 32 << 20;
/// Values within one that leaves the engine, to be shown or recorded.
pub const SHOWN_VALUES: usize = 1_000_000;
pub const STEPS_PER_GAME: u64 = 250_000;
/// Far lower, so that players who trade in a circle are stopped in good time.
pub const STEPS_PER_ROUND: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Things,
    Items,
    Characters,
    Nesting,
    Depth,
    Operations,
    StepMemory,
    GameMemory,
    ShownValues,
    StepsPerGame,
    StepsPerRound,
}
