params:
  secret_share: 1/2
  award_points: 20
  award_reach: 2   # times the range, without any age's effect

kinds:
  game:
    fields:
      victory_deck: {type: bag of victory_cards, name: {en: victory cards left, fr: cartes de victoire restantes}}
      period_cards: {type: victory_cards by periods, name: {en: victory cards, fr: cartes de victoire}}
  player:
    fields:
      secret_card: {type: victory_cards, name: {en: secret card, fr: carte secrète}}
      goal_points: {type: integer, name: {en: VP from goals, fr: PV des objectifs}}
      tile_points: {type: integer, name: {en: VP from tiles, fr: PV des tuiles}}
      period_points: {type: integer by periods, name: {en: VP from victory cards, fr: PV des cartes de victoire}}
      award: {type: integer, name: {en: VP from the end of the ages, fr: PV de la fin des âges}}

catalogues:
  victory_cards:
    fields:
      points: {type: integer, name: {en: VP for each, fr: PV pour chacun}}
      tally: {type: formula, args: [player]}
      worth: {type: formula, args: [player], default: entry.points * entry.tally(player)}

# Ruling 45: what each card counts is read from its icons.
victory_cards:
  mining:
    name: {en: Mining, fr: Minière}
    text: {en: "{entry.points} VP for each steel produced", fr: "{entry.points} PV par acier produit"}
    points: 8
    tally: player.ore_income("steel")
  economic:
    name: {en: Economic, fr: Économique}
    text: {en: "{entry.points} VP for each gold produced", fr: "{entry.points} PV par or produit"}
    points: 8
    tally: player.ore_income("gold")
  nuclear:
    name: {en: Nuclear, fr: Nucléaire}
    text: {en: "{entry.points} VP for each uranium produced", fr: "{entry.points} PV par uranium produit"}
    points: 8
    tally: player.ore_income("uranium")
  scientific:
    name: {en: Scientific, fr: Scientifique}
    text: {en: "{entry.points} VP for each science produced", fr: "{entry.points} PV par science produite"}
    points: 8
    tally: player.science_income
  cultural:
    name: {en: Cultural, fr: Culturelle}
    text: {en: "{entry.points} VP for each culture in stock", fr: "{entry.points} PV par culture en réserve"}
    points: 4
    tally: player.culture
  military:
    name: {en: Military, fr: Militaire}
    text: {en: "{entry.points} VP for each cruiser", fr: "{entry.points} PV par croiseur"}
    points: 15
    tally: player.ships.count(|ship| ship.class == "cruiser")
  technological:
    name: {en: Technological, fr: Technologique}
    text: {en: "{entry.points} VP for each technology level", fr: "{entry.points} PV par niveau de technologie"}
    points: 5
    tally: player.tech.total
  colonial:
    name: {en: Colonial, fr: Coloniale}
    text: {en: "{entry.points} VP for each planet, the capital too", fr: "{entry.points} PV par planète, capitale comprise"}
    points: 25
    tally: player.planets.len()
  demographic:
    name: {en: Demographic, fr: Démographique}
    text: {en: "{entry.points} VP for each point of population", fr: "{entry.points} PV par point de population"}
    points: 10
    tally: player.planets.sum(|planet| planet.population)
  crushing:
    name: {en: Crushing, fr: Écrasante}
    text: {en: "{entry.points} VP for each large planet", fr: "{entry.points} PV par grande planète"}
    points: 30
    tally: player.planets.count(|planet| planet.size == "large")

score:
  goals:
    name: {en: Goals of the ages, fr: Objectifs des âges}
    text:
      en: "Scored at once, each time that you meet the age's goal."
      fr: "Marqués aussitôt, chaque fois que vous remplissez l'objectif de l'âge."
    points: player.goal_points
  tiles:
    name: {en: Tiles, fr: Tuiles}
    text:
      en: "Scored at once, by each copy of a permanent tile."
      fr: "Marqués aussitôt, par chaque exemplaire d'une tuile permanente."
    points: player.tile_points
  first_period:
    name: {en: First period's card, fr: Carte de la première période}
    text:
      en: "Its worth as that period ends."
      fr: "Sa valeur à la fin de cette période."
    points: player.period_points.first_period
  second_period:
    name: {en: Second period's card, fr: Carte de la seconde période}
    text:
      en: "Its worth as that period ends."
      fr: "Sa valeur à la fin de cette période."
    points: player.period_points.second_period
  award:
    name: {en: End of the ages, fr: Fin des âges}
    text:
      en: >-
        {params.award_points} VP to all who tie for the most entertainment, if any, within {params.award_reach} ×
        their range of their capital, whatever the age does to range.
      fr: >-
        {params.award_points} PV à ceux qui ont le plus de divertissements, s'ils en ont, à au plus
        {params.award_reach} × leur autonomie de leur capitale, hors effet de l'âge.
    points: player.award
  secret_card:
    name: {en: Secret card, fr: Carte secrète}
    text:
      en: "{params.secret_share} of its worth at the end, rounded down."
      fr: "{params.secret_share} de sa valeur finale, arrondi à l'inférieur."
    points: secret_points(player)

# Everyone meets this at once, so `ties` picks the winner. Equal scores share the win.
victories:
  points:
    name: {en: most victory points, fr: le plus de points de victoire}
    text: {en: "after the last age; a tie is shared", fr: "après le dernier âge ; les ex æquo gagnent ensemble"}
    check: reckoning
    when: game.round == game.age_ends && game.next_age == ()

ties:
  points: player.score

messages:
  scores: {args: [player, points, source], en: "{player} scores {points} VP ({source}).", fr: "{player} marque {points} PV ({source})."}
  period_card:
    args: [period, card]
    en: "The {period} is scored by {card}: {card.text}."
    fr: "La {period} se compte avec la carte {card} : {card.text}."
  period_ends:
    args: [period, card]
    en: "The {period} ends, and its card is about to score: {card}."
    fr: "La {period} s'achève, et sa carte va être comptée : {card}."
  secret_card:
    args: [player, card]
    en: "{player}'s secret card is {card}: {card.text}, counted at {params.secret_share}."
    fr: "{player} a pour carte secrète {card} : {card.text}, comptée à {params.secret_share}."
  secret_share: {args: [card], en: "secret card: {card}, at {params.secret_share}", fr: "carte secrète : {card}, à {params.secret_share}"}
  end_of_the_ages: {en: the most entertainment, fr: le plus de divertissements}
