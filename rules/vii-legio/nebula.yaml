kinds:
  game:
    derived:
      base_sector: board.places.find(|sector| sector.has_base)
  place:
    fields:
      zone: zones
      has_base: {type: flag, name: {en: has the base, fr: abrite la base}}
      # For each planet, the fewest players with whom it is in the game.
      planets: {type: list of integer, name: {en: players for each planet, fr: joueurs pour chaque planète}}
      uncharted: {type: integer, name: {en: uncharted planets, fr: planètes à découvrir}}
    derived:
      ships: {all: player, by: sector}
      destinations: if place == game.sector_x { [] } else { board.places.without([place, game.sector_x]) }
  player:
    fields:
      sector: {type: place, name: {en: sector, fr: secteur}}
      berth:
        name: position
        one_of:
          space: {en: in space, fr: en vol}
          base: {en: at the base, fr: à la base}
          observation: {en: observing, fr: en observation}
          contact: {en: in contact, fr: en contact}
      has_taken_off: {type: flag, name: {en: took off this turn, fr: a décollé ce tour}}
    derived:
      # One take-off or one landing a turn. A landing needs no flag, since it ends the turn.
      may_land: player.berth == "space" && !player.has_taken_off

# Reconstructed. A border's toll is its length in steps: 1 card, and 1 more for each waypoint.
board:
  places:
    s1: {name: {en: Sector 1, fr: Secteur 1}, x: 0, y: 3, zone: a, planets: [2, 2, 4], has_base: true}
    s2: {name: {en: Sector 2, fr: Secteur 2}, x: 2, y: 0, zone: a, planets: [2, 2, 4]}
    s3: {name: {en: Sector 3, fr: Secteur 3}, x: 5, y: 2, zone: a, planets: [2, 2, 3]}
    s4: {name: {en: Sector 4, fr: Secteur 4}, x: 6, y: 5, zone: b, planets: [2, 2, 3]}
    s5: {name: {en: Sector 5, fr: Secteur 5}, x: 7, y: 8, zone: b, planets: [2, 3, 4]}
    sector_x: {name: {en: Sector X, fr: Secteur X}, x: 1, y: 8, zone: x}
  lanes:
    s1-s2: {waypoints: 0}
    s2-s3: {waypoints: 0}
    s3-s4: {waypoints: 1}
    s4-s5: {waypoints: 1}
    s1-sector_x: {waypoints: 2}   # only drawn: Sector X has its own ways in and out

moments:
  docked:
    text:
      en: The ship has reached the base, and any promotion is over.
      fr: Le vaisseau est rentré à la base, et son éventuelle promotion est faite.
    args: [player]

actions:
  # Several borders can be crossed at once, since a toll's cards have no effect on the way.
  move:
    name: {en: Move, fr: Voyager}
    text:
      en: Pay a card for each step to another sector, other than Sector X.
      fr: Payez une carte par pas jusqu'à un autre secteur, hormis le Secteur X.
    hint: {en: pay cards to change sector, fr: payer des cartes pour changer de secteur}
    phase: turn
    choose:
      sector:
        from: player.sector.destinations
        ask: {en: To which sector?, fr: Vers quel secteur ?}
        hint: "{text(\"trip\", player.sector.distance(sector), sector)}"
    requires:
      affordable: player.hand >= player.sector.distance(sector)
    do: travel(player, sector)
  dock:
    name: {en: Dock, fr: Accoster}
    text:
      en: >-
        From {game.base_sector}, land at the base. Any return there, even a forced one, ends your turn and, with
        {params.promotion_points} VP or more, promotes you.
      fr: >-
        Depuis le {game.base_sector}, posez-vous à la base. Tout retour, même forcé, termine votre tour et, dès
        {params.promotion_points} PV, vous vaut la promotion.
    hint: "{text(if player.is_due_promotion { \"dock_for_promotion\" } else { \"dock_idly\" })}"
    phase: turn
    quiet: "!player.is_due_promotion"
    requires:
      near_the_base: player.sector == game.base_sector
      may_land: player.may_land
    do: return_to_base(player)

messages:
  moved: {args: [player, sector], en: "{player} flies to {sector}.", fr: "{player} rejoint le {sector}."}
  docked: {args: [player], en: "{player} is back at the base.", fr: "{player} rentre à la base."}
  took_off: {args: [player, sector], en: "{player} takes off into {sector}.", fr: "{player} décolle dans le {sector}."}
