# Humans have 3 gold, 3 science and 2 energy from Terra, and Adaptability 2.
scientist_adds_science:
  about: The Scientist adds 2 science to the empire, however many planets it has.
  arrange: realm(p1, "humans", "republic"); p1.leader = "scientist"; colony(p1, virgo0, "terran", "medium");
  steps:
    - until: resources
    - expect: {p1: {science: 8, gold: 6}, p2.science: 1}

financier_adds_gold:
  about: The Financier adds 2 gold to the empire, however many planets it has.
  arrange: realm(p1, "humans", "republic"); p1.leader = "financier"; colony(p1, virgo0, "terran", "medium");
  steps:
    - until: resources
    - expect: {p1: {gold: 8, science: 6}, p2.gold: 2}

industrialist_adds_energy:
  about: The Industrialist adds 2 energy on every planet, on top of Productivity and its ore.
  arrange: |
    realm(p1, "humans", "republic");
    p1.leader = "industrialist";
    colony(p1, virgo0, "lava", "asteroids");
  steps:
    - expect: {terra.energy: 4, virgo0_a.energy: 2}
    - do: p1.tech.productivity = 5; p1.ore.oganesson = 2;
    - expect: {terra.energy: 10}

opportunist_picks_one_bonus:
  about: The bonus is picked with the leader, and costs no unrest then.
  arrange: realm(p1, "humans", "republic");
  start: leader_draft
  steps:
    - p2: pick_leader guardian
    - p1: pick_leader opportunist
    - p1: science
    - expect: {p1: {science_income: 4, gold_income: 3, unrest: 0}, terra.energy: 2}

opportunist_changes_bonus:
  about: Changing the bonus costs one round of global unrest.
  arrange: realm(p1, "humans", "republic"); p1.leader = "opportunist"; p1.bonus = "science";
  steps:
    - p1: bonus gold
    - until: resources
    - expect: {p1: {unrest: 1, gold: 0}}
    - until: round 2
    - expect: {p1: {gold: 4, science: 3}}

ruling_18_the_opportunists_energy_goes_to_the_capital:
  about: The energy bonus is on the capital alone, and follows it.
  arrange: |
    realm(p1, "humans", "republic");
    p1.leader = "opportunist";
    p1.bonus = "energy";
    colony(p1, virgo0, "terran", "medium");
  steps:
    - expect: {terra.energy: 3, virgo0_a.energy: 2}
    - p1: capital virgo0_a
    - expect: {terra.energy: 2, virgo0_a.energy: 3}

biologist_speeds_adaptation:
  about: With Adaptability 2 and the Biologist, a step on a barren planet takes Humans 2 rounds instead of 5.
  arrange: realm(p1, "humans", "republic"); p1.leader = "biologist"; colony(p1, virgo0, "barren", "small");
  steps:
    - expect: {p1.adaptability: 3, virgo0_a.rounds_per_step: 2}

fighter_arms_and_cheapens_ships:
  about: Cruisers take 8 energy, and cruisers and transports have one more point of weapons.
  arrange: realm(p1, "humans", "republic"); p1.leader = "fighter"; terra.buildings.push("spaceport");
  steps:
    - p1: build terra cruiser
    - expect:
        terra.work_left: 8
        p1.ship_energy("transport"): 20
        '["cruiser", "scout", "transport"].map(|class| p1.weapons(class))': [3, 1, 1]

explorer_goes_and_sees_farther:
  about: The Explorer adds 4 to range and to sensor reach, even before any Sensors.
  arrange: realm(p1, "humans", "republic"); p1.leader = "explorer";
  steps:
    - expect:
        p1.range: 10
        by_level(p1, "sensors", "sensor_reach"): [4, 8, 10, 12, 14]

geologist_picks_an_ore_each_round:
  about: The extra unit is of an ore that is mined, and can differ from round to round (ruling 18).
  arrange: |
    realm(p1, "humans", "republic");
    p1.leader = "geologist";
    colony(p1, virgo0, "terran", "asteroids");
    colony(p1, virgo0, "gas", "asteroids");
  steps:
    - p1: corundum
    - expect: {p1.ore: {corundum: 2, oganesson: 1, antimatter: 0}}
    - refuse: {p1: antimatter}
    - p1: oganesson
    - expect: {game.round: 2, p1.ore: {corundum: 1, oganesson: 2, antimatter: 0}}

geologist_needs_ore_to_start_from:
  about: With no worked deposit the Geologist gives nothing, whatever a rival mines.
  arrange: realm(p1, "humans", "republic"); p1.leader = "geologist"; autosyx.buildings.push("mine_1");
  steps:
    - until: resources
    - expect: {p1.ore.total: 0, p2.ore.total: 1}

guardian_defends_every_planet:
  about: The Guardian adds 2 to the defence of every planet, on top of the technology.
  arrange: realm(p1, "humans", "republic"); p1.leader = "guardian"; foothold(p1, "outpost");
  steps:
    - expect:
        terra.shield: 2
        virgo0_a.shield: 2
        by_level(p1, "defence", "defence"): [2, 2, 3, 4, 5]

diplomat_shortens_unrest:
  about: The Diplomat takes 2 rounds off local and global unrest alike.
  arrange: realm(p1, "humans", "republic"); p1.leader = "diplomat"; colony(p1, virgo0, "lava", "small");
  steps:
    - p1: capital virgo0_a
    - p1: government democrature
    - expect: {terra.unrest: 4, p1.unrest: 2}
