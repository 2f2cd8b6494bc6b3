# A cruiser beats a scout. Each player starts with 50 gold.
a_defender_pays_to_escape:
  about: The scout goes home for 5 gold, and the cruiser takes its place.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", terra); ship(p2, "scout", virgo0);
  start: movement
  steps:
    - p1: move cruiser_1 virgo0
    - p2: "yes"
    - expect: {scout_1.orbit: elysium, p2.gold: 45, virgo0.ships: [cruiser_1]}

an_attacker_escapes_from_where_it_fought:
  about: A scout that left Terra and lost at RT-20 goes to the colony there.
  arrange: |
    charted_empires(p1, p2);
    colony(p1, rt20, "terran", "small");
    ship(p1, "scout", terra);
    ship(p2, "cruiser", rt20);
  start: movement
  steps:
    - p1: move scout_1 rt20
    - p1: wide
    - p1: "yes"
    - expect: {scout_1.orbit: rt20_a, p1.gold: 45}

the_loser_may_keep_the_gold:
  about: The ship is then destroyed.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", terra); ship(p2, "scout", virgo0);
  start: movement
  steps:
    - p1: move cruiser_1 virgo0
    - p2: "no"
    - expect: {p2: {ships: [], gold: 50}}

four_gold_are_not_enough:
  about: The loser is not asked.
  arrange: charted_empires(p1, p2); p2.gold = 4; ship(p1, "cruiser", terra); ship(p2, "scout", virgo0);
  start: movement
  steps:
    - p1: move cruiser_1 virgo0
    - expect: {p2: {ships: [], gold: 4}}
