# The numbered rulings cited in these files are listed in docs/games/microspace-empire.md.
name: MicroSpace Empire
about:
  en: Thirteen turns to conquer ten star systems, and to hold them. For one player.
  fr: Treize tours pour conquérir dix systèmes stellaires, et les garder. Pour un joueur.
credits:
  en: A game by Robert Bartelli (v.92). This implementation is unofficial.
  fr: Un jeu de Robert Bartelli (v.92). Cette adaptation n'est pas officielle.
players: 1
library: [amounts]

setup:
  decks:
    then: shuffle_systems(); begin_year(years.first());

phases:
  conquest:
    name: {en: Conquest, fr: Conquête}
    each: player
    turn: one_action
    then: player.has_envoy = false   # ruling 15: passing forfeits it
  collection:
    name: {en: Collection, fr: Collecte}
    each: player
    first: collect(player)
  development:
    name: {en: Development, fr: Développement}
    each: player
  event:
    name: {en: Event, fr: Événement}
    each: player
    then: face_event(player)
  calendar:
    name: {en: Calendar, fr: Calendrier}
    when: game.turns_left == 0 && game.next_year != ()
    then: begin_year(game.next_year)
