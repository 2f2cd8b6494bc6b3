# The designer's nine changes, by number. Two are already so in the base: the living victory takes
# 5 planets (3), and population and adaptation advance in the upkeep phase (8).
name: {en: After the first play, fr: Après la première partie}
about:
  en: The designer's own changes after his first game, in June 2018.
  fr: Les retouches de l'auteur après sa première partie, en juin 2018.
extends: spacepaper

params:
  tech_cost: 10      # 1: for each level already held
  gold_to_win: 600   # 2

effects:
  # 1
  rising_prices:
    text:
      en: "{params.tech_cost} science for each level already held in that technology"
      fr: "{params.tech_cost} de science par niveau déjà atteint dans cette technologie"
    stat: research_cost
    multiply: player.tech[technology]

actions:
  # A player may save up, or the cheap levels would all have to come first.
  research:
    text:
      en: you may take one level that you can afford, and must if none is too dear. It uses up all your science.
      fr: >-
        vous pouvez prendre un niveau à votre portée, et le devez si aucun n'est trop cher. Toute votre science y
        passe.
    compulsory: player.open_technologies.all(|technology| player.science >= player.research_cost(technology))

# 4
ties:
  ore: !remove
  science: player.science
reminders:
  dead_heat:
    text:
      en: Players who win at the same moment are parted by gold, then science, and otherwise share the win.
      fr: >-
        Les joueurs qui gagnent au même moment sont départagés par l'or, puis la science, et sinon partagent la
        victoire.

governments:
  republic:
    effects: !replace {most_colonies: {set: 0}}   # 5
  federalism:
    effects: !remove   # 6

government_links:
  capitalism_republic: !remove   # 7

# 9: a size is rolled when a ship enters the planet's orbit, or when it is settled.
sizes:
  # Until then, the time to settle it is estimated as for a medium planet.
  unknown:
    name: {en: size unknown, fr: taille inconnue}
    text: {en: "only an estimate, until the size is rolled", fr: "simple estimation, jusqu'au tirage de la taille"}
    population: 6
    after: medium

on:
  planet_reached:
    text:
      en: a planet's size is not rolled when it is revealed, but when a ship enters its orbit or it is settled
      fr: >-
        la taille d'une planète n'est pas tirée à sa révélation, mais quand un vaisseau entre dans son orbite ou
        qu'elle est colonisée
    when: planet.size == "unknown"
    do: planet.size = roll(planet.type.size_roll);
