a_pilot_draws_a_card_that_pays_too:
  arrange: p1.hand = ["dinghy", "pilot"]; p1.deck = ["clipper"];
  dice: [clipper]
  steps:
    - refuse: {p1: buy citadel}
    - expect: {p1.purse: 5}
    - p1: buy lighthouse
    - expect: {p1.score: 3, p1.discards.cards: [lighthouse]}

the_discards_become_the_deck_once_it_is_empty:
  arrange: p1.deck = ["trawler"]; p1.discards = ["dinghy", "dinghy", "dinghy", "citadel"];
  dice: [trawler, citadel, dinghy, dinghy]
  steps:
    - do: draw_into_hand(p1, 4);
    - expect: {p1.hand: [trawler, citadel, dinghy, dinghy], p1.deck.size: 1, p1.discards.size: 0}

each_starting_deck_leaves_the_supply:
  seed: 1
  steps:
    - until: first_hand
    - expect: {p2.hand.len(): 4, p2.deck.size: 3, p2.score: 1, game.supply.size: 68}
