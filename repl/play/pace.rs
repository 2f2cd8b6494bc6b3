//! Plays on until a person has something to decide.

use std::collections::HashMap;
use std::sync::Arc;

use spacepaper_core::{Autoplay, Bot, Finding, Game, Intent, Lang, Question, Text};
use spacepaper_lab::RandomBot;

use super::waiting::Rehearsal;
use super::{Play, say};

pub const PASS: &str = "pass";

/// What one person has chosen ahead, or asked to be spared.
#[derive(Clone, Default)]
pub struct Pace {
    /// `next`: pass until there is an alert after this bookmark of the log, or a new action.
    pub skipping_since: Option<usize>,
    /// `auto`: the bot plays until this round begins.
    pub auto_until: i64,
    /// The round in which each action last caused a prompt, or would have.
    pub(super) offered: HashMap<String, i64>,
    /// Quiet actions that wait for their phase, and one that is still being chosen.
    pub waiting: Vec<Intent>,
    pub rehearsal: Option<Rehearsal>,
    /// Answers to unseen choices, given before the game has come to this seat.
    pub sealed: Vec<String>,
    /// Where the log ended at their last choice.
    pub moved_at: usize,
    /// What they have yet to be told.
    pub notices: Vec<Text>,
}

impl Pace {
    pub fn cancel(&mut self) {
        (self.skipping_since, self.auto_until, self.sealed) = (None, i64::MIN, Vec::new());
    }
}

impl Play {
    /// Plays one step with these bots, and tells whether there was one to play.
    pub fn advance(&mut self, bots: &Autoplay) -> Result<bool, Finding> {
        let is_answered = |question: &Question| match question.seat() {
            Some(seat) => bots.bots[seat].is_some() || bots.planners.get(seat).is_some_and(Option::is_some),
            None => bots.dice || question.is_secret(),
        };
        match self.asked() {
            Some(seat) => self.spare(seat),
            None if self.game.ending().is_none() && self.game.question().is_none_or(is_answered) => {
                self.game.step(bots).map(|()| true)
            }
            None => Ok(false),
        }
    }

    /// Answers for a person where that is what they would want, and tells whether it did.
    fn spare(&mut self, seat: usize) -> Result<bool, Finding> {
        if self.paces[seat].rehearsal.is_some() {
            return Ok(false);
        } else if self.take_sealed_answer(seat)? || self.take_waiting_action(seat) {
            return Ok(true);
        } else if self.game.round() < self.paces[seat].auto_until {
            let mut table = self.bots.clone();
            table.bots[seat] = Some(self.adviser());
            return self.game.step(&table).map(|()| true);
        }
        if let Some(question) = self.game.question().filter(|it| it.is_menu() && !it.must_wait()).cloned() {
            let loud = if question.is_quiet() { Vec::new() } else { loud_actions(&self.game) };
            let is_news = self.note_offers(seat, &loud) || self.has_alert(seat);
            if question.is_quiet()
                || question.may_pass() && self.paces[seat].skipping_since.is_some() && !is_news
            {
                return self.game.answer(PASS).map(|()| true);
            }
        }
        self.paces[seat].skipping_since = None;
        Ok(false)
    }

    pub fn adviser(&self) -> Arc<dyn Bot> {
        self.adviser.bot().unwrap_or_else(|| Arc::new(RandomBot))
    }

    /// Tells whether any of these actions was not on offer in this round or the last.
    fn note_offers(&mut self, seat: usize, actions: &[String]) -> bool {
        let (round, offered) = (self.game.round(), &mut self.paces[seat].offered);
        let is_new =
            |action: &&String| offered.insert((*action).clone(), round).is_none_or(|last| last + 1 < round);
        actions.iter().filter(is_new).count() > 0
    }

    /// Others see who stops, so only what they all know may stop anyone.
    fn has_alert(&self, seat: usize) -> bool {
        let news = |since| self.game.view(Some(seat), Lang::En).watched_by(self.people()).log_since(since);
        self.paces[seat].skipping_since.is_some_and(|since| news(since).iter().any(|line| line.alert))
    }

    /// The game at the menu that the current question is, or came from.
    pub fn menu(&self) -> Option<Game> {
        match self.game.action_start() {
            Some(start) => self.game.rewound(start).ok(),
            None => self.game.question().is_some_and(Question::is_menu).then(|| self.game.clone()),
        }
    }

    /// The actions that caused the current prompt.
    pub fn loud_actions(&self) -> Vec<String> {
        loud_actions(&self.game)
    }

    /// With one action to consider, the game at that action's first real choice.
    pub fn sole_action_opened(menu: &Game) -> Option<Game> {
        menu.question().filter(|question| question.is_menu())?;
        let ([action], mut opened) = (&loud_actions(menu)[..], menu.clone()) else { return None };
        opened.answer(action).ok()?;
        (opened.action_start() == Some(menu.answers().len())).then_some(opened)
    }

    /// Passes now, and again until something happens.
    pub fn next(&mut self, seat: usize) -> Result<(), Finding> {
        let may_pass =
            |menu: &Game| menu.question().is_some_and(|it| it.may_pass() && it.seat() == Some(seat));
        let mut game = self.menu().filter(may_pass).ok_or_else(say::cannot_pass)?;
        game.answer(PASS)?;
        self.decide(Some(seat), game);
        self.paces[seat].skipping_since = Some(self.paces[seat].moved_at);
        Ok(())
    }
}

pub(super) fn loud_actions(menu: &Game) -> Vec<String> {
    let prompt = menu.view(menu.question().and_then(Question::seat), Lang::En).prompt();
    let choices = prompt.into_iter().flat_map(|prompt| prompt.choices);
    choices.filter(|choice| !choice.quiet && choice.id != PASS).map(|choice| choice.id).collect()
}
