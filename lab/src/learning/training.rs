//! Practice and lessons in turn. Each batch is played while the last is learnt from, so the result depends on
//! neither the number of threads nor their speed.

use std::sync::Arc;

use rayon::prelude::*;

use super::lesson::Pupil;
use super::practice::{Company, Episode, new_actions, practise};
use crate::players::Seat;
use crate::players::learned::Learned;
use crate::players::learned::brain::Brain;
use crate::run::workers::Workers;
use crate::run::{PRACTICE, Simulation};

/// A game counts for at least so many decisions, or tiny ones would take the longest.
const DECISIONS_IN_A_GAME: u64 = 25;
const FEWEST_GAMES: u64 = 4;
/// Where so many games have had no decision, there is nothing to learn.
const IDLE_GAMES: u64 = 200;
/// The share of the training that each way of learning gets, before the better goes on alone.
const TRIAL: f32 = 0.12;
const PLAY_OFF: u64 = 160;
/// Until the first games show how long a round is.
const FIRST_PATIENCE: u64 = 2_000;

/// Training ends once it has had both so many decisions and so many games.
#[derive(Clone, Copy)]
pub struct Budget {
    pub decisions: u64,
    pub games: u64,
}

pub struct Training<'a> {
    pub run: &'a Simulation,
    pub company: Company,
    pub budget: Budget,
    pub workers: &'a Workers<'a>,
    /// Told each share of the budget that is spent.
    pub on_progress: &'a (dyn Fn(f32) + Sync),
}

/// A pupil, and how far it has got.
struct Course {
    pupil: Pupil,
    /// The games that it has still to learn from.
    batch: Vec<Episode>,
    games: u64,
    batch_games: u64,
    progress: f32,
}

impl Course {
    fn new(brain: Brain, seed: u64) -> Self {
        Course {
            pupil: Pupil::new(brain, seed),
            batch: Vec::new(),
            games: 0,
            batch_games: FEWEST_GAMES,
            progress: 0.0,
        }
    }
}

pub fn beginner(mentor: Option<&str>) -> Brain {
    Brain { mentor: mentor.map(str::to_owned), patience: FIRST_PATIENCE, ..Brain::default() }
}

impl Training<'_> {
    /// Learns from nothing and, if the rules have a bot, from its ratings too, and keeps to what does better.
    pub fn afresh(&self) -> Brain {
        let course = |mentor| Course::new(beginner(mentor), self.run.seed);
        let (mut best, mut left) = (course(None), 1.0);
        if let Some(style) = self.run.start.rules().bots().next() {
            let mut mentored = course(Some(style));
            [&mut best, &mut mentored].into_iter().for_each(|course| self.go_on(course, TRIAL, 1.0 - TRIAL));
            let [own, rival] =
                [&mentored, &best].map(|it| Seat::Learned(Learned::default().with(it.pupil.brain.clone())));
            left -= TRIAL;
            if self.run.matchup(&own, &rival, PLAY_OFF, self.workers).is_better() {
                best = mentored;
            }
        }
        self.go_on(&mut best, left, left);
        best.pupil.brain
    }

    /// Goes on from what was learnt elsewhere, as if this share of the training were done.
    pub fn resumed(&self, brain: &Brain, progress: f32) -> Brain {
        let mut course = Course { progress, ..Course::new(brain.clone(), self.run.seed) };
        self.go_on(&mut course, 1.0, 1.0);
        course.pupil.brain
    }

    /// Until this share of the budget is spent, of the `whole` share that the course will have.
    fn go_on(&self, course: &mut Course, share: f32, whole: f32) {
        let actions = new_actions(self.run.start.rules());
        while course.progress < share && !self.workers.are_stopped() {
            let (brain, games) =
                (Arc::new(course.pupil.brain.clone()), course.games..course.games + course.batch_games);
            let (last, progress) = (std::mem::take(&mut course.batch), course.progress / whole);
            let practise = |game| {
                (!self.workers.are_stopped())
                    .then(|| practise(self.run, self.company, &actions, &brain, PRACTICE + game))
            };
            let play = || games.into_par_iter().filter_map(practise).flatten_iter().collect();
            let learn = || (!last.is_empty()).then(|| course.pupil.learn(last, progress));
            course.batch = self.workers.pool.install(|| rayon::join(play, learn).0);

            let (decisions, games) =
                (course.batch.iter().map(|it| it.decisions.len() as u64).sum::<u64>(), course.batch_games);
            let spent = decisions.max(DECISIONS_IN_A_GAME * games) as f32 / self.budget.decisions as f32;
            let spent = spent.min(games as f32 / self.budget.games as f32);
            (self.on_progress)(spent);
            (course.games, course.progress) = (course.games + games, course.progress + spent);
            if course.games >= IDLE_GAMES && brain.options.0.is_empty() && decisions == 0 {
                course.progress = share;
            }
            // A short training needs many lessons more than it needs large ones.
            let most = (games as f32 / spent / 60.0) as u64;
            course.batch_games = (games * course.pupil.method().batch / decisions.max(1))
                .min(most)
                .clamp(FEWEST_GAMES, 4 * games);
        }
    }
}
