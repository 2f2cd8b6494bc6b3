e3_ruling_19_interspecies_commerce_trades_once_after_the_cap:
  arrange: reign(p1, "year_1", ["wolf_359"]); stock(p1, 3, 0); p1.known = ["interspecies_commerce"];
  start: collection
  steps:
    - until: question
    - expect: {p1.stock: {metal: 3, wealth: 1}}
    - p1: trade metal wealth
    - expect: {p1.stock: {metal: 1, wealth: 2}}
    - refuse: {p1: trade wealth metal}

there_is_no_trade_without_commerce:
  arrange: reign(p1, "year_1", []); stock(p1, 3, 0);
  start: collection
  steps:
    - refuse: {p1: trade metal wealth}

ruling_12_ruling_13_two_wealth_buy_one_metal_even_in_a_strike:
  arrange: |
    reign(p1, "year_1", []); stock(p1, 0, 2);
    p1.known = ["interspecies_commerce"]; p1.on_strike = true;
  start: collection
  steps:
    - p1: trade wealth metal
    - expect: {p1.stock: {metal: 1, wealth: 0}}

ruling_14_nothing_is_offered_that_could_only_waste:
  arrange: reign(p1, "year_1", []); stock(p1, 3, 3); p1.known = ["interspecies_commerce"]; p1.military = 3;
  start: collection
  steps:
    - refuse: {p1: trade metal wealth}
    - refuse: {p1: build}

interstellar_banking_stores_five:
  arrange: |
    reign(p1, "year_1", ["wolf_359", "proxima"]); stock(p1, 3, 3);
    p1.known = ["interspecies_commerce"];
  start: development
  dice: [peace]
  steps:
    - p1: research interstellar_banking
    - until: collection
    - expect: {p1.stock: {metal: 5, wealth: 1}}

capital_ships_allow_a_build_in_the_same_turn_and_only_one:
  arrange: |
    reign(p1, "year_1", []); stock(p1, 5, 5); p1.military = 3;
    p1.known = ["interspecies_commerce", "interstellar_banking"];
  start: development
  steps:
    - p1: research capital_ships
    - p1: build
    - expect: {p1: {military: 4, most_military: 5, stock: {metal: 4, wealth: 1}}}
    - refuse: {p1: build}

one_technology_a_turn_after_a_build:
  arrange: |
    reign(p1, "year_1", []); stock(p1, 1, 5);
    p1.known = ["interspecies_commerce", "interstellar_banking"];
  start: development
  steps:
    - refuse: {p1: research planetary_defenses}
    - p1: build
    - p1: research robot_workers
    - do: stock(p1, 0, 5);
    - refuse: {p1: research hyper_television}

the_technologies_have_their_prices_and_come_in_pairs:
  steps:
    - expect:
        technologies.map(|technology| technology.price): [3, 4, 2, 4, 3, 5, 2, 3]
        technologies.flat_map(|technology| technology.needs):
          [capital_ships, robot_workers, hyper_television, interspecies_commerce]
