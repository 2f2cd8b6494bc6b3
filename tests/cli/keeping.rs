//! No command destroys a save, and a resumed game is the one that was left.

use std::io::Write;

use crate::{Desk, finish};

fn names_in(desk: &Desk) -> Vec<String> {
    let names =
        desk.path("").read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.filter(|name| name != "home").collect();
    names.sort();
    names
}

/// The last question, with all that is said under it.
fn last_prompt(out: &str) -> &str {
    out.rsplit_once("\n\n").unwrap().1
}

#[test]
fn a_copy_moves_another_game_aside_and_replaces_only_its_own() {
    let desk = Desk::new();
    desk.run("play tic-tac-toe --save a.save");
    let other = desk.read("a.save");
    let said = desk
        .type_in("play pig --save own.save", &["save a.save", "hold", "save ./a.save", "save ./own.save"])
        .err;
    assert_eq!(said.trim(), "The game that was in a.save is now in a-1.save");
    assert_eq!(names_in(&desk), ["a-1.save", "a.save", "own.save"]);
    assert_eq!([desk.read("a-1.save"), desk.read("a.save")], [other, desk.read("own.save")]);
}

#[test]
fn two_failed_games_with_one_seed_keep_two_saves() {
    let desk = Desk::new();
    for round in [2, 3, 2] {
        desk.run(&format!("simulate pig --games 1 --set 'phases.oops={{then: 1 / (game.round - {round})}}'"));
    }
    assert_eq!(desk.path("home/failures").read_dir().unwrap().count(), 2);
}

#[test]
fn moves_made_at_the_same_instant_are_all_kept() {
    let (desk, squares) = (Desk::new(), ["a1", "a2", "a3", "b1", "b2", "b3"]);
    desk.run("play tic-tac-toe --players me,me --save g.save");
    let mut games = squares.map(|_| crate::saves::Running::start(&desk, "resume g.save"));
    games.iter_mut().zip(squares).for_each(|(game, square)| game.send(square));
    games.into_iter().for_each(crate::saves::Running::end);
    let saves: String = names_in(&desk).iter().map(|name| desk.read(name)).collect();
    assert_eq!(squares.map(|square| saves.matches(&format!("p1 mark.square {square}")).count()), [1; 6]);
}

#[cfg(unix)]
#[test]
fn a_save_is_private_and_keeps_the_permissions_that_it_is_given() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    let mode = |name: &str| desk.path(name).metadata().unwrap().permissions().mode() & 0o777;
    let give = |mode| std::fs::set_permissions(desk.path("g.save"), PermissionsExt::from_mode(mode)).unwrap();
    desk.type_in("play pig --players me,me --save g.save", &["save copy.save"]);
    assert_eq!([mode("g.save"), mode("copy.save")], [0o600; 2]);
    give(0o640);
    desk.type_in("resume g.save", &["hold"]);
    assert_eq!(mode("g.save"), 0o640);
    give(0o400);
    let before = desk.read("g.save");
    assert!(desk.type_in("resume g.save", &["hold"]).err.contains("read-only"));
    assert_eq!((desk.read("g.save"), mode("g.save"), mode("g-1.save")), (before, 0o400, 0o600));
}

#[test]
fn what_a_killed_write_left_is_cleared_and_a_write_under_way_is_not() {
    let desk = Desk::new();
    desk.run("play pig --save g.save");
    [".spacepaper-a1B2c3", ".spacepaper-inUse1", ".spacepaper-notes.txt"]
        .iter()
        .for_each(|name| desk.write(name, "format"));
    let in_use = std::fs::File::open(desk.path(".spacepaper-inUse1")).unwrap();
    in_use.lock().unwrap();
    desk.run("resume g.save");
    assert_eq!(names_in(&desk), [".spacepaper-inUse1", ".spacepaper-notes.txt", "g.save"]);
}

#[test]
fn an_empty_home_counts_as_unset() {
    let (desk, elsewhere) = (Desk::new(), Desk::new());
    let mut play = desk.command("play pig");
    play.env("SPACEPAPER_HOME", "")
        .env("HOME", elsewhere.path(""))
        .env_remove("XDG_DATA_HOME")
        .output()
        .unwrap();
    assert_eq!(names_in(&desk), [""; 0]);
}

const FARM: &str = "
players: 1
catalogues: {crops: {}}
crops: {rye: {}, oats: {}}
kinds: {player: {fields: {sown: list of crops}}}
phases: {dawn: {each: player}, dusk: {each: player, turn: one_action}}
actions:
  walk: {phase: dawn, do: end_turn()}
  reap: {phase: dawn, choose: {crop: crops, rows: 1..=3}, do: end_turn()}
  sow: {phase: dusk, quiet: true, choose: {crop: crops, rows: 1..=3}, do: player.sown.push(crop)}
victories: {never: {when: false}}
status: 'sown: {player.sown}'
";

#[test]
fn a_half_chosen_or_waiting_action_survives_resume() {
    for typed in [&["reap"][..], &["reap", "rye"], &["sow"], &["sow", "oats"], &["sow oats 2"]] {
        let desk = Desk::new();
        desk.write("farm.yaml", FARM);
        let left = desk.type_in("play farm.yaml --save g.save", typed).out;
        assert_eq!(last_prompt(&desk.run("resume g.save").out), last_prompt(&left), "{typed:?}");
        if typed[0].starts_with("sow") {
            let rest = &["oats", "2", "walk"][typed.join(" ").split(' ').count() - 1..];
            assert!(
                last_prompt(&desk.type_in("resume g.save", rest).out).contains("sown: oats"),
                "{typed:?}"
            );
        }
    }
}

#[test]
fn a_seat_that_changes_hands_is_announced() {
    let desk = Desk::new();
    desk.run("play pig --players me,exec:true --save g.save");
    let said = desk.run("resume g.save").err.replace("\n ", "");
    assert!(
        said.contains("Player 2 was played by `outside program`") && said.contains("`steady` takes"),
        "{said}"
    );

    desk.write("v.yaml", "extends: pig\nbots: {human: {like: steady}}");
    desk.run("play v.yaml --players me,bot:human --save h.save");
    desk.write("v.yaml", "extends: pig");
    let reloaded = desk.type_in("resume h.save", &["reload", "hold"]);
    assert_eq!(reloaded.code, 0, "{}", reloaded.out);
    assert!(reloaded.out.contains("Player 2: bot (human)"), "{}", reloaded.out);
    assert!(reloaded.err.contains("Player 2 was played by `bot:human`"), "{}", reloaded.err);
}

#[test]
fn reload_and_test_read_the_same_files_from_any_folder() {
    let desk = Desk::new();
    let variant = |goal| {
        format!(
            "extends: pig\nparams: {{goal: {goal}}}\nscenarios: {{own_{goal}: {{steps: [expect: {{1: 1}}]}}}}"
        )
    };
    desk.write("a/v.yaml", variant(150));
    desk.command("play v.yaml --save g.save").current_dir(desk.path("a")).output().unwrap();
    desk.write("a/v.yaml", variant(160));
    desk.write("v.yaml", variant(5));
    let said = desk.type_in("resume a/g.save", &["reload", "test --show own"]).out;
    assert!(said.contains("150 → 160") && said.contains("# own_160"), "{said}");

    std::fs::rename(desk.path("a"), desk.path("b")).unwrap();
    desk.write("b/v.yaml", variant(170));
    let moved = desk.type_in("resume b/g.save", &["reload", "reload b/v.yaml"]);
    assert!(
        moved.err.contains("`reload RULES`") && moved.out.contains("160 → 170"),
        "{}{}",
        moved.out,
        moved.err
    );
}

#[test]
fn replay_fails_when_the_result_differs() {
    let desk = Desk::new();
    desk.write(
        "v.yaml",
        "extends: pig\nvictories: !replace\n  goal: {check: round, when: player.seat * 100 == params.goal}",
    );
    desk.type_in("play v.yaml --players me,me --save g.save", &["hold", "hold"]);
    assert_eq!(desk.run("replay g.save --rules v.yaml").code, 0);
    for (goal, now) in [(200, "`goal`, won by Player 2"), (300, "a game still under way")] {
        let replay = desk.run(&format!("replay g.save --rules v.yaml --set params.goal={goal} --json"));
        assert!(
            replay.code == 1 && replay.err.contains(&format!("won by Player 1; it is now {now}")),
            "{}",
            replay.err
        );
        assert_eq!(replay.json()["saved"]["winners"], serde_json::json!([1]));
    }
}

#[test]
fn a_line_that_is_not_utf8_changes_nothing() {
    let desk = Desk::new();
    let mut game = desk.spawn("play pig --json");
    game.stdin.take().unwrap().write_all(b"r\xe9\n").unwrap();
    let output = finish(game);
    assert_eq!((output.code, &output.json()["answers"]), (0, &0.into()));
}

#[test]
fn json_keeps_stdout_to_one_document_whatever_is_typed() {
    let typed = [
        "map",
        "odds d6",
        "check",
        "rules params --json",
        "test",
        "list",
        "schema",
        "simulate --games 1",
        "help",
    ];
    assert_eq!(Desk::new().type_in("play tic-tac-toe --json", &typed).json()["round"], 1);
}

#[test]
fn settings_keep_their_yaml_in_a_tuned_variant_and_a_recorded_scenario() {
    let (desk, set) = (Desk::new(), "--set 'bots.steady.name={en: A, fr: B}' --set 'search=!remove'");
    desk.run(&format!(
        "tune pig --vary params.goal=100,100 --goal rounds=1..99 --games 2 --out t.yaml {set}"
    ));
    assert_eq!(desk.run(&format!("diff t.yaml pig {set}")).out, "The rules are the same.\n");
    desk.type_in(&format!("play pig {set}"), &["record mine"]);
    assert_eq!(desk.run("test mine.yaml").code, 0);
    assert!(desk.read("mine.yaml").contains("search: !remove"));
}
