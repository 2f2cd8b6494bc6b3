# The Humans on Terre produce 1/1/1, and have an affinity of 1.
anarchy_allows_only_the_capital:
  arrange: two_empires();
  start: turns
  steps:
    - expect: {p1: {government: anarchy, colony_limit: 0}}
    - refuse: {p1: government dictatorship}

dictatorship_allows_a_colony_and_moving_up_costs_the_round:
  arrange: two_empires(); p1.tech.politics = 1; p1.science = 10; p2.science = 20;
  start: turns
  steps:
    - p1: government dictatorship
    - expect: {p1.colony_limit: 1, ore_production(p1): [1, 1, 1]}
    - p2: research range
    - until: question
    - expect: {asked: p2, game.round: 1}
    - p1: research range
    - expect: {game.round: 2}

democracy_adds_two_gold:
  arrange: two_empires(); p1.tech.politics = 2;
  start: turns
  steps:
    - refuse: {p1: government galactic_empire}
    - p1: government democracy
    - expect: {p1.colony_limit: 2, ore_production(p1): [1, 3, 1]}

federation_adds_two_steel:
  arrange: two_empires(); p1.tech.politics = 2;
  start: turns
  steps:
    - p1: government federation
    - expect: {p1.colony_limit: 2, ore_production(p1): [3, 1, 1]}

galactic_empire_adds_two_military:
  arrange: two_empires(); in_age("prelude"); p1.tech.politics = 3;
  start: turns
  steps:
    - refuse: {p1: government colonialism}
    - p1: government galactic_empire
    - expect: {p1: {colony_limit: 3, military: 2}, ore_production(p1): [1, 1, 1]}

colonialism_adds_affinity_and_as_a_favourite_costs_one_action_and_not_the_round:
  arrange: two_empires(); p1.tech.politics = 4; p1.science = 10;
  start: turns
  steps:
    - refuse: {p1: government technocracy}
    - refuse: {p1: government democrature}
    - refuse: {p1: government communism}
    - p1: government colonialism
    - expect: {p1: {colony_limit: 4, affinity: 2}, ore_production(p1): [3, 1, 1]}
    - until: question
    - expect: {asked: p2}
    - p1: research range
    - expect: {game.round: 1}

ruling_42_democrature_turns_spare_energy_into_gold:
  about: A line holds one of Terre's 3 energy.
  arrange: two_empires(); stock(p1, 0, 0, 0); p1.tech.politics = 5; powered_row(terre, "laboratory", 1);
  start: turns
  steps:
    - p1: government democrature
    - until: reckoning
    - expect: {by_ore(p1.ore): [0, 2, 0], p1.colony_limit: 4, ore_production(p1): [1, 3, 1]}

technocracy_turns_spare_energy_into_steel_and_keeps_both_earlier_bonuses:
  arrange: two_empires(); stock(p1, 0, 0, 0); p1.tech.politics = 5;
  start: turns
  steps:
    - p1: government technocracy
    - until: reckoning
    - expect: {by_ore(p1.ore): [3, 0, 0], p1: {colony_limit: 4, affinity: 2}, ore_production(p1): [3, 1, 1]}

communism_turns_what_the_shipyard_leaves_into_uranium:
  about: A fighter takes one of Terre's 3 energy.
  arrange: two_empires(); in_age("prelude"); stock(p1, 2, 2, 0); governed_by(p1, "communism");
  start: turns
  steps:
    - p1: ship terre fighter
    - until: reckoning
    - expect: {by_ore(p1.ore): [0, 0, 2], p1: {colony_limit: 4, military: 2}}

ruling_25_moving_up_may_skip_levels_but_keeps_the_tendency:
  arrange: two_empires(); governed_by(p1, "federation"); p1.tech.politics = 5;
  start: turns
  steps:
    - refuse: {p1: government democracy}
    - refuse: {p1: government galactic_empire}
    - p1: government technocracy
    - expect: {p1.government: technocracy}

moving_down_costs_one_action_may_change_tendency_and_sheds_colonies:
  arrange: |
    two_empires(); governed_by(p1, "federation"); colony(p1, abyss, 1); colony(p1, lowa_b, 1);
    p1.science = 10;
  start: turns
  steps:
    - p1: government dictatorship
    - p1: lowa_b
    - until: question
    - expect: {asked: p2, p1.colonies: [abyss], ore_production(p1): [2, 2, 2]}
    - refuse: {p1: government anarchy}
    - p1: research range
    - expect: {game.round: 1}

a_government_changes_only_as_the_first_action:
  arrange: two_empires(); p1.science = 10;
  start: turns
  steps:
    - p1: research politics
    - refuse: {p1: government dictatorship}
    - until: round 1
    - p1: government dictatorship
    - expect: {p1.government: dictatorship}

ruling_25_the_victim_of_a_regression_picks_the_government_and_the_colonies_lost:
  about: Decline leaves 2 of 4 levels of politics.
  arrange: |
    two_empires(); at_end_of("apogee"); governed_by(p1, "colonialism");
    for planet in [abyss, lowa_b, ellya] { colony(p1, planet, 1); }
  start: reckoning
  steps:
    - until: question
    - expect: {question: regression, options: [anarchy, dictatorship, democracy, federation]}
    - p1: democracy
    - p1: ellya
    - expect: {p1.government: democracy, p1.colonies.len(): 2, ellya: {owner: null, built: {habitat: 1}}}
