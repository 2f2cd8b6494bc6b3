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
      military: integer
      on_strike: flag
    derived:
      production: player.empire.sum(|system| system.yields)
      # Ruling 10: a strike takes its share of each total, and the rest is rounded up.
      harvest: if player.on_strike { round_up(player.production * player.strike_share) } else { player.production }

catalogues:
  resources:
    fields:
      military_price: {type: integer, name: price of military}

resources:
  metal: {name: metal, military_price: 1}
  wealth: {name: wealth, military_price: 1}

stats:
  storage: {of: player, base: params.storage}
  most_military: {name: military cap, of: player, base: params.most_military}
  strike_share:
    name: share collected in a strike (rounded up)
    of: player
  trades: {name: trades a turn, of: player}

# Ruling 14: neither is offered where it could only waste resources.
actions:
  trade:
    name: Trade
    text: >-
      If a technology gives you a trade, give {params.trade_price} of one resource for {params.trade_yield} of
      another, even in a strike.
    hint: "{params.trade_price} for {params.trade_yield}"
    phase: collection
    limit: {times: player.trades, per: round}
    choose:
      sold:
        from: resources
        ask: What do you give?
      bought:
        from: resources.without(sold)
        ask: What do you get?
        hint: "{params.trade_price} {sold} for {params.trade_yield} {bought}"
    requires:
      affordable: player.stock[sold] >= params.trade_price
      has_room: player.stock[bought] < player.storage
    do: trade(player, sold, bought)
  build:
    name: Build
    text: "Pay {military_price()}: military {params.military_built:+}, up to {params.most_military}."
    hint: military {params.military_built:+}, for {military_price()}
    phase: development
    limit: {times: 1, per: round}
    requires:
      under_the_cap: player.military < player.most_military
      affordable: player.stock >= military_price()
    do: build(player)

messages:
  collected: {args: [gain], en: "You collect: {gain}."}
  traded:
    args: [sold, bought]
    en: "You trade {params.trade_price} {sold} for {params.trade_yield} {bought}."
  built: {args: [military], en: "Your military rises to {military}."}

invariants:
  within_the_caps: player.stock >= 0 && player.stock <= player.storage && player.military <= player.most_military
