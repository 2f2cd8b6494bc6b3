glossary:
  vp:
    name: VP (victory points)
    text: what you score; `show score` gives the count so far
  energy:
    name: E (energy)
    text: a cube that pays for ships, levels and terraforming
  matter:
    name: M (matter)
    text: a cube that pays as energy does. On the map, M is a mine
  antimatter:
    name: A (antimatter)
    text: the rare cube. On a planet, it scores {params.antimatter_points} VP
  storage: where your cubes wait to be produced on a planet. They buy nothing there
  pit: where your burnt cubes lie, out of use
  burn: {name: burn, text: "to move a cube from storage or a planet to your pit, as each bonus asks"}
  regenerate: to move a cube from your pit back to storage
  action_cube: marks your last main action, which you cannot take in your next turn
  body: a planet, a mine or a colonial target. Survey turns up those that are face down
  mine: a ship on it scores {params.mine_points} VP, or regenerates as you withdraw it
  colonial_target: the first ship to reach it takes it, for {params.target_steps:colonial step/colonial steps}
  zone: a ring of the map. The further from the Sun, the more a colony scores
  colony: a planet that you have colonised. Earth is not one
  grade: how hard a planet is to terraform. Yours comes from Terraforming, and must be as high
  yield: the cubes that Produce brings to a colony
  step: one space forward on the colonial or the technological track
  leadership: your place on the colonial and technological tracks, which score and win medals
  medal: "{params.medal_points} VP, won by a track's leader in the round when it is first reached"
  progress_card: shown as a round begins, it rewards those whom it favours as the round ends
  ghost:
    name: G (ghost)
    text: your solo rival for progress cards and medals. On the map, G is a gas giant
  planet_marks:
    name: R, O, S, G, A
    text: rocky, ocean, super-Earth, gas giant and alien, before a planet's number
  numerals:
    name: I, II, III, IV, V
    text: in that order, {technologies}
