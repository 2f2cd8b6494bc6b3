//! `play`, `resume` and `replay`.

use std::path::{Path, PathBuf};

use spacepaper_core::{Finding, Game, Lang, Location, Save, Text};
use spacepaper_lab::Seat;

use super::Context;
use crate::cli::Table;
use crate::console::{Done, Failure, PLAIN};
use crate::play::{Play, saved};
use crate::say;
use crate::session::narration::{self, summary};
use crate::store::{self, Slot};

/// `seed` serves if none is given.
pub(super) fn play(context: &Context, rules: Option<&str>, table: &Table, seed: u64) -> Done<Play> {
    let (game, seats) =
        context.table(rules, table.from.as_deref(), table.players.as_deref(), Some(Seat::Person))?;
    let mut game = game.reseeded(table.seed.unwrap_or(seed));
    if !table.names.is_empty() {
        game.name_players(&by_seat(&table.names, &seats)?).map_err(Failure::Usage)?;
    }
    let slot = match &table.save {
        None => Slot::fresh(game.rules().sources().name()),
        Some(path) => Slot::claim(path)?,
    };
    Ok(Play::new(game, super::with_patience(seats, table.patience), table.dice, slot))
}

/// There is a name for each seat, or for each person.
fn by_seat<'a>(names: &'a [String], seats: &[Seat]) -> Done<Vec<&'a str>> {
    let people = seats.iter().filter(|seat| **seat == Seat::Person).count();
    if ![seats.len(), people].contains(&names.len()) {
        return Err(Failure::Usage(say::name_count(names.len(), people, seats.len())));
    }
    let (is_for_all, mut names) = (names.len() == seats.len(), names.iter().map(String::as_str));
    Ok(seats
        .iter()
        .map(|seat| (is_for_all || *seat == Seat::Person).then(|| names.next()).flatten().unwrap_or_default())
        .collect())
}

/// The game in the file `from` or, as `SAVE#2`, at one of its notes. `None` if there is no such file.
pub(super) fn saved_position(from: &str) -> Option<Done<Game>> {
    let noted =
        from.rsplit_once('#').and_then(|(file, number)| Some((file, Some(number.parse::<usize>().ok()?))));
    let (file, number) =
        [(from, None)].into_iter().chain(noted).find(|(file, _)| Path::new(file).is_file())?;
    let open = || {
        let game = Save::open(Path::new(file))?.game;
        let Some(number) = number else { return Ok(game) };
        let note = game
            .notes()
            .get(number.wrapping_sub(1))
            .ok_or_else(|| say::no_such_note(file, game.notes().len()))?;
        Ok(game.at_note(note)?)
    };
    Some(open())
}

/// A table that is open keeps its file.
pub(super) fn resume(context: &Context, file: Option<PathBuf>, is_for_table: bool) -> Done<Play> {
    if !context.settings.is_empty() {
        return Err(Failure::Usage(say::save_has_its_rules()));
    }
    let path = file.or_else(store::latest).ok_or_else(say::nothing_to_resume)?;
    // Should the file change between the two, the game takes it for another's, and loses nothing.
    let slot = Slot::resumed(&path);
    let (mut play, mut notices) = saved::open(&path, |_| slot)?;
    if !is_for_table && play.links.as_ref().is_some_and(crate::table::is_open) {
        (play, notices) = saved::open(&path, Slot::fresh)?;
        play.links = None;
        notices.push(say::is_being_served(path.display()));
    }
    notices.iter().for_each(|notice| context.console.aside(notice));
    Ok(play)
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
    let result = |game: &Game| game.ending().map(|ending| (ending.victory.clone(), ending.winners.clone()));
    let differs = result(&game) != result(&saved);
    if console.json {
        let mut document = summary(&game);
        if differs {
            document["saved"] = summary(&saved);
        }
        console.document(&document)?;
    } else {
        narration::log(console, &rules, &game.view(None, console.lang).log_since(0), &mut None)?;
        narration::result(console, &game, &game.view(None, console.lang))?;
        console.line(PLAIN, say::replayed(game.answers().len(), game.round()))?;
    }
    let message = || say::result_differs(in_words(&saved, console.lang), in_words(&game, console.lang));
    if differs { Err(in_file(file, Finding::new(message())).into()) } else { Ok(()) }
}

fn in_words(game: &Game, lang: Lang) -> Text {
    let (Some(ending), view) = (game.ending(), game.view(None, lang)) else { return say::still_going() };
    match Text::join(ending.winners.iter().map(|seat| view.player_name(*seat)), ", ") {
        nobody if nobody.is_empty() => say::won_by_nobody(&ending.victory),
        winners => say::won_by(&ending.victory, winners),
    }
}
