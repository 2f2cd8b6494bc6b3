# Twice the Financier's gold, with an action that only a fool would take.
extends: spacepaper
leaders:
  gambler:
    name: Gambler
    effects:
      gold_income: {add: 4}
actions:
  squander:
    phase: research
    limit: {times: 1, per: round}
    requires: player.leader == "gambler"
    do: player.gold = 0
