//! `simulate`, `compare`, `exploit` and `tune`, on games whose answers can be reasoned out.

use serde_json::{Value as Json, json};

use crate::Desk;

/// Each player picks a mount, and then the faster one wins. The bot always takes the mule.
pub const RACE: &str = "
players: 2
params: {hare_speed: 3, rounds: 1}
catalogues: {mounts: {fields: {speed: formula}}}
mounts: {hare: {speed: params.hare_speed}, mule: {speed: 2}}
kinds: {player: {fields: {mount: mounts, run: integer}}}
setup: {draft: {each: player, turn: one_action}}
phases: {running: {each: player, then: player.run += player.mount.speed}}
actions: {pick: {phase: draft, compulsory: true, choose: {mount: mounts}, do: player.mount = mount}}
victories: {finish: {check: running, when: game.round >= params.rounds}}
ties: {run: player.run}
groups: {mount: player.mount}
curves: {run: player.run}
bots: {stubborn: {rates: {pick: mount == 'mule'}}}
";

pub fn racecourse() -> Desk {
    let desk = Desk::new();
    desk.write("race.yaml", RACE.replace("'mule'", "mounts.mule"));
    desk
}

fn rate(document: &Json, group: &str, member: &str) -> f64 {
    document["wins"][group][member]["rate"]["value"].as_f64().unwrap()
}

#[test]
fn simulate_gives_the_same_document_whatever_the_jobs() {
    let desk = Desk::new();
    let run = |jobs: u8| {
        desk.run(&format!(
            "simulate spacepaper --games 12 --players random,random,random --seed 3 --jobs {jobs} --json"
        ))
    };
    let (one, three) = (run(1), run(3));
    assert_eq!(one.out, three.out);
    let result = one.json();
    assert_eq!(
        (&result["games"], &result["errors"], &result["unfinished"]),
        (&json!(12), &json!(0), &json!(0))
    );
    for group in ["seat", "race", "leader", "government", "event"] {
        let total = |key: &str| {
            result["wins"][group]
                .as_object()
                .unwrap()
                .values()
                .map(|it| it[key].as_f64().unwrap())
                .sum::<f64>()
        };
        assert_eq!((total("games"), total("wins").round()), (36.0, 12.0), "{group}");
    }
}

#[test]
fn simulate_shares_ties_and_counts_a_team_in_full() {
    let desk = Desk::new();
    let wins = |victory: &str| {
        desk.write("v.yaml", format!("extends: pig\nvictories: {{now: {victory}}}"));
        desk.run("simulate v.yaml --games 3 --json").json()["wins"]["seat"]["2"]["wins"].clone()
    };
    assert_eq!(wins("{when: true}"), 1.5);
    assert_eq!(wins("{when: true, winners: game.seats}"), 3);
    assert_eq!(wins("{when: true, winners: []}"), 0);
}

#[test]
fn simulate_counts_games_that_fail_or_never_end() {
    let desk = Desk::new();
    desk.write("broken.yaml", "extends: pig\nphases: {oops: {then: 1 / (game.round - 2)}}");
    desk.write("endless.yaml", "extends: pig\nphases: {spin: {while: true}}");
    let (broken, endless) = (
        desk.run("simulate broken.yaml --games 2 --json"),
        desk.run("simulate endless.yaml --games 1 --json"),
    );
    assert_eq!(
        (&broken.json()["errors"], &endless.json()["unfinished"], broken.code, endless.code),
        (&json!(2), &json!(1), 1, 1)
    );
    assert!(
        broken.err.contains("broken.yaml:2")
            && endless.err.contains("round > spin")
            && endless.err.contains("with seed")
    );
}

#[test]
fn simulate_checks_invariants_when_asked() {
    let desk = Desk::new();
    desk.write("v.yaml", "extends: pig\ninvariants: {modest: player.score < 50}");
    assert_eq!(desk.run("simulate v.yaml --games 1").code, 0);
    assert!(desk.run("simulate v.yaml --games 1 --invariants").err.contains("`modest` does not hold"));
}

#[test]
fn a_failed_game_is_saved_and_fails_again_when_replayed() {
    let desk = Desk::new();
    desk.write("broken.yaml", "extends: pig\nphases: {oops: {then: 1 / (game.round - 2)}}");
    let err = desk.run("simulate broken.yaml --games 1").err;
    let replay = desk.run(err.split_once("  spacepaper ").unwrap().1);
    assert_eq!(replay.code, 1, "{}", replay.err);
    assert!(replay.err.contains("broken.yaml:2"), "{}", replay.err);
}

#[test]
fn picks_are_fixed_or_dealt_and_players_change_seats() {
    let desk = racecourse();
    let run = |args: &str| desk.run(&format!("simulate race.yaml --games 200 --json {args}")).json();
    assert_eq!(run("")["never_chosen"], json!(["mounts.hare"]));
    let (rotated, still) = (run("--pick mount=hare,mule"), run("--pick mount=hare,mule --no-rotation"));
    assert_eq!(
        [rate(&rotated, "mount", "hare"), rate(&rotated, "seat", "1"), rate(&still, "seat", "1")],
        [1.0, 0.5, 1.0]
    );
    // A hare beats a mule and shares with a hare.
    let dealt = run("--deal mount");
    assert!((rate(&dealt, "mount", "hare") - 0.75).abs() < 0.06);
    assert!(dealt["outliers"].as_array().unwrap().iter().all(|it| it["group"] == "mount"));
    assert_eq!(dealt["outliers"].as_array().unwrap().len(), 2);
    assert!(desk.run("simulate race.yaml --deal mont").err.contains("did you mean `mount`?"));
}

#[test]
fn a_draft_that_could_not_take_effect_is_bad_usage() {
    let desk = racecourse();
    let bet = "actions: {bet: {phase: running, choose: {stake: 1..=2}, do: end_turn()}}";
    desk.write("bets.yaml", format!("extends: ./race.yaml\n{bet}"));
    for (args, cause) in [
        ("--pick mount=mule,hre", "did you mean `hare`?"),
        ("--pick mount=mule,hare,mule", "for 3 players, but the games have 2"),
        ("--deal stake", "not a pick of the set-up"),
    ] {
        let refused = desk.run(&format!("simulate bets.yaml {args}"));
        assert_eq!(refused.code, 2, "{args}: {}", refused.err);
        assert!(refused.err.contains(cause), "{args}: {}", refused.err);
    }
}

#[test]
fn search_overrules_a_poor_bot_and_needs_none() {
    let desk = racecourse();
    let race = desk.run("simulate race.yaml --games 4 --players search:20,bot --json").json();
    assert_eq!(rate(&race, "bot", "search:20"), 1.0);
    desk.write("untaught.yaml", "extends: tic-tac-toe\nbots: !remove\nparams: !remove");
    let grid = desk.run("simulate untaught.yaml --games 4 --players search,random --json").json();
    assert_eq!(rate(&grid, "bot", "random"), 0.0);
}

fn clear_differences(document: &Json) -> Vec<&Json> {
    document["differences"].as_array().unwrap().iter().filter(|gap| gap["clear"] == true).collect()
}

#[test]
fn compare_finds_a_real_difference_and_no_other() {
    let desk = racecourse();
    let same = desk.run("compare pig pig --games 40 --json").json();
    assert!(
        same["differences"].as_array().unwrap().iter().all(|gap| gap["difference"]["value"] == 0.0),
        "{same}"
    );
    assert_eq!(clear_differences(&same).len(), 0);
    let longer = desk.run("compare race.yaml race.yaml --set params.rounds=4 --games 40 --json").json();
    let [gap] = clear_differences(&longer)[..] else { panic!("{longer}") };
    assert_eq!((&gap["figure"], &gap["difference"]["value"]), (&json!("rounds"), &json!(3.0)));
}

#[test]
fn compare_warns_of_a_change_that_never_came_into_play() {
    let desk = racecourse();
    let compare = "compare race.yaml race.yaml --set params.hare_speed=1 --games 20 --players bot,bot";
    assert!(desk.run(compare).out.contains("`params.hare_speed` is changed, but never came into play"));
    assert!(!desk.run(&format!("{compare} --deal mount")).out.contains("never came"));
}

#[test]
fn exploit_finds_what_the_bot_overlooks_and_saves_an_example() {
    let desk = racecourse();
    let found = desk.run("exploit race.yaml --games 400 --save e.save --json").json();
    assert_eq!(found["strategy"][0], "For mount, pick hare.");
    assert_eq!((&found["rate"]["value"], &found["usual_rate"]["value"]), (&json!(1.0), &json!(0.5)));
    assert_eq!(desk.run("replay e.save --json").json()["winners"], json!([found["example"]["seat"]]));
    let fair = desk.run("exploit race.yaml --games 400 --set params.hare_speed=2 --json").json();
    assert_eq!((&fair["beats_the_bots"], &fair["example"]), (&json!(false), &Json::Null));
}

#[test]
fn tune_writes_a_variant_that_meets_its_goals_and_replaces_no_file() {
    let desk = racecourse();
    let tune = "tune race.yaml --deal mount --vary params.hare_speed=0..8 params.rounds=1..20 \
                --goal fair:mount rounds=7..7 --json";
    let tuned = desk.run(tune).json();
    assert_eq!(tuned["values"], json!({"params.hare_speed": 2, "params.rounds": 7}));
    assert!(tuned["goals"].as_array().unwrap().iter().all(|goal| goal["met"] == true));
    assert_eq!(desk.run("rules tuned.yaml params.hare_speed --json").json(), 2);
    assert!(desk.run(tune).err.contains("it already exists"));
}

#[test]
fn a_profile_counts_the_uses_of_each_line_and_leaves_the_games_alone() {
    let desk = racecourse();
    let run = |flag: &str| {
        desk.run(&format!("simulate race.yaml --games 3 --set params.rounds=5 --json {flag}")).json()
    };
    let mut profiled = run("--profile");
    let lines = profiled.as_object_mut().unwrap().remove("profile").unwrap();
    assert_eq!(profiled, run(""));
    // Two players run in each of five rounds.
    let running = lines
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["quote"].as_str().unwrap().starts_with("phases:"))
        .unwrap();
    assert_eq!((&running["line"], &running["uses"]), (&json!(8), &json!(10.0)));
    let shares = lines.as_array().unwrap().iter().map(|it| it["share"].as_f64().unwrap());
    assert!((shares.sum::<f64>() - 1.0).abs() < 1e-6);
}

#[test]
fn compare_gives_the_rate_of_a_new_entry_and_no_impossible_interval() {
    let desk = Desk::new();
    desk.write("tycoon.yaml", "extends: quick\nleaders: {tycoon: {name: Tycoon}}");
    let said =
        desk.run("compare quick tycoon.yaml --games 6 --players bot,bot,bot,bot,bot --deal leader").out;
    assert!(said.contains("Only under B: leader Tycoon wins"), "{said}");
    let gaps = desk.run("compare pig pig --games 4 --set params.goal=20 --json").json();
    let seat = gaps["differences"].as_array().unwrap().iter().find(|gap| gap["figure"] == "seat").unwrap();
    assert_eq!([&seat["difference"]["low"], &seat["difference"]["high"]], [-1.0, 1.0]);
}

#[test]
fn a_run_says_what_it_could_not_judge_and_its_page_that_it_is_partial() {
    let desk = Desk::new();
    let said = desk.run("simulate pig --games 6 --shard 1/2 --html a.html").out;
    assert!(said.contains("2 rates rest on too few games"), "{said}");
    assert!(desk.read("a.html").contains("only 3 of the run"));
}
