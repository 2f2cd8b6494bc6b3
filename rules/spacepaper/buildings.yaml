# What planets build, and the queue that builds it.
kinds:
  planet:
    fields:
      buildings: {type: list of buildings, held: true}
      building_ordered: {type: buildings, name: building}
      ship_ordered: {type: ship_classes, name: building}
      # How many things it could build when its owner last passed. No rule depends on this.
      offers_declined: {type: integer, name: ""}
      work_left: {type: integer, name: energy still needed}
    derived:
      buildable: buildable(planet)
      offers: planet.buildable.count(|item| price_of(planet, item) <= planet.owner.gold)
      project: planet.building_ordered ?? planet.ship_ordered
  player:
    derived:
      # Ruling 14: global unrest stops all building.
      active_colonies: if player.unrest > 0 { [] } else { player.productive_colonies }
      worksites: player.active_colonies.filter(|planet| planet.project != ())
      idle_colonies: player.active_colonies.filter(|planet| planet.project == () && planet.energy > 0)

catalogues:
  buildings:
    fields:
      infrastructure: {type: integer, name: Infrastructure needed}
      energy: {type: integer, name: energy to build}
      price: integer by planet_types
      # Energy a round.
      upkeep: {type: integer by planet_types, default: 0}
      fits: {type: formula, args: [planet], default: true}

# Ruling 10: level 2 does not need level 1, and habitats need Infrastructure 4.
# Ruling 9: there is no energy building.
buildings:
  spaceport:
    name: Spaceport
    text: lets the planet build ships
    infrastructure: 2
    energy: 2
    price: {terran: 5, ocean: 6, lava: 4, barren: 3, frozen: 6, gas: 7, living: 0}
    effects:
      shipyards: {add: 1, text: ""}
  science_1:
    name: Science 1
    infrastructure: 3
    energy: 2
    price: {terran: 2, ocean: 4, lava: 2, barren: 10, frozen: 2, gas: 3, living: 0}
    upkeep: {terran: 0, ocean: 1, lava: 0, barren: 0, frozen: 0, gas: 1}
    effects:
      science_yield: {add: 1}
  gold_1:
    name: Gold 1
    infrastructure: 3
    energy: 2
    price: {terran: 10, ocean: 8, lava: 10, barren: 2, frozen: 10, gas: 9, living: 0}
    upkeep: {terran: 1, ocean: 0, lava: 1, barren: 0, frozen: 1, gas: 0}
    effects:
      gold_yield: {add: 1}
  mine_1:
    name: Mine 1
    infrastructure: 3
    energy: 2
    price: {terran: 8, ocean: 12, lava: 10, barren: 5, frozen: 10, gas: 10, living: 0}
    upkeep: 1
    effects:
      mine_level: {min: 1}
  science_2:
    name: Science 2
    infrastructure: 4
    energy: 5
    price: {terran: 2, ocean: 10, lava: 5, barren: 5, frozen: 5, gas: 5, living: 0}
    upkeep: {terran: 1, ocean: 1, lava: 1, barren: 2, frozen: 1, gas: 2}
    effects:
      science_yield: {add: 4}
  gold_2:
    name: Gold 2
    infrastructure: 4
    energy: 5
    price: {terran: 18, ocean: 10, lava: 15, barren: 15, frozen: 15, gas: 15, living: 0}
    upkeep: {terran: 2, ocean: 2, lava: 2, barren: 2, frozen: 2, gas: 1}
    effects:
      gold_yield: {add: 4}
  mine_2:
    name: Mine 2
    infrastructure: 4
    energy: 5
    price: {terran: 17, ocean: 13, lava: 15, barren: 20, frozen: 15, gas: 15, living: 0}
    upkeep: 2
    effects:
      mine_level: {min: 2}   # ruling 7: it also serves as Mine 1
  habitats:
    name: Habitats
    infrastructure: 4
    energy: 5
    price: {terran: 5, ocean: 4, lava: 6, barren: 7, frozen: 4, gas: 3, living: 0}
    fits: planet.size != "asteroids"   # their population never changes
    effects:
      population_limit: {add: 2}

stats:
  shipyards: {name: spaceports, of: planet}
  mine_level: {of: planet}
  building_upkeep:
    name: energy used by buildings
    of: planet
    base: planet.buildings.sum(|building| building.upkeep[planet.type])

moments:
  building_completed:
    text: A planet has finished a building.
    args: [planet, building]

actions:
  build:
    name: Build
    text: order one building or ship on a productive colony that has energy and no order. Pay its price now.
    phase: construction
    # Once passed over, a planet causes no prompt until it can build something new.
    quiet: player.idle_colonies.all(|planet| planet.offers <= planet.offers_declined)
    choose:
      planet:
        from: player.idle_colonies
        ask: Which planet builds?
        hint: ["{planet.energy} energy", "{planet_state(planet)}"]
        refusal: you need a productive colony that has energy and no order
      item:
        from: planet.buildable
        ask: What does {planet} build, with {planet.energy} energy a round?
        hint:
          - "{energy_for(planet, item)} energy, {rounds_to_build(planet, item):round/rounds}"
          - "{item.text}"
          - {when: is_ship(item), show: "upkeep {player.government.upkeep.ship}"}
          - when: item in buildings && item.upkeep[planet.type] > 0
            show: uses {item.upkeep[planet.type]} energy a round
        refusal:
          - your Infrastructure allows no new building there
          - {when: planet.shipyards == 0, show: ships need a spaceport}
          - {when: planet.shipyards > 0, show: your fleet is at its limit}
    cost: {gold: "price_of(planet, item)"}
    do: start_building(planet, item)

messages:
  standing_idle:
    args: [planet]
    en: "{planet} stays idle until it can build something new, or you choose `build`."
  built: {args: [player, planet, item], alert: true, en: "{player} completes {item} on {planet}."}
