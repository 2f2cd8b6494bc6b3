e5_a_discovery_scores_and_deals_a_face_down_alien:
  players: 3
  arrange: launch(2, s3);
  dice: [radio_chatter, napos]
  steps:
    - p1: explore
    - p1: gamma
    - expect:
        p1: {points: 1, experience.diplomacy: 1}
        s3.uncharted: 2
        gamma: {sector: s3, face_down: napos, alien: null}
        game.pile_a.size: 23

zone_b_deals_from_its_own_pile:
  arrange: launch(2, s5);
  dice: [orbital_port, cendari]
  steps:
    - p1: explore
    - p1: beta
    - expect: {game: {pile_a.size: 24, pile_b.size: 20}, s5.uncharted: 0}

e6_ruling_25_a_charted_sector_ignores_the_card_and_its_symbol:
  arrange: launch(2, s1); p2.sector = s2; s2.uncharted = 0;
  dice: [green_world]
  steps:
    - p2: explore
    - expect: {p2: {points: 0, experience.total: 0}, game: {free_tokens: [alpha, beta], pile_a.size: 24}}

a_discovery_needs_a_free_token:
  arrange: launch(2, s1); face_up("alpha", s2, aliens.mubbs); face_up("beta", s2, aliens.quorri);
  dice: [distant_lights]
  steps:
    - p1: explore
    - expect: {p1.points: 0, s1.uncharted: 2}

ruling_24_a_scanner_reaches_one_card_a_turn_anywhere_but_sector_x:
  arrange: |
    launch(2, s1);
    deal_alien(planet_of("alpha"), s5); deal_alien(planet_of("beta"), s2);
    deal_alien(planet_of("x"), sector_x);
  dice: [cendari, mubbs, aionides]
  steps:
    - refuse: {p1: scan x}
    - p1: scan alpha
    - refuse: {p1: scan beta}
    - p1: scan beta
    - expect: {game.round: 2, alpha: {scanned_by: [p1], alien: null}, beta.scanned_by: [p1]}

e7_ruling_31_a_blind_landing_with_two_squads_fails_and_shows_the_napos:
  arrange: launch(2, s3); p1.ship.squad = 2; deal_alien(planet_of("alpha"), s3);
  dice: [napos]
  steps:
    - p1: land alpha
    - until: question
    - expect: {asked: p2, alpha.alien: napos, p1: {berth: space, planet: null}}
    - p2: pass
    - refuse: {p1: land alpha}

e7_ruling_7_ruling_12_observing_the_napos_pays_for_two_turns_in_all:
  players: 3
  arrange: near_the_napos([0, 0, 0, 0]);
  steps:
    - p1: land gamma
    - until: round 1
    - expect: {p1: {berth: observation, experience.diplomacy: 0}}
    - until: round 2
    - expect: {p1.experience.diplomacy: 1}
    - p1: take_off
    - expect: {game.round: 3, p1: {berth: space, hand: 0, experience.diplomacy: 2}}
    - refuse: {p1: land gamma}
    - p1: land gamma
    - until: round 5
    - expect: {p1: {berth: observation, experience.diplomacy: 2}}

e7_a_third_turn_of_observation_gives_nothing:
  arrange: launch(2, s3); face_up("alpha", s3, aliens.napos); set_down(p1, "alpha", "observation");
  steps:
    - until: round 3
    - expect: {p1: {berth: observation, experience.diplomacy: 2}}

observing_non_sapiens_gives_capture:
  arrange: launch(2, s1); face_up("alpha", s1, aliens.mubbs); set_down(p1, "alpha", "observation");
  steps:
    - until: round 2
    - expect: {p1.experience: {capture: 1, diplomacy: 0}}

ruling_14_the_zone_is_picked_after_the_reveal:
  arrange: launch(2, s1); train(p1, [1, 0, 0, 1]); deal_alien(planet_of("alpha"), s1);
  dice: [mubbs]
  steps:
    - p1: land alpha
    - expect: {question: berth, options: [observation, contact]}
    - p1: contact
    - expect: {p1.berth: contact, alpha.alien: mubbs}

ruling_14_with_no_zone_open_there_is_no_landing:
  players: 3
  arrange: near_the_napos([0, 0, 0, 0]); set_down(p2, "gamma", "observation");
  steps:
    - refuse: {p1: land gamma}
