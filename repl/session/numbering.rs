//! Keeps the meaning of each number through a turn, so that one typed twice never does something else.

use spacepaper_core::{Choice, Question, Source};

use super::{Session, say};
use crate::console::Done;
use crate::play::PASS;

/// The round and the phase, the player, and how many actions the others have taken.
type Turn = (String, usize, usize);

#[derive(Default)]
pub struct Numbering {
    turn: Turn,
    /// Each option that has had a number in this turn, after the id of its question.
    options: Vec<(String, Choice)>,
}

impl Session {
    fn turn(&self) -> Turn {
        let by_others = |it: &&spacepaper_core::Answer| {
            &*it.question == "action" && it.source != Source::Seat(self.reader)
        };
        (self.view().moment(), self.reader, self.play.game.answers().iter().filter(by_others).count())
    }

    /// A menu, or the first question of an action that was opened in its place.
    fn outermost_question(&self) -> Option<&Question> {
        let is_opened = self.play.game.action_start().is_some() && !self.play.is_half_chosen(self.reader);
        self.play
            .game
            .question()
            .filter(|it| !self.is_rehearsing() && !it.is_numeric() && (it.is_menu() || is_opened))
    }

    pub(super) fn has_shown_a_menu(&self) -> bool {
        self.numbering.options.iter().any(|(question, it)| question == "action" && it.id != PASS)
            && self.numbering.turn == self.turn()
    }

    /// The number of each of these choices, in order.
    pub(super) fn numbered(&mut self, choices: Vec<Choice>) -> Vec<(usize, Choice)> {
        let Some(question) = self.outermost_question().map(|it| it.id().to_owned()) else {
            return (1..).zip(choices).collect();
        };
        if self.numbering.turn != self.turn() {
            self.numbering = Numbering { turn: self.turn(), options: Vec::new() };
        }
        let known = &mut self.numbering.options;
        let number = |choice: Choice| {
            let is_it =
                |(own, it): &(String, Choice)| it.id == choice.id && (*own == question || it.id == PASS);
            let at = known.iter().position(is_it).unwrap_or_else(|| {
                known.push((question.clone(), choice.clone()));
                known.len() - 1
            });
            (at + 1, choice)
        };
        let mut numbered: Vec<_> = choices.into_iter().map(number).collect();
        numbered.sort_by_key(|(number, _)| *number);
        numbered
    }

    /// The line with its first number as the game counts, which knows only the options that it has now.
    pub(super) fn renumbered(&self, line: &str) -> Done<String> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (Some(question), Ok(number)) = (self.outermost_question(), word.parse::<usize>()) else {
            return Ok(line.to_owned());
        };
        let known = &self.numbering.options;
        let (own, choice) =
            known.get(number.wrapping_sub(1)).ok_or_else(|| say::no_such_number(known.len()))?;
        let position =
            self.play.game.options().iter().position(|id| *id == choice.id).filter(|_| own == question.id());
        match position {
            _ if choice.id == PASS => Ok(PASS.to_owned()),
            Some(at) => Ok(format!("{} {rest}", at + 1)),
            None => Err(say::number_is_gone(number, &choice.name).into()),
        }
    }
}
