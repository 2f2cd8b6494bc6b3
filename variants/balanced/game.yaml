name: Balanced game
about: Races and leaders on a par, five victories within reach, and no fortune made by waiting.
extends: spacepaper

params:
  gold_to_win: 450
  colonies_to_win: 2
  levels_to_win: 35
  living_to_win: 2
  gold_per_colony: 2
  capital_gold: 4
  capital_science: 7
  capital_energy: 4

effects:
  # The home worlds differ too much for anything else to make up for it.
  capital_gold: {stat: gold_yield, set: params.capital_gold, when: planet.status == "capital"}
  capital_science: {stat: science_yield, set: params.capital_science, when: planet.status == "capital"}
  capital_energy:
    stat: energy
    text: a capital makes {params.capital_energy}, whatever its type and population
    add: params.capital_energy - planet.type.energy[population_column(planet)]
    when: planet.status == "capital"
  # An early cruiser should not take whatever it reaches.
  home_guard: {stat: defence, add: 1}
  # Aid for the leaders whose gift counts least.
  leader_aid:
    stat: science_income
    add: 1
    when: player.leader in ["opportunist", "fighter", "explorer", "geologist", "guardian", "diplomat"]

# A free choice of technology is the best head start, and Defence 2, which gives nothing, the worst.
races:
  kelvins:
    effects:
      gold_income: {add: 1}
  ethers:
    effects:
      gold_yield: {add: -1, when: planet.status == "capital"}

leaders:
  # Science decides a close race.
  scientist:
    effects:
      productivity: {add: -1}
  # Gold alone would count for too much in some games, and for nothing in the rest.
  financier:
    effects:
      gold_income: {add: 1}
      science_income: {add: 1}
  # Defence decides so many games that even +1 must be paid for.
  guardian:
    effects:
      defence: {add: 1}
      gold_yield: {add: -1, when: planet.status == "capital"}

# Doubling all gold pays for sitting still; this pays for settling.
governments:
  capitalism:
    effects:
      gold_income: !replace
        text: "{params.gold_per_colony:+} for each productive colony besides the capital"
        add: params.gold_per_colony * player.productive_colonies.without(player.capital).len()

victories:
  # A capital alone cannot win, however long it saves.
  economic:
    text: >-
      more than {params.gold_to_win} gold at the end of a resources phase, with
      {params.colonies_to_win:colony/colonies} besides the capital
    when: >-
      player.gold > params.gold_to_win
      && player.colonies.without(player.capital).len() >= params.colonies_to_win
  # At one level a round, the whole tree takes longer than any other victory.
  technological:
    text: technology levels that add up to {params.levels_to_win}
    when: player.tech.total >= params.levels_to_win

names:
  gold_per_colony: gold for each colony
  capital_gold: a capital's gold
  capital_science: a capital's science
  capital_energy: a capital's energy
