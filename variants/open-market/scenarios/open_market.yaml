changes: [ruling_7_*]

trading_in_a_circle_triples_the_gold:
  about: The tokens end where they began, so this can go on for ever.
  arrange: two_empires(); stock(p1, 0, 30, 0);
  start: turns
  steps:
    - p1: trade gold steel 30
    - p1: trade steel gold 30
    - expect: {p1.ore.gold: 90, game.market: {gold: 0, steel: 0}}
