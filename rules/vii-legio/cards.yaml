# The 53 exploration cards. The rulebook gives the sorts of card, but only R.A.Z. in full.
catalogues:
  cards:
    fields:
      # The field in which it gives experience. With several, the player chooses.
      symbol: {type: list of skills, default: [], name: experience}
      is_risk: {type: flag, default: false, name: risk}
      needs: {type: integer by fittings, default: 0}
      zones: {type: list of zones, default: [a, b]}
      # A hostile ship's lasers, or the damage rolls or lost cards of another risk.
      strength: {type: integer, default: 0}
      trophy: {type: integer, default: 0}
      resets_deck: {type: flag, default: false, name: resets the deck}
      applies: {type: formula, args: [player], default: "is_fit_for(player, entry)"}
      happen: {type: script, args: [player], default: "()"}
      icon: {type: word, default: galaxy, name: ""}
      colour: {type: word, default: dimgray, name: ""}

cards:
  # Discoveries.
  distant_lights: &discovery
    name: Distant Lights
    text: a planet to discover
    reconstructed: true
    copies: 4
    applies: can_discover(player.sector)
    happen: discover(player)
    icon: planet
    colour: green
  radio_chatter: {<<: *discovery, name: Radio Chatter, copies: 3, symbol: diplomacy, icon: speech}
  green_world: {<<: *discovery, name: Green World, copies: 3, symbol: capture, icon: globe}
  orbital_port: {<<: *discovery, name: Orbital Port, copies: 2, symbol: trade, icon: satellite}

  # Encounters, which only give experience.
  pilgrims: &encounter
    name: Pilgrims
    text: an encounter
    reconstructed: true
    copies: 3
    symbol: diplomacy
    icon: people
    colour: royalblue
  star_shoal: {<<: *encounter, name: Star Shoal, copies: 3, symbol: capture, icon: fish}
  caravan: {<<: *encounter, name: Caravan, copies: 1, symbol: trade, icon: crate}
  pulsar: {<<: *encounter, name: Pulsar, copies: 1, symbol: science, icon: sun}
  old_archive:
    name: Old Archive
    text: a find
    reconstructed: true
    copies: 2
    symbol: &any [science, diplomacy, trade, capture]
    icon: book
    colour: royalblue
  derelict:
    name: Derelict
    text: &find with {entry.needs}, a find
    reconstructed: true
    copies: 2
    needs: {squad: 2}
    symbol: *any
    icon: key
    colour: royalblue
  anomaly:
    name: Anomaly
    text: *find
    reconstructed: true
    copies: 2
    needs: {scanner: 1}
    symbol: science
    icon: lens
    colour: royalblue
  empty_space:
    name: Empty Space
    text: nothing
    reconstructed: true
    copies: 4

  # Risks.
  meteors: &risk
    name: Meteors
    text: "{entry.strength:damage roll/damage rolls}"
    reconstructed: true
    copies: 3
    is_risk: true
    symbol: science
    strength: 1
    happen: take_damage(player, entry.strength)
    icon: comet
    colour: darkorange
  ion_storm:
    <<: *risk
    name: Ion Storm
    text: "{entry.strength:card/cards} lost"
    strength: 2
    happen: discard(player, entry.strength)
    icon: storm
  gravity_well:
    <<: *risk
    name: Gravity Well
    text: the cards in hand go back
    copies: 1
    strength: 0
    happen: player.hand = 0
    icon: moon
  wormhole:
    <<: *risk
    name: Wormhole
    text: &sent_home back to the base
    copies: 1
    strength: 0
    happen: send_home(player)
    icon: vortex

  # Hostile ships, which are risks too (ruling 22). The bireme's strength and VP are published.
  xeno_skiff: &hostile
    <<: *risk
    name: Xeno Skiff
    text: a fight against {entry.strength:laser/lasers}, for a trophy of {entry.trophy} VP
    copies: 2
    strength: 1
    trophy: 1
    happen: fight(player, entry)
    icon: saucer
    colour: firebrick
  xeno_bireme: {<<: *hostile, name: Xeno Bireme, copies: 2, strength: 2, trophy: 1, icon: sword}
  xeno_trireme: {<<: *hostile, name: Xeno Trireme, copies: 2, strength: 3, trophy: 2, icon: skull}

  # Special missions (ruling 35).
  convoy: &mission
    name: Convoy
    text: mission for {entry.needs}, zone {entry.zones}
    reconstructed: true
    needs: {laser: 2}
    zones: a
    applies: is_fit_for(player, entry) && has_missions_left(player)
    happen: complete_mission(player)
    icon: rocket
    colour: goldenrod
  deep_survey: {<<: *mission, name: Deep Survey, needs: {scanner: 1}, zones: b, icon: compass}
  rescue: {<<: *mission, name: Rescue, needs: {squad: 3}, zones: [a, b], icon: heart}

  # Exo-technologies. What they do is published, but not how many cards offer them.
  holodeck:
    name: Holodeck
    text: exo-technology, {devices.holodeck.text}
    reconstructed: true
    applies: can_fit(player, devices.holodeck)
    happen: offer_device(player, devices.holodeck)
    icon: eye
    colour: teal
  nanoprobes:
    name: Nanoprobes
    text: exo-technology, {devices.nanoprobes.text}
    reconstructed: true
    applies: can_fit(player, devices.nanoprobes)
    happen: offer_device(player, devices.nanoprobes)
    icon: atom
    colour: teal

  imperial_recall:
    name: Imperial Recall
    text: *sent_home
    reconstructed: true
    symbol: diplomacy
    happen: send_home(player)
    icon: crown
  # There are two, and they need lasers; how many lasers is our guess.
  x_gate:
    name: Sector X
    text: with {entry.needs}, opens Sector X
    reconstructed: true
    copies: 2
    needs: {laser: 2}
    applies: is_fit_for(player, entry) && !game.x_is_open
    happen: open_x(player)
    icon: star
    colour: purple
  raz:
    name: R.A.Z.
    text: once discarded, a reshuffle after the turn
    resets_deck: true
    icon: cycle
