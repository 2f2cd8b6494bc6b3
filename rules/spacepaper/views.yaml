# The status line, `show` and `map`.
status: "{player_status(player)}"

views:
  empire:
    name: Empire
    lines:
      identity: "{player.race} · {player.leader} · {player.government}"
      gold: "Gold {player.gold}: income {player.gold_income + player.favourite_gold}, upkeep {player.upkeep}"
      science: "Science {player.science} of {cheapest_level(player)}: income {player.science_income}"
      ore: "Ore: {player.ore}"
      event: "Event in hand: {player.hand}"
    rows: game.seats
    as: each
    columns:
      player: {name: "", show: "{each}"}
      race: {show: "{each.race}"}
      government: {show: "{each.government}"}
      gold: {show: "{each.gold}"}
      levels: {show: "{each.tech.total - technologies.len()}"}
      planets: {show: "{each.planets.len()}"}
      ships: {show: "{each.ships.len()}"}
  planets:
    name: Planets
    rows: player.planets
    as: planet
    columns:
      planet: {name: "", show: "{planet}"}
      type: {show: "{planet_in_words(planet)}"}
      population: {name: pop., show: "{planet.population}/{planet.population_limit}"}
      gold: {show: "{if planet.is_colony { planet.gold_yield }}"}
      science: {name: sci., show: "{if planet.is_colony { planet.science_yield }}"}
      energy: {show: "{if planet.is_colony { planet.energy }}"}
      state: {show: "{planet_state(planet)}"}
  ships:
    name: Ships
    rows: player.ships + every("ship").without(player.ships)
    as: ship
    columns:
      ship: {name: "", show: "{ship}"}
      owner: {show: "{ship.owner}"}
      at: {show: "{ship.orbit ?? ship.at}"}
      steps: {show: "{ship.steps}"}
      power: {show: "{ship.power}"}
      destination: {name: bound for, show: "{ship.destination}"}
  technologies:
    name: Technologies
    rows: technologies
    as: technology
    columns:
      technology: {name: "", show: "{technology}"}
      level: {show: "{player.tech[technology]}"}
      effect: {name: now → next level, show: "{technology_outlook(player, technology)}"}
  worlds:
    name: Free worlds
    rows: free_worlds(player)
    as: planet
    columns:
      planet: {name: "", show: "{planet}"}
      distance: {name: steps away, show: "{player.supply.cost_to(planet.system)}"}
      site: {name: "", show: "{site_hint(player, planet)}"}

map:
  mark: "{map_mark(place)}"
  label: '{if place.waypoint { "" } else { place }} {map_notes(place)}'
  owner: place.planets.flat_map(|planet| planet.owner) + place.ships.map(|ship| ship.owner)
  legend: "? unknown  + star sighted  * explored  @ black hole  • one step  \
    [1] player 1's planets  s1 c1 t1 their scout, cruiser, transport"
