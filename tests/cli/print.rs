//! `print` and `map --svg`.

use serde_json::{Value as Json, json};

use crate::desk::Desk;

const FAIR: &str = "
name: Fair
credits: By its designer.
licence: Free to copy.
players: 2
params: {goal: 20, bonus: 3, endless: 99}
kinds: {player: {fields: {coins: integer, stall: {type: stalls, held: true}}}}
stats:
  takings: {of: player, base: 1}
  price: {of: player, args: {item: stalls}}
moments: {rain: {}}
catalogues: {stalls: {fields: {rent: integer}}}
stalls:
  pies: {rent: 3, text: pays 7, effects: {takings: {add: params.bonus, when: player.coins < 10}}}
  rides: {rent: 5, effects: {takings: {add: [1, params.endless]}, price: {multiply: 1/2, when: 'item in [\"pies\", \"rides\"]'}}}
  tent: {rent: 1, effects: {takings: {add: entry.rent + 1}}, on: {rain: {do: cancel(), text: keeps dry}}}
  odd: {rent: 0, effects: {takings: {add: game.players.len()}}}
  odder: {rent: 0, text: pays more, effects: {takings: {add: abs(player.coins)}}}
tables: {weather: {dice: 2d6, results: {storm: [2, 12], sun: 3-11}}}
phases: {day: {text: Open your stall., each: player}}
actions: {sell: {phase: day, text: 'Sell for {params.bonus}.', do: player.coins += player.takings}}
victories: {rich: {text: '{params.goal} coins', when: player.coins >= params.goal}}
board: {places: {gate: {}, green: {}}, lanes: {gate-green: {waypoints: 1}}}
sheets:
  summary: {layout: summary}
  stalls: {layout: cards, of: stalls, fields: rent, copies: entry.rent + 1, unlimited: params.endless}
  dice: {layout: dice}
  board: {layout: board}
";

fn fairground() -> Desk {
    let desk = Desk::new();
    desk.write("fair.yaml", FAIR);
    desk
}

fn item<'a>(document: &'a Json, id: &str) -> &'a Json {
    let mut items =
        document["sheets"].as_array().unwrap().iter().flat_map(|it| it["items"].as_array().unwrap());
    items.find(|item| item["id"] == id).unwrap_or_else(|| panic!("no {id} in {document:#}"))
}

#[test]
fn effects_are_worded_from_the_rules() {
    let sheets = fairground().run("print fair.yaml --json --set params.bonus=4").json();
    assert_eq!(item(&sheets, "stalls.pies")["lines"], json!(["pays 7", "takings +4 (coins < 10)"]));
    assert_eq!(item(&sheets, "stalls.rides")["lines"], json!(["price ×1/2 (pies or rides)"]));
    assert_eq!(item(&sheets, "stalls.rides")["tables"][0]["rows"], json!([["takings", "+1", "∞"]]));
    assert_eq!(item(&sheets, "stalls.tent")["lines"], json!(["takings +2", "keeps dry"]));
    assert_eq!(item(&sheets, "stalls.odd")["lines"], json!(["takings + players"]));
    assert_eq!(item(&sheets, "stalls.odder")["lines"], json!(["pays more", "takings + abs(player.coins)"]));
    assert_eq!(item(&sheets, "actions.sell")["lines"], json!(["Sell for 4."]));
}

#[test]
fn a_page_has_every_copy_the_odds_the_board_and_the_terms() {
    let desk = fairground();
    let sheets = desk.run("print fair.yaml --out a.html --paper letter --json").json();
    // Two ways in 36 give a 2 or a 12.
    assert_eq!(item(&sheets, "tables.weather")["tables"][0]["rows"][0], json!(["2, 12", "storm", "5.6%"]));
    let page = desk.read("a.html");
    assert_eq!(page.matches("<article").count(), 4 + 6 + 2 + 1 + 1);
    assert_eq!(page.matches("<circle").count(), 3);
    assert!(page.contains("By its designer. Free to copy.") && page.contains("size: 215.9mm 279.4mm"));
}

#[test]
fn changes_lists_before_and_after_and_prints_only_the_pieces_that_differ() {
    let desk = fairground();
    let patch = "params: {goal: 30}\nstalls: {pies: {rent: 2}, tent: !remove }\nactions: {sell: {do: player.coins += 9}}";
    desk.write("dear.yaml", format!("extends: ./fair.yaml\n{patch}"));
    let sheets = desk.run("print dear.yaml --changes --json --out sheets.html").json();
    let change = |id| [&item(&sheets, id)["before"], &item(&sheets, id)["lines"]].map(Json::clone);
    assert_eq!(change("victories.rich"), [json!(["20 coins"]), json!(["30 coins"])]);
    assert_eq!(change("stalls.pies"), [json!(["rent: 3", "× 4"]), json!(["rent: 2", "× 3"])]);
    assert_eq!(change("stalls.tent")[1], json!(["taken out"]));
    assert!(sheets["sheets"][0]["notes"][0].as_str().unwrap().ends_with(": sell."));
    let page = desk.read("sheets.html");
    assert_eq!(
        (page.matches("<article").count(), page.contains("<svg"), page.contains("storm")),
        (3, false, false)
    );
    assert!(desk.run("print fair.yaml --changes").err.contains("game of its own"));
}

#[test]
fn rules_that_declare_no_sheet_print_all_their_parts() {
    let desk = fairground();
    desk.write("plain.yaml", "extends: ./fair.yaml\nsheets: !remove");
    let sheets = desk.run("print plain.yaml --json").json();
    let layouts: Vec<_> =
        sheets["sheets"].as_array().unwrap().iter().map(|it| it["layout"].clone()).collect();
    assert_eq!(layouts, ["summary", "dice", "params", "cards", "board"]);
    assert_eq!(item(&sheets, "stalls.rides")["facts"][0]["value"], "5");
}

#[test]
fn a_card_with_too_much_text_becomes_a_panel_and_loses_none() {
    let desk = fairground();
    let text = "word ".repeat(600) + "last";
    desk.write("long.yaml", format!("extends: ./fair.yaml\nstalls: {{saga: {{rent: 0, text: {text}}}}}"));
    assert!(desk.run("print long.yaml").err.contains("saga has too much text"));
    assert!(desk.read("sheets.html").contains(&text));
}

#[test]
fn a_fault_on_a_sheet_is_located_and_no_other_file_is_replaced() {
    let desk = fairground();
    desk.write("bad.yaml", "extends: ./fair.yaml\nsheets:\n  stalls: {corner: '{9 / entry.rent}'}");
    let faulty = desk.run("print bad.yaml");
    assert_eq!(faulty.code, 1);
    assert!(faulty.err.contains("bad.yaml:3") && !desk.path("sheets.html").exists());
    desk.write("mine.html", "<!DOCTYPE html>\n<p>Mine");
    for command in ["print fair.yaml --out mine.html", "map fair.yaml --svg mine.html"] {
        assert_eq!((desk.run(command).code, desk.read("mine.html").ends_with("Mine")), (1, true));
    }
    assert_eq!(desk.run("print fair.yaml --out a.pdf").code, 2);
}

#[test]
fn names_stay_text_on_sheets_and_maps() {
    let desk = fairground();
    let names =
        "name: <i>\nstalls: {pies: {name: <i>}}\nboard: {places: {gate: {name: \"</text><i>&\\uFFFF\"}}}";
    desk.write("odd.yaml", format!("extends: ./fair.yaml\n{names}"));
    desk.run("print odd.yaml --out a.html");
    desk.run("map odd.yaml --svg a.svg");
    for file in ["a.html", "a.svg"].map(|file| desk.read(file)) {
        assert!(file.contains("&lt;i&gt;&amp;") && !file.contains("<i>") && !file.contains('\u{ffff}'));
    }
}

#[test]
fn the_position_is_drawn_alike_from_the_repl_and_from_its_save() {
    let desk = Desk::new();
    desk.type_in("play tic-tac-toe --players me,me", &["a1", "b2", "c3", "map --svg live.svg"]);
    desk.run("map --svg saved.svg");
    let picture = desk.read("live.svg");
    // Nine squares, and a token with its owner's number on each of the three that are taken.
    assert_eq!(
        [">X<", ">O<", ">1<", ">2<", "<polygon"].map(|part| picture.matches(part).count()),
        [2, 1, 2, 1, 12]
    );
    assert_eq!(picture, desk.read("saved.svg"));
}

#[test]
fn rows_that_are_no_entries_differ_only_if_they_change() {
    let desk = fairground();
    desk.write(
        "fair.yaml",
        format!("{FAIR}  record: {{layout: table, of: '[[1], [1]]', columns: {{gain: {{}}}}}}"),
    );
    let sheets = desk.run("print fair.yaml --changes --set params.goal=9 --json").json();
    assert_eq!((sheets["sheets"].as_array().unwrap().len(), desk.path("sheets.html").exists()), (1, false));
}

#[test]
fn a_roll_stays_under_its_own_outcome_when_rows_have_different_ones() {
    let desk = Desk::new();
    let sheets = desk.run("print spacepaper --json").json();
    let types = sheets["sheets"].as_array().unwrap().iter().find(|it| it["id"] == "planet_kinds").unwrap();
    let cell = |star: &str, outcome: &str| {
        let row = types["items"].as_array().unwrap().iter().find(|it| it["id"] == star).unwrap();
        let facts = row["facts"].as_array().unwrap();
        let column = facts.iter().position(|fact| fact["key"] == outcome).unwrap();
        (column, facts[column]["value"].as_str().unwrap().to_owned())
    };
    // A blue giant has no frozen planet, and an ocean one on a 4: three ways in 36.
    assert_eq!(cell("stars.blue_giant", "frozen"), (cell("stars.red_dwarf", "frozen").0, "–".into()));
    assert_eq!(cell("stars.blue_giant", "ocean"), (cell("stars.red_dwarf", "ocean").0, "4\n8.3%".into()));
}

#[test]
fn a_wide_board_is_turned_on_a_page_but_not_in_a_picture() {
    let desk = fairground();
    desk.write("wide.yaml", "extends: ./fair.yaml\nboard: {places: {green: {x: 9, y: 1}}}");
    desk.run("print wide.yaml");
    desk.run("map wide.yaml --svg a.svg");
    assert_eq!(["sheets.html", "a.svg"].map(|file| desk.read(file).contains("rotate(-90)")), [true, false]);
}

#[test]
fn changes_give_a_new_actions_phase_and_limit_and_the_lanes_that_differ() {
    let desk = fairground();
    let action =
        "actions: {bribe: {phase: day, limit: {times: params.bonus, per: round}, do: player.coins -= 1}}";
    desk.write(
        "more.yaml",
        format!("extends: ./fair.yaml\n{action}\nboard: {{lanes: {{gate-green: {{waypoints: 2}}}}}}"),
    );
    let sheets = desk.run("print more.yaml --changes --json").json();
    assert_eq!(item(&sheets, "actions.bribe")["lines"], json!(["phase: day", "3× a round"]));
    assert_eq!(
        [&item(&sheets, "")["before"], &item(&sheets, "")["lines"]],
        [&json!(["gate –•– green"]), &json!(["gate –••– green"])]
    );
}

#[test]
fn sheets_past_a_limit_are_refused_at_their_line() {
    let desk = fairground();
    for (sheet, cause) in [
        ("{layout: cards, of: stalls, copies: 201}", "0 to 200 copies, not 201"),
        ("{layout: cards, of: stalls, copies: -1}", "0 to 200 copies, not -1"),
        ("{layout: cards, of: 1..=51, copies: 200}", "more than 10000 cards"),
        ("{layout: table, of: 1..=9000, title: '{loop { entry + 1; }}'}", "is a loop endless?"),
        ("{layout: table, of: 1..=9000, title: '{for n in 0..9000 { entry + n; }}'}", "all the times"),
    ] {
        desk.write("big.yaml", format!("extends: ./fair.yaml\nsheets:\n  big: {sheet}"));
        let refused = desk.run("print big.yaml");
        assert!(
            refused.err.contains("big.yaml:3") && refused.err.contains(cause),
            "{sheet}: {}",
            refused.err
        );
        assert_eq!((refused.code, desk.path("sheets.html").exists()), (1, false));
    }
}

#[test]
fn a_loop_in_a_places_mark_runs_once_and_no_picture_is_written() {
    let desk = Desk::new();
    desk.write("loop.yaml", "extends: tic-tac-toe\nmap: {mark: '{loop { place.id; }}'}");
    assert_eq!(desk.run("map loop.yaml --json").out.matches("all the times").count(), 9 - 1);
    let refused = desk.run("map loop.yaml --svg a.svg");
    assert_eq!(refused.code, 1);
    assert!(refused.err.contains("loop.yaml:2") && !desk.path("a.svg").exists());
}
