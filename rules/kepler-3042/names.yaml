# What is shown for the ids that have no `name` of their own.
names:
  the_round: Round
  # Catalogues
  cubes: cubes
  spaces: action grid
  stages: solo levels
  technologies: technologies
  tracks: leadership tracks
  zones: zones

  # Fields, columns and parameters of actions
  colonies: colonies
  cube: cube
  origin: ship
  points: VP
  source: source
  type: type
  world: planet
  zone: zone

  # Params
  alike_planets: planets that make a set of one type
  alike_points: VP for a set of one type
  antimatter_points: VP for an antimatter
  burn: cubes burnt for a bonus
  ghost_learns_in: rounds when the ghost learns
  ghost_levels: levels that the ghost learns
  ghost_steps: the ghost's steps a round
  mastery_points: VP for a finished technology
  medal_points: VP for a medal
  mine_points: VP for a ship on a mine
  mine_regenerates: cubes that a mine regenerates
  points_a_bonus_cube: VP for a bonus cube
  ship_energy: energy for a ship
  ship_matter: matter for a ship
  solo_bodies_as_for: players counted for solo bodies
  survey_steps: steps for a survey
  surveyed: bodies that a survey turns up
  target_steps: steps for a colonial target
  track_points: VP of the tracks' spaces
  variety_points: VP for every type of planet

  # Reports
  tens_of_points: tens of VP
