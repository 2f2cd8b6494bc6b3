# yaml-language-server: $schema=schema.json
about: Stock a stall at the night market. Keep one ware from each hand that comes by, and pass the rest on.

phases:
  dealing: {text: "Deal {params.hand_size} wares to each player."}
  drafting:
    text: >-
      Until the hands are empty, all choose a ware unseen and show it together, then pass their hands on:
      to the next seat on odd nights, and the other way on even ones.

actions:
  keep:
    text: Put a ware from your hand on your stall.
    choose:
      ware: {ask: "Which ware do you keep?", hint: "{ware.points}; you have {player.stall[ware]}"}

score:
  stall: {text: "for each ware, the figure on its card for as many as you have, or else its last figure"}

victories:
  closing_time: {text: "the highest score after {params.nights} nights"}

status: "Score: {player.score}"

views:
  stalls:
    rows: game.seats
    as: trader
    columns:
      trader: {show: "{trader}"}
      stall: {show: "{trader.stall}"}
      hand: {show: "{trader.hand}"}
      score: {show: "{trader.score}"}

sheets:
  summary: {layout: summary}
  wares:
    layout: cards
    of: wares
    text: "With 1, 2, 3… on your stall, score **{entry.points}**."
    picture: icons/{entry.icon}.svg
    colour: "{entry.colour}"
    back: {picture: icons/moon.svg, colour: navy}
