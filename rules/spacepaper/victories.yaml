params:
  gold_to_win: 200
  living_to_win: 5
  round_limit: 100
  bankruptcy_players: 3

# A victory without a `check` is won as soon as it is met.
victories:
  economic:
    name: {en: economic victory, fr: victoire économique}
    text:
      en: more than {params.gold_to_win} gold at the end of a resources phase
      fr: plus de {params.gold_to_win} d'or à la fin d'une phase de ressources
    check: resources
    when: player.gold > params.gold_to_win
  technological:
    name: {en: technological victory, fr: victoire technologique}
    text: {en: "every technology at level {params.top_level}", fr: "toutes les technologies au niveau {params.top_level}"}
    when: player.open_technologies.is_empty()
  # Ruling 13.
  military:
    name: {en: military victory, fr: victoire militaire}
    text: {en: no rival has a capital left, fr: plus aucun rival n'a de capitale}
    when: player.rivals.is_empty()
  # Ruling 20: conquest and living count the capital and colonies.
  conquest:
    name: {en: conquest victory, fr: victoire par conquête}
    text: {en: a colony on every type of planet, fr: une colonie sur chaque type de planète}
    when: player.colonies.map(|planet| planet.type).unique().len() == planet_types.len()
  living:
    name: {en: living victory, fr: victoire du vivant}
    text:
      en: colonies on {params.living_to_win:living planet/living planets}
      fr: des colonies sur {params.living_to_win:planète vivante/planètes vivantes}
    when: player.colonies.count(|planet| planet.type == "living") >= params.living_to_win
  # Ruling 20: the winner must be solvent, and those who are out do not count among the players.
  bankruptcy:
    name: {en: bankruptcy victory, fr: victoire par faillite}
    text:
      en: >-
        every rival bankrupt in one round, with at least {params.bankruptcy_players - 1:rival/rivals} still
        in the game
      fr: >-
        tous les rivaux en faillite au même tour, avec au moins {params.bankruptcy_players - 1:rival/rivaux}
        encore en jeu
    check: accounts   # within upkeep, so that in the last round it comes before the score
    when: >-
      ([player] + player.rivals).len() >= params.bankruptcy_players
      && !player.bankrupt && player.rivals.all(|rival| rival.bankrupt)
  # Everyone meets this at once, so `ties` picks the winner.
  score:
    name: {en: victory on score, fr: victoire au score}
    text: {en: "the most gold after round {params.round_limit}", fr: "le plus d'or après le tour {params.round_limit}"}
    check: upkeep
    when: game.round >= params.round_limit

# Whoever wins, their whole side does.
winners: player.side

# Ruling 20: players who win at the same moment are parted by these, and otherwise share.
ties:
  gold: player.gold
  ore: player.ore.total

score: player.gold
