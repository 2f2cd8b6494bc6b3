# A gift that takes an action, which no bot has a rating for.
extends: spacepaper
leaders:
  alchemist: {name: Alchemist, text: "may take 20 gold each round"}
actions:
  mint:
    phase: research
    limit: {times: 1, per: round}
    requires: player.leader == "alchemist"
    do: player.gold += 20
