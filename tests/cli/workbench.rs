//! The designer's loop: new, diff, test, and the REPL's tools.

use serde_json::json;

use crate::Desk;

#[test]
fn new_writes_rules_that_check_test_and_play_and_never_overwrites() {
    let desk = Desk::new();
    for (name, extends) in [
        ("mine", ""),
        ("rich", "--extends spacepaper"),
        ("'mon jeu'", "--extends ./mine"),
        ("ttt", "--extends tic-tac-toe"),
    ] {
        assert_eq!(desk.run(&format!("new {name} {extends}")).code, 0);
        for command in ["check", "test", "simulate --games 1"] {
            let output = desk.run(&format!("{command} {name}"));
            assert_eq!(output.code, 0, "{command} {name}: {}{}", output.out, output.err);
        }
    }
    assert!(
        desk.read("rich/schema.json").contains("entry_of_leaders")
            && desk.read("rich/game.yaml").contains("$schema=schema.json")
    );
    assert_eq!(desk.run("diff spacepaper rich").out.lines().count(), 1);
    desk.write("mine/game.yaml", "edited");
    assert_eq!((desk.run("new mine").code, desk.read("mine/game.yaml")), (1, "edited".into()));
}

#[test]
fn diff_speaks_in_game_words() {
    let desk = Desk::new();
    let variant = "extends: spacepaper
params: {tech_cost: 10}
leaders:
  financier: {effects: {gold_income: {add: 3}}}
  guardian: !remove
  tycoon: {name: Tycoon, effects: {gold_income: {add: 4, max: 9}}}
governments:
  republic: {upkeep: {ship: 2}}
script: 'fn combat_strength(ship) { 1 }'";
    desk.write("v.yaml", variant);
    let output = desk.run("diff spacepaper v.yaml").out;
    let mut lines: Vec<&str> = output.lines().collect();
    lines.sort_unstable();
    let expected = [
        "Financier: gold income +2 → +3",
        "Guardian: removed from leaders",
        "Republic: upkeep ship 1 → 2",
        "Tycoon: new in leaders (gold income +4 ≤9)",
        "combat_strength: this function is replaced",
        "price of a level: 20 → 10",
    ];
    assert_eq!(lines, expected);
    assert_eq!(desk.run("diff pig pig --json").json(), json!({"differences": []}));
}

#[test]
fn diff_tells_each_change_once_and_in_one_language() {
    let desk = Desk::new();
    let variant = "extends: spacepaper
params: {tip: 1}
names: {tip: {en: tip, fr: pourboire}}
leaders:
  financier:
    name: {en: Banker, fr: Banquier}
    effects: {thrift: {stat: gold_income, add: params.tip, when: player.gold > 9}}";
    desk.write("v.yaml", variant);
    let output = desk.run("diff spacepaper v.yaml --lang fr").out;
    assert_eq!(output.lines().count(), 3, "{output}");
    for expected in ["pourboire : – → 1", "Financier → Banquier", "+params.tip si player.gold > 9"] {
        assert!(output.contains(expected), "{output}");
    }
}

#[test]
fn a_variant_declares_the_base_scenarios_that_it_changes() {
    let desk = Desk::new();
    desk.write("long.yaml", "extends: pig\nparams: {goal: 200}");
    let undeclared = desk.run("test long.yaml");
    assert!(
        undeclared.code == 1 && undeclared.out.contains("a_player_who_can_win_must_hold: `roll` is allowed")
    );
    desk.write("long.yaml", "extends: pig\nparams: {goal: 200}\nchanges: [a_player_who_*]");
    let result = desk.run("test long.yaml --json").json();
    assert_eq!([&result["passed"], &result["failed"], &result["changed"]], [3, 0, 1]);
    desk.write("long.yaml", "extends: pig\nchanges: [holding_bank_the_stake]");
    assert!(desk.run("test long.yaml").err.contains("did you mean `holding_banks_the_stake`?"));
}

#[test]
fn a_new_optional_question_or_a_new_map_breaks_no_scenario() {
    let desk = Desk::new();
    let variant = "extends: spacepaper
board: !replace
  places: {here: {}, there: {}}
  lanes: {here-there: {waypoints: 1}}
on:
  income_collected: if confirm(player, \"gamble\") { player.gold = 0; }
questions:
  gamble: {ask: Gamble?}
actions:
  pray: {phase: [research, orders], do: player.gold += 1}";
    desk.write("v.yaml", variant);
    let output = desk.run("test v.yaml");
    assert_eq!(output.code, 0, "{}{}", output.out, output.err);
}

#[test]
fn update_accepts_transcripts_and_later_runs_must_match() {
    let desk = Desk::new();
    desk.run("new mine");
    assert_eq!(desk.run("test mine --update").code, 0);
    assert!(desk.read("mine/scenarios/basics.transcript.txt").contains("Player 1 advances 3 steps."));
    desk.write("mine/game.yaml", desk.read("mine/game.yaml").replace("} advances", "} moves"));
    let output = desk.run("test mine");
    assert_eq!(output.code, 1, "{}", output.out);
    assert!(output.out.contains("now reads `Player 1 moves 3 steps.`"), "{}", output.out);
    assert_eq!([desk.run("test mine --update").code, desk.run("test mine --lang fr").code], [0, 0]);
}

#[test]
fn coverage_lists_what_a_variant_adds_and_never_uses() {
    let desk = Desk::new();
    desk.write("v.yaml", "extends: spacepaper\nleaders: {tycoon: {}}\nvictories: {never: {when: false}}");
    assert_eq!(
        desk.run("test v.yaml --coverage --json").json()["uncovered"],
        json!(["leaders.tycoon", "victories.never"])
    );
}

const DRAFT: [&str; 5] = ["humans", "financier", "galactic lottery", "republic", "rt20"];

#[test]
fn why_reaches_the_variants_line_and_why_not_the_rule() {
    let desk = Desk::new();
    desk.write(
        "v.yaml",
        "extends: spacepaper\nleaders:\n  financier:\n    effects:\n      gold_income: {add: 3}",
    );
    let output = desk.type_in(
        "play v.yaml --seed 11",
        &[&DRAFT[..], &["why gold income", "why not invade", "why not move"]].concat(),
    );
    let text = output.out.split_whitespace().collect::<Vec<_>>().join(" ");
    for expected in
        ["+3 Financier v.yaml:5 6 gold income", "spacepaper/invasion.yaml:", "Move: nothing prevents it."]
    {
        assert!(text.contains(expected), "{expected}: {text}");
    }
}

#[test]
fn an_edit_that_fails_after_a_roll_or_a_question_changes_nothing() {
    let faulty = [
        &[r#"eval p1.score = roll("d6") + nope()"#][..],
        &[r#"eval p1.score = roll("d6"); throw "no""#],
        &[r#"eval p1.score = 5; offer(p1, "roll"); throw "no""#, "roll"],
    ];
    for lines in faulty {
        let desk = Desk::new();
        let output = desk.type_in("play pig --players me,me --save g.save", &[lines, &["hold"]].concat());
        assert!(output.out.contains("Player 1 holds at 0."), "{lines:?}: {}{}", output.out, output.err);
        assert_eq!(desk.run("replay g.save --json").json()["answers"], 1, "{lines:?}");
    }
}

#[test]
fn set_and_eval_are_recorded_marked_replayed_and_undone() {
    let desk = Desk::new();
    let output = desk.type_in(
        "play pig --players me,me --save g.save",
        &["set score 90", "eval p2.score = 7", "eval p1.score + p2.score", "set score many"],
    );
    assert!(
        output.out.contains("\n97\n")
            && output.out.contains("Round 1 (edited)")
            && output.err.contains("expected `integer`")
    );
    assert!(desk.read("g.save").contains("- edit script p2.score = 7"));
    assert_eq!(desk.run("replay g.save --json").json()["answers"], 2);
    assert!(
        desk.type_in("play pig --players me,me", &["set score 90", "undo", "eval p1.score + 1"])
            .out
            .contains("\n1\n")
    );
}

#[test]
fn an_edit_is_undone_alone_after_a_resume() {
    let desk = Desk::new();
    desk.type_in("play pig --players me,me --save g.save", &["set score 7", "hold", "set score 50"]);
    let output = desk.type_in("resume g.save", &["undo", "eval 1000 + p1.score * 10 + p2.score", "status"]);
    assert!(output.out.contains("\n1070\n"), "{}{}", output.out, output.err);
    assert!(desk.read("g.save").contains("hold") && !desk.read("g.save").contains("= 50"));
}

#[test]
fn a_fraction_is_set_and_recorded_as_one() {
    let desk = Desk::new();
    desk.write("v.yaml", "extends: pig\nkinds: {player: {fields: {debt: {type: fraction, name: debt}}}}");
    let output =
        desk.type_in("play v.yaml --players me,me", &["set debt 7/2", "set score 7/2", "record owing"]);
    assert!(output.err.contains("expected `integer`"), "{}", output.err);
    assert!(desk.read("owing.yaml").contains("debt: 7/2"), "{}", desk.read("owing.yaml"));
    assert_eq!(desk.run("test owing.yaml").code, 0);
}

#[test]
fn record_writes_a_scenario_that_passes_and_can_be_played_from() {
    let desk = Desk::new();
    let lines = [
        &DRAFT[..],
        &["government capitalism", "auto 6", "set gold 150", "record my_opening", "record my_opening"],
    ]
    .concat();
    assert!(desk.type_in("play --seed 11", &lines).err.contains("my_opening.yaml cannot be written"));
    let output = desk.run("test my_opening.yaml --show my_opening");
    assert_eq!(output.code, 0, "{}{}", output.out, output.err);
    assert!(output.out.contains("gold: 150"), "{}{}", output.out, output.err);
    assert!(desk.run("play --from my_opening.yaml").out.contains("Gold 150"));
}

#[test]
fn a_position_serves_for_rules_that_change_its_figures() {
    let desk = Desk::new();
    desk.write(
        "at.yaml",
        "extends: pig\nscenarios: {at: {steps: [{do: p1.score = params.goal - 10}, {expect: {p1.score: 90}}]}}",
    );
    assert!(desk.run("play --from at.yaml --set params.goal=57").out.contains("scores 47, 0"));
}

#[test]
fn why_not_answers_before_the_action_has_what_it_counts_on() {
    let output = Desk::new().type_in("play --seed 11", &["why not government capitalism"]);
    assert!(
        output.err.is_empty() && output.out.contains("for your turn in: Resources"),
        "{}{}",
        output.out,
        output.err
    );
}

#[test]
fn a_new_board_says_what_it_was_not_tried_with() {
    let desk = Desk::new();
    desk.write(
        "two.yaml",
        "extends: spacepaper\nboard: !replace {places: {sol: {}, vega: {}}, lanes: {sol-vega: {}}}",
    );
    assert!(desk.run("test two.yaml").out.contains("played on the base's board"));
    let crowded = desk.run("play two.yaml --players random,random,random");
    assert!(crowded.err.contains("a home system for each player"), "{}", crowded.err);
}

#[test]
fn whole_games_can_be_recorded() {
    for (rules, seed) in [("pig", 1), ("tic-tac-toe", 1), ("quick+trade+pirates", 2)] {
        let desk = Desk::new();
        desk.type_in(&format!("play {rules} --seed {seed} --players me,random"), &["auto 200", "record all"]);
        let result = desk.run("test all.yaml --json").json();
        assert_eq!(
            result["scenarios"].as_array().unwrap().last().unwrap()["failure"],
            json!(null),
            "{rules}"
        );
    }
}

#[test]
fn play_and_simulate_start_from_a_scenario_or_a_save() {
    let desk = Desk::new();
    assert!(
        desk.run("play pig --from holding_banks_the_stake --save g.save --players me,me")
            .out
            .contains("scores 9, 0")
    );
    desk.type_in("resume g.save", &["set p1.score 99", "set p2.score 0"]);
    let wins = |args: &str| {
        desk.run(&format!("simulate {args} --from g.save --games 200 --json")).json()["wins"]["seat"]["1"]["wins"].as_u64().unwrap()
    };
    // One good roll from 99 wins; with a goal ten times as far, the head start counts for much less.
    assert!(wins("pig") > 190 && wins("pig --set params.goal=1000") < 190);
    assert_eq!(desk.run("simulate spacepaper --from g.save").code, 1);
}

#[test]
fn at_the_table_each_roll_is_asked_for_and_checked() {
    let desk = Desk::new();
    let output = desk.type_in("play pig --dice table --save g.save", &["roll", "7", "4", "hold", "6"]);
    assert!(
        output.err.contains("from 1 to 6")
            && output.out.contains("Player 1 holds at 4.")
            && output.out.contains("Player 2 rolls 6")
    );
    assert!(desk.run("resume g.save").out.contains("Roll 1d6"));
    let draft =
        ["p1", "humans", "mecas", "financier", "guardian", "1", "1", "republic", "republic", "ft22", "2 3"];
    let output = desk.type_in("play --dice table --players me,me", &draft);
    assert!(output.out.contains("Roll 2d6 for planet count (blue giant)"), "{}", output.out);
}

#[test]
fn reload_picks_up_an_edit_or_says_why_not() {
    use std::io::{BufRead, BufReader, Read, Write};
    let desk = Desk::new();
    desk.write("v.yaml", "extends: pig");
    let mut child = desk.spawn("play v.yaml --players me,me --seed 1");
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let mut send = |lines: &str| {
        writeln!(input, "{lines}\neval 4321").unwrap();
        output
            .by_ref()
            .lines()
            .map(Result::unwrap)
            .take_while(|line| line != "4321")
            .collect::<Vec<_>>()
            .join("\n")
    };
    send("set stake 12");
    desk.write("v.yaml", "extends: pig\nparams: {gaol: 10}");
    assert_eq!(send("reload"), "");
    desk.write("v.yaml", "extends: pig\nparams: {goal: 10}");
    let said = send("reload");
    assert!(said.contains("goal: 100 → 10") && said.contains("Player 1 wins"), "{said}");
    drop(input);
    assert!(crate::finish(child).err.contains("nothing reads the param `gaol`"));
}
