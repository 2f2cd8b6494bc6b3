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
