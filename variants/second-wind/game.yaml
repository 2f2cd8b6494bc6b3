name: {en: "Kepler-3042: Second Wind", fr: "Kepler-3042 : second souffle"}
about:
  en: Every fourth round, each player takes a cube back from the pit, so bonuses are less of a gamble.
  fr: Toutes les quatre manches, chaque joueur reprend un cube à la fosse, ce qui rend les bonus moins risqués.
extends: kepler-3042

params:
  recovery_every: 4   # rounds
  recovered_cubes: 1

phases:
  recovery:
    name: {en: Recovery, fr: Récupération}
    after: forecast
    each: player
    when: game.round % params.recovery_every == 0
    then: regenerate(player, params.recovered_cubes)
