//! Bots that are other programs.

use serde_json::{Value as Json, json};

use crate::lab::racecourse;

#[test]
fn an_outside_bot_is_told_the_position_and_obeyed() {
    let desk = racecourse();
    desk.write(
        "bot.sh",
        r#"while read -r line; do echo "$line" > asked.json; echo '{"answer": "hare"}'; done"#,
    );
    let run = desk.run("simulate race.yaml --games 1 --players 'bot,exec:sh bot.sh' --json").json();
    assert_eq!(run["wins"]["seat"]["2"]["wins"], 1);
    let asked: Json = serde_json::from_str(&desk.read("asked.json")).unwrap();
    assert_eq!((&asked["seat"], &asked["question"]), (&json!(2), &json!("pick.mount")));
    assert_eq!(
        (&asked["options"][0]["id"], &asked["state"]["p1"]["mount"]),
        (&json!("hare"), &json!("mule"))
    );
}

#[test]
fn an_outside_bot_can_tell_blind_options_apart() {
    let desk = crate::Desk::new();
    desk.write(
        "dip.yaml",
        "players: 1
kinds: {game: {fields: {cup: {type: bag of integer, default: [1, 1]}}}}
questions: {lot: {ask: Which?}}
phases: {dip: {each: player, first: 'choose(player, \"lot\", (0..2).map(|n| draw_secretly(game.cup, [])));'}}
victories: {over: {check: round, when: true}}",
    );
    desk.write("bot.sh", r#"read -r line; echo "$line" > asked.json; echo '{"answer": "?2"}'"#);
    assert_eq!(desk.run("simulate dip.yaml --games 1 --players 'exec:sh bot.sh'").code, 0);
    let asked: Json = serde_json::from_str(&desk.read("asked.json")).unwrap();
    assert_eq!([&asked["options"][0]["id"], &asked["options"][1]["id"]], ["?1", "?2"]);
}

#[test]
fn a_bot_that_dies_stalls_or_talks_nonsense_gets_a_clear_error() {
    let desk = racecourse();
    desk.write("wrong.sh", r#"echo '{"answer": "camel"}'"#);
    for (bot, cause) in [
        ("./absent", "cannot be started"),
        ("true", "ended without answering"),
        ("sleep 60' --patience '0.2", "did not answer within 0.2 s"),
        ("echo hello", "wrote `hello`"),
        ("sh wrong.sh", "none of the options"),
    ] {
        let output = desk.run(&format!("simulate race.yaml --games 1 --players 'bot,exec:{bot}'"));
        assert_eq!(output.code, 1, "{bot}: {}", output.err);
        assert!(output.err.replace("\n ", "").contains(cause), "{bot}: {}", output.err);
    }
}

#[test]
fn a_save_cannot_name_a_program() {
    let desk = racecourse();
    desk.run("play race.yaml --players 'me,exec:touch ran' --save g.save");
    let save = desk.read("g.save");
    assert!(!save.contains("exec"), "{save}");
    let forged = save.replacen("- outside program", "- exec:touch ran", 1);
    assert_ne!(forged, save);
    desk.write("g.save", forged);
    desk.run("resume g.save");
    assert!(!desk.path("ran").exists());
}

#[test]
fn a_comma_in_quotes_stays_in_the_command() {
    let desk = racecourse();
    desk.write("bot.sh", r#"echo "$1" > given; while read -r line; do echo '{"answer": "hare"}'; done"#);
    desk.run(r#"simulate race.yaml --games 1 --players 'exec:sh bot.sh "a,b",bot'"#);
    assert_eq!(desk.read("given"), "a,b\n");
}
