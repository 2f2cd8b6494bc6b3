kinds:
  game:
    fields:
      year: {type: years, default: year_1}
      event_deck: {type: bag of events, name: events}
    derived:
      # The cards set aside are simply those that are never drawn, so nobody can have seen them.
      turns_left: game.event_deck.size - game.year.set_aside
      next_year: years.skip(years.index_of(game.year) + 1).first()
  player:
    fields:
      defeated: flag

catalogues:
  years:
    fields:
      set_aside: {type: integer, name: events set aside}
      home_is_safe: {type: flag, name: the Home World is safe}
  events:
    fields:
      gift: {type: integer by resources, default: 0, name: gives}
      force: {type: integer by years, default: 0}
      happen: {type: script, args: [player], default: "gain(player, entry.gift)"}
      icon: {type: word, default: comet, name: ""}

years:
  year_1: {name: Year 1, set_aside: 1, home_is_safe: true}
  year_2: {name: Year 2, set_aside: 2, home_is_safe: false}

events:
  asteroid:
    name: Asteroid
    text: you gain {entry.gift}
    gift: {wealth: 1}
  derelict_ship: {name: Derelict Ship, like: asteroid, gift: {metal: 1, wealth: 0}, icon: rocket}
  strike:
    name: Strike
    text: the next collection is stopped
    happen: player.on_strike = true   # ruling 11
    icon: people
  peace: {name: Peace & Quiet, text: nothing happens, icon: heart}
  minor_revolt:
    name: Revolt (minor)
    text: strikes your system of least resistance
    force: {year_1: 1, year_2: 2}
    happen: threaten(player, entry, weakest(player), player.revolt_guard)
    icon: flag
  major_revolt: {name: Revolt (major), like: minor_revolt, force: {year_1: 1, year_2: 3}, icon: flame}
  small_invasion:
    name: Small Invasion Force
    text: strikes your newest system
    force: {year_1: 1, year_2: 2}
    happen: threaten(player, entry, player.provinces.last(), player.invasion_guard)
    icon: saucer
  large_invasion:
    {name: Large Invasion Force, like: small_invasion, force: {year_1: 2, year_2: 3}, icon: skull}

# Ruling 8: these count before the comparison, and for that event only.
stats:
  revolt_guard: {name: resistance to revolts, of: player}
  invasion_guard: {name: resistance to invasions, of: player}

# A line with a plural or an alert is a message. The others are written where they are logged.
messages:
  year_begins: {args: [year, turns], en: "{year} lasts {turns:turn/turns}."}
  event: {args: [event], alert: true, en: "Event: {event}."}
