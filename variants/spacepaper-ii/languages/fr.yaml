about@24bc: >-
  Six âges d'essor et de déclin, avec un sénat, un marché noir et des flottes en formation. Seconde édition,
  2019.
kinds.player.fields.has_acted.name@1159: a agi ce tour
kinds.player.fields.sits_out.name@1638: a fini son tour
phases.new_age.name@4026: Nouvel âge
phases.new_age.text@6bcd: >-
  Si un âge vient de finir, les effets du suivant remplacent les siens, et les décrets se rouvrent.
phases.income.name@358d: Revenus
phases.income.text@ec63: >-
  Ajoutez votre production à vos réserves. Une planète donne, de chaque minerai, le plus petit nombre entre sa
  population, son gisement et le maximum de votre race ; ajoutez bâtiments et bonus.
phases.turns.text@8835: >-
  Depuis le premier joueur, une action chacun jusqu'à ce que tous aient passé. Qui passe ne joue plus du tour.
phases.reckoning.name@6e75: Décompte
phases.reckoning.text@17ef: >-
  À la fin d'un âge, ceux qui ont la plus grande réserve, non nulle, dans son concours gagnent
  {params.lead_advantage} AV. À la fin d'une période, comptez sa carte.

kinds.game.fields.age.name@3921: âge
kinds.game.fields.age_ends.name@6659: dernier tour de l'âge
catalogues.ages.fields.rounds.name@10cc: tours
catalogues.ages.fields.goal.name@af1c: objectif
catalogues.ages.fields.points.name@af6b: PV par objectif
catalogues.ages.fields.tech_points.name@68ac: points de technologie à l'ouverture
catalogues.ages.fields.contest.name@4a3f: AV pour la plus grande réserve
catalogues.ages.fields.prices.name@7843: prix
catalogues.ages.fields.wildcards.name@6ecf: et en minerai au choix
ages.dawn.name@2ce7: Aube
ages.prelude.name@6695: Prélude
ages.apogee.name@23b1: Apogée
ages.decline.name@5025: Déclin
ages.twilight.name@1462: Crépuscule
periods.first_period.name@fae5: première période
periods.second_period.name@19ac: seconde période
goals.habitats.name@16cf: habitat construit
goals.laboratories.name@d1a6: laboratoire construit
goals.colonies.name@a0b4: colonie fondée
goals.entertainments.name@12cc: divertissement construit
goals.mines.name@d51b: mine construite
messages.age_opens@462d: >-
  L'âge {age.number}, {age}, dure {age.rounds:tour/tours} : {age.points} PV par {age.goal} ; {age.text}.
"{player} has the most {contest}.": "{player} a le plus de {contest}."

bots.steward.name@b3fc: Intendant
bots.steward.text@3127: construit, fait de la recherche et colonise, en pensant aux cartes de victoire

kinds.place.fields.built.name@17f6: bâtiments
kinds.place.fields.lines.name@6864: lignes actives
kinds.place.fields.energy_spent.name@22ca: énergie dépensée ce tour
catalogues.buildings.fields.columns.name@33c4: population requise
catalogues.buildings.fields.from_age.name@aa61: dès l'âge
catalogues.buildings.fields.needs_line.name@916e: demande une ligne
catalogues.buildings.fields.output.name@1b43: rendement
catalogues.buildings.fields.price_list.name@0c69: prix à chaque âge
buildings.habitat.text@b766: un point de population
buildings.laboratory.name@2ef0: Laboratoire
buildings.campus.text@b98e: "un laboratoire sans ligne : science {entry.output:+}"
buildings.power_plant.name@fea5: Centrale
buildings.power_plant.text@8f5a: énergie {entry.output:+}
buildings.mine.text@4a01: un minerai au choix {entry.output:+}
buildings.entertainment.name@93bb: Divertissement
buildings.entertainment.text@965d: culture {entry.output:+}, et une tuile
stats.staffed.name@0154: bâtiments ayant la population requise
stats.working.name@6cdf: bâtiments en marche
stats.spare_energy.name@d849: énergie disponible
actions.build.name@daaa: Construire
actions.build.text@2116: >-
  Payez un bâtiment au prix de l'âge, sur une de vos planètes qui a la population requise. Si vous l'y aviez
  déjà eu, il ne remplit aucun objectif.
actions.build.choose.planet.ask@48b8: Sur quelle planète construisez-vous ?
actions.build.choose.building.ask@7b99: Que construisez-vous sur {planet} ?
actions.build.choose.building.hint.3.show@faa2: pas d'énergie pour sa ligne
actions.build.choose.building.hint.4.show@680b: reconstruit, donc sans objectif rempli
actions.build.requires.in_its_age.refusal@6297: >-
  il faut attendre l'âge {building.from_age.number}, {building.from_age}
actions.line.name@c94f: Basculer une ligne
actions.line.text@0c1b: >-
  Sans coûter l'action. Activez ou coupez une ligne, une fois par ligne avant chacune de vos actions.
actions.line.hint@aac7: marche ou arrêt ; sans coûter l'action
actions.line.choose.planet.ask@02c6: Sur quelle planète ?
actions.line.choose.building.ask@5977: Quelle ligne basculez-vous ?
actions.line.choose.building.hint.1.show@809c: couper
actions.line.choose.building.hint.2.show@8a8a: activer
actions.line.choose.building.refusal@a8ec: aucun bâtiment n'y demande de ligne
actions.line.requires.not_switched_yet.refusal@0abb: vous l'avez déjà basculée depuis votre dernière action
actions.line.requires.has_energy.refusal@fb6b: >-
  il faut {params.line_energy} d'énergie disponible, et la planète en a {planet.spare_energy}
questions.mined_ore.ask@e264: Quel minerai la mine extrait-elle sur {planet} ?
questions.mined_ore.hint@aea0: vous en produisez {player.ore_income(option)}
questions.shut_down.ask@f592: "{planet} manque d'énergie. Quelle ligne s'arrête ?"
"{planet.owner} builds on {planet}: {building}, for {paid}.": >-
  {planet.owner} construit sur {planet} : {building}, pour {paid}.
"The new mine on {planet} yields {ore}.": "Sur {planet}, la nouvelle mine donne : {ore}."
messages.nothing@5e33: rien
messages.line_on@5092: "{planet} active sa ligne : {building}."
messages.line_off@c9ce: "{planet} coupe sa ligne : {building}."

kinds.place.fields.owner.name@8b8c: propriétaire
kinds.place.fields.left_by.name@2eed: abandonnée par
kinds.player.fields.capital.name@58e2: capitale
stats.ore_yield.name@b489: rendement en minerai
stats.science_yield.name@7eef: rendement en science
stats.culture_yield.name@62e8: rendement en culture
actions.settle.name@a542: Coloniser
actions.settle.text@27cc: >-
  Sous votre limite de colonies, dépensez un vaisseau qui colonise sur une planète libre. Ses habitats valent
  votre affinité plus le nombre de votre race pour son type, d'aucun à sa population maximale. Dès
  {params.bonus_affinity} d'affinité, prenez son bonus. Revenir sur une de vos anciennes planètes ne donne ni
  l'un ni l'autre, et ne marque rien.
actions.settle.choose.planet.ask@e123: Quelle planète colonisez-vous ?
actions.settle.choose.planet.hint.2@c992: population {first_habitats(player, planet)} au départ
actions.settle.choose.planet.hint.3@f350: "bonus : {price_in_words(colonisation_bonus(player, planet), 0)}"
actions.settle.choose.planet.hint.4.show@91d3: un retour, qui ne marque rien
actions.settle.choose.planet.refusal@9302: vous n'avez aucun colon
actions.settle.requires.free_planet.refusal@dbce: >-
  votre colon doit d'abord rejoindre une planète que personne ne tient
actions.abandon.name@039b: Abandonner
actions.abandon.text@fa0e: >-
  Quittez une colonie, jamais la capitale. Ses bâtiments restent, mais ses habitats ne peuvent revenir qu'à
  vous.
actions.abandon.hint@d8cb: une colonie, en laissant ses bâtiments
actions.abandon.choose.planet.ask@127e: Quelle colonie abandonnez-vous ?
actions.abandon.choose.planet.refusal@a83a: vous n'avez aucune colonie, et devez garder votre capitale
actions.dismantle.name@c2b6: Démanteler
actions.dismantle.text@8a08: >-
  Quittez une colonie et vendez ses bâtiments, pour {params.resale} des prix de l'âge, arrondi à l'inférieur
  par minerai.
actions.dismantle.hint@60d3: vendre une colonie, pour {params.resale} de ses bâtiments
actions.dismantle.choose.planet.ask@eb98: Quelle colonie vendez-vous ?
actions.dismantle.choose.planet.refusal@a83a: vous n'avez aucune colonie, et devez garder votre capitale
questions.site.ask@3ebb: "{building} : sur quelle planète ?"
questions.give_up.ask@6ac0: >-
  Vous pouvez garder {player.colony_limit:colonie/colonies} en plus de votre capitale. Laquelle
  abandonnez-vous ?
messages.settled@648c: "{player} colonise {planet}, avec une population de {population}."
messages.abandoned@6088: "{player} abandonne {planet}."
messages.sold@cb10: "{player} vend {what}."

kinds.squad.name@3e63: escadre
kinds.squad.fields.owner.name@8b8c: propriétaire
kinds.squad.fields.damage.name@b37f: dégâts
kinds.squad.fields.fired.name@0b46: a tiré
kinds.squad.fields.escorted.name@023a: escortée
kinds.player.fields.role.name@c833: rôle
kinds.player.fields.tactic.name@2a00: tactique
kinds.player.fields.combat_tile.name@ca1c: tuile de combat
kinds.player.fields.focus.name@eee3: cible
stats.power.name@e7b4: puissance
stats.most_shots.name@e4c3: tirs par camp
stats.multiplier.name@5c87: multiplicateur
stats.attack.name@f3a5: attaque
stats.defence.name@3efd: défense
questions.tactic.ask@6d40: >-
  Combat sur {point}, comme {role} : {strength_hint(player, point)} contre {strength_hint(enemy, point)}.
  Quelle tactique, en secret ?
questions.combat_tile.ask@68fd: Ajoutez-vous une tuile à votre carte, en secret ?
questions.combat_tile.options.keep@e84d: La garder
questions.late_tile.ask@1746: Jouez-vous une tuile avant le premier tir ?
questions.late_tile.options.keep@e84d: La garder
questions.slot.ask@1b68: "{left} × {class} à placer, en secret. Dans quel emplacement ?"
questions.slot.hint.1@2b1b: >-
  {option.rank.attack * 100} % en attaque, {option.rank.defence * 100} % en défense
questions.slot_count.ask@5cf6: "{class} : combien vont en {slot} ?"
questions.escorted.ask@6d74: Quel vaisseau isolé est escorté ?
questions.focus.ask@b7d8: Quel emplacement ennemi reçoit tous vos tirs ?
questions.shooter.ask@972e: Lequel de vos emplacements tire ?
questions.target.ask@29db: Quel emplacement ennemi subit {attack} de dégâts ?
messages.combat@eb75: "Combat sur {point} : {attacker} ({attackers}) attaque {defender} ({defenders})."
messages.tactic_shown@00b4: "{player} joue {cards} : ×{multiplier}, initiative {initiative:+}."
"{shooter.owner}: {shooter.slot} ▲{shooter.attack} ──> {target.slot} ■{defence}, {outcome}.": >-
  {shooter.owner} : {shooter.slot} ▲{shooter.attack} ──> {target.slot} ■{defence}, {outcome}.
"down to ■{target.defence_left}": réduit à ■{target.defence_left}
messages.destroyed@9aaa: détruit
messages.ships_lost@eb4a: "{player} perd {ships}."
"{player} falls back to {2}.": "{player} se replie sur {2}."

kinds.player.fields.government_granted.name@cd09: gouvernement accordé par une tuile
catalogues.governments.fields.level.name@39d3: politique requise
catalogues.governments.fields.trend.name@c2a7: tendance
catalogues.governments.fields.colonies.name@24f1: colonies hors capitale
catalogues.governments.fields.builds_on.name@2fa3: garde les bonus de
governments.anarchy.name@c88f: Anarchie
governments.dictatorship.name@ffeb: Dictature
governments.democracy.name@ba3b: Démocratie
governments.federation.name@175a: Fédération
governments.galactic_empire.name@96f3: Empire galactique
governments.colonialism.name@33a9: Colonialisme
governments.democrature.name@769d: Démocrature
governments.democrature.on.round_ending.text@ebfb: l'énergie disponible se change en {entry.trend}
governments.technocracy.name@6697: Technocratie
governments.technocracy.on.round_ending.text@ebfb: l'énergie disponible se change en {entry.trend}
governments.communism.name@7d50: Communisme
governments.communism.on.round_ending.text@ebfb: l'énergie disponible se change en {entry.trend}
stats.colony_limit.name@0638: limite de colonies
actions.government.name@2d24: Changer de gouvernement
actions.government.text@f8e9: >-
  Seulement en première action du tour. Descendez vers tout gouvernement, ou montez dans votre tendance (au
  choix si vous n'en avez pas) autant que votre politique le permet. Monter termine votre tour, sauf vers
  votre favori.
actions.government.hint@6024: seulement en première action
actions.government.choose.government.ask@f3f5: Quel gouvernement désormais ?
actions.government.choose.government.hint.2.show@ab86: termine votre tour
actions.government.choose.government.hint.3.show@fab9: >-
  vous perdez {player.colonies.len() - government.colonies:colonie/colonies}
actions.government.requires.first_action.refusal@9a33: ce doit être votre première action d'un tour
actions.government.requires.reachable.refusal@d855: >-
  depuis votre gouvernement ({player.government}), on ne peut que descendre, ou monter dans sa tendance
questions.regression.ask@265d: Votre gouvernement ({player.government}) tombe. Lequel le remplace ?
"{player} no longer has the right to {player.government}.": >-
  {player} n'a plus droit à son gouvernement ({player.government}).
"{player} sits out the rest of the round.": "{player} ne joue plus de ce tour."

messages.stock@e307: "{what} {stock} ({income:+})"
messages.labelled@46c2: "{label} : {what}"
"{wildcard} any ore": "{wildcard} au choix"
messages.site@cbf3: >-
  {planet.type}, {planet.size} ; gisements {planet.deposits} ; énergie {planet.energies} selon la population
messages.colony@a2e3: >-
  population {planet.population}/{planet.size.population}, {planet.spare_energy} d'énergie disponible
"{planet.hull} lacks {planet.hull_needs} energy": "{planet.hull} : il manque {planet.hull_needs} d'énergie"
"{row} (off)": "{row} (à l'arrêt)"
"held back in this age": sans effet à cet âge
"you gain {parts} as a reward": vous gagnez {parts} en récompense
messages.colony_count@d9bd: "{count:colonie/colonies}"
messages.segments@6155: "{count:segment/segments}"
"{1} only": "{1} seulement"
"held by {point.owner}": à {point.owner}
"combat with {1}": combat contre {1}
"{ships} (military {player.military}, shields {player.shields})": >-
  {ships} (puissance {player.military}, boucliers {player.shields})
messages.market_cell@cd7b: "{value:^4}"
messages.squad@9b38: "{ships} ▲{attack} ■{defence}"
messages.rank_row@e57e: "{player:<9}{slots:^68}"
"──── ▲ attack  ■ defence  {1} ────": ──── ▲ attaque  ■ défense  {1} ────
messages.no_room@26f3: votre gouvernement ({player.government}) ne laisse pas de place pour une colonie
"change government, as the first action of a round": changez de gouvernement, en première action d'un tour
"no government allows more": aucun gouvernement n'en permet plus
"research Politics, then change government": recherchez la Politique, puis changez de gouvernement
"the planet is at its top population, {planet.size.population}": >-
  la planète est à sa population maximale, {planet.size.population}
"a planet can have only {built}": une planète ne peut en avoir que {built}
"it needs population {1}, and the planet has {planet.population}": >-
  il faut {1} de population, et la planète en a {planet.population}
"the senate has banned it": le sénat l'a interdit
"you can use politics {player.politics}, and need {government.level}: research Politics": >-
  votre politique utilisable est de {player.politics}, et il faut {government.level} : recherchez la Politique

kinds.game.fields.market.name@f534: jetons du marché
stats.market_value.name@a64b: valeur sur le marché
actions.trade.name@f847: Échanger
actions.trade.text@ea88: >-
  Vendez au plus {params.largest_trade} d'un minerai contre un autre, au taux du marché noir. Chaque rival
  gagne {params.trade_advantage} AV.
actions.trade.hint@1086: un minerai contre un autre ; chaque rival gagne {params.trade_advantage} AV
actions.trade.choose.sold.ask@cd14: Quel minerai vendez-vous ?
actions.trade.choose.sold.hint@78c7: vaut {game.market_value(sold)} ; vous en avez {player.ore[sold]}
actions.trade.choose.bought.ask@3a5f: Contre quel minerai ?
actions.trade.choose.bought.hint@4500: "{exchange_rate(sold, bought)} pour chaque {sold}"
actions.trade.choose.amount.ask@f682: >-
  Combien vendez-vous en {sold}, à {exchange_rate(sold, bought)} en {bought} l'unité, arrondi à l'inférieur ?
actions.trade.choose.amount.refusal@bd82: vous n'avez pas d'{sold}
"{player} trades {amount} {sold} for {received} {bought}.": >-
  {player} échange {amount} en {sold} contre {received} en {bought}.

stats.steps.name@375f: segments par déplacement
actions.move.name@6548: Déplacer
actions.move.text@346d: >-
  Menez des vaisseaux d'un point à un autre, chacun une fois par tour, d'au plus votre vitesse × son facteur,
  arrondi au supérieur. Ils restent dans l'autonomie d'une de vos planètes, ou s'en rapprochent. S'arrêter sur
  des vaisseaux rivaux déclenche un combat.
actions.move.choose.origin.ask@2606: D'où partent les vaisseaux ?
actions.move.choose.origin.refusal@e1f1: vous n'avez aucun vaisseau qui puisse encore bouger ce tour
actions.move.choose.to.ask@afc7: Où vont-ils depuis {origin} ?
questions.stack.ask@dc6e: "{class} : combien partent vers {to} ?"
"{player} moves {2} to {point}.": "{player} déplace {2} vers {point}."

names.unlimited@f6f2: nombre qui tient lieu d'infini
names.lead_advantage@ff2b: AV pour le concours d'un âge
names.line_energy@2e4c: énergie retenue par une ligne
names.bonus_affinity@bb59: affinité requise pour un bonus de colonisation
names.resale@1849: part remboursée à la revente
names.trend_income@d67b: minerai dû à la tendance d'un gouvernement
names.market_values@66ad: valeurs de la piste du marché
names.trade_advantage@b6d2: AV par rival à chaque échange
names.trades_a_round@275b: échanges par tour
names.largest_trade@b1f3: vente maximale par échange
names.secret_share@cd63: part comptée de la carte secrète
names.award_points@5baf: PV de la fin des âges
names.award_reach@98aa: facteur d'autonomie à la fin des âges
names.most_advantage@8ca1: maximum d'AV
names.seat_advantage@37cd: AV de départ selon la place
names.capital_habitats@296b: habitats de départ
names.escort_factor@e632: facteur d'un vaisseau escorté
names.tech_cost@53d0: science par niveau
names.top_level@0c35: niveau maximal
names.advantage_levels@f5ad: niveaux qui donnent des AV
names.level_advantage@1087: AV pour un tel niveau
names.ages@1362: âges
names.periods@18a3: périodes
names.goals@8de2: objectifs
names.contests@eef1: concours
names.buildings@17f6: bâtiments
names.governments@165e: gouvernements
names.planet_types@b491: types de planète
names.sizes@f030: tailles
names.ores@953a: minerais
names.victory_cards@308c: cartes de victoire
names.measures@84e3: mesures
names.measure@d266: mesure
names.ship_classes@c91d: classes de vaisseau
names.tactics@5ea6: tactiques
names.roles@3000: rôles
names.ranks@b080: rangs
names.slots@ee56: emplacements
names.rewards@2919: récompenses
names.grades@f799: catégories
names.tiles@bd16: tuiles
names.military_4@8773: première récompense militaire
names.military_5@eecb: dernière récompense militaire
names.shields_2@9f8e: première récompense de boucliers
names.shields_5@659b: dernière récompense de boucliers
names.speed_2@8b87: première récompense de vitesse
names.speed_4@15cf: deuxième récompense de vitesse
names.speed_5@c688: dernière récompense de vitesse
names.affinity_2@a946: première récompense d'affinité
names.affinity_5@1bcf: dernière récompense d'affinité
names.politics_5@cdfe: récompense de politique
names.government@9c01: gouvernement
names.ore@bf9b: minerai
names.ships@e1ad: vaisseaux
names.races@8068: races
names.technologies@b75f: technologies
names.bonus@967d: bonus
names.culture@cf18: culture
names.initiative@9335: initiative
names.mines@c4bf: mines
names.points@cf88: points
names.race@11f3: race
names.science@e488: science
names.type@fa9c: type
names.uranium@84e2: uranium
names.production@2816: production
names.total@3a4f: total

kinds.place.fields.size.name@18ae: taille
kinds.place.fields.energies.name@0c1a: énergie par population
kinds.place.fields.deposits.name@e259: gisements
kinds.place.fields.bonus.name@9d08: bonus de colonisation
catalogues.sizes.fields.population.name@db8b: population maximale
planet_types.telluric.name@9194: tellurique
planet_types.gas.name@b6a4: gazeuse
planet_types.frozen.name@696e: gelée
planet_types.oceanic.name@2aad: océanique
planet_types.barren.name@60b2: stérile
planet_types.volcanic.name@c635: volcanique

catalogues.races.fields.ore.name@3bb2: minerai de départ
catalogues.races.fields.caps.name@482a: maximum par planète
catalogues.races.fields.capitals.name@0865: capitales
catalogues.races.fields.favourite.name@47f7: gouvernement favori
catalogues.races.fields.fleet.name@f209: vaisseaux de départ
catalogues.races.fields.head_start.name@63e4: avance
catalogues.races.fields.affinities.name@76ba: affinités
catalogues.races.fields.golden_ages.name@b324: âges d'or
catalogues.races.fields.windfall.name@3870: production en plus à ces âges
catalogues.races.fields.windfall_ore.name@f9d2: minerai en plus à ces âges
races.humans.effects.ore_income.text@2fbc: "{entry.windfall_ore}, âge : {entry.golden_ages}"
races.brachies.effects.science_income.text@8d4c: "âges : {entry.golden_ages}"
races.mecas.effects.ore_income.text@2fbc: "{entry.windfall_ore}, âge : {entry.golden_ages}"
races.kelvins.effects.ore_income.text@2fbc: "{entry.windfall_ore}, âge : {entry.golden_ages}"
races.ethers.effects.ore_income.text@2fbc: "{entry.windfall_ore}, âge : {entry.golden_ages}"

kinds.former_colony.name@78b7: ancienne colonie
kinds.former_colony.fields.owner.name@8b8c: propriétaire
kinds.former_colony.fields.planet.name@fdb3: planète
kinds.former_colony.fields.built.name@1ac7: maximum de bâtiments laissés
kinds.player.fields.ships_to_replace.name@cdb1: vaisseaux à remplacer

stats.ore_income.name@bc14: production de minerai
stats.science_income.name@c4db: production de science
stats.culture_income.name@12a7: production de culture
questions.pay_ore.ask@8b9e: Reste {left} à payer en minerai au choix, sur {player.ore}. Combien en {ore} ?
questions.take_ore.ask@e5c2: Reste {left} à prendre en minerai au choix ({ores}). Combien en {ore} ?
messages.gains@43ac: "{player} gagne {what}."
messages.science@e37d: "{amount} de science"

kinds.game.fields.victory_deck.name@ba1a: cartes de victoire restantes
kinds.game.fields.period_cards.name@308c: cartes de victoire
kinds.player.fields.secret_card.name@828b: carte secrète
kinds.player.fields.goal_points.name@a269: PV des objectifs
kinds.player.fields.tile_points.name@b374: PV des tuiles
kinds.player.fields.period_points.name@5830: PV des cartes de victoire
kinds.player.fields.award.name@0f5a: PV de la fin des âges
catalogues.victory_cards.fields.points.name@af6b: PV pour chacun
victory_cards.mining.name@60d6: Minière
victory_cards.mining.text@4a58: "{entry.points} PV par acier produit"
victory_cards.economic.name@83eb: Économique
victory_cards.economic.text@9f7e: "{entry.points} PV par or produit"
victory_cards.nuclear.name@a6ee: Nucléaire
victory_cards.nuclear.text@105e: "{entry.points} PV par uranium produit"
victory_cards.scientific.name@c07f: Scientifique
victory_cards.scientific.text@c1f7: "{entry.points} PV par science produite"
victory_cards.cultural.name@88a7: Culturelle
victory_cards.cultural.text@00df: "{entry.points} PV par culture en réserve"
victory_cards.military.name@f7bc: Militaire
victory_cards.military.text@b5d3: "{entry.points} PV par croiseur"
victory_cards.technological.name@8014: Technologique
victory_cards.technological.text@7f15: "{entry.points} PV par niveau de technologie"
victory_cards.colonial.name@55a7: Coloniale
victory_cards.colonial.text@3d5d: "{entry.points} PV par planète, capitale comprise"
victory_cards.demographic.name@ecb7: Démographique
victory_cards.demographic.text@7a01: "{entry.points} PV par point de population"
victory_cards.crushing.name@65dd: Écrasante
victory_cards.crushing.text@2acb: "{entry.points} PV par grande planète"
score.goals.name@e29c: Objectifs des âges
score.goals.text@1aa9: Marqués aussitôt, chaque fois que vous remplissez l'objectif de l'âge.
score.tiles.name@d268: Tuiles
score.tiles.text@69fe: Marqués aussitôt, par chaque exemplaire d'une tuile permanente.
score.first_period.name@6a1c: Carte de la première période
score.first_period.text@f84b: Sa valeur à la fin de cette période.
score.second_period.name@eaa3: Carte de la seconde période
score.second_period.text@f84b: Sa valeur à la fin de cette période.
score.award.name@e449: Fin des âges
score.award.text@9b55: >-
  {params.award_points} PV à ceux qui ont le plus de divertissements, s'ils en ont, à au plus
  {params.award_reach} × leur autonomie de leur capitale, hors effet de l'âge.
score.secret_card.name@6a4d: Carte secrète
score.secret_card.text@496e: "{params.secret_share} de sa valeur finale, arrondi à l'inférieur."
victories.points.name@76f1: le plus de points de victoire
victories.points.text@81ae: après le dernier âge ; les ex æquo gagnent ensemble
messages.scores@53f5: "{player} marque {points} PV ({source})."
"The {period} is scored by {card}: {card.text}.": "La {period} se compte avec la carte {card} : {card.text}."
"The {period} ends, and its card is about to score: {card}.": >-
  La {period} s'achève, et sa carte va être comptée : {card}.
messages.secret_card@325b: >-
  {player} a pour carte secrète {card} : {card.text}, comptée à {params.secret_share}.
messages.secret_share@d944: "carte secrète : {card}, à {params.secret_share}"
"the most entertainment": le plus de divertissements

kinds.game.fields.passed.name@764b: mesures votées
catalogues.measures.fields.sort.one_of.decree@7bd3: décret
catalogues.measures.fields.sort.one_of.resolution@3df5: résolution
catalogues.measures.fields.sort.name@7e3c: type
catalogues.measures.fields.cost.name@7c9f: coût
catalogues.measures.fields.amount.name@b169: quantité
catalogues.measures.fields.skips.name@aaab: supprime
catalogues.measures.fields.bans.name@0202: interdit
measures.subsidy.name@03e5: Subvention
measures.subsidy.text@ff46: "{entry.amount} de minerai au choix"
measures.market_reset.name@6355: Remise à zéro
measures.market_reset.text@1762: tous les jetons du marché reviennent au milieu
measures.festival.text@89e6: un divertissement gratuit, avec sa tuile
measures.renewal.name@0b81: Renouveau
measures.renewal.text@02b4: "supprime un âge : {entry.skips}"
measures.colony_cap.name@4545: Plafond colonial
measures.colony_cap.effects.colony_limit.text@e35e: pour tous
measures.tyranny_ban.name@a17e: Interdiction de la tyrannie
measures.tyranny_ban.text@228d: "interdit : {entry.bans}"
stats.advantage_gain.name@6638: AV gagnés
actions.senate.name@e551: Sénat
actions.senate.text@e86c: Dépensez des AV pour une mesure encore ouverte.
actions.senate.hint@3d49: dépenser vos AV ({player.advantage})
actions.senate.choose.measure.ask@9916: Quelle mesure faites-vous voter ?
actions.senate.requires.not_passed_yet.refusal@e4bf: cette mesure est déjà votée
actions.senate.requires.possible.refusal@b4f4: son effet ({measure.text}) est impossible pour l'instant
messages.advantage@d13f: "{amount} AV"
"{player} passes a {measure.sort}, {measure}: {measure.text}.": >-
  {player} fait voter {measure} ({measure.sort}) : {measure.text}.

setup.table.text@da38: >-
  Tirez une carte de victoire visible par période, et une secrète par joueur. Le premier âge s'ouvre.
actions.pick_race.text@eaf0: >-
  Prenez une de ses capitales, avec {params.capital_habitats:habitat/habitats} et ses vaisseaux, puis son
  minerai et un niveau dans son avance. Selon votre place, gagnez {params.seat_advantage} points d'avantage
  (AV).
actions.pick_race.choose.race.hint.6@8085: préfère {race.favourite}
questions.capital.ask@568e: Quelle planète est votre capitale ? Voyez la `carte`.
"{player} starts on {capital}.": "{player} commence sur {capital}."

sheets.ages.notes.levels@e83d: >-
  Un âge change les niveaux utilisables, jamais les niveaux acquis. Aucun ne descend sous zéro.
sheets.ages.text.1.show@5d6d: "{text(\"tech_points\", entry.tech_points)} chacun, à l'ouverture"
sheets.prices.name@d080: Prix
sheets.buildings.notes.population@4bd5: >-
  Le premier bâtiment d'une sorte, le deuxième et ainsi de suite exigent la population indiquée, pour être
  construits et pour fonctionner. Les habitats s'arrêtent à la population maximale. Un bâtiment qui donne une
  tuile en donne une majeure s'il est le dernier de sa sorte sur la planète.
sheets.buildings.notes.lines@92d5: >-
  Une ligne alimente tous les bâtiments d'une sorte sur une planète, et retient {params.line_energy}
  d'énergie. Si les lignes dépassent l'énergie de la planète, coupez-en. Ce que ni elles ni le chantier n'ont
  pris ce tour est disponible.
sheets.buildings.columns.counts_as.name@3b04: compte comme
sheets.technologies.notes.advantage@a3d2: >-
  Chaque récompense est versée une fois. Chacun des niveaux {params.advantage_levels} donne aussi
  {params.level_advantage} AV.
sheets.technologies.columns.track.name@7b8a: par niveau, dès zéro
sheets.governments.notes.start@765b: >-
  Chacun commence en {game.first_player.government}. Si votre gouvernement est interdit, ou exige plus que
  votre politique utilisable, prenez-en aussitôt un plus bas. Abandonnez les colonies en trop. L'énergie se
  change en minerai à la fin du tour, à un pour un.
sheets.market.name@66b2: Marché noir
sheets.market.notes.rate@a0c2: >-
  Le jeton de chaque minerai part du milieu. Vous recevez la quantité vendue × sa valeur ÷ la valeur du
  minerai acheté, arrondi à l'inférieur. Puis le jeton du vendu descend d'une ligne et celui de l'acheté monte
  d'une ligne, s'ils le peuvent.
sheets.market.columns.value.name@e80c: valeur
sheets.market.columns.tokens.name@712b: jetons
sheets.planets.name@9a3e: Planètes
sheets.planets.notes.ores@4e01: Le minerai est donné en {ores.join("/")}.
sheets.planets.columns.size.name@18ae: taille
sheets.planets.columns.population.name@db8b: population maximale
sheets.planets.columns.energies.name@0c1a: énergie par population
sheets.planets.columns.deposits.name@e259: gisements
sheets.ship_classes.columns.price.name@8bc0: prix
sheets.combat.notes.cards@7889: >-
  Cartes. Celui qui arrive attaque, tout comme les rivaux présents là où un vaisseau est lancé. Chaque camp
  choisit en secret une tactique de son rôle, et peut y joindre une tuile de combat. On révèle ; seule la
  tuile est dépensée. Qui n'en a pas joué le peut encore, une fois les formations révélées.
sheets.combat.notes.formations@7a85: >-
  Formations. Chaque camp place en secret tous ses vaisseaux, dans les rangs de sa carte. La puissance d'un
  vaisseau vaut votre puissance militaire × son facteur. Attaque d'un emplacement : puissance de ses vaisseaux
  armés × part du rang × multiplicateur. Défense : puissance de tous ses vaisseaux × part du rang ×
  multiplicateur, plus vos boucliers. Gardez les fractions.
sheets.combat.notes.fire@442e: >-
  Tirs. Ajoutez l'initiative de la carte à celle du rôle
  ({roles.map(|role| [role, role.initiative].join(" "))}). La plus haute tire d'abord, le défenseur à égalité,
  puis on alterne. Chaque emplacement doté d'attaque tire une fois, sur un emplacement du premier rang ennemi
  occupé. Les dégâts se cumulent, et un tir qui ne laisse aucune défense détruit tout l'emplacement. Si les
  deux camps survivent, l'attaquant retourne d'où il vient.
sheets.tiles.notes.copies@2f3e: >-
  Choisissez parmi celles qui restent. Exemplaires par tuile —
  {grades.map(|grade| copies_in_words(grade)).join(" ; ")}.
sheets.tiles.notes.replacements@2fe0: >-
  Un vaisseau est un remplacement s'il compense un vaisseau de sa classe vendu, perdu au combat ou dépensé
  pour revenir sur une planète.
sheets.tiles.columns.taken.name@405f: prises
sheets.senate.name@e551: Sénat
sheets.senate.notes.sorts@953c: >-
  Pour toute la table, un décret se vote une fois par âge, et une résolution une fois pour toutes. Un âge ne
  se supprime qu'avant de s'ouvrir. Nul ne garde plus de {params.most_advantage} AV.
sheets.senate.columns.passed.name@0b0d: votée
sheets.galaxy.name@0cd5: Galaxie
sheets.galaxy.legend@4a01: >-
  Une planète porte sa population maximale. Chaque segment, entre planètes ou ancres, coûte un pas.
sheets.stocks.name@c0a0: "Feuille de jeu : une par joueur"
sheets.stocks.notes.levels@81f2: "{level_boxes()} · points de technologie ____ · AV ______"
sheets.stocks.columns.stock.name@dc0c: réserve
sheets.colonies.name@7b25: Vos planètes
sheets.colonies.notes.former@155f: >-
  Planètes quittées, et leurs bâtiments ____________________ · vaisseaux à remplacer ________
sheets.colonies.columns.lines.name@6864: lignes actives
sheets.colonies.columns.mines.name@7077: minerai des mines
sheets.colonies.columns.hull.name@d580: vaisseau en chantier
sheets.points.name@7175: Tours et PV
sheets.points.columns.rounds.name@10cc: tours
sheets.points.columns.cards.name@94c4: cartes et fin
sheets.formation.columns.attack.name@f3a5: attaque
sheets.formation.columns.defence.name@3efd: défense
sheets.formation.columns.damage.name@b37f: dégâts
"{1} at level {reward.level}": "{1} au niveau {reward.level}"
messages.copies_for@0d1c: ×{copies} à {seats:joueur/joueurs}

kinds.place.fields.hull.name@d580: vaisseau en chantier
kinds.place.fields.hull_needs.name@2998: énergie qui lui manque
catalogues.ship_classes.fields.speed.name@a636: facteur de vitesse
catalogues.ship_classes.fields.power.name@61a7: facteur de puissance
catalogues.ship_classes.fields.armed.name@4ca0: armé
catalogues.ship_classes.fields.settles.name@e119: colonise
catalogues.ship_classes.fields.price.name@8bc0: prix
catalogues.ship_classes.fields.energy.name@8e0e: énergie de construction
catalogues.ship_classes.fields.stock.name@a57b: maximum par joueur
catalogues.ship_classes.fields.letter.name@d78c: dans les dessins
ship_classes.fighter.name@5285: Chasseur
ship_classes.cruiser.name@a4f6: Croiseur
ship_classes.colony_ship.name@752a: Colon
actions.ship.name@1af1: Chantier
actions.ship.text@b635: >-
  Payez le minerai d'un vaisseau pour le commencer, un à la fois par planète. Cette action et les suivantes y
  versent l'énergie disponible de la planète, et en exigent. Il est lancé dès qu'il a toute son énergie.
actions.ship.hint@0750: commencer ou continuer un vaisseau
actions.ship.choose.planet.ask@d911: Quelle planète construit un vaisseau ?
actions.ship.choose.class.ask@cae6: Quel vaisseau {planet} construit-elle ?
actions.ship.choose.class.hint.1.show@1dd5: il manque {planet.hull_needs} d'énergie
actions.ship.choose.class.hint.2.show@be88: "{class.energy} d'énergie à y verser"
actions.ship.choose.class.hint.3@0795: >-
  vitesse {round_up(player.speed * class.speed)}, puissance {player.military * class.power}
actions.ship.choose.class.hint.4.show@5fef: un remplacement, sans PV de tuile
actions.ship.requires.has_energy.refusal@dd11: "{planet} n'a pas d'énergie disponible ce tour"
actions.ship.requires.in_stock.refusal@33f8: vous en avez déjà {class.stock}, le maximum par joueur
actions.sell.name@36cd: Vendre un vaisseau
actions.sell.text@2575: Récupérez {params.resale} de son prix, arrondi à l'inférieur par minerai.
actions.sell.hint@6e54: pour {params.resale} de son prix
actions.sell.choose.ship.ask@eded: Quel vaisseau vendez-vous ?
actions.sell.choose.ship.hint@b409: sur {ship.at}, pour {price_in_words(refund_on(ship.class.price), 0)}
actions.sell.choose.ship.refusal@553b: vous n'avez aucun vaisseau
questions.harbour.ask@bc96: "{ships} : sur quelle planète ?"
messages.hull_grows@0f7f: >-
  {player} construit un vaisseau sur {planet} : {class}, auquel il manque {energy} d'énergie.
"{planet.owner} launches at {planet}: {classes}.": "{planet.owner} met en service sur {planet} : {classes}."

catalogues.tactics.fields.roles.name@d9da: pour
catalogues.tactics.fields.multiplier.name@5c87: multiplicateur
catalogues.tactics.fields.escorts_in.name@af5e: rang du vaisseau escorté
catalogues.ranks.fields.attack.name@6839: part de puissance en attaque
catalogues.ranks.fields.defence.name@3d40: part de puissance en défense
roles.attacker.name@f672: attaquant
roles.defender.name@eb39: défenseur
tactics.normal.name@f88d: Normale
tactics.assault.name@811e: Assaut
tactics.turtle.name@81e6: Tortue
tactics.surprise_attack.name@6021: Attaque surprise
tactics.focused_fire.name@22a2: Tir focalisé
tactics.focused_fire.on.formations_drawn.text@faca: >-
  tous vos tirs visent un seul emplacement, de n'importe quel rang
tactics.kamikaze.on.firing_over.text@0b63: votre flotte est perdue après le combat
tactics.escort.name@fab7: Escorte
tactics.escort.effects.multiplier.text@cc2a: pour un vaisseau seul dans un emplacement {entry.escorts_in}
tactics.guerrilla.name@fb47: Guérilla
tactics.retreat.name@0ad2: Retraite

kinds.player.fields.tech_points.name@00a7: points de technologie
catalogues.rewards.fields.technology.name@8767: technologie
catalogues.rewards.fields.level.name@7c70: niveau
catalogues.rewards.fields.tech_points.name@00a7: points de technologie
technologies.military.name@f7bc: Puissance militaire
technologies.military.text@cc9e: puissance d'un croiseur
technologies.shields.name@f64e: Boucliers
technologies.shields.text@882f: défense en plus par emplacement en combat
technologies.speed.name@3560: Vitesse
technologies.speed.text@c816: segments par déplacement d'un croiseur
technologies.range.name@a2af: Autonomie
technologies.range.text@654e: segments permis depuis vos planètes
technologies.affinity.name@ee17: Affinité
technologies.affinity.text@15f7: bonus de colonisation et habitats gratuits
technologies.politics.name@6ab8: Politique
technologies.politics.text@8320: gouvernements, donc colonies
stats.military.name@a594: puissance militaire
stats.shields.name@0671: boucliers
stats.affinity.name@33ae: affinité
stats.politics.name@2c55: politique
stats.speed.name@200e: vitesse
stats.range.name@8d5c: autonomie
stats.research_cost.name@a363: prix d'un niveau
actions.research.name@14c9: Rechercher
actions.research.text@72db: >-
  Gagnez un niveau, jusqu'à {params.top_level}, pour un point de technologie ou, à défaut, {params.tech_cost}
  de science.
actions.research.choose.technology.ask@e4e3: Quelle technologie gagne un niveau ?
actions.research.choose.technology.refusal@0289: toutes vos technologies sont au niveau {params.top_level}
messages.tech_points@2015: "{count:point/points} de technologie"

kinds.game.fields.tiles_left.name@2544: tuiles disponibles
catalogues.grades.fields.copies.name@b6e7: exemplaires selon le nombre de joueurs
catalogues.tiles.fields.grade.name@c48a: catégorie
catalogues.tiles.fields.timing.name@0a35: usage
catalogues.tiles.fields.timing.one_of.at_once@d865: immédiate
catalogues.tiles.fields.timing.one_of.permanent@0f50: permanente
catalogues.tiles.fields.timing.one_of.combat@f139: gardée pour un combat
catalogues.tiles.fields.timing.one_of.politics@e40a: gardée pour changer de gouvernement
catalogues.tiles.fields.amount.name@b169: quantité
catalogues.tiles.fields.multiplier.name@5c87: multiplicateur
catalogues.tiles.fields.brings.name@bc48: instaure
catalogues.tiles.fields.waives_level.name@cd8f: sans niveau requis
grades.normal.name@bbd2: normale
grades.major.name@3356: majeure
tiles.ore_vein.name@84cc: Filon
tiles.ore_vein.text@ff46: "{entry.amount} de minerai au choix"
tiles.favour.name@c9df: Faveur
tiles.volunteers.name@ba11: Volontaires
tiles.volunteers.text@734d: "un vaisseau gratuit : {entry.ships}"
tiles.insight.name@3209: Intuition
tiles.wormhole.name@71c1: Trou de ver
tiles.wormhole.text@dbbb: >-
  déplace une pile de {entry.amount} segments au plus, sans tenir compte de la vitesse ni de l'autonomie
tiles.academy.name@8458: Académie
tiles.academy.on.level_gained.text@e011: "{entry.amount} PV par niveau de technologie à venir"
tiles.charter.name@c60b: Charte
tiles.charter.on.colony_founded.text@f99e: "{entry.amount} PV par colonie à venir"
tiles.dockyard.name@98ce: Arsenal
tiles.dockyard.on.ship_built.text@6d4c: "{entry.amount} PV par vaisseau construit ensuite, hors remplacement"
tiles.veterans.name@4880: Vétérans
tiles.veterans.text@4fda: >-
  pour un combat, ×{entry.multiplier} et initiative {entry.initiative:+} remplacent ceux de la carte
tiles.treaty.name@cb04: Traité
tiles.treaty.text@312a: "instaure un gouvernement sans niveau requis : {entry.brings}"
tiles.mother_lode.name@04a5: Grand filon
tiles.mother_lode.text@ff46: "{entry.amount} de minerai au choix"
tiles.pioneers.name@7ef0: Pionniers
tiles.pioneers.text@734d: "un vaisseau gratuit : {entry.ships}"
tiles.breakthrough.name@c196: Percée
tiles.new_town.name@feb3: Ville nouvelle
tiles.new_town.text@ee02: un habitat gratuit
tiles.university.name@fa2a: Université
tiles.university.on.level_gained.text@e011: "{entry.amount} PV par niveau de technologie à venir"
tiles.dominion.on.colony_founded.text@f99e: "{entry.amount} PV par colonie à venir"
tiles.admiralty.name@f3dd: Amirauté
tiles.admiralty.on.ship_built.text@6d4c: "{entry.amount} PV par vaisseau construit ensuite, hors remplacement"
tiles.elite.name@46de: Élite
tiles.elite.text@4fda: >-
  pour un combat, ×{entry.multiplier} et initiative {entry.initiative:+} remplacent ceux de la carte
tiles.revolution.name@9643: Révolution
tiles.revolution.text@7fd9: instaure tout gouvernement que votre niveau permet
actions.reform.name@1f3a: Réformer par tuile
actions.reform.text@60e3: >-
  Sans coûter l'action. Dépensez une tuile politique : à votre tour, quand votre gouvernement tombe, en
  entrant en combat, ou juste avant le décompte d'une période.
actions.reform.hint@0844: sans coûter l'action
actions.reform.choose.tile.ask@2cc8: Quelle tuile utilisez-vous ?
actions.reform.choose.tile.refusal@6901: vous n'avez aucune tuile qui change de gouvernement
actions.reform.choose.government.ask@f3f5: Quel gouvernement désormais ?
actions.reform.choose.government.refusal@772e: cela ne changerait rien
actions.reform.requires.not_banned.refusal@f077: le sénat l'a interdit
actions.jump.name@a165: Sauter
actions.jump.choose.origin.ask@2606: D'où partent les vaisseaux ?
actions.jump.choose.to.ask@afc7: Où vont-ils depuis {origin} ?
questions.tile.ask@8d1e: Quelle tuile prenez-vous ?
"{player} takes a tile, {tile}: {tile.text}.": "{player} prend la tuile {tile} : {tile.text}."
"{player} uses a tile: {tile}.": "{player} utilise la tuile {tile}."

status.1.show@9f18: |
  {game.age}, jusqu'au tour {game.age_ends} · {player.score} PV · {player.advantage} AV
  {stocks_in_words(player)}
views.empire.lines.limit@2421: >-
  Colonies {player.colonies.len()} sur {player.colony_limit} · Tuiles : {player.tiles}
views.empire.columns.levels.name@73e4: niveaux
views.empire.columns.planets.name@17cc: planètes
views.planets.name@9a3e: Planètes
views.planets.lines.ores@4e01: Le minerai est donné en {ores.join("/")}.
views.planets.columns.owner.name@5671: joueur
views.planets.columns.energy.name@d849: énergie dispo.
views.worlds.name@2be7: Mondes libres
views.worlds.lines.ores@4e01: Le minerai est donné en {ores.join("/")}.
views.worlds.columns.distance.name@fa02: distance
views.worlds.columns.deposits.name@e259: gisements
views.ships.name@f6ff: Vaisseaux
views.ships.columns.at.name@45a9: position
views.ships.columns.owner.name@8b8c: joueur
views.ships.columns.power.name@e7b4: puissance
views.ships.columns.ready.name@ccf2: à déplacer
views.technologies.lines.price@6c91: >-
  Un niveau de technologie coûte {params.tech_cost} de science, ou un point de technologie. Vous avez
  {player.science} de science et {player.tech_points:point/points}.
views.technologies.columns.levels.name@ce18: niveau par joueur
views.technologies.columns.next.name@c0dd: votre prochain niveau
views.governments.name@4168: Gouvernements
views.governments.columns.level.name@2c55: politique
views.governments.columns.trend.name@c2a7: tendance
views.governments.columns.effect.show.1.show@9fee: interdit
views.ages.name@852b: Âges
views.ages.lines.now@404f: "{game.age}, jusqu'au tour {game.age_ends}"
views.ages.columns.rounds.name@10cc: tours
views.ages.columns.goal.name@af6b: PV par
views.ages.columns.effects.name@a961: effets
views.ages.columns.contest.name@5bfc: AV au meilleur en
views.prices.name@d080: Prix
views.prices.lines.research@6c91: >-
  Un niveau de technologie coûte {params.tech_cost} de science, ou un point de technologie. Vous avez
  {player.science} de science et {player.tech_points:point/points}.
views.prices.columns.price.name@7e63: à cet âge
views.prices.columns.columns.name@33c4: population requise
views.market.name@66b2: Marché noir
views.market.lines.rule@cd1c: >-
  Un échange pousse le minerai vendu à droite et l'acheté à gauche, et donne {params.trade_advantage} AV à
  chaque rival.
views.market.columns.track.name@e80c: valeur
views.market.columns.rates.name@d170: une unité achète
views.senate.name@e551: Sénat
views.senate.lines.advantage@fe8a: Vous avez {player.advantage} AV.
views.senate.columns.passed.name@0b0d: votée
views.cards.name@9e3b: Cartes de victoire
views.cards.columns.worth.name@5f55: valeur actuelle, par joueur
views.tiles.name@d268: Tuiles
views.tiles.columns.left.name@041c: reste
views.combat.columns.attack.name@f3a5: attaque
views.combat.columns.defence.name@3d9a: défense restante
views.combat.columns.fired.name@0b46: a tiré
map.legend@a6c6: >-
  @ grande, O moyenne, o petite, • ancre, [1] planète du joueur 1, 1:2f ses vaisseaux ({class_letters()})

glossary.vp.name@099f: PV (points de victoire)
glossary.vp.text@084a: >-
  Le plus de PV l'emporte. Ils viennent des objectifs des âges, des tuiles, des cartes de victoire et de la
  fin des âges. Votre total compte déjà votre carte secrète, à sa valeur du moment. `voir score` donne le
  détail.
glossary.av.name@194b: AV (points d'avantage)
glossary.av.text@8495: >-
  Ce que vous dépensez au sénat ; ils ne marquent rien. Ils viennent de votre place, des concours, des niveaux
  de technologie, des tuiles et des échanges de vos rivaux. Vous en gardez {params.most_advantage} au plus.
glossary.ore@4b0a:
  Ce que coûtent bâtiments et vaisseaux. Trois nombres entre barres se lisent {ores.join("/")}.
glossary.any_ore@020f: Une part d'un prix, ou un don, dans le mélange de minerais que vous voulez.
glossary.steel@73b1: Un minerai. Vaisseaux, mines et centrales en demandent.
glossary.gold@8c39: Un minerai. Les divertissements surtout en demandent.
glossary.uranium@1353: Un minerai. Laboratoires, centrales et croiseurs en demandent.
glossary.science@ca92:
  Ce que produisent les laboratoires. Un niveau de technologie en coûte {params.tech_cost}.
glossary.culture@352f: >-
  Ce que produisent les divertissements. Elle ne se dépense pas, et compte pour les concours et pour une carte
  de victoire.
glossary.energy@4050: >-
  Ce qu'une planète a chaque tour, pour ses lignes et son chantier. La part encore inutilisée est disponible.
glossary.population@0518: >-
  Les habitats d'une planète, abrégés en pop. Plus elle en a, plus elle extrait et plus elle peut bâtir.
glossary.deposit@38b9: Le maximum d'un minerai que la population d'une planète peut extraire en un tour.
glossary.line@6ae9: >-
  Ce qui alimente tous les bâtiments d'une sorte sur une planète. Active, elle retient {params.line_energy}
  d'énergie.
glossary.technology_point@c6b2: Un niveau gratuit. `rechercher` le dépense avant toute science.
glossary.reward@1c23: Ce que vous recevez, une fois, en atteignant un niveau de technologie.
glossary.colony@cc5e: >-
  Une de vos planètes, hors capitale. Votre gouvernement les limite : aucune en {governments.anarchy}.
glossary.tendency@d5a3: Une famille de gouvernements, au nom d'un minerai. Vous ne montez que dans la vôtre.
glossary.contest@075e: >-
  À la fin d'un âge, la plus grande réserve de science ou de culture gagne {params.lead_advantage} AV.
glossary.period@89be: Une suite d'âges, à la fin de laquelle une carte de victoire compte pour tous.
glossary.decree@1853: Une mesure du sénat qui peut se voter une fois par âge.
glossary.resolution@0089: Une mesure du sénat qui se vote une fois pour toutes.
glossary.anchor@4d52: Un point d'une route entre deux planètes, dessiné •. Les vaisseaux peuvent s'y arrêter.
glossary.segment@4b04: Un pas d'une planète ou d'une ancre à la suivante.
glossary.slot@ad28: >-
  Une case pour vos vaisseaux en combat, comme {slots.s2a}. Ils y tirent et y meurent ensemble. ▲ est son
  attaque, et ■ sa défense.
glossary.rank@eeb5: Une rangée d'emplacements, de {ranks.first()} à l'avant à {ranks.last()} à l'arrière.
names.any_ore@cc54: au choix
names.steel@1f35: acier
names.gold@a680: or
names.energy@ef2f: énergie
names.population@d1ae: population
names.deposit@e445: gisement
names.line@4f59: ligne
names.technology_point@c653: point de technologie
names.reward@d48b: récompense
names.colony@54d3: colonie
names.tendency@c2a7: tendance
names.contest@927f: concours
names.period@ef94: période
names.decree@7bd3: décret
names.resolution@3df5: résolution
names.anchor@acfd: ancre
names.segment@4ea9: segment
names.slot@fe31: emplacement
names.rank@eb38: rang
