name@6ae9: Combat aux dés
about@0f2c: Au combat, chaque vaisseau ajoute un dé à sa puissance ; le plus faible peut donc gagner.
names.combat_dice@4743: dés de combat
