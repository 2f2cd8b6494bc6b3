about@5cfc: Cartographiez une nébuleuse, rencontrez ses habitants et méritez un meilleur vaisseau.
credits@d041: >-
  D'après VII Legio : Nébuleuse Rouge, dont le livret ne nomme pas d'auteur. Cette adaptation n'est pas
  officielle, et n'en reprend que les mécanismes.
licence@e3ac: Ces feuilles sont sous licence MIT. Le jeu et son nom appartiennent à leurs ayants droit.
reconstructed@a8e8: >-
  Le livret montre peu de cartes et aucun plateau. Outre les cartes signalées, nous avons inventé la nébuleuse
  et ses frontières, la table des propulseurs, la plupart des limites des vaisseaux, la dotation du Spatha,
  les plafonds d'expérience, quatre résultats de dégâts, les missions spéciales et la pile des Napos.
setup.table.text@1c24: >-
  Mélangez les cartes Exploration, et une pile d'Extrasolaires face cachée par zone. Gardez les planètes et
  les pions prévus pour votre nombre de joueurs. Chacun a un {game.first_player.class}, en vol dans le
  {game.base_sector}. Le Secteur X est fermé.
setup.fitting_out.name@d1a7: Armement
setup.fitting_out.text@fd9a: >-
  Chacun embarque gratuitement {params.free_picks:élément/éléments}, dans les limites de son vaisseau.
phases.turn.name@2d12: Commandement
phases.turn.text@f6dc: >-
  Chacun à son tour. En vol, ou en décollant de la base, piochez sans les regarder les cartes que donnent vos
  propulseurs. Agissez dans l'ordre voulu, puis remettez le reste sur la pioche. Les cartes payées sont
  défaussées face visible, sans effet. Si la pioche ne suffit pas, mélangez la défausse dessous. Sur une
  planète, ne piochez pas : observez, ou franchissez un seuil.

catalogues.aliens.fields.squads.name@02a9: escouades
catalogues.aliens.fields.lesson.name@847c: expérience par tour
catalogues.aliens.fields.turns.name@d5da: tours d'observation
catalogues.aliens.fields.points.name@cc54: PV
catalogues.aliens.fields.needs.name@4e15: seuils

bots.legate.name@228c: Légat
bots.legate.text@0445: équipe son vaisseau, scanne, et vole vers le meilleur contact à sa portée

catalogues.cards.fields.symbol.name@80b9: expérience
catalogues.cards.fields.is_risk.name@69bd: risque
catalogues.cards.fields.needs.name@af67: demande
catalogues.cards.fields.strength.name@8673: force
catalogues.cards.fields.trophy.name@d0ef: trophée
catalogues.cards.fields.resets_deck.name@203a: reforme la pioche
cards.distant_lights.name@9ee8: Lueurs Lointaines
cards.distant_lights.text@0830: une planète à découvrir
cards.radio_chatter.name@73ef: Échos Radio
cards.radio_chatter.text@0830: une planète à découvrir
cards.green_world.name@603b: Monde Vert
cards.green_world.text@0830: une planète à découvrir
cards.orbital_port.name@dc50: Port Orbital
cards.orbital_port.text@0830: une planète à découvrir
cards.pilgrims.name@5c8b: Pèlerins
cards.pilgrims.text@a1be: une rencontre
cards.star_shoal.name@8e7d: Banc Stellaire
cards.star_shoal.text@a1be: une rencontre
cards.caravan.name@a375: Caravane
cards.caravan.text@a1be: une rencontre
cards.pulsar.text@a1be: une rencontre
cards.old_archive.name@d7ca: Archive Ancienne
cards.old_archive.text@9a87: une trouvaille
cards.derelict.name@87b6: Épave
cards.derelict.text@5ce9: avec {entry.needs}, une trouvaille
cards.anomaly.name@b449: Anomalie
cards.anomaly.text@5ce9: avec {entry.needs}, une trouvaille
cards.empty_space.name@424e: Grand Vide
cards.empty_space.text@5e33: rien
cards.meteors.name@70c0: Météores
cards.meteors.text@18fe: "{entry.strength:jet de dégâts/jets de dégâts}"
cards.ion_storm.name@5e0c: Orage Ionique
cards.ion_storm.text@4ba4: "{entry.strength:carte perdue/cartes perdues}"
cards.gravity_well.name@7cfd: Puits de Gravité
cards.gravity_well.text@48ca: les cartes en main sont rendues
cards.wormhole.name@71c1: Trou de Ver
cards.wormhole.text@f70c: retour à la base
cards.xeno_skiff.name@038b: Esquif Xeno
cards.xeno_skiff.text@f426: >-
  un combat contre {entry.strength:laser/lasers}, pour un trophée de {entry.trophy} PV
cards.xeno_bireme.name@d14b: Birème Xeno
cards.xeno_bireme.text@f426: >-
  un combat contre {entry.strength:laser/lasers}, pour un trophée de {entry.trophy} PV
cards.xeno_trireme.name@175c: Trirème Xeno
cards.xeno_trireme.text@f426: >-
  un combat contre {entry.strength:laser/lasers}, pour un trophée de {entry.trophy} PV
cards.convoy.name@ddae: Convoi
cards.convoy.text@ad6d: mission pour {entry.needs}, zone {entry.zones}
cards.deep_survey.name@e315: Relevé Profond
cards.deep_survey.text@ad6d: mission pour {entry.needs}, zone {entry.zones}
cards.rescue.name@3e4f: Sauvetage
cards.rescue.text@ad6d: mission pour {entry.needs}, zone {entry.zones}
cards.holodeck.text@b238: exo-technologie, {devices.holodeck.text}
cards.nanoprobes.name@c357: Nanosondes
cards.nanoprobes.text@c01a: exo-technologie, {devices.nanoprobes.text}
cards.imperial_recall.name@ba50: Rappel Impérial
cards.imperial_recall.text@f70c: retour à la base
cards.x_gate.name@d665: Secteur X
cards.x_gate.text@7692: avec {entry.needs}, ouvre le Secteur X
cards.raz.text@fd28: une fois défaussée, fait remélanger le paquet à la fin du tour

"{player} loses one {fitting}, and has {3}.": "{player} perd 1 {fitting}, et en a {3}."
"{player} has no {fitting} to lose.": "{player} n'a rien à perdre ({fitting})."

kinds.planet.fields.is_won.name@eca0: contact établi
kinds.player.fields.threshold.name@4b1c: seuils franchis
stats.wildcards.name@f342: jokers
stats.reach.name@cba9: seuils à portée
actions.contact.name@2492: Contacter
actions.contact.text@7718: >-
  Après avoir observé, passez en Contact si la place est libre et le premier seuil à votre portée. Votre tour
  se termine.
actions.contact.requires.observing.refusal@ee4e: il faut être en observation sur une planète
actions.contact.requires.vacant.refusal@42b1: un rival vous a devancé
actions.contact.requires.in_reach.refusal@5434: >-
  pour le premier seuil, il vous manque {lacking(player, player.planet.alien.needs.first())}
actions.take_off.name@22f7: Décoller
actions.take_off.text@3a33: >-
  Quittez la planète. En Contact, dépensez l'expérience du dernier seuil franchi, marquez ses PV et gardez
  l'Extrasolaire.
actions.take_off.hint.1.show@c5ab: >-
  marquer {player.pending_points} PV ; passez pour rester et en viser
  {player.planet.alien.points[player.threshold]}
actions.take_off.hint.2.show@0502: >-
  passez pour rester ; l'observation rapporte encore
  {observations_left(player, player.planet, player.planet.alien):tour/tours}
actions.take_off.requires.landed.refusal@e4f0: vous n'êtes pas sur une planète
questions.wildcard.ask@65ae: Dans quel domaine votre joker compte-t-il ?
"{player} learns no more on {planet}.": "{player} n'apprend plus rien sur {planet}."
"{player} approaches the {player.planet.alien}.": "{player} aborde les {player.planet.alien}."
"{player} reaches the {player.pending_points} VP threshold with the {alien}.": >-
  {player} atteint le seuil de {player.pending_points} PV avec les {alien}.
"{player} spends {due}.": "{player} dépense : {due}."

kinds.player.fields.turns_to_miss.name@adc4: tours à passer
devices.holodeck.effects.wildcards.text@8487: face aux Sapiens
devices.nanoprobes.name@c357: Nanosondes
devices.nanoprobes.effects.wildcards.text@49a1: face aux non-Sapiens
questions.fit_device.ask@8d88: Installer {device}, contre un équipement et votre prochain tour ?
questions.give_up.ask@1a38: À quel équipement renoncez-vous ?
"{player} fits {device}.": "{player} installe {device}."
"{player} spends the turn refitting.": "{player} passe son tour en travaux."

kinds.player.fields.experience.name@80b9: expérience
catalogues.skills.fields.cap.name@e49c: plafond
skills.diplomacy.name@72bc: Diplomatie
skills.trade.name@f847: Négoce
questions.lesson.ask@ef96: Dans quel domaine gagnez-vous de l'expérience ?
"{player} gains {kept} {skill}, and has {4}.": "{player} gagne {kept} en {skill}, et en a {4}."

kinds.game.fields.deck.name@4f5c: pioche
kinds.game.fields.discards.name@a812: défausse
kinds.player.fields.hand.name@94ee: cartes face cachée
kinds.player.fields.missions.name@d981: missions spéciales
actions.explore.name@9818: Explorer
actions.explore.text@6f49: >-
  Hors du Secteur X, retournez une carte. Si vous avez ce qu'elle demande, gagnez son expérience et
  appliquez-la. Un détecteur peut annuler un risque, et son expérience avec lui.
actions.explore.requires.outside_sector_x.refusal@1b92: on n'explore pas dans le Secteur X
actions.explore.hint@a820: "retourner une carte : planète, expérience ou risque"
questions.avoid.ask@38ea: >-
  Utiliser un détecteur (reste {player.ready.detector}) pour éviter {card}, sans en tirer d'expérience ?
messages.drew@da2b: "{player} pioche {count:carte/cartes}."
messages.discarded@cc98: "{player} défausse {paid.len():carte/cartes} ({paid})."
"{player} finds {card}: {card.text}.": "{player} retourne {card} : {card.text}."
"{player} avoids it with a detector.": "{player} l'évite grâce à un détecteur."
It has no effect.: La carte reste sans effet.
The discards are shuffled under the deck.: La défausse est mélangée sous la pioche.
The whole deck is shuffled.: Toutes les cartes Exploration sont mélangées.

messages.fitting_hint@7bac: "{player.ship[fitting]}/{limit_of(player, fitting)} à bord · {fitting.text}"
messages.track@f9c6: "{track} {figure}"
messages.out_of@3876: "{part}/{whole}"
messages.plus@9c4c: "{experience}+{experts}"
messages.alien@b58e: "{alien} ({species}, {alien.squads:escouade/escouades}) · {thresholds}"
"{1} VP for {2}": "{1} PV pour {2}"
unseen; with too few squads you turn back: en aveugle ; faute d'escouades, demi-tour
messages.too_few_squads@5203: "{alien} · échouerait sans {alien.squads:escouade/escouades}"
messages.contact_hint@e485: jusqu'à {points} PV, en {turns:tour/tours}
observation only; you lack {1}: observation seule ; il manque {1}
messages.observation_hint@defc: "{alien.teaches} {alien.lesson:+}, {alien.turns:tour/tours}"
messages.shut@4a76: (fermé)
messages.uncharted@200a: "?{count}"
messages.planet_mark@175c: "*{planet}"
messages.ship_mark@31e9: "[{seat}]"

names.aliens@1f71: Extrasolaires
names.cards@0a40: cartes Exploration
names.classes@c91d: classes de vaisseau
names.damage@b37f: dégâts
names.feats@cbe1: faits d'armes
names.fittings@355d: éléments de bord
names.skills@3b55: domaines d'expérience
names.tokens@c197: pions Planète
names.cards_by_thrusters@3233: cartes piochées, à partir de zéro propulseur
names.device_experience@9444: expérience par exo-technologie
names.discovery_points@8198: PV par découverte
names.first_thruster_price@7b74: prix d'un premier propulseur
names.free_picks@c7fe: choix gratuits
names.goal@74ad: PV qui terminent la partie
names.hopeless_shortfall@d16a: lasers manquants qui privent du trophée
names.last_round@7611: dernier tour de table
names.mission_points@65fd: PV de chaque mission spéciale
names.promotion_points@882f: PV pour la promotion
names.purchase_experience@8558: Négoce par achat
names.rolls_by_shortfall@3e18: jets de dégâts, à partir de zéro laser manquant
names.symbol_experience@4065: expérience par carte
names.x_entry@1b81: cartes pour entrer dans le Secteur X
names.x_exit@6a4c: cartes pour quitter le Secteur X
names.experience@80b9: expérience
names.points@cc54: PV
names.risk@69bd: risque
names.uncharted@e4bc: à découvrir
names.wildcard@abd0: joker
names.threshold@9512: seuil
names.fitting@e7fe: élément de bord
names.card@7b45: carte

kinds.place.fields.has_base.name@4bf9: abrite la base
kinds.place.fields.planets.name@d3b6: joueurs pour chaque planète
kinds.place.fields.uncharted.name@10d8: planètes à découvrir
kinds.player.fields.sector.name@e983: secteur
kinds.player.fields.berth.one_of.space@c13f: en vol
kinds.player.fields.berth.one_of.base@e585: à la base
kinds.player.fields.berth.one_of.observation@5508: en observation
kinds.player.fields.berth.one_of.contact@bb1a: en contact
kinds.player.fields.has_taken_off.name@127c: a décollé ce tour
board.places.s1.name@d5ce: Secteur 1
board.places.s2.name@d5cc: Secteur 2
board.places.s3.name@d5cb: Secteur 3
board.places.s4.name@d5c9: Secteur 4
board.places.s5.name@d5c7: Secteur 5
board.places.sector_x.name@d665: Secteur X
moments.docked.text@2913: Le vaisseau est rentré à la base, et son éventuelle promotion est faite.
actions.move.name@6548: Voyager
actions.move.text@553a: Payez une carte par pas jusqu'à un autre secteur, hormis le Secteur X.
actions.move.hint@4ede: payer des cartes pour changer de secteur
actions.move.choose.sector.ask@6cc3: Vers quel secteur ?
actions.move.choose.sector.hint.1@4332: >-
  {player.sector.distance(sector):carte/cartes} ; zone {sector.zone} ; {sector.uncharted} à découvrir
actions.move.choose.sector.hint.2.show@92af: "actives : {sector.active_planets}"
actions.move.choose.sector.refusal@d483: on ne quitte le Secteur X que pour la base
actions.dock.name@8291: Accoster
actions.dock.text@c40b: >-
  Depuis le {game.base_sector}, posez-vous à la base. Tout retour, même forcé, termine votre tour et, dès
  {params.promotion_points} PV, vous vaut la promotion.
actions.dock.hint.1@e539: termine le tour
actions.dock.hint.2.show@acf2: promotion, sans vos experts
actions.dock.hint.3.show@0228: la promotion demande {params.promotion_points} PV
actions.dock.requires.near_the_base.refusal@8d11: la base est dans le {game.base_sector}
actions.dock.requires.may_land.refusal@3a24: il faut avoir commencé ce tour en vol
messages.moved@6f1f: "{player} rejoint le {sector}."
"{player} is back at the base.": "{player} rentre à la base."
"{player} takes off into {player.sector}.": "{player} décolle dans le {player.sector}."

kinds.game.fields.dealt.name@d476: Extrasolaires tirés
kinds.planet.name@fdb3: planète
kinds.planet.fields.token.name@b3c1: pion
kinds.planet.fields.sector.name@e983: secteur
kinds.planet.fields.face_down.name@71ec: carte face cachée
kinds.planet.fields.alien.name@b09f: Extrasolaire
kinds.planet.fields.scanned_by.name@da59: scannée par
kinds.player.fields.planet.name@fdb3: planète
catalogues.tokens.fields.players.name@8514: minimum de joueurs
catalogues.tokens.fields.is_for_x.name@2cdd: pour le Secteur X
catalogues.zones.fields.in_play.name@bf9f: Extrasolaires par partie
tokens.beta.name@b694: Bêta
actions.scan.name@8657: Scanner
actions.scan.text@8420: >-
  En vol, utilisez un scanner pour regarder en secret un Extrasolaire face cachée ; celui du Secteur X,
  seulement sur place. Vous le pouvez même après avoir retourné une carte, avant son effet.
actions.scan.requires.in_space.refusal@9f1e: il faut être en vol
actions.scan.requires.has_a_scanner.refusal@652e: il ne vous reste aucun scanner ce tour
actions.scan.requires.unseen.refusal@a26e: vous avez déjà vu son Extrasolaire
actions.scan.requires.in_range.refusal@63b9: elle ne se scanne que depuis le Secteur X
actions.scan.hint@f21e: regarder en secret une carte Extrasolaire
actions.scan.choose.planet.ask@c994: Quelle planète scannez-vous ?
actions.scan.choose.planet.hint@1f88: regarder en secret son Extrasolaire, dans le {planet.sector}
actions.scan.choose.planet.refusal@d545: "aucune planète n'est active : explorez pour en découvrir une"
actions.land.name@ef4d: Atterrir
actions.land.text@58a8: >-
  Révélez l'Extrasolaire d'une planète de votre secteur. Si vous avez les escouades, posez-vous en Observation
  ou, si son premier seuil est à votre portée, en Contact : un vaisseau dans chacun. Posé ou non, votre tour
  se termine. On ne se pose jamais le tour où l'on a décollé.
actions.land.requires.may_land.refusal@3a24: il faut avoir commencé ce tour en vol
actions.land.requires.has_squads.refusal@fbbf: >-
  vous avez {player.ship.squad:escouade/escouades}, et il en faut {planet.alien.squads}
actions.land.requires.has_a_berth.refusal@4c33: ni l'Observation ni le Contact ne vous sont ouverts
actions.land.hint@e539: termine le tour
actions.land.choose.planet.ask@02c6: Sur quelle planète ?
actions.land.choose.planet.hint@dba0: "{landing_hint(player, planet)} ; termine le tour"
actions.land.choose.planet.refusal@48a0: le {player.sector} n'a pas de planète active
questions.token.ask@a0cc: Quel pion marque la planète ?
questions.berth.ask@512d: Dans quelle zone vous posez-vous ?
Planet {planet} lies in {sector}, with its card face down.: >-
  La planète {planet} est dans le {sector}, sa carte face cachée.
"{player} scans {planet}.": "{player} scanne {planet}."
messages.inhabitants@0052: "Sur {planet} : {alien_in_words(alien)}."
"{player} lands on {planet}, {player.berth}.": "{player} se pose sur {planet}, {player.berth}."
"{player} cannot land on {planet}.": "{player} ne peut pas se poser sur {planet}."

kinds.player.fields.earned.name@cc54: PV
feats.discoveries.name@1c53: découverte
feats.trophies.name@d0ef: trophée
feats.missions.name@0826: mission spéciale
score.discoveries.name@b4b3: Découvertes
score.discoveries.text@49cb: "{params.discovery_points} PV chacune"
score.contacts.text@7f09: le dernier seuil franchi avec chaque Extrasolaire
score.trophies.name@c6e1: Trophées
score.trophies.text@fad9: selon la carte de chaque vaisseau hostile
score.missions.name@9620: Missions spéciales
score.missions.text@0393: "{params.mission_points} PV, dans cet ordre ; on ne peut en faire plus"
score.under_way.name@32f1: Contact en cours
score.under_way.text@1189: le seuil franchi, une fois la partie finie
victories.glory.name@f415: le plus de PV, l'objectif étant atteint
victories.glory.text@2c51: un tour de table s'achève avec un joueur à {params.goal} PV ou plus
victories.charted.name@8b24: le plus de PV, la nébuleuse étant cartographiée
victories.charted.text@ed96: toutes les planètes sont découvertes, et tous les contacts X établis
victories.time.name@2a37: le plus de PV après le dernier tour
victories.time.text@f098: le tour de table {params.last_round} s'achève
"{player} scores {points} VP ({feat}), and has {player.points}.": >-
  {player} marque {points} PV ({feat}), et en a {player.points}.

kinds.game.fields.x_is_open.name@eb79: le Secteur X est ouvert
kinds.player.fields.must_leave_x.name@42c7: doit quitter le Secteur X
stats.x_exit_price.name@496f: prix de sortie du Secteur X
actions.enter_x.name@3b79: Entrer dans le Secteur X
actions.enter_x.text@29fd: >-
  S'il est ouvert et sans vaisseau, payez {params.x_entry:carte/cartes} depuis n'importe quel secteur. Si la
  planète X n'a pas d'Extrasolaire, tirez-en un face cachée.
actions.enter_x.requires.open.refusal@785e: il est fermé tant qu'une carte Exploration ne l'a pas ouvert
actions.enter_x.requires.vacant.refusal@e9f2: un vaisseau y est déjà
actions.enter_x.hint@39ef: "{params.x_entry:carte/cartes}"
actions.leave_x.name@8b21: Quitter le Secteur X
actions.leave_x.text@e3e1: >-
  Payez {params.x_exit:carte/cartes}, et posez-vous à la base. Après un contact sur place, vous le devez au
  tour suivant, et n'achetez qu'avec le surplus ; si vous piochez trop peu, achetez un propulseur à la place.
actions.leave_x.requires.inside.refusal@c527: vous n'êtes pas dans le Secteur X
actions.leave_x.requires.may_land.refusal@3a24: il faut avoir commencé ce tour en vol
actions.leave_x.hint@5aeb: "{player.x_exit_price:carte/cartes}, vers la base"
"{player} opens Sector X for everyone.": "{player} ouvre le Secteur X pour tous."

sheets.fittings.notes.draws@2f5e: >-
  Propulseurs → cartes piochées : {by_count(params.cards_by_thrusters)}. Vous ne piochez jamais moins que ce
  que vous coûterait un propulseur.
sheets.fittings.columns.supply.name@904c: experts en tout
sheets.combat.notes.fight@d1d2: >-
  Lasers de moins que l'ennemi → jets de dégâts : {by_count(params.rolls_by_shortfall)}. Chaque jet retire un
  élément, si vous l'avez. Le trophée est à vous si vous aviez un laser au départ, et qu'il vous en manquait
  moins de {params.hopeless_shortfall}.
sheets.nebula.name@1c10: La nébuleuse
sheets.nebula.legend@cabe: >-
  La lettre est la zone. Chaque crochet est une planète, avec le minimum de joueurs pour qu'elle soit en jeu.
  Un pas coûte une carte. Secteur X : {params.x_entry} cartes pour y entrer de partout, {params.x_exit} pour
  rentrer à la base.
sheets.careers.name@d9b0: Joueurs
sheets.careers.notes.ties@af50: Les ex æquo se partagent la victoire.
sheets.careers.title@e027: Joueur {entry}
sheets.careers.columns.class.name@cbab: classe
sheets.careers.columns.missions.name@d981: missions spéciales
sheets.careers.columns.points.name@85ed: points de victoire
sheets.ships.name@f6ff: Vaisseaux
sheets.ships.columns.player_1.name@55f4: joueur 1
sheets.ships.columns.player_2.name@55f6: joueur 2
sheets.ships.columns.player_3.name@55f7: joueur 3
sheets.ships.columns.player_4.name@55f9: joueur 4
sheets.experience.name@a965: Expérience
sheets.experience.columns.player_1.name@55f4: joueur 1
sheets.experience.columns.player_2.name@55f6: joueur 2
sheets.experience.columns.player_3.name@55f7: joueur 3
sheets.experience.columns.player_4.name@55f9: joueur 4
sheets.planets.name@9083: Planètes actives
sheets.planets.columns.sector.name@e983: secteur
sheets.planets.columns.scanned.name@da59: scannée par
sheets.planets.columns.observer.name@8103: en Observation
sheets.planets.columns.observed.name@6969: tours observés
sheets.planets.columns.visitor.name@e1b6: en Contact
sheets.planets.columns.threshold.name@9512: seuil
sheets.aliens.lines.species@4985: >-
  **{species_of(entry)}** · {entry.squads:escouade/escouades} pour atterrir
sheets.aliens.lines.observation@c8fd: >-
  Observation : {entry.teaches} {entry.lesson:+} par tour, pendant {entry.turns:tour/tours}
sheets.exploration.lines.experience.2.show@0f06: "{params.symbol_experience:+} au choix parmi {entry.symbol}"
sheets.exploration.lines.risk.1.show@81a6: "**Risque :** un détecteur peut l'annuler"
messages.gives@19a2: "{count}→{figure}"
messages.planet_slot@c1d2: "[{players}+]"

kinds.player.fields.class.name@cbab: classe
kinds.player.fields.ship.name@a68e: à bord
kinds.player.fields.used.name@3af8: utilisés ce tour
catalogues.fittings.fields.is_equipment.name@519e: équipement
catalogues.fittings.fields.skill.name@31a5: expert en
catalogues.fittings.fields.supply.name@f48b: pions Expert
catalogues.classes.fields.start.name@3d03: dotation
catalogues.classes.fields.limits.name@bbd7: limites
catalogues.classes.fields.most_experts.name@ff14: maximum d'experts
catalogues.classes.fields.most_devices.name@7485: maximum d'exo-technologies
catalogues.classes.fields.equipment_price.name@f3eb: prix d'un équipement
catalogues.classes.fields.personnel_price.name@ca2b: prix du personnel
fittings.thruster.name@26cf: propulseur
fittings.thruster.text@355f: plus de cartes à chaque tour
fittings.laser.text@5701: combat, et ouvre le Secteur X
fittings.scanner.text@24c6: regarde en secret un Extrasolaire par tour
fittings.detector.name@8a72: détecteur
fittings.detector.text@9b50: évite un risque par tour
fittings.squad.name@3e63: escouade
fittings.squad.text@6cc4: nécessaire pour atterrir
fittings.diplomat.name@7e3b: diplomate
fittings.diplomat.text@82cd: compte en {entry.skill} à chaque contact
fittings.trader.name@a5be: négociant
fittings.trader.text@82cd: compte en {entry.skill} à chaque contact
fittings.trapper.name@2d8a: trappeur
fittings.trapper.text@82cd: compte en {entry.skill} à chaque contact
stats.draws.name@2bec: cartes par tour
stats.price.name@d3cd: prix en cartes
effects.never_stranded.text@1b6e: avec un propulseur, de quoi en acheter un autre
effects.first_thruster.text@e05c: pour un propulseur, si le vaisseau n'en a aucun
actions.buy.name@1387: Acheter
actions.buy.text@07f9: >-
  Payez un élément en cartes, au prix et dans les limites de votre classe. Gagnez {params.purchase_experience}
  en Négoce.
actions.buy.requires.spares_the_way_out.refusal@bb26: il faut garder vos cartes pour sortir du Secteur X
actions.buy.hint@2778: payer des cartes pour un équipement ou du personnel
actions.buy.choose.fitting.ask@2a4e: Qu'embarquez-vous ?
actions.buy.choose.fitting.hint@3f18: >-
  {player.price(fitting):carte/cartes} · {text("fitting_hint", player, fitting)}
actions.buy.requires.has_room.refusal.1.show@41f5: >-
  votre {player.class} n'en embarque que {player.class.limits[fitting]}
actions.buy.requires.has_room.refusal.2.show@5297: vos experts sont au complet, ou ces pions sont épuisés
actions.buy.requires.affordable.refusal@d101: >-
  vous avez {player.hand:carte/cartes}, et il en faut {player.price(fitting)}
questions.free_pick.ask@7802: Qu'embarque votre {player.class} ? ({left:choix gratuit/choix gratuits})
"{player} takes on one {fitting}, and has {3}.": "{player} embarque 1 {fitting}, et en a {3}."
"{player} is promoted to a {player.class}.": "{player} prend le commandement d'un {player.class}."

status@d368: |
  {player.class} · {whereabouts(player)} · {player.hand:carte/cartes} · {player.points}/{params.goal} PV
  {equipment_in_words(player)}
  {experience_in_words(player)}
views.planets.name@9083: Planètes actives
views.planets.lines.tokens@725b: "Pions libres : {game.free_tokens}"
views.planets.columns.squads.name@02a9: esc.
views.planets.columns.scanned.name@140f: scans
views.planets.columns.landed.name@8719: posés
views.contacts.name@ea82: Seuils que vous connaissez
views.contacts.columns.points.name@cc54: PV
views.contacts.columns.diplomacy.name@72bc: Diplomatie
views.contacts.columns.trade.name@f847: Négoce
views.contacts.columns.met.name@48ad: à portée
views.ship.name@4f62: Votre vaisseau
views.ship.lines.class@1086: >-
  {player.class} : {player.draws:carte/cartes} par tour, {player.experts.total}/{player.class.most_experts}
  experts, {player.missions}/{params.mission_points.len()} missions spéciales
views.ship.lines.won@c36e: "Exo-technologies : {player.devices} · Contacts : {player.contacts}"
views.ship.columns.aboard.name@e7c9: à bord
views.ship.columns.price.name@8bc0: prix
views.ship.columns.supply.name@4333: réserve
views.fleet.name@9068: La flotte
views.fleet.lines.tracks@bb9d: "Bord : propulseurs/lasers/scanners/détecteurs/escouades"
views.fleet.lines.skills@9b71: 'Savoir, experts compris : {skills.join("/")}'
views.fleet.columns.ship.name@9ed3: bord
views.fleet.columns.skills.name@d2ca: savoir
views.fleet.columns.points.name@cc54: PV
views.deck.name@5ea2: Cartes Exploration pas encore vues
views.deck.lines.legend@d88d: "! un risque, ? de l'expérience au choix"
views.piles.name@e9cf: Extrasolaires qui demandent chaque domaine
views.piles.columns.cards.name@7689: cartes
views.piles.columns.diplomacy.name@72bc: Diplomatie
views.piles.columns.trade.name@f847: Négoce
views.piles.columns.dealt.name@480a: tirés
map.legend@1c95: |
  ?2 planètes à découvrir · * planète active · [1] joueur 1 · un pas, une carte
  Secteur X : {params.x_entry} cartes pour entrer de partout, {params.x_exit} pour sortir

glossary.vp.name@099f: PV (points de victoire)
glossary.vp.text@15ed: "votre score : découvertes, contacts, trophées et missions spéciales"
glossary.card@4328: ce que vous payez, ou retournez pour explorer. Vos propulseurs en donnent à chaque tour
glossary.experience@cf3c: ce que coûtent les contacts. {skills.trade} 2+1 se lit 2 d'expérience et 1 expert
glossary.fitting@c194: un équipement, une escouade ou un expert
glossary.expert@8fbb: un diplomate, négociant ou trappeur, qui vaut de l'expérience sans se dépenser
glossary.threshold@a14c: >-
  une étape d'un contact, qui prend un tour. Vous ne payez et ne marquez que la dernière
glossary.wildcard@ecfa: un point d'expérience au choix, qu'une exo-technologie donne à chaque contact
glossary.sapiens.text@f418: >-
  des Extrasolaires qui enseignent la {skills.diplomacy} à qui les observe. Les autres enseignent la
  {skills.capture}
glossary.uncharted@48a2: une planète encore inconnue, que vous trouvez en explorant dans son secteur
glossary.active@b367: une planète qui a un pion et un Extrasolaire, et où l'on peut donc se poser
glossary.risk@b105: une carte néfaste, qu'un détecteur peut annuler
glossary.zone@56c5: un groupe de secteurs qui partagent une pile d'Extrasolaires
