example_g_only_what_storage_holds_is_stored:
  arrange: begin(); know(p1, "power", 3); colony(p1, "planet_5", i23); stock(p1.earth, 4, 0, 0);
  start: main
  steps:
    - p1: store planet_5
    - expect: {p1: {energy_output: 4, storage.energy: 0}, planet_5.cubes.energy: 3}

example_h_ruling_4_two_colonies_produce_and_never_earth:
  arrange: |
    begin(); know(p1, "terraforming", 3);
    colony(p1, "planet_21", g23); colony(p1, "planet_22", i23); colony(p1, "planet_2", k23);
  start: main
  steps:
    - refuse: {p1: produce earth}
    - p1: produce planet_21
    - refuse: {p1: produce planet_21}
    - p1: produce planet_22
    - until: main
    - expect: {p1.worlds.flat_map(|world| ema(world.cubes)): [0, 0, 0, 1, 2, 0, 1, 3, 0, 0, 0, 0]}

nothing_is_produced_at_level_0:
  arrange: begin(); colony(p1, "planet_2", i23);
  start: main
  steps:
    - refuse: {p1: produce planet_2}
    - refuse: {p1: store earth}
    - refuse: {p1: generate earth}

example_i_the_generator_makes_two_antimatter:
  arrange: begin(); know(p1, "antimatter_science", 3);
  start: main
  steps:
    - p1: generate earth
    - expect: {p1: {earth.cubes.antimatter: 2, storage.antimatter: 1}}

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
  arrange: begin(); know(p1, "quantum", 1); stock(p1.earth, 1, 0, 0); land(p1, "planet_5", g23); land(p1, "planet_10", i23);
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
