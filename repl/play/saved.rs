//! Takes a saved game up again.

use std::path::Path;

use spacepaper_core::{Game, Save, Text};
use spacepaper_lab::Seat;

use super::{Play, TABLE};
use crate::cli::Dice;
use crate::console::Done;
use crate::say;
use crate::store::Slot;

/// Opens a save, to be kept from now on in the `slot` for its game. Also says which seats have changed hands.
pub fn open(path: &Path, slot: impl FnOnce(&str) -> Slot) -> Done<(Play, Vec<Text>)> {
    let Save { game, seats, intents, links, .. } =
        Save::open_in(path, crate::cli::language::of_the_rules().as_deref())?;
    let dice = if seats.get(game.players()).is_some_and(|roller| roller == TABLE) {
        Dice::Table
    } else {
        Dice::Seed
    };
    let mut notices = Vec::new();
    let seats = (0..game.players()).map(|index| match seats.get(index) {
        Some(name) => seat_for(name, index, &game, &mut notices),
        None => Seat::Person,
    });
    let (seats, slot) = (seats.collect(), slot(game.rules().sources().name()));
    Ok((Play { links, ..Play::new(game, seats, dice, slot) }.with_intents(intents), notices))
}

/// The player that a save calls `name`. The default bot stands in for one that cannot be had.
pub(super) fn seat_for(name: &str, index: usize, game: &Game, notices: &mut Vec<Text>) -> Seat {
    Seat::parse(name, game.rules()).unwrap_or_else(|_| {
        let bot = Seat::default_bot(game.rules());
        notices.push(say::seat_changes_hands(super::say::name_of(game, index), name, &bot));
        bot
    })
}
