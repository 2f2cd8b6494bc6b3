# What is shown for the ids that have no `name` of their own.
names:
  the_round: {en: Round, fr: Manche}
  # Catalogues
  bodies: {en: bodies, fr: corps célestes}
  campaigns: {en: campaigns, fr: campagnes}
  cubes: cubes
  decks: {en: decks, fr: paquets}
  features: {en: features, fr: astres}
  ghosts: {en: ghosts, fr: fantômes}
  icons: {en: icons, fr: icônes}
  levels: {en: levels, fr: niveaux}
  objectives: {en: objectives, fr: objectifs}
  planet_types: {en: planet types, fr: types de planète}
  progress_cards: {en: progress cards, fr: cartes Progrès}
  rewards: {en: rewards, fr: récompenses}
  spaces: {en: action grid, fr: grille d'actions}
  stages: {en: solo levels, fr: niveaux en solo}
  standings: {en: standings, fr: classements}
  technologies: technologies
  tracks: {en: leadership tracks, fr: pistes de suprématie}
  zones: zones

  # Icons
  colonial_matter: {en: colonial matter, fr: matière coloniale}
  colonial_regeneration: {en: colonial regeneration, fr: régénération coloniale}
  technological_energy: {en: technological energy, fr: énergie technologique}
  technological_regeneration: {en: technological regeneration, fr: régénération technologique}

  # Fields, columns and parameters of actions
  amount: {en: amount, fr: quantité}
  colonies: colonies
  colony: {en: colony, fr: colonie}
  cost: {en: cost, fr: coût}
  cube: cube
  goal: {en: goal, fr: destination}
  hex: {en: hex, fr: hexagone}
  mark: {en: mark, fr: symbole}
  medals: {en: medals, fr: médailles}
  origin: {en: ship, fr: vaisseau}
  planet: {en: planet, fr: planète}
  points: {en: VP, fr: PV}
  reward: {en: reward, fr: récompense}
  shade: {en: shade, fr: teinte}
  source: source
  space: {en: space, fr: case}
  technology: {en: technology, fr: technologie}
  track: {en: track, fr: piste}
  type: type
  world: {en: planet, fr: planète}
  zone: zone

  # Params
  alike_planets: {en: planets that make a set of one type, fr: planètes par série d'un même type}
  alike_points: {en: VP for a set of one type, fr: PV pour une série d'un même type}
  antimatter_points: {en: VP for an antimatter, fr: PV par antimatière}
  burn: {en: cubes burnt for a bonus, fr: cubes sacrifiés par bonus}
  ghost_learns_in: {en: rounds when the ghost learns, fr: manches où le fantôme apprend}
  ghost_levels: {en: levels that the ghost learns, fr: niveaux appris par le fantôme}
  ghost_steps: {en: the ghost's steps a round, fr: cases du fantôme par manche}
  mastery_points: {en: VP for a finished technology, fr: PV par technologie achevée}
  medal_points: {en: VP for a medal, fr: PV par médaille}
  mine_points: {en: VP for a ship on a mine, fr: PV par vaisseau sur une mine}
  mine_regenerates: {en: cubes that a mine regenerates, fr: cubes régénérés par une mine}
  points_a_bonus_cube: {en: VP for a bonus cube, fr: PV par cube bonus}
  rounds: {en: rounds, fr: manches}
  ship_energy: {en: energy for a ship, fr: énergie par vaisseau}
  ship_matter: {en: matter for a ship, fr: matière par vaisseau}
  ships: {en: ships, fr: vaisseaux}
  solo_bodies_as_for: {en: players counted for solo bodies, fr: joueurs comptés pour les corps célestes en solo}
  starting_levels: {en: starting levels, fr: niveaux de départ}
  survey_steps: {en: steps for a survey, fr: cases par cartographie}
  surveyed: {en: bodies that a survey turns up, fr: corps révélés par cartographie}
  target_steps: {en: steps for a colonial target, fr: cases par objectif colonial}
  track_points: {en: VP of the tracks' spaces, fr: PV des cases des pistes}
  variety_points: {en: VP for every type of planet, fr: PV pour tous les types de planète}

  # Reports
  burnt_cubes: {en: burnt cubes, fr: cubes sacrifiés}
  tens_of_points: {en: tens of VP, fr: dizaines de PV}
