# The numbered rulings cited in these files are listed in docs/games/kepler-3042.md.
name: Kepler-3042
about: Explore, colonise and terraform, with only a handful of cubes. Solo, it is a campaign.
credits: >-
  A commercial game by Simone Cerruti Sola, published by Renegade Game Studios. This implementation is
  unofficial, and has its mechanics only.
licence: >-
  These sheets take none of the game's text or art, and are under the MIT licence. The game and its name
  belong to their owners.
reconstructed: >-
  The rulebook shows few cards and boards. The map, its zones, the tracks, the action grid, and nearly all
  figures of planets, technologies, progress cards and objectives are ours.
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
    name: Galaxy
    text: >-
      For each body in play, mark a random empty hex beside a star in play: none beside another, or beside a
      star out of play. Turn up those of the {zones.filter(|zone| zone.face_up)} zone. Shuffle the progress
      cards.
    then: scatter_bodies(); shuffle_progress();
  objectives:
    name: Objectives
    text: Choose a deck, and deal everyone a secret card.
    when: "!game.is_solo"
    then: deal_objectives()
  nations:
    name: Nations
    text: >-
      Put {brief(starting_pool())} in storage, and move {brief(starting_stock())} of it to Earth, on the Sun's
      hex. Set your action cube on {game.first_player.space}. Take the first level of
      {params.starting_levels:technology/technologies}.
    each: player
    then: if game.is_solo { begin_stage(player) } else { found_nation(player) }

phases:
  forecast:
    name: Progress card
    text: Show the next one.
    then: show_progress(); move_ghosts();   # ruling 22
  turn:
    name: Turn
    each: player
    first: begin_turn(player)
    then: game.active = ();
    phases:
      main:
        name: Main action
        text: Move your action cube to another space, and take its action.
        turn: one_action
        then: finish_action(player)
      bonuses:
        name: Bonuses
        text: Take each of your space's bonuses at most once, burning {params.burn:cube/cubes} for each.
        then: player.has_fresh_cubes = false;
      movement:
        name: Movement
        text: >-
          Each ship goes up to your speed, and may pass ships in flight. Stars, face-down bodies and occupied
          ones block it. It lands for good on a planet or mine. It takes a colonial target, for
          {params.target_steps:colonial step/colonial steps}, and may go on.
        first: fuel(player, player.speed)
        then: fuel(player, 0); player.has_fresh_cubes = false;
      withdrawal:
        name: Withdrawal
        text: Take back any ships. Each from a mine regenerates {params.mine_regenerates:cube/cubes}.
  resolution:
    name: Resolution
    text: >-
      Apply the progress card, to all who tie for it. Whoever leads a track, even tied, wins all its medals at
      stake. The last player becomes the first.
    first: resolve_progress()
    then: award_medals(); game.first_player = player_before(game.first_player);   # ruling 8
  reckoning:
    name: Final score
    text: After round {params.rounds}, show the objectives and score.
    each: player
    when: game.rounds_left == 0
    then: if game.is_solo { end_stage(player) } else { show_objective(player) }
