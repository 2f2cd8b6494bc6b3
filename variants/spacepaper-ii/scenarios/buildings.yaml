the_infrastructure_sheet_has_its_printed_columns:
  arrange: two_empires();
  steps:
    - expect:
        buildings.habitat.columns: [0, 1, 2, 3]
        buildings.laboratory.columns: [1, 2, 4]
        buildings.campus.columns: [4]
        buildings.power_plant.columns: [2, 3, 4]
        buildings.mine.columns: [2, 4]
        buildings.entertainment.columns: [1, 3, 4]

ruling_8_each_habitat_adds_population_and_takes_energy:
  about: Vulcans on Elysium, whose deposits are 2/1/3.
  arrange: two_empires(); stock(p2, 0, 40, 0);
  start: turns
  steps:
    - p2: build elysium habitat
    - expect: {elysium: {population: 2, energy: 2}, ore_production(p2): [2, 1, 2]}
    - p2: build elysium habitat
    - p2: build elysium habitat
    - expect: {elysium: {population: 4, energy: 0}, ore_production(p2): [2, 1, 3]}
    - refuse: {p2: build elysium habitat}

a_planet_holds_no_more_habitats_than_its_size:
  arrange: two_empires(); stock(p1, 0, 40, 0); governed_by(p1, "dictatorship"); colony(p1, sigma, 1);
  start: turns
  steps:
    - refuse: {p1: build sigma habitat}
    - p1: build terre habitat
    - refuse: {p1: build terre habitat}

ruling_24_any_ore_may_be_a_mix:
  arrange: two_empires(); stock(p1, 5, 5, 5);
  start: turns
  steps:
    - p1: build terre habitat 2 4
    - expect: {by_ore(p1.ore): [3, 1, 1]}

a_fixed_price_takes_no_other_ore_and_is_not_counted_twice:
  about: A laboratory costs 2 uranium and 2 of any ore.
  arrange: two_empires(); stock(p1, 9, 9, 1);
  start: turns
  steps:
    - refuse: {p1: build terre laboratory}
    - do: stock(p1, 0, 0, 3);
    - refuse: {p1: build terre laboratory}

ruling_11_a_laboratory_can_be_built_in_dawn_and_goes_on_by_itself:
  arrange: two_empires(); stock(p1, 0, 0, 8);
  start: turns
  steps:
    - p1: build terre laboratory
    - expect: {p1: {ore: {uranium: 4}, science_income: 2}, terre.spare_energy: 2}   # Dawn adds 1 science
    - refuse: {p1: build terre laboratory}   # the second needs population 2

mines_and_entertainment_wait_for_expansion:
  arrange: two_empires(); in_age("prelude"); stock(p1, 50, 50, 50); colony(p1, terre, 2);
  start: turns
  steps:
    - refuse: {p1: build terre mine}
    - refuse: {p1: build terre entertainment}

a_mine_adds_its_chosen_ore_beyond_the_cap:
  about: Humans draw 2 gold at most from a planet.
  arrange: two_empires(); in_age("expansion"); stock(p1, 8, 2, 0); colony(p1, terre, 2);
  start: turns
  steps:
    - p1: build terre mine
    - p1: gold
    - expect: {ore_production(p1): [2, 3, 1], p1.ore.total: 0}
    - p1: line terre mine
    - expect: {ore_production(p1): [2, 2, 1]}

entertainment_yields_culture_and_a_tile:
  arrange: two_empires(); in_age("expansion"); stock(p1, 0, 8, 0);
  start: turns
  steps:
    - p1: build terre entertainment
    - p1: insight
    - expect: {p1: {culture_income: 1, science: 5, ore: {gold: 0}}}

ruling_22_a_power_plant_needs_no_line:
  arrange: two_empires(); stock(p1, 4, 0, 8); colony(p1, terre, 2);
  start: turns
  steps:
    - p1: build terre power_plant
    - expect: {terre: {energy: 3, spare_energy: 3}, p1.ore.total: 0}

ruling_22_one_line_runs_a_whole_row_and_is_switched_once_for_each_action:
  arrange: |
    two_empires(); in_age("expansion"); colony(p1, terre, 2); terre.built.laboratory = 2; p1.science = 10;
  start: turns
  steps:
    - expect: {p1.science_income: 0}
    - p1: line terre laboratory
    - expect: {p1.science_income: 2, terre.spare_energy: 1}
    - refuse: {p1: line terre laboratory}
    - p1: research range
    - p1: line terre laboratory
    - expect: {game.round: 1, p1.science_income: 0, terre.spare_energy: 2}

a_line_switched_before_a_pass_can_be_switched_in_the_next_round:
  arrange: two_empires(); terre.built.laboratory = 1;
  start: turns
  steps:
    - p1: line terre laboratory
    - until: round 1
    - p1: line terre laboratory
    - expect: {game.round: 2, terre.lines.laboratory: false}

e11_a_habitat_that_takes_the_last_energy_switches_the_line_off:
  arrange: two_empires(); stock(p2, 10, 0, 0); colony(p2, elysium, 3); powered_row(elysium, "laboratory", 1);
  start: turns
  steps:
    - expect: {elysium.spare_energy: 0}
    - p2: build elysium habitat
    - expect: {elysium: {energy: 0, live_lines: [], science_yield: 0}}
    - refuse: {p2: line elysium laboratory}

the_owner_picks_which_line_goes_off:
  arrange: |
    two_empires(); stock(p2, 10, 0, 0); colony(p2, elysium, 2);
    powered_row(elysium, "laboratory", 1); powered_row(elysium, "entertainment", 1);
  start: turns
  steps:
    - p2: build elysium habitat
    - p2: laboratory
    - expect: {elysium.live_lines: [entertainment]}

ruling_36_the_campus_is_a_laboratory_that_needs_no_line:
  arrange: two_empires(); in_age("prelude"); stock(p2, 0, 0, 10); colony(p2, elysium, 3);
  start: turns
  steps:
    - refuse: {p2: build elysium campus}
    - do: colony(p2, elysium, 4);
    - p2: build elysium campus
    - expect: {elysium: {energy: 0, science_yield: 1}, p2: {goal_points: 5, ore: {total: 0}}}
