# The numbered rulings cited in these files are listed in docs/games/vii-legio.md.
name: "VII Legio: Nébuleuse Rouge"
about: Chart a nebula, meet its aliens and earn a better ship.
credits: >-
  After VII Legio: Nébuleuse Rouge, whose rulebook names no designer. This implementation is unofficial, and
  takes the mechanics only.
licence: These sheets are under the MIT licence. The game and its name belong to their owners.
reconstructed: >-
  The rulebook shows few cards and no board. Besides the marked cards, we made up the map and its tolls, the
  thruster table, most ship limits, the Spatha's start, the experience caps, four damage bands, the special
  missions and the Napos's pile.
players: [2, 4]
library: [amounts]

setup:
  table:
    text: >-
      Shuffle the Exploration cards, and a face-down pile of aliens for each zone. Keep the planets and tokens
      for your number of players. Each player has a {game.first_player.class}, in space in {game.base_sector}.
      Sector X is shut.
    then: lay_out()
  fitting_out:
    name: Fitting out
    text: Each player adds {params.free_picks:fitting/fittings} for free, within the ship's limits.
    each: player
    then: take_free_picks(player)

phases:
  turn:
    name: Command
    text: >-
      Each player in turn. In space, or taking off from the base, draw the cards that your thrusters give,
      without looking. Act in any order, then put unused cards back on the deck. Cards paid are discarded face
      up, to no effect. If the deck is too short, shuffle the discards under it. On a planet, draw nothing:
      observe, or pass a threshold.
    each: player
    first: begin_turn(player)
    then: finish_turn(player)
