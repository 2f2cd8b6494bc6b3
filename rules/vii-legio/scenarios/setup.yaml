ruling_17_ruling_19_ships_start_in_space_with_two_picks_and_no_trade:
  steps:
    - p1: thruster
    - p1: diplomat
    - p2: laser
    - p2: trapper
    - until: question
    - expect:
        asked: p1
        p1:
          class: frombola
          sector: s1
          berth: space
          may_land: true
          hand: 3
          experience.total: 0
          score: 0
        p1.ship: {thruster: 3, laser: 0, scanner: 1, detector: 0, squad: 1, diplomat: 1}
        game: {deck.size: 53, x_is_open: false}

two_players_have_two_tokens_and_nine_planets:
  arrange: lay_out();
  steps:
    - expect:
        game.free_tokens: [alpha, beta]
        board.places.map(|sector| sector.uncharted): [2, 2, 2, 2, 1, 0]

three_players_have_three_tokens_and_twelve_planets:
  players: 3
  arrange: lay_out();
  steps:
    - expect:
        game.free_tokens: [alpha, beta, gamma]
        board.places.map(|sector| sector.uncharted): [2, 2, 3, 3, 2, 0]

ruling_3_four_players_have_four_tokens_and_all_fifteen_planets:
  players: 4
  arrange: lay_out();
  steps:
    - expect:
        game.free_tokens: [alpha, beta, gamma, delta]
        board.places.map(|sector| sector.uncharted): [3, 3, 3, 3, 3, 0]
        zones.map(|zone| zone.pile.size): [24, 21, 5]
        zones.map(|zone| zone.in_play): [10, 10, 5]

ruling_19_free_picks_are_always_taken:
  steps:
    - refuse: {p1: pass}
    - expect: {question: free_pick}
