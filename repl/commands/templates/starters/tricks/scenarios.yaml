the_suit_must_be_followed:
  arrange: p1.hand = ["reed_3", "stone_1"]; p2.hand = ["reed_2", "reed_5", "storm_6"];
  start: tricks
  steps:
    - p1: play reed_3
    - refuse: {p2: play storm_6}
    - p2: play reed_5
    - until: taking
    - expect: {p2.score: 3, game.first_player: p2}

the_lowest_trump_takes_the_last_trick:
  players: 3
  arrange: p1.hand = ["reed_6"]; p2.hand = ["storm_1"]; p3.hand = ["stone_4"];
  round: 9
  start: tricks
  steps:
    - until: end
    - expect: {p2.score: 2, winners: [p2]}
