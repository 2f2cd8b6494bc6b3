about@d8e5: >-
  Explorez, colonisez et terraformez, avec une poignée de cubes seulement. En solo, c'est une campagne.
credits@5150: >-
  Un jeu commercial, créé par Simone Cerruti Sola et édité par Renegade Game Studios. Cette adaptation n'est
  pas officielle, et n'en reprend que les mécanismes.
licence@5e66: >-
  Ces fiches ne reprennent ni le texte ni les illustrations du jeu, et sont sous licence MIT. Le jeu et son
  nom appartiennent à leurs ayants droit.
reconstructed@817c: >-
  Le livret montre peu de cartes et de plateaux. La carte, ses zones, les pistes, la grille d'actions et
  presque tous les chiffres des planètes, technologies, cartes Progrès et objectifs sont de notre invention.
setup.galaxy.name@0cd5: Galaxie
setup.galaxy.text@9b86: >-
  Pour chaque corps céleste en jeu, marquez au hasard un hexagone vide voisin d'une étoile en jeu, sans
  toucher un autre corps ni une étoile hors jeu. Révélez ceux de la zone {zones.filter(|zone| zone.face_up)}.
  Mélangez les cartes Progrès.
setup.objectives.name@818b: Objectifs
setup.objectives.text@baa9: Choisissez un paquet ; chacun en reçoit une carte secrète.
setup.nations.name@a60e: Nations
setup.nations.text@e799: >-
  Mettez {brief(starting_pool())} en stockage, et passez-en {brief(starting_stock())} sur Terre, sur
  l'hexagone du Soleil. Posez votre cube Action sur {game.first_player.space}. Prenez le premier niveau de
  {params.starting_levels:technologie/technologies}.
phases.forecast.name@c3f6: Carte Progrès
phases.forecast.text@d7c8: Révélez la suivante.
phases.turn.name@36f2: Tour de jeu
phases.turn.phases.main.name@9bfd: Action principale
phases.turn.phases.main.text@9a2c: Changez votre cube Action de case, et faites-en l'action.
phases.turn.phases.bonuses.name@541b: Bonus
phases.turn.phases.bonuses.text@329d: >-
  Prenez au plus une fois chaque bonus de votre case, en sacrifiant {params.burn:cube/cubes} pour chacun.
phases.turn.phases.movement.name@3e0a: Déplacement
phases.turn.phases.movement.text@1513: >-
  Chaque vaisseau avance au plus de votre vitesse, et peut croiser ceux en vol. Astres, corps cachés et corps
  occupés le bloquent. Il se pose pour de bon sur une planète ou une mine. Il ramasse un objectif colonial,
  pour {params.target_steps:case coloniale/cases coloniales}, et peut continuer.
phases.turn.phases.withdrawal.name@70c0: Retrait
phases.turn.phases.withdrawal.text@bbe9: >-
  Reprenez des vaisseaux. Chacun retiré d'une mine régénère {params.mine_regenerates:cube/cubes}.
phases.resolution.name@86ab: Résolution
phases.resolution.text@d7e4: >-
  Appliquez la carte Progrès, à tous les ex æquo. Qui mène une piste, même à égalité, gagne toutes ses
  médailles en jeu. Le dernier joueur devient le premier.
phases.reckoning.name@fbec: Décompte
phases.reckoning.text@5d12: Après la manche {params.rounds}, révélez les objectifs et comptez.

catalogues.planet_types.fields.colonising.name@1d6b: cases coloniales pour coloniser
catalogues.planet_types.fields.terraforming.name@f60c: cases coloniales pour terraformer
catalogues.planet_types.fields.has_life.name@0093: abrite une vie alien
catalogues.bodies.fields.number.name@f6eb: numéro
catalogues.bodies.fields.grade.name@c48a: degré
catalogues.bodies.fields.points.name@7ed6: PV une fois terraformée
catalogues.bodies.fields.cost.name@665a: coût de terraformation
catalogues.bodies.fields.yields.name@077a: produit
catalogues.bodies.fields.later_yields.name@fa69: produit une fois terraformée
catalogues.bodies.fields.players.name@8514: joueurs au moins
planet_types.rocky.name@85e1: rocheuse
planet_types.ocean.name@b865: océanique
planet_types.super_earth.name@a05a: super-Terre
planet_types.gas_giant.name@ff1e: géante gazeuse
bodies.earth.name@5157: Terre
bodies.mine.name@8ede: mine
bodies.target.name@4cde: objectif colonial
bodies.planet_1.name@9aae: Planète 1
bodies.planet_2.name@9aac: Planète 2
bodies.planet_3.name@9aab: Planète 3
bodies.planet_4.name@9ab7: Planète 4
bodies.planet_5.name@9ab5: Planète 5
bodies.planet_6.name@9ab3: Planète 6
bodies.planet_7.name@9ab2: Planète 7
bodies.planet_8.name@9abd: Planète 8
bodies.planet_9.name@9abc: Planète 9
bodies.planet_10.name@d6a8: Planète 10
bodies.planet_11.name@d6aa: Planète 11
bodies.planet_12.name@d6a5: Planète 12
bodies.planet_13.name@d6a7: Planète 13
bodies.planet_14.name@d6a2: Planète 14
bodies.planet_15.name@d6a3: Planète 15
bodies.planet_16.name@d69e: Planète 16
bodies.planet_17.name@d6a0: Planète 17
bodies.planet_18.name@d6b6: Planète 18
bodies.planet_19.name@d6b8: Planète 19
bodies.planet_20.name@d38f: Planète 20
bodies.planet_21.name@d38d: Planète 21
bodies.planet_22.name@d38b: Planète 22
bodies.planet_23.name@d38a: Planète 23
bodies.planet_24.name@d396: Planète 24
bodies.planet_25.name@d394: Planète 25
bodies.planet_26.name@d392: Planète 26
bodies.planet_27.name@d391: Planète 27
bodies.planet_28.name@d39c: Planète 28

bots.pioneer.name@99e4: Pionnier
bots.pioneer.text@c261: colonise ce qu'il peut terraformer, et poursuit ses objectifs

kinds.player.fields.pool.name@9fbb: cubes en tout
kinds.player.fields.storage.name@cbb2: stockage
kinds.player.fields.pit.name@27df: fosse de Clausius
kinds.player.fields.converted.name@7893: transformés ce tour
kinds.player.fields.transferred.name@bbd6: assignés ce tour
kinds.player.fields.lacking.name@8620: reste à produire
kinds.player.fields.has_fresh_cubes.name@befa: vient de gagner des cubes
catalogues.cubes.fields.pool.name@a2d0: par joueur
catalogues.cubes.fields.on_earth.name@c0ca: sur Terre au départ
catalogues.cubes.fields.becomes.name@30a2: se transforme en
cubes.energy.name@ef2f: énergie
cubes.matter.name@174e: matière
cubes.antimatter.name@102f: antimatière
stats.energy_output.name@ad52: production d'énergie
stats.antimatter_output.name@8e14: production d'antimatière
stats.conversions.name@f195: transformations
stats.converts_freely.name@fd41: transformations illimitées
stats.transfers.name@a1c8: assignations
actions.store.name@627b: Stocker de l'énergie
actions.store.text@2fc1: Une planète reçoit votre production d'énergie.
actions.store.hint@6cb3: "{brief(energy_batch(player))} sur une planète"
actions.store.choose.world.ask@02c6: Sur quelle planète ?
actions.store.requires.has_output.refusal@e82f: recherchez d'abord {technologies.power}
actions.store.requires.in_storage.refusal@3f7e: votre stockage n'a plus d'énergie
actions.generate.name@e35e: Générer de l'antimatière
actions.generate.text@bf0e: Une planète reçoit votre production d'antimatière.
actions.generate.hint@cd39: "{brief(antimatter_batch(player))} sur une planète"
actions.generate.choose.world.ask@02c6: Sur quelle planète ?
actions.generate.requires.has_output.refusal@aea5: recherchez d'abord {technologies.antimatter_science}
actions.generate.requires.in_storage.refusal@b9dc: votre stockage n'a plus d'antimatière
actions.convert.name@7fc9: Transformer
actions.convert.text@becb: >-
  À votre tour, par transformation, échangez une énergie d'une planète contre une matière du stockage, ou
  l'inverse. Le cube rendu peut compléter une production en cours.
actions.convert.hint@3c7f: énergie en matière ou l'inverse, par le stockage
actions.convert.choose.world.ask@9126: Sur quelle planète transformez-vous ?
actions.convert.choose.cube.ask@49f9: Quel cube transformez-vous ?
actions.convert.choose.amount.ask@06b6: Combien de cubes ({cube}) transformez-vous ?
actions.convert.choose.amount.refusal@ed4b: >-
  il faut une transformation, une {cube} sur la planète et une {cube.becomes} en stockage
actions.transfer.name@bc06: Assigner
actions.transfer.text@0a9e: À votre tour, par assignation, déplacez un cube entre vos planètes.
actions.transfer.hint@a40d: "{player.transfers_left:cube/cubes} entre planètes"
actions.transfer.choose.source.ask@3283: Depuis quelle planète assignez-vous ?
actions.transfer.choose.cube.ask@a87f: Quel cube assignez-vous ?
actions.transfer.choose.cube.refusal@fdf6: la planète n'a aucun cube
actions.transfer.choose.world.ask@cffc: Où assignez-vous le cube ({cube}) ?
actions.transfer.choose.world.refusal@467e: vous n'avez pas d'autre planète
actions.transfer.choose.amount.ask@2f4b: Combien de cubes ({cube}) assignez-vous ?
questions.receiver.ask@25c1: Quelle planète reçoit {brief(gain)} ?
questions.offered_cubes.ask@3957: Vous pouvez produire {brief(gain)}. Où cela va-t-il ?
questions.offered_cubes.options.storage@5916: reste en stockage
questions.burnt_cube.ask@f48f: Quel cube sacrifiez-vous ? Il va dans votre fosse.
questions.burnt_cube.hint@24fa: >-
  {player.storage[option]} en stockage, {player.on_worlds[option]} sur les planètes
questions.burnt_from.ask@80e2: D'où vient le cube ({cube}) ?
questions.burnt_from.options.storage@cbb2: stockage
questions.regenerated.ask@4dfa: Quel cube revient de la fosse ?
"{player} puts {2} on {world}.": "{player} place {2} sur {world}."
"Storage is {1} short. {player} may convert to refill it, or pass.": >-
  Il manque {1} en stockage. {player} peut transformer pour le regarnir, ou passer.
"{player} burns 1 {cube}.": "{player} sacrifie 1 {cube}."
"{player} regenerates 1 {cube}.": "{player} régénère 1 {cube}."
"{player} turns {2} into {3} on {world}.": "{player} transforme {2} en {3} sur {world}."
"{player} sends {2} from {source} to {world}.": "{player} envoie {2} de {source} vers {world}."

kinds.game.fields.tokens.name@9178: corps célestes cachés
kinds.game.fields.sites.name@b22c: hexagones avec un corps céleste
kinds.place.fields.feature.name@26fa: astre
kinds.place.fields.body.name@c932: corps céleste
catalogues.features.fields.players.name@518e: a des corps célestes à partir de tant de joueurs
catalogues.zones.fields.reach.name@aad3: hexagones depuis le Soleil
catalogues.zones.fields.points.name@ff1f: PV par colonie
catalogues.zones.fields.face_up.name@4737: visible au départ
features.sun.name@c8d6: Soleil
features.off_the_map.name@42fa: hors carte
features.single_star.name@08ec: étoile simple
features.double_star.name@4697: étoile double
features.triple_star.name@8a46: étoile triple
zones.near.name@6e22: proche
zones.middle.name@497c: intermédiaire
zones.far.name@e014: lointaine
actions.survey.name@fe73: Cartographier
actions.survey.text@a3ac: >-
  Avancez de {params.survey_steps} sur une piste, puis révélez {params.surveyed:corps céleste/corps célestes}.
actions.survey.hint@1817: >-
  {params.survey_steps:case/cases} sur une piste, et
  {min(params.surveyed, game.hidden.len()):corps révélé/corps révélés}
actions.survey.choose.track.ask@3d47: Sur quelle piste avancez-vous ?
actions.survey.choose.track.hint.1@34fe: depuis la case {player.track[track]}
questions.hidden_body.ask@49b9: Quel corps céleste révélez-vous ?
"At {hex}: {2}.": "En {hex} : {2}."

catalogues.levels.fields.technology.name@8767: technologie
catalogues.levels.fields.rank.name@7c70: niveau
catalogues.levels.fields.cost.name@7c9f: coût
catalogues.levels.fields.steps.name@616f: cases technologiques
catalogues.levels.fields.shares.name@6596: niveau offert aux rivaux
levels.ion_drive.name@59e2: Moteur Ionique
levels.warp_drive.name@bd50: Moteur de Courbure Spatiale
levels.fold_drive.name@3a40: Moteur à Repli
levels.wormhole_stabiliser.name@20bd: Stabilisateur de Trou de Ver
levels.star_gates.name@a080: Portes Stellaires
levels.entanglement.name@80d7: Intrication
levels.tunnelling.name@b234: Effet Tunnel
levels.teleportation.name@ba59: Téléportation
levels.relativity_sphere.name@7573: Sphère de Relativité
levels.quantum_web.name@7ef3: Toile Quantique
levels.solar_swarm.name@1dab: Essaim Solaire
levels.quantum_plasma_core.name@8b83: Plasma Quantique Central
levels.vacuum_energy.name@9d51: Énergie du Vide
levels.theory_of_everything.name@bab1: Théorie du Tout
levels.biosphere.name@c089: Biosphère
levels.planetary_engineering.name@9ead: Ingénierie Planétaire
levels.alien_genetics.name@a65b: Recherche Génétique Alien
levels.climate_mastery.name@cbb8: Maîtrise du Climat
levels.world_forge.name@db8c: Forge des Mondes
levels.particle_trap.name@e7d3: Piège à Particules
levels.storage_ring.name@dbc5: Anneau de Stockage
levels.metamaterial_generator.name@db1d: Générateur Métamatériel
levels.antimatter_foundry.name@4a7f: Fonderie d'Antimatière
levels.mirror_matter.name@8ab9: Matière Miroir

names.the_round@3b3f: Manche
names.bodies@9a72: corps célestes
names.campaigns@bed7: campagnes
names.decks@da25: paquets
names.features@3c62: astres
names.ghosts@82ae: fantômes
names.icons@58f4: icônes
names.levels@73e4: niveaux
names.objectives@2db3: objectifs
names.planet_types@b491: types de planète
names.progress_cards@65ab: cartes Progrès
names.rewards@2919: récompenses
names.spaces@17ec: grille d'actions
names.stages@6db3: niveaux en solo
names.standings@12ed: classements
names.tracks@6341: pistes de suprématie
names.colonial_matter@1be5: matière coloniale
names.colonial_regeneration@4644: régénération coloniale
names.technological_energy@6076: énergie technologique
names.technological_regeneration@b087: régénération technologique
names.amount@b169: quantité
names.colony@54d3: colonie
names.conversions_left@35e1: transformations restantes
names.transfers_left@3054: assignations restantes
names.ships_in_reserve@cabd: vaisseaux en réserve
names.cost@7c9f: coût
names.goal@af1c: destination
names.hex@e374: hexagone
names.mark@7eca: symbole
names.medals@95ba: médailles
names.origin@9ed3: vaisseau
names.planet@fdb3: planète
names.points@cc54: PV
names.reward@d48b: récompense
names.shade@8ba3: teinte
names.space@47e3: case
names.technology@8767: technologie
names.track@eb90: piste
names.world@fdb3: planète
names.alike_planets@0652: planètes par série d'un même type
names.alike_points@61a1: PV pour une série d'un même type
names.antimatter_points@38a2: PV par antimatière
names.burn@ab67: cubes sacrifiés par bonus
names.ghost_learns_in@73ef: manches où le fantôme apprend
names.ghost_levels@a7ea: niveaux appris par le fantôme
names.ghost_steps@ffaa: cases du fantôme par manche
names.mastery_points@4856: PV par technologie achevée
names.medal_points@088b: PV par médaille
names.mine_points@a99f: PV par vaisseau sur une mine
names.mine_regenerates@fda0: cubes régénérés par une mine
names.points_a_bonus_cube@339f: PV par cube bonus
names.rounds@10cc: manches
names.ship_energy@9292: énergie par vaisseau
names.ship_matter@0bd0: matière par vaisseau
names.ships@e1ad: vaisseaux
names.solo_bodies_as_for@2e75: joueurs comptés pour les corps célestes en solo
names.starting_levels@5ada: niveaux de départ
names.survey_steps@cdf1: cases par cartographie
names.surveyed@880b: corps révélés par cartographie
names.target_steps@ee1e: cases par objectif colonial
names.track_points@8821: PV des cases des pistes
names.variety_points@2d00: PV pour tous les types de planète
names.burnt_cubes@3cc1: cubes sacrifiés
names.tens_of_points@00d2: dizaines de PV

kinds.game.fields.objective_deck.name@76b7: objectifs restants
kinds.player.fields.secret.name@bdab: objectif secret
catalogues.objectives.fields.deck.name@4f5c: paquet
catalogues.objectives.fields.points.name@cc54: PV
catalogues.objectives.fields.levels.name@73e4: niveaux
catalogues.objectives.fields.track.name@7a24: suprématie
catalogues.objectives.fields.terraformed.name@b69a: terraformées
decks.advanced.name@2b25: avancé
objectives.outer_base.name@c8b7: Base Logistique Extérieure
objectives.outer_base.text@eac1: terraformer {entry.colonies:planète/planètes} en zone {entry.zone}
objectives.atlantis.name@5cdb: Projet Atlantis
objectives.atlantis.text@13f0: terraformer {entry.colonies:planète océanique/planètes océaniques}
objectives.helios.name@2f50: Projet Hélios
objectives.helios.text@ae81: terraformer {entry.colonies:planète rocheuse/planètes rocheuses}
objectives.titan.name@62d0: Projet Titan
objectives.titan.text@6d69: terraformer {entry.colonies:géante gazeuse/géantes gazeuses}
objectives.eden.name@b976: Projet Éden
objectives.eden.text@0723: terraformer {entry.colonies:super-Terre/super-Terres}
objectives.logistic_support.name@8bc2: Soutien Logistique
objectives.logistic_support.text@2a40: avoir des colonies dans {entry.colonies:zone/zones}
objectives.inner_logistics.name@143d: Logistique Intérieure
objectives.inner_logistics.text@61e6: avoir {entry.colonies:colonie/colonies} en zone {entry.zone}
objectives.outer_logistics.name@3c22: Logistique Extérieure
objectives.outer_logistics.text@61e6: avoir {entry.colonies:colonie/colonies} en zone {entry.zone}
objectives.science_board.name@e2d8: Direction Scientifique d'Élite
objectives.science_board.text@33c8: atteindre {levels_in_words(entry.levels)}
objectives.colonial_plan.name@ffac: Plan Colonial
objectives.colonial_plan.text@66c9: avoir {entry.colonies:colonie/colonies}
objectives.antimatter_mastery.name@dac9: Maîtrise de l'Antimatière
objectives.antimatter_mastery.text@33c8: atteindre {levels_in_words(entry.levels)}
objectives.alien_contact.name@7025: Contact Extraterrestre
objectives.alien_contact.text@c6ce: coloniser {entry.colonies:planète alien/planètes aliens}
objectives.alien_studies.name@7922: Études Extraterrestres
objectives.alien_studies.text@33c8: atteindre {levels_in_words(entry.levels)}
objectives.gemini.name@ac79: Opération Gémeaux
objectives.gemini.text@01e9: terraformer {entry.colonies:planète/planètes} d'un même type
objectives.civil_development.name@041d: Développement Civil
objectives.civil_development.text@329d: terraformer {entry.colonies:planète/planètes}
objectives.technological_supremacy.name@dfb6: Suprématie Technologique
objectives.technological_supremacy.text@a44a: >-
  atteindre la case {entry.track.technological} sur la piste technologique
objectives.colonial_supremacy.name@a707: Suprématie Coloniale
objectives.colonial_supremacy.text@95b6: atteindre la case {entry.track.colonial} sur la piste coloniale
questions.objective_deck.ask@4c10: Avec quel paquet d'objectifs joue-t-on ?
messages.objective@9298: >-
  {player} a pour objectif {objective}, qui vaut {objective.points} PV : {objective.text}.

kinds.game.fields.progress_deck.name@65ab: cartes Progrès
kinds.game.fields.progress.name@3114: carte Progrès
catalogues.progress_cards.fields.favours.name@17dd: favorise
catalogues.progress_cards.fields.favours.one_of.everyone@0b5a: tout le monde
catalogues.progress_cards.fields.favours.one_of.first@6f1d: le premier
catalogues.progress_cards.fields.favours.one_of.last@5847: le dernier
catalogues.progress_cards.fields.standing.name@5c4b: en
catalogues.progress_cards.fields.reward.name@d48b: récompense
catalogues.progress_cards.fields.solo.name@7597: sert en solo
standings.colonial.name@1c63: suprématie coloniale
standings.technological.name@3108: suprématie technologique
standings.travel.name@32da: voyage spatial
standings.levels.name@8393: niveaux connus
standings.medals.name@95ba: médailles
progress_cards.alien_knowledge.name@6ddc: Connaissance Extraterrestre
progress_cards.expansion_accord.name@7a88: Accord d'Expansion
progress_cards.pioneer_spirit.name@f3e5: Esprit Pionnier
progress_cards.frontier_trade.name@b5a6: Commerce Frontalier
progress_cards.land_reclamation.name@8d83: Terres Reconquises
progress_cards.settlers_wanted.name@71d7: Appel aux Colons
progress_cards.relief_convoy.name@78d5: Convoi de Secours
progress_cards.spare_hull.name@1366: Coque de Réserve
progress_cards.solar_wind.name@4f44: Vent Solaire
progress_cards.brain_gain.name@c0f0: Afflux de Talents
progress_cards.lucky_collision.name@7a7b: Collision Heureuse
progress_cards.closed_loop.name@d565: Circuit Fermé
progress_cards.open_archives.name@3fd2: Archives Ouvertes
progress_cards.shared_grid.name@da21: Réseau Partagé
progress_cards.salvage_rights.name@d0e5: Droit d'Épave
progress_cards.deep_field.name@2bb2: Champ Profond
progress_cards.science_prize.name@3897: Prix Scientifique
progress_cards.consolation_fund.name@7168: Fonds de Consolation
"Progress card: {game.progress}. At the end of the round, {2}.": >-
  Carte Progrès : {game.progress}. En fin de manche, {2}.
"{card} favours {player}.": "{card} profite à {player}."

catalogues.rewards.fields.amount.name@b169: quantité
rewards.ship.name@9ed3: vaisseau
rewards.ship.text@68da: un vaisseau gratuit
rewards.collider.name@0983: collisionneur
rewards.collider.text@cb63: "{brief(entry.gain)} sur une planète"
rewards.technological.name@d4ac: case technologique
rewards.technological.text@4e9e: "{entry.amount:case technologique/cases technologiques}"
rewards.colonial.name@d3c2: case coloniale
rewards.colonial.text@9133: "{entry.amount:case coloniale/cases coloniales}"
rewards.sprint.text@60d2: chaque vaisseau avance de {entry.amount} au plus
rewards.asteroid.name@1ca4: astéroïde
rewards.asteroid.text@7a9e: "{brief(entry.gain)} sur Terre"
rewards.energy.name@ef2f: énergie
rewards.energy.text@cb63: "{brief(entry.gain)} sur une planète"
rewards.matter.name@174e: matière
rewards.matter.text@cb63: "{brief(entry.gain)} sur une planète"
rewards.power_cells.name@b96c: batteries
rewards.power_cells.text@cb63: "{brief(entry.gain)} sur une planète"
rewards.ore.name@bf9b: minerai
rewards.ore.text@cb63: "{brief(entry.gain)} sur une planète"
rewards.supplies.name@3f84: ravitaillement
rewards.supplies.text@cb63: "{brief(entry.gain)} sur une planète"
rewards.regeneration.name@cf9e: régénération
rewards.regeneration.text@4908: "{entry.amount:cube repris/cubes repris} à la fosse"
rewards.sighting.name@0c6c: observation
rewards.sighting.text@e291: "{entry.amount:corps révélé/corps révélés}"
rewards.free_level.name@098c: niveau gratuit
rewards.free_level.text@62b1: >-
  un niveau gratuit facultatif, en sacrifiant {params.burn:cube/cubes} par case gagnée
questions.shipyard.ask@7c5a: Près de quelle planète ?

score.antimatter.name@86ab: Antimatière sur les planètes
score.antimatter.text@e6b2: "{params.antimatter_points} PV par cube"
score.variety.name@48d3: Tous les types de planète
score.variety.text@c1f1: "{params.variety_points} PV"
score.alike.name@8e88: Planètes d'un même type
score.alike.text@d1e6: "{params.alike_points} PV, une fois, dès {params.alike_planets:colonie/colonies}"
score.mines.name@ef17: Vaisseaux sur des mines
score.mines.text@deb6: "{params.mine_points} PV chacun"
score.mastery.name@90d9: Technologies achevées
score.mastery.text@1aca: "{params.mastery_points} PV chacune"
score.medals.name@cf6d: Médailles
score.medals.text@8480: "{params.medal_points} PV chacune"
score.colonies.text@03f3: les PV de la zone de chacune
score.leadership.name@a409: Pistes de suprématie
score.leadership.text@ea2c: les PV de votre case sur chacune
score.terraforming.name@dca7: Planètes terraformées
score.terraforming.text@1042: leurs propres PV
score.objectives.name@818b: Objectifs
score.objectives.text@a278: les PV de ceux qui sont remplis
victories.points.name@76f1: le plus de points de victoire
victories.points.text@96c1: >-
  après la manche {params.rounds}, sauf en solo ; la planète terraformée au plus grand numéro départage
victories.level_won.name@d24a: le niveau est réussi
victories.level_won.text@49ae: >-
  en solo, le seuil et tous les objectifs sont atteints après la manche {params.rounds}
victories.level_lost.name@ff9b: le niveau est manqué
victories.level_lost.text@ae5d: en solo, le seuil ou un objectif est manqué

sheets.spaces.columns.bonuses.name@6592: bonus
sheets.spaces.columns.cubes.name@4dd4: cubes Action
sheets.levels.notes.figures@21c5: >-
  Ce qu'aucun niveau ne vous a donné est nul. Un chiffre vaut jusqu'à ce qu'un niveau suivant le remplace.
  Tout niveau atteint fait avancer de ses cases sur la piste technologique ; les rivaux en deçà du niveau
  offert y montent gratuitement.
sheets.levels.columns.steps.name@5b6d: cases
sheets.levels.columns.shares.name@d861: offert
sheets.planets.name@9a3e: Planètes
sheets.planets.notes.slips@1ead: >-
  Mettez dans un bol un papier par corps céleste en jeu. Pour en révéler un, tirez un papier et notez-le sur
  la carte.
sheets.planets.columns.players.name@558b: joueurs
sheets.planets.columns.grade.name@c48a: degré
sheets.planets.columns.yields.name@077a: produit
sheets.planets.columns.later.name@e461: terraformée
sheets.other_bodies.name@c867: Autres corps célestes
sheets.other_bodies.columns.copies.name@7224: papiers
sheets.planet_types.columns.colonising.name@bed7: cases coloniales à la colonisation
sheets.planet_types.columns.terraforming.name@e461: à la terraformation
sheets.planet_types.columns.has_life.name@b8f4: exige « colonies aliens »
sheets.stages.columns.target.name@a095: PV à atteindre
sheets.stages.columns.gift.name@0c62: cubes en plus
sheets.campaigns.columns.difficulty.name@6e4a: difficulté
sheets.galaxy.name@0cd5: Galaxie
sheets.galaxy.legend@7753: >-
  {features_in_words()}. Zones, en partant du Soleil : {zones.map(|zone| zone_in_words(zone))}.
sheets.record.name@e929: Feuille de partie
sheets.record.notes.copies@b375: Une par joueur, avec une ligne par manche.
sheets.record.columns.storage.name@cbb2: stockage
sheets.record.columns.pit.name@5fe5: fosse
sheets.record.columns.colonial.name@291e: coloniale
sheets.record.columns.technological.name@1549: technologique
sheets.record.columns.levels.name@a6bb: niveaux acquis
sheets.worlds.name@1d87: Terre et colonies
sheets.worlds.columns.terraformed.name@b69a: terraformée
messages.copies@68b2: "{body.copies(players)} pour {players:joueur/joueurs}"
messages.star_in_play@e9fe: "{star}, en jeu dès {star.players:joueur/joueurs}"
"{zone} ({zone.points} VP)": "{zone} ({zone.points} PV)"
sheets.progress_cards.lines.who@4a8f: "En fin de manche, {who_is_favoured(entry)} :"
sheets.progress_cards.lines.solo.1.show@63ec: (pas en solo)
sheets.objectives.back.title@d7aa: objectif {entry.deck}

kinds.ship.name@9ed3: vaisseau
kinds.ship.fields.owner.name@8b8c: propriétaire
kinds.ship.fields.at.name@45a9: en
kinds.ship.fields.steps.name@923b: pas restants
kinds.player.fields.took_target.name@1951: a ramassé un objectif ce tour
stats.speed.name@200e: vitesse
stats.ship_matter.name@0bd0: matière par vaisseau
actions.build.name@daaa: Construire
actions.build.text@10ec: >-
  Par vaisseau, une planète paie {brief(game.first_player.ship_cost)} et le lance sur l'hexagone vide le plus
  proche. Vous en avez {params.ships}.
actions.build.hint@46b5: des vaisseaux, à {brief(player.ship_cost)} chacun
actions.build.choose.world.ask@60e5: Quelle planète le construit ?
actions.build.choose.world.hint.1@e917: un vaisseau coûte {brief(player.ship_cost)}
actions.propel.name@fc87: Propulser
actions.propel.text@6924: Chaque vaisseau fait un déplacement de plus.
actions.propel.hint@6606: un déplacement de plus, de {player.speed}
actions.propel.requires.has_speed.refusal@9207: recherchez d'abord {technologies.travel}
actions.propel.requires.has_a_ship.refusal@d551: vous n'avez aucun vaisseau en vol
actions.fly.name@8f1e: Voler
actions.fly.hint@6d73: vers un corps céleste visible
actions.fly.choose.origin.ask@2bbc: Quel vaisseau ?
actions.fly.choose.origin.hint@2dea: peut parcourir {ship_at(origin).steps:hexagone/hexagones}
actions.fly.choose.origin.refusal@94e3: aucun de vos vaisseaux ne peut bouger pour le moment
actions.fly.choose.goal.ask@8871: Vers quel corps céleste ?
actions.fly.choose.goal.hint.1@30a9: >-
  à {ship_at(origin).course.cost_to(goal)} pas, zone {goal.zone} : {body_in_words(goal.body)}
actions.fly.choose.goal.refusal@5441: il ne peut s'approcher d'aucun corps visible
actions.move.name@6548: Déplacer
actions.move.hint@cbe2: vers tout hexagone à portée, en ramassant les objectifs
actions.move.choose.origin.ask@2bbc: Quel vaisseau ?
actions.move.choose.origin.hint@2dea: peut parcourir {ship_at(origin).steps:hexagone/hexagones}
actions.move.choose.origin.refusal@94e3: aucun de vos vaisseaux ne peut bouger pour le moment
actions.move.choose.hex.ask@28f0: Vers quel hexagone ?
actions.move.choose.hex.refusal@e08d: aucun hexagone libre n'est à sa portée
actions.skirt.name@d674: Contourner
actions.skirt.hint@bfc3: en évitant un objectif colonial
actions.skirt.choose.origin.ask@2bbc: Quel vaisseau ?
actions.skirt.choose.origin.hint@2dea: peut parcourir {ship_at(origin).steps:hexagone/hexagones}
actions.skirt.choose.origin.refusal@94e3: aucun de vos vaisseaux ne peut bouger pour le moment
actions.skirt.choose.hex.ask@28f0: Vers quel hexagone ?
actions.skirt.choose.hex.refusal@4928: il n'a aucun objectif à contourner
actions.withdraw.name@1f34: Retirer
actions.withdraw.hint@e594: un vaisseau ; retiré d'une mine, il régénère {params.mine_regenerates:cube/cubes}
actions.withdraw.choose.origin.ask@2bbc: Quel vaisseau ?
actions.withdraw.choose.origin.hint.1@b65a: retourne en réserve
actions.withdraw.choose.origin.hint.2.show@e7af: "quitte : {origin.body}"
actions.withdraw.choose.origin.refusal@155b: vous n'avez aucun vaisseau sur la carte
questions.berth.ask@7bcc: "{world} lance un vaisseau : sur quel hexagone ?"
"{world.owner} launches a ship at {hex}.": "{world.owner} lance un vaisseau en {hex}."
"{ship.owner} moves from {origin} to {hex}.": "{ship.owner} va de {origin} à {hex}."
"{ship.owner} moves from {origin} to {hex} ({hex.body}).": "{ship.owner} va de {origin} à {hex} ({hex.body})."
"{ship.owner} withdraws the ship at {ship.at}.": "{ship.owner} retire le vaisseau en {ship.at}."

kinds.ghost.name@e6fe: fantôme
kinds.ghost.fields.track.name@7a24: suprématie
kinds.ghost.fields.medals.name@95ba: médailles
kinds.player.fields.campaign.name@4c5b: campagne
kinds.player.fields.stages_won.name@8efc: niveaux réussis
kinds.player.fields.margin.name@29e9: PV au-delà du dernier seuil atteint
kinds.player.fields.stage.name@7c70: niveau
kinds.player.fields.missions.name@2db3: objectifs
catalogues.stages.fields.target.name@a095: PV à atteindre
catalogues.stages.fields.gift.name@0c62: cubes en plus
catalogues.campaigns.fields.objectives.name@2db3: objectifs
ghosts.ghost.name@7bd3: Le fantôme
stages.level_1.name@61c9: Niveau 1
stages.level_2.name@61ce: Niveau 2
stages.level_3.name@61cd: Niveau 3
stages.level_4.name@61c4: Niveau 4
campaigns.galaxys_edge.name@d510: Le Bord de la Galaxie
campaigns.galaxys_edge.text@3fd4: facile
campaigns.children_of_progress.name@3bb7: Les Fils du Progrès
campaigns.children_of_progress.text@fa22: intermédiaire
campaigns.sagittarius.text@1867: difficile
campaigns.hybrid_civilisation.name@9571: Civilisation Hybride
campaigns.hybrid_civilisation.text@b763: extrême
campaigns.higher_offspring.name@0a07: Progéniture Supérieure
campaigns.higher_offspring.text@6034: utopique
questions.carry_on.ask@0233: Poursuivre {campaign}, au {stage} ?
questions.campaign.ask@e246: Quelle campagne commencez-vous ?
questions.bonus_cubes.ask@42b8: >-
  Vous avez {left:cube bonus/cubes bonus}, énergie ou matière. Combien en {cube} ?
messages.stage_begins@967e: >-
  {campaign}, {stage} : marquez {stage.target} PV et remplissez tous les objectifs.
messages.ghost_learns@59ba: Le fantôme gagne {params.ghost_levels:niveau/niveaux} dans chaque technologie.
messages.stage_won@9b98: "{stage} réussi. Choisissez `rejouer` pour le suivant."
messages.stage_lost@054e: "{stage} manqué. Choisissez `rejouer` pour le retenter."
"You have completed {player.campaign}.": Vous avez achevé la campagne {player.campaign}.

kinds.player.fields.known.name@73e4: niveaux
catalogues.technologies.fields.numeral.name@ce27: chiffre
technologies.travel.name@7c9e: Voyage spatial
technologies.quantum.name@a0a5: Physique quantique
technologies.power.name@fe5c: Énergie
technologies.terraforming.name@82f0: Terraformation
technologies.antimatter_science.name@611f: Antimatière
actions.research.name@14c9: Rechercher
actions.research.text@cb0f: Achetez des niveaux dans l'ordre, chacun avec les cubes d'une seule planète.
actions.research.hint@92fb: un niveau ou plus
actions.research.choose.technology.ask@92db: Quelle technologie ?
actions.research.choose.technology.hint.1@eb7d: coûte {brief(next_level(player, technology).cost)}
actions.research.choose.technology.refusal@e93b: vous avez achevé toutes les technologies
actions.research.choose.world.ask@a1b1: Quelle planète paie ?
actions.research.choose.world.hint.1@eb7d: coûte {brief(next_level(player, technology).cost)}
actions.adopt.name@ff37: Adopter
actions.adopt.choose.technology.ask@92db: Quelle technologie ?
actions.adopt.choose.technology.hint.1@790d: >-
  sacrifie {adoption_price(next_level(player, technology)):cube/cubes}
actions.adopt.requires.has_the_cubes.refusal@4990: il vous reste trop peu de cubes à sacrifier
questions.starting_level.ask@5485: Quelle technologie commence au niveau 1 ?
"{player} reaches {level.technology} {level.rank}: {level}.": >-
  {player} atteint {level.technology} {level.rank} : {level}.

kinds.game.fields.furthest.name@0784: case la plus avancée
kinds.game.fields.medals_at_stake.name@f151: médailles en jeu
kinds.player.fields.track.name@7a24: suprématie
kinds.player.fields.medals.name@95ba: médailles
catalogues.tracks.fields.medals.name@5b42: médailles sur les cases
catalogues.icons.fields.track.name@eb90: piste
catalogues.icons.fields.reward.name@d48b: récompense
catalogues.icons.fields.spaces.name@27b7: cases
tracks.colonial.name@291e: coloniale
tracks.technological.name@1549: technologique
"{player} is at {2} on the {track} track.": "{player} atteint la case {2} de la piste {track}."
"A {track} medal goes on the progress card.": Une médaille {track} va sur la carte Progrès.
messages.medals_won@fa82: "{nation} mène sur la piste {track}, et gagne {count:médaille/médailles}."

kinds.game.fields.active.name@3621: joueur actif
kinds.player.fields.space.name@e8a3: cube Action
kinds.player.fields.has_acted.name@f62b: a agi
kinds.player.fields.bonuses_taken.name@eb66: bonus pris
catalogues.spaces.fields.goes_on.name@e38d: se poursuit par
spaces.build.name@daaa: Construire
spaces.colonise.name@7d3c: Coloniser
spaces.research.name@14c9: Rechercher
spaces.propel.name@fc87: Propulser
spaces.terraform.name@2b4f: Terraformer
spaces.survey.name@fe73: Cartographier
spaces.store.name@c60f: Stocker
spaces.produce.name@3130: Produire
spaces.generate.name@43ba: Générer
stats.second_burn.name@b9c5: cubes pour un second bonus
actions.idle.name@9421: Patienter
actions.idle.text@a169: Déplacez le cube sans agir.
actions.idle.hint@a692: déplacer le cube, pour ses seuls bonus
actions.idle.choose.space.ask@2441: >-
  Où va votre cube Action ? Chaque bonus y sacrifie {params.burn:cube/cubes}.
"your action this turn is {player.space}": votre action de ce tour est {player.space}
"your action cube is on {player.space}, and must move to another space": >-
  votre cube Action est sur {player.space}, et doit changer de case
actions.bonus.hint@ede1: "sacrifie {player.bonus_price:cube/cubes} chacun : {player.bonuses_left}"
actions.bonus.choose.reward.ask@0f97: Quel bonus ? Un cube sacrifié va dans votre fosse, et peu en reviennent.
actions.bonus.choose.reward.hint.1@710f: sacrifie {player.bonus_price:cube/cubes}
actions.bonus.choose.reward.refusal@40d2: vous avez pris tous les bonus de votre case
actions.bonus.requires.has_a_cube.refusal@8f5e: vous n'avez plus de cube à sacrifier
actions.bonus.requires.is_of_use.refusal@fe9e: il ne vous donnerait rien pour le moment
"{player} chooses {space}.": "{player} choisit : {space}."
"{player} idles on {space}.": "{player} patiente sur la case {space}."
"{player} takes a bonus: {reward}.": "{player} prend un bonus : {reward}."

status@66cd: >
  {player.score} PV · coloniale {player.track.colonial} · technologique {player.track.technological} ·
  stockage {brief(player.storage)} · fosse {brief(player.pit)}

  {worlds_line(player)}
views.nation.lines.round@e2a0: Manche {game.round} sur {params.rounds}
views.nation.lines.ships@501c: >-
  Vaisseaux : {hexes_of(player.ships)} (vitesse {player.speed}, {player.ships_in_reserve} en réserve)
views.nation.columns.at.name@45a9: en
views.nation.columns.yields.name@077a: produit
views.nation.columns.terraforming.name@3905: pour terraformer
views.nation.columns.points.name@cc54: PV
views.objectives.name@5f9e: Vos objectifs
views.objectives.columns.points.name@cc54: PV
views.grid.name@d4f2: Grille d'actions
views.grid.columns.bonuses.name@6592: bonus
views.planets.name@64e9: Planètes visibles
views.planets.columns.at.name@45a9: en
views.planets.columns.grade.name@c48a: degré
views.planets.columns.cost.name@7c9f: coût
views.planets.columns.points.name@cc54: PV
views.planets.columns.yields.name@077a: produit
views.planets.columns.later.name@34bb: ensuite
views.research.name@3792: Vos prochains niveaux
views.research.columns.cost.name@7c9f: coût
views.research.columns.steps.name@5b6d: cases
views.nations.lines.medals@65e6: "Médailles en jeu : {game.medals_at_stake}"
views.nations.columns.colonial.name@291e: coloniale
views.nations.columns.technological.name@1549: technologique
views.nations.columns.medals.name@95ba: médailles
views.leadership.name@a409: Pistes de suprématie
views.leadership.columns.points.name@cc54: PV
views.leadership.columns.colonial.name@291e: coloniale
views.leadership.columns.technological.name@1549: technologique
views.progress.name@77af: Cartes Progrès pas encore vues
map.legend@5766: |-
  (O) Soleil  (@) Sagittarius A*  * étoile  ? face cachée
  . proche  - intermédiaire  : lointaine
  R rocheuse  O océanique  S super-Terre  G géante gazeuse  A alien
  M mine  + objectif colonial  >1 vaisseau du joueur 1  [1] sa colonie
"yields {1}; to terraform for {planet.points} VP: {needs}": >-
  produit {1} ; à terraformer pour {planet.points} PV : {needs}
"grade {planet.grade}, {2}": degré {planet.grade}, {2}
"has {1}": contient {1}
"has {1}; to terraform: {2}": "contient {1} ; pour terraformer : {2}"
"{1} from {2}": "{2} à {1} pas"
"level {level.rank}: {level.text}": "niveau {level.rank} : {level.text}"
messages.steps@3500: "{steps:case/cases}"
messages.medal@5d53: médaille
messages.ghost_mark@78b9: "[F]"
"{card.favours} in {card.standing}": "{card.favours} en {card.standing}"
messages.gets@82be: "{who} : {what}"

kinds.world.name@fdb3: planète
kinds.world.fields.owner.name@8b8c: propriétaire
kinds.world.fields.card.name@7b45: carte
kinds.world.fields.at.name@45a9: en
kinds.world.fields.terraformed.name@b69a: terraformée
kinds.player.fields.producers_used.name@ec37: ont produit ce tour
stats.grade.name@c48a: degré
stats.producers.name@0de6: colonies qui produisent
stats.settles_aliens.name@7124: colonies aliens
actions.colonise.name@7d3c: Coloniser
actions.colonise.text@9922: >-
  Reprenez des vaisseaux posés : leurs planètes deviennent vos colonies, {params.colonies} au plus en tout.
actions.colonise.choose.planet.ask@f002: Quelle planète ?
actions.colonise.choose.planet.refusal@2a60: aucun de vos vaisseaux n'est posé sur une planète
actions.colonise.requires.has_a_marker.refusal@4f9b: vous avez déjà {params.colonies} colonies
actions.colonise.requires.can_live_there.refusal@d528: vous ne pouvez pas encore coloniser une planète alien
actions.terraform.name@2b4f: Terraformer
actions.terraform.text@c5cf: Des colonies de votre degré au plus paient chacune leur coût.
actions.terraform.hint@fcac: des colonies jusqu'au degré {player.grade}
actions.terraform.choose.colony.ask@53bd: Quelle colonie ?
actions.terraform.choose.colony.hint@10e8: coûte {brief(colony.card.cost)}, pour {colony.card.points} PV
actions.terraform.choose.colony.refusal@c5be: vous n'avez aucune colonie qui reste à terraformer
actions.produce.name@3130: Produire
actions.produce.text@3418: >-
  Autant de colonies que le permet votre technologie reçoivent leur production. La Terre n'en est pas une.
actions.produce.hint@19ed: sur {player.producers - player.producers_used.len():colonie/colonies}
actions.produce.choose.colony.ask@53bd: Quelle colonie ?
actions.produce.choose.colony.refusal@456f: vous n'avez aucune colonie qui puisse encore produire ce tour
actions.produce.requires.skilled.refusal@3c71: >-
  votre niveau en {technologies.terraforming} fait produire {player.producers:colonie/colonies}
actions.produce.requires.has_output.refusal@84bc: >-
  elle produit {brief(colony.yields)}, et votre stockage n'en a pas
"{player} colonises {colony}.": "{player} colonise {colony}."
"{colony.owner} terraforms {colony}.": "{colony.owner} terraforme {colony}."

glossary.vp.name@099f: PV (points de victoire)
glossary.vp.text@0aa4: ce que vous marquez ; `voir score` donne le décompte du moment
glossary.energy.name@705e: E (énergie)
glossary.energy.text@1d7a: un cube qui paie vaisseaux, niveaux et terraformations
glossary.matter.name@f58f: M (matière)
glossary.matter.text@00a4: un cube qui paie comme l'énergie. Sur la carte, M est une mine
glossary.antimatter.name@7d10: A (antimatière)
glossary.antimatter.text@6299: le cube rare. Sur une planète, il vaut {params.antimatter_points} PV
names.storage@cbb2: stockage
glossary.storage@2f82: où vos cubes attendent d'être produits sur une planète. Ils n'y achètent rien
names.pit@5fe5: fosse
glossary.pit@3f11: où restent vos cubes sacrifiés, inutilisables
glossary.burn.name@aaaa: sacrifier
glossary.burn.text@01d8:
  mettre dans votre fosse un cube du stockage ou d'une planète, comme l'exige chaque bonus
names.regenerate@cedc: régénérer
glossary.regenerate@978a: remettre en stockage un cube de votre fosse
names.action_cube@e8a3: cube Action
glossary.action_cube@6c01: marque votre dernière action principale, interdite à votre tour suivant
names.body@c932: corps céleste
glossary.body@e738: une planète, une mine ou un objectif colonial. Cartographier révèle ceux qui sont cachés
glossary.mine@fbbc: un vaisseau y vaut {params.mine_points} PV, ou régénère quand vous le retirez
names.colonial_target@4cde: objectif colonial
glossary.colonial_target@de2e: >-
  le premier vaisseau à l'atteindre le ramasse, pour {params.target_steps:case coloniale/cases coloniales}
glossary.zone@df20: un anneau de la carte. Plus elle est loin du Soleil, plus une colonie rapporte
glossary.colony@6f5e: une planète que vous avez colonisée. La Terre n'en est pas une
names.grade@c48a: degré
glossary.grade@43b5: >-
  la difficulté de terraformer une planète. Le vôtre vient de la Terraformation, et doit l'atteindre
names.yield@47d0: production
glossary.yield@49d0: les cubes qu'une action fait passer du stockage à une planète
names.step@a20c: case
glossary.step@26dd: un cran sur la piste coloniale ou technologique, ou un emplacement de la grille d'actions
names.leadership@7a24: suprématie
glossary.leadership@f191: >-
  votre place sur les pistes coloniale et technologique, qui rapportent PV et médailles
names.medal@5d53: médaille
glossary.medal@ea4a: >-
  {params.medal_points} PV, pour qui mène une piste à la fin de la manche où elle est atteinte
names.progress_card@3114: carte Progrès
glossary.progress_card@2acd: >-
  révélée en début de manche, elle récompense en fin de manche ceux qu'elle favorise
glossary.ghost.name@0981: F (fantôme)
glossary.ghost.text@de73: votre rival en solo, pour les cartes Progrès et les médailles
glossary.planet_marks.name@217d: R, O, S, G, A
glossary.planet_marks.text@33e5: >-
  rocheuse, océanique, super-Terre, géante gazeuse et alien, devant le numéro d'une planète
glossary.numerals.name@820a: I, II, III, IV, V
glossary.numerals.text@a2a7: dans cet ordre, {technologies}
