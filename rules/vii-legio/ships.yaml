params:
  free_picks: 2
  promotion_points: 12
  first_thruster_price: 1
  purchase_experience: 1
  cards_by_thrusters: [1, 1, 2, 3, 4, 5, 6, 7, 8]   # from 0 thrusters up; reconstructed

kinds:
  player:
    fields:
      class: {type: classes, default: frombola, name: {en: class, fr: classe}}
      ship: {type: integer by fittings, name: {en: on board, fr: à bord}}
      # Ruling 23: kept apart from `ship`, which damage lowers.
      used: {type: integer by fittings, name: {en: used this turn, fr: utilisés ce tour}}
    derived:
      ready: player.ship - player.used
      experts: fittings.filter(|fitting| fitting.skill != ()).sum(|expert| only(skills, expert.skill, player.ship[expert]))
      open_fittings: fittings.filter(|fitting| has_room(player, fitting))
      is_due_promotion: player.class.promotion != () && player.points >= params.promotion_points

catalogues:
  fittings:
    fields:
      is_equipment: {type: flag, default: false, name: {en: equipment, fr: équipement}}
      skill: {type: skills, default: null, name: {en: expert in, fr: expert en}}
      supply: {type: integer, default: 0, name: {en: expert tokens, fr: pions Expert}}
  classes:
    fields:
      start: {type: integer by fittings, default: 0, name: {en: starts with, fr: dotation}}
      limits: {type: integer by fittings, default: 0, name: {en: limits, fr: limites}}
      most_experts: {type: integer, name: {en: most experts, fr: maximum d'experts}}
      most_devices: {type: integer, name: {en: most exo-technologies, fr: maximum d'exo-technologies}}
      equipment_price: {type: integer, name: {en: price of equipment, fr: prix d'un équipement}}
      personnel_price: {type: integer, name: {en: price of personnel, fr: prix du personnel}}
      promotion: {type: classes, default: null}

fittings:
  thruster:
    name: {en: thruster, fr: propulseur}
    text: {en: more cards each turn, fr: plus de cartes à chaque tour}
    is_equipment: true
  laser:
    text: {en: "fights, and opens Sector X", fr: "combat, et ouvre le Secteur X"}
    is_equipment: true
  scanner:
    text: {en: a private look at one alien a turn, fr: regarde en secret un Extrasolaire par tour}
    is_equipment: true
  detector:
    name: {en: detector, fr: détecteur}
    text: {en: avoids one risk a turn, fr: évite un risque par tour}
    is_equipment: true
  squad:
    name: {en: squad, fr: escouade}
    text: {en: needed to land, fr: nécessaire pour atterrir}
  diplomat: &expert
    name: {en: diplomat, fr: diplomate}
    text: {en: "counts as {entry.skill} in every contact", fr: "compte en {entry.skill} à chaque contact"}
    skill: diplomacy
    supply: 6
  trader: {<<: *expert, name: {en: trader, fr: négociant}, skill: trade}
  trapper: {<<: *expert, name: {en: trapper, fr: trappeur}, skill: capture}

classes:
  # Published: the start, the prices, and the limits on lasers, experts and exo-technologies.
  frombola:
    name: Frombola
    reconstructed: true
    start: {thruster: 2, scanner: 1, squad: 1}
    limits: {thruster: 6, laser: 2, scanner: 2, detector: 2, squad: 3}
    most_experts: 4
    most_devices: 1
    equipment_price: 2
    personnel_price: 3
    promotion: spatha
  # Published: the prices, and the limit on exo-technologies.
  spatha:
    name: Spatha
    reconstructed: true
    start: {thruster: 6, laser: 1, scanner: 1, detector: 1, squad: 3}
    limits: {thruster: 8, laser: 3, scanner: 3, detector: 3, squad: 5}
    most_experts: 6
    most_devices: 2
    equipment_price: 3
    personnel_price: 4

stats:
  draws:
    name: {en: cards a turn, fr: cartes par tour}
    of: player
    base: params.cards_by_thrusters[player.ship.thruster]
  price:
    name: {en: price in cards, fr: prix en cartes}
    of: player
    args: {fitting: fittings}
    base: if fitting.is_equipment { player.class.equipment_price } else { player.class.personnel_price }

effects:
  # Ruling 37: with fewer cards, a damaged ship could never recover.
  never_stranded:
    stat: draws
    when: player.ship.thruster > 0
    min: player.price(fittings.thruster)
    text:
      en: "with a thruster, enough to buy another"
      fr: "avec un propulseur, de quoi en acheter un autre"
  first_thruster:
    stat: price
    when: fitting == "thruster" && player.ship.thruster == 0
    set: params.first_thruster_price
    text: {en: "for a thruster, if the ship has none", fr: "pour un propulseur, si le vaisseau n'en a aucun"}

actions:
  buy:
    after: explore
    name: {en: Buy, fr: Acheter}
    text:
      en: Pay your class's price in cards for a fitting, within its limits. Gain {params.purchase_experience} Trade.
      fr: >-
        Payez un élément en cartes, au prix et dans les limites de votre classe. Gagnez {params.purchase_experience}
        en Négoce.
    hint: {en: pay cards for equipment or personnel, fr: payer des cartes pour un équipement ou du personnel}
    phase: turn
    compulsory: player.must_leave_x   # ruling 28
    choose:
      fitting:
        from: player.open_fittings
        ask: {en: What do you take on board?, fr: Qu'embarquez-vous ?}
        hint: "{text(\"card_count\", player.price(fitting))} · {text(\"fitting_hint\", player, fitting)}"
    requires:
      affordable: player.hand >= player.price(fitting)
      spares_the_way_out: "!player.must_leave_x || spares_the_way_out(player, fitting)"
    do: buy(player, fitting)

questions:
  free_pick:
    args: [left]
    ask:
      en: "What does your {player.class} take on board? ({left:free pick/free picks})"
      fr: "Qu'embarque votre {player.class} ? ({left:choix gratuit/choix gratuits})"
    hint: "{text(\"fitting_hint\", player, option)}"

messages:
  installed:
    args: [player, fitting, count]
    en: "{player} takes on one {fitting}, and has {count}."
    fr: "{player} embarque 1 {fitting}, et en a {count}."
  promoted: {args: [player, class], en: "{player} is promoted to a {class}.", fr: "{player} prend le commandement d'un {class}."}

invariants:
  only_what_is_on_board_is_used: player.ready >= 0
  within_the_ships_limits: player.ship >= 0 && fittings.all(|fitting| fitting.skill != () || player.ship[fitting] <= player.class.limits[fitting])
  within_the_experts_limits: player.experts.total <= player.class.most_experts && fittings.all(|fitting| fitting.skill == () || in_supply(fitting) >= 0)
