params:
  gold_to_win: 200
  living_to_win: 5
  round_limit: 100
  bankruptcy_players: 3

# A victory without a `check` is won as soon as it is met.
victories:
  economic:
    name: economic victory
    text: more than {params.gold_to_win} gold at the end of a resources phase
    check: resources
    when: player.gold > params.gold_to_win
  technological:
    name: technological victory
    text: every technology at level {params.top_level}
    when: player.open_technologies.is_empty()
  # Ruling 13.
  military:
    name: military victory
    text: no rival has a capital left
    when: player.rivals.is_empty()
  # Ruling 20: conquest and living count the capital and colonies.
  conquest:
    name: conquest victory
    text: a colony on every type of planet
    when: player.colonies.map(|planet| planet.type).unique().len() == planet_types.len()
  living:
    name: living victory
    text: colonies on {params.living_to_win:living planet/living planets}
    when: player.colonies.count(|planet| planet.type == "living") >= params.living_to_win
  # Ruling 20: the winner must be solvent, and those who are out do not count among the players.
  bankruptcy:
    name: bankruptcy victory
    text: >-
      every rival bankrupt in one round, with at least {params.bankruptcy_players - 1:rival/rivals} still in
      the game
    check: accounts   # within upkeep, so that in the last round it comes before the score
    when: >-
      ([player] + player.rivals).len() >= params.bankruptcy_players
      && !player.bankrupt && player.rivals.all(|rival| rival.bankrupt)
  # Everyone meets this at once, so `ties` picks the winner.
  score:
    name: victory on score
    text: the most gold after round {params.round_limit}
    check: upkeep
    when: game.round >= params.round_limit

# Whoever wins, their whole side does.
winners: player.side

# Ruling 20: players who win at the same moment are parted by these, and otherwise share.
ties:
  gold: player.gold
  ore: player.ore.total

score: player.gold
