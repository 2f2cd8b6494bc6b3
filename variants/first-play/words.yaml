# What `print` and `diff` say of these rules.
effects:
  rising_prices:
    text:
      en: "{params.tech_cost} science for each level already held in that technology"
      fr: "{params.tech_cost} de science par niveau déjà atteint dans cette technologie"

actions:
  research:
    text:
      en: you may take one level that you can afford, and must if none is too dear. It uses up all your science.
      fr: >-
        vous pouvez prendre un niveau à votre portée, et le devez si aucun n'est trop cher. Toute votre science y
        passe.

reminders:
  dead_heat:
    text:
      en: Players who win at the same moment are parted by gold, then science, and otherwise share the win.
      fr: >-
        Les joueurs qui gagnent au même moment sont départagés par l'or, puis la science, et sinon partagent la
        victoire.

on:
  planet_reached:
    text:
      en: a planet's size is not rolled when it is revealed, but when a ship enters its orbit or it is settled
      fr: >-
        la taille d'une planète n'est pas tirée à sa révélation, mais quand un vaisseau entre dans son orbite ou
        qu'elle est colonisée

sizes:
  unknown:
    text: {en: "only an estimate, until the size is rolled", fr: "simple estimation, jusqu'au tirage de la taille"}
