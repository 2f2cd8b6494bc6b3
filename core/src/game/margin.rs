//! What people write in a game's margin: their names, their notes, and what befell the table. No rule reads it.

use std::sync::Arc;

use super::game::Game;
use super::record::Answer;
use super::say;
use crate::text::spelling::fold;
use crate::text::{Text, printable};

const LONGEST_NAME: usize = 40;
const LONGEST_NOTE: usize = 1000;
const MOST_NOTES: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Margin {
    /// By seat. An empty one leaves the seat its number.
    pub names: Vec<String>,
    pub remarks: Vec<Remark>,
    pub notes: Vec<Note>,
}

/// A line of the log that no rule wrote. It outlives any undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub round: i64,
    /// How many log entries come before it.
    pub after: usize,
    pub text: Text,
}

/// What a player had to say of a position. [`Game::at_note`] goes back there, whatever has been undone since.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Note {
    /// Who wrote it, from 0.
    pub seat: usize,
    /// The round in which it was written.
    pub round: i64,
    /// What it says.
    pub text: String,
    /// The position is that after so many reloads, the game's first answers, and `then` these.
    pub(crate) reloads: usize,
    pub(crate) answers: usize,
    pub(crate) then: Vec<Answer>,
}

impl Game {
    /// Calls the players by these names, seat by seat. An empty name leaves a seat its number.
    ///
    /// # Errors
    /// If a name is too long or spans lines, or two players would have the same.
    pub fn name_players(&mut self, names: &[impl AsRef<str>]) -> Result<(), Text> {
        let names: Vec<String> = names.iter().map(|name| name.as_ref().trim().to_owned()).collect();
        for (seat, name) in names.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
            let is_like =
                |other: &String| other == name || !fold(name).is_empty() && fold(other) == fold(name);
            if name.chars().count() > LONGEST_NAME || name.contains(char::is_control) {
                return Err(say::bad_name(LONGEST_NAME));
            } else if names[..seat].iter().any(is_like) {
                return Err(say::name_twice(name));
            }
        }
        Arc::make_mut(&mut self.margin).names = names.iter().map(|name| printable(name)).collect();
        Ok(())
    }

    /// The name that the player in `seat` was given, if any.
    pub fn name_in(&self, seat: usize) -> Option<&str> {
        self.margin.names.get(seat).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// Adds a line to everyone's log, unless it is already the last.
    pub fn remark(&mut self, text: Text) {
        let remark = Remark { round: self.round(), after: self.log.len(), text };
        if self.margin.remarks.last() != Some(&remark) {
            Arc::make_mut(&mut self.margin).remarks.push(remark);
        }
    }

    /// What has been said by [`Game::remark`], oldest first.
    pub fn remarks(&self) -> impl ExactSizeIterator<Item = &Text> {
        self.margin.remarks.iter().map(|remark| &remark.text)
    }

    /// Pins a player's note to the present position.
    ///
    /// # Errors
    /// If it is empty or too long, or that player has written too many.
    pub fn pin_note(&mut self, seat: usize, text: &str) -> Result<(), Text> {
        let text = printable(&text.trim().replace('\r', "").replace('\t', " "));
        if !(1..=LONGEST_NOTE).contains(&text.chars().count()) {
            return Err(say::bad_note(LONGEST_NOTE));
        } else if self.notes().iter().filter(|note| note.seat == seat).count() >= MOST_NOTES {
            return Err(say::too_many_notes(MOST_NOTES));
        }
        let (reloads, answers, then) =
            (self.earlier.len(), self.settled, self.answers[self.settled..].to_vec());
        let note = Note { seat, round: self.round(), text, reloads, answers, then };
        Arc::make_mut(&mut self.margin).notes.push(note);
        Ok(())
    }

    /// Everyone's notes, oldest first. They may tell secrets.
    pub fn notes(&self) -> &[Note] {
        &self.margin.notes
    }

    /// Takes the margin of a game that this one comes before. A note keeps the answers that are being dropped.
    pub(crate) fn keep_margin_of(&mut self, later: &Game) {
        self.margin = later.margin.clone();
        let (settled, logged) = (self.settled, self.log.len());
        if self.margin.remarks.iter().all(|it| it.after <= logged)
            && self.notes().iter().all(|it| it.answers <= settled)
        {
            return;
        }
        let margin = Arc::make_mut(&mut self.margin);
        margin.remarks.iter_mut().for_each(|remark| remark.after = remark.after.min(logged));
        for note in margin.notes.iter_mut().filter(|note| note.answers > settled) {
            note.then.splice(..0, later.answers[settled..note.answers].iter().cloned());
            note.answers = settled;
        }
    }

    pub(crate) fn keep_names_of(&mut self, other: &Game) {
        self.margin = Margin { names: other.margin.names.clone(), ..Margin::default() }.into();
    }
}
