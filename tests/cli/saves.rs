use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use serde_json::json;

use crate::{Desk, finish};

const TWO_PEOPLE: &str = "play tic-tac-toe --players me,me";

/// A game that is kept running while the test does other things.
pub struct Running(Child, BufReader<ChildStdout>);

impl Running {
    pub fn start(desk: &Desk, args: &str) -> Self {
        let mut child = desk.spawn(args);
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut running = Running(child, output);
        running.await_question();
        running
    }

    /// A game is saved before its question is shown.
    fn await_question(&mut self) {
        assert!((&mut self.1).lines().any(|line| line.unwrap().contains("Which square?")));
    }

    pub fn send(&mut self, line: &str) {
        writeln!(self.0.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    fn answer(&mut self, line: &str) {
        self.send(line);
        self.await_question();
    }

    pub fn end(self) {
        assert_eq!(finish(self.0).code, 0);
    }
}

#[test]
fn resume_continues_after_a_kill() {
    let desk = Desk::new();
    let mut game = Running::start(&desk, TWO_PEOPLE);
    ["a1", "a2", "b1", "b2"].into_iter().for_each(|square| game.answer(square));
    game.0.kill().unwrap();
    game.0.wait().unwrap();
    let result = desk.type_in("resume --json", &["c1"]).json();
    assert_eq!(result, json!({"round": 3, "answers": 10, "ending": "line", "winners": [1]}));
}

#[test]
fn two_games_at_once_keep_two_saves() {
    for (args, saves) in [
        ("", ["home/saves/tic-tac-toe-1.save", "home/saves/tic-tac-toe-2.save"]),
        ("--save g.save", ["g.save", "g-2.save"]),
    ] {
        let desk = Desk::new();
        let mut games =
            [1, 2].map(|seed| Running::start(&desk, &format!("{TWO_PEOPLE} --seed {seed} {args}")));
        games[0].answer("a1");
        games[1].answer("c3");
        games.into_iter().for_each(Running::end);
        let both = saves.map(|save| desk.read(save)).concat();
        assert!(both.contains("p1 mark.square a1") && both.contains("p1 mark.square c3"), "{args}");
    }
}

#[test]
fn a_save_opens_without_its_variant_and_replays() {
    let desk = Desk::new();
    desk.write("short.yaml", "extends: pig\nparams: {goal: 10}");
    let played = desk.type_in("play short.yaml --seed 2 --save g.save --json", &["auto 50"]).json();
    std::fs::remove_file(desk.path("short.yaml")).unwrap();
    assert_eq!(played["ending"], "goal");
    assert_eq!(desk.run("resume g.save --json").json(), played);
    assert_eq!(desk.run("replay g.save --json").json(), played);
    let other = desk.run("replay g.save --rules tic-tac-toe");
    assert!(
        other.code == 1 && other.err.contains("g.save: answer 1 (`p1 action roll`) no longer fits"),
        "{}",
        other.err
    );
}

#[test]
fn load_returns_to_a_copy_and_leaves_it_as_it_was() {
    let desk = Desk::new();
    let result = desk.type_in(
        &format!("{TWO_PEOPLE} --json"),
        &["a1", "save my game.save", "b2", "c3", "load my game.save", "a2"],
    );
    assert_eq!(result.json()["answers"], 5);
    assert!(!desk.read("my game.save").contains("mark.square a2"));
}

#[test]
fn a_file_that_is_not_a_save_is_never_overwritten() {
    let desk = Desk::new();
    desk.write("notes.txt", "mine");
    assert_eq!(desk.run("play pig --save notes.txt").code, 1);
    assert!(desk.type_in("play pig", &["save notes.txt"]).err.contains("not a save"));
    assert_eq!(desk.read("notes.txt"), "mine");
}

#[cfg(unix)]
#[test]
fn a_failed_write_is_reported_and_leaves_the_previous_save_whole() {
    let desk = Desk::new();
    desk.type_in(&format!("{TWO_PEOPLE} --save g.save"), &["a1"]);
    let before = desk.read("g.save");
    // A limit on file size fails the write half-way, as a full disk would.
    let script =
        format!("trap '' XFSZ; ulimit -f 1; echo b2 | '{}' resume g.save", env!("CARGO_BIN_EXE_spacepaper"));
    let mut shell = std::process::Command::new("sh");
    let output = shell
        .args(["-c", &script])
        .current_dir(desk.path(""))
        .env("SPACEPAPER_HOME", desk.path("home"))
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("could not be saved in g.save"));
    assert_eq!((output.status.code(), desk.read("g.save")), (Some(1), before));
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 2, "no temporary file is left");
}

#[test]
fn a_truncated_or_newer_save_says_so() {
    let desk = Desk::new();
    desk.run("play pig --save g.save");
    let text = desk.read("g.save");
    desk.write("cut.save", &text[..text.len() / 2]);
    desk.write("new.save", text.replacen("format: 1", "format: 2", 1));
    for (file, cause) in [("cut.save", "truncated"), ("new.save", "newer"), ("none.save", "cannot be read")] {
        let output = desk.run(&format!("resume {file}"));
        assert!(
            output.code == 1 && output.err.contains(file) && output.err.contains(cause),
            "{}",
            output.err
        );
    }
}

const LADDER: &str = "
players: 1
catalogues: {ranks: {}}
ranks: {cadet: {}, captain: {reconstructed: true}}
kinds:
  game: {fields: {wins: {type: integer, lasting: true}, moves: integer}}
  player: {fields: {medals: {type: integer by ranks, lasting: true}, past: {type: list of ranks, lasting: true}}}
phases: {turn: {each: player}}
actions:
  win: {phase: turn, do: 'game.wins += 1; game.moves += 1; player.medals.captain += 2; player.past.push(\"cadet\");'}
victories: {won: {when: game.moves > 0}}
status: 'wins {game.wins}, moves {game.moves}, {player.medals}, {player.past}'
";

#[test]
fn a_campaign_goes_on_in_the_same_file_and_each_game_replays_on_its_own() {
    let desk = Desk::new();
    desk.write("ladder.yaml", LADDER);
    let first = desk.type_in("play ladder.yaml --save c.save", &["again", "win"]);
    assert!(
        first.err.contains("not over") && first.out.contains("`again` starts"),
        "{}{}",
        first.out,
        first.err
    );
    let next = desk.type_in("resume c.save", &["again", "win", "again"]).out;
    assert!(next.contains("wins 2, moves 0, captain 4, cadet, cadet") && !next.contains("edited"), "{next}");
    assert_eq!(desk.run("replay c-1.save --json").json()["ending"], "won");
    assert!(desk.run("resume c.save").out.contains("wins 2, moves 0"));
    assert_eq!(desk.run("replay c.save").code, 0);
}

#[test]
fn a_reconstruction_is_announced_and_marked() {
    let desk = Desk::new();
    desk.write("ladder.yaml", LADDER);
    let out = desk.type_in("play ladder.yaml", &["show captain"]).out;
    assert!(out.contains("This is not the published game. Reconstructed entries: 1."), "{out}");
    assert!(out.contains("A reconstruction, not the published one."), "{out}");
    let real = desk.run("play ladder.yaml --set ranks.captain.reconstructed=false").out;
    assert!(!real.contains("published"), "{real}");
}
