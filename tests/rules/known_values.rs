//! Figures that are known apart from this engine.

use std::collections::HashMap;

use spacepaper_core::{Autoplay, Game, Lang};

use crate::load;

/// Complete games from here: won by the first player, won by the second, drawn.
fn count_games(mut game: Game, known: &mut HashMap<String, [u64; 3]>) -> [u64; 3] {
    game.run(&Autoplay::default()).unwrap();
    if let Some(ending) = game.ending() {
        let mut counts = [0; 3];
        counts[ending.winners.first().copied().unwrap_or(2)] = 1;
        return counts;
    }
    let position = game.view(None, Lang::En).eval("board.places.map(|square| square.owner)").unwrap();
    if let Some(counts) = known.get(&position) {
        return *counts;
    }
    let mut counts = [0; 3];
    for option in game.options() {
        let mut next = game.clone();
        next.answer(&option).unwrap();
        counts.iter_mut().zip(count_games(next, known)).for_each(|(total, more)| *total += more);
    }
    known.insert(position, counts);
    counts
}

#[test]
fn tic_tac_toe_has_255_168_complete_games() {
    let counts = count_games(Game::new(&load("tic-tac-toe"), 2, 0).unwrap(), &mut HashMap::new());
    assert_eq!(counts, [131_184, 77_904, 46_080]);
    assert_eq!(counts.iter().sum::<u64>(), 255_168);
}

#[test]
fn e1_the_star_table_has_the_printed_odds() {
    let odds = load("spacepaper").odds("star").unwrap();
    let odds: Vec<_> = odds.iter().map(|odds| (odds.outcome.as_str(), odds.chance)).collect();
    let expected = [
        ("brown_dwarf", (1, 36)),
        ("red_dwarf", (11, 36)),
        ("yellow_dwarf", (1, 4)),
        ("red_giant", (5, 36)),
        ("blue_giant", (1, 9)),
        ("red_supergiant", (1, 18)),
        ("double_star", (1, 36)),
        ("black_hole", (1, 12)),
    ];
    assert_eq!(odds, expected);
}

#[test]
fn the_galaxy_has_the_printed_systems_and_dots() {
    let game = Game::new(&load("spacepaper"), 2, 0).unwrap();
    let figures =
        "[board.places.len(), board.points.count(|point| point.waypoint), distance(tri_beta3, mp202)]";
    assert_eq!(game.view(None, Lang::En).eval(figures).unwrap(), "24, 67, 21");
}

#[test]
fn a_house_rule_may_make_an_income_a_fraction() {
    let mut sources = spacepaper::bundle().gather("balanced").unwrap();
    sources.set("effects.boom={stat: gold_income, multiply: 3/2}");
    let findings = spacepaper_core::Ruleset::load(sources).map(|rules| rules.warnings().to_vec());
    assert_eq!(findings.map_err(|findings| findings[0].to_string()).map(|it| it.len()), Ok(0));
}
