kinds:
  player:
    fields:
      government: {default: anarchy}
      # Ruling 41: a government that came by tile needs no level for as long as it is kept.
      government_granted: {type: flag, name: {en: government granted by a tile, fr: gouvernement accordé par une tuile}}

catalogues:
  governments:
    fields:
      level: {type: integer, name: {en: politics needed, fr: politique requise}}
      trend: {type: ores, default: null, name: {en: tendency, fr: tendance}}
      colonies: {type: integer, name: {en: colonies beside the capital, fr: colonies hors capitale}}
      # Bonuses add up along a tendency.
      builds_on: {type: governments, default: null, held: true, name: {en: keeps the bonuses of, fr: garde les bonus de}}

params:
  trend_income: 2

governments:
  anarchy: {name: {en: Anarchy, fr: Anarchie}, level: 0, colonies: 0}
  dictatorship: {name: {en: Dictatorship, fr: Dictature}, level: 1, trend: uranium, colonies: 1}
  democracy:
    name: {en: Democracy, fr: Démocratie}
    level: 2
    trend: gold
    colonies: 2
    effects: &trend_income
      ore_income: {add: params.trend_income, when: ore == entry.trend, text: "{entry.trend}"}
  federation:
    name: {en: Federation, fr: Fédération}
    level: 2
    trend: steel
    colonies: 2
    effects: *trend_income
  galactic_empire:
    name: {en: Galactic Empire, fr: Empire galactique}
    level: 3
    trend: uranium
    colonies: 3
    builds_on: dictatorship
    effects:
      military: {add: 2}
  colonialism:
    name: {en: Colonialism, fr: Colonialisme}
    level: 4
    trend: steel
    colonies: 4
    builds_on: federation
    effects:
      affinity: {add: 1}
  democrature:
    name: {en: Democrature, fr: Démocrature}
    level: 5
    trend: gold
    colonies: 4
    builds_on: democracy
    on: &transforming
      round_ending:
        text: {en: "spare energy becomes {entry.trend}", fr: "l'énergie disponible se change en {entry.trend}"}
        do: transform_energy(player, entry.trend)
  technocracy:
    name: {en: Technocracy, fr: Technocratie}
    level: 5
    trend: steel
    colonies: 4
    builds_on: colonialism
    on: *transforming
  communism:
    name: {en: Communism, fr: Communisme}
    level: 5
    trend: uranium
    colonies: 4
    builds_on: galactic_empire
    on: *transforming

stats:
  colony_limit: {name: {en: colony limit, fr: limite de colonies}, of: player, base: player.government.colonies}

actions:
  government:
    name: {en: Change government, fr: Changer de gouvernement}
    text:
      en: >-
        Only as your first action of a round. Go down to any government, or up within your tendency (any, if
        you have none) as far as your politics allow. Going up ends your round, unless to your favourite.
      fr: >-
        Seulement en première action du tour. Descendez vers tout gouvernement, ou montez dans votre tendance
        (au choix si vous n'en avez pas) autant que votre politique le permet. Monter termine votre tour, sauf
        vers votre favori.
    hint: {en: only as your first action, fr: seulement en première action}
    phase: turns
    quiet: governments.all(|other| other.level <= player.government.level || !may_turn_to(player, other))
    choose:
      government:
        from: governments
        ask: {en: Which government from now on?, fr: Quel gouvernement désormais ?}
        hint: "{change_hint(player, government)}"
    requires:
      first_action: "!player.has_acted"
      allowed: is_allowed(player, government)
      reachable: is_a_step_from(player.government, government)
    do: change_government(player, government)

questions:
  regression:
    ask: {en: "You cannot keep {player.government}. What replaces it?", fr: "Votre gouvernement ({player.government}) tombe. Lequel le remplace ?"}
    hint: "{government_hint(option)}"

messages:
  government_falls:
    args: [player, government]
    en: "{player} no longer has the right to {government}."
    fr: "{player} n'a plus droit à son gouvernement ({government})."
  sits_out: {args: [player], en: "{player} sits out the rest of the round.", fr: "{player} ne joue plus de ce tour."}

invariants:
  lawful_government: may_keep_government(player)
