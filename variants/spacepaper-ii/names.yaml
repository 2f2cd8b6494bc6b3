# What to call the ids that have no `name` of their own.
names:
  # Params
  unlimited: {en: figure that stands for no limit, fr: nombre qui tient lieu d'infini}
  lead_advantage: {en: AV for leading an age's contest, fr: AV pour le concours d'un âge}
  line_energy: {en: energy that a line holds, fr: énergie retenue par une ligne}
  bonus_affinity: {en: affinity for a colonisation bonus, fr: affinité requise pour un bonus de colonisation}
  resale: {en: share refunded on a sale, fr: part remboursée à la revente}
  trend_income: {en: ore from a government's tendency, fr: minerai dû à la tendance d'un gouvernement}
  market_values: {en: values on the market's track, fr: valeurs de la piste du marché}
  trade_advantage: {en: AV for each rival on a trade, fr: AV par rival à chaque échange}
  trades_a_round: {en: trades a round, fr: échanges par tour}
  largest_trade: {en: most ore sold in a trade, fr: vente maximale par échange}
  secret_share: {en: share scored by the secret card, fr: part comptée de la carte secrète}
  award_points: {en: VP for the end of the ages, fr: PV de la fin des âges}
  award_reach: {en: range factor at the end of the ages, fr: facteur d'autonomie à la fin des âges}
  most_advantage: {en: most AV, fr: maximum d'AV}
  seat_advantage: {en: starting AV by seat, fr: AV de départ selon la place}
  capital_habitats: {en: starting habitats, fr: habitats de départ}
  escort_factor: {en: factor of an escorted ship, fr: facteur d'un vaisseau escorté}
  tech_cost: {en: science for a level, fr: science par niveau}
  top_level: {en: top level, fr: niveau maximal}
  advantage_levels: {en: levels that give AV, fr: niveaux qui donnent des AV}
  level_advantage: {en: AV for such a level, fr: AV pour un tel niveau}

  # Catalogues
  ages: {en: ages, fr: âges}
  periods: {en: periods, fr: périodes}
  goals: {en: goals, fr: objectifs}
  contests: {en: contests, fr: concours}
  buildings: {en: buildings, fr: bâtiments}
  governments: {en: governments, fr: gouvernements}
  planet_types: {en: planet types, fr: types de planète}
  sizes: {en: sizes, fr: tailles}
  races: races
  ores: {en: ores, fr: minerais}
  victory_cards: {en: victory cards, fr: cartes de victoire}
  measures: {en: measures, fr: mesures}
  ship_classes: {en: ship classes, fr: classes de vaisseau}
  tactics: {en: tactics, fr: tactiques}
  roles: {en: roles, fr: rôles}
  ranks: {en: ranks, fr: rangs}
  slots: {en: slots, fr: emplacements}
  technologies: technologies
  rewards: {en: rewards, fr: récompenses}
  grades: {en: grades, fr: catégories}
  tiles: {en: tiles, fr: tuiles}

  # Rewards
  military_4: {en: first military reward, fr: première récompense militaire}
  military_5: {en: last military reward, fr: dernière récompense militaire}
  shields_2: {en: first shields reward, fr: première récompense de boucliers}
  shields_5: {en: last shields reward, fr: dernière récompense de boucliers}
  speed_2: {en: first speed reward, fr: première récompense de vitesse}
  speed_4: {en: second speed reward, fr: deuxième récompense de vitesse}
  speed_5: {en: last speed reward, fr: dernière récompense de vitesse}
  affinity_2: {en: first affinity reward, fr: première récompense d'affinité}
  affinity_5: {en: last affinity reward, fr: dernière récompense d'affinité}
  politics_5: {en: politics reward, fr: récompense de politique}

  # Fields, columns, groups and curves
  bonus: bonus
  culture: culture
  government: {en: government, fr: gouvernement}
  initiative: initiative
  mines: mines
  ore: {en: ore, fr: minerai}
  points: points
  race: race
  science: science
  ships: {en: ships, fr: vaisseaux}
  type: type
  uranium: uranium
