params:
  storage: 3
  most_military: 3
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
  most_military: {name: {en: most military, fr: puissance militaire maximale}, of: player, base: params.most_military}
  strike_share: {name: {en: share collected in a strike, fr: part collectée en grève}, of: player}
  trades: {name: {en: trades a turn, fr: échanges par tour}, of: player}

# Ruling 14: neither is offered where it could only waste resources.
actions:
  trade:
    name: {en: Trade, fr: Échanger}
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
        hint: {en: "{params.trade_price} {sold} for {params.trade_yield} {bought}", fr: "{params.trade_price} ({sold}) contre {params.trade_yield} ({bought})"}
    requires:
      affordable: player.stock[sold] >= params.trade_price
      has_room: player.stock[bought] < player.storage
    do: trade(player, sold, bought)
  build:
    name: {en: Build, fr: Construire}
    hint: {en: "military +1, for {military_price()}", fr: "puissance militaire +1, pour {military_price()}"}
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
    fr: "Vous échangez {params.trade_price} ({sold}) contre {params.trade_yield} ({bought})."
  built: {args: [military], en: "Your military rises to {military}.", fr: "Votre puissance militaire passe à {military}."}

invariants:
  within_the_caps: player.stock >= 0 && player.stock <= player.storage && player.military <= player.most_military
