# The attacker rolls first. A Human cruiser has power 2, and a scout 1.
the_weaker_ship_can_win:
  about: A scout's 1 + 5 beat a cruiser's 2 + 3.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", terra); ship(p2, "scout", virgo0);
  start: movement
  dice: [3, 5]
  steps:
    - p1: move cruiser_1 virgo0
    - expect: {p1.ships: [], virgo0.ships: [scout_1]}

power_still_counts:
  about: With equal dice, the cruiser wins.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", terra); ship(p2, "scout", virgo0);
  start: movement
  dice: [4, 4]
  steps:
    - p1: move cruiser_1 virgo0
    - expect: {p2.ships: [], virgo0.ships: [cruiser_1]}

equal_totals_are_a_tie:
  about: At 2 + 3 against 1 + 4, the attacker retreats.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", terra); ship(p2, "scout", virgo0);
  start: movement
  dice: [3, 4]
  steps:
    - p1: move cruiser_1 virgo0
    - expect: {cruiser_1.orbit: terra, virgo0.ships: [scout_1]}
