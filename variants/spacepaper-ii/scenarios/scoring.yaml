ruling_45_the_mining_card_counts_steel_production:
  about: 2 from Terre, 3 from Gaia and 2 from the Federation.
  arrange: first_period_scored_by("mining");
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.score: 56, p2.score: 8}

the_economic_card_counts_gold_production:
  about: 2 from Terre, 2 from Gaia and 1 from Mollis.
  arrange: first_period_scored_by("economic");
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.score: 40, p2.score: 8}

the_nuclear_card_counts_uranium_production:
  about: 1 from Terre, 2 from Gaia and 1 from Mollis.
  arrange: first_period_scored_by("nuclear");
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.score: 32, p2.score: 8}

the_scientific_card_counts_science_production:
  arrange: first_period_scored_by("scientific"); powered_row(terre, "laboratory", 2); p2.science = 9;
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.score: 16, p2.score: 0}

ruling_45_the_cultural_card_counts_culture_in_stock:
  arrange: first_period_scored_by("cultural"); p1.culture = 7; powered_row(elysium, "entertainment", 1);
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.score: 28, p2.score: 0}

ruling_45_the_military_card_counts_only_cruisers:
  arrange: |
    first_period_scored_by("military"); fleet(p1, terre, ["cruiser", "cruiser", "fighter", "colony_ship"]);
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.score: 30, p2.score: 0}

the_technological_card_counts_every_level:
  about: The Humans have 1 affinity and 2 politics, and the Vulcans 1 shields.
  arrange: first_period_scored_by("technological");
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.score: 15, p2.score: 5}

ruling_45_the_colonial_card_counts_the_capital_too:
  arrange: first_period_scored_by("colonial");
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.score: 75, p2.score: 25}

the_demographic_card_counts_population:
  arrange: first_period_scored_by("demographic");
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.score: 70, p2.score: 10}

ruling_45_the_crushing_card_counts_large_planets_and_a_large_capital:
  arrange: first_period_scored_by("crushing");
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.score: 30, p2.score: 30}

ruling_33_a_card_does_not_score_before_its_period_ends:
  arrange: two_empires(); at_end_of("prelude"); fleet(p1, terre, ["cruiser"]);
  start: reckoning
  steps:
    - until: reckoning
    - expect: {p1.score: 0}

ruling_33_the_second_card_scores_after_twilight_and_the_most_points_win:
  arrange: |
    last_round(); game.period_cards.second_period = "crushing";
    p1.goal_points = 10; p1.tile_points = 4; p1.period_points.first_period = 15;
  start: reckoning
  steps:
    - until: end
    - expect: {p1.score: 29, p2.score: 30, ending: points, winners: [p2]}

ruling_23_the_secret_card_counts_half_rounded_down:
  arrange: last_round(); p1.secret_card = "colonial"; p2.secret_card = "technological";
  start: reckoning
  steps:
    - until: end
    - expect: {p1.score: 12, p2.score: 2, winners: [p1]}

ruling_30_the_award_counts_entertainment_within_twice_the_range_of_the_capital:
  about: >-
    A range of 5 reaches from Terre to Mecatron, at 10, and from Elysium to Fresca, at 10, but not Mollis, at
    11.
  arrange: |
    last_round();
    for player in game.players { governed_by(player, "democracy"); player.tech.politics = 5; }
    colony(p1, mecatron, 3); mecatron.built.entertainment = 2;
    colony(p2, fresca, 1); fresca.built.entertainment = 1;
    colony(p2, mollis, 1); mollis.built.entertainment = 1;
  start: reckoning
  steps:
    - until: end
    - expect: {p1.award: 20, p2.award: 0}

ruling_30_tied_leaders_both_take_the_award_and_equal_scores_share_the_win:
  arrange: last_round(); terre.built.entertainment = 1; elysium.built.entertainment = 1;
  start: reckoning
  steps:
    - until: end
    - expect: {p1.score: 20, p2.score: 20, winners: [p1, p2]}
