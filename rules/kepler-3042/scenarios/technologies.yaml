example_d_two_levels_in_one_action:
  arrange: begin(); stock(p1.earth, 3, 0, 1);
  start: main
  steps:
    - p1: research antimatter_science earth
    - expect: {ema(p1.earth.cubes): [2, 0, 1], p1.track.technological: 0}
    - p1: research antimatter_science earth
    - expect: {p1: {tech.antimatter_science: 2, earth.cubes.total: 0, track.technological: 1}}

example_o_a_rival_without_the_shared_level_gets_it:
  players: 4
  arrange: |
    begin(); stock(p1.earth, 2, 1, 0);
    know(p1, "terraforming", 2); know(p3, "terraforming", 1); know(p4, "terraforming", 2);
  start: main
  steps:
    - p1: research terraforming earth
    - expect: {game.seats.map(|player| player.tech.terraforming): [3, 1, 1, 2], p2.known: [biosphere]}

ruling_12_a_shared_jump_collects_each_level_and_its_steps:
  players: 2
  arrange: begin(); know(p1, "quantum", 4); stock(p1.earth, 3, 2, 1);
  start: main
  steps:
    - p1: research quantum earth
    - p1: earth   # the cube of the track's icon
    - expect: {p2: {known: [entanglement, tunnelling], track.technological: 1}}

ruling_1_five_levels_finish_a_technology:
  arrange: begin(); p1.known = levels; stock(p1.earth, 7, 7, 3);
  start: main
  steps:
    - refuse: {p1: research travel earth}
    - expect:
        technologies.map(|technology| p1.tech[technology]): [5, 5, 5, 5, 5]
        p1: {speed: 9, transfers: 6, energy_output: 6, grade: 4, producers: 5, antimatter_output: 3}
        p1.score: 13   # 2 for each technology, and 3 antimatter

example_a_ruling_13_alien_knowledge_waits_for_the_end_of_the_round:
  players: 2
  arrange: begin(); know(p1, "antimatter_science", 1);
  round: 4
  dice: [alien_knowledge]
  steps:
    - until: forecast
    - expect: {game: {round: 4, progress: alien_knowledge}, p1.tech.total: 1}
    - p1: idle build
    - p2: idle build
    - p1: adopt antimatter_science
    - p1: matter
    - decline: {p2: adopt}
    - expect: {p1: {tech.antimatter_science: 2, track.technological: 1, pit.total: 1}, p2.known: []}
