//! A table's links, as its host hands them out.

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use serde_json::{Value as Json, json};
use spacepaper_core::Lang;
use spacepaper_lab::Seat;

use super::say;
use crate::console::{Console, Done, PAPER, STRONG, seat_style};
use crate::play::{self, Play};

#[derive(Clone)]
pub struct Invitations {
    /// What comes before a link's key.
    pub base: String,
    /// Whether other machines can follow them, so that a phone has a use for a QR code.
    pub is_remote: bool,
}

impl Invitations {
    /// That of a seat or, with none, of the spectators.
    fn link(&self, play: &Play, seat: Option<usize>) -> String {
        let key = play.links.as_ref().map(|links| seat.map_or(&links.spectator, |seat| &links.seats[seat]));
        format!("{}/{}", self.base, key.map_or("", String::as_str))
    }

    pub(super) fn show(&self, console: Console, play: &Play, seat: Option<usize>) -> Done {
        let (link, name) = (
            self.link(play, seat),
            seat.map_or_else(say::spectators, |seat| play::say::name_of(&play.game, seat)),
        );
        console.line(seat.map_or(STRONG, seat_style), name)?;
        console.raw(&format!("  {link}"))?;
        let code =
            QrCode::with_error_correction_level(link, qrcode::EcLevel::L).ok().filter(|_| self.is_remote);
        let picture = code.map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
        picture.lines().try_for_each(|line| console.raw(&format!("  {PAPER}{line}{PAPER:#}")))
    }

    pub(super) fn to_json(&self, play: &Play) -> Json {
        let seat = |(seat, player): (usize, &Seat)| {
            let link = (*player == Seat::Person).then(|| self.link(play, Some(seat)));
            json!({"link": link, "seat": seat + 1, "name": play::say::name_of(&play.game, seat).get(Lang::En), "player": player.saved()})
        };
        let seats: Json = play.seats.iter().enumerate().map(seat).collect();
        json!({"seats": seats, "spectator": {"link": self.link(play, None)}, "save": play.path().map(|it| it.display().to_string())})
    }
}
