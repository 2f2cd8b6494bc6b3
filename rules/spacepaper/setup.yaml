# Ruling 1: the draft follows the manual, with governments after events.
params:
  systems_between_homes: 2
  starting_ships: [scout]

setup:
  first_player:
    name: First player
    text: Drawn by lot.
    then: draw_first_player()
  race_draft: {name: Races, each: player, turn: one_action}
  leader_draft: {name: Leaders, each: player, order: from_last_player(), turn: one_action}
  event_draft: {name: Events, each: player, turn: one_action}
  government_draft: {name: Governments, each: player, turn: one_action}
  home_draft: {name: Homes, each: player, order: from_last_player(), turn: one_action}
  first_scan:
    name: Sensors
    text: Reveal what they reach.
    each: player
    then: scan(player)

actions:
  pick_race:
    name: Pick a race
    text: >-
      one that nobody has. You have no gold or science, and each technology starts at its first level, but the
      one that your race puts a level up.
    phase: race_draft
    compulsory: true
    choose:
      race:
        from: races.without(game.seats.map(|other| other.race))
        ask: Which race do you lead?
        hint: "{race_hint(race)}"
    do: take_race(player, race)
  pick_leader:
    name: Pick a leader
    text: one that nobody has, the last player first.
    phase: leader_draft
    compulsory: true
    choose:
      leader:
        from: leaders.without(game.seats.map(|other| other.leader))
        ask: Who is your leader for the whole game?
    do: take_leader(player, leader)
  pick_event:
    name: Pick an event
    text: one that nobody has.
    phase: event_draft
    compulsory: true
    choose:
      event:
        from: events.without(game.seats.map(|other| other.drafted_event))
        ask: Which event do you keep? You can play it once, at any time.
    do: take_event(player, event)
  pick_government:
    name: Pick a government
    text: it may be shared. Not {governments.filter(|it| !it.open_at_start)}.
    phase: government_draft
    compulsory: true
    choose:
      government:
        from: governments.filter(|government| government.open_at_start)
        ask: Which government do you start with?
        hint: ["{government.net_gold(player):+} gold a round", "{government.text}"]
    do: take_government(player, government)
  pick_home:
    name: Pick a home
    text: >-
      the last player first, with {params.systems_between_homes:system/systems} between homes if possible.
      Reveal it (roll a black hole again), then add your capital at its top population, and in its orbit:
      {starting_classes()}.
    phase: home_draft
    compulsory: true
    choose:
      system:
        from: free_homes(params.systems_between_homes)
        ask: Where is your home system? See the `map`.
    do: take_home(player, system)

messages:
  picked: {args: [player, choice], en: "{player} picks {choice}."}
