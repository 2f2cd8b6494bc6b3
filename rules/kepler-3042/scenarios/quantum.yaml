example_r_a_conversion_in_the_middle_of_production:
  arrange: |
    begin(); know(p1, "terraforming", 3); know(p1, "quantum", 1); bury(p1, 4, 4, 3);
    colony(p1, "planet_18", g23); colony(p1, "planet_19", i23);
  start: main
  steps:
    - p1: produce planet_18
    - expect: {ema(p1.storage): [2, 1, 0]}
    - p1: convert planet_18 matter 1
    - expect: {ema(p1.storage): [1, 2, 0], p1.conversions_left: 0}
    - p1: produce planet_19
    - expect: {p1.storage.total: 0, ema(planet_18.cubes): [2, 1, 0], ema(planet_19.cubes): [1, 2, 0]}

the_relativity_sphere_converts_freely_but_transfers_are_counted:
  arrange: begin(); know(p1, "quantum", 4); colony(p1, "planet_2", i23); stock(p1.earth, 6, 0, 1);
  start: main
  steps:
    - p1: convert earth energy 5
    - p1: convert earth matter 2
    - p1: transfer earth matter planet_2 3
    - refuse: {p1: transfer earth energy planet_2 2}
    - p1: transfer earth antimatter planet_2 1
    - expect: {ema(p1.earth.cubes): [3, 0, 0], ema(planet_2.cubes): [0, 3, 1], p1.transfers_left: 0}

cubes_can_be_transferred_between_two_colonisations:
  arrange: |
    begin(); know(p1, "quantum", 1); stock(p1.earth, 1, 0, 0);
    land(p1, "planet_5", g23); land(p1, "planet_10", i23);
  start: main
  steps:
    - p1: colonise planet_5
    - p1: transfer earth energy planet_5 1
    - p1: colonise planet_10
    - expect: {game.round: 1, p1.colonies: [planet_5, planet_10], planet_5.cubes.energy: 1}

a_cube_can_be_converted_in_the_middle_of_propulsion:
  about: The ship moves after the conversion, and again in the turn's own movement.
  arrange: begin(); know(p1, "quantum", 1); know(p1, "travel", 1); stock(p1.earth, 1, 0, 0); ship(p1, a23);
  start: main
  steps:
    - p1: propel
    - p1: convert earth energy 1
    - p1: move a23 b23
    - p1: move b23 c23
    - expect: {game.round: 1, hexes_of(p1.ships): [c23], ema(p1.earth.cubes): [0, 1, 0]}

a_cube_can_be_transferred_between_the_moves_of_a_sprint:
  about: At speed 0, the second ship can only have moved in the sprint.
  arrange: |
    begin(); know(p1, "quantum", 1); colony(p1, "planet_2", i23); stock(p1.earth, 1, 0, 0);
    ship(p1, a23); ship(p1, a15);
  start: bonuses
  steps:
    - p1: bonus sprint
    - p1: matter
    - p1: move a23 c23
    - expect: {options: [move, convert, transfer, pass]}
    - p1: transfer earth energy planet_2 1
    - p1: move a15 c15
    - expect: {game.round: 1, hexes_of(p1.ships): [c23, c15], planet_2.cubes.energy: 1}

the_sprint_of_a_progress_card_is_outside_the_turn:
  arrange: |
    begin(); know(p1, "quantum", 1); stock(p1.earth, 1, 0, 0); ship(p1, a23); game.progress = "solar_wind";
  start: withdrawal
  steps:
    - until: question
    - expect: {options: [move, pass], p1.conversions_left: 1}

ruling_27_a_conversion_completes_a_store:
  about: Of an output of 3, storage holds 2. One of them, turned into matter, is there to be produced again.
  arrange: begin(); know(p1, "power", 2); know(p1, "quantum", 3); bury(p1, 5, 0, 0);
  start: main
  steps:
    - p1: store earth
    - expect: {p1.lacking.energy: 1}
    - p1: convert earth energy 2
    - expect: {ema(p1.earth.cubes): [1, 2, 0], p1: {storage.energy: 1, lacking.total: 0}}

ruling_27_a_production_that_is_left_short_stays_so:
  arrange: begin(); know(p1, "power", 2); know(p1, "quantum", 1); bury(p1, 5, 0, 0);
  start: main
  steps:
    - p1: store earth
    - decline: {p1: convert}
    - p1: convert earth energy 1
    - expect: {game.round: 1, ema(p1.earth.cubes): [1, 1, 0], p1.storage.energy: 1}

ruling_27_a_conversion_completes_a_yield:
  about: Planet 1 yields 2 matter, and storage holds 1.
  arrange: |
    begin(); know(p1, "terraforming", 1); know(p1, "quantum", 1); colony(p1, "planet_1", i23);
    stock(p1.earth, 0, 6, 0);
  start: main
  steps:
    - p1: produce planet_1
    - p1: convert earth matter 1
    - expect: {ema(planet_1.cubes): [0, 2, 0], ema(p1.earth.cubes): [1, 5, 0]}

ruling_27_a_conversion_frees_the_cube_of_an_icon:
  arrange: begin(); know(p1, "quantum", 1); lead(p1, 0, 1); stock(p1.earth, 7, 0, 0);
  start: main
  steps:
    - p1: survey technological
    - p1: convert earth_1 energy 1
    - p1: earth
    - expect: {ema(p1.earth.cubes): [7, 1, 0]}

ruling_27_nobody_converts_in_a_rivals_turn:
  about: The shared level takes player 2 to an energy icon, with no energy in storage.
  players: 2
  arrange: |
    begin(); know(p1, "quantum", 4); stock(p1.earth, 3, 2, 1); lead(p1, 0, 14);
    know(p2, "quantum", 1); lead(p2, 0, 1); stock(p2.earth, 7, 0, 0);
  start: main
  steps:
    - p1: research quantum earth
    - until: question
    - expect: {asked: p1, p2.track.technological: 2}

ruling_28_the_turn_waits_for_the_cube_of_its_last_bonus:
  arrange: |
    begin(); know(p1, "quantum", 1); colony(p1, "planet_2", i23); p1.bonuses_taken = ["sprint"];
  start: bonuses
  steps:
    - p1: bonus collider
    - p1: energy
    - p1: earth
    - until: question
    - expect: {game.round: 1, options: [transfer, pass]}

ruling_28_the_turn_waits_for_the_cube_of_its_last_move:
  arrange: |
    begin(); know(p1, "quantum", 1); know(p1, "travel", 1); lead(p1, 1, 0); put("target", b23); ship(p1, a23);
  start: movement
  steps:
    - p1: move a23 b23
    - p1: earth
    - until: question
    - expect: {game.round: 1, options: [convert, pass]}

ruling_28_the_turn_waits_for_the_cube_from_a_mine:
  about: Until the matter is back in storage, there is nothing to convert Earth's energy into.
  arrange: |
    begin(); know(p1, "quantum", 1); stock(p1.earth, 1, 0, 0); bury(p1, 0, 7, 0); land(p1, "mine", b23);
  start: withdrawal
  steps:
    - p1: withdraw b23
    - until: question
    - expect: {game.round: 1, options: [convert, pass]}

ruling_28_a_player_who_passes_is_not_asked_again:
  arrange: begin(); know(p1, "quantum", 1); p1.space = "survey"; p1.bonuses_taken = ["collider"];
  start: bonuses
  dice: [science_prize]
  steps:
    - p1: bonus asteroid
    - p1: antimatter
    - decline: {p1: convert}
    - until: question
    - expect: {game.round: 2}
