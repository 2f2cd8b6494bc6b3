every_line_of_the_score_sheet_counts:
  arrange: |
    begin(); stock(p1.earth, 0, 0, 1); land(p1, "mine", b23); know(p1, "travel", 5); p1.medals = 3;
    lead(p1, 10, 4);
    colony(p1, "planet_1", i23); garden(p1, "planet_4", m23); colony(p1, "planet_5", a1);
    colony(p1, "planet_22", c1); stock(colony(p1, "planet_26", e1), 0, 0, 1); p1.secret = "atlantis";
  steps:
    # Antimatter 2, five types 5, mine 2, technology 2, medals 3, zones 12, tracks 5 + 2, terraforming 2,
    # and the objective 5.
    - expect: {p1.score: 40}

ruling_16_four_of_a_type_score_once:
  arrange: begin(); colony(p1, "planet_1", e23); colony(p1, "planet_3", g23);
  steps:
    - expect: {p1.score: 2}
    - do: colony(p1, "planet_8", i23);
    - expect: {p1.score: 6}
    - do: colony(p1, "planet_14", k23);
    - expect: {p1.score: 7}

ruling_5_earth_scores_only_its_antimatter:
  arrange: begin(); stock(p1.earth, 1, 1, 2);
  steps:
    - expect: {p1.score: 2, met(p1): []}

the_highest_terraformed_planet_parts_a_tie:
  players: 2
  arrange: |
    begin(); garden(p1, "planet_3", g23); garden(p2, "planet_4", i23); p1.secret = "titan";
    p2.secret = "eden";
  round: 16
  start: resolution
  steps:
    - until: end
    - expect: {p1.score: 3, p2.score: 3, ending: points, winners: [p2]}

ruling_17_a_tie_with_nothing_terraformed_is_shared:
  players: 2
  arrange: |
    begin(); colony(p1, "planet_3", g23); colony(p2, "planet_4", i23); p1.secret = "titan";
    p2.secret = "eden";
  round: 16
  start: resolution
  steps:
    - until: end
    - expect: {winners.len(): 2}

the_decks_hold_ten_objectives_and_seven_and_the_campaigns_use_them_all:
  arrange: begin(); p1.missions = objectives;
  steps:
    - expect:
        decks.map(|deck| objectives.count(|objective| objective.deck == deck)): [10, 7]
        campaigns.flat_map(|campaign| campaign.objectives).unique().len(): 17
