params:
  favourite_gold: 2
  favourite_relief: 2

kinds:
  player:
    fields:
      government: {type: governments, held: true}
      government_since: {type: integer, default: 1, name: in power since round}
      spare_energy: {type: integer, name: energy bought for the capital}

catalogues:
  governments:
    fields:
      # Gold a round for each possession.
      upkeep: integer by possessions
      open_at_start: {type: flag, default: true, name: open at the start}
      # Any government can fall into this one without unrest, and no route leads through it.
      dead_end: {type: flag, default: false}
      # The rest are worked out, the same way for all.
      route_to: {type: formula, args: [target], default: "route_unrest(entry, target)"}
      net_gold:
        type: formula
        args: [player]
        default: "player.supposing(#{government: entry}, |it| it.net_gold)"
      suits:
        type: formula
        args: [player]
        default: "player.supposing(#{government: entry}, |it| meets_limits(it))"
      icon: {type: word, default: temple, name: ""}
  government_links:
    fields:
      between: list of governments
      unrest: integer
  possessions: {}

possessions:
  capital: {}
  colony: {}
  outpost: {}
  adapting: {}
  ship: {}

# Ruling 16 gives the reading of each special rule.
governments:
  capitalism:
    name: Capitalism
    upkeep: {capital: -1, colony: 1, outpost: 0, adapting: 4, ship: 1}
    effects:
      gold_income: {multiply: 2}
    icon: ingot
  republic:
    name: Republic
    upkeep: {capital: 0, colony: 0, outpost: 1, adapting: 1, ship: 1}
    effects:
      most_colonies: {set: 2}
      most_ships: {set: 3}
    icon: scales
  communism:
    name: Communism
    upkeep: {capital: 7, colony: 1, outpost: 1, adapting: 2, ship: 1}
    effects:
      energy: {multiply: 2}
    on:
      unrest_rises:
        text: no new unrest, except from a change of government
        when: cause != "government"
        do: cancel()
    icon: people
  colonialism:
    name: Colonialism
    text: no special rule
    upkeep: {capital: 4, colony: 0, outpost: 2, adapting: 0, ship: 2}
    icon: globe
  federalism:
    name: Federalism
    upkeep: {capital: 2, colony: 0, outpost: 1, adapting: 2, ship: 1}
    open_at_start: false
    effects:
      fewest_colonies: {set: 3}
    icon: star
  technocracy:
    name: Technocracy
    upkeep: {capital: 5, colony: 1, outpost: 1, adapting: 1, ship: 1}
    on:
      upkeep_paid:
        text: income left after upkeep becomes science
        do: player.science += convert_surplus(player, surplus)
    icon: atom
  militarism:
    name: Militarism
    text: no special rule
    upkeep: {capital: 2, colony: 0, outpost: 0, adapting: 3, ship: 0}
    icon: sword
  democrature:
    name: Democrature
    upkeep: {capital: 10, colony: 0, outpost: 0, adapting: 2, ship: 1}
    effects:
      ore_income: {multiply: 2}
    icon: eye
  anarchy:
    name: Anarchy
    upkeep: 0
    open_at_start: false
    dead_end: true
    effects:
      energy: {max: 0}
      longest_term: {set: 5}
    on:
      government_adopted:
        text: adopting it destroys your ships
        do: for ship in player.ships { destroy(ship); }
    icon: flame
  nationalism:
    name: Nationalism
    upkeep: {capital: 0, colony: 1, outpost: 1, adapting: 3, ship: 1}
    on:
      upkeep_paid:
        text: income left after upkeep becomes energy on the capital, next round
        do: player.spare_energy = convert_surplus(player, surplus)
    icon: flag

# A new government needs a link here, or nobody can change to it or from it.
government_links:
  federalism_capitalism: {between: [federalism, capitalism], unrest: 5}
  federalism_colonialism: {between: [federalism, colonialism], unrest: 5}
  federalism_nationalism: {between: [federalism, nationalism], unrest: 5}
  federalism_republic: {between: [federalism, republic], unrest: 2}
  federalism_anarchy: {between: [federalism, anarchy], unrest: 2}
  republic_anarchy: {between: [republic, anarchy], unrest: 2}
  capitalism_democrature: {between: [capitalism, democrature], unrest: 2}
  capitalism_republic: {between: [capitalism, republic], unrest: 2}
  colonialism_technocracy: {between: [colonialism, technocracy], unrest: 2}
  nationalism_militarism: {between: [nationalism, militarism], unrest: 2}
  militarism_communism: {between: [militarism, communism], unrest: 2}

stats:
  most_colonies: {of: player, base: params.unlimited}
  fewest_colonies: {of: player}
  most_ships: {of: player, base: params.unlimited}
  longest_term: {name: most rounds in power, of: player, base: params.unlimited}
  favourite_gold:
    name: gold from the favourite government
    of: player
    base: >-
      if player.government != () && player.government == player.race.favourite { params.favourite_gold }
      else { 0 }

effects:
  spare_energy:
    text: ""   # the government that buys it says so
    stat: energy
    add: player.spare_energy
    when: planet.status == "capital" && player.spare_energy > 0

moments:
  government_adopted:
    text: A player has changed government.
    args: [player]

actions:
  # Ruling 15: one change a round, and only to a government whose limits are met.
  government:
    name: Change government
    text: within its limits. It causes global unrest.
    hint: causes global unrest
    phase: resources
    quiet: true
    compulsory: must_change_government(player)
    limit: {times: 1, per: round}
    choose:
      government:
        from: governments.without(player.government)
        ask: Which government from now on?
        hint:
          - "{relieved(player, change_unrest(player, government)):round/rounds} of unrest"
          - then {government.net_gold(player):+} gold a round
          - "{government.text}"
    requires:
      reachable:
        when: player.government.route_to(government) != ()
        refusal: no chain of changes leads there from {player.government}
      within_limits:
        when: government.suits(player)
        refusal: >-
          with {colony_count(player):colony/colonies} besides the capital and {fleet_size(player):ship/ships},
          you are outside its limits ({government.text})
    do: change_government(player, government)

messages:
  government_changed: {args: [player, government], en: "{player} turns to {government}."}

invariants:
  # Ruling 15: a capture may break the limit on colonies, but nothing breaks that on ships.
  within_limits: player.government == () || fleet_size(player) <= player.most_ships
