name: {en: Tic-tac-toe, fr: Morpion}
about: {en: Take three squares in a line., fr: Prenez trois cases alignées.}
players: 2

# The grid names its squares a1 to c3.
board:
  grid: {shape: square, columns: 3, rows: 3}

kinds:
  place:
    fields:
      owner: player

catalogues:
  lines:
    fields:
      squares: list of place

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
  turn:
    name: {en: Turn, fr: Jeu}
    each: player
    turn: one_action

actions:
  mark:
    name: {en: Mark, fr: Marquer}
    phase: turn
    compulsory: true
    choose:
      square:
        from: board.places.filter(|square| square.owner == ())
        ask: {en: Which square?, fr: Quelle case ?}
    do: square.owner = player

# If both are met at once, a win beats a draw.
victories:
  line:
    name: {en: three in a line, fr: trois en ligne}
    when: lines.some(|line| line.squares.all(|square| square.owner == player))
  draw:
    name: {en: full board, fr: grille pleine}
    when: board.places.all(|square| square.owner != ())
    winners: []

map:
  mark: '{if place.owner == () { place.id } else if place.owner == game.first_player { "X" } else { "O" }}'
  label: ""
  owner: place.owner

# The rest is for the bots.
params:
  # From two marks behind in a line to two ahead.
  line_worth: [20, 2, 1, 3, 100]

bots:
  keen:
    rates:
      mark: lines.filter(|line| square in line.squares).sum(|line| params.line_worth[2 + lead(player, line)])

search:
  iterations: 2000

script: |
  // How many more marks the player has in a line than their rival.
  fn lead(player, line) {
      let own = line.squares.count(|square| square.owner == player);
      let all = line.squares.count(|square| square.owner != ());
      own - (all - own)
  }
