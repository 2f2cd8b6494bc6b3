//! `was`: a playtest goes on under new names.

use serde_json::json;

use crate::Desk;
use crate::teaching::{assert_says, played, shop};

const RENAMES: [(&str, &str, &str, &str); 5] = [
    ("saw", "axe", "axe: {", "axe: {was: saw, "),
    ("wood", "timber", "goods: {timber: {", "goods: {timber: {was: wood"),
    ("gold", "coins", "      coins: {type", "      coins: {was: gold, type"),
    ("buy", "order", "  order:\n", "  order:\n    was: buy\n"),
    ("goal", "target", "target: 3", "target: {was: goal, value: 3}"),
];

/// A shop with a game under way, and `new`, a copy with one of each sort of thing renamed.
fn playtest() -> Desk {
    let desk = shop();
    played(&desk, "./shop --save g.save", &["swap iron", "swap wood", "buy saw", "pass", "swap iron"]);
    let rename = |text: String, (old, new, place, with): (&str, &str, &str, &str)| {
        text.replace(old, new).replace(place, with)
    };
    desk.write("new/game.yaml", RENAMES.into_iter().fold(desk.read("shop/game.yaml"), rename));
    desk
}

#[test]
fn a_save_replays_reloads_and_starts_a_game_under_the_new_names() {
    let desk = playtest();
    let (look, expected) = ("eval [p1.shed, p1.coins, p2.stock.timber]", "axe, 1, 2");
    assert_says(&desk.run("replay g.save --rules ./new").out, &["Player 1 orders axe, and has 1 coins."]);
    assert_says(&played(&desk, "./new --from g.save", &[look]), &[expected]);
    assert_says(&desk.type_in("resume g.save", &["reload ./new", look, "pass"]).out, &[expected]);
    assert_says(&desk.type_in("resume g.save", &[look]).out, &[expected]);
    assert_eq!(desk.run("replay g.save").code, 0);
}

#[test]
fn a_variant_written_for_the_old_names_still_applies() {
    let desk = playtest();
    desk.write(
        "v.yaml",
        r#"extends: ./new
params: {goal: 1}
tools: {saw: {parts: {wood: 0}}}
kinds: {player: {fields: {gold: {default: 9}}}}
actions: {buy: {cost: {gold: params.goal}}}
bots: {keen: {rates: {buy: tool == "saw" && player.gold > 0}}}
scenarios:
  it_is_cheap:
    steps:
      - p1: buy saw
      - expect: {p1.gold: 8, p1.stock.wood: 1, ending: rich}"#,
    );
    let tested = desk.run("test v.yaml");
    assert_eq!(tested.code, 0, "{}{}", tested.out, tested.err);
    assert_eq!(
        desk.run("rules v.yaml params --set params.goal=4 --json").json(),
        json!({"target": 4, "fee": 1})
    );
}

#[test]
fn diff_tells_a_rename_and_no_removal() {
    let desk = shop();
    desk.write("v.yaml", "extends: ./shop\ntools: {axe: {was: saw, price: 1}}");
    let said = desk.run("diff ./shop v.yaml").out;
    assert_says(&said, &["`tools.saw` is now called `axe`", "2 → 1"]);
    assert_eq!(said.lines().count(), 2, "{said}");
    desk.write("v.yaml", "extends: ./shop\ntools: {axe: {was: saw}, saw: {price: 1}}");
    assert_says(&desk.run("check v.yaml --json").out, &["`saw` is still here"]);
}
