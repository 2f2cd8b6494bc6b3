name: Dice combat
about: Each ship in a combat adds a die to its power, so the weaker one can win.
extends: spacepaper

params:
  combat_dice: 1d6

script: |
  fn combat_strength(ship) {
      previous(ship) + roll(params.combat_dice)
  }
