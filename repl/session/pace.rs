//! Plays on until a person has something to decide.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use spacepaper_core::{Finding, Game, Intent, Question};
use spacepaper_lab::Seat;

use super::{Session, say};
use crate::console::Done;
use crate::interrupt;

pub const PASS: &str = "pass";
/// While bots play on, the game is saved this often.
const SAVE_EVERY: Duration = Duration::from_millis(250);

/// What one person has asked to be spared.
#[derive(Default)]
pub struct Pace {
    /// `next`: pass until there is an alert after this bookmark of the log, or a new action.
    skipping_since: Option<usize>,
    /// `auto`: the bot plays until this round begins.
    auto_until: i64,
    /// The round in which each action last caused a prompt, or would have.
    offered: HashMap<String, i64>,
    pub waiting: Vec<Intent>,
}

impl Session {
    /// Plays to the next question for a person, saves, and shows it.
    pub(super) fn proceed(&mut self) -> Done {
        // A resumed game may be in the middle of a rehearsal, which starts from the very question that is asked.
        let played = if self.rehearsal.is_some() { Ok(()) } else { self.play_on() };
        self.halted = played.is_err() && self.game.question().is_none();
        self.autosave();
        self.review_privacy();
        self.tell()?;
        if let Err(fault) = played {
            self.paces.iter_mut().for_each(Pace::cancel);
            self.console.findings(&[fault]);
            if self.halted && self.has_people() {
                self.console.aside(&say::halted());
            }
        }
        self.present()
    }

    fn play_on(&mut self) -> Result<(), Finding> {
        let (table, mut saved) = (self.bots.clone(), Instant::now());
        while self.game.ending().is_none() {
            if interrupt::has_come() {
                self.paces.iter_mut().for_each(Pace::cancel);
                if !self.has_people() {
                    break;
                }
            }
            match self
                .game
                .question()
                .and_then(Question::seat)
                .filter(|seat| self.seats[*seat] == Seat::Person)
            {
                Some(seat) if self.spare(seat)? => {}
                Some(_) => break,
                None if !table.dice
                    && self
                        .game
                        .question()
                        .is_some_and(|question| question.seat().is_none() && !question.is_secret()) =>
                {
                    break;
                }
                None => match self.game.step(&table) {
                    // The edit has been taken back, so the game can go on.
                    Err(fault) if fault.is_in_typed_code() => self.console.aside(&fault.message),
                    played => played?,
                },
            }
            if saved.elapsed() > SAVE_EVERY {
                self.autosave();
                saved = Instant::now();
            }
        }
        Ok(())
    }

    /// Answers for a person where that is what they would want, and tells whether it did.
    fn spare(&mut self, seat: usize) -> Result<bool, Finding> {
        self.reader = seat;
        if self.take_waiting_action(seat) {
            return Ok(true);
        }
        if self.game.round() < self.paces[seat].auto_until {
            let mut table = self.bots.clone();
            table.bots[seat] = Some(self.adviser());
            return self.game.step(&table).map(|()| true);
        }
        let Some(question) = self.game.question().filter(|it| it.is_menu() && !it.must_wait()).cloned()
        else {
            self.paces[seat].skipping_since = None;
            return Ok(false);
        };
        let loud = if question.is_quiet() { Vec::new() } else { self.loud_actions() };
        let is_news = self.note_offers(seat, &loud) || self.has_alert(seat);
        if question.is_quiet() || question.may_pass() && self.paces[seat].skipping_since.is_some() && !is_news
        {
            return self.game.answer(PASS).map(|()| true);
        }
        self.paces[seat].skipping_since = None;
        Ok(!self.has_shown_a_menu() && self.open_sole_action(&loud))
    }

    pub(super) fn loud_actions(&self) -> Vec<String> {
        self.loud_actions_of(&self.game)
    }

    pub(super) fn loud_actions_of(&self, menu: &Game) -> Vec<String> {
        let choices = menu
            .view(Some(self.reader), self.console.lang)
            .prompt()
            .into_iter()
            .flat_map(|prompt| prompt.choices);
        choices.filter(|choice| !choice.quiet && choice.id != PASS).map(|choice| choice.id).collect()
    }

    /// Tells whether any of these actions was not on offer in this round or the last.
    fn note_offers(&mut self, seat: usize, actions: &[String]) -> bool {
        let (round, offered) = (self.game.round(), &mut self.paces[seat].offered);
        actions
            .iter()
            .filter(|action| offered.insert((*action).clone(), round).is_none_or(|last| last + 1 < round))
            .count()
            > 0
    }

    fn has_alert(&self, seat: usize) -> bool {
        self.paces[seat]
            .skipping_since
            .is_some_and(|since| self.view().log_since(since).iter().any(|line| line.alert))
    }

    /// With one action to consider, goes straight to its first real choice.
    fn open_sole_action(&mut self, loud: &[String]) -> bool {
        let ([action], mut opened) = (loud, self.game.clone()) else { return false };
        let start = self.game.answers().len();
        let is_open = opened.answer(action).is_ok() && opened.action_start() == Some(start);
        if is_open {
            self.game = opened;
        }
        is_open
    }

    /// Lets the bot answer the current question or, given a number, play that many rounds.
    pub(super) fn auto(&mut self, rounds: &str) -> Done {
        let (start, advice) = (self.input_start(), self.advice()?);
        let mut game = self.game.rewound(start)?;
        if rounds.is_empty() {
            advice.iter().try_for_each(|choice| game.answer(&choice.id))?;
        } else {
            let rounds = rounds
                .parse::<u32>()
                .ok()
                .filter(|rounds| *rounds > 0)
                .ok_or_else(|| say::needs_a_number("auto"))?;
            self.paces[self.reader].auto_until = game.round().saturating_add(rounds.into());
        }
        self.game = game;
        self.history.note_input(start);
        self.proceed()
    }

    /// Passes now, and again until something happens.
    pub(super) fn next(&mut self) -> Done {
        if self.game.ending().is_some() {
            return Err(say::game_is_over().into());
        }
        let mut game = self
            .menu()
            .filter(|menu| menu.question().is_some_and(Question::may_pass))
            .ok_or_else(say::cannot_pass)?;
        game.answer(PASS)?;
        let bookmark = self.view().log_end();
        self.paces[self.reader].skipping_since = Some(bookmark);
        self.history.note_input(self.input_start());
        self.game = game;
        self.proceed()
    }
}

impl Pace {
    pub fn cancel(&mut self) {
        (self.skipping_since, self.auto_until) = (None, i64::MIN);
    }
}
