# Ruling 3: each player in turn moves their ships, one by one.
params:
  least_steps: 1

kinds:
  ship:
    fields:
      # It has no `resets`, as the second edition takes this field and has no upkeep phase.
      moved: {type: flag, name: has moved}
      # Its move ended in a combat, a jump or an invasion, or it went unpaid: it cannot jump or invade.
      spent: {type: flag, name: done for the round, resets: upkeep}
      came_from: place
      # The rest only spare the player some typing; no rule depends on them.
      destination: {type: place, name: bound for}
      journey_ended: {type: flag, name: has just arrived, resets: upkeep}
      may_pick_orbit: {type: flag, name: "", resets: upkeep}
      resting: flag
    derived:
      # The ways that a journey can take, and those of one move.
      course: "routes(ship.at, #{stop_at: ship.owner.barriers, avoid: closed_exits(ship) + off_limits(ship)})"
      reach: |
        let stop_at = ship.owner.barriers + game.unexplored;
        routes(ship.at, #{stop_at: stop_at, avoid: closed_exits(ship), limit: ship.steps})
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
        refusal: you have no ship that can still move this round
      to:
        from: destinations(ship)
        ask: >-
          Where does {ship} go from {ship.at}, at {ship.steps:step/steps} a round? It keeps going until it
          gets there.
        hint:
          - "{way_to(ship, to).len():step/steps}, {rounds_of_travel(ship, to):round/rounds}"
          - {when: to.waypoint, show: a dot on that lane}
          - {when: "explores_on_the_way(ship, to)", show: stops to explore on the way}
          - {when: to.star != (), show: "{to.star}"}
          - {when: to in game.unexplored, show: unexplored}
          - {when: "!to.planets.is_empty()", show: "{to.planets.len():planet/planets}"}
          - {when: "!to.owners.is_empty()", show: "held by {to.owners}"}
          - {when: "!rival_notes(ship, to.ships).is_empty()", show: "{rival_notes(ship, to.ships)}"}
        refusal: it can stop nowhere within your range of {player.range:step/steps}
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
        refusal: you have no ship that can still move this round
      to:
        from: orbits(ship, ship.at).without(ship.orbit ?? zones.wide)
        ask: Into which orbit does {ship} go?
        hint: "{orbit_hint(ship, to)}"
        refusal: no other orbit is open at {ship.at}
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
        refusal: none of your ships is waiting to go on with a journey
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
  resting: {args: [ship], en: "{ship} stays put, with no further prompt: choose `move` when you want it."}
  journey_ended:
    args: [player, ship, point]
    alert: true
    en: "{player}'s {ship} ends its journey at {point}."
