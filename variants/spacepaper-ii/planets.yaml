# The 24 colony sheets.
kinds:
  place:
    fields:
      type: planet_types
      size: sizes
      energies: {type: list of integer, name: energy at each population}
      # The most of each ore that a population can draw.
      deposits: integer by ores
      bonus: {type: integer by ores, name: colonisation bonus}

catalogues:
  planet_types: {}
  sizes:
    fields:
      population: {type: integer, name: top population}

planet_types:
  telluric: {}
  gas: {}
  frozen: {}
  oceanic: {}
  barren: {}
  volcanic: {}

sizes:
  small: {population: 1}
  medium: {population: 2}
  large: {population: 4}

board:
  places:
    mecatron: {type: barren, size: large, energies: [3, 2, 1, 0],
      deposits: {steel: 1, gold: 1, uranium: 4}, bonus: {uranium: 2}}
    eka_a: {type: barren, size: medium, energies: [4, 2],
      deposits: {steel: 1, gold: 1, uranium: 2}, bonus: {uranium: 1}}
    eka_b: {type: barren, size: medium, energies: [4, 2],
      deposits: {steel: 1, gold: 1, uranium: 2}, bonus: {uranium: 1}}
    autosyx: {type: barren, size: small, energies: [5],
      deposits: {steel: 1, gold: 1, uranium: 2}, bonus: {uranium: 1}}
    gaia: {type: telluric, size: large, energies: [3, 2, 1, 0],
      deposits: {steel: 3, gold: 2, uranium: 2}, bonus: {steel: 2, gold: 1, uranium: 1}}
    terre: {type: telluric, size: medium, energies: [3, 2],
      deposits: {steel: 2, gold: 2, uranium: 1}, bonus: {steel: 1, gold: 1, uranium: 1}}
    terra_1: {type: telluric, size: medium, energies: [3, 2],
      deposits: {steel: 2, gold: 2, uranium: 1}, bonus: {steel: 1, gold: 1, uranium: 1}}
    sigma: {type: telluric, size: small, energies: [3],
      deposits: {steel: 1, gold: 1, uranium: 1}, bonus: {steel: 1}}
    fresca: {type: frozen, size: large, energies: [3, 2, 1, 0],
      deposits: {steel: 1, gold: 4, uranium: 1}, bonus: {gold: 2, uranium: 1}}
    ellya: {type: frozen, size: medium, energies: [3, 2],
      deposits: {steel: 1, gold: 3, uranium: 1}, bonus: {gold: 1, uranium: 1}}
    iris: {type: frozen, size: medium, energies: [3, 2],
      deposits: {steel: 1, gold: 3, uranium: 1}, bonus: {gold: 1, uranium: 1}}
    mollis: {type: frozen, size: small, energies: [2],
      deposits: {gold: 2, uranium: 1}, bonus: {gold: 1}}
    magnus: {type: gas, size: large, energies: [3, 2, 1, 0],
      deposits: {steel: 4, gold: 1, uranium: 1}, bonus: {steel: 2, gold: 1, uranium: 1}}
    lowa_a: {type: gas, size: medium, energies: [3, 2],
      deposits: {steel: 3, gold: 1, uranium: 1}, bonus: {steel: 2}}
    lowa_b: {type: gas, size: medium, energies: [3, 2],
      deposits: {steel: 3, gold: 1, uranium: 1}, bonus: {steel: 2}}
    erytma: {type: gas, size: small, energies: [3],
      deposits: {steel: 1, uranium: 1}, bonus: {steel: 1}}
    elysium: {type: volcanic, size: large, energies: [3, 2, 1, 0],
      deposits: {steel: 2, gold: 1, uranium: 3}, bonus: {gold: 1, uranium: 2}}
    elyion_i: {type: volcanic, size: medium, energies: [3, 2],
      deposits: {steel: 2, uranium: 2}, bonus: {steel: 1, uranium: 1}}
    elyion_ii: {type: volcanic, size: medium, energies: [3, 2],
      deposits: {steel: 2, uranium: 2}, bonus: {steel: 1, uranium: 1}}
    elyion_iii: {type: volcanic, size: small, energies: [5],
      deposits: {steel: 1, gold: 1, uranium: 1}, bonus: {uranium: 1}}
    abyss: {type: oceanic, size: large, energies: [3, 2, 1, 0],
      deposits: {steel: 1, gold: 3, uranium: 2}, bonus: {gold: 2, uranium: 1}}
    urans: {type: oceanic, size: medium, energies: [3, 2],
      deposits: {steel: 1, gold: 2, uranium: 1}, bonus: {gold: 1, uranium: 1}}
    uzai: {type: oceanic, size: medium, energies: [3, 2],
      deposits: {steel: 1, gold: 2, uranium: 1}, bonus: {gold: 1, uranium: 1}}
    steros: {type: oceanic, size: small, energies: [3],
      deposits: {gold: 1, uranium: 1}, bonus: {gold: 1}}
