# A bot rates each option and takes the best. Passing is worth 0, and 1 is about a victory point.
catalogues:
  bots:
    fields:
      # What each level's own effect is worth with the whole game to come.
      research: {type: integer by levels, default: 0}
      # By grade, the share of a planet's terraforming that it expects to collect.
      hopes: list of fraction
      # The worth of a step on a track, a cube on a planet, a ship, a survey, and a hex flown.
      step: fraction
      cube: fraction
      ship: fraction
      survey: fraction
      hex: fraction
      # What burning its last cube of a colour would cost, with the whole game to come.
      burn: fraction
      # The share of a project's worth that it gives to saving up for it.
      thrift: fraction
      # What a campaign's objective is worth beyond its points.
      duty: integer
      # The turns that settling adds to any journey, and that a colony needs to be terraformed.
      delay: integer
      ripening: integer
      # How many bodies it weighs a journey to.
      attention: integer
      # The rest are worked out, the same way for all. As formulas, their results are kept,
      # unless they read a secret: so the player's objectives are passed in, as `aims`.
      ripeness: {type: formula, default: "min(1, fraction(game.rounds_left, entry.ripening))"}
      step_worth: {type: formula, args: [player, track], default: "step_worth(entry, player, track)"}
      margin:
        type: formula
        args: [world, cube, amount]
        default: shift_worth(entry, world, only(cubes, cube, amount))
      served: {type: formula, args: [player, aims, hex], default: "served(player, aims, hex)"}
      is_ruled_out: {type: formula, args: [player, hex], default: "is_ruled_out(entry, player, hex)"}
      set_worth: {type: formula, args: [player, hex], default: "set_worth(player, hex)"}
      shortlist: {type: formula, args: [player, aims], default: "shortlist(entry, player, aims)"}
      level_worth: {type: formula, args: [player, level], default: "level_worth(entry, player, level)"}
      terraforming_worth: {type: formula, args: [colony], default: "terraforming_worth(entry, colony)"}
      site_worth: {type: formula, args: [player, aims, hex], default: "site_worth(entry, player, aims, hex)"}
      promise: {type: formula, args: [world, stock], default: "promise(entry, world, stock)"}
      reward_worth: {type: formula, args: [player, reward], default: "reward_worth(entry, player, reward)"}
      bonuses_worth: {type: formula, args: [player, space], default: "bonuses_worth(entry, player, space)"}
      burn_cost: {type: formula, args: [player, cube], default: "burn_cost(entry, player, cube)"}
      flight_plan: {type: formula, args: [player, aims], default: "flight_plan(entry, player, aims)"}
      unsettled: {type: formula, args: [player, aims], default: "unsettled(player, aims)"}

bots:
  pioneer:
    name: Pioneer
    text: settles what it can terraform, and works towards its objectives
    research: {
      ion_drive: 12, warp_drive: 14, fold_drive: 6, wormhole_stabiliser: 1, star_gates: 1,
      entanglement: 5, tunnelling: 3, teleportation: 2, relativity_sphere: 1, quantum_web: 1,
      fusion: 3, solar_swarm: 2, quantum_plasma_core: 2, vacuum_energy: 1, theory_of_everything: 3,
      biosphere: 10, planetary_engineering: 5, alien_genetics: 8, climate_mastery: 3, world_forge: 1,
      particle_trap: 2, storage_ring: 2, metamaterial_generator: 2, antimatter_foundry: 1}
    hopes: [9/10, 7/10, 1/2, 1/10]
    step: 4/5
    cube: 2/5
    ship: 3
    survey: 1
    hex: 1/5
    burn: 4
    thrift: 3/5
    duty: 8
    delay: 2
    ripening: 5
    attention: 10
    rates:
      objective_deck: option == "standard"
      campaign: option == campaigns.first()
      carry_on: option
      bonus_cubes: {aim: left / 2}
      starting_level: bot.level_worth(player, next_level(player, option))
      idle: bot.bonuses_worth(player, space) - bot.step
      build: turn_worth(bot, player, spaces.build, building_worth(bot, world))
      colonise: turn_worth(bot, player, spaces.colonise, colonising_worth(bot, player))
      colonise.planet: >-
        bot.site_worth(player, objectives_of(player), player.landings.find(|hex| hex.body == planet))
      research: >-
        turn_worth(bot, player, spaces.research, research_worth(bot, world, next_level(player, technology)))
      propel: turn_worth(bot, player, spaces.propel, flight_worth(bot, player, player.speed))
      terraform: turn_worth(bot, player, spaces.terraform, bot.terraforming_worth(colony))
      survey: >-
        turn_worth(bot, player, spaces.survey, bot.step_worth(player, track) + survey_worth(bot, player))
      store: turn_worth(bot, player, spaces.store, gain_worth(bot, world, energy_batch(player)))
      produce: turn_worth(bot, player, spaces.produce, production_worth(bot, player))
      produce.colony: gain_worth(bot, colony, available(player, colony.yields))
      generate: turn_worth(bot, player, spaces.generate, gain_worth(bot, world, antimatter_batch(player)))
      convert: conversion_worth(bot, world, cube, amount)
      transfer: bot.margin(world, cube, 1) + bot.margin(source, cube, -1)
      transfer.amount: {aim: 1}
      bonus: bonus_worth(bot, player, reward)
      adopt: bot.level_worth(player, next_level(player, technology))
      fly: is_bound_somewhere(bot, ship_at(origin))
      fly.goal: goal == goal_of(bot, ship_at(origin))
      move: 0
      skirt: 0
      withdraw: should_withdraw(bot, player, origin)
      berth: prospect_from(bot, player, option)
      shipyard: prospect_from(bot, player, option.at)
      hidden_body: curiosity(bot, player, option)
      receiver: gain_worth(bot, option, gain)
      offered_cubes: if is_world(option) { gain_worth(bot, option, gain) } else { 0 }
      burnt_cube: -bot.burn_cost(player, option)
      burnt_from: if is_world(option) { gain_worth(bot, option, only(cubes, cube, -1)) } else { 0 }
      regenerated: -player.pool[option] + player.pit[option] * 2
