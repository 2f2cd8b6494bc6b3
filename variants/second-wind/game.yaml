name: Second Wind
about: Cubes come back from the pit every few rounds, so bonuses are less of a gamble.
extends: kepler-3042

params:
  recovery_every: 4   # rounds
  recovered_cubes: 1

names:
  recovery_every: rounds between recoveries
  recovered_cubes: cubes recovered

phases:
  recovery:
    name: Recovery
    text: >-
      Only in rounds that are a multiple of {params.recovery_every}, once the progress card is shown and
      before the first turn: each player moves {params.recovered_cubes:cube/cubes} of their choice from their
      pit to their storage.
    after: forecast
    each: player
    when: game.round % params.recovery_every == 0
    then: regenerate(player, params.recovered_cubes)
