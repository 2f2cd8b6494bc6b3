# What the bonuses, the tracks' icons and the progress cards give.
catalogues:
  rewards:
    fields:
      amount: {type: integer, default: 1, name: {en: amount, fr: quantité}}
      gain: {type: integer by cubes, default: 0, name: cubes}
      give: {type: script, args: [player], default: "produce_anywhere(player, entry.gain)"}
      # Ruling 24: a bonus that could only waste a cube is not offered.
      is_of_use: {type: formula, args: [player], default: "available(player, entry.gain).total > 0"}

rewards:
  ship:
    name: {en: ship, fr: vaisseau}
    text: {en: a free ship, fr: un vaisseau gratuit}
    give: if entry.is_of_use(player) { launch(choose(player, "shipyard", player.worlds)) }
    is_of_use: player.ships_in_reserve > 0
  collider: &cubes
    name: {en: collider, fr: collisionneur}
    text: {en: "{brief(entry.gain)} on a planet", fr: "{brief(entry.gain)} sur une planète"}
    gain: {antimatter: 1}
  technological:
    name: {en: technological step, fr: case technologique}
    text: {en: "{entry.amount:technological step/technological steps}", fr: "{entry.amount:case technologique/cases technologiques}"}
    give: advance(player, tracks.technological, entry.amount)
    is_of_use: player.track.technological < game.track_end
  colonial:
    name: {en: colonial step, fr: case coloniale}
    text: {en: "{entry.amount:colonial step/colonial steps}", fr: "{entry.amount:case coloniale/cases coloniales}"}
    give: advance(player, tracks.colonial, entry.amount)
    is_of_use: player.track.colonial < game.track_end
  sprint:
    name: sprint
    text: {en: "each ship moves up to {entry.amount}", fr: "chaque vaisseau avance de {entry.amount} au plus"}
    amount: 2
    give: sprint(player, entry.amount)
    is_of_use: "!player.in_flight.is_empty()"
  asteroid:
    name: {en: asteroid, fr: astéroïde}
    text: {en: "{brief(entry.gain)} on Earth", fr: "{brief(entry.gain)} sur Terre"}
    gain: {energy: 1, matter: 1}
    give: produce(player.earth, entry.gain)
  energy: &icon
    <<: *cubes
    name: {en: energy, fr: énergie}
    gain: {energy: 1}
    give: offer_cubes(player, entry.gain)
  matter: {<<: *icon, name: {en: matter, fr: matière}, gain: {matter: 1}}
  power_cells: {<<: *cubes, name: {en: power cells, fr: batteries}, gain: {energy: 2}, reconstructed: true}
  ore: {<<: *cubes, name: {en: ore, fr: minerai}, gain: {matter: 2}, reconstructed: true}
  supplies: {<<: *cubes, name: {en: supplies, fr: ravitaillement}, gain: {energy: 1, matter: 1}, reconstructed: true}
  regeneration:
    name: {en: regeneration, fr: régénération}
    text: {en: "{entry.amount:cube/cubes} back from the pit", fr: "{entry.amount:cube repris/cubes repris} à la fosse"}
    give: regenerate(player, entry.amount)
    is_of_use: player.pit.total > 0
  sighting:
    name: {en: sighting, fr: observation}
    text: {en: "{entry.amount:body/bodies} turned up", fr: "{entry.amount:corps révélé/corps révélés}"}
    amount: 2
    give: survey(player, entry.amount)
    is_of_use: "!game.hidden.is_empty()"
    reconstructed: true
  free_level:
    name: {en: free level, fr: niveau gratuit}
    text:
      en: a free level if wanted, burning {params.burn:cube/cubes} for each step that it gives
      fr: un niveau gratuit facultatif, en sacrifiant {params.burn:cube/cubes} par case gagnée
    give: offer(player, ["adopt"]);
    is_of_use: "!player.next_levels.is_empty()"

questions:
  shipyard:
    ask: {en: Beside which planet?, fr: Près de quelle planète ?}
    hint: "{option.at}"
