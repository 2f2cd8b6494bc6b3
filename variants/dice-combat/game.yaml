name: Dice combat
about: Each ship in a combat adds a die to its power, so the weaker one can win.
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
    name: Combat dice
    text: >-
      In a combat, each ship rolls {params.combat_dice} and adds it to its weapons. Compare the totals as
      usual. Invasions take no dice.

names:
  combat_dice: combat dice
