# Written as someone outside the project would write it. It must keep working as it stands.
name: {en: Salvage, fr: Récupération}
extends: [spacepaper, quick]

params:
  tech_cost: 15
  salvage_gold: 4

kinds:
  player:
    fields:
      wrecks: {type: integer, name: {en: wrecks, fr: épaves}}

stats:
  salvage: {of: player, base: params.salvage_gold}

tables:
  wreck: {dice: d6, results: {empty: 1-2, laden: 3-6}}

leaders:
  guardian: !remove
  financier:
    effects:
      gold_income: {add: 3}
  scavenger:
    name: {en: Scavenger, fr: Ferrailleur}
    after: financier
    effects:
      salvage: {multiply: 2}

governments:
  republic:
    effects: !replace {science_income: {add: 1, when: player.gold > 0}}

phases:
  salvaging: {after: resources, each: player}

actions:
  salvage:
    phase: salvaging
    text: Search a wreck for {params.salvage_gold} gold.
    limit: {times: 1, per: round}
    requires: player.wrecks > 0
    do: search_wreck(player)

on:
  system_explored: player.wrecks += 1

victories:
  economic: {when: player.gold > params.gold_to_win && player.wrecks == 0}

messages:
  salvaged: {args: [player, gold], en: "{player} salvages {gold} gold.", fr: "{player} récupère {gold} d'or."}

bots:
  steward:
    rates: {salvage: 1}

groups: {wrecks: player.wrecks}

sheets:
  salvage: {layout: dice, tables: wreck, after: summary}

changes: ["*"]
