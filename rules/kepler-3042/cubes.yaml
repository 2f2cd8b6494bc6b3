kinds:
  player:
    fields:
      # Every cube of the pool is in storage, on a world, or in the pit.
      pool: {type: integer by cubes, name: cubes in all}
      storage: integer by cubes
      pit: {type: integer by cubes, name: Clausius pit}
      converted: {type: integer, name: converted this turn}
      transferred: {type: integer, name: transferred this turn}
      lacking: {type: integer by cubes, name: still to produce}
      has_fresh_cubes: {type: flag, name: has just gained cubes}
    derived:
      on_worlds: player.worlds.sum(|world| world.cubes) + counts(cubes, 0)
      conversions_left: >-
        if player.converts_freely { player.pool.total } else { player.conversions - player.converted }
      transfers_left: player.transfers - player.transferred

catalogues:
  cubes:
    fields:
      mark: word
      pool: {type: integer, name: for each player}
      on_earth: {type: integer, default: 0, name: on Earth at first}
      becomes: {type: cubes, default: null, name: converts to}

cubes:
  energy: {mark: E, pool: 7, on_earth: 3, becomes: matter}
  matter: {mark: M, pool: 7, on_earth: 3, becomes: energy}
  antimatter: {mark: A, pool: 3}

stats:
  energy_output: {of: player}
  antimatter_output: {of: player}
  conversions: {of: player}
  converts_freely: {name: unlimited conversions, of: player, base: false}
  transfers: {of: player}

actions:
  store:
    name: Store energy
    text: One planet takes your energy output.
    hint: "{brief(energy_batch(player))} on a planet"
    phase: main
    choose:
      world:
        from: player.worlds
        ask: On which planet?
        hint: ["+{brief(energy_batch(player))}", "{world_hint(world)}"]
    requires:
      open: {when: "is_open(player, spaces.store)", refusal: "{why_closed(player)}"}
      has_output: {when: player.energy_output > 0, refusal: "first research {technologies.power}"}
      in_storage: {when: player.storage.energy > 0, refusal: your storage has no energy}
    do: take_space(player, spaces.store); produce(world, energy_due(player));
  generate:
    name: Generate antimatter
    text: One planet takes your antimatter output.
    hint: "{brief(antimatter_batch(player))} on a planet"
    phase: main
    choose:
      world:
        from: player.worlds
        ask: On which planet?
        hint: ["+{brief(antimatter_batch(player))}", "{world_hint(world)}"]
    requires:
      open: {when: "is_open(player, spaces.generate)", refusal: "{why_closed(player)}"}
      has_output:
        when: player.antimatter_output > 0
        refusal: first research {technologies.antimatter_science}
      in_storage: {when: player.storage.antimatter > 0, refusal: your storage has no antimatter}
    do: take_space(player, spaces.generate); produce(world, antimatter_batch(player));
  convert:
    name: Convert
    text: >-
      In your turn, for each of your conversions, swap a planet's energy for matter from storage, or the
      reverse. The cube given back can complete a production under way.
    hint: energy to matter or back, through storage
    anytime: true
    # Ruling 28: the turn does not move on before the player has had the chance to use new cubes.
    quiet: &unless_fresh "!player.has_fresh_cubes"
    choose:
      world:
        from: player.worlds
        ask: On which planet do you convert?
        hint: "{world_hint(world)}"
      cube:
        from: cubes.filter(|cube| cube.becomes != ())
        ask: Which cube do you convert?
      amount:
        from: 1..=min(player.conversions_left, min(world.cubes[cube], player.storage[cube.becomes]))
        ask: How much {cube} do you convert?
        refusal: it takes a conversion, {cube} on the planet and {cube.becomes} in storage
    requires: player.conversions_left > 0
    do: convert(world, cube, amount)
  transfer:
    name: Transfer
    text: In your turn, for each of your transfers, move a cube between your planets.
    hint: "{player.transfers_left:cube/cubes} between planets"
    anytime: true
    quiet: *unless_fresh
    choose:
      source:
        from: player.worlds
        ask: From which planet do you transfer?
        hint: "{world_hint(source)}"
      cube:
        from: cubes.filter(|cube| source.cubes[cube] > 0)
        ask: Which cube do you transfer?
        refusal: the planet has no cube
      world:
        from: player.worlds.without(source)
        ask: To which planet do you transfer {cube}?
        hint: "{world_hint(world)}"
        refusal: you have no other planet
      amount:
        from: 1..=min(player.transfers_left, source.cubes[cube])
        ask: How much {cube} do you transfer?
    requires: player.transfers_left > 0
    do: transfer(source, cube, world, amount)

questions:
  receiver:
    args: [gain]
    ask: Which planet gets {brief(gain)}?
    hint: "{world_hint(option)}"
  offered_cubes:
    args: [gain]
    ask: You may produce {brief(gain)}. Where does it go?
    hint: "{if is_world(option) { world_hint(option) } else { brief(player.storage) }}"
    options: {storage: stays in storage}
  burnt_cube:
    ask: Which cube do you burn? It goes to your pit.
    hint: "{player.storage[option]} in storage, {player.on_worlds[option]} on planets"
  burnt_from:
    args: [cube]
    ask: Where does the {cube} come from?
    options: {storage: storage}
  regenerated:
    ask: Which cube comes back from the pit?

invariants:
  the_pool_is_closed: player.storage + player.on_worlds + player.pit == player.pool
  no_cube_is_owed: player.storage >= 0 && player.pit >= 0 && player.worlds.all(|world| world.cubes >= 0)
