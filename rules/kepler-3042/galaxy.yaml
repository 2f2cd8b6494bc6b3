params:
  surveyed: 4   # bodies that one survey turns up
  survey_steps: 1

kinds:
  game:
    fields:
      # A face-down token is drawn only as it is turned up, so nobody can know it.
      tokens: {type: bag of bodies, name: face-down bodies}
      sites: {type: list of place, name: hexes with a body}
    derived:
      landmarks: board.places.filter(|hex| hex.feature != ())
      sun: game.landmarks.find(|hex| hex.feature == "sun")
      hidden: game.sites.filter(|hex| hex.body == ())
      charted: game.sites.without(game.hidden)
      free_sites: game.charted.filter(|hex| hex.ships.is_empty() && hex.worlds.is_empty())
  place:
    fields:
      feature: features
      body: bodies
    derived:
      zone: zones.find(|zone| zone.reach == 0 || game.sun.distance(place) <= zone.reach)
      ships: {all: ship, by: at}
      worlds: {all: world, by: at}

catalogues:
  features:
    fields:
      mark: word
      shade: {type: integer, default: 3}
      # 0 for what is not a star.
      players: {type: integer, default: 0, name: has bodies from this many players}
  zones:
    fields:
      mark: word
      shade: {type: integer, default: 0}
      # 0 for all that is left.
      reach: {type: integer, default: 0, name: hexes from the Sun}
      points: {type: integer, name: VP for a colony}
      face_up: {type: flag, default: false, name: starts face up}

features:
  sun: {name: Sun, mark: "(O)"}
  sagittarius: {name: Sagittarius A*, mark: "(@)"}
  off_the_map: {mark: " "}
  single_star: {mark: "*", players: 1}
  double_star: {mark: "**", players: 3}
  triple_star: {mark: "***", players: 4}

zones:
  near: {mark: ".", reach: 5, points: 1, face_up: true, reconstructed: true}
  middle: {mark: "-", shade: 1, reach: 10, points: 2, reconstructed: true}
  far: {mark: ":", shade: 2, points: 3, reconstructed: true}

# Stars are at least 4 hexes apart. So each has room for 2 bodies however they fall, and none is walled in.
# A 16th column would give its hexes the ids of the players.
board:
  grid: {shape: hex, columns: 15, rows: 28}
  places:
    h21: {feature: sun}
    h3: {feature: sagittarius}
    # The published board has 418 hexes.
    a28: {feature: off_the_map}
    o28: {feature: off_the_map}
    # Near
    d21: {feature: single_star}
    f18: {feature: single_star}
    h25: {feature: single_star}
    j18: {feature: single_star}
    k22: {feature: triple_star}
    # Middle
    c12: {feature: single_star}
    g14: {feature: single_star}
    k14: {feature: single_star}
    n17: {feature: single_star}
    c16: {feature: double_star}
    m26: {feature: double_star}
    c25: {feature: triple_star}
    # Far
    b8: {feature: single_star}
    f5: {feature: single_star}
    f9: {feature: single_star}
    j9: {feature: single_star}
    n9: {feature: single_star}
    j4: {feature: double_star}
    b4: {feature: triple_star}
    n5: {feature: triple_star}

actions:
  survey:
    name: Survey
    text: Advance {params.survey_steps} on a track, then turn up {params.surveyed:body/bodies}.
    hint: >-
      {params.survey_steps:step/steps} on a track, and {min(params.surveyed, game.hidden.len()):body/bodies}
      turned up
    phase: main
    choose:
      track:
        from: tracks
        ask: On which track do you advance?
        hint: ["from space {player.track[track]}", "{space_in_words(track, player.track[track] + 1)}"]
    requires:
      open: {when: "is_open(player, spaces.survey)", refusal: "{why_closed(player)}"}
    do: |
      take_space(player, spaces.survey);
      advance(player, track, params.survey_steps);
      survey(player, params.surveyed);

questions:
  hidden_body:
    ask: Which body do you turn up?
    hint: "{option.zone}"

invariants:
  a_token_for_each_hidden_body: game.tokens.size == game.hidden.len()
