# The numbered rulings cited in these files are listed in docs/games/kepler-3042.md.
name: Kepler-3042
about:
  en: Sixteen rounds to explore, colonise and terraform, with only seventeen cubes. Solo, it is a campaign.
  fr: Seize manches pour explorer, coloniser et terraformer, avec dix-sept cubes seulement. En solo, c'est une campagne.
credits:
  en: A commercial game by Simone Cerruti Sola, published by Renegade Game Studios. This implementation is unofficial, and has its mechanics only.
  fr: Un jeu du commerce de Simone Cerruti Sola, édité par Renegade Game Studios. Cette adaptation n'est pas officielle, et n'en reprend que les mécanismes.
reconstructed:
  en: The rulebook shows few cards and boards. The map, its zones, the tracks, the action grid, and nearly all figures of planets, technologies, progress cards and objectives are ours.
  fr: Le livret montre peu de cartes et de plateaux. La carte, ses zones, les pistes, la grille d'actions et presque tous les chiffres des planètes, technologies, cartes Progrès et objectifs sont de notre invention.
players: [1, 4]
library: [amounts, seating]

params:
  rounds: 16

kinds:
  game:
    derived:
      is_solo: game.seats.len() == 1
      rounds_left: params.rounds - game.round
      time_left: fraction(game.rounds_left, params.rounds)

setup:
  galaxy:
    then: scatter_bodies(); shuffle_progress();
  objectives:
    when: "!game.is_solo"
    then: deal_objectives()
  nations:
    name: {en: Nations, fr: Nations}
    each: player
    then: if game.is_solo { begin_stage(player) } else { found_nation(player) }

phases:
  forecast:
    name: {en: Progress card, fr: Carte Progrès}
    then: show_progress(); move_ghosts();   # ruling 22
  turn:
    name: {en: Turn, fr: Tour}
    each: player
    first: begin_turn(player)
    phases:
      main:
        name: {en: Main action, fr: Action principale}
        turn: one_action
        then: finish_action(player)
      bonuses:
        name: {en: Bonuses, fr: Bonus}
      movement:
        name: {en: Movement, fr: Déplacement}
        first: fuel(player, player.speed)
        then: fuel(player, 0)
      withdrawal:
        name: {en: Withdrawal, fr: Retrait}
  resolution:
    name: {en: Resolution, fr: Résolution}
    first: resolve_progress()
    then: award_medals(); game.first_player = player_before(game.first_player);   # ruling 8
  reckoning:
    name: {en: Final score, fr: Décompte}
    each: player
    when: game.rounds_left == 0
    then: if game.is_solo { end_stage(player) } else { show_objective(player) }
