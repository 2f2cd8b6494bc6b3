# Names for the ids that have no `name` of their own.
names:
  # Catalogues.
  decks: {en: decks, fr: paquets}
  events: {en: events, fr: événements}
  resources: {en: resources, fr: ressources}
  systems: {en: systems, fr: systèmes}
  technologies: technologies
  years: {en: years, fr: années}

  # Params.
  die: {en: die, fr: dé}
  exploration_bonus: {en: VP for every system revealed, fr: PV pour tous les systèmes révélés}
  military_bonus: {en: VP for every system held, fr: PV pour tous les systèmes conquis}
  military_built: {en: military for a build, fr: puissance gagnée par construction}
  military_lost: {en: military lost by a failed attack, fr: puissance perdue par attaque ratée}
  most_military: {en: military cap, fr: puissance militaire maximale}
  science_bonus: {en: VP for every technology, fr: PV pour toutes les technologies}
  storage: {en: storage, fr: stockage}
  technology_points: {en: VP for a technology, fr: PV par technologie}
  trade_price: {en: given in a trade, fr: quantité cédée par échange}
  trade_yield: {en: received in a trade, fr: quantité reçue par échange}

  # Fields and curves.
  empire: empire
  force: force
  military: {en: military, fr: puissance militaire}
  points: {en: VP, fr: PV}
  stock: stock
  stocks: stocks
