//! Going back over a game's answers, and giving them again.

use std::sync::Arc;

use super::bot::Autoplay;
use super::game::Game;
use super::question::MENU;
use super::record::{Answer, Manner, Source};
use super::say;
use super::state::State;
use crate::finding::Finding;
use crate::rules::Ruleset;

/// An earlier checkpoint, which spares going back all the way to the start.
#[derive(Clone)]
pub struct Mark {
    state: State,
    settled: usize,
    logged: usize,
}

/// A note that someone went back past a roll or a reveal. It outlives any later undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TakeBack {
    pub round: i64,
    /// How many log entries come before it.
    pub after: usize,
}

/// Marks are this many answers apart at least: closer ones would cost memory and save little time.
const MARK_SPACING: usize = 16;

impl Game {
    pub(super) fn mark(&mut self) {
        if self.settled >= self.marks.last().map_or(0, |mark| mark.settled) + MARK_SPACING {
            self.mark_here();
        }
    }

    pub(crate) fn mark_here(&mut self) {
        self.marks.push(Mark { state: self.checkpoint.clone(), settled: self.settled, logged: self.logged });
    }

    /// Plays the same answers from the start, under `rules`.
    ///
    /// # Errors
    /// Names the first answer that no longer fits.
    pub fn replay(&self, rules: &Arc<Ruleset>) -> Result<Game, Finding> {
        if !self.earlier.is_empty() && rules.sources == self.rules.sources {
            return self.replay_through_reloads(self.answers.len());
        }
        let mut game = Game::new(rules, self.players(), self.seed)?;
        game.redo(&self.answers)?;
        Ok(game)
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
        game.pause = None;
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

    /// The game as it stood after its first `count` answers. The same rolls will come up again.
    ///
    /// # Errors
    /// If those answers no longer play out, as can happen with a save from another version.
    pub fn rewound(&self, count: usize) -> Result<Game, Finding> {
        let count = count.min(self.answers.len());
        match self.earlier.last() {
            Some(reload) if count < reload.until => return Err(Finding::new(say::before_reload())),
            Some(_) if count < self.settled && self.marks.first().is_none_or(|mark| mark.settled > count) => {
                return Ok(Game {
                    take_backs: self.take_backs.clone(),
                    ..self.replay_through_reloads(count)?
                });
            }
            _ => {}
        }
        let mut game = self.clone();
        if count < self.settled {
            game.marks.retain(|mark| mark.settled <= count);
            let start = || Mark { state: State::new(&self.rules, self.players()), settled: 0, logged: 0 };
            let mark = game.marks.last().cloned().unwrap_or_else(start);
            (game.checkpoint, game.settled, game.logged) = (mark.state, mark.settled, mark.logged);
        }
        game.editing &= count > self.settled;
        game.answers.truncate(game.settled);
        game.redo(&self.answers[game.settled..count])?;
        let logged = game.log.len();
        game.take_backs.iter_mut().for_each(|note| note.after = note.after.min(logged));
        Ok(game)
    }

    /// Whether anything came to light, by a roll or a reveal, since this game was `earlier`.
    #[doc(hidden)]
    pub fn revealed_since(&self, earlier: &Game) -> bool {
        let since = self.answers.get(earlier.answers.len()..).unwrap_or_default();
        let (before, now) = (&earlier.now().world.secrets, &self.now().world.secrets);
        since.iter().any(|answer| answer.source == Source::Chance && answer.manner != Manner::Forced)
            || now.iter().enumerate().any(|(index, secret)| match before.get(index) {
                Some(old) => old.audience != secret.audience,
                None => secret.audience.0.count_ones() > 1,
            })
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
}
