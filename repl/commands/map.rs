//! `map`.

use std::path::Path;

use spacepaper_core::{Game, Save};
use spacepaper_lab::Seat;

use super::Context;
use crate::console::{Done, Failure};
use crate::drawing::show;
use crate::{say, store};

pub(super) fn map(context: &Context, position: Option<&str>, svg: Option<&Path>) -> Done {
    let is_rules = |name: &&str| !store::is_save(Path::new(name));
    let Save { game, seats, .. } = match (position.filter(is_rules), position) {
        (Some(rules), _) => {
            let rules = context.load(rules)?;
            let game = Game::new(&rules, *rules.players().start(), 0)?;
            return show(context.console, game.rules(), &game.view(Some(0), context.console.lang), svg);
        }
        (None, _) if !context.settings.is_empty() => return Err(Failure::Usage(say::save_has_its_rules())),
        (None, Some(file)) => Save::open(Path::new(file))?,
        (None, None) => Save::open(&store::latest().ok_or_else(say::nothing_to_resume)?)?,
    };
    // As on a shared screen, it shows only what all the people know.
    let people: Vec<usize> =
        (0..game.players()).filter(|seat| seats.get(*seat) == Some(&Seat::Person.saved())).collect();
    let view = game.view(Some(people.first().copied().unwrap_or(0)), context.console.lang).watched_by(people);
    show(context.console, game.rules(), &view, svg)
}
