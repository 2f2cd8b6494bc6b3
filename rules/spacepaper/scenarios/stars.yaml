# Reveals, by ship and by sensors. From FT22, Virgo 0 is 1 step away, RT-20 4, NE555 and VGH20 5, DF-579 6.
galaxy_has_the_printed_shape:
  about: There are 24 systems and 67 dots, an edge link is one step, and the farthest pair is 21 apart.
  arrange: two_empires(p1, p2);
  steps:
    - expect:
        board.places.len(): 24
        board.points.count(|point| point.waypoint): 67
        distance(df579, koi2): 1
        distance(tri_beta3, mp202): 21

black_hole_has_no_planets:
  about: A star roll of 10 ends the reveal, and leaves the ship in wide orbit.
  arrange: two_empires(p1, p2); ship(p1, "scout", terra);
  start: movement
  dice: [10]
  steps:
    - p1: move scout_1 virgo0
    - expect: {virgo0: {star: black_hole, explored: true, planets: []}, scout_1: {at: virgo0, orbit: null}}

ruling_3_the_orbit_is_chosen_after_the_reveal:
  about: A ship may orbit a planet that it has just found.
  arrange: two_empires(p1, p2); ship(p1, "scout", terra);
  start: movement
  dice: [8, 12, 5, 9]
  steps:
    - p1: move scout_1 virgo0
    - p1: orbit scout_1 virgo0_a
    - expect: {virgo0.star: yellow_dwarf, virgo0_a: {type: ocean, size: giant}, scout_1.orbit: virgo0_a}

ruling_6_level_2_sights_stars_within_4_steps:
  about: >-
    Reaching Sensors 2 shows the stars of Virgo 0 and RT-20, without their planets, and not that of NE555.
  arrange: two_empires(p1, p2); p1.science = 20;
  start: research
  dice: [red_dwarf, red_giant]
  steps:
    - p1: research sensors
    - expect:
        virgo0: {star: red_dwarf, explored: false, planets: []}
        rt20: {star: red_giant, explored: false}
        ne555.star: null

ruling_6_level_3_reveals_in_full_within_6_steps:
  about: Reaching Sensors 3 reveals DF-579, 6 steps away, and not sN22, which is 7.
  arrange: |
    two_empires(p1, p2);
    for system in [virgo0, rt20, ne555, vgh20] { chart(system); }
    p1.tech.sensors = 2;
    p1.science = 20;
  start: research
  dice: [brown_dwarf, 5, frozen, small]
  steps:
    - p1: research sensors
    - expect: {df579: {explored: true, planets: [df579_a]}, sn22.star: null}

ruling_6_a_ship_carries_the_sensors:
  about: A ship that moves to within 4 steps of a star sights it.
  arrange: two_empires(p1, p2); chart(virgo0); chart(rt20); p1.tech.sensors = 2; ship(p1, "cruiser", terra);
  start: movement
  dice: [double_star]
  steps:
    - p1: move cruiser_1 ft22_ne555_1
    - expect: {ne555: {star: double_star, explored: false}, vgh20.star: null}

a_sighted_star_is_not_rolled_again:
  about: A ship that reaches a sighted system rolls only for its planets.
  arrange: two_empires(p1, p2); virgo0.star = "red_supergiant"; ship(p1, "scout", terra);
  start: movement
  dice: [7, 6, 5]
  steps:
    - p1: move scout_1 virgo0
    - expect: {virgo0: {star: red_supergiant, planets: [virgo0_a]}, virgo0_a: {type: lava, size: small}}
