//! Going back over a game's answers, and giving them again.

use std::sync::Arc;

use engine::model::Val;
use engine::play::Event;
use engine::state::{Audience, Checkpoint, State};

use super::bot::Autoplay;
use super::census::Survey;
use super::game::Game;
use super::question::Question;
use super::record::{Answer, LogEntry, Manner, Source};
use super::say;
use crate::compile::rules::actions::MENU;
use crate::read::sources::Sources;
use crate::text::finding::Finding;

/// Marks are this many answers apart at least: closer ones would cost memory and save little time.
const MARK_SPACING: usize = 32;
/// Past either of these, every second mark is let go.
const MOST_MARKS: usize = 64;
const MOST_MARKED_CELLS: usize = 8 << 20;
const MOST_STEPS: usize = 64;

/// Earlier points of a game, which spare going back all the way to the start.
#[derive(Clone, Default)]
pub struct History {
    /// The last few steps, which the state can roll back to and keep its cache.
    steps: Vec<Mark<Checkpoint>>,
    marks: Vec<Mark<Arc<State>>>,
}

/// A position, with how many answers and log entries came before it.
#[derive(Clone)]
struct Mark<T> {
    position: T,
    settled: usize,
    logged: usize,
}

impl History {
    pub fn forget_steps(&mut self) {
        self.steps.clear();
    }
}

/// Rules that a game was played under before a reload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Earlier {
    /// How many answers were given under them.
    pub until: usize,
    pub sources: Sources,
}

/// A note that someone went back past a roll or a reveal. It outlives any later undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TakeBack {
    pub round: i64,
    /// How many log entries come before it.
    pub after: usize,
}

impl Game {
    /// Moves the checkpoint on, after a step.
    pub(super) fn note_step(&mut self, was_tidied: bool) {
        if was_tidied || self.history.steps.len() >= MOST_STEPS {
            return self.settle_afresh();
        }
        let position = std::mem::take(&mut self.checkpoint);
        self.history.steps.push(Mark { position, settled: self.settled, logged: self.logged });
        self.settle();
    }

    pub(super) fn mark(&mut self) {
        if self.settled >= self.history.marks.last().map_or(0, |mark| mark.settled) + MARK_SPACING {
            self.mark_here();
        }
    }

    pub(crate) fn mark_here(&mut self) {
        let (state, marks) = (self.settled_state().compacted(&self.rules.model), &mut self.history.marks);
        if marks.len() >= MOST_MARKS.min(MOST_MARKED_CELLS / state.size()) {
            *marks = marks.iter().step_by(2).cloned().collect();
        }
        marks.push(Mark { position: state.into(), settled: self.settled, logged: self.logged });
    }

    /// Whether going back to so many answers would start from the game's very beginning.
    pub(crate) fn has_no_mark_before(&self, count: usize) -> bool {
        count < self.settled && self.history.marks.first().is_none_or(|mark| mark.settled > count)
    }

    /// Goes back to a checkpoint that at most `count` answers came before.
    fn go_back(&mut self, count: usize) {
        let (history, model) = (&mut self.history, &self.rules.model);
        history.steps.retain(|step| step.settled <= count);
        history.marks.retain(|mark| mark.settled <= count);
        if let Some(step) = history.steps.pop() {
            self.state.roll_back(model, &step.position);
            (self.settled, self.logged) = (step.settled, step.logged);
        } else {
            let start = || (State::new(model, self.state.seats().len()), 0, 0);
            let mark =
                history.marks.last().map(|mark| (State::clone(&mark.position), mark.settled, mark.logged));
            (self.state, self.settled, self.logged) = mark.unwrap_or_else(start);
        }
        self.settle();
    }

    /// Gives `answers` in order, then plays on to the next question.
    ///
    /// # Errors
    /// If one of them does not fit, or is left over. Nothing has changed then.
    pub fn redo(&mut self, answers: &[Answer]) -> Result<(), Finding> {
        let mut game = self.clone();
        game.answers.extend_from_slice(answers);
        let decided =
            |answers: &[Answer]| answers.iter().filter(|answer| answer.manner != Manner::Forced).count();
        let given = game.answers.clone();
        game.withdraw_question();
        game.run(&Autoplay::default())?;
        if game.ending().is_some()
            && game.answers.len() < given.len()
            && decided(&game.answers) < decided(&given)
        {
            let mut unused = given.iter().enumerate().filter(|(_, answer)| answer.manner != Manner::Forced);
            if let Some((index, answer)) = unused.nth(decided(&game.answers)) {
                return Err(Finding::new(say::left_over(index + 1, answer)));
            }
        }
        *self = game;
        Ok(())
    }

    /// The same game played again, so as to note what a lab's run would. A game that no longer plays out from its
    /// start is given as it is.
    #[doc(hidden)]
    pub fn surveyed(&self) -> Game {
        let mut again = Game::seating(&self.rules, self.players(), self.seed);
        (again.answers, again.keyboard, again.margin) =
            (self.answers.clone(), self.keyboard, self.margin.clone());
        let table = Autoplay { survey: Survey::Curves, ..Autoplay::default() };
        let is_same = self.earlier.is_empty() && again.run(&table).is_ok() && again.ending() == self.ending();
        if is_same { again } else { self.clone() }
    }

    /// The game after its first `count` answers, under the rules that it has now.
    pub(crate) fn wound_back(&self, count: usize) -> Result<Game, Finding> {
        let mut game = self.clone();
        game.withdraw_question();
        if count < self.settled {
            game.go_back(count);
        }
        game.editing &= count > self.settled;
        game.answers.truncate(game.settled);
        game.redo(&self.answers[game.settled..count])?;
        let logged = game.log.len();
        game.take_backs.iter_mut().for_each(|note| note.after = note.after.min(logged));
        game.keep_margin_of(self);
        Ok(game)
    }

    /// Whether it has gone on under other rules than it began with.
    pub fn has_changed_rules(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether anything was rolled or drawn in the open since this game was `earlier`.
    #[doc(hidden)]
    pub fn rolled_since(&self, earlier: &Game) -> bool {
        self.answers_since(earlier)
            .any(|answer| (answer.source, answer.manner) == (Source::Chance, Manner::Chosen))
    }

    /// Whether the player who was asked then may have learnt something of a secret since.
    #[doc(hidden)]
    pub fn revealed_since(&self, earlier: &Game) -> bool {
        let (now, then) = (&self.state, &earlier.state);
        let player =
            earlier.question().and_then(Question::seat).map_or(Audience::EVERYONE, |it| Audience::of([it]));
        let is_news = |(at, secret): (usize, &Val)| {
            let (audience, read) = (now.known_to(*secret), now.last_read(*secret));
            let (has_spread, was_read) = match then.handles().get(at) {
                Some(old) => (then.known_to(*old) != audience, then.last_read(*old) != read),
                None => (now.is_answered(*secret) && audience.0.count_ones() > 1, read.is_some()),
            };
            has_spread || was_read && !audience.includes(player)
        };
        let is_shown = |entry: &LogEntry| matches!(entry.event, Event::Chosen(_));
        self.answers_since(earlier)
            .any(|answer| (answer.source, answer.manner) == (Source::Chance, Manner::Secret))
            || self.log.iter().skip(earlier.log.len()).any(is_shown)
            || now.handles().iter().enumerate().any(is_news)
    }

    fn answers_since(&self, earlier: &Game) -> impl Iterator<Item = &Answer> {
        self.answers.iter().skip(earlier.answers.len())
    }

    /// Logs that someone has just gone back past a roll or a reveal.
    #[doc(hidden)]
    pub fn log_take_back(&mut self) {
        self.take_backs.push(TakeBack { round: self.round(), after: self.log.len() });
    }

    /// How many answers there were before the action that is half chosen, if one is.
    #[doc(hidden)]
    pub fn action_start(&self) -> Option<usize> {
        self.question().filter(|question| question.is_parameter())?;
        self.answers.iter().rposition(|answer| &*answer.question == MENU)
    }

    /// The same for an action of the player who is asked that is already being carried out.
    #[doc(hidden)]
    pub fn deed_start(&self) -> Option<usize> {
        let seat = self
            .question()
            .filter(|question| matches!(question.topic, engine::model::tables::Topic::Declared(_)))?
            .seat()?;
        let start =
            self.settled + self.answers[self.settled..].iter().rposition(|it| &*it.question == MENU)?;
        let answer = &self.answers[start];
        (answer.source == Source::Seat(seat) && matches!(answer.value, engine::model::Value::Action(_)))
            .then_some(start)
    }
}
