# Names and printed texts. The rules are all in game.yaml.
licence: {en: Under the MIT licence., fr: Sous licence MIT.}
names:
  line_worth: {en: worth of a line to the bot, fr: valeur d'une ligne pour le robot}
  owner: {en: owner, fr: propriétaire}
  lines: {en: lines, fr: lignes}
  squares: {en: squares, fr: cases}
  top: {en: top, fr: haut}
  middle: {en: middle, fr: milieu}
  bottom: {en: bottom, fr: bas}
  left: {en: left, fr: gauche}
  centre: centre
  right: {en: right, fr: droite}
  falling: {en: falling, fr: descendante}
  rising: {en: rising, fr: montante}
  keen: {en: keen, fr: vif}
phases:
  turn: {text: {en: "X plays, then O.", fr: "X joue, puis O."}}
actions:
  mark: {text: {en: Write your sign in an empty square., fr: Inscrivez votre signe dans une case vide.}}
victories:
  line:
    text:
      en: "a row, column or diagonal of yours wins"
      fr: "une rangée, colonne ou diagonale à vous l'emporte"
  draw: {text: {en: "with no line, it is a draw", fr: "sans ligne, la partie est nulle"}}
sheets:
  summary: {layout: summary}
  grid: {layout: board, name: {en: Grid, fr: Grille}, mark: "", label: ""}
