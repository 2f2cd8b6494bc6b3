a_fighter_costs_two_steel_two_gold_and_one_energy:
  arrange: two_empires(); stock(p1, 5, 5, 5);
  start: turns
  steps:
    - p1: ship terre fighter
    - expect:
        p1.ore: {steel: 3, gold: 3, uranium: 5}
        terre: {spare_energy: 2, hull: null}
        fighter_1: {owner: p1, at: terre, moved: false}

a_cruiser_costs_three_steel_two_uranium_and_two_energy:
  arrange: two_empires(); stock(p1, 5, 5, 5);
  start: turns
  steps:
    - p1: ship terre cruiser
    - expect:
        p1.ore: {steel: 2, gold: 5, uranium: 3}
        terre.spare_energy: 1
        cruiser_1.at: terre

ruling_21_a_colony_ship_is_paid_first_and_built_in_instalments:
  about: Terre has 3 energy a round, and the ship needs 5.
  arrange: two_empires(); stock(p1, 10, 2, 0);
  start: turns
  steps:
    - p1: ship terre colony_ship
    - expect: {p1.ore.total: 0, p1.ships: [], terre: {hull: colony_ship, hull_needs: 2, spare_energy: 0}}
    - refuse: {p1: ship terre colony_ship}
    - until: round 1
    - p1: ship terre colony_ship
    - expect:
        p1: {ships: [colony_ship_1], ore: {steel: 1, gold: 1, uranium: 1}}   # the income is untouched
        terre: {hull: null, spare_energy: 1}

ruling_21_a_colony_has_one_hull_at_a_time:
  arrange: two_empires(); stock(p1, 20, 20, 20); terre.hull = "colony_ship"; terre.hull_needs = 4;
  start: turns
  steps:
    - refuse: {p1: ship terre fighter}
    - p1: ship terre colony_ship
    - expect: {terre.hull_needs: 1, p1.ore.total: 60}

ruling_21_a_line_takes_its_energy_before_the_shipyard:
  arrange: two_empires(); stock(p1, 10, 2, 0); terre.built.laboratory = 1; terre.lines.laboratory = true;
  start: turns
  steps:
    - p1: ship terre colony_ship
    - expect: {terre.hull_needs: 3}

ruling_21_a_hull_is_lost_with_its_colony:
  arrange: |
    two_empires(); stock(p1, 10, 2, 0);
    govern(p1, governments.dictatorship); colony(p1, abyss, 1);
  start: turns
  steps:
    - p1: ship abyss colony_ship
    - expect: {abyss.hull: colony_ship}
    - p1: abandon abyss
    - expect: {abyss.hull: null, p1.ships: [], p1.ore.total: 0}

a_ship_needs_the_very_ores_of_its_price:
  arrange: two_empires(); stock(p1, 3, 50, 1);
  start: turns
  steps:
    - refuse: {p1: ship terre cruiser}
    - p1: ship terre fighter
    - expect: {p1.ships: [fighter_1]}

ruling_10_a_player_has_ten_fighters_and_eight_cruisers_at_most:
  arrange: |
    two_empires(); stock(p1, 20, 20, 20); stock(p2, 20, 20, 20);
    for count in 0..9 { fleet(p1, terre, ["fighter"]); }
    for count in 0..7 { fleet(p2, elysium, ["cruiser"]); }
  start: turns
  steps:
    - p1: ship terre fighter
    - p2: ship elysium cruiser
    - refuse: {p1: ship terre fighter}
    - p1: ship terre cruiser   # a rival's markers are their own
    - refuse: {p2: ship elysium cruiser}
    - expect: {p1.ships.len(): 11, p2.ships.len(): 8}

ruling_10_a_hull_counts_among_the_three_colony_ships:
  arrange: |
    two_empires(); stock(p1, 20, 4, 0);
    govern(p1, governments.dictatorship); colony(p1, abyss, 1);
    fleet(p1, terre, ["colony_ship", "colony_ship"]);
  start: turns
  steps:
    - p1: ship terre colony_ship
    - refuse: {p1: ship abyss colony_ship}
    - p1: sell colony_ship_1
    - p1: ship abyss colony_ship
    - expect: {game.round: 1, abyss.hull: colony_ship}

ruling_23_selling_a_ship_is_an_action_and_each_ore_rounds_down:
  about: A fifth of 10 steel and 2 gold is 2 steel. A fifth of 3 steel and 2 uranium is nothing.
  arrange: two_empires(); stock(p1, 0, 0, 0); fleet(p1, terre, ["colony_ship", "cruiser"]);
  start: turns
  steps:
    - p1: sell colony_ship_1
    - until: question
    - expect: {asked: p2, p1: {ships: [cruiser_1], ore: {steel: 2, gold: 0}}}
    - p1: sell cruiser_1
    - expect: {p1: {ships: [], ore: {total: 2}}}

e2_ruling_1_a_cruiser_has_the_power_of_the_military_level:
  arrange: |
    two_empires(); in_age("prelude"); p1.tech.military = 3;
    fleet(p1, terre, ["fighter", "cruiser", "colony_ship"]);
  start: turns
  steps:
    - expect: {cruiser_1.power: 3, fighter_1.power: 3/2, colony_ship_1.power: 3/4}

e2_a_factor_of_two_gives_the_six_of_the_rulebook:
  set: {ship_classes.cruiser.power: 2}
  arrange: two_empires(); in_age("prelude"); p1.tech.military = 3; fleet(p1, terre, ["cruiser"]);
  start: turns
  steps:
    - expect: {cruiser_1.power: 6}
