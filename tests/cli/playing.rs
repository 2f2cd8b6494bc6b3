use std::io::{BufRead, BufReader};

use crate::{Desk, finish};

const GAME: &str = "play --seed 11 --players me,bot";
/// With that seed the person picks first, so all of these are free.
const DRAFT: [&str; 5] = ["humans", "industrialist", "galactic lottery", "republic", "rt20"];

fn after_draft(desk: &Desk, args: &str, lines: &[&str]) -> crate::Output {
    desk.type_in(args, &[&DRAFT[..], lines].concat())
}

#[test]
fn with_no_command_a_whole_game_is_played_against_a_bot() {
    let output = Desk::new().type_in("--seed 4", &["auto 200"]);
    assert!(output.out.starts_with("SpacePaper\n") && output.out.contains("Player 2: bot (steward)"));
    assert!(output.out.contains(" wins in round "), "{}", output.out);
    assert_eq!((output.code, output.err.as_str()), (0, ""));
}

#[test]
fn the_opening_reads_well() {
    let output = after_draft(&Desk::new(), &format!("{GAME} --save g.save"), &["move sn22", "show"]);
    assert_eq!(output.err, "");
    let opening = &output.out[output.out.find("  Player 1 picks RT-20").unwrap()..];
    insta::assert_snapshot!("opening", opening);
}

#[test]
fn the_map_shows_owners_and_ships() {
    let output = after_draft(&Desk::new(), GAME, &["move omega", "map"]);
    let (_, map) = output.out.split_at(output.out.rfind("Also:").unwrap());
    let map = &map[map.find('\n').unwrap() + 1..map.find("The game is saved").unwrap()];
    insta::assert_snapshot!("map", map);
}

#[test]
fn piped_output_is_plain_and_fits_80_columns_in_both_languages() {
    let pages = [
        "help",
        "map",
        "show",
        "show planets",
        "show ships",
        "show technologies",
        "show worlds",
        "show victories",
        "show terran",
    ];
    for lang in ["en", "fr"] {
        let lines = [&["government", "back", "auto 30", "log all"], &pages[..]].concat();
        let output = after_draft(&Desk::new(), &format!("{GAME} --save g.save --lang {lang}"), &lines);
        assert_eq!(output.err, "");
        assert!(!output.out.contains('\x1b') && !output.out.lines().any(|line| line.starts_with("> ")));
        assert_eq!(output.out.lines().find(|line| line.chars().count() > 80), None);
    }
}

#[test]
fn twelve_opening_rounds_take_at_most_30_inputs() {
    // The person follows the bot's busy advice, one prompt to an input, and never uses `next`.
    for seed in 0..8 {
        let output = Desk::new().type_in(&format!("play --seed {seed}"), &["auto"; 45]);
        let prompts = output
            .out
            .lines()
            .filter_map(|line| line.strip_prefix("Round ")?.split_once(" ·")?.0.parse::<u32>().ok());
        let (opening, later): (Vec<u32>, Vec<u32>) = prompts.partition(|round| *round <= 12);
        assert!(opening.len() <= 30 && !later.is_empty(), "seed {seed}: {}", opening.len());
    }
}

#[test]
fn a_mistake_gets_the_nearest_word_and_changes_nothing() {
    let desk = Desk::new();
    after_draft(&desk, &format!("{GAME} --save clean.save"), &[]);
    let output = after_draft(
        &desk,
        &format!("{GAME} --save typos.save"),
        &["mvoe", "move scout_1 omgea", "shwo", "99", "show plnets", "build"],
    );
    for hint in ["`move`?", "`omega`?", "`show`?", "from 1 to 5", "`planets`?", "`build` is not possible now"]
    {
        assert!(output.err.contains(hint), "{hint}: {}", output.err);
    }
    assert_eq!(desk.read("clean.save"), desk.read("typos.save"));
}

#[test]
fn back_leaves_a_half_chosen_action() {
    let desk = Desk::new();
    after_draft(&desk, &format!("{GAME} --save direct.save"), &["MOVE OMÉGA"]);
    after_draft(
        &desk,
        &format!("{GAME} --save roundabout.save"),
        &["settle", "1", "back", "back", "move", "ome"],
    );
    assert_eq!(desk.read("direct.save"), desk.read("roundabout.save"));
}

#[test]
fn a_sent_ship_keeps_going_and_next_stops_when_it_arrives() {
    let output = after_draft(&Desk::new(), GAME, &["move omega", "next"]);
    // Oméga is 5 steps away and the scout makes 4 a round.
    let (before, last) = output.out.split_once("\nRound 3 · Movement").unwrap();
    assert!(
        before.contains("Player 1's Scout 1 ends its journey at Oméga.") && !before.contains("Round 2 ·")
    );
    assert!(last.contains("Where does Scout 1 go from Oméga"), "{last}");
}

#[test]
fn a_quiet_action_waits_for_its_phase() {
    let output = after_draft(&Desk::new(), GAME, &["government capitalism", "log 1", "next"]);
    let (before, after) = output.out.split_once("Waiting for its phase: government capitalism").unwrap();
    assert!(!before.contains("turns to"));
    assert!(after.contains("  Player 1 turns to Capitalism."));
}

#[test]
fn undo_past_a_roll_must_be_asked_for_and_is_logged() {
    let desk = Desk::new();
    let output = desk.type_in("play pig --seed 1 --save pig.save", &["roll", "undo", "undo anyway", "roll"]);
    assert!(output.err.contains("past a roll"));
    let rolls: Vec<&str> = output.out.lines().filter(|line| line.contains("Player 1 rolls")).collect();
    assert_eq!(rolls.len(), 2);
    assert_eq!(rolls[0], rolls[1]);
    assert!(desk.type_in("resume pig.save", &["log all"]).out.contains("Play was taken back"));
}

#[test]
fn undo_then_redo_restores_the_save_even_after_resuming() {
    let desk = Desk::new();
    desk.type_in("play tic-tac-toe --players me,me --save a.save", &["a1", "b2", "c3"]);
    let saved = desk.read("a.save");
    assert_eq!(desk.type_in("resume a.save --json", &["undo", "undo", "redo", "redo"]).json()["round"], 2);
    assert_eq!(desk.read("a.save"), saved);
    assert_eq!(desk.type_in("resume a.save --json", &["undo", "undo"]).json()["round"], 1);
}

#[test]
fn commands_work_on_the_rules_in_play() {
    let lines = ["rules params.goal", "odds 2d6", "check", "test", "simulate --games 2", "replay"];
    let output = Desk::new().type_in("play pig --set params.goal=99", &lines);
    for expected in ["\n99\n", "1/36", "errors: 0", "passed", "Games: 2", "Answers replayed: 0"] {
        assert!(output.out.contains(expected), "{expected}: {}", output.out);
    }
}

#[test]
fn a_faulty_rule_halts_play_and_undo_goes_back() {
    let desk = Desk::new();
    desk.write("v.yaml", "extends: pig\nphases: {oops: {then: 1 / (game.round - 1)}}");
    let halted = desk.type_in("play v.yaml --players me,me", &["hold", "hold"]);
    assert_eq!(halted.code, 1);
    assert!(halted.err.contains("v.yaml:2") && halted.err.contains("`reload`"));
    assert_eq!(desk.type_in("resume", &["undo"]).code, 0);
}

#[test]
fn a_rulesets_text_reaches_the_terminal_without_control_codes() {
    let desk = Desk::new();
    desk.write("v.yaml", "extends: pig\nname: \"\\e[2JPig\"\nstatus: '{\"\\x07\"}'");
    let mut command = desk.command("play v.yaml");
    let output = command.env("CLICOLOR_FORCE", "1").stdin(std::process::Stdio::null()).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("\u{fffd}[2JPig") && !text.contains('\x07'));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let desk = Desk::new();
    let mut child = desk.spawn("play --players bot,bot --seed 1");
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = finish(child);
    assert_eq!((output.code, output.err.as_str()), (0, ""));
}

#[test]
fn a_refused_parameter_comes_with_the_rule_that_refuses_it() {
    let output = Desk::new().type_in("play spacepaper-ii --seed 1", &["vulcans", "build elysium mine"]);
    assert!(output.err.contains("the age of Expansion"), "{}", output.err);
}
