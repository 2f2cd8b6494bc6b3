# yaml-language-server: $schema=schema.json
about: Build a harbour's fleet. Boats pay for what you buy, but only buildings bring fame.

setup:
  first_hand:
    text: >-
      Lay all the cards out face up, as the supply. Take {game.seats[0].deck.cards} as your deck,
      shuffle it, and draw {params.hand_size}.

phases:
  voyage:
    text: >-
      Play your whole hand, with any extra cards that it draws, and buy with its coins.
      Discard it all, and draw {params.hand_size} cards. When your deck is empty, your shuffled discards replace it.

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
  cards:
    layout: cards
    of: cards
    corner: "{entry.price} :coin:"
    fields: [price, coins, draws, fame]
    picture: icons/{entry.icon}.svg
    colour: "{entry.colour}"
    back: {picture: icons/compass.svg, colour: navy}
