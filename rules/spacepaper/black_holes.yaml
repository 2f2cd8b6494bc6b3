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
  crosses_holes: {name: {en: crosses black holes, fr: traverse les trous noirs}, of: player, base: false}
  jumps_to_nearest: {name: {en: jumps to the nearest hole, fr: saute au trou le plus proche}, of: player, base: false}
  jumps_to_farthest: {name: {en: jumps to the farthest hole, fr: saute au trou le plus lointain}, of: player, base: false}
  jumps_anywhere: {name: {en: jumps to any known hole, fr: saute à tout trou connu}, of: player, base: false}
  destroys_holes: {name: {en: destroys black holes, fr: détruit les trous noirs}, of: player, base: false}

actions:
  # A ship may jump on arriving; the jump ends its move.
  jump:
    name: {en: Jump, fr: Sauter}
    text:
      en: from a black hole to another, as technology allows. It ends the move.
      fr: d'un trou noir à un autre, selon la technologie. Le déplacement prend fin.
    hint: {en: from one black hole to another, fr: d'un trou noir à un autre}
    phase: [orders, arrivals]
    quiet: player.ships_at_holes.all(|ship| ship.resting || ship.destination != ())
    choose:
      ship:
        from: player.ships_at_holes
        ask: {en: Which ship jumps?, fr: Quel vaisseau saute ?}
        hint: "{ship_hint(ship)}"
      hole:
        from: jump_targets(player, ship.at)
        ask: {en: "To which black hole does {ship} jump?", fr: "Vers quel trou noir {ship} saute-t-il ?"}
    requires: may_stop(ship, hole)
    do: jump(ship, hole)
  collapse:
    name: {en: Collapse a black hole, fr: Détruire un trou noir}
    text:
      en: with a ship there, if technology allows.
      fr: avec un vaisseau sur place, si la technologie le permet.
    phase: [orders, arrivals]
    quiet: true
    requires: player.destroys_holes
    choose:
      ship:
        from: player.ships_at_holes
        ask: {en: Which ship destroys its black hole?, fr: Quel vaisseau détruit son trou noir ?}
        hint: "{ship_hint(ship)}"
    do: spend(ship); erase_hole(player, ship.at);

messages:
  hole_erased:
    args: [player, system]
    en: "{player} removes the black hole at {system}."
    fr: "{player} fait disparaître le trou noir de {system}."
