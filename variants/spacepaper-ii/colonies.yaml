params:
  bonus_affinity: 1   # the affinity that a colonisation bonus needs
  resale: 1/5

kinds:
  place:
    fields:
      owner: {type: player, name: {en: owner, fr: propriétaire}}
      left_by: {type: player, name: {en: abandoned by, fr: abandonnée par}}
    derived:
      population: if place.owner == () { 0 } else { place.built.habitat }
  player:
    fields:
      capital: {type: place, name: {en: capital, fr: capitale}}
    derived:
      planets: {all: place, by: owner}
      # Ruling 19: the capital does not count against the limit.
      colonies: player.planets.without(player.capital)

stats:
  energy:
    name: {en: energy, fr: énergie}
    of: place
    base: if place.population == 0 { 0 } else { place.energies[place.population - 1] }
  ore_yield:
    name: {en: ore yield, fr: rendement en minerai}
    of: place
    args: {ore: ores}
    base: if player == () { 0 } else { min(place.population, min(place.deposits[ore], player.race.caps[ore])) }
  science_yield: {name: {en: science yield, fr: rendement en science}, of: place}
  culture_yield: {name: {en: culture yield, fr: rendement en culture}, of: place}

moments:
  colony_founded:
    text: A player has settled a planet that they never held before.
    args: [player, planet]

actions:
  # Ruling 19: it uses up the ship, and needs room under the limit.
  settle:
    name: {en: Settle, fr: Coloniser}
    text:
      en: >-
        Under your colony limit, use up a ship that settles on a free planet. Its habitats are your affinity plus
        your race's figure for its type, from none to its top population. With affinity {params.bonus_affinity} or
        more, take its bonus. A return to a planet that you once held gives neither, and scores nothing.
      fr: >-
        Sous votre limite de colonies, dépensez un vaisseau qui colonise sur une planète libre. Ses habitats valent
        votre affinité plus le nombre de votre race pour son type, d'aucun à sa population maximale. Dès
        {params.bonus_affinity} d'affinité, prenez son bonus. Revenir sur une de vos anciennes planètes ne
        donne ni l'un ni l'autre, et ne marque rien.
    phase: turns
    choose:
      planet:
        from: player.ships.filter(|ship| ship.class.settles).map(|ship| ship.at)
        ask: {en: Which planet do you settle?, fr: Quelle planète colonisez-vous ?}
        hint: "{settling_hint(player, planet)}"
    requires:
      under_the_limit: player.colonies.len() < player.colony_limit
      free_planet: "!planet.waypoint && planet.owner == ()"
    do: settle(player, planet)
  # Ruling 18: the capital cannot be given up.
  abandon:
    name: {en: Abandon, fr: Abandonner}
    text:
      en: >-
        Leave a colony, never the capital. Its buildings stay, but only you can get its habitats back.
      fr: >-
        Quittez une colonie, jamais la capitale. Ses bâtiments restent, mais ses habitats ne peuvent revenir
        qu'à vous.
    hint: {en: "a colony, leaving its buildings", fr: "une colonie, en laissant ses bâtiments"}
    phase: turns
    quiet: true
    choose:
      planet:
        from: player.colonies
        ask: {en: Which colony do you abandon?, fr: Quelle colonie abandonnez-vous ?}
        hint: "{colony_hint(planet)}"
    do: abandon(planet)
  dismantle:
    name: {en: Dismantle, fr: Démanteler}
    text:
      en: "Leave a colony and sell its buildings, for {params.resale} of this age's prices, rounded down for each ore."
      fr: >-
        Quittez une colonie et vendez ses bâtiments, pour {params.resale} des prix de l'âge, arrondi à l'inférieur
        par minerai.
    hint: {en: "sell a colony, for {params.resale} of its buildings", fr: "vendre une colonie, pour {params.resale} de ses bâtiments"}
    phase: turns
    quiet: true
    choose:
      planet:
        from: player.colonies
        ask: {en: Which colony do you sell?, fr: Quelle colonie vendez-vous ?}
        hint: "{price_in_words(fixed_refund(planet), wildcard_refund(planet))}"
    do: dismantle(planet)

questions:
  site:
    args: [building]
    ask: {en: "Which planet gets it: {building}?", fr: "{building} : sur quelle planète ?"}
    hint: "{colony_hint(option)}"
  give_up:
    ask:
      en: You may keep {player.colony_limit:colony/colonies} beside your capital. Which do you abandon?
      fr: Vous pouvez garder {player.colony_limit:colonie/colonies} en plus de votre capitale. Laquelle abandonnez-vous ?
    hint: "{colony_hint(option)}"

messages:
  settled:
    args: [player, planet, population]
    alert: true
    en: "{player} settles {planet}, at population {population}."
    fr: "{player} colonise {planet}, avec une population de {population}."
  abandoned: {args: [player, planet], alert: true, en: "{player} abandons {planet}.", fr: "{player} abandonne {planet}."}
  sold: {args: [player, what], en: "{player} sells {what}.", fr: "{player} vend {what}."}

invariants:
  within_the_limit: player.colonies.len() <= player.colony_limit
