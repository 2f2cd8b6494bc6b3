name: Trade
about: Players offer each other gold for science.
extends: spacepaper

params:
  bot_science_price: 3   # the least gold that a bot takes for each point

actions:
  trade:
    name: Buy science
    phase: resources
    quiet: true
    choose:
      seller:
        from: game.players.without(player)
        ask: Whose science do you want?
      gold:
        from: 1..=player.gold
        ask: How much gold do you offer?
        refusal: you have no gold to offer
      science:
        from: 1..=seller.science
        ask: For how much science?
        refusal: "{seller} has no science"
    do: |
      if confirm(seller, "accept_trade", player, gold, science) {
          player.gold -= gold;
          seller.gold += gold;
          seller.science -= science;
          player.science += science;
          log(`${seller} accepts the offer.`);
      }

questions:
  accept_trade:
    args: [buyer, gold, science]
    ask: Sell {buyer} {science} science for {gold} gold?

bots:
  steward:
    rates:
      trade: 0   # it makes no offers
      accept_trade: option == (gold >= science * params.bot_science_price)
