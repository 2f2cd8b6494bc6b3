params:
  starting_levels: 2

kinds:
  player:
    fields:
      known: {type: list of levels, held: true, name: levels}
    derived:
      tech: player.known.sum(|level| only(technologies, level.technology, 1)) + counts(technologies, 0)
      next_levels: levels.filter(|level| level.rank == player.tech[level.technology] + 1)
      unfinished: player.next_levels.map(|level| level.technology)

catalogues:
  technologies:
    fields:
      numeral: word

technologies:
  travel: {name: Space travel, numeral: I}
  quantum: {name: Quantum physics, numeral: II}
  power: {name: Power, numeral: III}
  terraforming: {name: Terraforming, numeral: IV}
  antimatter_science: {name: Antimatter, numeral: V}

actions:
  research:
    name: Research
    text: Buy levels in order, each with one planet's cubes.
    hint: one level or more
    phase: main
    choose:
      technology:
        from: player.unfinished
        ask: Which technology?
        hint: ["costs {brief(next_level(player, technology).cost)}", "{level_hint(player, technology)}"]
        refusal: you have finished every technology
      world:
        from: player.worlds
        ask: Which planet pays?
        hint: ["costs {brief(next_level(player, technology).cost)}", "{world_hint(world)}"]
    requires:
      open: {when: "is_open(player, spaces.research)", refusal: "{why_closed(player)}"}
      affordable: world.cubes >= next_level(player, technology).cost   # ruling 6
    do: take_space(player, spaces.research); research(world, next_level(player, technology));
  # Ruling 13. Only a progress card offers this, and a pass declines it.
  adopt:
    name: Adopt
    hint: "{rewards.free_level.text}"
    choose:
      technology:
        from: player.unfinished
        ask: Which technology?
        hint:
          - burns {adoption_price(next_level(player, technology)):cube/cubes}
          - "{level_hint(player, technology)}"
    requires:
      has_the_cubes:
        when: can_burn(player, adoption_price(next_level(player, technology)))
        refusal: you have too few cubes left to burn
    do: adopt(player, next_level(player, technology))

questions:
  starting_level:
    ask: Which technology starts at level 1?
    hint: "{next_level(player, option).text}"
