# What `simulate` reports win rates by.
groups:
  race: player.race
  leader: player.leader
  government: player.government
  event: player.drafted_event

# What a report plots over the rounds.
curves:
  gold: player.gold
  levels: player.tech.total
  planets: player.planets.len()

# A game is too long to imagine whole, so `search` weighs a position by the gold that it would bring.
search:
  iterations: 40
  rounds: 4
  worth: player.gold + 10 * (player.net_gold + player.science_income) + 5 * player.tech.total
  clear_lead: 100
