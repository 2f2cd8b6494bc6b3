# The draft. Among the dice, a red supergiant's 7 is one planet.
ruling_1_the_whole_draft:
  about: Races, events and governments go from the first player; leaders and homes from the last, clockwise.
  players: 3
  dice: [p2, red_supergiant, 7, lava, small, red_supergiant, 7, gas, giant, red_supergiant, 7, barren, dwarf]
  steps:
    - p2: pick_race humans
    - p3: pick_race vulcans
    - p1: pick_race mecas
    - p1: pick_leader financier
    - p2: pick_leader scientist
    - p3: pick_leader guardian
    - p2: pick_event supernova
    - p3: pick_event neutron_star
    - p1: pick_event galactic_cup
    - p2: pick_government republic
    - p3: pick_government capitalism
    - p1: pick_government nationalism
    - p1: pick_home ft22
    - p2: pick_home rs22
    - p3: pick_home rallag
    - expect:
        game.first_player: p2
        p2: {gold: 0, science: 0, leader: scientist, hand: [supernova], government: republic}
        p2.ships.map(|ship| [ship.class, ship.at, ship.orbit]): [[scout, rs22, terra]]

ruling_1_only_governments_can_be_shared:
  about: A race, a leader or an event goes to one player, but two may start as Republics.
  dice: [p1]
  steps:
    - p1: pick_race humans
    - refuse: {p2: pick_race humans}
    - p2: pick_race mecas
    - p2: pick_leader financier
    - refuse: {p1: pick_leader financier}
    - p1: pick_leader scientist
    - p1: pick_event supernova
    - refuse: {p2: pick_event supernova}
    - p2: pick_event galactic_cup
    - p1: pick_government republic
    - p2: pick_government republic
    - expect: {p1.government: republic, p2.government: republic}

ruling_1_no_start_in_federalism_or_anarchy:
  about: Eight of the ten governments are open at the start, and one must be picked.
  start: government_draft
  arrange: p1.race = "humans"; p2.race = "mecas";
  steps:
    - refuse: {p1: pick_government federalism}
    - refuse: {p1: pick_government anarchy}
    - refuse: {p1: pass}
    - expect:
        options:
          [capitalism, republic, communism, colonialism, technocracy, militarism, democrature, nationalism]

ruling_1_the_home_system_is_rolled_in_full:
  about: >-
    A black hole is rolled again, and the capital joins the rolled planets, fully peopled and with no
    spaceport.
  start: home_draft
  arrange: take_race(p1, races.humans); take_race(p2, races.mecas);
  dice: [black_hole, red_supergiant, 7, lava, small]
  steps:
    - p2: pick_home ft22
    - expect:
        ft22: {star: red_supergiant, explored: true}
        ft22.planets.len(): 2
        autosyx: {system: ft22, status: capital, population: 2, buildings: []}

ruling_1_homes_have_two_systems_between_them:
  about: From FT22, Virgo 0 is too near, and so is Koi2 by way of the board's edge; Hoi2 is far enough.
  start: home_draft
  arrange: take_race(p1, races.humans); take_race(p2, races.mecas);
  dice: [red_supergiant, 7, lava, small]
  steps:
    - p2: pick_home ft22
    - until: question
    - refuse: {p1: pick_home virgo0}
    - refuse: {p1: pick_home koi2}
    - expect:
        options: [tri_beta3, beta3, hoi2, isis2, mop2, mp202, myst2, olho2, pino2, rallag, rm252, rs22]

ruling_1_a_crowded_galaxy_brings_homes_closer:
  about: When four homes leave no system far enough, the fifth needs only one system between.
  players: 5
  start: home_draft
  arrange: for seat in 0..5 { take_race(game.seats[seat], races[seat]); }
  dice: [red_supergiant, 7, lava, small, red_supergiant, 7, lava, small,
         red_supergiant, 7, lava, small, red_supergiant, 7, lava, small]
  steps:
    - p5: pick_home ne555
    - p1: pick_home rs22
    - p2: pick_home rallag
    - p3: pick_home beta3
    - until: question
    - expect:
        options: [tri_beta3, df579, hoi2, isis2, mp202, omega, rm252, rt20, vgh20, virgo0]
