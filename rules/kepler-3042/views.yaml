status: >
  {player.score} VP · colonial {player.track.colonial} · technological {player.track.technological} ·
  storage {brief(player.storage)} · pit {brief(player.pit)}

  {worlds_line(player)}

views:
  nation:
    name: Nation
    lines:
      round: Round {game.round} of {params.rounds}
      progress: &card_in_play
        - {when: game.progress != (), show: "{game.progress} · {card_in_words(game.progress)}"}
      ships: "Ships: {hexes_of(player.ships)} (speed {player.speed}, {player.ships_in_reserve} in reserve)"
    rows: player.worlds
    as: world
    columns:
      world: {name: "", show: "{world}"}
      at: {show: "{world.at}"}
      type: {show: "{world.card.type}"}
      cubes: {show: "{brief(world.cubes)}"}
      yields: {show: "{brief(world.yields)}"}
      terraforming: {name: to terraform, show: "{if !world.terraformed { terraforming_needs(world.card) }}"}
      points: {name: VP, show: "{world.card.points}"}
  objectives:
    name: Your objectives
    lines:
      stage: [{when: player.stage != (), show: '{text("stage_begins", player.campaign, player.stage)}'}]
    rows: objectives_of(player)
    as: objective
    columns:
      objective: {name: "", show: "{objective}"}
      task: {name: "", show: "{objective.text}"}
      points: {name: VP, show: "{objective.worth(player)}/{objective.points}"}
  grid:
    name: Action grid
    rows: spaces
    as: space
    columns:
      space: {name: "", show: "{space}"}
      bonuses: {show: "{space.bonuses}"}
      cubes: {show: '{game.seats.filter(|it| it.space == space).map(|it| initial(it)).join(" ")}'}
  planets:
    name: Face-up planets
    rows: game.charted.filter(|hex| hex.body.type != ())
    as: hex
    columns:
      planet: {name: "", show: "{body_mark(hex.body)}"}
      at: {show: "{hex}"}
      zone: {show: "{hex.zone}"}
      grade: {show: "{hex.body.grade}"}
      cost: {show: "{brief(hex.body.cost)}"}
      points: {name: VP, show: "{hex.body.points}"}
      yields: {show: "{brief(hex.body.yields)}"}
      later: {show: "{brief(hex.body.later_yields)}"}
      holder: {name: "", show: "{holder_mark(hex)}"}
  research:
    name: Your next levels
    rows: player.next_levels
    as: level
    columns:
      level: {name: "", show: "{level.technology} {level.rank}"}
      cost: {show: "{brief(level.cost)}"}
      steps: {show: "{level.steps}"}
      effect: {name: "", show: "{level.text}"}
  nations:
    name: Nations
    lines:
      medals: "Medals at stake: {game.medals_at_stake}"
    rows: game.nations
    as: nation
    columns:
      nation: {name: "", show: "{nation}"}
      colonial: {show: "{nation.track.colonial}"}
      technological: {show: "{nation.track.technological}"}
      medals: {show: "{nation.medals}"}
      levels:
        name: technologies
        show: '{technologies.map(|it| it.numeral + ":" + nation.tech[it].to_string()).join(" ")}'
  leadership:
    name: Leadership tracks
    rows: 0..=game.track_end
    as: space
    columns:
      space: {name: "", show: "{space}"}
      points: {name: VP, show: "{params.track_points[space]}"}
      colonial: {show: "{space_and_markers(tracks.colonial, space)}"}
      technological: {show: "{space_and_markers(tracks.technological, space)}"}
  progress:
    name: Progress cards not yet seen
    lines:
      now: *card_in_play
    rows: game.progress_deck.cards
    as: card
    columns:
      card: {name: "", show: "{card}"}
      effect: {name: "", show: "{card_in_words(card)}"}

map:
  mark: "{map_mark(place)}"
  # A body's mark leaves no room to say who is on it.
  label: [{when: place.body != (), show: "{holder_mark(place)}"}]
  shade: place.feature?.shade ?? place.zone.shade
  owner: if place.feature == () { (place.ships + place.worlds).map(|piece| piece.owner) }
  legend: |-
    (O) Sun  (@) Sagittarius A*  * star  . near  - middle  : far  ? face down
    R rocky  O ocean  S super-Earth  G gas giant  A alien
    M mine  + colonial target  >1 player 1's ship  [1] their colony

messages:
  steps: {args: [steps], en: "{steps:step/steps}"}
  medal: medal
  ghost_mark: "[G]"
  gets: {args: [who, what], en: "{who}: {what}"}
