params:
  solo_bodies_as_for: 2   # players
  points_a_bonus_cube: 5
  ghost_steps: 1   # a round, on each track
  ghost_learns_in: [5, 10, 15]   # rounds
  ghost_levels: 1   # in each technology, when it learns

kinds:
  # It has what progress cards and medals compare, and nothing else.
  ghost:
    name: {en: ghost, fr: fantôme}
    fields:
      tech: {type: integer by technologies, name: technologies}
      track: {type: integer by tracks, name: {en: leadership, fr: suprématie}}
      medals: {type: integer, name: {en: medals, fr: médailles}}
  player:
    fields:
      campaign: {type: campaigns, lasting: true, name: {en: campaign, fr: campagne}}
      stages_won: {type: integer, lasting: true, name: {en: levels won, fr: niveaux réussis}}
      margin: {type: integer, lasting: true, name: {en: VP over the last target met, fr: PV au-delà du dernier seuil atteint}}
      stage: {type: stages, name: {en: level, fr: niveau}}
      missions: {type: list of objectives, name: {en: objectives, fr: objectifs}}

catalogues:
  ghosts: {}
  stages:
    fields:
      target: {type: integer, name: {en: VP to reach, fr: PV à atteindre}}
      gift: {type: integer by cubes, default: 0, name: {en: extra cubes, fr: cubes en plus}}
  campaigns:
    fields:
      objectives: {type: list of objectives, name: {en: objectives, fr: objectifs}}

ghosts:
  ghost: {name: {en: The ghost, fr: Le fantôme}}

stages:
  level_1: {name: {en: Level 1, fr: Niveau 1}, target: 30}
  level_2: {name: {en: Level 2, fr: Niveau 2}, target: 40, gift: {antimatter: 1}}
  level_3: {name: {en: Level 3, fr: Niveau 3}, target: 50, gift: {antimatter: 2}}
  level_4: {name: {en: Level 4, fr: Niveau 4}, target: 60, gift: {antimatter: 3}}

campaigns:
  galaxys_edge:
    name: {en: "The Galaxy's Edge", fr: Le Bord de la Galaxie}
    text: {en: easy, fr: facile}
    objectives: [outer_base, atlantis, helios, titan]
  children_of_progress:
    name: {en: Children of Progress, fr: Les Fils du Progrès}
    text: {en: medium, fr: intermédiaire}
    objectives: [science_board, antimatter_mastery, alien_contact, technological_supremacy]
  sagittarius:
    name: Sagittarius A*
    text: {en: hard, fr: difficile}
    objectives: [logistic_support, inner_logistics, eden, outer_logistics]
  hybrid_civilisation:
    name: {en: Hybrid Civilisation, fr: Civilisation Hybride}
    text: {en: extreme, fr: extrême}
    objectives: [alien_studies, colonial_plan, gemini, civil_development]
  higher_offspring:
    name: {en: Higher Offspring, fr: Progéniture Supérieure}
    text: {en: utopian, fr: utopique}
    objectives: [colonial_supremacy, colonial_plan, technological_supremacy, inner_logistics]

questions:
  carry_on:
    args: [campaign, stage]
    ask: {en: "Carry on with {campaign}, at {stage}?", fr: "Poursuivre {campaign}, au {stage} ?"}
  campaign:
    ask: {en: Which campaign do you begin?, fr: Quelle campagne commencez-vous ?}
    hint: "{option.text}"
  bonus_cubes:
    args: [cube, left]
    ask:
      en: "You have {left:bonus cube/bonus cubes}, energy or matter. How much {cube}?"
      fr: "Vous avez {left:cube bonus/cubes bonus}, énergie ou matière. Combien en {cube} ?"

messages:
  stage_begins:
    args: [campaign, stage]
    en: "{campaign}, {stage}: score {stage.target} VP and meet every objective."
    fr: "{campaign}, {stage} : marquez {stage.target} PV et remplissez tous les objectifs."
  ghost_learns:
    en: The ghost gains {params.ghost_levels:level/levels} in every technology.
    fr: Le fantôme gagne {params.ghost_levels:niveau/niveaux} dans chaque technologie.
  stage_won: {args: [stage], en: "{stage} is won. Type `again` for the next.", fr: "{stage} réussi. Tapez `rejouer` pour le suivant."}
  stage_lost: {args: [stage], en: "{stage} is lost. Type `again` to retry it.", fr: "{stage} manqué. Tapez `rejouer` pour le retenter."}
  campaign_won: {args: [campaign], en: "You have completed {campaign}.", fr: "Vous avez achevé la campagne {campaign}."}
