# The numbered rulings cited in these files are listed in docs/games/vii-legio.md.
name: "VII Legio: Nébuleuse Rouge"
about:
  en: Chart a nebula, meet its aliens and earn a better ship.
  fr: Cartographiez une nébuleuse, rencontrez ses habitants et méritez un meilleur vaisseau.
credits:
  en: "After VII Legio: Nébuleuse Rouge, whose rulebook names no designer. This implementation is unofficial, and takes the mechanics only."
  fr: "D'après VII Legio : Nébuleuse Rouge, dont le livret ne nomme pas d'auteur. Cette adaptation n'est pas officielle, et n'en reprend que les mécanismes."
licence:
  en: These sheets are under the MIT licence. The game and its name belong to their owners.
  fr: Ces feuilles sont sous licence MIT. Le jeu et son nom appartiennent à leurs ayants droit.
reconstructed:
  en: >-
    The rulebook shows few cards and no board. Besides the marked cards, we made up the map and its tolls, the
    thruster table, most ship limits, the Spatha's start, the experience caps, four damage bands, the special missions
    and the Napos's pile.
  fr: >-
    Le livret montre peu de cartes et aucun plateau. Outre les cartes signalées, nous avons inventé la nébuleuse et ses
    frontières, la table des propulseurs, la plupart des limites des vaisseaux, la dotation du Spatha, les plafonds
    d'expérience, quatre résultats de dégâts, les missions spéciales et la pile des Napos.
players: [2, 4]
library: [amounts]

setup:
  table:
    text:
      en: >-
        Shuffle the Exploration cards, and a face-down pile of aliens for each zone. Keep the planets and tokens for
        your number of players. Each player has a {game.first_player.class}, in space in {game.base_sector}.
        Sector X is shut.
      fr: >-
        Mélangez les cartes Exploration, et une pile d'Extrasolaires face cachée par zone. Gardez les planètes et les
        pions prévus pour votre nombre de joueurs. Chacun a un {game.first_player.class}, en vol dans le
        {game.base_sector}. Le Secteur X est fermé.
    then: lay_out()
  fitting_out:
    name: {en: Fitting out, fr: Armement}
    text:
      en: Each player adds {params.free_picks:fitting/fittings} for free, within the ship's limits.
      fr: Chacun embarque gratuitement {params.free_picks:élément/éléments}, dans les limites de son vaisseau.
    each: player
    then: take_free_picks(player)

phases:
  turn:
    name: {en: Command, fr: Commandement}
    text:
      en: >-
        Each player in turn. In space, or taking off from the base, draw the cards that your thrusters give, without
        looking. Act in any order, then put unused cards back on the deck. Cards paid are discarded face up, to no
        effect. If the deck is too short, shuffle the discards under it. On a planet, draw nothing: observe, or pass a
        threshold.
      fr: >-
        Chacun à son tour. En vol, ou en décollant de la base, piochez sans les regarder les cartes que donnent vos
        propulseurs. Agissez dans l'ordre voulu, puis remettez le reste sur la pioche. Les cartes payées sont
        défaussées face visible, sans effet. Si la pioche ne suffit pas, mélangez la défausse dessous. Sur une
        planète, ne piochez pas : observez, ou franchissez un seuil.
    each: player
    first: begin_turn(player)
    then: finish_turn(player)
