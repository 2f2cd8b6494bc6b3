prices_rise_with_the_level:
  about: Levels 2, 3, 4 and 5 cost 10, 20, 30 and 40 science.
  arrange: two_empires(p1, p2); p1.tech.range = 2; p1.tech.income = 3; p1.tech.defence = 4;
  steps:
    - expect:
        p1.research_cost("speed"): 10
        p1.research_cost("range"): 20
        p1.research_cost("income"): 30
        p1.research_cost("defence"): 40

a_player_may_save_for_a_dearer_level:
  about: 19 science do not buy a third level, and need not be spent on a second; Terra's next 3 are enough.
  arrange: two_empires(p1, p2); p1.tech.speed = 2; p1.science = 19;
  start: research
  steps:
    - refuse: {p1: research speed}
    - until: round 1
    - expect: {p1.science: 19}
    - p1: research speed
    - expect: {p1.tech.speed: 3, p1.science: 0}

the_economic_victory_needs_more_than_600:
  about: Terra's 3 gold make 600, which do not win, and then 603, which do.
  arrange: two_empires(p1, p2); p1.gold = 597;
  steps:
    - until: end
    - expect: {ending: economic, winners: [p1], game.round: 2}

science_parts_a_tie:
  about: With 5 gold each, Terra's 3 science beat Elysium's 2, whatever ore Elysium mines.
  arrange: two_empires(p1, p2); p1.gold = 2; elysium.buildings.push("mine_1");
  round: 100
  steps:
    - until: end
    - expect: {ending: score, winners: [p1], p1.gold: 5, p2.gold: 5, p2.ore.total: 1}

a_republic_has_no_colony_but_any_fleet:
  about: It may set up an outpost only, and has room for a fourth ship.
  arrange: |
    funded_empires(p1, p2);
    planet(ft22, "terran", "small");
    for each in 0..3 { ship(p1, "scout", terra); }
  start: movement
  steps:
    - refuse: {p1: settle ft22_a colony}
    - p1: settle ft22_a outpost
    - expect: {ft22_a.status: outpost, "has_room_in_fleet(p1, ship_classes.scout)": true}

federalism_needs_no_colony:
  about: A player with a capital alone adopts it.
  arrange: two_empires(p1, p2);
  steps:
    - p1: government federalism
    - expect: {p1.government: federalism}

a_republic_reaches_capitalism_through_federalism:
  about: With no direct link, the change costs 2 + 5 rounds of unrest.
  arrange: two_empires(p1, p2);
  steps:
    - p1: government capitalism
    - expect: {p1.unrest: 7}

a_size_is_rolled_on_entering_orbit:
  about: The reveal rolls the star, the count and the type. The size waits for the ship, and is rolled once.
  arrange: funded_empires(p1, p2); ship(p1, "scout", terra);
  start: movement
  dice: [yellow_dwarf, 12, ocean]
  steps:
    - p1: move scout_1 virgo0
    - expect: {virgo0_a.size: unknown}
    - dice: [giant]
    - p1: orbit scout_1 virgo0_a
    - expect: {virgo0_a.size: giant}
    - p1: orbit scout_1 wide
    - p1: orbit scout_1 virgo0_a
    - expect: {virgo0_a.size: giant}

a_size_is_rolled_on_settling:
  about: A planet in the capital's system is settled with no ship, and takes the 2 steps of a dwarf.
  arrange: realm(p1, "humans", "colonialism"); planet(ft22, "lava", "unknown");
  start: movement
  dice: [dwarf]
  steps:
    - p1: settle ft22_a colony
    - expect: {ft22_a: {size: dwarf, status: adapting, steps_left: 2}}
