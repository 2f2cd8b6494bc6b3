# Speed, range, orbits and dots. Terra is at FT22, and a range of 6 ends at DF-579, one step short of Koi2.
each_class_has_its_speed:
  about: A scout adds 3 to Speed, a cruiser nothing, and a transport loses 3 but keeps at least 1.
  arrange: charted_empires(p1, p2); for class in ship_classes { ship(p1, class, terra); }
  steps:
    - expect: {scout_1.steps: 4, cruiser_1.steps: 1, transport_1.steps: 1}
    - do: p1.tech.speed = 5;
    - expect: {scout_1.steps: 8, cruiser_1.steps: 5, transport_1.steps: 2}

each_class_has_its_cost_and_resale:
  about: A scout, a cruiser and a transport take 8, 12 and 20 energy, and sell for 4, 6 and 10 gold.
  arrange: charted_empires(p1, p2);
  steps:
    - expect:
        ship_classes.map(|class| p1.ship_energy(class)): [8, 12, 20]
        ship_classes.map(|class| class.resale): [4, 6, 10]

ruling_3_a_lane_costs_its_dots_and_one:
  about: From planetary orbit, 4 steps cross a lane of three dots and end on the last of four.
  arrange: charted_empires(p1, p2); ship(p1, "scout", terra); ship(p1, "scout", terra);
  start: movement
  steps:
    - p1: move scout_1 rt20
    - p1: move scout_2 ne555
    - expect: {scout_1.at: rt20, scout_2.at: ft22_ne555_4}

a_ship_moves_once_a_round:
  about: A ship with steps to spare cannot move again before the next round.
  arrange: charted_empires(p1, p2); ship(p1, "scout", terra);
  start: movement
  steps:
    - p1: move scout_1 virgo0
    - refuse: {p1: move scout_1 vgh20}
    - p1: move scout_1 vgh20
    - expect: {scout_1.at: vgh20, game.round: 2}

an_edge_link_is_one_step:
  about: A cruiser crosses the edge of the board from Koi2 to DF-579 in one move.
  arrange: charted_empires(p1, p2); ship(p2, "cruiser", elysium);
  start: movement
  steps:
    - p2: move cruiser_1 df579
    - expect: {cruiser_1.at: df579}

ruling_3_a_move_ends_in_a_system_to_reveal:
  about: A scout cannot pass through an unexplored system, even one whose star is known.
  arrange: two_empires(p1, p2); virgo0.star = "red_dwarf"; ship(p1, "scout", terra);
  start: movement
  steps:
    - refuse: {p1: move scout_1 vgh20_virgo0_3}

ruling_3_changing_orbit_is_a_move:
  about: A ship that goes from a planet to wide orbit does not move again that round.
  arrange: charted_empires(p1, p2); ship(p1, "scout", terra);
  start: movement
  steps:
    - p1: orbit scout_1 wide
    - expect: {scout_1: {at: ft22, orbit: null}}
    - refuse: {p1: move scout_1 virgo0}

a_dot_takes_one_ship:
  about: A ship cannot stop on a friend's dot, and passes it freely.
  arrange: charted_empires(p1, p2); ship(p1, "scout", terra); ship(p1, "cruiser", ft22_rt20_1);
  start: movement
  steps:
    - refuse: {p1: move scout_1 ft22_rt20_1}
    - p1: move scout_1 ft22_rt20_2
    - expect: {scout_1.at: ft22_rt20_2}

wide_orbit_takes_one_ship_and_a_planet_any_number:
  about: With a friend in wide orbit, a ship that arrives must orbit the planet, beside another.
  arrange: |
    charted_empires(p1, p2);
    ship(p1, "scout", virgo0);
    ship(p1, "cruiser", ft22);
    ship(p1, "cruiser", terra);
  start: movement
  steps:
    - refuse: {p1: orbit cruiser_2 wide}
    - p1: move scout_1 ft22
    - expect: {scout_1.orbit: terra, cruiser_2.orbit: terra}

ruling_3_a_ship_on_a_dot_must_move:
  about: Its owner cannot pass until it has moved.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", ft22_rt20_2);
  start: movement
  steps:
    - until: question
    - refuse: {p1: pass}
    - p1: move cruiser_1 ft22_rt20_1
    - expect: {cruiser_1.at: ft22_rt20_1}

ruling_3_a_ship_that_cannot_move_stays_on_its_dot:
  about: A cruiser with a rival on either side need not attack, and the turn goes on.
  arrange: |
    charted_empires(p1, p2);
    ship(p1, "cruiser", ft22_rt20_2);
    for dot in [ft22_rt20_1, ft22_rt20_3] { ship(p2, "scout", dot); }
  start: movement
  steps:
    - p1: pass
    - until: question
    - expect: {asked: p2, cruiser_1.at: ft22_rt20_2}

range_limits_where_a_move_ends:
  about: At Range 1 a ship may stop 6 steps from Terra, and not 7.
  arrange: charted_empires(p1, p2); ship(p1, "scout", rt20);
  start: movement
  steps:
    - refuse: {p1: move scout_1 sn22}
    - p1: move scout_1 rt20_sn22_2
    - expect: {scout_1.at: rt20_sn22_2}

an_outpost_extends_range_and_an_adapting_planet_does_not:
  about: Range is measured from colonies and outposts alone.
  arrange: |
    charted_empires(p1, p2);
    settle(p1, ship(p1, "transport", planet(rt20, "gas", "large")).orbit, "colony");
    outpost_on(p1, planet(ne555, "gas", "large"));
    ship(p1, "scout", rt20);
    ship(p1, "scout", ne555);
  start: movement
  steps:
    - refuse: {p1: move scout_1 sn22}
    - p1: move scout_2 tri_beta3
    - expect: {scout_2.at: tri_beta3, rt20_a.status: adapting}

ruling_3_a_ship_beyond_range_may_only_come_closer:
  about: From 9 steps away, a cruiser may go to 8 and not to 10.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", isis2_sn22_2);
  start: movement
  steps:
    - refuse: {p1: move cruiser_1 isis2_sn22_1}
    - p1: move cruiser_1 isis2_sn22_3
    - expect: {cruiser_1.at: isis2_sn22_3}
