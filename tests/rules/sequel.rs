//! SpacePaper II: what it keeps of the first edition, and its secrets.

use spacepaper_core::{Autoplay, Game, Ruleset};

use crate::load;
use crate::secrecy::sight;

#[test]
fn a_house_rule_that_the_sequel_would_drop_is_pointed_out() {
    let rules = Ruleset::load(spacepaper::bundle().gather("quick+spacepaper-ii").unwrap()).unwrap();
    assert!(rules.warnings()[0].to_string().contains("most of `quick` is lost"));
}

/// The first player, holding `card` and a combat tile, attacks with two cruisers; then these lines follow.
fn attack(card: &str, lines: &[&str]) -> Game {
    let mut game = Game::new(&load("spacepaper-ii"), 2, 0).unwrap();
    let enter = |game: &mut Game, line: &str| {
        game.run(&Autoplay::default()).unwrap();
        game.enter(line).unwrap();
        game.run(&Autoplay::default()).unwrap();
    };
    ["mining", "economic", card, "nuclear", "vulcans", "ethers"]
        .iter()
        .for_each(|line| enter(&mut game, line));
    game.edit(
        r#"game.age = "prelude"; p1.tech.military = 3; p1.tiles.veterans = 1;
        for n in 0..2 { create("ship", #{owner: p1, class: "cruiser", at: magnus_uzai_1}); }"#,
    )
    .unwrap();
    ["move magnus_uzai_1 magnus 2"].iter().chain(lines).for_each(|line| enter(&mut game, line));
    game
}

#[test]
fn a_defender_cannot_tell_the_attackers_card_tactic_tile_or_formation() {
    let twins: [[(&str, &[&str]); 2]; 5] = [
        [("crushing", &["normal", "keep"]), ("military", &["normal", "keep"])],
        [("crushing", &["normal", "keep"]), ("crushing", &["kamikaze", "keep"])],
        [("crushing", &["normal", "keep"]), ("crushing", &["normal", "veterans"])],
        [
            ("crushing", &["normal", "keep", "turtle", "s1 2"]),
            ("crushing", &["normal", "keep", "turtle", "s4a 2"]),
        ],
        [
            ("crushing", &["normal", "keep", "turtle", "s1 2"]),
            ("crushing", &["normal", "keep", "turtle", "s1 1 s3b"]),
        ],
    ];
    for pair in twins {
        let [one, other] = pair.map(|(card, lines)| attack(card, lines));
        assert_eq!(
            one.question().map(|question| (question.seat(), question.is_secret())),
            Some((Some(1), true))
        );
        assert_eq!(sight(&one, 1), sight(&other, 1), "{pair:?}");
    }
    assert_ne!(sight(&attack("crushing", &[]), 0), sight(&attack("military", &[]), 0));
}
