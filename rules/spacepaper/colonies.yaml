# Planets in play: who holds them, what they yield, and how they are settled.
params:
  first_population: 1
  least_rounds_per_step: 1

kinds:
  planet:
    name: planets
    named_after: system
    lettered: true
    fields:
      system: place
      type: {type: planet_types, held: true}
      size: sizes
      owner: player
      status:
        one_of:
          unsettled: unsettled
          adapting: adapting
          outpost: outpost
          colony: colony
          capital: capital
          abandoned: abandoned
      population: integer
      steps_left: {type: integer, name: steps of settling left}
      progress: {type: integer, name: rounds into this step}
      former_owner: {type: player, name: abandoned by}
    derived:
      is_colony: planet.status == "colony" || planet.status == "capital"
      is_productive: planet.is_colony && planet.unrest == 0 && !planet.is_blockaded
      worked_ores: worked_ores(planet)
  player:
    fields:
      capital: planet
    derived:
      planets: {all: planet, by: owner}
      # The capital is one of them.
      colonies: player.planets.filter(|planet| planet.is_colony)
      productive_colonies: player.colonies.filter(|planet| planet.is_productive)
      settled_systems: player.colonies.map(|colony| colony.system).unique()
      colony_neighbours: >-
        player.settled_systems.flat_map(|system| system.planets).filter(|planet| is_open_to(planet, player))
      landing_sites: player.settlers.flat_map(|ship| ship.orbit).filter(|planet| is_open_to(planet, player))
      open_sites: (player.landing_sites + player.colony_neighbours).unique()

stats:
  gold_yield: {name: gold, of: planet, base: "planet.type.gold[planet.size]"}
  science_yield: {name: science, of: planet, base: "planet.type.science[planet.size]"}
  productivity: {name: energy on every planet, of: player}
  # Ruling 9: by population, plus bonuses, less the upkeep of buildings, never below 0.
  energy:
    of: planet
    base: planet.type.energy[population_column(planet)] + player.productivity - planet.building_upkeep
    min: 0
  population_limit: {name: top population, of: planet, base: planet.size.population}
  deposits_worked: {name: deposits worked on a planet, of: player}
  adaptability: {of: player}
  # Ruling 12: for each step of settling and each point of growth.
  rounds_per_step:
    name: rounds for a step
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
    name: Settle
    text: a free planet or your outpost, in a colony's system or by using up a transport in its orbit.
    hint: "{player.open_sites}"
    phase: [orders, arrivals]
    quiet: game.round > 1 && !player.settlers.some(|ship| !ship.resting && ship.orbit in player.landing_sites)
    choose:
      planet:
        from: player.open_sites
        ask: Which planet do you settle?
        hint: "{site_hint(player, planet)}"
        refusal: no planet is free in your colonies' systems, or below a transport of yours
      status:
        from: "[possessions.colony, possessions.outpost]"
        ask: Settle {planet} as what?
        hint:
          - {when: status == "outpost", show: "extends range, makes nothing"}
          - when: status == "colony" && rounds_to_settle(player, planet) == 0
            show: productive at once
          - when: status == "colony" && rounds_to_settle(player, planet) > 0
            show: >-
              upkeep {player.government.upkeep.adapting} for {rounds_to_settle(player, planet):round/rounds},
              then productive
          - upkeep {player.government.upkeep[status]}
    requires:
      within_limits:
        when: status == "outpost" || has_room_for_colony(player)
        refusal: >-
          {player.government} allows {player.most_colonies:colony/colonies} besides the capital, and you have
          {colony_count(player)}, adapting ones included
      is_a_change: {when: planet.status != status.id, refusal: it is already your outpost}
    do: settle(player, planet, status)

messages:
  adaptation_begun:
    args: [player, planet, rounds]
    en: "{player} starts settling {planet}: {rounds:round/rounds} to go."
  colony_founded: {args: [player, planet], alert: true, en: "{player} has a new colony on {planet}."}

invariants:
  one_capital: >-
    player.capital == () || player.planets.filter(|planet| planet.status == "capital") == [player.capital]
  population_fits: player.colonies.all(|planet| planet.population <= planet.population_limit)
