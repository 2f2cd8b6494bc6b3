params:
  storage: 3
  most_military: 3
  military_built: 1
  trade_price: 2   # ruling 13: the same either way
  trade_yield: 1

kinds:
  player:
    fields:
      stock: integer by resources
      military: {type: integer, name: {en: military, fr: puissance militaire}}
      on_strike: {type: flag, name: {en: on strike, fr: en grève}}
    derived:
      production: player.empire.sum(|system| system.yields)
      # Ruling 10: a strike takes its share of each total, and the rest is rounded up.
      harvest: if player.on_strike { round_up(player.production * player.strike_share) } else { player.production }

catalogues:
  resources:
    fields:
      military_price: {type: integer, name: {en: price of military, fr: prix de la puissance militaire}}

resources:
  metal: {name: {en: metal, fr: métal}, military_price: 1}
  wealth: {name: {en: wealth, fr: crédits}, military_price: 1}

stats:
  storage: {name: {en: storage, fr: stockage}, of: player, base: params.storage}
  most_military: {name: {en: military cap, fr: puissance militaire maximale}, of: player, base: params.most_military}
  strike_share:
    name: {en: share collected in a strike (rounded up), fr: part collectée pendant une grève (arrondie au-dessus)}
    of: player
  trades: {name: {en: trades a turn, fr: échanges par tour}, of: player}

# Ruling 14: neither is offered where it could only waste resources.
actions:
  trade:
    name: {en: Trade, fr: Échanger}
    text:
      en: >-
        If a technology gives you a trade, give {params.trade_price} of one resource for {params.trade_yield} of
        another, even in a strike.
      fr: >-
        Si une technologie vous donne un échange, cédez {params.trade_price} d'une ressource contre
        {params.trade_yield} d'une autre, même en grève.
    hint: {en: "{params.trade_price} for {params.trade_yield}", fr: "{params.trade_price} contre {params.trade_yield}"}
    phase: collection
    limit: {times: player.trades, per: round}
    choose:
      sold:
        from: resources
        ask: {en: What do you give?, fr: Que donnez-vous ?}
      bought:
        from: resources.without(sold)
        ask: {en: What do you get?, fr: Que recevez-vous ?}
        hint: {en: "{params.trade_price} {sold} for {params.trade_yield} {bought}", fr: "{params.trade_price} en {sold} contre {params.trade_yield} en {bought}"}
    requires:
      affordable: player.stock[sold] >= params.trade_price
      has_room: player.stock[bought] < player.storage
    do: trade(player, sold, bought)
  build:
    name: {en: Build, fr: Construire}
    text:
      en: "Pay {military_price()}: military {params.military_built:+}, up to {params.most_military}."
      fr: "Coût : {military_price()}. Puissance militaire {params.military_built:+}, jusqu'à {params.most_military}."
    hint:
      en: "military {params.military_built:+}, for {military_price()}"
      fr: "puissance militaire {params.military_built:+}, pour {military_price()}"
    phase: development
    limit: {times: 1, per: round}
    requires:
      under_the_cap: player.military < player.most_military
      affordable: player.stock >= military_price()
    do: build(player)

messages:
  collected: {args: [gain], en: "You collect: {gain}.", fr: "Vous collectez : {gain}."}
  traded:
    args: [sold, bought]
    en: "You trade {params.trade_price} {sold} for {params.trade_yield} {bought}."
    fr: "Vous échangez {params.trade_price} en {sold} contre {params.trade_yield} en {bought}."
  built: {args: [military], en: "Your military rises to {military}.", fr: "Votre puissance militaire passe à {military}."}

invariants:
  within_the_caps: player.stock >= 0 && player.stock <= player.storage && player.military <= player.most_military
