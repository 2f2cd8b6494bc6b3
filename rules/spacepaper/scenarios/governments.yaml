# `bills` lists the upkeep of the capital, a colony, an outpost, an adapting planet and a ship.
capitalism_upkeep:
  about: One of each possession costs 5 gold under Capitalism.
  arrange: realm(p1, "humans", "capitalism"); one_of_each(p1); p1.gold = 20;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {bills(p1): [-1, 1, 0, 4, 1], p1.gold: 15}

republic_upkeep:
  about: One of each possession costs 3 gold under Republic.
  arrange: realm(p1, "humans", "republic"); one_of_each(p1); p1.gold = 20;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {bills(p1): [0, 0, 1, 1, 1], p1.gold: 17}

communism_upkeep:
  about: One of each possession costs 12 gold under Communism.
  arrange: realm(p1, "humans", "communism"); one_of_each(p1); p1.gold = 20;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {bills(p1): [7, 1, 1, 2, 1], p1.gold: 8}

colonialism_upkeep:
  about: One of each possession costs 8 gold under Colonialism.
  arrange: realm(p1, "vulcans", "colonialism"); one_of_each(p1); p1.gold = 20;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {bills(p1): [4, 0, 2, 0, 2], p1.gold: 12}

federalism_upkeep:
  about: One of each possession costs 6 gold under Federalism.
  arrange: realm(p1, "humans", "federalism"); one_of_each(p1); p1.gold = 20;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {bills(p1): [2, 0, 1, 2, 1], p1.gold: 14}

technocracy_upkeep:
  about: One of each possession costs 9 gold under Technocracy.
  arrange: realm(p1, "humans", "technocracy"); one_of_each(p1); p1.gold = 20;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {bills(p1): [5, 1, 1, 1, 1], p1.gold: 11}

militarism_upkeep:
  about: One of each possession costs 5 gold under Militarism.
  arrange: realm(p1, "humans", "militarism"); one_of_each(p1); p1.gold = 20;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {bills(p1): [2, 0, 0, 3, 0], p1.gold: 15}

democrature_upkeep:
  about: One of each possession costs 13 gold under Democrature.
  arrange: realm(p1, "humans", "democrature"); one_of_each(p1); p1.gold = 20;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {bills(p1): [10, 0, 0, 2, 1], p1.gold: 7}

anarchy_upkeep:
  about: One of each possession costs 0 gold under Anarchy.
  arrange: realm(p1, "humans", "anarchy"); one_of_each(p1); p1.gold = 20;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {bills(p1): [0, 0, 0, 0, 0], p1.gold: 20}

nationalism_upkeep:
  about: One of each possession costs 6 gold under Nationalism.
  arrange: realm(p1, "humans", "nationalism"); one_of_each(p1); p1.gold = 20;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {bills(p1): [0, 1, 1, 3, 1], p1.gold: 14}

ruling_16_capitalism_doubles_all_gold_income:
  about: Terra's 3, Gold 1, Income 2 and the Financier make 8, doubled; the capital then earns 1 (ruling 16).
  arrange: |
    realm(p1, "humans", "capitalism");
    p1.leader = "financier";
    p1.tech.income = 2;
    terra.buildings.push("gold_1");
  steps:
    - until: resources
    - expect: {p1: {gold: 16, science: 3}}
    - until: upkeep
    - expect: {p1.gold: 17}

republic_refuses_a_third_colony:
  about: >-
    A colony and an adapting planet fill the limit, which leaves out the capital and outposts (ruling 15).
  arrange: |
    realm(p1, "humans", "republic");
    dwarf_colonies(p1, ["terran"]);
    planet(ft22, "gas", "giant");
    planet(ft22, "terran", "small");
  start: movement
  steps:
    - p1: settle ft22_a colony
    - refuse: {p1: settle ft22_b colony}
    - p1: settle ft22_b outpost
    - expect: {ft22_a.status: adapting, ft22_b.status: outpost}

republic_refuses_a_fourth_ship:
  about: Two ships in flight and one on order fill the limit (ruling 15).
  arrange: |
    realm(p1, "humans", "republic");
    for each in 0..2 { ship(p1, "scout", terra); }
    dwarf_colonies(p1, ["terran"]);
    for world in p1.planets { world.buildings.push("spaceport"); }
  start: construction
  steps:
    - p1: build terra cruiser
    - refuse: {p1: build virgo0_a scout}

ruling_16_communism_doubles_net_energy:
  about: Terra's 2, plus 2 for Productivity 3, less 1 for a mine, is doubled to 6 (ruling 16).
  arrange: realm(p1, "humans", "communism"); p1.tech.productivity = 3; terra.buildings.push("mine_1");
  steps:
    - expect: {terra.energy: 6, autosyx.energy: 5}

communism_prevents_new_unrest:
  about: Neither moving the capital nor leaving it unpaid causes unrest, though the player is still bankrupt.
  arrange: realm(p1, "humans", "communism"); dwarf_colonies(p1, ["terran"]);
  steps:
    - p1: capital virgo0_a
    - until: upkeep
    - expect: {terra.unrest: 0, virgo0_a.unrest: 0, p1.bankrupt: true}

communism_does_not_calm_rivals:
  about: A rival who moves the capital has unrest as usual.
  arrange: realm(p1, "humans", "communism"); dwarf_colonies(p2, ["barren"]);
  steps:
    - p2: capital virgo0_a
    - expect: {autosyx.unrest: 2}

ruling_16_communism_is_paid_for_on_leaving:
  about: The change to Militarism costs its 2 rounds (ruling 16).
  arrange: realm(p1, "humans", "communism");
  steps:
    - p1: government militarism
    - expect: {p1.unrest: 2}

federalism_needs_three_colonies:
  about: The capital and two colonies are not enough to adopt it; a third colony is (ruling 15).
  arrange: realm(p1, "humans", "capitalism"); dwarf_colonies(p1, ["terran", "terran"]);
  steps:
    - refuse: {p1: government federalism}
    - do: dwarf_colonies(p1, ["terran"]);
    - p1: government federalism
    - expect: {p1.government: federalism}

federalism_falls_with_its_third_colony:
  about: A Federalist left with two colonies must change in the next resources phase (ruling 15).
  arrange: realm(p1, "humans", "federalism"); dwarf_colonies(p1, ["terran", "terran", "terran"]);
  steps:
    - until: round 1
    - do: desert(virgo0_c);
    - refuse: {p1: pass}
    - p1: government republic
    - expect: {game.round: 2, p1.unrest: 2}

ruling_16_technocracy_turns_surplus_into_science:
  about: Of 8 gold of income, upkeep takes 6 and the other 2 become science; savings stay (ruling 16).
  arrange: realm(p1, "humans", "technocracy"); colony(p1, virgo0, "lava", "small"); p1.gold = 10;
  steps:
    - until: upkeep
    - expect: {p1: {gold: 10, science: 7}}

technocracy_converts_nothing_from_a_deficit:
  about: With 3 gold of income against 5 of upkeep, savings pay the rest and no science is gained.
  arrange: realm(p1, "humans", "technocracy"); p1.gold = 10;
  steps:
    - until: upkeep
    - expect: {p1: {gold: 8, science: 3}}

technocracy_converts_only_gold_that_is_left:
  about: Of 10 gold of income, 4 go on a building and 5 on upkeep, so 1 becomes science.
  arrange: |
    realm(p1, "vulcans", "technocracy");
    p1.tech.income = 3;
    p1.tech.infrastructure = 2;
    elysium.buildings.push("gold_1");
    p1.tech.productivity = 2;
  steps:
    - p1: build elysium spaceport
    - until: upkeep
    - expect: {p1: {gold: 0, science: 3}}

democrature_doubles_ore:
  about: Each worked deposit gives two units, enough for the second Speed strip.
  arrange: realm(p1, "humans", "democrature"); terra.buildings.push("mine_1"); p1.tech.speed = 3;
  steps:
    - until: resources
    - expect: {p1.ore: {corundum: 2, oganesson: 0, antimatter: 0}, p1.speed: 5}

anarchy_destroys_ships_and_energy:
  about: Any government falls into Anarchy without unrest; ships and energy go, but income stays.
  arrange: |
    realm(p1, "humans", "technocracy");
    p1.leader = "industrialist";
    ship(p1, "scout", terra);
    ship(p2, "scout", autosyx);
  steps:
    - p1: government anarchy
    - until: resources
    - expect: {p1: {unrest: 0, gold: 3, ships: []}, terra.energy: 0, p2.ships: [scout_2]}

anarchy_lasts_five_rounds:
  about: An Anarchist since round 3 must change in round 8 (ruling 15).
  arrange: realm(p1, "humans", "republic");
  round: 3
  steps:
    - p1: government anarchy
    - until: round 7
    - refuse: {p1: pass}
    - p1: government republic
    - expect: {game.round: 8, p1.unrest: 2}

ruling_16_nationalism_turns_surplus_into_energy:
  about: >-
    Of 6 gold of income, the 5 left after upkeep go to the capital as energy next round, and do not pile up
    (ruling 16).
  arrange: realm(p1, "humans", "nationalism"); colony(p1, virgo0, "terran", "medium"); p1.gold = 10;
  steps:
    - until: round 1
    - until: construction
    - expect: {p1.gold: 16, terra.energy: 7, virgo0_a.energy: 2}
    - until: round 2
    - expect: {p1.gold: 10, terra.energy: 7}

e8_federalism_to_communism:
  about: The route through Nationalism and Militarism costs 5, 2 and 2 rounds of global unrest.
  arrange: realm(p1, "humans", "federalism"); dwarf_colonies(p1, ["terran", "terran", "terran"]);
  steps:
    - p1: government communism
    - expect: {p1: {government: communism, unrest: 9}}

ruling_15_the_cost_of_each_route:
  about: The fewest links count, not the least unrest, and no route leads through Anarchy.
  arrange: realm(p1, "humans", "republic");
  steps:
    # To Capitalism, Republic, Communism, Colonialism, Federalism, Technocracy, Militarism,
    # Democrature, Anarchy and Nationalism.
    - expect:
        governments.map(|target| governments.federalism.route_to(target)): [5, 2, 9, 5, 0, 7, 7, 7, 0, 5]
        governments.map(|target| governments.republic.route_to(target)): [2, 0, 11, 7, 2, 9, 9, 4, 0, 7]
        governments.map(|target| governments.democrature.route_to(target)):
          [2, 4, 16, 12, 7, 14, 14, 0, 0, 12]
        governments.map(|target| governments.anarchy.route_to(target)): [4, 2, 11, 7, 2, 9, 9, 6, 0, 7]

ruling_15_one_change_a_round:
  about: A second change must wait for the next round.
  arrange: realm(p1, "humans", "republic");
  steps:
    - p1: government capitalism
    - refuse: {p1: government democrature}
    - p1: government democrature
    - expect: {game.round: 2, p1.unrest: 3}

ruling_15_limits_must_be_met_to_adopt:
  about: Neither three colonies nor four ships fit in a Republic.
  arrange: realm(p1, "humans", "capitalism"); dwarf_colonies(p1, ["terran", "terran", "terran"]);
  steps:
    - refuse: {p1: government republic}
    - do: desert(virgo0_c); for each in 0..4 { ship(p1, "scout", terra); }
    - refuse: {p1: government republic}
    - do: scrap(scout_4);
    - p1: government republic
    - expect: {p1.government: republic}

the_favourite_government_is_cheaper_to_adopt:
  about: Humans go from Republic to Colonialism for 7 rounds less 2.
  arrange: realm(p1, "humans", "republic");
  steps:
    - p1: government colonialism
    - expect: {p1.unrest: 5}
