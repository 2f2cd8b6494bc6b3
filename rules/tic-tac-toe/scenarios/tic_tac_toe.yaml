a_diagonal_wins:
  arrange: a1.owner = p1; b2.owner = p1; b1.owner = p2; c1.owner = p2;
  steps:
    - refuse: {p1: mark b1}
    - p1: mark c3
    - expect: {ending: line, winners: [p1]}

a_full_board_is_a_draw:
  about: The last square takes itself, being the only option.
  arrange: |
    for square in [a1, c1, a2, b3] { square.owner = p1; }
    for square in [b1, b2, c2, a3] { square.owner = p2; }
  steps:
    - until: end
    - expect: {ending: draw, winners: [], c3.owner: p1}

a_line_on_the_last_square_beats_the_draw:
  arrange: |
    for square in [a1, b2, b1, a3] { square.owner = p1; }
    for square in [c1, a2, c2, b3] { square.owner = p2; }
  steps:
    - until: end
    - expect: {ending: line, winners: [p1]}
