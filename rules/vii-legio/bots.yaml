# A bot rates each option and takes the best. Passing is worth 0.
catalogues:
  bots:
    fields:
      # The ship that it aims at, and how much it minds each piece that is missing.
      outfit: {type: integer by fittings, default: 0}
      urgency: {type: integer by fittings, default: 0}
      # Its order of business. It lands last, since that ends the turn.
      scanning: integer
      travelling: integer
      preparing: integer
      exploring: integer
      # What an unseen planet, a discovery and a promotion are worth to it, in VP.
      unseen: integer
      discovery: integer
      promotion: integer
      # The VP that it gives up for each card of toll.
      toll: fraction
      # The experience, experts included, with which it enters Sector X blind.
      daring: integer
      # The fewest VP for which it enters Sector X, once it has seen the alien.
      prize: {type: integer, default: 1}
      # Past these VP, it changes ship only for want of squads.
      settled: integer

bots:
  legate:
    name: Legate
    text: fits out its ship, scans, and flies to the best contact in reach
    outfit: {thruster: 6, laser: 2, scanner: 1, detector: 1, squad: 2}
    urgency: {thruster: 30, scanner: 25, squad: 14, laser: 13, detector: 12}
    scanning: 100
    travelling: 50
    preparing: 20
    exploring: 10
    unseen: 2
    discovery: 3
    promotion: 4
    toll: 1/4
    daring: 10
    prize: 10
    settled: 20
    rates:
      scan: bot.scanning - player.sector.distance(planet.sector)
      move: move_worth(bot, player, sector)
      enter_x: if wants_x(bot, player) { bot.travelling } else { 0 }
      buy: fitting_worth(bot, player, fitting)
      explore: bot.exploring
      land: landing_worth(player, planet)
      dock: wants_promotion(bot, player)
      leave_x: player.hand == player.draws && contact_worth(player, game.x_planet) == 0
      contact: true
      take_off: wants_to_leave(player)
      free_pick: fitting_worth(bot, player, option) - player.ship[option]
      lesson: wanted_experience(player)[option] * option.cap - player.expertise[option]
      wildcard: -player.experience[option]
      avoid: option == fears(player, card)
      fit_device: option == (player.points < params.promotion_points)
      give_up: -bot.urgency[option]
      token: 1
      berth: option == "contact"
