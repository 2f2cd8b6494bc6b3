# What `print` lays out. No sheet names an entry or holds a figure, so a variant's are printed as it sets them.
sheets:
  summary: {layout: summary}
  cubes:
    layout: table
    of: cubes
    notes:
      cycle:
        en: >-
          A planet takes cubes from your storage, as far as it holds them, and pays them back to it. A burnt cube goes
          from storage or a planet to your pit. A regenerated one goes from the pit to storage.
        fr: >-
          Une planète prend ses cubes dans votre stockage, tant qu'il en reste, et les y remet pour payer. Un cube
          sacrifié va du stockage ou d'une planète à votre fosse. Un cube régénéré va de la fosse au stockage.
    fields: [mark, pool, on_earth]
  spaces:
    layout: table
    of: spaces
    columns:
      bonuses: {name: {en: bonuses, fr: bonus}, show: '{entry.bonuses.map(|reward| reward.text).join(" · ")}'}
      cubes: {name: {en: action cubes, fr: cubes Action}}
  tracks:
    layout: table
    notes:
      icons:
        en: >-
          You may take the reward of each space that you enter. The first marker to enter a medal's space must
          put it at stake.
        fr: >-
          Vous pouvez prendre la récompense de chaque case où vous entrez. Le premier pion à atteindre une
          médaille doit la mettre en jeu.
    of: 0..=game.track_end
    as: space
    columns:
      points: {show: "{params.track_points[space]}"}
      reward: {show: "{icons_in_words(space)}"}
  levels:
    layout: table
    name: Technologies
    notes:
      figures:
        en: >-
          What no level has given you is nil. A figure holds until a later level replaces it. However you reach a
          level, advance by its steps on the technological track; rivals below the level that it shares rise to it free.
        fr: >-
          Ce qu'aucun niveau ne vous a donné est nul. Un chiffre vaut jusqu'à ce qu'un niveau suivant le remplace. Tout
          niveau atteint fait avancer de ses cases sur la piste technologique ; les rivaux en deçà du niveau offert y
          montent gratuitement.
    of: levels
    columns:
      technology: {show: "{entry.technology} {entry.rank}"}
      cost: {show: "{brief(entry.cost)}"}
      steps: {name: {en: steps, fr: cases}, show: "{dash_if_zero(entry.steps)}"}
      shares: {name: {en: shares, fr: offert}, show: "{dash_if_zero(entry.shares)}"}
  planets:
    layout: table
    name: {en: Planets, fr: Planètes}
    notes:
      slips:
        en: Put a slip for each body in play in a cup. To turn a body up, draw a slip and write it on the map.
        fr: Mettez dans un bol un papier par corps céleste en jeu. Pour en révéler un, tirez un papier et notez-le sur la carte.
    of: bodies.filter(|body| body.type != ())
    columns:
      type: {show: "{entry.type}"}
      players: {name: {en: players, fr: joueurs}, show: "{entry.players}+"}
      grade: {name: {en: grade, fr: degré}, show: "{entry.grade}"}
      cost: {show: "{brief(entry.cost)}"}
      yields: {name: {en: yields, fr: produit}, show: "{brief(entry.yields)}"}
      later: {name: {en: once terraformed, fr: terraformée}, show: "{brief(entry.later_yields)}"}
      points: {show: "{entry.points}"}
  other_bodies:
    layout: table
    name: {en: Other bodies, fr: Autres corps célestes}
    of: bodies.filter(|body| body.type == () && body.copies(params.solo_bodies_as_for) > 0)
    columns:
      mark: {show: "{entry.mark}"}
      copies: {name: {en: slips, fr: papiers}, show: '{player_counts().map(|players| text("copies", entry, players))}'}
  planet_types:
    layout: table
    of: planet_types
    columns:
      mark: {show: "{entry.mark}"}
      colonising: {name: {en: colonial steps once colonised, fr: cases coloniales à la colonisation}, show: "{entry.colonising}"}
      terraforming: {name: {en: once terraformed, fr: à la terraformation}, show: "{entry.terraforming}"}
      has_life: {name: {en: needs “alien colonies”, fr: exige « colonies aliens »}, show: "{entry.has_life}"}
  stages:
    layout: table
    notes:
      set_up:
        en: >-
          Pick a campaign. Each level adds its next objective to those before; replay a level that you lose. Use the
          bodies of a game for {params.solo_bodies_as_for}, and deal no secret objective. Earth starts with extra cubes
          only, which enlarge your pool: those below, and an energy or matter for every {params.points_a_bonus_cube} VP
          by which you beat the last level.
        fr: >-
          Choisissez une campagne. Chaque niveau ajoute son objectif aux précédents ; rejouez un niveau manqué. Prenez
          les corps célestes d'une partie à {params.solo_bodies_as_for}, sans objectif secret. La Terre ne commence
          qu'avec des cubes en plus de votre réserve : ceux du tableau, et une énergie ou une matière par tranche de
          {params.points_a_bonus_cube} PV au-delà du seuil précédent.
      ghost:
        en: >-
          A ghost starts with the first level of each technology that you lack. Once each progress card is shown, it
          takes {params.ghost_steps:step/steps} on every track, and in rounds {params.ghost_learns_in} it gains
          {params.ghost_levels:level/levels} in every technology. It competes for cards and medals, but takes no reward.
        fr: >-
          Un fantôme a le premier niveau de chaque technologie qui vous manque. Après chaque carte Progrès révélée, il
          avance de {params.ghost_steps:case/cases} sur chaque piste, et aux manches {params.ghost_learns_in} il gagne
          {params.ghost_levels:niveau/niveaux} dans chaque technologie. Il vous dispute cartes et médailles, mais ne
          prend aucune récompense.
    of: stages
    columns:
      target: {name: {en: VP to reach, fr: PV à atteindre}, show: "{entry.target}"}
      gift: {name: {en: extra cubes, fr: cubes en plus}, show: "{brief(entry.gift)}"}
  campaigns:
    layout: table
    of: campaigns
    text: ""
    fields: [objectives]
    columns:
      difficulty: {name: {en: difficulty, fr: difficulté}, show: "{entry.text}"}
  galaxy:
    layout: board
    name: {en: Galaxy, fr: Galaxie}
    mark: '{place.feature?.mark ?? ""}'
    shade: map_shade(place)
    legend:
      en: '{features_in_words()}. Zones, from the Sun outwards: {zones.map(|zone| text("zone", zone))}.'
      fr: '{features_in_words()}. Zones, en partant du Soleil : {zones.map(|zone| text("zone", zone))}.'
  record:
    layout: table
    name: {en: Record sheet, fr: Feuille de partie}
    notes:
      copies: {en: "One for each player, with a line for each round.", fr: "Une par joueur, avec une ligne par manche."}
    of: 1..=params.rounds
    columns:
      action: {name: action}
      storage: {name: {en: storage, fr: stockage}}
      pit: {name: {en: pit, fr: fosse}}
      colonial: {name: {en: colonial, fr: coloniale}}
      technological: {name: {en: technological, fr: technologique}}
      medals: {}
      levels: {name: {en: levels gained, fr: niveaux acquis}}
      ships: {}
  worlds:
    layout: table
    name: {en: Earth and colonies, fr: Terre et colonies}
    of: 0..=params.colonies
    as: colony
    title: '{if colony == 0 { text("home") } else { colony }}'
    columns:
      planet: {}
      hex: {}
      cubes: {}
      terraformed: {name: {en: terraformed, fr: terraformée}}
      points: {}
  progress_cards:
    layout: cards
    of: progress_cards
    lines:
      who: '{text("resolved", who_is_favoured(entry))}'
      reward: "{entry.reward.text}"
      solo: '{if entry.solo { "" } else { text("not_solo") }}'
  objectives:
    layout: cards
    of: objectives
    fields: [points, deck]

messages:
  copies:
    args: [body, players]
    en: "{body.copies(players)} with {players:player/players}"
    fr: "{body.copies(players)} pour {players:joueur/joueurs}"
  star_in_play:
    args: [star]
    en: "{star}, in play from {star.players:player/players}"
    fr: "{star}, en jeu dès {star.players:joueur/joueurs}"
  zone: {args: [zone], en: "{zone} ({zone.points} VP)", fr: "{zone} ({zone.points} PV)"}
  home: {en: Earth, fr: Terre}
  resolved: {args: [who], en: "At the end of the round, {who}:", fr: "En fin de manche, {who} :"}
  not_solo: {en: (not in solo play), fr: (pas en solo)}
