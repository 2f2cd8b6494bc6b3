# Ruling 5.
kinds:
  place:
    derived:
      is_hole: place.star != () && place.star.hole
  game:
    derived:
      holes: board.places.filter(|system| system.is_hole)
  player:
    derived:
      # The holes that its ships may enter but not cross.
      barriers: if player.crosses_holes { [] } else { game.holes }
      # Its jumps, which count for no distance when range is measured.
      hole_links: game.holes.flat_map(|hole| jump_targets(player, hole).map(|target| [hole, target]))
      ships_at_holes: player.ships.filter(|ship| !ship.spent && ship.at.is_hole)

stats:
  crosses_holes: {name: crosses black holes, of: player, base: false}
  jumps_to_nearest: {name: jumps to the nearest hole, of: player, base: false}
  jumps_to_farthest: {name: jumps to the farthest hole, of: player, base: false}
  jumps_anywhere: {name: jumps to any known hole, of: player, base: false}
  destroys_holes: {name: destroys black holes, of: player, base: false}

actions:
  # A ship may jump on arriving; the jump ends its move.
  jump:
    name: Jump
    text: from a black hole to another, as technology allows. It ends the move.
    hint: from one black hole to another
    phase: [orders, arrivals]
    quiet: player.ships_at_holes.all(|ship| ship.resting || ship.destination != ())
    choose:
      ship:
        from: player.ships_at_holes
        ask: Which ship jumps?
        hint: "{ship_hint(ship)}"
        refusal: no ship of yours is at a black hole and free to act
      hole:
        from: jump_targets(player, ship.at)
        ask: To which black hole does {ship} jump?
        refusal: it takes another known black hole, and enough Sublight to jump there
    requires:
      may_stop: {when: "may_stop(ship, hole)", refusal: it is beyond your range or has no room}
    do: jump(ship, hole)
  collapse:
    name: Collapse a black hole
    text: with a ship there, if technology allows.
    phase: [orders, arrivals]
    quiet: true
    requires:
      knows_how: {when: player.destroys_holes, refusal: your Sublight technology is too low}
    choose:
      ship:
        from: player.ships_at_holes
        ask: Which ship destroys its black hole?
        hint: "{ship_hint(ship)}"
        refusal: no ship of yours is at a black hole and free to act
    do: spend(ship); erase_hole(player, ship.at);
