//! What the engine does to save time must change no result.

use std::sync::Arc;

use spacepaper_core::{Autoplay, Bot, Finding, Game, Turn};

use crate::{game, lines, patched, play, value};

/// Picks at random, and may or may not say so in advance.
struct Careless(bool);

impl Bot for Careless {
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding> {
        let options = turn.options();
        Ok(turn.random.below(options))
    }

    fn draws_lots(&self) -> bool {
        self.0
    }
}

/// The gold at the end, or the fault.
fn outcome(patch: &str, seed: u64, is_hurried: bool) -> String {
    let mut game = Game::new(&patched(patch).map_err(lines).unwrap(), 2, seed).unwrap();
    let table = Autoplay::with([(); 2].map(|()| Some(Arc::new(Careless(is_hurried)) as Arc<dyn Bot>)));
    let played = if is_hurried { game.play_out(&table) } else { game.run(&table) };
    played.map_or_else(|fault| fault.to_string(), |()| value(&game, "game.seats.map(|it| it.gold)"))
}

#[test]
fn a_game_without_a_record_goes_like_one_with() {
    // Dice that count down, a table, and more sorts of dice than the generator works ahead for.
    let many: Vec<String> = (2..24).map(|sides| format!("roll(\"d{sides}\")")).collect();
    for gain in [
        "roll(\"7-d6\")",
        "roll(\"d6+2\")",
        "roll(\"2d6\")",
        "roll(\"luck\")",
        "pick([1, 5, 5])",
        &many.join(" + "),
    ] {
        let patch = format!(
            "tables: {{luck: {{dice: d6, results: {{1: 1-4, 9: 5-6}}}}}}
actions: {{earn: {{phase: turn, choose: {{n: 1..=3}}, do: 'player.gold += n * ({gain})'}}}}"
        );
        for seed in 0..3 {
            let careful = outcome(&patch, seed, false);
            assert!(careful.split(", ").any(|gold| gold.parse::<i64>().unwrap() >= 1000), "{careful}");
            assert_eq!(outcome(&patch, seed, true), careful, "{gain}");
        }
    }
}

#[test]
fn a_log_that_nobody_reads_is_still_checked() {
    let patch = "messages: {paid: {args: [who], en: '{who} pays.'}}
params: {said: payed}
actions: {wait: {do: 'log(params.said, player); player.gold += 500'}}";
    assert!(outcome(patch, 1, true).contains("`payed`"), "{}", outcome(patch, 1, true));
}

#[test]
fn a_route_is_not_taken_for_one_with_other_settings() {
    // There is no column `p`, so 24 steps lead from a1 to z1.
    let game = game("board: {grid: {shape: square, columns: 25, rows: 2}}");
    let costs = "[#{}, #{avoid: [m1]}, #{avoid: [m1, m2]}, #{stop_at: [m1]}, #{stop_at: [z1]}, #{avoid: [z1]}, #{limit: 23},
        #{limit: 24}, #{shortcuts: [[b1, y1]]}, #{shortcuts: [[y1, b1]]}, #{}].map(|terrain| routes(a1, terrain).cost_to(z1))";
    assert_eq!(value(&game, costs), "24, 26, –, 26, 24, –, –, 24, 2, 24, 24");
    assert_eq!(
        value(&game, "[[a1], [a1, y1], [y1, a1], [a2]].map(|from| routes(from).cost_to(z1))"),
        "24, 1, 1, 25"
    );
}

#[test]
fn a_test_after_a_field_need_not_be_of_that_field() {
    let game = game(
        "kinds: {player: {fields: {ally: player, is_bold: flag}}}
script: |
  fn choice(player, given, other) {
      let is_bold = player.is_bold;
      if given {
          let ally = player.ally;
          if other == () { [ally, 1] } else { [is_bold, 2] }
      } else { [3] }
  }",
    );
    assert_eq!(value(&game, "[choice(player, true, 5).last(), choice(player, true, ()).last()]"), "2, 1");
}

fn with_gift(choose: &str, requires: &str) -> String {
    format!(
        "actions:\n  give:\n    phase: turn\n    choose: {choose}\n    requires: {requires}\n    do: end_turn()"
    )
}

#[test]
fn an_option_is_offered_only_if_the_action_can_be_completed() {
    for (choose, requires, expected) in [
        ("{a: 1..=6, b: 1..a}", "{even: a % 2 == 0, large: b > 2}", "4 6"),
        ("{a: 1..=4, b: 2..a}", "{}", "3 4"),
        ("{a: 'range(9, 0, -3)', b: '[1, 1, 2]', c: 0..b}", "{sum: a + c < 8, one: c == 1}", "6 3"),
        ("{a: 1..=3, b: 'if a != 2 { player }'}", "{own: b == player}", "1 3"),
        ("{a: 1..=3, b: 1..=3}", "{all: '[1, 2].all(|it| a + it > b + 1)'}", "2 3"),
        (
            "{a: '9223372036854775805..=9223372036854775807'}",
            "{odd: a % 2 == 1}",
            "9223372036854775805 9223372036854775807",
        ),
    ] {
        let mut game = game(&with_gift(choose, requires));
        play(&mut game, &["give"]);
        assert_eq!(game.options().join(" "), expected, "{choose}");
    }
}

#[test]
fn what_a_condition_makes_is_freed_before_the_next_option() {
    // All 9,000 copies of the list would take 144 MB.
    let gift = with_gift("{a: 0..9000}", "{last: 'game.pile.reversed().first() + a > 10996'}");
    let pile = "kinds: {game: {fields: {pile: list of integer}}}
setup: {lay: {first: 'game.pile = (0..2000).map(|it| it);'}}";
    let mut game = game(&format!("{gift}\n{pile}"));
    play(&mut game, &["give"]);
    assert_eq!(game.options().join(" "), "8998 8999");
}

#[test]
fn a_fault_in_a_search_is_laid_to_its_own_line() {
    for (choose, requires, place) in [
        ("{a: 1..=3, b: 'if a > 0 { a } else { [] }'}", "{}", "patch.yaml:5:"),
        ("{a: 1..=3, b: 'if a > 0 { a } else { [] }'}", "{some: b > 0}", "patch.yaml:5:"),
        ("{a: 1..=3}", "{some: 'if a > 0 { a } else { true }'}", "patch.yaml:6:"),
        ("{a: 0..=3}", "{some: 6 / a > 1}", "patch.yaml:6:"),
    ] {
        let fault = outcome(&with_gift(choose, requires), 1, true);
        assert!(fault.starts_with(place), "{choose}: {fault}");
    }
}

#[test]
fn a_profile_has_the_conditions_of_a_search() {
    let patch =
        with_gift("{a: 1..=3, b: 1..=3}", "{sum: a + b > 5}").replace("end_turn()", "player.gold = 1000");
    let table = Autoplay::with([(); 2].map(|()| Some(Arc::new(Careless(false)) as Arc<dyn Bot>)));
    let costs = Game::new(&patched(&patch).map_err(lines).unwrap(), 2, 1).unwrap().profile(&table).unwrap();
    let uses: u64 = costs.iter().filter(|cost| cost.at.line == 6).map(|cost| cost.uses).sum();
    // Only the last of the nine pairs will do.
    assert!(uses >= 9, "{uses}");
}

#[test]
fn a_kept_result_goes_by_each_argument_that_is_read() {
    let game = game(
        "script: |
  fn few(a, unread, b) { [1, 2].sum(|it| it * a + b) }
  fn many(a, unread, b, c, ignored, d) { [1, 2].sum(|it| it * a + b + 10 * c + 100 * d) }",
    );
    assert_eq!(value(&game, "[few(1, 0, 0), few(1, 9, 0), few(1, 0, 1), few(0, 0, 1)]"), "3, 3, 5, 2");
    let calls =
        "[many(0, 0, 0, 1, 0, 0), many(0, 0, 0, 0, 1, 0), many(0, 0, 0, 0, 0, 1), many(0, 0, 1, 0, 0, 0)]";
    assert_eq!(value(&game, calls), "20, 0, 200, 2");
}
