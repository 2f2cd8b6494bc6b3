//! The host's terminal.

use super::{Link, Served, TWO, heights, piles, until};
use crate::desk::Desk;

#[test]
fn the_host_sees_no_secret_until_they_ask_and_the_table_is_told() {
    let desk = Desk::new();
    desk.run("new sale --starter auction");
    for rules in [format!("./sale {TWO}"), "./sale --players me,bot --seed 1 --port 0".into()] {
        let mut table = Served::new(&desk, &rules);
        let patron = table.seats[0].state()["state"]["p1"]["patron"].as_str().unwrap().to_owned();
        let lines = ["", "eval [p1.patron]", "show p1", "show saleroom", "hint", "auto", "0", "bid 99"];
        lines.into_iter().for_each(|line| table.type_in(line));
        table.announce("peek 1", "The host is looking at the secrets of");
        table.type_in("eval `mine is ${p1.patron}`");
        let said = table.quit().err;
        let (before, after) = said.split_once("The host is looking").unwrap();
        assert!(!before.contains(&patron) && before.contains("`peek"), "{before}");
        assert!(after.contains(&patron), "{after}");
    }
}

#[test]
fn the_host_edits_hands_a_seat_to_a_bot_and_replaces_a_link() {
    let desk = Desk::new();
    let mut table = piles(&desk, TWO);
    let [ann, bo] = &table.seats.clone()[..] else { panic!() };
    ann.answer("one");
    table.announce("set p2.pile 3", "The host has changed the position");
    assert_eq!((heights(ann), ann.order("undo", "")), ([1, 3], 422));
    table.announce("undo", "The host has taken a move back");
    table.announce("two", "The host plays for Bo");
    table.type_in("seat bo 'exec:touch ran'");
    table.announce("seat bo random", "now plays for Bo");
    assert_eq!((heights(ann), bo.order("note", "still here")), ([1, 2], 403));
    table.announce("seat 2 me", "A person now plays for Bo");
    let mut watching = bo.watch();
    table.announce("link Bo", "a new link");
    until(|| watching.read().err());
    assert_eq!([bo.get("").0, bo.get("/state").0, ann.get("").0], [404, 404, 200]);
    let said = table.quit().err;
    let new = Link(said.split_whitespace().rfind(|word| word.starts_with("http")).unwrap().into());
    assert_eq!(Served::new(&desk, "g.save").seats, [ann.clone(), new]);
    assert!(!desk.path("ran").exists());
}

#[test]
fn it_serves_on_when_its_input_ends() {
    let desk = Desk::new();
    let mut table = piles(&desk, TWO);
    table.announce("two", "The host plays for Ann");
    drop(table.child.as_mut().unwrap().stdin.take());
    table.seats[1].answer("two");
    table.seats[0].answer("two");
    assert_eq!(table.child.as_mut().unwrap().try_wait().unwrap(), None);
}

#[test]
fn names_are_checked_and_go_to_the_people() {
    let desk = Desk::new();
    assert!(desk.run("play pig --players bot,me --names Zoé").out.contains("Player 1: bot ("));
    for (names, cause) in [
        ("Ann,ann", "two players are called"),
        ("A,B,C", "needs one for each"),
        (&format!("A,{}", "b".repeat(41)), "40"),
    ] {
        let refused = desk.run(&format!("serve pig --players me,me --names {names}"));
        assert!(refused.code == 2 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn an_edit_keeps_the_sealed_choices_and_a_side_game_leaves_the_tables_save_alone() {
    let desk = Desk::new();
    desk.run("new sale --starter auction");
    let mut table = Served::new(&desk, &format!("./sale {TWO}"));
    let [ann, bo] = &table.seats.clone()[..] else { panic!() };
    ann.answer("4");
    table.announce("set p2.coins 13", "The host has changed the position");
    assert_eq!(ann.state()["waiting"], serde_json::json!([2]));
    let saved = desk.read("g.save");
    assert!(desk.type_in("resume g.save", &["auto 1"]).err.contains("goes on in a new file"));
    assert_eq!(desk.read("g.save"), saved);
    let purse = ann.state()["state"]["p1"]["coins"].as_i64().unwrap();
    bo.answer("1");
    assert_eq!(ann.state()["state"]["p1"]["coins"], purse - 4);
}

#[test]
fn the_table_has_the_cards_pictures_by_number_and_a_save_names_no_other_folder() {
    let desk = Desk::new();
    desk.write(
        "mine/game.yaml",
        "extends: pig\nsheets: {dice: {layout: cards, of: 1..=2, picture: die.svg}}",
    );
    desk.write("mine/die.svg", "<svg>mine</svg>");
    let pictures = |args: &str| {
        let table = Served::new(&desk, args);
        [0, 1].map(|number| table.spectator.get(&format!("/picture/{number}")).0)
    };
    assert_eq!([pictures(&format!("./mine {TWO}")), pictures("g.save")], [[200, 404]; 2]);
    desk.write("mine/game.yaml", "extends: tic-tac-toe");
    assert_eq!(pictures("g.save"), [404; 2]);
}
