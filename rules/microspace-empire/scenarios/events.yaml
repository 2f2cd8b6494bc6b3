the_asteroid_and_the_derelict_ship_give_what_storage_can_hold:
  arrange: reign(p1, "year_1", []); stock(p1, 2, 0);
  start: event
  dice: [asteroid, derelict_ship]
  steps:
    - until: event
    - expect: {p1.stock: {metal: 2, wealth: 1}}
    - until: event
    - expect: {p1.stock: {metal: 3, wealth: 2}}

e4_ruling_11_a_strike_crosses_the_change_of_year:
  arrange: reign(p1, "year_1", ["wolf_359", "proxima"]); last_turn();
  start: event
  dice: [strike, peace]
  steps:
    - until: collection
    - expect: {game.year: year_2, p1.stock.total: 0}
    - until: collection
    - expect: {p1.stock: {metal: 3, wealth: 1}}

e4_ruling_10_robot_workers_collect_half_of_each_rounded_up:
  arrange: reign(p1, "year_1", ["wolf_359", "proxima"]); p1.known = ["robot_workers"];
  start: event
  dice: [strike]
  steps:
    - until: collection
    - expect: {p1.stock: {metal: 2, wealth: 1}}

e5_ruling_8_hyper_television_holds_a_major_revolt_off:
  arrange: reign(p1, "year_2", ["wolf_359", "procyon"]); p1.known = ["hyper_television"];
  start: event
  dice: [major_revolt, 2]
  steps:
    - until: event
    - expect: {game.unaligned: [], systems.wolf_359.resistance: 5}

e5_ruling_4_a_revolt_takes_the_weakest_system_and_not_the_home_world:
  arrange: reign(p1, "year_2", ["wolf_359", "procyon"]); p1.known = ["hyper_television"];
  start: event
  dice: [major_revolt, 3]
  steps:
    - until: event
    - expect: {game.unaligned: [wolf_359], p1.production: {metal: 1, wealth: 2}}

ruling_9_chance_picks_where_a_minor_revolt_strikes:
  arrange: reign(p1, "year_1", ["cygnus", "wolf_359", "sirius"]);
  start: event
  dice: [minor_revolt, wolf_359, 4]
  steps:
    - until: event
    - expect: {game.unaligned: [wolf_359]}

e6_ruling_7_a_large_invasion_strikes_the_latest_reconquest:
  arrange: reign(p1, "year_1", ["proxima", "tau_ceti"]); lose(p1, systems.proxima);
  dice: [6, large_invasion, 4]
  steps:
    - p1: attack proxima
    - until: event
    - expect: {game.unaligned: [proxima], p1.provinces: [tau_ceti]}

planetary_defenses_hold_an_invasion_off:
  arrange: reign(p1, "year_1", ["proxima"]); p1.known = ["robot_workers", "planetary_defenses"];
  start: event
  dice: [large_invasion, 4]
  steps:
    - until: event
    - expect: {p1.provinces: [proxima]}

e7_a_small_invasion_spares_a_lone_home_world_in_the_first_year:
  arrange: reign(p1, "year_1", []); unaligned(["sirius"]);
  start: event
  dice: [small_invasion]
  steps:
    - until: event
    - expect: {ending: null, game.unaligned: [sirius]}

e7_ruling_5_ruling_6_in_the_second_year_it_is_defeat_with_no_score:
  arrange: reign(p1, "year_2", []); unaligned(["sirius"]); p1.known = ["robot_workers", "planetary_defenses"];
  start: event
  dice: [small_invasion]
  steps:
    - until: end
    - expect: {ending: defeat, winners: [], p1.score: 0}

the_threats_have_their_forces:
  steps:
    - expect:
        events.skip(4).map(|event| [event.force.year_1, event.force.year_2]): [[1, 2], [1, 3], [1, 2], [2, 3]]
