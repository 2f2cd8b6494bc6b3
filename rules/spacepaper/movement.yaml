# Ruling 3: each player in turn moves their ships, one by one.
params:
  least_steps: 1

kinds:
  ship:
    fields:
      moved: {type: flag, name: has moved}
      # Its move ended in a combat, a jump or an invasion, or it went unpaid: it cannot jump or invade.
      spent: {type: flag, name: done for the round}
      came_from: place
      # The rest only spare the player some typing; no rule depends on them.
      destination: {type: place, name: bound for}
      journey_ended: {type: flag, name: has just arrived}
      may_pick_orbit: {type: flag, name: ""}
      resting: flag
    derived:
      # The ways that a journey can take, and those of one move.
      course: "routes(ship.at, #{stop_at: ship.owner.barriers, avoid: closed_exits(ship) + off_limits(ship)})"
      reach: "routes(ship.at, #{stop_at: ship.owner.barriers + game.unexplored, avoid: closed_exits(ship), limit: ship.steps})"
      stops: ship.reach.places.skip(1).filter(|point| may_stop(ship, point))
  player:
    fields:
      systems_last_in_range: {type: integer, name: ""}
    derived:
      ready_ships: player.ships.filter(|ship| !ship.moved)
      idle_ships: player.ready_ships.filter(|ship| ship.destination == ())
      travellers: player.ready_ships.without(player.idle_ships)
      # The way from its colonies and outposts to every point, for range.
      supply: "routes(player.bases, #{shortcuts: player.hole_links})"
      bases: player.planets.filter(|planet| planet.status != "adapting").map(|planet| planet.system)
      points_in_range: "routes(player.bases, #{shortcuts: player.hole_links, limit: player.range}).places"
      systems_in_range: player.points_in_range.filter(|point| !point.waypoint)
      points_beyond_range: board.points.without(player.points_in_range)
  game:
    fields:
      first_mover: {type: player, name: moved first}
    derived:
      unexplored: board.places.filter(|system| !system.explored)

stats:
  speed: {of: player}
  range: {of: player}
  steps:
    name: steps a move
    of: ship
    base: max(params.least_steps, player.speed + ship.class.speed)

actions:
  move:
    before: settle
    name: Move
    text: >-
      along lanes, one step to each dot or system, within range of your colonies and outposts. Stop at a
      system that is not yet explored, and reveal it.
    hint: "{player.ready_ships}"
    phase: [orders, arrivals]
    quiet: player.idle_ships.all(|ship| ship.resting)
    compulsory: player.idle_ships.some(|ship| must_move(ship))
    choose:
      ship:
        from: player.ready_ships
        ask: Which ship moves?
        hint: "{ship_hint(ship)}"
      to:
        from: destinations(ship)
        ask: >-
          Where does {ship} go from {ship.at}, at {ship.steps:step/steps} a round? It keeps going until it
          gets there.
        hint: "{destination_hint(ship, to)}"
    do: send(ship, to)
  # Ruling 3: changing orbit inside a system is that ship's move.
  orbit:
    name: Change orbit
    text: within a system, as the ship's move.
    hint: within a system
    phase: [orders, arrivals]
    quiet: true
    choose:
      ship:
        from: player.ships.filter(|ship| !ship.moved || ship.may_pick_orbit)
        ask: Which ship changes orbit?
        hint: "{ship_hint(ship)}"
      to:
        from: orbits(ship, ship.at).without(ship.orbit ?? zones.wide)
        ask: Into which orbit does {ship} go?
        hint: "{orbit_hint(ship, to)}"
    do: change_orbit(ship, to)
  stop:
    name: Stop
    text: ""
    hint: end a journey early
    phase: orders
    quiet: true
    choose:
      ship:
        from: player.travellers
        ask: Which ship gives up its journey?
        hint: "{ship_hint(ship)}"
    do: end_journey(ship); log("journey_ended", player, ship, ship.at);

catalogues:
  zones: {}

zones:
  wide: {name: Wide orbit}

questions:
  enter_orbit:
    args: [ship, system]
    ask: "{ship} is at {system}. Which orbit does it take?"
    hint: "{orbit_hint(ship, option)}"

messages:
  sent: {args: [player, ship, system], en: "{player} sends {ship} towards {system}."}
  moved: {args: [player, ship, to], en: "{player} moves {ship} to {to}."}
  halted: {args: [ship, point], en: "{ship} stops at {point}."}
  journey_ended:
    args: [player, ship, point]
    alert: true
    en: "{player}'s {ship} ends its journey at {point}."
