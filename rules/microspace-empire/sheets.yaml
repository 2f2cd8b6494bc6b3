# What `print` lays out. Figures come from the rules, so that a variant's are printed as it sets them.
sheets:
  summary: {layout: summary}
  years:
    layout: table
    of: years
    fields: [set_aside, home_is_safe]
    columns:
      turns: {name: {en: turns, fr: tours}, show: "{events.len() - entry.set_aside}"}
  # It is never shuffled, so it needs no card.
  home:
    layout: table
    name: {en: Held from the start, fr: À vous dès le départ}
    of: systems.filter(|system| system.deck == ())
    fields: [yields, points]

  # The record sheet.
  technologies:
    layout: table
    of: technologies
    fields: [price, needs]
    columns:
      known: {name: {en: known, fr: connue}}
  tracks:
    layout: table
    name: {en: Stocks and military, fr: Stocks et puissance militaire}
    of: resources + [text("military_row")]
    columns:
      tally: {name: {en: "from zero, write each new total", fr: "à partir de zéro, notez chaque nouveau total"}}
  scores:
    layout: table
    name: Scores
    of: 1..=5
    title: {en: "Game {entry}", fr: "Partie {entry}"}
    columns:
      systems: {}
      technologies: {}
      bonuses: {name: {en: bonuses, fr: bonus}}
      total: {name: total}

  systems:
    layout: cards
    of: systems.filter(|system| system.deck != ())
    corner: {en: "{entry.points} VP", fr: "{entry.points} PV"}
    fields: [deck, resistance, yields]
  events:
    layout: cards
    of: events.filter(|event| event.force.total == 0)
  threats:
    layout: cards
    name: {en: events, fr: événements}
    of: events.filter(|event| event.force.total > 0)
    grids: [force]

messages:
  military_row: {en: military, fr: puissance militaire}
