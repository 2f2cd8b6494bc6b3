params:
  # The VP of each space of either track, from the start. Its length is the tracks'.
  track_points: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13, 15]

kinds:
  game:
    fields:
      # The medals up to here have left the track.
      furthest: {type: integer by tracks, name: {en: furthest space reached, fr: case la plus avancée}}
      medals_at_stake: {type: integer by tracks, name: {en: medals at stake, fr: médailles en jeu}}
    derived:
      track_end: params.track_points.len() - 1
  player:
    fields:
      track: {type: integer by tracks, name: {en: leadership, fr: suprématie}}
      medals: {type: integer, name: {en: medals, fr: médailles}}

catalogues:
  tracks:
    fields:
      medals: {type: list of integer, name: {en: medals on spaces, fr: médailles sur les cases}}
  icons:
    fields:
      track: {type: tracks, name: {en: track, fr: piste}}
      reward: {type: rewards, name: {en: reward, fr: récompense}}
      spaces: {type: list of integer, name: {en: spaces, fr: cases}}

tracks:
  colonial: {name: {en: colonial, fr: coloniale}, medals: [3, 7, 11, 15, 19], reconstructed: true}
  technological: {name: {en: technological, fr: technologique}, medals: [3, 7, 11, 15, 19], reconstructed: true}

icons:
  colonial_matter: {track: colonial, reward: matter, spaces: [2, 6, 10, 14], reconstructed: true}
  colonial_regeneration: {track: colonial, reward: regeneration, spaces: [4, 8, 12, 17], reconstructed: true}
  technological_energy: {track: technological, reward: energy, spaces: [2, 6, 10, 14], reconstructed: true}
  technological_regeneration: {track: technological, reward: regeneration, spaces: [4, 8, 12, 17], reconstructed: true}

messages:
  advanced:
    args: [nation, track, space]
    en: "{nation} is at {space} on the {track} track."
    fr: "{nation} atteint la case {space} de la piste {track}."
  medal_at_stake: {args: [track], en: "A {track} medal goes on the progress card.", fr: "Une médaille {track} va sur la carte Progrès."}
  medals_won:
    args: [nation, count, track]
    en: "{nation} leads the {track} track, and wins {count:medal/medals}."
    fr: "{nation} mène sur la piste {track}, et gagne {count:médaille/médailles}."

invariants:
  on_the_tracks: player.track >= 0 && player.track <= game.furthest && game.furthest <= game.track_end
