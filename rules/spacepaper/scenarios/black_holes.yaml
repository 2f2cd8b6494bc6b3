# From Virgo 0, RT-20 is 5 steps away, sN22 8 and Isis 2 12.
ruling_5_level_1_enters_a_hole_and_leaves_the_way_it_came:
  about: A scout cannot cross a black hole, either in one move or in two.
  arrange: charted_empires(p1, p2); black_hole(virgo0); ship(p1, "scout", terra);
  start: movement
  steps:
    - refuse: {p1: move scout_1 vgh20_virgo0_3}
    - p1: move scout_1 virgo0
    - until: round 1
    - refuse: {p1: move scout_1 vgh20_virgo0_3}
    - p1: move scout_1 rt20
    - expect: {scout_1.at: ft22_rt20_3}

level_2_crosses_a_hole_but_does_not_jump:
  about: At Sublight 2 a black hole is a system like any other.
  arrange: |
    charted_empires(p1, p2);
    black_holes([virgo0, rt20]);
    p1.tech.sublight = 2;
    ship(p1, "scout", terra);
    ship(p1, "scout", virgo0);
  start: movement
  steps:
    - refuse: {p1: jump scout_2 rt20}
    - p1: move scout_1 vgh20_virgo0_1
    - expect: {scout_1.at: vgh20_virgo0_1}

ruling_5_level_3_jumps_to_the_nearest_hole:
  about: A ship may jump on arriving, to the nearest hole alone, and the jump ends its move.
  arrange: |
    charted_empires(p1, p2);
    black_holes([virgo0, rt20, isis2]);
    p1.tech.sublight = 3;
    ship(p1, "scout", terra);
  start: movement
  steps:
    - p1: move scout_1 virgo0
    - refuse: {p1: jump scout_1 isis2}
    - p1: jump scout_1 rt20
    - expect: {scout_1.at: rt20, game.round: 1}
    - refuse: {p1: jump scout_1 virgo0}

ruling_5_level_4_jumps_to_the_farthest_or_the_nearest:
  about: The lower jump is kept, and a hole in between is out of reach.
  arrange: |
    charted_empires(p1, p2);
    black_holes([virgo0, rt20, sn22, isis2]);
    p1.tech.sublight = 4;
    ship(p1, "scout", virgo0);
  start: movement
  steps:
    - expect: {"jump_targets(p1, virgo0)": [rt20, isis2]}
    - refuse: {p1: collapse scout_1}
    - p1: jump scout_1 isis2
    - expect: {scout_1.at: isis2}
    - refuse: {p1: move scout_1 isis2_sn22_1}

ruling_5_the_synergy_jumps_to_any_hole:
  about: Sublight 5 needs two oganesson and a corundum to reach a hole that is neither nearest nor farthest.
  arrange: |
    charted_empires(p1, p2);
    black_holes([virgo0, rt20, sn22, isis2]);
    p1.tech.sublight = 5;
    p1.ore.oganesson = 2;
    ship(p1, "scout", virgo0);
  start: movement
  steps:
    - refuse: {p1: jump scout_1 sn22}
    - do: p1.ore.corundum = 1;
    - p1: jump scout_1 sn22
    - expect: {scout_1.at: sn22}

level_5_destroys_a_hole:
  about: The system is left empty, and a rival at Sublight 1 can then cross it.
  arrange: |
    charted_empires(p1, p2);
    black_hole(df579);
    p1.tech.sublight = 5;
    ship(p1, "scout", df579);
    ship(p2, "scout", elysium);
  start: movement
  steps:
    - p1: collapse scout_1
    - expect: {df579: {star: null, explored: true, planets: []}, df579_ft22_1 in scout_2.stops: true}

a_jump_counts_nothing_against_range:
  about: With a hole 1 step from Terra, Range 1 reaches 5 steps past the far one.
  arrange: |
    charted_empires(p1, p2);
    black_holes([virgo0, isis2]);
    p1.tech.sublight = 3;
    p1.tech.speed = 5;
    ship(p1, "scout", isis2);
  start: movement
  steps:
    - refuse: {p1: move scout_1 rs22}
    - p1: move scout_1 pino2
    - expect: {scout_1.at: pino2}

a_friend_shuts_a_hole:
  about: A black hole has only its wide orbit, so no ship can move or jump there beside a friend.
  arrange: |
    charted_empires(p1, p2);
    black_holes([virgo0, rt20]);
    p1.tech.sublight = 3;
    for where in [virgo0, rt20, terra] { ship(p1, "scout", where); }
  start: movement
  steps:
    - refuse: {p1: jump scout_1 rt20}
    - refuse: {p1: move scout_3 virgo0}

a_jump_onto_a_rival_is_an_attack:
  about: A cruiser that jumps to a hole held by a scout destroys it and takes its place.
  arrange: |
    charted_empires(p1, p2);
    black_holes([virgo0, isis2]);
    p1.tech.sublight = 3;
    ship(p1, "cruiser", virgo0);
    ship(p2, "scout", isis2);
  start: movement
  steps:
    - p1: jump cruiser_1 isis2
    - expect: {cruiser_1.at: isis2, p2.ships: []}

a_jump_wakes_a_resting_ship:
  about: Its owner is asked about it in the next round, as after any other move.
  arrange: |
    charted_empires(p1, p2);
    black_holes([virgo0, isis2]);
    p1.tech.sublight = 3;
    ship(p1, "scout", virgo0);
    scout_1.resting = true;
  start: movement
  steps:
    - p1: jump scout_1 isis2
    - expect: {scout_1.resting: false}
