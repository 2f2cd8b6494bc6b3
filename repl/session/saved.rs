//! Takes a saved game up again.

use std::path::Path;

use spacepaper_core::{Game, Save};
use spacepaper_lab::Seat;

use super::{Commands, Session, TABLE};
use crate::cli::Dice;
use crate::console::{Console, Done};
use crate::say;
use crate::store::Slot;

/// Opens a save, to be kept from now on in the `slot` for its game.
pub fn open(
    path: &Path,
    slot: impl FnOnce(&str) -> Slot,
    console: Console,
    commands: Commands,
) -> Done<Session> {
    let Save { game, seats, intents, .. } =
        Save::open_in(path, crate::cli::language::of_the_rules().as_deref())?;
    let dice = if seats.get(game.players()).is_some_and(|roller| roller == TABLE) {
        Dice::Table
    } else {
        Dice::Seed
    };
    let seats = (0..game.players()).map(|index| match seats.get(index) {
        Some(name) => seat_for(name, index, &game, console),
        None => Seat::Person,
    });
    let (seats, slot) = (seats.collect(), slot(game.rules().sources().name()));
    Ok(Session::new(game, seats, dice, slot, console, commands).with_intents(intents))
}

/// The player that a save calls `name`. The default bot stands in for one that cannot be had, and says so.
pub(super) fn seat_for(name: &str, index: usize, game: &Game, console: Console) -> Seat {
    Seat::parse(name, game.rules()).unwrap_or_else(|_| {
        let (bot, player) =
            (Seat::default_bot(game.rules()), game.view(None, console.lang).player_name(index));
        console.aside(&say::seat_changes_hands(player, name, &bot));
        bot
    })
}
