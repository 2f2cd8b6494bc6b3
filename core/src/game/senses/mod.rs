//! A question and its position as plain numbers, for a player that learns. All of it is read through that
//! player's view, and means the same in every game of the same rules, and of their variants.

mod options;
mod readings;
mod values;

use engine::eval::Machine;
use engine::model::tables::{PLACE, PLAYER, Topic};
use engine::model::{THE_GAME, Tag, Val};
use engine::play::Ask;

use self::options::Surroundings;
pub use self::readings::readings;
use crate::compile::rules::Ruleset;
use crate::compile::rules::ids::Ids;

/// Each place of a larger board would be too rare a sight to learn from.
const MOST_PLACES: usize = 50;

/// What a key stands for. Others are made from these, and from the ids of fields and entries.
#[derive(Clone, Copy)]
enum Of {
    Question = 1,
    Phase,
    Steps,
    Score,
    Lead,
    Game,
    Me,
    Rival,
    Owned,
    Place,
    Earlier,
    Option,
    Count,
    First,
    Last,
    Within,
    Distance,
}

/// The key of a part of something.
#[inline]
fn part(key: u64, of: usize) -> u64 {
    (key.rotate_left(23) ^ of as u64).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[inline]
fn aspect(key: u64, of: Of) -> u64 {
    part(key, usize::MAX - of as usize)
}

/// Something that a player notices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sense {
    /// That it is so.
    Fact(u64),
    /// How much of it there is.
    Amount(u64, f32),
}

/// What a player notices when they are asked.
#[derive(Clone, Debug, Default)]
pub struct Senses {
    /// Of the position, and then of each option in turn. An amount may come in several parts.
    pub noticed: Vec<Sense>,
    /// Where those of each option begin.
    pub starts: Vec<usize>,
    /// The key of the question.
    pub question: u64,
    /// Their score less the best rival's, as far as they know.
    pub lead: f32,
    /// How many steps the round has taken so far, and how many decisions this one has, as a script may ask for ever.
    pub steps: u64,
}

struct Looker<'a, 'm> {
    rules: &'a Ruleset,
    ids: &'a Ids,
    machine: &'a mut Machine<'m>,
    me: Val,
    noticed: &'a mut Vec<Sense>,
}

/// Fills `senses`, for the options at these positions. The state must be viewed as the player who is asked.
pub fn sense(rules: &Ruleset, machine: &mut Machine, ask: &Ask, options: &[usize], senses: &mut Senses) {
    let (mark, progress) = (machine.state.heap.top(), &machine.state.progress);
    let steps = progress.steps - progress.round_began;
    senses.steps = steps + progress.decisions - progress.earlier_decisions;
    senses.noticed.clear();
    senses.starts.clear();
    let mut looker = Looker::new(rules, machine, ask, &mut senses.noticed);
    senses.question = looker.question(ask.topic);
    looker.fact(senses.question);
    looker.amount(aspect(0, Of::Steps), steps as f32);
    senses.lead = looker.position(ask);
    let mut surroundings = Surroundings::default();
    for index in options {
        senses.starts.push(looker.noticed.len());
        looker.option(senses.question, ask, *index, &mut surroundings);
    }
    machine.state.heap.release(mark);
}

impl<'a, 'm> Looker<'a, 'm> {
    fn new(rules: &'a Ruleset, machine: &'a mut Machine<'m>, ask: &Ask, noticed: &'a mut Vec<Sense>) -> Self {
        Looker { rules, ids: rules.ids(), machine, me: ask.scope[0], noticed }
    }

    fn question(&self, topic: Topic) -> u64 {
        let key = aspect(0, Of::Question);
        match topic {
            Topic::Parameter { action, index } => {
                part(part(key, self.ids.actions[action]), self.ids.parameters[action][index])
            }
            Topic::Declared(question) => part(key, self.ids.questions[question]),
            _ => key,
        }
    }

    /// The key of a field, a stat, an entry, a word, a flag or an action, within something.
    #[inline]
    fn within(&self, key: u64, value: Val) -> u64 {
        part(key, self.ids.number(value))
    }

    #[inline]
    fn fact(&mut self, key: u64) {
        self.noticed.push(Sense::Fact(key));
    }

    #[inline]
    fn amount(&mut self, key: u64, amount: f32) {
        self.noticed.extend((amount != 0.0).then_some(Sense::Amount(key, amount)));
    }

    /// Gives the player's lead.
    fn position(&mut self, ask: &Ask) -> f32 {
        if let Some(frame) = self.machine.state.progress.flow.last() {
            self.fact(part(aspect(0, Of::Phase), self.ids.phases[frame.phase]));
        }
        self.thing(aspect(0, Of::Game), self.machine.state.thing(THE_GAME));
        let score = self.score(self.me);
        let (rival, best) = self.strongest_rival().unzip();
        for (key, player) in [(Of::Me, Some(self.me)), (Of::Rival, rival)] {
            player.into_iter().for_each(|player| self.player(aspect(0, key), player));
        }
        let lead = score - best.unwrap_or(0.0);
        self.amount(aspect(0, Of::Score), score);
        self.amount(aspect(0, Of::Lead), lead);
        let places = self.machine.state.every(PLACE).len();
        for place in (0..places).filter(|_| places <= MOST_PLACES) {
            self.fields(
                part(aspect(0, Of::Place), self.ids.places[place]),
                self.machine.state.every(PLACE)[place],
            );
        }
        for (at, earlier) in ask.scope.iter().enumerate().skip(1) {
            self.closely(part(aspect(self.question(ask.topic), Of::Earlier), at), *earlier);
        }
        lead
    }

    fn score(&mut self, player: Val) -> f32 {
        let has_score = !self.rules.endgame.score.is_empty();
        let score = has_score.then(|| self.quietly(|machine| machine.score(player))).flatten();
        score.and_then(|score| self.number(score)).unwrap_or(0.0)
    }

    /// With their score. Of equals, it is the next to play.
    fn strongest_rival(&mut self) -> Option<(Val, f32)> {
        let (seats, own) = (self.machine.state.seats(), self.me.index());
        let rivals = (own + 1..seats.end).chain(seats.start..own);
        rivals.fold(None, |best, rival| {
            let rival = self.machine.state.thing(rival);
            let score = (!self.machine.state.is_out(rival)).then(|| self.score(rival));
            score
                .filter(|score| best.is_none_or(|(_, best)| *score > best))
                .map(|score| (rival, score))
                .or(best)
        })
    }

    /// Their own figures, and those of their things added up by kind.
    fn player(&mut self, key: u64, player: Val) {
        self.thing(key, player);
        for kind in (PLACE..self.rules.kinds.len()).filter(|kind| self.rules.kinds[*kind].owner.is_some()) {
            let key = part(aspect(key, Of::Owned), self.ids.kinds[kind]);
            for at in 0..self.machine.state.every(kind).len() {
                let thing = self.machine.state.every(kind)[at];
                if self.player_of(thing) == Some(player) {
                    let start = self.noticed.len();
                    self.amount(key, 1.0);
                    self.fields(key, thing);
                    self.count_from(start);
                }
            }
        }
    }

    /// Turns the facts from here on into amounts of 1, so that they add up.
    fn count_from(&mut self, start: usize) {
        for sense in &mut self.noticed[start..] {
            if let Sense::Fact(key) = *sense {
                *sense = Sense::Amount(key, 1.0);
            }
        }
    }

    /// The player at the end of a thing's line of owners.
    fn player_of(&self, mut thing: Val) -> Option<Val> {
        for _ in 0..4 {
            if thing.is_thing_of(PLAYER) {
                return Some(thing);
            }
            let owner = self.known(self.machine.state.field(thing, self.rules.kinds[thing.sort()].owner?));
            thing = owner.is(Tag::Thing).then_some(owner)?;
        }
        None
    }

    /// 1 for the player's own, 2 for a rival's and 0 for nobody's.
    fn side(&self, thing: Val) -> usize {
        self.player_of(thing).map_or(0, |player| 1 + usize::from(player != self.me))
    }
}
