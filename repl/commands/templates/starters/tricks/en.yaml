# yaml-language-server: $schema=schema.json
about: Take tricks on the river, above all those with fish in them.

phases:
  dealing: {text: "Shuffle, and deal {params.hand_size} cards to each player."}
  tricks:
    text: >-
      The highest {params.trump} takes the trick, or else the highest card of the suit led.
      Its taker scores {params.points_per_trick} and its fish, and leads next.

actions:
  play:
    text: Play a card, of the suit led if you can.
    choose:
      card: {ask: "Which card do you play?", hint: "{card.fish} fish"}

messages:
  takes: {args: [player, points], en: "{player} takes the trick, for {points:point/points}."}

victories:
  last_deal: {text: "the highest score after {params.deals} deals"}

status: "Trick: {game.trick} · Hand: {player.hand}"

views:
  table:
    rows: game.seats
    as: angler
    columns:
      angler: {show: "{angler}"}
      hand: {show: "{angler.hand}"}
      score: {show: "{angler.score}"}

sheets:
  summary: {layout: summary}
  cards:
    layout: cards
    of: cards
    corner: "{entry.rank}"
    fields: [suit, fish]
    picture: icons/{entry.suit.id}.svg
    colour: "{entry.suit.colour}"
    back: {picture: icons/fish.svg, colour: teal}
