//! What a person may ask of the game. None of it runs a script, edits the game or names a file.

use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::Value as Json;
use spacepaper_core::{Finding, Text};
use spacepaper_lab::Seat;

use super::scene::{proposal_id, ticket};
use super::{Guest, say};
use crate::play::{self, Motion, Play, Shared, Unsaved};

/// An action and its first parameter.
const MOST_ANSWERS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    Answer,
    /// Begins a quiet action before its phase.
    Ahead,
    Back,
    Next,
    /// Drops whatever waits for its phase, and stops passing.
    Cancel,
    Undo,
    Again,
    Agree,
    Decline,
    Note,
}

#[derive(Deserialize)]
pub struct Order {
    ticket: String,
    /// An option's id, or a list of them; otherwise an action, a proposal or the text of a note.
    #[serde(default)]
    answer: Json,
}

pub struct Refusal(pub StatusCode, pub Text);

impl Refusal {
    pub fn not_found() -> Self {
        Refusal(StatusCode::NOT_FOUND, say::not_found())
    }

    fn stale() -> Self {
        Refusal(StatusCode::CONFLICT, say::stale())
    }
}

/// Why an order changed nothing. Only a refusal is for the player: a fault may quote a file.
enum Snag {
    Refused(Refusal),
    Fault(Finding),
    Unsaved(Text),
}

impl From<Refusal> for Snag {
    fn from(refusal: Refusal) -> Self {
        Snag::Refused(refusal)
    }
}

impl From<Text> for Snag {
    fn from(cause: Text) -> Self {
        Refusal(StatusCode::UNPROCESSABLE_ENTITY, cause).into()
    }
}

impl From<Finding> for Snag {
    fn from(finding: Finding) -> Self {
        if finding.at.is_some() { Snag::Fault(finding) } else { finding.message.into() }
    }
}

impl From<Unsaved> for Snag {
    fn from(Unsaved(cause): Unsaved) -> Self {
        Snag::Unsaved(cause)
    }
}

impl Order {
    /// Once this has succeeded, the change is in the save.
    pub fn carry_out(&self, verb: Verb, guest: Guest, shared: &Shared) -> Result<(), Refusal> {
        let done = shared.change(|play| self.apply(verb, self.seat(verb, guest, play)?, play).map(|()| true));
        let (notice, status, cause) = match (done, guest) {
            (Ok(()), Some(seat)) if verb == Verb::Note => {
                shared.tell_host(say::note_pinned(play::say::name_of(&shared.now().game, seat)));
                return Ok(());
            }
            (Ok(()), _) => return Ok(()),
            (Err(Snag::Refused(refusal)), _) => return Err(refusal),
            (Err(Snag::Fault(fault)), _) => (fault, StatusCode::UNPROCESSABLE_ENTITY, say::faulty_rule()),
            (Err(Snag::Unsaved(cause)), _) => (cause.into(), StatusCode::SERVICE_UNAVAILABLE, say::unsaved()),
        };
        shared.tell_host(notice);
        Err(Refusal(status, cause))
    }

    /// The seat that gives it, if its ticket is good.
    fn seat(&self, verb: Verb, guest: Guest, play: &Play) -> Result<usize, Refusal> {
        let seat = guest.filter(|seat| play.seats[*seat] == Seat::Person);
        let seat = seat.ok_or_else(|| Refusal(StatusCode::FORBIDDEN, say::only_watching()))?;
        let is_another = |(holder, _): (&str, _)| {
            holder.strip_prefix('p').and_then(|it| it.parse::<usize>().ok()).is_some_and(|it| it != seat + 1)
        };
        if self.ticket.split_once('-').is_some_and(is_another) {
            return Err(Refusal(StatusCode::FORBIDDEN, say::not_yours()));
        }
        let is_timeless = matches!(verb, Verb::Note | Verb::Cancel | Verb::Agree | Verb::Decline);
        if is_timeless || self.ticket == ticket(play, guest, play.asking(seat).as_deref()) {
            Ok(seat)
        } else {
            Err(Refusal::stale())
        }
    }

    fn apply(&self, verb: Verb, seat: usize, play: &mut Play) -> Result<(), Snag> {
        let text = self.answer.as_str().unwrap_or_default();
        match verb {
            Verb::Answer => self.answer(seat, play)?,
            Verb::Ahead => {
                let mut rehearsal = play.rehearsal_of(seat, text).ok_or_else(say::no_such_option)?;
                rehearsal.answer(text)?;
                play.carry_on(seat, rehearsal);
            }
            Verb::Back => drop(play.back(seat)?),
            Verb::Next => play.next(seat)?,
            Verb::Cancel => (play.paces[seat].waiting, play.paces[seat].skipping_since) = (Vec::new(), None),
            Verb::Undo => play.propose(seat, Motion::TakeBack)?,
            Verb::Again => play.propose(seat, Motion::Again)?,
            Verb::Agree | Verb::Decline
                if play.proposal.as_ref().is_none_or(|it| proposal_id(it) != text) =>
            {
                return Err(Refusal::stale().into());
            }
            Verb::Agree | Verb::Decline => play.vote(seat, verb == Verb::Agree)?,
            Verb::Note => play.game.pin_note(seat, text)?,
        }
        Ok(())
    }

    fn answer(&self, seat: usize, play: &mut Play) -> Result<(), Snag> {
        let answers = self.answer.as_array().filter(|all| (1..=MOST_ANSWERS).contains(&all.len()));
        for answer in answers.map_or(std::slice::from_ref(&self.answer), Vec::as_slice) {
            let options =
                play.asking(seat).ok_or_else(|| Refusal(StatusCode::FORBIDDEN, say::not_yours()))?.options();
            let id =
                answer.as_str().map(str::to_owned).or_else(|| answer.as_number().map(ToString::to_string));
            let id = id.filter(|id| options.contains(id)).ok_or_else(say::no_such_option)?;
            play.choose(seat, &id).map_err(Snag::Fault)?;
        }
        Ok(())
    }
}
