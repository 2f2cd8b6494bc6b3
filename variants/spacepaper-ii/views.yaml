# The status line, `show` and `map`.
status:
  - when: player.race != ()
    show: |
      {game.age}, until round {game.age_ends} · {player.score} VP · {player.advantage} AV
      {stocks_in_words(player)}

views:
  empire:
    name: Empire
    lines:
      identity: "{player.race} · {player.government}"
      stocks: "{stocks_in_words(player)}"
      limit: "Colonies {player.colonies.len()} of {player.colony_limit} · Tiles: {player.tiles}"
    rows: game.seats
    as: each
    columns:
      player: {name: "", show: "{each}"}
      race: {show: "{each.race}"}
      government: {show: "{each.government}"}
      ore: {show: "{by_ore(each.ore)}"}
      levels: {show: "{each.tech.total}"}
      planets: {show: "{each.planets.len()}"}
      ships: {show: "{fleet_in_letters(each.ships)}"}
      advantage: {name: AV, show: "{each.advantage}"}
  planets:
    name: Planets
    lines:
      ores: &ore_order Ore is given as {ores.join("/")}.
    rows: player.planets + game.seats.without(player).flat_map(|rival| rival.planets)
    as: planet
    columns:
      planet: {name: "", show: "{planet}"}
      owner: {name: of, show: "{planet.owner.seat}"}
      population: {name: pop., show: "{planet.population}/{planet.size.population}"}
      ore: {show: '{ores.map(|ore| planet.ore_yield(ore)).join("/")}'}
      energy: {name: spare energy, show: "{planet.spare_energy}/{planet.energy}"}
      buildings: {show: "{works_in_words(planet)}"}
  worlds:
    name: Free worlds
    lines:
      ores: *ore_order
    rows: >-
      board.places.filter(|planet| planet.owner == ()).sorted_by(|planet| player.supply.cost_to(planet) ?? 0)
    as: planet
    columns:
      planet: {name: "", show: "{planet}"}
      distance: {name: away, show: "{player.supply.cost_to(planet)}"}
      type: {show: "{planet.type}, {planet.size}"}
      deposits: {show: "{by_ore(planet.deposits)}"}
      energy: {show: "{planet.energies}"}
      bonus: {show: "{by_ore(planet.bonus)}"}
  ships:
    name: Ships
    rows: (player.ships + every("ship")).map(|ship| ship.at).unique()
    as: point
    columns:
      at: {show: "{point}"}
      owner: {show: "{point.ships.map(|ship| ship.owner).unique()}"}
      ships: {show: "{fleet_in_words(point.ships)}"}
      power: {show: "{point.ships.sum(|ship| ship.power)}"}
      ready: {name: yet to move, show: "{fleet_in_letters(ready_at(point))}"}
  technologies:
    name: Technologies
    lines:
      price: &level_price >-
        A technology level costs {params.tech_cost} science, or a technology point. You have {player.science}
        science and {player.tech_points:point/points}.
    rows: technologies
    as: technology
    columns:
      technology: {name: "", show: "{technology}"}
      levels: {name: level by seat, show: "{game.seats.map(|each| each.tech[technology])}"}
      next: {name: your next level, show: "{research_hint(player, technology)}"}
  governments:
    name: Governments
    rows: governments
    as: government
    columns:
      government: {name: "", show: "{government}"}
      level: {name: politics, show: "{government.level}"}
      trend: {name: tendency, show: "{government.trend}"}
      effect:
        name: ""
        show: [{when: is_banned(government), show: banned}, "{government_hint(government)}"]
  ages:
    name: Ages
    lines:
      now: "{game.age}, until round {game.age_ends}"
    rows: ages.filter(|age| !is_skipped(age))
    as: age
    columns:
      age: {name: "", show: '{if age == game.age { ">" } else { " " }} {age.number} {age}'}
      rounds: {show: "{age.rounds}"}
      goal: {name: VP for each, show: '{text("labelled", age.goal, age.points)}'}
      effects:
        show: ["{age.text}", {when: age.tech_points > 0, show: '{text("tech_points", age.tech_points)}'}]
      contest: {name: AV for most, show: "{age.contest}"}
  prices:
    name: Prices
    lines:
      research: *level_price
    rows: buildings.filter(|building| building.from_age.number <= game.age.number)
    as: building
    columns:
      building: {name: "", show: "{building}"}
      price: {name: in this age, show: "{price_in_words(building.price, building.wildcard)}"}
      columns: {name: population needed, show: "{building.columns}"}
      effect: {name: "", show: "{building.text}"}
  market:
    name: Black market
    lines:
      rule: >-
        A trade moves the sold ore to the right and the bought one to the left, and gives each rival
        {params.trade_advantage} AV.
    rows: ores
    as: ore
    columns:
      ore: {name: "", show: "{ore}"}
      track: {name: value, show: "{market_track(ore)}"}
      rates:
        name: one of it buys
        show: '{ores.without(ore).map(|bought| [exchange_rate(ore, bought), bought].join(" "))}'
  senate:
    name: Senate
    lines:
      advantage: You have {player.advantage} AV.
    rows: measures
    as: measure
    columns:
      measure: {name: "", show: "{measure}"}
      sort: {name: "", show: "{measure.sort}"}
      cost: {name: AV, show: "{measure.cost}"}
      effect: {name: "", show: "{measure.text}"}
      passed: {show: "{game.passed[measure]}"}
  cards:
    name: Victory cards
    lines:
      secret:
        - when: player.secret_card?.known ?? false
          show: '{text("secret_card", player, player.secret_card)}'
    rows: periods.filter(|period| game.period_cards[period] != ())
    as: period
    columns:
      period: {name: "", show: "{period}"}
      card: {name: "", show: '{text("labelled", game.period_cards[period], game.period_cards[period].text)}'}
      worth:
        name: worth now, by seat
        show: "{game.seats.map(|each| game.period_cards[period].worth(each))}"
  tiles:
    name: Tiles
    rows: tiles
    as: tile
    columns:
      tile: {name: "", show: "{tile}"}
      grade: {name: "", show: "{tile.grade}"}
      left: {show: "{game.tiles_left[tile]}"}
      effect: {name: "", show: "{tile.text}"}
  combat:
    name: Combat
    rows: every("squad")
    as: squad
    columns:
      owner: {name: "", show: "{squad.owner}"}
      slot: {name: "", show: "{squad.slot}"}
      ships: {show: "{fleet_in_words(squad.ships)}"}
      attack: {show: "{squad.attack}"}
      defence: {name: defence left, show: "{squad.defence_left}"}
      fired: {name: has fired, show: "{squad.fired}"}

map:
  mark: "{map_mark(place)}"
  label: "{map_label(place)}"
  owner: "[place.owner].flat_map(|owner| owner) + place.ships.map(|ship| ship.owner)"
  legend: "@ large, O medium, o small, • anchor, [1] player 1's planet, 1:2f their ships ({class_letters()})"
