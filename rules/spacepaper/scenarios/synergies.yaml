# The ore strips of the technology wheel (ruling 8). A list gives levels 1 to 5; 999 is "no limit".
speed_with_one_corundum:
  about: The strip's figure replaces the plain one, and range is untouched.
  arrange: realm(p1, "humans", "republic"); p1.ore.corundum = 1;
  steps:
    - expect:
        by_level(p1, "speed", "speed"): [1, 3, 4, 6, 7]
        by_level(p1, "speed", "range"): [6, 6, 6, 6, 6]

speed_with_two_corundum:
  about: The better strip counts alone, and at level 5 it lifts range too.
  arrange: realm(p1, "humans", "republic"); p1.ore.corundum = 2;
  steps:
    - expect:
        by_level(p1, "speed", "speed"): [1, 3, 5, 8, 10]
        by_level(p1, "speed", "range"): [6, 6, 6, 6, 999]

range_with_two_oganesson:
  about: Two oganesson lift the limit from level 3; one does nothing.
  arrange: realm(p1, "humans", "republic"); p1.ore.oganesson = 2;
  steps:
    - expect:
        by_level(p1, "range", "range"): [6, 10, 999, 999, 999]
    - do: p1.ore.oganesson = 1;
    - expect:
        by_level(p1, "range", "range"): [6, 10, 15, 20, 999]

range_with_every_ore:
  about: One of each ore lifts the limit from level 2; two kinds do nothing.
  arrange: realm(p1, "humans", "republic"); p1.ore = 1;
  steps:
    - expect:
        by_level(p1, "range", "range"): [6, 999, 999, 999, 999]
    - do: p1.ore.antimatter = 0;
    - expect:
        by_level(p1, "range", "range"): [6, 10, 15, 20, 999]

sublight_with_two_oganesson_and_corundum:
  about: At level 5 ships jump to any hole, but only with all three units.
  arrange: realm(p1, "humans", "republic"); p1.ore.oganesson = 2; p1.ore.corundum = 1;
  steps:
    - expect:
        by_level(p1, "sublight", "jumps_anywhere"): [false, false, false, false, true]
    - do: p1.ore.corundum = 0;
    - expect:
        by_level(p1, "sublight", "jumps_anywhere"): [false, false, false, false, false]
    - do: p1.ore = 1;
    - expect:
        by_level(p1, "sublight", "jumps_anywhere"): [false, false, false, false, false]

weapons_with_antimatter:
  about: Antimatter adds 1, 2 and 3 from level 3, to cruisers alone.
  arrange: realm(p1, "humans", "republic"); p1.ore.antimatter = 1;
  steps:
    - expect:
        weapons_by_level(p1, "cruiser"): [2, 3, 5, 7, 9]
        weapons_by_level(p1, "scout"): [1, 1, 1, 2, 2]
        weapons_by_level(p1, "transport"): [0, 0, 0, 0, 1]

weapons_with_corundum_or_oganesson:
  about: Either ore adds 1 to transports from level 4, and both add no more.
  arrange: realm(p1, "humans", "republic"); p1.ore.corundum = 1;
  steps:
    - expect:
        weapons_by_level(p1, "transport"): [0, 0, 0, 1, 2]
        weapons_by_level(p1, "cruiser"): [2, 3, 4, 5, 6]
    - do: p1.ore.oganesson = 1;
    - expect:
        weapons_by_level(p1, "transport"): [0, 0, 0, 1, 2]
    - do: p1.ore.corundum = 0;
    - expect:
        weapons_by_level(p1, "transport"): [0, 0, 0, 1, 2]

invasion_with_one_antimatter:
  about: The strip helps at levels 2, 4 and 5, and a second unit adds nothing.
  arrange: realm(p1, "humans", "republic"); p1.ore.antimatter = 1;
  steps:
    - expect:
        by_level(p1, "invasion", "invasion"): [0, 2, 2, 4, 5]
    - do: p1.ore.antimatter = 2;
    - expect:
        by_level(p1, "invasion", "invasion"): [0, 2, 2, 4, 5]

invasion_with_three_antimatter:
  about: Level 5 gives 8, and the lower levels keep the first strip.
  arrange: realm(p1, "humans", "republic"); p1.ore.antimatter = 3;
  steps:
    - expect:
        by_level(p1, "invasion", "invasion"): [0, 2, 2, 4, 8]

defence_with_two_oganesson:
  about: Two oganesson give 4 at levels 4 and 5; one does nothing.
  arrange: realm(p1, "humans", "republic"); p1.ore.oganesson = 2;
  steps:
    - expect:
        by_level(p1, "defence", "defence"): [0, 0, 1, 4, 4]
    - do: p1.ore.oganesson = 1;
    - expect:
        by_level(p1, "defence", "defence"): [0, 0, 1, 2, 3]

e4_productivity_with_two_oganesson:
  about: Productivity 5 gives 4 energy, and 6 with two oganesson.
  arrange: realm(p1, "humans", "republic"); p1.ore.oganesson = 1;
  steps:
    - expect:
        by_level(p1, "productivity", "productivity"): [0, 1, 2, 3, 4]
    - do: p1.ore.oganesson = 2;
    - expect:
        by_level(p1, "productivity", "productivity"): [0, 1, 2, 4, 6]

adaptability_with_corundum:
  about: Corundum is worth one more from level 3.
  arrange: realm(p1, "humans", "republic"); p1.ore.corundum = 1;
  steps:
    - expect:
        by_level(p1, "adaptability", "adaptability"): [0, 1, 3, 4, 5]

ruling_8_four_technologies_have_no_strip:
  about: No amount of ore changes Income, Infrastructure, Sensors or Stability.
  arrange: realm(p1, "humans", "republic"); p1.ore = 3;
  steps:
    - expect:
        by_level(p1, "income", "gold_income"): [3, 5, 7, 11, 15]
        by_level(p1, "infrastructure", "deposits_worked"): [1, 1, 1, 1, 2]
        by_level(p1, "sensors", "sensor_reach"): [0, 4, 6, 8, 10]
        by_level(p1, "stability", "unrest_relief"): [0, 1, 2, 4, 4]

ruling_8_mined_ore_serves_every_strip:
  about: One corundum, counted in the resources phase, helps Speed and Adaptability at once.
  arrange: |
    realm(p1, "humans", "republic");
    terra.buildings.push("mine_1");
    p1.tech.speed = 2;
    p1.tech.adaptability = 3;
  steps:
    - expect: {p1: {speed: 2, adaptability: 2}}
    - until: resources
    - expect: {p1: {speed: 3, adaptability: 3}}
