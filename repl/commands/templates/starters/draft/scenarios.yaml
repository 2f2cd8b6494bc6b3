hands_go_to_the_next_seat:
  players: 3
  arrange: p1.hand = ["rice", "tea"]; p2.hand = ["spice", "kite"]; p3.hand = ["silk", "jade"];
  start: drafting
  steps:
    - p1: keep tea
    - p2: keep kite
    - expect: {p1.stall.tea: 0}
    - p3: keep jade
    - until: passing
    - expect: {p1.stall.tea: 1, p1.hand: [silk], p2.hand: [rice], p3.hand: [spice]}

a_third_kite_wins_the_game:
  arrange: p1.stall.kite = 2; p1.hand = ["kite"]; p2.stall.tea = 2; p2.hand = ["rice"];
  round: 2
  start: drafting
  steps:
    - until: end
    - expect: {p1.score: 11, p2.score: 8, winners: [p1]}

the_deck_has_enough_for_five:
  players: 5
  seed: 1
  steps:
    - until: dealing
    - expect: {p5.hand.len(): 6, game.deck.size: 30}
