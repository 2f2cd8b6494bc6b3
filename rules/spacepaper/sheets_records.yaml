# The pages to write on: one for each player, and one for the table. A column with no `show` is left blank.
sheets:
  round_record:
    layout: table
    name: {en: Record of rounds, fr: Suivi des tours}
    of: 1..=20
    columns:
      gold: {}
      science: {}
      ore: {}
      level: {name: {en: level gained, fr: niveau acquis}}
      government: {}
      unrest: {}
  planet_record:
    layout: table
    name: {en: Record of planets, fr: Suivi des planètes}
    of: 1..=10
    columns:
      system: {}
      type: {name: {en: type and size, fr: type et taille}}
      status: {}
      population: {}
      progress: {name: {en: "steps, rounds", fr: "étapes, tours"}}
      buildings: {}
      order: {name: {en: order, fr: commande}}
      resistance: {name: {en: resistance, fr: résistance}}
      unrest: {}
  system_record:
    layout: table
    name: {en: Record of systems, fr: Suivi des systèmes}
    of: board.places
    columns:
      star: {}
      planets: {name: {en: "planets, each with its type and size", fr: "planètes, chacune avec son type et sa taille"}}
