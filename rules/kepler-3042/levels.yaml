# Ruling 1: a technology has as many levels as are listed here. Of the levels held, the last `set` wins.
catalogues:
  levels:
    fields:
      technology: technologies
      rank: {type: integer, name: level}
      cost: {type: integer by cubes, default: 0}
      steps: {type: integer, default: 0, name: technological steps}
      shares: {type: integer, default: 0, name: level that rivals get}

levels:
  ion_drive: {
    name: Ion Drive, technology: travel, rank: 1, reconstructed: true,
    cost: {energy: 1}, effects: {speed: {set: 1}}}
  warp_drive: {
    name: Warp Drive, technology: travel, rank: 2, reconstructed: true,
    cost: {energy: 1, matter: 1}, effects: {speed: {set: 3}}}
  fold_drive: {
    name: Fold Drive, technology: travel, rank: 3, reconstructed: true,
    cost: {energy: 2, matter: 2}, steps: 1, shares: 1, effects: {speed: {set: 6}}}
  wormhole_stabiliser: {
    name: Wormhole Stabiliser, technology: travel, rank: 4, reconstructed: true,
    cost: {energy: 2, matter: 1, antimatter: 1}, steps: 1, effects: {speed: {set: 7}, ship_matter: {set: 0}}}
  star_gates: {
    name: Star Gates, technology: travel, rank: 5, reconstructed: true,
    cost: {energy: 3, matter: 2, antimatter: 1}, steps: 2, shares: 2, effects: {speed: {set: 9}}}

  entanglement: {
    name: Entanglement, technology: quantum, rank: 1, reconstructed: true,
    cost: {energy: 1}, effects: {conversions: {set: 1}, transfers: {set: 1}}}
  tunnelling: {
    name: Tunnelling, technology: quantum, rank: 2, reconstructed: true,
    cost: {energy: 1, matter: 1}, steps: 1, effects: {transfers: {set: 2}}}
  teleportation: {
    name: Teleportation, technology: quantum, rank: 3, reconstructed: true,
    cost: {energy: 2, matter: 1}, steps: 1, shares: 1, effects: {conversions: {set: 2}, transfers: {set: 3}}}
  relativity_sphere: {
    name: Relativity Sphere, technology: quantum, rank: 4, reconstructed: true,
    cost: {energy: 3, antimatter: 1}, steps: 1, effects: {converts_freely: {set: true}, transfers: {set: 4}}}
  quantum_web: {
    name: Quantum Web, technology: quantum, rank: 5, reconstructed: true,
    cost: {energy: 3, matter: 2, antimatter: 1}, steps: 2, shares: 2, effects: {transfers: {set: 6}}}

  fusion: {
    name: Fusion, technology: power, rank: 1, reconstructed: true,
    cost: {matter: 1}, effects: {energy_output: {set: 2}}}
  solar_swarm: {
    name: Solar Swarm, technology: power, rank: 2, reconstructed: true,
    cost: {energy: 1, matter: 1}, steps: 1, effects: {energy_output: {set: 3}}}
  quantum_plasma_core: {
    name: Quantum Plasma Core, technology: power, rank: 3, reconstructed: true,
    cost: {energy: 2, matter: 1}, steps: 1, shares: 1, effects: {energy_output: {set: 4}}}
  vacuum_energy: {
    name: Vacuum Energy, technology: power, rank: 4, reconstructed: true,
    cost: {energy: 2, matter: 1, antimatter: 1}, steps: 1, effects: {energy_output: {set: 5}}}
  theory_of_everything: {
    name: Theory of Everything, technology: power, rank: 5, reconstructed: true,
    cost: {energy: 3, matter: 2, antimatter: 1}, steps: 2, shares: 2,
    effects: {energy_output: {set: 6}, second_burn: {set: 0}}}

  biosphere: {
    name: Biosphere, technology: terraforming, rank: 1, reconstructed: true,
    cost: {matter: 1}, effects: {grade: {set: 1}, producers: {set: 1}}}
  planetary_engineering: {
    name: Planetary Engineering, technology: terraforming, rank: 2, reconstructed: true,
    cost: {energy: 1, matter: 1}, effects: {grade: {set: 2}}}
  alien_genetics: {
    name: Alien Genetics, technology: terraforming, rank: 3, reconstructed: true,
    cost: {energy: 2, matter: 1}, steps: 1, shares: 1, effects: {grade: {set: 3}, producers: {set: 2}}}
  climate_mastery: {
    name: Climate Mastery, technology: terraforming, rank: 4, reconstructed: true,
    cost: {energy: 2, matter: 2, antimatter: 1}, steps: 1, effects: {grade: {set: 4}, producers: {set: 3}}}
  world_forge: {
    name: World Forge, technology: terraforming, rank: 5, reconstructed: true,
    cost: {energy: 2, matter: 3, antimatter: 1}, steps: 2, shares: 2, effects: {producers: {set: 5}}}

  particle_trap: {
    name: Particle Trap, technology: antimatter_science, rank: 1, reconstructed: true,
    cost: {energy: 1}, effects: {antimatter_output: {set: 1}}}
  storage_ring: {
    name: Storage Ring, technology: antimatter_science, rank: 2, reconstructed: true,
    cost: {energy: 2, antimatter: 1}, steps: 1, effects: {antimatter_output: {set: 2}}}
  metamaterial_generator: {
    name: Metamaterial Generator, technology: antimatter_science, rank: 3, reconstructed: true,
    cost: {energy: 1, matter: 1, antimatter: 1}, steps: 1, shares: 1,
    effects: {antimatter_output: {set: 2}, settles_aliens: {set: true}}}
  antimatter_foundry: {
    name: Antimatter Foundry, technology: antimatter_science, rank: 4, reconstructed: true,
    cost: {energy: 2, matter: 1, antimatter: 1}, steps: 2, effects: {antimatter_output: {set: 3}}}
  mirror_matter: {
    name: Mirror Matter, technology: antimatter_science, rank: 5, reconstructed: true,
    cost: {energy: 3, matter: 1, antimatter: 2}, steps: 3, shares: 2}
