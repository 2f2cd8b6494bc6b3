# Unrest is counted in rounds: on a player it is global, on a planet local.
kinds:
  player:
    fields:
      unrest: {type: integer, name: {en: global unrest, fr: mécontentement global}}
  planet:
    fields:
      unrest: {type: integer, name: {en: unrest, fr: mécontentement}}

catalogues:
  unrest_causes: {}

unrest_causes:
  government: {name: {en: change of government, fr: changement de gouvernement}}
  capital: {name: {en: the capital has moved, fr: déménagement de la capitale}}
  bankruptcy: {name: {en: upkeep unpaid, fr: entretien impayé}}
  capture: {name: {en: captured, fr: conquête}}
  bonus: {name: {en: change of bonus, fr: changement de bonus}}

stats:
  unrest_relief: {name: {en: rounds off any unrest, fr: réduction du mécontentement}, of: player}
  moves_capital_freely: {name: {en: moves the capital freely, fr: déménage librement sa capitale}, of: player, base: false}

moments:
  unrest_rises:
    text: A player or a planet is about to get more rounds of unrest. Change their number, or cancel them.
    args: [subject, rounds, cause]
    outcome: rounds

actions:
  capital:
    name: {en: Move capital, fr: Déménager la capitale}
    text:
      en: to a colony. The old one gets its population in rounds of unrest.
      fr: vers une colonie. L'ancienne subit sa population en tours de mécontentement.
    hint: {en: causes unrest on the old one, fr: mécontente l'ancienne}
    phase: resources
    quiet: true
    limit: {times: 1, per: round}   # ruling 15
    choose:
      planet:
        from: player.colonies.without(player.capital)
        ask:
          en: Which colony becomes the capital? {player.capital} gets {relieved(player, capital_unrest(player)):round/rounds} of unrest.
          fr: Quelle colonie devient la capitale ? {player.capital} subit {relieved(player, capital_unrest(player)):tour/tours} de mécontentement.
        hint: "{planet_in_words(planet)}, population {planet.population}"
    do: move_capital(player, planet)

messages:
  capital_moved: {args: [player, planet], en: "{player} moves the capital to {planet}.", fr: "{player} installe sa capitale sur {planet}."}
  unrest:
    args: [subject, rounds, cause]
    en: "{subject} gets {rounds:round/rounds} of unrest ({cause})."
    fr: "{subject} subit {rounds:tour/tours} de mécontentement ({cause})."
  calm: {args: [subject], alert: true, en: "{subject} is calm again.", fr: "{subject} retrouve son calme."}

invariants:
  unrest_is_counted_down: player.unrest >= 0 && player.planets.all(|planet| planet.unrest >= 0)
