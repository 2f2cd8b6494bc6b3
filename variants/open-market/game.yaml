name: {en: Open Market, fr: Marché libre}
about:
  en: Trade as often and as much as you like, as printed. A round may then never end.
  fr: Échangez autant et aussi souvent que vous voulez, comme dans le livret. Un tour peut alors ne jamais finir.
extends: spacepaper-ii

params:
  trades_a_round: !remove
  largest_trade: 999   # a question needs some top figure

actions:
  trade:
    text:
      en: >-
        As often as you like, one action each time, sell any amount of one ore for another, at the black market's
        rate. Each rival gains {params.trade_advantage} AV.
      fr: >-
        Aussi souvent que vous voulez, pour une action chaque fois, vendez la quantité voulue d'un minerai contre un
        autre, au taux du marché noir. Chaque rival gagne {params.trade_advantage} AV.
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
