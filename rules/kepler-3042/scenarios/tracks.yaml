example_n_ruling_23_an_icon_that_is_passed_gives_its_cube:
  arrange: begin(); colony(p1, "planet_2", i23); lead(p1, 0, 1); know(p1, "antimatter_science", 3); stock(planet_2, 2, 1, 1);
  start: main
  steps:
    - p1: research antimatter_science
    - until: question
    - expect: {options: [earth_1, planet_2]}
    - p1: earth
    - expect: {p1: {track.technological: 3, earth.cubes.energy: 1, storage.energy: 6}}

only_the_first_marker_on_a_medal_puts_it_at_stake:
  players: 2
  arrange: begin(); lead(p1, 2, 0); lead(p2, 2, 0); bury(p2, 0, 0, 1);
  steps:
    - do: advance(p1, tracks.colonial, 1); advance(p2, tracks.colonial, 2);
    - expect: {game.medals_at_stake: {colonial: 1, technological: 0}, p2.pit.total: 0}

example_m_ruling_14_tied_leaders_each_get_every_medal:
  players: 3
  arrange: |
    begin(); lead(p1, 5, 1); lead(p2, 2, 8); lead(p3, 4, 8);
    game.medals_at_stake.colonial = 1; game.medals_at_stake.technological = 2;
  start: resolution
  steps:
    - until: resolution
    - expect: {game.seats.map(|player| player.medals): [1, 2, 2], game.medals_at_stake.total: 0}

ruling_15_a_marker_stops_at_the_end_of_its_track:
  arrange: begin(); lead(p1, 19, 0); land(p1, "planet_1", i23);
  start: main
  steps:
    - p1: colonise planet_1
    - expect: {p1.track.colonial: 20}
