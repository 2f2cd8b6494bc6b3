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
      market: {type: integer by ores, name: {en: market tokens, fr: jetons du marché}}

stats:
  market_value:
    name: {en: market value, fr: valeur sur le marché}
    of: game
    args: {ore: ores}
    base: params.market_values[market_end() + game.market[ore]]

actions:
  trade:
    name: {en: Trade, fr: Échanger}
    text:
      en: >-
        Sell at most {params.largest_trade} of one ore for
        another, at the black market's rate. Each rival gains {params.trade_advantage} AV.
      fr: >-
        Vendez au plus {params.largest_trade} d'un minerai contre un
        autre, au taux du marché noir. Chaque rival gagne {params.trade_advantage} AV.
    hint: "{market_hint()}"
    phase: turns
    limit: {times: params.trades_a_round, per: round}
    choose:
      sold:
        from: ores
        ask: {en: Which ore do you sell?, fr: Quel minerai vendez-vous ?}
        hint: {en: "worth {game.market_value(sold)}; you have {player.ore[sold]}", fr: "vaut {game.market_value(sold)} ; vous en avez {player.ore[sold]}"}
      bought:
        from: ores.without(sold)
        ask: {en: For which ore?, fr: Contre quel minerai ?}
        hint: {en: "{exchange_rate(sold, bought)} for each {sold}", fr: "{exchange_rate(sold, bought)} pour chaque {sold}"}
      amount:
        from: 1..=min(player.ore[sold], params.largest_trade)
        ask:
          en: "How much {sold} do you sell, at {exchange_rate(sold, bought)} {bought} each, rounded down?"
          fr: "Combien vendez-vous en {sold}, à {exchange_rate(sold, bought)} en {bought} l'unité, arrondi à l'inférieur ?"
    do: trade(player, sold, bought, amount)

messages:
  traded:
    args: [player, amount, sold, received, bought]
    en: "{player} trades {amount} {sold} for {received} {bought}."
    fr: "{player} échange {amount} en {sold} contre {received} en {bought}."
