//! The player that teaches itself, and when the lab seats it.

use serde_json::{Value as Json, json};

use crate::Desk;

/// A miner may dig three times and then sell, which beats what anyone earns by working. The bot only works.
const MINE: &str = "
extends: ./town.yaml
kinds: {player: {fields: {crystals: integer}}}
trades: {miner: {name: Miner}}
actions:
  dig: {phase: day, requires: player.trade == trades.miner, do: player.crystals += 1}
  sell: {phase: day, requires: player.crystals >= 3, do: player.crystals = 0; player.gold += 20;}
  squander: {phase: day, do: player.gold = 0}
";

const TOWN: &str = "
players: 2
catalogues: {trades: {}}
trades: {baker: {}, smith: {}}
kinds: {player: {fields: {trade: trades, gold: integer}}}
setup: {draft: {each: player, turn: one_action}}
phases: {day: {each: player, turn: one_action}}
actions:
  pick: {phase: draft, compulsory: true, choose: {trade: trades}, do: player.trade = trade}
  work: {phase: day, do: 'player.gold += roll(\"d2\");'}
victories: {richest: {check: round, when: game.round == 5}}
ties: {gold: player.gold}
score: player.gold
groups: {trade: player.trade}
bots: {worker: {rates: {pick: 1, work: 1}}}
";

const BRIEFLY: &str = "--players learned:60000,learned:60000";

fn town() -> Desk {
    let desk = Desk::new();
    desk.write("town.yaml", TOWN);
    desk.write("mine.yaml", MINE);
    desk
}

fn brains(desk: &Desk) -> Vec<std::path::PathBuf> {
    desk.path("home/learned").read_dir().into_iter().flatten().map(|file| file.unwrap().path()).collect()
}

#[test]
fn by_default_a_rule_that_the_bot_has_never_seen_is_judged_by_learned_players() {
    let run = town().run("simulate mine.yaml --pick trade=miner,baker --json").json();
    assert_eq!(
        (&run["players"]["why"], &run["players"]["kinds"][0]["player"]),
        (&json!("unrated"), &json!("learned"))
    );
    assert_eq!(run["wins"]["trade"]["miner"]["rate"]["value"], 1.0);
    assert!(run["outliers"].as_array().unwrap().iter().any(|it| it["member"] == "miner"));
    let sold = &run["watched"]["actions.sell"];
    assert_eq!(
        [&sold["games"], &sold["times"], &sold["users"]["wins"], &sold["others"]["wins"]],
        [100, 100, 100, 0]
    );
}

#[test]
fn the_bot_plays_only_while_its_ratings_cover_every_choice() {
    let desk = town();
    let unrated = |patch: &str| {
        desk.write("v.yaml", format!("extends: ./town.yaml\n{patch}"));
        desk.run("simulate v.yaml --games 2 --players bot,bot --json").json()["players"]["unrated"].clone()
    };
    let (rest, rated) =
        ("actions: {rest: {phase: day, do: player.gold += 1}}", "bots: {worker: {rates: {rest: 2}}}");
    assert_eq!(unrated("victories: {richest: {when: game.round == 9}}"), json!([]));
    assert_eq!(unrated("actions: {work: {name: Toil}}"), json!([]));
    assert_eq!(unrated(rest), json!(["actions.rest"]));
    assert_eq!(unrated(&format!("{rest}\n{rated}")), json!([]));
    assert_eq!(unrated("actions: {work: {do: player.gold -= 1}}"), json!(["actions.work"]));
    desk.write("paid.yaml", "extends: pig\nparams: {die: d20, goal: 300}");
    let changed = desk.run("simulate paid.yaml --games 2 --players bot,bot --json").json();
    assert_eq!(changed["players"]["unrated"], json!(["actions.roll"]));
    assert_eq!(unrated("trades: {tailor: {}}"), json!(["trades.tailor"]));
    assert_eq!(desk.run("simulate town.yaml --json").json()["players"]["why"], "rated");
    assert_eq!(brains(&desk).len(), 0);
}

#[test]
fn players_who_cannot_judge_say_so() {
    let desk = town();
    let doubts = |args: &str| {
        desk.run(&format!("simulate {args} --games 20 --json")).json()["cannot_tell"].to_string()
    };
    assert_eq!(doubts("town.yaml"), "[]");
    assert!(doubts("town.yaml --players random,random").contains("too weak"));
    assert!(doubts("mine.yaml --players bot,bot").contains("not written for that"));
    assert!(doubts("mine.yaml --players bot,bot --pick trade=baker,smith").contains("never came up"));
    assert!(
        doubts("mine.yaml --players bot,bot --pick trade=baker,smith --watch miner")
            .contains("no player wanted")
    );
    assert!(doubts("town.yaml --watch work").contains("nearly everyone used it"));
}

#[test]
fn one_seed_trains_one_player_whatever_the_jobs() {
    let trained = |jobs: u8| {
        let desk = town();
        let run = desk.run(&format!("simulate mine.yaml {BRIEFLY} --jobs {jobs} --json")).out;
        (run, std::fs::read(&brains(&desk)[0]).unwrap())
    };
    assert!(trained(1) == trained(3));
}

#[test]
fn a_trained_player_is_kept_for_its_rules_and_trained_again_if_damaged() {
    let desk = town();
    let run = |args: &str| desk.run(&format!("simulate mine.yaml {BRIEFLY} {args} --json")).out;
    let (first, file) = (run(""), brains(&desk).remove(0));
    let (whole, written) = (std::fs::read(&file).unwrap(), || file.metadata().unwrap().modified().unwrap());
    let before = written();
    run("--seed 5 --games 10");
    assert_eq!((brains(&desk).len(), written()), (1, before));
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for damaged in [&flipped, &whole[..whole.len() / 2], &[]] {
        std::fs::write(&file, damaged).unwrap();
        assert_eq!(run(""), first);
        assert!(std::fs::read(&file).unwrap() == whole);
    }
    run("--set 'actions.work.do=player.gold += 9'");
    assert_eq!(brains(&desk).len(), 2);
}

#[test]
fn it_neither_dithers_over_a_free_action_nor_stays_in_a_circle() {
    let desk = town();
    desk.write(
        "v.yaml",
        "extends: ./town.yaml
kinds: {player: {fields: {lamp: flag}}}
phases: {night: {each: player}}
actions: {switch: {phase: night, do: player.lamp = !player.lamp}}",
    );
    let run = desk.run(&format!("simulate v.yaml {BRIEFLY} --json")).json();
    assert_eq!(run["unfinished"], 0);
    // It is offered ten times a game, and a random player would take it as often.
    assert!(run["watched"]["actions.switch"]["times"].as_u64() < Some(100), "{}", run["watched"]);
}

#[test]
fn it_gets_out_of_a_window_that_its_mentor_would_never_leave() {
    let desk = town();
    desk.write(
        "v.yaml",
        r#"extends: ./town.yaml
phases: {night: {each: player, then: 'while offer(player, ["pace"]) {}'}}
actions: {pace: {do: player.gold += 0}}
bots: {worker: {rates: {pace: 1}}}"#,
    );
    let run = desk.run("simulate v.yaml --players learned:9000,learned:9000 --games 20 --json").json();
    assert_eq!([&run["errors"], &run["unfinished"]], [0, 0]);
}

#[test]
fn it_gives_hints_and_a_save_with_it_needs_no_other_file() {
    let desk = town();
    let lines = ["miner", "dig", "dig", "dig", "hint learned:400000"];
    let played = desk.type_in("play mine.yaml --players me,learned:400000 --seed 1 --save g.save", &lines);
    assert!(played.out.lines().any(|line| line == "The bot would answer: sell"), "{}", played.out);
    let elsewhere = Desk::new();
    elsewhere.write("g.save", desk.read("g.save"));
    let ended = |desk: &Desk| {
        desk.type_in("resume g.save", &["sell", "work"]);
        desk.run("replay g.save --json").json()
    };
    let there: Json = ended(&elsewhere);
    assert_eq!((&there["ending"], &there), (&json!("richest"), &ended(&desk)));
}

#[test]
fn it_can_play_out_the_games_that_search_imagines() {
    let run = town().run(
        "simulate mine.yaml --games 10 --pick trade=miner,miner --players search:8+learned:400000,bot --json",
    );
    assert_eq!(run.json()["wins"]["bot"]["worker"]["wins"], 0, "{}", run.out);
}

#[test]
fn a_panel_tells_which_findings_hold_for_every_kind_of_player() {
    let desk = town();
    desk.write(
        "v.yaml",
        "extends: ./mine.yaml\nphases: {dawn: {each: player, when: player.seat == 1, then: player.gold += 1}}",
    );
    let panel = desk.run("simulate v.yaml --players bot,bot --panel --json").json()["panel"].clone();
    let for_all: Vec<_> =
        panel["findings"].as_array().unwrap().iter().filter(|it| it["for_all"] == true).collect();
    assert_eq!(
        for_all.iter().map(|it| &it["finding"]).collect::<Vec<_>>(),
        ["Strong: seat 1", "Weak: seat 2"]
    );
    assert_eq!([0, 1, 2].map(|kind| &panel["kinds"][kind]["players"]), ["learned", "worker", "learned@1"]);
}
