# Planets in play: who holds them, what they yield, and how they are settled.
params:
  first_population: 1
  least_rounds_per_step: 1

kinds:
  planet:
    name: {en: planets, fr: planètes}
    named_after: system
    lettered: true
    fields:
      system: {type: place, name: {en: system, fr: système}}
      type: {type: planet_types, held: true}
      size: {type: sizes, name: {en: size, fr: taille}}
      owner: {type: player, name: {en: owner, fr: propriétaire}}
      status:
        name: {en: status, fr: statut}
        one_of:
          unsettled: {en: unsettled, fr: inhabitée}
          adapting: {en: adapting, fr: en adaptation}
          outpost: {en: outpost, fr: avant-poste}
          colony: {en: colony, fr: colonie}
          capital: {en: capital, fr: capitale}
          abandoned: {en: abandoned, fr: abandonnée}
      population: integer
      steps_left: {type: integer, name: {en: steps of settling left, fr: étapes d'adaptation restantes}}
      progress: {type: integer, name: {en: rounds into this step, fr: tours passés sur cette étape}}
      former_owner: {type: player, name: {en: abandoned by, fr: abandonnée par}}
    derived:
      is_colony: planet.status == "colony" || planet.status == "capital"
      is_productive: planet.is_colony && planet.unrest == 0 && !planet.is_blockaded
      worked_ores: worked_ores(planet)
  player:
    fields:
      capital: {type: planet, name: {en: capital, fr: capitale}}
    derived:
      planets: {all: planet, by: owner}
      # The capital is one of them.
      colonies: player.planets.filter(|planet| planet.is_colony)
      productive_colonies: player.colonies.filter(|planet| planet.is_productive)
      colony_neighbours: player.colonies.flat_map(|colony| colony.system.planets).filter(|planet| is_open_to(planet, player))
      landing_sites: player.settlers.flat_map(|ship| ship.orbit).filter(|planet| is_open_to(planet, player))

stats:
  gold_yield: {name: {en: gold, fr: or}, of: planet, base: "planet.type.gold[planet.size]"}
  science_yield: {name: science, of: planet, base: "planet.type.science[planet.size]"}
  productivity: {name: {en: energy on every planet, fr: énergie sur chaque planète}, of: player}
  # Ruling 9: by population, plus bonuses, less the upkeep of buildings, never below 0.
  energy:
    name: {en: energy, fr: énergie}
    of: planet
    base: planet.type.energy[population_column(planet)] + player.productivity - planet.building_upkeep
    min: 0
  population_limit: {name: {en: top population, fr: population maximale}, of: planet, base: planet.size.population}
  deposits_worked: {name: {en: deposits worked on a planet, fr: gisements exploités par planète}, of: player}
  adaptability: {name: {en: adaptability, fr: adaptabilité}, of: player}
  # Ruling 12: for each step of settling and each point of growth.
  rounds_per_step:
    name: {en: rounds for a step, fr: tours par étape}
    of: planet
    base: player.race.adaptation[planet.type] - player.adaptability
    min: params.least_rounds_per_step

moments:
  planet_reached:
    text: A player's ship has entered a planet's orbit, or the player is about to settle it.
    args: [planet, player]
  colony_founded:
    text: A planet has become a colony, at once or by adapting.
    args: [planet, player]

actions:
  # Ruling 11: an action of the movement phase. It prompts in the first round, and for a transport.
  settle:
    name: {en: Settle, fr: Coloniser}
    text:
      en: a free planet or your outpost, in a colony's system or by using up a transport in its orbit.
      fr: une planète libre ou votre avant-poste, dans le système d'une colonie ou en sacrifiant un transport en orbite.
    hint: "{player.landing_sites + player.colony_neighbours.without(player.landing_sites)}"
    phase: [orders, arrivals]
    quiet: game.round > 1 && !player.settlers.some(|ship| !ship.resting && ship.orbit in player.landing_sites)
    choose:
      planet:
        from: player.landing_sites + player.colony_neighbours
        ask: {en: Which planet do you settle?, fr: Quelle planète colonisez-vous ?}
        hint: "{site_hint(player, planet)}"
      status:
        from: "[possessions.colony, possessions.outpost]"
        ask: {en: "Settle {planet} as what?", fr: "Que devient {planet} ?"}
        hint: "{settling_hint(player, planet, status)}"
    requires:
      within_limits: status == "outpost" || has_room_for_colony(player)
      is_a_change: planet.status != status.id
    do: settle(player, planet, status)

messages:
  outpost_founded: {args: [player, planet], en: "{player} sets up an outpost on {planet}.", fr: "{player} installe un avant-poste sur {planet}."}
  adaptation_begun:
    args: [player, planet, rounds]
    en: "{player} starts settling {planet}: {rounds:round/rounds} to go."
    fr: "{player} commence à coloniser {planet} : encore {rounds:tour/tours}."
  colony_founded:
    args: [player, planet]
    alert: true
    en: "{player} has a new colony on {planet}."
    fr: "{player} a une nouvelle colonie sur {planet}."

invariants:
  one_capital: player.capital == () || player.planets.filter(|planet| planet.status == "capital") == [player.capital]
  population_fits: player.colonies.all(|planet| planet.population <= planet.population_limit)
