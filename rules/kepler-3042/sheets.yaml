# What `print` lays out. No sheet names an entry or holds a figure, so a variant's print as it sets them.
sheets:
  summary: {layout: summary}
  cubes:
    layout: table
    of: cubes
    fields: [mark, pool, on_earth]
  spaces:
    layout: table
    of: spaces
    columns:
      bonuses: {show: '{entry.bonuses.map(|reward| reward.text).join(" · ")}'}
      cubes: {name: action cubes}
  tracks:
    layout: table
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
      steps: {show: "{dash_if_zero(entry.steps)}"}
      shares: {show: "{dash_if_zero(entry.shares)}"}
  planets:
    layout: table
    name: Planets
    notes:
      slips: >-
        Put a slip for each body in play in a cup. To turn a body up, draw a slip and write it on the map.
    of: bodies.filter(|body| body.type != ())
    columns:
      type: {show: "{entry.type}"}
      players: {show: "{entry.players}+"}
      grade: {show: "{entry.grade}"}
      cost: {show: "{brief(entry.cost)}"}
      yields: {show: "{brief(entry.yields)}"}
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
      difficulty: {show: "{entry.text}"}
  galaxy:
    layout: board
    name: Galaxy
    mark: '{place.feature?.mark ?? ""}'
    shade: place.feature?.shade ?? place.zone.shade
    legend: '{features_in_words()}. Zones, from the Sun outwards: {zones.map(|zone| zone_in_words(zone))}.'
  record:
    layout: table
    name: Record sheet
    notes:
      copies: One for each player, with a line for each round.
    of: 1..=params.rounds
    columns:
      action: {name: action}
      storage: {}
      pit: {}
      colonial: {}
      technological: {}
      medals: {}
      levels: {name: levels gained}
      ships: {}
  worlds:
    layout: table
    name: Earth and colonies
    of: 0..=params.colonies
    as: colony
    title: "{if colony == 0 { bodies.earth } else { colony }}"
    columns:
      planet: {}
      hex: {}
      cubes: {}
      terraformed: {}
      points: {}
  progress_cards:
    layout: cards
    of: progress_cards
    lines:
      who: "At the end of the round, {who_is_favoured(entry)}:"
      reward: "**{entry.reward.text}**"
      solo: [{when: "!entry.solo", show: (not in solo play)}]
    picture: icons/{entry.icon}.svg
    colour: royalblue
    back: {picture: icons/rocket.svg, colour: royalblue}
  objectives:
    layout: cards
    of: objectives
    fields: [points, deck]
    picture: icons/{entry.icon}.svg
    colour: "{entry.deck.colour}"
    back:
      title: "{entry.deck} objective"
      picture: icons/{entry.deck.icon}.svg
      colour: "{entry.deck.colour}"
  # Each reward is printed on the progress cards that give it.
  rewards: false

messages:
  copies: {args: [body, players], en: "{body.copies(players)} with {players:player/players}"}
  star_in_play: {args: [star], en: "{star}, in play from {star.players:player/players}"}
