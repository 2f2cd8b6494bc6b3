# yaml-language-server: $schema=schema.json
about: Remportez des plis sur la rivière, surtout ceux qui ont des poissons.

names: {
  hand_size: taille de la main, deals: donnes, trump: atout, points_per_trick: points par pli,
  cards: cartes, card: carte, suit: couleur, rank: valeur, fish: poissons, deck: pioche, trick: pli,
  hand: main, haul: prise, dealing: donne, tricks: plis, playing: jeu, taking: levée, play: jouer,
  last_deal: dernière donne, highest_score: meilleur score, angler: pêcheur,
  suits: couleurs, reed: roseau, stone: pierre, storm: orage,
  reed_1: roseau 1, reed_2: roseau 2, reed_3: roseau 3,
  reed_4: roseau 4, reed_5: roseau 5, reed_6: roseau 6,
  stone_1: pierre 1, stone_2: pierre 2, stone_3: pierre 3,
  stone_4: pierre 4, stone_5: pierre 5, stone_6: pierre 6,
  storm_1: orage 1, storm_2: orage 2, storm_3: orage 3,
  storm_4: orage 4, storm_5: orage 5, storm_6: orage 6,
}

phases:
  dealing: {text: "Mélangez, et donnez {params.hand_size} cartes à chacun."}
  tricks:
    text: >-
      Le plus fort atout remporte le pli, ou sinon la plus forte carte de la couleur demandée.
      Il vaut {params.points_per_trick}, plus ses poissons, et son vainqueur entame le suivant.

actions:
  play:
    text: Jouez une carte, de la couleur demandée si possible.
    choose:
      card: {ask: "Quelle carte jouez-vous ?", hint: "{card.fish:poisson/poissons}"}

messages:
  takes: {args: [player, points], fr: "{player} remporte le pli, pour {points:point/points}."}

victories:
  last_deal: {text: "le meilleur score après {params.deals} donnes"}

status: "Pli : {game.trick} · Main : {player.hand}"

views:
  table:
    rows: game.seats
    as: angler
    columns:
      angler: {show: "{angler}"}
      hand: {show: "{angler.hand}"}
      score: {show: "{angler.score}"}

sheets:
  summary: {layout: summary}
  cards:
    layout: cards
    of: cards
    corner: "{entry.rank}"
    fields: [suit, fish]
    picture: icons/{entry.suit.id}.svg
    colour: "{entry.suit.colour}"
    back: {picture: icons/fish.svg, colour: teal}
