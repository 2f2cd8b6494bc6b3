holding_banks_the_stake:
  dice: [4, 5]
  steps:
    - p1: roll
    - p1: roll
    - p1: hold
    - expect: {p1: {score: 9, stake: 0}}

a_one_loses_the_stake_and_the_turn:
  arrange: p1.score = 40;
  dice: [6, 1]
  steps:
    - p1: roll
    - p1: roll
    - until: question
    - expect: {p1: {score: 40, stake: 0}, asked: p2}

holding_at_zero_is_legal_and_passing_is_not:
  steps:
    - refuse: {p1: pass}
    - p1: hold
    - until: question
    - expect: {p1.score: 0, asked: p2}

a_player_who_can_win_must_hold:
  arrange: p1.score = 95;
  dice: [5]
  steps:
    - p1: roll
    - refuse: {p1: roll}
    - until: end
    - expect: {ending: goal, winners: [p1], p1.score: 100}
