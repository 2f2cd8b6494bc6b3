//! Plays on at the keyboard, and the words that spare a person questions: `auto` and `next`.

use std::time::{Duration, Instant};

use spacepaper_core::Finding;

use super::{Session, say};
use crate::console::Done;
use crate::interrupt;
use crate::play::{Pace, Play};

/// While bots play on, the game is saved this often.
const SAVE_EVERY: Duration = Duration::from_millis(250);

impl Session {
    /// Plays to the next question for a person, saves, and shows it. A table plays on by itself.
    pub(super) fn proceed(&mut self) -> Done {
        if self.is_hosting() {
            self.autosave();
            return Ok(());
        }
        // A resumed game may be in the middle of a rehearsal, which starts from the very question that is asked.
        let played = if self.is_rehearsing() { Ok(()) } else { self.play_on() };
        self.play.halted = played.is_err() && self.play.game.question().is_none();
        self.autosave();
        self.review_privacy();
        self.tell()?;
        if let Err(fault) = played {
            self.play.paces.iter_mut().for_each(Pace::cancel);
            self.console.findings(&[fault]);
            if self.play.halted && self.has_people() {
                self.console.aside(&say::halted());
            }
        }
        self.present()
    }

    fn play_on(&mut self) -> Result<(), Finding> {
        let (bots, mut saved) = (self.play.bots.clone(), Instant::now());
        loop {
            if interrupt::has_come() {
                self.play.paces.iter_mut().for_each(Pace::cancel);
                if !self.has_people() {
                    return Ok(());
                }
            }
            self.reader = self.play.asked().unwrap_or(self.reader);
            match self.play.advance(&bots) {
                Ok(false) if !self.open_sole_action() => return Ok(()),
                // The edit has been taken back, so the game can go on.
                Err(fault) if fault.is_in_typed_code() => self.console.aside(&fault.message),
                played => drop(played?),
            }
            self.play.paces[self.reader].notices.drain(..).for_each(|notice| self.console.aside(&notice));
            if saved.elapsed() > SAVE_EVERY {
                self.autosave();
                saved = Instant::now();
            }
        }
    }

    /// With one action to consider, goes straight to its first real choice.
    fn open_sole_action(&mut self) -> bool {
        let is_free = self.play.game.question().is_some_and(|it| it.seat().is_some() && !it.must_wait());
        let may_open = is_free && !self.has_shown_a_menu() && !self.is_rehearsing();
        let opened = may_open.then(|| Play::sole_action_opened(&self.play.game)).flatten();
        opened.map(|opened| self.play.game = opened).is_some()
    }

    /// Lets the bot answer the current question or, given a number, play that many rounds.
    pub(super) fn auto(&mut self, rounds: &str) -> Done {
        self.check_host_may_see()?;
        let (advice, mut game) = (self.advice()?, self.play.game.rewound(self.play.input_start())?);
        if rounds.is_empty() {
            advice.iter().try_for_each(|choice| game.answer(&choice.id))?;
        } else {
            let rounds = rounds
                .parse::<u32>()
                .ok()
                .filter(|rounds| *rounds > 0)
                .ok_or_else(|| say::needs_a_number("auto"))?;
            self.play.paces[self.reader].auto_until = game.round().saturating_add(rounds.into());
        }
        self.play.decide(Some(self.reader), game);
        self.tell_table(say::host_answered(self.name_of(self.reader)));
        self.proceed()
    }

    pub(super) fn next(&mut self) -> Done {
        if self.play.game.ending().is_some() {
            return Err(say::game_is_over().into());
        }
        self.check_host_may_see()?;
        self.play.next(self.reader)?;
        self.tell_table(say::host_answered(self.name_of(self.reader)));
        self.proceed()
    }
}
