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
      conversions_left: if player.converts_freely { player.pool.total } else { player.conversions - player.converted }
      transfers_left: player.transfers - player.transferred

catalogues:
  cubes:
    fields:
      mark: word
      pool: {type: integer, name: for each player}
      on_earth: {type: integer, default: 0, name: on Earth at first}
      becomes: {type: cubes, default: null, name: converts to}

cubes:
  energy: {name: energy, mark: E, pool: 7, on_earth: 3, becomes: matter}
  matter: {name: matter, mark: M, pool: 7, on_earth: 3, becomes: energy}
  antimatter: {name: antimatter, mark: A, pool: 3}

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
    hint: "{brief(energy_batch(player))}"
    phase: main
    choose:
      world: &receiver
        from: player.worlds
        ask: On which planet?
        hint: "{world_hint(world)}"
    requires:
      open: is_open(player, spaces.store)
      has_output: energy_batch(player).total > 0
    do: take_space(player, spaces.store); produce(world, energy_due(player));
  generate:
    name: Generate antimatter
    text: One planet takes your antimatter output.
    hint: "{brief(antimatter_batch(player))}"
    phase: main
    choose:
      world: *receiver
    requires:
      open: is_open(player, spaces.generate)
      has_output: antimatter_batch(player).total > 0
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
        <<: *receiver
        ask: On which planet do you convert?
      cube:
        from: cubes.filter(|cube| cube.becomes != ())
        ask: Which cube do you convert?
      amount:
        from: 1..=min(player.conversions_left, min(world.cubes[cube], player.storage[cube.becomes]))
        ask: How much {cube} do you convert?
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
      world:
        from: player.worlds.without(source)
        ask: To which planet do you transfer {cube}?
        hint: "{world_hint(world)}"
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
    ask: Which cube do you burn?
    hint: "{player.storage[option]} in storage, {player.on_worlds[option]} on planets"
  burnt_from:
    args: [cube]
    ask: Where does the {cube} come from?
    options: {storage: storage}
  regenerated:
    ask: Which cube comes back from the pit?

messages:
  produced: {args: [player, gain, world], en: "{player} puts {brief(gain)} on {world}."}
  runs_short:
    args: [player, lacking]
    en: "Storage is {brief(lacking)} short. {player} may convert to refill it, or pass."
  burnt: {args: [player, cube], en: "{player} burns 1 {cube}."}
  regenerated: {args: [player, cube], en: "{player} regenerates 1 {cube}."}
  converted:
    args: [player, given, gain, world]
    en: "{player} turns {brief(given)} into {brief(gain)} on {world}."
  transferred:
    args: [player, load, source, world]
    en: "{player} sends {brief(load)} from {source} to {world}."

invariants:
  the_pool_is_closed: player.storage + player.on_worlds + player.pit == player.pool
  no_cube_is_owed: player.storage >= 0 && player.pit >= 0 && player.worlds.all(|world| world.cubes >= 0)
