example_n_an_icon_that_is_passed_gives_its_cube:
  arrange: |
    begin(); colony(p1, "planet_2", i23); lead(p1, 0, 1); know(p1, "antimatter_science", 3);
    stock(planet_2, 2, 1, 1);
  start: main
  steps:
    - p1: research antimatter_science
    - until: question
    - expect: {options: [earth_1, planet_2, storage]}
    - p1: earth
    - expect: {p1: {track.technological: 3, earth.cubes.energy: 1, storage.energy: 6}}

the_cube_of_either_icon_may_stay_in_storage:
  arrange: begin(); lead(p1, 1, 1); p1.space = "store";
  start: bonuses
  steps:
    - p1: bonus technological
    - p1: antimatter
    - p1: storage
    - p1: bonus colonial
    - p1: antimatter
    - p1: storage
    - expect: {p1: {track.total: 4, earth.cubes.total: 0}, ema(p1.storage): [7, 7, 1]}

ruling_23_a_regeneration_and_the_cubes_of_a_card_come_unasked:
  arrange: begin(); lead(p1, 3, 0); bury(p1, 1, 0, 0); game.progress = "shared_grid";
  start: main
  steps:
    - p1: survey colonial
    - expect: {p1.pit.total: 0}
    - until: resolution
    - expect: {ema(p1.earth.cubes): [2, 0, 0]}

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
