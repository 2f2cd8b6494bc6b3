kinds:
  ship:
    name: ships
    named_after: class
    fields:
      owner: player
      class: {type: ship_classes, held: true}
      at: place
      # With none, a ship in a system is in wide orbit.
      orbit: {type: planet, name: orbiting}
  player:
    derived:
      ships: {all: ship, by: owner}
      settlers: player.ships.filter(|ship| ship.class.settles)
  place:
    derived:
      ships: {all: ship, by: at}
      # The one ship on a dot or in wide orbit.
      occupant: place.ships.find(|ship| ship.orbit == ())
  planet:
    derived:
      ships: {all: ship, by: orbit}

catalogues:
  ship_classes:
    fields:
      energy: {type: integer, name: energy to build}
      price: {type: integer, default: 0}
      speed: {type: integer, default: 0}
      resale: integer
      stock: {type: integer, default: 7, name: most for a player}   # ruling 10
      invades: {type: flag, default: false}
      settles: {type: flag, default: false}
      letter: {type: word, default: x, name: on the map}

ship_classes:
  scout:
    name: Scout
    text: fast, for exploring
    energy: 8
    speed: 3
    resale: 4
    letter: s
  cruiser:
    name: Cruiser
    text: fights and invades
    energy: 12
    resale: 6
    invades: true
    letter: c
  transport:
    name: Transport
    text: slow, settles in another system
    energy: 20
    speed: -3
    resale: 10
    settles: true
    letter: t

stats:
  ship_energy:
    name: energy to build
    of: player
    args: {class: ship_classes}
    base: class.energy

moments:
  ship_launched:
    text: A new ship is in orbit of a planet.
    args: [ship, planet]

messages:
  launched: {args: [player, planet, ship], alert: true, en: "{player} has a new ship at {planet}: {ship}."}
  ship_lost: {args: [player, ship], alert: true, en: "{player} loses {ship}."}

invariants:
  ships_in_stock: player.ships.all(|ship| class_count(player, ship.class) <= ship.class.stock)
  one_ship_to_a_point: player.ships.all(|ship| ship.orbit != () || ship.at.occupant == ship)
  orbits_match: player.ships.all(|ship| ship.orbit == () || ship.orbit.system == ship.at)
