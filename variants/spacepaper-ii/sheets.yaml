# What `print` lays out. Figures come from the rules, so that a variant's are printed as it sets them.
sheets:
  summary: {layout: summary}

  ages:
    layout: table
    notes:
      levels:
        en: An age changes the levels that you can use, never those that you own. None falls below zero.
        fr: Un âge change les niveaux utilisables, jamais les niveaux acquis. Aucun ne descend sous zéro.
    of: ages
    fields: [rounds, period, goal, points]
    columns:
      contest: {name: {en: contest, fr: concours}, show: "{entry.contest}"}
    text: '{if entry.tech_points > 0 { text("as_it_opens", entry.tech_points) } else { "" }}'
  prices:
    layout: table
    name: {en: Prices, fr: Prix}
    of: buildings
    effects: false
    grids: [price_list]
  buildings:
    layout: table
    notes:
      population:
        en: >-
          The first building of a sort, the second and so on each need the population listed, to be built and to
          work. Habitats stop at the planet's top population. A building that gives a tile gives a major one if it
          is the last of its sort on the planet.
        fr: >-
          Le premier bâtiment d'une sorte, le deuxième et ainsi de suite exigent la population indiquée, pour être
          construits et pour fonctionner. Les habitats s'arrêtent à la population maximale. Un bâtiment qui donne
          une tuile en donne une majeure s'il est le dernier de sa sorte sur la planète.
      lines:
        en: >-
          A line runs all of a planet's buildings of one sort, and holds {params.line_energy} energy. If the lines
          exceed the planet's energy, switch some off. What neither they nor this round's shipyard use is spare.
        fr: >-
          Une ligne alimente tous les bâtiments d'une sorte sur une planète, et retient {params.line_energy}
          d'énergie. Si les lignes dépassent l'énergie de la planète, coupez-en. Ce que ni elles ni le chantier
          n'ont pris ce tour est disponible.
    of: buildings
    fields: [columns, from_age, needs_line]
    columns:
      counts_as: {name: {en: counts as, fr: compte comme}, show: "{[entry.counts_as].without(entry)}"}
  technologies:
    layout: table
    notes:
      advantage:
        en: Each reward is paid once. Each of the levels {params.advantage_levels} also gives {params.level_advantage} AV.
        fr: >-
          Chaque récompense est versée une fois. Chacun des niveaux {params.advantage_levels} donne aussi
          {params.level_advantage} AV.
    of: technologies
    unlimited: params.unlimited
    columns:
      track: {name: {en: "by level, from none", fr: "par niveau, dès zéro"}, show: '{entry.track.join("/")}'}
      rewards: {show: "{rewards_in_words(entry)}"}
  governments:
    layout: table
    notes:
      start:
        en: >-
          Everyone starts in {game.first_player.government}. If yours is banned, or needs more politics than you can
          use, pick a lower one at once. Abandon any colonies over your limit. Energy turns to ore as a round ends,
          one for one.
        fr: >-
          Chacun commence en {game.first_player.government}. Si votre gouvernement est interdit, ou exige plus que
          votre politique utilisable, prenez-en aussitôt un plus bas. Abandonnez les colonies en trop. L'énergie se
          change en minerai à la fin du tour, à un pour un.
    of: governments
    fields: [level, trend, colonies, builds_on]
  market:
    layout: table
    name: {en: Black market, fr: Marché noir}
    notes:
      rate:
        en: >-
          Each ore's token starts in the middle. You receive the amount sold × its value ÷ the value of the ore bought,
          rounded down. Then the sold ore's token goes down a row and the bought one's up a row, if they can.
        fr: >-
          Le jeton de chaque minerai part du milieu. Vous recevez la quantité vendue × sa valeur ÷ la valeur du minerai
          acheté, arrondi à l'inférieur. Puis le jeton du vendu descend d'une ligne et celui de l'acheté monte d'une
          ligne, s'ils le peuvent.
    of: -market_end()..=market_end()
    as: position
    columns:
      value: {name: {en: value, fr: valeur}, show: "{params.market_values[market_end() + position]}"}
      tokens: {name: {en: tokens, fr: jetons}}
  planets:
    layout: table
    name: {en: Planets, fr: Planètes}
    notes:
      ores: {en: 'Ore is given as {ores.join("/")}.', fr: 'Le minerai est donné en {ores.join("/")}.'}
    of: board.places
    as: planet
    columns:
      type: {show: "{planet.type}"}
      size: {name: {en: size, fr: taille}, show: "{planet.size}"}
      population: {name: {en: top population, fr: population maximale}, show: "{planet.size.population}"}
      energies: {name: {en: energy at each population, fr: énergie par population}, show: "{planet.energies}"}
      deposits: {name: {en: deposits, fr: gisements}, show: "{by_ore(planet.deposits)}"}
      bonus: {show: "{by_ore(planet.bonus)}"}
  ship_classes:
    layout: table
    of: ship_classes
    fields: [speed, power, armed, settles, stock, energy]
    columns:
      price: {name: {en: price, fr: prix}, show: "{price_in_words(entry.price, 0)}"}
  combat:
    layout: table
    name: Combat
    notes:
      cards:
        en: >-
          Cards. Whoever arrives attacks; so do rivals over a planet that launches a ship. Each side picks in secret a
          tactic for its role, and maybe a combat tile. Both are shown; only the tile is used up. A side that
          played no tile may still play one once the formations are shown.
        fr: >-
          Cartes. Celui qui arrive attaque, tout comme les rivaux présents là où un vaisseau est lancé. Chaque camp
          choisit en secret une tactique de son rôle, et peut y joindre une tuile de combat. On révèle ; seule la tuile
          est dépensée. Qui n'en a pas joué le peut encore, une fois les formations révélées.
      formations:
        en: >-
          Formations. Each side places all its ships in secret, in slots of the card's ranks. A ship's power is your
          military × its factor. A slot's attack is its armed ships' power × the rank's share × the multiplier. Its
          defence is all its ships' power × the rank's share × the multiplier, plus your shields. Keep fractions.
        fr: >-
          Formations. Chaque camp place en secret tous ses vaisseaux, dans les rangs de sa carte. La puissance d'un
          vaisseau vaut votre puissance militaire × son facteur. Attaque d'un emplacement : puissance de ses vaisseaux
          armés × part du rang × multiplicateur. Défense : puissance de tous ses vaisseaux × part du rang ×
          multiplicateur, plus vos boucliers. Gardez les fractions.
      fire:
        en: >-
          Fire. Add the card's initiative to the role's ({roles.map(|role| [role, role.initiative].join(" "))}). The
          higher fires first, or the defender on a tie, then the sides take turns. Each slot with some attack fires
          once, at a slot in the enemy's frontmost occupied rank. Damage adds up, and a hit that leaves no defence
          destroys the whole slot. If both sides survive all shots, the attacker goes back to where it came from.
        fr: >-
          Tirs. Ajoutez l'initiative de la carte à celle du rôle ({roles.map(|role| [role, role.initiative].join(" "))}).
          La plus haute tire d'abord, le défenseur à égalité, puis on alterne. Chaque emplacement doté d'attaque tire
          une fois, sur un emplacement du premier rang ennemi occupé. Les dégâts se cumulent, et un tir qui ne laisse
          aucune défense détruit tout l'emplacement. Si les deux camps survivent, l'attaquant retourne d'où il vient.
    of: ranks
    fields: [attack, defence]
    columns:
      slots: {show: "{slots.filter(|slot| slot.rank == entry)}"}

  tiles:
    layout: table
    notes:
      copies:
        en: Pick among those left. Copies of each tile — {grades.map(|grade| copies_in_words(grade)).join("; ")}.
        fr: Choisissez parmi celles qui restent. Exemplaires par tuile — {grades.map(|grade| copies_in_words(grade)).join(" ; ")}.
      replacements:
        en: >-
          A ship is a replacement if it makes up for one of its class that you sold, lost in combat or used up
          on a return to a planet.
        fr: >-
          Un vaisseau est un remplacement s'il compense un vaisseau de sa classe vendu, perdu au combat ou
          dépensé pour revenir sur une planète.
    of: tiles
    fields: [grade, timing]
    columns:
      taken: {name: {en: taken, fr: prises}, show: "{boxes(entry.grade.copies.last())}"}
  senate:
    layout: table
    name: {en: Senate, fr: Sénat}
    notes:
      sorts:
        en: >-
          For the whole table, a decree can be passed once an age, and a resolution once, for good. An age can be skipped
          only before it opens. Nobody holds more than {params.most_advantage} AV.
        fr: >-
          Pour toute la table, un décret se vote une fois par âge, et une résolution une fois pour toutes. Un âge ne se
          supprime qu'avant de s'ouvrir. Nul ne garde plus de {params.most_advantage} AV.
    of: measures
    fields: [sort, cost]
    columns:
      passed: {name: {en: passed, fr: votée}, show: '{boxes(if entry.sort == "decree" { ages.len() } else { 1 })}'}
  galaxy:
    layout: board
    name: {en: Galaxy, fr: Galaxie}
    mark: '{if place.waypoint { "•" } else { place.size.population }}'
    legend:
      en: A planet shows its top population. Each segment, between planets or anchors, costs a step.
      fr: Une planète porte sa population maximale. Chaque segment, entre planètes ou ancres, coûte un pas.

  # The record, a page for each player.
  stocks:
    layout: table
    name: {en: "Record: print one for each player", fr: "Feuille de jeu : une par joueur"}
    notes:
      levels:
        en: "{level_boxes()} · technology points ____ · AV ______"
        fr: "{level_boxes()} · points de technologie ____ · AV ______"
    of: ores + contests
    columns:
      production: {name: production}
      stock: {name: {en: stock, fr: réserve}}
  colonies:
    layout: table
    name: {en: Your planets, fr: Vos planètes}
    notes:
      former:
        en: "Planets left, and their buildings ____________________ · ships to replace ________"
        fr: "Planètes quittées, et leurs bâtiments ____________________ · vaisseaux à remplacer ________"
    of: 1..=most_planets()
    title: ______________   # for its name
    columns:
      buildings: {show: "{building_boxes()}"}
      lines: {name: {en: lines on, fr: lignes actives}}
      mines: {name: {en: ore mined, fr: minerai des mines}}
      hull: {name: {en: ship being built, fr: vaisseau en chantier}}
  points:
    layout: table
    name: {en: Rounds and VP, fr: Tours et PV}
    of: ages
    effects: false
    columns:
      rounds: {name: {en: rounds, fr: tours}, show: "{boxes(entry.rounds)}"}
      government: {}
      goals: {}
      tiles: {}
      cards: {name: {en: cards and end, fr: cartes et fin}}
      total: {name: total}
  formation:
    layout: table
    name: Formation
    of: slots
    columns:
      ships: {}
      attack: {name: {en: attack, fr: attaque}}
      defence: {name: {en: defence, fr: défense}}
      damage: {name: {en: damage, fr: dégâts}}

  races:
    layout: cards
    of: races
    fields: [capitals, fleet, head_start, favourite, affinities]
    grids: [ore, caps]
  victory_cards: {layout: cards, of: victory_cards}
  tactics:
    layout: cards
    of: tactics
    corner: "×{entry.multiplier}"
    fields: [roles, initiative, ranks]
    # A set for each side of a combat.
    copies: roles.len()

messages:
  as_it_opens:
    args: [count]
    en: '{text("tech_points", count)} each, as it opens'
    fr: "{text(\"tech_points\", count)} chacun, à l'ouverture"
  at_level: {args: [level, what], en: "{what} at level {level}", fr: "{what} au niveau {level}"}
  copies_for: {args: [copies, seats], en: "×{copies} with {seats:player/players}", fr: "×{copies} à {seats:joueur/joueurs}"}
