//! A result that is kept must never outlive what it read.

use spacepaper_core::{Game, Lang};

use crate::{game, patched, play, start, value};

const ARMY: &str = "
kinds:
  unit: {fields: {owner: player, power: integer}}
  tower: {}
  player:
    fields: {badge: word}
    derived:
      units: {all: unit, by: owner}
      might: might_of(player)
script: |
  fn might_of(player) { player.units.sum(|unit| unit.power) }
  fn sort_of(thing) { [thing].map(|it| it.kind).first() }
  fn doubled(units) { units.map(|unit| unit.power *= 2) }
actions:
  drill:
    phase: turn
    do: |
      let before = might_of(player);
      player.units[0].power += 1;
      player.gold = 10 * before + might_of(player);
  double: {phase: turn, do: doubled(player.units); player.gold = might_of(player);}
  raise: {phase: turn, do: 'player.badge = sort_of(create(\"unit\"))'}
  build: {phase: turn, do: 'player.badge = sort_of(create(\"tower\"))'}
";

fn with_units(count: usize) -> Game {
    let mut game = game(ARMY);
    let create =
        format!("for i in 0..{count} {{ create(\"unit\", #{{owner: game.seats[i % 2], power: 1}}); }}");
    game.edit(&create).unwrap();
    game.run(&spacepaper_core::Autoplay::with([])).unwrap();
    game
}

#[test]
fn a_function_sees_what_its_script_has_just_written() {
    let mut game = with_units(4);
    play(&mut game, &["drill"]);
    assert_eq!(value(&game, "[p1.gold, p2.might]"), "23, 2");
    play(&mut game, &["double"]);
    assert_eq!(value(&game, "[p1.gold, p2.might]"), "6, 2");
}

#[test]
fn a_change_to_any_one_of_many_things_is_seen_and_a_supposed_one_is_not_kept() {
    let game = with_units(200);
    for unit in [1, 64, 65, 200] {
        let mut changed = game.clone();
        let script = "let before = game.seats.sum(|it| it.might); UNIT.power = 2; \
                      let supposed = UNIT.supposing(#{power: 9}, |it| it.owner.might); \
                      p1.badge = `${before} ${supposed} ${game.seats.sum(|it| it.might)}`;";
        changed.edit(&script.replace("UNIT", &format!("unit_{unit}"))).unwrap();
        assert_eq!(value(&changed, "p1.badge"), "200 108 201");
    }
}

#[test]
fn things_that_take_the_same_place_in_two_games_are_not_confused() {
    let rules = patched(ARMY);
    for (action, kind) in [("raise", "unit"), ("build", "tower"), ("raise", "unit")] {
        let mut game = start(rules.clone(), 1);
        play(&mut game, &[action]);
        assert_eq!(game.view(Some(0), Lang::En).eval("p1.badge").unwrap(), kind);
    }
}
