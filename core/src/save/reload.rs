//! Carries a game over to changed rules, and plays it again through such changes.
//! The position goes through the save format, which is by name.

use std::sync::Arc;

use super::restore::restore;
use super::{load, losses, say, write};
use crate::compile::rules::Ruleset;
use crate::game::bot::Autoplay;
use crate::game::game::Game;
use crate::game::history::Earlier;
use crate::game::margin::Note;
use crate::read::reader::Reader;
use crate::text::finding::Finding;

impl Game {
    /// The same position under other rules. New fields take their defaults, and the step under way runs
    /// again. The save keeps the earlier rules too, so that the game still replays.
    ///
    /// # Errors
    /// If the position holds something that the new rules lack, such as a removed entry, field or phase.
    pub fn reloaded(&self, rules: &Arc<Ruleset>) -> Result<Game, Finding> {
        let game = self.carried_over(rules)?;
        losses::first_loss(&self.settled_state(), &self.rules, rules)
            .map_or(Ok(game), |loss| Err(Finding::new(loss)))
    }

    /// The same without a care for what is left behind, as a reload in the record has already happened.
    fn carried_over(&self, rules: &Arc<Ruleset>) -> Result<Game, Finding> {
        let mut game = Game::new(rules, self.players(), self.seed)?;
        let (mut read, text) = (Reader::default(), write::position(self, &[], true));
        if let Some(tree) = load::outline("", &text, &mut read) {
            restore(&mut game, &tree, &text, &mut read, true);
        }
        if let Some(obstacle) = read.findings.first() {
            let holder = obstacle
                .at
                .as_ref()
                .and_then(|at| at.quote.trim_start().strip_prefix('"')?.split('"').next());
            return Err(Finding::new(say::cannot_carry_over(holder.unwrap_or("game"), &obstacle.message)));
        }
        game.keyboard = self.keyboard;
        game.earlier.clone_from(&self.earlier);
        game.earlier.push(Earlier { until: game.settled, sources: self.rules.sources.clone() });
        game.mark_here();
        load::reach_question(&mut game);
        game.keep_margin_of(self);
        Ok(game)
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
        game.keyboard = self.keyboard;
        game.keep_names_of(self);
        game.redo(&self.answers)?;
        Ok(game)
    }

    /// The game as it stood after its first `count` answers. The same rolls will come up again.
    ///
    /// # Errors
    /// If those answers no longer play out, as can happen with a save from another version.
    pub fn rewound(&self, count: usize) -> Result<Game, Finding> {
        let count = count.min(self.answers.len());
        match self.earlier.last() {
            Some(reload) if count < reload.until => Err(Finding::new(crate::game::say::before_reload())),
            Some(_) if self.has_no_mark_before(count) => {
                let mut game = self.replay_through_reloads(count)?;
                game.take_backs.clone_from(&self.take_backs);
                game.keep_margin_of(self);
                Ok(game)
            }
            _ => self.wound_back(count),
        }
    }

    /// The position that one of its notes was pinned to, under the rules of that time.
    ///
    /// # Errors
    /// If the answers up to there no longer play out.
    pub fn at_note(&self, note: &Note) -> Result<Game, Finding> {
        let mut past = self.clone();
        if let Some(earlier) = self.earlier.get(note.reloads) {
            past.rules = earlier.rules()?;
            past.earlier.truncate(note.reloads);
        }
        past.answers.splice(note.answers.min(self.answers.len()).., note.then.iter().cloned());
        past.replay_through_reloads(past.answers.len())
    }

    /// Plays the first `count` answers from the start, reloading wherever this game did.
    fn replay_through_reloads(&self, count: usize) -> Result<Game, Finding> {
        let mut game: Option<Game> = None;
        let begin = |game: Option<Game>, rules| {
            game.map_or_else(
                || Game::new(&rules, self.players(), self.seed),
                |game| game.carried_over(&rules),
            )
        };
        let until = |game: &mut Game, end: usize| {
            game.answers.truncate(game.settled);
            self.answers.get(game.settled..end).unwrap_or_default()
        };
        for earlier in &self.earlier {
            let mut stage = begin(game, earlier.rules()?)?;
            let answers = until(&mut stage, earlier.until);
            stage.answers.extend_from_slice(answers);
            stage.withdraw_question();
            // A fault in the step after these answers may be just what the reload mended.
            if let Err(fault) = stage.run(&Autoplay::default())
                && stage.settled < earlier.until
            {
                return Err(fault);
            }
            stage.answers.truncate(stage.settled);
            game = Some(stage);
        }
        let mut game = begin(game, self.rules.clone())?;
        game.keyboard = self.keyboard;
        game.keep_names_of(self);
        let answers = until(&mut game, count);
        game.redo(answers)?;
        Ok(game)
    }
}

impl Earlier {
    fn rules(&self) -> Result<Arc<Ruleset>, Finding> {
        Ruleset::load(self.sources.clone()).map_err(|mut findings| findings.remove(0))
    }
}
