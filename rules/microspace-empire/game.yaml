# The numbered rulings cited in these files are listed in docs/games/microspace-empire.md.
name: MicroSpace Empire
about: Conquer the stars around your Home World, and hold them against revolts and invasions.
credits: A game by Robert Bartelli (v.92). This implementation is unofficial.
licence: These sheets are under the MIT licence. The game and its name belong to their owners.
players: 1
library: [amounts]

setup:
  decks:
    text: >-
      Start with the Home World. Shuffle each deck of systems. Shuffle the events, and set
      {game.year.set_aside} aside unseen.
    then: shuffle_systems(); begin_year(years.first());

phases:
  conquest:
    name: Conquest
    text: Do one of these, or pass.
    each: player
    turn: one_action
  collection:
    name: Collection
    text: Gain what your systems yield. You can store {params.storage} of each resource; the rest is lost.
    each: player
    first: gain(player, player.harvest)
  development:
    name: Development
    text: Each at most once, in either order.
    each: player
  event:
    name: Event
    text: >-
      Draw an event. A revolt or an invasion rolls {params.die} + its force for the year: if that reaches the
      resistance, the system becomes unaligned. Chance parts a tie for the weakest. The Home World is struck
      only when alone, and then falls with no roll, unless it is safe that year.
    each: player
    then: face_event(player)
  calendar:
    name: Calendar
    text: >-
      If the events have run out, the next year begins: shuffle them all, and set its number aside unseen.
    when: game.turns_left == 0 && game.next_year != ()
    then: begin_year(game.next_year)
