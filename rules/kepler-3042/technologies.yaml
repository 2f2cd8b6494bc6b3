params:
  starting_levels: 2

kinds:
  player:
    fields:
      known: {type: list of levels, held: true, name: {en: levels, fr: niveaux}}
    derived:
      tech: player.known.sum(|level| only(technologies, level.technology, 1)) + counts(technologies, 0)
      next_levels: levels.filter(|level| level.rank == player.tech[level.technology] + 1)
      unfinished: player.next_levels.map(|level| level.technology)

catalogues:
  technologies:
    fields:
      numeral: {type: word, name: {en: numeral, fr: chiffre}}

technologies:
  travel: {name: {en: Space travel, fr: Voyage spatial}, numeral: I}
  quantum: {name: {en: Quantum physics, fr: Physique quantique}, numeral: II}
  power: {name: {en: Power, fr: Énergie}, numeral: III}
  terraforming: {name: {en: Terraforming, fr: Terraformation}, numeral: IV}
  antimatter_science: {name: {en: Antimatter, fr: Antimatière}, numeral: V}

actions:
  research:
    name: {en: Research, fr: Rechercher}
    text:
      en: Buy levels in order, each with one planet's cubes.
      fr: Achetez des niveaux dans l'ordre, chacun avec les cubes d'une seule planète.
    hint: {en: one level or more, fr: un niveau ou plus}
    phase: main
    choose:
      technology: &technology
        from: player.unfinished
        ask: {en: Which technology?, fr: Quelle technologie ?}
        hint: "{level_hint(next_level(player, technology))}"
      world:
        from: player.worlds
        ask: {en: Which planet pays?, fr: Quelle planète paie ?}
        hint: "{world_hint(world)}"
    requires:
      open: is_open(player, spaces.research)
      affordable: world.cubes >= next_level(player, technology).cost   # ruling 6
    do: take_space(player, spaces.research); research(world, next_level(player, technology));
  # Ruling 13. Only a progress card offers this, and a pass declines it.
  adopt:
    name: {en: Adopt, fr: Adopter}
    hint: "{rewards.free_level.text}"
    choose:
      technology: *technology
    requires: can_burn(player, next_level(player, technology).steps * params.burn)
    do: adopt(player, next_level(player, technology))

questions:
  starting_level:
    ask: {en: Which technology starts at level 1?, fr: Quelle technologie commence au niveau 1 ?}
    hint: "{next_level(player, option).text}"

messages:
  reached_level:
    args: [player, level]
    en: "{player} reaches {level.technology} {level.rank}: {level}."
    fr: "{player} atteint {level.technology} {level.rank} : {level}."
