# A bot rates each option and takes the best. Passing is worth 0.
catalogues:
  bots:
    fields:
      # A technology's weight is divided by its current level.
      research: {type: integer by technologies, default: 1}
      builds: {type: integer by buildings, default: 1}
      # How many ships of each class it keeps.
      fleet: {type: integer by ship_classes, default: 0}
      # Added to what a government is worth to it, in gold a round.
      leanings: {type: integer by governments, default: 0}
      # Events that it keeps until it is asked for them.
      keeps: {type: list of events, default: []}
      # Gold that it tries to keep in hand.
      reserve: integer
      # Rounds over which a colony or a change of government must pay for itself.
      horizon: integer
      # The longest that it will wait for a planet to adapt.
      patience: integer
      # What freedom from a limit on colonies is worth to it, in gold a round.
      room_to_grow: integer
      # Gold a round beyond which a government is no better to it.
      enough_gold: {type: integer, default: 999}
      # What a colony there would bring it each round.
      site_yield: {type: formula, args: [player, planet], default: planet.gold_yield + planet.science_yield}
      # How much more than any other planet it wants a rival's capital.
      capital_prize: {type: integer, default: 0}

bots:
  steward:
    name: Steward
    text: researches, explores, settles and pays its bills
    research:
      {infrastructure: 24, productivity: 10, income: 9, speed: 8, range: 7, adaptability: 7, weapons: 5,
       invasion: 5, sensors: 4, defence: 4, sublight: 3, stability: 2}
    builds:
      {science_2: 9, science_1: 8, gold_2: 6, gold_1: 5, spaceport: 4, mine_1: 2, mine_2: 0, habitats: 0}
    fleet: {scout: 1, transport: 1, cruiser: 2}
    # Capitalism wins the printed game by waiting, which would leave no game to play.
    leanings: {capitalism: -99, anarchy: -99, nationalism: -6, technocracy: -6}
    keeps: [unexpected_help]
    reserve: 2
    horizon: 20
    patience: 16
    room_to_grow: 4
    rates:
      pick_race: 1
      pick_leader: 1
      pick_event: 1
      pick_government: government_worth(bot, player, government)
      pick_home: system.adjacent.len()
      head_start: bot.research[option]
      research: fraction(bot.research[technology], player.tech[technology])
      government: reform_worth(bot, player, government)
      capital: player.capital.lost_resistance > 0 && planet.lost_resistance == 0
      first_bonus: 1
      bonus: 0
      extra_ore: -player.ore[option]
      event: if event in bot.keeps { 0 } else if target in technologies { bot.research[target] } else { 1 }
      call_for_help: option == (ship.owner.invasion > planet.shield)
      build: project_worth(bot, planet, item)
      settle: if status == "colony" { site_worth(bot, player, planet) } else { 0 }
      move: urge_to_move(bot, ship, to)
      move.to: move_worth(bot, ship, to)
      orbit: orbit_worth(bot, ship, to) - orbit_worth(bot, ship, ship.orbit ?? zones.wide)
      enter_orbit: orbit_worth(bot, ship, option)
      stop: 0
      jump: 0
      collapse: 0
      attack: outguns(ship, ship.orbit.ships)
      fire: option == (ship.power > rival.power)
      target: -option.ships.len()
      defend: option.power
      retreat: option.is_colony
      invade: if is_worth_invading(player, ship.orbit) { params.unlimited } else { 0 }
      sell: ship.upkeep_cost
      abandon: if planet.is_colony { 0 } else { planet.cost }
      pay: if option.kind == "planet" { 1 + option.population } else { 0 }
