kinds:
  ship:
    derived:
      reach: "routes(ship.at, #{limit: ship.steps, avoid: out_of_bounds(ship)})"
  player:
    derived:
      # The way from the nearest of its planets to every point.
      supply: routes(player.planets)
      points_in_range: "routes(player.planets, #{limit: player.range}).places"

stats:
  # Ruling 2.
  steps:
    name: {en: segments a move, fr: segments par déplacement}
    of: ship
    base: player.speed * ship.class.speed
    round: up

actions:
  move:
    name: {en: Move, fr: Déplacer}
    text:
      en: >-
        Move ships from one point to another, each once a round, by up to your speed × its factor, rounded up. They
        stay within range of one of your planets, or else come closer. Stopping on a rival's ships starts a combat.
      fr: >-
        Menez des vaisseaux d'un point à un autre, chacun une fois par tour, d'au plus votre vitesse × son facteur,
        arrondi au supérieur. Ils restent dans l'autonomie d'une de vos planètes, ou s'en rapprochent. S'arrêter sur
        des vaisseaux rivaux déclenche un combat.
    hint: "{fleet_in_words(player.ready_ships)}"
    phase: turns
    choose:
      origin:
        from: player.ready_ships.map(|ship| ship.at)
        ask: {en: Where do the ships start?, fr: D'où partent les vaisseaux ?}
        hint: "{fleet_in_words(ready_at(origin))}"
      to:
        from: ready_at(origin).max_by(|ship| ship.steps).reach.places.skip(1)
        ask: {en: "Where do they go from {origin}?", fr: "Où vont-ils depuis {origin} ?"}
        hint: "{destination_hint(player, origin, to)}"
    do: move_stack(pick_stack(player, able_to_reach(origin, to), to), to)

questions:
  stack:
    args: [class, to]
    ask: {en: "{class}: how many go to {to}?", fr: "{class} : combien partent vers {to} ?"}

messages:
  moved: {args: [player, ships, to], en: "{player} moves {ships} to {to}.", fr: "{player} déplace {ships} vers {to}."}

invariants:
  rivals_never_share: player.ships.all(|ship| rival_at(player, ship.at) == ())
