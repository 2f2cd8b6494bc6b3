curves:
  points: player.score
  experience: player.experience.total
  fittings: player.ship.total

search: {iterations: 24, rounds: 4, worth: player.score + player.experience.total + player.ship.total}
