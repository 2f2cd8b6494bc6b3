//! `serve`.

use std::path::Path;

use spacepaper_core::Links;

use super::{Context, games};
use crate::cli::{Serve, Table};
use crate::console::{Done, Failure};
use crate::play::{Play, Shared, new_key};
use crate::session::Session;
use crate::session::invitations::Invitations;
use crate::table::{self, Door};
use crate::{input, say, store};

pub(super) fn serve(context: &Context, options: &Serve) -> Done {
    let (console, mut play) = (context.console, game(context, options)?);
    let mut links = play.links.take().map_or_else(|| new_links(play.seats.len()), Ok)?;
    let door = Door::open(options, &links)?;
    links.port = door.port();
    play.links = Some(links);
    play.recall_last_moves();
    let (invitations, shared) =
        (Invitations { base: door.base(), is_remote: door.is_remote() }, Shared::start(play, console)?);
    table::serve(door, shared.clone())?;
    input::play(
        Session::new(Play::clone(&shared.now()), console, super::run).hosting(shared, invitations),
        console,
    )
}

fn game(context: &Context, options: &Serve) -> Done<Play> {
    match options.game.as_deref().map(Path::new).filter(|path| store::is_save(path)) {
        Some(_) if options.table != Table::default() => Err(Failure::Usage(say::save_has_its_table())),
        Some(save) => games::resume(context, Some(save.to_owned()), true),
        None => {
            // Names alone seat that many people.
            let people = Some(vec!["me"; options.table.names.len()].join(","))
                .filter(|_| options.table.names.len() > 1);
            let table = Table { players: options.table.players.clone().or(people), ..options.table.clone() };
            // A short seed could be worked out from the dice, and would tell every secret.
            games::play(context, options.game.as_deref(), &table, rand::random())
        }
    }
}

fn new_links(seats: usize) -> Done<Links> {
    let mut links = Links::default();
    (links.seats, links.spectator) = ((0..seats).map(|_| new_key()).collect::<Result<_, _>>()?, new_key()?);
    Ok(links)
}
