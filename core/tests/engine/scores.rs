use spacepaper_core::{Game, Lang};

use crate::secrets::{CARDS, dealt_under};
use crate::{complaints, game, value};

fn sheet(game: &Game, seat: usize) -> Vec<String> {
    let page = game.view(Some(seat), Lang::En).page("score").unwrap();
    page.rows.iter().map(|row| row.join("|")).collect()
}

#[test]
fn a_score_sheet_adds_up_its_lines_and_hides_those_made_from_a_secret() {
    let lines = "
score:
  seat: player.seat
  card: {name: Card, points: round_down((player.card?.worth ?? 0) * 5 / 2)}";
    let game = dealt_under(&[CARDS, lines].concat(), "queen");
    assert_eq!(sheet(&game, 0), ["seat|1|2", "Card|7|0", "Total|8|2"]);
    assert_eq!(sheet(&game, 1), ["seat|1|2", "Card|?|0", "Total|1 + ?|2"]);
    assert_eq!(value(&game, "p1.score"), "8");
}

#[test]
fn a_score_of_one_formula_is_only_a_total() {
    assert_eq!(sheet(&game("score: player.seat * 10"), 0), ["Total|10|20"]);
}

#[test]
fn a_faulty_score_is_an_error() {
    assert!(complaints("score: {gold: {name: Gold}}").contains("`points`"));
    assert!(value(&game("score: {again: player.score}"), "p1.score").starts_with("fault"));
}
