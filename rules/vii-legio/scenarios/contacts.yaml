e8_e9_ruling_8_ruling_15_one_turn_with_the_napos_scores_four:
  players: 3
  arrange: near_the_napos([2, 2, 2, 0]); set_down(p1, "gamma", "contact");
  steps:
    - p1: take_off
    - expect:
        p1:
          points: 4
          experience: {science: 1, diplomacy: 1, trade: 1}
          sector: s3
          berth: space
          contacts: [napos]
        gamma: {sector: null, alien: null}
        game.free_tokens: [alpha, beta, gamma]

e8_ruling_9_ruling_10_two_turns_score_eight_for_six_experience:
  players: 3
  arrange: near_the_napos([2, 2, 2, 0]); set_down(p1, "gamma", "contact");
  steps:
    - until: round 1
    - expect: {p1: {points: 0, experience.total: 6}}
    - until: round 2
    - expect: {p1: {points: 8, experience.total: 0, berth: space}}

ruling_8_a_ship_that_cannot_go_further_leaves:
  players: 3
  arrange: near_the_napos([2, 1, 2, 0]); set_down(p1, "gamma", "contact");
  steps:
    - until: round 1
    - expect: {p1: {points: 4, berth: space}}

ruling_11_experts_and_the_wildcard_count_first_and_toward_entry:
  players: 3
  arrange: near_the_napos([0, 3, 0, 0]); p1.ship.trader = 1; p1.ship.diplomat = 1; p1.devices = ["holodeck"];
  steps:
    - p1: land gamma
    - p1: contact
    - until: round 2
    - expect: {p1: {points: 4, experience.diplomacy: 3, experts.total: 2}}

ruling_11_a_spare_wildcard_saves_the_chosen_experience:
  arrange: |
    launch(2, s1); face_up("alpha", s1, aliens.mubbs); set_down(p1, "alpha", "contact");
    train(p1, [1, 0, 0, 1]); p1.devices = ["nanoprobes"];
  steps:
    - p1: science
    - expect: {p1: {points: 3, experience: {science: 1, capture: 0}}}

each_exo_technology_suits_one_sort_of_alien:
  arrange: launch(2, s1); p1.devices = ["holodeck"]; p2.devices = ["nanoprobes"];
  steps:
    - expect:
        game.seats.map(|player| player.wildcards(aliens.napos)): [1, 0]
        game.seats.map(|player| player.wildcards(aliens.mubbs)): [0, 1]

ruling_13_an_observer_moves_to_contact_once_it_has_learnt_enough:
  players: 3
  arrange: near_the_napos([1, 0, 1, 0]); set_down(p1, "gamma", "observation");
  steps:
    - p1: contact
    - until: round 1
    - expect: {p1: {berth: contact, threshold: 0, experience.diplomacy: 1}}
    - until: round 2
    - expect: {p1.points: 4}

ruling_13_the_contact_zone_takes_one_ship:
  players: 3
  arrange: |
    near_the_napos([1, 1, 1, 0]); set_down(p1, "gamma", "observation");
    set_down(p2, "gamma", "contact");
  steps:
    - refuse: {p1: contact}

ruling_16_an_observer_holds_the_token_until_it_is_sent_away:
  players: 3
  arrange: |
    near_the_napos([1, 1, 1, 0]); set_down(p1, "gamma", "contact"); set_down(p3, "gamma", "observation");
    p2.sector = s3; p2.ship.squad = 3; train(p2, [1, 1, 1, 0]);
  steps:
    - refuse: {p2: land gamma}
    - expect: {p1.contacts: [napos], gamma: {alien: napos, is_won: true}}
    - until: round 1
    - expect: {p3: {berth: space, experience.total: 0}, gamma.sector: null}

ruling_16_ruling_29_an_observer_that_owes_a_turn_leaves_first_and_pays_after:
  about: The first player fits Nanoprobes and lands to observe, just before the second wins the Mubbs over.
  arrange: |
    launch(2, s1); face_up("beta", s1, aliens.mubbs);
    set_down(p2, "beta", "contact"); train(p2, [1, 0, 0, 1]);
  dice: [nanoprobes]
  steps:
    - p1: explore
    - p1: "yes"
    - p1: scanner
    - p1: trade
    - p1: land beta
    - until: round 2
    - expect:
        p1: {berth: space, experience.capture: 0, turns_to_miss: 1}
        game.free_tokens: [alpha, beta]
    - until: question
    - expect: {game.round: 3, asked: p2, p1.turns_to_miss: 0}
