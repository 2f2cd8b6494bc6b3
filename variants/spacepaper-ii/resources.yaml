kinds:
  player:
    fields:
      culture: integer

catalogues:
  ores: {}

ores:
  steel: {name: {en: steel, fr: acier}}
  gold: {name: {en: gold, fr: or}}
  uranium: {}

stats:
  ore_income:
    name: {en: ore production, fr: production de minerai}
    of: player
    args: {ore: ores}
    base: player.planets.sum(|planet| planet.ore_yield(ore))
  science_income:
    name: {en: science production, fr: production de science}
    of: player
    base: player.planets.sum(|planet| planet.science_yield)
  culture_income:
    name: {en: culture production, fr: production de culture}
    of: player
    base: player.planets.sum(|planet| planet.culture_yield)

# Ruling 24: "any ore" may be a mix, so these are asked for each ore in turn.
questions:
  pay_ore:
    args: [ore, left]
    ask:
      en: "{left} left to pay in any ore, out of {player.ore}. How much {ore}?"
      fr: "Reste {left} à payer en minerai au choix, sur {player.ore}. Combien en {ore} ?"
  take_ore:
    args: [ore, left]
    ask:
      en: "{left} left to take in any ore ({ores}). How much {ore}?"
      fr: "Reste {left} à prendre en minerai au choix ({ores}). Combien en {ore} ?"

messages:
  gains: {args: [player, what], en: "{player} gains {what}.", fr: "{player} gagne {what}."}
  science: {args: [amount], en: "{amount} science", fr: "{amount} de science"}

invariants:
  nothing_owed: ores.all(|ore| player.ore[ore] >= 0) && player.science >= 0
