//! Pools of dice. The means and chances here are those that icepool 2.1.3 gives.

use spacepaper_core::{Autoplay, Game, Lang, Save};

use crate::{complaints, patched, start, value};

const CUSTOM: &str = "
tables:
  attack: {dice: d6, results: {0: 1-2, 1: 3-5, 3: 6}}
  ward: {dice: d4, results: {-1: 1, 0: 2-3, 2: 4}}
  wide: {dice: 2d6, results: {0: 2-6, 1: 7-12}}
";

/// Each pool, with its lowest total, its highest, and its mean.
const POOLS: [(&str, i64, i64, f64); 17] = [
    ("d4 + 2d10 - 1", 2, 23, 12.5),
    ("2d6-d4", -2, 11, 4.5),
    ("4d6kh3", 3, 18, 15869.0 / 1296.0),
    ("3d8kl1", 1, 8, 81.0 / 32.0),
    ("2D20KH", 1, 20, 553.0 / 40.0),
    ("10-2d6kl1", 4, 9, 269.0 / 36.0),
    ("10d10kl5", 5, 50, 16.219_696_475),
    ("5d6>=5", 0, 5, 5.0 / 3.0),
    ("4d20 <= 7", 0, 4, 7.0 / 5.0),
    ("d6!", 1, 60, 4.199_999_930_539_679),
    ("4d6!kh2", 2, 120, 12.108_862_072_881_532),
    ("5d10!>=8", 0, 50, 1.666_666_666_5),
    ("3attack", 0, 9, 3.0),
    ("3attack-ward+1", -1, 11, 15.0 / 4.0),
    ("4attack kh2", 0, 6, 343.0 / 108.0),
    ("4wardkl3", -3, 6, -93.0 / 256.0),
    ("12d100", 12, 1200, 606.0),
];

fn rolling(dice: &str) -> Game {
    let rules =
        patched(&format!("{CUSTOM}actions: {{cast: {{phase: turn, do: 'player.gold = roll(\"{dice}\")'}}}}"));
    let mut game = start(rules, 1);
    game.answer("cast").unwrap();
    game
}

#[test]
fn odds_are_exact() {
    let rules = patched(CUSTOM).unwrap();
    for (dice, lowest, highest, mean) in POOLS {
        let odds = rules.odds(dice).unwrap();
        let own: f64 = odds.iter().map(|odds| odds.totals[0] as f64 * odds.share()).sum();
        assert_eq!([odds[0].totals[0], odds[odds.len() - 1].totals[0]], [lowest, highest], "{dice}");
        assert!((own - mean).abs() < 1e-9, "{dice}: {own}");
    }
    let chance = |dice: &str, total: &str| {
        rules.odds(dice).unwrap().into_iter().find(|it| it.outcome == total).map(|it| it.fraction)
    };
    assert_eq!(chance("4d6kh3", "18").unwrap(), "7/432");
    assert_eq!([chance("d6!", "6"), chance("3attack", "8")], [None, None]);
    // Six to the power of 50, which 128 bits cannot hold.
    assert_eq!(chance("5d6!", "300").unwrap(), "1/808281277464764060643139600456536293376");
}

#[test]
fn rolls_follow_the_odds() {
    const ROLLS: u64 = 400;
    for (dice, _, _, mean) in POOLS {
        let (game, table) = (rolling(dice), Autoplay::with([]));
        let total = |seed| {
            let mut game = game.reseeded(seed);
            game.step(&table).unwrap();
            value(&game, "player.gold").parse::<f64>().unwrap()
        };
        let odds = game.rules().odds(dice).unwrap();
        let variance: f64 =
            odds.iter().map(|odds| (odds.totals[0] as f64 - mean).powi(2) * odds.share()).sum();
        let gap = (0..ROLLS).map(total).sum::<f64>() / ROLLS as f64 - mean;
        assert!(gap.abs() < 4.0 * (variance / ROLLS as f64).sqrt(), "{dice}: {gap}");
    }
}

#[test]
fn dice_from_the_table_are_typed_one_by_one_or_as_a_total() {
    for (dice, typed, total) in [
        ("d4+2d10-1", "4 10 3", Some(16)),
        ("d4+2d10-1", "10 4 3", None),
        ("4d6kh3", "2 6 1 5", Some(13)),
        ("4d6kh3", "13", Some(13)),
        ("4d6kh3", "2 6 5", None),
        ("5d6>=5", "5 1 6 4 6", Some(3)),
        ("2d6!", "6 6 1 3", Some(16)),
        ("2d6!", "6 3", None),
        ("d6!", "6", None),
        ("3attack", "0 3 1", Some(4)),
        ("3attack", "0 2 1", None),
        ("10-2d6kl1", "5+2", Some(8)),
    ] {
        let mut game = rolling(dice);
        let got = game.enter(typed).ok().map(|()| value(&game, "player.gold"));
        assert_eq!(got, total.map(|total: i64| total.to_string()), "{dice}: {typed}");
        let reopened = Save::parse("save", &Save::text(&game, &[])).unwrap().game;
        assert_eq!(reopened.replay(game.rules()).unwrap(), game);
    }
    assert_eq!(
        rolling("4attack kh2 + 1").view(None, Lang::En).prompt().unwrap().ask,
        "Roll 4attackkh2+1, and type the total"
    );
}

#[test]
fn a_pool_serves_in_a_table_a_param_and_a_chance() {
    let game = crate::game(&format!(
        "{CUSTOM}  hit: {{dice: 2attack, results: {{miss: 0-3, hit: [4, 6]}}}}
params: {{pool: 2attack + d4}}
status: '{{params.pool}}'"
    ));
    // 4 is a 3 and a 1, either way round, and 6 is two 3s: 2 × 3/36 + 1/36.
    assert_eq!(game.rules().odds("hit").unwrap()[1].chance, (7, 36));
    assert_eq!(value(&game, "[chance_of(params.pool, 10), chance_of(`${1 + 1}d6kh1`, 6)]"), "1/144, 11/36");
}

#[test]
fn wrong_dice_are_refused_with_their_cause() {
    for (dice, cause) in [
        ("41d6", "at most 40 dice"),
        ("2d101", "of 100 sides"),
        ("12d6kh11", "keeps at most 10"),
        ("3d100!", "at most 2000 totals"),
        ("2d6kh3", "keeps more dice than it rolls"),
        ("3atack", "did you mean `attack`"),
        ("2wide", "needs one plain die"),
        ("d6 1", "expected dice such as"),
        ("2d6+", "expected dice such as"),
        ("2d6>=7", "none can"),
        ("0d6", "expected dice such as"),
        ("5d6>4", "expected dice such as"),
    ] {
        let found =
            complaints(&format!("{CUSTOM}actions: {{cast: {{phase: turn, do: 'roll(\"{dice}\");'}}}}"));
        assert!(found.contains(cause), "{dice}: {found}");
    }
}

#[test]
fn one_roll_or_draw_more_leaves_every_other_die_and_deck_as_it_was() {
    let rolled = |extra: &str| {
        let script = format!(
            "game.one = [1, 2, 3, 4, 5, 6]; game.other = [1, 2, 3, 4, 5, 6]; {extra}
             game.seen = [roll(\"d100\"), roll(\"wide\"), draw(game.other), roll(\"d100\"), draw(game.other)];"
        );
        let fields = "{one: bag of integer, other: bag of integer, seen: list of integer}";
        let patch =
            format!("{CUSTOM}kinds: {{game: {{fields: {fields}}}}}\nsetup: {{cast: {{first: {script:?}}}}}");
        (0..8).map(|seed| value(&start(patched(&patch), seed), "game.seen")).collect::<Vec<_>>()
    };
    assert_eq!(rolled(r#"roll("2d6"); roll("attack"); draw(game.one); pick([1, 2]);"#), rolled(""));
    assert_ne!(rolled(r#"roll("d100");"#), rolled(""));
}
