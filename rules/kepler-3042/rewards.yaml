# What the bonuses, the tracks' icons and the progress cards give.
catalogues:
  rewards:
    fields:
      amount: {type: integer, default: 1}
      gain: {type: integer by cubes, default: 0, name: cubes}
      give: {type: script, args: [player], default: "produce_anywhere(player, entry.gain)"}
      # Ruling 24: a bonus that could only waste a cube is not offered.
      is_of_use: {type: formula, args: [player], default: "available(player, entry.gain).total > 0"}

rewards:
  ship:
    text: a free ship
    give: if entry.is_of_use(player) { launch(choose(player, "shipyard", player.worlds)) }
    is_of_use: player.ships_in_reserve > 0
  collider: &cubes
    text: "{brief(entry.gain)} on a planet"
    gain: {antimatter: 1}
  technological:
    name: technological step
    text: "{entry.amount:technological step/technological steps}"
    give: advance(player, tracks.technological, entry.amount)
    is_of_use: player.track.technological < game.track_end
  colonial:
    name: colonial step
    text: "{entry.amount:colonial step/colonial steps}"
    give: advance(player, tracks.colonial, entry.amount)
    is_of_use: player.track.colonial < game.track_end
  sprint:
    name: sprint
    text: each ship moves up to {entry.amount}
    amount: 2
    give: sprint(player, entry.amount)
    is_of_use: "!player.in_flight.is_empty()"
  asteroid:
    text: "{brief(entry.gain)} on Earth"
    gain: {energy: 1, matter: 1}
    give: produce(player.earth, entry.gain)
  energy: &icon
    <<: *cubes
    gain: {energy: 1}
    give: offer_cubes(player, entry.gain)
  matter: {<<: *icon, gain: {matter: 1}}
  power_cells: {<<: *cubes, gain: {energy: 2}, reconstructed: true}
  ore: {<<: *cubes, gain: {matter: 2}, reconstructed: true}
  supplies: {<<: *cubes, gain: {energy: 1, matter: 1}, reconstructed: true}
  regeneration:
    text: "{entry.amount:cube/cubes} back from the pit"
    give: regenerate(player, entry.amount)
    is_of_use: player.pit.total > 0
  sighting:
    text: "{entry.amount:body/bodies} turned up"
    amount: 2
    give: survey(player, entry.amount)
    is_of_use: "!game.hidden.is_empty()"
    reconstructed: true
  free_level:
    text: a free level if wanted, burning {params.burn:cube/cubes} for each step that it gives
    give: offer(player, ["adopt"]);
    is_of_use: "!player.next_levels.is_empty()"

questions:
  shipyard:
    ask: Beside which planet?
    hint: "{option.at}"
