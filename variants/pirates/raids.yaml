# Where pirates come from, and what they take.
params:
  first_raid_round: 10
  raids_by_a_band: 6
  plunder: 1

kinds:
  band:
    name: Pirates   # each band goes by this and a number
    fields:
      at: place
      strength: integer
      loot: integer
      raids_left: integer
  place:
    derived:
      bands: {all: band, by: at}

phases:
  raids:
    name: Raids
    before: upkeep
    text: >-
      Before upkeep, from round {params.first_raid_round}. Each band takes {params.plunder} gold as loot from
      each player with a planet in its system, and leaves after {params.raids_by_a_band:raid/raids}. Then roll
      a new band's strength: unless it is nil, the band appears at a random system that has a colony and no
      band.
    when: game.round >= params.first_raid_round
    then: run_raids()

tables:
  # The strength of the round's new band; 0 is none.
  pirate_strength:
    dice: 2d6
    of: integer
    results: {0: 2-8, 1: 9-10, 2: 11, 3: 12}

stats:
  plunder: {of: player, base: params.plunder}

views:
  pirates:
    name: Pirates
    lines:
      beaten: "Bands beaten: {player.bands_beaten} of {params.pirates_to_win}"
    rows: every("band")
    as: band
    columns:
      at: {show: "{band.at}"}
      strength: {show: "{band.strength}"}
      loot: {show: "{band.loot}"}
      raids_left: {show: "{band.raids_left}"}

messages:
  band_arrived:
    args: [system, strength]
    alert: true
    en: "Pirates of strength {strength} appear at {system}."

invariants:
  one_band_to_a_system: every("band").all(|band| band.at.bands == [band])
