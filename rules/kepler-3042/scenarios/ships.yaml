example_b_ruling_6_each_ship_is_paid_by_its_own_planet:
  arrange: begin(); stock(p1.earth, 1, 1, 0); stock(colony(p1, "planet_19", a23), 1, 1, 0);
  start: main
  steps:
    - p1: build earth
    - p1: i21
    - p1: build planet_19
    - refuse: {p1: g21}
    - p1: b23
    - expect: {p1.on_worlds.total: 0, ema(p1.storage): [7, 7, 3], hexes_of(p1.ships): [i21, b23]}

ruling_6_one_ship_cannot_be_paid_by_two_planets:
  arrange: begin(); stock(p1.earth, 1, 0, 0); stock(colony(p1, "planet_19", a23), 0, 1, 0);
  start: main
  steps:
    - refuse: {p1: build earth}
    - refuse: {p1: build planet_19}

ruling_3_build_costs_one_energy_with_the_wormhole_stabiliser:
  arrange: begin(); know(p1, "travel", 4); stock(p1.earth, 2, 0, 0); ship(p1, a1); ship(p1, b1);
  start: main
  steps:
    - p1: build earth
    - p1: i21
    - expect: {p1: {earth.cubes.energy: 1, ships_in_reserve: 0}}

there_is_no_fourth_ship:
  arrange: begin(); stock(p1.earth, 1, 1, 0); ship(p1, a1); ship(p1, b1); ship(p1, c1);
  start: main
  steps:
    - refuse: {p1: build earth}

ruling_10_a_hemmed_in_planet_launches_from_the_nearest_empty_space:
  arrange: begin(); colony(p1, "planet_2", a1); ship(p1, b1); put("target", a2);
  steps:
    - expect: {berths(planet_2).sorted_by(|hex| board.places.index_of(hex)): [c1, b2, a3, b3]}

example_k_ships_land_and_stop_or_fly_on:
  arrange: |
    begin(); know(p1, "travel", 2); put("planet_27", c23); put("mine", l23);
    ship(p1, a23); ship(p1, i23); ship(p1, a15);
  start: movement
  steps:
    - p1: fly a23 c23
    - refuse: {p1: move c23 d23}
    - p1: move i23 l23
    - refuse: {p1: move a15 e15}
    - p1: move a15 d15
    - expect: {p1.speed: 3, hexes_of(p1.ships): [c23, l23, d15], p1.movers: []}

ships_pass_each_other_but_go_round_stars_and_bodies:
  players: 2
  arrange: |
    begin(); know(p1, "travel", 2); ship(p1, e21); ship(p2, f21); hide(["mine"], [e20]);
    land(p2, "planet_2", d22); colony(p1, "planet_3", e22);
  start: movement
  steps:
    - refuse: {p1: move e21 f21}
    - refuse: {p1: move e21 d21}
    - refuse: {p1: move e21 h21}
    - refuse: {p1: move e21 e20}
    - refuse: {p1: move e21 d22}
    - refuse: {p1: move e21 e22}
    - refuse: {p1: move e21 e23}   # 2 hexes as the crow flies, and 4 round the planets
    - p1: move e21 g21
    - expect: {hexes_of(p1.ships): [g21]}

flying_stops_short_of_another_ship:
  arrange: begin(); know(p1, "travel", 2); put("mine", h23); ship(p1, a23); ship(p1, d23);
  start: movement
  steps:
    - p1: fly a23 h23
    - expect: {hexes_of(p1.ships): [c23, d23]}

a_colonial_target_gives_a_step_and_the_ship_goes_on:
  arrange: begin(); know(p1, "travel", 2); put("target", c23); ship(p1, a23);
  start: movement
  steps:
    - p1: fly a23 c23
    - refuse: {p1: move c23 e23}
    - p1: move c23 d23
    - expect: {p1.track.colonial: 1, game.sites: [], c23.body: null}

ruling_26_one_move_takes_every_target_that_it_crosses:
  arrange: begin(); know(p1, "travel", 2); put("target", b23); put("target", c23); ship(p1, a23);
  start: movement
  steps:
    - p1: move a23 d23
    - p1: storage
    - expect: {p1: {track.colonial: 2, movers: []}, hexes_of(p1.ships): [d23], game.sites: []}

ruling_26_of_two_equal_ways_a_ship_takes_the_one_with_the_target:
  about: Both b22 and c23 lie between b23 and c22, and both b14 and c15 between b15 and c14.
  arrange: |
    begin(); know(p1, "travel", 2); lead(p1, 14, 0);
    ship(p1, b23); put("target", b22); ship(p1, b15); put("target", c15);
  start: movement
  steps:
    - p1: move b23 c22
    - p1: move b15 c14
    - expect: {p1.track.colonial: 16, game.sites: []}

ruling_26_a_ship_skirts_a_target_if_it_has_the_steps:
  about: From a23 to d23 is 3 hexes by b23, and 4 round it.
  arrange: begin(); know(p1, "travel", 2); put("target", b23); ship(p1, a23);
  start: movement
  steps:
    - refuse: {p1: skirt a23 d23}
    - do: fuel(p1, 4);
    - p1: skirt a23 d23
    - expect: {p1.track.colonial: 0, hexes_of(p1.ships): [d23], b23.body: target}

a_ship_flies_over_a_target_to_a_planet_beyond_it:
  arrange: begin(); know(p1, "travel", 2); put("target", b23); put("planet_2", d23); ship(p1, a23);
  start: movement
  steps:
    - p1: fly a23 d23
    - expect: {p1: {track.colonial: 1, landings: [d23]}}

a_sprint_crosses_a_target_too:
  arrange: begin(); put("target", b23); ship(p1, a23);
  start: bonuses
  steps:
    - p1: bonus sprint
    - p1: energy
    - p1: move a23 c23
    - expect: {p1.track.colonial: 1, hexes_of(p1.ships): [c23]}

ruling_9_propulsion_the_sprint_and_the_move_are_separate:
  arrange: begin(); know(p1, "travel", 1); ship(p1, a23); p1.space = "build";
  start: main
  steps:
    - p1: propel
    - p1: move a23 b23
    - p1: move b23 c23
    - expect: {hexes_of(p1.ships): [c23]}

ruling_9_a_new_ship_sprints_whatever_its_speed:
  arrange: begin(); p1.space = "colonise";
  start: bonuses
  steps:
    - p1: bonus ship
    - p1: energy
    - p1: i21
    - p1: bonus sprint
    - p1: energy
    - refuse: {p1: move i21 l21}
    - p1: move i21 k21
    - expect: {p1.speed: 0, hexes_of(p1.ships): [k21]}

example_l_leaving_a_mine_regenerates_a_cube:
  arrange: begin(); know(p1, "travel", 1); put("mine", b23); ship(p1, a23); ship(p1, a1); bury(p1, 0, 1, 0);
  start: movement
  steps:
    - p1: move a23 b23
    - p1: withdraw a1
    - expect: {p1.pit.matter: 1}
    - p1: withdraw b23
    - expect: {p1: {ships_in_reserve: 3, pit.matter: 0, storage.matter: 7}}

ruling_29_a_ship_whose_last_step_takes_a_target_can_be_withdrawn_that_turn:
  arrange: begin(); know(p1, "travel", 1); put("target", b23); ship(p1, a23);
  start: movement
  steps:
    - p1: move a23 b23
    - until: question
    - expect: {game.round: 1, options: [withdraw, pass]}

ruling_29_an_ordinary_move_brings_no_prompt_to_withdraw:
  arrange: begin(); know(p1, "travel", 1); ship(p1, a23); p1.took_target = true;
  dice: [science_prize, closed_loop]
  steps:
    - p1: idle build
    - p1: move a23 b23
    - until: question
    - expect: {game.round: 2}
