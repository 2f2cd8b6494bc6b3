# Each player starts with 50 gold.
no_pirates_before_round_10:
  about: Round 9 rolls nothing.
  arrange: charted_empires(p1, p2);
  round: 9
  steps:
    - until: round 9
    - expect: {'every("band")': []}

a_high_roll_brings_a_band:
  about: An 11 brings a band of strength 2 to a settled system, which it does not rob yet.
  arrange: charted_empires(p1, p2);
  round: 10
  start: raids
  dice: [11, koi2]
  steps:
    - until: raids
    - expect: {band_1: {at: koi2, strength: 2, loot: 0}, p2.gold: 50}

a_band_robs_everyone_in_its_system_once:
  about: Two planets cost no more than one. An 8 brings no new band.
  arrange: |
    charted_empires(p1, p2);
    colony(p1, ft22, "gas", "small");
    colony(p2, ft22, "gas", "small");
    pirates(ft22, 1);
  round: 10
  start: raids
  dice: [8]
  steps:
    - until: raids
    - expect: {p1.gold: 49, p2.gold: 49, band_1.loot: 2, 'every("band")': [band_1]}

an_empty_treasury_loses_nothing:
  about: Gold never falls below 0.
  arrange: two_empires(p1, p2); pirates(ft22, 1);
  round: 10
  start: raids
  dice: [2]
  steps:
    - until: raids
    - expect: {p1.gold: 0, band_1.loot: 0}

a_band_leaves_after_six_raids:
  about: It comes before round 10 and is gone after round 15.
  arrange: charted_empires(p1, p2); pirates(ft22, 1);
  round: 10
  dice: [2, 2, 2, 2, 2, 2]
  steps:
    - until: round 14
    - expect: {band_1.loot: 5}
    - until: round 15
    - expect: {ft22.bands: []}

a_system_holds_one_band:
  about: With a band in every settled system, even a 12 brings no other.
  arrange: charted_empires(p1, p2); pirates(ft22, 1); pirates(koi2, 1);
  round: 10
  start: raids
  dice: [12]
  steps:
    - until: raids
    - expect: {'every("band")': [band_1, band_2]}

the_corsair_is_never_robbed:
  about: The other player is.
  arrange: charted_empires(p1, p2); p1.leader = "corsair"; pirates(ft22, 1); pirates(koi2, 1);
  round: 10
  start: raids
  dice: [2]
  steps:
    - until: raids
    - expect: {p1.gold: 50, p2.gold: 49}
