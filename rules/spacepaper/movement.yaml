# Ruling 3: each player in turn moves their ships, one by one.
params:
  least_steps: 1

kinds:
  ship:
    fields:
      moved: {type: flag, name: {en: has moved, fr: s'est déplacé}}
      # Its move ended in a combat, a jump or an invasion, or it went unpaid: it cannot jump or invade.
      spent: {type: flag, name: {en: done for the round, fr: a fini son tour}}
      came_from: {type: place, name: {en: came from, fr: venu de}}
      # The rest only spare the player some typing; no rule depends on them.
      destination: {type: place, name: {en: bound for, fr: en route vers}}
      journey_ended: {type: flag, name: {en: has just arrived, fr: vient d'arriver}}
      may_pick_orbit: {type: flag, name: ""}
      resting: {type: flag, name: {en: resting, fr: au repos}}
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
      first_mover: {type: player, name: {en: moved first, fr: premier à se déplacer}}
    derived:
      unexplored: board.places.filter(|system| !system.explored)

stats:
  speed: {name: {en: speed, fr: vitesse}, of: player}
  range: {name: {en: range, fr: autonomie}, of: player}
  steps:
    name: {en: steps a move, fr: pas par déplacement}
    of: ship
    base: max(params.least_steps, player.speed + ship.class.speed)

actions:
  move:
    before: settle
    name: {en: Move, fr: Déplacer}
    text:
      en: >-
        along lanes, one step to each dot or system, within range of your colonies and outposts. Stop at a system that
        is not yet explored, and reveal it.
      fr: >-
        le long des voies, un pas par point ou système, dans l'autonomie de vos colonies et avant-postes. Arrêtez-vous
        à un système inexploré, et révélez-le.
    hint: "{player.ready_ships}"
    phase: [orders, arrivals]
    quiet: player.idle_ships.all(|ship| ship.resting)
    compulsory: player.idle_ships.some(|ship| must_move(ship))
    choose:
      ship:
        from: player.ready_ships
        ask: {en: Which ship moves?, fr: Quel vaisseau se déplace ?}
        hint: "{ship_hint(ship)}"
      to:
        from: destinations(ship)
        ask:
          en: Where does {ship} go from {ship.at}, at {ship.steps:step/steps} a round? It keeps going until it gets there.
          fr: Où va {ship} depuis {ship.at}, à {ship.steps} pas par tour ? Il continue jusqu'à y arriver.
        hint: "{destination_hint(ship, to)}"
    do: send(ship, to)
  # Ruling 3: changing orbit inside a system is that ship's move.
  orbit:
    name: {en: Change orbit, fr: Changer d'orbite}
    text: {en: "within a system, as the ship's move.", fr: "dans un système, en guise de déplacement."}
    hint: {en: within a system, fr: dans un même système}
    phase: [orders, arrivals]
    quiet: true
    choose:
      ship:
        from: player.ships.filter(|ship| !ship.moved || ship.may_pick_orbit)
        ask: {en: Which ship changes orbit?, fr: Quel vaisseau change d'orbite ?}
        hint: "{ship_hint(ship)}"
      to:
        from: orbits(ship, ship.at).without(ship.orbit ?? zones.wide)
        ask: {en: "Into which orbit does {ship} go?", fr: "Sur quelle orbite va {ship} ?"}
        hint: "{orbit_hint(ship, to)}"
    do: change_orbit(ship, to)
  stop:
    name: {en: Stop, fr: Arrêter}
    text: ""
    hint: {en: end a journey early, fr: interrompre un voyage}
    phase: orders
    quiet: true
    choose:
      ship:
        from: player.travellers
        ask: {en: Which ship gives up its journey?, fr: Quel vaisseau renonce à son voyage ?}
        hint: "{ship_hint(ship)}"
    do: end_journey(ship); log("journey_ended", player, ship, ship.at);

catalogues:
  zones: {}

zones:
  wide: {name: {en: Wide orbit, fr: Orbite large}}

questions:
  enter_orbit:
    args: [ship, system]
    ask: {en: "{ship} is at {system}. Which orbit does it take?", fr: "{ship} est à {system}. Quelle orbite prend-il ?"}
    hint: "{orbit_hint(ship, option)}"

messages:
  sent: {args: [player, ship, system], en: "{player} sends {ship} towards {system}.", fr: "{player} envoie {ship} vers {system}."}
  moved: {args: [player, ship, to], en: "{player} moves {ship} to {to}.", fr: "{player} déplace {ship} : {to}."}
  halted: {args: [ship, point], en: "{ship} stops at {point}.", fr: "{ship} s'arrête : {point}."}
  journey_ended:
    args: [player, ship, point]
    alert: true
    en: "{player}'s {ship} ends its journey at {point}."
    fr: "{ship} de {player} achève son voyage : {point}."
