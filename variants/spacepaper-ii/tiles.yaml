# The evolution tiles.
kinds:
  game:
    fields:
      tiles_left: {type: integer by tiles, name: tiles on display}
  player:
    fields:
      tiles: {type: integer by tiles, held: true}
    derived:
      kept_tiles: tiles.filter(|tile| player.tiles[tile] > 0)

catalogues:
  grades:
    fields:
      # For a table of one player, of two, and so on.
      copies: {type: list of integer, name: copies by number of players}
  tiles:
    fields:
      grade: grades
      # Combat and politics tiles are kept, and used once.
      timing:
        one_of:
          at_once: at once
          permanent: permanent
          combat: kept for a combat
          politics: kept for a change of government
      amount: {type: integer, default: 0}
      ships: {type: list of ship_classes, default: []}
      multiplier: {type: fraction, default: 0}
      initiative: {type: integer, default: 0}
      give: {type: script, args: [player], default: ()}
      # The governments that a politics tile can bring.
      brings: {type: list of governments, default: []}
      opens: {type: formula, args: [player], default: entry.brings}
      waives_level: {type: flag, default: false, name: needs no level}

grades:
  normal: {copies: [1, 2, 3, 4]}
  major: {copies: [1, 1, 1, 2]}

# The tiles have no printed names; these are ours. `<<` copies an earlier tile.
tiles:
  ore_vein: &ore_vein
    name: Ore Vein
    text: "{entry.amount} of any ore"
    grade: normal
    timing: at_once
    amount: 7
    give: gain_ore(player, pick_any_ore(player, entry.amount))
  favour: &favour
    name: Favour
    text: "{entry.amount} AV"
    grade: normal
    timing: at_once
    amount: 2
    give: gain_advantage(player, entry.amount)
  volunteers: &volunteers
    name: Volunteers
    text: "a free ship: {entry.ships}"
    grade: normal
    timing: at_once
    ships: [fighter]
    give: gain_ships(player, entry.ships)
  insight:
    name: Insight
    text: '{text("science", entry.amount)}'
    grade: normal
    timing: at_once
    amount: 5
    give: gain_science(player, entry.amount)
  # Ruling 44, a guess.
  wormhole:
    name: Wormhole
    text: move a stack up to {entry.amount} segments, whatever its speed and range
    grade: normal
    timing: at_once
    amount: 8
    give: offer(player, ["jump"])
  academy: &academy
    name: Academy
    grade: normal
    timing: permanent
    amount: 2
    on:
      level_gained:
        text: "{entry.amount} VP for each later technology level"
        do: score_tile(player, entry)
  charter: &charter
    name: Charter
    grade: normal
    timing: permanent
    amount: 4
    on:
      colony_founded:
        text: "{entry.amount} VP for each later colony"
        do: score_tile(player, entry)
  dockyard: &dockyard
    name: Dockyard
    grade: normal
    timing: permanent
    amount: 2
    on:
      ship_built:
        text: "{entry.amount} VP for each ship built later, but not a replacement"
        when: "!is_a_replacement(player, ship.class)"
        do: score_tile(player, entry)
  veterans: &veterans
    name: Veterans
    text: in one combat, ×{entry.multiplier} and initiative {entry.initiative:+} replace the card's
    grade: normal
    timing: combat
    multiplier: 3
  # Ruling 41, a guess, as is Revolution.
  treaty:
    name: Treaty
    text: adopt {entry.brings}, and keep it whatever your level
    grade: normal
    timing: politics
    brings: [federation]
    waives_level: true

  mother_lode: {<<: *ore_vein, name: Mother Lode, grade: major, amount: 20}
  prestige: {<<: *favour, name: Prestige, grade: major, amount: 8}
  pioneers: {<<: *volunteers, name: Pioneers, grade: major, ships: [colony_ship]}
  breakthrough:
    name: Breakthrough
    text: '{text("tech_points", entry.amount)}'
    grade: major
    timing: at_once
    amount: 1
    give: gain_tech_points(player, entry.amount)
  new_town:
    name: New Town
    text: a free habitat
    grade: major
    timing: at_once
    give: build_free(player, buildings.habitat)
  university: {<<: *academy, name: University, grade: major, amount: 6}
  dominion: {<<: *charter, name: Dominion, grade: major, amount: 12}
  admiralty: {<<: *dockyard, name: Admiralty, grade: major, amount: 6}
  elite: {<<: *veterans, name: Elite, grade: major, initiative: 2}
  revolution:
    name: Revolution
    text: adopt any government that your level allows
    grade: major
    timing: politics
    opens: governments.filter(|government| government.level <= player.politics)

actions:
  reform:
    name: Reform by tile
    text: >-
      Not an action. Use up a political tile: on your turn, as your government falls, as you enter a combat,
      or just before a period is scored.
    hint: not an action
    phase: turns
    free: true
    quiet: true
    choose:
      tile:
        from: tiles_held(player, "politics")
        ask: Which tile do you use?
        refusal: you hold no tile that changes a government
      government:
        from: tile.opens(player).filter(|government| changes_anything(player, tile, government))
        ask: Which government from now on?
        hint: "{government_hint(government)}"
        refusal: it would change nothing
    requires:
      not_banned: {when: "!is_banned(government)", refusal: the senate has banned it}
    do: reform(player, tile, government)
  # Only the Wormhole offers this. It is not the ships' move for the round.
  jump:
    name: Jump
    choose:
      origin:
        from: player.ships.map(|ship| ship.at)
        ask: Where do the ships start?
        hint: "{fleet_in_words(origin.ships)}"
      to:
        from: "routes(origin, #{limit: tiles.wormhole.amount}).places.skip(1)"
        ask: Where do they go from {origin}?
        hint: "{point_hint(player, to)}"
    do: arrive(pick_stack(player, origin.ships, to), to)

questions:
  tile:
    ask: Which tile do you take?
