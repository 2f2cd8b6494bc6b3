status: |
  {player.score} VP · colonial {player.track.colonial} · technological {player.track.technological} · storage {brief(player.storage)} · pit {brief(player.pit)}
  {worlds_line(player)}

views:
  nation:
    name: Nation
    lines:
      round: Round {game.round} of {params.rounds}
      progress: "{progress_line()}"
      ships: "Ships: {hexes_of(player.ships)} (speed {player.speed}, {player.ships_in_reserve} in reserve)"
    rows: player.worlds
    as: world
    columns:
      world: {name: "", show: "{world}"}
      at: {name: at, show: "{world.at}"}
      type: {show: "{world.card.type}"}
      cubes: {show: "{brief(world.cubes)}"}
      yields: {name: yields, show: "{brief(world.yields)}"}
      terraforming: {name: to terraform, show: "{if !world.terraformed { text(\"needs\", world.card) }}"}
      points: {name: VP, show: "{world.card.points}"}
  objectives:
    name: Your objectives
    lines:
      stage: "{stage_line(player)}"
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
      bonuses: {name: bonuses, show: "{space.bonuses}"}
      cubes: {show: "{game.seats.filter(|it| it.space == space).map(|it| initial(it)).join(\" \")}"}
  planets:
    name: Face-up planets
    rows: game.charted.filter(|hex| hex.body.type != ())
    as: hex
    columns:
      planet: {name: "", show: "{body_mark(hex.body)}"}
      at: {name: at, show: "{hex}"}
      zone: {show: "{hex.zone}"}
      grade: {name: grade, show: "{hex.body.grade}"}
      cost: {name: cost, show: "{brief(hex.body.cost)}"}
      points: {name: VP, show: "{hex.body.points}"}
      yields: {name: yields, show: "{brief(hex.body.yields)}"}
      later: {name: later, show: "{brief(hex.body.later_yields)}"}
      holder: {name: "", show: "{holder_mark(hex)}"}
  research:
    name: Your next levels
    rows: player.next_levels
    as: level
    columns:
      level: {name: "", show: "{level.technology} {level.rank}"}
      cost: {name: cost, show: "{brief(level.cost)}"}
      steps: {name: steps, show: "{level.steps}"}
      effect: {name: "", show: "{level.text}"}
  nations:
    name: Nations
    lines:
      medals: "Medals at stake: {game.medals_at_stake}"
    rows: game.nations
    as: nation
    columns:
      nation: {name: "", show: "{nation}"}
      colonial: {name: colonial, show: "{nation.track.colonial}"}
      technological: {name: technological, show: "{nation.track.technological}"}
      medals: {name: medals, show: "{nation.medals}"}
      levels: {name: technologies, show: "{technologies.map(|it| it.numeral + \":\" + nation.tech[it].to_string()).join(\" \")}"}
  leadership:
    name: Leadership tracks
    rows: (0..=game.track_end).map(|space| space)
    as: space
    columns:
      space: {name: "", show: "{space}"}
      points: {name: VP, show: "{params.track_points[space]}"}
      colonial: {name: colonial, show: "{space_in_words(tracks.colonial, space)} {markers_on(tracks.colonial, space)}"}
      technological: {name: technological, show: "{space_in_words(tracks.technological, space)} {markers_on(tracks.technological, space)}"}
  progress:
    name: Progress cards not yet seen
    lines:
      now: "{progress_line()}"
    rows: game.progress_deck.cards
    as: card
    columns:
      card: {name: "", show: "{card}"}
      effect: {name: "", show: "{card_in_words(card)}"}

map:
  mark: "{map_mark(place)}"
  label: "{map_label(place)}"
  shade: map_shade(place)
  owner: if place.feature == () { (place.ships + place.worlds).map(|piece| piece.owner) }
  legend: "(O) Sun  (@) Sagittarius A*  * star  . near  - middle  : far  ? face down  M mine  + colonial target  R rocky  O ocean  S super-Earth  G gas giant  A alien  >1 player 1's ship  [1] their colony"

messages:
  planet: {args: [planet], en: "{planet}, {planet.type}"}
  planet_hint:
    args: [planet]
    en: "{text(\"needs\", planet)}, {planet.points} VP; yields {brief(planet.yields)}"
  needs: {args: [planet], en: "grade {planet.grade}, {brief(planet.cost)}"}
  holds: {args: [world], en: "has {brief(world.cubes)}"}
  holds_and_needs: {args: [world], en: 'has {brief(world.cubes)}; to terraform: {text("needs", world.card)}'}
  goal: {args: [steps, zone, what], en: "{steps} away, {zone} · {what}"}
  nearest: {args: [steps, hex], en: "{steps} from {body_in_words(hex.body)}"}
  level_cost: {args: [level], en: "level {level.rank}, {brief(level.cost)}"}
  steps: {args: [steps], en: "{steps:step/steps}"}
  at_space: {args: [space], en: "at {space}"}
  medal: medal
  ghost_mark: "[G]"
  ranked: {args: [card], en: "{card.favours} in {card.standing}"}
  gets: {args: [who, what], en: "{who}: {what}"}
