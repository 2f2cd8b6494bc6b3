//! `back`, `undo` and `redo`.

use spacepaper_core::support::fold;
use spacepaper_core::{Answer, Game, Manner, Question, Source};
use spacepaper_lab::Seat;

use super::pace::Pace;
use super::{Session, say};
use crate::console::{Done, PLAIN};

#[derive(Default)]
pub struct History {
    /// How many answers came before each thing that a person decided.
    inputs: Vec<usize>,
    /// Where each undo went back to, and the answers that it dropped.
    undone: Vec<(usize, Vec<Answer>)>,
}

impl History {
    /// Finds the people's decisions in a game that was opened from a save.
    pub fn of(game: &Game, seats: &[Seat]) -> Self {
        let (answers, mut inputs, mut start) = (game.answers(), Vec::new(), 0);
        for (index, answer) in answers.iter().enumerate().take(game.action_start().unwrap_or(answers.len())) {
            if !answer.is_parameter() {
                start = index;
            }
            let by_person = matches!(answer.source, Source::Seat(seat) if seats[seat] == Seat::Person);
            if answer.is_by_hand() || by_person && matches!(answer.manner, Manner::Chosen | Manner::Secret) {
                inputs.push(start);
            }
        }
        inputs.dedup();
        History { inputs, undone: Vec::new() }
    }

    pub fn note_input(&mut self, start: usize) {
        self.inputs.retain(|earlier| *earlier < start);
        self.inputs.push(start);
        self.undone.clear();
    }
}

impl Session {
    /// In a save, an action under way was the person's own choice unless it was the only one to consider.
    pub(super) fn recall_half_choice(&mut self) {
        let asked =
            self.game.question().and_then(Question::seat).filter(|seat| self.seats[*seat] == Seat::Person);
        let (Some(start), Some(seat), Some(menu)) = (self.game.action_start(), asked, self.menu()) else {
            return;
        };
        self.reader = seat;
        let (action, parameters) = (&self.game.answers()[start], &self.game.answers()[start + 1..]);
        let was_opened = action.manner == Manner::Forced || self.loud_actions_of(&menu) == [&*action.option];
        if !was_opened || parameters.iter().any(|answer| answer.manner != Manner::Forced) {
            self.history.note_input(start);
        }
    }

    /// Whether the person has begun an action, as against having it opened for them.
    pub(super) fn is_half_chosen(&self) -> bool {
        self.rehearsal.is_some()
            || self.game.action_start().is_some_and(|start| self.history.inputs.last() == Some(&start))
    }

    /// The game before the person's last choice in an action that is being carried out, if that has shown them nothing.
    pub(super) fn before_last_choice(&self) -> Option<(usize, Game)> {
        let (start, answers) =
            (self.game.deed_start().filter(|_| self.rehearsal.is_none())?, self.game.answers());
        let last =
            answers.iter().rposition(|it| it.manner != Manner::Forced).filter(|last| *last >= start)?;
        let earlier =
            (answers[last].source == Source::Seat(self.reader)).then(|| self.game.rewound(last).ok())??;
        (!self.game.revealed_since(&earlier)).then_some((last, earlier))
    }

    /// Takes back the last part of a half-chosen action, or else an action that waits for its phase.
    pub(super) fn back(&mut self) -> Done {
        if let Some((last, earlier)) = self.before_last_choice() {
            self.history.inputs.retain(|input| *input < last);
            return self.travel(earlier);
        } else if self.game.deed_start().is_some() && self.rehearsal.is_none() {
            return Err(say::too_late_to_back_out().into());
        }
        let start = self.game.action_start().unwrap_or(usize::MAX);
        let chosen = self.game.answers().iter().rposition(|answer| answer.manner == Manner::Chosen);
        let is_waiting = !self.paces[self.reader].waiting.is_empty();
        match chosen.filter(|last| *last >= start) {
            _ if self.rehearsal.take().is_some() => {}
            Some(last) if self.is_half_chosen() || !is_waiting => {
                self.game = self.game.rewound(last)?;
                self.history.inputs.pop_if(|input| *input == last);
            }
            _ if is_waiting => drop(self.paces[self.reader].waiting.pop()),
            _ => return Err(say::nothing_to_back_out_of().into()),
        }
        self.autosave();
        self.present()
    }

    pub(super) fn undo(&mut self, words: &str) -> Done {
        let insists = match fold(words).as_str() {
            "" => false,
            "anyway" | "quandmeme" => true,
            _ => return Err(say::undo_usage().into()),
        };
        if self.rehearsal.is_some() || !self.is_half_chosen() && !self.paces[self.reader].waiting.is_empty() {
            return self.back();
        }
        let start = *self.history.inputs.last().ok_or_else(say::nothing_to_undo)?;
        let mut earlier = self.game.rewound(start)?;
        // A roll that was typed in shows nothing that its player had not seen on the table.
        let has_rolled = self.dice == crate::cli::Dice::Seed && self.game.rolled_since(&earlier);
        if has_rolled || self.game.revealed_since(&earlier) {
            if !insists {
                return Err(say::undo_past_chance().into());
            }
            earlier.log_take_back();
            self.console.line(PLAIN, say::take_back_logged())?;
        }
        self.history.inputs.pop();
        self.history.undone.push((start, self.game.answers()[start..].to_vec()));
        self.travel(earlier)
    }

    pub(super) fn redo(&mut self) -> Done {
        let (start, answers) = self.history.undone.last().ok_or_else(say::nothing_to_redo)?;
        let mut later = self.game.rewound(*start)?;
        later.redo(answers)?;
        self.history.inputs.push(*start);
        self.history.undone.pop();
        self.travel(later)
    }

    fn travel(&mut self, game: Game) -> Done {
        self.game = game;
        self.rehearsal = None;
        self.paces.iter_mut().for_each(Pace::cancel);
        let end = self.view().log_end();
        self.confided
            .iter_mut()
            .chain([&mut self.told.0])
            .for_each(|bookmark| *bookmark = end.min(*bookmark));
        self.proceed()
    }
}
