params:
  technology_points: 1
  exploration_bonus: 1
  science_bonus: 1
  military_bonus: 3

victories:
  # Ruling 6.
  defeat:
    name: {en: the Home World has fallen, fr: le Monde Natal est tombé}
    text:
      en: a revolt or an invasion finds it alone, in a year when it is not safe; you score nothing
      fr: une révolte ou une invasion le trouve seul, une année où il n'est pas à l'abri ; vous ne marquez rien
    when: player.defeated
    winners: []
  survival:
    name: {en: the empire has survived, fr: l'empire a survécu}
    text: {en: the last event of the last year is over, fr: le dernier événement de la dernière année est passé}
    check: event
    when: game.turns_left == 0 && game.next_year == () && !player.defeated

# Ruling 18: the bonuses add up. Ruling 6: a fallen empire scores nothing.
score:
  systems:
    name: {en: Systems, fr: Systèmes}
    text: {en: "the VP of those that you hold", fr: "les PV de ceux que vous tenez"}
    points: player.empire.sum(|system| earned(player, true, system.points))
  technologies:
    name: Technologies
    text: {en: "{params.technology_points} VP each", fr: "{params.technology_points} PV chacune"}
    points: earned(player, true, player.known.len() * params.technology_points)
  exploration:
    name: {en: Every system revealed, fr: Tous les systèmes révélés}
    text: {en: "{params.exploration_bonus} VP", fr: "{params.exploration_bonus} PV"}
    points: earned(player, decks.all(|deck| deck.pile.size == 0), params.exploration_bonus)
  science:
    name: {en: Every technology, fr: Toutes les technologies}
    text: {en: "{params.science_bonus} VP", fr: "{params.science_bonus} PV"}
    points: earned(player, player.known.len() == technologies.len(), params.science_bonus)
  military:
    name: {en: Every system held, fr: Tous les systèmes conquis}
    text: {en: "{params.military_bonus} VP", fr: "{params.military_bonus} PV"}
    points: earned(player, player.empire.len() == systems.len(), params.military_bonus)

script: |
  fn earned(player, is_met, points) {
      if is_met && !player.defeated { points } else { 0 }
  }
