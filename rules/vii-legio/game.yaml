# The numbered rulings cited in these files are listed in docs/games/vii-legio.md.
name: "VII Legio: Nébuleuse Rouge"
about:
  en: Chart a nebula, meet its aliens and earn a better ship. For 2 to 4 players.
  fr: Cartographiez une nébuleuse, rencontrez ses habitants et méritez un meilleur vaisseau. De 2 à 4 joueurs.
credits:
  en: "After VII Legio: Nébuleuse Rouge, whose rulebook names no designer. This implementation is unofficial, and takes the mechanics only."
  fr: "D'après VII Legio : Nébuleuse Rouge, dont le livret ne nomme pas d'auteur. Cette adaptation n'est pas officielle, et n'en reprend que les mécanismes."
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
    then: lay_out()
  fitting_out:
    name: {en: Fitting out, fr: Armement}
    each: player
    then: take_free_picks(player)

phases:
  turn:
    name: {en: Command, fr: Commandement}
    each: player
    first: begin_turn(player)
    then: finish_turn(player)
