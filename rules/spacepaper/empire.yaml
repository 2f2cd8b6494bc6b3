# A player's resources, and the phase that collects them.
kinds:
  player:
    fields:
      gold: integer
      science: integer
      ore: integer by ores
      income: {type: integer, name: gold collected this round}
    derived:
      rivals: game.players.filter(|other| are_rivals(player, other))
      # Who wins with the player: everyone who is not a rival, even if they are out.
      side: game.seats.filter(|other| !are_rivals(player, other))

catalogues:
  ores: {}

ores:
  corundum: {}
  oganesson: {}
  antimatter: {}

stats:
  gold_income:
    of: player
    base: player.productive_colonies.sum(|planet| planet.gold_yield)
  science_income:
    of: player
    base: player.productive_colonies.sum(|planet| planet.science_yield)
  # Ruling 7: one unit for each worked deposit.
  ore_income:
    name: ore mined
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
