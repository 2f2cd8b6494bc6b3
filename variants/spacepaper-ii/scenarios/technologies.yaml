a_level_costs_ten_science_and_counts_at_once:
  arrange: two_empires(); p1.science = 19; fleet(p1, terre, ["cruiser"]);
  start: turns
  steps:
    - p1: research speed
    - expect: {p1: {science: 9, tech: {speed: 1}}}
    - refuse: {p1: research speed}
    - p1: move terre abyss
    - expect: {game.round: 1, cruiser_1.at: abyss}

ruling_35_a_technology_point_is_spent_before_any_science:
  arrange: two_empires(); p1.science = 10; p1.tech_points = 1;
  start: turns
  steps:
    - p1: research range
    - expect: {p1: {tech_points: 0, science: 10, tech: {range: 1}}}

ruling_27_range_gives_av_at_levels_two_and_four_and_stops_at_five:
  arrange: two_empires(); p1.science = 60;
  start: turns
  steps:
    - expect: {p1.range: 5}
    - p1: research range
    - expect: {p1: {range: 8, advantage: 0}}
    - p1: research range
    - expect: {p1: {range: 10, advantage: 1}}
    - p1: research range
    - expect: {p1: {range: 12, advantage: 1}}
    - p1: research range
    - expect: {p1: {range: 15, advantage: 2}}
    - p1: research range
    - expect: {p1: {points_beyond_range: [], advantage: 2, science: 10}}
    - refuse: {p1: research range}

ruling_2_speed_pays_science_twice_and_then_a_technology_point:
  arrange: two_empires(); p1.tech_points = 5;
  start: turns
  steps:
    - p1: research speed
    - expect: {p1: {speed: 2, science: 0}}
    - p1: research speed
    - expect: {p1: {speed: 3, science: 2}}
    - p1: research speed
    - expect: {p1: {speed: 4, science: 2}}
    - p1: research speed
    - expect: {p1: {speed: 5, science: 7}}
    - p1: research speed
    - expect: {p1: {speed: 7, science: 7, tech_points: 1}}

ruling_35_military_pays_five_gold_and_then_two_cruisers:
  arrange: two_empires(); in_age("prelude"); stock(p1, 0, 0, 0); p1.tech.military = 3; p1.science = 20;
  start: turns
  steps:
    - p1: research military
    - expect: {p1: {military: 4, ore: {gold: 5}, ships: []}}
    - p1: research military
    - expect: {p1: {military: 5, ore: {total: 5}}, terre.ships: [cruiser_1, cruiser_2]}

shields_pay_five_steel_and_then_twenty:
  arrange: two_empires(); stock(p1, 0, 0, 0); p1.tech.shields = 1; p1.science = 40;
  start: turns
  steps:
    - p1: research shields
    - expect: {p1: {shields: 2, ore: {steel: 5}}}
    - p1: research shields
    - p1: research shields
    - expect: {p1.ore.total: 5}
    - p1: research shields
    - expect: {p1: {shields: 5, ore: {steel: 25}}}

affinity_pays_five_science_and_then_a_colony_ship:
  about: Humans start at level 1.
  arrange: two_empires(); p1.tech_points = 4;
  start: turns
  steps:
    - p1: research affinity
    - expect: {p1: {affinity: 2, science: 5}}
    - p1: research affinity
    - p1: research affinity
    - expect: {p1.ships: []}
    - p1: research affinity
    - expect: {p1: {affinity: 5, science: 5}, terre.ships: [colony_ship_1]}

politics_pays_fifteen_gold_for_the_level_owned_whatever_the_age:
  arrange: two_empires(); in_age("decline"); stock(p1, 0, 0, 0); p1.tech.politics = 4; p1.science = 10;
  start: turns
  steps:
    - p1: research politics
    - expect: {p1: {tech: {politics: 5}, politics: 3, ore: {gold: 15}}}

ruling_35_free_ships_appear_at_a_chosen_planet_as_far_as_the_markers_go:
  arrange: |
    two_empires(); p1.tech.military = 4; p1.science = 10;
    govern(p1, governments.dictatorship); colony(p1, abyss, 1);
    for count in 0..7 { fleet(p1, terre, ["cruiser"]); }
  start: turns
  steps:
    - p1: research military
    - refuse: {p1: elysium}
    - p1: abyss
    - expect: {abyss.ships: [cruiser_8], p1.ships.len(): 8}

every_last_level_has_a_hint_even_an_unlimited_range:
  arrange: two_empires(); p1.tech = 4;
  steps:
    - expect:
        technologies.count(|technology| research_hint(p1, technology) != ()): 6
