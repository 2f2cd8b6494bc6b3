name: {en: Dice combat, fr: Combat aux dés}
about:
  en: Each ship in a combat adds a die to its power, so the weaker one can win.
  fr: Au combat, chaque vaisseau ajoute un dé à sa puissance ; le plus faible peut donc gagner.
extends: spacepaper

params:
  combat_dice: 1d6

script: |
  fn combat_strength(ship) {
      previous(ship) + roll(params.combat_dice)
  }

# A script has no words of its own, so this is what `print` says of it.
reminders:
  combat_rolls:
    name: {en: Combat dice, fr: Dés de combat}
    text:
      en: >-
        In a combat, each ship rolls {params.combat_dice} and adds it to its weapons. Compare the totals as usual.
        Invasions take no dice.
      fr: >-
        Au combat, chaque vaisseau lance {params.combat_dice} et l'ajoute à son armement. Comparez les totaux comme
        d'habitude. Les invasions se font sans dé.

names:
  combat_dice: {en: combat dice, fr: dés de combat}
