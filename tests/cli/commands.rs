use serde_json::json;

use crate::Desk;

#[test]
fn list_gives_ids_bases_and_player_counts() {
    let listed = Desk::new().run("list --json").json();
    let game = listed.as_array().unwrap().iter().find(|entry| entry["id"] == "spacepaper").unwrap();
    assert_eq!((&game["extends"], &game["players"]), (&json!(null), &json!([2, 5])));
}

#[test]
fn rules_gives_one_value_after_variants_and_settings() {
    let desk = Desk::new();
    desk.write("cheap.yaml", "extends: spacepaper\nparams: {tech_cost: 10}");
    assert_eq!(desk.run("rules spacepaper params.tech_cost").out, "20\n");
    assert_eq!(desk.run("rules spacepaper+./cheap.yaml params.tech_cost --json").json(), 10);
    assert_eq!(desk.run("rules cheap.yaml params.tech_cost --set params.tech_cost=7 --json").json(), 7);
    assert_eq!(
        desk.run("rules spacepaper leaders.financier.effects --json").json(),
        json!({"gold_income": {"add": 2}})
    );
}

#[test]
fn a_leader_and_a_victory_take_a_few_lines_and_no_other_edit() {
    let desk = Desk::new();
    let variant = "extends: spacepaper
leaders:
  tycoon: {effects: {gold_income: {add: 50}}}
victories:
  nest_egg: {check: resources, when: player.gold >= 100}";
    desk.write("tycoon.yaml", variant);
    let lines = ["auto", "tycoon", "auto", "auto", "auto", "auto 5"];
    let result = desk.type_in("play tycoon.yaml --seed 11 --json", &lines).json();
    assert_eq!(
        (&result["ending"], &result["winners"], &result["round"]),
        (&json!("nest_egg"), &json!([1]), &json!(2))
    );
}

#[test]
fn check_reports_findings_as_json_and_exits_with_1() {
    let desk = Desk::new();
    desk.write("bad.yaml", "extends: pig\nactions:\n  roll:\n    requiers: true");
    let output = desk.run("check bad.yaml --json");
    let message = "unknown key `requiers`; did you mean `requires`?";
    assert_eq!(
        output.json(),
        json!({"findings": [{"level": "error", "file": "bad.yaml", "line": 4, "column": 5, "message": message}]})
    );
    assert_eq!(output.code, 1);
    assert!(desk.run("check bad.yaml --lang fr").out.contains("clé inconnue `requiers`"));
    assert_eq!(desk.run("check pig --json").json(), json!({"findings": []}));
}

#[test]
fn test_counts_scenarios_and_says_where_one_fails() {
    let desk = Desk::new();
    let scenarios = "extends: pig
scenarios:
  right: {dice: [4], steps: [{p1: roll}, {expect: {p1.stake: 4}}]}
  wrong: {dice: [4], steps: [{p1: roll}, {expect: {p1.stake: 5}}]}
  allowed: {steps: [{refuse: {p1: hold}}]}
  misspelt: {steps: [{refuse: {p1: hodl}}]}
  spare_dice: {dice: [4], steps: [{expect: {p1.stake: 0}}]}";
    desk.write("mine.yaml", scenarios);
    // Pig's own four pass too.
    let result = desk.run("test mine.yaml --json");
    assert_eq!(
        (&result.json()["passed"], &result.json()["failed"], result.code),
        (&json!(1 + 4), &json!(4), 1)
    );
    let text = desk.run("test mine.yaml").out;
    assert!(text.contains("`p1.stake` is 4, not 5") && text.contains("mine.yaml:4"), "{text}");
}

#[test]
fn odds_are_exact() {
    let desk = Desk::new();
    assert_eq!(desk.run("odds spacepaper star --json").json()["red_giant"], "5/36");
    assert_eq!(desk.run("odds spacepaper stars.blue_giant.planet_count --json").json()["3"], "5/18");
    assert_eq!(desk.run("odds pig 2d6 --json").json()["7"], "1/6");
}

#[test]
fn bad_usage_exits_with_2_and_missing_rules_with_1() {
    let desk = Desk::new();
    for args in [
        "frobnicate",
        "play --players 9",
        "play --players me,rando",
        "simulate pig --players me,bot",
        "play --set x",
        "--seed 1 list",
    ] {
        let output = desk.run(args);
        assert_eq!((output.code, output.out.as_str()), (2, ""), "{args}");
    }
    let output = desk.run("play spacepapre");
    assert_eq!(output.code, 1);
    assert!(output.err.contains("did you mean `spacepaper`?"));
}
