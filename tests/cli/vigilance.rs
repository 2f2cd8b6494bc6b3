//! `check` and `test` never pass by looking away.

use serde_json::{Value as Json, json};

use crate::Desk;

fn counts(desk: &Desk, rules: &str) -> Json {
    let tested = desk.run(&format!("test {rules} --json")).json();
    json!([tested["passed"], tested["failed"], tested["left_out"]])
}

fn files_warned_of(desk: &Desk, rules: &str) -> Vec<Json> {
    let checked = desk.run(&format!("check {rules} --json")).json();
    checked["findings"].as_array().unwrap().iter().map(|finding| finding["file"].clone()).collect()
}

#[test]
fn a_file_that_looks_like_rules_and_is_not_read_is_named() {
    let desk = Desk::new();
    desk.write("v/game.yaml", "extends: pig");
    for harmless in [
        "README.md",
        "notes.txt",
        "game.yaml.bak",
        "schema.json",
        "art/map.xml",
        "sub/game.yaml",
        "ideas/short.yaml",
    ] {
        desk.write(&format!("v/{harmless}"), "extends: pig");
    }
    assert_eq!(files_warned_of(&desk, "v"), [""; 0]);
    let strays = [
        "v/cards/more.yml",
        "v/extra.yaml.txt",
        "v/extra.ymal",
        "v/more",
        "v/more.txt",
        "v/scenarios/old/one.yaml",
    ];
    strays.iter().for_each(|file| desk.write(file, "params: {goal: 5}"));
    assert_eq!(files_warned_of(&desk, "v"), strays);
    assert_eq!(files_warned_of(&desk, "v/game.yaml"), ["v/game.yaml"]);
}

#[test]
fn a_folder_that_shares_a_bundled_id_is_named() {
    let desk = Desk::new();
    desk.write("pig/game.yaml", "extends: pig");
    desk.write("v.yaml", "extends: pig");
    assert_eq!(["pig", "v.yaml", "./pig"].map(|rules| files_warned_of(&desk, rules).len()), [1, 1, 0]);
}

const RACE: &str = "
players: [2, 4]
params: {stride: 1}
kinds: {player: {fields: {steps: integer}}}
phases: {day: {each: player, turn: one_action}}
actions: {walk: {phase: day, do: player.steps += params.stride}}
victories: {far: {when: player.steps > 9}}
scenarios:
  two: {steps: [p1: walk, expect: {p1: {steps: 1}}]}
  four: {players: 4, steps: [expect: {p4: {steps: 0}, game: {seats.len(): 4}}]}
";

#[test]
fn a_variant_for_other_players_runs_what_it_can_seat_and_names_the_rest() {
    let desk = Desk::new();
    desk.write("race.yaml", RACE);
    for (patch, expected) in [
        ("players: 4", [2, 0, 0]),
        ("players: 4\nparams: {stride: 2}", [1, 1, 0]),
        ("players: 3", [1, 0, 1]),
        (
            "players: 4\nactions: {walk: {do: 'player.steps += params.stride + game.seats[3].steps'}}",
            [1, 0, 1],
        ),
        ("players: 4\nactions: {walk: {do: player.steps += params.stride / 0}}", [1, 1, 0]),
        ("changes: ['*']\nactions: {walk: {do: player.steps += params.stride / 0}}", [1, 1, 0]),
        ("players: 1", [0, 0, 2]),
    ] {
        desk.write("v.yaml", format!("extends: ./race.yaml\n{patch}"));
        assert_eq!(counts(&desk, "v.yaml"), json!(expected), "{patch}");
    }
    let said = desk.run("test v.yaml");
    assert!(
        said.code == 1 && said.out.contains("four: it is for 4 players, and these rules are for 1"),
        "{}",
        said.out
    );
}

#[test]
fn the_order_of_a_stack_does_not_break_scenarios() {
    let desk = Desk::new();
    desk.write("base.yaml", "extends: pig\nboard: {places: {mill: {}}}");
    desk.write("map.yaml", "extends: ./base.yaml\nboard: !replace {places: {ford: {}}}\nscenarios: {own: {steps: [expect: {ford.id: ford}]}}");
    for (variant, worth) in [("a", 1), ("b", 2)] {
        desk.write(&format!("{variant}/game.yaml"), "extends: ../base.yaml");
        desk.write(&format!("{variant}/scenarios/help.rhai"), format!("fn worth() {{ {worth} }}"));
        desk.write(
            &format!("{variant}/scenarios/one.yaml"),
            format!("{variant}: {{steps: [expect: {{mill.id: mill, worth(): {worth}}}]}}"),
        );
    }
    for stack in ["map.yaml+a+b", "b+a+map.yaml"] {
        assert_eq!(counts(&desk, stack), json!([7, 0, 0]), "{stack}");
    }
}

#[test]
fn a_step_that_checks_nothing_is_refused_and_a_new_round_is_mentioned() {
    let desk = Desk::new();
    let said = |steps: &str| {
        desk.write("v.yaml", format!("extends: pig\nscenarios: {{mine: {{round: 1, steps: [{steps}]}}}}"));
        let output = desk.run("test v.yaml");
        [output.out, output.err].concat()
    };
    assert!(said("expect: {1: 1}, expect: {}").contains("this step is empty"));
    assert!(said("expect: {p1: {}}").contains("this step is empty"));
    assert!(!said("refuse: {p7: hold}").contains("needs an `expect`"));
    assert!(said("p1: hold, p2: hold, refuse: {p1: hold}").contains("play had moved on to round 2"));
    assert!(!said("refuse: {p1: hold}").contains("moved on"));
}

#[test]
fn coverage_counts_what_took_effect() {
    let desk = Desk::new();
    desk.write(
        "draft.yaml",
        "players: 1
catalogues: {leaders: {}}
leaders: {poet: {effects: {income: {add: 1}}}, spy: {effects: {guile: {add: 1}}}, cook: {}, smith: {}, page: {}}
stats: {income: {of: player}, guile: {of: player}}
kinds: {player: {fields: {hired: {type: list of leaders, held: true}, discards: list of leaders}}}
questions: {keep: {ask: Which?}}
phases:
  day:
    each: player
    first: |
      let drawn = [pick(leaders), pick(leaders)];
      player.hired.push(choose(player, \"keep\", drawn));
      player.discards += drawn.without(player.hired);
victories: {time: {check: round, when: game.round == 3}}
scenarios:
  three_are_kept:
    dice: [poet, smith, spy, smith, cook, smith]
    steps: [p1: poet, p1: spy, p1: cook, until: end, expect: {p1.income: 1}]",
    );
    let uncovered = &desk.run("test draft.yaml --coverage --json").json()["uncovered"];
    assert_eq!(uncovered, &json!(["leaders.spy", "leaders.smith", "leaders.page"]));
}

#[test]
fn a_transcript_is_held_to_however_it_was_saved() {
    let desk = Desk::new();
    desk.write("v.yaml", "extends: pig\nscenarios: {mine: {steps: [expect: {p1.score: 0}]}}");
    desk.run("test v.yaml --update");
    let accepted = desk.read("v.transcript.txt");
    for (text, code) in [(accepted.clone(), 0), (accepted.replace("score: 0", "score: 1"), 1)] {
        let unicode = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        desk.write("v.transcript.txt", unicode.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        assert_eq!(desk.run("test v.yaml").code, code);
    }
}

#[test]
fn the_language_is_chosen_as_gettext_does() {
    for (variables, is_french) in [
        ("LANGUAGE=br:fr LANG=en_GB.UTF-8", true),
        ("LANGUAGE=br LANG=fr_FR.UTF-8", true),
        ("LANGUAGE=en:fr LANG=fr_FR.UTF-8", false),
        ("LANGUAGE=fr LC_ALL=C", false),
        ("LC_MESSAGES=de_DE LANG=fr_FR.UTF-8", false),
    ] {
        let desk = Desk::new();
        let mut help = desk.command("--help");
        help.env_clear().envs(variables.split(' ').filter_map(|pair| pair.split_once('=')));
        assert_eq!(help.output().unwrap().stdout.starts_with(b"Jouer"), is_french, "{variables}");
    }
}
