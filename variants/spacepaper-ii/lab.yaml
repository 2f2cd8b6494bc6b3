curves:
  points: player.score
  ore: player.ore.total
  ships: player.ships.len()

search: {iterations: 16, rounds: 3, worth: player.score + player.tech.total}
