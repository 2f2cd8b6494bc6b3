# The status line, `show` and `map`.
status: "{player_status(player)}"

views:
  empire:
    name: Empire
    lines:
      identity: "{player.race} · {player.leader} · {player.government}"
      gold:
        en: "Gold {player.gold}: income {player.gold_income + player.favourite_gold}, upkeep {player.upkeep}"
        fr: "Or {player.gold} : revenu {player.gold_income + player.favourite_gold}, entretien {player.upkeep}"
      science:
        en: "Science {player.science} of {cheapest_level(player)}: income {player.science_income}"
        fr: "Science {player.science} sur {cheapest_level(player)} : revenu {player.science_income}"
      ore: {en: "Ore: {player.ore}", fr: "Minerai : {player.ore}"}
      event: {en: "Event in hand: {player.hand}", fr: "Événement en main : {player.hand}"}
    rows: game.seats
    as: each
    columns:
      player: {name: "", show: "{each}"}
      race: {show: "{each.race}"}
      government: {name: {en: government, fr: gouvernement}, show: "{each.government}"}
      gold: {name: {en: gold, fr: or}, show: "{each.gold}"}
      levels: {name: {en: levels, fr: niveaux}, show: "{each.tech.total - technologies.len()}"}
      planets: {name: {en: planets, fr: planètes}, show: "{each.planets.len()}"}
      ships: {name: {en: ships, fr: vaisseaux}, show: "{each.ships.len()}"}
  planets:
    name: {en: Planets, fr: Planètes}
    rows: player.planets
    as: planet
    columns:
      planet: {name: "", show: "{planet}"}
      type: {show: "{planet_in_words(planet)}"}
      population: {name: pop., show: "{planet.population}/{planet.population_limit}"}
      gold: {name: {en: gold, fr: or}, show: "{if planet.is_colony { planet.gold_yield }}"}
      science: {name: sci., show: "{if planet.is_colony { planet.science_yield }}"}
      energy: {name: {en: energy, fr: énergie}, show: "{if planet.is_colony { planet.energy }}"}
      state: {name: {en: state, fr: état}, show: "{planet_state(planet)}"}
  ships:
    name: {en: Ships, fr: Vaisseaux}
    rows: player.ships + every("ship").without(player.ships)
    as: ship
    columns:
      ship: {name: "", show: "{ship}"}
      owner: {name: {en: owner, fr: propriétaire}, show: "{ship.owner}"}
      at: {name: {en: at, fr: position}, show: "{ship.orbit ?? ship.at}"}
      steps: {name: {en: steps, fr: pas}, show: "{ship.steps}"}
      power: {name: {en: power, fr: puissance}, show: "{ship.power}"}
      destination: {name: {en: bound for, fr: vers}, show: "{ship.destination}"}
  technologies:
    name: Technologies
    rows: technologies
    as: technology
    columns:
      technology: {name: "", show: "{technology}"}
      level: {name: {en: level, fr: niveau}, show: "{player.tech[technology]}"}
      effect: {name: {en: now → next level, fr: actuel → niveau suivant}, show: "{technology_outlook(player, technology)}"}
  worlds:
    name: {en: Free worlds, fr: Mondes libres}
    rows: free_worlds(player)
    as: planet
    columns:
      planet: {name: "", show: "{planet}"}
      distance: {name: {en: steps away, fr: distance}, show: "{player.supply.cost_to(planet.system)}"}
      site: {name: "", show: "{site_hint(player, planet)}"}

map:
  mark: "{map_mark(place)}"
  label: "{if place.waypoint { \"\" } else { place }} {map_notes(place)}"
  owner: place.planets.flat_map(|planet| planet.owner) + place.ships.map(|ship| ship.owner)
  legend:
    en: "? unknown  + star sighted  * explored  @ black hole  • one step  [1] player 1's planets  s1 c1 t1 their scout, cruiser, transport"
    fr: "? inconnu  + étoile repérée  * exploré  @ trou noir  • un pas  [1] planètes du joueur 1  s1 c1 t1 son éclaireur, son croiseur, son transport"
