params:
  tech_cost: 20
  top_level: 5   # ruling 2: levels run from 1

kinds:
  player:
    fields:
      tech: {type: integer by technologies, default: 1, held: true, name: technologies}
    derived:
      open_technologies: technologies.filter(|technology| player.tech[technology] < params.top_level)

catalogues:
  technologies:
    fields:
      # What the player has from it now, for `show` and for the choice of what to research.
      reading: {type: formula, args: [player], default: "player.tech[entry]"}

# A list gives the figure at each level. Ruling 8: of a group, the best strip whose ore is held counts.
technologies:
  speed:
    name: Speed
    text: steps a round, before a ship's own speed
    reading: player.speed
    effects:
      speed: {add: [1, 2, 3, 4, 5], group: speed}
      one_corundum: {stat: speed, add: [1, 3, 4, 6, 7], group: speed, when: player.ore.corundum >= 1}
      two_corundum: {stat: speed, add: [1, 3, 5, 8, 10], group: speed, when: player.ore.corundum >= 2}
      boundless:
        stat: range
        add: [0, 0, 0, 0, params.unlimited]
        group: range
        when: player.ore.corundum >= 2
  range:
    name: Range
    text: steps a ship may go from your planets
    reading: limit_in_words(player.range)
    effects:
      range: {add: [6, 10, 15, 20, params.unlimited], group: range}
      two_oganesson:
        stat: range
        add: [0, 0, params.unlimited]
        group: range
        when: player.ore.oganesson >= 2
      every_ore:
        text: every ore
        stat: range
        add: [0, params.unlimited]
        group: range
        when: ores.all(|ore| player.ore[ore] >= 1)
  # Ruling 5: higher levels keep the lower abilities.
  sublight:
    name: Sublight
    text: what ships can do at black holes
    reading: hole_abilities(player)
    effects:
      crosses_holes: {set: [false, true]}
      jumps_to_nearest: {set: [false, false, true]}
      jumps_to_farthest: {set: [false, false, false, true]}
      destroys_holes: {set: [false, false, false, false, true]}
      jumps_anywhere:
        set: [false, false, false, false, true]
        when: player.ore.oganesson >= 2 && player.ore.corundum >= 1
  # Ruling 8: antimatter adds to cruisers, and the other strip to transports.
  weapons:
    name: Weapons
    text: power of scout/cruiser/transport
    reading: ship_classes.map(|class| player.weapons(class)).join("/")
    effects:
      cruisers: {stat: weapons, add: [2, 3, 4, 5, 6], when: class == "cruiser"}
      scouts: {stat: weapons, add: [1, 1, 1, 2, 2], when: class == "scout"}
      transports: {stat: weapons, add: [0, 0, 0, 0, 1], when: class == "transport"}
      antimatter:
        stat: weapons
        add: [0, 0, 1, 2, 3]
        when: class == "cruiser" && player.ore.antimatter >= 1
      corundum_or_oganesson:
        stat: weapons
        add: [0, 0, 0, 1, 1]
        when: class == "transport" && player.ore.corundum + player.ore.oganesson >= 1
  invasion:
    name: Invasion
    text: power of a cruiser against a planet
    reading: player.invasion
    effects:
      invasion: {add: [0, 1, 2, 3, 4], group: invasion}
      one_antimatter:
        stat: invasion
        add: [0, 2, 2, 4, 5]
        group: invasion
        when: player.ore.antimatter >= 1
      three_antimatter:
        stat: invasion
        add: [0, 0, 0, 0, 8]
        group: invasion
        when: player.ore.antimatter >= 3
  defence:
    name: Defence
    text: defence of every planet
    reading: player.defence
    effects:
      defence: {add: [0, 0, 1, 2, 3], group: defence}
      two_oganesson: {stat: defence, add: [0, 0, 0, 4, 4], group: defence, when: player.ore.oganesson >= 2}
  income:
    name: Income
    text: gold income
    reading: player.gold_income
    effects:
      gold_income: {add: [0, 2, 4, 8, 12]}
  productivity:
    name: Productivity
    text: extra energy on every planet
    reading: player.productivity
    effects:
      productivity: {add: [0, 1, 2, 3, 4], group: productivity}
      two_oganesson:
        stat: productivity
        add: [0, 0, 0, 4, 6]
        group: productivity
        when: player.ore.oganesson >= 2
  # Each building names the level that it needs.
  infrastructure:
    name: Infrastructure
    text: latest unlocked
    reading: latest_unlocked(player)
    effects:
      deposits_worked: {set: [1, 1, 1, 1, 2]}
  # Ruling 6: sensors reveal in full from level 3.
  sensors:
    name: Sensors
    text: steps you see ahead
    reading: sensor_abilities(player)
    effects:
      sensor_reach: {add: [0, 4, 6, 8, 10]}
      sees_planets: {set: [false, false, true]}
  # Ruling 14: level 5 keeps the relief of level 4, and moves the capital free.
  stability:
    name: Stability
    text: rounds off any new unrest
    reading: stability_in_words(player)
    effects:
      unrest_relief: {add: [0, 1, 2, 4, 4]}
      moves_capital_freely: {set: [false, false, false, false, true]}
  adaptability:
    name: Adaptability
    text: rounds off each step of settling
    reading: player.adaptability
    effects:
      adaptability: {add: [0, 1, 2, 3, 4], group: adaptability}
      one_corundum:
        stat: adaptability
        add: [0, 0, 3, 4, 5]
        group: adaptability
        when: player.ore.corundum >= 1

stats:
  research_cost:
    name: price of a level
    of: player
    args: {technology: technologies}
    base: params.tech_cost

moments:
  level_gained:
    text: A player has gained a level of a technology.
    args: [player, technology]

actions:
  # Ruling 2: the player must take one level, and science goes to 0.
  research:
    name: Research
    text: with {params.tech_cost} science or more, you must take one level. It uses up all your science.
    phase: research
    compulsory: true
    limit: {times: 1, per: round}
    requires: player.science >= player.research_cost(technology)
    choose:
      technology:
        from: player.open_technologies
        ask: Which technology gains a level, for all your {player.science} science?
        hint: "{research_hint(player, technology)}"
    do: player.science = 0; gain_level(player, technology);

messages:
  researched: {args: [player, technology, level], en: "{player} reaches {technology} {level}."}

invariants:
  levels_in_range: technologies.all(|technology| player.tech[technology] in 1..=params.top_level)
