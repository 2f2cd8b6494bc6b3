kinds:
  game:
    fields:
      year: {type: years, default: year_1, name: {en: year, fr: année}}
      event_deck: {type: bag of events, name: {en: events, fr: événements}}
    derived:
      # The cards set aside are simply those that are never drawn, so nobody can have seen them.
      turns_left: game.event_deck.size - game.year.set_aside
      next_year: years.skip(years.index_of(game.year) + 1).first()
  player:
    fields:
      defeated: {type: flag, name: {en: defeated, fr: vaincu}}

catalogues:
  years:
    fields:
      set_aside: {type: integer, name: {en: events set aside, fr: événements écartés}}
      home_is_safe: {type: flag, name: {en: the Home World is safe, fr: le Monde Natal est à l'abri}}
  events:
    fields:
      gift: {type: integer by resources, default: 0, name: {en: gives, fr: donne}}
      force: {type: integer by years, default: 0}
      happen: {type: script, args: [player], default: "gain(player, entry.gift)"}

years:
  year_1: {name: {en: Year 1, fr: Année 1}, set_aside: 1, home_is_safe: true}
  year_2: {name: {en: Year 2, fr: Année 2}, set_aside: 2, home_is_safe: false}

events:
  asteroid: &windfall
    name: {en: Asteroid, fr: Astéroïde}
    text: {en: "you gain {entry.gift}", fr: "vous gagnez : {entry.gift}"}
    gift: {wealth: 1}
  derelict_ship: {<<: *windfall, name: {en: Derelict Ship, fr: Vaisseau Abandonné}, gift: {metal: 1}}
  strike:
    name: {en: Strike, fr: Grève}
    text: {en: the next collection is stopped, fr: la prochaine collecte est bloquée}
    happen: player.on_strike = true   # ruling 11
  peace: {name: {en: Peace & Quiet, fr: Calme plat}, text: {en: nothing happens, fr: rien ne se passe}}
  minor_revolt: &revolt
    name: {en: Revolt (minor), fr: Révolte (mineure)}
    text: {en: strikes your system of least resistance, fr: frappe votre système le moins résistant}
    force: {year_1: 1, year_2: 2}
    happen: threaten(player, entry, weakest(player), player.revolt_guard)
  major_revolt:
    <<: *revolt
    name: {en: Revolt (major), fr: Révolte (majeure)}
    force: {year_1: 1, year_2: 3}
  small_invasion: &invasion
    name: {en: Small Invasion Force, fr: Petite Invasion}
    text: {en: strikes your newest system, fr: frappe votre système le plus récent}
    force: {year_1: 1, year_2: 2}
    happen: threaten(player, entry, player.provinces.last(), player.invasion_guard)
  large_invasion:
    <<: *invasion
    name: {en: Large Invasion Force, fr: Grande Invasion}
    force: {year_1: 2, year_2: 3}

# Ruling 8: these count before the comparison, and for that event only.
stats:
  revolt_guard: {name: {en: resistance to revolts, fr: résistance aux révoltes}, of: player}
  invasion_guard: {name: {en: resistance to invasions, fr: résistance aux invasions}, of: player}

messages:
  year_begins: {args: [year, turns], en: "{year} lasts {turns:turn/turns}.", fr: "{year} : {turns:tour/tours}."}
  event: {args: [event], alert: true, en: "Event: {event}.", fr: "Événement : {event}."}
  threatened:
    args: [system, roll, force, resistance]
    en: "It strikes {system}: {roll} + {force} against {resistance}."
    fr: "L'événement frappe {system} : {roll} + {force} contre {resistance}."
  holds: {args: [system], en: "{system} holds.", fr: "{system} tient bon."}
  lost: {args: [system], en: "{system} is now unaligned.", fr: "{system} est désormais sans allégeance."}
  home_is_safe: {en: The Home World is safe this year., fr: Le Monde Natal est à l'abri cette année.}
  home_falls: {en: The Home World falls., fr: Le Monde Natal tombe.}
