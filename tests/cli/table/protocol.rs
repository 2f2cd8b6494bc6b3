//! Answers, tickets, taking back, and what outlasts a kill.

use serde_json::json;

use super::{Served, TWO, heights, piles, until};
use crate::desk::Desk;

#[test]
fn a_script_takes_a_seat_and_each_wrong_answer_has_its_status() {
    let desk = Desk::new();
    let table = piles(&desk, TWO);
    let [ann, bo] = &table.seats[..] else { panic!() };
    let (first, waiting) = (ann.state(), bo.state());
    assert_eq!(
        (&first["protocol"], &first["seat"], &first["question"]),
        (&json!(1), &json!(1), &json!("action"))
    );
    assert_eq!(
        (&waiting["question"], &waiting["options"], &waiting["waiting"]),
        (&json!(null), &json!([]), &json!([1]))
    );
    let with = |answer: &str| json!({"ticket": first["ticket"], "answer": answer}).to_string();
    assert_eq!(
        [bo.order("answer", "one"), bo.post("answer", &with("one")), table.spectator.order("answer", "one")],
        [403; 3]
    );
    assert_eq!(
        [ann.post("answer", &with("on")), ann.post("answer", &with("1")), ann.post("answer", &with("slip"))],
        [422; 3]
    );
    assert_eq!(
        [ann.post("answer", "{"), ann.post("answer", "{}"), ann.post("eval", &with("one"))],
        [400, 400, 404]
    );
    assert_eq!([ann.post("answer", &with("two")), ann.post("answer", &with("two"))], [200, 409]);
    assert_eq!(bo.state()["log"], json!(["Ann: two"]));
    bo.answer("one");
    assert_eq!(ann.post("answer", &with("two")), 409);
    [(ann, "two"), (bo, "one"), (ann, "one")].into_iter().for_each(|(seat, answer)| seat.answer(answer));
    assert_eq!((heights(bo), &bo.state()["winners"]), ([5, 2], &json!([1])));
    assert!(table.quit().err.contains("piles.yaml:"), "the host is shown the faulty rule");
}

#[test]
fn a_kill_loses_neither_an_answer_nor_a_link_and_a_save_opens_in_either_face() {
    let desk = Desk::new();
    let table = piles(&desk, TWO);
    table.seats[0].answer("two");
    let (seats, spectator, asked) = (table.seats.clone(), table.spectator.clone(), table.seats[1].state());
    drop(table);
    let table = Served::new(&desk, "g.save");
    assert_eq!((&table.seats, &table.spectator, &seats[1].state()), (&seats, &spectator, &asked));
    assert!(desk.run("serve g.save").err.contains("is in use"));
    drop(table);
    assert!(desk.type_in("resume g.save", &["one"]).out.contains("Bo: one"));
    let table = Served::new(&desk, "g.save --port 0");
    assert_eq!((&table.seats, heights(&seats[0])), (&seats, [2, 1]));

    desk.type_in("play piles.yaml --players me,me --save typed.save", &["two"]);
    assert_eq!(heights(&Served::new(&desk, "typed.save --port 0").seats[1]), [2, 0]);
    let other = piles(&desk, &TWO.replace("g.save", "same-seed.save"));
    assert_ne!(other.seats[0].0.rsplit('/').next(), seats[0].0.rsplit('/').next());
}

#[test]
fn an_answer_that_cannot_be_saved_has_not_happened() {
    let desk = Desk::new();
    desk.write("saves/keep", "");
    let table = piles(&desk, &TWO.replace("g.save", "saves/g.save"));
    std::fs::remove_dir_all(desk.path("saves")).unwrap();
    assert_eq!((table.seats[0].order("answer", "two"), heights(&table.seats[0])), (503, [0, 0]));
    desk.write("saves/keep", "");
    table.seats[0].answer("two");
}

#[test]
fn a_move_is_taken_back_freely_until_it_would_undo_anothers_or_a_roll() {
    let desk = Desk::new();
    let table = piles(&desk, TWO);
    let [ann, bo] = &table.seats[..] else { panic!() };
    ann.answer("two");
    assert_eq!((bo.order("undo", ""), ann.order("undo", ""), heights(ann)), (422, 200, [0, 0]));
    ann.answer("one");
    bo.answer("two");
    assert_eq!((ann.order("undo", ""), ann.order("agree", "undo-1"), heights(ann)), (200, 200, [1, 2]));
    assert_eq!(
        (bo.order("decline", "undo-1"), bo.order("agree", "undo-1"), heights(ann)),
        (200, 409, [1, 2])
    );
    assert_eq!((ann.order("undo", ""), bo.order("agree", "undo-1"), heights(ann)), (200, 200, [0, 0]));
    ann.answer("gamble");
    let rolled = heights(ann);
    assert_eq!((ann.order("undo", ""), heights(ann)), (200, rolled));
    bo.order("agree", "undo-1");
    assert!(bo.page().contains("Ann takes a move back") && heights(ann) == [0, 0]);
    ann.answer("gamble");
    assert_eq!(heights(ann), rolled);
}

#[test]
fn a_quiet_action_is_chosen_out_of_turn_and_waits_for_its_phase() {
    let desk = Desk::new();
    let table = piles(&desk, TWO);
    assert_eq!([table.seats[1].order("ahead", "two"), table.seats[1].order("ahead", "vow")], [422, 200]);
    drop(table);
    let table = Served::new(&desk, "g.save");
    let [ann, bo] = &table.seats[..] else { panic!() };
    ann.answer("one");
    bo.answer("3");
    assert_eq!(ann.state()["state"]["p2"]["motto"], 0);
    bo.answer("one");
    assert_eq!(ann.state()["state"]["p2"]["motto"], 3);
}

#[test]
fn sealed_choices_are_made_in_any_order_and_an_early_one_outlasts_a_kill() {
    let desk = Desk::new();
    desk.run("new sale --starter auction");
    let table = Served::new(&desk, "./sale --players me,me,me --port 0 --save g.save");
    let bid = |seat: &super::Link, coins: &str| {
        _ = seat.options().contains(&"bid".into()).then(|| seat.answer("bid"));
        seat.answer(coins);
    };
    assert_eq!(table.spectator.state()["waiting"], json!([1, 2, 3]));
    let ticket = table.seats[1].state()["ticket"].clone();
    bid(&table.seats[2], "9");
    drop(table);
    let table = Served::new(&desk, "g.save");
    assert_eq!(table.spectator.state()["waiting"], json!([1, 2]));
    bid(&table.seats[0], "2");
    assert_eq!(table.seats[1].state()["ticket"], ticket);
    bid(&table.seats[1], "4");
    let log = table.spectator.state()["log"].to_string();
    assert!(log.contains(r#""Player 1: bid 2","Player 2: bid 4","Player 3: bid 9","Player 3 buys"#), "{log}");
}

#[test]
fn a_bot_that_thinks_holds_up_nobody() {
    let desk = Desk::new();
    let reply = |answer| format!(r#"read line; echo '{{"answer": "{answer}"}}'"#);
    let wait = "while [ ! -e go ]; do sleep 0.02; done".to_owned();
    desk.write("slow.sh", [reply("pass"), wait, reply("two"), reply("pass")].join("\n"));
    let table = piles(&desk, "--players 'me,exec:sh slow.sh' --patience 600 --port 0");
    table.seats[0].answer("one");
    assert_eq!(
        (&table.seats[0].state()["waiting"], table.seats[0].get("/about?what=rules").0),
        (&json!([2]), 200)
    );
    desk.write("go", "");
    until(|| (heights(&table.seats[0]) == [1, 2]).then_some(()));
}

#[test]
fn a_note_is_reported_and_opens_its_position_even_after_a_take_back_and_a_reload() {
    let desk = Desk::new();
    let mut table = piles(&desk, TWO);
    let [ann, bo] = &table.seats.clone()[..] else { panic!() };
    ann.answer("two");
    assert_eq!(
        [
            bo.order("note", "Two is\u{1b}[2J too <b>much"),
            bo.order("note", " "),
            table.spectator.order("note", "x")
        ],
        [200, 422, 403]
    );
    ann.order("undo", "");
    ann.answer("one");
    desk.write("piles.yaml", desk.read("piles.yaml").replace("goal: 5", "goal: 2"));
    table.announce("reload", "The rules have changed");
    bo.answer("two");
    drop(table);
    desk.type_in("play piles.yaml --players me,me --names Bo,Ann --save h.save", &["two"]);
    desk.run("play piles.yaml --players me,me --save open.save");
    let report = desk.run("report g.save h.save open.save --json").json();
    assert_eq!((&report["games"], &report["still_going"]), (&json!(2), &json!(["open.save"])));
    assert_eq!(
        report["notes"],
        json!([{"from": "g.save#1", "seat": 2, "player": "Bo", "round": 1, "text": "Two is\u{fffd}[2J too <b>much"}])
    );
    let told = desk.run("report g.save h.save --html r.html").out;
    assert!(told.lines().any(|line| line.split_whitespace().take(3).eq(["Bo", "2", "100.0%"])), "{told}");
    assert!(desk.read("r.html").contains("too &lt;b&gt;much"));
    let opened =
        desk.type_in("play --from g.save#1 --players me,me", &["eval [p1.pile, p2.pile, params.goal]"]);
    assert!(opened.out.contains("2, 0, 5"), "{}{}", opened.out, opened.err);
    assert!(desk.run("play --from g.save#2").err.contains("has 1 note"));
    assert!(desk.run("report g.save g.save").err.contains("the same game"));
}
