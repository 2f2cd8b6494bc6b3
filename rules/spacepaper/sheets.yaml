# What `print` lays out. Figures come from the rules, so that a variant's are printed as it sets them.
# No single entry is named here, as a variant may remove any.
sheets:
  summary: {layout: summary}
  ship_classes:
    layout: table
    of: ship_classes
    fields: [energy, price, speed, resale, stock]
  reminders: {layout: panels, of: reminders}
  dice: {layout: dice}
  planet_counts:
    layout: table
    name: {en: Number of planets, fr: Nombre de planètes}
    of: stars.filter(|star| !star.hole)
    grids: [planet_count]
  planet_kinds:
    layout: table
    name: {en: Type of each planet, fr: Type de chaque planète}
    of: stars.filter(|star| !star.hole)
    grids: [planet_type]
  planet_types:
    layout: table
    name: {en: Size of each planet, fr: Taille de chaque planète}
    of: planet_types
    grids: [size_roll]
  yields:
    layout: table
    name: {en: What planets yield, fr: Production des planètes}
    notes:
      energy:
        en: >-
          For energy, read the first row of that type whose top population is at least the planet's present one, or
          else the last. Deposits are worked from the left.
        fr: >-
          Pour l'énergie, lisez la première ligne du type dont la population maximale atteint celle de la planète,
          sinon la dernière. Les gisements s'exploitent depuis la gauche.
    of: printed_worlds()
    as: world
    title: "{world_type(world)} ({world_size(world)})"
    columns:
      population: {name: {en: top population, fr: population max.}, show: "{world_size(world).population}"}
      science: {show: "{world_type(world).science[world_size(world)]}"}
      gold: {show: "{world_type(world).gold[world_size(world)]}"}
      energy: {show: "{world_type(world).energy[world_size(world)]}"}
      deposits:
        name: {en: "deposits, and mine level needed", fr: "gisements, et niveau de mine requis"}
        show: "{deposits_in_words(world_type(world), world_size(world))}"
  buildings:
    layout: table
    of: buildings
    notes:
      sites:
        en: >-
          A planet has one of each at most. Prices are in gold. No building on:
          {planet_types.filter(|it| !it.buildable)}.
        fr: >-
          Un seul de chaque par planète. Les prix sont en or. Planètes où rien ne se construit :
          {planet_types.filter(|it| !it.buildable)}.
    fields: [infrastructure, energy]
    grids: [price]
  building_upkeep:
    layout: table
    name: {en: Energy that buildings use each round, fr: Énergie prise par les bâtiments à chaque tour}
    of: buildings
    effects: false
    grids: [upkeep]
  government_links:
    layout: table
    of: government_links
    notes:
      route:
        en: >-
          Take the route with the fewest links, and the cheapest of those. Add up its rounds of global unrest, less
          {params.favourite_relief} if it ends at your favourite. Free to enter, but never on the way:
          {governments.filter(|it| it.dead_end)}.
        fr: >-
          Prenez le chemin qui a le moins de liens, puis le moins cher. Additionnez ses tours de mécontentement
          global, moins {params.favourite_relief} s'il mène à votre favori. On y entre gratuitement, mais aucun
          chemin n'y passe : {governments.filter(|it| it.dead_end)}.
      limits:
        en: >-
          Limits leave out the capital, and never prevent a capture. Ships on order and adapting planets count
          against a maximum. A government whose limit is broken, or whose term is over, must be changed.
        fr: >-
          Les limites ignorent la capitale, et n'empêchent aucune conquête. Vaisseaux commandés et planètes en
          adaptation comptent dans un maximum. Un gouvernement hors limite, ou en fin de mandat, doit être
          remplacé.
    fields: [unrest]
  technologies:
    layout: panels
    of: technologies
    new_page: true
    notes:
      ore:
        en: >-
          A row that names ores needs them mined this round. Rows of weapons add up; of any others, only the best
          counts.
        fr: Le minerai cité doit être extrait ce tour. L'armement se cumule ; ailleurs, seule la meilleure ligne compte.
    text: ""   # their own texts only label a reading on screen
    unlimited: params.unlimited
  galaxy:
    layout: board
    name: {en: Galaxy, fr: Galaxie}
    legend:
      en: >-
        A large circle is a system. Each segment, between systems or dots, is a step. So is a dashed lane, to the
        system that it names.
      fr: >-
        Un grand cercle est un système. Chaque segment, entre systèmes ou points, vaut un pas, tout comme une voie en
        pointillé vers le système qu'elle indique.
  races:
    layout: cards
    of: races
    lines:
      home:
        en: "home world: {entry.home}, {planet_in_words(entry.home)}"
        fr: "monde natal : {entry.home}, {planet_in_words(entry.home)}"
    columns:
      head_start: {name: {en: one level up, fr: niveau offert}, show: '{entry.head_start ?? text("any_technology")}'}
      favourite: {name: {en: favours, fr: préfère}, show: "{entry.favourite}"}
    grids: [adaptation]
  leaders: {layout: cards, of: leaders}
  governments: {layout: cards, of: governments, grids: [upkeep]}
  events: {layout: cards, of: events}

messages:
  deposit: {args: [ore, mine], en: "{ore} {mine}", fr: "{ore} {mine}"}
