# The planet sheets. A dash on a sheet is left out here, and counts as 0.
catalogues:
  sizes:
    fields:
      # The top population, and the number of steps that settling takes.
      population: integer
  planet_types:
    fields:
      size_roll: {type: table of sizes, dice: 2d6, name: size}
      science: {type: integer by sizes, default: 0}
      gold: {type: integer by sizes, default: 0}
      # Read in the column of the current population, not of the planet's size (ruling 9).
      energy: {type: integer by sizes, default: 0}
      deposits: {type: list of ores, default: []}
      # The level of mine that each deposit needs (ruling 7).
      mine_needed: {type: integer by sizes by ores, default: 0}
      buildable: {type: flag, default: true, name: can be built on}

sizes:
  asteroids: {name: asteroids, population: 0}
  dwarf: {name: dwarf, population: 2}
  small: {name: small, population: 4}
  medium: {name: medium, population: 6}
  large: {name: large, population: 8}
  giant: {name: giant, population: 10}

planet_types:
  terran:
    size_roll: {asteroids: 12, dwarf: 11, small: 8-9, medium: 6-7, large: 2-5, giant: 10}
    science: {asteroids: 2, dwarf: 0, small: 1, medium: 3, large: 3, giant: 3}
    gold: {asteroids: 2, dwarf: 1, small: 1, medium: 3, large: 1, giant: 1}
    energy: {asteroids: 0, dwarf: 1, small: 2, medium: 2, large: 3, giant: 4}
    deposits: [corundum, antimatter]
    mine_needed:
      corundum: {asteroids: 0, dwarf: 2, small: 1, medium: 1, large: 1, giant: 2}
      antimatter: {asteroids: 2, dwarf: 0, small: 1, medium: 1, large: 1, giant: 2}
  ocean:
    size_roll: {asteroids: 12, medium: 2-3, large: 4-8, giant: 9-11}
    science: {asteroids: 0, medium: 3, large: 5, giant: 3}
    gold: {asteroids: 0, medium: 1, large: 1, giant: 1}
    energy: {asteroids: 0, medium: 1, large: 1, giant: 1}
    deposits: [corundum, oganesson]
    mine_needed:
      corundum: {asteroids: 1, medium: 0, large: 1, giant: 1}
      oganesson: {asteroids: 2, medium: 2, large: 2, giant: 2}
  lava:
    size_roll: {asteroids: 12, dwarf: 2-4, small: 5-7, medium: 8-9, large: 10, giant: 11}
    science: {asteroids: 1, dwarf: 2, small: 2, medium: 2, large: 1, giant: 1}
    gold: {asteroids: 1, dwarf: 3, small: 5, medium: 3, large: 1, giant: 1}
    energy: {asteroids: 0, dwarf: 1, small: 1, medium: 1, large: 1, giant: 1}
    deposits: [antimatter, corundum]
    mine_needed:
      antimatter: {asteroids: 0, dwarf: 2, small: 1, medium: 1, large: 2, giant: 2}
      corundum: {asteroids: 0, dwarf: 2, small: 2, medium: 2, large: 2, giant: 0}
  barren:
    size_roll: {asteroids: 12, dwarf: 2-6, small: 7, medium: 11, large: 8, giant: 9-10}
    science: {asteroids: 4, dwarf: 1, small: 1, medium: 2, large: 3, giant: 3}
    gold: {asteroids: 4, dwarf: 2, small: 2, medium: 2, large: 1, giant: 1}
    energy: {asteroids: 0, dwarf: 5, small: 4, medium: 3, large: 2, giant: 1}
    deposits: [antimatter, oganesson]
    mine_needed:
      antimatter: {asteroids: 0, dwarf: 1, small: 1, medium: 1, large: 2, giant: 2}
      oganesson: {asteroids: 0, dwarf: 1, small: 1, medium: 1, large: 2, giant: 2}
  frozen:
    size_roll: {asteroids: 2-3, dwarf: 6, small: 7, medium: 4-5, large: 8-9, giant: 10-12}
    science: {asteroids: 2, dwarf: 2, small: 2, medium: 2, large: 3, giant: 2}
    gold: {asteroids: 0, dwarf: 2, small: 2, medium: 2, large: 2, giant: 2}
    energy: {asteroids: 1, dwarf: 2, small: 2, medium: 2, large: 3, giant: 2}
    deposits: [oganesson, corundum]
    mine_needed:
      oganesson: {asteroids: 0, dwarf: 2, small: 2, medium: 1, large: 1, giant: 1}
      corundum: {asteroids: 0, dwarf: 2, small: 2, medium: 1, large: 1, giant: 1}
  gas:
    size_roll: {asteroids: 12, small: 11, medium: 9-10, large: 2-5, giant: 6-8}
    science: {asteroids: 0, small: 2, medium: 2, large: 2, giant: 2}
    gold: {asteroids: 3, small: 2, medium: 2, large: 2, giant: 2}
    energy: {asteroids: 0, small: 2, medium: 2, large: 2, giant: 3}
    deposits: [oganesson, antimatter]
    mine_needed:
      oganesson: {asteroids: 0, small: 2, medium: 1, large: 1, giant: 1}
      antimatter: {asteroids: 0, small: 2, medium: 1, large: 1, giant: 1}
  living:
    text: no energy, buildings or unrest of its own
    size_roll: {asteroids: 12, dwarf: 2-3, small: 4-6, medium: 7-8, large: 9-10, giant: 11}
    science: {asteroids: 10, dwarf: 5, small: 2, medium: 2, large: 3, giant: 5}
    gold: {asteroids: 1, dwarf: 5, small: 2, medium: 2, large: 3, giant: 2}
    buildable: false
    effects:
      energy: {max: 0, text: ""}   # ruling 9: whatever the bonus
    on:
      unrest_rises: cancel()   # ruling 14
