kinds:
  place:
    fields:
      hull: {type: ship_classes, name: {en: ship being built, fr: vaisseau en chantier}}
      hull_needs: {type: integer, name: {en: energy that it lacks, fr: énergie qui lui manque}}

catalogues:
  ship_classes:
    fields:
      # What the player's speed and military are multiplied by.
      speed: {type: fraction, name: {en: speed factor, fr: facteur de vitesse}}
      power: {type: fraction, name: {en: power factor, fr: facteur de puissance}}
      armed: {type: flag, default: true, name: {en: armed, fr: armé}}
      settles: {type: flag, default: false, name: {en: settles, fr: colonise}}
      price: {type: integer by ores, default: 0, name: {en: price, fr: prix}}
      energy: {type: integer, name: {en: energy to build, fr: énergie de construction}}
      stock: {type: integer, name: {en: most for a player, fr: maximum par joueur}}   # ruling 10
      letter: {type: word, default: x, name: {en: in drawings, fr: dans les dessins}}

ship_classes:
  fighter:
    name: {en: Fighter, fr: Chasseur}
    speed: 2
    power: 1/2
    price: {steel: 2, gold: 2}
    energy: 1
    stock: 10
    letter: f
  cruiser:
    name: {en: Cruiser, fr: Croiseur}
    speed: 1
    power: 1   # ruling 1
    price: {steel: 3, uranium: 2}
    energy: 2
    stock: 8
    letter: c
  colony_ship:
    name: {en: Colony ship, fr: Colon}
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
    name: {en: Shipyard, fr: Chantier}
    text:
      en: >-
        Pay a ship's ore to start it, one at a time on a planet. This action and each later one add the planet's
        spare energy, and need some. The ship is launched once it has all its energy.
      fr: >-
        Payez le minerai d'un vaisseau pour le commencer, un à la fois par planète. Cette action et les suivantes y
        versent l'énergie disponible de la planète, et en exigent. Il est lancé dès qu'il a toute son énergie.
    hint: {en: "start a ship, or work on one", fr: "commencer ou continuer un vaisseau"}
    phase: turns
    choose:
      planet:
        from: player.planets
        ask: {en: Which planet builds a ship?, fr: Quelle planète construit un vaisseau ?}
        hint: "{colony_hint(planet)}"
      class:
        from: planet.hull ?? ship_classes
        ask: {en: "Which ship does {planet} build?", fr: "Quel vaisseau {planet} construit-elle ?"}
        hint: "{hull_hint(planet, class)}"
    requires:
      has_energy: planet.spare_energy > 0
      in_stock: planet.hull == class || ships_in_stock(player, class) > 0
      affordable: planet.hull == class || can_pay(player, class.price, 0)
    do: work_on_hull(planet, class)
  # Ruling 23.
  sell:
    name: {en: Sell a ship, fr: Vendre un vaisseau}
    text:
      en: "Take back {params.resale} of its price, rounded down for each ore."
      fr: "Récupérez {params.resale} de son prix, arrondi à l'inférieur par minerai."
    hint: {en: "for {params.resale} of its price", fr: "pour {params.resale} de son prix"}
    phase: turns
    quiet: true
    choose:
      ship:
        from: player.ships
        ask: {en: Which ship do you sell?, fr: Quel vaisseau vendez-vous ?}
        hint: "{clauses([ship.at, price_in_words(refund_on(ship.class.price), 0)])}"
    do: sell(ship)

questions:
  harbour:
    args: [ships]
    ask: {en: "Where do you receive this: {ships}?", fr: "{ships} : sur quelle planète ?"}
    hint: "{colony_hint(option)}"

messages:
  hull_grows:
    args: [player, class, planet, energy]
    en: "{player} works on a ship at {planet}: {class}, which lacks {energy} energy."
    fr: "{player} construit un vaisseau sur {planet} : {class}, auquel il manque {energy} d'énergie."
  launched: {args: [player, planet, ships], en: "{player} launches at {planet}: {ships}.", fr: "{player} met en service sur {planet} : {ships}."}

invariants:
  ships_in_stock: ship_classes.all(|class| ships_in_stock(player, class) >= 0)
