name: {en: "SpacePaper II: Open Market", fr: "SpacePaper II : marché libre"}
about:
  en: Trade as often and as much as you like, as printed. A round may then never end.
  fr: Échangez autant et aussi souvent que vous voulez, comme dans le livret. Un tour peut alors ne jamais finir.
extends: spacepaper-ii

params:
  trades_a_round: !remove
  largest_trade: 999   # a question needs some top figure

actions:
  trade:
    limit: !remove

bots:
  # Gold buys as much steel, which then buys three times the gold, and the tokens are back at 0.
  speculator:
    like: steward
    name: {en: Speculator, fr: Spéculateur}
    text: {en: "trades in a circle, for ever", fr: "échange en boucle, sans fin"}
    rates:
      trade: bot.colony * exchange_rate(sold, bought)
      trade.amount: {aim: bot.lot}
