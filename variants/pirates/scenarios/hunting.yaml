# Each player starts with 50 gold. A Human cruiser has power 2.
a_stronger_ship_takes_the_loot_and_the_bounty:
  about: A cruiser hunts as it arrives, for 4 gold of loot and 3 of bounty.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", terra); let band = pirates(virgo0, 1); band.loot = 4;
  start: movement
  steps:
    - refuse: {p1: hunt cruiser_1}
    - p1: move cruiser_1 virgo0
    - p1: hunt cruiser_1
    - expect: {p1: {gold: 57, bands_beaten: 1}, virgo0.bands: []}

a_tie_changes_nothing:
  about: The ship cannot try again in that round.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", terra); pirates(ft22, 2);
  start: movement
  steps:
    - p1: hunt cruiser_1
    - expect: {p1.ships: [cruiser_1], ft22.bands: [band_1]}
    - refuse: {p1: hunt cruiser_1}

a_hunt_is_the_ships_one_attack:
  about: After a tie with the pirates, the cruiser cannot fire on a scout that passes.
  arrange: ambush(p2, p1); pirates(virgo0, 3);
  start: movement
  steps:
    - p1: hunt cruiser_1
    - p2: move scout_1 vgh20_virgo0_3
    - p2: "no"
    - expect: {scout_1.at: vgh20_virgo0_3, game.round: 1}

a_sentry_that_fired_cannot_hunt:
  about: The cruiser has made its attack on a scout.
  arrange: ambush(p1, p2); pirates(virgo0, 1);
  start: movement
  steps:
    - p1: move scout_1 vgh20
    - p1: "no"
    - p2: "yes"
    - refuse: {p2: hunt cruiser_1}

a_weaker_ship_is_destroyed:
  about: The band stays.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", terra); pirates(ft22, 3);
  start: movement
  steps:
    - p1: hunt cruiser_1
    - expect: {p1.ships: [], ft22.bands: [band_1]}

the_corsair_gets_a_larger_bounty:
  about: A band with no loot pays 3 + 5 gold.
  arrange: charted_empires(p1, p2); p1.leader = "corsair"; ship(p1, "cruiser", terra); pirates(ft22, 1);
  start: movement
  steps:
    - p1: hunt cruiser_1
    - expect: {p1.gold: 58}

a_mutiny_beats_any_band:
  about: It needs no ship, and pays the bounty.
  arrange: charted_empires(p1, p2); p1.hand.push("mutiny"); pirates(koi2, 3);
  steps:
    - p1: event mutiny band_1
    - expect: {p1: {gold: 53, bands_beaten: 1, hand: []}, koi2.bands: []}

the_third_band_wins_the_game:
  about: The second does not.
  arrange: |
    charted_empires(p1, p2);
    p1.bands_beaten = 1;
    for system in [ft22, virgo0] { ship(p1, "cruiser", system); pirates(system, 1); }
  start: movement
  steps:
    - p1: hunt cruiser_1
    - expect: {ending: null}
    - p1: hunt cruiser_2
    - expect: {ending: pirate_hunter, winners: [p1]}
