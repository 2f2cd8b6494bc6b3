# Pieces that hints.rhai and drawings.rhai put together.
messages:
  status:
    args: [player]
    en: |
      {text("age_now")} · {player.score} VP · {player.advantage} AV
      {stocks_in_words(player)}
    fr: |
      {text("age_now")} · {player.score} PV · {player.advantage} AV
      {stocks_in_words(player)}
  age_now: {en: "{game.age}, until round {game.age_ends}", fr: "{game.age}, jusqu'au tour {game.age_ends}"}
  stock: {args: [what, stock, income], en: "{what} {stock} ({income:+})", fr: "{what} {stock} ({income:+})"}
  so_many: {args: [count, what], en: "{count} {what}", fr: "{count} {what}"}
  times: {args: [count, what], en: "{count} × {what}", fr: "{count} × {what}"}
  labelled: {args: [label, what], en: "{label}: {what}", fr: "{label} : {what}"}
  any_ore: {args: [amount], en: "{amount} any ore", fr: "{amount} au choix"}
  race_hint:
    args: [race]
    en: "{race.capitals}; ore {by_ore(race.ore)}; {(race.fleet + [race.head_start]).join(\", \")} +1; {race.text}; favours {race.favourite}"
    fr: "{race.capitals} ; minerai {by_ore(race.ore)} ; {(race.fleet + [race.head_start]).join(\", \")} +1 ; {race.text} ; préfère {race.favourite}"
  site_hint:
    args: [planet]
    en: "{planet.type}, {planet.size}; deposits {by_ore(planet.deposits)}; energy {planet.energies}"
    fr: "{planet.type}, {planet.size} ; gisements {by_ore(planet.deposits)} ; énergie {planet.energies}"
  settling_hint:
    args: [planet, habitats, bonus]
    en: "{site_hint(planet)}; starts at population {habitats}; bonus {bonus}"
    fr: "{site_hint(planet)} ; population {habitats} au départ ; bonus {bonus}"
  colony_hint:
    args: [planet]
    en: "population {planet.population}/{planet.size.population}, {planet.spare_energy} spare energy"
    fr: "population {planet.population}/{planet.size.population}, {planet.spare_energy} d'énergie disponible"
  hull_lacks: {args: [class, energy], en: "{class} lacks {energy} energy", fr: "{class} : il manque {energy} d'énergie"}
  hull_hint:
    args: [class, steps, power]
    en: "{price_in_words(class.price, 0)}, {class.energy} energy; speed {steps}, power {power}"
    fr: "{price_in_words(class.price, 0)}, {class.energy} d'énergie ; vitesse {steps}, puissance {power}"
  line_is_off: {args: [what], en: "{what} (off)", fr: "{what} (à l'arrêt)"}
  no_energy: {en: no energy for its line, fr: pas d'énergie pour sa ligne}
  a_return: {en: "a return, which scores nothing", fr: "un retour, qui ne marque rien"}
  rebuilt: {en: "rebuilt, so it meets no goal", fr: "reconstruit, donc sans objectif rempli"}
  a_replacement: {en: "a replacement, which no tile scores", fr: "un remplacement, sans PV de tuile"}
  switch_on: {en: switch on, fr: activer}
  switch_off: {en: switch off, fr: couper}
  points: {args: [points], en: "{points} VP", fr: "{points} PV"}
  outlook: {args: [what, now, next], en: "{what}: {now} → {next}", fr: "{what} : {now} → {next}"}
  at_its_best: {args: [what, now], en: "{what}: {now}", fr: "{what} : {now}"}
  colony_count: {args: [count], en: "{count:colony/colonies}", fr: "{count:colonie/colonies}"}
  ends_your_round: {en: ends your round, fr: termine votre tour}
  loses_colonies: {args: [count], en: "you lose {count:colony/colonies}", fr: "vous perdez {count:colonie/colonies}"}
  banned: {en: banned, fr: interdit}
  segments: {args: [count], en: "{count:segment/segments}", fr: "{count:segment/segments}"}
  only: {args: [classes], en: "{classes} only", fr: "{classes} seulement"}
  held_by: {args: [player], en: "held by {player}", fr: "à {player}"}
  enemies: {args: [ships], en: "combat with {ships}", fr: "combat contre {ships}"}
  strength:
    args: [ships, player]
    en: "{ships} (military {player.military}, shields {player.shields})"
    fr: "{ships} (puissance {player.military}, boucliers {player.shields})"
  tactic_hint:
    args: [tactic, initiative]
    en: "×{tactic.multiplier}, initiative {initiative:+}, {tactic.ranks.join(\" \")}"
    fr: "×{tactic.multiplier}, initiative {initiative:+}, {tactic.ranks.join(\" \")}"
  slot_hint:
    args: [rank]
    en: "{rank.attack * 100}% to attack, {rank.defence * 100}% to defence"
    fr: "{rank.attack * 100} % en attaque, {rank.defence * 100} % en défense"
  bracketed: {args: [what], en: "[{what}]", fr: "[{what}]"}
  market_cell: {args: [value], en: "{value:^4}", fr: "{value:^4}"}
  lettered: {args: [count, class], en: "{count}{class.letter}", fr: "{count}{class.letter}"}
  seat_ships: {args: [player, ships], en: "{player.seat}:{ships}", fr: "{player.seat}:{ships}"}
  squad: {args: [ships, attack, defence], en: "{ships} ▲{attack} ■{defence}", fr: "{ships} ▲{attack} ■{defence}"}
  rank_row: {args: [player, slots], en: "{player:<9}{slots:^68}", fr: "{player:<9}{slots:^68}"}
  front_line: {args: [letters], en: "──── ▲ attack  ■ defence  {letters} ────", fr: "──── ▲ attaque  ■ défense  {letters} ────"}
