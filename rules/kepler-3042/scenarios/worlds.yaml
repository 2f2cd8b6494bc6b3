example_c_ruling_3_the_generator_opens_alien_planets:
  arrange: |
    begin(); know(p1, "antimatter_science", 2); land(p1, "planet_22", g23); land(p1, "planet_26", i23);
    lead(p1, 14, 0);
  start: main
  steps:
    - refuse: {p1: colonise planet_26}
    - do: know(p1, "antimatter_science", 3);
    - p1: colonise planet_22
    - p1: colonise planet_26
    - expect:
        p1: {ships_in_reserve: 3, markers_left: 3, colonies: [planet_22, planet_26], track.colonial: 17}

ruling_7_there_is_no_sixth_colony:
  arrange: |
    begin(); land(p1, "planet_1", b23); colony(p1, "planet_2", a23); colony(p1, "planet_3", c23);
    colony(p1, "planet_4", e23); colony(p1, "planet_5", g23); colony(p1, "planet_8", i23);
  start: main
  steps:
    - refuse: {p1: colonise planet_1}

example_e_two_planets_each_pay_for_their_terraforming:
  arrange: |
    begin(); know(p1, "terraforming", 2); lead(p1, 14, 0); p1.space = "build";
    stock(colony(p1, "planet_2", g23), 1, 0, 0); stock(colony(p1, "planet_5", i23), 1, 1, 0);
  start: main
  steps:
    - p1: terraform planet_2
    - p1: terraform planet_5
    - expect: {p1: {terraformed: [planet_2, planet_5], track.colonial: 17}, ema(p1.storage): [7, 7, 3]}

terraforming_needs_the_grade_and_keeps_what_is_left:
  arrange: |
    begin(); know(p1, "terraforming", 1); p1.space = "build"; stock(p1.earth, 2, 0, 0);
    stock(colony(p1, "planet_2", g23), 2, 0, 0); stock(colony(p1, "planet_5", i23), 1, 1, 0);
    colony(p1, "planet_4", k23);
  start: main
  steps:
    - refuse: {p1: terraform planet_5}
    - refuse: {p1: terraform planet_4}
    - p1: terraform planet_2
    - expect: {ema(planet_2.cubes): [1, 0, 0], ema(planet_2.yields): [2, 1, 0]}

example_f_a_survey_turns_up_four_bodies:
  arrange: begin(); hide(["planet_4", "planet_25", "mine", "target", "planet_1"], [a1, c1, e1, g1, i1]);
  start: main
  dice: [planet_4, planet_25, mine, target]
  steps:
    - p1: survey technological
    - p1: a1
    - p1: c1
    - p1: g1
    - p1: i1
    - expect:
        p1.track: {technological: 1, colonial: 0}
        game.charted.map(|hex| hex.body): [planet_4, planet_25, mine, target]
        game.hidden: [e1]

ruling_18_a_survey_turns_up_what_is_left_and_still_gives_its_step:
  arrange: begin(); hide(["mine", "planet_1"], [a1, c1]);
  start: main
  dice: [mine]
  steps:
    - p1: survey colonial
    - expect: {p1.track.colonial: 1, game.hidden: []}
