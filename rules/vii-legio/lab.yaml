curves:
  points: player.score
  experience: player.experience.total
  fittings: player.ship.total

search: {iterations: 60, rounds: 6, worth: player.score + player.experience.total + player.ship.total}
