# What ids are called, where they have no `name` of their own.
names:
  # Params
  abandon_gold: {en: gold for an abandoned colony, fr: or d'une colonie abandonnée}
  bankruptcy_players: {en: players for the bankruptcy victory, fr: joueurs pour la victoire par faillite}
  bonus_change_unrest: {en: unrest for a change of bonus, fr: mécontentement d'un changement de bonus}
  favourite_gold: {en: gold from the favourite government, fr: or du gouvernement favori}
  favourite_relief:
    en: unrest spared by the favourite government
    fr: mécontentement évité par le gouvernement favori
  first_population: {en: first population, fr: population de départ}
  gold_to_win: {en: gold to win, fr: or pour gagner}
  invade_on_arrival: {en: invasion on arrival, fr: invasion dès l'arrivée}
  least_resistance: {en: least resistance, fr: résistance minimale}
  least_rounds_per_step: {en: fewest rounds for a step, fr: minimum de tours par étape}
  least_steps: {en: fewest steps a move, fr: minimum de pas par déplacement}
  living_to_win: {en: living planets to win, fr: planètes vivantes pour gagner}
  round_limit: {en: last round, fr: dernier tour}
  starting_ships: {en: starting ships, fr: vaisseaux de départ}
  systems_between_homes: {en: systems between homes, fr: écart entre systèmes natals}
  tech_cost: {en: price of a level, fr: prix d'un niveau}
  top_level: {en: top level, fr: niveau maximal}
  unlimited: {en: no limit, fr: sans limite}
  unpaid_unrest: {en: unrest of an unpaid colony, fr: mécontentement d'une colonie impayée}

  # Catalogues
  bonuses: {en: bonuses, fr: bonus}
  boons: {en: boons, fr: faveurs}
  buildings: {en: buildings, fr: bâtiments}
  events: {en: events, fr: événements}
  government_links: {en: changes of government, fr: changements de gouvernement}
  governments: {en: governments, fr: gouvernements}
  home_worlds: {en: home worlds, fr: mondes natals}
  leaders: {en: leaders, fr: dirigeants}
  ores: {en: ores, fr: minerais}
  planet_types: {en: planet types, fr: types de planète}
  possessions: possessions
  races: races
  reminders: {en: rules in brief, fr: règles en bref}
  ship_classes: {en: ship classes, fr: classes de vaisseau}
  sizes: {en: sizes, fr: tailles}
  stars: {en: stars, fr: étoiles}
  technologies: technologies
  unrest_causes: {en: causes of unrest, fr: causes de mécontentement}
  zones: zones

  # Fields, tables, columns, groups and curves
  adaptation: adaptation
  between: {en: between, fr: entre}
  bonus: bonus
  energy: {en: energy, fr: énergie}
  event: {en: event, fr: événement}
  gold: {en: gold, fr: or}
  government: {en: government, fr: gouvernement}
  leader: {en: leader, fr: dirigeant}
  levels: {en: levels, fr: niveaux}
  ore: {en: ore, fr: minerai}
  planets: {en: planets, fr: planètes}
  population: population
  race: race
  science: science
  size: {en: size, fr: taille}
  star: {en: star, fr: étoile}
  status: {en: status, fr: statut}
  system: {en: system, fr: système}
  type: type
  unrest: {en: unrest, fr: mécontentement}

  # Links between governments
  federalism_capitalism: {en: Federalism – Capitalism, fr: Fédéralisme – Capitalisme}
  federalism_colonialism: {en: Federalism – Colonialism, fr: Fédéralisme – Colonialisme}
  federalism_nationalism: {en: Federalism – Nationalism, fr: Fédéralisme – Nationalisme}
  federalism_republic: {en: Federalism – Republic, fr: Fédéralisme – République}
  federalism_anarchy: {en: Federalism – Anarchy, fr: Fédéralisme – Anarchie}
  republic_anarchy: {en: Republic – Anarchy, fr: République – Anarchie}
  capitalism_democrature: {en: Capitalism – Democrature, fr: Capitalisme – Démocrature}
  capitalism_republic: {en: Capitalism – Republic, fr: Capitalisme – République}
  colonialism_technocracy: {en: Colonialism – Technocracy, fr: Colonialisme – Technocratie}
  nationalism_militarism: {en: Nationalism – Militarism, fr: Nationalisme – Militarisme}
  militarism_communism: {en: Militarism – Communism, fr: Militarisme – Communisme}
