name: {en: Balanced game, fr: Partie équilibrée}
about:
  en: Races and leaders on a par, five victories within reach, and no fortune made by waiting.
  fr: Races et dirigeants à égalité, cinq victoires à portée, et pas de fortune sans rien faire.
extends: spacepaper

params:
  gold_to_win: 400
  colonies_to_win: 2
  levels_to_win: 36
  living_to_win: 3
  gold_per_colony: 2

effects:
  # The same grant for all makes the gaps between home worlds count for less.
  gold_grant: {stat: gold_income, add: 1}
  science_grant: {stat: science_income, add: 4}
  # An early cruiser should not take whatever it reaches.
  home_guard: {stat: defence, add: 1}
  # Aid for the poorest home worlds, and for the leaders whose gift counts least.
  gold_aid: {stat: gold_income, add: 1, when: 'player.race in ["brachies", "mecas", "kelvins"]'}
  science_aid: {stat: science_income, add: 1, when: 'player.race in ["mecas", "vulcans"]'}
  leader_aid: {stat: science_income, add: 1, when: 'player.leader in ["opportunist", "fighter", "explorer", "geologist", "diplomat"]'}

# Defence decides so many games that even +1 must be paid for.
leaders:
  guardian:
    effects:
      defence: {add: 1}
      gold_income: {add: -1}

# Doubling all gold pays for sitting still; this pays for settling.
governments:
  capitalism:
    effects:
      gold_income: !replace
        text:
          en: "{params.gold_per_colony:+} for each productive colony besides the capital"
          fr: "{params.gold_per_colony:+} par colonie productive en plus de la capitale"
        add: params.gold_per_colony * player.productive_colonies.without(player.capital).len()

victories:
  # A capital alone cannot win, however long it saves.
  economic:
    text:
      en: >-
        more than {params.gold_to_win} gold at the end of a resources phase, with
        {params.colonies_to_win:colony/colonies} besides the capital
      fr: >-
        plus de {params.gold_to_win} d'or à la fin d'une phase de ressources, avec
        {params.colonies_to_win:colonie/colonies} en plus de la capitale
    when: player.gold > params.gold_to_win && player.colonies.without(player.capital).len() >= params.colonies_to_win
  # At one level a round, the whole tree takes longer than any other victory.
  technological:
    text: {en: "technology levels that add up to {params.levels_to_win}", fr: "un total de {params.levels_to_win} niveaux de technologie"}
    when: player.tech.total >= params.levels_to_win

names:
  colonies_to_win: {en: colonies to win, fr: colonies pour gagner}
  levels_to_win: {en: levels to win, fr: niveaux pour gagner}
  gold_per_colony: {en: gold for each colony, fr: or par colonie}
