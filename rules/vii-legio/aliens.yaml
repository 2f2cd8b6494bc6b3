# The 50 alien cards. Only the Napos is published, and its pile is a guess.
catalogues:
  aliens:
    fields:
      zone: zones
      is_sapiens: {type: flag, default: false, name: Sapiens}
      squads: integer
      # Observation gives `lesson` experience a turn, for `turns` turns.
      lesson: {type: integer, default: 1, name: experience a turn}
      turns: {type: integer, default: 2, name: turns of observation}
      teaches: {type: formula, default: "if entry.is_sapiens { skills.diplomacy } else { skills.capture }"}
      # Each threshold's VP, then the experience that it needs in all (ruling 9).
      points: {type: list of integer, name: VP}
      needs: {type: list of (integer by skills), name: thresholds}
      icon: {type: word, default: alien, name: ""}

# Ours follow the Napos's rate of 4 VP for 3 experience, rounded, with 1 VP more in zone B and 3 more in X.
# Ruling 38: those of X open with a small threshold, or five contacts would always bring the goal first.
aliens: !from aliens.csv
