# yaml-language-server: $schema=schema.json
about: Faites des offres secrètes pour les reliques d'un grenier, au nom d'un mécène que vous seul connaissez.

names: {
  purse: bourse, patron_bonus: prime du mécène, coins_per_point: pièces par point, patrons: mécènes,
  patron: mécène, astronomer: astronome, botanist: botaniste, composer: compositeur, relics: reliques,
  worth: valeur, wanted_by: recherché par, lens: lentille, orrery: planétaire, fern: fougère, herbal: herbier,
  flute: flûte, spinet: épinette, attic: grenier, letters: lettres, coins: pièces, bid: offre, amount: montant,
  commission: commande, viewing: exposition, bidding: enchères, hammer: adjudication, unmasking: révélation,
  last_lot: dernier lot, highest_score: meilleur score, saleroom: salle des ventes, bidder: acheteur,
}

setup:
  commission: {text: "Prenez {params.purse} pièces, et un mécène secret."}

phases:
  viewing: {text: Retournez une relique.}
  hammer: {text: "Le plus offrant paie, la prend et passe en dernier. À égalité, le premier à jouer l'emporte."}
  unmasking: {text: "Après le dernier lot, montrez votre mécène."}

actions:
  bid:
    text: Cachez dans votre poing autant de vos pièces que vous voulez. Tous l'ouvrent ensemble.
    choose:
      amount: {ask: "Votre offre pour : {game.lot} (valeur {game.lot.worth}, pour {game.lot.wanted_by}) ?"}

messages:
  sold: {args: [lot, buyer, price], fr: "{buyer} paie {price:pièce/pièces}, et emporte : {lot}."}

score:
  cabinet: {text: la valeur de vos reliques}
  patron: {text: "{params.patron_bonus} pour chacune que votre mécène recherche"}
  coins: {text: "1 pour {params.coins_per_point} pièces"}

victories:
  last_lot: {text: "le meilleur score après {params.lots} lots"}

status: "{player.coins:pièce/pièces} · Mécène : {player.patron}"

views:
  saleroom:
    rows: game.seats
    as: bidder
    columns:
      bidder: {show: "{bidder}"}
      coins: {show: "{bidder.coins}"}
      patron: {show: "{bidder.patron}"}
      cabinet: {show: "{bidder.cabinet}"}

sheets:
  summary: {layout: summary}
  relics:
    layout: cards
    of: relics
    fields: [worth, wanted_by]
    picture: icons/{entry.icon}.svg
    colour: "{entry.wanted_by.colour}"
    back: {picture: icons/key.svg, colour: sienna}
  patrons:
    layout: cards
    of: patrons
    text: "{params.patron_bonus:+} par relique que je recherche."
    picture: icons/{entry.icon}.svg
    colour: "{entry.colour}"
    back: {picture: icons/person.svg, colour: navy}
