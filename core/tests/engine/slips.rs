//! What would otherwise do nothing, or something else.

use spacepaper_core::{Autoplay, Game, Save};

use crate::{complaints, game, lines, patched, play, stack, value};

fn warnings(patch: &str) -> String {
    lines(patched(patch).map_err(lines).unwrap().warnings().to_vec())
}

#[test]
fn words_that_yaml_drops_are_pointed_at_and_comments_are_not() {
    let name = |written: &str| warnings(&format!("actions:\n  wait:\n    name: {written}"));
    for cut in ["Agent #7", "Agent # 7", "Agent #seven", "&Co Traders"] {
        assert!(name(cut).starts_with("patch.yaml:4: YAML takes"), "{cut}");
    }
    for whole in ["'Agent #7'", "Agent # as printed", "Agent  #7", "C#"] {
        assert_eq!(name(whole), "", "{whole}");
    }
}

#[test]
fn a_comment_that_swallows_code_is_refused_in_every_folded_style() {
    let lines = "player.gold = 1;  // first\n      player.gold += 5;";
    let action = |code: &str| format!("actions:\n  wait:\n    do: {code}");
    for (code, line) in
        [(format!("\n      {lines}"), 5), (format!(">\n      {lines}"), 5), (format!("'{lines}'"), 4)]
    {
        assert!(complaints(&action(&code)).starts_with(&format!("patch.yaml:{line}: YAML joins")), "{code}");
    }
    for code in [format!("|\n      {lines}"), ">\n      player.gold = 6;\n      // last".into()] {
        let mut game = game(&action(&code));
        play(&mut game, &["wait"]);
        assert_eq!(value(&game, "p1.gold"), "6");
    }
    assert!(complaints(&format!("scenarios:\n  one:\n    arrange:\n      {lines}")).contains("YAML joins"));
    assert_eq!(warnings("about: >\n  See https://example.org\n  for more."), "");
}

#[test]
fn a_save_opens_though_its_rules_would_now_be_refused() {
    let saved =
        Save::text(&game("actions:\n  wait:\n    do: |\n      end_turn(); // and\n      end_turn();"), &[]);
    assert!(saved.contains("do: |"));
    assert_eq!(Save::parse("old", &saved.replace("do: |", "do: >")).map(|save| save.game.round()), Ok(1));
}

#[test]
fn a_fraction_may_have_spaces_and_a_division_that_drops_one_is_pointed_at() {
    let income = |factor| {
        format!(
            "stats: {{income: {{of: player, base: 10}}}}\neffects: {{income: {{multiply: {factor}}}}}\nscore: player.income"
        )
    };
    assert_eq!(value(&game(&income("3 / 2")), "p1.income"), "15");
    assert!(warnings(&income("3 / 2 * level")).contains("`3 / 2` is 1; write `fraction(3, 2)`"));
    assert!(warnings(&income("level * 3 / 2")).contains("write `fraction(a, b)`"));
    assert_eq!(warnings(&income("4 / 2 * level")), "");
}

#[test]
fn before_and_after_are_ids_wherever_they_place_nothing() {
    let rules = patched("tables: {timing: {dice: d6, results: {before: 1-2, after: 3-6}}}").unwrap();
    let odds = rules.odds("timing").unwrap();
    assert_eq!(
        [(&*odds[0].outcome, odds[0].chance), (&*odds[1].outcome, odds[1].chance)],
        [("before", (1, 3)), ("after", (2, 3))]
    );
    assert!(complaints("kinds: {player: {fields: {after: integer}}}").contains("`after` is a reserved word"));
}

const PLANETS: &str = "extends: base
catalogues: {soils: {}, crops: {fields: {yield_on: {type: integer by soils, default: 0}}}}
soils: {clay: {}, loam: {}, peat: {}}
crops: {rye: {yield_on: {clay: 1, loam: 2, peat: 3}}}
tables: {soil: {dice: d6, of: soils, results: {clay: 1-2, loam: 3-4, peat: 5-6}}}";

#[test]
fn a_new_entry_that_the_tables_and_lists_leave_out_is_pointed_at() {
    let warnings = |patch: &str| {
        let patch = format!("extends: farm\nsoils: {{sand: {{}}}}\n{patch}");
        lines(stack("v", &[("farm.yaml", PLANETS), ("v.yaml", &patch)]).unwrap().warnings().to_vec())
    };
    let found = warnings("");
    assert!(
        found.contains("v.yaml:2: `sand` may be out of reach: the other `soils` are all in `tables.soil`"),
        "{found}"
    );
    assert!(
        found.contains("v.yaml:2: `sand` takes the default") && found.contains("crops.rye.yield_on.sand"),
        "{found}"
    );
    let rolled = "tables: {soil: {results: {peat: 5, sand: 6}}}\n";
    assert_eq!(warnings(&format!("{rolled}crops: {{rye: {{yield_on: {{sand: 0}}}}}}")), "");
    assert_eq!(
        warnings(&format!("{rolled}catalogues: {{crops: {{fields: {{yield_on: {{default: 0}}}}}}}}")),
        ""
    );
}

#[test]
fn an_entry_that_nothing_names_or_holds_is_pointed_at() {
    let relics = |field: &str, second: &str| {
        warnings(&format!(
            "catalogues: {{relics: {{}}}}\nrelics:\n  orb: {{effects: {{luck: {{add: 1}}}}}}\n  {second}
stats: {{luck: {{of: player}}}}\nkinds: {{player: {{fields: {{relic: {{type: relics, default: orb{field}}}}}}}}}
score: player.luck"
        ))
    };
    assert_eq!(relics(", held: true", ""), "");
    assert!(relics("", "").starts_with("patch.yaml:4: the effects and reactions of `orb` never apply"));
    assert!(relics(", held: true", "rod: {}").starts_with("patch.yaml:5: `rod` is out of reach"));
}

#[test]
fn a_name_that_will_clash_in_play_is_pointed_at() {
    let homes = |place: &str| {
        warnings(&format!(
            "catalogues: {{homes: {{}}, tools: {{}}}}\nhomes: {{iris: {{}}}}\ntools: {{axe: {{}}}}\nkinds: {{house: {{}}}}
setup: {{build: {{then: 'for home in homes {{ create(\"house\", #{{}}, home); }}'}}}}\nboard: {{places: {{{place}: {{}}}}}}"
        ))
    };
    assert!(homes("iris").starts_with("patch.yaml:7: `iris` is the id of a place"));
    assert_eq!(homes("axe"), "");
    let view = "views: {all: {rows: game.seats, as: player, columns: {gold: {show: '{player.gold}'}}}}";
    assert!(warnings(view).contains("two values here are called `player`"));
    for (name, other) in [("Pass", "pass"), ("Wait", "wait")] {
        let warned = warnings(&format!("actions: {{rest: {{name: {name}, phase: turn, do: end_turn()}}}}"));
        assert!(warned.contains(&format!("`rest` and `{other}` are in one menu")), "{warned}");
    }
}

fn three_who_may_resign(victory: &str) -> Game {
    let patch = format!("players: 3\nactions: {{resign: {{phase: turn, do: player.out = true}}}}\n{victory}");
    let mut game = Game::new(&patched(&patch).unwrap(), 3, 0).unwrap();
    game.run(&Autoplay::default()).unwrap();
    game
}

#[test]
fn the_first_player_is_always_someone_who_still_plays() {
    let mut game = three_who_may_resign("");
    play(&mut game, &["resign"]);
    assert_eq!(value(&game, "game.first_player.seat"), "2");
    game.edit("p3.out = true; game.first_player = p3;").unwrap();
    assert_eq!(value(&game, "game.first_player.seat"), "2");
}

#[test]
fn a_game_in_which_everyone_is_out_ends_at_once() {
    let late = "victories: {late: {check: round, when: player.seat == 2 && game.players.is_empty()}}";
    for (victory, id, winners) in [("", "everyone_out", vec![]), (late, "late", vec![1])] {
        let mut game = three_who_may_resign(victory);
        play(&mut game, &["resign", "resign"]);
        game.enter("resign").unwrap();
        let opened = Save::parse("save", &Save::text(&game, &[])).unwrap().game;
        let ending = opened.ending().unwrap();
        assert_eq!((&*ending.victory, &ending.winners, opened.round()), (id, &winners, 1));
    }
}

#[test]
fn a_word_for_a_forced_parameter_does_not_answer_the_next_question() {
    let mut game = game(
        "catalogues: {banks: {}}\nbanks: {home_1: {}}\nquestions: {keep: {ask: Where?}}
actions: {pay: {phase: turn, choose: {bank: banks}, do: 'choose(player, \"keep\", [\"home\", \"away\"])'}}",
    );
    game.enter("pay home").unwrap();
    assert_eq!(game.question().unwrap().id(), "keep");
}
