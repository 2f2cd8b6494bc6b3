params:
  tech_cost: 10
  top_level: 5
  advantage_levels: [2, 4]   # ruling 27
  level_advantage: 1

kinds:
  player:
    fields:
      tech: {type: integer by technologies, held: true, name: technologies}
      tech_points: {type: integer, name: technology points}

catalogues:
  technologies:
    fields:
      # The figure at each level, from 0.
      track: {type: formula, default: "[0, 1, 2, 3, 4, 5]"}
      figure: {type: formula, args: [player], default: "entry.track[player.tech[entry]]"}
      # What the player can use of it now.
      reading: {type: formula, args: [player]}
  rewards:
    fields:
      technology: technologies
      level: integer
      ore: {type: integer by ores, default: 0}
      science: {type: integer, default: 0}
      ships: {type: list of ship_classes, default: []}
      tech_points: {type: integer, default: 0, name: technology points}

technologies:
  military:
    name: Military
    text: power of a cruiser
    reading: player.military
  shields:
    name: Shields
    text: extra defence of each slot in combat
    reading: player.shields
  speed:
    name: Speed
    text: segments in a cruiser's move
    track: [1, 2, 3, 4, 5, 7]   # ruling 2
    reading: player.speed
  range:
    name: Range
    text: segments a ship may go from your planets
    track: [5, 8, 10, 12, 15, params.unlimited]
    reading: player.range
  affinity:
    name: Affinity
    text: colonisation bonus and free habitats
    reading: player.affinity
  politics:
    name: Politics
    text: governments, and so colonies
    reading: player.politics

# Ruling 35: each is paid once, on reaching its level.
rewards:
  military_4: {technology: military, level: 4, ore: {gold: 5}}
  military_5: {technology: military, level: 5, ships: [cruiser, cruiser]}
  shields_2: {technology: shields, level: 2, ore: {steel: 5}}
  shields_5: {technology: shields, level: 5, ore: {steel: 20}}
  speed_2: {technology: speed, level: 2, science: 2}
  speed_4: {technology: speed, level: 4, science: 5}
  speed_5: {technology: speed, level: 5, tech_points: 1}
  affinity_2: {technology: affinity, level: 2, science: 5}
  affinity_5: {technology: affinity, level: 5, ships: [colony_ship]}
  politics_5: {technology: politics, level: 5, ore: {gold: 15}}

# What can be used. Ages and governments bear on these, and not on the levels in `tech`.
stats:
  military: {of: player, base: technologies.military.figure(player), min: 0}
  shields: {of: player, base: technologies.shields.figure(player), min: 0}
  affinity: {of: player, base: technologies.affinity.figure(player), min: 0}
  politics: {of: player, base: technologies.politics.figure(player), min: 0}
  speed: {of: player, base: technologies.speed.figure(player)}
  range: {of: player, base: technologies.range.figure(player), round: up}
  research_cost:
    name: price of a level
    of: player
    args: {technology: technologies}
    base: params.tech_cost

actions:
  research:
    name: Research
    text: Gain a level, up to {params.top_level}, for a technology point or else {params.tech_cost} science.
    hint: "{research_price(player)}"
    phase: turns
    choose:
      technology:
        from: player.open_technologies
        ask: Which technology gains a level?
        hint:
          - {when: player.tech_points > 0, show: "{research_price(player)}"}
          - "{research_hint(player, technology)}"
        refusal: every technology is at level {params.top_level}
    # Ruling 35: a technology point goes before any science.
    cost:
      science: if player.tech_points > 0 { 0 } else { player.research_cost(technology) }
    do: player.tech_points = max(player.tech_points - 1, 0); gain_level(player, technology);

messages:
  tech_points: {args: [count], en: "{count:technology point/technology points}"}

invariants:
  levels_in_range: technologies.all(|technology| player.tech[technology] in 0..=params.top_level)
