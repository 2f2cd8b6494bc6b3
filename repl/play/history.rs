//! What people have decided, and going back over it.

use spacepaper_core::{Answer, Finding, Game, Lang, Manner, Source};
use spacepaper_lab::Seat;

use super::pace::loud_actions;
use super::{Play, say};
use crate::cli::Dice;

/// How many answers came before a thing that a person decided, and their seat unless it was an edit.
type Input = (usize, Option<usize>);

#[derive(Clone, Default)]
pub struct History {
    inputs: Vec<Input>,
    /// Each input that was undone, and the answers that it dropped.
    undone: Vec<(Input, Vec<Answer>)>,
}

/// A way back to before a decision.
pub struct Undo {
    input: usize,
    earlier: Game,
    /// Whether it goes back past a roll or a reveal.
    pub is_telling: bool,
    /// Whether it drops what another person has decided.
    pub is_intrusive: bool,
}

fn is_choice(answer: &Answer, seat: usize) -> bool {
    answer.source == Source::Seat(seat) && matches!(answer.manner, Manner::Chosen | Manner::Secret)
}

impl History {
    /// Finds the people's decisions in a game that was opened from a save.
    pub fn of(game: &Game, seats: &[Seat]) -> Self {
        let (answers, mut inputs, mut start) = (game.answers(), Vec::new(), 0);
        for (index, answer) in answers.iter().enumerate().take(game.action_start().unwrap_or(answers.len())) {
            if !answer.is_parameter() {
                start = index;
            }
            let person =
                (0..seats.len()).find(|seat| seats[*seat] == Seat::Person && is_choice(answer, *seat));
            inputs.extend((answer.is_by_hand() || person.is_some()).then_some((start, person)));
        }
        inputs.dedup();
        History { inputs, undone: Vec::new() }
    }

    pub fn note_input(&mut self, start: usize, seat: Option<usize>) {
        self.inputs.retain(|(earlier, _)| *earlier < start);
        self.inputs.push((start, seat));
        self.undone.clear();
    }

    pub fn has_input_of(&self, seat: usize) -> bool {
        self.inputs.iter().any(|(_, by)| *by == Some(seat))
    }
}

impl Play {
    /// How many answers came before what a person is deciding now.
    pub fn input_start(&self) -> usize {
        self.game.action_start().unwrap_or(self.game.answers().len())
    }

    /// Goes on to the game that a person's answer has led to.
    pub fn decide(&mut self, seat: Option<usize>, game: Game) {
        self.history.note_input(self.input_start(), seat);
        if let Some(seat) = seat {
            (self.paces[seat].moved_at, self.paces[seat].notices) = (self.log_end(), Vec::new());
        }
        (self.game, self.proposal) = (game, None);
    }

    pub fn log_end(&self) -> usize {
        self.game.view(None, Lang::En).log_end()
    }

    /// In a save, an action under way was the person's own choice unless it was the only one to consider.
    pub(super) fn recall_half_choice(&mut self) {
        let (Some(start), Some(seat), Some(menu)) = (self.game.action_start(), self.asked(), self.menu())
        else {
            return;
        };
        let (action, parameters) = (&self.game.answers()[start], &self.game.answers()[start + 1..]);
        let was_opened = action.manner == Manner::Forced || loud_actions(&menu) == [&*action.option];
        if !was_opened || parameters.iter().any(|answer| answer.manner != Manner::Forced) {
            self.history.note_input(start, Some(seat));
        }
    }

    /// Each takes a replay, so a lone player at a terminal goes without.
    pub fn recall_last_moves(&mut self) {
        let people = Some(self.people()).filter(|people| people.len() > 1 || self.links.is_some());
        for seat in people.unwrap_or_default() {
            let last = self.game.answers().iter().rposition(|answer| is_choice(answer, seat));
            let then = last.and_then(|last| self.game.rewound(last).ok());
            self.paces[seat].moved_at = then.map_or(0, |then| then.view(None, Lang::En).log_end());
        }
    }

    /// Whether the person has begun an action, as against having it opened for them.
    pub fn is_half_chosen(&self, seat: usize) -> bool {
        let is_begun = |start| self.history.inputs.last() == Some(&(start, Some(seat)));
        self.paces[seat].rehearsal.is_some() || self.game.action_start().is_some_and(is_begun)
    }

    fn is_carrying_out(&self, seat: usize) -> Option<usize> {
        self.game.deed_start().filter(|_| self.asked() == Some(seat) && self.paces[seat].rehearsal.is_none())
    }

    /// The game before the person's last choice in an action that is being carried out, if that has shown them nothing.
    pub fn before_last_choice(&self, seat: usize) -> Option<(usize, Game)> {
        let (start, answers) = (self.is_carrying_out(seat)?, self.game.answers());
        let last =
            answers.iter().rposition(|it| it.manner != Manner::Forced).filter(|last| *last >= start)?;
        let earlier =
            (answers[last].source == Source::Seat(seat)).then(|| self.game.rewound(last).ok())??;
        (!self.game.revealed_since(&earlier)).then_some((last, earlier))
    }

    /// Takes back the last part of a half-chosen action, or else an action that waits for its phase. Tells whether
    /// that went back over anything that had been carried out.
    pub fn back(&mut self, seat: usize) -> Result<bool, Finding> {
        if let Some((last, earlier)) = self.before_last_choice(seat) {
            self.history.inputs.retain(|(input, _)| *input < last);
            self.travel(earlier);
            return Ok(true);
        } else if self.is_carrying_out(seat).is_some() {
            return Err(say::too_late_to_back_out().into());
        }
        let start = self.game.action_start().filter(|_| self.asked() == Some(seat)).unwrap_or(usize::MAX);
        let chosen = self
            .game
            .answers()
            .iter()
            .rposition(|answer| answer.manner == Manner::Chosen || is_choice(answer, seat));
        let (is_half_chosen, pace) = (self.is_half_chosen(seat), &mut self.paces[seat]);
        match chosen.filter(|last| *last >= start) {
            _ if pace.rehearsal.take().is_some() || pace.sealed.pop().is_some() => {}
            Some(last) if is_half_chosen || pace.waiting.is_empty() => {
                self.game = self.game.rewound(last)?;
                self.history.inputs.pop_if(|(input, _)| *input == last);
            }
            _ if pace.waiting.pop().is_some() => {}
            _ => return Err(say::nothing_to_back_out_of().into()),
        }
        Ok(false)
    }

    /// The way back to before the last decision of the person in `seat` or, with none, of anyone.
    pub fn way_back(&self, seat: Option<usize>) -> Result<Undo, Finding> {
        let inputs = &self.history.inputs;
        let input = inputs
            .iter()
            .rposition(|(_, by)| seat.is_none() || *by == seat)
            .ok_or_else(say::nothing_to_undo)?;
        if seat.is_some() && inputs[input..].iter().any(|(_, by)| by.is_none()) {
            return Err(say::edited_since().into());
        }
        let earlier = self.game.rewound(inputs[input].0)?;
        // A roll that was typed in shows nothing that its player had not seen on the table.
        let has_rolled = self.dice == Dice::Seed && self.game.rolled_since(&earlier);
        Ok(Undo {
            is_telling: has_rolled || self.game.revealed_since(&earlier),
            is_intrusive: input + 1 < inputs.len() || self.paces.iter().any(|pace| !pace.sealed.is_empty()),
            input,
            earlier,
        })
    }

    pub fn undo(&mut self, Undo { input, mut earlier, is_telling, .. }: Undo) {
        if is_telling {
            earlier.log_take_back();
        }
        let undone = self.history.inputs[input];
        self.history.inputs.truncate(input);
        self.history.undone.push((undone, self.game.answers()[undone.0..].to_vec()));
        self.travel(earlier);
    }

    pub fn redo(&mut self) -> Result<(), Finding> {
        let (input, answers) = self.history.undone.last().ok_or_else(say::nothing_to_redo)?;
        let mut later = self.game.rewound(input.0)?;
        later.redo(answers)?;
        self.history.inputs.push(*input);
        self.history.undone.pop();
        self.travel(later);
        Ok(())
    }

    fn travel(&mut self, game: Game) {
        (self.game, self.proposal, self.halted) = (game, None, false);
        let end = self.log_end();
        for pace in &mut self.paces {
            pace.cancel();
            (pace.rehearsal, pace.moved_at) = (None, pace.moved_at.min(end));
        }
    }
}
