kinds:
  game:
    fields:
      objective_deck: {type: bag of objectives, name: {en: objectives left, fr: objectifs restants}}
  player:
    fields:
      secret: {type: objectives, name: {en: secret objective, fr: objectif secret}}

catalogues:
  decks: {}
  objectives:
    fields:
      deck: {type: decks, name: {en: deck, fr: paquet}}
      points: {type: integer, name: {en: VP, fr: PV}}
      # It asks for these levels, these spaces of the tracks, and a `tally` of at least `colonies`.
      levels: {type: integer by technologies, default: 0, name: {en: levels, fr: niveaux}}
      track: {type: integer by tracks, default: 0, name: {en: leadership, fr: suprématie}}
      colonies: {type: integer, default: 0}
      terraformed: {type: flag, default: false, name: {en: terraformed, fr: terraformées}}
      type: {type: planet_types, default: null}
      zone: {type: zones, default: null}
      tally: {type: formula, args: [hexes], default: "hexes.count(|hex| fits(entry, hex))"}
      is_met: {type: formula, args: [player], default: "meets(player, entry)"}
      worth: {type: formula, args: [player], default: "if entry.is_met(player) { entry.points } else { 0 }"}

decks:
  standard: {name: standard}
  advanced: {name: {en: advanced, fr: avancé}}

# The figures are set so that the campaigns get harder in their published order.
objectives:
  outer_base: {
    name: {en: Outer Logistics Base, fr: Base Logistique Extérieure}, reconstructed: true,
    text: {
      en: "terraform {entry.colonies:planet/planets} in the {entry.zone} zone",
      fr: "terraformer {entry.colonies:planète/planètes} en zone {entry.zone}"},
    deck: standard, points: 6, colonies: 1, zone: far, terraformed: true}
  atlantis: {
    name: {en: Project Atlantis, fr: Projet Atlantis}, reconstructed: true,
    text: {
      en: "terraform {entry.colonies:ocean planet/ocean planets}",
      fr: "terraformer {entry.colonies:planète océanique/planètes océaniques}"},
    deck: standard, points: 5, colonies: 1, type: ocean, terraformed: true}
  helios: {
    name: {en: Project Helios, fr: Projet Hélios}, reconstructed: true,
    text: {
      en: "terraform {entry.colonies:rocky planet/rocky planets}",
      fr: "terraformer {entry.colonies:planète rocheuse/planètes rocheuses}"},
    deck: standard, points: 5, colonies: 1, type: rocky, terraformed: true}
  titan: {
    name: {en: Project Titan, fr: Projet Titan}, reconstructed: true,
    text: {
      en: "terraform {entry.colonies:gas giant/gas giants}",
      fr: "terraformer {entry.colonies:géante gazeuse/géantes gazeuses}"},
    deck: standard, points: 7, colonies: 1, type: gas_giant, terraformed: true}
  eden: {
    name: {en: Project Eden, fr: Projet Éden}, reconstructed: true,
    text: {
      en: "terraform {entry.colonies:super-Earth/super-Earths}",
      fr: "terraformer {entry.colonies:super-Terre/super-Terres}"},
    deck: standard, points: 6, colonies: 1, type: super_earth, terraformed: true}
  logistic_support: {
    name: {en: Logistic Support, fr: Soutien Logistique}, reconstructed: true,
    text: {
      en: "hold colonies in {entry.colonies:zone/zones}",
      fr: "avoir des colonies dans {entry.colonies:zone/zones}"},
    deck: standard, points: 5, colonies: 3, tally: "hexes.map(|hex| hex.zone).unique().len()"}
  inner_logistics: {
    name: {en: Inner Logistics, fr: Logistique Intérieure}, reconstructed: true,
    text: {
      en: "hold {entry.colonies:colony/colonies} in the {entry.zone} zone",
      fr: "avoir {entry.colonies:colonie/colonies} en zone {entry.zone}"},
    deck: standard, points: 4, colonies: 2, zone: near}
  outer_logistics: {
    name: {en: Outer Logistics, fr: Logistique Extérieure}, reconstructed: true,
    text: {
      en: "hold {entry.colonies:colony/colonies} in the {entry.zone} zone",
      fr: "avoir {entry.colonies:colonie/colonies} en zone {entry.zone}"},
    deck: advanced, points: 8, colonies: 2, zone: far}
  science_board: {
    name: {en: Elite Science Board, fr: "Direction Scientifique d'Élite"}, reconstructed: true,
    text: {en: "reach {levels_in_words(entry.levels)}", fr: "atteindre {levels_in_words(entry.levels)}"},
    deck: standard, points: 5, levels: {travel: 2, quantum: 2, power: 2}}
  colonial_plan: {
    name: {en: Colonial Plan, fr: Plan Colonial}, reconstructed: true,
    text: {en: "hold {entry.colonies:colony/colonies}", fr: "avoir {entry.colonies:colonie/colonies}"},
    deck: standard, points: 4, colonies: 5}
  antimatter_mastery: {
    name: {en: Antimatter Mastery, fr: "Maîtrise de l'Antimatière"}, reconstructed: true,
    text: {en: "reach {levels_in_words(entry.levels)}", fr: "atteindre {levels_in_words(entry.levels)}"},
    deck: advanced, points: 7, levels: {antimatter_science: 4}}
  alien_contact: {
    name: {en: Alien Contact, fr: Contact Extraterrestre}, reconstructed: true,
    text: {
      en: "colonise {entry.colonies:alien planet/alien planets}",
      fr: "coloniser {entry.colonies:planète alien/planètes aliens}"},
    deck: advanced, points: 6, colonies: 1, type: alien}
  alien_studies: {
    name: {en: Alien Studies, fr: Études Extraterrestres}, reconstructed: true,
    text: {en: "reach {levels_in_words(entry.levels)}", fr: "atteindre {levels_in_words(entry.levels)}"},
    deck: advanced, points: 6, levels: {terraforming: 4, antimatter_science: 3}}
  gemini: {
    name: {en: Operation Gemini, fr: Opération Gémeaux}, reconstructed: true,
    text: {
      en: "terraform {entry.colonies:planet/planets} of one type",
      fr: "terraformer {entry.colonies:planète/planètes} d'un même type"},
    deck: advanced, points: 5, colonies: 2, terraformed: true, tally: "most_alike(hexes)"}
  civil_development: {
    name: {en: Civil Development, fr: Développement Civil}, reconstructed: true,
    text: {en: "terraform {entry.colonies:planet/planets}", fr: "terraformer {entry.colonies:planète/planètes}"},
    deck: advanced, points: 7, colonies: 3, terraformed: true}
  technological_supremacy: {
    name: {en: Technological Supremacy, fr: Suprématie Technologique}, reconstructed: true,
    text: {en: "reach {entry.track.technological} on the technological track", fr: "atteindre la case {entry.track.technological} sur la piste technologique"},
    deck: standard, points: 4, track: {technological: 11}}
  colonial_supremacy: {
    name: {en: Colonial Supremacy, fr: Suprématie Coloniale}, reconstructed: true,
    text: {en: "reach {entry.track.colonial} on the colonial track", fr: "atteindre la case {entry.track.colonial} sur la piste coloniale"},
    deck: advanced, points: 6, track: {colonial: 16}}

questions:
  objective_deck:
    ask: {en: Which objectives does everyone play with?, fr: Avec quel paquet d'objectifs joue-t-on ?}

messages:
  objective:
    args: [player, objective]
    en: "{player}'s objective is {objective}, for {objective.points} VP: {objective.text}."
    fr: "{player} a pour objectif {objective}, qui vaut {objective.points} PV : {objective.text}."
