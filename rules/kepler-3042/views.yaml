status:
  en: |
    {player.score} VP · colonial {player.track.colonial} · technological {player.track.technological} · storage {brief(player.storage)} · pit {brief(player.pit)}
    {worlds_line(player)}
  fr: |
    {player.score} PV · coloniale {player.track.colonial} · technologique {player.track.technological} · stockage {brief(player.storage)} · fosse {brief(player.pit)}
    {worlds_line(player)}

views:
  nation:
    name: Nation
    lines:
      round: {en: "Round {game.round} of {params.rounds}", fr: "Manche {game.round} sur {params.rounds}"}
      progress: "{progress_line()}"
      ships:
        en: "Ships: {hexes_of(player.ships)} (speed {player.speed}, {player.ships_in_reserve} in reserve)"
        fr: "Vaisseaux : {hexes_of(player.ships)} (vitesse {player.speed}, {player.ships_in_reserve} en réserve)"
    rows: player.worlds
    as: world
    columns:
      world: {name: "", show: "{world}"}
      at: {name: {en: at, fr: en}, show: "{world.at}"}
      type: {show: "{world.card.type}"}
      cubes: {show: "{brief(world.cubes)}"}
      yields: {name: {en: yields, fr: produit}, show: "{brief(world.yields)}"}
      terraforming: {name: {en: to terraform, fr: pour terraformer}, show: "{if !world.terraformed { text(\"needs\", world.card) }}"}
      points: {name: {en: VP, fr: PV}, show: "{world.card.points}"}
  objectives:
    name: {en: Your objectives, fr: Vos objectifs}
    lines:
      stage: "{stage_line(player)}"
    rows: objectives_of(player)
    as: objective
    columns:
      objective: {name: "", show: "{objective}"}
      task: {name: "", show: "{objective.text}"}
      points: {name: {en: VP, fr: PV}, show: "{objective.worth(player)}/{objective.points}"}
  grid:
    name: {en: Action grid, fr: Grille d'actions}
    rows: spaces
    as: space
    columns:
      space: {name: "", show: "{space}"}
      bonuses: {name: {en: bonuses, fr: bonus}, show: "{space.bonuses}"}
      cubes: {show: "{game.seats.filter(|it| it.space == space).map(|it| initial(it)).join(\" \")}"}
  planets:
    name: {en: Face-up planets, fr: Planètes visibles}
    rows: game.charted.filter(|hex| hex.body.type != ())
    as: hex
    columns:
      planet: {name: "", show: "{body_mark(hex.body)}"}
      at: {name: {en: at, fr: en}, show: "{hex}"}
      zone: {show: "{hex.zone}"}
      grade: {name: {en: grade, fr: degré}, show: "{hex.body.grade}"}
      cost: {name: {en: cost, fr: coût}, show: "{brief(hex.body.cost)}"}
      points: {name: {en: VP, fr: PV}, show: "{hex.body.points}"}
      yields: {name: {en: yields, fr: produit}, show: "{brief(hex.body.yields)}"}
      later: {name: {en: later, fr: ensuite}, show: "{brief(hex.body.later_yields)}"}
      holder: {name: "", show: "{holder_mark(hex)}"}
  research:
    name: {en: Your next levels, fr: Vos prochains niveaux}
    rows: player.next_levels
    as: level
    columns:
      level: {name: "", show: "{level.technology} {level.rank}"}
      cost: {name: {en: cost, fr: coût}, show: "{brief(level.cost)}"}
      steps: {name: {en: steps, fr: cases}, show: "{level.steps}"}
      effect: {name: "", show: "{level.text}"}
  nations:
    name: Nations
    lines:
      medals: {en: "Medals at stake: {game.medals_at_stake}", fr: "Médailles en jeu : {game.medals_at_stake}"}
    rows: game.nations
    as: nation
    columns:
      nation: {name: "", show: "{nation}"}
      colonial: {name: {en: colonial, fr: coloniale}, show: "{nation.track.colonial}"}
      technological: {name: {en: technological, fr: technologique}, show: "{nation.track.technological}"}
      medals: {name: {en: medals, fr: médailles}, show: "{nation.medals}"}
      levels: {name: technologies, show: "{technologies.map(|it| it.numeral + \":\" + nation.tech[it].to_string()).join(\" \")}"}
  leadership:
    name: {en: Leadership tracks, fr: Pistes de suprématie}
    rows: (0..=game.track_end).map(|space| space)
    as: space
    columns:
      space: {name: "", show: "{space}"}
      points: {name: {en: VP, fr: PV}, show: "{params.track_points[space]}"}
      colonial: {name: {en: colonial, fr: coloniale}, show: "{space_in_words(tracks.colonial, space)} {markers_on(tracks.colonial, space)}"}
      technological: {name: {en: technological, fr: technologique}, show: "{space_in_words(tracks.technological, space)} {markers_on(tracks.technological, space)}"}
  progress:
    name: {en: Progress cards not yet seen, fr: Cartes Progrès pas encore vues}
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
  legend:
    en: "(O) Sun  (@) Sagittarius A*  * star  . near  - middle  : far  ? face down  M mine  + colonial target  R rocky  O ocean  S super-Earth  G gas giant  A alien  >1 player 1's ship  [1] their colony"
    fr: "(O) Soleil  (@) Sagittarius A*  * étoile  . proche  - intermédiaire  : lointaine  ? face cachée  M mine  + objectif colonial  R rocheuse  O océanique  S super-Terre  G géante gazeuse  A alien  >1 vaisseau du joueur 1  [1] sa colonie"

messages:
  planet: {args: [planet], en: "{planet}, {planet.type}", fr: "{planet}, {planet.type}"}
  planet_hint:
    args: [planet]
    en: "{text(\"needs\", planet)}, {planet.points} VP; yields {brief(planet.yields)}"
    fr: "{text(\"needs\", planet)}, {planet.points} PV ; produit {brief(planet.yields)}"
  needs: {args: [planet], en: "grade {planet.grade}, {brief(planet.cost)}", fr: "degré {planet.grade}, {brief(planet.cost)}"}
  holds: {args: [world], en: "has {brief(world.cubes)}", fr: "contient {brief(world.cubes)}"}
  holds_and_needs:
    args: [world]
    en: "has {brief(world.cubes)}; to terraform: {text(\"needs\", world.card)}"
    fr: "contient {brief(world.cubes)} ; pour terraformer : {text(\"needs\", world.card)}"
  goal: {args: [steps, zone, what], en: "{steps} away, {zone} · {what}", fr: "à {steps} pas, zone {zone} · {what}"}
  nearest: {args: [steps, hex], en: "{steps} from {body_in_words(hex.body)}", fr: "{body_in_words(hex.body)} à {steps} pas"}
  level_cost: {args: [level], en: "level {level.rank}, {brief(level.cost)}", fr: "niveau {level.rank}, {brief(level.cost)}"}
  steps: {args: [steps], en: "{steps:step/steps}", fr: "{steps:case/cases}"}
  at_space: {args: [space], en: "at {space}", fr: "case {space}"}
  medal: {en: medal, fr: médaille}
  ghost_mark: {en: "[G]", fr: "[F]"}
  ranked: {args: [card], en: "{card.favours} in {card.standing}", fr: "{card.favours} en {card.standing}"}
  gets: {args: [who, what], en: "{who}: {what}", fr: "{who} : {what}"}
