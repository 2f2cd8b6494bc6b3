# Pieces that hints.rhai and drawings.rhai put together.
messages:
  status:
    args: [player]
    en: |
      {text("age_now")} · {player.score} VP · {player.advantage} AV
      {stocks_in_words(player)}
  age_now: "{game.age}, until round {game.age_ends}"
  stock: {args: [what, stock, income], en: "{what} {stock} ({income:+})"}
  so_many: {args: [count, what], en: "{count} {what}"}
  times: {args: [count, what], en: "{count} × {what}"}
  labelled: {args: [label, what], en: "{label}: {what}"}
  any_ore: {args: [amount], en: "{amount} any ore"}
  race_hint:
    args: [race]
    en: "{race.capitals}; ore {by_ore(race.ore)}; {(race.fleet + [race.head_start]).join(\", \")} +1; {race.text}; favours {race.favourite}"
  site_hint:
    args: [planet]
    en: "{planet.type}, {planet.size}; deposits {by_ore(planet.deposits)}; energy {planet.energies}"
  settling_hint:
    args: [planet, habitats, bonus]
    en: "{site_hint(planet)}; starts at population {habitats}; bonus {bonus}"
  colony_hint:
    args: [planet]
    en: "population {planet.population}/{planet.size.population}, {planet.spare_energy} spare energy"
  hull_lacks: {args: [class, energy], en: "{class} lacks {energy} energy"}
  hull_hint:
    args: [class, steps, power]
    en: "{price_in_words(class.price, 0)}, {class.energy} energy; speed {steps}, power {power}"
  line_is_off: {args: [what], en: "{what} (off)"}
  no_energy: no energy for its line
  a_return: a return, which scores nothing
  rebuilt: rebuilt, so it meets no goal
  a_replacement: a replacement, which no tile scores
  switch_on: switch on
  switch_off: switch off
  points: {args: [points], en: "{points} VP"}
  outlook: {args: [what, now, next], en: "{what}: {now} → {next}"}
  at_its_best: {args: [what, now], en: "{what}: {now}"}
  colony_count: {args: [count], en: "{count:colony/colonies}"}
  ends_your_round: ends your round
  loses_colonies: {args: [count], en: "you lose {count:colony/colonies}"}
  banned: banned
  segments: {args: [count], en: "{count:segment/segments}"}
  only: {args: [classes], en: "{classes} only"}
  held_by: {args: [player], en: "held by {player}"}
  enemies: {args: [ships], en: "combat with {ships}"}
  strength: {args: [ships, player], en: "{ships} (military {player.military}, shields {player.shields})"}
  tactic_hint:
    args: [tactic, initiative]
    en: "×{tactic.multiplier}, initiative {initiative:+}, {tactic.ranks.join(\" \")}"
  slot_hint: {args: [rank], en: "{rank.attack * 100}% to attack, {rank.defence * 100}% to defence"}
  bracketed: {args: [what], en: "[{what}]"}
  market_cell: {args: [value], en: "{value:^4}"}
  lettered: {args: [count, class], en: "{count}{class.letter}"}
  seat_ships: {args: [player, ships], en: "{player.seat}:{ships}"}
  squad: {args: [ships, attack, defence], en: "{ships} ▲{attack} ■{defence}"}
  rank_row: {args: [player, slots], en: "{player:<9}{slots:^68}"}
  front_line: {args: [letters], en: "──── ▲ attack  ■ defence  {letters} ────"}
