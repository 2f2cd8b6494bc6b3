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
