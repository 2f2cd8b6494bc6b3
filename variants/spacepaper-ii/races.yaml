# The race boards, and the affinity table.
catalogues:
  races:
    fields:
      ore: {type: integer by ores, default: 0, name: starting ore}
      # The most that population draws from one planet. Mines add to it.
      caps: {type: integer by ores, name: most from a planet}
      capitals: list of place
      favourite: {type: governments, name: favourite government}
      fleet: {type: list of ship_classes, default: [], name: starting ships}
      head_start: technologies
      affinities: integer by planet_types
      # What it adds to production in each round of these ages (ruling 34).
      golden_ages: {type: list of ages, default: []}
      windfall: {type: integer, default: 0, name: extra production then}
      windfall_ore: {type: ores, default: null, name: extra ore then}
      icon: {type: word, default: alien, name: ""}
      colour: {type: word, default: teal, name: ""}

races:
  humans:
    ore: {steel: 2, gold: 8}
    caps: {steel: 4, gold: 2, uranium: 2}
    capitals: [terre, terra_1]
    favourite: colonialism
    fleet: [colony_ship]
    head_start: affinity
    affinities: {telluric: -2, gas: -4, frozen: -4, oceanic: -3, barren: -5, volcanic: -4}
    golden_ages: [decline]
    windfall: 5
    windfall_ore: steel
    effects: &ore_windfall
      ore_income:
        add: entry.windfall
        when: ore == entry.windfall_ore && game.age in entry.golden_ages
        text: "{entry.windfall_ore}, in {entry.golden_ages}"
  brachies:
    ore: {steel: 5, gold: 15, uranium: 5}
    caps: {steel: 2, gold: 3, uranium: 2}
    capitals: [urans, uzai]
    favourite: technocracy
    fleet: [cruiser]
    head_start: speed
    affinities: {telluric: -3, gas: -5, frozen: -4, oceanic: -2, barren: -4, volcanic: -4}
    golden_ages: [expansion, twilight]
    windfall: 2
    effects:
      science_income:
        add: entry.windfall
        when: game.age in entry.golden_ages
        text: in {entry.golden_ages}
  vulcans:
    ore: {steel: 5, gold: 20}
    caps: {steel: 2, gold: 3, uranium: 3}
    capitals: [elysium]
    favourite: dictatorship
    head_start: shields
    affinities: {telluric: -4, gas: -4, frozen: -5, oceanic: -4, barren: -3, volcanic: -2}
    effects:
      advantage_gain: {multiply: 2}   # ruling 34
  mecas:
    ore: {steel: 10, gold: 20}
    caps: {steel: 3, gold: 2, uranium: 4}
    capitals: [autosyx, elyion_iii]
    favourite: galactic_empire
    fleet: [fighter]
    head_start: military
    affinities: {telluric: -5, gas: -4, frozen: -4, oceanic: -4, barren: -2, volcanic: -3}
    golden_ages: [prelude]
    windfall: 2
    windfall_ore: uranium
    effects: *ore_windfall
  kelvins:
    ore: {steel: 5, gold: 25}
    caps: {steel: 2, gold: 4, uranium: 1}
    capitals: [iris, ellya]
    favourite: democrature
    fleet: [fighter]
    head_start: politics
    affinities: {telluric: -4, gas: -3, frozen: -2, oceanic: -4, barren: -4, volcanic: -5}
    golden_ages: [dawn]
    windfall: 2
    windfall_ore: gold
    effects: *ore_windfall
  ethers:
    ore: {steel: 5, gold: 10, uranium: 5}
    caps: {steel: 4, gold: 2, uranium: 1}
    capitals: [magnus]
    favourite: federation
    fleet: [fighter, fighter]
    head_start: range
    affinities: {telluric: -4, gas: -2, frozen: -3, oceanic: -5, barren: -4, volcanic: -4}
    golden_ages: [expansion]
    windfall: 3
    windfall_ore: steel
    effects: *ore_windfall
