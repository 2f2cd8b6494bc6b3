params:
  free_picks: 2
  promotion_points: 12
  first_thruster_price: 1
  purchase_experience: 1
  cards_by_thrusters: [1, 1, 2, 3, 4, 5, 6, 7, 8]   # from 0 thrusters up; reconstructed

kinds:
  player:
    fields:
      class: {type: classes, default: frombola}
      ship: {type: integer by fittings, name: on board}
      # Ruling 23: kept apart from `ship`, which damage lowers.
      used: {type: integer by fittings, name: used this turn}
    derived:
      ready: player.ship - player.used
      experts: >-
        fittings.filter(|fitting| fitting.skill != ())
        .sum(|expert| only(skills, expert.skill, player.ship[expert]))
      open_fittings: fittings.filter(|fitting| has_room(player, fitting))
      is_due_promotion: player.class.promotion != () && player.points >= params.promotion_points

catalogues:
  fittings:
    fields:
      is_equipment: {type: flag, default: false, name: equipment}
      skill: {type: skills, default: null, name: expert in}
      supply: {type: integer, default: 0, name: expert tokens}
  classes:
    fields:
      start: {type: integer by fittings, default: 0, name: starts with}
      limits: {type: integer by fittings, default: 0}
      most_experts: integer
      most_devices: {type: integer, name: most exo-technologies}
      equipment_price: {type: integer, name: price of equipment}
      personnel_price: {type: integer, name: price of personnel}
      promotion: {type: classes, default: null}

fittings:
  thruster:
    text: more cards each turn
    is_equipment: true
  laser:
    text: fights, and opens Sector X
    is_equipment: true
  scanner:
    text: a private look at one alien a turn
    is_equipment: true
  detector:
    text: avoids one risk a turn
    is_equipment: true
  squad:
    text: needed to land
  diplomat: &expert
    text: counts as {entry.skill} in every contact
    skill: diplomacy
    supply: 6
  trader: {<<: *expert, skill: trade}
  trapper: {<<: *expert, skill: capture}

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
    name: cards a turn
    of: player
    base: params.cards_by_thrusters[player.ship.thruster]
  price:
    name: price in cards
    of: player
    args: {fitting: fittings}
    base: if fitting.is_equipment { player.class.equipment_price } else { player.class.personnel_price }

effects:
  # Ruling 37: with fewer cards, a damaged ship could never recover.
  never_stranded:
    stat: draws
    when: player.ship.thruster > 0
    min: player.price(fittings.thruster)
    text: with a thruster, enough to buy another
  first_thruster:
    stat: price
    when: fitting == "thruster" && player.ship.thruster == 0
    set: params.first_thruster_price
    text: for a thruster, if the ship has none

actions:
  buy:
    after: explore
    name: Buy
    text: >-
      Pay your class's price in cards for a fitting, within its limits. Gain {params.purchase_experience}
      Trade.
    hint: pay cards for equipment or personnel
    phase: turn
    compulsory: player.must_leave_x   # ruling 28
    choose:
      fitting:
        from: fittings
        ask: What do you take on board?
        hint: '{player.price(fitting):card/cards} · {text("fitting_hint", player, fitting)}'
    requires:
      has_room:
        when: has_room(player, fitting)
        refusal:
          - {when: fitting.skill == (), show: "your {player.class} holds only {player.class.limits[fitting]}"}
          - {when: fitting.skill != (), show: "your experts are at their limit, or these tokens have run out"}
      affordable:
        when: player.hand >= player.price(fitting)
        refusal: you have {player.hand:card/cards}, and need {player.price(fitting)}
      spares_the_way_out:
        when: "!player.must_leave_x || spares_the_way_out(player, fitting)"
        refusal: you must keep your cards for getting out of Sector X
    do: buy(player, fitting)

questions:
  free_pick:
    args: [left]
    ask: What does your {player.class} take on board? ({left:free pick/free picks})
    hint: '{text("fitting_hint", player, option)}'

invariants:
  only_what_is_on_board_is_used: player.ready >= 0
  within_the_ships_limits: >-
    player.ship >= 0
    && fittings.all(|fitting| fitting.skill != () || player.ship[fitting] <= player.class.limits[fitting])
  within_the_experts_limits: >-
    player.experts.total <= player.class.most_experts
    && fittings.all(|fitting| fitting.skill == () || in_supply(fitting) >= 0)
