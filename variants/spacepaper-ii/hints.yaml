# Pieces of hints, refusals and drawings that several places use, or that need a form such as a plural.
messages:
  stock: {args: [what, stock, income], en: "{what} {stock} ({income:+})"}
  labelled: {args: [label, what], en: "{label}: {what}"}
  site:
    args: [planet]
    en: "{planet.type}, {planet.size}; deposits {planet.deposits}; energy {planet.energies} by population"
  colony:
    args: [planet]
    en: population {planet.population}/{planet.size.population}, {planet.spare_energy} spare energy
  colony_count: {args: [count], en: "{count:colony/colonies}"}
  no_room: {args: [player], en: "no room for a colony under {player.government}"}
  segments: {args: [count], en: "{count:segment/segments}"}
  market_cell: {args: [value], en: "{value:^4}"}
  squad: {args: [ships, attack, defence], en: "{ships} ▲{attack} ■{defence}"}
  rank_row: {args: [player, slots], en: "{player:<9}{slots:^68}"}
