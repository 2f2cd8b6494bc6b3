# What `print` lays out. Figures come from the rules, so that a variant's are printed as it sets them.
sheets:
  summary: {layout: summary}
  devices:
    layout: table
    of: devices
    notes:
      fitting: >-
        If you have room and lack this one, you may give up a piece of equipment and your next turn for it,
        and gain {params.device_experience} experience in any field. A wildcard counts in any field, once a
        contact.
  zones:
    layout: table
    name: Discovery and contact
    of: zones
    title: "Zone {entry}"
    fields: [in_play]
    notes:
      discovery: >-
        A discovery needs an uncharted planet in your sector, a free token and an alien left for the zone. Put
        the token on the planet, and deal it an alien face down. Otherwise the card does nothing.
      observation: >-
        Each turn that you begin in Observation gives the alien's experience, up to its number of turns for
        each player. Once a rival has taken the alien, you spend your next turn leaving, with nothing; a turn
        that you owe comes after.
      contact: >-
        Each turn that you begin in Contact passes a threshold; if you cannot meet the next, take off at once.
        Needs are totals. Experts and wildcards count first, and are not spent. The token is free once the
        alien is taken and all ships have left.
  classes:
    layout: panels
    of: classes
    fields: [start, limits, most_experts, most_devices, equipment_price, personnel_price, promotion]
    notes:
      promotion: >-
        On promotion, trade all your fittings for the new class's start, and add {params.free_picks} for free.
        You keep your experience, missions and exo-technologies.
  fittings:
    layout: table
    of: fittings
    fields: [is_equipment]
    notes:
      draws: >-
        Thrusters → cards drawn: {by_count(params.cards_by_thrusters)}. You never draw fewer than a thruster
        would cost you.
    columns:
      supply:
        name: experts in all
        show: '{if entry.skill == () { "–" } else { entry.supply }}'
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
      class: {name: class}
      devices: {}
      missions: {name: special missions}
      points: {name: victory points}
  ships:
    layout: table
    name: Ships
    of: fittings
    text: ""
    columns: &seats
      player_1: {name: player 1}
      player_2: {name: player 2}
      player_3: {name: player 3}
      player_4: {name: player 4}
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
      sector: {name: sector}
      scanned: {name: scanned by}
      observer: {name: in Observation}
      observed: {name: turns observed}
      visitor: {name: in Contact}
      threshold: {name: threshold}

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
      species: "{species_of(entry)} · {entry.squads:squad/squads} to land"
      observation: "Observation: {entry.teaches} {entry.lesson:+} a turn, for {entry.turns:turn/turns}"
      first_threshold: "{thresholds_in_words(entry).first()}"
      second_threshold: '{thresholds_in_words(entry).skip(1).first() ?? ""}'
      later_thresholds: '{thresholds_in_words(entry).skip(2).join(" · ")}'

messages:
  risk: "Risk: a detector may cancel it"
  gives: {args: [count, figure], en: "{count}→{figure}"}
  planet_slot: {args: [players], en: "[{players}+]"}
  one_symbol: {args: [skill], en: "{skill} {params.symbol_experience:+}"}
  choice_of_symbols: {args: [offered], en: "{params.symbol_experience:+} in one of {offered}"}
