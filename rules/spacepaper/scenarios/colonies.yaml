# Settling, adaptation and growth. Humans start with adaptability 1, so lava takes them 1 round a step
# and gas 2.
e3_ethers_settle_a_medium_terran_planet:
  about: Six steps of 3 rounds make 18.
  set: {params.tech_cost: 999}
  arrange: |
    empire(p1, "ethers", "republic", ft22);
    empire(p2, "mecas", "republic", koi2);
    p1.gold = 1;
    planet(ft22, "terran", "medium");
  start: movement
  steps:
    - p1: settle ft22_a colony
    - until: round 17
    - expect: {ft22_a: {status: adapting, steps_left: 1, population: 0}}
    - until: round 18
    - expect: {ft22_a: {status: colony, population: 1}}

ruling_11_a_transport_is_used_up:
  about: Another system takes a transport in the planet's own orbit, which may settle as it arrives.
  arrange: |
    charted_empires(p1, p2);
    planet(virgo0, "terran", "small");
    planet(virgo0, "terran", "large");
    ship(p1, "transport", terra);
  start: movement
  steps:
    - refuse: {p1: settle virgo0_a colony}
    - p1: move transport_1 virgo0
    - p1: virgo0_a
    - refuse: {p1: settle virgo0_b colony}
    - p1: settle virgo0_a colony
    - expect: {virgo0_a: {owner: p1, status: colony, population: 1}, p1.ships: [], game.round: 1}

a_colony_settles_its_own_system:
  about: No transport is needed, and one that happens to be there is kept.
  arrange: charted_empires(p1, p2); ship(p1, "transport", planet(ft22, "terran", "small"));
  start: movement
  steps:
    - p1: settle ft22_a colony
    - expect: {ft22_a.owner: p1, p1.ships: [transport_1]}

outposts_and_adapting_planets_settle_nothing:
  about: Only a colony or the capital opens its system.
  arrange: |
    charted_empires(p1, p2);
    for each in 0..3 { planet(virgo0, "gas", "large"); }
    outpost_on(p1, virgo0_a);
    ship(p1, "transport", virgo0_b);
  start: movement
  steps:
    - p1: settle virgo0_b colony
    - refuse: {p1: settle virgo0_c outpost}

a_rivals_planet_cannot_be_settled:
  about: Not even an outpost, and not even with a transport.
  arrange: |
    charted_empires(p1, p2);
    outpost_on(p2, planet(ft22, "terran", "small"));
    ship(p1, "transport", ft22_a);
  start: movement
  steps:
    - refuse: {p1: settle ft22_a colony}

an_outpost_neither_adapts_nor_yields:
  about: It is there at once, stays at population 1, and adds nothing to Terra's 3 gold and 3 science.
  arrange: charted_empires(p1, p2); ship(p1, "transport", planet(virgo0, "lava", "small"));
  start: movement
  steps:
    - p1: settle virgo0_a outpost
    - until: round 2
    - expect: {virgo0_a: {status: outpost, population: 1}, p1: {income: 3, science: 3, ships: []}}

ruling_11_an_outpost_can_become_a_colony:
  about: A second transport starts the adaptation that the outpost skipped.
  arrange: |
    charted_empires(p1, p2);
    outpost_on(p1, planet(virgo0, "lava", "small"));
    ship(p1, "transport", virgo0_a);
  start: movement
  steps:
    - refuse: {p1: settle virgo0_a outpost}
    - p1: settle virgo0_a colony
    - expect: {virgo0_a: {status: adapting, steps_left: 4}, p1.ships: []}

ruling_12_living_planets_and_asteroids_are_settled_at_once:
  about: >-
    Barren asteroids stay at population 0 and still give 4 gold, beside the living planet's 2 and Terra's 3.
  arrange: charted_empires(p1, p2); planet(ft22, "living", "small"); planet(ft22, "barren", "asteroids");
  start: movement
  steps:
    - p1: settle ft22_a colony
    - p1: settle ft22_b colony
    - until: resources
    - expect: {ft22_a.status: colony, ft22_b: {status: colony, population: 0}, p1.income: 9}

ruling_12_a_step_takes_at_least_a_round:
  about: Adaptability brings the Humans' number for oceans to 0, and six steps still take 6 rounds.
  arrange: charted_empires(p1, p2); planet(ft22, "ocean", "medium");
  start: movement
  steps:
    - p1: settle ft22_a colony
    - until: round 5
    - expect: {ft22_a.status: adapting, p1.income: 3}
    - until: round 6
    - expect: {ft22_a: {status: colony, population: 1}}

ruling_12_growth_keeps_the_pace_of_adaptation:
  about: A native planet gains a point each round up to its top, and a gas planet one in 2 rounds.
  set: {params.tech_cost: 999}
  arrange: |
    charted_empires(p1, p2);
    for type in ["terran", "gas"] { found_colony(colony(p1, ft22, type, "small")); }
  steps:
    - until: round 1
    - expect: {ft22_a.population: 2, ft22_b.population: 1}
    - until: round 4
    - expect: {ft22_a.population: 4, ft22_b.population: 3}

ruling_11_the_former_owner_skips_adaptation:
  about: An abandoned colony starts again at once, from population 1 and with no buildings.
  arrange: |
    charted_empires(p1, p2);
    colony(p1, ft22, "gas", "large").buildings.push("spaceport");
    abandon(ft22_a);
  start: movement
  steps:
    - expect: {ft22_a: {status: abandoned, owner: null}, p1.gold: 55}
    - p1: settle ft22_a colony
    - expect: {ft22_a: {status: colony, population: 1, buildings: []}}

ruling_11_anyone_else_must_adapt:
  about: A colony that the Vulcans abandoned takes the Humans all eight steps.
  arrange: charted_empires(p1, p2); abandon(colony(p2, ft22, "gas", "large"));
  start: movement
  steps:
    - p1: settle ft22_a colony
    - expect: {ft22_a: {status: adapting, steps_left: 8}}

ruling_11_an_unfinished_planet_leaves_no_trace:
  about: Abandoned while it adapts, a planet pays nothing and must be started over.
  arrange: charted_empires(p1, p2); planet(ft22, "lava", "small");
  start: movement
  steps:
    - p1: settle ft22_a colony
    - until: round 2
    - do: abandon(ft22_a);
    - expect: {ft22_a.status: unsettled, p1.gold: 51}
    - p1: settle ft22_a colony
    - expect: {ft22_a.steps_left: 4}

each_site_is_listed_once:
  about: Two colonies and a transport all lead to the same free planet.
  arrange: |
    charted_empires(p1, p2);
    colony(p1, ft22, "terran", "small");
    ship(p1, "transport", planet(ft22, "gas", "small"));
  steps:
    - expect: {p1.colony_neighbours: [ft22_b], p1.open_sites: [ft22_b]}
