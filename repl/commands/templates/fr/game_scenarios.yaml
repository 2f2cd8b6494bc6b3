the_first_to_the_finish_wins:
  about: Marcher est sûr, et courir dépend du dé.
  arrange: p2.steps = 15;
  dice: [5]
  steps:
    - p1: walk
    - expect: {p1.steps: 3}
    - p2: run
    - expect: {ending: arrival, winners: [p2]}
