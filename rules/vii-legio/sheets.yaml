# What `print` lays out. Figures come from the rules, so that a variant's are printed as it sets them.
sheets:
  summary: {layout: summary}
  devices:
    layout: table
    of: devices
  zones:
    layout: table
    of: zones
    title: "Zone {entry}"
    fields: [in_play]
  classes:
    layout: panels
    of: classes
    fields: [start, limits, most_experts, most_devices, equipment_price, personnel_price, promotion]
  fittings:
    layout: table
    of: fittings
    fields: [is_equipment]
    notes:
      draws: >-
        Thrusters → cards drawn: {by_count(params.cards_by_thrusters)}. You never draw fewer than a thruster
        would cost you.
    columns:
      supply: {name: experts in all, show: "{if entry.skill != () { entry.supply }}"}
  combat:
    layout: dice
    name: Combat
    notes:
      fight: >-
        Lasers short of the enemy → damage rolls: {by_count(params.rolls_by_shortfall)}. Each roll takes one
        fitting, if you have it. You win the trophy if you began with a laser, and less than
        {params.hopeless_shortfall} short.
  nebula:
    layout: board
    name: The nebula
    mark: '{if place.waypoint { "•" } else { place.zone }}'
    label: '{if place.waypoint { "" } else { printed_label(place) }}'
    shade: if place.waypoint { 0 } else { zones.index_of(place.zone) }
    legend: >-
      A letter is a zone. Each bracket is a planet, with the fewest players for which it is in the game. A
      step costs a card. Sector X: {params.x_entry} cards in from anywhere, {params.x_exit} out to the base.

  # The record sheet, which the whole table shares.
  careers:
    layout: table
    name: Players
    notes:
      ties: Equal scores share the win.
    of: 1..=4
    title: Player {entry}
    columns:
      class: {}
      devices: {}
      missions: {name: special missions}
      points: {name: victory points}
  ships:
    layout: table
    name: Ships
    of: fittings
    text: ""
    columns: &seats
      player_1: {}
      player_2: {}
      player_3: {}
      player_4: {}
  experience:
    layout: table
    name: Experience
    of: skills
    fields: [cap]
    columns: *seats
  planets:
    layout: table
    name: Active planets
    of: tokens
    fields: [players]
    columns:
      sector: {}
      scanned: {name: scanned by}
      observer: {name: in Observation}
      observed: {name: turns observed}
      visitor: {name: in Contact}
      threshold: {}

  exploration:
    layout: cards
    name: Exploration
    of: cards
    lines:
      experience:
        - {when: entry.symbol.len() == 1, show: "{entry.symbol} {params.symbol_experience:+}"}
        - {when: entry.symbol.len() > 1, show: "{params.symbol_experience:+} in one of {entry.symbol}"}
      risk:
        - {when: entry.is_risk, show: "**Risk:** a detector may cancel it"}
    picture: icons/{entry.icon}.svg
    colour: "{entry.colour}"
    back: {picture: icons/compass.svg, colour: navy}
  aliens:
    layout: cards
    of: aliens
    corner: "{entry.zone}"
    lines:
      species: "**{species_of(entry)}** · {entry.squads:squad/squads} to land"
      observation: "Observation: {entry.teaches} {entry.lesson:+} a turn, for {entry.turns:turn/turns}"
      first_threshold: "{thresholds_in_words(entry).first()}"
      second_threshold: '{thresholds_in_words(entry).skip(1).first() ?? ""}'
      later_thresholds: '{thresholds_in_words(entry).skip(2).join(" · ")}'
    picture: icons/{entry.icon}.svg
    colour: "{entry.zone.colour}"
    back:
      title: Zone {entry.zone}
      picture: icons/{entry.zone.icon}.svg
      colour: "{entry.zone.colour}"

messages:
  gives: {args: [count, figure], en: "{count}→{figure}"}
  planet_slot: {args: [players], en: "[{players}+]"}
