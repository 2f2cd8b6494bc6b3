use spacepaper_core::{Autoplay, Game};

use crate::{game, log, patched, play, value};

fn asked(game: &Game) -> (i64, usize) {
    (game.round(), game.question().unwrap().seat().unwrap() + 1)
}

#[test]
fn players_alternate_until_all_have_passed_and_a_free_action_costs_no_turn() {
    let mut game = game(
        "
phases: {turn: {turn: alternate}}
actions:
  earn: {phase: turn, do: player.gold += 1}
  sneeze: {phase: turn, free: true, do: '()'}",
    );
    let mut order = Vec::new();
    for line in ["earn", "sneeze", "earn", "pass", "earn", "earn", "pass"] {
        order.push(asked(&game).1);
        play(&mut game, &[line]);
    }
    assert_eq!(order, [1, 2, 2, 1, 2, 2, 2]);
    assert_eq!(asked(&game), (2, 1));
}

#[test]
fn phases_nest_repeat_and_skip() {
    let game = game(
        "
setup:
  deal:
    while: game.seats[0].gold < 2
    each: player
    order: game.players.reversed()
    first: player.gold += 1
    phases:
      boast: {when: player.seat == 2, then: 'log(\"has\", player, player.gold)'}
messages:
  has: {args: [who, gold], en: '{who} has {gold:coin/coins}'}",
    );
    assert_eq!(log(&game, 0), ["Player 2 has 1 coin", "Player 2 has 2 coins"]);
}

#[test]
fn limits_hold_for_a_phase_or_a_round() {
    let mut game = game(
        "
phases: {again: {each: player}}
actions:
  daily: {phase: [turn, again], limit: {times: 1, per: round}, do: '()'}
  hourly: {phase: [turn, again], limit: {times: 1, per: phase}, do: '()'}",
    );
    play(&mut game, &["daily", "hourly"]);
    assert_eq!(game.options(), ["wait", "pass"]);
    play(&mut game, &["pass", "pass"]);
    assert_eq!(game.options(), ["hourly", "pass"]);
    play(&mut game, &["pass", "pass"]);
    assert_eq!(game.options(), ["wait", "daily", "hourly", "pass"]);
}

#[test]
fn an_anytime_action_joins_every_menu_and_causes_no_prompt() {
    let mut game = game(
        "
phases: {shop: {each: player}}
actions:
  buy: {phase: shop, requires: player.gold > 0, do: '()'}
  beg: {anytime: true, do: player.gold += 1}",
    );
    assert_eq!(game.options(), ["wait", "beg", "pass"]);
    assert!(!game.question().unwrap().is_quiet());
    play(&mut game, &["pass", "pass"]);
    assert_eq!(game.options(), ["beg", "pass"]);
    assert!(game.question().unwrap().is_quiet());
}

fn ending(patch: &str) -> (String, Vec<usize>, usize) {
    let game = game(patch);
    let ending = game.ending().unwrap();
    (ending.victory.to_string(), ending.winners.clone(), ending.sides)
}

#[test]
fn a_simultaneous_phase_lets_everyone_win_and_ties_part_them() {
    let gift = "phases: {gift: {before: turn, each: player, then: player.gold += 1000 + player.seat";
    assert_eq!(ending(&format!("{gift}}}}}")), ("riches".into(), vec![0], 1));
    assert_eq!(ending(&format!("{gift}, simultaneous: true}}}}")), ("riches".into(), vec![0, 1], 2));
    assert_eq!(
        ending(&format!("{gift}, simultaneous: true}}}}\nties: {{gold: player.gold}}")),
        ("riches".into(), vec![1], 1)
    );
}

#[test]
fn a_team_is_one_side() {
    assert_eq!(
        ending("victories: {team: {when: true, winners: game.seats}}"),
        ("team".into(), vec![0, 1], 1)
    );
}

#[test]
fn a_step_that_fails_changes_nothing() {
    let mut game = game(
        "actions:\n  gamble:\n    phase: turn\n    do: |\n      player.gold += 5;\n      player.gold /= 0;",
    );
    let before = game.clone();
    assert!(game.answer("gamble").unwrap_err().to_string().starts_with("patch.yaml:7: "));
    game.run(&Autoplay::with([])).unwrap();
    assert_eq!(game, before);
    assert_eq!(value(&game, "p1.gold"), "0");
}

#[test]
fn a_game_that_never_ends_is_stopped_with_its_phase() {
    let mut game = Game::new(&patched("phases: {spin: {before: turn, while: true}}").unwrap(), 2, 0).unwrap();
    assert!(
        game.run(&Autoplay::with([]))
            .unwrap_err()
            .to_string()
            .ends_with("round 1 has not ended after 20000 steps (phase round > spin)")
    );
    assert!(game.is_endless());
}
