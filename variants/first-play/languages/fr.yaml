name@9000: Après la première partie
about@e896: Les retouches de l'auteur après sa première partie, en juin 2018.
sizes.unknown.name@947d: taille inconnue

effects.rising_prices.text@455e: >-
  {params.tech_cost} de science par niveau déjà atteint dans cette technologie
actions.research.text@7f4f: >-
  vous pouvez prendre un niveau à votre portée, et le devez si aucun n'est trop cher. Toute votre science y
  passe.
actions.research.choose.technology.hint.1@ce11: demande {player.research_cost(technology)} de science
on.planet_reached.text@ef6f: >-
  la taille d'une planète n'est pas tirée à sa révélation, mais quand un vaisseau entre dans son orbite ou
  qu'elle est colonisée
sizes.unknown.text@dc00: simple estimation, jusqu'au tirage de la taille
