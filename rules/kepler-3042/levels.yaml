# Ruling 1: a technology has as many levels as are listed here. Of the levels held, the last `set` wins.
catalogues:
  levels:
    fields:
      technology: {type: technologies, name: {en: technology, fr: technologie}}
      rank: {type: integer, name: {en: level, fr: niveau}}
      cost: {type: integer by cubes, default: 0, name: {en: cost, fr: coût}}
      steps: {type: integer, default: 0, name: {en: technological steps, fr: cases technologiques}}
      shares: {type: integer, default: 0, name: {en: level that rivals get, fr: niveau offert aux rivaux}}

levels:
  ion_drive: {
    name: {en: Ion Drive, fr: Moteur Ionique}, technology: travel, rank: 1, reconstructed: true,
    cost: {energy: 1}, effects: {speed: {set: 1}}}
  warp_drive: {
    name: {en: Warp Drive, fr: Moteur de Courbure Spatiale}, technology: travel, rank: 2, reconstructed: true,
    cost: {energy: 1, matter: 1}, effects: {speed: {set: 3}}}
  fold_drive: {
    name: {en: Fold Drive, fr: Moteur à Repli}, technology: travel, rank: 3, reconstructed: true,
    cost: {energy: 2, matter: 2}, steps: 1, shares: 1, effects: {speed: {set: 6}}}
  wormhole_stabiliser: {
    name: {en: Wormhole Stabiliser, fr: Stabilisateur de Trou de Ver}, technology: travel, rank: 4, reconstructed: true,
    cost: {energy: 2, matter: 1, antimatter: 1}, steps: 1, effects: {speed: {set: 7}, ship_matter: {set: 0}}}
  star_gates: {
    name: {en: Star Gates, fr: Portes Stellaires}, technology: travel, rank: 5, reconstructed: true,
    cost: {energy: 3, matter: 2, antimatter: 1}, steps: 2, shares: 2, effects: {speed: {set: 9}}}

  entanglement: {
    name: {en: Entanglement, fr: Intrication}, technology: quantum, rank: 1, reconstructed: true,
    cost: {energy: 1}, effects: {conversions: {set: 1}, transfers: {set: 1}}}
  tunnelling: {
    name: {en: Tunnelling, fr: Effet Tunnel}, technology: quantum, rank: 2, reconstructed: true,
    cost: {energy: 1, matter: 1}, steps: 1, effects: {transfers: {set: 2}}}
  teleportation: {
    name: {en: Teleportation, fr: Téléportation}, technology: quantum, rank: 3, reconstructed: true,
    cost: {energy: 2, matter: 1}, steps: 1, shares: 1, effects: {conversions: {set: 2}, transfers: {set: 3}}}
  relativity_sphere: {
    name: {en: Relativity Sphere, fr: Sphère de Relativité}, technology: quantum, rank: 4, reconstructed: true,
    cost: {energy: 3, antimatter: 1}, steps: 1, effects: {converts_freely: {set: true}, transfers: {set: 4}}}
  quantum_web: {
    name: {en: Quantum Web, fr: Toile Quantique}, technology: quantum, rank: 5, reconstructed: true,
    cost: {energy: 3, matter: 2, antimatter: 1}, steps: 2, shares: 2, effects: {transfers: {set: 6}}}

  fusion: {
    name: Fusion, technology: power, rank: 1, reconstructed: true,
    cost: {matter: 1}, effects: {energy_output: {set: 2}}}
  solar_swarm: {
    name: {en: Solar Swarm, fr: Essaim Solaire}, technology: power, rank: 2, reconstructed: true,
    cost: {energy: 1, matter: 1}, steps: 1, effects: {energy_output: {set: 3}}}
  quantum_plasma_core: {
    name: {en: Quantum Plasma Core, fr: Plasma Quantique Central}, technology: power, rank: 3, reconstructed: true,
    cost: {energy: 2, matter: 1}, steps: 1, shares: 1, effects: {energy_output: {set: 4}}}
  vacuum_energy: {
    name: {en: Vacuum Energy, fr: Énergie du Vide}, technology: power, rank: 4, reconstructed: true,
    cost: {energy: 2, matter: 1, antimatter: 1}, steps: 1, effects: {energy_output: {set: 5}}}
  theory_of_everything: {
    name: {en: Theory of Everything, fr: Théorie du Tout}, technology: power, rank: 5, reconstructed: true,
    cost: {energy: 3, matter: 2, antimatter: 1}, steps: 2, shares: 2, effects: {energy_output: {set: 6}, second_burn: {set: 0}}}

  biosphere: {
    name: {en: Biosphere, fr: Biosphère}, technology: terraforming, rank: 1, reconstructed: true,
    cost: {matter: 1}, effects: {grade: {set: 1}, producers: {set: 1}}}
  planetary_engineering: {
    name: {en: Planetary Engineering, fr: Ingénierie Planétaire}, technology: terraforming, rank: 2, reconstructed: true,
    cost: {energy: 1, matter: 1}, effects: {grade: {set: 2}}}
  alien_genetics: {
    name: {en: Alien Genetics, fr: Recherche Génétique Alien}, technology: terraforming, rank: 3, reconstructed: true,
    cost: {energy: 2, matter: 1}, steps: 1, shares: 1, effects: {grade: {set: 3}, producers: {set: 2}}}
  climate_mastery: {
    name: {en: Climate Mastery, fr: Maîtrise du Climat}, technology: terraforming, rank: 4, reconstructed: true,
    cost: {energy: 2, matter: 2, antimatter: 1}, steps: 1, effects: {grade: {set: 4}, producers: {set: 3}}}
  world_forge: {
    name: {en: World Forge, fr: Forge des Mondes}, technology: terraforming, rank: 5, reconstructed: true,
    cost: {energy: 2, matter: 3, antimatter: 1}, steps: 2, shares: 2, effects: {producers: {set: 5}}}

  particle_trap: {
    name: {en: Particle Trap, fr: Piège à Particules}, technology: antimatter_science, rank: 1, reconstructed: true,
    cost: {energy: 1}, effects: {antimatter_output: {set: 1}}}
  storage_ring: {
    name: {en: Storage Ring, fr: Anneau de Stockage}, technology: antimatter_science, rank: 2, reconstructed: true,
    cost: {energy: 2, antimatter: 1}, steps: 1, effects: {antimatter_output: {set: 2}}}
  metamaterial_generator: {
    name: {en: Metamaterial Generator, fr: Générateur Métamatériel}, technology: antimatter_science, rank: 3, reconstructed: true,
    cost: {energy: 1, matter: 1, antimatter: 1}, steps: 1, shares: 1, effects: {antimatter_output: {set: 2}, settles_aliens: {set: true}}}
  antimatter_foundry: {
    name: {en: Antimatter Foundry, fr: "Fonderie d'Antimatière"}, technology: antimatter_science, rank: 4, reconstructed: true,
    cost: {energy: 2, matter: 1, antimatter: 1}, steps: 2, effects: {antimatter_output: {set: 3}}}
  mirror_matter: {
    name: {en: Mirror Matter, fr: Matière Miroir}, technology: antimatter_science, rank: 5, reconstructed: true,
    cost: {energy: 3, matter: 1, antimatter: 2}, steps: 3, shares: 2}
