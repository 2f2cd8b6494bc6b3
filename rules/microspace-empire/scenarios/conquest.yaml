e1_a_tie_conquers:
  dice: [cygnus, 5]
  steps:
    - p1: explore near
    - until: collection
    - expect:
        p1: {empire: [home_world, cygnus], production: {metal: 1, wealth: 2}, stock: {metal: 1, wealth: 2}}

e2_ruling_17_a_hopeless_attack_is_legal_and_military_stops_at_zero:
  arrange: reign(p1, "year_1", []); p1.military = 1;
  dice: [epsilon_eridani, 6, peace, 6]
  steps:
    - p1: explore near
    - expect: {game.unaligned: [epsilon_eridani], p1.military: 0}
    - p1: attack epsilon_eridani
    - expect: {game.unaligned: [epsilon_eridani], p1.military: 0, game.round: 2}

one_choice_a_turn:
  arrange: reign(p1, "year_1", []); unaligned(["sirius"]);
  dice: [tau_ceti, 4]
  steps:
    - p1: explore near
    - until: question
    - expect: {options: [build, pass]}

e8_ruling_1_any_unaligned_system_closes_the_distant_deck:
  about: Four near cards are still face down, which does not matter.
  arrange: |
    reign(p1, "year_1", ["tau_ceti", "cygnus", "sirius"]);
    p1.known = ["capital_ships", "forward_starbases"]; p1.military = 4;
  dice: [polaris, 4, peace]
  steps:
    - p1: explore distant
    - expect: {game.unaligned: [polaris], p1.military: 3}
    - refuse: {p1: explore distant}
    - until: question
    - expect: {options: [explore, attack, pass]}

the_distant_deck_needs_forward_starbases:
  arrange: reign(p1, "year_1", []);
  steps:
    - refuse: {p1: explore distant}

ruling_2_a_distant_system_can_be_retaken_while_others_are_unaligned:
  arrange: |
    reign(p1, "year_1", []); unaligned(["canopus", "galaxys_edge"]);
    p1.known = ["capital_ships", "forward_starbases"]; p1.military = 4;
  dice: [6]
  steps:
    - p1: attack galaxys_edge
    - expect: {p1.provinces: [galaxys_edge], game.unaligned: [canopus]}

ruling_3_an_empty_deck_cannot_be_named:
  arrange: reign(p1, "year_1", systems.filter(|system| system.deck == "near"));
  steps:
    - refuse: {p1: explore near}

e9_ruling_16_interstellar_diplomacy_conquers_with_no_die:
  arrange: |
    reign(p1, "year_2", ["sirius"]); unaligned(["epsilon_eridani"]); stock(p1, 0, 5);
    p1.known = ["interspecies_commerce", "interstellar_banking", "hyper_television"];
  start: development
  dice: [peace]
  steps:
    - p1: research interstellar_diplomacy
    - p1: attack epsilon_eridani
    - expect: {p1: {provinces: [sirius, epsilon_eridani], military: 0}}

e9_ruling_15_passing_forfeits_diplomacy:
  arrange: reign(p1, "year_2", ["sirius"]); unaligned(["epsilon_eridani"]); p1.has_envoy = true;
  dice: [peace, 6]
  steps:
    - p1: pass
    - p1: attack epsilon_eridani
    - expect: {game.unaligned: [epsilon_eridani]}

ruling_15_diplomacy_outlasts_the_change_of_year:
  arrange: reign(p1, "year_1", []); last_turn(); p1.has_envoy = true;
  start: event
  dice: [peace, procyon]
  steps:
    - p1: explore near
    - expect: {game.year: year_2, p1.provinces: [procyon]}

the_systems_have_their_figures:
  about: The whole galaxy yields 4 of each, and 14 points.
  arrange: reign(p1, "year_1", systems.skip(1));
  steps:
    - expect:
        p1.provinces.map(|system| system.resistance): [4, 5, 5, 6, 6, 7, 8, 9, 9, 10]
        p1.provinces.filter(|system| system.yields.metal > 0): [wolf_359, proxima, polaris]
        p1.production: {metal: 4, wealth: 4}
        p1.empire.sum(|system| system.points): 14
