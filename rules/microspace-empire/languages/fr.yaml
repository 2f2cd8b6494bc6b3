about@2b31: Conquérez les étoiles autour de votre Monde Natal, et gardez-les malgré révoltes et invasions.
credits@2959: Un jeu de Robert Bartelli (v.92). Cette adaptation n'est pas officielle.
licence@e3ac: Ces feuilles sont sous licence MIT. Le jeu et son nom appartiennent à leurs ayants droit.
setup.decks.text@d2ee: >-
  Partez du Monde Natal. Mélangez chaque paquet de systèmes. Mélangez les événements, et écartez-en
  {game.year.set_aside} sans regarder.
phases.conquest.name@550e: Conquête
phases.conquest.text@d4c3: Une action au choix, ou passez.
phases.collection.name@e4d2: Collecte
phases.collection.text@8b97: >-
  Gagnez ce que produisent vos systèmes. Vous pouvez stocker {params.storage} de chaque ressource ; le reste
  est perdu.
phases.development.name@319a: Développement
phases.development.text@560d: Chaque action une fois au plus, dans l'ordre voulu.
phases.event.name@c403: Événement
phases.event.text@0382: >-
  Piochez un événement. Une révolte ou une invasion lance {params.die} + sa force de l'année : si le total
  atteint la résistance, le système se retrouve sans allégeance. Le hasard départage les plus faibles. Le
  Monde Natal n'est visé que s'il est seul, et tombe alors sans jet, sauf s'il est à l'abri cette année.
phases.calendar.name@7e17: Calendrier
phases.calendar.text@2931: >-
  Si les événements sont épuisés, l'année suivante commence : mélangez-les tous, et écartez-en le nombre prévu
  sans regarder.

bots.governor.name@0056: Gouverneur
bots.governor.text@bbb5: s'arme d'abord, puis attaque quand le risque en vaut la peine

kinds.player.fields.on_strike.name@ebba: en grève
catalogues.resources.fields.military_price.name@6d9f: prix de la puissance militaire
stats.storage.name@cbb2: stockage
stats.most_military.name@d355: puissance militaire maximale
stats.strike_share.name@48c5: part collectée pendant une grève (arrondie au-dessus)
stats.trades.name@2635: échanges par tour
actions.trade.name@f847: Échanger
actions.trade.text@4e5a: >-
  Si une technologie vous donne un échange, cédez {params.trade_price} d'une ressource contre
  {params.trade_yield} d'une autre, même en grève.
actions.trade.hint@eff0: "{params.trade_price} contre {params.trade_yield}"
actions.trade.choose.sold.ask@caec: Que donnez-vous ?
actions.trade.choose.bought.ask@efde: Que recevez-vous ?
actions.trade.choose.bought.hint@f033: donne {params.trade_yield} en {bought}
actions.trade.requires.has_room.refusal@85f9: votre stock de {bought} est plein
actions.build.name@daaa: Construire
actions.build.text@c65d: "Puissance militaire {params.military_built:+}, jusqu'à {params.most_military}."
actions.build.hint@2c57: donne {params.military_built} de puissance militaire
"You collect: {kept}.": "Vous collectez : {kept}."
You trade {params.trade_price} {sold} for {params.trade_yield} {bought}.: >-
  Vous échangez {params.trade_price} en {sold} contre {params.trade_yield} en {bought}.
Your military rises to {player.military}.: Votre puissance militaire passe à {player.military}.

kinds.game.fields.year.name@425e: année
kinds.game.fields.event_deck.name@bb7d: événements
kinds.player.fields.defeated.name@6625: vaincu
catalogues.years.fields.set_aside.name@5ea9: événements écartés
catalogues.years.fields.home_is_safe.name@29b5: le Monde Natal est à l'abri
catalogues.events.fields.gift.name@68d7: donne
years.year_1.name@dbc5: Année 1
years.year_2.name@dbc7: Année 2
events.asteroid.name@b8c8: Astéroïde
events.asteroid.text@a9b7: "vous gagnez : {entry.gift}"
events.derelict_ship.name@c0bb: Vaisseau Abandonné
events.strike.name@dd06: Grève
events.strike.text@bbcc: la prochaine collecte est bloquée
events.peace.name@bd05: Calme plat
events.peace.text@4fac: rien ne se passe
events.minor_revolt.name@52a9: Révolte (mineure)
events.minor_revolt.text@497b: frappe votre système le moins résistant
events.major_revolt.name@6c2d: Révolte (majeure)
events.small_invasion.name@fd30: Petite Invasion
events.small_invasion.text@984b: frappe votre système le plus récent
events.large_invasion.name@70d7: Grande Invasion
stats.revolt_guard.name@aefe: résistance aux révoltes
stats.invasion_guard.name@515f: résistance aux invasions
messages.year_begins@b996: "{year} : {turns:tour/tours}."
messages.event@2485: "Événement : {event}."
"It strikes {system}: {die} + {force} against {resistance}.": >-
  L'événement frappe {system} : {die} + {force} contre {resistance}.
"{system} holds.": "{system} tient bon."
"{system} is now unaligned.": "{system} est désormais sans allégeance."
The Home World is safe this year.: Le Monde Natal est à l'abri cette année.
The Home World falls.: Le Monde Natal tombe.

names.decks@da25: paquets
names.events@bb7d: événements
names.resources@245d: ressources
names.systems@54ce: systèmes
names.years@c6e3: années
names.die@6e42: dé
names.exploration_bonus@19f3: PV pour tous les systèmes révélés
names.military_bonus@b322: PV pour tous les systèmes conquis
names.military_built@bd93: puissance gagnée par construction
names.military_lost@c907: puissance perdue par attaque ratée
names.most_military@d355: puissance militaire maximale
names.science_bonus@9203: PV pour toutes les technologies
names.storage@cbb2: stockage
names.technology_points@0d75: PV par technologie
names.trade_price@f84a: quantité cédée par échange
names.trade_yield@2346: quantité reçue par échange
names.sold@531c: d'une ressource
names.military@a594: puissance militaire
names.points@cc54: PV
names.metal@4ed2: métal
names.wealth@8cee: crédits
names.resistance@e967: résistance
names.unaligned@3a2f: sans allégeance

victories.defeat.name@ffe3: le Monde Natal est tombé
victories.defeat.text@3335: >-
  une révolte ou une invasion le trouve seul, une année où il n'est pas à l'abri ; vous ne marquez rien
victories.survival.name@72d6: l'empire a survécu
victories.survival.text@f009: le dernier événement de la dernière année est passé
score.systems.name@4357: Systèmes
score.systems.text@f422: les PV de ceux que vous tenez
score.technologies.text@6052: "{params.technology_points} PV chacune"
score.exploration.name@14a9: Tous les systèmes révélés
score.exploration.text@b418: "{params.exploration_bonus} PV"
score.science.name@5201: Toutes les technologies
score.science.text@303a: "{params.science_bonus} PV"
score.military.name@dc03: Tous les systèmes conquis
score.military.text@0311: "{params.military_bonus} PV"

sheets.years.columns.turns.name@4902: tours
sheets.home.name@0f08: À vous dès le départ
sheets.technologies.columns.known.name@9589: connue
sheets.tracks.name@4a86: Stocks et puissance militaire
sheets.tracks.columns.tally.name@14d5: à partir de zéro, notez chaque nouveau total
sheets.scores.title@6d44: Partie {entry}
sheets.scores.columns.bonuses.name@6592: bonus
sheets.systems.corner@714d: "{entry.points} PV"
sheets.systems.back.title@39a3: système {entry.deck}
sheets.threats.name@bb7d: événements
messages.military_row@a594: puissance militaire

kinds.game.fields.near.name@9136: systèmes proches
kinds.game.fields.distant.name@bf42: systèmes lointains
kinds.player.fields.has_envoy.name@3f4b: prochaine conquête offerte
catalogues.systems.fields.deck.name@4f5c: paquet
catalogues.systems.fields.yields.name@077a: produit
catalogues.systems.fields.points.name@cc54: PV
decks.near.name@6e22: proche
decks.distant.name@0d55: lointain
systems.home_world.name@bc63: Monde Natal
systems.tau_ceti.name@df93: Tau Ceti
systems.epsilon_eridani.name@bcf4: Epsilon Eridani
systems.galaxys_edge.name@c311: Confins de la Galaxie
stats.reaches_distant.name@299d: accès aux systèmes lointains
actions.explore.name@9818: Explorer
actions.explore.text@8139: >-
  Révélez un système d'un paquet, et attaquez-le. Le paquet lointain demande la technologie qui l'atteint, et
  aucun système sans allégeance.
actions.explore.hint@b8e0: révéler un système et l'attaquer
actions.explore.choose.deck.ask@476e: Quel paquet ?
actions.explore.choose.deck.hint@90c4: >-
  {deck.pile.size:carte/cartes} ; {percent(prospects(player, deck))} % de chances de conquérir celle tirée
actions.explore.choose.deck.refusal@7dc1: tous les systèmes sont révélés
actions.explore.requires.in_reach.refusal@e05b: ils sont hors de votre portée
actions.explore.requires.nothing_unaligned.refusal@38dc: vous devez d'abord conquérir {game.unaligned}
actions.attack.name@c5fd: Attaquer
actions.attack.text@635a: >-
  Lancez {params.die} + votre puissance militaire contre un système sans allégeance. Si le total atteint sa
  résistance, il devient votre système le plus récent. Sinon, il reste sans allégeance, et vous perdez
  {params.military_lost} de puissance si possible.
actions.attack.choose.system.ask@4893: Quel système attaquez-vous ?
actions.attack.choose.system.hint.1@3fd6: résistance {system.resistance}, {system.points} PV
actions.attack.choose.system.hint.2.show@aaec: produit {system.yields}
actions.attack.choose.system.hint.3@d177: "{percent(odds(player, system))} % de chances de conquérir"
actions.attack.choose.system.refusal@3fcc: >-
  aucun système n'est sans allégeance : explorez pour en trouver un
You find {system}.: Vous découvrez {system}.
"You attack {system}: {die} + {player.military} against {system.resistance}.": >-
  Vous attaquez {system} : {die} + {player.military} contre {system.resistance}.
Your envoys win {system} over.: Vos émissaires rallient {system}.
"{system} joins your empire.": "{system} rejoint votre empire."
"{system} stays unaligned, and your military is {player.military}.": >-
  {system} reste sans allégeance, et votre puissance militaire est de {player.military}.

catalogues.technologies.fields.price.name@8cee: crédits
catalogues.technologies.fields.needs.name@af67: prérequis
technologies.capital_ships.name@dc64: Vaisseaux Mères
technologies.forward_starbases.name@4256: Avant-postes Spatiaux
technologies.robot_workers.name@35d2: Ouvriers Robots
technologies.planetary_defenses.name@99c5: Défenses Planétaires
technologies.hyper_television.name@c69f: Hyper Télévision
technologies.interstellar_diplomacy.name@99e0: Diplomatie Interstellaire
technologies.interstellar_diplomacy.on.researched.text@6d0c: au prochain tour, votre attaque réussit sans dé
technologies.interspecies_commerce.name@5dd6: Commerce Interespèces
technologies.interstellar_banking.name@c3f4: Banque Interstellaire
moments.researched.text@b5a1: Le joueur a acquis une technologie.
actions.research.name@14c9: Rechercher
actions.research.text@1b1f: Payez en crédits une technologie dont vous avez les prérequis.
actions.research.hint@d7b8: une technologie
actions.research.choose.technology.ask@92db: Quelle technologie ?
actions.research.choose.technology.refusal@ba1d: vous connaissez toutes les technologies
actions.research.requires.prepared.refusal@9e75: >-
  il vous faut d'abord : {technology.needs.without(player.known)}
You research {technology}.: "Vous découvrez : {technology}."

status@2e38: >
  {game.year}, {game.turns_left:événement/événements} à venir ·
  Puissance {player.military}/{player.most_military} · {player.score} PV

  {stocks_in_words(player)}
views.empire.lines.decks@e849: >-
  Non révélés : {game.near.size:proche/proches}, {game.distant.size:lointain/lointains}
views.empire.columns.held.name@a248: à vous
views.empire.columns.yields.name@077a: produit
views.empire.columns.points.name@cc54: PV
views.technologies.columns.known.name@9589: connue
views.technologies.columns.price.name@8cee: crédits
views.technologies.columns.needs.name@af67: prérequis
views.events.name@d69d: Événements pas encore vus cette année
messages.stock@bfb8: "{resource} {stock}/{storage} ({income:+})"

glossary.vp.name@099f: PV (points de victoire)
glossary.vp.text@c9a9: votre score, fait des systèmes que vous tenez et de vos technologies
glossary.metal@32a9: >-
  une ressource qui paie la puissance militaire. Elle s'affiche ainsi : stock/stockage (+prochaine collecte)
glossary.wealth@dcb4: une ressource qui paie la puissance militaire et les technologies
glossary.military@b48a: ce que vous ajoutez au dé pour attaquer. Elle ne défend pas
glossary.resistance@02ac: >-
  le total qu'une attaque, une révolte ou une invasion doit atteindre pour prendre un système
glossary.force@f4a1: ce qu'une révolte ou une invasion ajoute à son dé
glossary.unaligned@5e89: un système révélé qui n'est pas à vous, et que vous pouvez attaquer
