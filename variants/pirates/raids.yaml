# Where pirates come from, and what they take.
params:
  first_raid_round: 10
  raids_by_a_band: 6
  plunder: 1

kinds:
  band:
    name: Pirates   # each band goes by this and a number
    fields:
      at: {type: place, name: {en: at, fr: position}}
      strength: {type: integer, name: {en: strength, fr: force}}
      loot: {type: integer, name: {en: loot, fr: butin}}
      raids_left: {type: integer, name: {en: raids left, fr: raids restants}}
  place:
    derived:
      bands: {all: band, by: at}

phases:
  raids:
    name: Raids
    before: upkeep
    text:
      en: >-
        Before upkeep, from round {params.first_raid_round}. Each band takes {params.plunder} gold as loot from each
        player with a planet in its system, and leaves after {params.raids_by_a_band:raid/raids}. Then roll a new
        band's strength: unless it is nil, the band appears at a random system that has a colony and no band.
      fr: >-
        Avant l'entretien, dès le tour {params.first_raid_round}. Chaque bande prend {params.plunder} d'or de butin à
        chaque joueur qui a une planète dans son système, et part après {params.raids_by_a_band:raid/raids}. Tirez
        ensuite la force d'une nouvelle bande : si elle n'est pas nulle, la bande surgit au hasard dans un système qui
        a une colonie et aucune bande.
    when: game.round >= params.first_raid_round
    then: run_raids()

tables:
  # The strength of the round's new band; 0 is none.
  pirate_strength:
    dice: 2d6
    of: integer
    results: {0: 2-8, 1: 9-10, 2: 11, 3: 12}

stats:
  plunder: {name: {en: gold lost to a raid, fr: or perdu par raid}, of: player, base: params.plunder}

views:
  pirates:
    name: Pirates
    lines:
      beaten:
        en: "Bands beaten: {player.bands_beaten} of {params.pirates_to_win}"
        fr: "Bandes vaincues : {player.bands_beaten} sur {params.pirates_to_win}"
    rows: every("band")
    as: band
    columns:
      at: {name: {en: at, fr: position}, show: "{band.at}"}
      strength: {name: {en: strength, fr: force}, show: "{band.strength}"}
      loot: {name: {en: loot, fr: butin}, show: "{band.loot}"}
      raids_left: {name: {en: raids left, fr: raids restants}, show: "{band.raids_left}"}

messages:
  band_arrived:
    args: [system, strength]
    alert: true
    en: "Pirates of strength {strength} appear at {system}."
    fr: "Des pirates de force {strength} surgissent : {system}."
  robbed:
    args: [player, gold, system]
    en: "Pirates at {system} take {gold} gold from {player}."
    fr: "{system} : les pirates prennent {gold} d'or à {player}."
  band_left: {args: [system], en: "The pirates leave {system}.", fr: "Les pirates quittent {system}."}

invariants:
  one_band_to_a_system: every("band").all(|band| band.at.bands == [band])
