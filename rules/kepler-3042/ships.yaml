params:
  ships: 3
  ship_energy: 1
  ship_matter: 1
  target_steps: 1   # on the colonial track
  mine_regenerates: 1

kinds:
  ship:
    name: {en: ship, fr: vaisseau}
    fields:
      owner: {type: player, name: {en: owner, fr: propriétaire}}
      at: {type: place, name: {en: at, fr: en}}
      steps: {type: integer, name: {en: steps left, fr: pas restants}}
    derived:
      # The ways that one move can take, those of them that cross no target, and those of a longer journey.
      reach: "routes(ship.at, #{avoid: game.barriers, stop_at: game.landing_sites, limit: ship.steps})"
      bypass: "routes(ship.at, #{avoid: game.barriers, stop_at: game.free_sites, limit: ship.steps})"
      course: ship.at.course
      # The colonial targets in reach, nearest first.
      targets: game.targets.filter(|hex| ship.reach.cost_to(hex) != ()).sorted_by(|it| ship.reach.cost_to(it))
      # The bodies that it can get closer to, nearest first.
      goals: game.free_sites.filter(|hex| stop_towards(ship, hex) != ()).sorted_by(|hex| ship.course.cost_to(hex))
  player:
    fields:
      took_target: {type: flag, name: {en: took a target this turn, fr: a ramassé un objectif ce tour}}
    derived:
      ships: {all: ship, by: owner}
      ships_in_reserve: params.ships - player.ships.len()
      in_flight: player.ships.filter(|ship| ship.at.body == ())
      movers: player.in_flight.filter(|ship| ship.steps > 0)
      ship_cost: only(cubes, cubes.energy, params.ship_energy) + only(cubes, cubes.matter, player.ship_matter)
  game:
    derived:
      barriers: game.landmarks + game.sites.without(game.free_sites)
      targets: game.free_sites.filter(|hex| hex.body == "target")
      landing_sites: game.free_sites.without(game.targets)
  place:
    derived:
      course: "routes(place, #{avoid: game.barriers, stop_at: game.landing_sites})"

stats:
  speed: {name: {en: speed, fr: vitesse}, of: player}
  ship_matter: {name: {en: matter for a ship, fr: matière par vaisseau}, of: player, base: params.ship_matter}

# A hex holds one ship at most, so players name a ship by its hex.
actions:
  build:
    name: {en: Build, fr: Construire}
    text:
      en: >-
        For each ship, a planet pays {brief(game.first_player.ship_cost)} and launches it on the nearest empty hex. You own
        {params.ships}.
      fr: >-
        Par vaisseau, une planète paie {brief(game.first_player.ship_cost)} et le lance sur l'hexagone vide le plus proche. Vous
        en avez {params.ships}.
    hint: {en: "ships, at {brief(player.ship_cost)} each", fr: "des vaisseaux, à {brief(player.ship_cost)} chacun"}
    phase: main
    choose:
      world:
        from: player.worlds
        ask: {en: Which planet builds it?, fr: Quelle planète le construit ?}
        hint: "{world_hint(world)}"
    requires:
      open: is_open(player, spaces.build)
      in_reserve: player.ships_in_reserve > 0
      affordable: world.cubes >= player.ship_cost   # ruling 6
    do: take_space(player, spaces.build); spend(world, player.ship_cost); launch(world);
  # Ruling 9: this move, the sprint and the turn's own are all separate.
  propel:
    name: {en: Propel, fr: Propulser}
    text:
      en: Each ship makes an extra move.
      fr: Chaque vaisseau fait un déplacement de plus.
    hint: {en: "an extra move of {player.speed}", fr: "un déplacement de plus, de {player.speed}"}
    phase: main
    requires:
      open: is_open(player, spaces.propel)
      can_move: player.speed > 0 && !player.in_flight.is_empty()
    do: take_space(player, spaces.propel); fuel(player, player.speed);
  # A shorthand for `move`, whose list of hexes is long.
  fly:
    name: {en: Fly, fr: Voler}
    text: ""
    hint: {en: towards a face-up body, fr: vers un corps céleste visible}
    phase: movement
    choose:
      origin: &mover
        from: player.movers.map(|ship| ship.at)
        ask: {en: Which ship?, fr: Quel vaisseau ?}
        hint: {en: "{ship_at(origin).steps:step/steps}", fr: "{ship_at(origin).steps} pas"}
      goal:
        from: ship_at(origin).goals
        ask: {en: Towards which body?, fr: Vers quel corps céleste ?}
        hint: "{goal_hint(ship_at(origin), goal)}"
    do: move_ship(ship_at(origin), stop_towards(ship_at(origin), goal))
  move:
    name: {en: Move, fr: Déplacer}
    text: ""
    hint:
      en: to any hex in reach, taking targets on the way
      fr: vers tout hexagone à portée, en ramassant les objectifs
    phase: movement
    choose:
      origin: *mover
      hex:
        from: ship_at(origin).reach.places.filter(|hex| hex.ships.is_empty())
        ask: &where {en: To which hex?, fr: Vers quel hexagone ?}
    do: move_ship(ship_at(origin), hex)
  # A target's step is not always welcome: some progress cards favour whoever is last.
  skirt:
    name: {en: Skirt, fr: Contourner}
    text: ""
    hint: {en: round a colonial target, fr: en évitant un objectif colonial}
    phase: movement
    choose:
      origin: *mover
      hex: {from: detours(ship_at(origin)), ask: *where}
    do: hop(ship_at(origin), hex)
  withdraw:
    name: {en: Withdraw, fr: Retirer}
    text: ""
    hint:
      en: a ship; from a mine, it regenerates {params.mine_regenerates:cube/cubes}
      fr: un vaisseau ; retiré d'une mine, il régénère {params.mine_regenerates:cube/cubes}
    phase: withdrawal
    # Ruling 29: any other ship could as well be named before it moves.
    quiet: "!player.took_target && (player.pit.total == 0 || ships_on_mines(player) == 0)"
    choose:
      origin:
        from: player.ships.map(|ship| ship.at)
        ask: {en: Which ship?, fr: Quel vaisseau ?}
        hint: "{origin.body}"
    do: withdraw(ship_at(origin))

questions:
  berth:
    args: [world]
    ask: {en: "Where does the ship from {world} start?", fr: "{world} lance un vaisseau : sur quel hexagone ?"}
    hint: "{berth_hint(option)}"

messages:
  launched: {args: [player, hex], en: "{player} launches a ship at {hex}.", fr: "{player} lance un vaisseau en {hex}."}
  moved: {args: [player, origin, hex], en: "{player} moves from {origin} to {hex}.", fr: "{player} va de {origin} à {hex}."}
  reached:
    args: [player, origin, hex, body]
    en: "{player} moves from {origin} to {hex} ({body})."
    fr: "{player} va de {origin} à {hex} ({body})."
  withdrew: {args: [player, hex], en: "{player} withdraws the ship at {hex}.", fr: "{player} retire le vaisseau en {hex}."}

invariants:
  no_more_ships_than_pieces: player.ships_in_reserve >= 0
  ships_keep_clear: player.ships.all(|ship| ship.at.ships.len() == 1 && ship.at.worlds.is_empty() && ship.at.feature == () && !(ship.at in game.hidden))
