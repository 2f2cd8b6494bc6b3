params:
  technology_points: 1
  exploration_bonus: 1
  science_bonus: 1
  military_bonus: 3

victories:
  # Ruling 6.
  defeat:
    name: the Home World has fallen
    text: a revolt or an invasion finds it alone, in a year when it is not safe; you score nothing
    when: player.defeated
    winners: []
  survival:
    name: the empire has survived
    text: the last event of the last year is over
    check: event
    when: game.turns_left == 0 && game.next_year == () && !player.defeated

# Ruling 18: the bonuses add up. Ruling 6: a fallen empire scores nothing.
score:
  systems:
    name: Systems
    text: the VP of those that you hold
    points: player.empire.sum(|system| earned(player, true, system.points))
  technologies:
    name: Technologies
    text: "{params.technology_points} VP each"
    points: earned(player, true, player.known.len() * params.technology_points)
  exploration:
    name: Every system revealed
    text: "{params.exploration_bonus} VP"
    points: earned(player, decks.all(|deck| deck.pile.size == 0), params.exploration_bonus)
  science:
    name: Every technology
    text: "{params.science_bonus} VP"
    points: earned(player, player.known.len() == technologies.len(), params.science_bonus)
  military:
    name: Every system held
    text: "{params.military_bonus} VP"
    points: earned(player, player.empire.len() == systems.len(), params.military_bonus)

script: |
  fn earned(player, is_met, points) {
      if is_met && !player.defeated { points } else { 0 }
  }
