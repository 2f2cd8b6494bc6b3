params:
  bonus_affinity: 1   # the affinity that a colonisation bonus needs
  resale: 1/5

kinds:
  place:
    fields:
      owner: player
      left_by: {type: player, name: abandoned by}
    derived:
      population: if place.owner == () { 0 } else { place.built.habitat }
  player:
    fields:
      capital: place
    derived:
      planets: {all: place, by: owner}
      # Ruling 19: the capital does not count against the limit.
      colonies: player.planets.without(player.capital)

stats:
  energy:
    of: place
    base: if place.population == 0 { 0 } else { place.energies[place.population - 1] }
  ore_yield:
    of: place
    args: {ore: ores}
    base: |
      if player == () { 0 } else { min(place.population, min(place.deposits[ore], player.race.caps[ore])) }
  science_yield: {of: place}
  culture_yield: {of: place}

moments:
  colony_founded:
    text: A player has settled a planet that they never held before.
    args: [player, planet]

actions:
  # Ruling 19: it uses up the ship, and needs room under the limit.
  settle:
    name: Settle
    text: >-
      Under your colony limit, use up a ship that settles on a free planet. Its habitats are your affinity
      plus your race's figure for its type, from none to its top population. With affinity
      {params.bonus_affinity} or more, take its bonus. A return to a planet that you once held gives neither,
      and scores nothing.
    phase: turns
    choose:
      planet:
        from: player.ships.filter(|ship| ship.class.settles).map(|ship| ship.at)
        ask: Which planet do you settle?
        hint:
          - '{text("site", planet)}'
          - starts at population {first_habitats(player, planet)}
          - "bonus: {price_in_words(colonisation_bonus(player, planet), 0)}"
          - {when: "is_a_return(player, planet)", show: "a return, which scores nothing"}
        refusal: you have no colony ship
    requires:
      under_the_limit: {when: has_room(player), refusal: "{lack_of_room(player)}"}
      free_planet:
        when: is_free_planet(planet)
        refusal: your colony ship must first move to a planet that nobody holds
    do: settle(player, planet)
  # Ruling 18: the capital cannot be given up.
  abandon:
    name: Abandon
    text: Leave a colony, never the capital. Its buildings stay, but only you can get its habitats back.
    hint: a colony, leaving its buildings
    phase: turns
    quiet: true
    choose:
      planet:
        from: player.colonies
        ask: Which colony do you abandon?
        hint: "{colony_hint(planet)}"
        refusal: you have no colony, and must keep your capital
    do: abandon(planet)
  dismantle:
    name: Dismantle
    text: >-
      Leave a colony and sell its buildings, for {params.resale} of this age's prices, rounded down for each
      ore.
    hint: sell a colony, for {params.resale} of its buildings
    phase: turns
    quiet: true
    choose:
      planet:
        from: player.colonies
        ask: Which colony do you sell?
        hint: "{price_in_words(fixed_refund(planet), wildcard_refund(planet))}"
        refusal: you have no colony, and must keep your capital
    do: dismantle(planet)

questions:
  site:
    args: [building]
    ask: "Which planet gets it: {building}?"
    hint: "{colony_hint(option)}"
  give_up:
    ask: You may keep {player.colony_limit:colony/colonies} beside your capital. Which do you abandon?
    hint: "{colony_hint(option)}"

messages:
  settled:
    args: [player, planet, population]
    alert: true
    en: "{player} settles {planet}, at population {population}."
  abandoned: {args: [player, planet], alert: true, en: "{player} abandons {planet}."}
  sold: {args: [player, what], en: "{player} sells {what}."}

invariants:
  within_the_limit: player.colonies.len() <= player.colony_limit
