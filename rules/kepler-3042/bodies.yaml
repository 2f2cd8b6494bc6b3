catalogues:
  planet_types:
    fields:
      mark: word
      colonising: {type: integer, name: colonial steps for colonising}
      terraforming: {type: integer, name: colonial steps for terraforming}
      has_life: {type: flag, default: false, name: has alien life}
  bodies:
    fields:
      number: {type: integer, default: 0}
      type: {type: planet_types, default: null}
      grade: {type: integer, default: 0}
      points: {type: integer, default: 0, name: VP once terraformed}
      cost: {type: integer by cubes, default: 0, name: terraforming costs}
      yields: {type: integer by cubes, default: 0}
      later_yields: {type: integer by cubes, default: 0, name: yields once terraformed}
      players: {type: integer, default: 1, name: fewest players}
      copies: {type: formula, args: [players], default: 1}
      mark: {type: word, default: ""}

planet_types:
  rocky: {mark: R, colonising: 2, terraforming: 0}
  ocean: {mark: O, colonising: 1, terraforming: 1}
  super_earth: {name: super-Earth, mark: S, colonising: 0, terraforming: 2}
  gas_giant: {mark: G, colonising: 1, terraforming: 2}
  alien: {name: alien, mark: A, colonising: 2, terraforming: 2, has_life: true}

bodies:
  earth: {name: Earth, copies: 0}
  mine: {mark: M, copies: players}
  target: {name: colonial target, mark: "+", copies: players}
  planet_1: {
    name: Planet 1, number: 1, type: rocky, grade: 1, points: 1, reconstructed: true,
    cost: {matter: 1}, yields: {matter: 2}, later_yields: {energy: 1, matter: 2}}
  planet_2: {
    name: Planet 2, number: 2, type: ocean, grade: 1, points: 1, reconstructed: true,
    cost: {energy: 1}, yields: {energy: 1, matter: 1}, later_yields: {energy: 2, matter: 1}}
  planet_3: {
    name: Planet 3, number: 3, type: rocky, grade: 1, points: 2, reconstructed: true,
    cost: {energy: 1, matter: 1}, yields: {energy: 1, matter: 1}, later_yields: {energy: 1, matter: 2}}
  planet_4: {
    name: Planet 4, number: 4, type: ocean, grade: 1, points: 2, reconstructed: true,
    cost: {energy: 2}, yields: {energy: 2}, later_yields: {energy: 3, matter: 1}}
  planet_5: {
    name: Planet 5, number: 5, type: super_earth, grade: 2, points: 2, reconstructed: true,
    cost: {energy: 1, matter: 1}, yields: {energy: 1, matter: 1}, later_yields: {energy: 2, matter: 2}}
  planet_6: {
    name: Planet 6, number: 6, type: rocky, grade: 1, points: 2, players: 3, reconstructed: true,
    cost: {matter: 2}, yields: {matter: 2}, later_yields: {energy: 1, matter: 3}}
  planet_7: {
    name: Planet 7, number: 7, type: ocean, grade: 1, points: 2, players: 4, reconstructed: true,
    cost: {energy: 1, matter: 1}, yields: {energy: 2}, later_yields: {energy: 2, matter: 1}}
  planet_8: {
    name: Planet 8, number: 8, type: rocky, grade: 2, points: 3, reconstructed: true,
    cost: {energy: 2, matter: 1}, yields: {energy: 1, matter: 1}, later_yields: {energy: 2, matter: 2}}
  planet_9: {
    name: Planet 9, number: 9, type: ocean, grade: 2, points: 3, reconstructed: true,
    cost: {energy: 2, matter: 1}, yields: {energy: 2, matter: 1}, later_yields: {energy: 3, matter: 1}}
  planet_10: {
    name: Planet 10, number: 10, type: super_earth, grade: 2, points: 4, reconstructed: true,
    cost: {energy: 1, matter: 2}, yields: {energy: 1, matter: 1}, later_yields: {energy: 2, matter: 2}}
  planet_11: {
    name: Planet 11, number: 11, type: rocky, grade: 2, points: 3, players: 4, reconstructed: true,
    cost: {energy: 1, matter: 2}, yields: {matter: 2}, later_yields: {energy: 1, matter: 3}}
  planet_12: {
    name: Planet 12, number: 12, type: ocean, grade: 2, points: 4, reconstructed: true,
    cost: {energy: 3, matter: 1}, yields: {energy: 2, matter: 1}, later_yields: {energy: 3, matter: 2}}
  planet_13: {
    name: Planet 13, number: 13, type: super_earth, grade: 2, points: 4, players: 3, reconstructed: true,
    cost: {energy: 2, matter: 2}, yields: {energy: 2, matter: 1}, later_yields: {energy: 2, matter: 2}}
  planet_14: {
    name: Planet 14, number: 14, type: rocky, grade: 2, points: 4, reconstructed: true,
    cost: {energy: 2, matter: 2}, yields: {energy: 1, matter: 2}, later_yields: {energy: 2, matter: 3}}
  planet_15: {
    name: Planet 15, number: 15, type: ocean, grade: 3, points: 5, players: 3, reconstructed: true,
    cost: {energy: 3, matter: 2}, yields: {energy: 2, matter: 1}, later_yields: {energy: 3, matter: 2}}
  planet_16: {
    name: Planet 16, number: 16, type: super_earth, grade: 3, points: 5, reconstructed: true,
    cost: {energy: 3, matter: 1}, yields: {energy: 2, matter: 1}, later_yields: {energy: 3, matter: 2}}
  planet_17: {
    name: Planet 17, number: 17, type: gas_giant, grade: 3, points: 4, reconstructed: true,
    cost: {energy: 3, matter: 1}, yields: {energy: 3, matter: 1}, later_yields: {energy: 4, matter: 1}}
  planet_18: {
    name: Planet 18, number: 18, type: rocky, grade: 3, points: 5, reconstructed: true,
    cost: {energy: 2, matter: 3}, yields: {energy: 1, matter: 2}, later_yields: {energy: 2, matter: 3}}
  planet_19: {
    name: Planet 19, number: 19, type: ocean, grade: 3, points: 5, reconstructed: true,
    cost: {energy: 2, matter: 3}, yields: {energy: 1, matter: 2}, later_yields: {energy: 2, matter: 3}}
  planet_20: {
    name: Planet 20, number: 20, type: gas_giant, grade: 3, points: 5, players: 4, reconstructed: true,
    cost: {energy: 3, matter: 2}, yields: {energy: 3, matter: 1}, later_yields: {energy: 4, matter: 2}}
  planet_21: {
    name: Planet 21, number: 21, type: super_earth, grade: 3, points: 6, reconstructed: true,
    cost: {energy: 2, matter: 4}, yields: {energy: 1, matter: 2}, later_yields: {energy: 2, matter: 3}}
  planet_22: {
    name: Planet 22, number: 22, type: gas_giant, grade: 3, points: 5, reconstructed: true,
    cost: {energy: 2, matter: 3}, yields: {energy: 1, matter: 3}, later_yields: {energy: 2, matter: 4}}
  planet_23: {
    name: Planet 23, number: 23, type: gas_giant, grade: 3, points: 6, reconstructed: true,
    cost: {energy: 4, matter: 2}, yields: {energy: 3, matter: 1}, later_yields: {energy: 4, matter: 2}}
  planet_24: {
    name: Planet 24, number: 24, type: gas_giant, grade: 4, points: 7, players: 3, reconstructed: true,
    cost: {energy: 3, matter: 3, antimatter: 1}, yields: {energy: 2, matter: 2},
    later_yields: {energy: 3, matter: 3}}
  planet_25: {
    name: Planet 25, number: 25, type: gas_giant, grade: 4, points: 8, reconstructed: true,
    cost: {energy: 3, matter: 4, antimatter: 1}, yields: {energy: 2, matter: 2},
    later_yields: {energy: 3, matter: 3}}
  planet_26: {
    name: Planet 26, number: 26, type: alien, grade: 4, points: 8, reconstructed: true,
    cost: {energy: 2, matter: 2, antimatter: 2}, yields: {energy: 1, matter: 1, antimatter: 1},
    later_yields: {energy: 2, matter: 2, antimatter: 1}}
  planet_27: {
    name: Planet 27, number: 27, type: alien, grade: 4, points: 9, reconstructed: true,
    cost: {energy: 3, matter: 2, antimatter: 2}, yields: {energy: 2, antimatter: 1},
    later_yields: {energy: 2, matter: 1, antimatter: 2}}
  planet_28: {
    name: Planet 28, number: 28, type: alien, grade: 4, points: 10, players: 4, reconstructed: true,
    cost: {energy: 3, matter: 3, antimatter: 3}, yields: {energy: 1, matter: 1, antimatter: 1},
    later_yields: {energy: 2, matter: 2, antimatter: 2}}
