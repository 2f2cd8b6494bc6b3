# The designer's nine changes, by number. Two are already so in the base: the living victory takes
# 5 planets (3), and population and adaptation advance in the upkeep phase (8).
name: After the first play
about: The designer's own changes after his first game, in June 2018.
extends: spacepaper

params:
  tech_cost: 10      # 1: for each level already held
  gold_to_win: 600   # 2

effects:
  rising_prices: {stat: research_cost, multiply: "player.tech[technology]"}   # 1

actions:
  # A player may save up, or the cheap levels would all have to come first.
  research:
    compulsory: player.open_technologies.all(|technology| player.science >= player.research_cost(technology))

# 4
ties:
  ore: !remove
  science: player.science

governments:
  republic:
    effects: !replace {most_colonies: {set: 0}}   # 5
  federalism:
    effects: !remove   # 6

government_links:
  capitalism_republic: !remove   # 7

# 9: a size is rolled when a ship enters the planet's orbit, or when it is settled.
sizes:
  # Until then, the time to settle it is estimated as for a medium planet.
  unknown: {name: size unknown, population: 6, after: medium}

# A planet of unknown size yields nothing, whatever its type.
catalogues:
  planet_types:
    fields: {science: {default: 0}, gold: {default: 0}, energy: {default: 0}, mine_needed: {default: 0}}

on:
  planet_reached:
    when: planet.size == "unknown"
    do: planet.size = roll(planet.type.size_roll);
