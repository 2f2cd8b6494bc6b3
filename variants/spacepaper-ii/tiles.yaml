# The evolution tiles.
kinds:
  game:
    fields:
      tiles_left: {type: integer by tiles, name: {en: tiles on display, fr: tuiles disponibles}}
  player:
    fields:
      tiles: {type: integer by tiles, held: true, name: {en: tiles, fr: tuiles}}
    derived:
      kept_tiles: tiles.filter(|tile| player.tiles[tile] > 0)

catalogues:
  grades:
    fields:
      # For a table of one player, of two, and so on.
      copies: {type: list of integer, name: {en: copies by number of players, fr: exemplaires selon le nombre de joueurs}}
  tiles:
    fields:
      grade: {type: grades, name: {en: grade, fr: catégorie}}
      # Combat and politics tiles are kept, and used once.
      timing:
        name: {en: timing, fr: usage}
        one_of:
          at_once: {en: at once, fr: immédiate}
          permanent: {en: permanent, fr: permanente}
          combat: {en: kept for a combat, fr: gardée pour un combat}
          politics: {en: kept for a change of government, fr: gardée pour changer de gouvernement}
      amount: {type: integer, default: 0, name: {en: amount, fr: quantité}}
      ships: {type: list of ship_classes, default: [], name: {en: ships, fr: vaisseaux}}
      multiplier: {type: fraction, default: 0, name: {en: multiplier, fr: multiplicateur}}
      initiative: {type: integer, default: 0}
      give: {type: script, args: [player], default: ()}
      # The governments that a politics tile can bring.
      brings: {type: list of governments, default: [], name: {en: brings, fr: instaure}}
      opens: {type: formula, args: [player], default: entry.brings}
      waives_level: {type: flag, default: false, name: {en: needs no level, fr: sans niveau requis}}

grades:
  normal: {name: {en: normal, fr: normale}, copies: [1, 2, 3, 4]}
  major: {name: {en: major, fr: majeure}, copies: [1, 1, 1, 2]}

# The tiles have no printed names; these are ours. `<<` copies an earlier tile.
tiles:
  ore_vein: &ore_vein
    name: {en: Ore Vein, fr: Filon}
    text: {en: "{entry.amount} of any ore", fr: "{entry.amount} de minerai au choix"}
    grade: normal
    timing: at_once
    amount: 7
    give: gain_ore(player, pick_any_ore(player, entry.amount))
  favour: &favour
    name: {en: Favour, fr: Faveur}
    text: "{entry.amount} AV"
    grade: normal
    timing: at_once
    amount: 2
    give: gain_advantage(player, entry.amount)
  volunteers: &volunteers
    name: {en: Volunteers, fr: Volontaires}
    text: {en: "a free ship: {entry.ships}", fr: "un vaisseau gratuit : {entry.ships}"}
    grade: normal
    timing: at_once
    ships: [fighter]
    give: gain_ships(player, entry.ships)
  insight:
    name: {en: Insight, fr: Intuition}
    text: "{text(\"science\", entry.amount)}"
    grade: normal
    timing: at_once
    amount: 5
    give: gain_science(player, entry.amount)
  # Ruling 44, a guess.
  wormhole:
    name: {en: Wormhole, fr: Trou de ver}
    text:
      en: "move a stack up to {entry.amount} segments, whatever its speed and range"
      fr: "déplace une pile de {entry.amount} segments au plus, sans tenir compte de la vitesse ni de l'autonomie"
    grade: normal
    timing: at_once
    amount: 8
    give: offer(player, ["jump"])
  academy: &academy
    name: {en: Academy, fr: Académie}
    grade: normal
    timing: permanent
    amount: 2
    on:
      level_gained:
        text: {en: "{entry.amount} VP for each later technology level", fr: "{entry.amount} PV par niveau de technologie à venir"}
        do: score_tile(player, entry)
  charter: &charter
    name: {en: Charter, fr: Charte}
    grade: normal
    timing: permanent
    amount: 4
    on:
      colony_founded:
        text: {en: "{entry.amount} VP for each later colony", fr: "{entry.amount} PV par colonie à venir"}
        do: score_tile(player, entry)
  dockyard: &dockyard
    name: {en: Dockyard, fr: Arsenal}
    grade: normal
    timing: permanent
    amount: 2
    on:
      ship_built:
        text:
          en: "{entry.amount} VP for each ship built later, but not a replacement"
          fr: "{entry.amount} PV par vaisseau construit ensuite, hors remplacement"
        when: "!is_a_replacement(player, ship.class)"
        do: score_tile(player, entry)
  veterans: &veterans
    name: {en: Veterans, fr: Vétérans}
    text:
      en: "in one combat, ×{entry.multiplier} and initiative {entry.initiative:+} replace the card's"
      fr: "pour un combat, ×{entry.multiplier} et initiative {entry.initiative:+} remplacent ceux de la carte"
    grade: normal
    timing: combat
    multiplier: 3
  # Ruling 41, a guess, as is Revolution.
  treaty:
    name: {en: Treaty, fr: Traité}
    text: {en: "adopt {entry.brings}, and keep it whatever your level", fr: "instaure un gouvernement sans niveau requis : {entry.brings}"}
    grade: normal
    timing: politics
    brings: [federation]
    waives_level: true

  mother_lode: {<<: *ore_vein, name: {en: Mother Lode, fr: Grand filon}, grade: major, amount: 20}
  prestige: {<<: *favour, name: Prestige, grade: major, amount: 8}
  pioneers: {<<: *volunteers, name: {en: Pioneers, fr: Pionniers}, grade: major, ships: [colony_ship]}
  breakthrough:
    name: {en: Breakthrough, fr: Percée}
    text: "{text(\"tech_points\", entry.amount)}"
    grade: major
    timing: at_once
    amount: 1
    give: gain_tech_points(player, entry.amount)
  new_town:
    name: {en: New Town, fr: Ville nouvelle}
    text: {en: a free habitat, fr: un habitat gratuit}
    grade: major
    timing: at_once
    give: build_free(player, buildings.habitat)
  university: {<<: *academy, name: {en: University, fr: Université}, grade: major, amount: 6}
  dominion: {<<: *charter, name: Dominion, grade: major, amount: 12}
  admiralty: {<<: *dockyard, name: {en: Admiralty, fr: Amirauté}, grade: major, amount: 6}
  elite: {<<: *veterans, name: {en: Elite, fr: Élite}, grade: major, initiative: 2}
  revolution:
    name: {en: Revolution, fr: Révolution}
    text: {en: adopt any government that your level allows, fr: instaure tout gouvernement que votre niveau permet}
    grade: major
    timing: politics
    opens: governments.filter(|government| government.level <= player.politics)

actions:
  reform:
    name: {en: Reform by tile, fr: Réformer par tuile}
    text:
      en: >-
        Not an action. Use up a political tile: on your turn, as your government falls, as you enter a
        combat, or just before a period is scored.
      fr: >-
        Sans coûter l'action. Dépensez une tuile politique : à votre tour, quand votre gouvernement tombe, en
        entrant en combat, ou juste avant le décompte d'une période.
    hint: {en: "not an action", fr: "sans coûter l'action"}
    phase: turns
    free: true
    quiet: true
    choose:
      tile:
        from: tiles_held(player, "politics")
        ask: {en: Which tile do you use?, fr: Quelle tuile utilisez-vous ?}
      government:
        from: tile.opens(player).filter(|government| changes_anything(player, tile, government))
        ask: {en: Which government from now on?, fr: Quel gouvernement désormais ?}
        hint: "{government_hint(government)}"
    requires: "!is_banned(government)"
    do: reform(player, tile, government)
  # Only the Wormhole offers this. It is not the ships' move for the round.
  jump:
    name: {en: Jump, fr: Sauter}
    choose:
      origin:
        from: player.ships.map(|ship| ship.at)
        ask: {en: Where do the ships start?, fr: D'où partent les vaisseaux ?}
        hint: "{fleet_in_words(origin.ships)}"
      to:
        from: "routes(origin, #{limit: tiles.wormhole.amount}).places.skip(1)"
        ask: {en: "Where do they go from {origin}?", fr: "Où vont-ils depuis {origin} ?"}
        hint: "{point_hint(player, to)}"
    do: arrive(pick_stack(player, origin.ships, to), to)

questions:
  tile:
    ask: {en: Which tile do you take?, fr: Quelle tuile prenez-vous ?}

messages:
  takes_tile:
    args: [player, tile]
    en: "{player} takes a tile, {tile}: {tile.text}."
    fr: "{player} prend la tuile {tile} : {tile.text}."
  uses_tile: {args: [player, tile], en: "{player} uses a tile: {tile}.", fr: "{player} utilise la tuile {tile}."}
