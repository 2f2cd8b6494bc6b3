# `siege` puts a Human cruiser over a Vulcan colony of population 6. Invasion 2 to 5 have power 1 to 4.
e7_three_invasions_take_a_planet:
  about: >-
    Invasion 3 against no defence takes resistance 6 to 4, 2 and 0, and the planet changes hands with 6
    unrest.
  arrange: siege(p1, p2, 3); virgo0_a.buildings.push("spaceport");
  start: movement
  steps:
    - p1: invade cruiser_1
    - expect: {virgo0_a.resistance: 4}
    - p1: invade cruiser_1
    - expect: {virgo0_a.resistance: 2}
    - p1: invade cruiser_1
    - expect: {virgo0_a: {owner: p1, unrest: 6, population: 6, buildings: [spaceport]}, game.round: 3}

ruling_13_invasion_needs_power:
  about: At Invasion 1 a cruiser cannot invade.
  arrange: siege(p1, p2, 1);
  start: movement
  steps:
    - refuse: {p1: invade cruiser_1}

only_cruisers_invade_and_each_once_a_round:
  about: Two cruisers add up their blows, a scout has none, and an invasion is the ship's move.
  arrange: siege(p1, p2, 3); ship(p1, "cruiser", virgo0_a); ship(p1, "scout", virgo0_a);
  start: movement
  steps:
    - refuse: {p1: invade scout_1}
    - p1: invade cruiser_1
    - refuse: {p1: invade cruiser_1}
    - refuse: {p1: move cruiser_1 ft22}
    - p1: invade cruiser_2
    - expect: {virgo0_a.resistance: 2, game.round: 1}

ruling_21_a_param_forbids_invasion_on_arrival:
  about: Under the stricter reading, a cruiser that has moved waits for the next round.
  set: {params.invade_on_arrival: false}
  arrange: siege(p1, p2, 3); cruiser_1.orbit = ();
  start: movement
  steps:
    - p1: orbit cruiser_1 virgo0_a
    - refuse: {p1: invade cruiser_1}

a_rival_in_either_orbit_prevents_invasion:
  about: Even an unarmed transport shields the planet, from its orbit or from wide orbit.
  arrange: siege(p1, p2, 3); ship(p2, "transport", virgo0_a);
  start: movement
  steps:
    - refuse: {p1: invade cruiser_1}
    - do: transport_1.orbit = ();
    - refuse: {p1: invade cruiser_1}

ruling_21_invasion_on_arrival:
  about: A cruiser that arrives without a fight invades at once, and only once.
  arrange: siege(p1, p2, 3); cruiser_1.orbit = ();
  start: movement
  steps:
    - p1: orbit cruiser_1 virgo0_a
    - p1: invade cruiser_1
    - refuse: {p1: invade cruiser_1}
    - expect: {virgo0_a.resistance: 4, game.round: 1}

a_cruiser_that_fought_cannot_invade:
  about: One cruiser clears the orbit, and only the other may invade that round.
  arrange: siege(p1, p2, 3); ship(p1, "cruiser", virgo0_a); ship(p2, "scout", virgo0_a);
  start: movement
  steps:
    - p1: attack cruiser_1
    - refuse: {p1: invade cruiser_1}
    - p1: invade cruiser_2
    - expect: {virgo0_a.resistance: 4, game.round: 1}

defence_is_taken_off_the_blow:
  about: Power 4 against defence 1 takes 3 resistance.
  arrange: siege(p1, p2, 5); p2.tech.defence = 3;
  start: movement
  steps:
    - p1: invade cruiser_1
    - expect: {virgo0_a.resistance: 3}

an_equal_defence_drives_the_cruiser_home:
  about: Power 1 against defence 1 is a retreat.
  arrange: siege(p1, p2, 2); p2.tech.defence = 3;
  start: movement
  steps:
    - p1: invade cruiser_1
    - expect: {cruiser_1.orbit: terra, virgo0_a.resistance: 6}

a_stronger_defence_destroys_the_cruiser:
  about: Power 1 against defence 2 loses the ship.
  arrange: siege(p1, p2, 2); p2.tech.defence = 4;
  start: movement
  steps:
    - p1: invade cruiser_1
    - expect: {p1.ships: [], virgo0_a.resistance: 6}

an_invaded_colony_makes_and_builds_nothing:
  about: The Vulcans are left with Elysium's 5 gold and 2 science, and the colony's work stands still.
  arrange: siege(p1, p2, 3); virgo0_a.ship_ordered = "scout"; virgo0_a.work_left = 8;
  start: movement
  steps:
    - p1: invade cruiser_1
    - until: construction
    - expect: {p2: {income: 5, science: 2}, virgo0_a.work_left: 8}

an_invaded_capital_keeps_working:
  about: Elysium still gives its 5 gold.
  arrange: charted_empires(p1, p2); p1.tech.invasion = 2; ship(p1, "cruiser", elysium);
  start: movement
  steps:
    - p1: invade cruiser_1
    - until: resources
    - expect: {elysium.resistance: 3, p2.income: 5}

growth_does_not_restore_resistance:
  about: Resistance is set by the population at the first invasion, however the planet grows afterwards.
  arrange: siege(p1, p2, 3); virgo0_a.population = 4;
  start: movement
  steps:
    - p1: invade cruiser_1
    - until: round 1
    - expect: {virgo0_a: {population: 5, resistance: 2}}

ruling_13_resistance_returns_when_the_last_cruiser_leaves:
  about: It stays lost while another cruiser is in orbit.
  arrange: siege(p1, p2, 3); ship(p1, "cruiser", virgo0_a); virgo0_a.lost_resistance = 4;
  start: movement
  steps:
    - p1: orbit cruiser_1 wide
    - expect: {virgo0_a.resistance: 2}
    - p1: move cruiser_2 vgh20_virgo0_3
    - expect: {virgo0_a.resistance: 6}

ruling_13_resistance_returns_when_the_cruiser_is_destroyed:
  about: A Vulcan cruiser lifts the siege.
  arrange: siege(p1, p2, 3); ship(p2, "cruiser", virgo0); virgo0_a.lost_resistance = 4;
  start: movement
  steps:
    - p2: orbit cruiser_2 virgo0_a
    - expect: {p1.ships: [], virgo0_a.resistance: 6}

ruling_12_outposts_and_asteroids_have_resistance_1:
  about: Each falls to one blow of power 1, and keeps its status.
  arrange: |
    charted_empires(p1, p2);
    p1.tech.invasion = 2;
    outpost_on(p2, planet(virgo0, "gas", "giant"));
    ship(p1, "cruiser", virgo0_a);
    ship(p1, "cruiser", colony(p2, virgo0, "lava", "asteroids"));
  start: movement
  steps:
    - expect: {virgo0_a.resistance: 1, virgo0_b.resistance: 1}
    - p1: invade cruiser_1
    - p1: invade cruiser_2
    - expect: {virgo0_a: {owner: p1, status: outpost}, virgo0_b: {owner: p1, status: colony, unrest: 0}}

an_adapting_planet_is_emptied:
  about: Its settlers are driven off, and the invader does not gain it.
  arrange: |
    charted_empires(p1, p2);
    p1.tech.invasion = 2;
    settle(p2, planet(koi2, "gas", "giant"), "colony");
    ship(p1, "cruiser", koi2_a);
  start: movement
  steps:
    - p1: invade cruiser_1
    - expect: {koi2_a: {owner: null, status: unsettled}}

a_planet_in_unrest_falls_at_once:
  about: One blow of power 1 takes it, and the 6 rounds of the capture add to the 2 that run.
  arrange: siege(p1, p2, 2); virgo0_a.unrest = 2;
  start: movement
  steps:
    - p1: invade cruiser_1
    - expect: {virgo0_a: {owner: p1, unrest: 8}}

ruling_21_global_unrest_opens_every_planet:
  about: One blow of power 1 takes a colony of an empire in unrest.
  arrange: siege(p1, p2, 2); p2.unrest = 1;
  start: movement
  steps:
    - p1: invade cruiser_1
    - expect: {virgo0_a.owner: p1}

a_planet_won_back_in_time_is_calm:
  about: Its former owner retakes it with one blow while it still resents its capture.
  arrange: |
    charted_empires(p1, p2);
    p1.tech.invasion = 2;
    capture(colony(p1, virgo0, "terran", "dwarf"), p2);
    ship(p1, "cruiser", virgo0_a);
  start: movement
  steps:
    - p1: invade cruiser_1
    - expect: {virgo0_a: {owner: p1, unrest: 0}}

a_planet_won_back_too_late_resents_it:
  about: Once the unrest of its capture is over, later unrest does not make its former owner welcome.
  arrange: |
    charted_empires(p1, p2);
    p1.tech.invasion = 2;
    capture(colony(p1, virgo0, "terran", "dwarf"), p2);
    ship(p1, "cruiser", virgo0_a);
  start: movement
  steps:
    - until: round 2
    - do: virgo0_a.unrest = 1;
    - p1: invade cruiser_1
    - expect: {virgo0_a: {owner: p1, unrest: 3}}

ruling_13_losing_the_capital_puts_a_player_out:
  about: Their other planets are abandoned and their ships removed, and the other two play on.
  players: 3
  arrange: |
    siege(p1, p2, 5);
    empire(p3, "mecas", "republic", isis2);
    ship(p1, "cruiser", elysium);
    ship(p2, "scout", rt20);
  start: movement
  steps:
    - p1: invade cruiser_2
    - until: round 2
    - expect:
        p2: {out: true, ships: [], planets: []}
        elysium: {owner: p1, status: colony}
        virgo0_a.status: abandoned
        ending: null

ruling_13_a_siege_ends_with_the_player_who_laid_it:
  about: The Humans are put out, and the Vulcan colony under their cruiser has its resistance back.
  players: 3
  arrange: |
    siege(p1, p2, 3);
    virgo0_a.lost_resistance = 4;
    empire(p3, "mecas", "republic", isis2);
    p3.tech.invasion = 5;
    terra.population = 1;
    ship(p3, "cruiser", terra);
  start: movement
  steps:
    - p3: invade cruiser_2
    - expect: {p1.out: true, virgo0_a: {resistance: 6, is_productive: true}}

ruling_13_the_last_player_left_wins:
  about: Power 4 takes Elysium, of population 4, and the game with it.
  arrange: charted_empires(p1, p2); p1.tech.invasion = 5; ship(p1, "cruiser", elysium);
  start: movement
  steps:
    - p1: invade cruiser_1
    - until: end
    - expect: {ending: military, winners: [p1], game.round: 1}

ruling_15_a_full_republic_wins_by_the_last_capital:
  about: Its two colonies do not keep it from taking Elysium.
  arrange: |
    charted_empires(p1, p2);
    dwarf_colonies(p1, ["terran", "terran"]);
    p1.tech.invasion = 5;
    elysium.population = 1;
    ship(p1, "cruiser", elysium);
  start: movement
  steps:
    - p1: invade cruiser_1
    - expect: {ending: military, winners: [p1]}

ruling_15_a_capture_beyond_the_limit_ends_the_republic:
  about: It takes a third colony, and must change government in the next resources phase.
  arrange: siege(p1, p2, 5); dwarf_colonies(p1, ["terran", "terran"]); virgo0_a.population = 1;
  start: movement
  steps:
    - p1: invade cruiser_1
    - expect: {virgo0_a.owner: p1}
    - until: round 1
    - refuse: {p1: pass}
    - p1: government federalism
    - expect: {game.round: 2, p1.unrest: 2}
