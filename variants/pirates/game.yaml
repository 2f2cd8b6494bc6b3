name: Pirates
about: Pirates plunder settled systems. Hunt them for their loot, and for a new way to win.
extends: spacepaper

params:
  pirates_to_win: 3
  corsair_bounty: 5

leaders:
  corsair:
    name: Corsair
    effects:
      plunder: {max: 0}
      bounty: {add: params.corsair_bounty}
    icon: skull

events:
  mutiny:
    name: Mutiny
    text: one band of pirates is beaten in your name
    targets: every("band")
    play: beat_band(player, target)
    icon: sword

victories:
  pirate_hunter:
    name: victory over the pirates
    text: "{params.pirates_to_win:band/bands} of pirates beaten"
    when: player.bands_beaten >= params.pirates_to_win

names:
  pirates_to_win: bands to beat
  corsair_bounty: Corsair's extra bounty
  bounty: bounty on a band
  first_raid_round: first round of raids
  raids_by_a_band: raids by a band
  plunder: gold lost to a raid
  pirate_strength: strength of a new band
