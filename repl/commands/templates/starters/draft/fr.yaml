# yaml-language-server: $schema=schema.json
about: Garnissez votre étal au marché de nuit. Gardez une denrée de chaque main qui passe, et donnez le reste.

names: {
  hand_size: taille de la main, nights: nuits, deck: pioche, hand: main, stall: étal, trader: marchand,
  wares: denrées, ware: denrée, rice: riz, tea: thé, spice: épice, kite: cerf-volant, silk: soie,
  dealing: donne, drafting: sélection, choosing: choix, passing: passage, keep: garder,
  closing_time: fermeture, highest_score: meilleur score, stalls: étals,
}

phases:
  dealing: {text: "Donnez {params.hand_size} denrées à chacun."}
  drafting:
    text: >-
      Tant qu'il reste des cartes, tous en choisissent une en secret et la montrent ensemble, puis passent leur main :
      au joueur suivant les nuits impaires, et au précédent les autres.

actions:
  keep:
    text: Posez une denrée de votre main sur votre étal.
    choose:
      ware: {ask: "Quelle denrée gardez-vous ?", hint: "{ware.points} ; vous en avez {player.stall[ware]}"}

score:
  stall: {text: "pour chaque denrée, le chiffre de sa carte pour la quantité détenue, ou à défaut le dernier"}

victories:
  closing_time: {text: "le meilleur score après {params.nights} nuits"}

status: "Score : {player.score}"

views:
  stalls:
    rows: game.seats
    as: trader
    columns:
      trader: {show: "{trader}"}
      stall: {show: "{trader.stall}"}
      hand: {show: "{trader.hand}"}
      score: {show: "{trader.score}"}

sheets:
  summary: {layout: summary}
  wares:
    layout: cards
    of: wares
    text: "Avec 1, 2, 3… sur votre étal, marquez **{entry.points}**."
    picture: icons/{entry.icon}.svg
    colour: "{entry.colour}"
    back: {picture: icons/moon.svg, colour: navy}
