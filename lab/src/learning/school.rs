//! Trains the learned players of a run, or finds that they have been trained before.

use std::path::PathBuf;
use std::sync::Arc;

use spacepaper_core::Save;

use super::practice::Company;
use super::shelf::Shelf;
use super::training::{Budget, Training, beginner};
use crate::players::Seat;
use crate::players::learned::Learned;
use crate::run::Simulation;
use crate::run::workers::Workers;

/// The heaviest of the bundled games takes under a minute on two cores.
const USUAL_DECISIONS: u64 = 1_400_000;
/// To be raised with any change to how a brain senses or learns.
const EDITION: u32 = 1;
/// A challenger has at least this many decisions for each game of its run, or it would learn little of a short game.
const CHALLENGE: u64 = 100;
/// A trained brain adjusts to other rules by going through its training again from here.
const ADJUSTING: f32 = 0.88;
/// The most games that tell whether two brains differ in strength.
const TRIAL_GAMES: u64 = 320;

/// Where learned players are trained.
pub struct School<'a> {
    shelf: Option<PathBuf>,
    on_progress: Box<dyn Fn(f32) + Sync + 'a>,
}

impl Default for School<'_> {
    fn default() -> Self {
        School::new(None, |_| {})
    }
}

impl<'a> School<'a> {
    /// It keeps its players in the folder `shelf`, and tells `on_progress` each share of a training as it is done.
    pub fn new(shelf: Option<PathBuf>, on_progress: impl Fn(f32) + Sync + 'a) -> Self {
        School { shelf, on_progress: Box::new(on_progress) }
    }

    /// Trains each learned player of a run that has not been, on its rules, start and picks. If the workers are
    /// stopped, they play with what they have learnt so far.
    pub fn prepare(&self, run: &mut Simulation, workers: &Workers) {
        for seat in 0..run.seats.len() {
            if let Some(player) = run.seats[seat].learner().filter(|player| player.brain.is_none()) {
                run.replace_learner(&self.trained(player, run, workers));
            }
        }
    }

    /// The same for two runs that are to be compared. Where B's players are no weaker under A's rules than A's own,
    /// they play both, so that no accident of training passes for a difference. It tells whether they do.
    pub fn prepare_both(&self, a: &mut Simulation, b: &mut Simulation, workers: &Workers) -> bool {
        [&mut *a, &mut *b].into_iter().for_each(|run| self.prepare(run, workers));
        let serves_a = |(own, other): (&Learned, &Learned)| {
            let mentor = other.brain.as_ref().and_then(|brain| brain.mentor.as_deref());
            let [own, other] = [own, other].map(|player| Seat::Learned(player.clone()));
            mentor.is_none_or(|mentor| a.start.rules().bots().any(|bot| bot == mentor))
                && !a.matchup(&other, &own, TRIAL_GAMES, workers).is_worse()
        };
        let mut pairs: Vec<_> = a.learners().zip(b.learners()).collect();
        pairs.dedup();
        let is_shared = pairs.into_iter().all(serves_a);
        b.learners().filter(|_| is_shared).for_each(|player| a.replace_learner(player));
        is_shared
    }

    /// Has the learned players of a run practise its rules, which differ a little from those that they know. Each
    /// keeps its old ways unless the new ones are clearly better.
    pub(crate) fn adjust(&self, run: &mut Simulation, workers: &Workers) {
        let mut players: Vec<Learned> = run.learners().cloned().collect();
        players.dedup();
        for (old, brain) in players.iter().filter_map(|player| Some((player, player.brain.as_ref()?))) {
            let new = old.with(self.training(old, &old.practice(run), workers).resumed(brain, ADJUSTING));
            let [own, rival] = [&new, old].map(|player| Seat::Learned(player.clone()));
            if run.matchup(&own, &rival, TRIAL_GAMES, workers).is_better() {
                run.replace_learner(&new);
            }
        }
    }

    /// Players that learn to beat the others of a run, in the first one's place: one from nothing, and one that starts
    /// as the run's learned player or from the ratings of the ruleset's bot.
    pub(crate) fn challengers(&self, run: &Simulation, workers: &Workers) -> Vec<Learned> {
        let budget = Budget { decisions: run.games.saturating_mul(CHALLENGE), games: run.games };
        let training =
            Training { run, company: Company::Others, budget, workers, on_progress: &self.on_progress };
        let learned = run.learners().find_map(|player| player.brain.as_deref().cloned());
        let informed = learned.or_else(|| run.start.rules().bots().next().map(|bot| beginner(Some(bot))));
        let starts = [beginner(None)].into_iter().chain(informed);
        starts.map(|brain| Learned::default().with(training.resumed(&brain, 0.0))).collect()
    }

    fn training<'t>(&'t self, player: &Learned, run: &'t Simulation, workers: &'t Workers) -> Training<'t> {
        let budget = Budget { decisions: player.decisions.unwrap_or(USUAL_DECISIONS), games: 1 };
        Training { run, company: Company::Itself, budget, workers, on_progress: &self.on_progress }
    }

    fn trained(&self, player: &Learned, run: &Simulation, workers: &Workers) -> Learned {
        let run = player.practice(run);
        let description =
            (env!("CARGO_PKG_VERSION"), EDITION, player, &run.draft, Save::fingerprint(&run.start));
        let shelf = self.shelf.as_ref().map(|folder| Shelf::new(folder, &format!("{description:?}")));
        let brain = shelf.as_ref().and_then(Shelf::read).unwrap_or_else(|| {
            let brain = self.training(player, &run, workers).afresh();
            _ = shelf.filter(|_| !workers.are_stopped()).map(|shelf| shelf.write(&brain));
            brain
        });
        Learned { brain: Some(Arc::new(brain)), ..*player }
    }
}

impl Learned {
    /// The run that it practises on, which depends on nothing but the rules, the start and the picks.
    fn practice(&self, run: &Simulation) -> Simulation {
        let seats = vec![Seat::Random; run.seats.len()];
        Simulation { draft: run.draft.clone(), ..Simulation::new(run.start.reseeded(0), seats, 0, self.seed) }
    }
}

impl Simulation {
    fn learners(&self) -> impl Iterator<Item = &Learned> {
        self.seats.iter().filter_map(Seat::learner)
    }

    fn replace_learner(&mut self, trained: &Learned) {
        for seat in &mut self.seats {
            if let Seat::Learned(player) | Seat::LearnedSearch(_, player) = seat
                && player == trained
            {
                player.clone_from(trained);
            }
        }
    }
}
