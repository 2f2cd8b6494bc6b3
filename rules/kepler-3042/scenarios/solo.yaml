a_campaign_begins_with_an_empty_earth_and_a_ghost:
  seed: 1
  steps:
    - p1: sagittarius
    - p1: travel
    - p1: power
    - expect:
        p1: {stage: level_1, missions: [logistic_support], secret: null}
        p1.earth.cubes.total: 0
        p1.storage.total: 17
        technologies.map(|technology| ghost.tech[technology]): [0, 1, 0, 1, 1]

ruling_22_the_ghost_moves_after_the_card_and_shares_ties:
  arrange: solo(p1, "galaxys_edge", 0); lead(ghost, 2, 2); lead(p1, 0, 2);
  round: 5
  dice: [lucky_collision]
  steps:
    - until: forecast
    - expect: {ghost: {track: {colonial: 3, technological: 3}, tech.total: 10}, game.medals_at_stake.total: 2}
    - p1: survey technological
    - until: resolution
    - expect: {ghost.medals: 2, p1: {medals: 1, earth.cubes.antimatter: 1}}

the_ghost_keeps_a_card_from_a_player_behind_it:
  arrange: solo(p1, "galaxys_edge", 0); lead(ghost, 0, 1); game.progress = "lucky_collision";
  start: resolution
  steps:
    - until: resolution
    - expect: {p1.on_worlds.total: 0}

example_p_ruling_20_bonus_cubes_carry_over_and_come_again_on_a_retry:
  about: The far zone gives 3 VP, the planet 1, the objectives 11, and medals the rest of 57.
  arrange: solo(p1, "galaxys_edge", 1); garden(p1, "planet_2", a1); p1.medals = 42;
  round: 16
  start: resolution
  seed: 1
  steps:
    - until: end
    - expect: {p1.score: 57, ending: level_won, winners: [p1]}
    - until: next game
    - p1: "yes"
    - p1: 1
    - expect:
        p1: {stage: level_3, missions: [outer_base, atlantis, helios]}
        ema(p1.earth.cubes): [1, 2, 2]
        ema(p1.pool): [8, 9, 5]
    - p1: travel
    - p1: power
    - do: start_at(16, "reckoning");
    - until: next game
    - p1: "yes"
    - p1: 3
    - expect: {p1.stage: level_3, ema(p1.earth.cubes): [3, 0, 2]}

example_q_ruling_21_objectives_add_up_but_the_target_is_still_needed:
  arrange: |
    solo(p1, "galaxys_edge", 2); know(p1, "terraforming", 1); p1.space = "build";
    stock(colony(p1, "planet_2", i23), 1, 0, 0); stock(colony(p1, "planet_1", a1), 0, 1, 0);
  round: 16
  start: main
  steps:
    - p1: terraform planet_2
    - expect: {met(p1): [atlantis]}
    - p1: terraform planet_1
    - expect: {met(p1): [outer_base, atlantis, helios], p1.score: 22}   # zones 4, planets 2, objectives 16
    - until: end
    - expect: {ending: level_lost, winners: [], p1.stages_won: 2}

the_target_without_the_objective_loses_and_another_campaign_starts_afresh:
  arrange: solo(p1, "galaxys_edge", 1); p1.medals = 60; p1.margin = 10;
  round: 16
  start: resolution
  seed: 1
  steps:
    - until: end
    - expect: {ending: level_lost, winners: []}
    - until: next game
    - p1: "no"
    - p1: higher_offspring
    - expect: {p1: {stage: level_1, missions: [colonial_supremacy], pool.total: 17}}

the_four_objectives_of_the_galaxys_edge_fit_together:
  arrange: |
    solo(p1, "galaxys_edge", 3); p1.medals = 40;
    garden(p1, "planet_1", a1); garden(p1, "planet_2", i23); garden(p1, "planet_17", m23);
  round: 16
  start: reckoning
  steps:
    - expect: {p1.missions.without(met(p1)): []}
    - until: end
    - expect: {ending: level_won, p1.stages_won: 4}

the_four_objectives_of_the_children_of_progress_fit_together:
  arrange: |
    solo(p1, "children_of_progress", 3); know(p1, "travel", 2); know(p1, "quantum", 2); know(p1, "power", 1);
    know(p1, "antimatter_science", 3); lead(p1, 0, 10);
  steps:
    - expect: {met(p1): []}
    - do: |
        know(p1, "power", 2); know(p1, "antimatter_science", 4); colony(p1, "planet_26", i23);
        lead(p1, 0, 11);
    - expect: {met(p1): [science_board, antimatter_mastery, alien_contact, technological_supremacy]}

the_four_objectives_of_sagittarius_fit_together:
  arrange: solo(p1, "sagittarius", 3); colony(p1, "planet_1", i23); colony(p1, "planet_2", a1);
  steps:
    - expect: {met(p1): []}
    - do: garden(p1, "planet_5", m23); colony(p1, "planet_3", g23); colony(p1, "planet_4", c1);
    - expect: {met(p1): [eden, logistic_support, inner_logistics, outer_logistics, colonial_plan]}

the_four_objectives_of_the_hybrid_civilisation_fit_together:
  arrange: |
    solo(p1, "hybrid_civilisation", 3); know(p1, "terraforming", 4); know(p1, "antimatter_science", 2);
    garden(p1, "planet_1", i23); garden(p1, "planet_2", m23); colony(p1, "planet_4", o23);
  steps:
    - expect: {met(p1): [atlantis, helios]}
    - do: know(p1, "antimatter_science", 3); garden(p1, "planet_3", a23); colony(p1, "planet_5", b23);
    - expect: {p1.missions.without(met(p1)): []}

the_four_objectives_of_the_higher_offspring_fit_together:
  arrange: |
    solo(p1, "higher_offspring", 3); lead(p1, 15, 10); colony(p1, "planet_1", i23);
    colony(p1, "planet_2", m23); colony(p1, "planet_3", o23); colony(p1, "planet_4", a23);
  steps:
    - expect: {met(p1): []}
    - do: lead(p1, 16, 11); colony(p1, "planet_5", g23);
    - expect: {p1.missions.without(met(p1)): []}
