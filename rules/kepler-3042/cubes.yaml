kinds:
  player:
    fields:
      # Every cube of the pool is in storage, on a world, or in the pit.
      pool: {type: integer by cubes, name: {en: cubes in all, fr: cubes en tout}}
      storage: {type: integer by cubes, name: {en: storage, fr: stockage}}
      pit: {type: integer by cubes, name: {en: Clausius pit, fr: fosse de Clausius}}
      converted: {type: integer, name: {en: converted this turn, fr: transformés ce tour}}
      transferred: {type: integer, name: {en: transferred this turn, fr: assignés ce tour}}
      lacking: {type: integer by cubes, name: {en: still to produce, fr: reste à produire}}
      has_fresh_cubes: {type: flag, name: {en: has just gained cubes, fr: vient de gagner des cubes}}
    derived:
      on_worlds: player.worlds.sum(|world| world.cubes) + counts(cubes, 0)
      conversions_left: if player.converts_freely { player.pool.total } else { player.conversions - player.converted }
      transfers_left: player.transfers - player.transferred

catalogues:
  cubes:
    fields:
      mark: word
      pool: {type: integer, name: {en: for each player, fr: par joueur}}
      on_earth: {type: integer, default: 0, name: {en: on Earth at first, fr: sur Terre au départ}}
      becomes: {type: cubes, default: null, name: {en: converts to, fr: se transforme en}}

cubes:
  energy: {name: {en: energy, fr: énergie}, mark: E, pool: 7, on_earth: 3, becomes: matter}
  matter: {name: {en: matter, fr: matière}, mark: M, pool: 7, on_earth: 3, becomes: energy}
  antimatter: {name: {en: antimatter, fr: antimatière}, mark: A, pool: 3}

stats:
  energy_output: {name: {en: energy output, fr: production d'énergie}, of: player}
  antimatter_output: {name: {en: antimatter output, fr: production d'antimatière}, of: player}
  conversions: {name: {en: conversions, fr: transformations}, of: player}
  converts_freely: {name: {en: unlimited conversions, fr: transformations illimitées}, of: player, base: false}
  transfers: {name: {en: transfers, fr: assignations}, of: player}

actions:
  store:
    name: {en: Store energy, fr: Stocker de l'énergie}
    text:
      en: One planet takes your energy output.
      fr: Une planète reçoit votre production d'énergie.
    hint: "{brief(energy_batch(player))}"
    phase: main
    choose:
      world: &receiver
        from: player.worlds
        ask: {en: On which planet?, fr: Sur quelle planète ?}
        hint: "{world_hint(world)}"
    requires:
      open: is_open(player, spaces.store)
      has_output: energy_batch(player).total > 0
    do: take_space(player, spaces.store); produce(world, energy_due(player));
  generate:
    name: {en: Generate antimatter, fr: Générer de l'antimatière}
    text:
      en: One planet takes your antimatter output.
      fr: Une planète reçoit votre production d'antimatière.
    hint: "{brief(antimatter_batch(player))}"
    phase: main
    choose:
      world: *receiver
    requires:
      open: is_open(player, spaces.generate)
      has_output: antimatter_batch(player).total > 0
    do: take_space(player, spaces.generate); produce(world, antimatter_batch(player));
  convert:
    name: {en: Convert, fr: Transformer}
    text:
      en: >-
        In your turn, for each of your conversions, swap a planet's energy for matter from storage, or the
        reverse. The cube given back can complete a production under way.
      fr: >-
        À votre tour, par transformation, échangez une énergie d'une planète contre une matière du stockage,
        ou l'inverse. Le cube rendu peut compléter une production en cours.
    hint:
      en: energy to matter or back, through storage
      fr: énergie en matière ou l'inverse, par le stockage
    anytime: true
    # Ruling 28: the turn does not move on before the player has had the chance to use new cubes.
    quiet: &unless_fresh "!player.has_fresh_cubes"
    choose:
      world:
        <<: *receiver
        ask: {en: On which planet do you convert?, fr: Sur quelle planète transformez-vous ?}
      cube:
        from: cubes.filter(|cube| cube.becomes != ())
        ask: {en: Which cube do you convert?, fr: Quel cube transformez-vous ?}
      amount:
        from: 1..=min(player.conversions_left, min(world.cubes[cube], player.storage[cube.becomes]))
        ask: {en: "How much {cube} do you convert?", fr: "Combien de cubes ({cube}) transformez-vous ?"}
    requires: player.conversions_left > 0
    do: convert(world, cube, amount)
  transfer:
    name: {en: Transfer, fr: Assigner}
    text:
      en: In your turn, for each of your transfers, move a cube between your planets.
      fr: À votre tour, par assignation, déplacez un cube entre vos planètes.
    hint: {en: "{player.transfers_left:cube/cubes} between planets", fr: "{player.transfers_left:cube/cubes} entre planètes"}
    anytime: true
    quiet: *unless_fresh
    choose:
      source:
        from: player.worlds
        ask: {en: From which planet do you transfer?, fr: Depuis quelle planète assignez-vous ?}
        hint: "{world_hint(source)}"
      cube:
        from: cubes.filter(|cube| source.cubes[cube] > 0)
        ask: {en: Which cube do you transfer?, fr: Quel cube assignez-vous ?}
      world:
        from: player.worlds.without(source)
        ask: {en: "To which planet do you transfer {cube}?", fr: "Où assignez-vous le cube ({cube}) ?"}
        hint: "{world_hint(world)}"
      amount:
        from: 1..=min(player.transfers_left, source.cubes[cube])
        ask: {en: "How much {cube} do you transfer?", fr: "Combien de cubes ({cube}) assignez-vous ?"}
    requires: player.transfers_left > 0
    do: transfer(source, cube, world, amount)

questions:
  receiver:
    args: [gain]
    ask: {en: "Which planet gets {brief(gain)}?", fr: "Quelle planète reçoit {brief(gain)} ?"}
    hint: "{world_hint(option)}"
  offered_cubes:
    args: [gain]
    ask:
      en: "You may produce {brief(gain)}. Where does it go?"
      fr: "Vous pouvez produire {brief(gain)}. Où cela va-t-il ?"
    hint: "{if is_world(option) { world_hint(option) } else { brief(player.storage) }}"
    options: {storage: {en: stays in storage, fr: reste en stockage}}
  burnt_cube:
    ask: {en: Which cube do you burn?, fr: Quel cube sacrifiez-vous ?}
    hint:
      en: "{player.storage[option]} in storage, {player.on_worlds[option]} on planets"
      fr: "{player.storage[option]} en stockage, {player.on_worlds[option]} sur les planètes"
  burnt_from:
    args: [cube]
    ask: {en: "Where does the {cube} come from?", fr: "D'où vient le cube ({cube}) ?"}
    options: {storage: {en: storage, fr: stockage}}
  regenerated:
    ask: {en: Which cube comes back from the pit?, fr: Quel cube revient de la fosse ?}

messages:
  produced: {args: [player, gain, world], en: "{player} puts {brief(gain)} on {world}.", fr: "{player} place {brief(gain)} sur {world}."}
  runs_short:
    args: [player, lacking]
    en: "Storage is {brief(lacking)} short. {player} may convert to refill it, or pass."
    fr: "Il manque {brief(lacking)} en stockage. {player} peut transformer pour le regarnir, ou passer."
  burnt: {args: [player, cube], en: "{player} burns 1 {cube}.", fr: "{player} sacrifie 1 {cube}."}
  regenerated: {args: [player, cube], en: "{player} regenerates 1 {cube}.", fr: "{player} régénère 1 {cube}."}
  converted:
    args: [player, given, gain, world]
    en: "{player} turns {brief(given)} into {brief(gain)} on {world}."
    fr: "{player} transforme {brief(given)} en {brief(gain)} sur {world}."
  transferred:
    args: [player, load, source, world]
    en: "{player} sends {brief(load)} from {source} to {world}."
    fr: "{player} envoie {brief(load)} de {source} vers {world}."

invariants:
  the_pool_is_closed: player.storage + player.on_worlds + player.pit == player.pool
  no_cube_is_owed: player.storage >= 0 && player.pit >= 0 && player.worlds.all(|world| world.cubes >= 0)
