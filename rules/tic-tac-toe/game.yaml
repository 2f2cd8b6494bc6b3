name: {en: Tic-tac-toe, fr: Morpion}
about: {en: Take three squares in a line., fr: Prenez trois cases alignées.}
players: 2
board: {grid: {shape: square, columns: 3, rows: 3}}
params: {line_worth: [20, 2, 1, 3, 100]}   # to the bot, from two marks behind to two ahead
kinds: {place: {fields: {owner: player}}}
catalogues: {lines: {fields: {squares: list of place}}}
lines:
  top: {squares: [a1, b1, c1]}
  middle: {squares: [a2, b2, c2]}
  bottom: {squares: [a3, b3, c3]}
  left: {squares: [a1, a2, a3]}
  centre: {squares: [b1, b2, b3]}
  right: {squares: [c1, c2, c3]}
  falling: {squares: [a1, b2, c3]}
  rising: {squares: [a3, b2, c1]}
phases:
  turn: {name: {en: Turn, fr: Jeu}, each: player, turn: one_action}
actions:
  mark:
    name: {en: Mark, fr: Marquer}
    phase: turn
    compulsory: true
    choose:
      square: {from: board.places.filter(|square| square.owner == ()), ask: {en: Which square?, fr: Quelle case ?}}
    do: square.owner = player
victories:
  line:
    name: {en: three in a line, fr: trois en ligne}
    when: lines.some(|line| line.squares.all(|square| square.owner == player))
  draw: {name: {en: full board, fr: grille pleine}, when: board.places.all(|square| square.owner != ()), winners: []}
search: {iterations: 2000}
bots:
  keen: {rates: {mark: "lines.filter(|line| square in line.squares).sum(|line| params.line_worth[2 + lead(player, line)])"}}
script: fn lead(player, line) { 2 * line.squares.count(|it| it.owner == player) - line.squares.count(|it| it.owner != ()) }
map:
  mark: '{if place.owner == () { place.id } else if place.owner == game.first_player { "X" } else { "O" }}'
  label: ""
  owner: place.owner
