# From Terre, Abyss is 2 segments away, Ellya 5 and Gaia 8.

e1_ruling_2_a_colony_ship_moves_two_segments_at_a_speed_of_four:
  arrange: two_empires(); p1.tech.speed = 3; fleet(p1, terre, ["colony_ship"]);
  start: turns
  steps:
    - expect: {p1.speed: 4, colony_ship_1.steps: 2}
    - refuse: {p1: move terre abyss_ellya_1}
    - p1: move terre abyss
    - expect: {colony_ship_1.at: abyss}

ruling_2_every_class_can_move_at_level_zero:
  arrange: two_empires(); fleet(p1, terre, ["fighter", "cruiser", "colony_ship"]);
  start: turns
  steps:
    - expect: {fighter_1.steps: 2, cruiser_1.steps: 1, colony_ship_1.steps: 1}

ruling_2_a_move_is_rounded_up_only_once:
  about: Level 4 is a speed of 5. Decline halves it, and a fighter doubles it back to 5, not to 6.
  arrange: two_empires(); p1.tech.speed = 4; fleet(p1, terre, ["fighter", "cruiser", "colony_ship"]);
  start: turns
  steps:
    - expect: {fighter_1.steps: 10, cruiser_1.steps: 5, colony_ship_1.steps: 3}
    - do: in_age("decline");
    - expect: {fighter_1.steps: 5, cruiser_1.steps: 3, colony_ship_1.steps: 2}

a_ship_moves_once_a_round:
  arrange: two_empires(); fleet(p1, terre, ["fighter"]);
  start: turns
  steps:
    - p1: move terre abyss_terre_1
    - refuse: {p1: move abyss_terre_1 abyss}
    - until: round 1
    - p1: move abyss_terre_1 abyss
    - expect: {game.round: 2, fighter_1.at: abyss}

a_stack_may_leave_ships_behind_and_they_keep_their_move:
  arrange: two_empires(); fleet(p1, terre, ["fighter", "fighter", "cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss_terre_1
    - p1: 1 1   # a fighter and the cruiser
    - expect: {abyss_terre_1.ships: [fighter_1, cruiser_1], p1.ready_ships: [fighter_2]}
    - p1: move terre lowa_b
    - expect: {game.round: 1, fighter_2.at: lowa_b}

a_stack_goes_no_further_than_its_slowest_ship:
  about: Abyss is too far for the cruiser, so the fighter goes alone.
  arrange: two_empires(); fleet(p1, terre, ["fighter", "cruiser"]);
  start: turns
  steps:
    - refuse: {p1: move terre abyss 1 1}
    - p1: move terre abyss
    - expect: {fighter_1.at: abyss, cruiser_1: {at: terre, moved: false}}

ruling_20_a_ship_may_not_leave_range:
  arrange: two_empires(); p1.tech.speed = 5; fleet(p1, terre, ["cruiser"]);
  start: turns
  steps:
    - refuse: {p1: move terre ellya_gaia_1}
    - p1: move terre ellya
    - expect: {cruiser_1.at: ellya}

range_is_counted_from_the_nearest_own_planet:
  arrange: |
    two_empires(); p1.tech.speed = 5; fleet(p1, terre, ["fighter"]);
    govern(p1, governments.dictatorship); colony(p1, ellya, 0);
  start: turns
  steps:
    - refuse: {p1: move terre eka_b_lowa_a_2}
    - p1: move terre lowa_a   # 10 from Terre, and 5 from Ellya
    - expect: {fighter_1.at: lowa_a}

ruling_20_a_ship_may_not_cross_a_gap_in_its_range:
  about: Eka-B is 13 from Terre, and 5 from Gaia, but the two anchors before Gaia are too far from both.
  arrange: |
    two_empires(); p1.tech.speed = 5; fleet(p1, terre, ["fighter"]);
    govern(p1, governments.dictatorship); colony(p1, eka_b, 1);
  start: turns
  steps:
    - expect: {fighter_1.steps: 14}
    - refuse: {p1: move terre gaia}
    - do: p1.tech.range = 1;
    - p1: move terre gaia
    - expect: {fighter_1.at: gaia}

ruling_20_a_stranded_ship_survives_and_may_only_come_closer:
  arrange: two_empires(); fleet(p1, gaia, ["cruiser"]);
  steps:
    - refuse: {p1: move gaia gaia_lowa_a_1}
    - p1: move gaia ellya_gaia_2
    - expect: {cruiser_1.at: ellya_gaia_2}

ruling_17_passing_through_a_rival_starts_no_combat:
  arrange: standoff(["cruiser"], ["cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss_ellya_1
    - expect: {cruiser_1.at: abyss_ellya_1, cruiser_2.at: abyss}

a_count_after_an_anchor_is_not_part_of_its_name:
  about: The anchor is called Abyss–Ellya 1/2, and the 2 must still be read as two fighters.
  arrange: two_empires(); fleet(p1, abyss, ["fighter", "fighter", "fighter"]);
  start: turns
  steps:
    - p1: move abyss abyss_ellya_1 2
    - expect: {abyss_ellya_1.ships.len(): 2}
