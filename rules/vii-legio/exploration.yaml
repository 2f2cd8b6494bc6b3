params:
  symbol_experience: 1
  mission_points: [1, 2, 3, 4]   # ruling 35; there are as many missions as figures

kinds:
  game:
    fields:
      deck: bag of cards
      discards: list of cards
    derived:
      all_cards: cards.with_copies()
  player:
    fields:
      # Ruling 4: nobody has seen these cards, so they stay in the deck's bag until they are turned over.
      hand: {type: integer, name: face-down cards}
      missions: {type: integer, name: special missions}

actions:
  explore:
    name: Explore
    text: >-
      Outside Sector X, turn a card over. If you meet its needs, gain its experience and do what it says. A
      detector may cancel a risk, along with its experience.
    hint: turn a card over, for a planet, experience or a risk
    phase: turn
    requires:
      has_a_card: player.hand > 0
      outside_sector_x: {when: "!player.is_in_x", refusal: nobody explores in Sector X}
    do: explore(player)

questions:
  avoid:
    args: [card]
    ask: Use a detector ({player.ready.detector} left) to avoid {card}, and forgo its experience?

messages:
  drew: {args: [player, count], en: "{player} draws {count:card/cards}."}
  discarded: {args: [player, paid], en: "{player} discards {paid.len():card/cards} ({paid})."}

invariants:
  every_exploration_card_is_somewhere: >-
    game.all_cards == (game.deck.cards + game.discards).sorted_by(|card| cards.index_of(card))
  the_hand_comes_from_the_deck: player.hand >= 0 && player.hand <= game.deck.size
  within_the_mission_track: player.missions <= params.mission_points.len()
