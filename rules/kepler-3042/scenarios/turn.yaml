the_cube_must_move_but_the_action_is_optional:
  arrange: begin(); stock(p1.earth, 1, 1, 0); p1.space = "build";
  start: main
  steps:
    - refuse: {p1: pass}
    - refuse: {p1: build earth}
    - refuse: {p1: idle build}
    - p1: idle research
    - until: main
    - expect: {p1: {space: research, known: []}}

a_turn_has_one_main_action:
  arrange: begin(); stock(p1.earth, 3, 3, 0);
  start: main
  steps:
    - p1: research travel earth
    - until: question
    - expect: {options: [research, pass]}

example_j_both_bonuses_burn_a_cube_each:
  arrange: begin(); stock(p1.earth, 1, 0, 0); p1.space = "build";
  start: bonuses
  steps:
    - p1: bonus ship
    - p1: energy
    - p1: earth
    - p1: i21
    - refuse: {p1: bonus ship}
    - refuse: {p1: bonus asteroid}
    - p1: bonus colonial
    - p1: matter
    - expect:
        ema(p1.pit): [1, 1, 0]
        p1.earth.cubes.total: 0
        hexes_of(p1.ships): [i21]
        p1.track.colonial: 1

the_asteroid_feeds_earth_and_the_collider_feeds_any_planet:
  arrange: begin(); colony(p1, "planet_2", i23); p1.space = "survey";
  start: bonuses
  steps:
    - p1: bonus asteroid
    - p1: antimatter
    - p1: bonus collider
    - p1: matter
    - p1: storage
    - p1: planet_2
    - expect: {ema(p1.earth.cubes): [1, 1, 0], ema(planet_2.cubes): [0, 0, 1], ema(p1.storage): [6, 5, 1]}

ruling_11_the_theory_of_everything_makes_only_the_second_bonus_free:
  arrange: begin(); know(p1, "power", 5); p1.space = "store";
  start: bonuses
  steps:
    - p1: bonus technological
    - p1: energy
    - expect: {p1.pit.total: 1}
    - p1: bonus colonial
    - expect: {p1: {pit.total: 1, track: {colonial: 1, technological: 1}}}

ruling_24_a_bonus_that_could_only_waste_a_cube_is_not_offered:
  arrange: begin(); stock(p1.earth, 0, 0, 3);
  start: bonuses
  steps:
    - refuse: {p1: bonus sprint}
    - expect: {p1.space.bonuses.filter(|reward| reward.is_of_use(p1)): []}

ruling_8_the_last_player_opens_the_next_round:
  players: 3
  arrange: begin();
  start: resolution
  steps:
    - until: round 1
    - expect: {game.players: [p3, p1, p2]}

ruling_30_a_nation_with_every_cube_burnt_plays_on:
  arrange: begin(); bury(p1, 7, 7, 3);
  start: main
  steps:
    - p1: survey colonial
    - refuse: {p1: bonus collider}
    - expect: {p1: {out: false, track.colonial: 1}}

ruling_30_a_player_who_leaves_keeps_their_hexes_and_competes_for_nothing:
  about: Player 3 leads the colonial track, and would open the next round.
  players: 3
  arrange: |
    begin(); lead(p1, 1, 0); lead(p3, 5, 0); colony(p3, "planet_2", b23); p3.out = true;
    game.progress = "pioneer_spirit"; game.medals_at_stake.colonial = 1;
  start: resolution
  steps:
    - until: round 1
    - expect:
        game.seats.map(|player| player.track.technological): [1, 0, 0]
        game.seats.map(|player| player.medals): [1, 0, 0]
        game.players: [p2, p1]
        b23 in game.barriers: true
