//! Plays a past again with guesses in its gaps, for as long as it looks the same.

use std::cell::RefCell;

use engine::eval::{Cause, Machine, Options, Outcome};
use engine::model::{Tag, Val, Value};
use engine::play::{Ask, Event, Privacy, Random, Table};
use engine::state::{Audience, Checkpoint, State};
use rustc_hash::FxHasher;

use super::DEALER;
use super::lookout::Lookout;
use super::past::{Past, World};
use crate::game::dialogue::{Recalled, truth_of};
use crate::game::question::sample;

/// How far back to look among the secrets that the rules used, for the cause of a mismatch.
const RECENT_GLIMPSES: usize = 256;

/// What to answer in a gap.
#[derive(Clone, PartialEq)]
pub enum Guess {
    Anything,
    Card(Value),
    /// A choice's options change from one try to the next, so it is guessed by a random number. A careful
    /// guess passes over the cards that turn up later.
    Lot {
        bits: u32,
        is_careful: bool,
    },
}

#[derive(Clone)]
pub struct Guesses {
    /// Deals the secrets that are older than the cues.
    pub seed: u64,
    /// Whether a guess leaves the cards that later draws of its run need. A card may have been put back, though.
    pub is_sparing: bool,
    /// One for each cue.
    pub gaps: Vec<Guess>,
}

/// Where a replay stopped looking like the past.
pub struct Mismatch {
    pub cue: usize,
    /// Gaps that may be to blame, in a list for each sort of evidence, the likeliest first.
    pub suspects: Vec<Vec<usize>>,
}

/// The start of a step.
struct Mark {
    checkpoint: Checkpoint,
    cue: usize,
    sight: FxHasher,
    glimpses: usize,
}

pub struct Replay<'a> {
    state: State,
    marks: Vec<Mark>,
    seat: Understudy<'a>,
}

/// Answers for everyone.
struct Understudy<'a> {
    past: &'a Past<'a>,
    lookout: Lookout,
    run: RefCell<Run>,
}

struct Run {
    guesses: Guesses,
    random: Random,
    /// The answer to each cue so far, and the secret that it made.
    given: Vec<(Recalled, Option<usize>)>,
    /// The secrets among the options of the question that did not fit.
    offered: Vec<Val>,
    has_arrived: bool,
    effort: usize,
}

impl<'a> Replay<'a> {
    pub fn new(past: &'a Past<'a>, random: Random) -> Self {
        let guesses = Guesses { seed: 0, is_sparing: true, gaps: Vec::new() };
        let run =
            Run { guesses, random, given: Vec::new(), offered: Vec::new(), has_arrived: false, effort: 0 };
        let seat = Understudy { past, lookout: Lookout::new(past.viewer), run: run.into() };
        Replay { state: past.origin.clone(), marks: Vec::new(), seat }
    }

    /// How many answers all its tries have given.
    pub fn effort(&self) -> usize {
        self.seat.run.borrow().effort
    }

    /// Those of the last try, with the gaps that it reached filled in.
    pub fn guesses(&self) -> Guesses {
        self.seat.run.borrow().guesses.clone()
    }

    pub fn attempt(&mut self, guesses: Guesses) -> Result<World, Mismatch> {
        self.go_back(guesses);
        let (model, seat) = (self.seat.past.model, &self.seat);
        loop {
            if self.state.is_untidy() && self.state.tidy(model) {
                self.marks.clear();
            }
            self.marks.push(Mark {
                checkpoint: self.state.checkpoint(),
                cue: seat.run.borrow().given.len(),
                sight: seat.lookout.sight.borrow().clone(),
                glimpses: seat.lookout.glimpsed.borrow().len(),
            });
            seat.run.borrow_mut().effort += 1;
            if !seat.lookout.watch_step(model, &mut self.state, seat) {
                return if seat.run.borrow().has_arrived { Ok(self.world()) } else { Err(self.mismatch()) };
            }
        }
    }

    /// Keeps the steps of the last try that these guesses would not change.
    fn go_back(&mut self, guesses: Guesses) {
        let (past, run, lookout) = (self.seat.past, self.seat.run.get_mut(), &mut self.seat.lookout);
        let same = run.guesses.gaps.iter().zip(&guesses.gaps).take_while(|(old, new)| old == new).count();
        self.marks.retain(|mark| mark.cue <= same && run.guesses.seed == guesses.seed);
        let mark = self.marks.pop();
        if let Some(mark) = &mark {
            self.state.roll_back(past.model, &mark.checkpoint);
        } else {
            self.state.clone_from(&past.origin);
            self.state.deal_again(past.model, &past.older, &mut Random::new(guesses.seed, DEALER, 0));
        }
        let (cue, sight, glimpses) =
            mark.map(|mark| (mark.cue, mark.sight, mark.glimpses)).unwrap_or_default();
        run.given.truncate(cue);
        run.offered.clear();
        lookout.glimpsed.get_mut().truncate(glimpses);
        (run.guesses, run.has_arrived, lookout.sight) = (guesses, false, sight.into());
    }

    fn world(&self) -> World {
        let (past, run, mut state) = (self.seat.past, self.seat.run.borrow(), self.state.clone());
        let start = self.marks.last().expect("a step has begun");
        let pending = past.cues.iter().zip(&run.given).skip(start.cue);
        let recalled = pending.clone().map(|(cue, (answer, secret))| {
            let is_unread = secret.is_some_and(|secret| state.last_read(state.handles()[secret]).is_none());
            let is_free = cue.is_gap() && cue.answer.seat.is_some() && is_unread;
            Recalled { value: answer.value.clone().filter(|_| !is_free), ..*answer }
        });
        let recalled = recalled.chain(past.sealed.iter().cloned()).collect();
        // A card that is dealt again could be the one that this step has to draw.
        let has_drawn = pending.into_iter().any(|(cue, _)| cue.bag.is_some());
        let is_loose =
            |secret: &Val| !has_drawn && !self.seat.lookout.knows(&state, *secret) && state.is_loose(*secret);
        let loose = state.handles()[..start.checkpoint.secrets].iter().copied().filter(is_loose).collect();
        state.roll_back(past.model, &start.checkpoint);
        state.drop_journal();
        World { state, recalled, loose }
    }

    fn mismatch(&self) -> Mismatch {
        let (cues, run, glimpsed) =
            (&self.seat.past.cues, self.seat.run.borrow(), self.seat.lookout.glimpsed.borrow());
        let (cue, gaps) = (run.given.len(), (0..run.given.len()).rev().filter(|at| cues[*at].is_gap()));
        let took_it = |at: &usize| cues[cue].answer.value == run.given[*at].0.value;
        let behind = |secrets: &[Val]| {
            let (mut left, mut seen, mut found) =
                (secrets.to_vec(), rustc_hash::FxHashSet::default(), Vec::new());
            while let Some(secret) = left.pop() {
                if seen.insert(secret) {
                    left.extend(self.state.sources_of(secret));
                    found.extend(run.maker_of(secret).filter(|at| cues[*at].is_gap()));
                }
            }
            found
        };
        let recent = behind(&glimpsed[glimpsed.len().saturating_sub(RECENT_GLIMPSES)..]);
        let mut suspects =
            vec![gaps.clone().filter(took_it).collect(), behind(&run.offered), recent, gaps.collect()];
        suspects.retain(|list: &Vec<usize>| !list.is_empty());
        Mismatch { cue, suspects }
    }
}

impl Run {
    /// The cue whose answer is this secret.
    fn maker_of(&self, secret: Val) -> Option<usize> {
        self.given.iter().rposition(|(_, made)| *made == Some(secret.serial()))
    }
}

impl Understudy<'_> {
    /// The guessed card, or else any that no later draw needs.
    fn draw(&self, run: &mut Run, machine: &mut Machine, ask: &Ask) -> Option<usize> {
        let (at, cues) = (run.given.len(), &self.past.cues);
        let mut cards: Vec<_> =
            (0..ask.options.count()).map(|index| (index, truth_of(machine, ask, index))).collect();
        if let Guess::Card(card) = &run.guesses.gaps[at]
            && let Some((index, _)) = cards.iter().find(|(_, own)| own == card)
        {
            return Some(*index);
        }
        let is_spared = |later: &usize| run.guesses.is_sparing && cues[*later].has_bag_of(&cues[at]);
        for later in (at + 1..cues[at].run.end).filter(is_spared) {
            let guessed = if let Guess::Card(card) = &run.guesses.gaps[later] { Some(card) } else { None };
            let needed = cues[later].answer.value.as_ref().or(guessed);
            if let Some(place) = cards.iter().position(|(_, card)| Some(card) == needed) {
                cards.remove(place);
            }
        }
        let (index, card) = cards.get(run.random.below(cards.len()))?.clone();
        run.guesses.gaps[at] = Guess::Card(card);
        Some(index)
    }

    fn choose(&self, run: &mut Run, machine: &mut Machine, ask: &Ask) -> usize {
        let guess = &mut run.guesses.gaps[run.given.len()];
        let (bits, is_careful) = match *guess {
            Guess::Lot { bits, is_careful } => (bits, is_careful),
            // What was chosen openly and never seen cannot be a card that was seen.
            _ => (run.random.bits() as u32, ask.privacy != Privacy::Secret),
        };
        *guess = Guess::Lot { bits, is_careful };
        if ask.dice.is_some() {
            return sample(ask.dice, 0, &mut Random::new(bits.into(), DEALER, 0));
        }
        let by_lot = |count: usize| ((u64::from(bits) * count as u64) >> 32) as usize;
        let mut stays_unseen = |index: &usize| {
            let option = ask.options.get(&mut machine.state.heap, *index);
            let is_unseen = option.is(Tag::Secret) && !self.lookout.knows(machine.state, option);
            is_unseen && run.maker_of(option).is_none_or(|at| self.past.cues[at].is_gap())
        };
        let unseen: Vec<usize> =
            (0..ask.options.count()).filter(|index| is_careful && stays_unseen(index)).collect();
        unseen.get(by_lot(unseen.len())).copied().unwrap_or_else(|| by_lot(ask.options.count()))
    }

    /// Nothing, if the replay stops here.
    fn follow(&self, run: &mut Run, machine: &mut Machine, ask: &Ask) -> Option<usize> {
        let cue = &self.past.cues[run.given.len()];
        (self.lookout.look(machine.state, ask) == cue.sight).then_some(())?;
        if run.given.len() + 1 == self.past.cues.len() {
            run.has_arrived = self.lookout.survey(machine.model, machine.state) == self.past.survey;
            return None;
        }
        match &cue.answer.value {
            Some(value) => (0..ask.options.count()).find(|index| truth_of(machine, ask, *index) == *value),
            None if cue.bag.is_some() => self.draw(run, machine, ask),
            None => Some(self.choose(run, machine, ask)),
        }
    }
}

impl Table for Understudy<'_> {
    fn answer(&self, machine: &mut Machine, ask: &Ask) -> Outcome<usize> {
        let run = &mut *self.run.borrow_mut();
        let Some(index) = self.follow(run, machine, ask) else {
            if let Options::List(list) = ask.options {
                run.offered
                    .extend(machine.state.heap.cells(list).iter().filter(|option| option.is(Tag::Secret)));
            }
            return machine.fail(Cause::Interrupted);
        };
        let secret = (ask.privacy == Privacy::Secret).then(|| machine.state.handles().len());
        let value = Some(truth_of(machine, ask, index));
        run.given.push((Recalled { seat: ask.seat, topic: ask.topic, value }, secret));
        run.effort += 1;
        Ok(index)
    }

    fn log(&self, machine: &mut Machine, event: Event, args: &[Val], audience: Audience) -> Outcome {
        self.lookout.hear(machine.state, event, args, audience);
        Ok(())
    }
}
