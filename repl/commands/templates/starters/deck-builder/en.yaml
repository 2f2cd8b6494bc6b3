# yaml-language-server: $schema=schema.json
about: Build a harbour's fleet. Boats pay for what you buy, but only buildings bring fame.

setup:
  first_hand:
    text: Take {params.hand_size} cards from your starting deck.

phases:
  voyage:
    text: >-
      Play your whole hand, and buy with its coins. Discard it all, and draw {params.hand_size} cards.
      When your deck is empty, shuffle your discards to make another.

actions:
  buy:
    text: Pay for a card of the supply, and put it on your discards.
    choose:
      card:
        ask: "What do you buy?"
        hint: "costs {card.price}; coins {card.coins}, draws {card.draws}, fame {card.fame}"

messages:
  sails: {args: [player, hand, coins], en: "{player} plays {hand}, for {coins:coin/coins}."}

victories:
  last_season: {text: "the most fame after {params.seasons} seasons"}

status: "{player.purse:coin/coins} · {player.score} fame"

views:
  harbours:
    rows: game.seats
    as: owner
    columns:
      owner: {show: "{owner}"}
      hand: {show: "{owner.hand}"}
      deck: {show: "{owner.deck}"}
      discards: {show: "{owner.discards}"}

sheets:
  summary: {layout: summary}
  cards: {layout: cards, of: cards, corner: "{entry.price}", fields: [coins, draws, fame]}
