params:
  # The VP of each space of either track, from the start. Its length is the tracks'.
  track_points: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13, 15]

kinds:
  game:
    fields:
      # The medals up to here have left the track.
      furthest: {type: integer by tracks, name: furthest space reached}
      medals_at_stake: integer by tracks
    derived:
      track_end: params.track_points.len() - 1
  player:
    fields:
      track: {type: integer by tracks, name: leadership}
      medals: integer

catalogues:
  tracks:
    fields:
      medals: {type: list of integer, name: medals on spaces}
  icons:
    fields:
      track: tracks
      reward: rewards
      spaces: list of integer

tracks:
  colonial: {medals: [3, 7, 11, 15, 19], reconstructed: true}
  technological: {medals: [3, 7, 11, 15, 19], reconstructed: true}

icons:
  colonial_matter: {track: colonial, reward: matter, spaces: [2, 6, 10, 14], reconstructed: true}
  colonial_regeneration: {track: colonial, reward: regeneration, spaces: [4, 8, 12, 17], reconstructed: true}
  technological_energy: {track: technological, reward: energy, spaces: [2, 6, 10, 14], reconstructed: true}
  technological_regeneration: {
    track: technological, reward: regeneration, spaces: [4, 8, 12, 17], reconstructed: true}

messages:
  medals_won:
    args: [nation, count, track]
    en: "{nation} leads the {track} track, and wins {count:medal/medals}."

invariants:
  on_the_tracks: player.track >= 0 && player.track <= game.furthest && game.furthest <= game.track_end
