//! Two variants that know nothing of each other.

use serde_json::{Value as Json, json};

use crate::{lines, stack};

const SHOP: (&str, &str) = (
    "shop.yaml",
    "extends: base
catalogues: {cards: {fields: {cost: integer}}}
cards: {ace: {cost: 1, effects: {luck: {add: 1}}}, king: {cost: 2}}
kinds: {player: {fields: {card: {type: cards, held: true}}}}
score: player.luck
stats: {luck: {of: player}}
actions: {buy: {phase: turn, choose: {card: cards}, do: 'player.card = card; player.gold -= price()'}}
script: 'fn price() { 1 }'",
);

/// The warnings of `a+b`, and its cards.
fn stacked(a: &str, b: &str) -> (String, Json) {
    let [a, b] = [a, b].map(|patch| format!("extends: shop\n{patch}"));
    let rules = stack("a+b", &[SHOP, ("a.yaml", &a), ("b.yaml", &b)]).map_err(lines).unwrap();
    (lines(rules.warnings().to_vec()), rules.value(Some("cards")).unwrap())
}

#[test]
fn changes_that_do_not_add_up_name_both_in_either_order() {
    for (one, other) in [
        ("cards: {jack: {cost: 3}}", "cards: {jack: {name: Jack, cost: 4}}"),
        ("cards: {king: {effects: {luck: {add: 1}}}}", "cards: {king: {effects: {luck: {add: 1}}}}"),
        ("cards: {ace: !remove }", "cards: {ace: {name: One}}"),
        ("cards: {ace: !replace {cost: 5}}", "cards: {ace: {effects: {luck: {add: 2}}}}"),
        ("cards: {ace: !remove }", "cards: !replace {ace: {cost: 1}}"),
        ("script: 'fn price() { 2 }'", "script: 'fn price() { 3 }'"),
    ] {
        for (a, b) in [(one, other), (other, one)] {
            let (warnings, _) = stacked(a, b);
            assert!(
                warnings.starts_with("b.yaml:2: ") && warnings.contains("a.yaml:2"),
                "{a}, {b}: {warnings}"
            );
            assert_eq!(warnings.lines().count(), 1, "{warnings}");
        }
    }
}

#[test]
fn changes_that_add_up_draw_no_remark() {
    for (one, other) in [
        ("cards: {jack: {cost: 3}}", "cards: {queen: {cost: 4}}"),
        ("cards: {ace: {cost: 3}}", "cards: {ace: {name: One}}"),
        ("cards: {ace: !remove }", "cards: {ace: !remove }"),
        (
            "cards: {king: {effects: {luck: {add: 1}}}}",
            "cards: {king: {effects: {more: {stat: luck, add: 1}}}}",
        ),
        ("kinds: {game: {fields: {day: integer}}}", "kinds: {game: {fields: {night: flag}}}"),
        ("script: 'fn price() { previous() + 1 }'", "script: 'fn price() { previous() * 2 }'"),
    ] {
        assert_eq!([stacked(one, other).0, stacked(other, one).0], ["", ""], "{one}");
    }
}

#[test]
fn the_later_wins_whole() {
    let (ban, rename) = ("cards: {ace: !remove }", "cards: {ace: {name: One}}");
    assert_eq!(stacked(rename, ban).1, json!({"king": {"cost": 2}}));
    assert_eq!(
        stacked(ban, rename).1.to_string(),
        r#"{"ace":{"cost":1,"effects":{"luck":{"add":1}},"name":"One"},"king":{"cost":2}}"#
    );
}

#[test]
fn a_missing_field_is_reported_once_at_the_line_that_calls_for_it() {
    let priced = "extends: shop\ncatalogues: {towns: {fields: {toll: integer by cards}}}
towns: {york: {toll: {ace: 1, king: 2}}, bath: {toll: {ace: 3, king: 4}}}";
    let refusal = |patch: &str| {
        let patch = format!("extends: priced\n\n{patch}");
        lines(stack("v", &[SHOP, ("priced.yaml", priced), ("v.yaml", &patch)]).err().unwrap())
    };
    assert_eq!(
        refusal("cards: {jack: {cost: 1}}"),
        "v.yaml:3: `jack` is missing; add towns.york.toll.jack (integer), towns.bath.toll.jack (integer)"
    );
    assert_eq!(
        refusal("catalogues: {cards: {fields: {rare: flag}}}"),
        "v.yaml:3: `rare` is missing; add cards.ace.rare (flag), cards.king.rare (flag)"
    );
    assert_eq!(
        refusal("cards: {ace: {cost: !remove }}"),
        "v.yaml:3: `cost` is missing; add cards.ace.cost (integer)"
    );
    assert_eq!(refusal("actions: {nap: {phase: turn}}"), "v.yaml:3: `do` is missing; add actions.nap.do");
}
