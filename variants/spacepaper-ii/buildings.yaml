params:
  line_energy: 1   # ruling 22

kinds:
  place:
    fields:
      built: {type: integer by buildings, held: true, name: buildings}
      # The ore that each mine was set to, oldest first.
      mines: list of ores
      lines: {type: flag by buildings, name: lines on}
      switched: {type: flag by buildings, name: ""}
      energy_spent: {type: integer, resets: income, name: energy spent this round}
    derived:
      live_lines: buildings.filter(|building| place.lines[building])
      idle_lines: >-
        buildings.filter(|building| building.needs_line && !place.lines[building]
        && place.staffed(building) > 0)
      # What the colony could build next, if it were paid for.
      plots: buildings.filter(|building| has_plot_for(place, building))

catalogues:
  buildings:
    fields:
      # The population that the first, second and later ones need.
      columns: {type: list of integer, name: population needed}
      from_age: {type: ages, default: dawn, name: from the age of}
      needs_line: {type: flag, default: true, name: needs a line}
      output: {type: integer, default: 1}
      # The building whose price it has, and whose goal it meets.
      counts_as: {type: formula, default: entry}
      # The rest are worked out, the same way for all.
      price: {type: formula, default: "game.age.prices[entry.counts_as]"}
      wildcard: {type: formula, default: "game.age.wildcards[entry.counts_as]"}
      price_list: {type: formula, default: price_list(entry), name: price in each age}

# An effect has an empty `text` where the building's own says it.
buildings:
  # Ruling 8: the population is the number of habitats.
  habitat:
    name: Habitat
    text: a point of population
    columns: [0, 1, 2, 3]
    needs_line: false
  laboratory:
    name: Laboratory
    text: "science {entry.output:+}"
    columns: [1, 2, 4]
    effects:
      science_yield: {add: place.working(entry) * entry.output, text: ""}
  # Ruling 36: the laboratory at the end of the row of habitats.
  campus:
    name: Campus
    text: "a laboratory that needs no line: science {entry.output:+}"
    columns: [4]
    needs_line: false
    counts_as: buildings.laboratory
    effects:
      science_yield: {add: place.working(entry) * entry.output, text: ""}
  power_plant:
    name: Power plant
    text: energy {entry.output:+}
    columns: [2, 3, 4]
    needs_line: false   # ruling 22
    effects:
      energy: {add: place.working(entry) * entry.output, text: ""}
  mine:
    name: Mine
    text: an ore of your choice {entry.output:+}
    columns: [2, 4]
    from_age: expansion
    effects:
      ore_yield:
        add: place.mines.take(place.working(entry)).count(|mined| mined == ore) * entry.output
        text: ""
    on:
      building_built:
        when: building == entry
        do: open_mine(planet)
  entertainment:
    name: Entertainment
    text: culture {entry.output:+}, and a tile
    columns: [1, 3, 4]
    from_age: expansion
    effects:
      culture_yield: {add: place.working(entry) * entry.output, text: ""}
    on:
      building_built:
        when: building == entry
        order: 1   # after the age's goal has scored
        do: |
          let is_last = planet.built[entry] == entry.columns.len();
          take_tile(player, if is_last { grades.major } else { grades.normal });

stats:
  # Ruling 26: a building waits until the population reaches its column.
  staffed:
    name: buildings with enough population
    of: place
    args: {building: buildings}
    base: building.columns.take(place.built[building]).count(|column| column <= place.population)
  working:
    name: buildings at work
    of: place
    args: {building: buildings}
    base: if building.needs_line && !place.lines[building] { 0 } else { place.staffed(building) }
  spare_energy:
    of: place
    base: place.energy - place.live_lines.len() * params.line_energy - place.energy_spent
    min: 0

moments:
  building_built:
    text: A player has built on a colony.
    args: [planet, player, building]

actions:
  build:
    name: Build
    text: >-
      Pay this age's price for a building, on a planet of yours with the population that it needs. One that
      you had there before meets no goal.
    hint: "{affordable_buildings(player)}"
    phase: turns
    choose:
      planet:
        from: player.planets
        ask: On which planet do you build?
        hint: "{colony_hint(planet)}"
      building:
        from: buildings
        ask: What do you build on {planet}?
        hint:
          - "{price_in_words(building.price, building.wildcard)}"
          - "{building.text}"
          - {when: "would_stay_off(planet, building)", show: no energy for its line}
          - when: planet.built[building] < built_before(planet, building)
            show: rebuilt, so it meets no goal
    requires:
      in_its_age:
        when: game.age.number >= building.from_age.number
        refusal: it comes with the age of {building.from_age}
      has_a_plot: {when: building in planet.plots, refusal: "{lack_of_plot(planet, building)}"}
      affordable: can_pay(player, building.price, building.wildcard)
    do: build(planet, building, pay(player, building.price, building.wildcard))
  # Ruling 22: each line can be switched once before each of its owner's actions.
  line:
    name: Switch a line
    text: Not an action. Turn a line on or off, once for each line before each of your actions.
    hint: on or off; not an action
    phase: turns
    free: true
    quiet: >-
      player.planets.all(|planet| planet.idle_lines.is_empty() || planet.spare_energy < params.line_energy)
    choose:
      planet:
        from: player.planets
        ask: On which planet?
        hint: "{colony_hint(planet)}"
      building:
        from: planet.idle_lines + planet.live_lines
        ask: Which line do you switch?
        hint:
          - {when: "planet.lines[building]", show: switch off}
          - {when: "!planet.lines[building]", show: switch on}
        refusal: no building there needs a line
    requires:
      not_switched_yet:
        when: "!planet.switched[building]"
        refusal: you have already switched it since your last action
      has_energy:
        when: planet.lines[building] || planet.spare_energy >= params.line_energy
        refusal: it needs {params.line_energy} spare energy, and the planet has {planet.spare_energy}
    do: planet.switched[building] = true; switch_line(planet, building);

questions:
  mined_ore:
    args: [planet]
    ask: Which ore does the mine on {planet} yield?
    hint: you produce {player.ore_income(option)}
  shut_down:
    args: [planet]
    ask: "{planet} is short of energy. Which line goes off?"

messages:
  nothing: nothing
  line_on: {args: [planet, building], en: "{planet} switches on its line: {building}."}
  line_off: {args: [planet, building], en: "{planet} switches off its line: {building}."}

invariants:
  lines_have_energy: player.planets.all(|planet| !is_short_of_energy(planet))
  population_fits: player.planets.all(|planet| planet.population <= planet.size.population)
