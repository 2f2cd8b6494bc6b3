name@0d52: Fuite
about@4c6c: Le perdant d'un combat peut payer pour fuir vers sa planète la plus proche.
questions.flee.ask@0a11: Votre {ship} est battu par {victor}. Payer {params.escape_price} d'or pour fuir ?
"{ship.owner} pays {params.escape_price} gold to save {ship}.": >-
  {ship.owner} paie {params.escape_price} d'or pour sauver {ship}.

on.ship_beaten.text@bafd: >-
  quand un vaisseau perd un combat, son propriétaire peut payer {params.escape_price} d'or : il se replie
  alors sur sa planète la plus proche au lieu d'être détruit
names.escape_price@b153: prix d'une fuite
