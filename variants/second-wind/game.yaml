name: {en: Second Wind, fr: Second souffle}
about:
  en: Cubes come back from the pit every few rounds, so bonuses are less of a gamble.
  fr: Des cubes reviennent de la fosse à intervalles réguliers, ce qui rend les bonus moins risqués.
extends: kepler-3042

params:
  recovery_every: 4   # rounds
  recovered_cubes: 1

names:
  recovery_every: {en: rounds between recoveries, fr: manches entre les récupérations}
  recovered_cubes: {en: cubes recovered, fr: cubes récupérés}

phases:
  recovery:
    name: {en: Recovery, fr: Récupération}
    text:
      en: >-
        Only in rounds that are a multiple of {params.recovery_every}, once the progress card is shown and before the
        first turn: each player moves {params.recovered_cubes:cube/cubes} of their choice from their pit to their
        storage.
      fr: >-
        Aux seules manches multiples de {params.recovery_every}, une fois la carte Progrès révélée et avant le premier
        tour : chaque joueur remet {params.recovered_cubes:cube/cubes} de son choix de sa fosse dans son stockage.
    after: forecast
    each: player
    when: game.round % params.recovery_every == 0
    then: regenerate(player, params.recovered_cubes)
