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
