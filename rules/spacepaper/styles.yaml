# Four bots that each play for one victory. Any weight that they leave out is the steward's.
catalogues:
  bots:
    fields:
      # With this much gold in hand, a thin income is no worry to it.
      cushion: {type: integer, default: 30}

bots:
  trader:
    like: steward
    name: Trader
    text: plays for the economic victory
    research:
      {income: 60, infrastructure: 24, productivity: 8, adaptability: 7, defence: 6, speed: 3, range: 2}
    builds:
      {gold_2: 9, gold_1: 8, science_1: 3, science_2: 2, spaceport: 0, mine_1: 0, mine_2: 0, habitats: 0}
    fleet: {scout: 0, transport: 0, cruiser: 0}
    leanings: {capitalism: 0, nationalism: -99, technocracy: -99}
    site_yield: 2 * planet.gold_yield + planet.science_yield
    rates:
      build: if repays_in_time(planet, item) { project_worth(bot, planet, item) } else { 0 }

  scientist:
    like: steward
    name: Scientist
    text: plays for the technological victory
    research:
      {infrastructure: 60, productivity: 16, adaptability: 12, defence: 8, speed: 6, range: 4, income: 0}
    builds:
      {science_2: 9, science_1: 8, spaceport: 2, gold_1: 0, gold_2: 0, mine_1: 0, mine_2: 0, habitats: 0}
    fleet: {scout: 1, transport: 1, cruiser: 0}
    leanings: {technocracy: 2, republic: 1, capitalism: 0, nationalism: -99}
    enough_gold: 1
    room_to_grow: 0
    horizon: 40
    patience: 20
    site_yield: 1 + planet.science_yield
    rates:
      pick_government: opening_worth(bot, player, government)
      research: study_worth(bot, player, technology)

  settler:
    like: steward
    name: Settler
    text: plays for the conquest and living victories
    research:
      {adaptability: 30, infrastructure: 24, speed: 22, productivity: 20, range: 12, sensors: 6, defence: 5,
       income: 0}
    builds:
      {spaceport: 9, science_2: 8, science_1: 7, gold_1: 0, gold_2: 0, mine_1: 0, mine_2: 0, habitats: 0}
    fleet: {scout: 1, transport: 3, cruiser: 0}
    leanings:
      {colonialism: 2, militarism: 1, capitalism: -3, republic: -6, nationalism: -99, technocracy: -99}
    enough_gold: 3
    horizon: 40
    patience: 24
    site_yield: novelty(player, planet)
    rates:
      pick_government: opening_worth(bot, player, government)
      research: study_worth(bot, player, technology)

  conqueror:
    like: steward
    name: Conqueror
    text: plays for the military victory
    research:
      {infrastructure: 30, invasion: 26, speed: 24, range: 20, productivity: 12, weapons: 10, sublight: 5,
       income: 0}
    builds:
      {spaceport: 9, science_2: 8, science_1: 7, gold_1: 0, gold_2: 0, mine_1: 0, mine_2: 0, habitats: 0}
    fleet: {scout: 0, transport: 0, cruiser: 4}
    leanings: {militarism: 3, capitalism: 0, republic: -6, nationalism: -99, technocracy: -99}
    enough_gold: 1
    capital_prize: 20
    rates:
      pick_government: opening_worth(bot, player, government)
      research: study_worth(bot, player, technology)
