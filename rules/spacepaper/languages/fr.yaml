about@62f2: Explorez une galaxie, colonisez-la, gouvernez-la et disputez-la. Première édition, 2018.
credits@3671: Un jeu de Jne[CrAcK], CC BY-NC-SA.
licence@a794: >-
  Adapté de github.com/dahut87/SpacePaper. Vous pouvez partager et adapter ces fiches sous la même licence,
  avec ce crédit et « SpacePaper » dans le titre, mais pas les vendre.
phases.resources.name@0888: Ressources
phases.resources.text@e8de: >-
  Après les changements ci-dessous, percevez l'or et la science de vos colonies productives, et recomptez leur
  minerai.
phases.research.name@14c9: Recherche
phases.construction.text@c686: >-
  Après les commandes, chaque colonie productive verse son énergie à la sienne. Le reste est perdu.
phases.movement.name@3e0a: Déplacement
phases.movement.text@57e8: >-
  Chacun à son tour déplace une fois chacun de ses vaisseaux. Puis le joueur suivant devient premier.
phases.upkeep.name@c29d: Entretien
phases.upkeep.text@96d5: >-
  Décomptez le mécontentement, avancez adaptation et croissance. Gagnez {params.favourite_gold} d'or sous
  votre gouvernement favori, puis payez pour chaque planète et vaisseau.

stats.crosses_holes.name@4142: traverse les trous noirs
stats.jumps_to_nearest.name@9e8f: saute au trou le plus proche
stats.jumps_to_farthest.name@d278: saute au trou le plus lointain
stats.jumps_anywhere.name@4a51: saute à tout trou connu
stats.destroys_holes.name@9702: détruit les trous noirs
actions.jump.name@a165: Sauter
actions.jump.text@6402: d'un trou noir à un autre, selon la technologie. Le déplacement prend fin.
actions.jump.hint@e732: d'un trou noir à un autre
actions.jump.choose.ship.ask@4101: Quel vaisseau saute ?
actions.jump.choose.ship.refusal@0e6f: aucun de vos vaisseaux n'est à un trou noir et libre d'agir
actions.jump.choose.hole.ask@7508: Vers quel trou noir {ship} saute-t-il ?
actions.jump.choose.hole.refusal@5f07:
  il faut un autre trou noir connu, et assez de Subluminique pour y sauter
actions.jump.requires.may_stop.refusal@5b32: il est hors de votre autonomie, ou le vaisseau n'y a pas de place
actions.collapse.name@b4bb: Détruire un trou noir
actions.collapse.text@7198: avec un vaisseau sur place, si la technologie le permet.
actions.collapse.choose.ship.ask@73c8: Quel vaisseau détruit son trou noir ?
actions.collapse.choose.ship.refusal@0e6f: aucun de vos vaisseaux n'est à un trou noir et libre d'agir
actions.collapse.requires.knows_how.refusal@ff1a: votre technologie Subluminique est trop basse
"{player} removes the black hole at {system}.": "{player} fait disparaître le trou noir de {system}."

bots.steward.name@b3fc: Intendant
bots.steward.text@453d: fait de la recherche, explore, colonise et paie ses factures

kinds.planet.fields.buildings.name@17f6: bâtiments
kinds.planet.fields.building_ordered.name@da64: en construction
kinds.planet.fields.ship_ordered.name@da64: en construction
kinds.planet.fields.work_left.name@44d7: énergie restante
catalogues.buildings.fields.infrastructure.name@b66a: Infrastructures requises
catalogues.buildings.fields.energy.name@8e0e: énergie de construction
catalogues.buildings.fields.price.name@8bc0: prix
catalogues.buildings.fields.upkeep.name@43c8: entretien
buildings.spaceport.name@8b39: Spatioport
buildings.spaceport.text@be42: construit des vaisseaux
buildings.gold_1.name@1fa4: Or 1
buildings.gold_2.name@1fa3: Or 2
stats.shipyards.name@95d4: spatioports
stats.mine_level.name@578e: niveau de mine
stats.building_upkeep.name@d535: énergie prise par les bâtiments
actions.build.name@daaa: Construire
actions.build.text@6c0a: >-
  commandez un bâtiment ou un vaisseau sur une colonie productive qui a de l'énergie et rien en cours. Payez
  aussitôt.
actions.build.choose.planet.ask@a170: Quelle planète construit ?
actions.build.choose.planet.hint.1@da24: "{planet.energy} d'énergie"
actions.build.choose.planet.refusal@a6b9:
  il vous faut une colonie productive qui a de l'énergie et rien en cours
actions.build.choose.item.ask@643a: Que construit {planet}, avec {planet.energy} d'énergie par tour ?
actions.build.choose.item.hint.1@34b5: >-
  {energy_for(planet, item)} d'énergie, {rounds_to_build(planet, item):tour/tours}
actions.build.choose.item.hint.3.show@486b: entretien {player.government.upkeep.ship}
actions.build.choose.item.hint.4.show@bb82: prend {item.upkeep[planet.type]} d'énergie par tour
actions.build.choose.item.refusal.1@e533: vos Infrastructures n'y permettent aucun nouveau bâtiment
actions.build.choose.item.refusal.2.show@4460: les vaisseaux demandent un spatioport
actions.build.choose.item.refusal.3.show@5eb4: votre flotte est au maximum
"{planet.owner} orders {item} on {planet}.": "{planet.owner} commande {item} sur {planet}."
messages.standing_idle@d2f8: >-
  {planet} reste inactive jusqu'à ce qu'elle ait du nouveau à construire, ou que vous choisissiez `construire`.
messages.built@346f: "{player} achève {item} sur {planet}."

kinds.planet.name@17cc: planètes
kinds.planet.fields.system.name@56b4: système
kinds.planet.fields.size.name@18ae: taille
kinds.planet.fields.owner.name@8b8c: propriétaire
kinds.planet.fields.status.name@c12c: statut
kinds.planet.fields.status.one_of.unsettled@7376: inhabitée
kinds.planet.fields.status.one_of.adapting@8938: en adaptation
kinds.planet.fields.status.one_of.outpost@55bd: avant-poste
kinds.planet.fields.status.one_of.colony@54d3: colonie
kinds.planet.fields.status.one_of.capital@58e2: capitale
kinds.planet.fields.status.one_of.abandoned@d2db: abandonnée
kinds.planet.fields.steps_left.name@c4f5: étapes d'adaptation restantes
kinds.planet.fields.progress.name@30fe: tours passés sur cette étape
kinds.planet.fields.former_owner.name@2eed: abandonnée par
kinds.player.fields.capital.name@58e2: capitale
stats.gold_yield.name@a680: or
stats.productivity.name@6f56: énergie sur chaque planète
stats.energy.name@ef2f: énergie
stats.population_limit.name@db8b: population maximale
stats.deposits_worked.name@dbfb: gisements exploités par planète
stats.adaptability.name@630a: adaptabilité
stats.rounds_per_step.name@97ab: tours par étape
actions.settle.name@a542: Coloniser
actions.settle.text@4277: >-
  une planète libre ou votre avant-poste, dans le système d'une colonie ou en sacrifiant un transport en
  orbite.
actions.settle.choose.planet.ask@e123: Quelle planète colonisez-vous ?
actions.settle.choose.planet.refusal@6f4b: >-
  aucune planète n'est libre dans les systèmes de vos colonies, ni sous un de vos transports
actions.settle.choose.status.ask@7e5b: Que devient {planet} ?
actions.settle.choose.status.hint.1.show@f05a: étend l'autonomie, ne produit rien
actions.settle.choose.status.hint.2.show@846a: productive aussitôt
actions.settle.choose.status.hint.3.show@8e41: >-
  entretien {player.government.upkeep.adapting} pendant {rounds_to_settle(player, planet):tour/tours}, puis
  productive
actions.settle.choose.status.hint.4@876d: entretien {player.government.upkeep[status]}
actions.settle.requires.within_limits.refusal@d3ed: >-
  {player.government} permet {player.most_colonies:colonie/colonies} en plus de la capitale, et vous en avez
  {colony_count(player)}, adaptations comprises
actions.settle.requires.is_a_change.refusal@0a7b: c'est déjà votre avant-poste
"{planet.owner} sets up an outpost on {planet}.": "{planet.owner} installe un avant-poste sur {planet}."
messages.adaptation_begun@5951: "{player} commence à coloniser {planet} : encore {rounds:tour/tours}."
messages.colony_founded@9f06: "{player} a une nouvelle colonie sur {planet}."

kinds.ship.fields.disarmed.name@12d6: ne peut plus attaquer ce tour
stats.weapons.name@7fab: armement
stats.power.name@e7b4: puissance
actions.attack.name@c5fd: Attaquer
actions.attack.text@de40: un rival en orbite de la même planète, en guise de déplacement.
actions.attack.hint@1097: un rival sur la même orbite
actions.attack.choose.ship.ask@c244: Quel vaisseau attaque ?
actions.attack.choose.ship.refusal@51bb: >-
  aucun de vos vaisseaux encore libres de bouger ne partage l'orbite d'une planète avec un rival
actions.attack.requires.has_not_attacked.refusal@b75c: il a déjà attaqué ce tour
questions.fire.ask@05eb: >-
  Votre {ship} (puissance {ship.power}) croise {rival} de {rival.owner} (puissance {rival.power}) : {point}.
  Faire feu ?
questions.target.ask@53e1: À qui {ship} s'attaque-t-il ?
questions.defend.ask@a00d: >-
  {attacker.owner} attaque avec {attacker} (puissance {attacker.power}). Quel vaisseau l'affronte ?
questions.defend.hint@64fa: puissance {option.power}
questions.retreat.ask@1e36: Vers quelle planète {ship} se replie-t-il ?
messages.met@fa30: "{ship} de {ship.owner} croise {rival} de {rival.owner} : {point}."
messages.combat@3d05: >-
  {attacker} de {attacker.owner} attaque {defender} de {defender.owner} : {attack} contre {defence}.
messages.retreated@0bc1: "{ship} se replie sur {planet}."

kinds.player.fields.gold.name@a680: or
kinds.player.fields.ore.name@bf9b: minerai
kinds.player.fields.income.name@be3d: or perçu ce tour
ores.corundum.name@90ca: corindon
ores.oganesson.name@1619: oganesson
ores.antimatter.name@102f: antimatière
stats.gold_income.name@9674: revenu en or
stats.science_income.name@5643: revenu en science
stats.ore_income.name@7077: minerai extrait

kinds.player.fields.drafted_event.name@b186: événement choisi
kinds.player.fields.hand.name@7e52: événement en main
kinds.planet.fields.boons.name@2d20: faveurs
kinds.ship.fields.boons.name@2d20: faveurs
catalogues.events.fields.amount.name@b169: quantité
catalogues.boons.fields.lasts.name@01c5: durée
catalogues.boons.fields.lasts.one_of.game@d3ef: la partie
catalogues.boons.fields.lasts.one_of.round@40f6: un tour
catalogues.boons.fields.lasts.one_of.move@7fb5: un déplacement
events.free_spaceport.name@e761: Spatioport offert
events.free_spaceport.text@a65a: un spatioport sur une colonie, sans technologie
events.galactic_lottery.name@7d92: Loterie galactique
events.galactic_lottery.text@ae2b: "{entry.amount} d'or"
events.neutron_star.name@f62e: Étoile à neutrons
events.neutron_star.text@64e7: "{boons.overcharge.text} pour un vaisseau, la prochaine fois qu'il bouge"
events.supernova.text@b019: révèle entièrement un système au choix
events.vanished_black_hole.name@14f6: Trou noir disparu
events.vanished_black_hole.text@4498: supprime un trou noir
events.ship_recovered.name@aab4: Vaisseau retrouvé
events.ship_recovered.text@063e: un éclaireur à votre capitale
events.galactic_cup.name@ee6b: Coupe galactique
events.galactic_cup.text@dbd0: >-
  {entry.amount:tour/tours} de mécontentement en moins, global ou sur une planète
events.symbiotic_life.name@7cc8: Vie symbiotique
events.symbiotic_life.text@a2de: >-
  une planète s'adapte et croît plus vite, pour toujours ({boons.symbiosis.text})
events.great_discovery.name@390a: Grande découverte
events.great_discovery.text@b286: un niveau de technologie
events.unexpected_help.name@8ed0: Aide inattendue
events.unexpected_help.text@55c1: >-
  {boons.militia.text} sur une planète pendant un tour ; jouable quand elle est envahie
boons.overcharge.name@60c2: surcharge
boons.symbiosis.name@e92d: symbiose
boons.militia.name@8ec3: milice
actions.event.name@f26a: Jouer l'événement
actions.event.text@fe71: >-
  une fois par partie, même au tour d'un rival, juste avant de résoudre un combat ou une invasion.
actions.event.choose.event.ask@906a: Quel événement ?
actions.event.choose.event.refusal@1bac: vous n'avez pas d'événement en main
actions.event.choose.target.ask@1598: "{event} : sur quoi ?"
actions.event.choose.target.refusal@d86d: il n'y a rien sur quoi le jouer pour l'instant
questions.call_for_help.ask@de85: >-
  {ship} envahit {planet} avec {ship.owner.invasion} contre vos {planet.shield}. Jouer Aide inattendue ?
"{target} faces {foe.owner}'s {foe}, and {player} may first play an event.": >-
  {target} affronte {foe} de {foe.owner}, et {player} peut d'abord jouer un événement.
"{player} plays {event}.": "{player} joue {event}."
"{player} plays {event} on {target}.": "{player} joue {event} sur {target}."

kinds.player.fields.government.name@9c01: gouvernement
kinds.player.fields.government_since.name@ea51: en place depuis le tour
kinds.player.fields.spare_energy.name@3c18: énergie achetée pour la capitale
catalogues.governments.fields.upkeep.name@43c8: entretien
catalogues.governments.fields.open_at_start.name@3e47: permis au départ
catalogues.governments.fields.dead_end.name@cc6d: impasse
possessions.ship.name@9ed3: vaisseau
governments.capitalism.name@35c6: Capitalisme
governments.republic.name@193a: République
governments.communism.name@7d50: Communisme
governments.communism.on.unrest_rises.text@339d: >-
  aucun nouveau mécontentement, sauf par changement de gouvernement
governments.colonialism.name@33a9: Colonialisme
governments.colonialism.text@06d9: aucune règle spéciale
governments.federalism.name@f482: Fédéralisme
governments.technocracy.name@6697: Technocratie
governments.technocracy.on.upkeep_paid.text@8d3d: le revenu qui reste après l'entretien devient de la science
governments.militarism.name@d210: Militarisme
governments.militarism.text@06d9: aucune règle spéciale
governments.democrature.name@769d: Démocrature
governments.anarchy.name@c88f: Anarchie
governments.anarchy.on.government_adopted.text@4bda: l'adopter détruit vos vaisseaux
governments.nationalism.name@41c0: Nationalisme
governments.nationalism.on.upkeep_paid.text@3b99: >-
  le revenu qui reste après l'entretien devient de l'énergie sur la capitale, au tour suivant
stats.most_colonies.name@1d9d: maximum de colonies
stats.fewest_colonies.name@a22a: minimum de colonies
stats.most_ships.name@164b: maximum de vaisseaux
stats.longest_term.name@3a98: mandat maximal en tours
stats.favourite_gold.name@7160: or du gouvernement favori
actions.government.name@2d24: Changer de gouvernement
actions.government.text@910b: dans ses limites, au prix d'un mécontentement global.
actions.government.hint@e0dd: provoque un mécontentement global
actions.government.choose.government.ask@f3f5: Quel gouvernement désormais ?
actions.government.choose.government.hint.1@7516: >-
  {relieved(player, change_unrest(player, government)):tour/tours} de mécontentement
actions.government.choose.government.hint.2@e88a: puis {government.net_gold(player):+} d'or par tour
actions.government.requires.reachable.refusal@bcd8:
  aucune suite de changements n'y mène depuis {player.government}
actions.government.requires.within_limits.refusal@8473: >-
  avec {colony_count(player):colonie/colonies} en plus de la capitale et
  {fleet_size(player):vaisseau/vaisseaux}, vous êtes hors de ses limites ({government.text})
"{player} converts {surplus} surplus gold ({player.government}).": >-
  {player} convertit {surplus} d'or excédentaire ({player.government}).
messages.government_changed@b742: "{player} change de gouvernement : {government}."

messages.status@b774: >-
  Or {player.gold} ({player.net_gold:+}) · Science {player.science}/{cheapest_level(player)}
  ({player.science_income:+})
messages.takes_rounds@b811: "{rounds:tour/tours} d'adaptation"
messages.ship_at@03c4: "{where}, {steps} pas par tour"
messages.in_unrest@9065: mécontentement pour {rounds:tour/tours}
messages.rounds_left@f0ce: encore {rounds:tour/tours}
messages.unlimited@8a2d: illimitée
"Ore: {player.ore}": "Minerai : {player.ore}"
"any technology": technologie au choix
"{planet.type} ({planet.size})": "{planet.type} ({planet.size})"
"{size} {type} ({3} gold, {4} science)": "{type} {size} ({3} d'or, {4} de science)"
"{home}; {2} +1; favours {race.favourite}": "{home} ; {2} +1 ; préfère {race.favourite}"
"level {1}, {2}": niveau {1}, {2}
"{technology.text}: {now}": "{technology.text} : {now}"
"{technology.text}: {now} → {next}": "{technology.text} : {now} → {next}"
"destroy them": les détruire
"jump to the farthest": sauter au plus lointain
"jump to the nearest": sauter au plus proche
"cross them": les traverser
"enter them": y entrer
"{steps} (planets)": "{steps} (planètes)"
"{steps} (stars)": "{steps} (étoiles)"
"{rounds}, and a free move of the capital": "{rounds}, et capitale déplacée sans mécontentement"
"second deposits": seconds gisements
"building {planet.project} ({planet.work_left} left)": construit {planet.project} (reste {planet.work_left})
"besieged (resistance {planet.resistance})": assiégée (résistance {planet.resistance})
"settled at once": colonisée aussitôt
"{1}: {planet.gold_yield} gold, {planet.science_yield} science; {wait}": >-
  {1} : {planet.gold_yield} d'or, {planet.science_yield} de science ; {wait}
"cannot attack again this round": ne peut plus attaquer ce tour
"bound for {ship.destination}": en route vers {ship.destination}
"{1}, held by {orbit.owner}": "{1}, à {orbit.owner}"
"meets every ship that passes": croise tout vaisseau qui passe
"rival {rival} (power {rival.power})": "{rival} rival (puissance {rival.power})"
"Upkeep is {player.upkeep} and you have {player.gold} gold": >-
  L'entretien est de {player.upkeep} et vous avez {player.gold} d'or
"is lost": perte
"cannot move or attack next round": ni déplacement ni attaque au prochain tour
"gets unrest": mécontentement

glossary.gold@d04d: >-
  paie les bâtiments et l'entretien. La ligne d'état donne votre réserve, puis votre gain net par tour.
glossary.science.name@394f: science (sci.)
glossary.science.text@8500: >-
  achète des niveaux de technologie. La ligne d'état donne votre réserve, le prix d'un niveau et votre revenu.
glossary.energy@1564: >-
  ce qu'une colonie verse à sa commande à chaque tour. Elle ne se garde pas, et ne quitte pas la planète.
glossary.ore@5f65: >-
  corindon, oganesson ou antimatière. Il ne se dépense pas, mais renforce des technologies tant que vous
  l'extrayez.
glossary.deposit@b38f: source d'un minerai sur une planète. La plupart demandent une mine.
glossary.population.name@85ab: population (pop.)
glossary.population.text@511c: >-
  croît jusqu'à un maximum fixé par la taille de la planète. L'énergie et la résistance en dépendent.
glossary.upkeep@1235: l'or que votre gouvernement demande à chaque tour pour chaque planète et vaisseau.
glossary.capital@84e6: votre colonie principale. La perdre vous élimine.
glossary.colony@d334: une planète colonisée qui produit or, science, énergie et minerai.
glossary.outpost@d0e2: une planète tenue seulement pour étendre votre autonomie. Elle ne produit rien.
glossary.adapting@0d56: en voie de devenir une colonie. Elle ne produit rien encore.
glossary.productive@c4cc: >-
  se dit d'une colonie qui rapporte et construit, tant que ni mécontentement ni siège ne l'arrête.
glossary.step@ff14: un point ou un système le long d'une voie.
glossary.dot@a09f:
  une halte sur une voie, pour un seul vaisseau. `A–B 1/3` est le premier des trois de A vers B.
glossary.range@e9a9:
  à combien de pas de votre colonie ou avant-poste le plus proche un vaisseau peut s'arrêter.
glossary.wide_orbit@b53d: le passage vers et depuis chaque planète d'un système, pour un seul vaisseau.
glossary.power@6af1: la force d'un vaisseau au combat.
glossary.resistance@7e46: ce que les invasions doivent user pour qu'une planète tombe.
glossary.besieged@88b2: >-
  se dit d'une planète qui a perdu de la résistance, tant qu'un croiseur rival reste en orbite.
glossary.unrest@0174: >-
  des tours où une planète ne produit ni ne construit rien. S'il est global, il arrête toutes vos planètes.
glossary.bankrupt@4676: incapable de payer tout l'entretien de ce tour.

kinds.planet.fields.lost_resistance.name@34c1: résistance perdue
kinds.planet.fields.captured_from.name@90e9: prise à
stats.defence.name@3efd: défense
stats.invasion.name@cbd9: invasion
stats.shield.name@3efd: défense
stats.resistance.name@e967: résistance
actions.invade.name@276a: Envahir
actions.invade.text@f66f: >-
  la planète sous un croiseur, sans vaisseau rival sur son orbite ni en orbite large. Le déplacement prend
  fin.
actions.invade.choose.ship.ask@51db: Quel vaisseau envahit ?
actions.invade.choose.ship.hint.1@82d3: "{ship.orbit} : {player.invasion} contre défense {ship.orbit.shield}"
actions.invade.choose.ship.hint.2@1d9e: résistance {ship.orbit.resistance}
actions.invade.choose.ship.hint.3.show@87dd: la prendre oblige à changer de gouvernement
actions.invade.choose.ship.refusal@c087: vous n'avez aucun croiseur en orbite d'une planète
actions.invade.requires.is_ready.refusal@df85: il a {invasion_bar()} ce tour, ou n'a pas été payé
actions.invade.requires.has_not_attacked.refusal@dde5: il ne peut plus attaquer ce tour
actions.invade.requires.is_hostile.refusal@d9c9: aucun rival ne tient {ship.orbit}
actions.invade.requires.skies_are_clear.refusal@3c61: un vaisseau rival garde {ship.orbit}
messages.invaded@41ac: "{ship} de {ship.owner} envahit {planet} de {owner} : {attack} contre {defence}."
"{ship} cannot invade {planet}, which a ship now guards.": >-
  {ship} ne peut envahir {planet}, qu'un vaisseau garde à présent.
"{planet} is worn down to resistance {planet.resistance}.": >-
  {planet} n'a plus qu'une résistance de {planet.resistance}.
messages.settlers_driven_off@503d: "{player} chasse de {planet} les colons de {owner}."
messages.captured@4287: "{player} prend {planet} à {loser}."
messages.eliminated@1a9a: "{loser} a perdu sa capitale et quitte la partie."

kinds.player.fields.leader.name@ddea: dirigeant
catalogues.leaders.fields.bonuses.name@6592: bonus
catalogues.leaders.fields.extra_ore.name@5ccf: minerai en plus
leaders.scientist.name@a2f5: Scientifique
leaders.industrialist.name@0795: Industriel
leaders.opportunist.name@8b2b: Opportuniste
leaders.opportunist.text@f4fa: >-
  un seul bonus, modifiable : {entry.bonuses.map(|bonus| bonus.text).join(" / ")}
leaders.biologist.name@1797: Biologiste
leaders.fighter.name@5285: Combattant
leaders.explorer.name@7226: Explorateur
leaders.geologist.name@af0c: Géologue
leaders.geologist.on.income_collected.text@884c: >-
  à chaque tour, {entry.extra_ore:unité/unités} de plus d'un minerai que vous extrayez
leaders.guardian.name@bc78: Gardien
leaders.diplomat.name@eb87: Diplomate
bonuses.gold.name@3218: Or
bonuses.energy.name@2a94: Énergie
bonuses.energy.effects.energy.text@61db: sur la capitale
actions.bonus.name@b3d0: Changer de bonus
actions.bonus.text@f4a1: >-
  si votre dirigeant en a plusieurs, pour {params.bonus_change_unrest:tour/tours} de mécontentement global.
actions.bonus.hint@d96d: "{params.bonus_change_unrest:tour/tours} de mécontentement global"
actions.bonus.choose.bonus.ask@79cd: Quel bonus désormais ?
actions.bonus.requires.has_a_bonus.refusal@e6b7: votre dirigeant n'offre pas de choix de bonus
questions.first_bonus.ask@5aa4: Quel bonus votre dirigeant donne-t-il ?
questions.extra_ore.ask@101c: De quel minerai recevez-vous davantage ?
questions.extra_ore.hint@b2d5: vous en extrayez {player.ore[option]}

kinds.ship.fields.moved.name@75cf: s'est déplacé
kinds.ship.fields.spent.name@1638: a fini son tour
kinds.ship.fields.came_from.name@d795: venu de
kinds.ship.fields.destination.name@66b0: en route vers
kinds.ship.fields.journey_ended.name@7df3: vient d'arriver
kinds.ship.fields.resting.name@d15d: au repos
kinds.game.fields.first_mover.name@587c: premier à se déplacer
stats.speed.name@200e: vitesse
stats.range.name@8d5c: autonomie
stats.steps.name@9fc0: pas par déplacement
actions.move.name@6548: Déplacer
actions.move.text@b1bb: >-
  le long des voies, un pas par point ou système, dans l'autonomie de vos colonies et avant-postes.
  Arrêtez-vous à un système inexploré, et révélez-le.
actions.move.choose.ship.ask@3c2c: Quel vaisseau se déplace ?
actions.move.choose.ship.refusal@c0ae: vous n'avez aucun vaisseau qui puisse encore bouger ce tour
actions.move.choose.to.ask@c197: >-
  Où va {ship} depuis {ship.at}, à {ship.steps} pas par tour ? Il continue jusqu'à y arriver.
actions.move.choose.to.hint.1@bd60: "{way_to(ship, to).len()} pas, {rounds_of_travel(ship, to):tour/tours}"
actions.move.choose.to.hint.2.show@979a: un point de cette voie
actions.move.choose.to.hint.3.show@ba24: s'arrête en chemin pour explorer
actions.move.choose.to.hint.5.show@37b4: inexploré
actions.move.choose.to.hint.6.show@adaa: "{to.planets.len():planète/planètes}"
actions.move.choose.to.hint.7.show@2bd9: à {to.owners}
actions.move.choose.to.refusal@5077:
  il ne peut s'arrêter nulle part dans votre autonomie de {player.range} pas
actions.orbit.name@f217: Changer d'orbite
actions.orbit.text@30f5: dans un système, en guise de déplacement.
actions.orbit.hint@0601: dans un même système
actions.orbit.choose.ship.ask@e736: Quel vaisseau change d'orbite ?
actions.orbit.choose.ship.refusal@c0ae: vous n'avez aucun vaisseau qui puisse encore bouger ce tour
actions.orbit.choose.to.ask@dec8: Sur quelle orbite va {ship} ?
actions.orbit.choose.to.refusal@23a9: aucune autre orbite n'est accessible à {ship.at}
actions.stop.name@2330: Arrêter
actions.stop.hint@1e38: interrompre un voyage
actions.stop.choose.ship.ask@dbb2: Quel vaisseau renonce à son voyage ?
actions.stop.choose.ship.refusal@09ac: aucun de vos vaisseaux n'attend de poursuivre un voyage
zones.wide.name@d8d8: Orbite large
questions.enter_orbit.ask@09c9: "{ship} est à {system}. Quelle orbite prend-il ?"
"{ship.owner} sends {ship} towards {goal}.": "{ship.owner} envoie {ship} vers {goal}."
"{ship.owner} moves {ship} to {3}.": "{ship.owner} déplace {ship} : {3}."
"{ship} stops at {2}.": "{ship} s'arrête : {2}."
messages.journey_ended@07d3: "{ship} de {player} achève son voyage : {point}."
messages.resting@2361: "{ship} reste sur place, sans autre question : choisissez `déplacer` quand vous voudrez."

names.abandon_gold@f656: or d'une colonie abandonnée
names.bankruptcy_players@9fdf: joueurs pour la victoire par faillite
names.bonus_change_unrest@dae8: mécontentement d'un changement de bonus
names.favourite_gold@7160: or du gouvernement favori
names.favourite_relief@b11e: mécontentement évité par le gouvernement favori
names.first_population@a5f1: population de départ
names.gold_to_win@c1ec: or pour gagner
names.invade_on_arrival@315e: invasion dès l'arrivée
names.least_resistance@20bc: résistance minimale
names.least_rounds_per_step@feae: minimum de tours par étape
names.least_steps@69db: minimum de pas par déplacement
names.living_to_win@ce86: planètes vivantes pour gagner
names.round_limit@7611: dernier tour
names.starting_ships@f209: vaisseaux de départ
names.systems_between_homes@ad05: écart entre systèmes natals
names.tech_cost@a363: prix d'un niveau
names.top_level@0c35: niveau maximal
names.unlimited@0277: sans limite
names.unpaid_unrest@6f05: mécontentement d'une colonie impayée
names.bonuses@6592: bonus
names.boons@2d20: faveurs
names.buildings@17f6: bâtiments
names.events@bb7d: événements
names.government_links@c0f7: changements de gouvernement
names.governments@165e: gouvernements
names.home_worlds@5b25: mondes natals
names.leaders@159e: dirigeants
names.ores@953a: minerais
names.planet_types@b491: types de planète
names.ship_classes@c91d: classes de vaisseau
names.sizes@f030: tailles
names.stars@ad20: étoiles
names.unrest_causes@9008: causes de mécontentement
names.possessions@0a92: possessions
names.races@8068: races
names.technologies@b75f: technologies
names.zones@a7c2: zones
names.adaptation@388d: adaptation
names.bonus@967d: bonus
names.population@d1ae: population
names.race@11f3: race
names.science@e488: science
names.type@fa9c: type
names.between@ebda: entre
names.energy@ef2f: énergie
names.event@b064: événement
names.gold@a680: or
names.government@9c01: gouvernement
names.leader@ddea: dirigeant
names.levels@73e4: niveaux
names.ore@bf9b: minerai
names.planets@17cc: planètes
names.size@18ae: taille
names.star@95e0: étoile
names.status@c12c: statut
names.system@56b4: système
names.unrest@72be: mécontentement
names.deposit@e445: gisement
names.upkeep@43c8: entretien
names.capital@58e2: capitale
names.colony@54d3: colonie
names.outpost@55bd: avant-poste
names.adapting@8938: en adaptation
names.step@a20c: pas
names.dot@7458: point
names.range@8d5c: autonomie
names.wide_orbit@1185: orbite large
names.power@e7b4: puissance
names.resistance@e967: résistance
names.besieged@7cb5: assiégée
names.bankrupt@cc38: en faillite
names.productive@1360: productive
names.federalism_capitalism@4a07: Fédéralisme – Capitalisme
names.federalism_colonialism@246a: Fédéralisme – Colonialisme
names.federalism_nationalism@c515: Fédéralisme – Nationalisme
names.federalism_republic@8e86: Fédéralisme – République
names.federalism_anarchy@94d2: Fédéralisme – Anarchie
names.republic_anarchy@7c66: République – Anarchie
names.capitalism_democrature@f396: Capitalisme – Démocrature
names.capitalism_republic@020b: Capitalisme – République
names.colonialism_technocracy@ec81: Colonialisme – Technocratie
names.nationalism_militarism@fc54: Nationalisme – Militarisme
names.militarism_communism@f3ca: Militarisme – Communisme

catalogues.planet_types.fields.size_roll.name@18ae: taille
catalogues.planet_types.fields.gold.name@a680: or
catalogues.planet_types.fields.energy.name@ef2f: énergie
catalogues.planet_types.fields.deposits.name@e259: gisements
catalogues.planet_types.fields.mine_needed.name@95b4: mine requise
catalogues.planet_types.fields.buildable.name@76ec: constructible
sizes.asteroids.name@aab1: astéroïdes
sizes.dwarf.name@2d1c: naine
sizes.small.name@9899: petite
sizes.medium.name@fa22: moyenne
sizes.large.name@09f8: grande
sizes.giant.name@93a5: géante
planet_types.terran.name@c79a: tellurique
planet_types.ocean.name@b865: océanique
planet_types.lava.name@49fb: lave
planet_types.barren.name@60b2: stérile
planet_types.frozen.name@696e: gelée
planet_types.gas.name@b6a4: gazeuse
planet_types.living.name@958a: vivante
planet_types.living.text@3a3e: ni énergie, ni bâtiments, ni mécontentement propre

catalogues.races.fields.home.name@3787: monde natal
catalogues.races.fields.head_start.name@63e4: avance
catalogues.races.fields.favourite.name@47f7: gouvernement favori
catalogues.home_worlds.fields.size.name@18ae: taille
races.humans.name@6870: Humains
races.vulcans.name@036b: Vulcains
races.mecas.name@eebc: Mécas
races.ethers.name@f268: Éthers
home_worlds.terra.name@571b: Terre
questions.head_start.ask@ceec: Quelle technologie commence un niveau plus haut ?

setup.first_player.name@268f: Premier joueur
setup.first_player.text@991f: Tiré au sort.
setup.leader_draft.name@3ded: Dirigeants
setup.event_draft.name@1206: Événements
setup.government_draft.name@4168: Gouvernements
setup.home_draft.name@bd4a: Systèmes natals
setup.first_scan.name@f429: Détection
setup.first_scan.text@24ec: Révélez ce qui est à portée.
actions.pick_race.name@fecc: Choisir une race
actions.pick_race.text@4f56: >-
  parmi celles qui restent. Vous n'avez ni or ni science, et chaque technologie est à son premier niveau, sauf
  celle où votre race en offre un de plus.
actions.pick_race.choose.race.ask@e0f3: Quelle race dirigez-vous ?
actions.pick_leader.name@2a40: Choisir un dirigeant
actions.pick_leader.text@80bc: parmi ceux qui restent, le dernier joueur d'abord.
actions.pick_leader.choose.leader.ask@8eda: Quel est votre dirigeant pour toute la partie ?
actions.pick_event.name@1c2a: Choisir un événement
actions.pick_event.text@de93: parmi ceux qui restent.
actions.pick_event.choose.event.ask@1584: Quel événement gardez-vous ? Il se joue une fois, à tout moment.
actions.pick_government.name@7c96: Choisir un gouvernement
actions.pick_government.text@9ba1: même déjà pris, sauf {governments.filter(|it| !it.open_at_start)}.
actions.pick_government.choose.government.ask@543c: Avec quel gouvernement commencez-vous ?
actions.pick_government.choose.government.hint.1@0fb5: "{government.net_gold(player):+} d'or par tour"
actions.pick_home.name@004b: Choisir un système natal
actions.pick_home.text@4cc8: >-
  le dernier joueur d'abord, avec si possible {params.systems_between_homes:système/systèmes} d'écart entre
  joueurs. Révélez-le (relancez un trou noir), ajoutez votre capitale à sa population maximale et, en orbite :
  {starting_classes()}.
actions.pick_home.choose.system.ask@82e2: Où est votre système natal ? Voyez la `carte`.
"{game.first_player} goes first.": "{game.first_player} commence."
messages.picked@98df: "{player} choisit {choice}."

sheets.planet_counts.name@0b3a: Nombre de planètes
sheets.planet_kinds.name@df71: Type de chaque planète
sheets.planet_types.name@7faa: Taille de chaque planète
sheets.yields.name@e54a: Production des planètes
sheets.yields.notes.energy@d7bf: >-
  Pour l'énergie, lisez la première ligne du type dont la population maximale atteint celle de la planète,
  sinon la dernière. Les gisements s'exploitent depuis la gauche.
sheets.yields.columns.population.name@db8b: population max.
sheets.yields.columns.deposits.name@065e: gisements, et niveau de mine requis
sheets.buildings.notes.sites@2109: >-
  Un seul de chaque par planète. Les prix sont en or. Planètes où rien ne se construit :
  {planet_types.filter(|it| !it.buildable)}.
sheets.building_upkeep.name@dee3: Énergie prise par les bâtiments à chaque tour
sheets.government_links.notes.route@06e5: >-
  Prenez le chemin qui a le moins de liens, puis le moins cher. Additionnez ses tours de mécontentement
  global, moins {params.favourite_relief} s'il mène à votre favori. On y entre gratuitement, mais aucun chemin
  n'y passe : {governments.filter(|it| it.dead_end)}.
sheets.government_links.notes.limits@f767: >-
  Les limites ignorent la capitale, et n'empêchent aucune conquête. Vaisseaux commandés et planètes en
  adaptation comptent dans un maximum. Un gouvernement hors limite, ou en fin de mandat, doit être remplacé.
sheets.technologies.notes.ore@f50b: >-
  Le minerai cité doit être extrait ce tour. L'armement se cumule ; ailleurs, seule la meilleure ligne compte.
sheets.galaxy.name@0cd5: Galaxie
sheets.galaxy.legend@e9ab: >-
  Un grand cercle est un système. Chaque segment, entre systèmes ou points, vaut un pas, tout comme une voie
  en pointillé vers le système qu'elle indique.
sheets.races.lines.home@5da4: "monde natal : {entry.home}, {planet_in_words(entry.home)}"
sheets.races.columns.head_start.name@8931: niveau offert
sheets.races.columns.favourite.name@17dd: préfère
"{ore} {2}": "{ore} {2}"
"attacked, jumped or invaded": attaqué, sauté ou envahi
"moved or attacked": bougé ou attaqué

sheets.round_record.name@bab9: Suivi des tours
sheets.round_record.columns.level.name@099d: niveau acquis
sheets.planet_record.name@4fc0: Suivi des planètes
sheets.planet_record.columns.type.name@95b1: type et taille
sheets.planet_record.columns.progress.name@7591: étapes, tours
sheets.planet_record.columns.order.name@a829: commande
sheets.planet_record.columns.resistance.name@e967: résistance
sheets.system_record.name@5246: Suivi des systèmes
sheets.system_record.columns.planets.name@b523: planètes, chacune avec son type et sa taille

kinds.ship.name@e1ad: vaisseaux
kinds.ship.fields.owner.name@8b8c: propriétaire
kinds.ship.fields.class.name@cbab: classe
kinds.ship.fields.at.name@45a9: position
kinds.ship.fields.orbit.name@50dc: en orbite de
catalogues.ship_classes.fields.energy.name@8e0e: énergie de construction
catalogues.ship_classes.fields.price.name@8bc0: prix
catalogues.ship_classes.fields.speed.name@200e: vitesse
catalogues.ship_classes.fields.resale.name@e8bc: revente
catalogues.ship_classes.fields.stock.name@a57b: maximum par joueur
catalogues.ship_classes.fields.invades.name@ef4d: envahit
catalogues.ship_classes.fields.settles.name@e119: colonise
catalogues.ship_classes.fields.letter.name@6137: sur la carte
ship_classes.scout.name@19c1: Éclaireur
ship_classes.scout.text@7f59: rapide, pour explorer
ship_classes.cruiser.name@a4f6: Croiseur
ship_classes.cruiser.text@1a13: combat et envahit
ship_classes.transport.text@18e1: lent, colonise dans un autre système
stats.ship_energy.name@8e0e: énergie de construction
messages.launched@9aca: "{player} a un nouveau vaisseau à {planet} : {ship}."
messages.ship_lost@cfb4: "{player} perd {ship}."

kinds.place.name@56b4: système
kinds.place.fields.star.name@95e0: étoile
kinds.place.fields.explored.name@891d: exploré
catalogues.stars.fields.hole.name@438c: trou noir
catalogues.stars.fields.planet_count.name@43dc: nombre de planètes
catalogues.stars.fields.planet_type.name@cb73: type de planète
stars.brown_dwarf.name@50fb: naine brune
stars.red_dwarf.name@8a8d: naine rouge
stars.yellow_dwarf.name@1638: naine jaune
stars.red_giant.name@f459: géante rouge
stars.blue_giant.name@31df: géante bleue
stars.red_supergiant.name@b0a4: supergéante rouge
stars.double_star.name@4697: étoile double
stars.black_hole.name@438c: trou noir
stats.sensor_reach.name@f3e5: portée de détection
stats.sees_planets.name@700e: détecte les planètes
messages.star_seen@5d47: "{player} repère {system} : {star}."
messages.explored@8192: "{player} explore {system} : {star}, avec {planets}."

bots.trader.name@e124: Marchand
bots.trader.text@ffe7: vise la victoire économique
bots.scientist.name@a2f5: Savant
bots.scientist.text@dbc2: vise la victoire technologique
bots.settler.name@cfa0: Colon
bots.settler.text@acc1: vise la victoire par conquête et celle du vivant
bots.conqueror.name@e069: Conquérant
bots.conqueror.text@9a70: vise la victoire militaire

technologies.speed.name@3560: Vitesse
technologies.speed.text@2ff2: pas par tour, hors vitesse propre du vaisseau
technologies.range.name@a2af: Autonomie
technologies.range.text@b9ad: pas permis depuis vos planètes
technologies.range.effects.every_ore.text@bafb: chaque minerai
technologies.sublight.name@ec1c: Subluminique
technologies.sublight.text@dd90: ce que permettent les trous noirs
technologies.weapons.name@8958: Armement
technologies.weapons.text@8ba2: puissance d'éclaireur/croiseur/transport
technologies.invasion.text@9ea1: puissance d'un croiseur contre une planète
technologies.defence.name@2d85: Défense
technologies.defence.text@7184: défense de chaque planète
technologies.income.name@358d: Revenus
technologies.income.text@9674: revenu en or
technologies.productivity.name@539c: Productivité
technologies.productivity.text@d7fe: énergie en plus sur chaque planète
technologies.infrastructure.name@cc3a: Infrastructures
technologies.infrastructure.text@b6ef: dernier déblocage
technologies.sensors.name@f429: Heuristique
technologies.sensors.text@fd9f: portée de détection
technologies.stability.name@d059: Stabilité
technologies.stability.text@4b25: tours de mécontentement en moins
technologies.adaptability.name@bbd6: Adaptabilité
technologies.adaptability.text@b484: tours en moins par étape d'adaptation
stats.research_cost.name@a363: prix d'un niveau
actions.research.name@14c9: Rechercher
actions.research.text@c86e: >-
  à {params.tech_cost} de science ou plus, vous devez prendre un niveau. Toute votre science y passe.
actions.research.choose.technology.ask@e835: >-
  Quelle technologie gagne un niveau, contre toute votre science ({player.science}) ?
messages.researched@7a95: "{player} atteint {technology} {level}."

kinds.player.fields.unrest.name@697a: mécontentement global
kinds.planet.fields.unrest.name@72be: mécontentement
unrest_causes.government.name@8604: changement de gouvernement
unrest_causes.capital.name@c0c5: déménagement de la capitale
unrest_causes.bankruptcy.name@529a: entretien impayé
unrest_causes.capture.name@a6ef: conquête
unrest_causes.bonus.name@c447: changement de bonus
stats.unrest_relief.name@3260: réduction du mécontentement
stats.moves_capital_freely.name@54bb: déménage librement sa capitale
actions.capital.name@b5d9: Déménager la capitale
actions.capital.text@7d33: vers une colonie. L'ancienne subit sa population en tours de mécontentement.
actions.capital.hint@24cb: mécontente l'ancienne
actions.capital.choose.planet.ask@347d: >-
  Quelle colonie devient la capitale ? {player.capital} subit
  {relieved(player, capital_unrest(player)):tour/tours} de mécontentement.
actions.capital.choose.planet.refusal@1803: vous n'avez pas d'autre colonie
"{player} moves the capital to {planet}.": "{player} installe sa capitale sur {planet}."
messages.unrest@1631: "{subject} subit {rounds:tour/tours} de mécontentement ({cause})."
messages.calm@53a1: "{subject} retrouve son calme."

kinds.player.fields.bankrupt.name@cc38: en faillite
stats.upkeep.name@43c8: entretien
stats.cost.name@43c8: entretien
stats.upkeep_cost.name@43c8: entretien
stats.net_gold.name@1c91: or net par tour
actions.sell.name@36cd: Vendre un vaisseau
actions.sell.text@4128: à son prix de revente, si l'or manque.
actions.sell.requires.is_short.refusal@da39: vous pouvez payer votre entretien de {player.upkeep} d'or
actions.sell.choose.ship.ask@c3f7: "{shortfall(player)}. Quel vaisseau vendez-vous ?"
actions.sell.choose.ship.refusal@553b: vous n'avez aucun vaisseau
actions.sell.choose.ship.hint@8bf8: rapporte {ship.class.resale} d'or, épargne {ship.upkeep_cost} par tour
actions.abandon.name@8d4c: Abandonner une planète
actions.abandon.text@f43a: si l'or manque, sauf la capitale. Une colonie rapporte {params.abandon_gold} d'or.
actions.abandon.requires.is_short.refusal@da39: vous pouvez payer votre entretien de {player.upkeep} d'or
actions.abandon.choose.planet.ask@9605: "{shortfall(player)}. Quelle planète abandonnez-vous ?"
actions.abandon.choose.planet.refusal@6567: vous n'avez d'autre planète que votre capitale
actions.abandon.choose.planet.hint@c221: >-
  {planet.status} : rapporte {abandon_value(planet)} d'or, épargne {planet.cost} par tour
questions.pay.ask@fada: Vous ne pouvez pas tout payer, et avez {player.gold} d'or. Que payez-vous ensuite ?
questions.pay.hint@1cc9: "{upkeep_of(option)} d'or, sinon {penalty_in_words(option)}"
"{ship.owner} sells {ship} for {ship.class.resale} gold.": >-
  {ship.owner} vend {ship} pour {ship.class.resale} d'or.
"{planet.owner} abandons {planet} for {3} gold.": "{planet.owner} abandonne {planet} pour {3} d'or."
messages.bankrupt@96c5: "{player} est en faillite, et ne paie pas : {unpaid}."
messages.planet_lost@e356: "{player} perd {planet}."

victories.economic.name@f849: victoire économique
victories.economic.text@e0cc: plus de {params.gold_to_win} d'or à la fin d'une phase de ressources
victories.technological.name@6c10: victoire technologique
victories.technological.text@766c: toutes les technologies au niveau {params.top_level}
victories.military.name@deea: victoire militaire
victories.military.text@81da: plus aucun rival n'a de capitale
victories.conquest.name@9220: victoire par conquête
victories.conquest.text@5478: une colonie sur chaque type de planète
victories.living.name@2c60: victoire du vivant
victories.living.text@41da: des colonies sur {params.living_to_win:planète vivante/planètes vivantes}
victories.bankruptcy.name@4a48: victoire par faillite
victories.bankruptcy.text@56c8: >-
  tous les rivaux en faillite au même tour, avec au moins {params.bankruptcy_players - 1:rival/rivaux} encore
  en jeu
victories.score.name@0148: victoire au score
victories.score.text@384c: le plus d'or après le tour {params.round_limit}

views.empire.lines.gold@030b: >-
  Or {player.gold} : revenu {player.gold_income + player.favourite_gold}, entretien {player.upkeep}
views.empire.lines.science@c3b2: >-
  Science {player.science} sur {cheapest_level(player)} : revenu {player.science_income}
views.empire.lines.ore@0280: "Minerai : {player.ore}"
views.empire.lines.event@6faa: "Événement en main : {player.hand}"
views.empire.columns.government.name@9c01: gouvernement
views.empire.columns.gold.name@a680: or
views.empire.columns.levels.name@73e4: niveaux
views.empire.columns.planets.name@17cc: planètes
views.empire.columns.ships.name@e1ad: vaisseaux
views.planets.name@9a3e: Planètes
views.planets.columns.gold.name@a680: or
views.planets.columns.energy.name@ef2f: énergie
views.planets.columns.state.name@b1b1: état
views.ships.name@f6ff: Vaisseaux
views.ships.columns.owner.name@8b8c: propriétaire
views.ships.columns.at.name@45a9: position
views.ships.columns.steps.name@5b6d: pas
views.ships.columns.power.name@e7b4: puissance
views.ships.columns.destination.name@66b0: vers
views.technologies.columns.level.name@7c70: niveau
views.technologies.columns.effect.name@b2cb: actuel → niveau suivant
views.worlds.name@2be7: Mondes libres
views.worlds.columns.distance.name@ec01: distance
map.legend@9606: "? inconnu  + étoile repérée  * exploré  @ trou noir  • un pas  \
  [1] planètes du joueur 1  s1 c1 t1 son éclaireur, son croiseur, son transport"
