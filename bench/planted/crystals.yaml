# A reward that comes only after eight actions that give nothing.
extends: spacepaper
kinds:
  player:
    fields: {crystals: {type: integer, name: ""}}
leaders:
  miner: {name: Miner, text: "may dig 1 crystal a round, and sell 8 crystals for 200 gold"}
actions:
  dig:
    phase: research
    limit: {times: 1, per: round}
    requires: player.leader == "miner"
    do: player.crystals += 1
  cash_in:
    phase: research
    requires: player.crystals >= 8
    do: player.crystals -= 8; player.gold += 200;
