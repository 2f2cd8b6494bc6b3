use crate::{complaints, patched};

#[test]
fn every_finding_comes_in_one_run() {
    let found = complaints(
        "
catalogues:
  cards: {fields: {cost: integer}}
cards:
  ace: {cots: 1}
  king: {cost: two}
actions:
  buy: {phase: trun, do: player.glod += 1}
  sell: {phase: turn, do: 'log(\"sold\"); pay(plaeyr)'}",
    );
    let expected = [
        "patch.yaml:5: `cost` is missing; add cards.ace.cost (integer)",
        "patch.yaml:5: unknown key `cots`; did you mean `cost`?",
        "patch.yaml:6: expected a whole number",
        "patch.yaml:8: unknown name `trun`; did you mean `turn`?",
        "patch.yaml:8: nothing has a field or stat `glod`; did you mean `gold`?",
        "patch.yaml:9: there is no `sold` in `messages`",
        "patch.yaml:9: unknown function `pay`",
        "patch.yaml:9: unknown variable `plaeyr`; did you mean `player`?",
    ];
    assert_eq!(found.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_finding_in_a_script_has_its_line_and_column() {
    let findings =
        patched("actions:\n  buy:\n    phase: turn\n    do: |\n      let a = 1;\n      player.glod = a;")
            .err()
            .unwrap();
    let at = findings[0].at.as_ref().unwrap();
    assert_eq!((at.line, at.column), (7, 14));
}

#[test]
fn a_param_that_nothing_reads_is_an_error() {
    assert_eq!(complaints("params: {spare: 1}"), "patch.yaml:2: nothing reads the param `spare`");
}

#[test]
fn a_dice_table_has_no_gap_or_overlap() {
    assert_eq!(
        complaints("tables:\n  t: {dice: d6, results: {low: 1-3, high: 3-5}}"),
        "patch.yaml:3: this table has no outcome for 6\npatch.yaml:3: a roll of 3 already has an outcome"
    );
}

#[test]
fn rhais_own_traps_are_explained() {
    let script = |code: &str| complaints(&format!("script: |\n  {code}"));
    assert!(script("fn f(p) { p.default }").contains("Rhai reserves the word `default`"));
    assert!(script("fn g() { game } fn f() { g().round += 1; }").contains("name the thing with `let` first"));
    assert!(script("const PRICE = 3;").contains("functions only"));
    assert!(script("fn f() { let g = || 1; g }").contains("closure must go straight into a list function"));
    assert!(script("fn f(p) { p.f() }").contains("not called with a dot"));
    assert!(script("fn f() { previous() }").contains("there is none"));
    assert!(script("fn f() { 1 } /* fn g() { 2 }").contains("comment"));
}

#[test]
fn nothing_outside_the_game_can_be_reached() {
    for code in [
        "eval(\"1\")",
        "sleep(1)",
        "timestamp()",
        "print(1)",
        "\"a\".pad(9, \"\")",
        "import \"x\"",
        "try {} catch {}",
    ] {
        assert!(patched(&format!("script: |\n  fn f() {{ {code} }}")).is_err(), "{code}");
    }
}

#[test]
fn hiding_a_built_in_is_allowed_with_a_warning() {
    let rules = patched("script: 'fn roll(dice) { 6 }'").unwrap();
    assert_eq!(
        rules.warnings()[0].to_string(),
        "patch.yaml:2: this hides the engine's own `roll` from every script"
    );
}

#[test]
fn a_faulty_blank_in_a_block_of_text_has_its_own_line() {
    for style in ["|", ">-"] {
        let found =
            complaints(&format!("status: {style}\n  Gold:\n  {{player.gold}}, or\n  {{player.glod}}"));
        assert!(found.starts_with("patch.yaml:5: nothing has"), "{found}");
    }
}

#[test]
fn slips_in_a_condition_are_found_before_any_game() {
    for (condition, cause) in [
        ("player.gold = 20", "write `==`"),
        ("roll(\"d6\") > 3", "cannot write, roll"),
        ("player.gold > 1 et player.gold < 9", "no `et`; write `&&`"),
        ("player.gold < 1 or player.gold > 9", "no `or`; write `||`"),
        ("not player.gold.is_odd()", "no `not`; write `!`"),
    ] {
        let found = complaints(&format!("victories:\n  riches:\n    when: {condition}"));
        assert!(found.starts_with("patch.yaml:4:") && found.contains(cause), "{found}");
    }
}
