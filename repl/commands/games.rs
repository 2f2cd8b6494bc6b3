//! `play`, `resume` and `replay`.

use std::path::{Path, PathBuf};

use serde_json::json;
use spacepaper_core::{Finding, Game, Location, Save};
use spacepaper_lab::Seat;

use super::Context;
use crate::cli::{Dice, Table};
use crate::console::{Console, Done, Failure, PLAIN};
use crate::say;
use crate::session::{Session, TABLE, narration};
use crate::store::{self, Slot};

pub(super) fn play(context: &Context, rules: Option<&str>, table: &Table) -> Done<Session> {
    let (game, seats) =
        context.table(rules, table.from.as_deref(), table.players.as_deref(), Some(Seat::Person))?;
    // Small enough to read out and type again.
    let game = game.reseeded(table.seed.unwrap_or_else(|| rand::random::<u32>().into()));
    let slot = match &table.save {
        None => Slot::fresh(game.rules().sources().name()),
        Some(path) => claim(path, context.console)?,
    };
    Ok(Session::new(game, super::with_patience(seats, table.patience), table.dice, slot, context.console))
}

/// Takes `path` for a new game, and says where a save that was there has gone.
pub fn claim(path: &Path, console: Console) -> Done<Slot> {
    let (slot, moved) = Slot::claim(path)?;
    moved.inspect(|moved| console.aside(&say::old_save_kept(path.display(), moved.display())));
    Ok(slot)
}

pub(super) fn resume(context: &Context, file: Option<PathBuf>) -> Done<Session> {
    if !context.settings.is_empty() {
        return Err(Failure::Usage(say::save_has_its_rules()));
    }
    let path = file.or_else(store::latest).ok_or_else(say::nothing_to_resume)?;
    open(&path, |_| Slot::resumed(&path), context.console)
}

/// Opens a save, to be kept from now on in the `slot` for its game.
pub fn open(path: &Path, slot: impl FnOnce(&str) -> Slot, console: Console) -> Done<Session> {
    let Save { game, seats, .. } = Save::open(path)?;
    let dice = if seats.get(game.players()).is_some_and(|roller| roller == TABLE) {
        Dice::Table
    } else {
        Dice::Seed
    };
    let seat =
        |index: usize| seats.get(index).map_or(Ok(Seat::Person), |name| Seat::parse(name, game.rules()));
    let seats = (0..game.players())
        .map(seat)
        .collect::<Result<_, _>>()
        .map_err(|message| in_file(path, Finding::new(message)))?;
    let slot = slot(game.rules().sources().name());
    Ok(Session::new(game, seats, dice, slot, console))
}

fn in_file(path: &Path, mut finding: Finding) -> Finding {
    finding.at =
        finding.at.filter(|at| at.line > 0).or_else(|| Some(Location::whole(&path.display().to_string())));
    finding
}

pub(super) fn replay(context: &Context, file: &Path, rules: Option<&str>) -> Done {
    let saved = Save::open(file)?.game;
    let rules = match rules {
        Some(rules) => context.load(rules)?,
        None => context.patched(saved.rules().sources().clone())?,
    };
    let game = saved.replay(&rules).map_err(|fault| in_file(file, fault))?;
    let console = context.console;
    if console.json {
        return console.document(&summary(&game));
    }
    let view = game.view(None, console.lang);
    narration::log(console, &rules, &view.log_since(0), &mut None)?;
    narration::result(console, &game)?;
    console.line(PLAIN, say::replayed(game.answers().len(), game.round()))
}

/// What `--json` says of a game.
pub fn summary(game: &Game) -> serde_json::Value {
    let winners: Vec<usize> =
        game.ending().into_iter().flat_map(|ending| &ending.winners).map(|seat| seat + 1).collect();
    json!({
        "round": game.round(),
        "answers": game.answers().len(),
        "ending": game.ending().map(|ending| &*ending.victory),
        "winners": winners,
    })
}
