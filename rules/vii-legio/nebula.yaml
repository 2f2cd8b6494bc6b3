kinds:
  game:
    derived:
      base_sector: board.places.find(|sector| sector.has_base)
  place:
    fields:
      zone: zones
      has_base: {type: flag, name: has the base}
      # For each planet, the fewest players with whom it is in the game.
      planets: {type: list of integer, name: players for each planet}
      uncharted: {type: integer, name: uncharted planets}
    derived:
      ships: {all: player, by: sector}
      destinations: if place == game.sector_x { [] } else { board.places.without([place, game.sector_x]) }
  player:
    fields:
      sector: place
      berth:
        name: position
        one_of:
          space: in space
          base: at the base
          observation: observing
          contact: in contact
      has_taken_off: {type: flag, name: took off this turn}
    derived:
      # One take-off or one landing a turn. A landing needs no flag, since it ends the turn.
      may_land: player.berth == "space" && !player.has_taken_off

# Reconstructed. A border's toll is its length in steps: 1 card, and 1 more for each waypoint.
board:
  places:
    s1: {name: Sector 1, x: 0, y: 3, zone: a, planets: [2, 2, 4], has_base: true}
    s2: {name: Sector 2, x: 2, y: 0, zone: a, planets: [2, 2, 4]}
    s3: {name: Sector 3, x: 5, y: 2, zone: a, planets: [2, 2, 3]}
    s4: {name: Sector 4, x: 6, y: 5, zone: b, planets: [2, 2, 3]}
    s5: {name: Sector 5, x: 7, y: 8, zone: b, planets: [2, 3, 4]}
    sector_x: {name: Sector X, x: 1, y: 8, zone: x}
  lanes:
    s1-s2: {waypoints: 0}
    s2-s3: {waypoints: 0}
    s3-s4: {waypoints: 1}
    s4-s5: {waypoints: 1}
    s1-sector_x: {waypoints: 2}   # only drawn: Sector X has its own ways in and out

moments:
  docked:
    text: The ship has reached the base, and any promotion is over.
    args: [player]

actions:
  # Several borders can be crossed at once, since a toll's cards have no effect on the way.
  move:
    name: Move
    text: Pay a card for each step to another sector, other than Sector X.
    hint: pay cards to change sector
    phase: turn
    choose:
      sector:
        from: player.sector.destinations
        ask: To which sector?
        hint:
          - "{player.sector.distance(sector):card/cards}; zone {sector.zone}; {sector.uncharted} uncharted"
          - {when: "!sector.active_planets.is_empty()", show: "active: {sector.active_planets}"}
        refusal: Sector X can be left only for the base
    requires: player.hand >= player.sector.distance(sector)
    do: travel(player, sector)
  dock:
    name: Dock
    text: >-
      From {game.base_sector}, land at the base. Any return there, even a forced one, ends your turn and, with
      {params.promotion_points} VP or more, promotes you.
    hint:
      - ends the turn
      - {when: player.is_due_promotion, show: "be promoted, and lose your experts"}
      - when: "!player.is_due_promotion && player.class.promotion != ()"
        show: promotion takes {params.promotion_points} VP
    phase: turn
    quiet: "!player.is_due_promotion"
    requires:
      near_the_base:
        when: player.sector == game.base_sector
        refusal: the base is in {game.base_sector}
      may_land: {when: player.may_land, refusal: you must have begun this turn in space}
    do: return_to_base(player)

messages:
  moved: {args: [player, sector], en: "{player} flies to {sector}."}
