curves:
  points: player.score
  military: player.military
  stocks: player.stock.total
