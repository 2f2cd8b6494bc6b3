# What `print` lays out. Figures come from the rules, so that a variant's are printed as it sets them.
sheets:
  summary: {layout: summary}

  ages:
    layout: table
    notes:
      levels: An age changes the levels that you can use, never those that you own. None falls below zero.
    of: ages
    fields: [rounds, period, goal, points]
    columns:
      contest: {show: "{entry.contest}"}
    text:
      - {when: entry.tech_points > 0, show: '{text("tech_points", entry.tech_points)} each, as it opens'}
  prices:
    layout: table
    name: Prices
    of: buildings
    effects: false
    grids: [price_list]
  buildings:
    layout: table
    notes:
      population: >-
        The first building of a sort, the second and so on each need the population listed, to be built and to
        work. Habitats stop at the planet's top population. A building that gives a tile gives a major one if
        it is the last of its sort on the planet.
      lines: >-
        A line runs all of a planet's buildings of one sort, and holds {params.line_energy} energy. If the
        lines exceed the planet's energy, switch some off. What neither they nor this round's shipyard use is
        spare.
    of: buildings
    fields: [columns, from_age, needs_line]
    columns:
      counts_as: {name: counts as, show: "{[entry.counts_as].without(entry)}"}
  technologies:
    layout: table
    notes:
      advantage: >-
        Each reward is paid once. Each of the levels {params.advantage_levels} also gives
        {params.level_advantage} AV.
    of: technologies
    unlimited: params.unlimited
    columns:
      track: {name: "by level, from none", show: '{entry.track.join("/")}'}
      rewards: {show: "{rewards_in_words(entry)}"}
  governments:
    layout: table
    notes:
      start: >-
        Everyone starts in {game.first_player.government}. If yours is banned, or needs more politics than you
        can use, pick a lower one at once. Abandon any colonies over your limit. Energy turns to ore as a
        round ends, one for one.
    of: governments
    fields: [level, trend, colonies, builds_on]
  market:
    layout: table
    name: Black market
    notes:
      rate: >-
        Each ore's token starts in the middle. You receive the amount sold × its value ÷ the value of the ore
        bought, rounded down. Then the sold ore's token goes down a row and the bought one's up a row, if they
        can.
    of: -market_end()..=market_end()
    as: position
    columns:
      value: {show: "{params.market_values[market_end() + position]}"}
      tokens: {}
  planets:
    layout: table
    name: Planets
    notes:
      ores: Ore is given as {ores.join("/")}.
    of: board.places
    as: planet
    columns:
      type: {show: "{planet.type}"}
      size: {show: "{planet.size}"}
      population: {name: top population, show: "{planet.size.population}"}
      energies: {name: energy at each population, show: "{planet.energies}"}
      deposits: {show: "{by_ore(planet.deposits)}"}
      bonus: {show: "{by_ore(planet.bonus)}"}
  ship_classes:
    layout: table
    of: ship_classes
    fields: [speed, power, armed, settles, stock, energy]
    columns:
      price: {show: "{price_in_words(entry.price, 0)}"}
  combat:
    layout: table
    name: Combat
    notes:
      cards: >-
        Cards. Whoever arrives attacks; so do rivals over a planet that launches a ship. Each side picks in
        secret a tactic for its role, and maybe a combat tile. Both are shown; only the tile is used up. A
        side that played no tile may still play one once the formations are shown.
      formations: >-
        Formations. Each side places all its ships in secret, in slots of the card's ranks. A ship's power is
        your military × its factor. A slot's attack is its armed ships' power × the rank's share × the
        multiplier. Its defence is all its ships' power × the rank's share × the multiplier, plus your
        shields. Keep fractions.
      fire: >-
        Fire. Add the card's initiative to the role's ({roles.map(|role| [role, role.initiative].join(" "))}).
        The higher fires first, or the defender on a tie, then the sides take turns. Each slot with some
        attack fires once, at a slot in the enemy's frontmost occupied rank. Damage adds up, and a hit that
        leaves no defence destroys the whole slot. If both sides survive all shots, the attacker goes back to
        where it came from.
    of: ranks
    fields: [attack, defence]
    columns:
      slots: {show: "{slots.filter(|slot| slot.rank == entry)}"}

  tiles:
    layout: table
    notes:
      copies: >-
        Pick among those left. Copies of each tile — {grades.map(|grade| copies_in_words(grade)).join("; ")}.
      replacements: >-
        A ship is a replacement if it makes up for one of its class that you sold, lost in combat or used up
        on a return to a planet.
    of: tiles
    fields: [grade, timing]
    columns:
      taken: {show: "{boxes(entry.grade.copies.last())}"}
  senate:
    layout: table
    name: Senate
    notes:
      sorts: >-
        For the whole table, a decree can be passed once an age, and a resolution once, for good. An age can
        be skipped only before it opens. Nobody holds more than {params.most_advantage} AV.
    of: measures
    fields: [sort]
    columns:
      cost: {name: AV, show: "{entry.cost}"}
      passed: {show: '{boxes(if entry.sort == "decree" { ages.len() } else { 1 })}'}
  galaxy:
    layout: board
    name: Galaxy
    mark: '{if place.waypoint { "•" } else { place.size.population }}'
    legend: A planet shows its top population. Each segment, between planets or anchors, costs a step.

  # The record, a page for each player.
  stocks:
    layout: table
    name: "Record: print one for each player"
    notes:
      levels: "{level_boxes()} · technology points ____ · AV ______"
    of: ores + contests
    columns:
      production: {}
      stock: {}
  colonies:
    layout: table
    name: Your planets
    notes:
      former: Planets left, and their buildings ____________________ · ships to replace ________
    of: 1..=most_planets()
    title: ______________   # for its name
    columns:
      buildings: {show: "{building_boxes()}"}
      lines: {name: lines on}
      mines: {name: ore mined}
      hull: {name: ship being built}
  points:
    layout: table
    name: Rounds and VP
    of: ages
    effects: false
    columns:
      rounds: {show: "{boxes(entry.rounds)}"}
      government: {}
      goals: {}
      tiles: {}
      cards: {name: cards and end}
      total: {}
  formation:
    layout: table
    name: Formation
    of: slots
    columns:
      ships: {}
      attack: {}
      defence: {}
      damage: {}

  races:
    layout: cards
    of: races
    fields: [capitals, fleet, head_start, favourite, affinities]
    grids: [ore, caps]
    picture: icons/{entry.icon}.svg
    colour: "{entry.colour}"
    back: {picture: icons/alien.svg, colour: teal}
  victory_cards:
    layout: cards
    of: victory_cards
    picture: icons/{entry.icon}.svg
    colour: goldenrod
    back: {picture: icons/trophy.svg, colour: goldenrod}
  tactics:
    layout: cards
    of: tactics
    corner: "×{entry.multiplier}"
    fields: [roles, initiative, ranks]
    # A set for each side of a combat.
    copies: roles.len()
    picture: icons/{entry.icon}.svg
    colour: "{entry.colour}"
    back: {picture: icons/target.svg, colour: dimgray}
  # A role lasts one combat, and has no card.
  roles: false

messages:
  copies_for: {args: [copies, seats], en: "×{copies} with {seats:player/players}"}
