# Pieces that hints.rhai puts together.
messages:
  status:
    args: [player]
    en: Gold {player.gold} ({player.net_gold:+}) · Science {player.science}/{cheapest_level(player)} ({player.science_income:+})
  with_ore: {args: [ore], en: "Ore: {ore}"}
  in_unrest: {args: [rounds], en: "unrest for {rounds:round/rounds}"}
  planet_kind: {args: [type, size], en: "{type} ({size})"}
  race_hint:
    args: [race, world]
    en: "{world.size} {world.type} ({world.type.gold[world.size]} gold, {world.type.science[world.size]} science); {race.head_start ?? text(\"any_technology\")} +1; favours {race.favourite}"
  any_technology: any technology
  government_hint: {args: [gold, rule], en: "{gold:+} gold a round; {rule}"}
  research_hint: {args: [level, outlook], en: "level {level}, {outlook}"}
  outlook: {args: [what, now, next], en: "{what}: {now} → {next}"}
  at_its_best: {args: [what, now], en: "{what}: {now}"}
  unlimited: unlimited
  sees_stars: {args: [steps], en: "{steps} (stars)"}
  sees_planets: {args: [steps], en: "{steps} (planets)"}
  free_capital: {args: [rounds], en: "{rounds}, and a free move of the capital"}
  second_deposit: second deposits
  hole_enter: enter
  hole_cross: cross
  hole_nearest: jump to the nearest
  hole_farthest: jump to the farthest
  hole_destroy: destroy
  site_hint:
    args: [planet, settling]
    en: "{planet_in_words(planet)}: {planet.gold_yield} gold, {planet.science_yield} science; {settling}"
  at_once: settled at once
  takes_rounds: {args: [rounds], en: "{rounds:round/rounds} to settle"}
  colony_at_once: {args: [cost], en: "productive at once; upkeep {cost}"}
  colony_later:
    args: [rounds, cost, later]
    en: "upkeep {cost} for {rounds:round/rounds}, then productive with upkeep {later}"
  outpost_hint: {args: [cost], en: "extends range, makes nothing; upkeep {cost}"}
  worksite_hint: {args: [planet], en: "{planet.energy} energy; {planet_state(planet)}"}
  building_hint:
    args: [gold, rounds, upkeep, effect]
    en: "{gold} gold, {rounds:round/rounds}; {effect}; uses {upkeep} energy"
  hull_hint:
    args: [energy, rounds, upkeep, effect]
    en: "{energy} energy, {rounds:round/rounds}; {effect}; upkeep {upkeep}"
  under_way: {args: [item, energy], en: "building {item} ({energy} left)"}
  rounds_left: {args: [rounds], en: "{rounds:round/rounds} left"}
  besieged: {args: [resistance], en: "besieged (resistance {resistance})"}
  ship_at: {args: [where, steps], en: "at {where}, {steps:step/steps} a round"}
  cannot_attack: cannot attack again this round
  bound_for: {args: [system], en: "bound for {system}"}
  way: {args: [steps, rounds], en: "{steps:step/steps}, {rounds:round/rounds}"}
  open_space: {args: [steps], en: "{steps:step/steps}, a dot on that lane"}
  unexplored: unexplored
  planet_count: {args: [count], en: "{count:planet/planets}"}
  held_by: {args: [player], en: "held by {player}"}
  rival_ship: {args: [ship], en: "rival {ship} (power {ship.power})"}
  guards_system: meets every ship that passes
  invasion_odds:
    args: [player, planet]
    en: "{planet}: {player.invasion} against defence {planet.shield}; resistance {planet.resistance}"
  one_colony_too_many: taking it forces a change of government
  shortfall: {args: [player], en: "Upkeep is {player.upkeep} and you have {player.gold} gold"}
  or_else: {args: [cost, penalty], en: "{cost} gold, or it {penalty}"}
  is_lost: is lost
  is_grounded: cannot move or attack next round
  gets_unrest: gets unrest
  resting: {args: [ship], en: "{ship} stays put, with no further prompt: type `move` when you want it."}
  standing_idle:
    args: [planet]
    en: "{planet} stays idle until it can build something new, or you type `build`."
  stops_to_explore: stops to explore on the way
