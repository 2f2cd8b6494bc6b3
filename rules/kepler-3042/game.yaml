# The numbered rulings cited in these files are listed in docs/games/kepler-3042.md.
name: Kepler-3042
about:
  en: Explore, colonise and terraform, with only a handful of cubes. Solo, it is a campaign.
  fr: Explorez, colonisez et terraformez, avec une poignée de cubes seulement. En solo, c'est une campagne.
credits:
  en: A commercial game by Simone Cerruti Sola, published by Renegade Game Studios. This implementation is unofficial, and has its mechanics only.
  fr: Un jeu commercial, créé par Simone Cerruti Sola et édité par Renegade Game Studios. Cette adaptation n'est pas officielle, et n'en reprend que les mécanismes.
licence:
  en: >-
    These sheets take none of the game's text or art, and are under the MIT licence. The game and its name belong to
    their owners.
  fr: >-
    Ces fiches ne reprennent ni le texte ni les illustrations du jeu, et sont sous licence MIT. Le jeu et son nom
    appartiennent à leurs ayants droit.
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
    name: {en: Galaxy, fr: Galaxie}
    text:
      en: >-
        For each body in play, mark a random empty hex beside a star in play: none beside another, or beside a star
        out of play. Turn up those of the {zones.filter(|zone| zone.face_up)} zone. Shuffle the progress cards.
      fr: >-
        Pour chaque corps céleste en jeu, marquez au hasard un hexagone vide voisin d'une étoile en jeu, sans toucher
        un autre corps ni une étoile hors jeu. Révélez ceux de la zone {zones.filter(|zone| zone.face_up)}. Mélangez
        les cartes Progrès.
    then: scatter_bodies(); shuffle_progress();
  objectives:
    name: {en: Objectives, fr: Objectifs}
    text:
      en: Choose a deck, and deal everyone a secret card.
      fr: Choisissez un paquet ; chacun en reçoit une carte secrète.
    when: "!game.is_solo"
    then: deal_objectives()
  nations:
    name: {en: Nations, fr: Nations}
    text:
      en: >-
        Put {brief(starting_pool())} in storage, and move {brief(starting_stock())} of it to Earth, on the Sun's hex.
        Set your action cube on {game.first_player.space}. Take the first level of
        {params.starting_levels:technology/technologies}.
      fr: >-
        Mettez {brief(starting_pool())} en stockage, et passez-en {brief(starting_stock())} sur Terre, sur l'hexagone
        du Soleil. Posez votre cube Action sur {game.first_player.space}. Prenez le premier niveau de
        {params.starting_levels:technologie/technologies}.
    each: player
    then: if game.is_solo { begin_stage(player) } else { found_nation(player) }

phases:
  forecast:
    name: {en: Progress card, fr: Carte Progrès}
    text:
      en: Show the next one.
      fr: Révélez la suivante.
    then: show_progress(); move_ghosts();   # ruling 22
  turn:
    name: {en: Turn, fr: Tour de jeu}
    each: player
    first: begin_turn(player)
    then: game.active = ();
    phases:
      main:
        name: {en: Main action, fr: Action principale}
        text:
          en: Move your action cube to another space, and take its action.
          fr: Changez votre cube Action de case, et faites-en l'action.
        turn: one_action
        then: finish_action(player)
      bonuses:
        name: {en: Bonuses, fr: Bonus}
        text:
          en: Take each of your space's bonuses at most once, burning {params.burn:cube/cubes} for each.
          fr: Prenez au plus une fois chaque bonus de votre case, en sacrifiant {params.burn:cube/cubes} pour chacun.
        then: player.has_fresh_cubes = false;
      movement:
        name: {en: Movement, fr: Déplacement}
        text:
          en: >-
            Each ship goes up to your speed, and may pass ships in flight. Stars, face-down bodies and occupied ones
            block it. It lands for good on a planet or mine. It takes a colonial target, for
            {params.target_steps:colonial step/colonial steps}, and may go on.
          fr: >-
            Chaque vaisseau avance au plus de votre vitesse, et peut croiser ceux en vol. Astres, corps cachés et
            corps occupés le bloquent. Il se pose pour de bon sur une planète ou une mine. Il ramasse un objectif
            colonial, pour {params.target_steps:case coloniale/cases coloniales}, et peut continuer.
        first: fuel(player, player.speed)
        then: fuel(player, 0); player.has_fresh_cubes = false;
      withdrawal:
        name: {en: Withdrawal, fr: Retrait}
        text:
          en: Take back any ships. Each from a mine regenerates {params.mine_regenerates:cube/cubes}.
          fr: Reprenez des vaisseaux. Chacun retiré d'une mine régénère {params.mine_regenerates:cube/cubes}.
  resolution:
    name: {en: Resolution, fr: Résolution}
    text:
      en: >-
        Apply the progress card, to all who tie for it. Whoever leads a track, even tied, wins all its medals at
        stake. The last player becomes the first.
      fr: >-
        Appliquez la carte Progrès, à tous les ex æquo. Qui mène une piste, même à égalité, gagne toutes ses médailles
        en jeu. Le dernier joueur devient le premier.
    first: resolve_progress()
    then: award_medals(); game.first_player = player_before(game.first_player);   # ruling 8
  reckoning:
    name: {en: Final score, fr: Décompte}
    text:
      en: After round {params.rounds}, show the objectives and score.
      fr: Après la manche {params.rounds}, révélez les objectifs et comptez.
    each: player
    when: game.rounds_left == 0
    then: if game.is_solo { end_stage(player) } else { show_objective(player) }
