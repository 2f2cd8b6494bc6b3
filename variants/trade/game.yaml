name: {en: Trade, fr: Commerce}
about: {en: Players offer each other gold for science., fr: Les joueurs s'achètent de la science avec de l'or.}
extends: spacepaper

params:
  bot_science_price: 3   # the least gold that a bot takes for each point

actions:
  trade:
    name: {en: Buy science, fr: Acheter de la science}
    phase: resources
    quiet: true
    choose:
      seller:
        from: game.players.without(player)
        ask: {en: Whose science do you want?, fr: À qui achetez-vous de la science ?}
      gold:
        from: 1..=player.gold
        ask: {en: How much gold do you offer?, fr: Combien d'or proposez-vous ?}
      science:
        from: 1..=seller.science
        ask: {en: For how much science?, fr: Contre combien de science ?}
    do: |
      if confirm(seller, "accept_trade", player, gold, science) {
          player.gold -= gold;
          seller.gold += gold;
          seller.science -= science;
          player.science += science;
          log("traded", seller);
      }

questions:
  accept_trade:
    args: [buyer, gold, science]
    ask: {en: "Sell {buyer} {science} science for {gold} gold?", fr: "Vendre {science} de science à {buyer} pour {gold} d'or ?"}

messages:
  traded: {args: [seller], en: "{seller} accepts the offer.", fr: "{seller} accepte l'offre."}

bots:
  steward:
    rates:
      trade: 0   # it makes no offers
      accept_trade: option == (gold >= science * params.bot_science_price)
