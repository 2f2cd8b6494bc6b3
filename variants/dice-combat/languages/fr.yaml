name@6ae9: Combat aux dés
about@0f2c: Au combat, chaque vaisseau ajoute un dé à sa puissance ; le plus faible peut donc gagner.
reminders.combat_rolls.name@447d: Dés de combat
reminders.combat_rolls.text@4005: >-
  Au combat, chaque vaisseau lance {params.combat_dice} et l'ajoute à son armement. Comparez les totaux comme
  d'habitude. Les invasions se font sans dé.
names.combat_dice@4743: dés de combat
