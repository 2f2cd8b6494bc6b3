extends: pig
actions:
  hold: {requires: max(player.stake, 1) > 0}
  roll:
    requires: !player.out
    name: “Roll”
