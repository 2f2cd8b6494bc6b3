name: Pirates
about:
  en: Pirates plunder settled systems. Hunt them for their loot, and for a new way to win.
  fr: Des pirates pillent les systèmes habités. Chassez-les pour leur butin, et pour une nouvelle victoire.
extends: spacepaper

params:
  pirates_to_win: 3
  corsair_bounty: 5

leaders:
  corsair:
    name: {en: Corsair, fr: Corsaire}
    effects:
      plunder: {max: 0}
      bounty: {add: params.corsair_bounty}

events:
  mutiny:
    name: {en: Mutiny, fr: Mutinerie}
    text: {en: one band of pirates is beaten in your name, fr: une bande de pirates est vaincue en votre nom}
    targets: every("band")
    play: beat_band(player, target)

victories:
  pirate_hunter:
    name: {en: victory over the pirates, fr: victoire sur les pirates}
    text:
      en: "{params.pirates_to_win:band/bands} of pirates beaten"
      fr: "{params.pirates_to_win:bande de pirates vaincue/bandes de pirates vaincues}"
    when: player.bands_beaten >= params.pirates_to_win

names:
  pirates_to_win: {en: bands to beat, fr: bandes à vaincre}
  corsair_bounty: {en: Corsair's extra bounty, fr: surprime du Corsaire}
  bounty: {en: bounty on a band, fr: prime par bande}
  first_raid_round: {en: first round of raids, fr: premier tour de raids}
  raids_by_a_band: {en: raids by a band, fr: raids par bande}
  plunder: {en: gold lost to a raid, fr: or perdu par raid}
  pirate_strength: {en: strength of a new band, fr: force d'une nouvelle bande}
