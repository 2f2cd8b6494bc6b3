# The pages to write on: one for each player, and one for the table. A column with no `show` is left blank.
sheets:
  round_record:
    layout: table
    name: Record of rounds
    of: 1..=20
    columns:
      gold: {}
      science: {}
      ore: {}
      level: {name: level gained}
      government: {}
      unrest: {}
  planet_record:
    layout: table
    name: Record of planets
    of: 1..=10
    columns:
      system: {}
      type: {name: type and size}
      status: {}
      population: {}
      progress: {name: "steps, rounds"}
      buildings: {}
      order: {}
      resistance: {}
      unrest: {}
  system_record:
    layout: table
    name: Record of systems
    of: board.places
    columns:
      star: {}
      planets: {name: "planets, each with its type and size"}
