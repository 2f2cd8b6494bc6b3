# Names for the ids that have no `name` of their own.
names:
  # Catalogues and tables.
  aliens: {en: aliens, fr: Extrasolaires}
  cards: {en: Exploration cards, fr: cartes Exploration}
  classes: {en: ship classes, fr: classes de vaisseau}
  damage: {en: damage, fr: dégâts}
  devices: exo-technologies
  feats: {en: feats, fr: faits d'armes}
  fittings: {en: fittings, fr: éléments de bord}
  skills: {en: fields of experience, fr: domaines d'expérience}
  tokens: {en: planet tokens, fr: pions Planète}
  zones: zones

  # Params.
  cards_by_thrusters: {en: "cards drawn, from no thruster up", fr: "cartes piochées, à partir de zéro propulseur"}
  device_experience: {en: experience for an exo-technology, fr: expérience par exo-technologie}
  discovery_points: {en: VP for a discovery, fr: PV par découverte}
  first_thruster_price: {en: price of a first thruster, fr: prix d'un premier propulseur}
  free_picks: {en: free picks, fr: choix gratuits}
  goal: {en: VP that end the game, fr: PV qui terminent la partie}
  hopeless_shortfall: {en: lasers short that forfeit a trophy, fr: lasers manquants qui privent du trophée}
  last_round: {en: last round, fr: dernier tour de table}
  mission_points: {en: VP for each special mission, fr: PV de chaque mission spéciale}
  promotion_points: {en: VP for promotion, fr: PV pour la promotion}
  purchase_experience: {en: Trade for a purchase, fr: Négoce par achat}
  rolls_by_shortfall: {en: "damage rolls, from no laser short", fr: "jets de dégâts, à partir de zéro laser manquant"}
  symbol_experience: {en: experience for a card, fr: expérience par carte}
  x_entry: {en: cards to enter Sector X, fr: cartes pour entrer dans le Secteur X}
  x_exit: {en: cards to leave Sector X, fr: cartes pour quitter le Secteur X}

  # Entries, fields, phases and curves.
  contacts: contacts
  experience: {en: experience, fr: expérience}
  laser: laser
  points: {en: VP, fr: PV}
  promotion: promotion
  scanner: scanner
  table: table
  zone: zone
