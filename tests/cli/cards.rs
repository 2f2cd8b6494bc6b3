//! What printed cards say, how they look, and which of them a change calls for.

use serde_json::{Value as Json, json};

use crate::desk::Desk;

const HARBOUR: &str = "
players: 2
kinds: {player: {fields: {coins: integer, boat: {type: boats, held: true}}}}
stats: {haul: {of: player}}
moments: {storm: {args: [victim]}}
catalogues: {boats: {fields: {price: integer}}}
boats:
  skiff: {price: 2, copies: 3, text: Sinks in a storm., effects: {haul: {add: 1}}}
  ketch: {price: 5}
  barge: {price: 7}
phases: {day: {each: player, then: 'player.boat = pick(boats.with_copies()); player.coins += player.haul; announce(\"storm\", player);'}}
victories: {done: {when: game.round == 2}}
sheets: {boats: {layout: cards, of: boats, corner: '{entry.price}'}}
";

fn harbour(patch: &str) -> Desk {
    let desk = Desk::new();
    desk.write("harbour.yaml", HARBOUR);
    desk.write("mine/game.yaml", format!("extends: ../harbour.yaml\n{patch}"));
    desk
}

fn items(desk: &Desk, args: &str, layout: &str) -> Vec<Json> {
    let sheets = desk.run(&format!("print {args} --json")).json()["sheets"].as_array().unwrap().clone();
    sheets
        .iter()
        .filter(|it| it["layout"] == layout)
        .flat_map(|it| it["items"].as_array().unwrap().clone())
        .collect()
}

fn only(items: Vec<Json>, keys: &[&str]) -> Json {
    items.iter().map(|item| keys.iter().map(|key| item[key].clone()).collect::<Json>()).collect()
}

#[test]
fn a_card_keeps_its_text_its_braces_and_every_condition() {
    let desk = harbour(
        "boats:
  ketch: {text: 'Pay {2}{W}, {{gold}} or {entry.price}.'}
  barge: {effects: {haul: {add: abs(player.coins), when: player.coins > 3, text: one a coin}}}",
    );
    let lines = json!([
        [["Sinks in a storm.", "haul +1"]],
        [["Pay {2}{W}, {gold} or 5."]],
        [["haul: one a coin (coins > 3)"]]
    ]);
    assert_eq!(only(items(&desk, "mine", "cards"), &["lines"]), lines);
    assert_eq!(
        only(items(&desk, "mine --set sheets.boats.effects=false", "cards"), &["lines"])[0],
        json!([["Sinks in a storm."]])
    );
}

#[test]
fn what_has_no_words_is_printed_in_rhai_and_check_says_where() {
    let desk = harbour(
        "boats:
  skiff: {on: {storm: {when: victim.coins > 1, do: victim.coins -= 1}}}
  ketch: {effects: {haul: {add: 1, when: abs(player.coins) > 1}}}
  barge: {text: Rides out a storm., on: {storm: cancel()}}",
    );
    let lines = only(items(&desk, "mine", "cards"), &["lines"]);
    assert_eq!(lines[0][0][2], "storm: victim.coins -= 1 (coins > 1)");
    assert_eq!(
        [&lines[1][0], &lines[2][0]],
        [&json!(["haul +1 (abs(player.coins) > 1)"]), &json!(["Rides out a storm."])]
    );
    assert_eq!(
        only(desk.run("check mine --json").json()["findings"].as_array().unwrap().clone(), &["line"]),
        json!([[3], [4], [5]])
    );
}

#[test]
fn a_models_text_does_not_speak_for_what_another_card_changes() {
    let desk = harbour(
        "boats:
  punt: {price: 1, on: {storm: {do: cancel(), text: Stays afloat.}}}
  dory: {like: punt, on: {storm: {when: victim.coins > 5}}}",
    );
    let lines = only(items(&desk, "mine", "cards"), &["lines"]);
    assert_eq!(
        [&lines[3][0], &lines[4][0]],
        [&json!(["Stays afloat."]), &json!(["Stays afloat. (coins > 5)"])]
    );
}

#[test]
fn a_catalogue_that_players_hold_is_printed_unless_the_rules_say_otherwise() {
    let desk =
        harbour("catalogues: {crew: {}}\ncrew: {cook: {}}\nkinds: {player: {fields: {hands: list of crew}}}");
    let count = |settings: &str| items(&desk, &format!("mine {settings}"), "cards").len();
    assert_eq!(
        [count(""), count("--set sheets.crew=false"), count("--set 'sheets.boats.of=[boats.skiff]'")],
        [4, 3, 2]
    );
    assert_eq!(only(items(&desk, "mine --changes", "cards"), &["id"]), json!([["crew.cook"]]));
}

#[test]
fn changes_are_right_about_copies_and_removals_and_print_only_what_is_not_on_the_table() {
    let desk = harbour("boats: {skiff: {copies: 1}, ketch: {price: 4}, barge: {copies: 0}}");
    let told = json!([
        ["skiff", ["× 3"], ["× 1"]],
        ["ketch", ["price 5"], ["price 4"]],
        ["barge", ["price 7"], ["taken out"]]
    ]);
    assert_eq!(only(items(&desk, "mine --changes", "changes"), &["title", "before", "lines"]), told);
    assert_eq!(
        only(items(&desk, "mine --changes --set boats.skiff.copies=5", "cards"), &["title", "copies"]),
        json!([["skiff", 2], ["ketch", 1]])
    );
}

#[test]
fn a_replaced_board_is_only_to_be_used() {
    let desk = Desk::new();
    desk.write(
        "two.yaml",
        "extends: spacepaper\nboard: !replace {places: {aube: {}, brume: {x: 9}}, lanes: {aube-brume: {}}}",
    );
    assert_eq!(
        only(items(&desk, "two.yaml --changes", "changes"), &["title"]),
        json!([["use the new board"]])
    );
}

#[test]
fn since_gives_what_differs_from_a_folder_or_a_save() {
    let desk = harbour("");
    desk.run("play harbour.yaml --save old.save");
    assert!(desk.run("print harbour.yaml --since mine --json").out.contains("Nothing on paper differs."));
    desk.write("old.yaml", HARBOUR);
    desk.write(
        "harbour.yaml",
        HARBOUR.replace("price: 5", "price: 6").replace("barge: {", "scow: {was: barge, name: barge, "),
    );
    for earlier in ["old.yaml", "old.save"] {
        assert_eq!(
            only(items(&desk, &format!("harbour.yaml --since {earlier}"), "cards"), &["id", "corner"]),
            json!([["boats.ketch", "6"]])
        );
    }
}

#[test]
fn each_deck_has_its_own_pages_and_a_size_must_fit_the_paper() {
    let desk = harbour("sheets: {tokens: {layout: cards, of: 1..=17, size: mini}}");
    let pages = |args: &str| {
        desk.run(&format!("print mine {args}"));
        desk.read("sheets.html")
            .split("class=\"cards\"")
            .skip(1)
            .map(|page| page.matches("<article").count())
            .collect::<Vec<_>>()
    };
    // On A4, 44 × 63 mm goes four by four. With its bleed, a poker card goes two across.
    assert_eq!(
        [pages(""), pages("--backs"), pages("--bleed 3")],
        [vec![5, 16, 1], vec![5, 5, 16, 16, 1, 1], vec![5, 12, 5]]
    );
    assert!(desk.run("print mine --set sheets.tokens.size=200x200").err.contains("does not fit on A4"));
    assert!(
        desk.run("print mine --set sheets.tokens.size=huge")
            .err
            .contains("poker, bridge, mini, tarot, square")
    );
    assert_eq!(desk.run("print mine --out cards.png").code, 2);
}

#[test]
fn japanese_text_fits_its_card_and_marks_are_set_and_nothing_else_is() {
    let japanese = "硬貨を得るたびに、各対戦相手は手札を一枚捨てて硬貨を一枚得てもよい。";
    let desk = harbour(&format!(
        "boats: {{ketch: {{text: {japanese}}}, barge: {{text: '**Pay** *2* :pearl: <u>:nothing:'}}}}"
    ));
    desk.write("mine/icons/pearl.svg", "<svg><script>alert(1)</script></svg>");
    let (printed, page) = (desk.run("print mine"), desk.read("sheets.html"));
    assert!(
        printed.err.contains("no `icons/nothing.svg`") && !printed.err.contains("too much text"),
        "{}",
        printed.err
    );
    assert!(page.contains(
        r#"<b>Pay</b> <i>2</i> <span class="icon p0" role="img" aria-label="pearl"></span> &lt;u&gt;"#
    ));
    assert!(page.contains("lang=\"ja\"") && !page.contains("<script"));
}

#[test]
fn a_picture_comes_only_from_the_rulesets_folder_and_a_colour_is_only_a_colour() {
    let desk = harbour("");
    desk.write("secret.png", b"\x89PNG");
    desk.write("mine/page.svg", "<html>");
    #[cfg(unix)]
    std::os::unix::fs::symlink(desk.path("secret.png"), desk.path("mine/link.png")).unwrap();
    for (setting, cause) in [
        ("picture=../secret.png", "is not inside the ruleset's folder"),
        ("picture=link.png", "is not inside the ruleset's folder"),
        ("picture=https://example.org/a.png", "is not inside the ruleset's folder"),
        ("picture=game.yaml", "is not an SVG"),
        ("picture=page.svg", "is not an SVG"),
        ("colour=red;display:none", "is no colour"),
    ] {
        let refused = desk.run(&format!("print mine --set sheets.boats.{setting}"));
        assert!(
            refused.err.contains(cause) && !desk.path("sheets.html").exists(),
            "{setting}: {}",
            refused.err
        );
    }
}
