groups:
  tens_of_points: player.score / 10

curves:
  points: player.score
  levels: player.tech.total
  burnt_cubes: player.pit.total

# Points come late, so `search` plays each imagined game to its end.
search: {iterations: 20}
