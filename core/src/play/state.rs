//! Everything that changes during a game, as plain data. A copy shares whatever it does not change.

use std::sync::Arc;

use smallvec::SmallVec;

use super::flow::Frame;
use super::victory::Ending;
use crate::limits;
use crate::rules::kinds::{FIRST_PLAYER, GAME, OUT, PLACE, PLAYER, ROUND, SEAT};
use crate::rules::{Ruleset, id_at};
use crate::value::{Name, ThingId, Value};

/// The game itself is the first thing; the places follow, then the players.
pub const THE_GAME: ThingId = 0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub world: Arc<World>,
    pub flow: Vec<Frame>,
    /// The phase that the last step ended, if it ended one.
    pub ended: Option<usize>,
    /// Each use of an action that has a limit, with its player.
    pub uses: Vec<(usize, ThingId)>,
    /// How many answers chance, then each seat, has given: the position in each random stream.
    pub answered: SmallVec<[u64; 6]>,
    pub decisions: u64,
    pub steps: u64,
    /// How many steps came before this round.
    pub round_began: u64,
    pub ending: Option<Ending>,
}

/// What scripts can read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct World {
    pub things: Vec<Arc<Thing>>,
    /// For each kind, the things that have not been removed.
    pub existing: Vec<Arc<Vec<ThingId>>>,
    pub secrets: Vec<Secret>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub kind: usize,
    pub id: Name,
    /// The entry or thing whose name it bears, followed by `number`.
    pub named_after: Value,
    pub number: usize,
    pub exists: bool,
    pub slots: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Secret {
    pub value: Value,
    pub audience: Audience,
    /// The bag that it was drawn from, where those who have not seen it still count it.
    pub bag: Option<(ThingId, usize)>,
    /// The options that it was chosen from.
    pub among: Arc<[Value]>,
}

/// A set of seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audience(pub u32);

impl Audience {
    pub const EVERYONE: Audience = Audience(u32::MAX);

    pub fn of(seats: impl IntoIterator<Item = usize>) -> Self {
        Audience(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat))
    }

    pub fn includes(self, other: Audience) -> bool {
        self.0 & other.0 == other.0
    }
}

impl Thing {
    pub fn new(rules: &Ruleset, kind: usize, id: Name) -> Self {
        let slots = rules.kinds[kind].fields.values().map(|field| field.default.clone()).collect();
        Thing { kind, id, named_after: Value::None, number: 0, exists: true, slots }
    }
}

impl World {
    pub fn add(&mut self, thing: Thing) -> ThingId {
        if thing.exists {
            Arc::make_mut(&mut self.existing[thing.kind]).push(self.things.len());
        }
        self.things.push(Arc::new(thing));
        self.things.len() - 1
    }

    pub fn find(&self, id: &str) -> Option<ThingId> {
        self.things.iter().position(|thing| &*thing.id == id)
    }

    pub fn slot_mut(&mut self, thing: ThingId, slot: usize) -> &mut Value {
        &mut Arc::make_mut(&mut self.things[thing]).slots[slot]
    }

    /// Every player, by seat.
    pub fn seats(&self) -> &[ThingId] {
        &self.existing[PLAYER]
    }

    pub fn seat_of(&self, thing: ThingId) -> Option<usize> {
        self.seats().iter().position(|player| *player == thing)
    }

    pub fn is_out(&self, thing: ThingId) -> bool {
        self.things[thing].kind == PLAYER && self.things[thing].slots[OUT] == Value::Flag(true)
    }

    /// Who is to be the first player in place of one who is out: the next by seat who is not.
    pub fn new_first_player(&self) -> Option<ThingId> {
        let (seats, first) = (self.seats(), &self.things[THE_GAME].slots[FIRST_PLAYER]);
        let start = seats.iter().position(|player| Value::Thing(*player) == *first).unwrap_or(0);
        let next = seats[start..].iter().chain(seats).copied().find(|player| !self.is_out(*player));
        next.filter(|player| Value::Thing(*player) != *first)
    }

    pub fn round(&self) -> i64 {
        if let Value::Int(round) = self.things[THE_GAME].slots[ROUND] { round } else { 0 }
    }

    /// The id that names `value` in an answer.
    pub fn id_of(&self, rules: &Ruleset, value: &Value) -> Name {
        match value {
            Value::Thing(thing) => self.things[*thing].id.clone(),
            Value::Entry(entry) => id_at(&rules.catalogues[entry.catalogue].entries, entry.index).clone(),
            Value::Action(action) => id_at(&rules.actions, *action).clone(),
            Value::Secret(secret) => self.id_of(rules, &self.secrets[*secret].value),
            Value::Word(word) => word.clone(),
            Value::Flag(true) => "yes".into(),
            Value::Flag(false) => "no".into(),
            Value::Int(number) => number.to_string().into(),
            Value::Fraction(number) => number.to_string().into(),
            Value::List(items) => {
                items.iter().map(|item| self.id_of(rules, item)).collect::<Vec<_>>().join("+").into()
            }
            Value::Words(words) => {
                let (separator, items) = &**words;
                items.iter().map(|item| self.id_of(rules, item)).collect::<Vec<_>>().join(separator).into()
            }
            _ => "none".into(),
        }
    }
}

impl State {
    pub fn new(rules: &Ruleset, players: usize) -> Self {
        let mut world = World { existing: vec![Arc::default(); rules.kinds.len()], ..World::default() };
        world.add(Thing::new(rules, GAME, "game".into()));
        for (id, place) in &rules.board.places {
            let thing = world.add(Thing::new(rules, PLACE, id.clone()));
            for (slot, value) in &place.fields {
                *world.slot_mut(thing, *slot) = value.clone();
            }
        }
        for seat in 1..=players {
            let player =
                world.add(Thing { number: seat, ..Thing::new(rules, PLAYER, format!("p{seat}").into()) });
            *world.slot_mut(player, SEAT) = Value::Int(seat as i64);
        }
        *world.slot_mut(THE_GAME, FIRST_PLAYER) = Value::Thing(world.seats()[0]);
        State { world: Arc::new(world), answered: smallvec::smallvec![0; players + 1], ..State::default() }
    }

    /// How many more steps the game may take, unless the round ends.
    pub fn steps_left(&self) -> i64 {
        limits::STEPS_PER_GAME.min(self.round_began + limits::STEPS_PER_ROUND) as i64 - self.steps as i64
    }

    pub fn world_mut(&mut self) -> &mut World {
        Arc::make_mut(&mut self.world)
    }
}
