# A bot rates each option and takes the best. Passing is worth 0, and 1 is about a victory point.
catalogues:
  bots:
    fields:
      # A technology's weight is divided by the level that it would reach.
      research: {type: integer by technologies, default: 1}
      builds: {type: integer by buildings, default: 1}
      tactics: {type: integer by tactics, default: 0}
      tiles: {type: integer by tiles, default: 1}
      measures: {type: integer by measures, default: 0}
      # The ore that it likes to have in hand.
      keeps: {type: integer by ores, default: 0}
      # What a colony is worth to it, and how many rounds one needs to pay for itself.
      colony: integer
      payback: integer
      # How many times stronger than a fleet it must be to attack it.
      odds: {type: fraction, default: 2}
      # The least that it sells at once, and the worst rate that it accepts.
      lot: integer
      worst_rate: fraction
      # The rest are worked out, the same way for all.
      wants_settler: {type: formula, args: [player], default: "wants_settler(entry, player)"}
      site_from: {type: formula, args: [player, point], default: "best_site(entry, player, point)"}
      surplus: {type: formula, args: [player, ore], default: "player.ore[ore] - entry.keeps[ore]"}

bots:
  steward:
    name: Steward
    text: builds, researches and settles, with an eye on the victory cards
    research: {politics: 60, affinity: 20, speed: 18, range: 8, military: 6, shields: 5}
    builds: {habitat: 20, laboratory: 16, campus: 16, entertainment: 14, mine: 10, power_plant: 4}
    tactics: {normal: 2, surprise_attack: 1, turtle: 1}
    tiles: {academy: 6, ore_vein: 5, insight: 4, charter: 3, treaty: 2,
      university: 9, mother_lode: 8, new_town: 7}
    measures: {subsidy: 5, festival: 12}
    keeps: {steel: 12, gold: 10, uranium: 10}
    colony: 30
    payback: 14
    odds: 3/2
    lot: 6
    worst_rate: 1/2
    rates:
      pick_race: 1
      capital: 1
      research: research_worth(bot, player, technology)
      government: government_worth(bot, player, government)
      reform: reform_worth(bot, player, government)
      regression: option.colonies + option.level
      give_up: -option.built.total
      build: building_worth(bot, planet, building)
      site: option.size.population
      mined_ore: -player.ore_income(option)
      line: "!planet.lines[building]"
      shut_down: -bot.builds[option]
      pay_ore: {aim: "fair_share(bot, player, ore, left)"}
      take_ore: if ore == ores.min_by(|each| bot.surplus(player, each)) { option } else { -option }
      trade: amount_to_sell(bot, player, sold, bought) > 0
      trade.amount: {aim: "amount_to_sell(bot, player, sold, bought)"}
      senate: bot.measures[measure]
      tile: bot.tiles[option]
      ship: ship_worth(bot, planet, class)
      harbour: option == player.capital
      move: move_worth(bot, player, origin, to)
      jump: move_worth(bot, player, origin, to)
      stack: {aim: "stack_size(player, class, to)"}
      settle: if planet == bot.site_from(player, planet) { bot.colony } else { 0 }
      sell: 0
      abandon: 0
      dismantle: 0
      tactic: bot.tactics[option]
      combat_tile: option.to_string() != "keep"
      late_tile: option.to_string() != "keep"
      slot: if class.armed { option.rank.attack * option.rank.defence } else { option.rank.defence }
      slot_count: option
      escorted: squad_in(player, option).attack
      focus: squad_in(enemy, option).attack
      shooter: squad_in(player, option).attack
      target: -squad_in(enemy, option).defence_left
