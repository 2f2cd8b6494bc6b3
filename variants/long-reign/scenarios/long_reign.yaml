changes: [e10_*]

a_third_year_of_five_turns_follows_the_second:
  arrange: reign(p1, "year_2", ["epsilon_eridani"]); last_turn();
  start: event
  dice: [peace, large_invasion, 4]
  steps:
    - until: round 1
    - expect: {ending: null, game: {year: year_3, turns_left: 5}}
    - until: event
    - expect: {game.unaligned: [epsilon_eridani]}   # 4 + 4 against 8
