kinds:
  ship:
    fields:
      moved: {resets: income}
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
    name: segments a move
    of: ship
    base: player.speed * ship.class.speed
    round: up

actions:
  move:
    name: Move
    text: >-
      Move ships from one point to another, each once a round, by up to your speed × its factor, rounded up.
      They stay within range of one of your planets, or else come closer. Stopping on a rival's ships starts a
      combat.
    hint: "{fleet_in_words(player.ready_ships)}"
    phase: turns
    choose:
      origin:
        from: player.ready_ships.map(|ship| ship.at)
        ask: Where do the ships start?
        hint: "{fleet_in_words(ready_at(origin))}"
        refusal: you have no ship that has yet to move this round
      to:
        from: ready_at(origin).max_by(|ship| ship.steps).reach.places.skip(1)
        ask: Where do they go from {origin}?
        hint: "{destination_hint(player, origin, to)}"
    do: move_stack(pick_stack(player, able_to_reach(origin, to), to), to)

questions:
  stack:
    args: [class, to]
    ask: "{class}: how many go to {to}?"

invariants:
  rivals_never_share: player.ships.all(|ship| rival_at(player, ship.at) == ())
