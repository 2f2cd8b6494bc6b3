params:
  favourite_gold: 2
  favourite_relief: 2

kinds:
  player:
    fields:
      government: {type: governments, held: true, name: {en: government, fr: gouvernement}}
      government_since: {type: integer, default: 1, name: {en: in power since round, fr: en place depuis le tour}}
      spare_energy: {type: integer, name: {en: energy bought for the capital, fr: énergie achetée pour la capitale}}

catalogues:
  governments:
    fields:
      # Gold a round for each possession.
      upkeep: {type: integer by possessions, name: {en: upkeep, fr: entretien}}
      open_at_start: {type: flag, default: true, name: {en: open at the start, fr: permis au départ}}
      # Any government can fall into this one without unrest, and no route leads through it.
      dead_end: {type: flag, default: false, name: {en: dead end, fr: impasse}}
      # The rest are worked out, the same way for all.
      route_to: {type: formula, args: [target], default: "route_unrest(entry, target)"}
      net_gold: {type: formula, args: [player], default: "player.supposing(#{government: entry}, |it| it.net_gold)"}
      suits: {type: formula, args: [player], default: "player.supposing(#{government: entry}, |it| meets_limits(it))"}
  government_links:
    fields:
      between: list of governments
      unrest: integer
  possessions: {}

possessions:
  capital: {name: {en: capital, fr: capitale}}
  colony: {name: {en: colony, fr: colonie}}
  outpost: {name: {en: outpost, fr: avant-poste}}
  adapting: {name: {en: adapting, fr: en adaptation}}
  ship: {name: {en: ship, fr: vaisseau}}

# Ruling 16 gives the reading of each special rule.
governments:
  capitalism:
    name: {en: Capitalism, fr: Capitalisme}
    upkeep: {capital: -1, colony: 1, outpost: 0, adapting: 4, ship: 1}
    effects:
      gold_income: {multiply: 2}
  republic:
    name: {en: Republic, fr: République}
    upkeep: {capital: 0, colony: 0, outpost: 1, adapting: 1, ship: 1}
    effects:
      most_colonies: {set: 2}
      most_ships: {set: 3}
  communism:
    name: {en: Communism, fr: Communisme}
    upkeep: {capital: 7, colony: 1, outpost: 1, adapting: 2, ship: 1}
    effects:
      energy: {multiply: 2}
    on:
      unrest_rises:
        text:
          en: no new unrest, except from a change of government
          fr: aucun nouveau mécontentement, sauf par changement de gouvernement
        when: cause != "government"
        do: cancel()
  colonialism:
    name: {en: Colonialism, fr: Colonialisme}
    text: {en: no special rule, fr: aucune règle spéciale}
    upkeep: {capital: 4, colony: 0, outpost: 2, adapting: 0, ship: 2}
  federalism:
    name: {en: Federalism, fr: Fédéralisme}
    upkeep: {capital: 2, colony: 0, outpost: 1, adapting: 2, ship: 1}
    open_at_start: false
    effects:
      fewest_colonies: {set: 3}
  technocracy:
    name: {en: Technocracy, fr: Technocratie}
    upkeep: {capital: 5, colony: 1, outpost: 1, adapting: 1, ship: 1}
    on:
      upkeep_paid:
        text:
          en: income left after upkeep becomes science
          fr: le revenu qui reste après l'entretien devient de la science
        do: player.science += convert_surplus(player, surplus)
  militarism:
    name: {en: Militarism, fr: Militarisme}
    text: {en: no special rule, fr: aucune règle spéciale}
    upkeep: {capital: 2, colony: 0, outpost: 0, adapting: 3, ship: 0}
  democrature:
    name: {en: Democrature, fr: Démocrature}
    upkeep: {capital: 10, colony: 0, outpost: 0, adapting: 2, ship: 1}
    effects:
      ore_income: {multiply: 2}
  anarchy:
    name: {en: Anarchy, fr: Anarchie}
    upkeep: 0
    open_at_start: false
    dead_end: true
    effects:
      energy: {max: 0}
      longest_term: {set: 5}
    on:
      government_adopted:
        text: {en: adopting it destroys your ships, fr: l'adopter détruit vos vaisseaux}
        do: for ship in player.ships { destroy(ship); }
  nationalism:
    name: {en: Nationalism, fr: Nationalisme}
    upkeep: {capital: 0, colony: 1, outpost: 1, adapting: 3, ship: 1}
    on:
      upkeep_paid:
        text:
          en: income left after upkeep becomes energy on the capital, next round
          fr: le revenu qui reste après l'entretien devient de l'énergie sur la capitale, au tour suivant
        do: player.spare_energy = convert_surplus(player, surplus)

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
  most_colonies: {name: {en: most colonies, fr: maximum de colonies}, of: player, base: params.unlimited}
  fewest_colonies: {name: {en: fewest colonies, fr: minimum de colonies}, of: player}
  most_ships: {name: {en: most ships, fr: maximum de vaisseaux}, of: player, base: params.unlimited}
  longest_term: {name: {en: most rounds in power, fr: mandat maximal en tours}, of: player, base: params.unlimited}
  favourite_gold:
    name: {en: gold from the favourite government, fr: or du gouvernement favori}
    of: player
    base: if player.government != () && player.government == player.race.favourite { params.favourite_gold } else { 0 }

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
    name: {en: Change government, fr: Changer de gouvernement}
    text:
      en: within its limits. It causes global unrest.
      fr: dans ses limites, au prix d'un mécontentement global.
    hint: {en: causes global unrest, fr: provoque un mécontentement global}
    phase: resources
    quiet: true
    compulsory: must_change_government(player)
    limit: {times: 1, per: round}
    choose:
      government:
        from: governments.without(player.government)
        ask: {en: Which government from now on?, fr: Quel gouvernement désormais ?}
        hint:
          en: "{relieved(player, change_unrest(player, government)):round/rounds} of unrest, then {government_hint(player, government)}"
          fr: "{relieved(player, change_unrest(player, government)):tour/tours} de mécontentement, puis {government_hint(player, government)}"
    requires:
      reachable: joined_by_government_links(player.government, government)
      within_limits: government.suits(player)
    do: change_government(player, government)

messages:
  converted:
    args: [player, gold, government]
    en: "{player} converts {gold} surplus gold ({government})."
    fr: "{player} convertit {gold} d'or excédentaire ({government})."
  government_changed: {args: [player, government], en: "{player} turns to {government}.", fr: "{player} change de gouvernement : {government}."}

invariants:
  # Ruling 15: a capture may break the limit on colonies, but nothing breaks that on ships.
  within_limits: player.government == () || fleet_size(player) <= player.most_ships
