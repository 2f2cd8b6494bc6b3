# A bot rates each option and takes the best. Passing is worth 0.
catalogues:
  bots:
    fields:
      research: {type: integer by technologies, default: 1}
      # The military that it wants before it spends on anything else, and in the end.
      vanguard: integer
      army: integer
      # What a point of production is worth, and a point of military, in victory points.
      production: fraction
      soldier: fraction

bots:
  governor:
    name: Governor
    text: arms first, then attacks where the odds repay it
    research:
      capital_ships: 6
      interspecies_commerce: 5
      robot_workers: 4
      hyper_television: 3
      interstellar_banking: 2
    vanguard: 3
    army: 4
    production: 1
    soldier: 1
    rates:
      explore: fraction(deck.pile.cards.sum(|system| attack_worth(bot, player, system)), deck.pile.size)
      attack: attack_worth(bot, player, system)
      trade: bought == "wealth" && player.stock[sold] > params.trade_price
      build: build_worth(bot, player)
      research: bot.research[technology]
