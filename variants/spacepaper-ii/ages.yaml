params:
  lead_advantage: 1   # for leading an age's contest

kinds:
  game:
    fields:
      age: {type: ages, default: dawn, held: true}
      age_ends: {type: integer, name: last round of the age}
    derived:
      next_age: ages.skip(game.age.number).find(|age| !is_skipped(age))

catalogues:
  ages:
    fields:
      number: {type: formula, default: ages.index_of(entry) + 1}
      rounds: integer
      period: periods
      goal: {type: goals, held: true}
      points: {type: integer, name: VP for each}
      tech_points: {type: integer, default: 0, name: technology points as it opens}
      contest: {type: contests, default: null, name: AV for the most}
      prices: {type: integer by ores by buildings, default: 0}
      # What a building costs beyond its price, in any mix of ores.
      wildcards: {type: integer by buildings, default: 0, name: and in any ore}
  periods: {}
  goals: {}
  contests:
    fields:
      stock: {type: formula, args: [player]}

# An age changes the levels that can be used, never those that are owned.
ages:
  dawn:
    name: Dawn
    rounds: 5
    period: first_period
    goal: habitats
    points: 5
    contest: science
    effects:
      military: {max: 0}
      science_income: {add: 1}
    prices:
      laboratory: {uranium: 2}   # ruling 11
      power_plant: {steel: 4, uranium: 8}
    wildcards: {habitat: 10, laboratory: 2}
  prelude:
    name: Prelude
    rounds: 5
    period: first_period
    goal: laboratories
    points: 5
    tech_points: 1
    contest: science
    effects:
      science_income: {add: 1}
    prices:
      laboratory: {uranium: 5}
      power_plant: {steel: 4, uranium: 8}
    wildcards: {habitat: 15, laboratory: 5}
  expansion:
    name: Expansion
    rounds: 10
    period: first_period
    goal: colonies
    points: 5
    contest: culture
    effects:
      speed: {multiply: 2}
      range: {multiply: 2}
    prices:
      laboratory: {uranium: 8}
      power_plant: {steel: 4, uranium: 8}
      mine: {steel: 8, gold: 2}
      entertainment: {gold: 8}
    wildcards: {habitat: 20, laboratory: 8}
  apogee:
    name: Apogee
    rounds: 15
    period: second_period
    goal: entertainments
    points: 5
    contest: culture
    effects:
      affinity: {add: -1}
      culture_income: {multiply: 2}
      science_income: {multiply: 2}
    prices:
      laboratory: {uranium: 10}
      power_plant: {steel: 5, uranium: 10}
      mine: {steel: 12, gold: 3}
      entertainment: {gold: 10}
    wildcards: {habitat: 25, laboratory: 10}
  decline:
    name: Decline
    rounds: 5
    period: second_period
    goal: mines
    points: 5
    contest: culture
    effects:
      speed: {multiply: 1/2}
      affinity: {add: -2}
      politics: {add: -2}
    prices:
      laboratory: {uranium: 12}
      power_plant: {steel: 5, uranium: 15}
      mine: {steel: 21, gold: 7}
      entertainment: {gold: 20}
    wildcards: {habitat: 40, laboratory: 12}
  twilight:
    name: Twilight
    rounds: 5
    period: second_period
    goal: habitats
    points: 15
    effects:
      speed: {multiply: 1/4}
      affinity: {max: 0}
      politics: {add: -3}   # ruling 12
    prices:
      laboratory: {uranium: 5}
      power_plant: {steel: 4, uranium: 8}
      mine: {steel: 16, gold: 4}
      entertainment: {gold: 30}
    wildcards: {habitat: 50, laboratory: 5}

periods:
  first_period: {name: first period}
  second_period: {name: second period}

goals:
  habitats:
    name: habitat built
    on:
      building_built:
        when: building.counts_as == "habitat" && is_new(planet, building)
        do: meet_goal(player)
  laboratories:
    name: laboratory built
    on:
      building_built:
        when: building.counts_as == "laboratory" && is_new(planet, building)
        do: meet_goal(player)
  colonies:
    name: colony founded
    on:
      colony_founded: meet_goal(player)
  entertainments:
    name: entertainment built
    on:
      building_built:
        when: building.counts_as == "entertainment" && is_new(planet, building)
        do: meet_goal(player)
  mines:
    name: mine built
    on:
      building_built:
        when: building.counts_as == "mine" && is_new(planet, building)
        do: meet_goal(player)

# Ruling 28: a lead compares stocks.
contests:
  science: {stock: player.science}
  culture: {stock: player.culture}

moments:
  age_opened:
    text: A new age has begun.
    args: [age]

messages:
  age_opens:
    args: [age]
    alert: true
    en: >-
      Age {age.number}, {age}, lasts {age.rounds:round/rounds}: {age.points} VP for each {age.goal};
      {age.text}.
