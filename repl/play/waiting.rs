//! What is chosen ahead of its time: a quiet action before its phase, or an unseen choice while others make theirs.

use std::borrow::Cow;

use spacepaper_core::{Finding, Game, Intent, Lang, Manner, Question, Source};
use spacepaper_lab::Seat;

use super::{PASS, Play, say};

/// A fork in which a quiet action is being chosen, and that action with its parameters so far.
#[derive(Clone)]
pub struct Rehearsal {
    game: Game,
    words: Vec<String>,
}

impl Play {
    /// The game that a person's answers go to.
    pub fn listener(&self, seat: usize) -> &Game {
        self.paces[seat].rehearsal.as_ref().map_or(&self.game, |rehearsal| &rehearsal.game)
    }

    /// The game, or the fork of it, whose question a person can answer now. Anyone may type in a roll.
    pub fn asking(&self, seat: usize) -> Option<Cow<'_, Game>> {
        let (game, is_due) = (self.listener(seat), |it: &Question| {
            it.seat().map_or(!self.bots.dice && !it.is_secret(), |it| it == seat)
        });
        match game.question().filter(|_| self.seats[seat] == Seat::Person && !self.halted)? {
            question if is_due(question) => Some(Cow::Borrowed(game)),
            _ => game.ahead_of_others(seat, &self.paces[seat].sealed).map(Cow::Owned),
        }
    }

    /// The seats that the game is waiting for.
    pub fn awaited(&self) -> Vec<usize> {
        let is_awaited =
            |seat: &usize| match self.game.question().filter(|_| !self.halted).map(Question::seat) {
                Some(Some(asked)) if asked == *seat => true,
                Some(Some(_)) => {
                    self.people().contains(seat)
                        && self.game.ahead_of_others(*seat, &self.paces[*seat].sealed).is_some()
                }
                Some(None) => !self.bots.dice && self.people().contains(seat),
                None => false,
            };
        (0..self.seats.len()).filter(is_awaited).collect()
    }

    /// An edit starts the step again, so people's unseen choices in it go back to waiting for their questions.
    pub fn keep_sealed_answers(&mut self, edited: &Game) {
        let is_sealed = self.game.question().is_some_and(Question::is_secret);
        let kept =
            self.game.answers().iter().zip(edited.answers()).take_while(|(old, new)| old == new).count();
        for answer in self.game.answers()[kept..]
            .iter()
            .rev()
            .filter(|answer| is_sealed && answer.manner != Manner::Forced)
        {
            match answer.source {
                Source::Seat(seat) if self.seats[seat] == Seat::Person => {
                    self.paces[seat].sealed.insert(0, answer.option.to_string())
                }
                _ => {}
            }
        }
    }

    /// Gives one of the options of [`Play::asking`], by its id.
    pub fn choose(&mut self, seat: usize, option: &str) -> Result<(), Finding> {
        let Some(Cow::Borrowed(game)) = self.asking(seat) else {
            self.paces[seat].sealed.push(option.to_owned());
            (self.paces[seat].moved_at, self.proposal) = (self.log_end(), None);
            return Ok(());
        };
        let mut game = game.clone();
        game.answer(option)?;
        match self.paces[seat].rehearsal {
            Some(_) => drop(self.carry_on(seat, game)),
            None => self.decide(Some(seat), game),
        }
        Ok(())
    }

    /// One that no longer fits is dropped with those after it, and the person is asked again.
    pub(super) fn take_sealed_answer(&mut self, seat: usize) -> Result<bool, Finding> {
        let mut answers = std::mem::take(&mut self.paces[seat].sealed);
        let fits = |option: &String| {
            self.game.question().is_some_and(Question::is_secret) && self.game.options().contains(option)
        };
        if !answers.first().is_some_and(fits) {
            self.paces[seat].notices.extend(answers.first().map(|_| say::sealed_in_vain()));
            return Ok(false);
        }
        self.history.note_input(self.input_start(), Some(seat));
        self.game.answer(&answers.remove(0))?;
        self.paces[seat].sealed = answers;
        Ok(true)
    }

    pub fn rehearsal_of(&self, seat: usize, action: &str) -> Option<Game> {
        let is_quiet =
            self.game.view(None, Lang::En).actions().iter().any(|known| known.id == action && known.quiet);
        (is_quiet && self.game.round() > 0).then(|| self.game.rehearsal(seat, action)).flatten()
    }

    /// Takes a rehearsal that has had an answer. If that was its last, gives the words that now wait for their phase.
    pub fn carry_on(&mut self, seat: usize, game: Game) -> Option<String> {
        let mut given = game.answers()[self.game.answers().len()..]
            .iter()
            .skip_while(|answer| answer.source == Source::Edit);
        let chosen = given.next().into_iter().chain(given.take_while(|answer| answer.is_parameter()));
        let words: Vec<String> = chosen.map(|answer| answer.option.to_string()).collect();
        let (intent, pace) = (self.intent(seat, &words), &mut self.paces[seat]);
        pace.rehearsal = game.action_start().map(|_| Rehearsal { game, words: words.clone() });
        words.first().filter(|action| *action != PASS && pace.rehearsal.is_none())?;
        pace.waiting.retain(|earlier| {
            earlier.words[0] != words[0] || earlier.words.get(1) != words.get(1) && words.len() > 2
        });
        pace.waiting.push(intent);
        Some(words.join(" "))
    }

    /// A rehearsal starts from the game as it stands, so it starts again when that has moved.
    pub(super) fn renew_rehearsals(&mut self) {
        for seat in 0..self.paces.len() {
            let Some(Rehearsal { words, .. }) = self.paces[seat].rehearsal.take() else { continue };
            self.rehearse(seat, words);
        }
    }

    fn rehearse(&mut self, seat: usize, words: Vec<String>) {
        self.paces[seat].rehearsal = self.rehearsal_of(seat, &words[0]).and_then(|mut game| {
            game.enter(&words.join(" ")).ok()?;
            game.action_start().map(|_| Rehearsal { game, words })
        });
    }

    fn intent(&self, seat: usize, words: &[String]) -> Intent {
        let mut intent = Intent::default();
        (intent.seat, intent.round, intent.words) = (seat, self.game.round(), words.into());
        intent
    }

    /// All that people have chosen ahead, for the save.
    pub(super) fn intents(&self) -> Vec<Intent> {
        let mut all = Vec::new();
        for (seat, pace) in self.paces.iter().enumerate() {
            let open = pace.rehearsal.as_ref().map_or(&[][..], |rehearsal| &rehearsal.words);
            let (mut open, mut sealed) = (self.intent(seat, open), self.intent(seat, &pace.sealed));
            (open.is_open, sealed.is_sealed) = (true, true);
            all.extend(pace.waiting.iter().cloned().chain([open, sealed]).filter(|it| !it.words.is_empty()));
        }
        all
    }

    /// Takes those of a save up again.
    pub(super) fn with_intents(mut self, intents: Vec<Intent>) -> Self {
        for intent in intents {
            match intent {
                Intent { is_sealed: true, seat, words, .. } => self.paces[seat].sealed = words,
                Intent { is_open: true, seat, words, .. } => self.rehearse(seat, words),
                _ => self.paces[intent.seat].waiting.push(intent),
            }
        }
        self
    }

    /// Takes an action that was waiting for the current menu, and drops any whose time has gone by.
    pub(super) fn take_waiting_action(&mut self, seat: usize) -> bool {
        if self.paces[seat].waiting.is_empty() {
            return false;
        }
        let offered = self.menu().map(|menu| menu.options()).unwrap_or_default();
        let (pace, round) = (&mut self.paces[seat], self.game.round());
        let is_due = |order: &Intent| offered.contains(&order.words[0]) || order.round + 1 < round;
        let Some(index) = pace.waiting.iter().position(is_due) else { return false };
        let line = pace.waiting.remove(index).words.join(" ");
        if let Err(refusal) = self.game.enter(&line) {
            pace.notices.push(say::waited_in_vain(line, refusal.summary()));
        }
        true
    }
}
