science_comes_three_times_as_fast:
  about: Terra's 3 science become 9, and its 3 gold stay 3.
  arrange: two_empires(p1, p2);
  steps:
    - until: resources
    - expect: {p1: {science: 9, gold: 3}}

building_takes_half_the_time:
  about: Terra's 2 energy become 4, so a scout of 8 takes two rounds.
  arrange: charted_empires(p1, p2); terra.buildings.push("spaceport");
  start: construction
  steps:
    - p1: build terra scout
    - until: round 1
    - expect: {p1.ships: []}
    - until: round 2
    - expect: {p1.ships: [scout_1]}

ships_go_twice_as_far:
  about: A scout's 4 steps become 8, which reach NE555, 5 steps away, in one move.
  arrange: charted_empires(p1, p2); ship(p1, "scout", terra);
  start: movement
  steps:
    - p1: move scout_1 ne555
    - expect: {scout_1: {steps: 8, at: ne555}}

settling_is_two_rounds_a_step_shorter:
  about: Humans, with Adaptability 2, take 5 - 1 - 2 rounds for each of a barren dwarf's 2 steps.
  arrange: two_empires(p1, p2); planet(ft22, "barren", "dwarf");
  steps:
    - expect: {"rounds_to_settle(p1, ft22_a)": 4}

the_game_ends_after_round_30:
  about: Elysium's 5 gold a round beat Terra's 3.
  arrange: two_empires(p1, p2);
  round: 29
  steps:
    - until: end
    - expect: {ending: score, winners: [p2], game.round: 30}
