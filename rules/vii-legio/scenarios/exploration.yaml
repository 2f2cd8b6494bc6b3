e4_a_border_costs_its_toll:
  arrange: launch(3, s1);
  dice: [pilgrims]
  steps:
    - refuse: {p1: move s4}
    - p1: move s2
    - expect: {p1: {sector: s2, hand: 2, experience.total: 0}, game.discards: [pilgrims]}

ruling_32_several_borders_are_crossed_at_once_and_either_way:
  arrange: launch(3, s4);
  dice: [empty_space, empty_space, empty_space]
  steps:
    - p1: move s2
    - expect: {p1: {sector: s2, hand: 0}}

ruling_4_unused_cards_go_back_unseen:
  arrange: launch(5, s1);
  dice: [star_shoal]
  steps:
    - p1: explore
    - p1: pass
    - until: question
    - expect: {p1: {hand: 0, experience.capture: 1}, game: {deck.size: 52, discards: [star_shoal]}}

ruling_6_the_discards_go_under_a_short_deck:
  about: The last card comes first, with no die; R.A.Z. then brings all 53 back, once the turn is over.
  arrange: launch(3, s1); deck_down_to(["raz"]);
  dice: [pulsar]
  steps:
    - p1: explore
    - p1: explore
    - expect: {game.discards: [raz, pulsar], game.deck.size: 51}
    - until: turn
    - expect: {game.discards: [], game.deck.size: 53}

a_discarded_raz_resets_the_deck_too:
  arrange: launch(1, s1);
  dice: [raz]
  steps:
    - p1: move s2
    - until: turn
    - expect: {game.deck.size: 53}

a_wildcard_gives_the_choice_and_conditions_must_be_met:
  arrange: launch(4, s1);
  dice: [old_archive, derelict, anomaly, derelict]
  steps:
    - p1: explore
    - p1: capture
    - p1: explore
    - p1: explore
    - do: p1.ship.squad = 2;
    - p1: explore
    - p1: trade
    - expect: {p1.experience: {science: 1, diplomacy: 0, trade: 1, capture: 1}}

e1_ruling_23_a_detector_works_once_a_turn:
  arrange: launch(2, s1); p1.ship.detector = 2;
  dice: [meteors]
  steps:
    - p1: explore
    - p1: "yes"
    - expect: {p1: {ready: {detector: 1, scanner: 1}, ship.detector: 2, experience.science: 0}}
    - until: round 1
    - expect: {p1.ready: {detector: 2, scanner: 1}}

ruling_22_ruling_23_a_new_detector_avoids_one_hostile_ship_for_no_reward:
  arrange: launch(4, s1); p1.ship.laser = 1;
  dice: [empty_space, empty_space, xeno_skiff, xeno_skiff]
  steps:
    - p1: buy detector
    - p1: explore
    - p1: "yes"
    - expect: {p1: {points: 0, experience.science: 0}}
    - p1: explore
    - expect: {p1: {points: 1, experience.science: 1}}

ruling_23_a_detector_that_replaces_a_used_one_works_at_once:
  about: The only detector is used, then destroyed. The one bought in its place has not been used.
  arrange: launch(5, s1); p1.ship.detector = 1;
  dice: [meteors, meteors, 7, empty_space, empty_space]
  steps:
    - p1: explore
    - p1: "yes"
    - p1: explore
    - p1: buy detector
    - expect: {p1: {ship.detector: 1, ready.detector: 1}}

ruling_23_a_scanner_that_replaces_one_given_up_works_at_once:
  arrange: launch(3, s1); p1.used.scanner = 1;
  dice: [holodeck, empty_space, empty_space]
  steps:
    - p1: explore
    - p1: "yes"
    - p1: scanner
    - p1: science
    - p1: buy scanner
    - expect: {p1: {ship.scanner: 1, ready.scanner: 1}}

risks_cost_cards_or_send_the_ship_home:
  arrange: launch(6, s5);
  dice: [ion_storm, pilgrims, caravan, gravity_well, wormhole]
  steps:
    - p1: explore
    - expect: {p1.hand: 3}
    - p1: explore
    - expect: {p1.hand: 0}
    - p1: explore
    - expect: {p1: {sector: s1, berth: base, experience.science: 3, experience.total: 3}}

ruling_35_each_special_mission_pays_more_up_to_four:
  arrange: launch(4, s4); p1.ship.laser = 2; p1.ship.squad = 3; p1.missions = 2;
  dice: [convoy, deep_survey, rescue, convoy]
  steps:
    - p1: explore
    - expect: {p1.missions: 2}   # the convoy is in zone A
    - p1: explore
    - p1: explore
    - do: p1.sector = s1; reset_deck();
    - p1: explore
    - expect: {p1: {missions: 4, points: 7}}

ruling_29_an_exo_technology_costs_equipment_and_the_next_turn:
  arrange: launch(2, s1);
  dice: [holodeck, nanoprobes]
  steps:
    - p1: explore
    - p1: "yes"
    - p1: scanner
    - p1: diplomacy
    - p1: explore   # a Frombola has no room for the other
    - expect: {p1: {devices: [holodeck], ship.scanner: 0, experience.diplomacy: 1}}
    - until: round 1
    - until: question
    - expect: {game.round: 2, asked: p2}
    - p2: pass
    - until: question
    - expect: {game.round: 3, asked: p1}

ruling_29_a_spatha_may_decline_the_second_or_take_it:
  arrange: launch(2, s1); p1.class = "spatha"; p1.devices = ["holodeck"];
  dice: [nanoprobes, nanoprobes]
  steps:
    - p1: explore
    - p1: "no"
    - expect: {p1: {devices: [holodeck], turns_to_miss: 0}}
    - do: reset_deck();
    - p1: explore
    - p1: "yes"
    - p1: thruster
    - p1: trade
    - expect: {p1: {devices: [holodeck, nanoprobes], ship.thruster: 1}}
