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
