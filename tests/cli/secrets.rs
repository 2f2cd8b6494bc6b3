//! Secrets at the keyboard.

use crate::Desk;

/// A position in which the first player holds `card`, and has attacked the second with `tactic`.
pub fn ambush(card: &str, tactic: &str) -> Desk {
    let desk = Desk::new();
    desk.write(
        "ambush.yaml",
        format!(
            "extends: spacepaper-ii
scenarios:
  ambush:
    dice: [mining, economic, {card}, nuclear]
    steps:
      - p1: vulcans
      - p2: ethers
      - do: fleet(p1, magnus_uzai_1, [\"cruiser\"]);
      - p1: move magnus_uzai_1 magnus
      - p1: {tactic}
      - expect: {{asked: p2}}"
        ),
    );
    desk
}

pub const AMBUSH: &str = "play ./ambush.yaml --from ambush --seed 1 --save game.save --players";

#[test]
fn nothing_typed_by_a_rival_tells_two_secrets_apart() {
    let lines = [
        "show score",
        "show p1",
        "show cards",
        "show game",
        "log all",
        "why initiative p1",
        "eval p1.secret_card",
        "hint",
    ];
    for seats in ["bot,me", "me,me"] {
        let [one, other] = [("crushing", "assault"), ("military", "normal")]
            .map(|(card, tactic)| ambush(card, tactic).type_in(&format!("{AMBUSH} {seats}"), &lines));
        assert!(one.out.contains("The bot would answer") && one.err.is_empty(), "{}{}", one.out, one.err);
        assert_eq!(one.out, other.out);
    }
}

#[test]
fn at_one_keyboard_a_secret_comes_only_after_the_keyboard_is_passed() {
    let lines = ["vulcans", "ethers", "show cards", "peek", "show cards"];
    let out = Desk::new().type_in("play spacepaper-ii --players me,me --seed 1", &lines).out;
    let marks = [
        "Pass the keyboard to Player 1",
        "Player 1's secret",
        "Pass the keyboard to Player 2",
        "Player 2's secret",
        "`peek` shows",
    ];
    let seen: Vec<usize> =
        out.lines().filter_map(|line| marks.iter().position(|mark| line.contains(mark))).collect();
    // Each is told their card. Then `show` hides it until `peek`, which recalls it too.
    assert_eq!(seen, [0, 1, 2, 3, 4, 0, 1, 1], "{out}");
}

#[test]
fn a_secret_card_is_never_typed_in_from_the_table() {
    let out = Desk::new().type_in("play spacepaper-ii --dice table --seed 1", &["mining", "economic"]).out;
    assert_eq!(out.matches("Draw from").count(), 2, "{out}");
    assert!(out.contains("Which race"));
}

/// The second player holds a shield or a stone, and may block an attack with the shield.
fn duel(card: &str) -> Desk {
    let desk = Desk::new();
    let rules = "
players: 2
catalogues: {cards: {fields: {power: integer}}}
cards: {shield: {power: 4}, stone: {power: 1}}
kinds:
  game: {fields: {deck: {type: bag of cards, default: cards}}}
  player: {fields: {hand: list of cards, hits: integer}}
setup: {deal: {each: player, when: player.seat == 2, first: 'player.hand.push(draw_secretly(game.deck, player))'}}
phases: {day: {each: player, turn: one_action}}
actions:
  attack: {phase: day, do: 'if !offer(game.seats[1], \"block\") { game.seats[1].hits += 1; }'}
  probe: {phase: day, do: 'if game.seats[1].hand[0].power > 9 { player.hits += 1; }'}
  block: {requires: cards.shield in player.hand, do: ''}
  lift: {phase: day, choose: {card: player.hand}, requires: card.power > 9, do: ''}
victories: {done: {check: round, when: game.round == 2}}
scenarios: {dealt: {dice: [CARD], steps: [{until: deal}, {expect: {p1.hits: 0}}]}}";
    desk.write("duel.yaml", rules.replace("CARD", card));
    desk
}

const DUEL: &str = "play ./duel.yaml --from dealt --seed 1 --save game.save --players";

#[test]
fn the_shared_screen_does_not_show_what_a_secret_makes_possible() {
    let [shield, stone] =
        ["shield", "stone"].map(|card| duel(card).type_in(&format!("{DUEL} me,me"), &["attack"]).out);
    let shared = |out: &str| out.split_once("For Player 2 alone").unwrap().0.to_owned();
    assert_eq!(shared(&shield), shared(&stone));
    assert!(shield.contains("block") && !stone.contains("block"));
}

#[test]
fn a_reason_that_rests_on_a_secret_is_given_in_private() {
    let out = duel("stone").type_in(&format!("{DUEL} me,me"), &["pass", "peek", "why not lift"]).out;
    let (shared, private) = out.split_once("For Player 2 alone").unwrap();
    assert!(private.contains("stone's power is 1") && !shared.contains("stone"), "{out}");
}

#[test]
fn undo_past_a_look_at_a_rivals_secret_must_be_insisted_on() {
    let played =
        duel("stone").type_in(&format!("{DUEL} me,random"), &["eval p2.hand[0].power", "probe", "undo"]);
    assert!(
        played.out.contains("\n?\n") && played.err.contains("undo anyway"),
        "{}{}",
        played.out,
        played.err
    );
}

#[test]
fn a_private_line_reaches_its_reader_after_a_resume() {
    let desk = Desk::new();
    desk.type_in("play spacepaper-ii --players me,me --seed 9 --save game.save", &["vulcans"]);
    let out = desk.run("resume game.save").out;
    assert!(out.contains("Pass the keyboard to Player 2") && out.contains("Player 2's secret"), "{out}");
}
