e7_ruling_4_twenty_gold_buys_twenty_steel:
  arrange: two_empires(); stock(p1, 0, 20, 0); p2.race = "mecas";
  start: turns
  steps:
    - p1: trade gold steel 20
    - expect:
        p1: {ore: {steel: 20, gold: 0}, advantage: 0}
        p2.advantage: 1
        game.market: {gold: 1, steel: -1, uranium: 0}

e8_ruling_5_the_price_is_set_before_the_tokens_move:
  about: Uranium at 8 against gold at 4.
  arrange: two_empires(); stock(p1, 0, 20, 0); stock(p2, 0, 0, 20);
  start: turns
  steps:
    - p1: trade gold steel 20
    - p2: trade uranium gold 20
    - expect:
        p2.ore: {gold: 40, uranium: 0}
        p1.advantage: 1
        game.market: {gold: 0, steel: -1, uranium: 1}

e9_ruling_6_market_reset_brings_a_rate_of_one:
  arrange: |
    two_empires(); p1.advantage = 4; game.market.steel = -1; game.market.uranium = 1; stock(p2, 0, 0, 5);
  start: turns
  steps:
    - p1: senate market_reset
    - expect: {p1.advantage: 0, game.market: {gold: 0, steel: 0, uranium: 0}}
    - p2: trade uranium steel 5
    - expect: {p2.ore.steel: 5}

ruling_4_proceeds_round_down_and_tokens_stop_at_the_ends:
  about: 20 gold at 1 against steel at 24 is less than one steel.
  arrange: two_empires(); stock(p1, 0, 20, 0); game.market.gold = 3; game.market.steel = -3;
  start: turns
  steps:
    - p1: trade gold steel 20
    - expect: {p1.ore.total: 0, game.market: {gold: 3, steel: -3}}

ruling_7_one_trade_a_round_of_twenty_at_most:
  arrange: two_empires(); stock(p1, 0, 50, 0);
  start: turns
  steps:
    - refuse: {p1: trade gold steel 21}
    - p1: trade gold steel 20
    - refuse: {p1: trade steel gold 20}
    - until: round 1
    - p1: trade steel gold 20
    - expect: {p1.ore.gold: 91}   # 30 left, 1 of income, and 20 × 12 / 4

every_rival_gains_from_a_trade:
  players: 3
  arrange: two_empires(); empire(p3, "kelvins", "iris");
  start: turns
  steps:
    - p1: trade gold uranium 1
    - expect: {p1.advantage: 0, p2.advantage: 2, p3.advantage: 1}   # Vulcans gain double
