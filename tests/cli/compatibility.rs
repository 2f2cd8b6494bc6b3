//! What a released version wrote or accepted must keep working.

use std::path::{Path, PathBuf};

use crate::desk::Desk;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compatibility/format-1").join(name)
}

/// The number of answers, the round and the number of lines in the log, read from the text itself.
fn counts_in(save: &str) -> (usize, i64, usize) {
    let items = |key: &str| {
        save.lines().skip_while(|line| *line != key).skip(1).take_while(|line| line.starts_with("- ")).count()
    };
    let round = save.split_once("\"round\":").unwrap().1.split(|c: char| !c.is_ascii_digit()).next().unwrap();
    (items("answers:"), round.parse().unwrap(), items("log:"))
}

#[test]
fn a_save_of_each_bundled_game_opens_whole_replays_and_plays_to_its_end() {
    for game in
        ["spacepaper", "spacepaper-ii", "microspace-empire", "kepler-3042", "vii-legio", "pig", "tic-tac-toe"]
    {
        let (desk, text) = (Desk::new(), std::fs::read_to_string(fixture(&format!("{game}.save"))).unwrap());
        let (answers, round, logged) = counts_in(&text);
        desk.write("old.save", &text);
        for command in ["replay", "resume"] {
            let opened = desk.run(&format!("{command} old.save --json")).json();
            assert_eq!(
                (opened["answers"].as_u64(), opened["round"].as_i64()),
                (Some(answers as u64), Some(round)),
                "{game}"
            );
        }
        assert_eq!(counts_in(&desk.read("old.save")), (answers, round, logged), "{game}");
        let ended = desk.type_in("resume old.save --json", &["auto 500"]);
        assert_eq!(ended.code, 0, "{game}: {}", ended.err);
        assert!(ended.json()["ending"].is_string(), "{game}: {}", ended.err);
    }
}

#[test]
fn a_variant_from_outside_still_checks_passes_its_scenarios_plays_and_prints() {
    let desk = Desk::new();
    let run = |command: &str| {
        let output = desk.command(command).arg(fixture("salvage")).output().unwrap();
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()
    };
    let findings = run("check --json")["findings"].clone();
    let [only] = &findings.as_array().unwrap()[..] else { panic!("{findings}") };
    assert!(
        only["level"] == "warning" && only["message"].as_str().unwrap().starts_with("players hold `wrecks`")
    );
    let tested = run("test --json");
    let own = tested["scenarios"].as_array().unwrap().iter().filter(|it| it["inherited"] == false);
    assert_eq!(own.map(|it| it["failure"].is_null()).collect::<Vec<_>>(), [true, true]);
    let simulated = run("simulate --games 2 --players bot,bot --json");
    assert_eq!(simulated["errors"], 0);
    assert!(simulated["wins"]["wrecks"].is_object());
    assert!(run("print --changes --json").to_string().contains("salvage ×2"));
}

/// Intervals are worked out from the rows, and are no part of what they hold.
fn without_intervals(figures: &serde_json::Value) -> serde_json::Value {
    let Some(parts) = figures.as_object() else { return figures.clone() };
    let kept = parts.iter().filter(|(key, _)| !["low", "high"].contains(&key.as_str()));
    kept.map(|(key, part)| (key.clone(), without_intervals(part))).collect()
}

#[test]
fn released_rows_give_the_figures_that_they_gave() {
    let rows = |name: &str| fixture("../rows-1").join(name);
    let expected: serde_json::Value =
        serde_json::from_slice(&std::fs::read(rows("report.json")).unwrap()).unwrap();
    for file in ["rows.csv", "rows.jsonl"] {
        let output = Desk::new().command("report --json").arg(rows(file)).output().unwrap();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        for (key, figures) in expected.as_object().unwrap() {
            assert_eq!(without_intervals(&report[key]), without_intervals(figures), "{file}: {key}");
        }
    }
}
