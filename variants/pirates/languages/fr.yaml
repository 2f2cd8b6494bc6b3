about@f754: >-
  Des pirates pillent les systèmes habités. Chassez-les pour leur butin, et pour une nouvelle victoire.
leaders.corsair.name@c54e: Corsaire
events.mutiny.name@db2b: Mutinerie
events.mutiny.text@5d12: une bande de pirates est vaincue en votre nom
victories.pirate_hunter.name@daca: victoire sur les pirates
victories.pirate_hunter.text@3be0: >-
  {params.pirates_to_win:bande de pirates vaincue/bandes de pirates vaincues}
names.pirates_to_win@3459: bandes à vaincre
names.corsair_bounty@f256: surprime du Corsaire
names.bounty@13d3: prime par bande
names.first_raid_round@f685: premier tour de raids
names.raids_by_a_band@901c: raids par bande
names.plunder@7fae: or perdu par raid
names.pirate_strength@761a: force d'une nouvelle bande

kinds.player.fields.bands_beaten.name@e6cd: bandes de pirates vaincues
actions.hunt.name@2b9c: Chasser les pirates
actions.hunt.text@f63e: >-
  avec un vaisseau de leur système qui n'a ni attaqué, ni sauté, ni envahi ; c'est son attaque, et il ne bouge
  plus. Plus fort que la bande, il la vainc et prend son butin et une prime de {params.bounty} d'or. Plus
  faible, il perd le combat. Une égalité ne change rien.
actions.hunt.hint@abfc: dans le système d'un vaisseau
actions.hunt.choose.ship.ask@92c4: Quel vaisseau attaque les pirates ?
actions.hunt.choose.ship.refusal@a088: >-
  aucun de vos vaisseaux encore libres d'attaquer n'est dans un système à pirates
actions.hunt.choose.ship.hint@d5a5: >-
  {ship.at} : puissance {ship.power} contre {ship.at.bands.first().strength}
"{ship.owner}'s {ship} attacks the pirates: {attack} against {band.strength}.": >-
  {ship} de {ship.owner} attaque les pirates : {attack} contre {band.strength}.
messages.band_beaten@9d0d: "{system} : {player} vainc les pirates et gagne {gold} d'or."

kinds.band.fields.at.name@45a9: position
kinds.band.fields.strength.name@8673: force
kinds.band.fields.loot.name@d584: butin
kinds.band.fields.raids_left.name@219a: raids restants
phases.raids.text@a1e3: >-
  Avant l'entretien, dès le tour {params.first_raid_round}. Chaque bande prend {params.plunder} d'or de butin
  à chaque joueur qui a une planète dans son système, et part après {params.raids_by_a_band:raid/raids}. Tirez
  ensuite la force d'une nouvelle bande : si elle n'est pas nulle, la bande surgit au hasard dans un système
  qui a une colonie et aucune bande.
views.pirates.lines.beaten@cc83: "Bandes vaincues : {player.bands_beaten} sur {params.pirates_to_win}"
views.pirates.columns.at.name@45a9: position
views.pirates.columns.strength.name@8673: force
views.pirates.columns.loot.name@d584: butin
views.pirates.columns.raids_left.name@219a: raids restants
messages.band_arrived@ecd1: "Des pirates de force {strength} surgissent : {system}."
"Pirates at {band.at} take {gold} gold from {victim}.": >-
  {band.at} : les pirates prennent {gold} d'or à {victim}.
"The pirates leave {band.at}.": Les pirates quittent {band.at}.
