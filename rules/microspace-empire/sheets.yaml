# What `print` lays out. Figures come from the rules, so that a variant's are printed as it sets them.
sheets:
  summary: {layout: summary}
  years:
    layout: table
    of: years
    fields: [set_aside, home_is_safe]
    columns:
      turns: {show: "{events.len() - entry.set_aside}"}
  # It is never shuffled, so it needs no card.
  home:
    layout: table
    name: Held from the start
    of: systems.filter(|system| system.deck == ())
    fields: [yields, points]

  # The record sheet.
  technologies:
    layout: table
    of: technologies
    fields: [price, needs]
    columns:
      known: {}
  tracks:
    layout: table
    name: Stocks and military
    of: resources + [text("military_row")]
    columns:
      tally: {name: "from zero, write each new total"}
  scores:
    layout: table
    name: Scores
    of: 1..=5
    title: Game {entry}
    columns:
      systems: {}
      technologies: {}
      bonuses: {}
      total: {name: total}

  systems:
    layout: cards
    of: systems.filter(|system| system.deck != ())
    corner: "{entry.points} VP"
    fields: [deck, resistance, yields]
    picture: icons/{entry.icon}.svg
    colour: "{entry.deck.colour}"
    back:
      title: "{entry.deck} system"
      picture: icons/{entry.deck.icon}.svg
      colour: "{entry.deck.colour}"
  events:
    layout: cards
    of: events.filter(|event| event.force.total == 0)
    picture: icons/{entry.icon}.svg
    colour: goldenrod
    back: &event_back {picture: icons/hourglass.svg, colour: goldenrod}
  threats:
    layout: cards
    name: events
    of: events.filter(|event| event.force.total > 0)
    grids: [force]
    picture: icons/{entry.icon}.svg
    colour: firebrick
    back: *event_back   # they are shuffled together

messages:
  military_row: military
