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
    text:
      en: pirates never rob you, and each band that you beat pays {params.corsair_bounty} more gold
      fr: les pirates ne vous pillent jamais, et chaque bande vaincue rapporte {params.corsair_bounty} d'or de plus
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
    text: {en: "{params.pirates_to_win} bands of pirates beaten", fr: "{params.pirates_to_win} bandes de pirates vaincues"}
    when: player.bands_beaten >= params.pirates_to_win
