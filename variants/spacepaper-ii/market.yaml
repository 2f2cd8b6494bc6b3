params:
  # Ruling 4: what an ore is worth at each position of its token, the middle one being 0.
  market_values: [24, 16, 12, 8, 4, 2, 1]
  trade_advantage: 1   # for each rival
  # Ruling 7: without these two, a round need never end. The variant `open-market` lifts them.
  trades_a_round: 1
  largest_trade: 20

kinds:
  game:
    fields:
      market: {type: integer by ores, name: market tokens}

stats:
  market_value:
    of: game
    args: {ore: ores}
    base: params.market_values[market_end() + game.market[ore]]

actions:
  trade:
    name: Trade
    text: >-
      Sell at most {params.largest_trade} of one ore for another, at the black market's rate. Each rival gains
      {params.trade_advantage} AV.
    hint: one ore for another; each rival gains {params.trade_advantage} AV
    phase: turns
    limit: {times: params.trades_a_round, per: round}
    choose:
      sold:
        from: ores
        ask: Which ore do you sell?
        hint: worth {game.market_value(sold)}; you have {player.ore[sold]}
      bought:
        from: ores.without(sold)
        ask: For which ore?
        hint: "{exchange_rate(sold, bought)} for each {sold}"
      amount:
        from: 1..=min(player.ore[sold], params.largest_trade)
        ask: How much {sold} do you sell, at {exchange_rate(sold, bought)} {bought} each, rounded down?
        refusal: you have no {sold}
    do: trade(player, sold, bought, amount)
