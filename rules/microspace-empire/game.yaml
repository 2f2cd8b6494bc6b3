# The numbered rulings cited in these files are listed in docs/games/microspace-empire.md.
name: MicroSpace Empire
about:
  en: Conquer the stars around your Home World, and hold them against revolts and invasions.
  fr: Conquérez les étoiles autour de votre Monde Natal, et gardez-les malgré révoltes et invasions.
credits:
  en: A game by Robert Bartelli (v.92). This implementation is unofficial.
  fr: Un jeu de Robert Bartelli (v.92). Cette adaptation n'est pas officielle.
licence:
  en: These sheets are under the MIT licence. The game and its name belong to their owners.
  fr: Ces feuilles sont sous licence MIT. Le jeu et son nom appartiennent à leurs ayants droit.
players: 1
library: [amounts]

setup:
  decks:
    text:
      en: >-
        Start with the Home World. Shuffle each deck of systems. Shuffle the events, and set {game.year.set_aside}
        aside unseen.
      fr: >-
        Partez du Monde Natal. Mélangez chaque paquet de systèmes. Mélangez les événements, et écartez-en
        {game.year.set_aside} sans regarder.
    then: shuffle_systems(); begin_year(years.first());

phases:
  conquest:
    name: {en: Conquest, fr: Conquête}
    text: {en: "Do one of these, or pass.", fr: "Une action au choix, ou passez."}
    each: player
    turn: one_action
    then: player.has_envoy = false   # ruling 15: passing forfeits it
  collection:
    name: {en: Collection, fr: Collecte}
    text:
      en: Gain what your systems yield. You can store {params.storage} of each resource; the rest is lost.
      fr: >-
        Gagnez ce que produisent vos systèmes. Vous pouvez stocker {params.storage} de chaque ressource ; le reste est
        perdu.
    each: player
    first: collect(player)
  development:
    name: {en: Development, fr: Développement}
    text: {en: "Each at most once, in either order.", fr: "Chaque action une fois au plus, dans l'ordre voulu."}
    each: player
  event:
    name: {en: Event, fr: Événement}
    text:
      en: >-
        Draw an event. A revolt or an invasion rolls {params.die} + its force for the year: if that reaches the
        resistance, the system becomes unaligned. Chance parts a tie for the weakest. The Home World is struck only
        when alone, and then falls with no roll, unless it is safe that year.
      fr: >-
        Piochez un événement. Une révolte ou une invasion lance {params.die} + sa force de l'année : si le total
        atteint la résistance, le système se retrouve sans allégeance. Le hasard départage les plus faibles. Le Monde
        Natal n'est visé que s'il est seul, et tombe alors sans jet, sauf s'il est à l'abri cette année.
    each: player
    then: face_event(player)
  calendar:
    name: {en: Calendar, fr: Calendrier}
    text:
      en: "If the events have run out, the next year begins: shuffle them all, and set its number aside unseen."
      fr: >-
        Si les événements sont épuisés, l'année suivante commence : mélangez-les tous, et écartez-en le nombre prévu
        sans regarder.
    when: game.turns_left == 0 && game.next_year != ()
    then: begin_year(game.next_year)
