//! Each limit is what the docs say it is, and its error names it.

use spacepaper_core::{Autoplay, Game, Ruleset, Sources};

use crate::{complaints, game, value};

const SHELF: &str = "
kinds: {game: {fields: {shelf: list of integer, label: word}}, token: {fields: {load: list of integer}}}
board: {grid: {shape: square, columns: 60, rows: 60}}
messages: {note: {args: [what], en: '{what}'}}
script: 'fn sink(n) { if n > 1 { 1 + sink(n - 1) } else { 1 } }'";

fn outcome(script: &str) -> String {
    let mut game = game(SHELF);
    game.edit(script).map_or_else(|fault| fault.to_string(), |()| value(&game, "p1.gold"))
}

#[test]
fn all_that_is_within_the_limits_works() {
    let variables: String = (0..2_000).map(|n| format!("let a{n} = p2.seat; ")).collect();
    for (script, expected) in [
        ("for i in 0..10000 { game.shelf.push(i); } p1.gold = game.shelf.len();", "10000"),
        ("let a = []; let b = []; for i in 0..10000 { a.push(i); b += i; } p1.gold = b.len();", "10000"),
        ("let a = (0..10000).map(|i| 0); for i in 0..10000 { a[i] = 1; } p1.gold = a.sum();", "10000"),
        (
            "p1.gold = board.places.map(|it| it.id).len() + board.places.map(|it| it.neighbours).len();",
            "7200",
        ),
        ("for i in 0..10000 { game.label += \"é\"; } for c in game.label { p1.gold += 1; }", "10000"),
        ("for i in 0..16000 { remove(create(\"token\")); } p1.gold = every(\"token\").len();", "0"),
        (
            "for i in 0..10000 { create(\"token\"); } for it in every(\"token\") { remove(it); p1.gold += 1; }",
            "10000",
        ),
        ("p1.gold = sink(199);", "199"),
        ("p1.gold = round_down(1000 * chance_of(\"12d100\", 607));", "498"),
        (&format!("{variables} p1.gold = a1999;"), "2"),
    ] {
        assert_eq!(outcome(script), expected, "{script}");
    }
}

#[test]
fn an_error_names_the_limit_that_was_passed() {
    for (script, limit) in [
        ("loop {}", "100000000 operations"),
        ("let a = (0..9999).map(|x| x); loop { a.contains(-1); }", "100000000 operations"),
        ("for i in 0..10001 { game.shelf.push(i); }", "10000 items"),
        ("let a = [1]; loop { a += a; }", "10000 items"),
        ("let s = \"é\"; loop { s += s; }", "10000 characters"),
        ("let a = [1]; loop { a = [a, 1, 2]; }", "128 MB"),
        ("let a = []; for i in 0..33 { a = [a]; } log(\"note\", a);", "32 levels"),
        ("let a = []; for i in 0..30 { a = [a, a]; } log(\"note\", a);", "1000000 values"),
        ("let a = (0..9000).map(|i| i); for i in 0..500 { create(\"token\", #{load: a}); }", "32 MB"),
        ("for i in 0..200001 { log(\"note\", i); }", "200000 lines"),
        ("loop { create(\"token\"); }", "20000 things"),
        ("sink(200);", "limit of 200: sink → sink"),
    ] {
        assert!(outcome(script).contains(limit), "{script}: {}", outcome(script));
    }
    let branches: String = (0..130).map(|n| format!("if n == {n} {{ {n} }} else ")).collect();
    assert!(complaints(&format!("script: 'fn f(n) {{ {branches} {{ 0 }} }}'")).contains("96 levels"));
}

#[test]
fn a_step_is_an_action_or_a_script() {
    let played = |phases: &str, victory: &str| {
        let yaml = format!(
            "players: 1\nkinds: {{game: {{fields: {{n: integer}}}}}}\nphases: {phases}\nvictories: {{done: {victory}}}"
        );
        let mut game = Game::new(&Ruleset::load(Sources::from_yaml("count", &yaml)).unwrap(), 1, 0).unwrap();
        game.play_out(&Autoplay::with([])).map_or_else(|fault| fault.to_string(), |()| value(&game, "game.n"))
    };
    let in_a_round = |steps| {
        played(
            &format!("{{day: {{while: game.n < {steps}, first: game.n += 1}}}}"),
            "{check: round, when: true}",
        )
    };
    assert_eq!(in_a_round(20_000), "20000");
    assert!(in_a_round(20_001).contains("round 1 has not ended after 20000 steps"));
    let in_a_game = |steps| played("{day: {first: game.n += 1}}", &format!("{{when: game.n == {steps}}}"));
    assert_eq!(in_a_game(250_000), "250000");
    assert!(in_a_game(250_001).contains("250000 steps"));
    for idle in ["{day: {}}", "{day: {while: true, phases: {dawn: {}}}}"] {
        assert!(played(idle, "{when: false}").contains("has not ended"), "{idle}");
    }
}

#[test]
fn a_circle_is_named_on_a_small_stack() {
    let patch = "
kinds: {player: {fields: {perks: {type: list of perks, held: true, default: [mint, mill]}}}}
moments: {coin: {args: [who]}, wood: {args: [who]}}
catalogues: {perks: {}}
perks:
  mint: {on: {wood: 'announce(\"coin\", who);'}}
  mill: {on: {coin: 'announce(\"wood\", who);'}}
stats: {hen: {of: player, base: 'egg(player)'}}
script: 'fn egg(it) { [it].sum(|each| each.hen) }'";
    let run = || {
        let deep = format!("{}1{}", "(".repeat(200), ")".repeat(200));
        let fault = game(patch).edit("announce(\"coin\", p1)").unwrap_err().to_string();
        [fault, value(&game(patch), "p1.hen"), value(&game(patch), &deep)]
    };
    let [reactions, stats, code] =
        std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap().join().unwrap();
    assert!(reactions.ends_with("in a circle, without end: mill → mint → mill"), "{reactions}");
    assert!(stats.ends_with("in a circle, without end: hen → egg → hen"), "{stats}");
    assert!(code.contains("96 levels"), "{code}");
}

#[test]
fn calls_past_the_depth_limit_are_shown_at_the_function_that_went_too_deep() {
    let script = "script: |\n  fn other() { 0 }\n  fn down(n) {\n    let rest = n - 1;\n    if n == 0 { 0 } else { down(rest) }\n  }";
    let fault = crate::game(script).edit("down(500)").unwrap_err().to_string();
    assert!(fault.starts_with("patch.yaml:5:") && fault.contains("limit of 200"), "{fault}");
    let script = "script: |\n  fn other() { 0 }\n  fn up(n) { up(n + 1) }";
    let fault = crate::game(script).edit("up(0)").unwrap_err().to_string();
    assert!(fault.starts_with("patch.yaml:4:"), "{fault}");
}
