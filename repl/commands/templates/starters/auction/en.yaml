# yaml-language-server: $schema=schema.json
about: Bid unseen for the relics of an attic, on behalf of a patron whom only you know.

setup:
  commission: {text: "Take {params.purse} coins, and a secret patron."}

phases:
  viewing: {text: Turn a relic over.}
  hammer: {text: "The highest bidder pays, takes it, and goes last. The first in turn wins a tie."}
  unmasking: {text: "After the last lot, show your patron."}

actions:
  bid:
    text: Hide any number of your coins in your fist. All open their fists together.
    choose:
      amount: {ask: "Your bid for the {game.lot} (worth {game.lot.worth}, wanted by the {game.lot.wanted_by})?"}

messages:
  sold: {args: [lot, buyer, price], en: "{buyer} buys the {lot} for {price:coin/coins}."}

score:
  cabinet: {text: the worth of your relics}
  patron: {text: "{params.patron_bonus} for each that your patron wants"}
  coins: {text: "1 for every {params.coins_per_point} coins"}

victories:
  last_lot: {text: "the highest score after {params.lots} lots"}

status: "{player.coins:coin/coins} · Patron: {player.patron}"

views:
  saleroom:
    rows: game.seats
    as: bidder
    columns:
      bidder: {show: "{bidder}"}
      coins: {show: "{bidder.coins}"}
      patron: {show: "{bidder.patron}"}
      cabinet: {show: "{bidder.cabinet}"}

sheets:
  summary: {layout: summary}
  relics:
    layout: cards
    of: relics
    fields: [worth, wanted_by]
    picture: icons/{entry.icon}.svg
    colour: "{entry.wanted_by.colour}"
    back: {picture: icons/key.svg, colour: sienna}
  patrons:
    layout: cards
    of: patrons
    text: "{params.patron_bonus:+} for each relic that I want."
    picture: icons/{entry.icon}.svg
    colour: "{entry.colour}"
    back: {picture: icons/person.svg, colour: navy}
