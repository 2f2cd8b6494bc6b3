kinds:
  place:
    fields:
      hull: {type: ship_classes, name: ship being built}
      hull_needs: {type: integer, name: energy that it lacks}

catalogues:
  ship_classes:
    fields:
      # What the player's speed and military are multiplied by.
      speed: {type: fraction, name: speed factor}
      power: {type: fraction, name: power factor}
      armed: {type: flag, default: true}
      settles: {type: flag, default: false}
      price: {type: integer by ores, default: 0}
      energy: {type: integer, name: energy to build}
      stock: {type: integer, name: most for a player}   # ruling 10
      letter: {type: word, default: x, name: in drawings}

ship_classes:
  fighter:
    name: Fighter
    speed: 2
    power: 1/2
    price: {steel: 2, gold: 2}
    energy: 1
    stock: 10
    letter: f
  cruiser:
    name: Cruiser
    speed: 1
    power: 1   # ruling 1
    price: {steel: 3, uranium: 2}
    energy: 2
    stock: 8
    letter: c
  colony_ship:
    name: Colony ship
    speed: 1/2
    power: 1/4
    armed: false   # ruling 3: its power only defends
    settles: true
    price: {steel: 10, gold: 2}
    energy: 5
    stock: 3
    letter: s

moments:
  ship_built:
    text: A colony has finished a ship.
    args: [player, ship]

actions:
  # Ruling 21: the ore is paid first, then each such action adds the colony's spare energy.
  ship:
    name: Shipyard
    text: >-
      Pay a ship's ore to start it, one at a time on a planet. This action and each later one add the planet's
      spare energy, and need some. The ship is launched once it has all its energy.
    hint: start a ship, or work on one
    phase: turns
    choose:
      planet:
        from: player.planets
        ask: Which planet builds a ship?
        hint: "{colony_hint(planet)}"
      class:
        from: planet.hull ?? ship_classes
        ask: Which ship does {planet} build?
        hint: "{hull_hint(planet, class)}"
    requires:
      has_energy: planet.spare_energy > 0
      in_stock: planet.hull == class || ships_in_stock(player, class) > 0
      affordable: planet.hull == class || can_pay(player, class.price, 0)
    do: work_on_hull(planet, class)
  # Ruling 23.
  sell:
    name: Sell a ship
    text: Take back {params.resale} of its price, rounded down for each ore.
    hint: for {params.resale} of its price
    phase: turns
    quiet: true
    choose:
      ship:
        from: player.ships
        ask: Which ship do you sell?
        hint: "{clauses([ship.at, price_in_words(refund_on(ship.class.price), 0)])}"
    do: sell(ship)

questions:
  harbour:
    args: [ships]
    ask: "Where do you receive this: {ships}?"
    hint: "{colony_hint(option)}"

messages:
  hull_grows:
    args: [player, class, planet, energy]
    en: "{player} works on a ship at {planet}: {class}, which lacks {energy} energy."
  launched: {args: [player, planet, ships], en: "{player} launches at {planet}: {ships}."}

invariants:
  ships_in_stock: ship_classes.all(|class| ships_in_stock(player, class) >= 0)
