# A player's resources, and the phase that collects them.
kinds:
  player:
    fields:
      gold: {type: integer, name: {en: gold, fr: or}}
      science: integer
      ore: {type: integer by ores, name: {en: ore, fr: minerai}}
      income: {type: integer, name: {en: gold collected this round, fr: or perçu ce tour}}
    derived:
      rivals: game.players.filter(|other| are_rivals(player, other))
      # Who wins with the player: everyone who is not a rival, even if they are out.
      side: game.seats.filter(|other| !are_rivals(player, other))

catalogues:
  ores: {}

ores:
  corundum: {name: {en: corundum, fr: corindon}}
  oganesson: {name: oganesson}
  antimatter: {name: {en: antimatter, fr: antimatière}}

stats:
  gold_income:
    name: {en: gold income, fr: revenu en or}
    of: player
    base: player.productive_colonies.sum(|planet| planet.gold_yield)
  science_income:
    name: {en: science income, fr: revenu en science}
    of: player
    base: player.productive_colonies.sum(|planet| planet.science_yield)
  # Ruling 7: one unit for each worked deposit.
  ore_income:
    name: {en: ore mined, fr: minerai extrait}
    of: player
    args: {ore: ores}
    base: player.productive_colonies.count(|planet| ore in planet.worked_ores)

moments:
  income_due:
    text: A player is about to collect, unless global unrest prevents it.
    args: [player]
  income_collected:
    text: A player has collected gold, science and ore.
    args: [player]

invariants:
  nothing_owed: player.gold >= 0 && player.science >= 0
