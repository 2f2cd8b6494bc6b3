kinds:
  game:
    fields:
      objective_deck: {type: bag of objectives, name: objectives left}
  player:
    fields:
      secret: {type: objectives, name: secret objective}

catalogues:
  decks:
    fields:
      icon: {type: word, default: target, name: ""}
      colour: {type: word, default: green, name: ""}
  objectives:
    fields:
      deck: decks
      points: {type: integer, name: VP}
      # It asks for these levels, these spaces of the tracks, and a `tally` of at least `colonies`.
      levels: {type: integer by technologies, default: 0}
      track: {type: integer by tracks, default: 0, name: leadership}
      colonies: {type: integer, default: 0}
      terraformed: {type: flag, default: false}
      type: {type: planet_types, default: null}
      zone: {type: zones, default: null}
      tally: {type: formula, args: [hexes], default: "hexes.count(|hex| fits(entry, hex))"}
      is_met: {type: formula, args: [player], default: "meets(player, entry)"}
      worth: {type: formula, args: [player], default: "if entry.is_met(player) { entry.points } else { 0 }"}
      icon: {type: word, default: target, name: ""}

decks:
  standard: {name: standard}
  advanced: {icon: crown, colour: purple}

# The figures are set so that the campaigns get harder in their published order.
objectives:
  outer_base: {
    name: Outer Logistics Base, reconstructed: true,
    text: "terraform {entry.colonies:planet/planets} in the {entry.zone} zone",
    deck: standard, points: 6, colonies: 1, zone: far, terraformed: true, icon: satellite}
  atlantis: {
    name: Project Atlantis, reconstructed: true,
    text: "terraform {entry.colonies:ocean planet/ocean planets}",
    deck: standard, points: 5, colonies: 1, type: ocean, terraformed: true, icon: drop}
  helios: {
    name: Project Helios, reconstructed: true,
    text: "terraform {entry.colonies:rocky planet/rocky planets}",
    deck: standard, points: 5, colonies: 1, type: rocky, terraformed: true, icon: moon}
  titan: {
    name: Project Titan, reconstructed: true,
    text: "terraform {entry.colonies:gas giant/gas giants}",
    deck: standard, points: 7, colonies: 1, type: gas_giant, terraformed: true, icon: planet}
  eden: {
    name: Project Eden, reconstructed: true,
    text: "terraform {entry.colonies:super-Earth/super-Earths}",
    deck: standard, points: 6, colonies: 1, type: super_earth, terraformed: true, icon: leaf}
  logistic_support: {
    name: Logistic Support, reconstructed: true,
    text: "hold colonies in {entry.colonies:zone/zones}",
    deck: standard, points: 5, colonies: 3, tally: "hexes.map(|hex| hex.zone).unique().len()", icon: crate}
  inner_logistics: {
    name: Inner Logistics, reconstructed: true,
    text: "hold {entry.colonies:colony/colonies} in the {entry.zone} zone",
    deck: standard, points: 4, colonies: 2, zone: near, icon: sun}
  outer_logistics: {
    name: Outer Logistics, reconstructed: true,
    text: "hold {entry.colonies:colony/colonies} in the {entry.zone} zone",
    deck: advanced, points: 8, colonies: 2, zone: far, icon: comet}
  science_board: {
    name: Elite Science Board, reconstructed: true,
    text: "reach {levels_in_words(entry.levels)}",
    deck: standard, points: 5, levels: {travel: 2, quantum: 2, power: 2}, icon: flask}
  colonial_plan: {
    name: Colonial Plan, reconstructed: true,
    text: "hold {entry.colonies:colony/colonies}",
    deck: standard, points: 4, colonies: 5, icon: globe}
  antimatter_mastery: {
    name: Antimatter Mastery, reconstructed: true,
    text: "reach {levels_in_words(entry.levels)}",
    deck: advanced, points: 7, levels: {antimatter_science: 4}, icon: atom}
  alien_contact: {
    name: Alien Contact, reconstructed: true,
    text: "colonise {entry.colonies:alien planet/alien planets}",
    deck: advanced, points: 6, colonies: 1, type: alien, icon: alien}
  alien_studies: {
    name: Alien Studies, reconstructed: true,
    text: "reach {levels_in_words(entry.levels)}",
    deck: advanced, points: 6, levels: {terraforming: 4, antimatter_science: 3}, icon: lens}
  gemini: {
    name: Operation Gemini, reconstructed: true,
    text: "terraform {entry.colonies:planet/planets} of one type",
    deck: advanced, points: 5, colonies: 2, terraformed: true, tally: "most_alike(hexes)", icon: cycle}
  civil_development: {
    name: Civil Development, reconstructed: true,
    text: "terraform {entry.colonies:planet/planets}",
    deck: advanced, points: 7, colonies: 3, terraformed: true, icon: temple}
  technological_supremacy: {
    name: Technological Supremacy, reconstructed: true,
    text: "reach {entry.track.technological} on the technological track",
    deck: standard, points: 4, track: {technological: 11}, icon: gear}
  colonial_supremacy: {
    name: Colonial Supremacy, reconstructed: true,
    text: "reach {entry.track.colonial} on the colonial track",
    deck: advanced, points: 6, track: {colonial: 16}, icon: flag}

questions:
  objective_deck:
    ask: Which objectives does everyone play with?

messages:
  objective:
    args: [player, objective]
    en: "{player}'s objective is {objective}, for {objective.points} VP: {objective.text}."
