//! Seeded property tests.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use spacepaper_core::{Autoplay, Ruleset, Save, Sources};

use crate::secrets::CARDS;
use crate::{patched, stack, start};

type Cards = BTreeMap<String, BTreeMap<String, i32>>;

fn cards() -> impl Strategy<Value = Cards> {
    prop::collection::btree_map("[a-d]", prop::collection::btree_map("[xyz]", any::<i32>(), 1..3), 1..4)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn stacked_variants_merge_field_by_field_and_the_later_wins(layers in prop::collection::vec(cards(), 1..5)) {
        let field = "{type: integer, default: 0}";
        let mut files = vec![("deck.yaml".to_owned(), format!("extends: base\ncatalogues: {{cards: {{fields: {{x: {field}, y: {field}, z: {field}}}}}}}"))];
        let mut expected = Cards::new();
        for (index, layer) in layers.iter().enumerate() {
            files.push((format!("v{index}.yaml"), format!("extends: deck\ncards: {}", json!(layer))));
            layer.iter().for_each(|(id, fields)| expected.entry(id.clone()).or_default().extend(fields.clone()));
        }
        let names: Vec<String> = (0..layers.len()).map(|index| format!("v{index}")).collect();
        let files: Vec<(&str, &str)> = files.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect();
        prop_assert_eq!(stack(&names.join("+"), &files).unwrap().value(Some("cards")).unwrap(), json!(expected));
    }

    #[test]
    fn the_odds_of_dice_add_up_to_one_and_have_the_known_mean(count in 1..6u32, sides in 1..13u32, bonus in -9..9i64) {
        let odds = patched("").unwrap().odds(&format!("{count}d{sides}{bonus:+}")).unwrap();
        let rolls = i64::from(sides.pow(count));
        let ways = |odds: &spacepaper_core::Odds| odds.chance.0 as i64 * (rolls / odds.chance.1 as i64);
        prop_assert_eq!(odds.iter().map(ways).sum::<i64>(), rolls);
        let twice_the_mean = i64::from(count * (sides + 1)) + 2 * bonus;
        prop_assert_eq!(2 * odds.iter().map(|odds| ways(odds) * odds.totals[0]).sum::<i64>(), twice_the_mean * rolls);
    }

    #[test]
    fn a_save_round_trips_after_any_answers(seed: u64, picks in prop::collection::vec(0..4usize, 0..30)) {
        let mut game = start(patched(CARDS), seed);
        for pick in picks {
            let options = game.options();
            game.answer(&options[pick % options.len()]).unwrap();
            game.run(&Autoplay::with([])).unwrap();
        }
        let text = Save::text(&game, &[]);
        let opened = Save::parse("save", &text).unwrap().game;
        prop_assert_eq!(&opened, &game);
        prop_assert_eq!(game.replay(game.rules()).unwrap(), game);
        prop_assert_eq!(Save::text(&opened, &[]), text);
    }

    #[test]
    fn a_save_carries_any_text_of_the_rules(comment in "[ -~\té€]{0,40}") {
        let rules = Ruleset::load(Sources::from_yaml("game", &format!("{}#{comment}\n", crate::BASE)));
        let game = start(rules, 0);
        let opened = Save::parse("save", &Save::text(&game, &[])).unwrap().game;
        prop_assert_eq!(opened.rules().sources(), game.rules().sources());
    }
}
