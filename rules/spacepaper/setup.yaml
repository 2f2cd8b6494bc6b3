# Ruling 1: the draft follows the manual, with governments after events.
params:
  systems_between_homes: 2
  starting_ships: [scout]

setup:
  first_player:
    name: {en: First player, fr: Premier joueur}
    text: {en: Drawn by lot., fr: Tiré au sort.}
    then: draw_first_player()
  race_draft: {name: Races, each: player, turn: one_action}
  leader_draft: {name: {en: Leaders, fr: Dirigeants}, each: player, order: from_last_player(), turn: one_action}
  event_draft: {name: {en: Events, fr: Événements}, each: player, turn: one_action}
  government_draft: {name: {en: Governments, fr: Gouvernements}, each: player, turn: one_action}
  home_draft: {name: {en: Homes, fr: Systèmes natals}, each: player, order: from_last_player(), turn: one_action}
  first_scan:
    name: {en: Sensors, fr: Détection}
    text: {en: Reveal what they reach., fr: Révélez ce qui est à portée.}
    each: player
    then: scan(player)

actions:
  pick_race:
    name: {en: Pick a race, fr: Choisir une race}
    text:
      en: >-
        one that nobody has. You have no gold or science, and each technology starts at its first level, but the one
        that your race puts a level up.
      fr: >-
        parmi celles qui restent. Vous n'avez ni or ni science, et chaque technologie est à son premier niveau, sauf
        celle où votre race en offre un de plus.
    phase: race_draft
    compulsory: true
    choose:
      race:
        from: races.without(game.seats.map(|other| other.race))
        ask: {en: Which race do you lead?, fr: Quelle race dirigez-vous ?}
        hint: "{race_hint(race)}"
    do: take_race(player, race)
  pick_leader:
    name: {en: Pick a leader, fr: Choisir un dirigeant}
    text:
      en: one that nobody has, the last player first.
      fr: parmi ceux qui restent, le dernier joueur d'abord.
    phase: leader_draft
    compulsory: true
    choose:
      leader:
        from: leaders.without(game.seats.map(|other| other.leader))
        ask: {en: Who is your leader for the whole game?, fr: Quel est votre dirigeant pour toute la partie ?}
    do: take_leader(player, leader)
  pick_event:
    name: {en: Pick an event, fr: Choisir un événement}
    text: {en: one that nobody has., fr: parmi ceux qui restent.}
    phase: event_draft
    compulsory: true
    choose:
      event:
        from: events.without(game.seats.map(|other| other.drafted_event))
        ask:
          en: Which event do you keep? You can play it once, at any time.
          fr: Quel événement gardez-vous ? Il se joue une fois, à tout moment.
    do: take_event(player, event)
  pick_government:
    name: {en: Pick a government, fr: Choisir un gouvernement}
    text:
      en: it may be shared. Not {governments.filter(|it| !it.open_at_start)}.
      fr: même déjà pris, sauf {governments.filter(|it| !it.open_at_start)}.
    phase: government_draft
    compulsory: true
    choose:
      government:
        from: governments.filter(|government| government.open_at_start)
        ask: {en: Which government do you start with?, fr: Avec quel gouvernement commencez-vous ?}
        hint: "{government_hint(player, government)}"
    do: take_government(player, government)
  pick_home:
    name: {en: Pick a home, fr: Choisir un système natal}
    text:
      en: >-
        the last player first, with {params.systems_between_homes:system/systems} between homes if possible. Reveal it
        (roll a black hole again), then add your capital at its top population, and in its orbit:
        {starting_classes()}.
      fr: >-
        le dernier joueur d'abord, avec si possible {params.systems_between_homes:système/systèmes} d'écart entre
        joueurs. Révélez-le (relancez un trou noir), ajoutez votre capitale à sa population maximale et, en orbite :
        {starting_classes()}.
    phase: home_draft
    compulsory: true
    choose:
      system:
        from: free_homes(params.systems_between_homes)
        ask:
          en: Where is your home system? `map` draws the galaxy.
          fr: Où est votre système natal ? `carte` dessine la galaxie.
    do: take_home(player, system)

messages:
  goes_first: {args: [player], en: "{player} goes first.", fr: "{player} commence."}
  picked: {args: [player, choice], en: "{player} picks {choice}.", fr: "{player} choisit {choice}."}
