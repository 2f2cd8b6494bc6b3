# Pieces that hints.rhai puts together.
messages:
  status:
    args: [player]
    en: Gold {player.gold} ({player.net_gold:+}) · Science {player.science}/{cheapest_level(player)} ({player.science_income:+})
    fr: Or {player.gold} ({player.net_gold:+}) · Science {player.science}/{cheapest_level(player)} ({player.science_income:+})
  with_ore: {args: [ore], en: "Ore: {ore}", fr: "Minerai : {ore}"}
  in_unrest: {args: [rounds], en: "unrest for {rounds:round/rounds}", fr: "mécontentement pour {rounds:tour/tours}"}
  planet_kind: {args: [type, size], en: "{type} ({size})", fr: "{type} ({size})"}
  race_hint:
    args: [race, world]
    en: "{world.size} {world.type} ({world.type.gold[world.size]} gold, {world.type.science[world.size]} science); {race.head_start ?? text(\"any_technology\")} +1; favours {race.favourite}"
    fr: "{world.type} {world.size} ({world.type.gold[world.size]} d'or, {world.type.science[world.size]} de science) ; {race.head_start ?? text(\"any_technology\")} +1 ; préfère {race.favourite}"
  any_technology: {en: any technology, fr: technologie au choix}
  government_hint: {args: [gold, rule], en: "{gold:+} gold a round; {rule}", fr: "{gold:+} d'or par tour ; {rule}"}
  research_hint: {args: [level, outlook], en: "level {level}, {outlook}", fr: "niveau {level}, {outlook}"}
  outlook: {args: [what, now, next], en: "{what}: {now} → {next}", fr: "{what} : {now} → {next}"}
  at_its_best: {args: [what, now], en: "{what}: {now}", fr: "{what} : {now}"}
  unlimited: {en: unlimited, fr: illimitée}
  sees_stars: {args: [steps], en: "{steps} (stars)", fr: "{steps} (étoiles)"}
  sees_planets: {args: [steps], en: "{steps} (planets)", fr: "{steps} (planètes)"}
  free_capital: {args: [rounds], en: "{rounds}, and a free move of the capital", fr: "{rounds}, et capitale déplacée sans mécontentement"}
  second_deposit: {en: second deposits, fr: seconds gisements}
  hole_enter: {en: enter, fr: entrer}
  hole_cross: {en: cross, fr: traverser}
  hole_nearest: {en: jump to the nearest, fr: sauter au plus proche}
  hole_farthest: {en: jump to the farthest, fr: sauter au plus lointain}
  hole_destroy: {en: destroy, fr: détruire}
  site_hint:
    args: [planet, settling]
    en: "{planet_in_words(planet)}: {planet.gold_yield} gold, {planet.science_yield} science; {settling}"
    fr: "{planet_in_words(planet)} : {planet.gold_yield} d'or, {planet.science_yield} de science ; {settling}"
  at_once: {en: settled at once, fr: colonisée aussitôt}
  takes_rounds: {args: [rounds], en: "{rounds:round/rounds} to settle", fr: "{rounds:tour/tours} d'adaptation"}
  colony_at_once: {args: [cost], en: "productive at once; upkeep {cost}", fr: "productive aussitôt ; entretien {cost}"}
  colony_later:
    args: [rounds, cost, later]
    en: "upkeep {cost} for {rounds:round/rounds}, then productive with upkeep {later}"
    fr: "entretien {cost} pendant {rounds:tour/tours}, puis productive avec entretien {later}"
  outpost_hint: {args: [cost], en: "extends range, makes nothing; upkeep {cost}", fr: "étend l'autonomie, ne produit rien ; entretien {cost}"}
  worksite_hint: {args: [planet], en: "{planet.energy} energy; {planet_state(planet)}", fr: "{planet.energy} d'énergie ; {planet_state(planet)}"}
  building_hint:
    args: [gold, rounds, upkeep, effect]
    en: "{gold} gold, {rounds:round/rounds}; {effect}; uses {upkeep} energy"
    fr: "{gold} d'or, {rounds:tour/tours} ; {effect} ; prend {upkeep} d'énergie"
  hull_hint:
    args: [energy, rounds, upkeep, effect]
    en: "{energy} energy, {rounds:round/rounds}; {effect}; upkeep {upkeep}"
    fr: "{energy} d'énergie, {rounds:tour/tours} ; {effect} ; entretien {upkeep}"
  under_way: {args: [item, energy], en: "building {item} ({energy} left)", fr: "construit {item} (reste {energy})"}
  rounds_left: {args: [rounds], en: "{rounds:round/rounds} left", fr: "encore {rounds:tour/tours}"}
  besieged: {args: [resistance], en: "besieged (resistance {resistance})", fr: "assiégée (résistance {resistance})"}
  ship_at: {args: [where, steps], en: "at {where}, {steps:step/steps} a round", fr: "{where}, {steps} pas par tour"}
  cannot_attack: {en: cannot attack again this round, fr: ne peut plus attaquer ce tour}
  bound_for: {args: [system], en: "bound for {system}", fr: "en route vers {system}"}
  way: {args: [steps, rounds], en: "{steps:step/steps}, {rounds:round/rounds}", fr: "{steps} pas, {rounds:tour/tours}"}
  open_space: {args: [steps], en: "{steps:step/steps}, a dot on that lane", fr: "{steps} pas, un point de cette voie"}
  unexplored: {en: unexplored, fr: inexploré}
  planet_count: {args: [count], en: "{count:planet/planets}", fr: "{count:planète/planètes}"}
  held_by: {args: [player], en: "held by {player}", fr: "à {player}"}
  rival_ship: {args: [ship], en: "rival {ship} (power {ship.power})", fr: "{ship} rival (puissance {ship.power})"}
  guards_system: {en: meets every ship that passes, fr: croise tout vaisseau qui passe}
  invasion_odds:
    args: [player, planet]
    en: "{planet}: {player.invasion} against defence {planet.shield}; resistance {planet.resistance}"
    fr: "{planet} : {player.invasion} contre défense {planet.shield} ; résistance {planet.resistance}"
  one_colony_too_many:
    en: taking it forces a change of government
    fr: la prendre oblige à changer de gouvernement
  shortfall:
    args: [player]
    en: Upkeep is {player.upkeep} and you have {player.gold} gold
    fr: L'entretien est de {player.upkeep} et vous avez {player.gold} d'or
  or_else: {args: [cost, penalty], en: "{cost} gold, or it {penalty}", fr: "{cost} d'or, sinon {penalty}"}
  is_lost: {en: is lost, fr: perte}
  is_grounded: {en: cannot move or attack next round, fr: ni déplacement ni attaque au prochain tour}
  gets_unrest: {en: gets unrest, fr: mécontentement}
  resting:
    args: [ship]
    en: "{ship} stays put, with no further prompt: type `move` when you want it."
    fr: "{ship} reste sur place, sans autre question : tapez `déplacer` quand vous voudrez."
  standing_idle:
    args: [planet]
    en: "{planet} stays idle until it can build something new, or you type `build`."
    fr: "{planet} reste inactive jusqu'à ce qu'elle ait du nouveau à construire, ou que vous tapiez `construire`."
  stops_to_explore: {en: stops to explore on the way, fr: s'arrête en chemin pour explorer}
