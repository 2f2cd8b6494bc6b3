# Research, and each technology without ore. A list gives levels 1 to 5; 999 is "no limit".
ruling_2_research_waits_for_20_science:
  about: 19 science buys nothing, and is kept.
  arrange: realm(p1, "humans", "republic"); p1.science = 19;
  start: research
  steps:
    - refuse: {p1: research speed}
    - expect: {p1.science: 19}

ruling_2_research_is_compulsory:
  about: At 20 science the player must take a level, which works at once.
  arrange: realm(p1, "humans", "republic"); p1.science = 20;
  start: research
  steps:
    - refuse: {p1: pass}
    - p1: research speed
    - expect: {p1: {science: 0, speed: 2}}

ruling_2_spare_science_is_lost:
  about: 45 science buys one level, and goes to 0.
  arrange: realm(p1, "humans", "republic"); p1.science = 45;
  start: research
  steps:
    - p1: research speed
    - until: research
    - expect: {p1.science: 0, p1.tech.speed: 2}

ruling_2_level_5_is_the_last:
  about: A technology at level 5 cannot be researched.
  arrange: realm(p1, "humans", "republic"); p1.science = 20; p1.tech.speed = 5;
  start: research
  steps:
    - refuse: {p1: research speed}

tech_cost_is_a_param:
  about: With the civilisation board's price, 10 science buys a level.
  set: {params.tech_cost: 10}
  arrange: realm(p1, "humans", "republic"); p1.science = 10;
  start: research
  steps:
    - p1: research range
    - expect: {p1.tech.range: 2}

e9_every_figure_at_level_3:
  about: The manual's example for each technology.
  arrange: realm(p1, "humans", "republic"); p1.tech = 3;
  steps:
    - expect:
        p1: {speed: 3, range: 15, defence: 1, productivity: 2, unrest_relief: 2}
        '["cruiser", "scout", "transport"].map(|class| p1.weapons(class))': [4, 1, 0]
        p1.gold_income - terra.gold_yield: 4

speed_by_level:
  about: Ships move one more step with each level.
  arrange: realm(p1, "humans", "republic");
  steps:
    - expect:
        by_level(p1, "speed", "speed"): [1, 2, 3, 4, 5]

range_by_level:
  about: Range grows from 6 steps to no limit.
  arrange: realm(p1, "humans", "republic");
  steps:
    - expect:
        by_level(p1, "range", "range"): [6, 10, 15, 20, 999]

sublight_by_level:
  about: Each level adds an ability and keeps those below it.
  arrange: realm(p1, "humans", "republic");
  steps:
    - expect:
        by_level(p1, "sublight", "crosses_holes"): [false, true, true, true, true]
        by_level(p1, "sublight", "jumps_to_nearest"): [false, false, true, true, true]
        by_level(p1, "sublight", "jumps_to_farthest"): [false, false, false, true, true]
        by_level(p1, "sublight", "destroys_holes"): [false, false, false, false, true]
        by_level(p1, "sublight", "jumps_anywhere"): [false, false, false, false, false]

weapons_by_level:
  about: Each class of ship has its own figures.
  arrange: realm(p1, "humans", "republic");
  steps:
    - expect:
        weapons_by_level(p1, "cruiser"): [2, 3, 4, 5, 6]
        weapons_by_level(p1, "scout"): [1, 1, 1, 2, 2]
        weapons_by_level(p1, "transport"): [0, 0, 0, 0, 1]

invasion_by_level:
  about: Cruisers have no power against planets before level 2.
  arrange: realm(p1, "humans", "republic");
  steps:
    - expect:
        by_level(p1, "invasion", "invasion"): [0, 1, 2, 3, 4]

defence_by_level:
  about: Planets have no defence before level 3.
  arrange: realm(p1, "humans", "republic");
  steps:
    - expect:
        by_level(p1, "defence", "defence"): [0, 0, 1, 2, 3]

income_by_level:
  about: Income adds 0, 2, 4, 8 or 12 to Terra's 3 gold.
  arrange: realm(p1, "humans", "republic");
  steps:
    - expect:
        by_level(p1, "income", "gold_income"): [3, 5, 7, 11, 15]

productivity_by_level:
  about: Productivity adds to the energy of every planet.
  arrange: realm(p1, "humans", "republic");
  steps:
    - expect:
        by_level(p1, "productivity", "productivity"): [0, 1, 2, 3, 4]
    - do: p1.tech.productivity = 3; colony(p1, virgo0, "lava", "small");
    - expect:
        terra.energy: 4
        virgo0_a.energy: 3

infrastructure_by_level:
  about: >-
    The levels unlock the spaceport, level-1 buildings, level-2 buildings with habitats, and the second
    deposit.
  arrange: realm(p1, "humans", "republic");
  steps:
    - expect:
        buildable(terra): []
        by_level(p1, "infrastructure", "deposits_worked"): [1, 1, 1, 1, 2]
    - do: p1.tech.infrastructure = 2;
    - expect:
        buildable(terra): [spaceport]
    - do: p1.tech.infrastructure = 3;
    - expect:
        buildable(terra): [spaceport, science_1, gold_1, mine_1]
    - do: p1.tech.infrastructure = 4;
    - expect:
        buildable(terra): [spaceport, science_1, gold_1, mine_1, science_2, gold_2, mine_2, habitats]

sensors_by_level:
  about: Sensors reach farther with each level, and show planets from level 3.
  arrange: realm(p1, "humans", "republic");
  steps:
    - expect:
        by_level(p1, "sensors", "sensor_reach"): [0, 4, 6, 8, 10]
        by_level(p1, "sensors", "sees_planets"): [false, false, true, true, true]

stability_by_level:
  about: Level 5 keeps the relief of level 4, and moves the capital free.
  arrange: realm(p1, "humans", "republic");
  steps:
    - expect:
        by_level(p1, "stability", "unrest_relief"): [0, 1, 2, 4, 4]
        by_level(p1, "stability", "moves_capital_freely"): [false, false, false, false, true]

adaptability_by_level:
  about: Each level takes one more round off a step of settling.
  arrange: realm(p1, "humans", "republic");
  steps:
    - expect:
        by_level(p1, "adaptability", "adaptability"): [0, 1, 2, 3, 4]
