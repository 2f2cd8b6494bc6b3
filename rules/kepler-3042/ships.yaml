params:
  ships: 3
  ship_energy: 1
  ship_matter: 1
  target_steps: 1   # on the colonial track
  mine_regenerates: 1

kinds:
  ship:
    fields:
      owner: player
      at: place
      steps: {type: integer, name: steps left}
    derived:
      # The ways that one move can take, those of them that cross no target, and those of a longer journey.
      reach: "routes(ship.at, #{avoid: game.barriers, stop_at: game.landing_sites, limit: ship.steps})"
      bypass: "routes(ship.at, #{avoid: game.barriers, stop_at: game.free_sites, limit: ship.steps})"
      course: ship.at.course
      # The colonial targets in reach, nearest first.
      targets: game.targets.filter(|hex| ship.reach.cost_to(hex) != ()).sorted_by(|it| ship.reach.cost_to(it))
      # The bodies that it can get closer to, nearest first.
      goals: >-
        game.free_sites.filter(|hex| stop_towards(ship, hex) != ()).sorted_by(|hex| ship.course.cost_to(hex))
  player:
    fields:
      took_target: {type: flag, name: took a target this turn}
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
  speed: {of: player}
  ship_matter: {name: matter for a ship, of: player, base: params.ship_matter}

# A hex holds one ship at most, so players name a ship by its hex.
actions:
  build:
    name: Build
    text: >-
      For each ship, a planet pays {brief(game.first_player.ship_cost)} and launches it on the nearest empty
      hex. You own {params.ships}.
    hint: ships, at {brief(player.ship_cost)} each
    phase: main
    choose:
      world:
        from: player.worlds
        ask: Which planet builds it?
        hint: ["a ship costs {brief(player.ship_cost)}", "{world_hint(world)}"]
    requires:
      open: {when: "is_open(player, spaces.build)", refusal: "{why_closed(player)}"}
      in_reserve: player.ships_in_reserve > 0
      affordable: world.cubes >= player.ship_cost   # ruling 6
    do: take_space(player, spaces.build); spend(world, player.ship_cost); launch(world);
  # Ruling 9: this move, the sprint and the turn's own are all separate.
  propel:
    name: Propel
    text: Each ship makes an extra move.
    hint: an extra move of {player.speed}
    phase: main
    requires:
      open: {when: "is_open(player, spaces.propel)", refusal: "{why_closed(player)}"}
      has_speed: {when: player.speed > 0, refusal: "first research {technologies.travel}"}
      has_a_ship: {when: "!player.in_flight.is_empty()", refusal: you have no ship in flight}
    do: take_space(player, spaces.propel); fuel(player, player.speed);
  # A shorthand for `move`, whose list of hexes is long.
  fly:
    name: Fly
    text: ""
    hint: towards a face-up body
    phase: movement
    choose:
      origin: &mover
        from: player.movers.map(|ship| ship.at)
        ask: Which ship?
        hint: can fly {ship_at(origin).steps:hex/hexes}
        refusal: no ship of yours can move now
      goal:
        from: ship_at(origin).goals
        ask: Towards which body?
        hint:
          - "{ship_at(origin).course.cost_to(goal)} away, {goal.zone}: {body_in_words(goal.body)}"
          - {when: goal.body.type != (), show: "{planet_hint(goal.body)}"}
        refusal: it can get closer to no face-up body
    do: move_ship(ship_at(origin), stop_towards(ship_at(origin), goal))
  move:
    name: Move
    text: ""
    hint: to any hex in reach, taking targets on the way
    phase: movement
    choose:
      origin: *mover
      hex:
        from: ship_at(origin).reach.places.filter(|hex| hex.ships.is_empty())
        ask: To which hex?
        refusal: no free hex is in its reach
    do: move_ship(ship_at(origin), hex)
  # A target's step is not always welcome: some progress cards favour whoever is last.
  skirt:
    name: Skirt
    text: ""
    hint: round a colonial target
    phase: movement
    choose:
      origin: *mover
      hex: {from: detours(ship_at(origin)), ask: "To which hex?", refusal: it has no target to go round}
    do: hop(ship_at(origin), hex)
  withdraw:
    name: Withdraw
    text: ""
    hint: a ship; from a mine, it regenerates {params.mine_regenerates:cube/cubes}
    phase: withdrawal
    # Ruling 29: any other ship could as well be named before it moves.
    quiet: "!player.took_target && (player.pit.total == 0 || ships_on_mines(player) == 0)"
    choose:
      origin:
        from: player.ships.map(|ship| ship.at)
        ask: Which ship?
        hint:
          - back to your reserve
          - {when: origin.body != (), show: "leaves {origin.body}"}
        refusal: you have no ship on the map
    do: withdraw(ship_at(origin))

questions:
  berth:
    args: [world]
    ask: Where does the ship from {world} start?
    hint: "{berth_hint(option)}"

invariants:
  no_more_ships_than_pieces: player.ships_in_reserve >= 0
  ships_keep_clear: >-
    hexes_of(player.ships).all(|hex|
    hex.ships.len() == 1 && hex.worlds.is_empty() && hex.feature == () && !(hex in game.hidden))
