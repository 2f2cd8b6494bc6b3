# A price tag is steel, gold, uranium, and then any ore.
dawn_disarms_everyone_and_adds_science:
  arrange: two_empires(); p1.tech.military = 3; governed_by(p1, "galactic_empire");
  steps:
    - expect:
        p1: {military: 0, tech: {military: 3}, science_income: 1}
        price_tag(buildings.habitat): [0, 0, 0, 10]
        price_tag(buildings.laboratory): [0, 0, 2, 2]
        price_tag(buildings.power_plant): [4, 0, 8, 0]

e10_a_habitat_scores_five_at_once_in_dawn:
  arrange: two_empires(); stock(p1, 0, 10, 0);
  start: turns
  steps:
    - p1: build terre habitat
    - expect: {p1: {score: 5, ore: {total: 0}}, p2.score: 0, terre.population: 2}

prelude_opens_with_a_technology_point_and_scores_laboratories:
  arrange: two_empires(); at_end_of("dawn"); p1.tech.military = 3;
  round: 5
  start: reckoning
  steps:
    - until: income
    - expect:
        game: {round: 6, age: prelude, age_ends: 10}
        p1: {military: 3, science: 1, tech_points: 1}
        p2.tech_points: 1
        price_tag(buildings.habitat): [0, 0, 0, 15]
        price_tag(buildings.laboratory): [0, 0, 5, 5]
        price_tag(buildings.power_plant): [4, 0, 8, 0]
    - do: stock(p1, 0, 0, 25);
    - p1: build terre habitat
    - expect: {p1.goal_points: 0}
    - p1: build terre laboratory
    - expect: {p1.goal_points: 5}

expansion_doubles_speed_and_range_and_scores_colonies:
  arrange: |
    two_empires(); at_end_of("prelude"); governed_by(p1, "dictatorship"); fleet(p1, abyss, ["colony_ship"]);
  round: 10
  start: reckoning
  steps:
    - until: income
    - expect:
        game: {age: expansion, age_ends: 20}
        p1: {speed: 2, range: 10, science_income: 0, tech_points: 0}
        price_tag(buildings.habitat): [0, 0, 0, 20]
        price_tag(buildings.laboratory): [0, 0, 8, 8]
        price_tag(buildings.power_plant): [4, 0, 8, 0]
        price_tag(buildings.mine): [8, 2, 0, 0]
        price_tag(buildings.entertainment): [0, 8, 0, 0]
    - p1: settle abyss
    - expect: {p1.goal_points: 5}

apogee_doubles_science_and_culture_and_scores_entertainment:
  arrange: two_empires(); at_end_of("expansion"); p1.tech.affinity = 3; powered_row(terre, "laboratory", 1);
  round: 20
  start: reckoning
  steps:
    - until: income
    - expect:
        game: {age: apogee, age_ends: 35}
        p1: {speed: 1, range: 5, affinity: 2, science: 2}
        price_tag(buildings.habitat): [0, 0, 0, 25]
        price_tag(buildings.laboratory): [0, 0, 10, 10]
        price_tag(buildings.power_plant): [5, 0, 10, 0]
        price_tag(buildings.mine): [12, 3, 0, 0]
        price_tag(buildings.entertainment): [0, 10, 0, 0]
    - do: stock(p1, 0, 10, 0);
    - p1: build terre entertainment
    - p1: favour
    - expect: {p1: {goal_points: 5, culture_income: 2}}

e6_decline_lowers_usable_levels_but_not_owned_ones_and_scores_mines:
  arrange: |
    two_empires(); at_end_of("apogee"); colony(p1, terre, 2);
    p1.tech.politics = 5; p1.tech.affinity = 3; p1.tech.speed = 3;
  round: 35
  start: reckoning
  steps:
    - until: income
    - expect:
        game: {age: decline, age_ends: 40}
        p1: {politics: 3, affinity: 1, speed: 2}
        victory_cards.technological.worth(p1): 55   # all of 5 + 3 + 3 levels
        price_tag(buildings.habitat): [0, 0, 0, 40]
        price_tag(buildings.laboratory): [0, 0, 12, 12]
        price_tag(buildings.power_plant): [5, 0, 15, 0]
        price_tag(buildings.mine): [21, 7, 0, 0]
        price_tag(buildings.entertainment): [0, 20, 0, 0]
    - do: stock(p1, 21, 7, 0);
    - p1: build terre mine
    - p1: gold
    - expect: {p1.goal_points: 5}

ruling_12_twilight_takes_three_politics_down_to_zero_and_scores_habitats:
  arrange: |
    two_empires(); at_end_of("decline");
    p1.tech.politics = 5; p1.tech.affinity = 5; p1.tech.speed = 3; p2.tech.politics = 1;
  round: 40
  start: reckoning
  steps:
    - until: income
    - expect:
        game: {age: twilight, age_ends: 45}
        p1: {politics: 2, affinity: 0, speed: 1}
        p2.politics: 0
        price_tag(buildings.habitat): [0, 0, 0, 50]
        price_tag(buildings.laboratory): [0, 0, 5, 5]
        price_tag(buildings.power_plant): [4, 0, 8, 0]
        price_tag(buildings.mine): [16, 4, 0, 0]
        price_tag(buildings.entertainment): [0, 30, 0, 0]
    - do: stock(p1, 50, 0, 0);
    - p1: build terre habitat
    - expect: {p1.goal_points: 15}

ruling_28_the_lead_goes_to_the_largest_stock_and_not_to_production:
  arrange: |
    two_empires(); at_end_of("dawn"); p1.science = 4; p2.science = 3; powered_row(elysium, "laboratory", 1);
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.advantage: 1, p2.advantage: 0}

ruling_28_tied_leaders_all_gain:
  arrange: two_empires(); at_end_of("expansion"); p1.culture = 2; p2.culture = 2; p1.science = 9;
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.advantage: 1, p2.advantage: 2}   # Vulcans gain double

ruling_28_nobody_leads_with_nothing:
  arrange: two_empires(); at_end_of("apogee"); p1.science = 9;
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.advantage: 0, p2.advantage: 0}

two_ages_reward_science_and_three_reward_culture:
  arrange: two_empires();
  steps:
    - expect:
        ages.map(|age| age.contest): [science, science, culture, culture, culture, null]
