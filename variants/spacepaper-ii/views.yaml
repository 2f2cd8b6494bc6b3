# The status line, `show` and `map`.
status: "{if player.race == () { \"\" } else { text(\"status\", player) }}"

views:
  empire:
    name: Empire
    lines:
      identity: "{player.race} · {player.government}"
      stocks: "{stocks_in_words(player)}"
      limit:
        en: "Colonies {player.colonies.len()} of {player.colony_limit} · Tiles: {player.tiles}"
        fr: "Colonies {player.colonies.len()} sur {player.colony_limit} · Tuiles : {player.tiles}"
    rows: game.seats
    as: each
    columns:
      player: {name: "", show: "{each}"}
      race: {show: "{each.race}"}
      government: {name: {en: government, fr: gouvernement}, show: "{each.government}"}
      ore: {name: {en: ore, fr: minerai}, show: "{by_ore(each.ore)}"}
      levels: {name: {en: levels, fr: niveaux}, show: "{each.tech.total}"}
      planets: {name: {en: planets, fr: planètes}, show: "{each.planets.len()}"}
      ships: {name: {en: ships, fr: vaisseaux}, show: "{fleet_in_letters(each.ships)}"}
      advantage: {name: AV, show: "{each.advantage}"}
  planets:
    name: {en: Planets, fr: Planètes}
    lines:
      ores: &ore_order {en: "Ore is given as {ores.join(\"/\")}.", fr: "Le minerai est donné en {ores.join(\"/\")}."}
    rows: player.planets + game.seats.without(player).flat_map(|rival| rival.planets)
    as: planet
    columns:
      planet: {name: "", show: "{planet}"}
      owner: {name: {en: of, fr: joueur}, show: "{planet.owner.seat}"}
      population: {name: pop., show: "{planet.population}/{planet.size.population}"}
      ore: {name: {en: ore, fr: minerai}, show: "{ores.map(|ore| planet.ore_yield(ore)).join(\"/\")}"}
      energy: {name: {en: spare energy, fr: énergie dispo.}, show: "{planet.spare_energy}/{planet.energy}"}
      buildings: {name: {en: buildings, fr: bâtiments}, show: "{works_in_words(planet)}"}
  worlds:
    name: {en: Free worlds, fr: Mondes libres}
    lines:
      ores: *ore_order
    rows: board.places.filter(|planet| planet.owner == ()).sorted_by(|planet| player.supply.cost_to(planet) ?? 0)
    as: planet
    columns:
      planet: {name: "", show: "{planet}"}
      distance: {name: {en: away, fr: distance}, show: "{player.supply.cost_to(planet)}"}
      type: {show: "{planet.type}, {planet.size}"}
      deposits: {name: {en: deposits, fr: gisements}, show: "{by_ore(planet.deposits)}"}
      energy: {name: {en: energy, fr: énergie}, show: "{planet.energies}"}
      bonus: {show: "{by_ore(planet.bonus)}"}
  ships:
    name: {en: Ships, fr: Vaisseaux}
    rows: (player.ships + every("ship")).map(|ship| ship.at).unique()
    as: point
    columns:
      at: {name: {en: at, fr: position}, show: "{point}"}
      owner: {name: {en: owner, fr: joueur}, show: "{point.ships.map(|ship| ship.owner).unique()}"}
      ships: {name: {en: ships, fr: vaisseaux}, show: "{fleet_in_words(point.ships)}"}
      power: {name: {en: power, fr: puissance}, show: "{point.ships.sum(|ship| ship.power)}"}
      ready: {name: {en: yet to move, fr: à déplacer}, show: "{fleet_in_letters(ready_at(point))}"}
  technologies:
    name: Technologies
    rows: technologies
    as: technology
    columns:
      technology: {name: "", show: "{technology}"}
      levels: {name: {en: level by seat, fr: niveau par joueur}, show: "{game.seats.map(|each| each.tech[technology])}"}
      next: {name: {en: your next level, fr: votre prochain niveau}, show: "{research_hint(player, technology)}"}
  governments:
    name: {en: Governments, fr: Gouvernements}
    rows: governments
    as: government
    columns:
      government: {name: "", show: "{government}"}
      level: {name: {en: politics, fr: politique}, show: "{government.level}"}
      trend: {name: {en: tendency, fr: tendance}, show: "{government.trend}"}
      effect: {name: "", show: "{if is_banned(government) { text(\"banned\") } else { government_hint(government) }}"}
  ages:
    name: {en: Ages, fr: Âges}
    lines:
      now: "{text(\"age_now\")}"
    rows: ages.filter(|age| !is_skipped(age))
    as: age
    columns:
      age: {name: "", show: "{if age == game.age { \">\" } else { \" \" }} {age.number} {age}"}
      rounds: {name: {en: rounds, fr: tours}, show: "{age.rounds}"}
      goal: {name: {en: VP for each, fr: PV par}, show: '{text("labelled", age.goal, age.points)}'}
      effects: {name: {en: effects, fr: effets}, show: "{age_effects(age)}"}
      contest: {name: {en: AV for most, fr: AV au meilleur en}, show: "{age.contest}"}
  prices:
    name: {en: Prices, fr: Prix}
    rows: buildings.filter(|building| building.from_age.number <= game.age.number)
    as: building
    columns:
      building: {name: "", show: "{building}"}
      price: {name: {en: in this age, fr: à cet âge}, show: "{price_in_words(building.price, building.wildcard)}"}
      columns: {name: {en: population needed, fr: population requise}, show: "{building.columns}"}
      effect: {name: "", show: "{building.text}"}
  market:
    name: {en: Black market, fr: Marché noir}
    lines:
      rule:
        en: "A trade moves the sold ore to the right and the bought one to the left, and gives each rival {params.trade_advantage} AV."
        fr: "Un échange pousse le minerai vendu à droite et l'acheté à gauche, et donne {params.trade_advantage} AV à chaque rival."
    rows: ores
    as: ore
    columns:
      ore: {name: "", show: "{ore}"}
      track: {name: {en: value, fr: valeur}, show: "{market_track(ore)}"}
      rates: {name: {en: one of it buys, fr: une unité achète}, show: "{rates_in_words(ore)}"}
  senate:
    name: {en: Senate, fr: Sénat}
    lines:
      advantage: {en: "You have {player.advantage} AV.", fr: "Vous avez {player.advantage} AV."}
    rows: measures
    as: measure
    columns:
      measure: {name: "", show: "{measure}"}
      sort: {name: "", show: "{measure.sort}"}
      cost: {name: AV, show: "{measure.cost}"}
      effect: {name: "", show: "{measure.text}"}
      passed: {name: {en: passed, fr: votée}, show: "{game.passed[measure]}"}
  cards:
    name: {en: Victory cards, fr: Cartes de victoire}
    lines:
      secret: "{if player.secret_card?.known ?? false { text(\"secret_card\", player, player.secret_card) } else { \"\" }}"
    rows: periods.filter(|period| game.period_cards[period] != ())
    as: period
    columns:
      period: {name: "", show: "{period}"}
      card: {name: "", show: '{text("labelled", game.period_cards[period], game.period_cards[period].text)}'}
      worth:
        name: {en: "worth now, by seat", fr: "valeur actuelle, par joueur"}
        show: "{game.seats.map(|each| game.period_cards[period].worth(each))}"
  tiles:
    name: {en: Tiles, fr: Tuiles}
    rows: tiles
    as: tile
    columns:
      tile: {name: "", show: "{tile}"}
      grade: {name: "", show: "{tile.grade}"}
      left: {name: {en: left, fr: reste}, show: "{game.tiles_left[tile]}"}
      effect: {name: "", show: "{tile.text}"}
  combat:
    name: Combat
    rows: every("squad")
    as: squad
    columns:
      owner: {name: "", show: "{squad.owner}"}
      slot: {name: "", show: "{squad.slot}"}
      ships: {name: {en: ships, fr: vaisseaux}, show: "{fleet_in_words(squad.ships)}"}
      attack: {name: {en: attack, fr: attaque}, show: "{squad.attack}"}
      defence: {name: {en: defence left, fr: défense restante}, show: "{squad.defence_left}"}
      fired: {name: {en: has fired, fr: a tiré}, show: "{squad.fired}"}

map:
  mark: "{if place.waypoint { \"•\" } else if place.size == \"large\" { \"@\" } else if place.size == \"medium\" { \"O\" } else { \"o\" }}"
  label: "{map_label(place)}"
  owner: "[place.owner].flat_map(|owner| owner) + place.ships.map(|ship| ship.owner)"
  legend:
    en: "@ large, O medium, o small, • anchor, [1] player 1's planet, 1:2f their ships ({class_letters()})"
    fr: "@ grande, O moyenne, o petite, • ancre, [1] planète du joueur 1, 1:2f ses vaisseaux ({class_letters()})"
