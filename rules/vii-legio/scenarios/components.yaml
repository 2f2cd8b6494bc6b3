# What the rulebook says or implies of the parts that it does not show.
the_deck_has_every_sort_of_card:
  arrange: lay_out();
  steps:
    - expect:
        copies_of(cards): 53
        cards.x_gate.copies: 2
        cards.x_gate.needs.laser > 0: true
        copies_of(cards.filter(|card| card.resets_deck)): 1
        cards.filter(|card| card.trophy > 0).map(|card| card.strength): [1, 2, 3]
        cards.filter(|card| card.is_risk).all(|card| card.symbol == [skills.science]): true
        copies_of(cards.filter(|card| card.is_risk)) > copies_of(safe_sources_of(skills.science)): true
        skills.all(|skill| cards.some(|card| card.symbol == [skill])): true
        cards.some(|card| card.symbol.len() == 4): true

one_spatha_can_pass_every_threshold_of_every_alien:
  arrange: |
    lay_out(); train(p1, skills.map(|skill| skill.cap));
    p1.class = "spatha"; p1.ship = classes.spatha.limits; p1.ship.diplomat = 2;
    p1.ship.trader = 2; p1.ship.trapper = 2;
    p1.contacts = aliens.filter(|alien| can_win_over(p1, alien));
  steps:
    - expect: {p1.contacts.len(): 50, p1.open_fittings: []}

the_alien_cards_are_well_formed:
  arrange: lay_out();
  steps:
    - expect:
        aliens.filter(|alien| !rises(alien) || alien.needs.first().total == 0): []
        aliens.filter(|alien| alien.squads < 1): []
        aliens.filter(|alien| alien.turns != 1 && alien.turns != 2): []
        aliens.filter(|alien| alien.needs.len() != alien.points.len()): []

zone_b_has_most_sapiens_and_sector_x_pays_best:
  arrange: lay_out();
  steps:
    - expect:
        zones.max_by(|zone| aliens_of(zone).count(|alien| alien.is_sapiens)): b
        zones.sorted_by(|zone| mean_prize(zone)): [a, b, x]

the_ships_and_the_map_fit_the_examples:
  arrange: lay_out();
  steps:
    - expect:
        classes.spatha.limits >= classes.frombola.limits: true
        classes.spatha.start >= classes.frombola.start: true
        classes.map(|class| class.limits.laser): [2, 3]
        classes.frombola.limits.detector >= 2 && classes.frombola.limits.squad >= 3: true
        params.cards_by_thrusters.sorted_by(|count| count) == params.cards_by_thrusters: true
        params.cards_by_thrusters.len() > classes.spatha.limits.thruster: true
        params.cards_by_thrusters[classes.frombola.limits.thruster] >= params.x_entry: true
        s1.destinations.map(|sector| s1.distance(sector)): [1, 2, 4, 6]
