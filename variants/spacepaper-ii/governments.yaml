kinds:
  player:
    fields:
      government: {default: anarchy}
      # Ruling 41: a government that came by tile needs no level for as long as it is kept.
      government_granted: {type: flag, name: government granted by a tile}

catalogues:
  governments:
    fields:
      level: {type: integer, name: politics needed}
      trend: {type: ores, default: null, name: tendency}
      colonies: {type: integer, name: colonies beside the capital}
      # Bonuses add up along a tendency.
      builds_on: {type: governments, default: null, held: true, name: keeps the bonuses of}

params:
  trend_income: 2

governments:
  anarchy: {name: Anarchy, level: 0, colonies: 0}
  dictatorship: {name: Dictatorship, level: 1, trend: uranium, colonies: 1}
  democracy:
    name: Democracy
    level: 2
    trend: gold
    colonies: 2
    effects: &trend_income
      ore_income: {add: params.trend_income, when: ore == entry.trend, text: "{entry.trend}"}
  federation:
    name: Federation
    level: 2
    trend: steel
    colonies: 2
    effects: *trend_income
  galactic_empire:
    name: Galactic Empire
    level: 3
    trend: uranium
    colonies: 3
    builds_on: dictatorship
    effects:
      military: {add: 2}
  colonialism:
    name: Colonialism
    level: 4
    trend: steel
    colonies: 4
    builds_on: federation
    effects:
      affinity: {add: 1}
  democrature:
    name: Democrature
    level: 5
    trend: gold
    colonies: 4
    builds_on: democracy
    on: &transforming
      round_ending:
        text: spare energy becomes {entry.trend}
        do: transform_energy(player, entry.trend)
  technocracy:
    name: Technocracy
    level: 5
    trend: steel
    colonies: 4
    builds_on: colonialism
    on: *transforming
  communism:
    name: Communism
    level: 5
    trend: uranium
    colonies: 4
    builds_on: galactic_empire
    on: *transforming

stats:
  colony_limit: {of: player, base: player.government.colonies}

actions:
  government:
    name: Change government
    text: >-
      Only as your first action of a round. Go down to any government, or up within your tendency (any, if you
      have none) as far as your politics allow. Going up ends your round, unless to your favourite.
    hint: only as your first action
    phase: turns
    quiet: governments.all(|other| other.level <= player.government.level || !may_turn_to(player, other))
    choose:
      government:
        from: governments.without(player.government)
        ask: Which government from now on?
        hint:
          - "{government_hint(government)}"
          - {when: "costs_the_round(player, government)", show: ends your round}
          - when: player.colonies.len() > government.colonies
            show: you lose {player.colonies.len() - government.colonies:colony/colonies}
    requires:
      first_action: {when: "!player.has_acted", refusal: it must be your first action of a round}
      allowed: {when: "is_allowed(player, government)", refusal: "{lack_of_right(player, government)}"}
      reachable:
        when: is_a_step_from(player.government, government)
        refusal: from {player.government}, you can go only down, or up within its tendency
    do: change_government(player, government)

questions:
  regression:
    ask: You cannot keep {player.government}. What replaces it?
    hint: "{government_hint(option)}"

invariants:
  lawful_government: may_keep_government(player)
