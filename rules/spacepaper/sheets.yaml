# What `print` lays out. Figures come from the rules, so that a variant's are printed as it sets them.
# No single entry is named here, as a variant may remove any.
sheets:
  summary: {layout: summary}
  ship_classes:
    layout: table
    of: ship_classes
    fields: [energy, price, speed, resale, stock]
  dice: {layout: dice}
  planet_counts:
    layout: table
    name: Number of planets
    of: stars.filter(|star| !star.hole)
    grids: [planet_count]
  planet_kinds:
    layout: table
    name: Type of each planet
    of: stars.filter(|star| !star.hole)
    grids: [planet_type]
  planet_types:
    layout: table
    name: Size of each planet
    of: planet_types
    grids: [size_roll]
  yields:
    layout: table
    name: What planets yield
    notes:
      energy: >-
        For energy, read the first row of that type whose top population is at least the planet's present one,
        or else the last. Deposits are worked from the left.
    of: printed_worlds()
    as: world
    title: "{world_type(world)} ({world_size(world)})"
    columns:
      population: {name: top population, show: "{world_size(world).population}"}
      science: {show: "{world_type(world).science[world_size(world)]}"}
      gold: {show: "{world_type(world).gold[world_size(world)]}"}
      energy: {show: "{world_type(world).energy[world_size(world)]}"}
      deposits:
        name: deposits, and mine level needed
        show: "{deposits_in_words(world_type(world), world_size(world))}"
  buildings:
    layout: table
    of: buildings
    notes:
      sites: >-
        A planet has one of each at most. Prices are in gold. No building on:
        {planet_types.filter(|it| !it.buildable)}.
    fields: [infrastructure, energy]
    grids: [price]
  building_upkeep:
    layout: table
    name: Energy that buildings use each round
    of: buildings
    effects: false
    grids: [upkeep]
  government_links:
    layout: table
    of: government_links
    notes:
      route: >-
        Take the route with the fewest links, and the cheapest of those. Add up its rounds of global unrest,
        less {params.favourite_relief} if it ends at your favourite. Free to enter, but never on the way:
        {governments.filter(|it| it.dead_end)}.
      limits: >-
        Limits leave out the capital, and never prevent a capture. Ships on order and adapting planets count
        against a maximum. A government whose limit is broken, or whose term is over, must be changed.
    fields: [unrest]
  technologies:
    layout: panels
    of: technologies
    new_page: true
    notes:
      ore: >-
        A row that names ores needs them mined this round. Rows of weapons add up; of any others, only the
        best counts.
    text: ""   # their own texts only label a reading on screen
    unlimited: params.unlimited
  galaxy:
    layout: board
    name: Galaxy
    legend: >-
      A large circle is a system. Each segment, between systems or dots, is a step. So is a dashed lane, to
      the system that it names.
  races:
    layout: cards
    of: races
    lines:
      home: "home world: {entry.home}, {planet_in_words(entry.home)}"
    columns:
      head_start: {name: one level up, show: "{head_start_in_words(entry)}"}
      favourite: {name: favours, show: "{entry.favourite}"}
    grids: [adaptation]
    picture: icons/{entry.icon}.svg
    colour: "{entry.colour}"
    back: {picture: icons/alien.svg, colour: teal}
  leaders:
    layout: cards
    of: leaders
    picture: icons/{entry.icon}.svg
    colour: goldenrod
    back: {picture: icons/crown.svg, colour: goldenrod}
  governments:
    layout: cards
    of: governments
    grids: [upkeep]
    picture: icons/{entry.icon}.svg
    colour: navy
    back: {picture: icons/temple.svg, colour: navy}
  events:
    layout: cards
    of: events
    picture: icons/{entry.icon}.svg
    colour: purple
    back: {picture: icons/comet.svg, colour: purple}
  # A bonus is only noted on the record of an empire.
  bonuses: false
