e2_five_thrusters_draw_five_cards:
  arrange: launch(5, s1);
  steps:
    - until: question
    - expect: {p1.hand: 5}

e3_a_frombola_takes_no_third_laser:
  arrange: launch(4, s1); p1.ship.laser = 1;
  dice: [empty_space, empty_space]
  steps:
    - p1: buy laser
    - expect: {p1: {ship.laser: 2, hand: 2, experience.trade: 1}}
    - refuse: {p1: buy laser}

ruling_5_payments_have_no_effect_and_come_in_any_order:
  arrange: launch(6, s1);
  dice: [pulsar, meteors, pilgrims, distant_lights, wormhole, caravan]
  steps:
    - p1: explore
    - p1: buy trader
    - p1: move s2
    - p1: explore
    - expect:
        p1: {sector: s2, points: 0, ship.trader: 1, experience: {science: 1, diplomacy: 0, trade: 2}}
        game.discards.len(): 6

a_spatha_pays_a_card_more:
  arrange: launch(2, s1); p2.class = "spatha";
  steps:
    - expect:
        fittings.map(|fitting| p1.price(fitting)): [2, 2, 2, 2, 3, 3, 3, 3]
        fittings.map(|fitting| p2.price(fitting)): [3, 3, 3, 3, 4, 4, 4, 4]

ruling_20_a_ship_can_lose_its_last_thruster_and_buy_one_for_a_card:
  arrange: launch(1, s2);
  dice: [meteors, 1, empty_space]
  steps:
    - p1: explore
    - expect: {p1.ship.thruster: 0}
    - p1: pass
    - p1: buy thruster
    - expect: {game.round: 2, p1: {ship.thruster: 1, hand: 0}}

ruling_37_a_ship_with_one_thruster_draws_enough_for_a_second:
  arrange: launch(1, s5); p2.class = "spatha"; p2.ship.thruster = 1;
  dice: [empty_space, empty_space, pilgrims, pilgrims, pilgrims]
  steps:
    - p1: buy thruster
    - p2: buy thruster
    - expect: {game.round: 1, p1: {ship.thruster: 2, draws: 2}, p2: {ship.thruster: 2, draws: 3}}
    - do: p2.ship.thruster = 0;
    - expect: {p2.draws: 1}

ruling_20_the_base_repairs_nothing:
  arrange: launch(1, s1); p1.ship.scanner = 0;
  steps:
    - p1: dock
    - expect: {p1: {berth: base, ship: {thruster: 1, scanner: 0}}}

ruling_30_experts_run_out_and_experience_stops_at_its_cap:
  players: 3
  arrange: |
    launch(6, s1); p2.ship.diplomat = 4; p3.ship.diplomat = 2;
    p1.ship.trapper = 3; train(p1, [0, 0, 4, 0]);
  dice: [empty_space, empty_space, empty_space]
  steps:
    - refuse: {p1: buy diplomat}
    - p1: buy trader
    - expect: {p1: {experience.trade: 4, experts.total: 4, hand: 3}}
    - refuse: {p1: buy trapper}

e10_promotion_keeps_missions_devices_and_experience:
  arrange: |
    launch(2, s1); train(p1, [1, 2, 0, 3]);
    p1.earned.contacts = 12; p1.missions = 2; p1.devices = ["nanoprobes"];
    p1.ship.trader = 2; p1.ship.laser = 2;
  steps:
    - p1: dock
    - p1: thruster
    - p1: squad
    - expect:
        p1:
          class: spatha
          missions: 2
          devices: [nanoprobes]
          experience: {science: 1, diplomacy: 2, trade: 0, capture: 3}
        p1.ship: {thruster: 7, laser: 1, scanner: 1, detector: 1, squad: 4, trader: 0}
        p1.is_due_promotion: false

ruling_17_the_base_counts_as_a_planet:
  about: Eleven VP bring no promotion. Docking ends the turn, and the next one cannot end in a landing.
  arrange: launch(3, s1); p1.earned.contacts = 11; face_up("alpha", s1, aliens.mubbs);
  steps:
    - p1: dock
    - until: question
    - expect: {asked: p2, p1.class: frombola}
    - p2: pass
    - refuse: {p1: land alpha}
    - refuse: {p1: dock}
    - expect: {game.round: 2, p1: {berth: space, hand: 3}}

ruling_18_a_recall_promotes_even_after_a_take_off:
  arrange: launch(3, s1); p1.berth = "base"; p1.earned.contacts = 12;
  dice: [empty_space, imperial_recall]
  steps:
    - p1: move s2
    - p1: explore
    - p1: laser
    - p1: laser
    - until: question
    - expect: {asked: p2, p1: {class: spatha, sector: s1, berth: base, ship.laser: 3}}
