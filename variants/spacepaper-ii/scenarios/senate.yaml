ruling_29_a_subsidy_is_used_up_for_the_table_until_the_next_age:
  arrange: two_empires(); at_end_of("dawn"); stock(p1, 0, 0, 0); p1.advantage = 2; p2.advantage = 2;
  start: turns
  steps:
    - p1: senate subsidy 1 3
    - expect: {by_ore(p1.ore): [1, 3, 1], p1.advantage: 0}
    - refuse: {p2: senate subsidy}
    - until: round 1
    - p2: senate subsidy 5
    - expect: {game.age: prelude, p2.advantage: 0}

a_market_reset_needs_four_advantage:
  arrange: two_empires(); p1.advantage = 3; game.market.gold = 2;
  start: turns
  steps:
    - refuse: {p1: senate market_reset}
    - do: p1.advantage = 4;
    - p1: senate market_reset
    - expect: {p1.advantage: 0, game.market.gold: 0}

ruling_43_a_festival_builds_an_entertainment_that_meets_the_goal:
  arrange: two_empires(); in_age("apogee"); stock(p1, 0, 0, 0); p1.advantage = 8;
  start: turns
  steps:
    - p1: senate festival
    - p1: insight
    - expect: {terre.built.entertainment: 1, p1: {advantage: 0, goal_points: 5, science: 5}}

a_festival_needs_the_age_and_a_plot:
  arrange: two_empires(); in_age("prelude"); p1.advantage = 8;
  start: turns
  steps:
    - refuse: {p1: senate festival}
    - do: in_age("expansion"); terre.built.entertainment = 1;
    - refuse: {p1: senate festival}

ruling_43_renewal_skips_decline:
  arrange: two_empires(); at_end_of("apogee"); p1.advantage = 12;
  round: 35
  start: turns
  steps:
    - p1: senate renewal
    - until: round 35
    - until: income
    - expect: {game: {age: twilight, age_ends: 40}, p1.advantage: 0}

renewal_comes_too_late_in_decline:
  arrange: two_empires(); in_age("decline"); p1.advantage = 12;
  start: turns
  steps:
    - refuse: {p1: senate renewal}

ruling_43_the_colony_cap_holds_everyone_to_three_for_good:
  arrange: |
    two_empires(); at_end_of("dawn"); p1.advantage = 15; governed_by(p2, "colonialism");
    for planet in [iris, urans, terra_1, eka_a] { colony(p2, planet, 1); }
  start: turns
  steps:
    - p1: senate colony_cap
    - p2: eka_a
    - expect: {p1: {advantage: 0, colony_limit: 0}, p2.colonies.len(): 3, eka_a.owner: null}
    - until: round 1
    - until: income
    - expect: {game.age: prelude, p2.colony_limit: 3}
    - do: p1.advantage = 15;
    - refuse: {p1: senate colony_cap}

ruling_43_the_tyranny_ban_forces_a_regression_but_spares_communism:
  arrange: two_empires(); p1.advantage = 20; governed_by(p1, "communism"); governed_by(p2, "galactic_empire");
  start: turns
  steps:
    - p1: senate tyranny_ban
    - until: question
    - expect: {asked: p2, options: [anarchy, democracy, federation]}
    - p2: anarchy
    - expect: {p1: {government: communism, advantage: 0}, p2.government: anarchy}
    - refuse: {p2: government dictatorship}
    - refuse: {p2: government galactic_empire}
