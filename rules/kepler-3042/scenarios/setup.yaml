two_players_get_24_bodies_a_secret_two_levels_and_six_cubes:
  players: 2
  seed: 1
  steps:
    - p1: advanced
    - p1: travel
    - refuse: {p1: travel}
    - p1: power
    - p2: quantum
    - p2: terraforming
    - expect:
        game.sites.len(): 24
        is_well_scattered(): true
        game.sites.flat_map(|hex| stars_beside(hex)).unique(): [single_star]
        game.seats.map(|player| player.secret.deck): [advanced, advanced]
        p1: {known: [ion_drive, fusion], space: terraform}
        ema(p1.earth.cubes) + ema(p1.storage): [3, 3, 0, 4, 4, 3]
        game.progress_deck.size: 18

three_players_get_30_bodies_and_none_by_a_triple_star:
  players: 3
  arrange: begin();
  steps:
    - expect:
        bodies_in_play().len(): 30
        orbits().flat_map(|hex| stars_beside(hex)).unique().sorted_by(|star| star.players):
          [single_star, double_star]

ruling_31_four_players_get_36_bodies_around_any_star_unasked:
  players: 4
  seed: 1
  steps:
    - until: question
    - expect: {game.sites.len(): 36, orbits().len(): 120, is_well_scattered(): true}
    - expect: {question: objective_deck}

ruling_2_a_solo_game_has_20_planets_2_mines_and_2_targets:
  arrange: begin();
  steps:
    - expect:
        bodies_in_play().count(|body| body.type != ()): 20
        bodies_in_play().filter(|body| body.type == ()): [mine, mine, target, target]
        game.progress_deck.size: 17
        progress_cards.without(game.progress_deck.cards): [expansion_accord]

ruling_19_a_hex_between_a_single_and_a_double_star_is_barred:
  players: 2
  arrange: begin(); b21.feature = "double_star";
  steps:
    - expect: {c21 in orbits(): false, e21 in orbits(): true}

the_map_has_396_hexes_of_space_and_room_for_every_body:
  arrange: begin();
  steps:
    - expect:
        board.places.count(|hex| hex.feature == ()): 396
        features.map(|feature| game.landmarks.count(|hex| hex.feature == feature)): [1, 1, 2, 13, 3, 4]
        stars().all(|one| stars().without(one).all(|other| one.distance(other) >= 4)): true
        "[l23, m23, h11, h10].map(|hex| hex.zone)": [near, middle, middle, far]

the_planets_keep_what_is_known_of_the_real_ones:
  arrange: begin(); lay_out(planets_for(4));
  steps:
    - expect:
        (2..=4).map(|players| planets_for(players).len()): [20, 24, 28]
        planet_types.map(|type| planets_for(2).count(|planet| planet.type == type)): [5, 5, 4, 4, 2]
        planets_for(4).all(|planet| planet.grade in 1..=4 && planet.cost <= starting_pool()): true
        game.charted.map(|hex| hex.body.number).unique().len(): 28
        planet_types.map(|type| type.colonising): [2, 1, 0, 1, 2]
        planet_types.map(|type| type.terraforming): [0, 1, 2, 2, 2]
