# Human cruisers have power 2 and Vulcan ones 3. Every scout has 1, and every transport 0.
ruling_4_ships_may_pass_in_peace:
  about: The mover is asked first, then the rival, and if neither fires the move goes on.
  arrange: charted_empires(p1, p2); ship(p1, "scout", terra); ship(p2, "cruiser", ft22_rt20_2);
  start: movement
  steps:
    - p1: move scout_1 rt20
    - p1: "no"
    - p2: "no"
    - expect: {scout_1.at: rt20, cruiser_1.at: ft22_rt20_2}

ruling_4_a_mover_that_fires_and_wins_stops_there:
  about: The shot ends the move, on the loser's dot.
  arrange: charted_empires(p1, p2); ship(p1, "scout", terra); ship(p2, "transport", ft22_rt20_2);
  start: movement
  steps:
    - p1: move scout_1 rt20
    - p1: "yes"
    - expect: {scout_1.at: ft22_rt20_2, p2.ships: []}

ruling_4_a_rival_may_fire_on_a_passing_ship:
  about: A cruiser destroys the scout that tries to pass it.
  arrange: charted_empires(p1, p2); ship(p1, "scout", terra); ship(p2, "cruiser", ft22_rt20_2);
  start: movement
  steps:
    - p1: move scout_1 rt20
    - p1: "no"
    - p2: "yes"
    - expect: {p1.ships: [], cruiser_1.at: ft22_rt20_2}

ruling_4_who_fires_is_the_attacker:
  about: In a tie the ship that fired retreats, though it was not the one moving.
  arrange: charted_empires(p1, p2); ship(p1, "scout", terra); ship(p2, "scout", ft22_rt20_2);
  start: movement
  steps:
    - p1: move scout_1 rt20
    - p1: "no"
    - p2: "yes"
    - expect: {scout_1.at: ft22_rt20_2, scout_2.orbit: elysium}

ruling_4_wide_orbit_is_the_way_to_a_planet:
  about: A cruiser in wide orbit may fire on a transport that makes for a planet.
  arrange: |
    charted_empires(p1, p2);
    planet(virgo0, "terran", "small");
    ship(p1, "transport", terra);
    ship(p2, "cruiser", virgo0);
  start: movement
  steps:
    - p1: move transport_1 virgo0
    - p1: virgo0_a
    - p1: "no"
    - p2: "yes"
    - expect: {p1.ships: []}

ruling_4_wide_orbit_is_the_way_from_a_planet:
  about: A cruiser that fights its way off Terra gets no farther than wide orbit.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", terra); ship(p2, "scout", ft22);
  start: movement
  steps:
    - p1: move cruiser_1 virgo0
    - p1: "yes"
    - expect: {cruiser_1: {at: ft22, orbit: null}, p2.ships: []}

a_ship_around_a_planet_is_not_met:
  about: Neither crossing its system nor stopping in wide orbit gives a shot at it.
  arrange: |
    charted_empires(p1, p2);
    ship(p1, "scout", terra);
    ship(p1, "scout", terra);
    ship(p2, "cruiser", planet(virgo0, "gas", "large"));
  start: movement
  steps:
    - p1: move scout_1 vgh20_virgo0_1
    - p1: move scout_2 virgo0
    - p1: wide
    - expect: {scout_1.at: vgh20_virgo0_1, scout_2.at: virgo0}

sharing_wide_orbit_forces_a_combat:
  about: The stronger attacker takes the orbit, and nobody is asked whether to fire.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", terra); ship(p2, "scout", virgo0);
  start: movement
  steps:
    - p1: move cruiser_1 virgo0
    - expect: {virgo0.ships: [cruiser_1], p2.ships: []}

ruling_4_stopping_on_a_rivals_dot_is_an_attack:
  about: A cruiser that makes one step a round destroys the transport on the next dot, and takes its place.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", ft22); ship(p2, "transport", ft22_rt20_1);
  start: movement
  steps:
    - p1: move cruiser_1 ft22_rt20_1
    - expect: {ft22_rt20_1.ships: [cruiser_1], p2.ships: [], game.round: 1}

ruling_4_a_tie_on_a_dot_leaves_it_to_the_defender:
  about: The scout that stopped there goes back to Terra.
  arrange: charted_empires(p1, p2); ship(p1, "scout", ft22); ship(p2, "scout", ft22_rt20_2);
  start: movement
  steps:
    - p1: move scout_1 ft22_rt20_2
    - expect: {scout_1.orbit: terra, ft22_rt20_2.ships: [scout_2]}

a_weaker_attacker_is_destroyed:
  about: The defender's combat is not its move.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", terra); ship(p2, "cruiser", virgo0);
  start: movement
  steps:
    - p1: move cruiser_1 virgo0
    - expect: {p1.ships: [], cruiser_2: {at: virgo0, moved: false}}

ruling_4_the_owner_picks_among_equally_near_refuges:
  about: After a tie, the attacker goes to either planet at FT22, and not to a farther one.
  arrange: |
    charted_empires(p1, p2);
    colony(p1, ft22, "terran", "small");
    colony(p1, rt20, "terran", "small");
    ship(p1, "scout", rt20_a);
    p1.tech.speed = 2;
    ship(p2, "scout", virgo0);
  start: movement
  steps:
    - p1: move scout_1 virgo0
    - until: question
    - expect: {options: [terra, ft22_a]}
    - p1: ft22_a
    - expect: {scout_1.orbit: ft22_a, scout_2.at: virgo0}

ruling_4_the_defender_picks_and_the_winner_stays:
  about: A cruiser beats the ship put forward, stays beside the other, and attacks it as its next move.
  arrange: |
    charted_empires(p1, p2);
    planet(virgo0, "gas", "large");
    ship(p1, "cruiser", terra);
    ship(p2, "scout", virgo0_a);
    ship(p2, "transport", virgo0_a);
  start: movement
  steps:
    - p1: move cruiser_1 virgo0
    - p1: virgo0_a
    - p2: scout_1
    - expect: {virgo0_a.ships: [cruiser_1, transport_1]}
    - refuse: {p1: attack cruiser_1}
    - p1: attack cruiser_1
    - expect: {virgo0_a.ships: [cruiser_1], game.round: 2}

the_attacker_picks_among_rivals:
  about: With two rivals around a planet, the mover says whose ship it attacks.
  players: 3
  arrange: |
    charted_empires(p1, p2);
    empire(p3, "mecas", "republic", isis2);
    ship(p1, "cruiser", ft22);
    ship(p2, "cruiser", terra);
    ship(p3, "scout", terra);
  start: movement
  steps:
    - p1: orbit cruiser_1 terra
    - p1: p3
    - expect: {terra.ships: [cruiser_1, cruiser_2]}

ruling_4_a_retreat_starts_no_combat:
  about: A scout retreats to Terra unharmed, though a rival's cruiser is in orbit.
  arrange: |
    charted_empires(p1, p2);
    ship(p1, "scout", ft22);
    ship(p2, "scout", virgo0);
    ship(p2, "cruiser", terra);
  start: movement
  steps:
    - p1: move scout_1 virgo0
    - expect: {terra.ships: [scout_1, cruiser_1]}

ruling_4_a_new_ship_starts_no_combat:
  about: A scout is launched beside a rival's cruiser, and both remain.
  arrange: |
    charted_empires(p1, p2);
    ship(p2, "cruiser", terra);
    terra.ship_ordered = "scout";
    terra.work_left = 1;
  start: construction
  steps:
    - until: construction
    - expect: {terra.ships: [cruiser_1, scout_1]}

ruling_4_a_mover_that_cannot_stay_stops_on_its_last_free_point:
  about: A scout wins 7 steps from any base, and falls back past a friend on the sixth to the fifth.
  arrange: |
    charted_empires(p1, p2);
    outpost_on(p1, planet(pino2, "gas", "large"));
    ship(p1, "scout", rt20);
    ship(p1, "cruiser", rt20_sn22_2);
    ship(p2, "transport", sn22);
    p1.tech.speed = 5;
  start: movement
  steps:
    - p1: move scout_1 isis2
    - p1: "yes"
    - expect: {scout_1.at: rt20_sn22_1, p2.ships: []}

a_bot_attacks_a_dot_only_when_it_would_win:
  about: Between a transport and a stronger cruiser, it rates the first above passing and the second below.
  arrange: |
    charted_empires(p1, p2);
    ship(p1, "cruiser", ft22_rt20_2);
    ship(p2, "transport", ft22_rt20_1);
    ship(p2, "cruiser", ft22_rt20_3);
  steps:
    - expect:
        move_worth(bots.steward, cruiser_1, ft22_rt20_1) > 0: true
        move_worth(bots.steward, cruiser_1, ft22_rt20_3) < 0: true
