params:
  antimatter_points: 1
  variety_points: 5
  alike_points: 3
  alike_planets: 3
  mine_points: 2
  mastery_points: 2
  medal_points: 1

score:
  antimatter:
    name: Antimatter on planets
    text: "{params.antimatter_points} VP a cube"
    points: player.on_worlds.antimatter * params.antimatter_points
  variety:
    name: Every type of planet
    text: "{params.variety_points} VP"
    points: |
      let types = player.colonies.map(|colony| colony.card.type).unique();
      if types.len() == planet_types.len() { params.variety_points } else { 0 }
  alike:   # ruling 16: once
    name: Planets of one type
    text: "{params.alike_points} VP, once, for {params.alike_planets:colony/colonies} or more"
    points: >-
      if most_alike(hexes_of(player.colonies)) >= params.alike_planets { params.alike_points } else { 0 }
  mines:
    name: Ships on mines
    text: "{params.mine_points} VP each"
    points: ships_on_mines(player) * params.mine_points
  mastery:
    name: Finished technologies
    text: "{params.mastery_points} VP each"
    points: technologies.without(player.unfinished).len() * params.mastery_points
  medals:
    name: Medals
    text: "{params.medal_points} VP each"
    points: player.medals * params.medal_points
  colonies:
    name: Colonies
    text: the VP of each one's zone
    points: player.colonies.sum(|colony| colony.at.zone.points)
  leadership:
    name: Leadership tracks
    text: the VP of your space on each
    points: tracks.sum(|track| params.track_points[player.track[track]])
  terraforming:
    name: Terraformed planets
    text: their own VP
    points: player.terraformed.sum(|colony| colony.card.points)
  objectives:
    name: Objectives
    text: the VP of those met
    points: (player.secret?.worth(player) ?? 0) + player.missions.sum(|objective| objective.worth(player))

victories:
  # Everyone meets this at once, so `ties` picks the winner.
  points:
    name: most victory points
    text: >-
      after round {params.rounds}, unless solo; a tie goes to the terraformed planet with the highest number
    check: round
    when: game.rounds_left == 0 && !game.is_solo
  level_won:
    name: the level is won
    text: solo, the target and every objective are met after round {params.rounds}
    check: round
    when: game.rounds_left == 0 && game.is_solo && has_won_stage(player)
  level_lost:
    name: the level is lost
    text: solo, the target or an objective is missed
    check: round
    when: game.rounds_left == 0 && game.is_solo && !has_won_stage(player)
    winners: []

# Ruling 17: what these do not part is shared.
ties:
  points: player.score
  highest_terraformed: player.terraformed.map(|colony| colony.card.number).max_by(|number| number) ?? 0
