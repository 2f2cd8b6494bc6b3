params:
  abandon_gold: 5
  unpaid_unrest: 1

kinds:
  player:
    fields:
      bankrupt: {type: flag, name: {en: bankrupt, fr: en faillite}}
      # Its upkeep is about to be paid. This only decides a prompt; no rule depends on it.
      is_paying: {type: flag, name: ""}
    derived:
      is_short: player.gold < player.upkeep

stats:
  upkeep:
    name: {en: upkeep, fr: entretien}
    of: player
    base: player.planets.sum(|planet| planet.cost) + player.ships.sum(|ship| ship.upkeep_cost)
  cost: {name: {en: upkeep, fr: entretien}, of: planet, base: "rate(player, planet.status.id)"}
  upkeep_cost: {name: {en: upkeep, fr: entretien}, of: ship, base: 'rate(player, "ship")'}
  net_gold:
    name: {en: net gold a round, fr: or net par tour}
    of: player
    base: player.gold_income + player.favourite_gold - player.upkeep

moments:
  upkeep_paid:
    text: A player has paid what they could. The surplus is what is left of this round's income.
    args: [player, surplus]

# Ruling 17: selling and abandoning are offered only while the treasury is short.
actions:
  sell:
    name: {en: Sell a ship, fr: Vendre un vaisseau}
    text: {en: "for its resale, only while you are short.", fr: "à son prix de revente, si l'or manque."}
    hint: "{shortfall(player)}"
    phase: accounts
    requires: player.is_short
    choose:
      ship:
        from: player.ships
        ask: {en: "{shortfall(player)}. Which ship do you sell?", fr: "{shortfall(player)}. Quel vaisseau vendez-vous ?"}
        hint:
          en: brings {ship.class.resale} gold, saves {ship.upkeep_cost} a round
          fr: rapporte {ship.class.resale} d'or, épargne {ship.upkeep_cost} par tour
    do: sell(ship)
  abandon:
    name: {en: Abandon a planet, fr: Abandonner une planète}
    text:
      en: likewise, but never the capital. A colony brings {params.abandon_gold} gold.
      fr: de même, sauf la capitale. Une colonie rapporte {params.abandon_gold} d'or.
    hint: "{shortfall(player)}"
    phase: accounts
    requires: player.is_short
    choose:
      planet:
        from: player.planets.without(player.capital)
        ask: {en: "{shortfall(player)}. Which planet do you abandon?", fr: "{shortfall(player)}. Quelle planète abandonnez-vous ?"}
        hint:
          en: "{planet.status}: brings {abandon_value(planet)} gold, saves {planet.cost} a round"
          fr: "{planet.status} : rapporte {abandon_value(planet)} d'or, épargne {planet.cost} par tour"
    do: abandon(planet)

questions:
  pay:
    ask:
      en: You cannot pay for everything, and have {player.gold} gold. What do you pay for next?
      fr: Vous ne pouvez pas tout payer, et avez {player.gold} d'or. Que payez-vous ensuite ?
    hint: "{penalty_hint(option)}"

messages:
  sold: {args: [player, ship, gold], en: "{player} sells {ship} for {gold} gold.", fr: "{player} vend {ship} pour {gold} d'or."}
  abandoned: {args: [player, planet, gold], en: "{player} abandons {planet} for {gold} gold.", fr: "{player} abandonne {planet} pour {gold} d'or."}
  bankrupt: {args: [player, unpaid], alert: true, en: "{player} is bankrupt, and leaves unpaid: {unpaid}.", fr: "{player} est en faillite, et ne paie pas : {unpaid}."}
  planet_lost: {args: [player, planet], alert: true, en: "{player} loses {planet}.", fr: "{player} perd {planet}."}
