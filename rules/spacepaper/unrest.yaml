# Unrest is counted in rounds: on a player it is global, on a planet local.
kinds:
  player:
    fields:
      unrest: {type: integer, name: global unrest}
  planet:
    fields:
      unrest: integer

catalogues:
  unrest_causes: {}

unrest_causes:
  government: {name: change of government}
  capital: {name: the capital has moved}
  bankruptcy: {name: upkeep unpaid}
  capture: {name: captured}
  bonus: {name: change of bonus}

stats:
  unrest_relief: {name: rounds off any unrest, of: player}
  moves_capital_freely: {name: moves the capital freely, of: player, base: false}

moments:
  unrest_rises:
    text: A player or a planet is about to get more rounds of unrest. Change their number, or cancel them.
    args: [subject, rounds, cause]
    outcome: rounds

actions:
  capital:
    name: Move capital
    text: to a colony. The old one gets its population in rounds of unrest.
    hint: causes unrest on the old one
    phase: resources
    quiet: true
    limit: {times: 1, per: round}   # ruling 15
    choose:
      planet:
        from: player.colonies.without(player.capital)
        ask: >-
          Which colony becomes the capital? {player.capital} gets
          {relieved(player, capital_unrest(player)):round/rounds} of unrest.
        hint: "{planet_in_words(planet)}, population {planet.population}"
        refusal: you have no other colony
    do: move_capital(player, planet)

messages:
  unrest: {args: [subject, rounds, cause], en: "{subject} gets {rounds:round/rounds} of unrest ({cause})."}
  calm: {args: [subject], alert: true, en: "{subject} is calm again."}

invariants:
  unrest_is_counted_down: player.unrest >= 0 && player.planets.all(|planet| planet.unrest >= 0)
