groups:
  tens_of_points: player.score / 10

curves:
  points: player.score
  levels: player.tech.total
  burnt_cubes: player.pit.total

# Points come late, so `search` also counts what will bring them.
search: {iterations: 12, rounds: 2, worth: player.score + player.tech.total + player.ships.len()}
