params:
  secret_share: 1/2
  award_points: 20
  award_reach: 2   # times the range, without any age's effect

kinds:
  game:
    fields:
      victory_deck: {type: bag of victory_cards, name: victory cards left}
      period_cards: {type: victory_cards by periods, name: victory cards}
  player:
    fields:
      secret_card: victory_cards
      goal_points: {type: integer, name: VP from goals}
      tile_points: {type: integer, name: VP from tiles}
      period_points: {type: integer by periods, name: VP from victory cards}
      award: {type: integer, name: VP from the end of the ages}

catalogues:
  victory_cards:
    fields:
      points: {type: integer, name: VP for each}
      tally: {type: formula, args: [player]}
      worth: {type: formula, args: [player], default: entry.points * entry.tally(player)}
      icon: {type: word, default: trophy, name: ""}

# Ruling 45: what each card counts is read from its icons.
victory_cards:
  mining:
    name: Mining
    text: "{entry.points} VP for each steel produced"
    points: 8
    tally: player.ore_income("steel")
    icon: pickaxe
  economic:
    name: Economic
    text: "{entry.points} VP for each gold produced"
    points: 8
    tally: player.ore_income("gold")
    icon: ingot
  nuclear:
    name: Nuclear
    text: "{entry.points} VP for each uranium produced"
    points: 8
    tally: player.ore_income("uranium")
    icon: atom
  scientific:
    name: Scientific
    text: "{entry.points} VP for each science produced"
    points: 8
    tally: player.science_income
    icon: flask
  cultural:
    name: Cultural
    text: "{entry.points} VP for each culture in stock"
    points: 4
    tally: player.culture
    icon: note
  military:
    name: Military
    text: "{entry.points} VP for each cruiser"
    points: 15
    tally: player.ships.count(|ship| ship.class == "cruiser")
    icon: rocket
  technological:
    name: Technological
    text: "{entry.points} VP for each technology level"
    points: 5
    tally: player.tech.total
    icon: gear
  colonial:
    name: Colonial
    text: "{entry.points} VP for each planet, the capital too"
    points: 25
    tally: player.planets.len()
    icon: flag
  demographic:
    name: Demographic
    text: "{entry.points} VP for each point of population"
    points: 10
    tally: player.planets.sum(|planet| planet.population)
    icon: people
  crushing:
    name: Crushing
    text: "{entry.points} VP for each large planet"
    points: 30
    tally: player.planets.count(|planet| planet.size == "large")
    icon: planet

score:
  goals:
    name: Goals of the ages
    text: Scored at once, each time that you meet the age's goal.
    points: player.goal_points
  tiles:
    name: Tiles
    text: Scored at once, by each copy of a permanent tile.
    points: player.tile_points
  first_period:
    name: First period's card
    text: Its worth as that period ends.
    points: player.period_points.first_period
  second_period:
    name: Second period's card
    text: Its worth as that period ends.
    points: player.period_points.second_period
  award:
    name: End of the ages
    text: >-
      {params.award_points} VP to all who tie for the most entertainment, if any, within {params.award_reach}
      × their range of their capital, whatever the age does to range.
    points: player.award
  secret_card:
    name: Secret card
    text: "{params.secret_share} of its worth at the end, rounded down."
    points: secret_points(player)

# Everyone meets this at once, so `ties` picks the winner. Equal scores share the win.
victories:
  points:
    name: most victory points
    text: after the last age; a tie is shared
    check: reckoning
    when: game.round == game.age_ends && game.next_age == ()

ties:
  points: player.score

messages:
  scores: {args: [player, points, source], en: "{player} scores {points} VP ({source})."}
  secret_card:
    args: [player, card]
    en: "{player}'s secret card is {card}: {card.text}, counted at {params.secret_share}."
  secret_share: {args: [card], en: "secret card: {card}, at {params.secret_share}"}
