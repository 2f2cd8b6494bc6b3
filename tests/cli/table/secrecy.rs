//! Twin games differ in a secret, and must look the same to whoever lacks it.

use super::{Link, Served, TWO};
use crate::desk::Desk;

/// Ann keeps a card, bids in secret beside Bo, and only the end shows either.
const TWINS: &str = r#"
players: 2
catalogues: {cards: {fields: {worth: integer}}}
cards: {ant: {worth: 1}, bee: {worth: 2}, cat: {worth: 3}}
kinds: {player: {fields: {hand: list of cards, bid: integer, steps: integer}}}
stats: {might: {of: player, base: "player.hand.sum(|card| card.worth) + player.bid"}}
questions: {keep: {ask: Which?}, bid: {ask: How much?}}
phases:
  keeping: {when: game.round == 1, first: 'keep_a_card(game.seats[0])'}
  bidding:
    when: game.round == 1
    first: |
      let bids = game.seats.map(|each| choose_secretly(each, "bid", 1..=3));
      game.seats[0].bid = bids[0];
      game.seats[1].bid = bids[1];
  turn: {each: player, turn: one_action}
actions:
  walk: {phase: turn, do: player.steps += 1}
  fly: {phase: turn, requires: player.might > 4, do: player.steps += 1}
status: "{player.hand} · {player.might}"
views: {all: {rows: game.seats, as: each, columns: {hand: {show: "{each.hand}"}, might: {show: "{each.might}"}}}}
score: {might: {points: player.might}}
victories: {end: {when: player.steps > 9}}
script: |
  fn keep_a_card(player) {
      player.hand.push(choose_secretly(player, "keep", cards));
      log_to(player, `You keep ${player.hand}.`);
  }
"#;

const ABOUT: [&str; 7] =
    ["log", "rules", "path&of=p1", "path&of=game", "why&of=might+p1", "why_not&of=fly", "path&of=cards.cat"];

fn everything(link: &Link) -> Vec<String> {
    let about = ABOUT.map(|what| link.get(&format!("/about?what={what}")).1);
    [link.get("").1, link.get("/state").1, link.page()].into_iter().chain(about).collect()
}

/// What Ann, Bo and a spectator are sent after each move.
fn sent(card: &str, bid: &str) -> [Vec<String>; 3] {
    let desk = Desk::new();
    desk.write("twins.yaml", TWINS);
    let table = Served::new(&desk, &format!("twins.yaml {TWO}"));
    let ([ann, bo], mut sent) = (&table.seats[..], [const { Vec::new() }; 3]) else { panic!() };
    for (seat, answer) in [(ann, card), (bo, "2"), (ann, bid), (ann, "walk"), (bo, "walk"), (ann, "walk")] {
        seat.answer(answer);
        assert_eq!(ann.order("note", &format!("I hold the {card}.")), 200);
        sent.iter_mut()
            .zip([ann, bo, &table.spectator])
            .for_each(|(sent, link)| sent.extend(everything(link)));
    }
    sent
}

#[test]
fn twin_games_send_the_same_bytes_to_all_but_the_holder_of_the_secret() {
    let ([ann, bo, spectator], [twin_ann, twin_bo, twin_spectator]) = (sent("ant", "1"), sent("cat", "3"));
    bo.iter()
        .chain(&spectator)
        .zip(twin_bo.iter().chain(&twin_spectator))
        .for_each(|(one, twin)| assert_eq!(one, twin));
    assert_ne!(ann, twin_ann);
    assert!(
        bo.iter().any(|it| it.contains("1 face down"))
            && twin_ann.iter().any(|it| it.contains("You keep cat"))
    );
}

#[test]
fn a_spectator_of_a_game_for_one_sees_none_of_its_secrets() {
    let seen = ["ant", "cat"].map(|card| {
        let desk = Desk::new();
        desk.write(
            "solo.yaml",
            TWINS.replace("players: 2", "players: 1").replace("game.seats[1].bid = bids[1];", ""),
        );
        let table = Served::new(&desk, "solo.yaml --players me --port 0");
        table.seats[0].answer(&format!("{card} 1"));
        everything(&table.spectator)
    });
    assert_eq!(seen[0], seen[1]);
}

#[test]
fn a_secret_question_that_rests_on_anothers_answer_is_not_asked_early() {
    let desk = Desk::new();
    let dependent = r#"let first = choose_secretly(game.seats[0], "bid", 1..=3);
      let bids = [first, if first > 1 { choose_secretly(game.seats[1], "bid", 4..=5) } else { choose_secretly(game.seats[1], "bid", 6..=7) }];"#;
    desk.write(
        "twins.yaml",
        TWINS.replace(r#"let bids = game.seats.map(|each| choose_secretly(each, "bid", 1..=3));"#, dependent),
    );
    let table = Served::new(&desk, &format!("twins.yaml {TWO}"));
    table.seats[0].answer("ant");
    assert_eq!(table.seats[1].options(), [""; 0]);
    table.seats[0].answer("3");
    assert_eq!(table.seats[1].options(), ["4", "5"]);
}
