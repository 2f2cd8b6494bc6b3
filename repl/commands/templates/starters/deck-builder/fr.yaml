# yaml-language-server: $schema=schema.json
about: Armez la flotte d'un port. Les bateaux paient vos achats, mais seuls les bâtiments donnent du renom.

names: {
  hand_size: taille de la main, seasons: saisons, purchases: achats, cards: cartes, card: carte,
  price: prix, coins: pièces, fame: renom, draws: cartes piochées, dinghy: canot, trawler: chalutier,
  pilot: pilote, beacon: balise, lighthouse: phare, citadel: citadelle, supply: réserve, deck: pioche,
  discards: défausse, hand: main, in_play: en jeu, purse: bourse, first_hand: première main,
  buy: acheter, last_season: dernière saison, highest_score: meilleur score, harbours: ports, owner: armateur,
}

setup:
  first_hand:
    text: >-
      Étalez toutes les cartes : c'est la réserve. Prenez-y votre pioche ({game.seats[0].deck.cards}),
      mélangez-la, et piochez {params.hand_size} cartes.

phases:
  voyage:
    text: >-
      Jouez toute votre main, avec les cartes qu'elle fait piocher, et achetez avec ses pièces.
      Défaussez tout, et piochez {params.hand_size} cartes. Une pioche vide se refait en mélangeant la défausse.

actions:
  buy:
    text: Payez une carte de la réserve, et posez-la sur votre défausse.
    choose:
      card:
        ask: "Qu'achetez-vous ?"
        hint: "coûte {card.price} ; pièces {card.coins}, pioche {card.draws}, renom {card.fame}"

messages:
  sails: {args: [player, hand, coins], fr: "{player} joue {hand}, pour {coins:pièce/pièces}."}

victories:
  last_season: {text: "le plus de renom après {params.seasons} saisons"}

status: "{player.purse:pièce/pièces} · {player.score} de renom"

views:
  harbours:
    rows: game.seats
    as: owner
    columns:
      owner: {show: "{owner}"}
      hand: {show: "{owner.hand}"}
      deck: {show: "{owner.deck}"}
      discards: {show: "{owner.discards}"}

sheets:
  summary: {layout: summary}
  cards:
    layout: cards
    of: cards
    corner: "{entry.price} :coin:"
    fields: [price, coins, draws, fame]
    picture: icons/{entry.icon}.svg
    colour: "{entry.colour}"
    back: {picture: icons/compass.svg, colour: navy}
