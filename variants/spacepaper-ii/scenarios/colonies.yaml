ruling_19_settling_uses_up_one_ship_and_needs_room_beside_the_capital:
  arrange: |
    two_empires(); stock(p1, 0, 0, 0);
    fleet(p1, abyss, ["colony_ship", "colony_ship"]); fleet(p1, lowa_b, ["colony_ship"]);
  start: turns
  steps:
    - refuse: {p1: settle abyss}
    - do: governed_by(p1, "dictatorship");
    - p1: settle abyss
    - expect:
        abyss: {owner: p1, population: 0, energy: 0}
        p1.ships.len(): 2
        ore_production(p1): [1, 1, 1]
        by_ore(p1.ore): [0, 2, 1]   # the bonus, for the Humans' affinity of 1
    - refuse: {p1: settle lowa_b}

only_a_colony_ship_on_a_free_planet_can_settle:
  arrange: |
    two_empires(); governed_by(p1, "dictatorship"); fleet(p1, abyss, ["cruiser"]);
    fleet(p1, elysium, ["colony_ship"]); fleet(p1, abyss_terre_1, ["colony_ship"]);
  start: turns
  steps:
    - refuse: {p1: settle abyss}
    - refuse: {p1: settle elysium}
    - refuse: {p1: settle abyss_terre_1}

the_colonisation_bonus_needs_usable_affinity:
  about: Apogee takes away the Humans' one level.
  arrange: |
    two_empires(); in_age("apogee"); stock(p1, 0, 0, 0);
    governed_by(p1, "dictatorship"); fleet(p1, abyss, ["colony_ship"]);
  start: turns
  steps:
    - p1: settle abyss
    - expect: {abyss.owner: p1, p1.ore.total: 0}

a_new_colony_starts_with_a_habitat_before_anything_else:
  arrange: two_empires(); stock(p1, 0, 0, 20); governed_by(p1, "dictatorship"); colony(p1, abyss, 0);
  start: turns
  steps:
    - refuse: {p1: build abyss laboratory}
    - p1: build abyss habitat
    - expect: {abyss: {population: 1, energy: 3}, ore_production(p1): [2, 2, 2]}

ruling_37_affinity_gives_free_habitats_that_meet_no_goal:
  about: Humans with affinity 5 take 2 off it on a telluric planet, and 3 on an oceanic one.
  arrange: |
    two_empires(); governed_by(p1, "galactic_empire"); p1.tech.affinity = 5;
    for planet in [gaia, abyss, sigma] { fleet(p1, planet, ["colony_ship"]); }
  start: turns
  steps:
    - p1: settle gaia
    - p1: settle abyss
    - p1: settle sigma
    - expect: {gaia.population: 3, abyss.population: 2, sigma.population: 1, p1.goal_points: 0}

ruling_18_the_capital_cannot_be_given_up:
  arrange: two_empires(); governed_by(p1, "dictatorship"); colony(p1, abyss, 1);
  start: turns
  steps:
    - refuse: {p1: abandon terre}
    - refuse: {p1: dismantle terre}

ruling_18_a_player_with_no_ship_and_rivals_over_the_capital_stays_in_the_game:
  arrange: two_empires(); stock(p1, 0, 0, 0); fleet(p2, terre, ["cruiser"]);
  start: turns
  steps:
    - until: round 1
    - until: income
    - expect: {p1.out: false, by_ore(p1.ore): [1, 1, 1]}

ruling_18_a_fleet_over_a_rival_colony_does_it_no_harm:
  arrange: |
    two_empires(); governed_by(p2, "dictatorship"); colony(p2, abyss, 1);
    fleet(p1, abyss_terre_1, ["cruiser"]);
  start: turns
  steps:
    - p1: move abyss_terre_1 abyss
    - expect: {cruiser_1.at: abyss, abyss: {owner: p2, population: 1}, ore_production(p2): [2, 2, 2]}

ruling_46_those_who_come_back_find_their_habitats_but_no_bonus:
  arrange: |
    two_empires(); stock(p1, 0, 0, 0); governed_by(p1, "dictatorship");
    colony(p1, abyss, 3); powered_row(abyss, "laboratory", 2); fleet(p1, abyss, ["colony_ship"]);
  start: turns
  steps:
    - p1: abandon abyss
    - expect: {abyss: {owner: null, population: 0, built: {laboratory: 2}}, ore_production(p1): [1, 1, 1]}
    - p1: settle abyss
    - expect: {abyss: {population: 3, science_yield: 2}, p1.ore.total: 0}

ruling_26_a_rival_resettles_without_habitats_and_buildings_wait_for_their_column:
  arrange: |
    two_empires(); stock(p2, 20, 0, 0); governed_by(p1, "dictatorship"); governed_by(p2, "dictatorship");
    colony(p1, abyss, 3); powered_row(abyss, "laboratory", 2); fleet(p2, abyss, ["colony_ship"]);
  start: turns
  steps:
    - p1: abandon abyss
    - p2: settle abyss
    - expect: {abyss: {owner: p2, population: 0, science_yield: 0, built: {laboratory: 2}}}
    - p2: build abyss habitat
    - p2: line abyss laboratory
    - expect: {abyss.science_yield: 1}
    - p2: build abyss habitat
    - expect: {abyss.science_yield: 2}

ruling_23_a_dismantled_colony_refunds_a_fifth_rounded_down_for_each_ore:
  about: Two habitats, a laboratory, a plant and a mine cost 12/2/16 and 48 of any ore in Expansion.
  arrange: |
    two_empires(); in_age("expansion"); stock(p1, 0, 0, 0); governed_by(p1, "dictatorship");
    colony(p1, abyss, 2);
    abyss.built.laboratory = 1; abyss.built.power_plant = 1; abyss.built.mine = 1; abyss.mines = ["gold"];
  start: turns
  steps:
    - p1: dismantle abyss 0 9
    - expect: {by_ore(p1.ore): [2, 9, 3], abyss: {owner: null, built: {total: 0}, mines: []}}

ruling_46_a_dismantled_colony_pays_its_founders_no_second_bonus:
  arrange: |
    two_empires(); stock(p1, 0, 0, 0); governed_by(p1, "dictatorship");
    colony(p1, abyss, 0); fleet(p1, abyss, ["colony_ship"]);
  start: turns
  steps:
    - p1: dismantle abyss
    - p1: settle abyss
    - expect: {abyss.owner: p1, p1: {ore.total: 0}}
