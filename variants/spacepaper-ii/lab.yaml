curves:
  points: player.score
  ore: player.ore.total
  ships: player.ships.len()

search: {iterations: 40, rounds: 5, worth: player.score + player.tech.total}
