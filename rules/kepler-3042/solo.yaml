params:
  solo_bodies_as_for: 2   # players
  points_a_bonus_cube: 5
  ghost_steps: 1   # a round, on each track
  ghost_learns_in: [5, 10, 15]   # rounds
  ghost_levels: 1   # in each technology, when it learns

kinds:
  # It has what progress cards and medals compare, and nothing else.
  ghost:
    fields:
      tech: {type: integer by technologies, name: technologies}
      track: {type: integer by tracks, name: leadership}
      medals: integer
  player:
    fields:
      campaign: {type: campaigns, lasting: true}
      stages_won: {type: integer, lasting: true, name: levels won}
      margin: {type: integer, lasting: true, name: VP over the last target met}
      stage: {type: stages, name: level}
      missions: {type: list of objectives, name: objectives}

catalogues:
  ghosts: {}
  stages:
    fields:
      target: {type: integer, name: VP to reach}
      gift: {type: integer by cubes, default: 0, name: extra cubes}
  campaigns:
    fields:
      objectives: list of objectives

ghosts:
  ghost: {name: The ghost}

stages:
  level_1: {name: Level 1, target: 30}
  level_2: {name: Level 2, target: 40, gift: {antimatter: 1}}
  level_3: {name: Level 3, target: 50, gift: {antimatter: 2}}
  level_4: {name: Level 4, target: 60, gift: {antimatter: 3}}

campaigns:
  galaxys_edge:
    name: The Galaxy's Edge
    text: easy
    objectives: [outer_base, atlantis, helios, titan]
  children_of_progress:
    name: Children of Progress
    text: medium
    objectives: [science_board, antimatter_mastery, alien_contact, technological_supremacy]
  sagittarius:
    name: Sagittarius A*
    text: hard
    objectives: [logistic_support, inner_logistics, eden, outer_logistics]
  hybrid_civilisation:
    name: Hybrid Civilisation
    text: extreme
    objectives: [alien_studies, colonial_plan, gemini, civil_development]
  higher_offspring:
    name: Higher Offspring
    text: utopian
    objectives: [colonial_supremacy, colonial_plan, technological_supremacy, inner_logistics]

questions:
  carry_on:
    args: [campaign, stage]
    ask: Carry on with {campaign}, at {stage}?
  campaign:
    ask: Which campaign do you begin?
    hint: "{option.text}"
  bonus_cubes:
    args: [cube, left]
    ask: You have {left:bonus cube/bonus cubes}, energy or matter. How much {cube}?

messages:
  stage_begins:
    args: [campaign, stage]
    en: "{campaign}, {stage}: score {stage.target} VP and meet every objective."
  ghost_learns: The ghost gains {params.ghost_levels:level/levels} in every technology.
  stage_won: {args: [stage], en: "{stage} is won. Play `again` for the next."}
  stage_lost: {args: [stage], en: "{stage} is lost. Play `again` to retry it."}
