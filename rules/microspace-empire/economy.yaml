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
      on_strike: {type: flag, resets: development}   # so it lasts for one collection
    derived:
      production: player.empire.sum(|system| system.yields)
      # Ruling 10: a strike takes its share of each total, and the rest is rounded up.
      harvest: round_up(player.production * if player.on_strike { player.strike_share } else { 1 })

catalogues:
  resources:
    fields:
      military_price: {type: integer, name: price of military}

resources:
  metal: {military_price: 1}
  wealth: {military_price: 1}

stats:
  storage: {of: player, base: params.storage}
  most_military: {name: military cap, of: player, base: params.most_military}
  strike_share: {name: share collected in a strike (rounded up), of: player}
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
      sold: {from: resources, ask: "What do you give?"}
      bought:
        from: resources.without(sold)
        ask: What do you get?
        hint: buys {params.trade_yield} {bought}
    requires:
      has_commerce: player.trades > 0
      has_room: {when: "player.stock[bought] < player.storage", refusal: "you can store no more {bought}"}
    cost:
      stock[sold]: params.trade_price
    do: trade(player, sold, bought)
  build:
    name: Build
    text: "Military {params.military_built:+}, up to {params.most_military}."
    hint: buys {params.military_built} military
    phase: development
    limit: {times: 1, per: round}
    requires: player.military < player.most_military
    cost: {stock: military_price()}
    do: build(player)

invariants:
  within_the_storage: player.stock >= 0 && player.stock <= player.storage
  within_the_military_cap: player.military <= player.most_military
