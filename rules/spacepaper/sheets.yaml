# What `print` lays out. Figures come from the rules, so that a variant's are printed as it sets them.
sheets:
  summary: {layout: summary}
  stars:
    layout: dice
    name: {en: Exploring a system, fr: Explorer un système}
    notes:
      order:
        en: Roll the star, then its number of planets, then the type and the size of each.
        fr: Tirez l'étoile, puis son nombre de planètes, puis le type et la taille de chacune.
  systems:
    layout: panels
    name: {en: Planets of each star, fr: Planètes de chaque étoile}
    of: stars.filter(|star| !star.hole)
    grids: [planet_count, planet_type]
  planet_types:
    layout: panels
    of: planet_types
    grids: [size_roll, science, gold, energy, mine_needed]
  technologies:
    layout: panels
    of: technologies
    unlimited: params.unlimited
  ship_classes:
    layout: table
    of: ship_classes
    fields: [energy, speed, resale, stock]
  buildings:
    layout: table
    of: buildings
    fields: [infrastructure, energy]
    grids: [price]
  galaxy: {layout: board, name: {en: Galaxy, fr: Galaxie}}
  races:
    layout: cards
    of: races
    fields: [home, head_start, favourite]
    grids: [adaptation]
  leaders: {layout: cards, of: leaders}
  governments: {layout: cards, of: governments, grids: [upkeep]}
  events: {layout: cards, of: events}
