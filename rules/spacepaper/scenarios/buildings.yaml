# Energy, and the queue that it feeds. Terra makes 2 energy and Autosyx 5.
e6_a_transport_under_way:
  about: A transport with 17 left, on a planet making 4, has 13 left.
  arrange: |
    realm(p1, "humans", "republic");
    p1.tech.productivity = 3;
    terra.ship_ordered = "transport";
    terra.work_left = 17;
  start: construction
  steps:
    - until: construction
    - expect: {terra: {energy: 4, work_left: 13}}

ruling_9_energy_goes_by_population:
  about: A barren giant makes less as it fills up, and keeps the last figure above population 10.
  arrange: realm(p1, "humans", "republic"); colony(p1, virgo0, "barren", "giant");
  steps:
    - expect:
        '(1..=12).map(|people| virgo0_a.supposing(#{population: people}, |it| it.energy))':
          [5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 1, 1]

ruling_9_a_dash_is_no_energy:
  about: An ocean colony makes nothing below population 5, and of asteroids only the frozen make any.
  arrange: |
    realm(p1, "humans", "militarism");
    colony(p1, virgo0, "ocean", "large");
    virgo0_a.population = 4;
    colony(p1, virgo0, "barren", "asteroids");
    colony(p1, virgo0, "frozen", "asteroids");
  steps:
    - expect: {virgo0_a.energy: 0, virgo0_b.energy: 0, virgo0_c.energy: 1}

ruling_9_buildings_use_energy:
  about: Three buildings take 4 from Terra's 2, which leaves 0; Productivity 4 adds 3 before that floor.
  arrange: realm(p1, "humans", "republic"); terra.buildings = ["gold_1", "gold_2", "mine_1"];
  steps:
    - expect: {terra.energy: 0}
    - do: p1.tech.productivity = 4;
    - expect: {terra.energy: 1}

ruling_9_living_planets_make_no_energy:
  about: No bonus gives a living planet energy, and nothing can be built on it.
  arrange: |
    realm(p1, "humans", "communism");
    colony(p1, virgo0, "living", "giant");
    p1.leader = "industrialist";
    p1.tech.productivity = 5;
    p1.tech.infrastructure = 4;
  steps:
    - expect: {virgo0_a.energy: 0, terra.energy: 16}
    - refuse: {p1: build virgo0_a science_1}

ruling_10_gold_is_paid_on_ordering:
  about: Gold 2 costs 18 at once and needs no Gold 1; its 5 energy take Terra three phases, this one included.
  arrange: realm(p1, "humans", "republic"); p1.tech.infrastructure = 4; p1.gold = 20;
  start: construction
  steps:
    - p1: build terra gold_2
    - until: construction
    - expect: {p1.gold: 2, terra.work_left: 3}
    - until: round 2
    - expect: {terra.buildings: []}
    - until: round 3
    - expect: {terra: {buildings: [gold_2], gold_yield: 7, energy: 0}}

ruling_10_no_building_on_credit:
  about: 4 gold do not buy a terran spaceport, which costs 5.
  arrange: realm(p1, "humans", "republic"); p1.tech.infrastructure = 2; p1.gold = 4;
  start: construction
  steps:
    - refuse: {p1: build terra spaceport}

ruling_10_seven_ships_of_a_class:
  about: With six scouts in flight and one on order, a player can build a cruiser but no other scout.
  arrange: |
    realm(p1, "humans", "militarism");
    for each in 0..6 { ship(p1, "scout", terra); }
    colony(p1, virgo0, "terran", "medium");
    for world in p1.planets { world.buildings.push("spaceport"); }
  start: construction
  steps:
    - p1: build terra scout
    - refuse: {p1: build virgo0_a scout}
    - p1: build virgo0_a cruiser
    - expect: {virgo0_a.work_left: 12}

spaceport_is_needed_for_ships:
  about: A scout needs a spaceport and 8 energy but no gold, and appears in orbit.
  arrange: realm(p1, "mecas", "republic"); p1.tech.infrastructure = 2; p1.gold = 3;
  start: construction
  steps:
    - refuse: {p1: build autosyx scout}
    - p1: build autosyx spaceport
    - p1: build autosyx scout
    - expect: {game.round: 2, p1.gold: 2, autosyx.work_left: 8}   # the spaceport's spare energy is lost
    - until: construction
    - until: construction
    - expect: {game.round: 3, scout_1: {owner: p1, orbit: autosyx}}

a_planet_builds_one_thing_at_a_time:
  about: Nothing else is ordered while work goes on, and no building is built twice.
  arrange: |
    realm(p1, "humans", "republic");
    p1.tech.infrastructure = 3;
    p1.gold = 30;
    terra.buildings.push("science_1");
  start: construction
  steps:
    - refuse: {p1: build terra science_1}
    - p1: build terra spaceport
    - refuse: {p1: build terra gold_1}

science_1_on_an_ocean_planet:
  about: As in the manual, it costs 4 gold and 2 energy, then uses 1 energy a round.
  arrange: realm(p1, "brachies", "republic"); p1.tech.infrastructure = 3; p1.gold = 4;
  start: construction
  steps:
    - p1: build urans science_1
    - expect: {p1.gold: 0, urans: {work_left: 2, energy: 1}}
    - until: round 2
    - expect: {urans: {science_yield: 6, energy: 0}}

science_and_gold_buildings_stack:
  about: Level 1 adds 1 and level 2 adds 4, on their own planet alone.
  arrange: |
    realm(p1, "humans", "republic");
    colony(p1, virgo0, "terran", "medium");
    terra.buildings = ["science_1", "science_2", "gold_1", "gold_2"];
  steps:
    - expect: {terra: {science_yield: 8, gold_yield: 8}, virgo0_a: {science_yield: 3, gold_yield: 3}}

habitats_make_room_for_two_more:
  about: Habitats take 5 energy, and Autosyx then grows from 2 to 4 and no further.
  arrange: realm(p1, "mecas", "republic"); p1.tech.infrastructure = 4; p1.gold = 7;
  start: construction
  steps:
    - p1: build autosyx habitats
    - expect: {p1.gold: 0, autosyx.work_left: 5}
    - until: round 4
    - expect: {autosyx: {population: 4, energy: 4}}

habitats_do_not_fit_on_asteroids:
  about: Frozen asteroids can build, but their population never changes.
  arrange: |
    realm(p1, "humans", "republic");
    colony(p1, virgo0, "frozen", "asteroids");
    p1.tech.infrastructure = 4;
    p1.gold = 20;
  start: construction
  steps:
    - refuse: {p1: build virgo0_a habitats}
    - p1: build virgo0_a science_1
    - expect: {p1.gold: 18}
