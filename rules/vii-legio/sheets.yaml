# What `print` lays out. Figures come from the rules, so that a variant's are printed as it sets them.
sheets:
  summary: {layout: summary}
  devices:
    layout: table
    of: devices
    notes:
      fitting:
        en: >-
          If you have room and lack this one, you may give up a piece of equipment and your next turn for it, and gain
          {params.device_experience} experience in any field. A wildcard counts in any field, once a contact.
        fr: >-
          Si vous avez la place et ne l'avez pas déjà, vous pouvez la payer d'un équipement et de votre prochain tour,
          et gagner {params.device_experience} d'expérience au choix. Un joker compte dans le domaine voulu, une fois
          par contact.
  zones:
    layout: table
    name: {en: Discovery and contact, fr: Découverte et contact}
    of: zones
    title: "Zone {entry}"
    fields: [in_play]
    notes:
      discovery:
        en: >-
          A discovery needs an uncharted planet in your sector, a free token and an alien left for the zone. Put the
          token on the planet, and deal it an alien face down. Otherwise the card does nothing.
        fr: >-
          Une découverte demande une planète inconnue dans votre secteur, un pion libre et un Extrasolaire restant
          pour la zone. Posez le pion sur la planète, et tirez-lui un Extrasolaire face cachée. Sinon, la carte est
          sans effet.
      observation:
        en: >-
          Each turn that you begin in Observation gives the alien's experience, up to its number of turns for each
          player. Once a rival has taken the alien, you spend your next turn leaving, with nothing; a turn
          that you owe comes after.
        fr: >-
          Chaque tour commencé en Observation donne l'expérience de l'Extrasolaire, dans la limite de ses tours pour
          chaque joueur. Si un rival l'a emporté, vous passez votre prochain tour à repartir, sans rien ; un
          tour dû se paie ensuite.
      contact:
        en: >-
          Each turn that you begin in Contact passes a threshold; if you cannot meet the next, take off at once. Needs
          are totals. Experts and wildcards count first, and are not spent. The token is free once the alien is taken
          and all ships have left.
        fr: >-
          Chaque tour commencé en Contact franchit un seuil ; si le suivant est hors de portée, décollez aussitôt.
          Chaque seuil indique un total. Experts et jokers comptent d'abord, et ne se dépensent pas. Le pion se libère
          une fois l'Extrasolaire emporté et les vaisseaux partis.
  classes:
    layout: panels
    of: classes
    fields: [start, limits, most_experts, most_devices, equipment_price, personnel_price, promotion]
    notes:
      promotion:
        en: >-
          On promotion, trade all your fittings for the new class's start, and add {params.free_picks} for free. You
          keep your experience, missions and exo-technologies.
        fr: >-
          À la promotion, troquez tous vos éléments contre la dotation de la nouvelle classe, et ajoutez-en
          {params.free_picks} gratuitement. Vous gardez expérience, missions et exo-technologies.
  fittings:
    layout: table
    of: fittings
    fields: [is_equipment]
    notes:
      draws:
        en: >-
          Thrusters → cards drawn: {by_count(params.cards_by_thrusters)}. You never draw fewer than a thruster
          would cost you.
        fr: >-
          Propulseurs → cartes piochées : {by_count(params.cards_by_thrusters)}. Vous ne piochez jamais moins
          que ce que vous coûterait un propulseur.
    columns:
      supply:
        name: {en: experts in all, fr: experts en tout}
        show: '{if entry.skill == () { "–" } else { entry.supply }}'
  combat:
    layout: dice
    name: Combat
    notes:
      fight:
        en: >-
          Lasers short of the enemy → damage rolls: {by_count(params.rolls_by_shortfall)}. Each roll takes one
          fitting, if you have it. You win the trophy if you began with a laser, and less than
          {params.hopeless_shortfall} short.
        fr: >-
          Lasers de moins que l'ennemi → jets de dégâts : {by_count(params.rolls_by_shortfall)}. Chaque jet retire un
          élément, si vous l'avez. Le trophée est à vous si vous aviez un laser au départ, et qu'il vous en manquait
          moins de {params.hopeless_shortfall}.
  nebula:
    layout: board
    name: {en: The nebula, fr: La nébuleuse}
    mark: '{if place.waypoint { "•" } else { place.zone }}'
    label: '{if place.waypoint { "" } else { printed_label(place) }}'
    shade: if place.waypoint { 0 } else { zones.index_of(place.zone) }
    legend:
      en: >-
        A letter is a zone. Each bracket is a planet, with the fewest players for which it is in the game. A step
        costs a card. Sector X: {params.x_entry} cards in from anywhere, {params.x_exit} out to the base.
      fr: >-
        La lettre est la zone. Chaque crochet est une planète, avec le minimum de joueurs pour qu'elle soit en jeu. Un
        pas coûte une carte. Secteur X : {params.x_entry} cartes pour y entrer de partout, {params.x_exit} pour
        rentrer à la base.

  # The record sheet, which the whole table shares.
  careers:
    layout: table
    name: {en: Players, fr: Joueurs}
    notes:
      ties: {en: Equal scores share the win., fr: Les ex æquo se partagent la victoire.}
    of: 1..=4
    title: {en: "Player {entry}", fr: "Joueur {entry}"}
    columns:
      class: {name: {en: class, fr: classe}}
      devices: {}
      missions: {name: {en: special missions, fr: missions spéciales}}
      points: {name: {en: victory points, fr: points de victoire}}
  ships:
    layout: table
    name: {en: Ships, fr: Vaisseaux}
    of: fittings
    text: ""
    columns: &seats
      player_1: {name: {en: player 1, fr: joueur 1}}
      player_2: {name: {en: player 2, fr: joueur 2}}
      player_3: {name: {en: player 3, fr: joueur 3}}
      player_4: {name: {en: player 4, fr: joueur 4}}
  experience:
    layout: table
    name: {en: Experience, fr: Expérience}
    of: skills
    fields: [cap]
    columns: *seats
  planets:
    layout: table
    name: {en: Active planets, fr: Planètes actives}
    of: tokens
    fields: [players]
    columns:
      sector: {name: {en: sector, fr: secteur}}
      scanned: {name: {en: scanned by, fr: scannée par}}
      observer: {name: {en: in Observation, fr: en Observation}}
      observed: {name: {en: turns observed, fr: tours observés}}
      visitor: {name: {en: in Contact, fr: en Contact}}
      threshold: {name: {en: threshold, fr: seuil}}

  exploration:
    layout: cards
    name: Exploration
    of: cards
    lines:
      experience: "{symbol_in_words(entry)}"
      risk: '{if entry.is_risk { text("risk") } else { "" }}'
  aliens:
    layout: cards
    of: aliens
    corner: "{entry.zone}"
    lines:
      species:
        en: "{species_of(entry)} · {entry.squads:squad/squads} to land"
        fr: "{species_of(entry)} · {entry.squads:escouade/escouades} pour atterrir"
      observation:
        en: "Observation: {entry.teaches} {entry.lesson:+} a turn, for {entry.turns:turn/turns}"
        fr: "Observation : {entry.teaches} {entry.lesson:+} par tour, pendant {entry.turns:tour/tours}"
      first_threshold: "{thresholds_in_words(entry).first()}"
      second_threshold: '{thresholds_in_words(entry).skip(1).first() ?? ""}'
      later_thresholds: '{thresholds_in_words(entry).skip(2).join(" · ")}'

messages:
  risk: {en: "Risk: a detector may cancel it", fr: "Risque : un détecteur peut l'annuler"}
  gives: {args: [count, figure], en: "{count}→{figure}", fr: "{count}→{figure}"}
  planet_slot: {args: [players], en: "[{players}+]", fr: "[{players}+]"}
  one_symbol:
    args: [skill]
    en: "{skill} {params.symbol_experience:+}"
    fr: "{skill} {params.symbol_experience:+}"
  choice_of_symbols:
    args: [offered]
    en: "{params.symbol_experience:+} in one of {offered}"
    fr: "{params.symbol_experience:+} au choix parmi {offered}"
