kinds:
  ship:
    name: {en: ships, fr: vaisseaux}
    named_after: class
    fields:
      owner: {type: player, name: {en: owner, fr: propriétaire}}
      class: {type: ship_classes, held: true, name: {en: class, fr: classe}}
      at: {type: place, name: {en: at, fr: position}}
      # With none, a ship in a system is in wide orbit.
      orbit: {type: planet, name: {en: orbiting, fr: en orbite de}}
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
      energy: {type: integer, name: {en: energy to build, fr: énergie de construction}}
      price: {type: integer, default: 0, name: {en: price, fr: prix}}
      speed: {type: integer, default: 0, name: {en: speed, fr: vitesse}}
      resale: {type: integer, name: {en: resale, fr: revente}}
      stock: {type: integer, default: 7, name: {en: most for a player, fr: maximum par joueur}}   # ruling 10
      invades: {type: flag, default: false, name: {en: invades, fr: envahit}}
      settles: {type: flag, default: false, name: {en: settles, fr: colonise}}
      letter: {type: word, default: x, name: {en: on the map, fr: sur la carte}}

ship_classes:
  scout:
    name: {en: Scout, fr: Éclaireur}
    text: {en: "fast, for exploring", fr: "rapide, pour explorer"}
    energy: 8
    speed: 3
    resale: 4
    letter: s
  cruiser:
    name: {en: Cruiser, fr: Croiseur}
    text: {en: fights and invades, fr: combat et envahit}
    energy: 12
    resale: 6
    invades: true
    letter: c
  transport:
    name: Transport
    text: {en: "slow, settles in another system", fr: "lent, colonise dans un autre système"}
    energy: 20
    speed: -3
    resale: 10
    settles: true
    letter: t

stats:
  ship_energy:
    name: {en: energy to build, fr: énergie de construction}
    of: player
    args: {class: ship_classes}
    base: class.energy

moments:
  ship_launched:
    text: A new ship is in orbit of a planet.
    args: [ship, planet]

messages:
  launched:
    args: [player, planet, ship]
    alert: true
    en: "{player} has a new ship at {planet}: {ship}."
    fr: "{player} a un nouveau vaisseau à {planet} : {ship}."
  ship_lost: {args: [player, ship], alert: true, en: "{player} loses {ship}.", fr: "{player} perd {ship}."}

invariants:
  ships_in_stock: player.ships.all(|ship| class_count(player, ship.class) <= ship.class.stock)
  one_ship_to_a_point: player.ships.all(|ship| ship.orbit != () || ship.at.occupant == ship)
  orbits_match: player.ships.all(|ship| ship.orbit == () || ship.orbit.system == ship.at)
