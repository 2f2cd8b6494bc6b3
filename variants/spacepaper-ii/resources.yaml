kinds:
  player:
    fields:
      culture: integer

catalogues:
  ores: {}

ores:
  steel: {}
  gold: {}
  uranium: {}

stats:
  ore_income:
    name: ore production
    of: player
    args: {ore: ores}
    base: player.planets.sum(|planet| planet.ore_yield(ore))
  science_income:
    name: science production
    of: player
    base: player.planets.sum(|planet| planet.science_yield)
  culture_income:
    name: culture production
    of: player
    base: player.planets.sum(|planet| planet.culture_yield)

# Ruling 24: "any ore" may be a mix, so these are asked for each ore in turn.
questions:
  pay_ore:
    args: [ore, left]
    ask: "{left} left to pay in any ore, out of {player.ore}. How much {ore}?"
  take_ore:
    args: [ore, left]
    ask: "{left} left to take in any ore ({ores}). How much {ore}?"

messages:
  gains: {args: [player, what], en: "{player} gains {what}."}
  science: {args: [amount], en: "{amount} science"}

invariants:
  nothing_owed: ores.all(|ore| player.ore[ore] >= 0) && player.science >= 0
