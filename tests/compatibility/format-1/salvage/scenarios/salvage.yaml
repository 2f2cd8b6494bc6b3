a_laden_wreck_pays_the_scavenger_double:
  arrange: two_empires(p1, p2); p1.leader = "scavenger"; p1.wrecks = 1; p1.gold = 0;
  start: salvaging
  dice: [3]
  steps:
    - p1: salvage
    - expect: {p1: {gold: 8, wrecks: 0}}

an_empty_wreck_pays_nothing:
  arrange: two_empires(p1, p2); p1.wrecks = 1; p1.gold = 0;
  start: salvaging
  dice: [2]
  steps:
    - p1: salvage
    - expect: {p1: {gold: 0, wrecks: 0}}
