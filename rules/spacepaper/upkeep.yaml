params:
  abandon_gold: 5
  unpaid_unrest: 1

kinds:
  player:
    fields:
      bankrupt: flag
      # Its upkeep is about to be paid. This only decides a prompt; no rule depends on it.
      is_paying: {type: flag, name: ""}
    derived:
      is_short: player.gold < player.upkeep

stats:
  upkeep:
    of: player
    base: player.planets.sum(|planet| planet.cost) + player.ships.sum(|ship| ship.upkeep_cost)
  cost: {name: upkeep, of: planet, base: "rate(player, planet.status.id)"}
  upkeep_cost: {name: upkeep, of: ship, base: 'rate(player, "ship")'}
  net_gold:
    name: net gold a round
    of: player
    base: player.gold_income + player.favourite_gold - player.upkeep

moments:
  upkeep_paid:
    text: A player has paid what they could. The surplus is what is left of this round's income.
    args: [player, surplus]

# Ruling 17: selling and abandoning are offered only while the treasury is short.
actions:
  sell:
    name: Sell a ship
    text: for its resale, only while you are short.
    hint: "{shortfall(player)}"
    phase: accounts
    requires: &short_of_gold
      is_short: {when: player.is_short, refusal: "you can pay your upkeep of {player.upkeep} gold"}
    choose:
      ship:
        from: player.ships
        ask: "{shortfall(player)}. Which ship do you sell?"
        hint: brings {ship.class.resale} gold, saves {ship.upkeep_cost} a round
        refusal: you have no ship
    do: sell(ship)
  abandon:
    name: Abandon a planet
    text: only while you are short, and never the capital. A colony brings {params.abandon_gold} gold.
    hint: "{shortfall(player)}"
    phase: accounts
    requires: *short_of_gold
    choose:
      planet:
        from: player.planets.without(player.capital)
        ask: "{shortfall(player)}. Which planet do you abandon?"
        hint: "{planet.status}: brings {abandon_value(planet)} gold, saves {planet.cost} a round"
        refusal: you have no planet but your capital
    do: abandon(planet)

questions:
  pay:
    ask: You cannot pay for everything, and have {player.gold} gold. What do you pay for next?
    hint: "{upkeep_of(option)} gold, or it {penalty_in_words(option)}"

messages:
  bankrupt: {args: [player, unpaid], alert: true, en: "{player} is bankrupt, and leaves unpaid: {unpaid}."}
  planet_lost: {args: [player, planet], alert: true, en: "{player} loses {planet}."}
