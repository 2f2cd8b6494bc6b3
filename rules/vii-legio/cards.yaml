# The 53 exploration cards. The rulebook gives the sorts of card, but only R.A.Z. in full.
catalogues:
  cards:
    fields:
      copies: {type: integer, default: 1, name: {en: copies, fr: exemplaires}}
      # The field in which it gives experience. With several, the player chooses.
      symbol: {type: list of skills, default: [], name: {en: experience, fr: expérience}}
      is_risk: {type: flag, default: false, name: {en: risk, fr: risque}}
      needs: {type: integer by fittings, default: 0, name: {en: needs, fr: demande}}
      zones: {type: list of zones, default: [a, b]}
      # A hostile ship's lasers, or the damage rolls or lost cards of another risk.
      strength: {type: integer, default: 0, name: {en: strength, fr: force}}
      trophy: {type: integer, default: 0, name: {en: trophy, fr: trophée}}
      resets_deck: {type: flag, default: false, name: {en: resets the deck, fr: reforme la pioche}}
      applies: {type: formula, args: [player], default: "is_fit_for(player, entry)"}
      happen: {type: script, args: [player], default: "()"}

cards:
  # Discoveries.
  distant_lights: &discovery
    name: {en: Distant Lights, fr: Lueurs Lointaines}
    text: {en: a planet to discover, fr: une planète à découvrir}
    reconstructed: true
    copies: 4
    applies: can_discover(player.sector)
    happen: discover(player)
  radio_chatter: {<<: *discovery, name: {en: Radio Chatter, fr: Échos Radio}, copies: 3, symbol: diplomacy}
  green_world: {<<: *discovery, name: {en: Green World, fr: Monde Vert}, copies: 3, symbol: capture}
  orbital_port: {<<: *discovery, name: {en: Orbital Port, fr: Port Orbital}, copies: 2, symbol: trade}

  # Encounters, which only give experience.
  pilgrims: &encounter
    name: {en: Pilgrims, fr: Pèlerins}
    text: {en: an encounter, fr: une rencontre}
    reconstructed: true
    copies: 3
    symbol: diplomacy
  star_shoal: {<<: *encounter, name: {en: Star Shoal, fr: Banc Stellaire}, copies: 3, symbol: capture}
  caravan: {<<: *encounter, name: {en: Caravan, fr: Caravane}, copies: 1, symbol: trade}
  pulsar: {<<: *encounter, name: Pulsar, copies: 1, symbol: science}
  old_archive:
    name: {en: Old Archive, fr: Archive Ancienne}
    text: {en: a find, fr: une trouvaille}
    reconstructed: true
    copies: 2
    symbol: &any [science, diplomacy, trade, capture]
  derelict:
    name: {en: Derelict, fr: Épave}
    text: &find {en: "with {entry.needs}, a find", fr: "avec {entry.needs}, une trouvaille"}
    reconstructed: true
    copies: 2
    needs: {squad: 2}
    symbol: *any
  anomaly:
    name: {en: Anomaly, fr: Anomalie}
    text: *find
    reconstructed: true
    copies: 2
    needs: {scanner: 1}
    symbol: science
  empty_space:
    name: {en: Empty Space, fr: Grand Vide}
    text: {en: nothing, fr: rien}
    reconstructed: true
    copies: 4

  # Risks.
  meteors: &risk
    name: {en: Meteors, fr: Météores}
    text: {en: "{entry.strength:damage roll/damage rolls}", fr: "{entry.strength:jet de dégâts/jets de dégâts}"}
    reconstructed: true
    copies: 3
    is_risk: true
    symbol: science
    strength: 1
    happen: take_damage(player, entry.strength)
  ion_storm:
    <<: *risk
    name: {en: Ion Storm, fr: Orage Ionique}
    text: {en: "{entry.strength:card/cards} lost", fr: "{entry.strength:carte perdue/cartes perdues}"}
    strength: 2
    happen: discard(player, entry.strength)
  gravity_well:
    <<: *risk
    name: {en: Gravity Well, fr: Puits de Gravité}
    text: {en: the cards in hand go back, fr: les cartes en main sont rendues}
    copies: 1
    strength: 0
    happen: player.hand = 0
  wormhole:
    <<: *risk
    name: {en: Wormhole, fr: Trou de Ver}
    text: &sent_home {en: back to the base, fr: retour à la base}
    copies: 1
    strength: 0
    happen: send_home(player)

  # Hostile ships, which are risks too (ruling 22). The bireme's strength and VP are published.
  xeno_skiff: &hostile
    <<: *risk
    name: {en: Xeno Skiff, fr: Esquif Xeno}
    text:
      en: "a fight against {entry.strength:laser/lasers}, for a trophy of {entry.trophy} VP"
      fr: "un combat contre {entry.strength:laser/lasers}, pour un trophée de {entry.trophy} PV"
    copies: 2
    strength: 1
    trophy: 1
    happen: fight(player, entry)
  xeno_bireme: {<<: *hostile, name: {en: Xeno Bireme, fr: Birème Xeno}, copies: 2, strength: 2, trophy: 1}
  xeno_trireme: {<<: *hostile, name: {en: Xeno Trireme, fr: Trirème Xeno}, copies: 2, strength: 3, trophy: 2}

  # Special missions (ruling 35).
  convoy: &mission
    name: {en: Convoy, fr: Convoi}
    text:
      en: "mission for {entry.needs}, zone {entry.zones}"
      fr: "mission pour {entry.needs}, zone {entry.zones}"
    reconstructed: true
    needs: {laser: 2}
    zones: a
    applies: is_fit_for(player, entry) && has_missions_left(player)
    happen: complete_mission(player)
  deep_survey: {<<: *mission, name: {en: Deep Survey, fr: Relevé Profond}, needs: {scanner: 1}, zones: b}
  rescue: {<<: *mission, name: {en: Rescue, fr: Sauvetage}, needs: {squad: 3}, zones: [a, b]}

  # Exo-technologies. What they do is published, but not how many cards offer them.
  holodeck:
    name: Holodeck
    text: {en: "exo-technology, {devices.holodeck.text}", fr: "exo-technologie, {devices.holodeck.text}"}
    reconstructed: true
    applies: can_fit(player, devices.holodeck)
    happen: offer_device(player, devices.holodeck)
  nanoprobes:
    name: {en: Nanoprobes, fr: Nanosondes}
    text: {en: "exo-technology, {devices.nanoprobes.text}", fr: "exo-technologie, {devices.nanoprobes.text}"}
    reconstructed: true
    applies: can_fit(player, devices.nanoprobes)
    happen: offer_device(player, devices.nanoprobes)

  imperial_recall:
    name: {en: Imperial Recall, fr: Rappel Impérial}
    text: *sent_home
    reconstructed: true
    symbol: diplomacy
    happen: send_home(player)
  # There are two, and they need lasers; how many lasers is our guess.
  x_gate:
    name: {en: Sector X, fr: Secteur X}
    text: {en: "with {entry.needs}, opens Sector X", fr: "avec {entry.needs}, ouvre le Secteur X"}
    reconstructed: true
    copies: 2
    needs: {laser: 2}
    applies: is_fit_for(player, entry) && !game.x_is_open
    happen: open_x(player)
  raz:
    name: R.A.Z.
    text: {en: "once discarded, a reshuffle after the turn", fr: "une fois défaussée, fait remélanger le paquet à la fin du tour"}
    resets_deck: true
