//! Whole seeded games, which no change to the engine may alter. A change to a ruleset rewrites its own lines.

use std::sync::Arc;

use rayon::prelude::*;
use spacepaper_core::{Autoplay, Bot, Game, Lang, Ruleset};
use spacepaper_lab::{RandomBot, Seat, autoplay};
use xxhash_rust::xxh3::xxh3_64;

use crate::suite::{mixed_bot, played};
use crate::{bundled, load, snapshot};

/// How a game ended, then a digest of its answers, its log and its final state.
fn digest(game: &Game) -> String {
    let view = game.view(Some(0), Lang::En);
    let answers = game.answers().iter().map(ToString::to_string);
    let log = view.log_since(0).into_iter().map(|line| line.text);
    let whole: Vec<String> = answers.chain(log).chain([view.state().to_string()]).collect();
    let ending = game.ending().map_or("unfinished", |ending| &ending.victory);
    let (round, answers) = (game.round(), game.answers().len());
    format!("{ending} in round {round}, {answers} answers, {:016x}", xxh3_64(whole.join("\n").as_bytes()))
}

fn tables(rules: &Ruleset) -> [(&'static str, Arc<dyn Bot>); 3] {
    let bots = Seat::default_bot(rules).bot().unwrap();
    [("random", Arc::new(RandomBot)), ("bots", bots), ("erratic", mixed_bot(rules, 20))]
}

#[test]
fn every_ruleset_plays_the_same_games_at_every_player_count() {
    let pin = |(id, rules): &(String, Arc<Ruleset>)| {
        let at_table = |players: usize| {
            tables(rules).map(|(who, bot)| {
                format!("{players} {who}: {}\n", digest(&played(rules, &bot, players, 100 + players as u64)))
            })
        };
        (id.clone(), rules.players().flat_map(at_table).collect::<String>())
    };
    for (id, games) in bundled().par_iter().map(pin).collect::<Vec<_>>() {
        snapshot(&format!("pinned-{id}"), &games);
    }
}

/// Imagined games deal secrets again, which no other game does.
#[test]
fn search_plays_the_same_games() {
    let pin = |id: &str| {
        let mut sources = load(id).sources().clone();
        sources.set("victories.time_is_up={when: game.round > 4}");
        let rules = Ruleset::load(sources).unwrap();
        let mut seats =
            vec![Seat::default_bot(&rules); 2.clamp(*rules.players().start(), *rules.players().end())];
        seats[0] = Seat::Search(8);
        let mut game = Game::new(&rules, seats.len(), 7).unwrap();
        game.run(&autoplay(&seats)).unwrap();
        format!("{id}: {}\n", digest(&game))
    };
    let games = ["pig", "tic-tac-toe", "spacepaper", "microspace-empire", "kepler-3042", "vii-legio"];
    snapshot("pinned-search", &games.par_iter().map(|id| pin(id)).collect::<String>());
}

/// A long game shows its start and its end.
fn abridged(lines: &[String]) -> String {
    const SHOWN: usize = 25;
    match lines.len().saturating_sub(2 * SHOWN) {
        0 => lines.join("\n"),
        left_out => {
            let (start, end) = (lines[..SHOWN].join("\n"), lines[SHOWN + left_out..].join("\n"));
            format!("{start}\n… {left_out} lines …\n{end}")
        }
    }
}

#[test]
fn each_game_has_a_playthrough_to_read() {
    for (id, rules) in bundled().into_iter().filter(|(_, rules)| !rules.is_house_rule()) {
        let players = *rules.players().start();
        let mut game = Game::new(&rules, players, 1).unwrap();
        game.run(&Autoplay::with(vec![Seat::default_bot(&rules).bot(); players])).unwrap();
        let view = game.view(Some(0), Lang::En);
        let lines: Vec<_> =
            view.log_since(0).iter().map(|line| format!("{} {}", line.round, line.text)).collect();
        let ending = format!("{}: seats {:?}", view.victory().unwrap(), game.ending().unwrap().winners);
        snapshot(&format!("playthrough-{id}"), &format!("{}\n{ending}", abridged(&lines)));
    }
}
