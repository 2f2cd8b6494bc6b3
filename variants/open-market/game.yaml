name: Open Market
about: Trade as often and as much as you like, as printed. A round may then never end.
extends: spacepaper-ii

params:
  trades_a_round: !remove
  largest_trade: 999   # a question needs some top figure

actions:
  trade:
    text: >-
      As often as you like, one action each time, sell any amount of one ore for another, at the black
      market's rate. Each rival gains {params.trade_advantage} AV.
    limit: !remove

bots:
  # Gold buys as much steel, which then buys three times the gold, and the tokens are back at 0.
  speculator:
    like: steward
    name: Speculator
    text: trades in a circle, for ever
    rates:
      trade: bot.colony * exchange_rate(sold, bought)
      trade.amount: {aim: bot.lot}
