# What `print` lays out. No sheet names an entry or holds a figure, so a variant's are printed as it sets them.
sheets:
  summary: {layout: summary}
  cubes:
    layout: table
    of: cubes
    notes:
      cycle: >-
        A planet takes cubes from your storage, as far as it holds them, and pays them back to it. A burnt
        cube goes from storage or a planet to your pit. A regenerated one goes from the pit to storage.
    fields: [mark, pool, on_earth]
  spaces:
    layout: table
    of: spaces
    columns:
      bonuses: {name: bonuses, show: '{entry.bonuses.map(|reward| reward.text).join(" · ")}'}
      cubes: {name: action cubes}
  tracks:
    layout: table
    notes:
      icons: >-
        You may take the reward of each space that you enter. The first marker to enter a medal's space must
        put it at stake.
    of: 0..=game.track_end
    as: space
    columns:
      points: {show: "{params.track_points[space]}"}
      reward: {show: "{icons_in_words(space)}"}
  levels:
    layout: table
    name: Technologies
    notes:
      figures: >-
        What no level has given you is nil. A figure holds until a later level replaces it. However you reach
        a level, advance by its steps on the technological track; rivals below the level that it shares rise
        to it free.
    of: levels
    columns:
      technology: {show: "{entry.technology} {entry.rank}"}
      cost: {show: "{brief(entry.cost)}"}
      steps: {name: steps, show: "{dash_if_zero(entry.steps)}"}
      shares: {name: shares, show: "{dash_if_zero(entry.shares)}"}
  planets:
    layout: table
    name: Planets
    notes:
      slips: >-
        Put a slip for each body in play in a cup. To turn a body up, draw a slip and write it on the map.
    of: bodies.filter(|body| body.type != ())
    columns:
      type: {show: "{entry.type}"}
      players: {name: players, show: "{entry.players}+"}
      grade: {name: grade, show: "{entry.grade}"}
      cost: {show: "{brief(entry.cost)}"}
      yields: {name: yields, show: "{brief(entry.yields)}"}
      later: {name: once terraformed, show: "{brief(entry.later_yields)}"}
      points: {show: "{entry.points}"}
  other_bodies:
    layout: table
    name: Other bodies
    of: bodies.filter(|body| body.type == () && body.copies(params.solo_bodies_as_for) > 0)
    columns:
      mark: {show: "{entry.mark}"}
      copies: {name: slips, show: '{player_counts().map(|players| text("copies", entry, players))}'}
  planet_types:
    layout: table
    of: planet_types
    columns:
      mark: {show: "{entry.mark}"}
      colonising: {name: colonial steps once colonised, show: "{entry.colonising}"}
      terraforming: {name: once terraformed, show: "{entry.terraforming}"}
      has_life: {name: needs “alien colonies”, show: "{entry.has_life}"}
  stages:
    layout: table
    notes:
      set_up: >-
        Pick a campaign. Each level adds its next objective to those before; replay a level that you lose. Use
        the bodies of a game for {params.solo_bodies_as_for}, and deal no secret objective. Earth starts with
        extra cubes only, which enlarge your pool: those below, and an energy or matter for every
        {params.points_a_bonus_cube} VP by which you beat the last level.
      ghost: >-
        A ghost starts with the first level of each technology that you lack. Once each progress card is
        shown, it takes {params.ghost_steps:step/steps} on every track, and in rounds {params.ghost_learns_in}
        it gains {params.ghost_levels:level/levels} in every technology. It competes for cards and medals, but
        takes no reward.
    of: stages
    columns:
      target: {name: VP to reach, show: "{entry.target}"}
      gift: {name: extra cubes, show: "{brief(entry.gift)}"}
  campaigns:
    layout: table
    of: campaigns
    text: ""
    fields: [objectives]
    columns:
      difficulty: {name: difficulty, show: "{entry.text}"}
  galaxy:
    layout: board
    name: Galaxy
    mark: '{place.feature?.mark ?? ""}'
    shade: map_shade(place)
    legend: '{features_in_words()}. Zones, from the Sun outwards: {zones.map(|zone| text("zone", zone))}.'
  record:
    layout: table
    name: Record sheet
    notes:
      copies: One for each player, with a line for each round.
    of: 1..=params.rounds
    columns:
      action: {name: action}
      storage: {name: storage}
      pit: {name: pit}
      colonial: {name: colonial}
      technological: {name: technological}
      medals: {}
      levels: {name: levels gained}
      ships: {}
  worlds:
    layout: table
    name: Earth and colonies
    of: 0..=params.colonies
    as: colony
    title: '{if colony == 0 { text("home") } else { colony }}'
    columns:
      planet: {}
      hex: {}
      cubes: {}
      terraformed: {name: terraformed}
      points: {}
  progress_cards:
    layout: cards
    of: progress_cards
    lines:
      who: '{text("resolved", who_is_favoured(entry))}'
      reward: "{entry.reward.text}"
      solo: '{if entry.solo { "" } else { text("not_solo") }}'
  objectives:
    layout: cards
    of: objectives
    fields: [points, deck]

messages:
  copies: {args: [body, players], en: "{body.copies(players)} with {players:player/players}"}
  star_in_play: {args: [star], en: "{star}, in play from {star.players:player/players}"}
  zone: {args: [zone], en: "{zone} ({zone.points} VP)"}
  home: Earth
  resolved: {args: [who], en: "At the end of the round, {who}:"}
  not_solo: (not in solo play)
