catalogues:
  planet_types:
    fields:
      mark: word
      colonising: {type: integer, name: {en: colonial steps for colonising, fr: cases coloniales pour coloniser}}
      terraforming: {type: integer, name: {en: colonial steps for terraforming, fr: cases coloniales pour terraformer}}
      has_life: {type: flag, default: false, name: {en: has alien life, fr: abrite une vie alien}}
  bodies:
    fields:
      number: {type: integer, default: 0, name: {en: number, fr: numéro}}
      type: {type: planet_types, default: null}
      grade: {type: integer, default: 0, name: {en: grade, fr: degré}}
      points: {type: integer, default: 0, name: {en: VP once terraformed, fr: PV une fois terraformée}}
      cost: {type: integer by cubes, default: 0, name: {en: terraforming costs, fr: coût de terraformation}}
      yields: {type: integer by cubes, default: 0, name: {en: yields, fr: produit}}
      later_yields: {type: integer by cubes, default: 0, name: {en: yields once terraformed, fr: produit une fois terraformée}}
      players: {type: integer, default: 1, name: {en: fewest players, fr: joueurs au moins}}
      copies: {type: formula, args: [players], default: 1}
      mark: {type: word, default: ""}

planet_types:
  rocky: {name: {en: rocky, fr: rocheuse}, mark: R, colonising: 2, terraforming: 0}
  ocean: {name: {en: ocean, fr: océanique}, mark: O, colonising: 1, terraforming: 1}
  super_earth: {name: {en: super-Earth, fr: super-Terre}, mark: S, colonising: 0, terraforming: 2}
  gas_giant: {name: {en: gas giant, fr: géante gazeuse}, mark: G, colonising: 1, terraforming: 2}
  alien: {name: alien, mark: A, colonising: 2, terraforming: 2, has_life: true}

bodies:
  earth: {name: {en: Earth, fr: Terre}, copies: 0}
  mine: {name: {en: mine, fr: mine}, mark: M, copies: players}
  target: {name: {en: colonial target, fr: objectif colonial}, mark: "+", copies: players}
  planet_1: {
    name: {en: Planet 1, fr: Planète 1}, number: 1, type: rocky, grade: 1, points: 1, reconstructed: true,
    cost: {matter: 1}, yields: {matter: 2}, later_yields: {energy: 1, matter: 2}}
  planet_2: {
    name: {en: Planet 2, fr: Planète 2}, number: 2, type: ocean, grade: 1, points: 1, reconstructed: true,
    cost: {energy: 1}, yields: {energy: 1, matter: 1}, later_yields: {energy: 2, matter: 1}}
  planet_3: {
    name: {en: Planet 3, fr: Planète 3}, number: 3, type: rocky, grade: 1, points: 2, reconstructed: true,
    cost: {energy: 1, matter: 1}, yields: {energy: 1, matter: 1}, later_yields: {energy: 1, matter: 2}}
  planet_4: {
    name: {en: Planet 4, fr: Planète 4}, number: 4, type: ocean, grade: 1, points: 2, reconstructed: true,
    cost: {energy: 2}, yields: {energy: 2}, later_yields: {energy: 3, matter: 1}}
  planet_5: {
    name: {en: Planet 5, fr: Planète 5}, number: 5, type: super_earth, grade: 2, points: 2, reconstructed: true,
    cost: {energy: 1, matter: 1}, yields: {energy: 1, matter: 1}, later_yields: {energy: 2, matter: 2}}
  planet_6: {
    name: {en: Planet 6, fr: Planète 6}, number: 6, type: rocky, grade: 1, points: 2, players: 3, reconstructed: true,
    cost: {matter: 2}, yields: {matter: 2}, later_yields: {energy: 1, matter: 3}}
  planet_7: {
    name: {en: Planet 7, fr: Planète 7}, number: 7, type: ocean, grade: 1, points: 2, players: 4, reconstructed: true,
    cost: {energy: 1, matter: 1}, yields: {energy: 2}, later_yields: {energy: 2, matter: 1}}
  planet_8: {
    name: {en: Planet 8, fr: Planète 8}, number: 8, type: rocky, grade: 2, points: 3, reconstructed: true,
    cost: {energy: 2, matter: 1}, yields: {energy: 1, matter: 1}, later_yields: {energy: 2, matter: 2}}
  planet_9: {
    name: {en: Planet 9, fr: Planète 9}, number: 9, type: ocean, grade: 2, points: 3, reconstructed: true,
    cost: {energy: 2, matter: 1}, yields: {energy: 2, matter: 1}, later_yields: {energy: 3, matter: 1}}
  planet_10: {
    name: {en: Planet 10, fr: Planète 10}, number: 10, type: super_earth, grade: 2, points: 4, reconstructed: true,
    cost: {energy: 1, matter: 2}, yields: {energy: 1, matter: 1}, later_yields: {energy: 2, matter: 2}}
  planet_11: {
    name: {en: Planet 11, fr: Planète 11}, number: 11, type: rocky, grade: 2, points: 3, players: 4, reconstructed: true,
    cost: {energy: 1, matter: 2}, yields: {matter: 2}, later_yields: {energy: 1, matter: 3}}
  planet_12: {
    name: {en: Planet 12, fr: Planète 12}, number: 12, type: ocean, grade: 2, points: 4, reconstructed: true,
    cost: {energy: 3, matter: 1}, yields: {energy: 2, matter: 1}, later_yields: {energy: 3, matter: 2}}
  planet_13: {
    name: {en: Planet 13, fr: Planète 13}, number: 13, type: super_earth, grade: 2, points: 4, players: 3, reconstructed: true,
    cost: {energy: 2, matter: 2}, yields: {energy: 2, matter: 1}, later_yields: {energy: 2, matter: 2}}
  planet_14: {
    name: {en: Planet 14, fr: Planète 14}, number: 14, type: rocky, grade: 2, points: 4, reconstructed: true,
    cost: {energy: 2, matter: 2}, yields: {energy: 1, matter: 2}, later_yields: {energy: 2, matter: 3}}
  planet_15: {
    name: {en: Planet 15, fr: Planète 15}, number: 15, type: ocean, grade: 3, points: 5, players: 3, reconstructed: true,
    cost: {energy: 3, matter: 2}, yields: {energy: 2, matter: 1}, later_yields: {energy: 3, matter: 2}}
  planet_16: {
    name: {en: Planet 16, fr: Planète 16}, number: 16, type: super_earth, grade: 3, points: 5, reconstructed: true,
    cost: {energy: 3, matter: 1}, yields: {energy: 2, matter: 1}, later_yields: {energy: 3, matter: 2}}
  planet_17: {
    name: {en: Planet 17, fr: Planète 17}, number: 17, type: gas_giant, grade: 3, points: 4, reconstructed: true,
    cost: {energy: 3, matter: 1}, yields: {energy: 3, matter: 1}, later_yields: {energy: 4, matter: 1}}
  planet_18: {
    name: {en: Planet 18, fr: Planète 18}, number: 18, type: rocky, grade: 3, points: 5, reconstructed: true,
    cost: {energy: 2, matter: 3}, yields: {energy: 1, matter: 2}, later_yields: {energy: 2, matter: 3}}
  planet_19: {
    name: {en: Planet 19, fr: Planète 19}, number: 19, type: ocean, grade: 3, points: 5, reconstructed: true,
    cost: {energy: 2, matter: 3}, yields: {energy: 1, matter: 2}, later_yields: {energy: 2, matter: 3}}
  planet_20: {
    name: {en: Planet 20, fr: Planète 20}, number: 20, type: gas_giant, grade: 3, points: 5, players: 4, reconstructed: true,
    cost: {energy: 3, matter: 2}, yields: {energy: 3, matter: 1}, later_yields: {energy: 4, matter: 2}}
  planet_21: {
    name: {en: Planet 21, fr: Planète 21}, number: 21, type: super_earth, grade: 3, points: 6, reconstructed: true,
    cost: {energy: 2, matter: 4}, yields: {energy: 1, matter: 2}, later_yields: {energy: 2, matter: 3}}
  planet_22: {
    name: {en: Planet 22, fr: Planète 22}, number: 22, type: gas_giant, grade: 3, points: 5, reconstructed: true,
    cost: {energy: 2, matter: 3}, yields: {energy: 1, matter: 3}, later_yields: {energy: 2, matter: 4}}
  planet_23: {
    name: {en: Planet 23, fr: Planète 23}, number: 23, type: gas_giant, grade: 3, points: 6, reconstructed: true,
    cost: {energy: 4, matter: 2}, yields: {energy: 3, matter: 1}, later_yields: {energy: 4, matter: 2}}
  planet_24: {
    name: {en: Planet 24, fr: Planète 24}, number: 24, type: gas_giant, grade: 4, points: 7, players: 3, reconstructed: true,
    cost: {energy: 3, matter: 3, antimatter: 1}, yields: {energy: 2, matter: 2}, later_yields: {energy: 3, matter: 3}}
  planet_25: {
    name: {en: Planet 25, fr: Planète 25}, number: 25, type: gas_giant, grade: 4, points: 8, reconstructed: true,
    cost: {energy: 3, matter: 4, antimatter: 1}, yields: {energy: 2, matter: 2}, later_yields: {energy: 3, matter: 3}}
  planet_26: {
    name: {en: Planet 26, fr: Planète 26}, number: 26, type: alien, grade: 4, points: 8, reconstructed: true,
    cost: {energy: 2, matter: 2, antimatter: 2}, yields: {energy: 1, matter: 1, antimatter: 1}, later_yields: {energy: 2, matter: 2, antimatter: 1}}
  planet_27: {
    name: {en: Planet 27, fr: Planète 27}, number: 27, type: alien, grade: 4, points: 9, reconstructed: true,
    cost: {energy: 3, matter: 2, antimatter: 2}, yields: {energy: 2, antimatter: 1}, later_yields: {energy: 2, matter: 1, antimatter: 2}}
  planet_28: {
    name: {en: Planet 28, fr: Planète 28}, number: 28, type: alien, grade: 4, points: 10, players: 4, reconstructed: true,
    cost: {energy: 3, matter: 3, antimatter: 3}, yields: {energy: 1, matter: 1, antimatter: 1}, later_yields: {energy: 2, matter: 2, antimatter: 2}}
