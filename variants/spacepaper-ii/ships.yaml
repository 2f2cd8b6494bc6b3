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
        hint:
          - {when: planet.hull == class, show: "lacks {planet.hull_needs} energy"}
          - {when: planet.hull != class, show: "{class.energy} energy to build"}
          - speed {round_up(player.speed * class.speed)}, power {player.military * class.power}
          - {when: "is_a_replacement(player, class)", show: "a replacement, which no tile scores"}
          - {when: class.settles, show: "{lack_of_room(player)}"}
    requires:
      has_energy: {when: planet.spare_energy > 0, refusal: "{planet} has no spare energy this round"}
      in_stock:
        when: planet.hull == class || ships_in_stock(player, class) > 0
        refusal: you already have the {class.stock} that a player may have
    cost:
      ore: if planet.hull == class { counts(ores, 0) } else { class.price }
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
        hint: at {ship.at}, for {price_in_words(refund_on(ship.class.price), 0)}
        refusal: you have no ship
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

invariants:
  ships_in_stock: ship_classes.all(|class| ships_in_stock(player, class) >= 0)
