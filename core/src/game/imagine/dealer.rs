//! Looks for guesses that fit a past. Fresh ones come first, since they are fair to every deal that fits; then
//! the best of them is mended, a gap at a time.

use engine::play::Random;

use super::DEALER;
use super::past::{Past, World};
use super::replay::{Guess, Guesses, Mismatch, Replay};

/// Fresh tries go on until there have been this many, and they have given this many answers.
const FRESH_TRIES: usize = 3;
const FRESH_EFFORT: usize = 400;
/// After this many changes that get no further, it starts afresh.
const PATIENCE: usize = 400;
const MOST_EFFORT: usize = 200_000;

/// A world, unless none could be found, and how many answers it took to look.
pub fn deal(past: &Past, mut random: Random) -> (Option<World>, usize) {
    let replay = Replay::new(past, Random::new(random.bits(), DEALER, 0));
    let mut dealer = Dealer { past, replay, random };
    let (mut world, mut is_sparing) = (None, true);
    while world.is_none() && !past.cues.is_empty() && dealer.replay.effort() < MOST_EFFORT {
        world =
            dealer.afresh(is_sparing).map_or_else(|(guesses, mismatch)| dealer.mend(guesses, mismatch), Some);
        is_sparing = !is_sparing;
    }
    (world, dealer.replay.effort())
}

struct Dealer<'a> {
    past: &'a Past<'a>,
    replay: Replay<'a>,
    random: Random,
}

impl Dealer<'_> {
    /// Fails with the try that got furthest.
    fn afresh(&mut self, is_sparing: bool) -> Result<World, (Guesses, Mismatch)> {
        let (start, mut best) = (self.replay.effort(), None::<(Guesses, Mismatch)>);
        for tries in 1.. {
            let guesses = Guesses {
                seed: self.random.bits(),
                is_sparing,
                gaps: vec![Guess::Anything; self.past.cues.len()],
            };
            let mismatch = match self.replay.attempt(guesses) {
                Ok(world) => return Ok(world),
                Err(mismatch) => mismatch,
            };
            if best.as_ref().is_none_or(|(_, best)| mismatch.cue > best.cue) {
                best = Some((self.replay.guesses(), mismatch));
            }
            if tries >= FRESH_TRIES && self.replay.effort() - start >= FRESH_EFFORT {
                break;
            }
        }
        Err(best.expect("there has been a try"))
    }

    fn mend(&mut self, mut guesses: Guesses, mut mismatch: Mismatch) -> Option<World> {
        let mut patience = PATIENCE;
        while patience > 0 && self.replay.effort() < MOST_EFFORT {
            let changed = self.change(guesses.clone(), &mismatch);
            let next = match self.replay.attempt(changed) {
                Ok(world) => return Some(world),
                Err(next) => next,
            };
            patience = if next.cue > mismatch.cue { PATIENCE } else { patience - 1 };
            // One mismatch can have several causes, so a change that gets just as far is kept.
            if next.cue >= mismatch.cue {
                (guesses, mismatch) = (self.replay.guesses(), next);
            }
        }
        None
    }

    fn change(&mut self, mut guesses: Guesses, mismatch: &Mismatch) -> Guesses {
        let blames_older = !self.past.older.is_empty() && self.random.below(4) == 0;
        if blames_older || mismatch.suspects.is_empty() {
            return Guesses { seed: self.random.bits(), ..guesses };
        }
        let suspects = &mismatch.suspects[self.among_the_first(mismatch.suspects.len())];
        let (gap, cues) = (suspects[self.among_the_first(suspects.len())], &self.past.cues);
        let Some((_, count, _)) = cues[gap].bag else {
            guesses.gaps[gap] =
                Guess::Lot { bits: self.random.bits() as u32, is_careful: self.random.below(2) == 0 };
            return guesses;
        };
        // The card changes places with another unseen one: drawn in the same run, or still in the bag.
        let draws = cues[gap].run.clone().filter(|at| cues[*at].has_bag_of(&cues[gap]));
        let left_in_bag = count - draws.clone().filter(|at| *at >= gap).count();
        let others: Vec<usize> = draws.filter(|at| *at != gap && cues[*at].is_gap()).collect();
        match others.get(self.random.below(others.len() + left_in_bag)) {
            Some(other) => guesses.gaps.swap(gap, *other),
            None => guesses.gaps[gap] = Guess::Anything,
        }
        guesses
    }

    /// A position below `count`, more often a low one.
    fn among_the_first(&mut self, count: usize) -> usize {
        let reach = self.random.below(count) + 1;
        self.random.below(reach)
    }
}
