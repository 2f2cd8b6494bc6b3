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
    name: {en: Antimatter on planets, fr: Antimatière sur les planètes}
    text:
      en: "{params.antimatter_points} VP a cube"
      fr: "{params.antimatter_points} PV par cube"
    points: player.on_worlds.antimatter * params.antimatter_points
  variety:
    name: {en: Every type of planet, fr: Tous les types de planète}
    text:
      en: "{params.variety_points} VP"
      fr: "{params.variety_points} PV"
    points: if player.colonies.map(|colony| colony.card.type).unique().len() == planet_types.len() { params.variety_points } else { 0 }
  alike:   # ruling 16: once
    name: {en: Planets of one type, fr: Planètes d'un même type}
    text:
      en: "{params.alike_points} VP, once, for {params.alike_planets:colony/colonies} or more"
      fr: "{params.alike_points} PV, une fois, dès {params.alike_planets:colonie/colonies}"
    points: if most_alike(hexes_of(player.colonies)) >= params.alike_planets { params.alike_points } else { 0 }
  mines:
    name: {en: Ships on mines, fr: Vaisseaux sur des mines}
    text:
      en: "{params.mine_points} VP each"
      fr: "{params.mine_points} PV chacun"
    points: ships_on_mines(player) * params.mine_points
  mastery:
    name: {en: Finished technologies, fr: Technologies achevées}
    text:
      en: "{params.mastery_points} VP each"
      fr: "{params.mastery_points} PV chacune"
    points: technologies.without(player.unfinished).len() * params.mastery_points
  medals:
    name: {en: Medals, fr: Médailles}
    text:
      en: "{params.medal_points} VP each"
      fr: "{params.medal_points} PV chacune"
    points: player.medals * params.medal_points
  colonies:
    name: Colonies
    text:
      en: the VP of each one's zone
      fr: les PV de la zone de chacune
    points: player.colonies.sum(|colony| colony.at.zone.points)
  leadership:
    name: {en: Leadership tracks, fr: Pistes de suprématie}
    text:
      en: the VP of your space on each
      fr: les PV de votre case sur chacune
    points: tracks.sum(|track| params.track_points[player.track[track]])
  terraforming:
    name: {en: Terraformed planets, fr: Planètes terraformées}
    text:
      en: their own VP
      fr: leurs propres PV
    points: player.terraformed.sum(|colony| colony.card.points)
  objectives:
    name: {en: Objectives, fr: Objectifs}
    text:
      en: the VP of those met
      fr: les PV de ceux qui sont remplis
    points: (player.secret?.worth(player) ?? 0) + player.missions.sum(|objective| objective.worth(player))

victories:
  # Everyone meets this at once, so `ties` picks the winner.
  points:
    name: {en: most victory points, fr: le plus de points de victoire}
    text:
      en: after round {params.rounds}, unless solo; a tie goes to the terraformed planet with the highest number
      fr: après la manche {params.rounds}, sauf en solo ; la planète terraformée au plus grand numéro départage
    check: round
    when: game.rounds_left == 0 && !game.is_solo
  level_won:
    name: {en: the level is won, fr: le niveau est réussi}
    text: {en: "solo, the target and every objective are met after round {params.rounds}", fr: "en solo, le seuil et tous les objectifs sont atteints après la manche {params.rounds}"}
    check: round
    when: game.rounds_left == 0 && game.is_solo && has_won_stage(player)
  level_lost:
    name: {en: the level is lost, fr: le niveau est manqué}
    text: {en: "solo, the target or an objective is missed", fr: "en solo, le seuil ou un objectif est manqué"}
    check: round
    when: game.rounds_left == 0 && game.is_solo && !has_won_stage(player)
    winners: []

# Ruling 17: what these do not part is shared.
ties:
  points: player.score
  highest_terraformed: player.terraformed.map(|colony| colony.card.number).max_by(|number| number) ?? 0
